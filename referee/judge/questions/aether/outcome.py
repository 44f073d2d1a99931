"""Who has lost, by the players' lives or by a clock that has run out."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

_IN_BATTLE = "%s / creature|block|blocked|attacker|blocker|pay|blood|portal|turn|both|we|gem|clock"
_AT = "is|go|have|play? down? on|to"
_OWN_CLOCK = "game|main? clock|time timeout / 25 minute? clock? timeout / clock|time go to 0"
_ACTION_CLOCK = (
    "action|move|minute clock? timeout / timeout on 1? action|move"
    " / take more than 1 minute on? 1? move|action?"
)


def _life(question: Question, who: str, whose: str) -> int | None:
    """A life below 0 that is given no figure is taken as -1."""
    if question.take(f"{who} {_AT}? negative life? / {whose} life is|go negative"):
        return -1
    return question.number(
        f"{who} {_AT} #n|+n life? / {who} have #n life / {whose} life is|go? on|to? #n|+n"
    )


def _result(question: Question, case: Case, position: str) -> Case | None:
    """The reading for whichever player's win or loss is asked about."""
    verdicts = (
        ("i lose|die|out / he win / it lose game", "Ann [has|has not] lost", "winner Bo", True),
        ("he lose|die|out / i win", "Bo [has|has not] lost", "winner Ann", True),
        ("i survive / i still in game?", "Ann [has lost|plays on]", "winner Bo", False),
        ("he survive / he still in game?", "Bo [has lost|plays on]", "winner Ann", False),
        (
            "game end / it lethal / it is game right",
            "the game [goes on|is over]",
            "winner none",
            False,
        ),
    )
    for pattern, says, read, yes_if in verdicts:
        if question.form == "yes_no" and question.asks(pattern):
            question.allow("right_away")
            case.yes_if = yes_if
            return case.telling(f"{position}, {says}", read)
    return None


def by_life(question: Question) -> Case | None:
    if question.has(f"{_IN_BATTLE} / can|card|time / take|deal|gain #n / lose life"):
        return None
    lives = [_life(question, "i", "my"), _life(question, "he", "his")]
    told = {name: life for name, life in zip(NAMES, lives, strict=False) if life is not None}
    if not told or (len(told) == 2 and max(told.values()) < 1):
        return None
    question.take("not less|negative|0")
    question.told("he is still? survive")
    question.take("after? battle|post")
    ordered = sorted(told.items(), key=lambda each: -each[1])
    lines = [
        f"{n} life ={life}" if life >= 0 else f"{n} life =1; {n} life {life - 1}"
        for n, life in ordered
    ]
    if question.form == "number":
        return _damage_to_lose(question, lines, told)
    if question.has("must"):
        return None
    position = "With " + " and ".join(f"{name} on {life}" for name, life in told.items()) + " life"
    return _result(question, Case("AS-1.1", "", run="; ".join(lines)), position)


def _damage_to_lose(question: Question, given: list[str], lives: dict[str, int]) -> Case | None:
    if min(lives.values()) < 1 or not question.asks("how_many more? damage"):
        return None
    for loser, pattern in ((0, "until i lose|die / kill i"), (1, "i need|must win / kill he")):
        if NAMES[loser] in lives and question.asks(pattern):
            question.allow("must")
            says = f"It takes {{}} damage for {NAMES[loser]} to lose"
            run, read = f"{NAMES[loser]} life -{{?}}", f"winner {NAMES[1 - loser]}"
            return Case("AS-1.1", says, given, run, read, search="least")
    return None


def by_clock(question: Question) -> Case | None:
    if question.has("draft|choose|both|recall|day|block|blocker|brawl|pack|gem|can"):
        return None
    if question.has("lose my? action|move|time|turn / timeout of"):
        return None
    action = not question.has("25") and question.take(_ACTION_CLOCK)
    if not (match := action or question.take(_OWN_CLOCK)):
        return None
    owner = match.places[0] - 1
    theirs = question.words[owner] in ("he", "his")
    if owner < 0 or not (theirs or question.words[owner] in ("i", "my")):
        return None
    question.taken.add(owner)
    question.take("he|i is ahead|behind on life / he|i have more|less life")
    name = NAMES[theirs]
    case = Case("AS-11.2 AS-11.1", "", run="wait 61s", first=name, settings=["timed=on"])
    if action:
        return _result(question, case, f"When {name}'s minute for an action runs out")
    case.rules, case.given, case.run = "AS-11.1", [f"{name} window =3000"], "wait 25m"
    return _result(question, case, f"When {name}'s 25 minutes run out")


KINDS: list[Kind] = [by_life, by_clock]
