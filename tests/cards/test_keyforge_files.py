"""Invented cards, in the shapes of the files that KeyForge's players have."""

import pytest

from cardsets import library
from cardsets.decks import load_deck

DECK_ID = "00000000-1111-2222-3333-444444444444"
HOUSES = ("Dis", "Mars", "Star Alliance")


def row(card_id, name, house="dis", **fields):
    usual = {"type": "creature", "power": 3, "armor": None, "amber": 0, "keywords": [], "text": ""}
    return (
        {"id": card_id, "name": name, "house": house, "image": "https://x/y.png"} | usual | fields
    )


PACK = {
    "cardCount": "99",
    "cards": [
        row("ann-s-imp", "Ann’s Imp", keywords=["taunt", "assault:2 (odd", "hazardous:x"], amber=2),
        row("ann-s-imp-evil-twin", "Ann’s Imp", "staralliance", power=1),
        row("drifter", "Drifter", "dis", power=None),
        row("drifter", "Drifter", "mars", power=4),
        row("colossus2", "Colossus", power=9),
        row(
            "colossus",
            "Colossus",
            power=9,
            armor=2,
            text="Play:\u202fGain 1\uf360.\ufeff\vReap: Ha.",
        ),
        row("grub", "Grub", type="token creature", keywords=["splash-attack:1"]),
    ],
}


def vault(name="Ann, the First", houses=HOUSES, expansion=452, extras=()):
    cards = [
        {"id": house, "card_title": f"{house} Imp", "house": house, "card_type": "Creature"}
        | {"power": "X", "armor": None, "amber": 1, "traits": "Imp • Thief"}
        | {"card_text": "Enhance \uf360. (Hm.)\rElusive.\u202f(Hm.) Assault 2.\rPlay: Poison it."}
        for house in houses
    ]
    cards += [
        {"id": title, "card_title": title, "card_type": kind, "is_non_deck": True}
        for title, kind in extras
    ]
    ids = [*houses * 12, *(title for title, _ in extras)]
    enhanced = [{"card_id": houses[0], "bonus_icons": ["draw", "amber"]}]
    deck = {"id": DECK_ID, "name": name, "expansion": expansion, "bonus_icons": enhanced}
    return {"data": deck | {"_links": {"cards": ids}}, "_linked": {"cards": cards}}


def test_a_pack(cards_of):
    imp, twin, drifter, colossus, grub = cards_of(PACK, "pack.json", "keyforge")
    assert [imp[key] for key in ("keywords", "assault", "hazardous", "icons", "image")] == [
        *(["taunt"], 2, 0, ["amber", "amber"], "")
    ]
    assert (twin["name"], twin["house"]) == ("Ann’s Imp (Evil Twin)", "Star Alliance")
    assert (drifter["power"], drifter["house"]) == (4, "")
    assert (colossus["armor"], colossus["rules"]) == (2, ["Play: Gain 1 Æmber.", "Reap: Ha."])
    assert (grub["type"], grub["splash"]) == ("token creature", 1)


def test_a_reprint_in_a_later_pack_loses_nothing(referee, write):
    later = {"cards": [row("colossus", "Colossus", "redemption", power=None)]}
    referee("cards", "import", "keyforge", write("a.json", PACK), write("b.json", later))
    card = referee("cards", "show", "keyforge", "colossus", "--json").json
    assert (card["power"], card["armor"], card["house"]) == (9, 2, "")


def test_a_master_vault_deck(write, home):
    path = write("deck.json", vault(extras=[("Grub", "Token Creature")]))
    deck = load_deck("keyforge", str(path), library.load("keyforge", home))
    assert (deck.name, deck.size, deck.url[-36:]) == ("Ann, the First", 36, DECK_ID)
    assert [entry.name for entry in deck.extras] == ["Grub"]
    enhanced, plain = deck.section("Dis")
    assert (enhanced.count, enhanced.enhancements, plain.count) == (1, ("draw", "amber"), 11)
    card = plain.card
    assert (card.house, card.power, card.traits) == ("Dis", None, ("Imp", "Thief"))
    assert (card.keywords, card.assault) == (("elusive",), 2)


@pytest.mark.parametrize(
    ("lines", "amber"),
    [(["p dis", "draw", "e"], 2), (["p dis", "e"], 1), (["p dis icon=amber", "e"], 2)],
)
def test_the_player_says_which_copy_was_the_enhanced_one(referee, write, lines, amber):
    referee("new", "keyforge", f"Ann={write('deck.json', vault())}", "Bo", "--first", "Ann")
    assert referee("do", *lines, "--json").json["players"][0]["amber"] == amber


def test_a_search_response_holds_several_decks(referee, write):
    search = vault()
    short = {"name": "Bo, the Second", "_links": {"cards": ["Dis"]}}
    path = write("search #1.json", search | {"data": [search["data"], short]})
    every = referee("deck", "check", "keyforge", path, "--json")
    assert (every.status, [deck["legal"] for deck in every.json["decks"]]) == (1, [True, False])
    first = referee("deck", "show", "keyforge", path)
    assert first.out.startswith("Ann, the First") and "holds 2 decks" in first.err
    for pick in ("2", "bo, the second", "second"):
        assert referee("deck", "show", "keyforge", f"{path}#{pick}", "--json").json["size"] == 1
    assert "#2  Bo, the Second" in referee("deck", "show", "keyforge", f"{path}#the").err


def test_a_keyteki_deck_with_and_without_its_pack(listed, write):
    cards = [
        {"id": "ann-s-imp", "count": 2, "maverick": "staralliance"},
        {"id": "ann-s-imp-evil-twin", "count": 1},
        {"id": "colossus", "count": 1},
        {"id": "colossus2", "count": 1},
        {"id": "grub", "count": 1},
    ]
    decks = [{"name": "Mine", "houses": ["dis", "mars", "staralliance"], "cards": cards}]
    known = listed(decks, "d.json", "keyforge", ["--cards", write("pack.json", PACK)])
    assert known == [
        (2, "Ann’s Imp", "Star Alliance"),
        (1, "Ann’s Imp (Evil Twin)", "main"),
        (2, "Colossus", "main"),
    ]
    assert listed(decks, "d.json", "keyforge")[:3] == [*known[:2], (1, "Colossus", "main")]


def test_a_decks_of_keyforge_export(referee, write):
    pods = ",".join("|".join([f"{house} Imp"] * 12) for house in HOUSES)
    text = (
        "\ufeffName,SAS,Houses,House 1 Cards,House 2 Cards,House 3 Cards,Master Vault Link\r\n"
        f'"Ann, the First",70,Dis | Mars | StarAlliance,{pods},https://x/{DECK_ID}\r\n'
    )
    report = referee("deck", "check", "keyforge", write("dok.csv", text), "--json").json
    assert (report["name"], report["legal"], report["unchecked"]) == ("Ann, the First", True, [])
    assert report["houses"] == dict.fromkeys(HOUSES, 12)


def test_a_code_keeps_houses_enhancements_and_extras(referee, write):
    path = write("deck.json", vault(extras=[("Grub", "Token Creature")]))
    code = referee("deck", "code", "keyforge", path).out.strip()
    file, shared = (referee("deck", "show", "keyforge", d, "--json").json for d in (path, code))
    assert sorted(map(str, file["cards"])) == sorted(map(str, shared["cards"]))
    assert file["extras"] == shared["extras"] and shared["legal"]


TOKENS = [("Grub", "Token Creature")], [("Mite", "Token Creature")]
PROPHECIES = [("Doom", "Prophecy"), ("Gloom", "Prophecy")], [("Boom", "Prophecy")]


@pytest.mark.parametrize(
    ("sets", "extras", "brought", "broken"),
    [
        ((452, 452), ([], []), "", []),
        ((452, 479), ([], []), "", ["KF-10.3"]),
        ((600, 600), TOKENS, "Mite", []),
        ((600, 600), TOKENS, "", ["KF-10.5"]),
        ((600, 600), TOKENS, "Grub\nMite", ["KF-10.5"]),
        ((600, 600), TOKENS, "Stranger", ["KF-10.5"]),
        ((886, 886), PROPHECIES, "Doom\nGloom", []),
        ((886, 886), PROPHECIES, "Doom\nBoom", ["KF-10.5"]),
    ],
)
def test_an_alliances_set_and_extras(referee, write, sets, extras, brought, broken):
    first = write("a.json", vault("A", ("Dis", "Mars", "Logos"), sets[0], extras[0]))
    second = write("b.json", vault("B", ("Untamed", "Sanctum", "Shadows"), sets[1], extras[1]))
    pods = "".join(f"{house}\n12 {house} Imp\n" for house in ("Dis", "Mars", "Untamed"))
    deck = write("alliance.txt", f"{pods}Extras\n{brought}")
    run = referee("deck", "check", "keyforge", deck, "--from", first, "--from", second, "--json")
    assert [problem["rule"] for problem in run.json["problems"]] == broken


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("deck show", PACK, "cards import"),
        ("cards check", [{"name": "D", "cards": [{"id": "x"}]}], "deck show"),
        ("deck show", {"data": vault()["data"]}, "links=cards"),
        ("deck show", {"detail": "Not found."}, "neither"),
        ("deck show", '{"data":\n{"id": }', "line 2"),
    ],
)
def test_the_wrong_json_is_refused_by_its_cause(referee, write, command, content, cause):
    run = referee(*command.split(), "keyforge", write("file.json", content))
    assert run.status == 2 and cause in run.err


def test_a_packs_new_keyword_is_no_slip_but_a_designers_is(referee, write, cards_of):
    [card] = cards_of({"cards": [row("imp", "Imp", keywords=["haunt"])]}, "pack.json", "keyforge")
    assert card["keywords"] == ["haunt"]
    run = referee("cards", "check", "keyforge", write("set.csv", "name,keywords\nImp,haunt"))
    assert run.status == 2 and "Did you mean taunt?" in run.err


def test_a_tilde_is_no_armor_as_on_the_cards(cards_of):
    [card] = cards_of("name,power,armor\nImp,2,~", game="keyforge")
    assert (card["power"], card["armor"]) == (2, 0)


def test_an_export_without_its_names_is_refused_by_that_cause(referee, write):
    run = referee("deck", "check", "keyforge", write("d.csv", "Houses,House 1 Cards\nDis,Imp|Imp"))
    assert run.status == 2 and "needs a column called 'name'" in run.err
