"""The abilities of Aether Summon's scrolls."""
