"""How one position differs from another, in words. It reads only views, so it tells no secret."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from basics.wording import listed
from referee.kernel.events import delta
from referee.kernel.game import Game
from referee.kernel.view import CardView, View

HANDLE = re.compile(r"@[0-9]+")
Renaming = Callable[[str], str | None]


def in_brief(game: Game[Any], before: View, after: View) -> list[str]:
    """Return the changes of the counters, and of the moment in the game."""
    changes = [
        delta(new.name, game.label(counter), old.counters[counter], value)
        for old, new in zip(before.players, after.players, strict=True)
        for counter, value in new.counters.items()
        if value != old.counters[counter]
    ]
    if (before.turn, before.active, before.phase) != (after.turn, after.active, after.phase):
        changes.append(f"Turn {after.turn}: {after.active}, {after.phase}")
    return changes


def in_full(game: Game[Any], before: View, after: View, handle: Renaming = str) -> list[str]:
    """Return every change. `handle` gives the handle that a card of `before` has in `after`."""
    changes = in_brief(game, before, after)
    if before.winner != after.winner:
        changes.append(delta("The", "winner", before.winner or "nobody", after.winner or "nobody"))
    changes += _of_cards(before.cards, after.cards, handle)
    for old, new in zip(before.players, after.players, strict=True):
        changes += _changed(new.name, old.details, new.details)
    return [*changes, *_changed("The", _of_table(before), _of_table(after))]


def _of_cards(before: list[CardView], after: list[CardView], handle: Renaming) -> Iterator[str]:
    former, now = {handle(card.handle): card for card in before}, {c.handle: c for c in after}
    yield from (f"{_called(card)} is gone" for card in before if handle(card.handle) not in now)
    for card in after:
        if old := former.get(card.handle):
            yield from _changed(_called(card), _of_card(old, handle), _of_card(card, str))
        else:
            yield f"{_called(card)} is on the table" + (f", as {card.handle}" if card.name else "")
    if [each for each in former if each in now] != [each for each in now if each in former]:
        yield "The cards stand in another order"
    moved = [(old, now[new]) for new, old in former.items() if new in now and new != old.handle]
    if moved:
        yield "New handles: " + ", ".join(f"{old.handle} is {new.handle}" for old, new in moved)


def _called(card: CardView) -> str:
    return f"{card.player}'s {card.name or 'card ' + card.handle}"


def _of_card(card: CardView, handle: Renaming) -> dict[str, Any]:
    def renamed(value: object) -> object:
        if isinstance(value, list):
            return [renamed(each) for each in value]
        return handle(value) if isinstance(value, str) and HANDLE.fullmatch(value) else value

    place = {"name": card.name, "player": card.player, "zone": card.zone}
    details = {key: renamed(value) for key, value in card.details.items()}
    return {**place, **card.fields, "marks": sorted(card.marks), **details}


def _of_table(view: View) -> dict[str, Any]:
    question = view.held or next((choice.prompt for choice in view.choices), "")
    return {**view.details, "open question": question}


def _changed(
    owner: str, before: Mapping[str, Any], after: Mapping[str, Any], within: str = ""
) -> Iterator[str]:
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        what = f"{within} {key}".replace("_", " ").strip()
        if isinstance(old, Mapping) and isinstance(new, Mapping):
            yield from _changed(owner, old, new, key)
        elif isinstance(old, list) and isinstance(new, list) and old != new:
            yield f"{owner} {what}: {_more_and_less(old, new)}"
        elif old != new:
            yield delta(owner, what, *("none" if v in (None, "") else v for v in (old, new)))


def _more_and_less(before: list[Any], after: list[Any]) -> str:
    def counts(things: list[Any]) -> Counter[str]:
        return Counter(": ".join(t.values()) if isinstance(t, dict) else str(t) for t in things)

    old, new = counts(before), counts(after)
    parts = {"with": new - old, "without": old - new}
    said = [f"{word} {listed(things.elements())}" for word, things in parts.items() if things]
    return "; ".join(said) or "in another order"
