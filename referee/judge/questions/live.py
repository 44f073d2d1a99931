"""Questions about the game that is being played. They see only what the whole table sees."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardsets.errors import BadInput
from referee.judge.questions import reading
from referee.judge.questions.answer import Answer
from referee.judge.questions.question import Question
from referee.kernel.errors import Refusal
from referee.kernel.events import Event, cited, shown
from referee.kernel.view import CardView, PlayerView, View
from referee.language.words import quoted
from referee.table.lookup.lexicon import Lexicon, split
from referee.table.table import Table

# A counter: the concept for it, and the rule that defines it.
_COUNTERS = {
    "aether": {"life": ("life", "AS-1.1"), "aether": ("aether", "AS-4.6"), "flux": ("fluxes", "AS-4.7"), "gem": ("gems", "AS-11.3")},
    "aurora": {"life": ("life", "TA-1.1"), "essence": ("essence", "TA-4.2"), "hand": ("hand", "TA-4.3")},
    "keyforge": {"cost": ("cost", "KF-2.3"), "amber": ("amber", "KF-7.1"), "chain": ("chains", "KF-5.4"), "key": ("keys", "KF-1.1")},
}  # fmt: skip
# Something to try: its pattern, and its line. `{a}` and `{b}` are cards in play, `{new}` another.
_MOVES = {
    "aether": (
        ("play another? flux", "flux fire", "AS-4.3 AS-4.2"),
        ("play {new}", "cast {new}", "AS-5.1"),
        ("play nimble", "cast Scroll nimble", "AS-5.3"),
        ("play conjuration", "cast Scroll conjuration", "AS-5.2"),
        ("play hex", "cast Scroll hex", "AS-5.2"),
        ("play creature", "cast Scroll 1/1", "AS-5.2"),
        ("{a} block {b} / block {b} with {a}", "guard {a} on {b}", "AS-7.3"),
        ("{a} attack / attack with {a}", "strike {a}", "AS-7.2"),
    ),
    "aurora": (
        ("play {new}", "deploy {new} {space}", "TA-4.5"),
        ("play #n play|cost", "deploy 1/1 {space} cost={n}", "TA-4.5"),
        ("mulligan", "mulligan", "TA-1.4"),
    ),
    "keyforge": (
        ("{a} attack {b} / attack {b} with {a}", "fight {a} {b}", "KF-6.4"),
        ("{a} reap / reap with {a}", "reap {a}", "KF-4.4"),
        ("use {a}", "use {a}", "KF-4.4"),
        ("play {new}", "play {new}", "KF-4.1"),
        ("play another? card", "play", "KF-4.1"),
        ("raise tide", "tide", "KF-9.2"),
        ("mulligan", "mulligan", "KF-1.3"),
    ),
}
_SLOT = re.compile(r"\{(\w+)\}")


@dataclass
class _Asked:
    """A question at a table. `seat0` and `piece0` stand for its players and its cards in play."""

    table: Table
    view: View
    question: Question

    def player(self) -> PlayerView | None:
        """Whom it is about. `I` is whoever may act."""
        players = self.view.players
        for seat, player in enumerate(players):
            if self.question.take(f"seat{seat}"):
                return player
        asker = next(player for player in players if player.name == self.view.to_act)
        if not self.question.take("he|his"):
            return asker
        others = [player for player in players if player is not asker]
        return others[0] if len(others) == 1 else None

    def pieces(self) -> list[tuple[str, CardView]]:
        words = [word for word in self.question.words if re.fullmatch(r"piece\d+", word)]
        cards = {f"piece{card.handle[1:]}": card for card in self.view.cards}
        return [(word, cards[word]) for word in dict.fromkeys(words) if word in cards]

    def ruling(
        self,
        value: bool | int | None,
        says: str,
        rules: str,
        line: str = "",
        events: list[Event] | None = None,
    ) -> Answer:
        view, rulebook = self.view, self.table.rulebook
        bare = ("yes" if value else "no") if isinstance(value, bool) else value
        bare = None if isinstance(value, bool) and self.question.form != "yes_no" else bare
        lead = f"{str(bare).title()}. " if bare is not None else ""
        ids = list(dict.fromkeys([*rules.split(), *cited(events or [])]))
        tried = f", tried: {line}" if line else ""
        understood = f"In this game (turn {view.turn}, {view.active}, {view.phase}){tried}"
        answer = Answer(
            rulebook, "ruling", f"{lead}{says}.", ids, bare, None, understood, events=events or []
        )
        return answer if rulebook[ids[0]].origin == "published" else answer.as_house_ruling()

    def after(self, line: str) -> tuple[View, list[Event]]:
        outcome = self.table.suppose(line)
        return self.table.game.view(outcome.state, None), outcome.events


def answer(table: Table, lexicon: Lexicon, typed: str) -> Answer | None:
    """The answer from the position, if that is what the question is about."""
    view = table.view()
    named = _by_name(view, lexicon)
    named |= {
        card.handle[1:]: f"piece{card.handle[1:]}"
        for card in view.cards
        if card.handle in typed.split()
    }
    for seat, player in enumerate(view.players):
        named |= dict.fromkeys(_called(player.name, seat), f"seat{seat}")
    question = reading.read(view.game, lexicon, typed, table.context.catalog.known, named)
    for kind in _KINDS:
        asked = _Asked(table, view, question.fresh())
        try:
            found = kind(asked)
        except (BadInput, Refusal):
            continue
        if found and not asked.question.unexplained():
            return found
    return None


def in_general(table: Table, lexicon: Lexicon, typed: str) -> Question:
    """The question with the table's names put as anyone would put them."""
    view = table.view()
    named: dict[str, str] = {}
    for seat, player in enumerate(view.players if len(view.players) == 2 else ()):
        plain, possessive, handle = _called(player.name, seat)
        who, whose = ("i", "my") if player.name == view.to_act else ("he", "his")
        named |= {plain: who, possessive: whose, handle: who}
    question = reading.read(view.game, lexicon, typed, table.context.catalog.known, named)
    question.players = len(view.players)
    return question


def _called(name: str, seat: int) -> tuple[str, str, str]:
    return name, f"{name}s", f"p{seat + 1}"


def _by_name(view: View, lexicon: Lexicon) -> dict[str, str]:
    """A card goes by its name, or by any word of it that means nothing else."""
    ways: dict[str, list[CardView]] = {}
    for card in view.cards:
        words = split(card.name)
        own = [w for w in words if len(w) > 2 and lexicon.weight(lexicon.concept(w)) == "strange"]
        for way in {" ".join(words), *own} if own else ():
            ways.setdefault(way, []).append(card)
    return {way: f"piece{cards[0].handle[1:]}" for way, cards in ways.items() if len(cards) == 1}


def _check(asked: _Asked) -> Answer | None:
    question = asked.question
    if asked.view.game != "keyforge" or not question.asks("check / can|do .. forge / pay key"):
        return None
    question.allow("key next")
    if question.asks("who|any|player") and not question.has("i|he"):
        names = [player.name for player in asked.view.players if player.counters["check"]]
        return asked.ruling(
            bool(names), f"In check: {', '.join(names) or 'nobody'}", "KF-2.7 KF-2.3"
        )
    if question.form != "yes_no" or not (player := asked.player()):
        return None
    counters = player.counters
    facts = f"{counters['amber']} Æmber, and a key costs {counters['cost']}"
    facts += "; their forge step is to be skipped" * bool(player.details["skip"])
    says = f"{player.name} is {'in' if counters['check'] else 'not in'} check: {facts}"
    return asked.ruling(bool(counters["check"]), says, "KF-2.7 KF-2.3")


def _counter(asked: _Asked) -> Answer | None:
    question, game = asked.question, asked.view.game
    if question.form == "yes_no":
        if not (game == "keyforge" and question.asks("have boon") and (player := asked.player())):
            return None
        has = bool(player.counters["boon"])
        return asked.ruling(
            has, f"{player.name} {'has' if has else 'does not have'} the Boon", "KM-15"
        )
    concept = next((word for word in _COUNTERS[game] if question.asks(word)), None)
    if concept is None and question.asks("what is .. on"):
        concept = "amber" if game == "keyforge" else "life"
    about_now = concept == "cost" or question.has("have|on|left|now / is my|his|seat0|seat1")
    if not (concept and about_now and question.has("how_many|what") and (player := asked.player())):
        return None
    counter, rule = _COUNTERS[game][concept]
    question.allow("key next" if counter == "cost" else "forge" * (counter == "keys"))
    value = player.counters[counter]
    says = f"{player.name}'s {asked.table.game.label(counter)}: {shown(value)}"
    return asked.ruling(value if isinstance(value, int) else None, says, rule)


def _turn(asked: _Asked) -> Answer | None:
    question, view = asked.question, asked.view
    if view.game == "aether" and question.asks("when|which|what .. next recall"):
        turn = view.details["next_recall"]
        return asked.ruling(turn, f"The next recall opens turn {turn}", "AS-10.1")
    if view.game == "aether" and question.asks("who have priority / who is priority"):
        return asked.ruling(None, f"{view.to_act} has priority", "AS-1.7")
    if not question.asks("who turn / what|which phase|turn is it|we"):
        return None
    rule = {"aether": "AS-6.1", "aurora": "TA-4.1", "keyforge": "KF-2.1"}[view.game]
    return asked.ruling(None, f"It is turn {view.turn}, {view.active}'s, at {view.phase}", rule)


def _lethal(asked: _Asked) -> Answer | None:
    view = asked.view
    if view.game == "keyforge" or not asked.question.asks("lethal / can|do i win / is he die"):
        return None
    asked.question.allow("attack clash battle")
    victim = next(player for player in view.players if player.name != view.active)
    asked.question.take(f"seat{view.players.index(victim)}|he")
    asked.question.take(
        f"have|on seat{1 - view.players.index(victim)} / seat{1 - view.players.index(victim)} have"
    )
    undeclared = view.game == "aether" and view.phase in ("main", "strike")
    line = "strike all; clash" if undeclared else "clash"
    after, events = asked.after(line)
    rules = "AS-7.8 AS-1.1" if view.game == "aether" else "TA-5.4 TA-1.1"
    if not after.winner and (
        after.choices or after.held or any("unknown" in e.text for e in events)
    ):
        return asked.ruling(
            None, "It depends on a card or a choice that is not known yet", rules, line, events
        )
    life = next(player.counters["life"] for player in after.players if player.name == victim.name)
    says = f"{victim.name} goes from {victim.counters['life']} to {life} life"
    lethal = after.winner == view.active
    guardable = view.game == "aether" and view.phase != "clash" and _could_guard(asked, undeclared)
    if lethal and guardable:
        return asked.ruling(
            None, f"It depends on the guards: with none, {says}", rules, line, events
        )
    return asked.ruling(lethal, says, rules, line, events)


def _could_guard(asked: _Asked, undeclared: bool) -> bool:
    return (asked.after("strike all")[0] if undeclared else asked.view).phase == "guard"


def _attempts(asked: _Asked) -> Iterator[tuple[str, dict[str, str], dict[str, str]]]:
    """Each way of casting the named cards in a move: a pattern's words, and a line's."""
    pieces = asked.pieces()
    new = {"new": (word, quoted(card.name)) for word, card in asked.question.cards.items()}
    for order in (pieces, pieces[::-1]):
        parts = new | {key: (w, card.handle) for key, (w, card) in zip("ab", order, strict=False)}
        owner = order[0][1].player if order else ""
        yield owner, {k: part[0] for k, part in parts.items()}, {k: p[1] for k, p in parts.items()}


def _move(asked: _Asked) -> Answer | None:
    """`can I ...` with no scene set is about now."""
    question, view = asked.question, asked.view
    if (
        question.form != "yes_no"
        or question.words[0] != "can"
        or question.has("turn|if|when|after")
    ):
        return None
    if not (player := asked.player()):
        return None
    taken = {card.fields.get("space") for card in view.cards if card.player == player.name}
    space = next((f"f{column}" for column in range(1, 7) if f"f{column}" not in taken), "f1")
    for pattern, line, rules in _MOVES[view.game]:
        for owner, words, typed in _attempts(asked):
            if not {*_SLOT.findall(pattern)} <= {*words}:
                continue
            if match := question.asks(pattern.format(**words)):
                actor = owner if "{a}" in pattern else player.name
                line = f"{quoted(actor)} {line.format(space=space, **typed, **match.slots)}"
                return _tried(asked, line, rules)
    return None


def _tried(asked: _Asked, line: str, rules: str) -> Answer:
    try:
        events = asked.after(line)[1]
    except Refusal as refusal:
        return asked.ruling(
            False, refusal.facts.removesuffix("."), " ".join(refusal.rules) or rules, line
        )
    if any("stunned" in event.text for event in events):
        return asked.ruling(False, "Using it only clears its stun", "KF-6.14", line, events)
    return asked.ruling(True, "The referee would accept that now", rules, line, events)


def _fate(asked: _Asked) -> Answer | None:
    """Whether a card in play would die: in a fight that is named, or in this turn's clash."""
    question, view, pieces = asked.question, asked.view, asked.pieces()
    if not pieces or question.form != "yes_no":
        return None
    words = [word for word, _ in pieces]
    target = next((w for w in words if question.asks(f"kill {w} / {w} die")), None)
    lives = None if target else next((w for w in words if question.asks(f"{w} survive")), None)
    if not (target or lives):
        return None
    card = dict(pieces)[target or lives or ""]
    ours = [c for _, c in pieces if c.player == view.active]
    theirs = [c for _, c in pieces if c.player != view.active]
    if view.game == "keyforge":
        if (
            len(ours) != 1
            or len(theirs) != 1
            or question.has(f"piece{theirs[0].handle[1:]} attack|kill")
        ):
            return None
        line, rules = f"fight {ours[0].handle} {theirs[0].handle}", "KF-6.5 KF-6.10"
    elif view.game == "aurora":
        if len({c.fields["space"] for _, c in pieces}) > 1:
            return None
        line, rules = "clash", "TA-5.3 TA-5.2"
    elif view.phase == "clash" and len(pieces) == 1:
        line, rules = "clash", "AS-7.9 AS-7.7"
    elif len(ours) == len(theirs) == 1:
        strike = f"strike {ours[0].handle}; " * (view.phase != "guard")
        line, rules = (
            f"{strike}guard {theirs[0].handle} on {ours[0].handle}; clash",
            "AS-7.9 AS-7.7",
        )
    else:
        return None
    question.allow(f"attack block clash battle {' '.join(words)}")
    after, events = asked.after(line)
    gone = all(other.handle != card.handle for other in after.cards)
    if not gone and (after.choices or after.held or any("unknown" in e.text for e in events)):
        return asked.ruling(
            None, "It depends on a card or a choice that is not known yet", rules, line, events
        )
    says = f"{card.name} {'is destroyed' if gone else 'survives'}"
    return asked.ruling(gone == bool(target), says, rules, line, events)


_KINDS = (_check, _lethal, _fate, _move, _counter, _turn)
