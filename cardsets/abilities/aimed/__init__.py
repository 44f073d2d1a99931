"""What Aether Summon and Tales of Aurora share: an ability is a label, one target, and effects."""
