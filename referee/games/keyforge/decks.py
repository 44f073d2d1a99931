"""Is this Archon or Alliance deck legal? (KF-10.2 to KF-10.5)"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from basics.text import fold
from basics.wording import counted, listed, some_of
from cardsets.deck import MAIN, Deck, Entry, total
from cardsets.expansions import EXPANSIONS, TIDE, TOKEN
from cardsets.houses import POD_SIZE
from cardsets.schema.keyforge import ICONS, KeyForgeCard
from referee.kernel.legality import Problem, Verdict, add_or_remove

Format = Literal["archon", "alliance"]

FORMATS: tuple[Format, ...] = get_args(Format)
HOUSE_COUNT = 3
DECK_SIZE = HOUSE_COUNT * POD_SIZE


def check(
    deck: Deck,
    format: Format = "archon",
    *,
    restricted: Deck | None = None,
    sources: Sequence[Deck] = (),
) -> Verdict:
    """Check a deck.

    For an Alliance, `restricted` has each restricted name with its copy limit as the count, and
    `sources` are the Archon decks that its pods come from.
    """
    verdict = Verdict()
    _check_pods(deck, "KF-10.3" if format == "alliance" else "KF-10.2", verdict)
    if format == "alliance":
        givers = _check_sources(deck, sources, verdict)
        _check_restricted(deck, restricted, sources, verdict)
        _check_extras(deck, givers or ([deck] if deck.expansion else []), verdict)
    return verdict


def house_of(entry: Entry, deck: Deck) -> str:
    """The list's word beats the card's, for a maverick's sake. Empty if neither says."""
    if entry.section != MAIN:
        return entry.section
    usual = entry.card.house if isinstance(entry.card, KeyForgeCard) else ""
    return usual if not deck.houses or usual in deck.houses else ""


def as_played(card: KeyForgeCard, deck: Deck) -> KeyForgeCard:
    """Return one definition for all of a deck's copies: their houses, and the icons of all."""
    copies = [entry for entry in deck.entries if entry.name == card.name]
    houses = dict.fromkeys(
        (house_of(copy, deck), *(each for each in copy.enhancements if each not in ICONS))
        for copy in copies
    )
    icons = {tuple(each for each in copy.enhancements if each in ICONS) for copy in copies}
    printed = {each[0] for each in houses}
    several = "" not in printed and sum(map(len, houses)) > 1
    return card.model_copy(
        update={
            "house": printed.pop() if len(printed) == 1 else "",
            "copy_houses": tuple(houses) if several else (),
            "copy_icons": tuple(sorted(icons)) if len(icons) > 1 else (),
            "icons": card.icons + (icons.pop() if len(icons) == 1 else ()),
        }
    )


def pods(deck: Deck) -> dict[str, list[Entry]]:
    """The entries by house; under the empty name, those whose house is unknown."""
    found: dict[str, list[Entry]] = {house: [] for house in deck.houses}
    for entry in deck.entries:
        found.setdefault(house_of(entry, deck), []).append(entry)
    return found


def _check_pods(deck: Deck, rule: str, verdict: Verdict) -> None:
    houses = pods(deck)
    unplaced = houses.pop("", [])
    sizes = {house: total(pod) for house, pod in houses.items()}
    texts = list(_pod_faults(deck.size, sizes, total(unplaced)))
    if texts and any(entry.section == MAIN for pod in houses.values() for entry in pod):
        texts[-1] += " If a card is a maverick, list it under the house that is printed on it."
    verdict.problems.extend(Problem(rule, text) for text in texts)
    if unplaced:
        names = list(dict.fromkeys(entry.name for entry in unplaced))
        verdict.unchecked.append(
            f"{POD_SIZE} cards in each of {HOUSE_COUNT} houses ({rule}): "
            f"no house is known for {some_of(names)}."
        )


def _pod_faults(size: int, sizes: dict[str, int], unplaced: int) -> Iterator[str]:
    if size != DECK_SIZE:
        facts = f"The deck has {counted(size, 'card')}, and must have exactly {DECK_SIZE}."
        yield f"{facts} {add_or_remove(size, DECK_SIZE)}"
    if len(sizes) > HOUSE_COUNT or (0 < len(sizes) < HOUSE_COUNT and not unplaced):
        each = ", ".join(f"{house} {cards}" for house, cards in sizes.items())
        facts = f"The deck has {counted(len(sizes), 'house')} ({each})"
        yield f"{facts}, and must have exactly {HOUSE_COUNT}. Use {POD_SIZE} cards of each."
    for house, cards in Counter(sizes).most_common(HOUSE_COUNT):
        if not cards <= POD_SIZE <= cards + unplaced:
            facts = f"{house} has {counted(cards, 'card')}, and must have exactly {POD_SIZE}."
            yield f"{facts} {add_or_remove(cards, POD_SIZE)}"


def _check_sources(deck: Deck, sources: Sequence[Deck], verdict: Verdict) -> list[Deck]:
    """KF-10.3. Returns the decks that gave a pod."""
    if not sources or any("" in pods(each) for each in (deck, *sources)):
        reason = "some cards' houses are unknown" if sources else "those decks were not given"
        verdict.unchecked.append(
            f"That the pods are whole, from Archon decks of one set (KF-10.3): {reason}."
        )
        return []
    givers = []
    for house, pod in pods(deck).items():
        whole = [s for s in sources if _names(pods(s).get(house, [])) == _names(pod)]
        givers += whole[:1]
        if not whole:
            facts = f"The {house} cards are not the whole {house} pod of any of the decks given."
            verdict.problems.append(Problem("KF-10.3", f"{facts} Use one deck's pod unchanged."))
    if len({giver.expansion for giver in givers} - {None}) > 1:
        each = listed(dict.fromkeys(f"{g.name} (set {g.expansion or '?'})" for g in givers))
        text = f"The pods come from different sets: {each}. Use decks of a single set."
        verdict.problems.append(Problem("KF-10.3", text))
    elif len({giver.name for giver in givers}) > 1 and not all(g.expansion for g in givers):
        verdict.unchecked.append("That the decks are of one set (KF-10.3): their files don't say.")
    return givers


def _check_restricted(
    deck: Deck, restricted: Deck | None, sources: Sequence[Deck], verdict: Verdict
) -> None:
    """KF-10.4. A deck with a public page is one that was printed so."""
    if deck.url or any(_names(source.entries) == _names(deck.entries) for source in sources):
        return
    if restricted is None:
        verdict.unchecked.append("The restricted list (KF-10.4): none was given.")
        return
    limits = _names(restricted.entries)
    held = {name: copies for name, copies in deck.copies().items() if fold(name) in limits}
    if len(held) > 1:
        facts = f"The deck has {len(held)} names from the restricted list: {listed(held)}."
        mend = "Only one is allowed, unless it is an unaltered Archon deck. Change a pod."
        verdict.problems.append(Problem("KF-10.4", f"{facts} {mend}"))
    for name, copies in held.items():
        if copies > (limit := limits[fold(name)]):
            facts = f"{name}: {copies} copies; the restricted list allows {limit}."
            verdict.problems.append(Problem("KF-10.4", f"{facts} Use another pod."))


def _check_extras(deck: Deck, givers: Sequence[Deck], verdict: Verdict) -> None:
    """KF-10.5."""
    sets = {giver.expansion for giver in givers}
    verdict.problems.extend(Problem("KF-10.5", text) for text in _extra_faults(deck, givers))
    if not sets - {None}:
        verdict.unchecked.append("Tide, token and prophecy cards (KF-10.5): the set is unknown.")
    elif _bring(givers, TIDE) and not _extras(deck, TIDE, givers):
        verdict.unchecked.append("That the tide card is brought (KF-10.5): it is not listed.")


def _bring(givers: Sequence[Deck], card_type: str) -> bool:
    """Say whether any of the decks is of a set whose decks come with such a card."""
    sets = (EXPANSIONS.get(giver.expansion or 0) for giver in givers)
    return any(each and each.brings == card_type for each in sets)


def _extra_faults(deck: Deck, givers: Sequence[Deck]) -> Iterator[str]:
    tokens = _extras(deck, TOKEN, givers)
    offered = [name for giver in givers for name in _extras(giver, TOKEN, givers)]
    needs_token = offered or _bring(givers, TOKEN)
    mend = "List one contributing deck's {} under a line that says Extras."
    if tokens.total() > 1 or (needs_token and not tokens and not deck.url):
        facts = f"The deck has {counted(tokens.total(), 'token reference')}, and must have one."
        yield f"{facts} {mend.format('token')}"
    elif offered and not tokens.keys() <= set(offered):
        yield f"The token is from none of the contributing decks. {mend.format('token')}"
    choices = [found for giver in givers if (found := _extras(giver, "prophecy", givers))]
    if choices and _extras(deck, "prophecy", givers) not in choices:
        yield f"The prophecies are not all those of one deck. {mend.format('prophecies')}"


def _extras(deck: Deck, card_type: str, givers: Sequence[Deck]) -> Counter[str]:
    """A typed list gives only names, whose types the contributing decks' files may know."""
    of_type = {
        fold(entry.name)
        for each in (deck, *givers)
        for entry in each.extras
        if isinstance(entry.card, KeyForgeCard) and entry.card.type == card_type
    }
    return _names([entry for entry in deck.extras if fold(entry.name) in of_type])


def _names(entries: Sequence[Entry]) -> Counter[str]:
    names: Counter[str] = Counter()
    for entry in entries:
        names[fold(entry.name)] += entry.count
    return names
