"""What an attack would do to a player: is it lethal, and how much gets through?"""

from contextlib import suppress

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked
from referee.judge.questions.live.names import word_for
from referee.judge.questions.live.trial import Trial
from referee.kernel.errors import Refusal

_RULES = {"aether": "AS-7.8 AS-1.1", "aurora": "TA-5.4 TA-1.1"}
# What is asked, how it is put, and whether the player in it is the one who attacks.
_WAYS = (
    ("lethal", "{} have|get lethal / do|can {} win / {} attack lethal / {} kill", True),
    ("lethal", "{} die|lose / lethal on|to|against {} / kill {}", False),
    ("survive", "{} survive", False),
    ("damage", "how_many damage|life? {} take|lose / how_many damage .. to {}", False),
    ("damage", "how_many damage {} deal", True),
    ("life", "how_many|what life {} have|on / what {} life / what {} on", False),
)


def _read(asked: Asked) -> tuple[str, str] | None:
    """What is asked, and who attacks."""
    question = asked.question
    counting = question.form != "yes_no"
    for asks, pattern, attacks in _WAYS:
        if counting == (asks in ("damage", "life")) and (player := asked.player(pattern)):
            attacker = player.name if attacks else asked.opponent(player.name)
            return asks, attacker
    if not counting and question.asks("lethal"):
        return "lethal", asked.view.active
    return ("damage", asked.view.active) if question.asks("how_many damage .. through") else None


def _attack(asked: Asked) -> Answer | None:
    view, question = asked.view, asked.question
    if view.game == "keyforge" or not (read := _read(asked)):
        return None
    (asks, attacker), time, rules = read, asked.time(), _RULES[view.game]
    fighting = question.has("attack|clash|battle")
    if asked.is_conditional and not fighting:
        return None
    if asks == "life" and not (fighting or asked.looks_ahead):
        return None
    victim = asked.opponent(attacker)
    _allow_the_rest(asked, attacker, victim)
    later = time == "next" or (time is None and attacker != view.active)
    start = asked.now.next_turn_of(attacker) if later else asked.now.settled()
    if not start or start.is_stuck:
        return asked.undecided(rules)
    declared = _declared(asked, start, attacker)
    after = (
        start
        if declared.view.phase in ("main", "strike", "post", "end")
        else declared.then("clash")
    )
    if after.is_open:
        return asked.undecided(rules, after)
    before, life = (int(t.player(victim).counters["life"] or 0) for t in (start, after))
    change = f"goes from {before} to {life}" if life != before else f"stays on {life}"
    says = f"{asked.during(start)}{victim} {change} life"
    lethal = after.view.winner == attacker
    if declared.view.phase == "guard" and (lethal or asks in ("damage", "life")):
        return asked.ruling(None, f"It depends on the guards: with none, {says}", rules, after)
    says += " if nothing guards" * (declared.view.phase == "guard")
    values = {"lethal": lethal, "survive": not lethal, "damage": before - life, "life": life}
    return asked.ruling(values[asks], says, rules, after)


def _allow_the_rest(asked: Asked, attacker: str, victim: str) -> None:
    """The players may be named again, so long as it is the right way round."""
    question = asked.question
    question.allow("attack clash battle")
    for name, pattern in ((victim, "kill|on|to|against {}"), (attacker, "{} attack|kill")):
        seat = [player.name for player in asked.view.players].index(name)
        pronoun = "i" if name == asked.view.to_act else "he"
        question.take(pattern.format(f"seat{seat}|{pronoun}"))


def _declared(asked: Asked, start: Trial, attacker: str) -> Trial:
    """Aether's strikers are those that are named, or else all that are able."""
    if start.view.game != "aether" or start.view.phase not in ("main", "strike"):
        return start
    if named := [card for card in asked.pieces() if card.player == attacker]:
        asked.question.allow(" ".join(map(word_for, named)))
        return start.then(f"strike {' '.join(card.handle for card in named)}")
    with suppress(Refusal):
        return start.then("strike all")
    return start


KINDS = (_attack,)
