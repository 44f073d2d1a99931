"""Articles, plurals and numbers, as cards print them."""

from cardsets.abilities.words import NUMBERS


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
    spelled = NUMBERS[amount] if isinstance(amount, int) and amount < len(NUMBERS) else amount
    return f"{spelled} {noun}{'es' if noun.endswith('x') else 's'}"


def bonus(first: int, second: int) -> str:
    """`+2/+0`, and `-2/-0` for a penalty."""
    zero = "-0" if min(first, second) < 0 and max(first, second) <= 0 else "+0"
    return "/".join(f"{stat:+}" if stat else zero for stat in (first, second))
