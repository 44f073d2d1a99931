"""The data behind the kinds of question, and the judge's honesty on questions made by machine."""

from collections import defaultdict
from importlib import import_module
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import games
from referee.judge.questions.hearing import hear
from referee.judge.questions.listing import Entry
from referee.judge.questions.order import Order
from referee.table.lookup.lexicon import wordlist
from scripts.evaluate_ask import judge

GAMES = ("aether", "aurora", "keyforge")


def kinds(game, sort):
    every = import_module(f"referee.judge.questions.{game}").KINDS
    return [kind for kind in every if isinstance(kind, sort)]


def listed(game):
    return [entry.kind for entry in kinds(game, Entry)]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_ways_of_asking_about_it(game):
    assert set(wordlist(game)["asked"]) == {rule.id for rule in games.rulebook(game)}


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_found_by_its_own_first_paraphrase(game):
    lost = [
        rule_id
        for rule_id, ways in wordlist(game)["asked"].items()
        if rule_id not in judge(game).ask(ways.split(";")[0]).rules[:3]
    ]
    assert lost == []


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_kind_runs_to_a_result_that_its_sentence_follows(game):
    for kind in listed(game):
        assert all(rule in games.rulebook(game) for rule in kind.rules.split())
        if not kind.quote:
            case = kind.case(defaultdict(lambda: "2"))
            value = hear(case, game, judge(game).known).value
            assert value is not None, kind.says
            assert ("|" if isinstance(value, bool) else "{}") in case.says


@pytest.mark.parametrize("game", GAMES)
def test_a_kind_that_runs_nothing_has_only_its_rule_s_own_words(game):
    for kind in listed(game):
        if not (kind.given or kind.run or kind.probe or kind.read != "accepted"):
            assert kind.quote in games.rulebook(game)[kind.rules.split()[0]].text
            assert kind.quote
            assert not kind.says


@pytest.mark.parametrize("game", GAMES)
def test_the_engine_does_things_in_each_listed_order(game):
    for order in kinds(game, Order):
        for earlier, later in pairwise(range(len(order.steps))):
            assert hear(order.case(earlier, later), game, {}).value is True, order.steps[later]


def test_an_answer_follows_the_engine_and_not_a_stored_reading(monkeypatch):
    question = "how many copies of a card can i run"
    assert ask("aurora", question).answer == 4
    monkeypatch.setattr("referee.games.aurora.decks.MAX_COPIES", 7)
    assert ask("aurora", question).answer == 7


def ask(game, question):
    return judge(game).ask(question)


numbers = st.integers(1, 12)
few = settings(max_examples=15)


@few
@given(numbers, numbers)
def test_aurora_damage_for_any_numbers_and_either_side(atk, defense):
    dies = "yes" if atk >= defense else "no"
    assert ask("aurora", f"my {atk} atk hits his {defense} def does it die").answer == dies
    assert ask("aurora", f"my {defense} def gets hit by his {atk} atk, does it die").answer == dies
    lives = ask("aurora", f"his {atk} atk hits my {defense} def, does my guy survive").answer
    assert {dies, lives} == {"yes", "no"}


@few
@given(numbers, st.integers(0, 4))
def test_keyforge_armor_for_any_numbers(power, armor):
    question = f"my {power} power attacks his 20 power with {armor} armor, how much dmg sticks on"
    assert ask("keyforge", f"{question} his guy").answer == max(0, power - armor)


@few
@given(st.integers(0, 24), st.integers(0, 8))
def test_chains_for_any_numbers(chains, hand):
    answer = ask("keyforge", f"{chains} chains and {hand} cards in hand, how many do i draw")
    assert answer.answer == max(0, 6 + -chains // 6 - hand)


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("aurora", "my 5 atk hits his 4 def, doesnt it die"),
        ("aurora", "my 5 atk hits his 4 def, does it die or survive"),
        ("aurora", "my 5 atk hits his 4 def but it has a shield, does it die"),
        ("aurora", "my 5 atk hits his guy, does it die"),
        ("aether", "can i play a creature in my main phase unless he objects"),
        ("keyforge", "my 2 power attacks his 5 power, does it survive"),
        ("keyforge", "my guy attacks his 5 power, does his guy die"),
        ("keyforge", "4 players, i steal 1 from the guy before me, does he get the boon"),
    ],
)
def test_no_bare_answer_where_a_word_or_a_fact_is_in_doubt(game, question):
    assert ask(game, question).answer is None


def test_a_fight_with_no_question_gets_its_outcome_and_no_yes_or_no():
    answer = ask("aether", "my 3/3 attacks and he blocks with a 4/4")
    assert answer.answer is None
    assert "Striker is destroyed" in answer.verdict
    assert "Blocker survives" in answer.verdict


def test_asking_whether_it_is_illegal_turns_the_answer_round():
    assert ask("aether", "can i cast a sorcery on his turn").answer == "no"
    assert ask("aether", "is it illegal to cast a sorcery on his turn").answer == "yes"


def test_a_missing_fact_is_named():
    assert (
        "depends on the ATK and DEF" in ask("aurora", "my 5 atk hits his guy, does it die").verdict
    )


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_any_jumble_of_a_game_s_words_gets_an_answer(game, data):
    words = " ".join(wordlist(game)["asked"].values()).replace(";", " ,").split()
    odd = ["0", "1", "2", "9999", "99999999999", "3/4", "0/0", "-3", "+2/+2", "0th", "1FF", "Æ"]
    phrases = ["my", "his", "attacks", "does it die", "how many", "can i", "turn", "players"]
    word = st.one_of(*map(st.sampled_from, (words, odd, phrases)))
    answer = ask(game, " ".join(data.draw(st.lists(word, min_size=1, max_size=14))))
    assert answer.lines()[0]
    assert answer.answer is None or answer.kind in ("ruling", "rule")
