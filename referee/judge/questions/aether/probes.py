"""The parts of the engine that answer without a table: the codex check, costs and draft clocks."""

from collections.abc import Callable

from cardsets.deck import MAIN, RECALL, Deck, Entry, total
from cardsets.schema.aether import DOMAINS, Scroll
from referee.brawl.clock import pick_seconds
from referee.games.aether import decks
from referee.judge.questions.case import Finding
from referee.judge.questions.decks import checked, filler
from referee.kernel.events import Event


def codex(
    *,
    size: int = decks.TOME_SIZE,
    recall: int = decks.RECALL_SIZE,
    in_all: int | None = None,
    others: int | None = None,
    copies: int = 0,
    recalled: int = 0,
    fluxes: int = 0,
    recalled_fluxes: int = 0,
    domains: int = 0,
    unique: int = 0,
    format: decks.Format = "playground",
    unowned: int = 0,
) -> Finding:
    """A codex with `copies` of one scroll in the tome and `recalled` more in the recall.

    Single scrolls make up the tome's `size`, or the codex's `in_all`; or there are just so many
    `others`. The player owns, or has drafted, all but the fluxes and `unowned` of those.
    """
    size = size if in_all is None else in_all - recall
    that = Scroll(name="That scroll", unique=("that",) * unique)
    tome = [Entry("Fire Flux", fluxes), Entry(that.name, copies, MAIN, that)]
    tome += [Entry(d, 1, MAIN, Scroll(name=d, domains=(d,))) for d in DOMAINS[:domains]]
    tome += filler(size - total(tome) if others is None else others, MAIN)
    aside = [Entry("Fire Flux", recalled_fluxes, RECALL), Entry(that.name, recalled, RECALL, that)]
    aside += filler(recall - total(aside), RECALL)
    entries = tuple(entry for entry in (*tome, *aside) if entry.count)
    scrolls = [entry for entry in entries if entry.name != "Fire Flux"]
    pool = Deck("aether", "", tuple(scrolls[unowned:]))
    told = {
        f"copies of a {'unique ' * unique}scroll in the tome": copies,
        "of that scroll in the recall": recalled,
        "fire fluxes in the tome": fluxes,
        "flux in the recall": recalled_fluxes,
        "domains": domains,
        "scroll that its player doesn't have": unowned,
    }
    facts = "".join(f"; {number} {what}" for what, number in told.items() if number)
    verdict = decks.check(Deck("aether", "", entries), format, collection=pool, bag=pool)
    return checked(verdict, f"a {format} codex of {total(tome)} + {total(aside)} scrolls{facts}")


def pick(number: int) -> Finding:
    seconds = pick_seconds(number)
    step = Event((), f"The pick's clock starts at {seconds} seconds")
    return Finding(seconds, [step], position=f"pick {number} of a draft tome")


PROBES: dict[str, Callable[..., Finding]] = {"codex": codex, "pick": pick}
