"""May these cards be played, discarded or used, in this order and in this turn?"""

from dataclasses import replace

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.keyforge import opening
from referee.judge.questions.keyforge.acts import Act, Card, Telling, telling
from referee.judge.questions.keyforge.sides import ANN, subject
from referee.judge.questions.keyforge.staging import USES, Stage, as_done, rules, worded
from referee.judge.questions.question import Question

_MOST_ACTS = 12


def permission(question: Question) -> Case | None:
    if question.form != "yes_no" or not question.has("can|ok"):
        return None
    turns = opening.turns(question)
    if turns is None or not (told := telling(question)) or not _resolved(told):
        return None
    asked = [act for act in told.acts if act.at in question.clause]
    earlier = [act for act in told.acts if act.at not in question.clause]
    if not asked or not _is_clear(question, told, earlier, asked, bool(turns)):
        return None
    question.taken.update(range(len(question.words)))
    if not turns:
        return _staged(told, earlier, asked, None)
    first, *others = (_staged(told, earlier, asked, turn) for turn in turns)
    first.rivals = [("who goes first", replace(other, says=first.says)) for other in others]
    return first


def _resolved(told: Telling) -> bool:
    """Give each act its card. False if it is unclear whether two acts have the same one."""
    for at, act in enumerate(told.acts):
        if _is_ambiguous(act, told.acts[:at], told):
            return False
        _complete(act, told, first=not at)
    involved = [card for act in told.acts for card in (act.card, act.target)]
    fights = any(act.verb == "attack" for act in told.acts)
    apart = any(card and card.other for card in involved)
    return all(
        card in involved or (not fights if card.side == "his" else apart) for card in told.topics
    )


def _is_ambiguous(act: Act, earlier: list[Act], told: Telling) -> bool:
    if act.verb in ("play", "discard"):
        return act.times > 1 or any(act.card and act.card is each.card for each in earlier)
    if act.verb not in USES or (act.card and (act.card.other or _is_known(act.card, told))):
        return False
    return (act.times > 1 and not act.card) or any(_could_be_one(act, each) for each in earlier)


def _complete(act: Act, told: Telling, *, first: bool) -> None:
    """`My guy is stunned, can I reap` is about that guy."""
    mine = [card for card in told.topics if card.side != "his" and not card.other]
    theirs = [card for card in told.topics if card.side == "his"]
    card = act.card = act.card or (mine[0] if mine and act.verb in USES else Card())
    if act.verb == "attack" and not act.target and "alone" not in told.settings:
        act.target = theirs[0] if theirs else Card("creature", "his")
    card.copies += card.other and first and act.verb not in USES
    card.traits += [house for house in ("off_house", "in_house") if house in told.settings]


def _could_be_one(use: Act, earlier: Act) -> bool:
    def is_artifact(act: Act) -> bool:
        return bool(act.card and act.card.type == "artifact")

    stays = (
        earlier.verb == "play" and earlier.card and earlier.card.type in ("creature", "artifact")
    )
    return bool(stays or earlier.verb in USES) and is_artifact(use) == is_artifact(earlier)


def _is_known(card: Card, told: Telling) -> bool:
    return card in told.topics or sum(act.card is card for act in told.acts) > 1


def _is_clear(
    question: Question, told: Telling, earlier: list[Act], asked: list[Act], dated: bool
) -> bool:
    cards = [card for act in told.acts for card in (act.card, act.target) if card]
    traits = {trait for card in (*cards, *told.topics) for trait in card.traits}
    count = sum(act.times * (act.card.copies if act.card else 1) for act in told.acts)
    if not (traits or told.settings or dated or count > 1) or not 0 < count <= _MOST_ACTS:
        return False
    if dated and not (told.topics or traits) and all(act.verb in USES for act in told.acts):
        return False  # Whether there is anything to use by then is the real question.
    if "after" in question.words[question.clause.start : question.clause.stop]:
        return False
    if question.has("after|before his_turn / use omega / creature he attack"):
        return False  # These tell when, or which card, and are no act of this turn.
    unowned = [act for act in told.acts if act.card not in told.topics]
    if any(subject(question, act.at) != ANN for act in unowned if not question.has("attacked")):
        return False
    if question.mirrored and any(card.side == "his" for card in told.topics):
        return False  # `My guy is stunned, can he fight` has no opponent in it.
    repeats = any(act.times > 1 for act in asked)
    if "later" in told.settings and (dated or repeats or traits & {"off_house", "stun"}):
        return False
    if "his_turn" in told.settings and (earlier or len(asked) > 1 or question.has("attacked")):
        return False
    if "off_house" in told.settings and len(told.acts) > 1:
        return False
    return all(map(_can_be_staged, told.acts))


def _can_be_staged(act: Act) -> bool:
    card, target = act.card or Card(), act.target
    traits = {*card.traits}
    if {"in_house", "off_house"} <= traits or {"ready", "exhausted"} <= traits:
        return False
    if not card.copies or not act.times:
        return False
    if card.copies > 1 and "off_house" in traits:
        return False  # `Two of different houses` reads the same.
    if target and (target.copies > 1 or target.type not in ("", "creature") or target is card):
        return False
    if act.verb in ("play", "discard"):
        in_play = traits & {"exhausted", "ready", "stun", "enrage", "guarded", "token"}
        return card.side != "his" and not in_play and (not target or card.type == "upgrade")
    if card.type in ("action", "upgrade") or (card.copies > 1 and act.verb == "attack"):
        return False
    if card.side == "his" or (target and act.verb != "attack"):
        return False
    if {"ready", "just_played"} <= traits or ("enrage" in traits and act.verb == "use"):
        return False
    if "stun" in traits and act.verb in ("use", "reap", "attack"):
        # Such a use is allowed, and does nothing. A second obstacle would hide that.
        return act.verb != "use" and not traits & {"off_house", "exhausted", "just_played"}
    return not (target and target.side == "my" and act.verb == "attack" and card.side != "my")


def _staged(told: Telling, earlier: list[Act], asked: list[Act], turn: opening.Turn | None) -> Case:
    stage = Stage(told)
    before, run = [*map(stage.line, earlier)], [*map(stage.line, asked)]
    between = ["end; end", *stage.house] * ("later" in told.settings)
    if len(run) > 1 and not earlier:
        run[-1:-1] = between
    else:
        before += between
    off_turn = "his_turn" in told.settings
    number = turn.number if turn else 3 + off_turn
    given = [f"given turn {number}", *stage.given, *stage.house * (not off_turn), *stage.played]
    says = f"Ann [can|cannot] {' and then '.join(map(worded, asked))}"
    says += "".join(f", after {as_done(act)}" for act in earlier[-1:])
    says += " in Bo's turn" * off_turn + " in the next turn" * bool(between)
    says += f", in {turn}" if turn else ""
    case = Case(rules(told, turn), says, given + before, "Ann " * off_turn + "; ".join(run))
    case.assumed = stage.assumed
    if turn:
        case.players, case.first = turn.players, turn.first
    last = asked[-1]
    if last.verb in ("reap", "attack") and last.card and "stun" in last.card.traits:
        case.read = 'steps "being stunned" = 0'
        case.says += ": using it only clears the stun"
    return case


KINDS: list[Kind] = [permission]
