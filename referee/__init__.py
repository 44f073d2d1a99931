"""A companion for card games played in person."""
