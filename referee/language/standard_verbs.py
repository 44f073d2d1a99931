"""The verbs that every game has, and that each carries out by its own rules."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from referee.kernel.engine import Referee
from referee.kernel.errors import Malformed
from referee.kernel.events import BY_HAND
from referee.kernel.state import Piece, Player
from referee.language import arguments as arg
from referee.language import names
from referee.language.arguments import Argument, Targets
from referee.language.names import Preference
from referee.language.reader import Reader
from referee.language.verbs import Timing, Verb

Rule = Callable[..., object]


def turn_verbs(*, next_phase: Rule, end_turn: Rule, ok: Rule, concede: Rule) -> list[Verb]:
    return [
        Verb("end", "finish the turn", end_turn, alias="e", moves_on="turn"),
        Verb("next", "go to the next phase", next_phase, alias="n", moves_on="phase"),
        Verb("ok", "go on with what is waiting", ok, timing=Timing.ANSWER),
        Verb("concede [PLAYER]", "give up", concede, [arg.player_or_actor], Timing.EFFECT),
    ]


def release_text(ref: Referee[Any], _: Player) -> None:
    """`ok`, where only a card's text can be waiting."""
    if ref.release():
        ref.say(BY_HAND, "The text has been dealt with")
    elif ref.state.choices:
        choice = ref.state.choices[0]
        ref.require(False, choice.rules, f"The choice is still open: {choice.prompt}")
    else:
        ref.say(BY_HAND, "Nothing is waiting", "hint")


def effect_verbs(
    *,
    is_creature: Callable[[Any], bool],
    prefer: Sequence[Preference] = (),
    damage: Rule,
    heal: Rule,
    destroy: Rule,
    bounce: Rule,
    buff: Rule,
    mark: Rule,
    unmark: Rule,
    control: Rule,
    placement: Argument[Any] = lambda _: None,
) -> list[Verb]:
    """A card's effects, entered by hand.

    `is_creature` says which cards `all` means, and `placement` reads where a card that changes
    sides is to go.
    """
    aimed = arg.targets(is_creature, *prefer, leave=1)
    several = arg.targets(is_creature, *prefer, many=True)
    one = arg.card(*prefer, leave=1)
    word = arg.mark_word
    forms: list[tuple[str, str, Rule, list[Argument[Any]]]] = [
        ("damage CARD N", "deal damage", damage, [aimed, arg.number]),
        ("heal CARD N", "remove damage", heal, [aimed, arg.number]),
        ("destroy CARD...", "destroy cards, or `all`", destroy, [several]),
        ("bounce CARD...", "send cards back where they came from", bounce, [several]),
        ("buff CARD +N/+N [eot]", "change a card's numbers", buff, [aimed, arg.boost]),
        ("mark CARD WORD [eot]", "a condition or a reminder", mark, [aimed, word, arg.flag("eot")]),
        ("unmark CARD WORD", "remove one", unmark, [aimed, word]),
        ("control CARD PLAYER", "change sides", control, [one, arg.player, placement]),
    ]
    return [Verb(*form, timing=Timing.EFFECT) for form in forms]


def condition_verbs(
    *,
    is_creature: Callable[[Any], bool],
    prefer: Sequence[Preference] = (),
    mark: Rule,
    unmark: Rule,
    giving: Mapping[str, str],
    removing: Mapping[str, str],
) -> list[Verb]:
    """`mark` and `unmark` as players say them: `stun CARD`, `ready CARD`.

    `giving` and `removing` have each verb with its condition.
    """

    def verb(name: str, condition: str, gives: bool) -> Verb:
        def would_change(_: object, __: object, card: Piece) -> bool:
            return (condition in card.marks) != gives

        def run(ref: Referee[Any], actor: Player, targets: Targets) -> None:
            said = len(ref.events)
            if gives:
                mark(ref, actor, targets, condition, False)
            else:  # Readying a ready card is no fault: cards say "ready and fight".
                unmark(ref, actor, Targets(targets.cards, picked=False), condition)
            if len(ref.events) == said:
                ref.say(BY_HAND, f"There is nothing to {name}", "hint")

        cards = arg.targets(is_creature, *prefer, would_change, many=True)
        meaning = f"{'mark' if gives else 'unmark'} as {condition}; also `all`"
        return Verb(f"{name} CARD...", meaning, run, [cards], Timing.EFFECT, yields=True)

    return [
        *(verb(name, condition, gives=True) for name, condition in giving.items()),
        *(verb(name, condition, gives=False) for name, condition in removing.items()),
    ]


def position_verbs(
    *,
    new_card: Callable[[Reader, Player], Any],
    give: Rule,
    put: Rule,
    set_turn: Rule,
    usual_phase: str,
    facts: Mapping[str, tuple[Argument[Any], Rule]] | None = None,
    given_card: Callable[[Reader, Player], Any] | None = None,
) -> list[Verb]:
    """`given`, `turn` and `put`.

    `set_turn` takes a turn, a seat, a phase, and whether the turn's number was given. `facts`
    are the game's own forms, `given WORD VALUE`, each with its reader and its rule. `given_card`
    reads the card of a `given`, if that can be more than a `put` takes.
    """

    def read_given(reader: Reader) -> Callable[[Referee[Any]], object]:
        a_player = (found := names.match_player(reader)) and found.exact
        if facts and not a_player and (word := reader.accept(*facts)):
            value = facts[word][0](reader)
            return lambda ref: facts[word][1](ref, value)
        if not reader.accept("turn"):
            player = arg.player(reader)
            missing, card = reader.done, (given_card or new_card)(reader, player)
            if missing:
                reader.fail("a card")
            return lambda ref: give(ref, player, card)
        if (turn := arg.number(reader)) < 1:
            raise Malformed("The first turn is turn 1.")
        phase = arg.optional(arg.one_of("a phase", reader.game.phases))(reader)
        return lambda ref: go_to(ref, turn, phase or usual_phase)

    def read_put(reader: Reader) -> tuple[Player, Any]:
        found = names.match_player(reader, leave=1)
        named = found and found.exact and len(reader.rest) > found.length
        player = names.take_player(reader, found) if named else reader.actor
        if reader.done:
            new_card(reader, player)
            reader.fail("a card")
        return player, new_card(reader, player)

    def go_to(ref: Referee[Any], turn: int, phase: str) -> None:
        set_turn(ref, turn, ref.state.seat_on_turn(turn), phase, True)
        _announce(ref)

    def given(ref: Referee[Any], _: Player, set_up: Callable[[Referee[Any]], object]) -> None:
        set_up(ref)

    def turn(ref: Referee[Any], _: Player, player: Player) -> None:
        set_turn(ref, ref.state.turn, player.seat, usual_phase, False)
        _announce(ref)

    def enter(ref: Referee[Any], _: Player, what: tuple[Player, Any]) -> None:
        put(ref, *what)

    effect = Timing.EFFECT
    return [
        Verb("put [PLAYER] CARD", "a card enters play, free", enter, [read_put], effect),
        Verb("given PLAYER CARD | turn N", "set the position", given, [read_given], effect),
        Verb("turn PLAYER", "set whose turn it is", turn, [arg.player], effect),
    ]


def _announce(ref: Referee[Any]) -> None:
    state = ref.state
    ref.say(BY_HAND, f"Turn {state.turn}: {state.players[state.active]}, {state.phase}", "turn")
