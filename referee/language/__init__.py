"""The table language: typed lines, their completion and their help."""
