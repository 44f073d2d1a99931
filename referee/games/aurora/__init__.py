"""Tales of Aurora."""
