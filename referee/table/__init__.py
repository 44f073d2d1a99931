"""A game in progress: the engine, its history and the lines that look at them."""
