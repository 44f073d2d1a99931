"""Output on terminals that cannot show every character."""

import codecs
import io
import sys

from basics.encoding import nearest_ascii


def tolerate_narrow_encodings() -> None:
    """Write the nearest ASCII for what the output's encoding lacks, and never fail."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def write_utf8() -> None:
    """Switch to UTF-8, for output that is a file and must lose nothing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return nearest_ascii(error.object[error.start : error.end]), error.end
