"""Is this codex legal? (AS-2)"""

from collections.abc import Iterator
from typing import Literal, get_args

from basics.text import fold
from basics.wording import counted, some_of
from cardsets.deck import RECALL, Deck, merged, total
from cardsets.schema.aether import DOMAINS, Scroll, flux
from referee.kernel.legality import Problem, Verdict, add_or_remove

Format = Literal["playground", "competitive", "brawl"]

FORMATS: tuple[Format, ...] = get_args(Format)
TOME_SIZE = 50
RECALL_SIZE = 7
MAX_COPIES = 3


def check(
    deck: Deck,
    format: Format = "playground",
    *,
    collection: Deck | None = None,
    bag: Deck | None = None,
) -> Verdict:
    """Check a codex; a competitive one against its `collection`, a brawl's against its `bag`."""
    fluxes = _flux_names(deck)
    scrolls = {name: n for name, n in deck.copies().items() if fold(name) not in fluxes}
    problems = [*_sizes(deck), *_copies(scrolls), *_recalled_fluxes(deck, fluxes)]
    unchecked = []
    if unknown := [name for name in deck.unknown() if fold(name) not in fluxes]:
        unchecked.append(
            f"Whether these are real scrolls, and no fluxes (AS-2.3, AS-2.4): {some_of(unknown)}. "
            "They are in no known set, and were counted as ordinary scrolls."
        )
    if format != "playground":
        source, pool = ("bag", bag) if format == "brawl" else ("collection", collection)
        if pool is None:
            unchecked.append(f"Whether the scrolls are in the {source} (AS-2.5): none was given.")
        else:
            problems += _not_owned(scrolls, pool, source)
    return Verdict(problems, unchecked)


def _flux_names(deck: Deck) -> set[str]:
    defined = (e.name for e in deck.entries if isinstance(e.card, Scroll) and e.card.type == "flux")
    return {fold(name) for name in (*defined, *(flux(domain).name for domain in DOMAINS))}


def _sizes(deck: Deck) -> Iterator[Problem]:
    recall = total(deck.section(RECALL))
    tome = deck.size - recall
    for part, has, needs in (("tome", tome, TOME_SIZE), ("recall", recall, RECALL_SIZE)):
        if has == needs:
            continue
        mend = add_or_remove(has, needs)
        if deck.size == TOME_SIZE + RECALL_SIZE:
            other = "recall" if part == "tome" else "tome"
            mend = f"Move {abs(has - needs)} {'to' if has > needs else 'from'} the {other}."
        if part == "recall" and not has:
            mend += " A list has them under a line that says Recall."
        facts = f"The {part} has {counted(has, 'scroll')}, and must have exactly {needs}."
        yield Problem("AS-2.1", f"{facts} {mend}")


def _copies(scrolls: dict[str, int]) -> Iterator[Problem]:
    for name, copies in scrolls.items():
        if copies > MAX_COPIES:
            facts = f"{name}: {copies} copies in tome and recall; at most {MAX_COPIES} are allowed."
            yield Problem("AS-2.2", f"{facts} {add_or_remove(copies, MAX_COPIES)}")


def _recalled_fluxes(deck: Deck, fluxes: set[str]) -> Iterator[Problem]:
    for entry in merged(deck.section(RECALL)):
        if fold(entry.name) in fluxes:
            facts = f"{entry.name} is in the recall, where no flux may be."
            mend = f"Swap it for {counted(entry.count, 'scroll')} of another type."
            yield Problem("AS-2.4", f"{facts} {mend}")


def _not_owned(scrolls: dict[str, int], pool: Deck, source: str) -> Iterator[Problem]:
    owned = {fold(name): copies for name, copies in pool.copies().items()}
    for name, copies in scrolls.items():
        if copies > (has := owned.get(fold(name), 0)):
            facts = f"{name}: the codex has {copies}, and the {source} has {has or 'none'}."
            mend = f"Replace {copies - has} with fluxes or with scrolls from the {source}."
            yield Problem("AS-2.5", f"{facts} {mend}")
