"""The root of every error that a user's input can cause."""


class BadInput(Exception):
    """Input that could not be understood. The message names the cause and the place."""
