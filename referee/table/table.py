"""A game in progress: every line is applied to the newest state, and committed, then shown."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardsets.schema import TITLES
from cardsets.schema.base import Card
from referee import __version__, games
from referee.kernel.catalog import Catalog, Shelf
from referee.kernel.errors import Refusal
from referee.kernel.game import Setup
from referee.kernel.state import clone
from referee.kernel.view import View
from referee.language.completion import Completion, complete
from referee.language.interpreter import Outcome, Statement, checked
from referee.language.reader import Context
from referee.store.folder import SaveFolder
from referee.store.format import SaveError, translated
from referee.store.save import EVERYONE, Entry, Save
from referee.table import own_verbs
from referee.table.reply import Reply
from referee.table.shelves import SavedShelf, deck_shelf, definition, stored

Asker = Callable[["Table", str], Reply]
"""Answers a rules question about a table's game."""


class Table:
    """A game and its history, in a save or in memory."""

    def __init__(self, save: Save, context: Context | None = None) -> None:
        if save.about.get("game") not in TITLES:
            raise SaveError(f"The save '{save.name}' is not of a game that this referee knows.")
        self.save: Save = save
        self.interpreter = games.load(save.about["game"])
        self.game = self.interpreter.game
        self.rulebook = games.rulebook(self.game.name)
        self.context = context or Context(self._saved_catalog())
        self.asker: Asker | None = None
        self.last_refusal: Refusal | None = None
        self.state: Any = None
        self.idle = 0.0
        """The seconds that the clocks have run since the last line, as far as the save knows."""
        self._head = 0
        self.refresh()

    @classmethod
    def scratch(cls, game: str, setup: Setup, known: Shelf) -> "Table":
        """A game that is not saved, and at which nobody looks on."""
        engine = games.load(game).game
        state, events = engine.start(setup)
        about = {"game": game, "decks": _described(setup), "release": __version__}
        save = Save.scratch(about, Entry(f"new {game}", events, engine.dump(state)))
        decks = {seat: deck_shelf(deck, engine.cards_of) for seat, deck in setup.decks.items()}
        return cls(save, Context(Catalog(known, decks), open_handed=True))

    @classmethod
    def create(cls, game: str, setup: Setup, cards: Iterable[Card], name: str | None) -> "Table":
        """A new saved game, which keeps its own copy of the cards."""
        draft = cls.scratch(game, setup, {})
        draft.save.add_cards(EVERYONE, stored(cards))
        for seat, shelf in draft.context.catalog.decks.items():
            draft.save.add_cards(seat, stored(shelf.values()))
        return cls(SaveFolder().keep(draft.save, name, game))

    @classmethod
    def open(cls, name: str | None = None) -> "Table":
        """A saved game; by default the last one played."""
        return cls(SaveFolder().open(name))

    def add_cards(self, cards: Iterable[Card]) -> None:
        """Teach the game the cards that it doesn't know yet."""
        with self.save.transaction():
            self.save.add_cards(EVERYONE, stored(cards))
        self.context = replace(self.context, catalog=self._saved_catalog())

    def refresh(self) -> bool:
        """Catch up with the save, and say whether the game had moved."""
        head, self.idle = self.save.position()
        if head == self._head:
            return False
        entry = self.save.head()
        self.state, self._head = self.state_after(entry), entry.id
        return True

    def state_after(self, entry: Entry) -> Any:
        with translated(self.save):
            return self.game.load(entry.state)

    def view(self, viewer: int | None = None) -> View:
        """The position as a seat may see it, or by default the whole table."""
        view = self.game.view(self.state, viewer)
        for clock in (*view.clocks, *(c for player in view.players for c in player.clocks)):
            clock.running &= not (view.paused or view.winner)
            clock.seconds -= self.idle if clock.running else 0
        return view

    def complete(self, line: str) -> list[Completion]:
        return complete(self.interpreter, self.state, self.context, line)

    def run(self, line: str, elapsed: float = 0) -> Reply:
        """Carry out a line, whole or not at all. `elapsed` is time not yet given to `pass_time`.

        Raises `Refusal` if the rules say no, and `BadInput` if it cannot be read or saved.
        """
        line = checked(line)
        try:
            if line.startswith("?") or own_verbs.only_looks(line):
                self.refresh()
                return self._run(line)
            reply = self._changing(lambda: self._run(line), elapsed)
        except Refusal as refusal:
            refusal.citation = self.rulebook.cite(refusal.rules)
            self.last_refusal = refusal
            raise
        self.last_refusal = None
        return reply

    def pass_time(self, seconds: float) -> Reply:
        """Store time that has passed at an open table. A timeout becomes a line of its own."""
        return self._changing(Reply, seconds)

    def deadline(self) -> float | None:
        """The seconds left until time alone makes something happen."""
        if self.state.paused or self.state.result:
            return None
        seconds = self.game.deadline(self.state)
        return None if seconds is None else seconds - self.idle

    def suppose(self, line: str) -> Outcome[Any]:
        """What a line would do, as far as the whole table can know."""
        state = clone(self.state)
        self.game.forget_secrets(state)
        return self.interpreter.run(state, line, Context(self.public_catalog()))

    def public_catalog(self) -> Catalog:
        catalog = self.context.catalog
        return Catalog(catalog.known) if self.game.decks_are_secret else catalog

    def _changing(self, change: Callable[[], Reply], elapsed: float) -> Reply:
        try:
            with self.save.transaction():
                if elapsed:
                    self.save.add_idle(elapsed)
                self.refresh()
                timed_out = self._time_out()
                reply = change()
        except BaseException:
            self._head = 0  # What was read inside the transaction has been rolled back.
            self.refresh()
            raise
        reply.events[:0] = timed_out.events
        reply.changed |= timed_out.changed
        if reply.changed:
            self.save.touch()
        return reply

    def _time_out(self) -> Reply:
        left = self.deadline()
        if left is None or left > 0:
            return Reply()
        seconds, self.idle = self.idle, 0
        return self._play(f"wait {seconds + 0.0005:.3f}s")

    def _run(self, line: str) -> Reply:
        if line.startswith("?"):
            outcome = self.suppose(line[1:])
            return Reply(f"?{outcome.public}", outcome.events, supposed=True)
        reply = Reply()
        while line:
            if own_verbs.begins(line):
                part, line = own_verbs.run(self, line)
            else:
                outcome = self.interpreter.run(self.state, line, self.context, round(self.idle, 3))
                part, line = self._commit(outcome), outcome.rest
            reply = _joined(reply, part)
        return reply

    def _play(self, line: str) -> Reply:
        return self._commit(self.interpreter.run(self.state, line, self.context))

    def _commit(self, outcome: Outcome[Any]) -> Reply:
        if not outcome.statements:
            return Reply()
        self.last_refusal = None
        script = [_remembered(statement) for statement in outcome.statements]
        state = self.game.dump(outcome.state)
        self.save.append(Entry(outcome.public, outcome.events, state, script, round(self.idle, 3)))
        if self.save.path:
            self.state, (self._head, self.idle) = outcome.state, self.save.position()
        else:
            self.refresh()  # Read back, so that each scenario also proves that its states survive.
        names = [name for statement in outcome.statements for name in statement.names]
        return Reply(outcome.public, outcome.events, changed=True, names=names)

    def _saved_catalog(self) -> Catalog:
        decks = {int(seat): SavedShelf(self.save, int(seat)) for seat in self.save.about["decks"]}
        return Catalog(SavedShelf(self.save, EVERYONE), decks)


def _described(setup: Setup) -> Mapping[int, Any]:
    """The decks, as an export needs them."""
    if not setup.decks:
        return {}
    from cardsets import codes
    from cardsets.deck import RECALL, total

    described = {}
    for seat, deck in setup.decks.items():
        aside = total(deck.section(RECALL))
        sizes = [deck.size - aside, aside] if aside else [deck.size]
        described[seat] = {"code": codes.encode(deck), "sizes": sizes}
    return described


def _remembered(statement: Statement) -> dict[str, Any]:
    record: dict[str, Any] = {"script": statement.script}
    if statement.secret:
        record |= {"public": statement.public, "until_shown": statement.until_shown}
    if statement.cards:
        record["cards"] = [json.loads(definition(card)) for card in statement.cards]
    return record


def _joined(first: Reply, second: Reply) -> Reply:
    return Reply(
        line="; ".join(filter(None, (first.line, second.line))),
        events=first.events + second.events,
        text=first.text + second.text,
        changed=first.changed or second.changed,
        names=first.names + second.names,
        answer=second.answer or first.answer,
    )
