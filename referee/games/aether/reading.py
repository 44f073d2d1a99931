"""Aether Summon's own arguments: scrolls as they are typed, costs, and guards."""

from collections.abc import Sequence

from basics.names import did_you_mean
from basics.wording import listed
from cardsets.schema.aether import (
    CONDITIONS,
    COST_LETTERS,
    DOMAIN_OF,
    DOMAINS,
    SCROLL_TYPES,
    Ability,
    Operation,
    Scroll,
    Selector,
    flux,
)
from referee.games.aether.battle import able_strikers
from referee.games.aether.casting import Casting
from referee.games.aether.creatures import MATERIALIZING
from referee.games.aether.state import Aether, Cast, Summoner
from referee.kernel.errors import Malformed
from referee.kernel.state import UNNAMED, Player
from referee.language import arguments as arg
from referee.language import names
from referee.language.descriptions import Description, Vocabulary, describe, read_words
from referee.language.reader import Reader
from referee.language.verbs import Secret
from referee.language.words import Word

_STATES = ("exhausted", "paralysis", MATERIALIZING)
_LISTS = {"class": "classes", "immunity": "immunity", "mastery": "mastery", "unique": "unique"}
VOCABULARY = Vocabulary(
    flags=(*SCROLL_TYPES, *CONDITIONS, MATERIALIZING, "unique"),
    keys=(*_LISTS, "cost", "x", "pay", "healing", "maintenance", "portal", "damage", "domain"),
    types=SCROLL_TYPES,
    handling=("x", "pay"),
)
_GIFT_WORDS = Vocabulary(flags=(), keys=("cost", "x", "pay"))


def in_play(state: Aether, actor: Summoner, card: Cast) -> bool:
    return card.zone == "play"


def on_stack(state: Aether, actor: Summoner, card: Cast) -> bool:
    return card.zone == "stack"


def cost_of(typed: str) -> str:
    cost = typed.upper()
    if cost == "0":
        return ""
    if wrong := [unit for unit in cost if unit not in COST_LETTERS]:
        units = "A E F L V W, 1 for any charge, B for blood, or X"
        raise Malformed(
            f"'{wrong[0]}' cannot be in a cost. Write a character a unit: {units} (AS-3.7)."
        )
    return cost


def cost(reader: Reader) -> str:
    word = reader.take("the charges, such as 1F,")
    return cost_of(word.key[0] if word.key in DOMAINS else word.text)


def payment(reader: Reader) -> str | None:
    typed = arg.setting("pay")(reader)
    return None if typed is None else cost_of(typed)


def a_flux(reader: Reader) -> Scroll:
    """Reads a domain, or its letter in a cost."""
    if domain := DOMAIN_OF.get(reader.peek().upper()):
        reader.at += 1
    return flux(domain or arg.one_of("a domain", DOMAINS)(reader))


def casting(reader: Reader, player: Player | None = None) -> Casting:
    if reader.peek() in DOMAINS and reader.peek(1) == "flux":
        scroll = a_flux(reader)
        reader.at += 1
        return Casting(scroll)
    typed = describe(reader, VOCABULARY, player.seat if player else None)
    return _casting(reader, typed, _scroll(typed), VOCABULARY)


def gift_terms(reader: Reader) -> Casting:
    typed = Description()
    read_words(reader, _GIFT_WORDS, typed)
    terms = _casting(reader, typed, Scroll(name=UNNAMED), _GIFT_WORDS)
    if (price := typed.setting("cost")) is not None:
        terms.scroll = Scroll(name=UNNAMED, cost=cost_of(price))
    return terms


def _casting(reader: Reader, typed: Description, scroll: Scroll, words: Vocabulary) -> Casting:
    target = None
    if reader.accept("on"):
        target = _target(reader, scroll)
        # Card words may follow the target too: `cast Bolt nimble on Bear cost=F`.
        read_words(reader, words, typed)
        scroll = _scroll(typed) if words is VOCABULARY else scroll
    pay = typed.setting("pay")
    return Casting(
        scroll=scroll,
        x=typed.number("x"),
        pay=None if pay is None else cost_of(pay),
        target=target,
        marks=[word for word in typed.flags if word in _STATES],
        damage=typed.number("damage") or 0,
        portal=typed.number("portal") or 0,
    )


def _target(reader: Reader, scroll: Scroll) -> Cast | Summoner:
    state: Aether = reader.state
    if not (names.match_card(reader) or names.match_player(reader)):
        resting = [card for card in reversed(state.away) if card.zone in ("tomb", "forsaken")]
        if found := names.match(reader, resting, names.card_names):
            reader.at += found.length
            own = [card for card in found.found if card.controller == reader.actor.seat]
            card: Cast = (own or found.found)[0]
            return card
    aims = [ability.target for ability in scroll.trees if ability.target]
    source = Cast(id=0, card=scroll, owner=reader.actor.seat, controller=reader.actor.seat)
    valid = [thing for aim in aims for thing in state.selected(aim, source)]
    target: Cast | Summoner = arg.card_or_player(
        lambda _, __, card: card in valid, lambda _, __, card: card.gift is None
    )(reader)
    return target


def materializations(reader: Reader, player: Player) -> list[Casting]:
    """Reads `flux fire fire air`, or one scroll."""
    names_fluxes = reader.peek(1).upper() in ("", *DOMAIN_OF) or reader.peek(1) in DOMAINS
    if not (names_fluxes and reader.accept("flux")):
        return [casting(reader, player)]
    fluxes = [a_flux(reader)]
    while another := arg.optional(a_flux)(reader):
        fluxes.append(another)
    return [Casting(scroll) for scroll in fluxes]


def recall_pick(reader: Reader) -> Scroll:
    if reader.accept("flux"):
        return a_flux(reader)
    if reader.done:
        reader.fail("the pick")
    return casting(reader).scroll


def secret_pick(words: Sequence[Word], _: Sequence[Player]) -> Secret | None:
    """Every word of a pick is a secret, since even `flux` tells something."""
    return Secret(words) if words else None


def _scroll(typed: Description) -> Scroll:
    base: Scroll | None = typed.known
    kinds = list(dict.fromkeys(word for word in typed.flags if word in SCROLL_TYPES))
    if len(kinds) > 1:
        raise Malformed(f"A scroll has one type, not {listed(kinds)}.")
    keywords = [word for word in typed.flags if word in CONDITIONS and word not in _STATES]
    creaturely = typed.stats or keywords or "healing" in typed.settings
    kind = kinds[0] if kinds else (base and base.type) or ("creature" if creaturely else None)
    price, upkeep = typed.setting("cost"), typed.setting("maintenance")
    price = None if price is None else cost_of(price)
    domains = typed.settings.get("domain") or [DOMAIN_OF[u] for u in price or "" if u in DOMAIN_OF]
    if wrong := [domain for domain in domains if domain not in DOMAINS]:
        raise Malformed(f"'{wrong[0]}' is not a domain.{did_you_mean(wrong[0], DOMAINS)}")
    if kind == "flux" and not (base or domains):
        raise Malformed("A flux has a domain: flux fire.")
    changes: dict[str, object] = {
        "type": kind or ("hex" if upkeep else None),
        "cost": price,
        "domains": None if base and base.domains else tuple(dict.fromkeys(domains)),
        "keywords": tuple(dict.fromkeys([*(base.keywords if base else ()), *keywords])),
        "healing": typed.number("healing"),
        "portal": typed.number("portal"),
        "maintenance": upkeep and cost_of(upkeep),
        **dict(zip(("strike", "guard"), typed.stats or (), strict=False)),
        **{field: tuple(typed.settings.get(key, ())) for key, field in _LISTS.items()},
    }
    if "unique" in typed.flags and not changes["unique"]:
        changes["unique"] = (typed.name,)
    if kind in ("nimble", "conjuration") and (amount := typed.number("damage")):
        aim, blow = Selector(kind="creature_or_player"), Operation(op="damage", amount=amount)
        changes["abilities"] = (Ability(when="cast", target=aim, do=(blow,)),)
        base = base and base.uncompiled()
    return typed.build(Scroll, base, changes)


def strikers(reader: Reader) -> list[Cast]:
    if not reader.actor_named:
        reader.actor = reader.state.turn_player
    if word := reader.accept("none", "all"):
        return able_strikers(reader.state) if word == "all" else []
    return arg.cards(arg.mine, in_play, _can_strike)(reader)


def _can_strike(state: Aether, actor: Summoner, card: Cast) -> bool:
    return card in able_strikers(state)


def guards(reader: Reader) -> list[tuple[Cast, Cast]]:
    """Reads `G H on A, K on B`. With one striker, `on A` can be left out."""
    state: Aether = reader.state
    if not reader.actor_named:
        reader.actor = state.opponent(state.active)
    pairs: list[tuple[Cast, Cast]] = []
    if reader.accept("none"):
        return pairs

    def unassigned(_: Aether, __: Summoner, card: Cast) -> bool:
        return all(card is not guard for guard, _ in pairs)

    def unguarded(_: Aether, __: Summoner, card: Cast) -> bool:
        return all(card is not striker for _, striker in pairs)

    while not (pairs and reader.done):
        group = arg.cards(arg.mine, in_play, unassigned, until=["on"])(reader)
        if reader.accept("on"):
            striker = arg.card(lambda _, __, card: card.striking, unguarded)(reader)
        elif len(state.strikers()) == 1:
            striker = state.strikers()[0]
        else:
            reader.fail("`on STRIKER`")
        pairs += [(guard, striker) for guard in group]
    return pairs
