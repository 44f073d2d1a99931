"""The ways of writing how many copies there are of a card."""

import re
from collections.abc import Container

_COUNT = r"(?P<count>[-−]?\d{1,30}+(?:[.,]\d{1,30}+)?)"
_FORMS = [
    re.compile(form.replace("COUNT", _COUNT))
    for form in (
        r"COUNT(?: ?[xX*]:? | ?× ?)(?P<name>.+)",  # 4x Foo, 4 x Foo
        r"COUNTx(?P<name>[A-Z].*)",  # 4xFoo
        r"[xX×]COUNT (?P<name>.+)",  # x4 Foo
        r"COUNT(?: [-–—:] | |[,;:] ?(?!\d))(?P<name>.+)",  # 4 Foo, 4,Foo, 4 - Foo
        r"(?P<name>.+?)(?:,| [-–—])? \(?[xX×*] ?COUNT\)?",  # Foo x4, Foo (x4)
        r"(?P<name>.+?) \(?COUNT[xX×]\)?",  # Foo 4x
        r"(?P<name>.+?)×COUNT",
        r"(?P<name>.+?) \(COUNT\)",  # Foo (4)
        r"(?P<name>.+?)(?:[:;] ?|(?<!\d), ?| [-–—] )COUNT",  # Foo: 4, Foo,4
    )
]
# Only for a known card, since `Unit 7` may be a name.
_LOOSE_FORMS = [re.compile(rf"(?P<name>.+) {_COUNT}"), re.compile(rf"{_COUNT}[xX]?(?P<name>.+)")]
_QUOTED = re.compile(r'"([^"]+)"|“([^“”]+)”')
COUNT_ALONE = re.compile(rf"{_COUNT} ?[xX×]?")


def split(line: str, known: Container[str]) -> tuple[str | None, str]:
    """Return a line's count, if it has one, and its name.

    A reading that gives a known card wins.
    """
    if line in known:
        return None, line
    readings = _readings(line, _FORMS) or [(None, line)]
    for count, name in [*readings, *_readings(line, _LOOSE_FORMS)]:
        if name in known:
            return count, name
    count, name = readings[0]
    unquoted = _QUOTED.fullmatch(name)
    return count, unquoted[1] or unquoted[2] if unquoted else name


def _readings(line: str, forms: list[re.Pattern[str]]) -> list[tuple[str | None, str]]:
    matches = filter(None, (form.fullmatch(line) for form in forms))
    return [(found["count"], found["name"].strip()) for found in matches]
