"""Cards as text: one in full, or many in a table."""

from collections.abc import Sequence
from typing import Any

from cardsets.schema.base import Card
from cardsets.search import groups, keywords, tags, types
from referee.games import facts
from referee.terminal.columns import aligned, wrapped

_RUNS = {
    "all": "The referee runs all of its text.",
    "part": "The referee runs part of its text, and shows the rest when it applies.",
    "none": "The referee runs none of its text, and shows it when it applies.",
}


def card_json(card: Card) -> dict[str, Any]:
    """Return a card's data under the keys of a card file, and its printed text as `rules`."""
    fields = card.model_dump(
        mode="json", by_alias=True, exclude={"compiled", "copy_houses", "copy_icons"}
    )
    said = {"rules": card.rules_text(), "runs": card.runs, "unread": card.unread}
    return {"name": card.name, "type": None, "cost": None, **fields, **said}


def kind(card: Card | None) -> str:
    return next(iter(types(card)), "")


def cost(card: Card | None) -> str:
    price = getattr(card, "cost", None)
    return "" if price is None or kind(card) == "flux" else str(price or 0)


def stats(game: str, card: Card | None) -> str:
    """Return `3/2`, with `?` for a number that the referee was never told."""
    first, second = (getattr(card, key, None) for key in facts(game).stats)
    if first is None and not second and kind(card) not in ("creature", "unit", "fabled"):
        return ""
    return "/".join("?" if number is None else str(number) for number in (first, second))


def card_table(game: str, cards: Sequence[Card]) -> list[str]:
    if not cards:
        return []
    titles = ("Name", "Cost", "Type", facts(game).group_title, facts(game).stats_heading, "Text")
    rows = [
        (c.name, cost(c), kind(c), " ".join(groups(c)), stats(game, c), " ".join(c.rules_text()))
        for c in cards
    ]
    header = [title if any(column) else "" for title, *column in zip(titles, *rows, strict=True)]
    return aligned([header, *rows], cut=True)


def card_face(game: str, card: Card) -> list[str]:
    icons = ", ".join(getattr(card, "icons", ())).replace("amber", "Æmber")
    of_game = facts(game)
    fields = {
        "Type": " ".join(types(card)),
        "Cost": cost(card),
        of_game.group_title: ", ".join(groups(card)),
        of_game.tags_title: ", ".join(tags(card)),
        of_game.stats_title: stats(game, card),
        "Keywords": ", ".join(keywords(card)) if of_game.lists_keywords else "",
        "Bonus icons": icons,
    }
    lines = [card.name, *wrapped(getattr(card, "tagline", ""), "  ")]
    lines += aligned([(title, value) for title, value in fields.items() if value], "  ")
    for paragraphs in (card.rules_text(), card.lore.splitlines()):
        text = [line for paragraph in paragraphs for line in wrapped(paragraph, "  ")]
        lines += ["", *text] if text else []
    return [*lines, "", *how_it_runs(card)] if card.rules_text() else lines


def how_it_runs(card: Card) -> list[str]:
    """Say how much of a card's text the referee runs, how it reads that, and what is left."""
    lines = [_RUNS[card.runs]]
    for paragraph in card.reading:
        lines += wrapped(paragraph, "  Read as: ", "    ")
    for paragraph in card.unread:
        lines += wrapped(paragraph, "  By hand: ", "    ")
    return lines
