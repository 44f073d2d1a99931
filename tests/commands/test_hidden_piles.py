"""What KeyForge's abilities do with hidden cards gives no seat more than the cards allow."""

import json

import pytest

from referee.api import Game, NotAllowed

TEXTS = {
    "Peek": "Play: Look at your opponent's hand.",
    "Pry": "Play: Look at your opponent's hand and discard a card from it.",
    "Toss": "Play: Discard a card from your hand.",
    "Gust": "Play: Each player discards a random card from their hand.",
    "Dare": "Play: If there are 3 or more cards in your hand, you may destroy each creature.",
}
HANDS = "given Bo Owl 1/0 in=hand; given Bo Elk 1/0 in=hand"


@pytest.fixture
def cards(tmp_path):
    actions = [{"name": name, "type": "action", "text": text} for name, text in TEXTS.items()]
    file = tmp_path / "cards.json"
    file.write_text(json.dumps({"game": "keyforge", "name": "Ours", "cards": actions}))
    return file


def game(cards, *rules, players=("Ann", "Bo")):
    return Game("keyforge", players, rules=rules, cards=[cards])


def test_a_seat_cannot_look_at_a_hand_and_leave_no_trace(cards):
    table = game(cards, "zones=known")
    table.do(f"{HANDS}; given Ann Peek in=hand; given Ann Pry in=hand")
    with pytest.raises(NotAllowed, match="hidden card"):
        table.do("play Pry; choose nothing", player="Ann")
    assert "Owl" in " ".join(table.do("play Peek", player="Ann"))
    with pytest.raises(NotAllowed, match="secret"):
        table.do("undo", player="Ann")


def test_a_seat_passes_over_only_its_own_question(cards):
    table = game(cards, players=("Ann", "Bo", "Cy"))
    table.do("play Gust", player="Ann")
    with pytest.raises(NotAllowed, match="for Bo"):
        table.do("end", player="Ann")


def test_a_correction_does_not_turn_an_answer_into_another(cards):
    table = game(cards)
    table.do("given Bo Hen 1/0; play Dare; choose yes; Ann hand =5")
    assert "destroy" in table.position()["choices"][0]["prompt"]


def test_an_export_that_would_go_astray_without_its_secrets_asks_for_them(referee, cards):
    referee("new", "keyforge", "Bo", "Ann", "--first=Bo", "--rule=zones=known", "--cards", cards)
    assert referee("do", f"{HANDS}; given Bo Toss in=hand", "play Toss", "Owl").status == 0
    assert "--secrets" in referee("export").err
    assert referee("judge", "-", stdin=referee("export", "--secrets").out).status == 0
