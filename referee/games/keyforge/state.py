"""A KeyForge position, and what follows from it."""

from dataclasses import dataclass, field
from typing import TypeAlias

from cardsets.schema.keyforge import KEYWORDS, KeyForgeCard
from referee.kernel.engine import Referee
from referee.kernel.state import Piece, Player, State
from referee.kernel.steps import Steps

PHASES = ("forge", "house", "play", "ready", "draw")
COLOURS = ("red", "blue", "yellow")
NUMBERED_KEYWORDS = ("assault", "hazardous", "splash")
COUNTERS = ("stun", "ward", "enrage")
CONDITIONS = (*COUNTERS, "exhausted", "omni", "spendable", *KEYWORDS)
NO_HOUSE = "none"
_OF_PLAYING = ("alpha", "omega", "deploy", "treachery")
"""On an upgrade these keywords are its own, and not a gift to its creature."""

step = Steps()


@dataclass(kw_only=True, eq=False)
class Archon(Player):
    amber: int = 0
    forged: list[str] = field(default_factory=list)
    """The colours of the forged keys."""
    chains: int = 0
    cost_change: int = 0
    tax: int = 0
    skip: bool = False
    stopped_by: int | None = None
    """The last seat whose Targeted Ability took this player out of check (KM-24)."""
    hand: int | None = None
    boon: bool = False
    out: bool = False
    opening_hand: int = 0
    mulliganed: bool = False
    deck: dict[str, int] | None = None
    """Copies by folded name."""
    houses: list[str] = field(default_factory=list)
    tracked: bool = False
    """A card has been entered on this player's side, so the referee takes it to know them all."""

    @property
    def keys(self) -> int:
        return len(self.forged)


@dataclass
class Gain:
    """An instance of a numbered keyword that a creature has been given."""

    keyword: str
    x: int
    eot: bool = False


@dataclass(kw_only=True, eq=False)
class InPlay(Piece):
    card: KeyForgeCard
    houses: list[str] = field(default_factory=list)
    amber: dict[int, int] = field(default_factory=dict)
    """By the seat that it is marked as (KM-8)."""
    gains: list[Gain] = field(default_factory=list)
    armor_used: int = 0
    attacked: bool = False
    """It has been picked as a fight's target this turn."""
    host: int | None = None
    """The creature that an upgrade is on."""

    @property
    def is_creature(self) -> bool:
        return self.card.type == "creature"

    @property
    def is_ready(self) -> bool:
        return "exhausted" not in self.marks

    @property
    def total_amber(self) -> int:
        return sum(self.amber.values())

    def expire(self) -> list[str]:
        ended = [f"{gain.keyword} {gain.x}" for gain in self.gains if gain.eot]
        self.gains = [gain for gain in self.gains if not gain.eot]
        return super().expire() + ended


@dataclass(kw_only=True, eq=False)
class KeyForge(State):
    players: list[Archon]
    cards: list[InPlay] = field(default_factory=list)
    """Each player's creatures are in the order of their battleline."""
    described: dict[str, KeyForgeCard] = field(default_factory=dict)
    house: str | None = None
    from_hand: int = 0
    """This turn's plays and discards."""
    acted: bool = False
    """Something has been played, used or discarded this turn."""
    uses: dict[str, int] = field(default_factory=dict)
    """This turn's plays and uses, by folded name."""
    tide: int | None = None
    seconds: float = 0
    time_called_on: int | None = None

    @property
    def turn_player(self) -> Archon:
        return self.players[self.active]

    @property
    def boon_format(self) -> bool:
        return len(self.players) > 2

    @property
    def keys_are_lives(self) -> bool:
        return self.boon_format and self.house_rules["victory"] == "knockout"

    @property
    def standing(self) -> list[Archon]:
        return [player for player in self.players if not player.out]

    def act(self) -> None:
        """Something is played, used or discarded, which moves the turn on to step 3."""
        self.acted = True
        if self.phase in ("forge", "house"):
            self.phase = "play"

    def figure(self, name: str) -> int:
        """One of the figures that a table may agree on (KF-2.8)."""
        return int(self.house_rules[name])

    def rules(self, duel: str, boon_format: str) -> str:
        """The rules that apply with this many seats."""
        return boon_format if self.boon_format else duel

    def opponents(self, player: Archon) -> list[Archon]:
        """Those still in the game, clockwise."""
        around = self.players[player.seat + 1 :] + self.players[: player.seat]
        return [other for other in around if not other.out]

    def is_untracked(self, player: Archon) -> bool:
        """Whether a player may have cards in play that were never entered (KF-1.11)."""
        entered = player.tracked or any(card.controller == player.seat for card in self.cards)
        return not (entered or player.out or self.house_rules["zones"] != "partly")

    def find(self, card_id: int) -> InPlay | None:
        return next((card for card in self.cards if card.id == card_id), None)

    def creatures(self) -> list[InPlay]:
        return [card for card in self.cards if card.is_creature]

    def battleline(self, seat: int) -> list[InPlay]:
        return [card for card in self.creatures() if card.controller == seat]

    def enemies(self, seat: int) -> list[InPlay]:
        return [card for card in self.creatures() if card.controller != seat]

    def neighbours(self, creature: InPlay) -> list[InPlay]:
        line = self.battleline(creature.controller)
        place = line.index(creature)
        return line[max(0, place - 1) : place] + line[place + 1 : place + 2]

    def upgrades(self, creature: InPlay) -> list[InPlay]:
        return [card for card in self.cards if card.host == creature.id]

    def power(self, creature: InPlay) -> int | None:
        if creature.card.power is None:
            return None
        granted = sum(upgrade.card.power or 0 for upgrade in self.upgrades(creature))
        return max(0, creature.card.power + creature.attack_boost + granted)

    def armor(self, creature: InPlay) -> int:
        granted = sum(upgrade.card.armor for upgrade in self.upgrades(creature))
        return max(0, creature.card.armor + creature.defense_boost + granted)

    def armor_left(self, creature: InPlay) -> int:
        return max(0, self.armor(creature) - creature.armor_used)

    def conditions(self, card: InPlay) -> list[str]:
        granted = [k for u in self.upgrades(card) for k in u.card.keywords if k not in _OF_PLAYING]
        return list(dict.fromkeys([*card.card.keywords, *granted, *card.marks]))

    def has(self, card: InPlay, condition: str) -> bool:
        return condition in self.conditions(card)

    def value(self, creature: InPlay, keyword: str) -> int:
        """The X of assault, hazardous or splash-attack, over all its instances (KF-8.8)."""
        return sum(self.instances(creature, keyword))

    def instances(self, creature: InPlay, keyword: str) -> list[int]:
        printed = [getattr(card.card, keyword) for card in (creature, *self.upgrades(creature))]
        gained = [gain.x for gain in creature.gains if gain.keyword == keyword]
        return [x for x in printed + gained if x]

    def key_cost(self, player: Archon) -> int:
        return max(0, self.figure("key_cost") + player.cost_change + player.tax)

    def spendable_cards(self, player: Archon) -> list[InPlay]:
        mine = [card for card in self.cards if card.controller == player.seat]
        return [card for card in mine if "spendable" in card.marks and card.amber]

    def can_afford_key(self, player: Archon) -> bool:
        on_cards = sum(card.total_amber for card in self.spendable_cards(player))
        return player.amber + on_cards >= self.key_cost(player)

    def in_check(self, player: Archon) -> bool:
        return self.can_afford_key(player) and not (player.skip or player.out)


Ref: TypeAlias = Referee[KeyForge]
