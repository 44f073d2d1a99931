"""Abilities as Aether's and Aurora's card files write them, and the trees that they load into."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Self

from basics.wording import listed
from cardsets.abilities import tree
from cardsets.abilities.aimed import nodes
from cardsets.abilities.aimed.nodes import Acting, Aimed
from cardsets.abilities.aimed.wording import Wording
from cardsets.abilities.node import Node
from cardsets.schema.base import Card, Data
from cardsets.schema.fields import changed

WORDS: dict[object, Node] = {
    "target": nodes.TARGET,
    "self": tree.SELF,
    "entering": nodes.ENTERING,
    "you": nodes.YOU,
    "opponent": nodes.OPPONENT,
    "X": nodes.X,
}


class WrittenOperation(Data):
    """One thing that an ability does. It has the keys of the leaf that it loads into."""

    leaves: ClassVar[Mapping[str, type[tree.Effect]]]
    """By `op`."""
    owner: ClassVar[str]
    """What the game calls a card."""

    op: str
    to: object

    @property
    def acts(self) -> bool:
        """Whether it is done to something. Otherwise it is for the ability's controller."""
        return issubclass(self.leaves[self.op], Acting)

    @property
    def aimed(self) -> bool:
        """Whether it acts on its ability's target."""
        return self.acts and self.to == "target"

    @property
    def node(self) -> tree.Effect:
        leaf = self.leaves[self.op]
        return leaf(*map(self._loaded, leaf.__match_args__))

    def _loaded(self, key: str) -> object:
        value = getattr(self, key)
        return getattr(value, "node", None) or WORDS.get(value, value)

    def _problems(self) -> Iterator[str]:
        # A key that would be passed over is a mistake, which the card would not show.
        fields = type(self).model_fields
        used = [fields[key].alias or key for key in ("to", *self.leaves[self.op].__match_args__)]
        if idle := [f"`{key}`" for key in changed(self) if key not in used]:
            yield f"`{self.op}` does not use {listed(idle, 'or')}."
        if not self.acts and self.to not in ("target", "you"):
            yield f"`{self.op}` is always for the {self.owner}'s controller: leave out `to`."


class WrittenAbility(Data):
    """A trigger, a cost, a target and operations; or `text` for the players to carry out."""

    english: ClassVar[Wording]
    joined: ClassVar[type[tree.AtOnce | tree.InOrder]]
    """How the game runs an ability's operations."""

    when: str
    target: Any = None
    do: tuple[WrittenOperation, ...] = ()
    text: str = ""

    @cached_property
    def node(self) -> Aimed:
        effect = self.joined(tuple(operation.node for operation in self.do))
        target = self.target and self.target.node
        bare = Aimed((tree.Trigger(self.when),), effect, target=target, reminder=self.text)
        ability = bare.but(**self._terms())
        return ability.but(text=self.english.paragraph(ability))

    def wording(self) -> str:
        """As it is printed, but for a GIFT's name and cost."""
        return self.node.text

    def _terms(self) -> dict[str, object]:
        """Return the fields of its tree that come from the game's own keys."""
        return {}

    def _problems(self) -> Iterator[str]:
        if not self.do and not self.text.strip():
            yield "An ability needs `do`, or `text` for the players to carry out."

    def _aim_problems(self) -> Iterator[str]:
        aimed = any(operation.aimed for operation in self.do)
        if aimed and not self.target:
            yield "An operation without `to` acts on the target, but this ability has no `target`."
        elif self.target and not aimed and not self.text:
            yield "Nothing acts on the `target`: leave out an operation's `to`, or the `target`."


class Paragraph(Data):
    """What a paragraph of a card's `text` came to."""

    text: str
    ability: WrittenAbility | None = None
    """If it was not understood, but its label was, this is a reminder."""
    stuck_at: str = ""
    """The words from which on it was not understood."""
    fault: str = ""
    """Why it makes no sense on its card, if its words were understood."""


class CardWithAbilities(Card):
    """A card whose abilities are written as data, or read from its text, or both."""

    abilities: tuple[WrittenAbility, ...] = ()
    compiled: tuple[Paragraph, ...] = ()

    @property
    def all_abilities(self) -> tuple[Any, ...]:
        return (*self.abilities, *(each.ability for each in self.compiled if each.ability))

    @property
    def trees(self) -> list[Aimed]:
        """Its abilities as the referee runs them. Saves know each by its place in this list."""
        return [each.node for each in self.all_abilities] if self.abilities or self.compiled else []

    @property
    def loose_text(self) -> str:
        """The unread text that has no label to say when it happens."""
        if not self.compiled:
            return self.text
        return "\n".join(each.text for each in self.compiled if each.stuck_at and not each.ability)

    def uncompiled(self) -> Self:
        """Return the card with all of its `text` left to the players."""
        return self.model_copy(update={"compiled": ()}) if self.compiled else self

    @property
    def unread(self) -> list[str]:
        left = [each.text for each in self.compiled if each.stuck_at]
        return [*self._reminders, *(left if self.compiled else self.paragraphs)]

    @property
    def not_understood(self) -> list[str]:
        stuck = [each.stuck_at for each in self.compiled if each.stuck_at]
        return [*self._reminders, *stuck] if self.compiled else self.unread

    def fault_in(self, words: str) -> str:
        return next((each.fault for each in self.compiled if each.stuck_at == words), "")

    @property
    def has_read_text(self) -> bool:
        return any(each.do for each in self.abilities) or bool(self.reading)

    @property
    def reading(self) -> list[str]:
        return [self._in_own_words(each) for each in self.compiled if not each.stuck_at]

    def _in_own_words(self, paragraph: Any) -> str:
        return str(paragraph.ability.wording())

    @property
    def _reminders(self) -> list[str]:
        return [ability.wording() for ability in self.abilities if ability.text]
