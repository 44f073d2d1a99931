"""What is asked about a fight: who dies, what is left, whether it is lethal."""

from typing import Literal, NamedTuple

from referee.judge.questions.question import Question

Interest = Literal[
    "dies", "hurt", "lethal", "outcome",
    "taken", "damage", "left", "worn", "life", "attack", "armor", "stopped",
    "deaths", "lacking", "weak",
]  # fmt: skip

# By form of question: its pattern, what it is after, and whether it names the creature before
# the pattern's last word (`does it die`) or after it (`do I kill it`).
_YES_NO: tuple[tuple[str, Interest, str], ...] = (
    ("lethal / i win game?", "lethal", "defender"),
    ("any .. die", "deaths", "all"),
    ("both .. die|survive|graveyard / kill both / trade", "dies", "both"),
    ("die|lose / go|get|is graveyard", "dies", "before"),
    ("survive", "dies", "before"),
    ("kill", "dies", "after"),
    ("take|get .. damage / take anything|hit_back|assault|hazardous", "hurt", "before"),
    ("hit_back / deal .. hit_back", "hurt", "attacker"),
    ("deal|do .. damage", "hurt", "other"),
    ("damage|any .. go|get through / is any damage", "hurt", "defender"),
)
_NUMBER: tuple[tuple[str, Interest, str], ...] = (
    ("how_many life .. lose", "taken", "player"),
    ("how_many damage? .. face / how_many face damage", "taken", "player"),
    ("how_many def .. lose", "worn", "before"),
    ("how_many damage? take by", "taken", "any"),
    ("how_many damage? deal by", "taken", "by"),
    ("how_many damage? .. take|lose", "taken", "before"),
    ("how_many damage? .. go|get through / how_many damage .. go|get in", "taken", "defender"),
    ("how_many damage? .. hit_back", "taken", "attacker"),
    ("how_many .. deal / how_many damage .. do .. do / how_many .. attack for", "taken", "other"),
    (
        "how_many damage counter? keep|end? / how_many keep / how_many left|go? on",
        "damage",
        "after",
    ),
    ("how_many|what .. def|guard", "left", "any"),
    ("how_many now|left", "damage", "after"),
    ("how_many|what .. life", "life", "any"),
    ("how_many|what .. damage / what is on it", "damage", "any"),
    ("how_many new? total", "life", "any"),
    (
        "what|where .. on|left|to|now|end / what .. end on / where is i|he / where .. leave",
        "life",
        "any",
    ),
)
_STATS: tuple[tuple[str, Interest, str], ...] = (
    (
        "how_many creature|of|blocker|attacker .. die|kill|lose / how_many i|he? die|kill",
        "deaths",
        "all",
    ),
    ("how_many more|another atk|strike|power .. kill", "weak", "after"),
    (
        "how_many more damage? .. kill|die|end|need, !more attack|turn|clash|time",
        "lacking",
        "after",
    ),
    ("how_many armor .. left|have", "armor", "any"),
    ("how_many damage? do my|his|it? armor stop", "stopped", "any"),
    ("how_many atk|strike|power do .. have", "attack", "any"),
)
_ITS_ATTACK = "what is my|his|it creature? atk|attack|strike|power"
_OPEN = "what happen / who|which|what .. die|win|survive / how .. go|work|resolve"
_UNCOUNTED = {"clash", "turn", "time", "attack", "creature", "attacker", "blocker", "column"}
_UNCHANGED = {"atk", "strike", "power", "armor"}
_WANTING = {"need", "must", "kill", "die", "lethal", "survive", "until"}


class Asked(NamedTuple):
    interest: Interest
    where: str
    """A role; or where the subject is named, beside the word that asks."""
    at: int
    """The word that asks."""


def asked(question: Question) -> Asked | None:
    if question.form != "yes_no" and question.fresh().asks(_ITS_ATTACK):
        match = question.asks("what .. atk|attack|strike|power")
        return Asked("attack", "any", match.places[-1]) if match else None
    counts = _STATS if _is_another_sum(question) else _STATS + _NUMBER
    forms = _YES_NO if question.form == "yes_no" else counts
    for pattern, interest, where in forms:
        if match := question.asks(pattern):
            return Asked(interest, where, match.places[-1])
    words = [question.words[at] for at in question.clause]
    gone = words[-2:] == ["go", "down"] or words in (
        ["is", "it", "go"],
        ["is", "my", "go"],
        ["is", "his", "go"],
    )
    if question.form == "yes_no" and gone and not question.has("life|face"):
        return Asked("dies", "before", question.clause.stop - 1)
    if question.form == "open" and (match := question.asks(_OPEN)):
        return Asked("outcome", "both", match.places[-1])
    return None


def _is_another_sum(question: Question) -> bool:
    """`How many clashes`, `how much to kill it`: no number of one fight's result answers these."""
    words = [question.words[at] for at in question.clause]
    if _WANTING & {*words}:
        return True
    if words[:1] == ["how_many"]:
        return len(words) > 1 and (words[1] in _UNCOUNTED | _UNCHANGED or "/" in words[1])
    return bool(words) and words[-1] in _UNCHANGED and not words[-2:][0].isdecimal()
