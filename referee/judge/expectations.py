"""A scenario's `expect` lines."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from basics.names import could_be, did_you_mean, matching
from basics.text import fold
from basics.wording import listed
from referee.kernel.errors import Ambiguous, Malformed
from referee.kernel.events import shown
from referee.kernel.marks import condition_meant
from referee.kernel.view import CardView
from referee.language.names import find_player
from referee.table.table import Table

_OFF_TABLE = ("stack", "portal")


class Expectation:
    """Compares the words after `expect` with a position. `check` gives what it found instead."""

    def __init__(self, table: Table, cited: Sequence[str], names: Collection[str]) -> None:
        self.table, self.cited, self.names = table, cited, names
        self.view = table.view()
        self.marks = {mark for card in self.view.cards for mark in card.marks}

    def check(self, words: list[str]) -> str | None:
        keys = [fold(word) for word in words]
        if len(keys) > 2 and (counter := self.table.game.counter(keys[-2])):
            keys[-2] = counter.name
        about_game: dict[str, Callable[[str], str | None]] = {
            "turn": lambda value: _compare("the turn", _number(value), self.view.turn),
            "active": lambda name: _compare("the turn player", self._name(name), self.view.active),
            "priority": lambda name: _compare("priority", self._name(name), self.view.to_act),
            "stack": lambda value: _compare("the stack", _number(value), self._stack()),
            "phase": self._phase,
            "winner": self._winner,
            "choice": self._choice,
            "cites": self._cites,
        }
        if len(words) >= 2 and keys[-1] in ("gone", "present"):
            return self._presence(words[:-1], keys[-1])
        if len(words) >= 2 and keys[0] in about_game and not self._is_card_field(words):
            return about_game[keys[0]](" ".join(words[1:]))
        if len(words) < 3:
            advice = did_you_mean(words[0], about_game) if words else ""
            raise Malformed(f"That is no expectation.{advice} The form is: expect Bo life 17")
        if self._is_player(words[:-2], keys[-2]):
            return self._counter(" ".join(words[:-2]), keys[-2], keys[-1])
        return self._field(words[:-2], keys[-2], keys[-1])

    def rule_id(self, typed: str) -> str:
        if typed.upper() not in self.table.rulebook:
            raise Malformed(f"This game has no rule {typed}.")
        return typed.upper()

    def _is_card_field(self, words: list[str]) -> bool:
        return len(words) > 2 and fold(" ".join(words[:-2])) in map(fold, self.names)

    def _name(self, typed: str) -> str:
        return find_player(self.table.state.players, typed).name

    def _stack(self) -> int:
        return sum(card.zone == "stack" for card in self.view.cards)

    def _phase(self, phase: str) -> str | None:
        if fold(phase) not in self.view.phases:
            raise Malformed(f"'{phase}' is not a phase. They are {listed(self.view.phases)}.")
        return _compare("the phase", fold(phase), self.view.phase)

    def _winner(self, name: str) -> str | None:
        wanted = fold(name) if fold(name) in ("none", "draw") else self._name(name)
        return _compare("the winner", wanted, self.view.winner or "none")

    def _choice(self, name: str) -> str | None:
        choosers = [self.view.players[choice.seat].name for choice in self.view.choices]
        if not choosers if fold(name) == "none" else self._name(name) in choosers:
            return None
        if not choosers:
            return "no choice is open"
        return f"the choice is {listed(choosers)}'s: {self.view.choices[0].prompt}"

    def _cites(self, rules: str) -> str | None:
        if {self.rule_id(rule.strip()) for rule in rules.split("|")} & {*self.cited}:
            return None
        return f"the last line cited {listed(self.cited) or 'no rule'}"

    def _is_player(self, subject: list[str], field: str) -> bool:
        key = fold(" ".join(subject))
        players = self.table.state.players
        exact = any(key in (fold(player.name), player.handle) for player in players)
        if field in self.view.players[0].counters:
            begun = any(fold(player.name).startswith(key) for player in players)
            return exact or (begun and key not in map(fold, self.names))
        return exact and key not in map(fold, self.names)

    def _counter(self, name: str, counter: str, value: str) -> str | None:
        player = self.view.players[find_player(self.table.state.players, name).seat]
        if counter not in player.counters:
            advice = (
                did_you_mean(counter, player.counters) or f" They are {listed(player.counters)}."
            )
            raise Malformed(f"'{counter}' is not a counter.{advice}")
        return _compare(f"{player.name}'s {counter}", _value(value), player.counters[counter])

    def _presence(self, subject: list[str], wanted: str) -> str | None:
        name, cards = self._cards(subject)
        cards = [card for card in cards if not card.details.get("effect_only")]
        in_play = [card for card in cards if card.zone not in _OFF_TABLE]
        if in_play if wanted == "present" else not cards:
            return None
        if in_play or not cards:
            return f"{name} is {'in play' if in_play else 'gone'}"
        return f"{name} is {'on the stack' if cards[0].zone == 'stack' else 'in a portal'}"

    def _field(self, subject: list[str], field: str, value: str) -> str | None:
        name, cards = self._cards(subject)
        if not cards:
            return f"{name} is gone"
        zone = "portal" if field == "portal" else "play"
        cards = [card for card in cards if card.zone == zone] or cards
        if field not in cards[0].fields and value not in ("yes", "no"):
            advice = did_you_mean(field, cards[0].fields) or f" They are {listed(cards[0].fields)}."
            raise Malformed(f"'{field}' is not a card's field.{advice}")
        known = (*self.table.game.conditions, *cards[0].fields)
        if (meant := condition_meant(field, known)) and field not in self.marks:
            raise Malformed(f"'{field}' is not a condition. Did you mean {meant}?")
        found = {shown(card.fields.get(field, _is_marked(card, field))) for card in cards}
        if len(found) > 1:
            raise Ambiguous(could_be(name, (card.handle for card in cards)))
        return _compare(f"{name}'s {field}", _value(value), found.pop())

    def _cards(self, subject: list[str]) -> tuple[str, list[CardView]]:
        """Return the name that was meant, and its cards on the table, hidden or not."""
        state, game = self.table.state, self.table.game
        cards = [game.card_view(state, card, card.controller) for card in state.cards]
        key = fold(" ".join(subject))
        if len(subject) > 1 and not any(fold(name).startswith(key) for name in self.names):
            owner = self._owner(subject)
            cards = [card for card in cards if card.player == owner]
            key = fold(" ".join(subject[1:]))
        if key.startswith("@") and key[1:].isdecimal() and 0 < int(key[1:]) <= state.last_id:
            return key, [card for card in cards if card.handle == key]
        if key in game.spaces:
            return key, [card for card in cards if card.fields.get("space") == key]
        names = {fold(name): name for name in self.names}
        meant = matching(key, names)
        if not meant:
            advice = did_you_mean(key, self.names)
            raise Malformed(f"This scenario has had no card called '{' '.join(subject)}'.{advice}")
        if len(meant) > 1:
            raise Ambiguous(could_be(key, (names[name] for name in meant)))
        return names[meant[0]], [card for card in cards if fold(card.name) == meant[0]]

    def _owner(self, subject: list[str]) -> str:
        try:
            return self._name(subject[0])
        except Malformed:
            raise Malformed(
                f"This scenario has had no card called '{' '.join(subject)}'."
            ) from None


def _is_marked(card: CardView, word: str) -> bool:
    return any(word in (mark, mark.partition("=")[0]) for mark in map(fold, card.marks))


def _number(typed: str) -> str:
    if not typed.removeprefix("-").isdecimal():
        raise Malformed(f"'{typed}' is not a number.")
    return typed


def _value(typed: str) -> str:
    return "?" if typed == "unknown" else typed.removeprefix("+")


def _compare(what: str, wanted: str, found: Any) -> str | None:
    return None if wanted == shown(found) else f"{what} is {shown(found)}"
