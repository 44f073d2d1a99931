"""Real files, where they lie beside the checkout."""

import pytest


def test_the_codex_is_legal_with_the_real_scrolls(referee, samples):
    assert "76 cards" in referee("cards", "import", "aether", samples / "aether-scrolls.csv").out
    report = referee("deck", "check", "aether", samples / "aether-codex.txt", "--json").json
    assert (report["legal"], report["unchecked"], report["size"]) == (True, [], 57)


@pytest.mark.parametrize("name", ["wc", "aoa-legacy"])
def test_the_master_vault_decks_are_legal(referee, samples, name):
    run = referee("deck", "check", "keyforge", samples / f"mastervault-deck-{name}.json", "--json")
    assert (run.status, run.json["unchecked"], run.json["unknown"]) == (0, [], [])
    assert list(run.json["houses"].values()) == [12, 12, 12]


def test_the_pack_and_keytekis_decks_load(referee, samples):
    pack, decks = (
        samples / "keyteki-pack-MM-excerpt.json",
        samples / "keyteki-standalone-decks.json",
    )
    assert "25 cards" in referee("cards", "import", "keyforge", pack).out
    run = referee("deck", "check", "keyforge", decks, "--json")
    assert run.status == 0 and [deck["size"] for deck in run.json["decks"]] == [36] * 14
