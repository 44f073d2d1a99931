"""The format that a deck is checked for, and the lists that it is checked against."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import click
from msgspec import Struct

from basics.errors import BadInput
from basics.text import fold
from basics.wording import listed, some_of
from referee import games
from referee.cli.parameters import complete_file, gathered
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck
    from referee.kernel.legality import Verdict


class Format(Struct, frozen=True):
    """A format is asked for by name, or implied by the lists that are given."""

    format: str | None
    collection: str | None
    bag: str | None
    restricted: str | None
    sources: Sequence[str]

    def name(self, game: str) -> str:
        """Return the format's name, which is empty for a game that has only one."""
        formats, options = games.facts(game).formats, self._lists().keys()
        if self.format and fold(self.format) not in formats:
            known = f"Its formats are {listed(formats)}." if any(formats) else "It has only one."
            raise BadInput(f"{game} has no format '{self.format}'. {known}")
        for name, takes in formats.items():
            if options <= set(takes) and (not self.format or fold(self.format) == name):
                return name
        flags = listed(f"--{option}" for option in sorted(options))
        other = f"--format {self.format}" if self.format else game
        raise BadInput(f"{flags} cannot be used with {other}.")

    def check(self, game: str, cards: "CardSet") -> "Callable[[Deck], Verdict]":
        """Return the game's deck check in this format, with its lists read."""
        from cardsets.decks import load_decks

        format = self.name(game)
        lists = {
            option: [deck for name in names for deck in load_decks(game, name, cards, home())]
            for option, names in self._lists().items()
        }
        for option, decks in lists.items():
            if option != "from" and len(decks) > 1:
                file, names = self._lists()[option][0], some_of([deck.name for deck in decks])
                raise BadInput(
                    f"--{option} takes one list, and {file} holds several: {names}. "
                    f"Add #NAME or #NUMBER, as in {file}#1."
                )
        return lambda deck: games.facts(game).check(deck, format, lists)

    def _lists(self) -> dict[str, Sequence[str]]:
        """Return what was given for each option that names a list."""
        single = {"collection": self.collection, "bag": self.bag, "restricted": self.restricted}
        given = {option: [name] for option, name in single.items() if name}
        return given | ({"from": self.sources} if self.sources else {})


format_options = gathered(
    "rules",
    Format,
    click.option(
        "--format",
        metavar="FORMAT",
        help="Aether: playground, competitive or brawl. KeyForge: archon or alliance.",
    ),
    click.option(
        "--collection",
        metavar="FILE",
        shell_complete=complete_file,
        help="Competitive: a list of the scrolls owned.",
    ),
    click.option(
        "--bag", metavar="FILE", shell_complete=complete_file, help="Brawl: the scrolls drafted."
    ),
    click.option(
        "--restricted",
        metavar="FILE",
        shell_complete=complete_file,
        help="Alliance: the restricted list, with limits as counts.",
    ),
    click.option(
        "--from",
        "sources",
        metavar="DECK",
        multiple=True,
        shell_complete=complete_file,
        help="Alliance: an Archon deck that gives a pod.",
    ),
)
