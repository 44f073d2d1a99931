"""What cards and decks are, and how they are read from people's files."""
