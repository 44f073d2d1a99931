"""The abilities of Tales of Aurora's units."""
