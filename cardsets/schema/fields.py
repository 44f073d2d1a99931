"""The values that a card's fields can hold, and what a designer is told of any other."""

from collections.abc import Collection, Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator
from pydantic_core import PydanticCustomError

from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed
from cardsets.limits import NAME_CHARACTERS

MOST = 1_000_000


def problem(text: str) -> PydanticCustomError:
    """An error whose message is the text and nothing more."""
    return PydanticCustomError("card", "{problem}", {"problem": text})


def refuse(problems: Iterable[str]) -> None:
    """Report all of the problems at once, if there are any."""
    if text := " ".join(dict.fromkeys(problems)):
        raise problem(text)


def changed(data: BaseModel) -> list[str]:
    """The keys, as a designer writes them, that are not at their defaults.

    Values count, and not which keys were given, so that a card that was dumped in full loads.
    """
    return [
        field.alias or name
        for name, field in type(data).model_fields.items()
        if not field.is_required() and getattr(data, name) != field.default
    ]


def within(least: int, most: int) -> AfterValidator:
    def check(number: int) -> int:
        if not least <= number <= most:
            raise problem(f"must be from {least:,} to {most:,}")
        return number

    return AfterValidator(check)


def word_or(selector: type[BaseModel], allowed: Collection[str]) -> BeforeValidator:
    """Judge a word as a word and a table as a selector: a union would complain of each twice."""

    def check(value: object) -> object:
        if isinstance(value, dict | selector):
            return selector.model_validate(value)
        if value not in allowed:
            options = listed([*allowed, 'a selector such as { side = "enemy" }'], "or")
            raise problem(f"must be {options}.{did_you_mean(str(value), allowed)}")
        return value

    return BeforeValidator(check)


def letters(allowed: str) -> BeforeValidator:
    """A cost (AS-3.7), in either case. `cost = 11` means the same as `cost = "11"`."""

    def check(value: object) -> object:
        if not isinstance(value, str | int):
            return value
        cost = str(value).upper()
        if strange := [repr(letter) for letter in dict.fromkeys(cost) if letter not in allowed]:
            example = "111" if "1" in allowed else "FFF"
            raise problem(
                f"cannot hold {listed(strange[:5], 'or')}: write one of {' '.join(allowed)} "
                f"for each unit, so that three charges are {example} (AS-3.7)"
            )
        return cost

    return BeforeValidator(check)


def _short(name: str) -> str:
    if len(name) > NAME_CHARACTERS:
        raise problem(f"must be at most {NAME_CHARACTERS} characters long")
    return name


def _visible(name: str) -> str:
    if not fold(name):
        raise problem("is empty")
    return name


Label = Annotated[str, AfterValidator(_short)]
Name = Annotated[Label, AfterValidator(_visible)]
Count = Annotated[int, within(0, MOST)]
Amount = Annotated[int, within(1, MOST)]
Change = Annotated[int, within(-MOST, MOST)]
