"""KeyForge, with the Boon format for three players and more."""
