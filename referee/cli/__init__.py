"""The commands. Each is a thin shell over the library."""
