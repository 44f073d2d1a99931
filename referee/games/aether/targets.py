"""Choosing the target of an ability."""

from cardsets.abilities.aimed.nodes import Aimed
from referee.abilities.aimed import ask_for_target
from referee.games.aether.state import Cast, Ref, Summoner
from referee.kernel.choices import Option
from referee.kernel.events import also


def choose_target(ref: Ref, rules: str, card: Cast, ability: Aimed) -> str | None:
    """Returns the handle of the valid target typed after `on`, or else of the controller's choice.

    For a scroll that is not entered, that is the key of `NOT_ENTERED`.
    """
    assert ability.target
    state = ref.state
    valid = state.selected(ability.target, card)
    if state.by_handle(card.aimed_at) in valid:
        return card.aimed_at
    # Copies in a tomb, and a player's like fluxes, are as good as each other.
    distinct = {_likeness(thing): thing for thing in reversed(valid)}
    options = [thing for thing in valid if thing in distinct.values()]
    rules += also(state.phase in ("start", "end"), "AS-6.2")
    unentered = state.may_be_unentered(ability.target, card)
    picked = ask_for_target(ref, rules, card, ability, options, unentered)
    return picked.key if isinstance(picked, Option) else picked.handle if picked else None


def _likeness(option: Cast | Summoner) -> object:
    if isinstance(option, Cast) and option.name and (option.is_flux or option.zone == "tomb"):
        return option.name, option.controller, option.charged
    return option.handle
