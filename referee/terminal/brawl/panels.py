"""The parts of the draft screen: a tome, a scroll, and a bag."""

from collections import Counter
from collections.abc import Sequence

from basics.wording import counted
from cardsets.schema.aether import DOMAIN_OF, DOMAINS, Scroll
from referee.brawl.ratings import DEAREST, Rating
from referee.brawl.rules import BAG_SCROLLS, GAME
from referee.brawl.tomes import domains_of, shelf_order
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


def tome_rows(tome: Sequence[Scroll], cursor: int, marked: str | None, width: int) -> list[Line]:
    rows = []
    for place, scroll in enumerate(tome):
        is_marked = scroll.name == marked
        lead = f"{'>' if place == cursor else ' '}{place + 1:>2}{'*' if is_marked else ' '}"
        row = text(lead, BOLD if is_marked else MUTED) + _summary(scroll, width - len(lead))
        rows.append(restyled(row, REVERSE) if place == cursor else row)
    return rows


def face(scroll: Scroll, in_bag: int, width: int) -> list[Line]:
    facts = [_cost(scroll), text(cards.kind(scroll)), text(cards.stats(GAME, scroll))]
    tags = [text(domain, _COLOURS[domain]) for domain in domains_of(scroll)]
    tags += [text(each, MUTED) for each in scroll.classes]
    held = text(f"({in_bag} in your bag)", YELLOW) * bool(in_bag)
    lines = [joined([text(scroll.name, BOLD), held]), joined([*facts, *tags])]
    lines += [text(paragraph) for paragraph in scroll.rules_text()]
    return [row for line in lines for row in wrapped(line, width)]


def shape(bag: Sequence[Scroll], ratings: Sequence[Rating], width: int) -> list[Line]:
    """The bag's curve, beside its domains."""
    steps = Counter(rating.step for rating in ratings)
    domains = Counter(domain for scroll in bag for domain in domains_of(scroll))
    half = (width - 1) // 2
    labels = {1: "0-1", DEAREST: f"{DEAREST}+"}
    curve = [(labels.get(step, str(step)), steps[step], "") for step in range(1, DEAREST + 1)]
    spread = [(domain, domains[domain], _COLOURS[domain]) for domain in DOMAINS]
    creatures = counted(sum(rating.creature for rating in ratings), "creature")
    return [
        text(f"Bag {len(bag)} of {BAG_SCROLLS}", BOLD) + text(f", {creatures}"),
        *beside([_chart("Curve", curve, half), _chart("Domains", spread, half)], [half, half]),
    ]


def bag_rows(bag: Sequence[Scroll], width: int, height: int) -> list[Line]:
    """In as many columns as it takes."""
    copies = Counter(scroll.name for scroll in bag)
    scrolls = sorted({scroll.name: scroll for scroll in bag}.values(), key=shelf_order)
    if not scrolls:
        return [text("Your bag is empty.")]
    columns = [scrolls[start : start + height] for start in range(0, len(scrolls), height)]
    each = min((width + 1) // len(columns) - 1, 48)
    blocks = [[text(f"{copies[s.name]} ") + _summary(s, each - 2) for s in c] for c in columns]
    return beside(blocks, [each] * len(blocks))


def _summary(scroll: Scroll, width: int) -> Line:
    """The name keeps its room longest."""
    domains = domains_of(scroll)
    name = text(scroll.name, _COLOURS[domains[0]] if len(domains) == 1 else "")
    known = scroll.strike is not None or scroll.guard is not None
    kind = cards.stats(GAME, scroll) if known else _short(cards.kind(scroll))
    details = padded(_cost(scroll), _COST) + padded(text(kind, MUTED), _KIND)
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
        + text("█" * max(round(amount * scale), amount > 0), colour)
        for label, amount, colour in amounts
    ]
