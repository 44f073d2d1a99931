"""A position as lines of styled text, at whatever size there is room for."""
