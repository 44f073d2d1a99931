"""What a codex may hold."""

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.decks import call, legality
from referee.judge.questions.question import Question

_SIDE = "recall_area|recall"
_ABOUT_A_CODEX = "deck|run|ok|illegal|enough|main|recall_area|put|same"


def _copies(question: Question) -> tuple[int | None, int | None]:
    """How many copies of a scroll are in the tome, and how many more in the recall."""
    split = f"#n copy? in? my? deck|main, #k copy|more? in? my? {_SIDE}"
    if question.has("copy|same|split|more") and (both := question.take(split)):
        total = both["n"] + both["k"]
        question.take(f"{total} copy|creature|scroll|card")
        question.allow("split")
        return both["n"], both["k"]
    copies = question.number("#n copy / @n copy / #n same / #n of 1? creature|scroll|nimble|hex")
    if not copies:
        return None, None
    more = question.take(
        f"#n copy|another|more? in my? {_SIDE} / @k copy? in my? {_SIDE}"
        f" / another copy? in my? {_SIDE}"
    )
    return copies, more.get("n", 1) if more else None


def room(question: Question) -> Case | None:
    """What is left of a codex's limits."""
    if question.has("turn|his_turn|board|draft|pack|aether|play"):
        return None
    question.allow("deck main scroll")
    if (copies := question.number("#n copy")) and not question.has("flux"):
        if not question.asks(f"how_many more|another / how_many .. {_SIDE}"):
            return None
        question.allow("recall recall_area copy more")
        says = f"With {copies} copies, a codex has room for {{}} more"
        return Case("AS-2.2", says, probe=f"codex copies={copies} recalled={{?}}", search="most")
    fluxes = question.number("#n flux")
    if not fluxes or not question.asks("how_many slot|other / how_many card|scroll .. left"):
        return None
    says = f"{fluxes} fluxes leave {{}} slots of the tome"
    return Case("AS-2.3 AS-2.1", says, probe=f"codex fluxes={fluxes} others={{?}}", search="most")


def codex(question: Question) -> Case | None:
    from referee.games.aether import decks

    if question.has("turn|his_turn|board|stack|draft|pack|choose|life|aether|gem|unique|block"):
        return None
    in_side = question.take(f"#n? flux .. {_SIDE} / {_SIDE} .. flux")
    fluxes = (
        None
        if in_side
        else question.number("#n flux / #n fire|water|air|earth|light|void flux / #n same flux")
    )
    copies, extra = _copies(question)
    aside = question.number(f"#n card|scroll? in? my? {_SIDE} / {_SIDE} #n card|scroll?")
    question.take("in 1 deck")
    size = question.number("#n card|scroll deck? / deck #n card|scroll? / #n deck|main")
    if size == decks.TOME_SIZE + decks.RECALL_SIZE and aside is None:
        return None  # It may well be 50 and 7.
    told = [
        ("AS-2.4", in_side, "a flux in the recall"),
        ("AS-2.3", fluxes, f"{fluxes} of one flux"),
        (
            "AS-2.2",
            copies,
            f"{copies} copies of a scroll" + f" and {extra} more in the recall" * bool(extra),
        ),
        ("AS-2.1", size, f"{size} scrolls in the tome"),
        ("AS-2.1", aside is not None, f"{aside} in the recall"),
    ]
    told = [fact for fact in told if fact[1]]
    if not told or not question.has(_ABOUT_A_CODEX):
        return None
    probe = call("codex", size=size, recall=aside, copies=copies, recalled=extra, fluxes=fluxes)
    probe += " recalled_fluxes=1" * bool(in_side)
    question.allow("fire water air earth light void scroll nimble hex conjuration only recall_area")
    question.allow("brawl gauntlet")
    described = f"A codex with {' and '.join(fact[2] for fact in told)}"
    return legality(question, " ".join(fact[0] for fact in told), described, probe)


KINDS: list[Kind] = [room, codex]
