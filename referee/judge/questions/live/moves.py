"""Can I do this now?"""

import re
from collections.abc import Iterator

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked
from referee.kernel.errors import Refusal
from referee.language.words import quoted

# Something to try: its pattern, and its line. `{a}` and `{b}` are cards in play, `{new}` another.
_MOVES = {
    "aether": (
        ("play another? flux", "flux fire", "AS-4.3 AS-4.2"),
        ("play {new}", "cast {new}", "AS-5.1"),
        ("play nimble", "cast Scroll nimble", "AS-5.3"),
        ("play conjuration", "cast Scroll conjuration", "AS-5.2"),
        ("play hex", "cast Scroll hex", "AS-5.2"),
        ("play creature", "cast Scroll 1/1", "AS-5.2"),
        ("{a} block {b} / block {b} with {a}", "guard {a} on {b}", "AS-7.3"),
        ("{a} attack / attack with {a}", "strike {a}", "AS-7.2"),
    ),
    "aurora": (
        ("play {new}", "deploy {new} {space}", "TA-4.5"),
        ("play #n play|cost", "deploy 1/1 {space} cost={n}", "TA-4.5"),
        ("mulligan", "mulligan", "TA-1.4"),
    ),
    "keyforge": (
        ("{a} attack {b} / attack {b} with {a}", "fight {a} {b}", "KF-6.4"),
        ("{a} reap / reap with {a}", "reap {a}", "KF-4.4"),
        ("use {a}", "use {a}", "KF-4.4"),
        ("play {new}", "play {new}", "KF-4.1"),
        ("play another? card", "play", "KF-4.1"),
        ("raise tide", "tide", "KF-9.2"),
        ("mulligan", "mulligan", "KF-1.3"),
    ),
}
_SLOT = re.compile(r"\{(\w+)\}")


def _attempts(asked: Asked) -> Iterator[tuple[str, dict[str, str], dict[str, str]]]:
    """Each way of casting the named cards in a move: a pattern's words, and a line's."""
    pieces = asked.pieces()
    named = [(word, quoted(card.name)) for word, card in asked.question.cards.items()]
    new = {"new": named[0]} if named else {}
    for order in (pieces, pieces[::-1]):
        parts = new | {key: (w, card.handle) for key, (w, card) in zip("ab", order, strict=False)}
        owner = order[0][1].player if order else ""
        yield owner, {k: part[0] for k, part in parts.items()}, {k: p[1] for k, p in parts.items()}


def _move(asked: Asked) -> Answer | None:
    """`can I ...` with no scene set is about now."""
    question, view = asked.question, asked.view
    if (
        question.form != "yes_no"
        or question.words[0] != "can"
        or question.has("turn|if|when|after")
    ):
        return None
    if not (player := asked.player()):
        return None
    taken = {card.fields.get("space") for card in view.cards if card.player == player.name}
    space = next((f"f{column}" for column in range(1, 7) if f"f{column}" not in taken), "f1")
    for pattern, line, rules in _MOVES[view.game]:
        for owner, words, typed in _attempts(asked):
            if not {*_SLOT.findall(pattern)} <= {*words}:
                continue
            if match := question.asks(pattern.format(**words)):
                actor = owner if "{a}" in pattern else player.name
                line = f"{quoted(actor)} {line.format(space=space, **typed, **match.slots)}"
                if " guard " in line and view.phase in ("main", "strike"):
                    line = f"strike {typed['b']}; {line}"
                return _tried(asked, line, rules)
    return None


def _tried(asked: Asked, line: str, rules: str) -> Answer:
    try:
        events = asked.after(line)[1]
    except Refusal as refusal:
        return asked.ruling(
            False, refusal.facts.removesuffix("."), " ".join(refusal.rules) or rules, line
        )
    if any("stunned" in event.text for event in events):
        return asked.ruling(False, "Using it only clears its stun", "KF-6.14", line, events)
    return asked.ruling(True, "The referee would accept that now", rules, line, events)


def _taking(asked: Asked) -> Answer | None:
    """`If I steal 1 from Bo`: is he still in check, and do I get the Boon?"""
    question, view = asked.question, asked.view
    taking = question.take("steal #n amber?") if view.game == "keyforge" else None
    if not taking or question.form != "yes_no" or question.has("he steal"):
        return None
    victims = [p for seat, p in enumerate(view.players) if question.take(f"from seat{seat}")]
    victims = victims or [player for player in view.players if player.name != view.active]
    if len(victims) != 1:
        return None
    question.allow(f"he seat{view.players.index(victims[0])}")
    line = f"{quoted(view.active)} steal {quoted(victims[0].name)} {taking['n']}"
    after, events = asked.after(line)
    counters = {player.name: player.counters for player in after.players}
    if question.asks("i get|gain boon"):
        if not counters[view.active]["boon"] and any("KM-24" in event.rules for event in events):
            says = f"It depends on whether {victims[0].name} then forges"
            return asked.ruling(None, says, "KM-14 KM-24", line, events)
        earned = bool(counters[view.active]["boon"])
        says = f"{view.active} would {'have' if earned else 'not have'} the Boon"
        return asked.ruling(earned, says, "KM-13 KM-14", line, events)
    if question.has("is i") or not question.asks("is .. check"):
        return None
    check = bool(counters[victims[0].name]["check"])
    says = f"{victims[0].name} would {'be' if check else 'not be'} in check"
    return asked.ruling(check, says, "KF-2.7 KF-7.2", line, events)


KINDS = (_move, _taking)
