"""The parts of the draft screen: a tome, a scroll, and a bag."""

from collections import Counter
from collections.abc import Sequence

from basics.wording import counted
from cardsets.schema.aether import DOMAIN_OF, DOMAINS, Scroll
from referee.brawl.rules import BAG_SCROLLS, DEAREST, GAME
from referee.brawl.views import ScrollView
from referee.terminal import cards
from referee.terminal.drawing.ink import (
    BLUE,
    BOLD,
    CYAN,
    GREEN,
    MAGENTA,
    MUTED,
    RED,
    REVERSE,
    YELLOW,
)
from referee.terminal.drawing.lines import Line, beside, joined, padded, restyled, text, wrapped

_COLOURS = dict(zip(DOMAINS, (CYAN, GREEN, RED, YELLOW, MAGENTA, BLUE), strict=True))
_COST, _KIND = 8, 6


def tome_rows(
    tome: Sequence[ScrollView], cursor: int, marked: str | None, width: int
) -> list[Line]:
    rows = []
    for place, scroll in enumerate(tome):
        is_marked = scroll.card.name == marked
        lead = f"{'>' if place == cursor else ' '}{place + 1:>2}{'*' if is_marked else ' '}"
        row = text(lead, BOLD if is_marked else MUTED) + _summary(scroll, width - len(lead))
        rows.append(restyled(row, REVERSE) if place == cursor else row)
    return rows


def face(scroll: ScrollView, bag: Sequence[ScrollView], width: int) -> list[Line]:
    card = scroll.card
    facts = [_cost(card), text(cards.kind(card)), text(cards.stats(GAME, card))]
    tags = [text(domain, _COLOURS[domain]) for domain in scroll.domains]
    tags += [text(each, MUTED) for each in card.classes]
    held = text(f"({copies} in your bag)", YELLOW) if (copies := bag.count(scroll)) else ()
    lines = [joined([text(card.name, BOLD), held]), joined([*facts, *tags])]
    lines += [text(paragraph) for paragraph in card.rules_text()]
    return [row for line in lines for row in wrapped(line, width)]


def charts(bag: Sequence[ScrollView], width: int) -> list[Line]:
    """Draw the bag's curve beside its domains."""
    steps = Counter(scroll.step for scroll in bag)
    domains = Counter(domain for scroll in bag for domain in scroll.domains)
    half = (width - 1) // 2
    labels = {1: "0-1", DEAREST: f"{DEAREST}+"}
    curve = [(labels.get(step, str(step)), steps[step], "") for step in range(1, DEAREST + 1)]
    spread = [(domain, domains[domain], _COLOURS[domain]) for domain in DOMAINS]
    creatures = counted(sum(scroll.card.type == "creature" for scroll in bag), "creature")
    return [
        text(f"Bag {len(bag)} of {BAG_SCROLLS}", BOLD) + text(f", {creatures}"),
        *beside([_chart("Curve", curve, half), _chart("Domains", spread, half)], [half, half]),
    ]


def bag_rows(bag: Sequence[ScrollView], width: int, height: int) -> list[Line]:
    """List a bag in as many columns as it takes."""
    scrolls = list({scroll.card.name: scroll for scroll in bag}.values())
    if not scrolls:
        return [text("Your bag is empty.")]
    columns = [scrolls[start : start + height] for start in range(0, len(scrolls), height)]
    each = min((width + 1) // len(columns) - 1, 48)
    blocks = [[text(f"{bag.count(s)} ") + _summary(s, each - 2) for s in c] for c in columns]
    return beside(blocks, [each] * len(blocks))


def _summary(scroll: ScrollView, width: int) -> Line:
    """Draw a scroll on one line. Where that is narrow, only its name is shown."""
    card = scroll.card
    name = text(card.name, _COLOURS[scroll.domains[0]] if len(scroll.domains) == 1 else "")
    known = card.strike is not None or card.guard is not None
    kind = cards.stats(GAME, card) if known else _short(cards.kind(card))
    details = padded(_cost(card), _COST) + padded(text(kind, MUTED), _KIND)
    if width < 32:
        return padded(name, width)
    return padded(name, width - _COST - _KIND - 1) + text(" ") + details


def _short(kind: str) -> str:
    return {"creature": "creat.", "conjuration": "conj."}.get(kind, kind)


def _cost(scroll: Scroll) -> Line:
    units = cards.cost(scroll)
    return tuple((_COLOURS[DOMAIN_OF[u]] if u in DOMAIN_OF else "", u) for u in units)


def _chart(title: str, amounts: Sequence[tuple[str, int, str]], width: int) -> list[Line]:
    labels = max(len(label) for label, _, _ in amounts)
    room = max(1, width - labels - 4)
    scale = min(1, room / max(1, *(amount for _, amount, _ in amounts)))
    return [text(title, MUTED)] + [
        text(f"{label:<{labels}} {amount:>2} ")
        + text("█" * max(round(amount * scale), min(amount, 1)), colour)
        for label, amount, colour in amounts
    ]
