"""The sums of a Chaos Brawl: picks, tomes, seats, days and pairings."""

from referee.brawl.rules import BAG_SCROLLS, MATCHES, SEATS, TOME_SCROLLS, TOMES_EACH
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

_DRAFT_WORDS = "draft brawl pack deck scroll choose"
_PICK = "choose number? #n / @n choose"


def _pick(question: Question) -> int | None:
    """A pick's place in its tome, or in the whole draft."""
    question.take("@k pack|deck / pack|deck #k / next|new pack|deck")
    if back := question.number("@n to|from? last choose"):
        return TOME_SCROLLS + 1 - back if back <= TOME_SCROLLS else None
    pick = question.number(_PICK) or (TOME_SCROLLS if question.take("last choose") else None)
    most = TOME_SCROLLS if question.has("pack|deck") else BAG_SCROLLS
    return pick if pick and pick <= most else None


def pick_clock(question: Question) -> Case | None:
    if question.form == "yes_no" or question.has("recall|left|after|total|until|by / next choose"):
        return None
    question.allow(f"{_DRAFT_WORDS} clock")
    if question.asks("which|what choose") and (seconds := question.number("#n secs")):
        says = f"It is pick {{}} of a tome that has {seconds} seconds"
        return Case(
            "AS-12.3", says, probe=f"pick_has seconds={seconds} number={{?}}", search="least"
        )
    if not (pick := _pick(question)):
        return None
    if question.asks("how_many secs? less|more|shorter|longer secs?"):
        other = _pick(question) if question.has("than") else None
        if not other or max(pick, other) > TOME_SCROLLS:
            return None
        says = f"Picks {pick} and {other} differ by {{}} seconds"
        return Case("AS-12.3", says, probe=f"pick_gap one={pick} other={other}")
    asked = "how_many secs|time? / what .. clock|time / time|clock for|on / clock"
    if question.has(
        "scroll|card|minute / how_many choose|player|pack|creature|turn"
    ) or not question.asks(asked):
        return None
    probe = f"drafted picks={pick - 1} count=seconds"
    return Case("AS-12.3", f"Pick {pick} has {{}} seconds", probe=probe)


def _picks_made(question: Question) -> int | None:
    if tomes := question.number("after #n draft? pack|deck / draft|end #n pack"):
        return tomes * TOME_SCROLLS if tomes <= TOMES_EACH else None
    if tome := question.number("after my? @n pack / end @n pack / after pack #n"):
        return tome * TOME_SCROLLS if tome <= TOMES_EACH else None
    made = question.number(
        "after my? #n|@n choose / after choose #n / make #n choose"
        " / draft|choose|take #n card|scroll"
    )
    return made if made and made <= BAG_SCROLLS else None


def scrolls(question: Question) -> Case | None:
    """What a tome or a bag holds at some point of the draft."""
    if question.form != "number" or not question.has("draft|pack|bag|brawl / after choose #n"):
        return None
    if question.has("secs|time|clock|minute|flux|recall|player|all|we|other|by|go"):
        return None
    question.allow(f"{_DRAFT_WORDS} bag")
    rules = "AS-12.2 AS-12.1"
    if not (made := _picks_made(question)):
        pick = None if question.has("after|left|bag|pass") else _pick(question)
        if not pick or not question.asks("how_many card|scroll, in pack / choose from"):
            return None
        says = f"At pick {pick} the tome has {{}} scrolls"
        return Case(rules, says, probe=f"drafted picks={pick - 1} count=tome")
    if question.asks("how_many card|scroll? .. pass / how_many card|scroll|choose? left in pack"):
        count, says = "tome", "{} scrolls are left in the tome, and passed on"
        made = made if made < TOME_SCROLLS else 0
    elif question.asks("how_many more choose|card|scroll / how_many choose left / left draft"):
        count, says = "picks_left", "{} picks of the draft are left"
        made = 0 if question.has("pack|deck") and made % TOME_SCROLLS else made
    elif question.asks("how_many card|scroll .. bag / how_many card|scroll .. i draft|have"):
        count, says = "bag", "the bag holds {}"
        made = 0 if question.has("left") else made
    else:
        return None
    probe = f"drafted picks={made} count={count}"
    return Case(rules, f"After {made} picks, {says}", probe=probe) if made else None


def seats(question: Question) -> Case | None:
    """A brawl that some players have joined."""
    if not question.has("brawl|draft|pod") or question.has("pack|card|scroll|day|game"):
        return None
    friends = question.number("i and #n friend")
    joined = question.number("only? #n player? join / only? #n player|we / #n of we")
    if not (players := friends + 1 if friends else joined) or players > SEATS:
        return None
    kind = "playground" if question.take("playground") else "competitive"
    question.allow("brawl draft pod competitive join fill seat only")
    probe, brawl = f"seated players={players} kind={kind}", f"a {kind} brawl of {players}"
    if question.form == "yes_no":
        if kind == "competitive" and question.asks("can i leave"):
            return Case("AS-12.4", f"One [can|cannot] leave {brawl}", probe=f"{probe} read=leave")
        says = f"{brawl} [starts|does not start]"
        case = Case("AS-12.4", says, probe=f"{probe} read=started")
        told = players == SEATS or question.has("playground|competitive")
        return case if told and question.asks("brawl|draft|it|we start") else None
    if question.has("playground|competitive") and question.asks("how_many bot"):
        return Case("AS-12.4 AS-12.1", f"{brawl} has {{}} bots", probe=f"{probe} read=bots")
    if not question.asks("how_many more player?"):
        return None
    question.allow("start must")
    says, probe = f"{brawl} starts when {{}} more join", f"{probe} more={{?}} read=started"
    return Case("AS-12.4 AS-12.1", says, probe=probe, search="least")


def days(question: Question) -> Case | None:
    if not question.has("brawl|gauntlet") or question.has("#n day left / day #n / how_many card"):
        return None
    gone = question.number("start|join .. #n day ago / #n day old|in / is #n day")
    if gone is None:
        return None
    question.allow("brawl gauntlet start")
    if question.form == "yes_no":
        says = f"After {gone} days a brawl [has closed|is still open]"
        case = Case("AS-12.7", says, probe=f"closed days={gone}")
        case.yes_if = bool(question.asks("expire|close|end"))
        return case if case.yes_if or question.asks("still empty / can i still play") else None
    question.allow("expire close end")
    case = Case("AS-12.7", "It closes in {} days", probe=f"closed days={gone} more={{?}}")
    case.search = "least"
    return case if question.asks("how_many more day / how_many .. left|until") else None


def matches_left(question: Question) -> Case | None:
    played = question.told("play|end|do #n gauntlet|brawl? game|round")
    if not played or not question.has("gauntlet|brawl") or question.form != "number":
        return None
    if not question.asks("how_many more game|round? / how_many game|round? left|go"):
        return None
    question.allow("gauntlet brawl")
    probe = f"finished played={played['n']} more={{?}}"
    return Case("AS-12.5", "{} matches are left", probe=probe, search="least")


def pairing(question: Question) -> Case | None:
    """Whether two records, such as 2-0 and 1-1, meet."""
    if question.form != "yes_no" or question.has("life|turn|damage|hand|nothing|creature / %s"):
        return None
    mine, his = question.take("#w #l"), question.take("#w #l")
    if not (mine and his) or max(mine["w"] + mine["l"], his["w"] + his["l"]) >= MATCHES:
        return None
    if not question.asks("must? pairing|play|face|against"):
        return None
    question.allow("brawl gauntlet record pairing he")
    probe = f"paired wins={mine['w']} losses={mine['l']} his_wins={his['w']} his_losses={his['l']}"
    return Case("AS-12.6", "Players with those records [can|cannot] be paired", probe=probe)


KINDS: list[Kind] = [pick_clock, scrolls, seats, days, matches_left, pairing]
