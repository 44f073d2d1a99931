"""A reader for each kind of card file and deck file."""
