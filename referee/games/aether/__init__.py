"""Aether Summon."""
