"""Cards' effects that the players enter by hand, and positions that they set up."""

from collections.abc import Callable

from referee.games.keyforge import amber, board
from referee.games.keyforge.board import Arrival
from referee.games.keyforge.state import NUMBERED_KEYWORDS, Archon, Gain, InPlay, Ref
from referee.kernel import marks
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import BY_HAND, delta
from referee.kernel.state import Boost
from referee.language.arguments import Targets, whole_number

_MARK_RULES = {"stun": "KF-6.14", "enrage": "KF-6.15", "ward": "KF-6.17", "spendable": "KF-2.5"}


def damage(ref: Ref, actor: Archon, targets: Targets, amount: int) -> None:
    for creature in _creatures(targets):
        board.deal(ref, "", creature, amount, f"{amount} damage")
    if not targets.picked:
        ref.explain(f"KF-6.11 {ref.state.rules('', 'KM-5')}", "The damage lands all at once")
    board.destroy_doomed(ref, actor, picked=targets.cards if targets.picked else [])


def heal(ref: Ref, _: Archon, targets: Targets, amount: int) -> None:
    for creature in _creatures(targets):
        marks.heal(ref, "KF-6.11", creature, amount)


def removal(fate: board.Fate) -> Callable[[Ref, Archon, Targets], None]:
    def remove(ref: Ref, actor: Archon, targets: Targets) -> None:
        board.remove(ref, actor, targets.cards, fate, targeted=targets.picked)

    return remove


def buff(ref: Ref, _: Archon, targets: Targets, boost: Boost) -> None:
    state = ref.state
    until = ", until the end of the turn" if boost.eot else ""
    for creature in _creatures(targets):
        power, armor = state.power(creature), state.armor(creature)
        creature.boost(boost)
        board.lose_armor(state, creature, armor)
        if boost.attack or not boost.defense:
            ref.say("KF-6.19", delta(creature, "power", power, state.power(creature)) + until)
        if boost.defense:
            ref.say("KF-6.9", delta(creature, "armor", armor, state.armor(creature)) + until)


def mark(ref: Ref, _: Archon, targets: Targets, word: str, eot: bool) -> None:
    keyword, equals, value = word.partition("=")
    for card in targets.cards:
        if not (equals and keyword in NUMBERED_KEYWORDS):
            marks.put_mark(ref, _MARK_RULES.get(word, BY_HAND), card, word, eot)
            continue
        before, gained = ref.state.value(card, keyword), abs(whole_number(value))
        card.gains.append(Gain(keyword, gained, eot))
        ref.say("KF-8.8", delta(card, keyword, before, before + gained))


def unmark(ref: Ref, _: Archon, targets: Targets, word: str) -> None:
    for card in targets.cards:
        keyword = word.partition("=")[0]
        if keyword in NUMBERED_KEYWORDS:
            before = ref.state.value(card, keyword)
            card.gains = [gain for gain in card.gains if gain.keyword != keyword]
            card.card = card.card.model_copy(update={keyword: 0})
            ref.say(BY_HAND, delta(card, keyword, before, ref.state.value(card, keyword)))
            continue
        marks.lose_keyword(card, word)
        if word in card.marks:
            marks.take_mark(ref, _MARK_RULES.get(word, BY_HAND), card, word)
        elif targets.picked:
            raise Malformed(f"{card} is not marked {word}.")


def control(ref: Ref, _: Archon, card: InPlay, player: Archon, flank: str | None) -> None:
    if card.controller == player.seat and not flank:
        raise Malformed(f"{card} is {player}'s already. To move it, add left or right.")
    board.change_control(ref, "KF-6.1", card, player, left=flank == "left")


def exalt(ref: Ref, actor: Archon, targets: Targets, amount: int) -> None:
    amber.exalt(ref, actor, targets.cards, amount)


def capture(
    ref: Ref, actor: Archon, victims: amber.Victims, amount: int, on: InPlay | Arrival
) -> None:
    if isinstance(on, Arrival):
        on = give(ref, actor, on)
    amber.capture(ref, actor, victims, amount, on)


def put(ref: Ref, player: Archon, arrival: Arrival) -> None:
    _check_stays(ref, player, arrival)
    card = board.enter(ref, player, arrival)
    where = board.whereabouts(ref.state, card)
    ref.say("KF-4.3 KF-6.1", f"{player} puts {card} into play {where}, with no Play effect or icon")
    if "token" in card.marks:
        ref.say("KF-9.3", "A token is the deck's top card, face down, and enters exhausted")
    if "treachery" in card.card.keywords:
        ref.then(board.betray(card.id, arrival.place == 0))


def give(ref: Ref, player: Archon, arrival: Arrival) -> InPlay:
    _check_stays(ref, player, arrival)
    card = board.enter(ref, player, arrival, ready=True)
    ref.say(BY_HAND, f"{player} has {card} {board.whereabouts(ref.state, card)}")
    return card


def _check_stays(ref: Ref, player: Archon, arrival: Arrival) -> None:
    ref.check(amber.why_not_in_game(player))
    if arrival.card.type == "upgrade" and not arrival.host:
        raise Malformed("An upgrade needs a creature: on CARD.")
    if arrival.card.type not in ("creature", "artifact", "upgrade"):
        raise Refusal(
            "KF-4.2", f"A card of type {arrival.card.type} does not stay in play.", final=True
        )


def _creatures(targets: Targets) -> list[InPlay]:
    for card in targets.cards:
        if not card.is_creature:
            raise Refusal("KF-7.7", f"{card} is not a creature.", final=True)
    return targets.cards
