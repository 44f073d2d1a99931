"""Rules questions. A kind of question reads a `Question` and makes a `Case`, which the engine runs."""
