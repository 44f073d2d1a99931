"""How each game's list groups its cards, and what it shows beside their names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from basics.text import fold
from cardsets.curve import DEAREST, curve
from cardsets.deck import RECALL, Deck, Entry, total
from cardsets.search import price
from printables import emblems
from printables.colours import GREY
from printables.text import Span


@dataclass(frozen=True)
class Line:
    count: int
    name: str
    cost: Sequence[Span]


@dataclass(frozen=True)
class Part:
    """A tome, a recall, a house or a faction, with its lines under their subheadings."""

    title: str
    groups: Mapping[str, Sequence[Line]]

    @property
    def count(self) -> int:
        return sum(line.count for lines in self.groups.values() for line in lines)


def contents(
    deck: Deck, houses: Mapping[str, Sequence[Entry]]
) -> tuple[list[Part], tuple[str, dict[str, int]]]:
    """The parts of the list, and its chart with a title."""
    if deck.game == "keyforge":
        pods = {house or "House not known": houses[house] for house in sorted(houses, key=_last)}
        parts = [_part(title, pod) for title, pod in pods.items()]
        parts += [_part("Extras", deck.extras)] if deck.extras else []
        return parts, (_partly("Card types", deck.entries), _types(deck.entries))
    if deck.game == "aether":
        tome = [entry for entry in deck.entries if entry.section != RECALL]
        parts = [_part("Tome", tome), _part("Recall", deck.section(RECALL), by_type=False)]
        return parts, (_partly("Cost curve", deck.entries), curve(deck.entries, DEAREST))
    factions: dict[str, list[Entry]] = {}
    for entry in deck.entries:
        factions.setdefault(getattr(entry.card, "faction", ""), []).append(entry)
    other = "Other units" if len(factions) > 1 else "Units"
    names = sorted(factions, key=_last)
    parts = [_part(name or other, factions[name], by_type=False) for name in names]
    return parts, (_partly("Cost curve", deck.entries), curve(deck.entries, DEAREST))


def _partly(title: str, entries: Iterable[Entry]) -> str:
    unknown = total(entry for entry in entries if entry.card is None)
    return f"{title}, less {unknown:,} unknown" if unknown else title


def _last(title: str) -> tuple[bool, str]:
    return not title, fold(title)


def _part(title: str, entries: Iterable[Entry], *, by_type: bool = True) -> Part:
    groups: dict[str, list[Line]] = {}
    for entry in sorted(entries, key=lambda entry: (price(entry.card) or 0, fold(entry.name))):
        kind = _type(entry) if by_type else ""
        groups.setdefault(kind, []).append(Line(entry.count, entry.name, _cost(entry)))
    order = sorted(groups, key=lambda kind: (kind != "creature", kind == "flux", *_last(kind)))
    other = "type not known" if len(groups) > 1 else ""
    return Part(title, {kind or other: groups[kind] for kind in order})


def _type(entry: Entry) -> str:
    return getattr(entry.card, "type", None) or ""


def _cost(entry: Entry) -> list[Span]:
    """A cost; in KeyForge, which has none, the bonus icons."""
    cost: int | str | None = getattr(entry.card, "cost", None)
    icons = (*getattr(entry.card, "icons", ()), *entry.enhancements)
    spans = [Span(icon=emblems.bonus(icon).icon(outline=True)) for icon in icons]
    if entry.card is None:
        return [*spans, Span("?", colour=GREY)]
    if isinstance(cost, str):
        return emblems.cost_spans(cost, outline=True, most=6)
    return spans if cost is None else [Span(icon=emblems.essence(cost))]


def _types(entries: Iterable[Entry]) -> dict[str, int]:
    types = dict.fromkeys(("creature", "action", "artifact", "upgrade"), 0)
    for entry in entries:
        if kind := _type(entry):
            kind = kind if kind in types else "other"
            types[kind] = types.get(kind, 0) + entry.count
    return types
