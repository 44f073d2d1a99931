"""What a codex may hold."""

from cardsets.deck import MAIN, RECALL, Deck, Entry
from referee.judge.questions.aether.counts import counted
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.decks import filler, legality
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
    from referee.games.aether import decks

    if question.has("turn|his_turn|board|draft|pack|aether|play"):
        return None
    question.allow("deck main scroll")
    if (copies := question.number("#n copy")) and not question.has("flux"):
        if not question.asks(f"how_many more|another / how_many .. {_SIDE}"):
            return None
        question.allow("recall recall_area copy more")
        left = max(0, decks.MAX_COPIES - copies)
        return counted("AS-2.2", f"With {copies} copies, a codex has room for {{}} more", left)
    fluxes = question.number("#n flux")
    if not fluxes or fluxes > decks.TOME_SIZE:
        return None
    if not question.asks("how_many slot|other / how_many card|scroll .. left"):
        return None
    left = decks.TOME_SIZE - fluxes
    return counted("AS-2.3 AS-2.1", f"{fluxes} fluxes leave {{}} slots of the tome", left)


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
    tome = [Entry("Fire Flux", fluxes or 0), Entry("That scroll", copies or 0)]
    spare = [
        Entry("Fire Flux", int(bool(in_side)), RECALL),
        Entry("That scroll", extra or 0, RECALL),
    ]
    tome += filler((size or decks.TOME_SIZE) - sum(e.count for e in tome), MAIN)
    spare += filler(
        (decks.RECALL_SIZE if aside is None else aside) - sum(e.count for e in spare), RECALL
    )
    verdict = decks.check(Deck("aether", "", tuple(e for e in (*tome, *spare) if e.count)))
    question.allow("fire water air earth light void scroll nimble hex conjuration only recall_area")
    question.allow("brawl gauntlet")
    described = f"A codex with {' and '.join(fact[2] for fact in told)}"
    return legality(question, " ".join(fact[0] for fact in told), described, verdict)


KINDS: list[Kind] = [room, codex]
