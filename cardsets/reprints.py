"""One KeyForge card is often listed many times: in each pack, for each house, for each half."""

from typing import Any

from cardsets.schema.base import Card


def completed(earlier: Card, later: Card) -> Card:
    """Return the later card, with whatever only the earlier one says."""
    gaps: dict[str, Any] = {key: value for key, value in earlier if not getattr(later, key)}
    return later.model_copy(update={k: v for k, v in gaps.items() if v is not None})


def reprinted(earlier: Card, later: Card) -> Card:
    """Merge two rows of one card. If their houses differ, only a deck can say which it is in."""
    if getattr(earlier, "expansion", 0) > getattr(later, "expansion", 0) > 0:
        earlier, later = later, earlier  # The newest wording counts, whichever was imported last.
    first, second = (getattr(card, "usual_houses", ()) for card in (earlier, later))
    houses = tuple(sorted({*first, *second})) if first and second else ()
    house, several = (houses[0], ()) if len(houses) == 1 else ("", houses)
    return completed(earlier, later).model_copy(update={"house": house, "printed_in": several})


def is_reprint(earlier: Card, later: Card) -> bool:
    """Say whether these are the same card in two packs."""
    card_id = getattr(later, "id", "")
    return bool(card_id) and card_id == getattr(earlier, "id", "")


def superseded(earlier: Card, later: Card) -> Card:
    """A card of a later set replaces an earlier one, unless it is the same card in another pack."""
    return reprinted(earlier, later) if is_reprint(earlier, later) else later
