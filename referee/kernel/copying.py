"""Copying a state, and putting one back as it was. Both rely on its being plain data."""

from dataclasses import is_dataclass
from typing import Any, TypeVar, cast

T = TypeVar("T")


class _Changeable(dict[type, bool]):
    """Whether a type's values can change. Those that cannot, such as cards, are shared."""

    def __missing__(self, kind: Any) -> bool:
        # A frozen dataclass is the only one that defines its own `__setattr__`.
        changes = is_dataclass(kind) and kind.__setattr__ is object.__setattr__
        self[kind] = kind in (list, dict) or changes
        return self[kind]


_CHANGES = _Changeable()


def clone(value: T) -> T:
    """Make a deep copy of plain data."""
    source: Any = value
    if type(value) is list:
        return cast(T, [clone(item) if _CHANGES[type(item)] else item for item in source])
    fields = source if type(value) is dict else source.__dict__
    copied = fields.copy()
    for key, item in fields.items():
        if _CHANGES[type(item)]:
            copied[key] = clone(item) if item else item.copy()
    if type(value) is dict:
        return cast(T, copied)
    twin = object.__new__(type(value))
    twin.__dict__ = copied
    return twin


class Checkpoint:
    """The contents of every list, dict and object within a value, at one moment.

    `restore` refills the same objects, so a player or a card that a caller holds stays valid.
    """

    def __init__(self, value: object) -> None:
        self._contents: list[tuple[Any, Any]] = []
        pending: list[Any] = [value]
        while pending:
            holder = pending.pop()
            holder = holder if type(holder) in (list, dict) else holder.__dict__
            self._contents.append((holder, holder.copy()))
            if holder:
                items = holder if type(holder) is list else holder.values()
                pending += [item for item in items if _CHANGES[type(item)]]

    def restore(self) -> None:
        for holder, contents in self._contents:
            if type(holder) is list:
                holder[:] = contents
            else:
                holder.clear()
                holder.update(contents)
