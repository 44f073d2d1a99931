"""The folder that holds everything a user has stored."""

import os
from pathlib import Path


def home() -> Path:
    """`$REFEREE_HOME`, or the platform's user data folder. It may not exist yet."""
    if chosen := os.environ.get("REFEREE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("referee", appauthor=False)
