"""Cards as text: one in full, or many in a table."""

from collections.abc import Sequence
from typing import Any

from cardsets.schema.base import Card
from cardsets.search import groups, keywords, tags, types
from referee.terminal.columns import aligned, wrapped

_STATS = {
    "aether": ("strike", "guard"),
    "aurora": ("atk", "defense"),
    "keyforge": ("power", "armor"),
}
_STAT_TITLES = {"aether": "S/G", "aurora": "ATK/DEF", "keyforge": "P/A"}
_GROUP_TITLES = {"aether": "Domains", "aurora": "Faction", "keyforge": "House"}


def card_json(card: Card) -> dict[str, Any]:
    """A card's data under the keys of a card file, and its printed text as `rules`."""
    fields = card.model_dump(mode="json", by_alias=True)
    return {"name": card.name, "type": None, "cost": None, **fields, "rules": card.rules_text()}


def kind(card: Card | None) -> str:
    return next(iter(types(card)), "")


def cost(card: Card | None) -> str:
    price = getattr(card, "cost", None)
    return "" if price is None or kind(card) == "flux" else str(price or 0)


def stats(game: str, card: Card | None) -> str:
    """`3/2`, with `?` for a number that the referee was never told."""
    first, second = (getattr(card, key, None) for key in _STATS[game])
    if first is None and not second and kind(card) not in ("creature", "unit", "fabled"):
        return ""
    return "/".join("?" if number is None else str(number) for number in (first, second))


def card_table(game: str, cards: Sequence[Card]) -> list[str]:
    if not cards:
        return []
    titles = ("Name", "Cost", "Type", _GROUP_TITLES[game], _STAT_TITLES[game], "Text")
    rows = [
        (c.name, cost(c), kind(c), " ".join(groups(c)), stats(game, c), " ".join(c.rules_text()))
        for c in cards
    ]
    header = [title if any(column) else "" for title, *column in zip(titles, *rows, strict=True)]
    return aligned([header, *rows], cut=True)


def card_face(game: str, card: Card) -> list[str]:
    icons = ", ".join(getattr(card, "icons", ())).replace("amber", "Æmber")
    facts = {
        "Type": " ".join(types(card)),
        "Cost": cost(card),
        _GROUP_TITLES[game]: ", ".join(groups(card)),
        "Traits" if game == "keyforge" else "Classes": ", ".join(tags(card)),
        "/".join(_STATS[game]).title() if game != "aurora" else "ATK/DEF": stats(game, card),
        # The other games' keywords are worded in the text box.
        "Keywords": ", ".join(keywords(card)) if game == "keyforge" else "",
        "Bonus icons": icons,
    }
    lines = [card.name, *wrapped(getattr(card, "tagline", ""), "  ")]
    lines += aligned([fact for fact in facts.items() if fact[1]], "  ")
    for paragraphs in (card.rules_text(), card.lore.splitlines()):
        text = [line for paragraph in paragraphs for line in wrapped(paragraph, "  ")]
        lines += ["", *text] if text else []
    return lines
