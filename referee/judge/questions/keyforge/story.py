"""An Æmber story: what each side has, and who then does what."""

from dataclasses import dataclass, field
from typing import NamedTuple

from referee.judge.questions.case import NAMES, Case
from referee.judge.questions.keyforge.sides import ANN, BO, facts, subject
from referee.judge.questions.patterns import Match
from referee.judge.questions.question import Question


class _Deed(NamedTuple):
    pattern: str
    line: str
    rules: str


_DEEDS = (
    _Deed("discard card? with? #n? amber icon", "discard bonus={n}", "KF-4.3"),
    _Deed(
        "creature with #n? amber icon get? put_in / put_in creature with #n? amber icon",
        "put Arrival 1/0 bonus={n}",
        "KF-4.3",
    ),
    _Deed("play creature|action|artifact? with? #n? amber icon", "play bonus={n}", "KF-4.8"),
    _Deed("#n capture icon on? my? creature?", "capture {foe} {n} on {own}", "KF-4.9 KF-7.3"),
    _Deed("steal #n amber?", "steal {foe} {n}", "KF-7.2"),
    _Deed("capture #n amber?", "capture {foe} {n} on {own}", "KF-7.3"),
    _Deed("lose #n amber?", "lose {who} {n}", "KF-7.1"),
    _Deed("gain|get #n more|another? amber?", "{who} amber +{n}", "KF-7.1"),
    _Deed("exalt my|his? creature? #n time / exalt #n amber?", "exalt {own} {n}", "KF-7.4"),
    _Deed(
        "use|reap with? my? stun creature",
        "given {who} Stunned 3/0 stun; reap Stunned",
        "KF-6.14",
    ),
    _Deed(
        "reap with #n creature? / reap #n time / #n creature reap / reap with creature / reap",
        "{n}*(reap)",
        "KF-6.3",
    ),
    _Deed("raise tide", "tide", "KF-9.2"),
)
_CREATURES = ("Holder", "Captor")
_HAS = ("have", "on", "with", "i", "he", "my", "his", "pool", "only", "from", "now", "get")
_OTHER_THINGS = ("key", "card", "creature", "chain", "power", "armor", "icon", "time", "player")
_ON_A_CARD = ("icon", "capture", "exalt")
_NOTHING = "i|he nothing / i|he not amber / my|his pool empty"
_UNCOUNTED = "each|all|both / i capture .. from my pool / my creature reap"
_AFTERWARDS = (
    "now|still i|he? have|on #n / have|on #n amber? now|left / reap and have #n"
    " / after .. i|he have|on #n"
)
_NOW_AT = (
    "steal .. down to #n amber? / leave|put i on|with|to #n amber?"
    " / reap to #n amber? / reap|ability .. from #k to #n amber?"
)


@dataclass
class Story:
    pools: dict[int, int] = field(default_factory=dict)
    deeds: list[tuple[int, str]] = field(default_factory=list)
    """Each table line, after the seat of whoever acts."""
    rules: list[str] = field(default_factory=list)

    def does(self, seat: int, *verbs: str) -> bool:
        return any(who == seat and verb in line for who, line in self.deeds for verb in verbs)

    def settles(self, seat: int) -> bool:
        """Whether the change in a pool is known: nobody can take more than there is."""
        drained = {1 - who for who in (ANN, BO) if self.does(who, "steal")}
        if self.does(1 - seat, "capture") or self.does(seat, "lose"):
            drained.add(seat)
        return drained <= self.pools.keys()

    def case(self, then: int | None = None) -> Case:
        """`then` is whose turn it is left as."""
        turns = self.deeds if then is None else [*self.deeds, (then, "")]
        first = active = turns[0][0] if turns else ANN
        lines: list[str] = []
        for seat, line in turns:
            lines += [f"turn {NAMES[seat]}"] * (seat != active) + [line] * bool(line)
            active = seat
        run = "; ".join(lines)
        given = ["given turn 3"] * ("bonus" in run)
        given += [f"{NAMES[seat]} amber ={amount}" for seat, amount in self.pools.items()]
        given += [
            f"given {NAMES[s]} {name} 3/0" for s, name in enumerate(_CREATURES) if name in run
        ]
        return Case(" ".join(self.rules), "", given, run, first=NAMES[first])


def story(question: Question) -> Story | None:
    """None if it is unclear who has, or did, something."""
    told: list[tuple[int, int, str, str]] = []
    if reached := question.told(_NOW_AT):
        own = question.words[reached.places[0]] == "reap"
        seat = subject(question, reached.places[0])
        if own and seat != ANN:
            return None
        line = f"Ann amber ={reached['n'] - own}" + "; reap" * own
        told.append((reached.places[0], ANN if own else BO, line, "KF-6.3" * own))
    for deed in _DEEDS:
        for match in question.take_all(deed.pattern):
            if match.places[0] == 0 and question.words[0] == "get":
                question.taken.difference_update(match.places)  # `Got 5 Æmber` is a pool.
                break
            seat = subject(question, match.places[0])
            if seat is None or not (line := _line(question, deed, match, seat)):
                return None
            told.append((match.places[0], seat, line, deed.rules))
    afterwards = bool(told) and _is_told_afterwards(question, max(told)[0])
    if question.has("give|pay i|he #n / i|he need #n amber") or (had := pools(question)) is None:
        return None
    if told and question.has(_UNCOUNTED):
        return None  # How many times, or from whom, is not known.
    if afterwards:
        # The pool already counts the deeds. Ann's own would also make it her turn.
        robbed = had.keys() == {ANN} and [seat for _, seat, _, _ in told] == [BO]
        clear = not reached and not question.has("after, !after he steal|capture")
        return Story(had, rules=["KF-2.7"]) if robbed and clear else None
    question.take_all("from he|i")
    if any(seat == BO for _, seat, _, _ in told):
        question.told("on|in his_turn")
    told.sort()
    had |= {ANN: had.get(ANN, 0)} if reached else {}
    return Story(had, [(seat, line) for _, seat, line, _ in told], [rules for *_, rules in told])


def _is_told_afterwards(question: Question, last_deed: int) -> bool:
    """`He stole 1, and I am on 5 now` gives the pool as the deeds left it."""
    later = question.has(_AFTERWARDS)
    return bool((later and later.places[-1] > last_deed) or question.has("have|on #n amber? after"))


def _line(question: Question, deed: _Deed, match: Match, seat: int) -> str:
    words, last = question.words, match.places[-1]
    after = words[last + 1 : last + 3]
    if words[last].isdecimal() and after[:1] and after[0] in _OTHER_THINGS:
        return ""
    if "reap" in deed.line and not match.slots and after[:1] == ["with"]:
        return ""
    line = deed.line.format(
        n=match.get("n", 1), who=NAMES[seat], foe=NAMES[1 - seat], own=_CREATURES[seat]
    )
    if after[1:] == ["time"] and after[0].isdecimal() and "*" not in line:
        question.taken.update((last + 1, last + 2))
        return f"{after[0]}*({line})"
    return line


def pools(question: Question) -> dict[int, int] | None:
    """What each side is said to have, by seat."""
    if (empty := facts(question, _NOTHING)) is None:
        return None
    found = dict.fromkeys(empty, 0)
    for at, word in enumerate(question.words):
        if (
            word.isdecimal()
            and len(word) < 5
            and at not in question.taken
            and _is_pool(question, at)
        ):
            if (seat := _holder(question, at)) is None or seat in found:
                return None
            found[seat] = int(word)
    return found


def _is_pool(question: Question, at: int) -> bool:
    before = question.words[max(0, at - 1) : at]
    after = [*question.words[at + 1 : at + 5], "", ""]
    noun = after[0]
    rest = after[noun == "amber" :]
    on_a_card = rest[0] == "on" and {"creature", "artifact", "it", "card"} & {*rest[1:3]}
    if on_a_card or rest[0] in _ON_A_CARD or noun in _OTHER_THINGS:
        return False
    if rest[0] == "in" and {"pool", "hand", "archive", "deck", "discard"} & {*rest[1:3]}:
        return "pool" in rest[1:3]
    return noun == "amber" or any(word in _HAS for word in before)


def _holder(question: Question, at: int) -> int | None:
    """Take a pool's figure, with the words that say whose it is."""
    words = question.words
    stop = at + 1 + (words[at + 1 : at + 2] == ["amber"])
    question.taken.update(range(at, stop))
    question.taken.update(near for near in (at - 2, at - 1) if near > 0 and words[near] == "only")
    for seat, whose in enumerate(("my", "his")):
        if words[stop : stop + 3] == ["in", whose, "pool"]:
            question.taken.update(range(stop, stop + 3))
            return seat
        if words[at - 1 : at] == [whose]:
            question.taken.add(at - 1)
            return seat
    if "creature" in words[max(0, at - 2) : at]:
        return None
    return subject(question, at)
