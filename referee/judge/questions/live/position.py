"""What the position shows as it stands: counters, check, draws, and whose turn it is."""

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked
from referee.kernel.events import shown

# A counter: the concept for it, and the rule that defines it.
_COUNTERS = {
    "aether": {
        "life": ("life", "AS-1.1"),
        "aether": ("aether", "AS-4.6"),
        "flux": ("fluxes", "AS-4.7"),
        "gem": ("gems", "AS-11.3"),
    },
    "aurora": {
        "life": ("life", "TA-1.1"),
        "essence": ("essence", "TA-4.2"),
        "hand": ("hand", "TA-4.3"),
    },
    "keyforge": {
        "cost": ("cost", "KF-2.3"),
        "amber": ("amber", "KF-7.1"),
        "chain": ("chains", "KF-5.4"),
        "key": ("keys", "KF-1.1"),
    },
}


def _check(asked: Asked) -> Answer | None:
    question, view, rules = asked.question, asked.view, "KF-2.7 KF-2.3"
    if view.game != "keyforge" or asked.is_conditional:
        return None
    forging = question.asks("can|do|is .. forge")
    if not (forging or question.asks("check / pay key")):
        return None
    question.allow("key next")
    if question.asks("who|any|player") and not question.has("i|he"):
        names = [player.name for player in view.players if player.counters["check"]]
        return asked.ruling(bool(names), f"In check: {', '.join(names) or 'nobody'}", rules)
    if question.form != "yes_no" or not (player := asked.player()):
        return None
    name, counters, check = player.name, player.counters, bool(player.counters["check"])
    facts = f"{counters['amber']} Æmber, and a key costs {counters['cost']}"
    facts += "; their forge step is to be skipped" * bool(player.details["skip"])
    if not forging:
        return asked.ruling(check, f"{name} is {'in' if check else 'not in'} check: {facts}", rules)
    says = f"As things stand, {name} {'forges' if check else 'does not forge'}"
    says += f" in their next forge step: {facts}"
    if asked.time() == "now" and (view.active, view.phase) != (name, "forge"):
        return asked.ruling(False, f"This is not {name}'s forge step. {says}", "KF-2.1 KF-2.2")
    return asked.ruling(check, says, "KF-2.2 KF-2.3")


def _boon(asked: Asked) -> Answer | None:
    if asked.view.game != "keyforge" or asked.looks_ahead or not asked.question.asks("have boon"):
        return None
    if asked.question.asks("who"):
        names = [player.name for player in asked.view.players if player.counters["boon"]]
        return asked.ruling(None, f"With the Boon: {', '.join(names) or 'nobody'}", "KM-15")
    player = asked.subject()
    has = bool(player.counters["boon"])
    return asked.ruling(has, f"{player.name} {'has' if has else 'does not have'} the Boon", "KM-15")


def _counter(asked: Asked) -> Answer | None:
    question, game = asked.question, asked.view.game
    if asked.is_conditional or question.has("need|take|get|deal|give|can"):
        return None
    concept = next((word for word in _COUNTERS[game] if question.asks(word)), None)
    if concept is None and question.asks("what is .. on"):
        concept = "amber" if game == "keyforge" else "life"
    player = asked.player()
    about_now = question.has("have|on|in|left|now") or (player and question.has("is"))
    if not (concept and (about_now or concept == "cost") and question.has("how_many|what")):
        return None
    counter, rule = _COUNTERS[game][concept]
    question.allow("key next" if counter == "cost" else "forge" * (counter == "keys"))
    name, trial = (player or asked.subject()).name, asked.now
    if counter != "cost" and (asked.time() == "next" or asked.looks_ahead):
        if not (later := trial.next_turn_of(name)):
            return asked.undecided(rule)
        trial = later
    value = trial.player(name).counters[counter]
    label = "next key's cost" if counter == "cost" else asked.table.game.label(counter)
    says = f"{asked.during(trial)}{name}'s {label}: {shown(value)}"
    return asked.ruling(value if isinstance(value, int) else None, says, rule, trial)


def _draws(asked: Asked) -> Answer | None:
    question, game = asked.question, asked.view.game
    if game == "aether" or asked.is_conditional or not question.asks("how_many .. draw"):
        return None
    if not (player := asked.player()):
        return None
    name, time = player.name, asked.time()
    rules = ("KF-5.2", "KM-15") if game == "keyforge" else ("TA-4.3", "TA-4.8")
    if time == "now" and (game == "aurora" or name != asked.view.active):
        return None
    later = game == "aurora" or time == "next"
    start = asked.now.next_turn_of(name) if later else asked.now.turn_of(name)
    if not start or start.is_stuck:
        return asked.undecided(rules[0])
    before, after = (asked.now, start) if game == "aurora" else (start, start.then("end"))
    if not (told := [e.text for e in after.events if not {*rules}.isdisjoint(e.rules)]):
        return asked.undecided(rules[0], after)
    held, holds = (trial.player(name).counters["hand"] for trial in (before, after))
    drawn = holds - held if isinstance(held, int) and isinstance(holds, int) else None
    says = asked.during(start) + "; ".join(told)
    return asked.ruling(drawn, says, rules[0], after)


def _standings(asked: Asked) -> Answer | None:
    view = asked.view
    if asked.looks_ahead or not asked.question.asks("who is win|ahead / who win / what is score"):
        return None
    counters = ("keys", "amber") if view.game == "keyforge" else ("life",)
    label = asked.table.game.label
    scores = "; ".join(
        f"{p.name} {', '.join(f'{label(key)} {p.counters[key]}' for key in counters)}"
        for p in view.players
    )
    result = {None: "Nobody has won yet", "draw": "It is a draw"}.get(view.winner)
    rule = _COUNTERS[view.game]["key" if view.game == "keyforge" else "life"][1]
    return asked.ruling(None, f"{result or f'{view.winner} has won'}: {scores}", rule)


def _turn(asked: Asked) -> Answer | None:
    question, view = asked.question, asked.view
    if view.game == "aether" and question.asks("when|which|what .. next recall"):
        turn = view.details["next_recall"]
        return asked.ruling(turn, f"The next recall opens turn {turn}", "AS-10.1")
    if view.game == "aether" and question.asks("who have priority / who is priority"):
        return asked.ruling(None, f"{view.to_act} has priority", "AS-1.7")
    if not question.asks("who turn / what|which phase|turn is it|we"):
        return None
    rule = {"aether": "AS-6.1", "aurora": "TA-4.1", "keyforge": "KF-2.1"}[view.game]
    return asked.ruling(None, f"It is turn {view.turn}, {view.active}'s, at {view.phase}", rule)


KINDS = (_check, _boon, _draws, _counter, _standings, _turn)
