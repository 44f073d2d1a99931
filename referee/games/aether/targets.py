"""Choosing the target of an ability."""

from cardsets.schema.aether import Ability
from referee.games.aether.state import Cast, Ref, Summoner
from referee.kernel.choices import NOT_ENTERED, Option
from referee.kernel.events import also


def choose_target(ref: Ref, rules: str, card: Cast, ability: Ability) -> str | None:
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
    options: list[Cast | Summoner | Option] = [t for t in valid if t in distinct.values()]
    if state.may_be_unentered(ability.target, card):
        options.append(NOT_ENTERED)
    if not options:
        return None
    rules += also(state.phase in ("start", "end"), "AS-6.2")
    prompt = f"which target for {card}? {ability.wording()}"
    picked = ref.choose(state.players[card.controller], rules, prompt, options)
    return picked.key if isinstance(picked, Option) else picked.handle


def _likeness(option: Cast | Summoner) -> object:
    if isinstance(option, Cast) and option.name and (option.is_flux or option.zone == "tomb"):
        return option.name, option.controller, option.charged
    return option.handle
