"""Dealing the tomes (AS-12.1)."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from random import Random

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import counted, listed
from cardsets import installed, library
from cardsets.cardset import CardSet
from cardsets.schema.aether import DOMAIN_OF, DOMAINS, Domain, Scroll, flux
from cardsets.schema.base import Card
from cardsets.search import price
from cardsets.set_names import set_name
from referee.brawl.rules import GAME, SEATS, STARTER, TOME_SCROLLS, TOMES_EACH, refusal
from referee.store.home import home

OF_EACH_DOMAIN, _SPARE_PLACES = divmod(TOME_SCROLLS, len(DOMAINS))
_TOMES = SEATS * TOMES_EACH
_CANDIDATES = 2 * TOME_SCROLLS
"""Enough to choose from for one place, so that a huge set is dealt as fast as a small one."""

Pools = Mapping[Domain | None, Sequence[Scroll]]


def domains_of(scroll: Scroll) -> tuple[Domain, ...]:
    """Return the domains that the set gives a scroll, or else those in its cost."""
    in_cost = {DOMAIN_OF[unit] for unit in scroll.cost or "" if unit in DOMAIN_OF}
    return tuple(sorted(set(scroll.domains) or in_cost))


def scrolls_to_deal(files: Sequence[Path], sets: Sequence[str]) -> dict[str, Scroll]:
    """Return the scrolls of the named files and sets, or else all that the referee knows."""
    if not (files or sets):
        return draftable(library.load(GAME, home()))
    known = {each.name: each for each in installed.sets(GAME, home())} if sets else {}
    cards = CardSet()
    for name in map(set_name, sets):
        if name in known:
            known[name].add_to(cards)
        elif name == STARTER:
            cards = CardSet([*cards, *library.starter(GAME)])
        else:
            names = [STARTER, *known]
            advice = did_you_mean(name, names) or f" There is {listed(names)}."
            raise BadInput(f"No set called '{name}' is installed.{advice}")
    return draftable(CardSet([*cards, *library.read(GAME, files)]))


def draftable(cards: Iterable[Card]) -> dict[str, Scroll]:
    """Return a set without its fluxes, by name, in an order that does not depend on its file."""
    fluxes = {fold(flux(domain).name) for domain in DOMAINS}
    return {
        card.name: card
        for card in sorted(cards, key=lambda card: fold(card.name))
        if isinstance(card, Scroll) and card.type != "flux" and fold(card.name) not in fluxes
    }


def deal(scrolls: Mapping[str, Scroll], seed: int) -> list[list[str]]:
    """Deal the tomes. None has a scroll twice, and each is listed by domain and cost."""
    pools: dict[Domain | None, list[Scroll]] = {domain: [] for domain in (*DOMAINS, None)}
    for scroll in scrolls.values():
        for domain in domains_of(scroll) or [None]:
            pools[domain].append(scroll)
    _check_size(len(scrolls), pools)
    dice = Random(str(seed))  # As numbers, -1 and 1 would be one seed.
    if any(_copies(scroll) < _TOMES for scroll in scrolls.values()):
        tomes = _shared_out(_drawn(scrolls.values(), dice), dice)
    else:
        tomes = _from_endless_copies(pools, len(scrolls), dice)
    return [[scroll.name for scroll in sorted(tome, key=listing_order)] for tome in tomes]


def _from_endless_copies(pools: Pools, size: int, dice: Random) -> list[list[Scroll]]:
    dealt: Counter[Domain] = Counter()
    tomes = []
    for _ in range(_TOMES):
        share = TOME_SCROLLS * len(pools[None]) / size
        domainless = min(int(share + dice.random()), len(pools[None]), _SPARE_PLACES)
        tome = _filled(dice.sample(pools[None], domainless), pools, dealt, dice)
        dealt.update(domain for scroll in tome for domain in domains_of(scroll))
        tomes.append(tome)
    return tomes


def _copies(scroll: Scroll) -> int:
    """Return how many tomes can have a scroll: all, unless its file gives a count."""
    return min(scroll.count, _TOMES) if "count" in scroll.model_fields_set else _TOMES


def _drawn(scrolls: Collection[Scroll], dice: Random) -> list[Scroll]:
    """Draw the copies for all the tomes, from each domain in turn."""
    copies = [scroll for scroll in scrolls for _ in range(_copies(scroll))]
    _check_copies(copies)
    dice.shuffle(copies)
    piles: dict[Domain | None, list[Scroll]] = {}
    for scroll in copies:
        piles.setdefault(dice.choice(domains_of(scroll) or [None]), []).append(scroll)
    # Scrolls of no domain keep their share, up to the places that are spare.
    domainless = piles.pop(None, [])
    share = min(_SPARE_PLACES, TOME_SCROLLS * len(domainless) / len(copies))
    in_turn = [scroll for row in zip_longest(*piles.values()) for scroll in row if scroll]
    first = round(share * _TOMES)
    return [*domainless[:first], *in_turn, *domainless[first:]][: _TOMES * TOME_SCROLLS]


def _shared_out(copies: Sequence[Scroll], dice: Random) -> list[list[Scroll]]:
    """Go domain by domain, and give each scroll's copies to as many of the thinnest tomes."""
    tomes: list[list[Scroll]] = [[] for _ in range(_TOMES)]
    counts = Counter(scroll.name for scroll in copies)
    for scroll in sorted({scroll.name: scroll for scroll in copies}.values(), key=domains_of):
        ranks = [
            (len(tome), sum(domains_of(each) == domains_of(scroll) for each in tome), dice.random())
            for tome in tomes
        ]
        for at in sorted(range(_TOMES), key=ranks.__getitem__)[: counts[scroll.name]]:
            tomes[at].append(scroll)
    return tomes


def _check_copies(copies: Sequence[Scroll]) -> None:
    held = Counter(domain for scroll in copies for domain in domains_of(scroll))
    needs = [(len(copies), _TOMES * TOME_SCROLLS, "scrolls")]
    needs += [(held[domain], _TOMES * OF_EACH_DOMAIN, f"of {domain}") for domain in DOMAINS]
    for has, needed, what in needs:
        if has < needed:
            facts = f"{_TOMES} tomes take {needed} {what}, and its counts give {has}"
            advice = "Raise the counts, or take them out to deal any number of copies."
            raise refusal("AS-12.1", f"The set is too small to draft: {facts}", advice)


def listing_order(scroll: Scroll) -> tuple[bool, int, tuple[Domain, ...], int, str]:
    domains = domains_of(scroll)
    return not domains, len(domains), domains, price(scroll) or 0, fold(scroll.name)


def _filled(
    start: list[Scroll], pools: Pools, dealt: Counter[Domain], dice: Random
) -> list[Scroll]:
    """Fill a tome. Each place goes to the domain with least in it, and then in those before."""
    tome = {scroll.name: scroll for scroll in start}
    held: Counter[Domain] = Counter()
    while len(tome) < TOME_SCROLLS:
        wanting = sorted(DOMAINS, key=lambda each: (held[each], dealt[each], dice.random()))
        for pool in (pools[domain] for domain in (*wanting, None)):
            drawn = dice.sample(pool, min(len(pool), _CANDIDATES))
            if fresh := [scroll for scroll in drawn if scroll.name not in tome]:
                break
        scroll = min(fresh, key=lambda s: max((held[d] for d in domains_of(s)), default=0))
        tome[scroll.name] = scroll
        held.update(domains_of(scroll))
    return list(tome.values())


def _check_size(size: int, pools: Pools) -> None:
    advice = "Add more scrolls, or another set with a second --cards or --set."
    if size < TOME_SCROLLS:
        facts = f"it has {counted(size, 'scroll')} besides fluxes, and a tome takes {TOME_SCROLLS}"
        raise refusal("AS-12.1", f"The set is too small to draft: {facts}", advice)
    if short := [f"{len(pools[d])} of {d}" for d in DOMAINS if len(pools[d]) < OF_EACH_DOMAIN]:
        facts = f"a tome takes {OF_EACH_DOMAIN} scrolls of each domain, and it has {listed(short)}"
        raise refusal("AS-12.1", f"The set is too small to draft: {facts}", advice)
