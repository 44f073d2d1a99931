"""Can I do this now?"""

from collections.abc import Callable, Sequence
from functools import partial

from basics.text import fold
from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked, whose
from referee.judge.questions.live.attacks import clash_with, guard_with, was_stunned
from referee.judge.questions.live.names import public_cards, word_for
from referee.judge.questions.live.trial import Trial
from referee.kernel.errors import Refusal
from referee.kernel.events import cited
from referee.kernel.view import CardView
from referee.language.words import quoted

_Move = Callable[[Trial], Trial]

# Something to try: its pattern, its line, and the rules that allow it.
_PLAYS = {
    "aether": (
        ("play another? flux", "flux fire", "AS-4.3 AS-4.2"),
        ("play|pay another? {card} / {card} is play", "cast {card}", "AS-5.1"),
        ("play nimble", "cast Scroll nimble", "AS-5.3"),
        ("play conjuration", "cast Scroll conjuration", "AS-5.2"),
        ("play hex", "cast Scroll hex", "AS-5.2"),
        ("play creature", "cast Scroll 1/1", "AS-5.2"),
    ),
    "aurora": (
        ("play|pay another? {card} / {card} is play", "deploy {card} {space}", "TA-4.5"),
        ("play|pay #n play|cost", "deploy 1/1 {space} cost={n}", "TA-4.5"),
        ("mulligan", "mulligan", "TA-1.4"),
    ),
    "keyforge": (
        ("play|pay another? {card} / {card} is play", "play {card}", "KF-4.1"),
        ("play another? card", "play", "KF-4.1"),
        ("raise tide", "tide", "KF-9.2"),
        ("mulligan", "mulligan", "KF-1.3"),
    ),
}
_USE_RULES = {"aether": "AS-7.2", "aurora": "TA-5.1", "keyforge": "KF-4.4"}


def _asks_leave(asked: Asked) -> bool:
    """`can ...` with no scene set is about this game."""
    question = asked.question
    return question.form == "yes_no" and bool(question.has("can|ok")) and not asked.is_conditional


def _line(line: str) -> _Move:
    return lambda trial: trial.then(line)


def _first(moves: Sequence[_Move], start: Trial) -> Trial | Refusal:
    """The first of some ways of making a move that the rules allow, or else why not."""
    refusals = []
    for move in moves:
        try:
            return move(start)
        except Refusal as refusal:
            refusals.append(refusal)
    return refusals[0]


def _verdict(
    asked: Asked, start: Trial | None, moves: Sequence[_Move], does: str, rules: str
) -> Answer:
    if not start:
        return asked.undecided(rules)
    if isinstance(after := _first(moves, start), Refusal):
        why = asked.during(start) + after.facts
        return asked.ruling(False, why, " ".join(after.rules) or rules)
    when = asked.during(start)
    return asked.ruling(True, f"{when}{does}{'' if when else ' now'}", rules, after)


def _when(asked: Asked, player: str, default: Trial | None) -> Trial | None:
    time = asked.time()
    if time == "next":
        return asked.now.next_turn_of(player)
    return asked.now if time else default


def _playing(asked: Asked) -> Answer | None:
    question, view = asked.question, asked.view
    if not _asks_leave(asked) or (question.has("turn") and not question.has("it|next turn")):
        return None
    player, known = asked.subject().name, public_cards(asked.table)
    cards = {word_for(card): card.name for card in asked.pieces() if card.name}
    cards |= {word: card.name for word, card in question.cards.items()}
    word, name = next(iter(cards.items()), ("card0", ""))
    for pattern, line, rules in _PLAYS[view.game]:
        if match := question.asks(pattern.format(card=word)):
            if name and fold(name) not in known:
                return None  # Its cost was never told.
            ways = (
                f"{quoted(player)} {line.format(card=quoted(name), space=space, **match.slots)}"
                for space in _spaces(asked, player)
            )
            moves = [_line(way) for way in dict.fromkeys(ways)]
            does = f"{player} can {f'play {name}' if name else 'do that'}"
            return _verdict(asked, _when(asked, player, asked.now), moves, does, rules)
    return None


def _spaces(asked: Asked, player: str) -> list[str]:
    """Where a card could go. On a full board any space will do, to be refused."""
    spaces = asked.table.game.spaces
    taken = {card.fields.get("space") for card in asked.view.cards if card.player == player}
    return [space for space in spaces if space not in taken] or [*spaces[:1]] or [""]


def _using(asked: Asked) -> Answer | None:
    """Can a card in play attack, reap or be used?"""
    question, pieces, game = asked.question, asked.pieces(), asked.view.game
    if not _asks_leave(asked) or not 1 <= len(pieces) <= (1 if game == "aether" else 2):
        return None
    verbs = ("attack", "reap", "use") if game == "keyforge" and not pieces[1:] else ("attack",)
    for card, *others in (pieces[::-1], pieces):
        a, b = word_for(card), " ".join(map(word_for, others))
        for verb in verbs:
            ways = f"{verb} {b} with {a} / {a} can? {verb} {b}" + f" / use {a}" * (verb == "use")
            if not question.has("by") and question.asks(ways):
                owner = asked.player("can {}")
                if owner and owner.name != card.player and not question.has("can i"):
                    return None
                start = _when(asked, card.player, asked.now)
                does = f"{whose(card)} can {'be used' if verb == 'use' else verb}"
                does += "".join(f" {whose(other)}" for other in others)
                moves = _uses(asked, verb, card, others)
                return _verdict(asked, start, moves, does, _USE_RULES[game])
    return None


def _with_any(asked: Asked) -> Answer | None:
    """`Can Bo attack?` He can if any of his cards can."""
    if not _asks_leave(asked) or asked.pieces() or asked.question.has("creature|card|player|with"):
        return None
    if not (player := asked.player("can {} attack")):
        return None
    mine = [c for c in asked.view.cards if c.player == player.name and "damage" in c.fields]
    if not (moves := [move for card in mine for move in _uses(asked, "attack", card, [])]):
        return None
    start, rules = _when(asked, player.name, asked.now), _USE_RULES[asked.view.game]
    return _verdict(asked, start, moves, f"{player.name} can attack", rules)


def _uses(asked: Asked, verb: str, card: CardView, targets: list[CardView]) -> list[_Move]:
    if asked.view.game == "aurora":
        return [partial(clash_with, unit=card, target=next(iter(targets), None))]
    if asked.view.game == "aether":
        return [partial(_strike, creature=card)]
    lines = [f"{verb} {card.handle}"]
    if verb == "attack":
        enemies = [other.handle for other in targets or _enemies(asked, card)]
        lines = [f"fight {card.handle} {enemy}" for enemy in enemies or [""]]
    return [partial(_use, card=card, line=line) for line in lines]


def _strike(trial: Trial, creature: CardView) -> Trial:
    standing = trial.card(creature)
    if standing and standing.details["striking"]:
        return trial
    return trial.settled().then(f"{quoted(creature.player)} strike {creature.handle}")


def _use(trial: Trial, card: CardView, line: str) -> Trial:
    after = trial.then(f"{quoted(card.player)} {line}")
    if was_stunned(trial, card):
        raise Refusal("KF-6.14", f"Using {whose(card)} only clears its stun.")
    return after


def _enemies(asked: Asked, card: CardView) -> list[CardView]:
    return [c for c in asked.view.cards if c.player != card.player and "damage" in c.fields]


def _guarding(asked: Asked) -> Answer | None:
    """Can a card block: the attacker that is named, or any that there is?"""
    question, pieces, game = asked.question, asked.pieces(), asked.view.game
    if game == "keyforge" or not _asks_leave(asked) or not 1 <= len(pieces) <= 2:
        return None
    for guard, *named in (pieces[::-1], pieces):
        a, b = word_for(guard), " ".join(map(word_for, named))
        ways = f"block {b} with {a} / {a} can? block {b}" + f" / {b} blocked by {a}" * len(named)
        if question.asks(ways):
            asked.player("can {}")
            return _guarded(asked, guard, named or _enemies(asked, guard))
    return None


def _guarded(asked: Asked, guard: CardView, strikers: list[CardView]) -> Answer | None:
    enemy = asked.opponent(guard.player)
    start = _when(asked, enemy, asked.now.turn_of(enemy))
    if asked.view.game == "aurora":
        ways = [partial(clash_with, unit=unit, target=guard) for unit in strikers]
        able = start and ways and isinstance(_first(ways, start), Trial)
        if not able and len(asked.pieces()) == 1:
            return None
        rules = "TA-5.7 TA-5.2" if guard.fields["rested"] else "TA-5.2"
        return _verdict(asked, start, ways, f"{whose(guard)} takes the attack in its column", rules)
    if start:
        # A striker that cannot strike says nothing about the guard.
        tried = ((card, _first([partial(_strike, creature=card)], start)) for card in strikers)
        strikers = [card for card, result in tried if isinstance(result, Trial)]
    if not strikers:
        return asked.ruling(None, "No such strike can be made, so there is none to guard", "AS-7.2")
    moves = [partial(guard_with, striker=striker, guard=guard) for striker in strikers]
    return _verdict(asked, start, moves, f"{whose(guard)} can guard", "AS-7.3")


def _taking(asked: Asked) -> Answer | None:
    """`If I steal 1 from Bo`: is he still in check, and do I get the Boon?"""
    question, view = asked.question, asked.view
    taking = question.take("steal #n amber?") if view.game == "keyforge" else None
    if not taking or question.form != "yes_no" or question.has("he steal"):
        return None
    victims = [p for seat, p in enumerate(view.players) if question.take(f"from seat{seat}")]
    victims = victims or [player for player in view.players if player.name != view.active]
    if len(victims) != 1:
        return None
    question.allow(f"he seat{view.players.index(victims[0])}")
    line = f"{quoted(view.active)} steal {quoted(victims[0].name)} {taking['n']}"
    after = asked.now.then(line)
    counters = {player.name: player.counters for player in after.view.players}
    if question.asks("i get|gain boon"):
        if not counters[view.active]["boon"] and "KM-24" in cited(after.events):
            says = f"It depends on whether {victims[0].name} then forges"
            return asked.ruling(None, says, "KM-14 KM-24", after)
        earned = bool(counters[view.active]["boon"])
        says = f"{view.active} would {'have' if earned else 'not have'} the Boon"
        return asked.ruling(earned, says, "KM-13 KM-14", after)
    if question.has("is i") or not question.asks("is .. check"):
        return None
    check = bool(counters[victims[0].name]["check"])
    says = f"{victims[0].name} would {'be' if check else 'not be'} in check"
    return asked.ruling(check, says, "KF-2.7 KF-7.2", after)


KINDS = (_guarding, _using, _with_any, _playing, _taking)
