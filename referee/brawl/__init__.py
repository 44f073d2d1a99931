"""Chaos Brawl: an Aether Summon draft and its gauntlet (AS-12)."""
