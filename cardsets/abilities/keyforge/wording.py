"""KeyForge's abilities in plain English: the referee's reading of a card, and its questions."""

import re

from basics.wording import listed
from cardsets.abilities import tree
from cardsets.abilities.english import PLAYERS, RELATIONS, shape_in_words, whose
from cardsets.abilities.keyforge import nodes
from cardsets.abilities.node import Node

_ZONES = {"discard": "discard pile", "purged": "purged cards"}
_STATES = {"stun": "stunned", "ward": "warded", "enrage": "enraged", "flank": "on a flank"}
_STATES |= {side: f"on the {side}" for side in ("left flank", "right flank")}
_STATES |= {"center": "in the center", "amber": "Æmber", "amber icons": "Æmber icons"}
_SENDING = {"discard": "discard", "purged": "purge", "archives": "archive"}
_LABELS = {"reap": "After Reap", "fight": "After Fight"}
_EVENTS = {"after destroyed": "is destroyed", "enter": "enters play", "leave": "leaves play"}
_SPANS = {"while in play": "while this card is in play", "for good": "from now on"}
_SPANS |= {f"{who} next turn": f"during {who} next turn" for who in ("your", "opponent's")}

# A field in braces is worded in its turn. A field called `who` is a player.
_TEMPLATES: dict[type[Node], str] = {
    nodes.Shares: "sharing a {kind} with {cards}",
    nodes.Neighbor: "next to {of}",
    nodes.AttachedTo: "attached to {host}",
    nodes.Beyond: "to the {side} of {of}",
    nodes.Owned: "owned by {who}",
    nodes.Itself: "for which {condition}",
    nodes.Other: "other",
    nodes.Odd: "{amount} is odd",
    nodes.HouseIs: "the active house is {house}",
    nodes.Houses: "the number of houses among {cards}",
    nodes.GainAmber: "gain {amount} Æmber",
    nodes.LoseAmber: "lose {amount} Æmber",
    nodes.StealAmber: "steal {amount} Æmber",
    nodes.PayAmber: "pay {amount} Æmber",
    nodes.GainChains: "gain {amount} chains",
    nodes.UnforgeKey: "unforge a key of {who}",
    nodes.RaiseTheTide: "raise the tide",
    nodes.DestroyCards: "destroy {cards}",
    nodes.PlayCards: "play {cards}",
    nodes.PutIntoPlay: "put {cards} into play",
    nodes.ResolveIcons: "resolve the bonus icons of {cards}",
    nodes.ResolveAbility: "resolve the {label} ability of {cards}",
    nodes.Reposition: "move {cards} in its battleline ({to})",
    nodes.SwapPlaces: "swap {first} with {second}",
    nodes.Attach: "attach {upgrade} to {host}",
    nodes.Survive: "it is not destroyed",
    nodes.DrawCards: "draw {amount}",
    nodes.DiscardUntil: "discard from the top of your deck until a card is {tests}",
    nodes.ShuffleDeck: "shuffle your deck",
    nodes.RefillHand: "refill your hand",
    nodes.Arrange: "put {cards} back in any order",
    nodes.SwapDeckAndDiscard: "swap your deck and your discard pile",
    nodes.PickPlayer: "choose {who}",
    nodes.PickHouse: "choose a house",
    nodes.PickNumber: "choose a number",
    nodes.SetsStat: "{cards} has {amount} {stat}",
    nodes.GainsTrait: "{cards} has the {trait} trait",
    nodes.PlaysAsUpgrade: "this card may be played as an upgrade with [{abilities}]",
    nodes.LosesKeyword: "{cards} loses {keyword}",
    nodes.GainsAbility: "{cards} has [{ability}]",
    nodes.BlankText: "{cards} has no text",
    nodes.BelongsTo: "{cards} is of house {house}",
    nodes.Controls: "you control {cards}",
    nodes.EntersWith: "{cards} enters play {word}",
    nodes.Spendable: "Æmber on {cards} can be spent on keys",
    nodes.Ignores: "{cards} ignores {keyword}",
    nodes.TakesDamageFor: "{cards} takes the damage of {others}",
    nodes.GoesElsewhere: "{cards} goes to the {zone} in place of the discard pile",
    nodes.KeyCost: "the key cost of {who} changes by {amount}",
    nodes.Refill: "the refill of {who} changes by {amount}",
    nodes.SkipsForging: "the forge step of {who} is skipped",
    nodes.Toll: "to {event} {cards} costs {who} {amount} Æmber",
    nodes.Diverts: "Æmber that {who} would gain is {how} instead",
}


def words(part: object) -> str:
    """Word any part of an ability."""
    if isinstance(part, tuple):
        return listed(map(words, part))
    if not isinstance(part, Node):
        return _STATES.get(str(part)) or _ZONES.get(str(part)) or str(part)
    if template := _TEMPLATES.get(type(part)):
        fields = {
            k: PLAYERS[v] if k == "who" else _amount(v) if k == "amount" else words(v)
            for k, v in vars(part).items()
        }
        return template.format(**fields)
    worded = _cards(part) or _fact(part) or _effect(part) or _modifier(part)
    return worded or shape_in_words(part, words) or ""


def reading(ability: tree.Ability) -> str:
    """Say what the referee takes an ability to mean, as a sentence."""
    text = words(ability)
    return f"{text[0].upper()}{text[1:]}."


def _amount(amount: object) -> str:
    return str(amount) if isinstance(amount, int) else f"({words(amount)})"


def _holder(holder: object) -> str:
    return f"{whose(holder)} pool" if isinstance(holder, str) else words(holder)


def _described(cards: nodes.Cards, *, plural: bool) -> str:
    """`other enemy creatures on a flank`."""
    before: list[str] = []
    after: list[str] = []
    noun = "card"
    for test in cards.tests:
        types = test.conditions if isinstance(test, tree.AnyOf) else (test,)
        if all(isinstance(each, nodes.Has) and each.kind == "type" for each in types):
            noun = f"{'s' if plural else ''} or ".join(map(words, types))
        elif test != nodes.Side("each"):
            text = words(test)
            if not (text == "controlled by you" and "friendly" in before):
                (after if " " in text else before).append(text)
    adjectives = sorted(dict.fromkeys(before), key=lambda adjective: adjective != "other")
    phrase = [*adjectives, f"{noun}s" if plural else noun]
    phrase += [listed(after)] if after else []
    if cards.among:
        return " ".join([*phrase, "of", words(cards.among)])
    places = [
        "play" if zone == "play" else f"{whose(cards.whose)} {words(zone)}" for zone in cards.zones
    ]
    return " ".join(phrase) + ("" if places == ["play"] else f" in {listed(places, 'or')}")


def _cards(node: Node) -> str | None:
    match node:
        case nodes.Cards(count=count, up_to=up_to, how=how):
            what = _described(node, plural=count not in (None, 1) or (up_to and count is None))
            what = what if how == "chosen" else f"{how} {what}"
            if count is None:
                return f"any number of {what}" if up_to else f"each {what}"
            if count == 1 and not up_to:
                article = "an" if what[0].lower() in "aeiouæ" else "a"
                article = article if how in ("chosen", "random") else "the"
                return f"{article} {what}".replace("an other", "another")
            return f"{'up to ' if up_to else ''}{_amount(count)} {what}"
        case tree.Count(nodes.Cards() as cards):
            return f"the number of {_described(cards, plural=True)}"
        case tree.Count(cards):
            return f"the number of {words(cards)}"
        case tree.Mentioned("host"):
            return "this creature"
        case tree.Not(tree.Among(tree.Mentioned("targets"))):
            return "remaining"
        case tree.Mentioned("foe"):
            return "the creature that it fights"
        case nodes.Has("house", "chosen" | "active" as house):
            return f"of the {house} house"
        case nodes.Has(_, value):
            return words(value)
        case tree.Not(nodes.Has("house" | "trait", value)):
            return f"non-{value}"
        case nodes.Side(who):
            sides = {"you": "friendly", "each opponent": "enemy"}
            return sides.get(who, f"controlled by {PLAYERS[who]}")
    return None


def _fact(node: Node) -> str | None:
    match node:
        case nodes.PlayerIs(who, state):
            if state in ("red", "blue", "yellow"):
                return f"{whose(who)} {state} key is forged"
            verb = "are" if PLAYERS[who] == "you" else "is"
            return f"{PLAYERS[who]} {verb} {'at ' if state.endswith('tide') else ''}{state}"
        case tree.Not(nodes.PlayerIs() as fact):
            return re.sub(r"\b(is|are) ", r"\1 not ", words(fact), count=1)
        case tree.Compare(nodes.Stat(name, None), relation, bound):
            if (relation, bound) == (">", 0):
                return f"with {words(name)}"
            return f"with {words(name)} {RELATIONS[relation]} {words(bound)}"
        case nodes.Holding(who, what):
            return f"{whose(who)} {words(what)}"
        case nodes.Stat(name, cards):
            return f"the {words(name)} of {words(cards)}" if cards else words(name)
        case nodes.Times(event, who, cards, previous):
            when = "in the previous turn" if previous else "this turn"
            return f"the number of times {when} that {_event(event, who, cards)}"
        case tree.Trigger(event, tree.Mentioned("self"), None) if event in nodes.LABELS:
            return _LABELS.get(event, event.title())
        case tree.Trigger("position", condition=condition):
            return f"as soon as {words(condition)}"
        case tree.Trigger(event, cards, who, other, condition):
            parts = [f"after {_event(event, who, cards)}"]
            parts += [f"with {words(other)}"] if other else []
            return ", ".join(parts + ([f"if {words(condition)}"] if condition else []))
    return None


def _event(event: str, who: str | None, cards: tree.Selector | None) -> str:
    what = (
        f"any {_described(cards, plural=False)}"
        if isinstance(cards, nodes.Cards)
        else cards and words(cards)
    )
    if event.startswith(("start of", "end of")):
        return f"the {event} of {PLAYERS[who or 'each']}"
    if event in _EVENTS:
        return f"{what} {_EVENTS[event]}"
    subject = PLAYERS[who] if who else "anyone"
    return f'{subject} did "{event}"' + (f" with {what}" if what else "")


def _effect(node: Node) -> str | None:
    match node:
        case nodes.CaptureAmber(amount, cards, divided=True):
            return f"capture {_amount(amount)} Æmber, divided over {words(cards)}"
        case nodes.CaptureAmber(amount, cards, source):
            origin = "" if source == "its opponent" else f" from {PLAYERS[source]}"
            return f"capture {_amount(amount)} Æmber{origin} with {words(cards)}"
        case nodes.PlaceAmber(1, cards, True):
            return f"exalt {words(cards)}"
        case nodes.PlaceAmber(amount, cards):
            return f"put {_amount(amount)} Æmber from the supply on {words(cards)}"
        case nodes.MoveAmber(amount, source, to, up_to):
            how_much = ("up to " if up_to else "") + ("all" if amount is None else _amount(amount))
            where = _holder(to) if to else "the supply"
            return f"move {how_much} Æmber from {_holder(source)} to {where}"
        case nodes.ForgeKey(extra, reduction, free):
            cost = "the current cost" + (f" plus {words(extra)}" if extra else "")
            return f"forge a key for {'nothing' if free else cost}" + (
                f", less {words(reduction)}" if reduction else ""
            )
        case nodes.DealDamage(amount, cards, splash, times, ignores_armor):
            parts = [f"deal {_amount(amount)} damage to {words(cards)}"]
            parts += [f"and {words(splash)} to its neighbors"] if splash else []
            parts += [f"as many times as {words(times)}"] if times != 1 else []
            return ", ".join(parts + (["whatever its armor"] if ignores_armor else []))
        case nodes.HealDamage(None, cards):
            return f"fully heal {words(cards)}"
        case nodes.HealDamage(amount, cards, up_to):
            return f"heal {'up to ' if up_to else ''}{_amount(amount)} from {words(cards)}"
        case nodes.Send(cards, zone, place, who):
            if zone in _SENDING and not who:
                return f"{_SENDING[zone]} {words(cards)}"
            if zone == "under":
                return f"put {words(cards)} under this card"
            where = {"shuffled": "shuffled into", "top": "on top of", "bottom": "under"}[place]
            pile = f"{whose(who or 'owner')} {words(zone)}"
            return f"put {words(cards)} {where if zone == 'deck' else 'into'} {pile}"
        case nodes.SetState(cards, word, on):
            verb = {"exhausted": ("ready", "exhaust")}.get(word, (f"un{word}", word))[on]
            return f"{verb} {words(cards)}"
        case nodes.AddCounters(amount, kind, cards):
            if amount is None or (isinstance(amount, int) and amount < 0):
                return f"take {-amount if amount else 'all'} {kind} counters off {words(cards)}"
            return f"put {_amount(amount)} {kind} counters on {words(cards)}"
        case nodes.MakeTokens(amount, name):
            return f"make {_amount(amount)} {name or 'of your token creature'}"
        case nodes.MakeHouseActive(cards):
            return f"make {f'the house of {words(cards)}' if cards else 'that house'} active"
        case nodes.UseCards(cards, how):
            return f"{how if how == 'use' else f'{how} with'} {words(cards)}"
        case nodes.GiveControl(cards, to):
            return f"give control of {words(cards)} to {PLAYERS[to]}"
        case nodes.Pick(cards, verb):
            act = {"chosen": "choose", "revealed": "reveal", "seen": "look at"}[verb]
            return f"{act} {words(cards)}"
        case nodes.ForAWhile(duration, ability, once):
            return f"{_SPANS.get(duration, duration)}{', once' if once else ''}: {words(ability)}"
    return None


def _modifier(node: Node) -> str | None:
    match node:
        case nodes.StatBonus(cards, power, armor):
            changes = [
                f"{n:+} {stat}" if isinstance(n, int) else f"+{_amount(n)} {stat}"
                for stat, n in (("power", power), ("armor", armor))
                if n
            ]
            return f"{words(cards)} gets {listed(changes)}"
        case nodes.GainsKeyword(cards, keyword, x):
            return f"{words(cards)} has {keyword}" + (f" {_amount(x)}" if x else "")
        case nodes.FightDamage(cards, amount, exactly):
            return f"{words(cards)} deals {_amount(amount)}{'' if exactly else ' more'} in a fight"
        case nodes.HouseChoice(who, house, must):
            return f"{PLAYERS[who]} {'must' if must else 'cannot'} name house {house}"
        case nodes.Cannot(event, cards, who, other):
            for_whom = f" for {PLAYERS[who]}" if who else ""
            of = f" of {words(cards)}" if cards else ""
            return f'no "{event}"{for_whom}{of}' + (f" with {words(other)}" if other else "")
        case nodes.Allows(event, cards, times):
            how = f"{event} with" if event in ("fight", "reap") else event
            return f"whatever the house, you may {how} {words(cards)}" + (
                f", {times} in all" if times else ""
            )
    return None
