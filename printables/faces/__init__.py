"""Card faces: each game's own design, drawn once for each card however many copies there are."""
