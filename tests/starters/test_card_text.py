"""What a designer's TOML prints as, and what they are told when it makes no sense."""

import tomllib

import pytest
from pydantic import ValidationError

from cardsets import library
from cardsets.schema import card_model


def card(game, keys="", ability=None):
    toml = f'name = "Test"\n{keys}\n' + (f"ability = [{{ {ability} }}]" if ability else "")
    return card_model(game).model_validate(tomllib.loads(toml))


def complaint(game, keys="", ability=None):
    with pytest.raises(ValidationError) as caught:
        card(game, keys, ability)
    (error,) = caught.value.errors()
    return error["msg"]


def does(when, *operations, **keys):
    do = ", ".join(f"{{ {operation} }}" for operation in operations)
    return ", ".join([f"when = '{when}', do = [{do}]", *(f"{k} = {v}" for k, v in keys.items())])


CREATURE, HEX, NIMBLE = (f"type = '{kind}'" for kind in ("creature", "hex", "nimble"))
LIFE = "op = 'gain_life'"
DRAW = "op = 'draw'"


@pytest.mark.parametrize(
    ("game", "name", "text"),
    [
        ("aether", "Lofty Tutor", "EGE: Another target friendly creature gains flying until end"),
        ("aether", "Loaned Feathers", "Target creature gets +1/+1 and gains flying until end"),
        ("aether", "Soothing Current", "3 damage from target creature. That creature gets +0/+1."),
        ("aether", "Prickly Hedgewarden", "After this creature guards and survives, it gets +1/"),
        ("aether", "Bellowing Forewoman", "other friendly Kobold creature gets +1/+0 and is imp"),
        ("aether", "Dazzling Rebuke", "Target enemy creature gets -3/-0 until end of turn."),
        ("aether", "Homeward Migration", "Create two 1/1 air Bird creatures named Wayworn Swift"),
        ("aether", "Usurious Altar", "deal 1 damage to yourself. Gain 2 void aether until your"),
        ("aether", "Sallow Gravedigger", "Return target scroll in your tomb to its owner's tome."),
        ("aether", "Nhul the Unwritten", "Unique (Nhul). As an extra cost, sacrifice a creature."),
        ("aether", "Slumbering Hillock", "Healing 2. Portal 2."),
        ("aurora", "Hopeful Seedling", "Awakening (2 essence): This unit gets Power Surge 1."),
        ("aurora", "Sneering Gatekeeper", "enemy unit enters the frontline, that unit gets -1 ATK"),
        ("aurora", "Prying Chambermaid", "On Play: Deal 2 damage to target enemy backline unit."),
        ("aurora", "Crimson Standardbearer", "other friendly Cinderguard unit has ATK Surge 1."),
        ("aurora", "Contessa Nevermind", "On Flip: Draw two cards. Deal 1 damage to yourself."),
    ],
)
def test_printed_text(game, name, text, home):
    assert text in " ".join(library.load(game, home).get(name).rules_text())


def test_a_face_can_draw_each_gift_apart():
    gift = does(
        "gift", LIFE, name="'Sip'", cost="'1w'", extra_cost="{ sacrifice = { other = true } }"
    )
    scroll = card("aether", f"{CREATURE}\nkeywords = ['flying']\ntext = 'It sings.'", gift)
    effect = "As an extra cost, sacrifice another creature. Gain 1 life."
    assert scroll.rules_text() == ["Flying.", f"GIFT Sip (1W): {effect}", "It sings."]
    assert scroll.rules_text(gifts=False) == ["Flying.", "It sings."]
    assert [each.wording() for each in scroll.gifts] == [effect]


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        (does("ege", text="'Toss a coin.'"), "EGE: Toss a coin."),
        (does("ege", text="'EGE: Toss a coin.'"), "EGE: Toss a coin."),
        (does("end_of_turn", text="'Toss a coin.'"), "At the end of your turn: Toss a coin."),
        (does("lge", LIFE, text="'Toss a coin.'"), "LGE: Gain 1 life. Toss a coin."),
        (does("ege", target="{}", text="'Copy it.'"), "EGE: Choose a creature. Copy it."),
    ],
)
def test_manual_text_is_printed_under_its_trigger(ability, text):
    assert card("aether", HEX, ability).rules_text() == [text]


@pytest.mark.parametrize(
    ("keys", "ability", "says"),
    [
        ("cost = 3", None, "three charges are 111"),
        ("maintenance = 'X'", None, "cannot hold 'X'"),
        ("guard = -1", None, "from 0 to 1,000,000"),
        ("extra_cost = {}", None, "needs `life` or `sacrifice`"),
        ("extra_cost = { sacrifice = { side = 'enemy' } }", None, "A sacrifice is a friendly"),
        ("", does("ege", LIFE), "needs a `type`"),
        (HEX, does("ege"), "needs `do`, or `text`"),
        (HEX, does("cast", LIFE), 'A hex cannot have `when = "cast"`'),
        (HEX, does("hits", LIFE), 'A hex cannot have `when = "hits"`'),
        (NIMBLE, does("gift", LIFE), "only cast or bynt"),
        (HEX, does("ege", LIFE, cost="'F'"), "Only a gift has"),
        (HEX, does("ege", "op = 'damage'"), "has no `target`"),
        (HEX, does("ege", LIFE, target="{}"), "Nothing acts on the `target`"),
        (HEX, does("ege", "op = 'damage', to = 'oponent'"), "Did you mean opponent?"),
        (HEX, does("ege", "op = 'damage', to = 'you', amount = 0"), 'from 1 to 1,000,000, or "X"'),
        (HEX, does("ege", "op = 'heal', to = 'you'"), 'cannot act on the kind "player"'),
        (HEX, does("ege", "op = 'nullify'", target="{}"), "only on action"),
        (HEX, does("ege", "op = 'buff', to = 'self', guard = 1"), 'the kind "hex"'),
        (HEX, does("ege", "op = 'buff', to = {}"), "needs `strike` or `guard`"),
        (HEX, does("ege", "op = 'destroy', to = {}, amount = 2"), "does not use `amount`"),
        (HEX, does("ege", f"{LIFE}, to = 'opponent'"), "always for the scroll's controller"),
        (HEX, does("ege", "op = 'gain_aether', charges = '1'"), "cannot hold '1'"),
        (HEX, does("ege", "op = 'create', token = { name = 'A', strike = 1 }"), "needs both"),
        (HEX, does("ege", "op = 'create', token = { name = 'A' }, amount = 101"), "at most 100"),
        (HEX, does("ege", "op = 'damage', to = { kind = 'player', class = 'A' }"), "`class`"),
        (HEX, does("static", LIFE), "can only `buff` and `grant`"),
        (HEX, does("static", "op = 'buff', guard = 1", target="{}"), "has no target"),
        (HEX, does("static", "op = 'buff', to = {}, guard = 1, eot = true"), "cannot have `eot`"),
        (HEX, does("ege", f"{LIFE}, amount = 'X'"), "an X in the scroll's cost"),
        (f"{HEX}\ncost = 'X'", does("gift", f"{LIFE}, amount = 'X'"), "an X in the gift's cost"),
        (f"{HEX}\ncost = 'X'", does("lge", f"{LIFE}, amount = 'X'"), "Only a cast, ege or gift"),
        (NIMBLE, does("cast", "op = 'return', to = 'self'"), "never in play"),
        (CREATURE, does("lge", "op = 'heal', to = 'self'"), "has left play"),
    ],
)
def test_a_scroll_that_makes_no_sense(keys, ability, says):
    assert says in complaint("aether", keys, ability)


@pytest.mark.parametrize(
    ("ability", "says"),
    [
        (does("play"), "needs `do`, or `text`"),
        (does("play", DRAW, cost=1), "Only an awakening ability"),
        (does("play", "op = 'damage'"), "has no `target`"),
        (does("play", DRAW, target="{}"), "Nothing acts on the `target`"),
        (does("play", "op = 'damage', to = 'entering'"), "ally_enters"),
        (does("play", f"{DRAW}, to = 'opponent'"), "always for the unit's controller"),
        (does("play", f"{DRAW}, def = 1"), "does not use `def`"),
        (does("play", "op = 'surge', to = 'self'"), "needs `atk` or `def`"),
        (does("play", "op = 'swap', to = 'you'"), "not on a player"),
        (does("play", "op = 'swap', to = {}"), "moves one unit"),
        (does("play", "op = 'swap'", target="{ line = 'back' }"), "Only a frontline unit"),
        (does("play", "op = 'damage', to = { line = 'back', faction = 'A' }"), "is a secret"),
        (does("ongoing", DRAW), "can only `surge`"),
        (does("ongoing", "op = 'surge', to = 'opposite', atk = 1"), "has no target"),
        (does("ongoing", "op = 'surge', to = 'self', atk = 1, eot = true"), "cannot have `eot`"),
    ],
)
def test_a_unit_that_makes_no_sense(ability, says):
    assert says in complaint("aurora", ability=ability)


@pytest.mark.parametrize(
    ("game", "stat"), [("aether", "guard"), ("aurora", "def"), ("keyforge", "power")]
)
def test_a_card_typed_at_the_table_needs_only_a_name(game, stat):
    model = card_model(game)
    assert model(name="[red]" * 40).rules_text() == []
    for number in (0, 1_000_000):
        assert card(game, f"{stat} = {number}").model_dump(by_alias=True)[stat] == number
    with pytest.raises(ValidationError, match="at most 200 characters"):
        model(name="x" * 201)


@pytest.mark.parametrize("game", ["aether", "aurora"])
def test_a_card_that_was_saved_with_every_field_loads_again(game, home):
    for each in library.load(game, home):
        assert card_model(game).model_validate_json(each.model_dump_json()) == each
