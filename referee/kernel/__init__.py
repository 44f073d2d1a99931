"""The bookkeeping that every game shares. It does no I/O and knows no game by name."""
