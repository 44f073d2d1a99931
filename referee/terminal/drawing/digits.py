"""Numbers that can be read from across a table."""

from functools import lru_cache

_SIGNS = "0123456789-"
_PIXELS = """
### ##. ### ### #.# ### ### ### ### ### ...
#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# ...
#.# .#. ### ### ### ### ### ..# ### ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ...
### ### ### ### ..# ### ### ..# ### ### ...
"""
_SEGMENTS = """
._. ... ._. ._. ... ._. ._. ._. ._. ._. ...
|.| ..| ._| ._| |_| |_. |_. ..| |_| |_| ._.
|_| ..| |_. ._| ..| ._| |_| ..| |_| ._| ...
"""
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


@lru_cache(maxsize=256)
def big(number: int, scale: int, blocks: bool) -> tuple[str, ...]:
    """Return the rows of a number whose digits are 3 x `scale` cells wide."""
    if scale == 1 and not blocks:
        return tuple(row.replace(".", " ") for row in _set(number, _SEGMENTS))
    wide = ["".join(pixel * scale for pixel in row) for row in _set(number, _PIXELS)]
    # A cell holds two pixels, one above the other. The first is blank, to keep off the name above.
    blank = "." * len(wide[0])
    tall = [blank, *(row for row in wide for _ in range(scale))]
    if len(tall) % 2:
        tall.append(blank)
    return tuple(
        "".join(_HALVES[a + (b if blocks else a)] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(tall[::2], tall[1::2], strict=True)
    )


def _set(number: int, font: str) -> list[str]:
    rows = (row.split() for row in font.strip().splitlines())
    return [".".join(row[_SIGNS.index(sign)] for sign in str(number)) for row in rows]
