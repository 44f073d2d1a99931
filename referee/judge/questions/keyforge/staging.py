"""The table lines, the rules and the words for some acts."""

from referee.judge.questions.keyforge.acts import Act, Card, Telling
from referee.judge.questions.keyforge.opening import Turn

USES = ("reap", "attack", "use", "leave stun")
_VERBS = {"attack": "fight", "leave stun": "use"}
_CARD_WORDS = {
    "off_house": "house=logos",
    "in_house": "house=dis",
    "ready": "",
    "just_played": "",
    "guarded": "",
}
# In the order in which they decide whether an act is allowed.
_RULES = {
    "his_turn": "KF-1.6",
    "omega": "KF-8.11",
    "alpha": "KF-8.10",
    "versatile": "KF-8.12",
    "omni": "KF-8.16",
    "stun": "KF-6.14",
    "enrage alone": "KF-6.16",
    "enrage": "KF-6.15",
    "just_played artifact": "KF-7.7",
    "just_played": "KF-6.1",
    "guarded": "KF-8.3",
    "upgrade": "KF-7.6",
    "off_house": "KF-4.1",
    "exhausted": "KF-4.4",
    "taunt": "KF-8.3",
    "elusive": "KF-8.1",
    "skirmish": "KF-8.4",
    "poison": "KF-8.5",
    "invulnerable": "KF-8.15",
    "ward": "KF-6.17",
    "token": "KF-9.3",
    "attack": "KF-6.4",
    "artifact": "KF-7.7",
    "in_house": "KF-4.1",
    "reap": "KF-4.4 KF-6.3",
    "use": "KF-4.4",
}
_ADJECTIVES = {
    "stun": "stunned",
    "enrage": "enraged",
    "ward": "warded",
    "off_house": "off-house",
    "in_house": "in-house",
    "just_played": "newly played",
    "guarded": "taunt-protected",
}


class Stage:
    """Enters each card when it is first needed."""

    def __init__(self, told: Telling) -> None:
        self.given: list[str] = []
        self.played: list[str] = []
        self.assumed: list[str] = []
        self._names: dict[Card, str] = {}
        self._acts = told.acts
        topics = {trait for card in _cards(told) for trait in card.traits}
        self.house = ["house dis"] * bool(topics & {"off_house", "in_house"})
        if "enrage" in topics and "alone" not in told.settings:
            self.given.append("given Bo Enemy 1/0")
            self.assumed.append("there is an enemy creature to fight")
        acting = [card for act in told.acts for card in (act.card, act.target)]
        for card in (card for card in told.topics if card not in acting):
            self._present(card, "Bo" if card.side == "his" else "Ann")

    def line(self, act: Act) -> str:
        card = act.card or Card()
        if act.verb in ("play", "discard"):
            line = f"{act.verb} {self._name(card)} {self._words(card, self._type(card))}"
            if card.type == "upgrade" and act.verb == "play":
                host = act.target or Card("creature")
                line += f" on {self._present(host, 'Bo' if host.side == 'his' else 'Ann')}"
            return _repeated(line, card.copies * act.times)
        if act.verb == "leave stun" and "stun" not in card.traits:
            card.traits.append("stun")
        name = self._present(card, "Ann")
        if act.verb == "ready":
            return f"unmark {name} exhausted"
        side = "Ann" if act.target and act.target.side == card.side == "my" else "Bo"
        target = f" {self._present(act.target, side, '1/9')}" if act.target else ""
        line = f"{_VERBS.get(act.verb, act.verb)} {name}{target}"
        return "; ".join([_repeated(line, card.copies)] * act.times)

    def _name(self, card: Card) -> str:
        noun = (self._type(card) or "card").title()
        several = card.copies > 1 or any(
            act.card is card and act.times > 1 and act.verb not in USES for act in self._acts
        )
        name = f"{noun}{'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[len(self._names) % 26]}" + "{#}" * several
        return self._names.setdefault(card, name)

    def _type(self, card: Card) -> str:
        verbs = {act.verb for act in self._acts if act.card is card}
        if card.type or not verbs or verbs & {"reap", "attack", "leave stun"}:
            return card.type or "creature"
        return "artifact" if "use" in verbs else "action"

    def _words(self, card: Card, kind: str, stats: str = "3/0") -> str:
        words = (_CARD_WORDS.get(trait, trait) for trait in dict.fromkeys(card.traits))
        return " ".join(filter(None, (stats if kind == "creature" else kind, *words)))

    def _present(self, card: Card, player: str, stats: str = "3/0") -> str:
        """The name of a card in play."""
        if card not in self._names:
            described = f"{self._name(card)} {self._words(card, self._type(card), stats)}"
            if "just_played" in card.traits and player == "Ann":
                self.played.append(_repeated(f"put {described}", card.copies))
            else:
                self.given.append(_repeated(f"given {player} {described}", card.copies))
            self.given += [f"given {player} Taunter 3/0 taunt"] * ("guarded" in card.traits)
        return self._names[card]


def _repeated(line: str, times: int) -> str:
    return f"{times}*({line})" if times > 1 else line


def _cards(told: Telling) -> list[Card]:
    return [*told.topics, *(card for act in told.acts for card in (act.card, act.target) if card)]


def rules(told: Telling, turn: Turn | None) -> str:
    words = {word for card in _cards(told) for word in (card.type, *card.traits)}
    words |= told.settings | {act.verb.split()[-1] for act in told.acts}
    found = [rule for needs, rule in _RULES.items() if words.issuperset(needs.split())]
    discards = any(act.verb == "discard" for act in told.acts)
    ids = " ".join((turn.rules(discards) if turn else "", *found, "KF-4.1"))
    return " ".join(list(dict.fromkeys(ids.split()))[:3])


def worded(act: Act) -> str:
    card = _described(act.card or Card(), "creature" if act.verb in ("reap", "attack") else "card")
    target = _described(act.target, "creature") if act.target else ""
    phrase = {
        "reap": f"reap with {card}",
        "attack": f"fight {target or 'nothing'} with {card}",
        "ready": f"ready {card}",
        "leave stun": f"clear the stun of {card}",
    }.get(act.verb, f"{act.verb} {card}" + f" on {target}" * bool(target))
    return phrase + f" {act.times} times" * (act.times > 1)


def as_done(act: Act) -> str:
    verb, _, rest = worded(act).partition(" ")
    return f"{verb.removesuffix('e')}ing {rest}"


def _described(card: Card, noun: str) -> str:
    adjectives = (_ADJECTIVES.get(trait, trait) for trait in dict.fromkeys(card.traits))
    words = " ".join((*adjectives, card.type or noun))
    if card.copies > 1:
        return f"{card.copies} {words}s"
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
