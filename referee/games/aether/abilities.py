"""Running scrolls' abilities."""

from cardsets.schema.aether import Operation, Scroll, Selector
from cardsets.schema.aether_checks import MOST_TOKENS
from referee.games.aether import charges, zones
from referee.games.aether.priority import restore_priority
from referee.games.aether.state import Aether, Cast, Ref, Summoner, step
from referee.games.aether.targets import NOT_ENTERED, choose_target
from referee.kernel import marks
from referee.kernel.errors import Malformed
from referee.kernel.events import also
from referee.kernel.state import Boost

_RULES = {
    "cast": "AS-3.3",
    "ege": "AS-5.10 AS-5.14",
    "lge": "AS-5.12 AS-5.14",
    "bynt": "AS-5.12 AS-6.3",
    "start_of_turn": "AS-6.3 AS-5.14",
    "end_of_turn": "AS-5.12 AS-6.6",
    "strikes": "AS-7.9 AS-5.14",
    "guards": "AS-7.9 AS-5.14",
    "hits": "AS-7.9 AS-5.14",
    "gift": "AS-5.11",
}


@step
def run_ability(ref: Ref, card_id: int, place: int) -> None:
    state = ref.state
    if not (card := state.find(card_id)):
        return
    ability = card.card.abilities[place]
    rules, handle, target = _RULES[ability.when], None, None
    if ability.target:
        if ability.when in ("cast", "gift"):
            handle = card.targets.get(place)
        else:
            handle = choose_target(ref, rules, card, ability)
            card.aimed_at = None
        target = state.by_handle(handle)
        target = target if target in state.selected(ability.target, card) else None
    if ability.do:
        with ref.because(rules, f"{card}: {ability.model_copy(update={'text': ''}).wording()}"):
            if handle == NOT_ENTERED.key:
                ref.say("AS-1.9", "Its target is not entered: carry that out on the table", "text")
            elif ability.target and not target:
                ref.say("AS-5.13 AS-5.9", "It has no valid target, and skips that", "hint")
            for operation in ability.do:
                _operate(ref, rules.split()[0], operation, card, target)
    if ability.text:
        ref.hold(rules, f"{card}: {ability.text}")


@step
def read_out(ref: Ref, card_id: int, rules: str) -> None:
    if card := ref.state.find(card_id):
        ref.hold(rules, f"{card}: {' '.join(card.card.text.split())}")


def _operate(
    ref: Ref, rules: str, operation: Operation, card: Cast, target: Cast | Summoner | None
) -> None:
    state = ref.state
    player = state.players[card.controller]
    amount = card.x if operation.amount == "X" else operation.amount
    if operation.op == "gain_life":
        ref.add(rules, player, "life", amount)
    elif operation.op == "gain_aether":
        charges.gain(ref, player, operation.charges, rules)
    elif operation.op == "create":
        _create(ref, rules, operation, player, amount)
    else:
        for thing in _reached(state, operation.to, card, target):
            if isinstance(thing, Cast):
                _affect(ref, rules, operation, amount, card, thing)
            elif operation.op == "damage":
                ref.add(rules, thing, "life", -amount, f"{card} deals {amount}")


def _reached(
    state: Aether, to: Selector | str, card: Cast, target: Cast | Summoner | None
) -> list[Cast | Summoner]:
    if isinstance(to, Selector):
        return state.selected(to, card)
    thing = {
        "target": target,
        "self": state.find(card.source) if card.gift is not None else card,
        "you": state.players[card.controller],
        "opponent": state.opponent(card.controller),
    }[to]
    return [thing] if thing else []


def _affect(ref: Ref, rules: str, operation: Operation, amount: int, by: Cast, card: Cast) -> None:
    op = operation.op
    if op == "nullify" and card.zone == "stack":
        nullify(ref, card)
    elif op in ("return", "forsake") and card.zone not in ("gone", "delayed"):
        send(ref, rules, card, op)
    elif card.zone != "play":
        ref.explain("AS-5.13", f"{card} is no longer in play")
    elif op == "destroy":
        destroy(ref, rules, card)
    elif op == "grant" and operation.condition:
        marks.put_mark(ref, rules, card, operation.condition, operation.eot)
    elif op == "damage" and card.is_creature:
        zones.hurt(ref, rules, card, amount, by)
    elif op == "heal" and card.is_creature:
        marks.heal(ref, rules, card, amount)
    elif op == "buff" and card.is_creature:
        buff(ref, rules, card, Boost(operation.strike, operation.guard, operation.eot))


def _create(ref: Ref, rules: str, operation: Operation, player: Summoner, amount: int) -> None:
    assert operation.token
    if amount > MOST_TOKENS:
        raise Malformed(
            f"That is past the limit of {MOST_TOKENS} materializations from one effect."
        )
    kind = "hex" if operation.token.guard is None else "creature"
    scroll = Scroll.model_validate({"type": kind, **operation.token.model_dump()})
    for _ in range(amount):
        token = zones.create(ref.state, player, scroll, "gone")
        token.token = True
        zones.enter(ref, rules, token)


def destroy(ref: Ref, rules: str, card: Cast) -> None:
    zones.leave(ref, rules + also(card.is_flux, "AS-4.7"), card, "tomb", "is destroyed")


def send(ref: Ref, rules: str, card: Cast, where: str) -> None:
    """`return` a card to its tome, or `forsake` it."""
    on_stack = card.zone == "stack"
    if where == "forsake" or card.zone == "forsaken":
        rules += " AS-3.12"
    if where == "return":
        rules += " AS-1.3"
    zones.leave(ref, rules, card, "forsaken" if where == "forsake" else "gone")
    if on_stack:
        restore_priority(ref.state)


def nullify(ref: Ref, action: Cast) -> None:
    if action.gift is None:
        zones.leave(ref, "AS-5.8 AS-5.13", action, "tomb", "is nullified, and goes to the tomb")
    else:
        zones.leave(ref, "AS-5.8 AS-5.11", action, "tomb", "is nullified")
    ref.explain("AS-5.13", "Its cost is not refunded")
    restore_priority(ref.state)


def buff(ref: Ref, rules: str, creature: Cast, boost: Boost) -> None:
    before = numbers(ref.state, creature)
    creature.boost(boost)
    until = ", until the end of the turn" if boost.eot else ""
    text = f"{creature} {before} → {numbers(ref.state, creature)}{until}"
    ref.say(rules + also(boost.eot, "AS-5.12"), text)


def numbers(state: Aether, creature: Cast) -> str:
    """`2/3`."""
    values = (state.strike(creature), state.guard(creature))
    return "/".join("?" if value is None else str(value) for value in values)
