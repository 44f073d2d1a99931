"""Making the views of a pod, of a pick and of the standings."""

import time
from collections.abc import Sequence
from functools import partial

from referee.brawl import draft
from referee.brawl.clock import Pick
from referee.brawl.pod import day
from referee.brawl.rules import SEATS, cite
from referee.brawl.saves import Brawl
from referee.brawl.standings import Entrant, Standings, ranked
from referee.brawl.state import Match, Pod, Seat
from referee.brawl.tomes import domains_of, listing_order
from referee.brawl.views import (
    MatchView,
    PickView,
    PlayerView,
    PodView,
    ScrollView,
    SeatView,
    StandingsView,
)


def pod_view(name: str, pod: Pod, standings: Standings) -> PodView:
    return PodView(
        brawl=name,
        kind=pod.kind,
        stage=_stage(pod, standings),
        seed=pod.seed,
        fee=pod.fee or None,
        drafted_on=pod.drafted_on,
        closes=None if pod.started is None else day(pod.closes()),
        progress=_progress(pod, standings.now),
        seats=[SeatView(s.name, s.bot, s.paid, len(s.bag), bool(s.codex)) for s in pod.seats],
    )


def scroll_view(brawl: Brawl, name: str) -> ScrollView:
    card = brawl.scrolls[name]
    return ScrollView(card, domains_of(card), brawl.ratings[name].step)


def pick_view(brawl: Brawl, pod: Pod, seat: Seat, idle: float) -> PickView:
    scroll = partial(scroll_view, brawl)
    tome = draft.in_hand(pod, seat) if seat in draft.due(pod, time.time()) else []
    return PickView(
        player=seat.name,
        pick=Pick(len(seat.bag)),
        seconds_left=draft.time_left(seat, idle if tome else 0),
        tome=[scroll(name) for name in tome],
        marked=seat.marked,
        bag=sorted(map(scroll, seat.bag), key=lambda each: listing_order(each.card)),
        last=seat.bag[-1] if seat.bag else None,
        timed_out=seat.timed_out,
        face_up=seat.speed is not None,
    )


def standings_view(standings: Standings, entrants: Sequence[Entrant]) -> StandingsView:
    players = [
        PlayerView(
            place=place,
            player=entrant.seat.name,
            brawl=entrant.brawl,
            kind=entrant.pod.kind,
            **entrant.record._asdict(),
            record=str(entrant.record),
            status=entrant.status,
            opponent=standings.name(m.against(entrant.side)) if (m := entrant.playing) else None,
            out_of_opponents=standings.is_out_of_opponents(entrant),
        )
        for place, entrant in ranked(entrants)
    ]
    matches = [match_view(standings, match) for match in standings.matches_of(entrants)]
    return StandingsView(players, matches)


def match_view(standings: Standings, match: Match) -> MatchView:
    names = [side.player for side in match.sides]
    entrants = map(standings.by_side.get, match.sides)
    game = match.duel.save if match.duel else None
    return MatchView(
        number=match.number,
        players=names,
        brawls=[entrant.brawl if entrant else None for entrant in entrants],
        winner=names[match.outcome] if isinstance(match.outcome, int) else match.outcome,
        game=game,
        text=f"Match {match.number}: {standings.worded(match)}"
        + (f", in the game {game}" if game else ""),
    )


def _stage(pod: Pod, standings: Standings) -> str:
    if pod.started is None:
        return "seating"
    if standings.now >= pod.closes():
        return "closed"
    entrants = [e for e in standings.entrants if e.pod.id == pod.id and not e.closed]
    if all(entrant.finished or standings.is_out_of_opponents(entrant) for entrant in entrants):
        return "finished"
    if any(entrant.matches for entrant in entrants):
        return "gauntlet"
    if not all(entrant.seat.drafted for entrant in entrants):
        return "draft"
    return "gauntlet" if all(entrant.seat.codex for entrant in entrants) else "codexes"


def _progress(pod: Pod, now: float) -> str:
    if pod.started is None:
        needs = "the first player" if pod.kind == "playground" else f"all {SEATS}"
        return f"{len(pod.seats)} of {SEATS} seats taken; it starts with {needs} {cite('AS-12.4')}."
    if now >= pod.closes():
        return f"Closed on {day(pod.closes())} {cite('AS-12.7')}."
    closes = f"Closes on {day(pod.closes())} {cite('AS-12.7')}."
    if pod.drafted_on and (due := draft.due(pod, now)):
        return f"{due[0]} is to pick: {draft.current(pod)}. {closes}"
    return closes
