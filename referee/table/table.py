"""A game in progress: the engine, joined to its save."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardsets.schema import TITLES
from cardsets.schema.base import Card
from referee import __version__, games
from referee.kernel.catalog import CardSource, Catalog
from referee.kernel.copying import clone
from referee.kernel.errors import Refusal
from referee.kernel.game import Setup
from referee.kernel.view import View
from referee.language.completion import Completion, complete
from referee.language.interpreter import Outcome, Statement, checked
from referee.language.reader import Context
from referee.store.folder import SaveFolder
from referee.store.format import SaveError
from referee.store.save import EVERYONE, Entry, Save
from referee.table import own_verbs
from referee.table.card_sources import SavedCards, deck_cards, definition, store_cards, stored
from referee.table.history import LogLine, read_log
from referee.table.live import LiveTable
from referee.table.reply import Reply

Asker = Callable[["Table", str], Reply]
"""Answers a rules question about a table's game."""


class Table(LiveTable[Any]):
    """A game and its history, in a save or in memory."""

    def __init__(self, save: Save, context: Context | None = None) -> None:
        if save.about.get("game") not in TITLES:
            raise SaveError(f"The save '{save.name}' is not of a game that this referee knows.")
        self.interpreter = games.load(save.about["game"])
        self.game = self.interpreter.game
        self.rulebook = games.rulebook(self.game.name)
        self.context = context or Context(_saved_catalog(save))
        self.asker: Asker | None = None
        self.refusals: dict[int | None, Refusal] = {}
        """Each speaker's refusal since their last line, which is what their `why` explains."""
        super().__init__(save)

    @classmethod
    def scratch(cls, game: str, setup: Setup, known: CardSource) -> "Table":
        """Start a game that is not saved, and at which nobody looks on."""
        engine = games.load(game).game
        state, events = engine.start(setup)
        about = {"game": game, "decks": _described(setup), "release": __version__}
        save = Save.scratch(about, Entry(f"new {game}", events, engine.dump(state)))
        decks = {seat: deck_cards(deck, engine.cards_of) for seat, deck in setup.decks.items()}
        return cls(save, Context(Catalog(known, decks), open_handed=True))

    @classmethod
    def create(cls, game: str, setup: Setup, cards: Iterable[Card], name: str | None) -> "Table":
        """Start a saved game, which keeps its own copy of the cards."""
        draft = cls.scratch(game, setup, {})
        draft.save.add_cards(EVERYONE, stored(cards))
        for seat, source in draft.context.catalog.decks.items():
            draft.save.add_cards(seat, stored(source.values()))
        return cls(SaveFolder().keep(draft.save, name, game))

    @classmethod
    def open(cls, name: str | None = None) -> "Table":
        """Open a saved game; by default the last one played."""
        return cls(SaveFolder().open(name))

    def add_cards(self, cards: Iterable[Card], *, update: bool = False) -> list[str]:
        """Teach the game new cards, and return the names that it has other definitions of.

        With `update` those are replaced, for the copies that enter play from now on.
        """
        with self.save.transaction():
            differing = store_cards(self.save, cards, update=update)
            self.context = replace(self.context, catalog=_saved_catalog(self.save))
        return differing

    # Looking

    def view(self, seat: int | None = None) -> View:
        """Return the position as a seat may see it, or by default the whole table."""
        with self.save.lock:
            view, idle = self.game.view(self.state, seat), self.idle
        for clock in view.all_clocks:
            clock.running &= not (view.paused or view.winner)
            clock.seconds -= idle if clock.running else 0
        return view

    def log(self, seat: int | None = None, last: int = -1) -> list[LogLine]:
        """Return the lines that lead to the position, as a seat may hear them."""
        with self.save.lock:
            return read_log(self.save, [p.name for p in self.state.players], seat, last)

    def waiting(self) -> list[str]:
        """Say what the game waits for, where there is no screen to show it."""
        state = self.state
        lines = ["? `ok` when that has been dealt with"] if state.held else []
        for choice in state.choices:
            choice = choice.as_seen_by(choice.seat if self.context.open_handed else None)
            options = ", ".join(dict.fromkeys(option.label for option in choice.answers))
            lines.append(f"? {state.players[choice.seat]}: {choice.prompt} {options}".rstrip())
        return lines

    def complete(self, line: str, seat: int | None = None) -> list[Completion]:
        """Return the ways in which a speaker's half-typed line could go on."""
        return complete(self.interpreter, self.state, self.context_of(seat), line)

    def suppose(self, line: str, seat: int | None = None) -> Outcome[Any]:
        """Work out what a line would do, as far as the whole table can know."""
        state = clone(self.state)
        self.game.forget_secrets(state)
        return self.interpreter.run(state, line, Context(self.public_catalog(), seat=seat))

    def public_catalog(self, seat: int | None = None) -> Catalog:
        """Return the cards that anyone may read, and those of one seat's own deck."""
        catalog = self.context.catalog
        if not self.game.decks_are_secret:
            return catalog
        return Catalog(catalog.known, {s: deck for s, deck in catalog.decks.items() if s == seat})

    def context_of(self, seat: int | None) -> Context:
        if seat is None:
            return self.context
        return replace(self.context, catalog=self.public_catalog(seat), seat=seat)

    # What a live table needs to know of a game

    def state_after(self, entry: Entry) -> Any:
        return self.game.load(entry.state, entry.version)

    def clocks_run(self) -> bool:
        return self.game.has_clocks and not (self.state.paused or self.state.result)

    def deadline(self) -> float | None:
        seconds = self.game.deadline(self.state) if self.clocks_run() else None
        return None if seconds is None else seconds - self.idle

    def _only_looks(self, line: str) -> bool:
        line = checked(line)
        return line.startswith("?") or own_verbs.only_looks(line)

    def _time_out(self) -> Reply:
        line, self.idle = f"wait {self.idle + 0.0005:.3f}s", 0
        return self._commit(self.interpreter.run(self.state, line, self.context), None)

    def _run(self, line: str, seat: int | None) -> Reply:
        line = checked(line)
        try:
            return self._try(line[1:], seat) if line.startswith("?") else self._play(line, seat)
        except Refusal as refusal:
            refusal.citation = self.rulebook.cite(refusal.rules)
            self.refusals[seat] = refusal
            raise

    def _try(self, line: str, seat: int | None) -> Reply:
        outcome = self.suppose(line, seat)
        reply = Reply(f"?{outcome.public}", outcome.events, supposed=True)
        if any(event.rules for event in outcome.events):
            texts = (*self.game.unrun_text(self.state), *self.game.unrun_text(outcome.state))
            reply.unrun = list(dict.fromkeys(texts))
        return reply

    def _play(self, line: str, seat: int | None) -> Reply:
        reply = Reply()
        while line:
            if own_verbs.begins(line):
                part, line = own_verbs.run(self, line, seat)
            else:
                context, elapsed = self.context_of(seat), round(self.idle, 3)
                outcome = self.interpreter.run(self.state, line, context, elapsed)
                part, line = self._commit(outcome, seat), outcome.rest
            if part.changed:
                self.refusals.pop(seat, None)
            reply = reply.followed_by(part)
        return reply

    def _commit(self, outcome: Outcome[Any], seat: int | None) -> Reply:
        if not outcome.statements:
            return Reply()
        entry = Entry(outcome.public, outcome.events, self.game.dump(outcome.state), speaker=seat)
        entry.script = [_remembered(statement) for statement in outcome.statements]
        entry.elapsed, entry.showed = round(self.idle, 3), self._shown(outcome.state)
        self._append(entry, outcome.state)
        names = [name for statement in outcome.statements for name in statement.names]
        return Reply(outcome.public, outcome.events, changed=True, names=names)

    def _shown(self, after: Any) -> list[int]:
        """Return the seats that have a hidden card now, which is no secret `after`."""
        is_hidden = self.game.is_hidden
        hidden = [card for card in self.state.cards if is_hidden(self.state, card.id)]
        return sorted({card.owner for card in hidden if not is_hidden(after, card.id)})


def _saved_catalog(save: Save) -> Catalog:
    decks = {int(seat): SavedCards(save, int(seat)) for seat in save.about["decks"]}
    return Catalog(SavedCards(save, EVERYONE), decks)


def _described(setup: Setup) -> Mapping[int, Any]:
    """Describe the decks as an export needs them."""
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
