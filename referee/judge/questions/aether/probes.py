"""The parts of the engine that answer without a table: the codex check, and brawls."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from basics.errors import BadInput
from cardsets.deck import MAIN, RECALL, Deck, Entry, total
from cardsets.schema.aether import DOMAINS, Scroll
from referee.brawl.clock import pick_seconds
from referee.brawl.draft import current, in_hand, on_timeout, take
from referee.brawl.field import Entrant, Field
from referee.brawl.gauntlet import pair_two
from referee.brawl.pod import join, leave
from referee.brawl.rules import BAG_SCROLLS, SEATS, TOME_SCROLLS, TOMES_EACH
from referee.brawl.state import Gauntlet, Kind, Match, Pick, Pod, Side
from referee.games.aether import decks
from referee.judge.questions.case import NAMES, Finding
from referee.judge.questions.decks import checked, filler
from referee.kernel.errors import Refusal
from referee.kernel.events import Event

_DAY = 24 * 60 * 60
_NOW = _DAY
"""Any moment but 0, which a pod takes for not having started."""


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


def mended(*, part: str, added: int = 0, cut: int = 0, **figures: Any) -> Finding:
    """A codex as `codex` takes it, with scrolls added to one of those figures or cut from it."""
    return codex(**figures | {part: figures[part] + added - cut})


def _pod(players: int, kind: Kind = "competitive") -> tuple[Pod, list[Event]]:
    tomes = [[f"{tome}.{n}" for n in range(TOME_SCROLLS)] for tome in range(SEATS * TOMES_EACH)]
    pod = Pod("", kind, 0, tomes)
    return pod, join(pod, NAMES[:players], _NOW)


def _first(tome: Sequence[str], _bag: Sequence[str]) -> str:
    return tome[0]


def _attempt(position: str, move: Callable[[], list[Event]]) -> Finding:
    try:
        return Finding(True, move(), position=position)
    except Refusal as refusal:
        step = Event(tuple(refusal.rules), f"Refused: {refusal.facts.partition(' (AS-')[0]}")
        return Finding(False, [step], position=position)


def drafted(*, count: str, picks: int = BAG_SCROLLS) -> Finding:
    """A figure from a draft in which Ann has made some picks."""
    pod, _ = _pod(1, "playground")
    ann, events = pod.seats[0], []
    for _ in range(picks):
        events = take(pod, ann, in_hand(pod, ann)[0], _first, _NOW)
    figures = {
        "bag": lambda: len(ann.bag),
        "tome": lambda: len(in_hand(pod, ann)),
        "seconds": lambda: current(pod).seconds,
        "tomes": lambda: Pick(len(ann.bag) - 1).tome,
        "all_tomes": lambda: len({s.partition(".")[0] for seat in pod.seats for s in seat.bag}),
        "picks_left": lambda: BAG_SCROLLS - len(ann.bag),
    }
    if not ann.drafted:
        due = f"{current(pod)}: {len(in_hand(pod, ann))} scrolls, {current(pod).seconds} seconds"
        events = [*events, Event((), f"Next is {due}")]
    return Finding(figures[count](), events, position=f"a draft after {picks} picks each")


def timed_out() -> Finding:
    """Whether a player who has marked a scroll gets it when the pick's time is up."""
    pod, _ = _pod(1, "playground")
    ann = pod.seats[0]
    marked = ann.marked = in_hand(pod, ann)[-1]
    events = take(pod, ann, on_timeout(pod, ann), _first, _NOW, timed_out=True)
    return Finding(ann.bag == [marked], events, position="a draft pick whose time runs out")


def pick_gap(*, one: int, other: int) -> Finding:
    steps = [Event((), f"Pick {n} has {pick_seconds(n)} seconds") for n in (one, other)]
    gap = abs(pick_seconds(one) - pick_seconds(other))
    return Finding(gap, steps, position=f"picks {one} and {other} of a draft tome")


def pick_has(*, number: int, seconds: int) -> Finding:
    if not 0 < number <= TOME_SCROLLS:
        raise BadInput(f"A tome has no pick {number}.")
    found = drafted(count="seconds", picks=number - 1)
    return replace(found, value=found.value == seconds)


def seated(*, read: str, players: int = 0, more: int = 0, kind: Kind = "competitive") -> Finding:
    """Of a brawl that some have joined: its `bots`, if it has `started`, or if one can `leave`."""
    if players + more > SEATS:
        raise BadInput(f"A pod has {SEATS} seats.")
    pod, events = _pod(players + more, kind)
    position = f"a {kind} brawl that {players + more} have joined"
    if read == "leave":
        return _attempt(position, lambda: leave(pod, pod.seats[:1], _NOW))
    value = len(pod.seats) - len(pod.players) if read == "bots" else pod.started is not None
    return Finding(value, events[-2:], position=position)


def closed(*, days: int = 0, more: int = 0) -> Finding:
    value = _NOW + (days + more) * _DAY >= _pod(SEATS)[0].closes()
    step = Event((), f"After {days + more} days the brawl is {'closed' if value else 'open'}")
    return Finding(value, [step], position=f"a brawl that began {days} days ago")


def _gauntlet(kinds: Sequence[Kind], records: Sequence[tuple[int, int]]) -> list[Entrant]:
    """A player from each of some drafts, with so many wins and losses."""
    entrants = []
    for nth, (kind, (wins, losses)) in enumerate(zip(kinds, records, strict=True)):
        pod, _ = _pod(SEATS, kind)
        pod.id = str(nth)
        entrant = Entrant(pod.id, pod, pod.seats[nth], closed=False, label=NAMES[nth])
        sides = (entrant.side, Side("", ""))
        entrant.matches = [Match(0, sides, 0)] * wins + [Match(0, sides, 1)] * losses
        entrants.append(entrant)
    return entrants


def paired(
    *,
    wins: int = 0,
    losses: int = 0,
    his_wins: int = 0,
    his_losses: int = 0,
    his: Kind = "competitive",
) -> Finding:
    ann, bo = _gauntlet(("competitive", his), ((wins, losses), (his_wins, his_losses)))
    position = f"Ann at {ann.record} and Bo at {bo.record}, from different drafts"
    return _attempt(position, lambda: pair_two(Field(Gauntlet(), {}, _NOW), ann, bo, unlisted=True))


def finished(*, played: int = 0, more: int = 0) -> Finding:
    (ann,) = _gauntlet(("competitive",), ((played + more, 0),))
    step = Event((), f"After {played + more} matches Ann's gauntlet is {ann.status}")
    return Finding(ann.finished, [step], position=f"a gauntlet with {played} matches played")


PROBES: dict[str, Callable[..., Finding]] = {
    probe.__name__: probe
    for probe in (
        codex,
        mended,
        drafted,
        timed_out,
        pick_gap,
        pick_has,
        seated,
        closed,
        paired,
        finished,
    )
}
