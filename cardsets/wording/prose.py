"""The grammar that the games' cards share."""

from collections.abc import Sequence

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def words(*parts: str | None) -> str:
    """The parts that are there, with a space between them."""
    return " ".join(part for part in parts if part)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names in the text alone."""
    return text[:1].upper() + text[1:]


def one(noun: str) -> str:
    """`a creature`, `an air flux`, `an 8/8 creature`."""
    if noun.startswith("other "):
        return f"an{noun}"
    vowel = noun.lower().startswith((*"aeiou8", "11/", "18/")) and noun[:3].lower() != "uni"
    return f"{'an' if vowel else 'a'} {noun}"


def counted(amount: int | str, noun: str) -> str:
    """`a card`, `two cards`, `X cards`."""
    if amount == 1:
        return one(noun)
    spelled = (
        dict(enumerate(_NUMBERS, 2)).get(amount, amount) if isinstance(amount, int) else amount
    )
    return f"{spelled} {noun}{'es' if noun.endswith('x') else 's'}"


def bonus(first: int, second: int) -> str:
    """`+2/+0`, and `-2/-0` for a penalty."""
    zero = "-0" if min(first, second) < 0 and max(first, second) <= 0 else "+0"
    return "/".join(f"{stat:+}" if stat else zero for stat in (first, second))


def paragraph(label: str, clauses: Sequence[str], text: str = "") -> str:
    """An ability in full. A label that ends in a comma runs on into the first clause."""
    sentences = [f"{capital(clause)}." for clause in clauses]
    text = " ".join(text.split())
    if label.endswith(",") and clauses:
        sentences[0] = f"{clauses[0]}."
    elif label.endswith(","):
        label = f"{label[:-1]}:"
    if not clauses and text.lower().startswith(label.lower()):
        return text  # the designer has typed the label too
    return words(label, *sentences, text)
