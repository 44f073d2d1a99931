"""KeyForge's abilities: its nodes of the tree, the grammar that reads them, and their wording."""
