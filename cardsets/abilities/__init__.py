"""What a card's text means: a tree of abilities, and each game's grammar and wording of it."""
