"""The answer to `card NAME`."""

from collections import ChainMap
from typing import Any

from basics.names import could_be, did_you_mean, matching
from basics.text import fold
from cardsets.schema.base import Card
from referee.kernel.catalog import CardSource, Catalog
from referee.kernel.errors import Ambiguous, Malformed
from referee.language.names import may_be_later_word

_PAIRS = (("strike", "guard"), ("atk", "defense"), ("power", "armor"))


def read_card(state: Any, catalog: Catalog, typed: str) -> list[str]:
    """Return a card as it is printed. Those on the table come before the other known ones."""
    if not (key := fold(typed).strip('"')):
        raise Malformed("The card's name is missing. The form is: card NAME")
    seen = [piece for piece in state.cards if piece.name]
    if by_handle := [piece.card for piece in seen if piece.handle == key]:
        return _face(by_handle[0])
    sources: list[Any] = [{fold(piece.name): piece.card for piece in seen}]
    sources += [*catalog.decks.values(), catalog.known]
    every: CardSource = ChainMap(*sources)
    if key in every:
        return _face(every[key])
    for source in sources:
        found = matching(key, source, later_words=may_be_later_word(key))
        if len(found) == 1:
            return _face(source[found[0]])
        if found:
            raise Ambiguous(could_be(typed, (source[name].name for name in found)))
    raise Malformed(f"No known card is called '{typed}'.{did_you_mean(typed, every)}")


def _face(card: Card) -> list[str]:
    fields = vars(card)
    facts = [str(fields[key]) for key in ("house", "faction", "type") if fields.get(key)]
    facts += [f"cost {fields['cost']}"] if fields.get("cost") else []
    facts += [f"{fields[a]}/{fields[b]}" for a, b in _PAIRS if fields.get(a) is not None]
    return [f"{card.name}: {', '.join(facts)}".rstrip(": "), *card.rules_text()]
