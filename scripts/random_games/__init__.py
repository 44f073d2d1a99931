"""Random games, played to their end while the invariants are watched."""
