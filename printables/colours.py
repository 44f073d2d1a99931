"""Colours. Nothing on paper is told by colour alone, so these are free to be pretty."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def lighter(self, share: float) -> "Colour":
        return self.mixed(WHITE, share)

    def darker(self, share: float) -> "Colour":
        return self.mixed(NIGHT, share)


def rgb(code: int) -> Colour:
    return Colour(*(byte / 255 for byte in code.to_bytes(3)))


WHITE = rgb(0xFFFFFF)
BLACK = rgb(0x000000)
NIGHT = rgb(0x11131C)
INK = rgb(0x1A1A1F)
GREY = rgb(0x63666E)
RULE = rgb(0xB4B7BE)
MIST = rgb(0xF0F1F4)
PARCHMENT = rgb(0xFBF6E9)
SILVER = rgb(0xCDD0D6)
GOLD = rgb(0xE6B93F)
RED = rgb(0xC5382C)
ORANGE = rgb(0xDD7420)
YELLOW = rgb(0xD5A416)
GREEN = rgb(0x3F8A43)
TEAL = rgb(0x1C9A96)
SKY = rgb(0x5BA7CC)
BLUE = rgb(0x2763B8)
VIOLET = rgb(0x7547A8)
PINK = rgb(0xC53C86)
BROWN = rgb(0x8C6239)
STEEL = rgb(0x66748A)

SEATS = (ORANGE, BLUE, GREEN, VIOLET, RED, TEAL, PINK, STEEL)
