"""The answer to `card NAME`."""

from collections import ChainMap
from typing import Any

from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed
from cardsets.schema.base import Card
from referee.kernel.catalog import Catalog, Shelf
from referee.kernel.errors import Ambiguous, Malformed
from referee.language.names import begins_later_word

_PAIRS = (("strike", "guard"), ("atk", "defense"), ("power", "armor"))
_MOST_NAMED = 6


def read_card(state: Any, catalog: Catalog, typed: str) -> list[str]:
    """A card as it is printed. Those on the table come before the other known ones."""
    if not (key := fold(typed).strip('"')):
        raise Malformed("The card's name is missing. The form is: card NAME")
    seen = [piece for piece in state.cards if piece.name]
    if by_handle := [piece.card for piece in seen if piece.handle == key]:
        return _face(by_handle[0])
    shelves: list[Any] = [{fold(piece.name): piece.card for piece in seen}]
    shelves += [*catalog.decks.values(), catalog.known]
    every: Shelf = ChainMap(*shelves)
    if key in every:
        return _face(every[key])
    for shelf in shelves:
        found = [name for name in shelf if name.startswith(key) or begins_later_word(key, name)]
        if len(found) == 1:
            return _face(shelf[found[0]])
        if found:
            names = [shelf[name].name for name in found[:_MOST_NAMED]]
            more = ["another"] if len(found) > _MOST_NAMED else []
            raise Ambiguous(f"'{typed}' could be {listed(names + more, 'or')}.")
    raise Malformed(f"No known card is called '{typed}'.{did_you_mean(typed, every)}")


def _face(card: Card) -> list[str]:
    fields = vars(card)
    facts = [str(fields[key]) for key in ("house", "faction", "type") if fields.get(key)]
    facts += [f"cost {fields['cost']}"] if fields.get("cost") else []
    facts += [f"{fields[a]}/{fields[b]}" for a, b in _PAIRS if fields.get(a) is not None]
    return [f"{card.name}: {', '.join(facts)}".rstrip(": "), *card.rules_text()]
