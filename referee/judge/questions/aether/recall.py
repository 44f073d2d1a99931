"""Which turns open with a recall, whose they are, and what the picks leave."""

from referee.judge.questions.aether.turns import ends
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question
from referee.judge.questions.turns import seat

_MOST_TURNS = 30
_TURN = "turn #n / @n turn / 1st|after|in #n turn / #n turn game"
_NOT_A_TALLY = "my turn / left|between / we both / each @n turn"
_OWN_TURNS = "my turn #n / my @n turn / #n of? my turn / each player"


def _turn_of(nth: int, after: int = 0) -> int:
    from referee.games.aether.tome import next_recall

    for _ in range(nth):
        after = next_recall(after)
    return after


def _opening(turn: int, says: str, read: str, rules: str = "AS-10.1") -> Case:
    given = [f"given turn {turn - 1}"] * (turn > 1)
    return Case(rules, says, given, "end" * bool(given), read)


def on_turn(question: Question) -> Case | None:
    """Whether a turn has a recall, or the asker picks in it."""
    if question.form != "yes_no" or question.has(
        f"{_OWN_TURNS} / after|before|next|last|until|by / we have"
    ):
        return None
    if not question.take("recall / do we|i recall_area") or question.has("#n turn / my"):
        return None
    nth, turn = question.number("@n recall"), question.number("turn #n / @n turn")
    if not turn or (nth or 0) > _MOST_TURNS or question.has("can i play / can i attack"):
        return None
    question.allow("start trigger")
    if nth:
        return _opening(_turn_of(nth), f"That recall [opens|is not on] turn {turn}", f"turn {turn}")
    return _opening(turn, f"Turn {turn} [opens|does not open] with a recall", "phase recall")


def whose(question: Question) -> Case | None:
    """Whether some recall falls in the asker's turn, when it is known who started."""
    if question.form != "yes_no" or not question.has("recall"):
        return None
    place = 1 if question.told("i start") else seat(question)
    nth = question.number("@n recall")
    if place not in (1, 2) or not nth or nth > _MOST_TURNS:
        return None
    if not (asked := question.asks("on|in my turn / on|in his_turn")):
        return None
    player = NAMES[question.words[asked.places[-1]] == "his_turn"]
    says = f"That recall [is|is not] in {player}'s turn"
    case = _opening(_turn_of(nth), says, f"phase recall & active {player}")
    case.first = NAMES[place - 1]
    return case


def which_turn(question: Question) -> Case | None:
    if question.form == "yes_no" or not question.take("recall") or question.has(_OWN_TURNS):
        return None
    if question.has("my turn / my @n"):
        return None
    nth, turn = question.number("@n recall"), question.number(_TURN)
    if (nth is None) == (turn is None) or (nth or 0) > _MOST_TURNS:
        return None
    if not question.asks("which|what turn / when / next recall after"):
        return None
    question.allow("start trigger")
    if nth:
        found = 0 if question.has("after") else _turn_of(nth)
    elif question.take("after next 1|recall?"):
        found = _turn_of(2, turn or 0)
    elif question.take("next 1?"):
        question.told("end turn")
        found = _turn_of(1, turn or 0)
    else:
        return _latest(turn or 0) if question.asks("last recall") else None
    return _opening(found, "That recall opens turn {}", "turn") if found else None


def _latest(turn: int) -> Case | None:
    from referee.games.aether.tome import is_recall_turn

    earlier = next((at for at in range(turn, 0, -1) if is_recall_turn(at)), turn)
    # On a recall turn, `the last one` may be its own or the one before.
    return _opening(earlier, "The last recall opened turn {}", "turn") if earlier < turn else None


def how_many(question: Question) -> Case | None:
    """The recalls so far, or the turns until the next."""
    if question.form != "number" or not question.take("recall") or question.has(_OWN_TURNS):
        return None
    if not (turn := question.number(_TURN)) or question.has(_NOT_A_TALLY):
        return None
    if question.has("until turn") and not question.has("how_many recall"):
        return None
    if question.asks("how_many recall choose? / how_many choose|time"):
        if turn > _MOST_TURNS or question.has("recall after|from|on|in turn"):
            return None
        question.allow("end")
        says, run = f"Turns 1 to {turn} have {{}} recalls", "; ".join(ends(turn - 1))
        return Case("AS-10.1 AS-10.2", says, [], run, 'steps "^Recall"')
    if not question.asks("how_many more? turn .. until"):
        return None
    question.take("next")
    says, given = "The next recall is {} turns away", [f"given turn {turn}"]
    return Case("AS-10.1", says, given, "{?}*(end)", "phase recall", search="least")


def area_left(question: Question) -> Case | None:
    """The scrolls in the recall area after some picks: as many as can still be picked."""
    asked = "how_many scroll|card? left|still in? my? recall_area|recall"
    if question.form != "number" or not question.asks(f"{asked} / how_many recall_area .. left"):
        return None
    scrolls = question.number("take|choose|recall #n scroll|card|recall_area / and #n scroll|card")
    scrolls = scrolls or int(bool(question.told("take|choose|and scroll|card|creature")))
    fluxes = question.told("take|choose|and #n? flux")
    if not (scrolls or fluxes) or (scrolls or 0) > _MOST_TURNS:
        return None
    question.told("#n|@n|both|each recall")
    question.allow("recall choose")
    pick = "given turn 3 recall; Ann recall {}; ok"
    given = [pick.format("flux fire")] * bool(fluxes)
    given += [pick.format(f"Taken{nth}") for nth in range(scrolls or 0)]
    run = "{?}*(" + pick.format("Left{#}") + ")"
    return Case(
        "AS-10.3 AS-2.1", "Ann's recall area has {} scrolls left", given, run, search="most"
    )


KINDS: list[Kind] = [on_turn, whose, which_turn, how_many, area_left]
