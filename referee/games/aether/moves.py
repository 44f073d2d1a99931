"""What a seat can do now, card by card."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from basics.text import fold
from cardsets.schema.aether import COST_LETTERS, DOMAINS, Scroll, flux
from referee.games.aether import battle, casting, charges, clocks, tome, turn, zones
from referee.games.aether.priority import is_owed_priority, why_not_active
from referee.games.aether.state import Aether, Cast, Summoner
from referee.kernel.errors import Refusal
from referee.kernel.moves import NAME, Blank, Listed, Move, Moves, Place, stats
from referee.kernel.state import UNNAMED
from referee.language import moves as common
from referee.language.moves import CONCEDE, effect, may_move, named, toggle
from referee.language.words import called

_COST = Blank("Cost", "letters", " cost=", options=tuple(COST_LETTERS.replace(charges.X, "")))
_KEYWORDS = Blank("Keywords", "words", options=("flying", "impetuous", "ambush"))
_CREATURE = (*stats("Strike", "Guard", (2, 2)), _COST, _KEYWORDS)
_LARGEST_X = 20


def moves(state: Aether, player: Summoner, deck: Sequence[Scroll]) -> Moves:
    found = Moves()
    acting = may_move(state) and not why_not_active(state, player, "")
    who = f"{called(player)} " if state.stack else ""
    scrolls = [scroll for scroll in deck if scroll.type != "flux"]
    copies = {fold(name): count for name, count in (player.tome or {}).items()}
    for scroll in sorted(scrolls, key=lambda scroll: len(scroll.cost or "")):
        if not tome.why_not_in_tome(player, scroll):
            refusal = _why_no_cast(state, player, scroll) if acting else None
            left = copies.get(fold(scroll.name))
            found.listed.append(Listed(scroll, left, refusal.facts if refusal else ""))
            found.moves += _casts(state, player, scroll, who) if acting and not refusal else ()
    if acting:
        found.moves += [*_fluxes(state, player, who), *_unlisted(state, player, who)]
        found.moves += _gifts(state, player, who)
    elif may_move(state) and is_owed_priority(state, player):
        found.moves += _fluxes(state, player, who)
    if may_move(state):
        found.moves += [*_passes(state, player), *_battle(state, player)]
    elif not tome.why_no_pick(state, player) and not state.choices[0].options:
        found.moves += _picks(player, scrolls)
    if clocks.is_timed(state) and not clocks.why_no_gem(state, player):
        found.moves.append(Move("turn", "Gem", "gem"))
    found.moves += [*_effects(state), CONCEDE]
    return found


def _passes(state: Aether, player: Summoner) -> Iterator[Move]:
    def decides(verb: str) -> bool:
        return turn.deciders(state, verb) == {player.seat}

    if player.seat != state.priority:
        return
    if state.stack:
        yield Move("main", "Let it resolve", "pass", fleeting=True)
    elif state.phase in ("strike", "guard"):
        yield Move("main", f"No {state.phase}", f"{state.phase} none")
    elif state.phase == "clash" or decides("end"):
        verb, label = ("clash", "Clash") if state.phase == "clash" else ("end", "End turn")
        yield Move("main", label, verb)
        yield Move("turn", "Pass", "pass", fleeting=True)
    else:
        yield Move("main", "Pass", "pass", fleeting=True)


def _battle(state: Aether, player: Summoner) -> Iterator[Move]:
    if not battle.why_no_battle(state, player) and (able := battle.able_strikers(state)):
        for card in able:
            yield Move("card", "Strike", card.handle, card.handle, gathers="strike")
        yield Move("turn", "All strike", "strike all")
    if state.phase == "guard" and player is not state.turn_player:
        pairs = battle.possible_guards(state)
        for card in dict.fromkeys(guard for guard, _ in pairs):
            strikers = tuple(striker.handle for guard, striker in pairs if guard is card)
            yield Move("card", "Guard", card.handle, card.handle, strikers, "on", gathers="guard")


def _fluxes(state: Aether, player: Summoner, who: str) -> Iterator[Move]:
    for domain in () if casting.why_no_flux(state, player) else DOMAINS:
        if not tome.why_not_in_tome(player, flux(domain)):
            yield Move("turn", f"{domain.title()} flux", f"{who}flux {domain}", group="Flux")


def _action(player: Summoner, scroll: Scroll) -> Cast:
    return Cast(id=0, card=scroll, owner=player.seat, controller=player.seat, zone="stack")


def _why_no_cast(state: Aether, player: Summoner, scroll: Scroll) -> Refusal | None:
    return (
        casting.why_wrong_time(state, player, scroll)
        or zones.why_not_unique(state, scroll)
        or _why_unannounced(state, player, _action(player, scroll))
    )


def _why_unannounced(state: Aether, player: Summoner, action: Cast, x: int = 0) -> Refusal | None:
    price = casting.terms(action)[0]
    unpaid = charges.why_unpaid(state, player, "It", str(price.cost), x, None, price.life)
    return unpaid or casting.why_no_targets(state, action, None)


def _announcements(
    state: Aether, player: Summoner, action: Cast, place: Place, label: str, line: str, on: str
) -> Iterator[Move]:
    """Yield the move, or with an X in its cost one for each X that can be paid."""
    has_x = charges.X in str(casting.terms(action)[0].cost)
    amounts = range(_LARGEST_X + 1 if has_x else 1)
    for x in takewhile(lambda x: not _why_unannounced(state, player, action, x), amounts):
        if has_x:
            yield Move(place, f"{label}, X = {x}", f"{line} x={x}", on, group=label)
        else:
            yield Move(place, label, line, on)


def _casts(state: Aether, player: Summoner, scroll: Scroll, who: str) -> Iterator[Move]:
    line = f"{who}cast {named(scroll)}"
    action = _action(player, scroll)
    yield from _announcements(state, player, action, "list", "Cast", line, scroll.name)
    if scroll.type is None and _is_time_for("creature", state, player):
        yield Move("list", "As a creature", line, scroll.name, blanks=_CREATURE)


def _gifts(state: Aether, player: Summoner, who: str) -> Iterator[Move]:
    for card in state.in_play(player.seat):
        line = f"{who}gift {card.handle}"
        places = [] if casting.why_no_gift(state, player, card) else casting.gifts(card)
        for number, place in enumerate(places, 1):
            action = _action(player, card.card)
            action.gift, action.source = place, card.id
            label = f"GIFT {number}" if places[1:] else "GIFT"
            numbered = f"{line} {number}"
            yield from _announcements(state, player, action, "card", label, numbered, card.handle)
        if not (card.is_flux or card.card.trees):
            yield Move("card", "GIFT, by hand", line, card.handle, blanks=(_COST,))


def _is_time_for(kind: str, state: Aether, player: Summoner) -> bool:
    scroll = Scroll.model_validate({"name": UNNAMED, "type": kind})
    return not casting.why_wrong_time(state, player, scroll)


def _unlisted(state: Aether, player: Summoner, who: str) -> Iterator[Move]:
    for kind in ("creature", "hex", "conjuration", "nimble"):
        if _is_time_for(kind, state, player):
            blanks = _CREATURE if kind == "creature" else (_COST,)
            yield Move("new", kind.title(), f"{who}cast", blanks=(NAME, *blanks), ending=kind)
    yield Move("new", "By name", f"{who}cast", blanks=(NAME,))


def _picks(player: Summoner, scrolls: Sequence[Scroll]) -> Iterator[Move]:
    for scroll in scrolls if player.recall else ():
        if tome.may_recall(player, scroll):
            yield Move("answer", scroll.name, f"recall {named(scroll)}")
    for domain in DOMAINS:
        yield Move("answer", f"{domain.title()} flux", f"recall flux {domain}", group="A flux")
    if tome.may_recall(player, Scroll(name=UNNAMED)):
        yield Move("answer", "A scroll, by name", "recall", blanks=(NAME,))
    yield Move("answer", "Picked, and not told", f"recall {UNNAMED}")


def _effects(state: Aether) -> list[Move]:
    creatures, in_play = state.creatures(), state.in_play()
    return [
        *common.usual_effects(creatures, in_play, "tome"),
        *common.boosts(creatures, "+1/+0", "+0/+1", "+1/+0 eot", "+0/+1 eot"),
        *toggle("exhausted", "Exhaust", "Refresh", creatures),
        *toggle("paralysis", "Paralyse", "Remove paralysis", creatures),
        *effect("Forsake", "forsake", in_play),
        *effect("Nullify", "nullify", state.stack),
    ]
