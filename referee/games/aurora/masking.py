"""Which of the typed words describe a face-down unit, and so must not be shown."""

import re
from collections.abc import Sequence

from basics.text import fold
from referee.kernel.state import UNNAMED, Player
from referee.language.verbs import Secret
from referee.language.words import Word


def in_deploy(words: Sequence[Word], _: Sequence[Player] = ()) -> Secret | None:
    """A unit is a secret unless it is known to be going to the frontline."""
    spaces = [word for word in words if re.fullmatch(r"[fb][0-9]+", word.key)]
    unit = [word for word in words if word not in spaces]
    backline = any(space.key.startswith("b") for space in spaces)
    if not unit or (spaces and not backline):
        return None
    if unit[0].key == UNNAMED and not any("/" in word.key for word in unit):
        return None
    return Secret(unit, certain=backline)


def in_put(words: Sequence[Word], players: Sequence[Player]) -> Secret | None:
    return in_deploy(words[_player_length(words, players) :])


def in_given(words: Sequence[Word], players: Sequence[Player]) -> Secret | None:
    if words and words[0].key == "turn":
        return None
    return in_deploy(words[max(1, _player_length(words, players)) :])


def _player_length(words: Sequence[Word], players: Sequence[Player]) -> int:
    """Counts the opening words that name a player. The last word could yet grow: `bo`, `bog`."""
    names = {fold(name) for player in players for name in (player.name, player.handle)}
    longest = max((len(name.split()) for name in names), default=0)
    for length in range(min(longest, len(words) - 1), 0, -1):
        if fold(" ".join(word.text for word in words[:length])) in names:
            return length
    return 0
