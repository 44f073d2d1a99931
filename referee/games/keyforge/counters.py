"""Each player's counters, and what correcting them does."""

from referee.games.keyforge import amber, boon, keys
from referee.games.keyforge.state import Archon, KeyForge, Ref
from referee.kernel.engine import MAX_COUNTER
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import BY_HAND, delta
from referee.kernel.game import Counter
from referee.language.corrections import corrected
from referee.language.words import called


def _correct_amber(ref: Ref, player: Archon, number: int, relative: bool) -> None:
    state = ref.state
    ref.check(amber.why_not_in_game(player))
    before, was_in_check = player.amber, state.in_check(player)
    ref.set(BY_HAND, player, "amber", corrected(ref, player, AMBER, number, relative))
    lost = before - player.amber
    if lost > 0 and (boon.is_previous(state, player) or was_in_check > state.in_check(player)):
        _hint(ref, player, "KM-13 KM-14", "steal", lost)


def _correct_cost(ref: Ref, player: Archon, number: int, relative: bool) -> None:
    state = ref.state
    before, was_in_check = state.key_cost(player), state.in_check(player)
    if relative:
        player.cost_change += number
    else:
        player.cost_change, player.tax = number - state.figure("key_cost"), 0
    after = state.key_cost(player)
    if max(after, -player.cost_change) > MAX_COUNTER:
        raise Malformed(f"{player}'s key cost would pass the limit of ±{MAX_COUNTER:,}.")
    ref.say("KF-2.3", delta(player, "key cost", before, after))
    if was_in_check > state.in_check(player):
        _hint(ref, player, "KM-14", "tax", after - before)


def _correct_keys(ref: Ref, player: Archon, number: int, relative: bool) -> None:
    state = ref.state
    ref.check(amber.why_not_in_game(player))
    before, wanted = player.keys, corrected(ref, player, KEYS, number, relative)
    if wanted > state.figure("keys"):
        raise Refusal("KF-1.1", f"A player has only {state.figure('keys')} keys.", final=True)
    player.forged = (player.forged + keys.unforged(state, player))[:wanted]
    ref.say(BY_HAND, delta(player, "keys", before, wanted))
    if state.keys_are_lives and not wanted and len(state.standing) > 3:
        _hint(ref, player, "KM-12", "knockout")


def _correct_chains(ref: Ref, player: Archon, number: int, relative: bool) -> None:
    amber.set_chains(ref, BY_HAND, player, corrected(ref, player, CHAINS, number, relative))


def _hint(ref: Ref, victim: Archon, rules: str, verb: str, *amount: int) -> None:
    if victim is not ref.state.turn_player and not boon.why_no_boons(ref.state):
        line = " ".join([verb, called(victim), *map(str, amount)])
        ref.say(rules, f"A correction earns no Boon; `{line}` could", "hint")


AMBER = Counter("amber", "Æmber", write=_correct_amber)
KEYS = Counter("keys", write=_correct_keys)
CHAINS = Counter("chains", write=_correct_chains)
COUNTERS = (
    AMBER,
    CHAINS,
    KEYS,
    Counter("cost", read=KeyForge.key_cost, write=_correct_cost),
    Counter("hand"),
    Counter("boon", "Boon", instead="it is earned, or given with `boon`"),
    Counter("check", read=KeyForge.in_check, instead="it follows from amber and cost"),
    Counter("out", instead="use `knockout` or `concede`"),
)
