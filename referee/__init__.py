"""A companion for card games played in person."""

__version__ = "1.0.0"
