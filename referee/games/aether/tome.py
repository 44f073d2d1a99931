"""The tome and the recall area, which are secrets, and the recall phase."""

from collections import Counter

from basics.text import fold
from cardsets.schema.aether import DOMAINS, Domain, Scroll, flux
from referee.games.aether.state import Aether, Ref, Summoner, step
from referee.kernel.choices import Choice
from referee.kernel.errors import Refusal
from referee.kernel.state import UNNAMED

RECALL_EVERY = 3
RECALL_SCROLLS = 7


def _key(pile: dict[str, int], name: str) -> str | None:
    return next((held for held in pile if fold(held) == fold(name)), None)


def _take(pile: dict[str, int], name: str) -> None:
    pile[name] -= 1
    if not pile[name]:
        del pile[name]


def add(player: Summoner, name: str) -> None:
    if player.tome_size is not None:
        player.tome_size += 1
    if player.tome is not None:
        name = _key(player.tome, name) or name
        player.tome[name] = player.tome.get(name, 0) + 1


def _entry_for(player: Summoner, scroll: Scroll) -> str | None:
    """Returns the tome's entry for a scroll. A pick that was never told can be any scroll."""
    tome, recall = player.tome or {}, player.recall or {}
    if scroll.name == UNNAMED:
        return _key(tome, UNNAMED)
    could_be_picked = scroll.type == "flux" or UNNAMED in recall or _key(recall, scroll.name)
    return _key(tome, scroll.name) or (_key(tome, UNNAMED) if could_be_picked else None)


def why_not_in_tome(player: Summoner, scroll: Scroll) -> Refusal | None:
    if player.tome is None or scroll.name == UNNAMED or _entry_for(player, scroll):
        return None
    return Refusal("AS-1.3", f"{player}'s tome has no {scroll.name} left.")


def take(player: Summoner, scroll: Scroll) -> None:
    if player.tome_size is not None:
        player.tome_size = max(0, player.tome_size - 1)
    if player.tome is None:
        return
    entry = _entry_for(player, scroll)
    if entry == UNNAMED and player.recall and (picked := _key(player.recall, scroll.name)):
        _take(player.recall, picked)
    if entry:
        _take(player.tome, entry)


def forget(player: Summoner) -> None:
    player.tome = player.recall = None
    player.recalled = []


def is_recall_turn(turn: int) -> bool:
    return turn % RECALL_EVERY == 0


def next_recall(turn: int) -> int:
    return turn + RECALL_EVERY - turn % RECALL_EVERY


@step
def recall_phase(ref: Ref) -> None:
    state = ref.state
    pickers = [state.turn_player, state.opponent(state.active)]
    if waiting := [player for player in pickers if not player.picked]:
        prompt = "pick a recall scroll or a flux, in secret; `ok` when both have"
        ref.wait_for([Choice(player.seat, "AS-10.4 AS-10.2", prompt) for player in waiting])
    for player in pickers:
        player.picked = False
    ref.say("AS-10.2 AS-10.3 AS-10.4", "Both have picked, and the turn begins")


def why_no_pick(state: Aether, player: Summoner) -> Refusal | None:
    if state.phase != "recall" or not state.choices:
        facts = f"Picks are made as turns 3, 6, 9... open; it is turn {state.turn}, {state.phase}."
        return Refusal("AS-10.1", facts, final=True)
    if player.picked:
        return Refusal("AS-10.3", f"{player} has picked already.", final=True)
    return None


def may_recall(player: Summoner, scroll: Scroll) -> bool:
    """Say whether a scroll is left in a player's recall area, as far as the referee knows."""
    if player.recall is None:
        return len(player.recalled) < RECALL_SCROLLS
    return bool(_key(player.recall, scroll.name) or _key(player.recall, UNNAMED))


def pick(ref: Ref, player: Summoner, scroll: Scroll) -> None:
    """Nothing that is said here, an objection included, may depend on what was picked."""
    ref.check(why_no_pick(ref.state, player))
    if scroll.type != "flux" and scroll.name != UNNAMED:
        area = player.recall
        entry = area and (_key(area, scroll.name) or _key(area, UNNAMED))
        if not may_recall(player, scroll):
            raise Refusal("AS-10.3", f"That is not left in {player}'s recall area.", final=True)
        if area and entry:
            _take(area, entry)
        player.recalled.append(scroll.name)
    add(player, scroll.name)
    player.picked = True
    ref.conceal("recall ?")
    ref.say("AS-10.2 AS-10.3 AS-1.4", f"{player} has picked")


def pick_on_table(state: Aether) -> None:
    for player in state.players:
        if not player.picked:
            add(player, UNNAMED)
            player.picked = True


def commonest_flux(state: Aether, player: Summoner) -> Scroll:
    domains: Counter[Domain] = Counter(
        d for card in state.fluxes(player) for d in card.card.domains
    )
    return flux(max(DOMAINS, key=lambda domain: domains[domain]))
