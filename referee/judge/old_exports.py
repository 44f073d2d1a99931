"""What an export of the first release leaves unsaid."""

_HOUSE_RULES = {
    "aether": {"life", "exhaust", "timed"},
    "aurora": {"life", "empty_deck", "backline_on_play"},
}
"""An export spells out every house rule, so a game line with just these is of that release."""


def implied_settings(game: str, settings: list[str]) -> list[str]:
    """Returns the later house rules under which such an export replays as it was played."""
    named = {setting.partition("=")[0] for setting in settings} - {"first"}
    return ["zones=known"] if named == _HOUSE_RULES.get(game) else []
