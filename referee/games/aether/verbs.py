"""Aether Summon's verbs."""

from referee.games.aether import (
    battle,
    casting,
    charges,
    clocks,
    manual_effects,
    reading,
    speaker,
    tome,
    turn,
)
from referee.games.aether.game import AetherGame
from referee.games.aether.reading import in_play, on_stack
from referee.games.aether.state import Cast
from referee.language import arguments as arg
from referee.language.dice_and_notes import pausing
from referee.language.interpreter import Interpreter
from referee.language.standard_verbs import (
    condition_verbs,
    effect_verbs,
    position_verbs,
    turn_verbs,
)
from referee.language.verbs import Timing, Verb


def _included_in_all(card: Cast) -> bool:
    return card.is_creature


_VERBS = [
    Verb("flux DOMAIN", "play a flux", casting.play_flux_at_next_chance, [speaker.flux]),
    Verb(
        "cast CARD [on TARGET]",
        "cast a scroll: cast Imp 2/1 cost=1F",
        casting.cast,
        [speaker.cast],
    ),
    Verb(
        "gift CARD [N] [on TARGET]",
        "use a GIFT",
        casting.use_gift,
        [speaker.giver, arg.number_or(None), reading.gift_terms],
    ),
    Verb("pass", "pass priority", turn.pass_priority),
    Verb("strike CARD...", "pick strikers, `all` or `none`", battle.strike, [reading.strikers]),
    Verb(
        "guard CARD... on STRIKER, ...", "assign guards, or `none`", battle.guard, [reading.guards]
    ),
    Verb("clash", "both pass, and damage is dealt", turn.clash),
    Verb(
        "recall SCROLL | flux DOMAIN",
        "make a secret recall pick",
        tome.pick,
        [reading.recall_pick],
        Timing.ANSWER,
        secret=reading.secret_pick,
    ),
    Verb(
        "spend CHARGES [pay=CHARGES]",
        "spend on something that is not entered",
        charges.spend,
        [reading.cost, reading.payment],
        Timing.EFFECT,
    ),
    Verb(
        "gain CHARGES", "gain until the next recharge", charges.gain, [reading.cost], Timing.EFFECT
    ),
    Verb(
        "nullify [CARD]",
        "nullify an action, by default the top one",
        manual_effects.nullify,
        [arg.optional(arg.card(on_stack))],
        Timing.EFFECT,
    ),
    Verb(
        "forsake CARD...",
        "set scrolls aside",
        manual_effects.forsake,
        [arg.targets(_included_in_all, in_play, many=True)],
        Timing.EFFECT,
    ),
    Verb("gem", "spend a time gem", clocks.spend_gem, timing=Timing.EFFECT),
]

INTERPRETER = Interpreter(
    AetherGame(),
    reading.VOCABULARY,
    [
        *turn_verbs(
            next_phase=turn.next_phase, end_turn=turn.end_turn, ok=turn.ok, concede=turn.concede
        ),
        *_VERBS,
        *effect_verbs(
            is_creature=_included_in_all,
            prefer=[in_play],
            damage=manual_effects.damage,
            heal=manual_effects.heal,
            destroy=manual_effects.destroy,
            bounce=manual_effects.bounce,
            buff=manual_effects.buff,
            mark=manual_effects.mark,
            unmark=manual_effects.unmark,
            control=manual_effects.control,
        ),
        *condition_verbs(
            is_creature=_included_in_all,
            prefer=[in_play],
            mark=manual_effects.mark,
            unmark=manual_effects.unmark,
            giving={"exhaust": "exhausted", "paralyze": "paralysis"},
            removing={"ready": "exhausted"},
        ),
        *position_verbs(
            new_card=reading.materializations,
            give=manual_effects.give,
            put=manual_effects.put,
            set_turn=turn.jump,
            usual_phase="main",
        ),
        *pausing("AS-11.5"),
    ],
    on_skip=manual_effects.skip_recall,
)
