"""The numbers by which a choice's options are shown and typed."""

import re
from collections.abc import Mapping

from referee.kernel.choices import NOT_ENTERED, Choice, Option
from referee.kernel.options import BY_PLACE

_SPACE = re.compile(r"(?:.* )?[fb]([0-9])")
_NUMBERED_NAME = re.compile(r"(?:[^\W\d]+ ?)?([0-9]+)")


def numbers_of(choice: Choice, house_rules: Mapping[str, str]) -> list[str]:
    """Return a number for each of a choice's answers, or "" where one could mislead.

    An option with a number of its own, such as f4, Player 2 or 3, keeps it, and may share it.
    The others are numbered by their place.
    """
    own = [_own_number(option) for option in choice.answers]
    places = [str(place) for place in range(1, len(own) + 1)]
    are_numbers = any(option.label.isdecimal() for option in choice.options)
    if house_rules.get(BY_PLACE.name) and not are_numbers:
        return places
    real = [option for option in choice.options if option != NOT_ENTERED]
    if are_numbers or (real and all(map(_own_number, real))):
        return own  # With f1, f2 and f6 on offer, 4 is a slip, and does not stand for `none`.
    return [
        number or ("" if place in own else place) for number, place in zip(own, places, strict=True)
    ]


def _own_number(option: Option) -> str:
    found = (
        _SPACE.fullmatch(option.key)
        or _SPACE.fullmatch(option.label)
        or _NUMBERED_NAME.fullmatch(option.label)
    )
    return found[1] if found else ""
