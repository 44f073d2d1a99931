"""Output on terminals that cannot show every character."""

import codecs
import io
import sys
import unicodedata

_IN_ASCII = {"→": "->", "Æ": "AE", "æ": "ae", "»": ">>", "·": "-", "└": "`", "±": "+/-", "…": "..."}
_IN_ASCII |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"') | dict.fromkeys("–—", "-")


def tolerate_narrow_encodings() -> None:
    """Write the nearest ASCII for what the output's encoding lacks, and never fail."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def write_utf8() -> None:
    """For output that is a file, and must lose nothing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_ascii, error.object[error.start : error.end])), error.end


def _ascii(character: str) -> str:
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _IN_ASCII.get(character) or bare or "?"
