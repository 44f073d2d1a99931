"""Paper: card sheets, lists and table aids, as PDF."""
