from pathlib import Path

import pytest

from referee.table.table import Table

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "terms",
    [
        "aether Ann=skies Bo=powder --life 12 --rule timed=on",
        "aurora Ann=raiders Bo --rule empty_deck=lose",
    ],
)
def test_a_rematch_starts_as_the_first_game_did(referee, terms):
    referee("new", *terms.split(), "--first", "Bo")
    start = referee("show", "--as", "Ann", "--json").json
    referee("do", "ann -3 e")
    assert referee("rematch", "--first", "bo").status == 0
    again = referee("show", "--as", "Ann", "--json").json
    assert again.pop("save", "new") != start.pop("save", "old")
    assert again == start
    assert referee("show", f"{terms.split()[0]}-1", "--json").json["turn"] == 2


def test_the_cards_are_as_the_old_game_had_them(referee, tmp_path):
    cards, deck = tmp_path / "cards.csv", tmp_path / "deck.txt"
    cards.write_text((HERE / "cards.csv").read_text() + "Odd Imp,token creature,Dis,2,0,,,\n")
    deck.write_text((HERE / "deck.txt").read_text() + "Extras\n1 Odd Imp\n")
    referee(
        "new", "keyforge", f"Ann={deck}", "Bo", "Cy", "--cards", cards, "--rule", "victory=race"
    )
    cards.unlink()
    deck.unlink()
    position = referee("rematch", "--first", "Ann", "--json").json
    assert position["house_rules"]["victory"] == "race"
    assert position["players"][0]["houses"] == ["Brobnar", "Logos", "Shadows"]
    (card,) = referee("do", "play Anvil Thane", "--json").json["cards"]
    assert (card["power"], card["houses"]) == (6, ["Brobnar"])
    assert Table.open().state.players[0].token.card.power == 2


def test_a_wrong_name_starts_nothing(referee):
    referee("new", "aurora", "Ann", "Bo")
    assert referee("rematch", "--first", "Zed").status == 2
    assert "aurora-2" not in referee("games").out


def test_a_running_host_follows_with_everyone_seated(host, client, referee):
    served = host("aurora", "Ann", "Bo")
    ann = client(served.url).sit("Ann")
    old = ann.say("bo -20")[1]["head"]
    referee("rematch")
    served.room.tick()
    assert ann.say("-1", seen=old)[0] == ann.say("-1", game=0)[0] == 409
    assert ann.say("-2")[1]["head"] > old
    assert [p["life"] for p in referee("show", "aurora-2", "--json").json["players"]] == [18, 20]
