"""The Boon format: who earns the Boon, and whose the captured Æmber is."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.keyforge.figures import KEY_COST
from referee.judge.questions.keyforge.sides import ANN, only_leaves
from referee.judge.questions.keyforge.story import pools
from referee.judge.questions.question import Question

_TAKINGS = {
    "steal": "steal {} {}",
    "capture": "capture {} {} on Captor",
    "lose": "lose {} {}",
}
_REMOVALS = {"kill": "destroy", "bounce": "bounce", "purge": "purge", "archive": "archive"}
_HARMS = {"stun": "mark Target stun", "enrage": "mark Target enrage"}
_STOPPED = "off|out check / stop .. forge key? / can not forge / keep .. from forge / not forge"
_DEEDS = "steal|capture|kill|target|knockout|bounce"
_NOT_HER_DOING = (
    "if|when previous|following bounce|archive|purge|sacrifice / player other knockout"
    " / take|stop i out|off|from"
)
_LEFT = (
    "#n player? multiplayer? .. left|keep / #n left in game / down to #n player? / only #n player"
    " / now it? #n of we / #n of we is left"
)


def earned(question: Question) -> Case | None:
    if question.form != "yes_no" or not question.asks(
        "get|gain|give|trigger|count .. boon / it boon"
    ):
        return None
    if question.has(f"he get|gain boon / give he boon / he {_DEEDS} / all|each|global"):
        return None
    if question.has(_NOT_HER_DOING):
        return None
    if question.has("get|is knockout / knockout i") or question.has("his_turn, !forge|check"):
        return None
    players = question.players
    question.take("not check")
    question.told("start with")
    left = question.number(_LEFT)
    if left and left > 2:
        players, left = min(left, len(NAMES)), None
    question.take("only" if left else "boon")
    duel = left == 2 or players == 2
    given = [f"concede {name}" for name in NAMES[left or players : players]]
    says = "Ann [earns|does not earn] the Boon"
    case = Case("", says, given, read="Ann boon yes", players=players)
    question.allow("target amber pool ability action choose play use artifact key")
    robbed = question.has(f"previous|following {_DEEDS}, !i .. previous|following")
    if robbed and not question.mirrored:
        return _robbed(question, case)
    question.allow("he his")
    victim = _victim(question, players)
    victim = NAMES[1] if duel else victim
    if question.take("knockout"):
        case.rules, case.run = "KM-12 KM-16", f"knockout {victim or NAMES[1]}"
        if (left or players) == 3:
            case.rules = "KM-25 KM-16 KM-12"
        return case
    if question.take(_STOPPED):
        return _kept_from_forging(question, case, victim or NAMES[1])
    if not victim or not _took(question, case, victim):
        return None
    if duel:
        case.rules = "KM-16 KM-13"
    return case


def _victim(question: Question, players: int) -> str:
    previous = not question.has("not previous") and question.take_all("previous")
    if question.take_all("following / not previous / across"):
        return NAMES[1]
    return NAMES[players - 1] if previous else ""


def _robbed(question: Question, case: Case) -> Case | None:
    """Another player takes from Ann."""
    thief = NAMES[case.players - 1] if question.take("previous") else NAMES[1]
    question.take("following")
    theft = question.take("steal #n? amber? from i / steal #n of my #k amber?")
    if not theft or case.given:
        return None
    case.rules, case.given = "KM-13", [f"Ann amber ={theft.get('k', 3)}", f"turn {thief}"]
    case.run = f"steal Ann {theft.get('n', 1)}"
    return case


def _took(question: Question, case: Case, victim: str) -> bool:
    """What was done to the victim, and how."""
    held = question.number("of his #n amber? / his #n amber / have|on #n amber")
    held = 0 if question.take("not amber / empty pool / pool empty") else held
    for verb, line in _TAKINGS.items():
        if match := question.take(f"{verb} #n?"):
            held = (pools(question) or {}).get(1, 3) if held is None else held
            case.rules = "KM-13 KM-14" if held and match.get("n", 1) else "KM-22 KM-13"
            captor = ["given Ann Captor 3/0"] * (verb == "capture")
            case.given = [*case.given, f"{victim} amber ={held}", *captor]
            case.run = line.format(victim, match.get("n", 1))
            case.assumed += [f"{victim} is not in check"] * (victim == NAMES[1] and held == 3)
            return held < KEY_COST and not question.has("i lose")
    lines = {word: f"{verb} Target" for word, verb in _REMOVALS.items()} | _HARMS
    word = next((word for word in lines if question.take(word)), "")
    if not word:
        return False
    card = "artifact" if question.has("artifact") else "3/0"
    warded = word in _REMOVALS and bool(question.take("ward"))
    case.rules, case.run = "KM-22 KM-13" if warded else "KM-13 KM-14", lines[word]
    case.given = [*case.given, f"given {victim} Target {card}" + " ward" * warded]
    if word == "kill" and card != "artifact" and question.take("in|by|with attack"):
        case.rules, case.run = "KM-22 KM-13", "fight Attacker Target"
        case.given = [*case.given, "given Ann Attacker 9/0"]
    else:
        case.assumed.append("a card's ability picked it")
    return not question.has("kill my / upgrade")


def _kept_from_forging(question: Question, case: Case, victim: str) -> Case | None:
    if not question.has("steal|capture|raise|increase|stop|keep|off|out|make"):
        return None  # Ann had no hand in it.
    amount = question.number("steal|capture #n") or 1
    told = pools(question)
    held = (told or {}).get(1, KEY_COST)
    question.allow("steal capture raise cost check forge start his_turn +")
    turns = NAMES.index(victim)
    case.rules, case.given = "KM-14 KM-24", [*case.given, f"{victim} amber ={held}"]
    case.run = "; ".join([f"steal {victim} {amount}", *["end"] * turns])
    clear = told is not None and ANN not in told
    return case if clear and held - amount < KEY_COST <= held and turns == 1 else None


def returned(question: Question) -> Case | None:
    """Ann's creature leaves play with Æmber from opponents who are named."""
    if question.players < 3 or not question.has("capture, die|kill|bounce|purge|leave"):
        return None
    words = question.words
    names = list(dict.fromkeys(w for w in words if question.lexicon.weight(w) == "strange"))
    if not 0 < len(names) < question.players or not question.has("my creature / i capture"):
        return None
    seat = dict(zip(names, NAMES[1:], strict=False)) | {"i": "Ann"}
    given, anyone = ["given Ann Holder 3/0"], "|".join(names)
    for match in question.take_all(f"#n? amber? capture? #n? amber? from {anyone}"):
        name, amount = seat[words[match.places[-1]]], match.get("n", 1)
        given += [f"{name} amber ={amount}", f"capture {name} {amount} on Holder"]
    killer = question.told(f"{anyone} kill|bounce|purge")
    asked = question.asks(f"{anyone}|i get|gain / go .. to {anyone}|i")
    if len(given) == 1 or not asked or not (killer or question.told("die|leave")):
        return None
    name = next(seat[words[at]] for at in asked.places if words[at] in seat)
    given += [f"turn {seat[words[killer.places[0]]]}"] if killer else []
    case = Case("KM-9 KM-8", "", given, "destroy Holder", players=question.players)
    case.assumed += [f"{each.title()} is {seat[each]}" for each in names]
    if question.form == "yes_no":
        case = case.telling(f"{name} [gets|gets no] Æmber from it", f"rise {name} amber > 0")
    elif question.form == "number" and any(map(str.isdecimal, words[2:])):
        case = case.telling(f"{name} gets {{}} Æmber from it", f"rise {name} amber")
    whole = case.says and not question.has("all|both|total")
    return case if whole and only_leaves(question, "amber capture") else None


KINDS: list[Kind] = [earned, returned]
