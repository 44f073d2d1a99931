"""The rival is a die."""

from pathlib import Path

RECORDED = Path(__file__).parent.parent / "recorded" / "keyforge-four-players.txt"


def test_a_four_player_game_averages_at_most_12_keys_a_turn(referee):
    run = referee("judge", RECORDED, "--json")
    (game,) = run.json["scenarios"]
    typed = [line["text"] for line in game["lines"][1:] if not line["text"].startswith("expect")]
    assert (run.status, game["position"]["winner"]) == (0, "Di")
    assert sum(len(line) + len("\n") for line in typed) / game["position"]["turn"] <= 12
