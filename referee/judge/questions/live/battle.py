"""What this turn's fighting would do."""

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked


def _lethal(asked: Asked) -> Answer | None:
    view = asked.view
    if view.game == "keyforge" or not asked.question.asks("lethal / can|do i win / is he die"):
        return None
    asked.question.allow("attack clash battle")
    victim = next(player for player in view.players if player.name != view.active)
    asked.question.take(f"seat{view.players.index(victim)}|he")
    asked.question.take(
        f"have|on seat{1 - view.players.index(victim)} / seat{1 - view.players.index(victim)} have"
    )
    undeclared = view.game == "aether" and view.phase in ("main", "strike")
    line = "strike all; clash" if undeclared else "clash"
    after, events = asked.after(line)
    rules = "AS-7.8 AS-1.1" if view.game == "aether" else "TA-5.4 TA-1.1"
    if not after.winner and (
        after.choices or after.held or any("unknown" in e.text for e in events)
    ):
        return asked.ruling(
            None, "It depends on a card or a choice that is not known yet", rules, line, events
        )
    life = next(player.counters["life"] for player in after.players if player.name == victim.name)
    says = f"{victim.name} goes from {victim.counters['life']} to {life} life"
    lethal = after.winner == view.active
    guardable = view.game == "aether" and view.phase != "clash" and _could_guard(asked, undeclared)
    if lethal and guardable:
        return asked.ruling(
            None, f"It depends on the guards: with none, {says}", rules, line, events
        )
    return asked.ruling(lethal, says, rules, line, events)


def _could_guard(asked: Asked, undeclared: bool) -> bool:
    return (asked.after("strike all")[0] if undeclared else asked.view).phase == "guard"


def _fate(asked: Asked) -> Answer | None:
    """Whether a card in play would die: in a fight that is named, or in this turn's clash."""
    question, view, pieces = asked.question, asked.view, asked.pieces()
    if not pieces or question.form != "yes_no":
        return None
    words = [word for word, _ in pieces]
    target = next((w for w in words if question.asks(f"kill {w} / {w} die")), None)
    lives = None if target else next((w for w in words if question.asks(f"{w} survive")), None)
    if not (target or lives):
        return None
    card = dict(pieces)[target or lives or ""]
    ours = [c for _, c in pieces if c.player == view.active]
    theirs = [c for _, c in pieces if c.player != view.active]
    if view.game == "keyforge":
        if (
            len(ours) != 1
            or len(theirs) != 1
            or question.has(f"piece{theirs[0].handle[1:]} attack|kill")
        ):
            return None
        line, rules = f"fight {ours[0].handle} {theirs[0].handle}", "KF-6.5 KF-6.10"
    elif view.game == "aurora":
        if len({c.fields["space"] for _, c in pieces}) > 1:
            return None
        line, rules = "clash", "TA-5.3 TA-5.2"
    elif view.phase == "clash" and len(pieces) == 1:
        line, rules = "clash", "AS-7.9 AS-7.7"
    elif len(ours) == len(theirs) == 1:
        strike = f"strike {ours[0].handle}; " * (view.phase != "guard")
        line, rules = (
            f"{strike}guard {theirs[0].handle} on {ours[0].handle}; clash",
            "AS-7.9 AS-7.7",
        )
    else:
        return None
    question.allow(f"attack block clash battle {' '.join(words)}")
    after, events = asked.after(line)
    gone = all(other.handle != card.handle for other in after.cards)
    if not gone and (after.choices or after.held or any("unknown" in e.text for e in events)):
        return asked.ruling(
            None, "It depends on a card or a choice that is not known yet", rules, line, events
        )
    says = f"{card.name} {'is destroyed' if gone else 'survives'}"
    return asked.ruling(gone == bool(target), says, rules, line, events)


KINDS = (_lethal, _fate)
