"""Text that is worded as the referee words abilities is read back into them."""

import random
from contextlib import suppress
from typing import get_args

import pytest
from pydantic import ValidationError

from cardsets import library
from cardsets.compiling import compiled
from cardsets.schema import aether, aurora, card_model

both_games = pytest.mark.parametrize("game", ["aether", "aurora"])
GROUPS = ("", "", "Kobold", "Ice Giant", "Life")
NAMES = ("Wisp", "Fire Imp", "Nhul's Spawn", "Eye of the Storm", "Test")


def options(model, field):
    return get_args(model.model_fields[field].annotation)


def some(dice, **choices):
    """Pick a value for about half of the keys."""
    return {key: dice.choice(values) for key, values in choices.items() if dice.random() < 0.5}


def random_selector(dice, game):
    selector = some(dice, side=("friendly", "enemy"), other=(True,))
    if game == "aurora":
        return selector | some(dice, line=("back",), faction=GROUPS)
    kinds = options(aether.Selector, "kind")
    return selector | some(dice, kind=kinds, class_=GROUPS, domain=aether.DOMAINS)


def random_operation(dice, game):
    schema = aether if game == "aether" else aurora
    op = dice.choice(options(schema.Operation, "op"))
    token = {"name": dice.choice(NAMES), **some(dice, classes=(["Bird", "Imp"],))}
    token |= dice.choice([{}, {"strike": 8, "guard": 0, "keywords": aether.CONDITIONS[:3]}])
    values = {
        "to": dice.choice([*get_args(schema.Whom), "target", random_selector(dice, game)]),
        "amount": dice.choice([1, 2, 10, 11, "X"]),
        "eot": dice.random() < 0.5,
        "condition": dice.choice(aether.CONDITIONS),
        "token": token | some(dice, domains=(["air"], ["fire", "void"])),
        "charges": dice.choice(["F", "AAW", "EFFV"]),
        **{stat: dice.randint(-2, 2) for stat in ("strike", "guard", "atk", "defense")},
    }
    return {"op": op, **{key: values[key] for key in schema.Operation.leaves[op].__match_args__}}


def random_card(dice, game):
    schema = aether if game == "aether" else aurora
    ability = {"when": dice.choice(options(schema.Ability, "when"))}
    ability["do"] = [random_operation(dice, game) for _ in range(dice.randint(1, 3))]
    if any(operation.get("to") == "target" for operation in ability["do"]):
        ability["target"] = random_selector(dice, game)
    card = {"name": "Test", "ability": [ability]}
    if ability["when"] == "awakening":
        ability["cost"] = dice.randint(0, 3)
    if game == "aether":
        extra = [some(dice, life=(2,), sacrifice=(random_selector(dice, game),)) or None]
        card |= {"type": dice.choice(aether.SCROLL_TYPES), "cost": "X1"}
        card |= some(dice, extra_cost=extra)
        if ability["when"] == "gift":
            ability |= some(dice, name=NAMES, cost=("XW", "11A"), extra_cost=extra)
    return card_model(game).model_validate(card)


def random_cards(game, count):
    dice, cards = random.Random(15), []
    while len(cards) < count:
        with suppress(ValidationError):
            card = random_card(dice, game)
            # A target that can be only one player is worded as that player, and read so.
            target = card.trees[0].target
            if not (target and target.kind == "player" and target.side != "any"):
                cards.append(card)
    return cards


def from_text(game, text, **keys):
    return compiled(game, card_model(game).model_validate({"name": "Test", "text": text, **keys}))


def read_back(game, card):
    keys = card.model_dump(include={"name", "type", "cost", "classes", "faction"})
    printed = card.model_validate(keys | card.model_dump(include={"abilities", "extra_cost"}))
    return from_text(game, "\n".join(printed.rules_text()), **keys)


@both_games
@pytest.mark.parametrize("count", [150, pytest.param(1_000, marks=pytest.mark.slow)])
def test_reading_a_wording_gives_back_its_ability(game, count):
    for card in random_cards(game, count):
        read = read_back(game, card)
        assert (read.unread, read.trees) == ([], card.trees)
        assert game == "aurora" or read.price == card.price


@both_games
def test_the_starter_sets_are_read_back(game):
    for card in library.starter(game):
        if card.runs == "all":
            assert {*read_back(game, card).trees} == {*card.trees}


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("ege :deal  TWO damage to target creature", "EGE: Deal 2 damage to target creature."),
        ("LGE – Return test to its owner’s tome.", "LGE: Return this scroll to its owner's tome."),
        ("LGE: RETURN TEST TO ITS OWNER'S TOME", "LGE: Return this scroll to its owner's tome."),
        ("EACH OTHER KOBOLD CREATURE GETS +1 / +0.", "Each other Kobold creature gets +1/+0."),
        ("EGE: Deal 1 damage\nto your opponent.", "EGE: Deal 1 damage to your opponent."),
        ("EGE: Gain 1 life. LGE: Gain 2 life.", "EGE: Gain 1 life.|LGE: Gain 2 life."),
        ("GIFT 1W: Gain a life.", "GIFT (1W): Gain 1 life."),
        ("gift (1w): Test gains Flying.", "GIFT (1W): This creature gains flying."),
        (
            "After Test hits your opponent, create a 1/1 creature named Test.",
            "After this creature hits your opponent, create a 1/1 creature named Test.",
        ),
    ],
)
def test_text_as_people_type_it(text, reading):
    card = from_text("aether", text, type="creature", classes=["Kobold"])
    assert (card.runs, card.reading) == ("all", reading.split("|"))
    assert card.rules_text() == text.splitlines()


@pytest.mark.parametrize(
    ("text", "stuck_at"),
    [
        ("Destroy target tapped creature.", "tapped creature."),
        ("Destroy Target Tapped Creature.", "Tapped Creature."),
        ("Destroy target Flying creature.", "Flying creature."),
        ("Destroy each Non-Kobold creature.", "Non-Kobold creature."),
        ("Create a 1/1 creature named Wisp for each hex.", "for each hex."),
        ("Gain 2 life.\nOn a Sunday, gain 4 instead.", "On a Sunday, gain 4 instead."),
        ("Choose one:\nGain 2 life.\nDestroy target hex.", None),
        ("Destroy target hex. Destroy target flux.", None),
        ("Destroy target hex. Deal 1 damage to that player.", None),
        ("Destroy target hex. Forsake it.", None),
        ("Nullify target creature.", None),
        ("Gain X life.", None),
    ],
)
def test_what_only_looks_like_a_wording_does_not_run(text, stuck_at):
    card = from_text("aether", text, type="nimble", cost="1")
    assert (card.runs, card.trees) == ("none", [])
    assert card.not_understood == [stuck_at or " ".join(text.split())]


def test_a_designer_is_told_what_runs_and_why_the_rest_does_not(referee, tmp_path):
    (tmp_path / "set.csv").write_text(
        "name,type,text\nZap,nimble,Gain 1 life.\nOdd,,Gain 1 life.\nOx,hex,EGE: Gain 1 coin.\n"
    )
    said = " ".join(referee("cards", "check", "aether", "set.csv").out.split())
    assert 'Odd: not understood from "Gain 1 life." A scroll with an ability needs a `type`' in said
    assert 'Ox: not understood from "coin."' in said
    assert referee("cards", "import", "aether", "set.csv").status == 0
    runs = {
        card["name"]: card["runs"] for card in referee("cards", "list", "aether", "--json").json
    }
    assert (runs["Zap"], runs["Odd"], runs["Ox"]) == ("all", "none", "none")


@both_games
def test_scrambled_text_never_crashes_and_is_never_lost(game):
    dice = random.Random(15)
    pool = " ".join(text for card in random_cards(game, 30) for text in card.rules_text()).split()
    pool += ["\n", "(", ")", "~", ".", "9" * 30, "²", "İ"]
    for _ in range(100):
        text = " ".join(dice.choices(pool, k=dice.randint(1, 12)))
        card = from_text(game, text, type="hex" if game == "aether" else "unit")
        assert " ".join(each.text for each in card.compiled).split() == text.split()
