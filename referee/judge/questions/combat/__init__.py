"""Reading a fight, in any of the games."""
