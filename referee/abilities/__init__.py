"""The interpreter of the ability tree that the games share. Each game supplies its own leaves."""
