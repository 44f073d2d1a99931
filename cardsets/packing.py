"""Card names in about four bits a letter.

zlib gains little on so short a text, and its output differs from one build to the next, where a
deck must have one code everywhere. The table is part of version 1 of the code: never edit it.
"""

import re
from functools import cache

# Pieces of text by the number of bits that each takes, `|` between them.
_PIECES = {
    4: "\n|e|a|i|o",
    5: " |l|r|s|t|n|d|m|c|g",
    6: "h|p|u|b|f|w",
    7: "k|v|y|er|in|ar|or|an|on|re|st|en|ra|al|e\n|er\n",
    8: "\t|1|2|3|th|ch|sh|le|ri|ro|li|la|it|at|el|ti|co|ma|ing|de",
    9: "4|x|z|j|-|'| flux\n| Of |Main\n|Recall\n|fire|ight|ion|The ",
    10: "0|5|6|7|8|9|qu|,|.|’|air|earth|void|water|\x1f",
}
_ESCAPE = b""
"""Stands before the 8 bits of a byte that is no piece."""
_ESCAPE_BITS = 6
_WORD_START = re.compile(rb"(?<![^ \n-])[A-Za-z]")


@cache
def _codes() -> dict[bytes, str]:
    """Return the canonical prefix code for those lengths."""
    lengths = {p.encode(): bits for bits, group in _PIECES.items() for p in group.split("|")}
    lengths[_ESCAPE] = _ESCAPE_BITS
    codes, value, previous = {}, 0, 0
    for piece, bits in sorted(lengths.items(), key=lambda item: item[1]):
        value <<= bits - previous
        codes[piece] = f"{value:0{bits}b}"
        value, previous = value + 1, bits
    return codes


def pack(text: str) -> bytes:
    codes = _codes()
    longest_first = sorted(filter(None, codes), key=len, reverse=True)
    piece = re.compile(b"|".join([*map(re.escape, longest_first), b"."]))
    bits = "".join(
        codes.get(found) or f"{codes[_ESCAPE]}{found[0]:08b}"
        for found in piece.findall(_swap_initials(text.encode()))
    )
    # No piece's code is all ones, so that padding reads as nothing.
    bits += "1" * (-len(bits) % 8)
    return int(bits or "0", 2).to_bytes(len(bits) // 8)


def unpack(packed: bytes) -> str:
    """Return the text that was packed. Bytes that `pack` did not make may raise ValueError."""
    pieces = {code: piece for piece, code in _codes().items()}
    escape = _codes()[_ESCAPE]
    code = re.compile("|".join([escape + ".{8}", *pieces]))
    bits = "".join(f"{byte:08b}" for byte in packed)
    text, at = bytearray(), 0
    while found := code.match(bits, at):
        text += pieces.get(found[0]) or bytes([int(found[0][-8:], 2)])
        at = found.end()
    return _swap_initials(bytes(text)).decode()


def _swap_initials(text: bytes) -> bytes:
    """Most words of a name are capitalised, so that is made the cheap case."""
    return _WORD_START.sub(lambda letter: letter[0].swapcase(), text)
