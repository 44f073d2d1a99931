"""The sizes past which a file is refused at once."""

MEGABYTE = 1_000_000
FILE_BYTES = 50 * MEGABYTE
WORKBOOK_BYTES = 200 * MEGABYTE
"""An xlsx, unpacked."""
SET_CARDS = 50_000
DECK_CARDS = 10_000

# A file within those can still be made of millions of tiny things, or of one huge one.
FILE_LINES = 2_000_000
FILE_VALUES = 4_000_000
FILE_ENTRIES = 1_000_000
"""The cards of all the decks in one file."""
LIST_LINES = 100_000
NAME_CHARACTERS = 200
LINE_CHARACTERS = 2_000
"""A line of a deck list."""
VALUE_CHARACTERS = 100_000
"""A cell, or a card's text."""
