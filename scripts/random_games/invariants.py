"""What must hold of every line and every position, worked out without the engine's help."""

import re
from collections.abc import Sequence
from typing import Any

from referee.kernel.events import Event
from referee.kernel.game import Game

_ECHOED = {
    "aether": ("life", "aether"),
    "aurora": ("life", "essence", "hand"),
    "keyforge": ("amber", "chains", "keys"),
}
_ONLY_MOVES_AMBER = (
    "steal",
    "capture",
    "fight",
    "tax",
    "skip",
    "control",
    "damage",
    "heal",
    "buff",
)


def check_line(
    game: Game[Any], before: Any, line: str, after: Any, events: Sequence[Event]
) -> None:
    check_echoes(game, before, after, events)
    {"aether": _check_aether, "aurora": _check_aurora, "keyforge": _check_keyforge}[game.name](
        before, line.split(), after
    )


def check_echoes(game: Game[Any], before: Any, after: Any, events: Sequence[Event]) -> None:
    """The echoed changes of a counter lead, without a gap, from its old value to its new one."""
    told = "\n".join(event.text for event in events)
    for counter in game.counters:
        if counter.name not in _ECHOED[game.name]:
            continue
        for old, new in zip(before.players, after.players, strict=True):
            value = counter.value(before, old)
            echo = rf"\b{old.name} {game.label(counter.name)} (-?\d+) → (-?\d+)"
            for was, now in re.findall(echo, told):
                assert int(was) == value, f"{old}'s {counter.name} was {value}, not {was}"
                value = int(now)
            assert value == counter.value(after, new), f"{old}'s {counter.name} changed in silence"
            assert counter.signed or value >= 0, f"{old}'s {counter.name} is below 0"


def _all_amber(state: Any) -> int:
    unclaimed = sum(step.args[1] for step in state.agenda if step.name == "give_away")
    on_cards = sum(card.total_amber for card in state.cards)
    return int(sum(player.amber for player in state.players) + on_cards + unclaimed)


def _check_keyforge(before: Any, words: list[str], after: Any) -> None:
    gained = _all_amber(after) - _all_amber(before)
    on_artifacts = sum(card.total_amber for card in before.cards if not card.is_creature)
    settled = not (before.agenda or after.result)
    if settled and words[0] in (*_ONLY_MOVES_AMBER, "destroy", "bounce", "purge", "archive"):
        assert -on_artifacts <= gained <= 0, f"{gained:+} Æmber came from nowhere"
    elif settled and words[0] in ("reap", "exalt"):
        assert gained in (0, 1), f"{gained:+} Æmber for one {words[0]}"
    for player in after.players:
        assert 0 <= player.chains <= 24
        assert 0 <= player.keys <= 3
        overruled = words[0] == "!boon" or (
            len(before.standing) < 3 and before.players[player.seat].boon
        )
        assert not player.boon or len(after.standing) > 2 or overruled, "a Boon in a duel"
        assert after.result or not (
            player.out and any(c.controller == player.seat for c in after.cards)
        )
    assert after.result or after.choices or not after.turn_player.out, "the turn player is out"


def _charges(state: Any, seat: int) -> int:
    player = state.players[seat]
    return int(sum(flux.charged for flux in state.fluxes(player)) + len(player.gained))


def _check_aether(before: Any, words: list[str], after: Any) -> None:
    if words[1:2] == ["cast"] and not (before.agenda or words[0].startswith("!")):
        action, seat = after.cards[-1], int(words[0][1]) - 1
        cost = action.card.cost or ""
        price = len(cost) - cost.count("B") + (action.x - 1) * cost.count("X")
        if action.zone == "stack" and not action.card.extra_cost:
            assert _charges(before, seat) - _charges(after, seat) == price, "a cost was mispaid"
    if after.turn > before.turn and after.phase == "main" and not after.result:
        upkeep = any(c.card.maintenance or c.card.trees for c in before.cards + after.away)
        fluxes = len(after.fluxes(after.turn_player))
        assert upkeep or _charges(after, after.active) == fluxes, "a charge for each flux"


def _check_aurora(before: Any, words: list[str], after: Any) -> None:
    spaces = [(unit.controller, unit.space) for unit in after.cards]
    assert len(set(spaces)) == len(spaces), "two units share a space"
    for unit in () if after.result else after.cards:
        assert after.agenda or unit.face_down != unit.in_front, "a unit lies the wrong way up"
        assert (after.defense(unit) or 1) > 0, "a unit lives with no DEF"
