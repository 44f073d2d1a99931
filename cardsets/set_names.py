"""What an installed set is called, and what its file is called."""

import hashlib
import re
import unicodedata

from basics.text import fold, plain

_BETWEEN_WORDS = re.compile(r"""[\s_\-./\\:;,'"()\[\]]+""")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SAFE_STEM = re.compile(r"[a-z0-9-]{1,64}")


def set_name(typed: str) -> str:
    """Return the name as it is listed and compared: `My Set` is `my-set`, in any script."""
    lower = fold(typed)
    if not lower.isascii():  # In other scripts, what looks like an accent can make another letter.
        lower = unicodedata.normalize("NFC", plain(typed).lower())
    name = _BETWEEN_WORDS.sub("-", lower).strip("-") or lower.strip() or "set"
    return f"{name}-set" if _RESERVED_ON_WINDOWS.fullmatch(name) else name


def file_stem(name: str) -> str:
    """Return a file name that no other set has, and that is safe on every system and locale."""
    if _SAFE_STEM.fullmatch(name):
        return name
    readable = "-".join(re.findall("[a-z0-9]+", name))[:40] or "set"
    return f"{readable}_{hashlib.sha256(name.encode()).hexdigest()[:12]}"
