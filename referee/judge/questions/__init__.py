"""Rules questions. Each kind reads a `Question` and makes a `Case`, which the engine runs."""
