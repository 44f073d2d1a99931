"""Saves, and where they live."""
