"""Pods, tomes and the standings, as lines of text."""

from collections.abc import Mapping, Sequence

from referee.brawl.rules import BAG_SCROLLS, GAME, MATCHES, cite
from referee.brawl.views import PickView, PlayerView, PodView, SeatView, StandingsView
from referee.terminal.cards import card_table
from referee.terminal.columns import aligned, width, wrapped

STANDINGS = ("Place", "Player", "Record", "Played", "Brawl", "Status")
_NOBODY = "Nobody has joined yet."


def list_lines(pods: Sequence[PodView]) -> list[str]:
    rows = [
        (pod.brawl, pod.kind, pod.stage, ", ".join(seat.name for seat in pod.seats if not seat.bot))
        for pod in pods
    ]
    return aligned([("Brawl", "Kind", "Stage", "Players"), *rows], cut=True)


def pod_lines(pod: PodView, standings: StandingsView) -> list[str]:
    players = {each.player: each for each in standings.standings if each.brawl == pod.brawl}
    has_fees = bool(pod.fee) or any(seat.paid for seat in pod.seats)

    def columns(seat: SeatView) -> tuple[str, ...]:
        if seat.bot:
            return "", "", "", "", "only drafts"
        player, fee = players[seat.name], "paid" if seat.paid else "owed"
        bag, codex = f"{seat.bag_size}/{BAG_SCROLLS}", "yes" if seat.has_codex else "no"
        return fee if has_fees else "", bag, codex, player.record, _status(player)

    title = f"{pod.brawl}: {pod.kind}, seed {pod.seed}" + (f", fee {pod.fee}" if pod.fee else "")
    heading = ("Seat", "Player", "Fee" if has_fees else "", "Bag", "Codex", "Record", "Status")
    rows = [(str(number), seat.name, *columns(seat)) for number, seat in enumerate(pod.seats, 1)]
    return [title, pod.progress, "", *(aligned([heading, *rows]) if rows else [_NOBODY])]


def tome_lines(tomes: Mapping[str, list[str]]) -> list[str]:
    return [line for mark in tomes for line in (mark, *wrapped(", ".join(tomes[mark]), "  "))]


def pick_lines(view: PickView) -> list[str]:
    heading, *rows = card_table(GAME, [scroll.card for scroll in view.tome])
    lines = [f"{view.player}: {view.pick}, {view.pick.seconds} seconds {cite('AS-12.3')}"]
    lines.append(f"    {heading}")
    for number, (scroll, row) in enumerate(zip(view.tome, rows, strict=True), 1):
        mark = "*" if scroll.card.name == view.marked else " "
        lines.append(f"{number:>2}{mark} {row}"[: width()])
    return [*lines, f"\nMarked: {view.marked}" if view.marked else ""]


def standings_rows(view: StandingsView) -> dict[str, list[tuple[str, ...]]]:
    """Return the rows that go under `STANDINGS`, for each kind of gauntlet."""
    tables: dict[str, list[tuple[str, ...]]] = {}
    for each in view.standings:
        played = f"{each.wins + each.losses + each.draws} of {MATCHES}"
        row = (str(each.place), each.player, each.record, played, each.brawl, _status(each))
        tables.setdefault(each.kind, []).append(row)
    return tables


def standings_lines(view: StandingsView) -> list[str]:
    lines = []
    for kind, rows in standings_rows(view).items():
        lines += ["", f"{kind.capitalize()} gauntlet", *aligned([STANDINGS, *rows])]
    if view.matches:
        lines += ["", "Matches", *(f"  {match.text}" for match in view.matches)]
    return lines[1:] or [_NOBODY]


def _status(player: PlayerView) -> str:
    if player.opponent:
        return f"playing {player.opponent}"
    return "no opponent left" if player.out_of_opponents else player.status
