"""Finding one's way in JSON that another program wrote, and that may be something else."""

from typing import Any

from cardsets.files.report import quoted


def get(data: object, *keys: str) -> Any:
    """`data[a][b]`, or None if there is no such thing."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def items(data: object, *keys: str) -> list[Any]:
    """Return the list at those keys; a missing one is empty."""
    found = get(data, *keys)
    if found is not None and not isinstance(found, list):
        raise ValueError(f"what is under '{'.'.join(keys)}' must be a list, not {quoted(found)}")
    return found or []
