"""What a codex may hold."""

from referee.judge.questions.aether.fluxes import DOMAIN
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.decks import call, legality
from referee.judge.questions.question import Question

_SIDE = "recall_area|recall"
_ABOUT_A_CODEX = "deck|run|ok|illegal|enough|main|recall_area|put|same|copy / in my recall"
_IN_A_GAME = "turn|his_turn|board|stack|draft|pack|choose|life|aether|gem|unique|block|after"
_UNCLEAR = (
    "copy #n card|scroll / #n copy|flux enough / between we / #n card|scroll and #k flux"
    " / put|run|add|have copy in my? deck|main / down to"
)
_LACKING = "how_many more|short / how_many .. add|waste / how_many .. still need"
_MOST_IN_A_TURN = 9
"""`Can I play 30 fluxes` is about a codex, and `can I play 2` about a turn."""


def _copies(question: Question) -> tuple[int | None, int | None]:
    """How many copies of a scroll are in the tome, and how many more in the recall."""
    split = f"#n copy? in? my? deck|main, #k|+k copy|more? same? in? my? {_SIDE}"
    if question.has("copy|same|split|more") and (both := question.take(split)):
        total = both["n"] + both["k"]
        question.take(f"{total} copy|creature|scroll|card")
        question.allow("split")
        return both["n"], both["k"]
    if not question.has("another|more") and (aside := question.take(f"#n copy in my? {_SIDE}")):
        question.take("nothing in my? deck|main")
        return 0, aside["n"]
    if over := question.number("more than #n copy / over #n copy"):
        return over + 1, None
    copies = question.number("#n copy / @n copy / #n same / #n of 1? creature|scroll|nimble|hex")
    if not copies:
        return None, None
    if among := question.take(f"if #n is in my? {_SIDE}"):
        return (copies - among["n"], among["n"]) if among["n"] < copies else (None, None)
    more = question.take(
        f"#n copy|another|more? in my? {_SIDE} / @k copy? in my? {_SIDE}"
        f" / another copy? in my? {_SIDE}"
    )
    return copies, more.get("n", 1) if more else None


def _fluxes(question: Question) -> tuple[int | None, int | None]:
    """How many fluxes are in the tome, and how many in the recall."""
    question.take(f"if nothing is in my? {_SIDE}")
    if question.has("out|instead|from|not / nothing flux"):
        return None, None
    aside = question.take(
        f"#n? {DOMAIN}? flux in|to|as|on my? 7? {_SIDE} / {_SIDE} with|have #n? flux"
        f" / #n? of my? 7? {_SIDE} is flux"
    )
    if (
        not aside
        and question.has(f"{_SIDE} .. flux / flux .. {_SIDE}")
        and not question.has("deck|main")
    ):
        aside = question.take(f"{_SIDE} #n {DOMAIN}? flux")
        return None, aside["n"] if aside else None
    tome = question.number(
        f"#n same|copy? {DOMAIN}? flux / #n copy ok? if|when it|card {DOMAIN}? flux"
    )
    return tome, aside.get("n", 1) if aside else None


def _may_be_the_whole(size: int | None) -> bool:
    """A deck of 57 may well be 50 and 7."""
    from referee.games.aether import decks

    return size == decks.TOME_SIZE + decks.RECALL_SIZE


def _wants_a_count(question: Question) -> bool:
    question.allow("deck main scroll")
    return question.form != "yes_no" and not question.has(f"{_IN_A_GAME}|play|take")


def copies_left(question: Question) -> Case | None:
    """How many more copies fit, beside those in one part of the codex."""
    if not _wants_a_count(question) or not question.has("copy") or question.has("flux|cut"):
        return None
    aside = question.told(f"#n copy? in my? {_SIDE}")
    if not (held := aside or question.told("#n copy / #n in my? deck|main")):
        return None
    elsewhere = "deck|main" if aside else _SIDE
    if not question.asks(f"how_many more|another / how_many|what, in|to my? {elsewhere}"):
        return None
    if question.has("total|need|must"):
        return None
    question.allow("recall recall_area copy more limit add")
    have, room = ("recalled", "copies") if aside else ("copies", "recalled")
    says = f"With {held['n']} copies, a codex has room for {{}} more"
    return Case("AS-2.2", says, probe=f"codex {have}={held['n']} {room}={{?}}", search="most")


def slots_left(question: Question) -> Case | None:
    """What some fluxes leave of the tome for other scrolls, and the other way about."""
    if not _wants_a_count(question) or question.has(_SIDE):
        return None
    question.allow("slot fill")
    if fluxes := question.told("#n flux"):
        says, probe = f"{fluxes['n']} fluxes leave", f"codex fluxes={fluxes['n']} others={{?}}"
        asked = "how_many deck? slot .. left|leave / how_many other|scroll / how_many card .. left"
    elif others := question.told("#n scroll|other"):
        says, probe = f"{others['n']} scrolls leave", f"codex others={others['n']} fluxes={{?}}"
        asked = "how_many flux"
    else:
        return None
    case = Case("AS-2.3 AS-2.1", f"{says} {{}} slots of the tome", probe=probe, search="most")
    return case if question.asks(asked) and (fluxes or question.has("deck|fill")) else None


def to_mend(question: Question) -> Case | None:
    """How many scrolls have to be added or cut."""
    if not _wants_a_count(question) or question.has("flux"):
        return None
    parts = (
        ("copies", "AS-2.2", "#n copy"),
        ("recall", "AS-2.1", f"#n card|scroll? in? my? {_SIDE} / {_SIDE} #n card|scroll?"),
        ("size", "AS-2.1", "#n card|scroll? in? my? deck|main / deck|main #n card|scroll?"),
    )
    found = next(((p, r, m["n"]) for p, r, told in parts if (m := question.told(told))), None)
    if not found or _may_be_the_whole(found[2]):
        return None
    part, rule, figure = found
    if question.asks(
        "how_many .. cut / how_many .. leave out / how_many .. take out / how_many over"
    ):
        change = "cut"
    elif part != "copies" and question.asks(_LACKING):
        change = "added"
    else:
        return None
    question.allow("must hex nimble conjuration")
    probe = f"mended part={part} {part}={figure} {change}={{?}}"
    return Case(rule, f"From {figure}, {{}} have to be {change}", probe=probe, search="least")


def codex(question: Question) -> Case | None:
    if question.form == "number" or question.has(f"{_IN_A_GAME}|left|take / in game"):
        return None
    if question.has(_UNCLEAR):
        return None
    fluxes, aside_fluxes = _fluxes(question)
    copies, extra = _copies(question)
    aside = question.number(f"#n card|scroll? in? my? {_SIDE} / {_SIDE} #n card|scroll?")
    question.take("in 1 deck")
    size = question.number(
        "#n card|scroll deck? / deck #n card|scroll? / #n in deck|main / #n main / #n deck and"
    )
    if _may_be_the_whole(size) or (size and aside and size + aside < _MOST_IN_A_TURN):
        return None  # `2 in main and 1 in the side` counts copies.
    facts = [
        ("AS-2.4", aside_fluxes, "{} flux in the recall"),
        ("AS-2.3", fluxes, "{} of one flux"),
        ("AS-2.2", copies, "{} copies of a scroll in the tome"),
        ("AS-2.2", extra, "{} of it in the recall"),
        ("AS-2.1", size, "{} scrolls in the tome"),
        ("AS-2.1", aside, "{} in the recall"),
    ]
    told = [(rule, text.format(figure)) for rule, figure, text in facts if figure is not None]
    too_many_for_a_turn = (fluxes or 0) > _MOST_IN_A_TURN and question.has("can i play")
    if not told or not (question.has(_ABOUT_A_CODEX) or too_many_for_a_turn):
        return None
    figures = {"size": size, "recall": aside, "copies": copies, "recalled": extra}
    probe = call("codex", **figures, fluxes=fluxes, recalled_fluxes=aside_fluxes)
    question.allow(f"{DOMAIN.replace('|', ' ')} scroll nimble hex conjuration only recall_area")
    question.allow("brawl gauntlet playground competitive")
    rules = [rule for rule, _ in told] + ["AS-12.5"] * bool(question.has("brawl|gauntlet"))
    described = f"A codex with {' and '.join(text for _, text in told)}"
    return legality(question, " ".join(rules), described, probe)


KINDS: list[Kind] = [copies_left, slots_left, to_mend, codex]
