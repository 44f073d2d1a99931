"""Bags and codexes as lists: checking them, and writing them (AS-2.5, AS-12.2, AS-12.5)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from basics.names import did_you_mean
from basics.text import plain
from basics.wording import listed
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, RECALL, Deck, Entry
from cardsets.schema.aether import DOMAINS, Scroll, flux
from referee.brawl.pod import check_running
from referee.brawl.rules import BAG_SCROLLS, GAME, cite, event, refusal
from referee.brawl.state import Codex, Pod, Seat
from referee.games.aether import decks
from referee.kernel.errors import Refusal
from referee.kernel.events import Event
from referee.kernel.legality import Problem, Verdict, add_or_remove

_MOST_PROBLEMS = 20


def with_fluxes(scrolls: Mapping[str, Scroll]) -> CardSet:
    """Return all the cards that a list of this brawl can name."""
    return CardSet([*scrolls.values(), *map(flux, DOMAINS)])


def bag_deck(seat: Seat, cards: CardSet) -> Deck:
    entries = tuple(Entry(name, copies) for name, copies in sorted(Counter(seat.bag).items()))
    return Deck(GAME, f"{seat}'s bag", entries).defined_by(cards)


def codex_deck(seat: Seat, cards: CardSet) -> Deck:
    if seat.codex is None:
        advice = "`referee brawl codex PLAYER` suggests one."
        raise refusal("AS-12.5", f"{seat} has no codex yet", advice)
    parts = {MAIN: seat.codex.tome, RECALL: seat.codex.recall}
    entries = tuple(Entry(name, n, part) for part in parts for name, n in parts[part].items())
    return Deck(GAME, f"{seat}'s codex", entries).defined_by(cards)


def verdict(seat: Seat, cards: CardSet) -> Verdict:
    return decks.check(codex_deck(seat, cards), "brawl", bag=bag_deck(seat, cards))


def as_text(deck: Deck) -> str:
    """Write a deck as a list that the deck readers take back."""
    lines = [f"# {plain(deck.name)}", *(f"{e.count} {e.name}" for e in deck.section(MAIN))]
    if recall := deck.section(RECALL):
        lines += ["", "Recall", *(f"{entry.count} {entry.name}" for entry in recall)]
    return "\n".join(lines) + "\n"


def enter_bag(pod: Pod, seat: Seat, bag: Deck, cards: CardSet, now: float) -> list[Event]:
    """Check and enter a bag that was drafted on paper. It replaces any earlier one."""
    check_running(pod, now, seat)
    if pod.drafted_on == "keyboard":
        raise refusal("AS-12.2", "This pod drafts at the keyboard, so its bags are its picks")
    _refuse(f"{seat}'s bag was not entered:", list(_bag_problems(pod, seat, bag, cards)))
    seat.bag, seat.editing, pod.drafted_on = sorted(bag.copies().elements()), None, "paper"
    events = [event("AS-12.2", f"{seat}'s bag holds {BAG_SCROLLS} scrolls that were opened")]
    if seat.codex and not verdict(seat, cards).legal:
        seat.codex = None
        events.append(event("AS-2.5", f"{seat}'s codex does not fit this bag, and is withdrawn"))
    return events


def check_may_build(pod: Pod, seat: Seat, now: float) -> None:
    check_running(pod, now, seat)
    if not seat.drafted:
        ways = {
            "keyboard": "`referee brawl draft` goes on with the draft.",
            "paper": "`referee brawl bag PLAYER FILE` enters it.",
            None: "`referee brawl draft` drafts it, or `referee brawl bag PLAYER FILE` enters it.",
        }
        facts = f"A codex is built from a bag of {BAG_SCROLLS}, and {seat}'s holds {len(seat.bag)}"
        raise refusal("AS-12.5", facts, ways[pod.drafted_on])


def enter_codex(pod: Pod, seat: Seat, codex: Deck, cards: CardSet, now: float) -> list[Event]:
    check_may_build(pod, seat, now)
    problems = decks.check(codex, "brawl", bag=bag_deck(seat, cards)).problems
    slips = {name: did_you_mean(name, cards.names()) for name in codex.unknown()[:_MOST_PROBLEMS]}
    hints = [f"'{name}' was never opened.{advice}" for name, advice in slips.items() if advice]
    _refuse(f"{seat}'s codex is not legal, and was not entered:", problems, hints)
    parts = (Deck(GAME, "", tuple(codex.section(part))) for part in (MAIN, RECALL))
    seat.codex, seat.editing = Codex(*(dict(part.copies()) for part in parts)), None
    return [event("AS-12.5 AS-2.5", f"{seat}'s codex is legal, and is entered")]


def _bag_problems(pod: Pod, seat: Seat, bag: Deck, cards: CardSet) -> Iterator[Problem]:
    if bag.size != BAG_SCROLLS:
        facts = f"It lists {bag.size}, and a bag holds {BAG_SCROLLS}."
        yield Problem("AS-12.2", f"{facts} {add_or_remove(bag.size, BAG_SCROLLS)}")
    opened = Counter(name for tome in pod.tomes for name in tome)
    for name, copies in bag.copies().items():
        others = {s.name: n for s in pod.seats if s is not seat and (n := s.bag.count(name))}
        if name not in opened and name in cards:
            yield Problem("AS-12.1", f"{name}: no tome holds a flux. Leave it out.")
        elif name not in opened:
            yield Problem("AS-12.2", f"'{name}' was never opened.{did_you_mean(name, opened)}")
        elif copies + sum(others.values()) > opened[name]:
            held = listed(f"{other} has {n}" for other, n in others.items())
            facts = f"{name}: it lists {copies}, and the tomes held {opened[name]}"
            yield Problem("AS-12.2", f"{facts}, of which {held}." if others else f"{facts}.")


def _refuse(heading: str, problems: Sequence[Problem], hints: Sequence[str] = ()) -> None:
    """Raise one refusal for all the problems, if there are any, each with its own rule."""
    if not problems:
        return
    lines = [f"{problem.text} {cite(problem.rule)}" for problem in problems[:_MOST_PROBLEMS]]
    if unsaid := problems[_MOST_PROBLEMS:]:
        lines.append(f"And {len(unsaid):,} more. Is this list from another brawl?")
    rules = " ".join(dict.fromkeys(problem.rule for problem in problems))
    refused = Refusal(rules, "\n  ".join([heading, *lines, *hints]))
    refused.citation = ""
    raise refused
