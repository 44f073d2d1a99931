"""The starter sets are complete. tests/scenarios/cards/ puts each card to work."""

import json
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from basics.text import fold
from cardsets.library import DATA
from cardsets.schema import aether, aurora, card_model

SCHEMAS = {"aether": aether, "aurora": aurora}
SCENARIOS = Path(__file__).parent.parent / "scenarios" / "cards"
both_games = pytest.mark.parametrize("game", SCHEMAS)


@cache
def starter(game):
    return tomllib.loads((DATA / game / "starter.toml").read_text(encoding="utf-8"))


@cache
def cards(game):
    return [card_model(game).model_validate(table) for table in starter(game)["card"]]


def abilities(game):
    return [ability for card in cards(game) for ability in card.abilities]


def operations(game):
    return [operation for ability in abilities(game) for operation in ability.do]


def selectors(game):
    chosen = [ability.target for ability in abilities(game)] + [op.to for op in operations(game)]
    return [each for each in chosen if isinstance(each, SCHEMAS[game].Selector)]


def vocabulary(model, field):
    return set(get_args(model.model_fields[field].annotation))


@both_games
def test_a_set_is_marked_unofficial_and_every_card_has_flavour(game):
    assert starter(game)["name"].endswith("(unofficial)")
    flavour = "lore" if game == "aether" else "tagline"
    assert [card.name for card in cards(game) if not getattr(card, flavour)] == []


@both_games
def test_a_cards_first_word_is_enough_to_type(game):
    firsts = [fold(card.name).split()[0] for card in cards(game)]
    assert [a for a in firsts if sum(b.startswith(a) for b in firsts) > 1] == []


@both_games
def test_every_trigger_and_operation_is_used(game):
    schema = SCHEMAS[game]
    assert {each.when for each in abilities(game)} == vocabulary(schema.Ability, "when")
    assert {each.op for each in operations(game)} == vocabulary(schema.Operation, "op")


@both_games
def test_every_way_to_pick_something_is_used(game):
    schema = SCHEMAS[game]
    assert {op.to for op in operations(game) if isinstance(op.to, str)} == {*get_args(schema.Whom)}
    for field in ("side", "kind" if game == "aether" else "line"):
        used = {getattr(selector, field) for selector in selectors(game)}
        assert used == vocabulary(schema.Selector, field)


@both_games
def test_every_card_with_rules_text_has_a_scenario(game):
    text = (SCENARIOS / f"{game}.txt").read_text(encoding="utf-8")
    scenarios = dict(re.findall(r"^# (.+)\n(game (?:.+\n)+)", text, re.MULTILINE))
    assert set(scenarios) == {card.name for card in cards(game) if card.rules_text()}
    for name, lines in scenarios.items():
        assert name in lines and "\nexpect " in lines, name


@both_games
def test_no_scenario_passes_once_the_cards_have_lost_their_rules_text(game, referee):
    kept = (
        "name",
        "type",
        "cost",
        "domains",
        "classes",
        "strike",
        "guard",
        "atk",
        "def",
        "faction",
    )
    with Path("blank.toml").open("w", encoding="utf-8") as blank:
        for table in starter(game)["card"]:
            lines = [f"{key} = {json.dumps(table[key])}" for key in kept if key in table]
            print("[[card]]", *lines, sep="\n", file=blank)
    run = referee("judge", SCENARIOS / f"{game}.txt", "--cards", "blank.toml", "--json")
    assert run.json["scenarios"]
    assert [each["lines"][0]["number"] for each in run.json["scenarios"] if each["ok"]] == []


def test_the_scrolls_can_be_drafted():
    scrolls = cards("aether")
    assert len(scrolls) >= 72
    assert len(set(Counter(d for scroll in scrolls for d in scroll.domains).values())) == 1
    for domain in aether.DOMAINS:
        own = [scroll for scroll in scrolls if scroll.domains == (domain,)]
        assert {scroll.type for scroll in own} == set(aether.SCROLL_TYPES) - {"flux"}
        assert sum(scroll.type == "creature" and len(scroll.cost) <= 3 for scroll in own) >= 3


def test_every_creature_has_stats_and_a_class():
    creatures = [scroll for scroll in cards("aether") if scroll.type == "creature"]
    assert [c.name for c in creatures if c.strike is None or not (c.guard and c.classes)] == []


def test_each_of_four_factions_has_a_fabled_unit():
    units = cards("aurora")
    assert len(units) >= 48
    factions = {unit.faction for unit in units}
    assert len(factions) == 4
    assert {unit.faction for unit in units if unit.fabled} == factions


@both_games
def test_the_three_decks_are_legal_and_made_of_starter_cards(game, referee):
    decks = [path.stem for path in (DATA / game / "decks").glob("*.txt")]
    assert len(decks) == 3
    known = {card.name for card in cards(game)} | {aether.flux(d).name for d in aether.DOMAINS}
    for deck in decks:
        verdict = referee("deck", "check", game, deck, "--json").json
        assert verdict["legal"], verdict["problems"]
        assert {card["name"] for card in verdict["cards"]} <= known


@both_games
def test_the_designers_page_has_the_whole_vocabulary(game):
    page = (Path(__file__).parents[2] / "docs" / "cards.md").read_text(encoding="utf-8")
    schema = SCHEMAS[game]
    models = [card_model(game), schema.Ability, schema.Operation, schema.Selector]
    keys = {field.alias or name for model in models for name, field in model.model_fields.items()}
    words = vocabulary(schema.Ability, "when") | vocabulary(schema.Operation, "op")
    missing = {word for word in (*keys, *words, *get_args(schema.Whom)) if f"`{word}`" not in page}
    assert missing <= {"ability", "compiled"}  # a table header, and what nobody writes
