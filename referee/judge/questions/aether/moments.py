"""When a question is set: whose turn, which phase, the stack, and who holds priority."""

from dataclasses import dataclass

from referee.judge.questions.case import NAMES
from referee.judge.questions.question import Question

# The first that fits wins, so `before the end phase` has to come before `the end phase`.
_PHASES = (
    ("main", "after my|his? recall / after my|his? start phase"),
    ("post", "before my|his? end phase / before end my? turn|his_turn"),
    ("post", "before my? turn|his_turn end / after damage is? deal? / after clash"),
    ("recall", "recall"),
    ("guard", "between attack|attacker and block|blocker / after he attack but|and before i block"),
    ("guard", "order my|his? blocker|guard"),
    (
        "clash",
        "after he|i? choose|assign block|blocker|guard / after .. block|blocker|blocked"
        " / respond block|blocker / block|blocker is choose / before .. damage / clash",
    ),
    ("main", "before he|i? choose? attack|attacker is? choose?"),
    (
        "guard",
        "choose|assign .. block|blocker|guard / block|blocker phase / if blocker is assign",
    ),
    ("strike", "choose .. attack|attacker / attack|attacker phase / as attacker is choose"),
    ("start", "start phase|turn"),
    ("end", "end phase / on end my? turn|his_turn"),
    ("post", "post / after battle / battle end"),
    ("main", "main / before battle"),
    ("clash", "in battle / if he|i is attack"),
)
_RULES = {
    "recall": "AS-10.4",
    "start": "AS-6.2",
    "strike": "AS-7.5",
    "guard": "AS-7.5",
    "clash": "AS-7.6",
    "post": "AS-6.5",
    "end": "AS-6.2",
}
_STEPS = ("strike", "guard", "clash")
_ACTION = "creature|scroll|nimble|conjuration|hex|gift"
_OVER = "recall|phase|turn|his_turn is do|end / start|attack|block phase end / he pass his_turn"
_TWO_TIMES = ("his_turn, my turn", "main|clash, post")
"""What was cast at one of these has resolved by the other."""
_EMPTY_STACK = "nothing stack / empty stack / stack empty / not stack"
_STACK = (
    f"respond his? {_ACTION} / respond / he play .. stack / stack not empty"
    f" / his|my? something|{_ACTION} still? on? stack / on top his? .. stack"
    f" / on top his? {_ACTION} / before his {_ACTION} resolve"
)


@dataclass
class Moment:
    phase: str = ""
    theirs: bool = False
    stacked: bool = False
    priority: bool | None = None

    @property
    def rule(self) -> str:
        return _RULES.get(self.phase, "")

    @property
    def in_battle(self) -> bool:
        return self.phase in _STEPS

    @property
    def closed(self) -> bool:
        """Whether nobody gets priority, so that it cannot matter who is doing what."""
        return self.phase not in ("", "main", "clash", "post")

    def __str__(self) -> str:
        part = f"{self.phase} {'step' if self.in_battle else 'phase'}" if self.phase else "turn"
        stack = ", with something on the stack" * self.stacked
        return f"in {NAMES[self.theirs]}'s {part}{stack}" + ", without priority" * (
            self.priority is False
        )

    def lines(self) -> list[str]:
        """The table lines that lead to it, in a game that the turn player starts."""
        striker, other = NAMES[self.theirs], NAMES[not self.theirs]
        if self.phase == "recall":
            return ["given turn 3 recall"]
        if self.phase in ("guard", "clash"):
            lines = [f"given {striker} Striker 2/2", f"given {other} Blocker 1/3", "strike Striker"]
            lines += ["guard Blocker"] * (self.phase == "clash")
        else:
            lines = [f"given turn 1 {self.phase}"] * (self.phase not in ("", "main"))
        if self.closed:
            return lines
        active = self.priority is not False
        if self.stacked:
            caster = NAMES[active]
            return [*lines, *["pass"] * (caster != striker), f"{caster} cast Earlier nimble"]
        return lines + ["pass"] * (NAMES[not active] != striker)


def stacked(question: Question) -> bool:
    if question.has("respond block|blocker|attack"):
        return False
    if question.has("resolve") and not question.has("before .. resolve"):
        return False
    if question.told(f"he play|just_played|use|trigger something|{_ACTION}"):
        question.take("before it resolve")
        question.take(_STACK)
        return not question.has("last")
    return not question.take(_EMPTY_STACK) and bool(question.take(_STACK))


def moment(question: Question, *, on_a_stack: bool) -> Moment | None:
    """None if the question names no time, or one that could be several."""
    if question.has(
        "recall turn / from recall / after my|his|choose? end|main|post|attack|attacker"
    ):
        return None
    if question.has(_OVER) or (on_a_stack and any(map(question.has, _TWO_TIMES))):
        return None
    question.take("battle end, post")
    if question.asks("post"):
        question.told("not? play .. before battle")
    phase = next((phase for phase, pattern in _PHASES if question.take(pattern)), "")
    if not phase and question.take("before his_turn"):
        return Moment("post")
    found = Moment(phase, stacked=on_a_stack, priority=_priority(question))
    found.theirs = bool(question.take("his_turn")) or _is_his(question, found)
    found.theirs |= on_a_stack and bool(question.has("he play creature|hex|conjuration"))
    if phase == "clash":
        question.take("before damage")
    if phase == "start":
        question.take("before he|i? pay? maintenance")
    return found if found != Moment() or question.has("my turn") else None


def _priority(question: Question) -> bool | None:
    priority = question.flag("priority")
    if not question.has("i pass / both pass") and question.take("he pass priority? to? i?"):
        return True
    return False if question.take("he priority") else priority


def _is_his(question: Question, moment: Moment) -> bool:
    """Whose turn it is can be told from `his upkeep`, or from who is attacking."""
    if not moment.phase:
        return False
    if moment.in_battle and question.take("can|as|is defender"):
        return True
    if moment.in_battle and question.take("can|as attacker / i is attacker"):
        return False
    if question.take("his main|post|start|end|battle|clash|attack|recall / he attack"):
        return True
    if question.take("he .. attacker / he is choose attack"):
        return True
    if question.take("he .. block|blocker|guard / his block|blocker"):
        return False
    return bool(question.has("i .. block|blocker|guard"))
