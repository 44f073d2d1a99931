"""From a file as someone saved it to text, rows or data. Nothing here knows what a card is."""
