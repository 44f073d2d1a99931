"""Scrolls' effects that the players enter by hand, and positions that they set up."""

from basics.text import fold
from basics.wording import listed
from referee.games.aether import abilities, casting, charges, creatures, tome, zones
from referee.games.aether.casting import Casting
from referee.games.aether.priority import restore_priority
from referee.games.aether.state import MATERIALIZATIONS, Aether, Cast, Ref, Summoner
from referee.kernel import marks
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import BY_HAND, also, delta
from referee.kernel.state import Boost
from referee.language.arguments import Targets

_MARK_RULES = {
    "materializing": "AS-8.1",
    "impetuous": "AS-8.2",
    "exhausted": "AS-8.3",
    "flying": "AS-8.4",
    "paralysis": "AS-8.5",
    "immunity": "AS-8.6",
    "berserk": "AS-8.7",
    "mastery": "AS-8.8",
}


def damage(ref: Ref, _: Summoner, targets: Targets, amount: int) -> None:
    for creature in _creatures(ref, targets):
        creatures.hurt(ref, "AS-7.9", creature, amount)


def heal(ref: Ref, _: Summoner, targets: Targets, amount: int) -> None:
    for creature in _creatures(ref, targets):
        marks.heal(ref, "AS-6.8", creature, amount)


def buff(ref: Ref, _: Summoner, targets: Targets, boost: Boost) -> None:
    for creature in _creatures(ref, targets):
        creatures.buff(ref, BY_HAND, creature, boost)


def destroy(ref: Ref, _: Summoner, targets: Targets) -> None:
    for card in _in_order(ref, targets):
        if card.zone == "stack":
            raise Refusal("AS-5.10 AS-5.8", f"{card} is on the stack: `nullify` it.", final=True)
        abilities.destroy(ref, "AS-3.2", card)


def bounce(ref: Ref, _: Summoner, targets: Targets) -> None:
    for card in _in_order(ref, targets):
        abilities.send(ref, BY_HAND, card, "return")


def forsake(ref: Ref, _: Summoner, targets: Targets) -> None:
    for card in _in_order(ref, targets):
        abilities.send(ref, BY_HAND, card, "forsake")


def nullify(ref: Ref, _: Summoner, action: Cast | None) -> None:
    stack = ref.state.stack
    if action not in stack and (action or not stack):
        facts = f"{action} is not on the stack." if action else "The stack is empty."
        raise Refusal("AS-5.8", facts, final=True)
    abilities.nullify(ref, action or stack[-1])


def mark(ref: Ref, _: Summoner, targets: Targets, word: str, eot: bool) -> None:
    for card in targets.cards:
        marks.put_mark(ref, _MARK_RULES.get(word.partition("=")[0], BY_HAND), card, word, eot)


def unmark(ref: Ref, _: Summoner, targets: Targets, word: str) -> None:
    for card in targets.cards:
        marks.lose_keyword(card, word)
        found = [mark for mark in card.marks if word in (mark, mark.partition("=")[0])]
        if targets.picked and not found:
            raise Malformed(f"{card} is not marked {word}.")
        for mark in found:
            marks.take_mark(ref, _MARK_RULES.get(word, BY_HAND), card, mark)


def control(ref: Ref, _: Summoner, card: Cast, player: Summoner, __: None) -> None:
    if card.zone == "stack":
        raise Refusal("AS-5.10", f"{card} is on the stack, and not in play.", final=True)
    state, former = ref.state, ref.state.players[card.controller]
    held = {side: charges.charges(state, side) for side in (former, player)}
    with ref.because("AS-5.15", delta(card, "controller", former, player)):
        if former is not player:
            card.controller, card.striking, card.guards = player.seat, False, []
        for side, before in held.items():
            if charges.charges(state, side) != before:
                ref.say("AS-4.6", charges.change(state, side, before))


def skip_recall(state: Aether) -> None:
    """A recall that is overruled was still picked for on the table, so each tome grows."""
    if state.phase == "recall":
        tome.pick_on_table(state)


def put(ref: Ref, player: Summoner, castings: list[Casting]) -> None:
    """Takes each scroll from the stack, a portal, a tomb or the forsaken, or else the tome."""
    state = ref.state
    for typed in castings:
        scroll = typed.scroll
        places = [
            c for c in (*state.cards, *reversed(state.away)) if c.zone in _PUT_FROM and c.name
        ]
        named = [c for c in places if fold(c.name) == fold(scroll.name) and c.is_scroll]
        found = next((c for c in named if c.controller == player.seat), next(iter(named), None))
        rules = "AS-5.15" + also(found and found.zone == "forsaken", "AS-3.12")
        if found:
            if scroll.type is None or scroll == state.described.get(fold(scroll.name)):
                typed.scroll = found.card  # Only its name was typed.
            from_stack = found.zone == "stack"
            zones.relocate(state, found, "gone")
            if from_stack:
                restore_priority(state)
        else:
            tome.take(player, scroll)
        card = _create(ref, player, typed)
        card.owner = found.owner if found else player.seat
        if typed.portal:
            casting.open_portal(ref, card)
        else:
            abilities.enter(ref, rules, card)


_PUT_FROM = ("stack", "portal", "tomb", "forsaken")


def give(ref: Ref, player: Summoner, castings: list[Casting]) -> None:
    state = ref.state
    before, given = charges.charges(state, player), []
    for typed in castings:
        if not typed.portal:
            ref.check(zones.why_not_unique(state, typed.scroll))
        card = _create(ref, player, typed)
        tome.take(player, typed.scroll)
        zones.relocate(state, card, "portal" if typed.portal else "play")
        card.charged, card.portal = card.is_flux, typed.portal
        card.effect_only = card.card.type not in MATERIALIZATIONS
        stats = f" {creatures.numbers(state, card)}" if card.is_creature else ""
        where = f" in portal {card.portal}" if card.portal else ""
        given.append(f"{card}{stats}{where}")
    charged = before != charges.charges(state, player)
    change = f": {charges.change(state, player, before)}" if charged else ""
    ref.say(BY_HAND, f"{player} has {listed(given)}{change}")


def _create(ref: Ref, player: Summoner, typed: Casting) -> Cast:
    scroll = typed.scroll
    if scroll.type is None:
        scroll = scroll.model_copy(update={"type": "creature"})
    if scroll.type not in MATERIALIZATIONS and not typed.portal:
        raise Refusal("AS-3.3", f"A {scroll.type} does not stay in play.", final=True)
    card = zones.create(ref.state, player, scroll, "gone")
    card.mark(*typed.marks)
    card.damage, card.x = typed.damage, typed.x or 0
    card.aimed_at = typed.target.handle if typed.target else None
    if typed.target:
        card.targets = dict.fromkeys(casting.terms(card)[1], typed.target.handle)
    return card


def _in_order(ref: Ref, targets: Targets) -> list[Cast]:
    """Sorts the targets so that what they trigger comes in the order of AS-5.14."""
    state = ref.state
    if not targets.cards:
        ref.say(BY_HAND, "There is no creature in play", "hint")
    return sorted(targets.cards, key=lambda c: (c.controller != state.active, state.cards.index(c)))


def _creatures(ref: Ref, targets: Targets) -> list[Cast]:
    for card in targets.cards:
        if not card.is_creature:
            rules = {"stack": "AS-5.10", "portal": "AS-9.1"}.get(card.zone, "AS-3.4")
            raise Refusal(rules, f"{card} is not a creature in play.", final=True)
    return _in_order(ref, targets)
