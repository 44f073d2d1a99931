"""What the position shows as it stands: counters, check, and whose turn it is."""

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
    question = asked.question
    if asked.view.game != "keyforge" or not question.asks("check / can|do .. forge / pay key"):
        return None
    question.allow("key next")
    if question.asks("who|any|player") and not question.has("i|he"):
        names = [player.name for player in asked.view.players if player.counters["check"]]
        return asked.ruling(
            bool(names), f"In check: {', '.join(names) or 'nobody'}", "KF-2.7 KF-2.3"
        )
    if question.form != "yes_no" or not (player := asked.player()):
        return None
    counters = player.counters
    facts = f"{counters['amber']} Æmber, and a key costs {counters['cost']}"
    facts += "; their forge step is to be skipped" * bool(player.details["skip"])
    says = f"{player.name} is {'in' if counters['check'] else 'not in'} check: {facts}"
    return asked.ruling(bool(counters["check"]), says, "KF-2.7 KF-2.3")


def _counter(asked: Asked) -> Answer | None:
    question, game = asked.question, asked.view.game
    if question.form == "yes_no":
        if not (game == "keyforge" and question.asks("have boon") and (player := asked.player())):
            return None
        has = bool(player.counters["boon"])
        return asked.ruling(
            has, f"{player.name} {'has' if has else 'does not have'} the Boon", "KM-15"
        )
    concept = next((word for word in _COUNTERS[game] if question.asks(word)), None)
    if concept is None and question.asks("what is .. on"):
        concept = "amber" if game == "keyforge" else "life"
    about_now = concept == "cost" or question.has("have|on|left|now / is my|his|seat0|seat1")
    if not (concept and about_now and question.has("how_many|what") and (player := asked.player())):
        return None
    counter, rule = _COUNTERS[game][concept]
    question.allow("key next" if counter == "cost" else "forge" * (counter == "keys"))
    value = player.counters[counter]
    label = "next key's cost" if counter == "cost" else asked.table.game.label(counter)
    says = f"{player.name}'s {label}: {shown(value)}"
    return asked.ruling(value if isinstance(value, int) else None, says, rule)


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


KINDS = (_check, _counter, _turn)
