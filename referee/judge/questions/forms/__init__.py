"""Position forms: a few fields that a question fills in, a judge corrects and the engine runs."""
