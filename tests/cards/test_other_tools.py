"""Lists, card sets and KeyForge files as other tools write them."""

import json
from collections import Counter
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from referee.brawl.tomes import deal, domains_of, scrolls_to_deal

FILES = Path(__file__).parent / "files"
PACK = ("--cards", FILES / "keyforge/pack.json")
DAY = date(2026, 3, 4)
SEVEN = [(4, "Eager Matchgirl"), (3, "Dashing Corsair")]


@pytest.fixture
def shown(referee):
    def show(file, *options, game="aurora"):
        run = referee("deck", "show", game, FILES / file, "--json", *options)
        assert run.status == 0, run.err
        return run.json

    return show


def counts(deck):
    return [(card["count"], card["name"]) for card in deck["cards"]]


def test_a_printing_after_a_name_hides_no_copy(shown):
    deck = shown("lists/suffixes.txt")
    assert [count for count, _ in counts(deck)] == [8] * 5
    assert [problem["rule"] for problem in deck["problems"]].count("TA-2.2") == 5


def test_an_unknown_card_loses_its_printing_and_keeps_its_own_brackets(listed, write):
    printings = ["(sky) 12a *F* [Ramp{top}] ^Have^", "<x> [SKY] (F)", "(PLST) SKY-12", "(CotA)"]
    text = "".join(f"1x Wolf {each}\n" for each in printings) + "1 [SKY:12] Wolf\n1 060 Wolf\n"
    text += "Wolf (Alpha)\n2 Elk (II) (SKY) 3\nElk"
    cards = write("set.csv", "name\nElk\nElk (II)")
    assert [row[:2] for row in listed(text, options=["--cards", cards])] == [
        *((6, "Wolf"), (1, "Wolf (Alpha)"), (2, "Elk (II)"), (1, "Elk"))
    ]
    assert listed("count,name\n2,Wolf (SKY) 1\n1,Wolf", "d.csv") == [(3, "Wolf", "main")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("deck.csv", "Wolf,4\nElk,3\nTotal,7"),
        ("deck.csv", "```csv\nsep=;\n4E+00;Wolf\n3.00E+00;Elk\n```"),
        ("deck.xlsx", [[DAY], ["Date:", DAY], [4, "Wolf"], [3, "Elk"], ["=A3+A4", "Total"]]),
        ("deck.xlsx", {"Deck 1": [["name"], ["4 Wolf"], ["3 Elk"]], "Notes": [[12], ["On", DAY]]}),
        ("deck.xlsx", {"Read me": [["Made for Friday"]], "Deck 1": [[4, "Wolf"], [3, "Elk"]]}),
    ],
)
def test_rows_without_a_header_add_no_card_of_their_own(listed, name, content):
    assert listed(content, name) == [(4, "Wolf", "main"), (3, "Elk", "main")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("deck.csv", "3,Elk\n#N/A,Wolf", "spreadsheet error"),
        ("deck.csv", "Elk,3\nWolf,#REF!", "spreadsheet error"),
        ("deck.csv", "3,Elk\n4,#REF!", "spreadsheet error"),
        ("deck.txt", "3\tElk\n#DIV/0!\tWolf", "spreadsheet error"),
        ("deck.xlsx", [[3, "Elk"], [DAY, "Wolf"]], "turned into a date"),
        ("deck.xlsx", [[3, "Elk"], ["=1+3", "Wolf"]], "no saved result"),
    ],
)
def test_a_broken_cell_is_no_comment(referee, write, name, content, cause):
    run = referee("deck", "show", "aether", write(name, content))
    assert run.status == 2 and " 2: " in run.err and cause in run.err


def test_a_split_card_is_one_card(shown, listed):
    cards = ["--cards", FILES / "lists/split.csv"]
    assert counts(shown("lists/split.txt", *cards)) == [(8, "Sleet // Slush")]
    assert counts(shown("lists/split.txt")) == [(8, "Sleet // Slush")]
    assert listed("Sleet\nsleet/slush", game="aurora", options=cards)[0][0] == 2


@pytest.mark.parametrize(
    ("file", "name", "cards"),
    [
        ("about.txt", "Dawn Patrol", SEVEN[:1]),
        ("deck.cod", "Dawn Patrol", SEVEN),
        ("deck.dek", "deck", SEVEN),
        ("sep.csv", "sep", SEVEN),
        ("numbered.txt", "numbered", [(1, name) for _, name in SEVEN]),
    ],
)
def test_another_tools_list(shown, file, name, cards):
    deck = shown(f"lists/{file}")
    assert (deck["name"], counts(deck)) == (name, cards)


def test_the_sideboard_of_an_xml_deck_is_the_recall(listed):
    cod = '<cockatrice_deck><zone name="side"><card number="2" name="R&amp;D"/></zone>'
    dek = '<Deck><Cards Quantity="2" Sideboard="true" Name="R&amp;D"/></Deck>'
    assert listed(f"{cod}</cockatrice_deck>") == listed(dek) == [(2, "R&D", "recall")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<Deck>\n<Cards>\n</Deck>", "not valid XML: mismatched tag: line 3"),
        ('<?xml version="1.0"?><rss/>', "neither a .cod nor a .dek"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><Deck/>', "entities"),
        ('<Deck><Cards Quantity="x" Name="Wolf"/></Deck>', "card 1: 'Wolf': the count"),
        ("04 Wolf\n12 Bear", "line 1: 04 could be a count or a collector number"),
    ],
)
def test_what_cannot_be_a_deck_is_refused(referee, write, text, cause):
    run = referee("deck", "show", "aether", write("d.txt", text))
    assert run.status == 2 and cause in run.err


def test_one_collector_number_shows_the_others_for_what_they_are(listed):
    assert [row[0] for row in listed("007 Wolf\n123 Bear\n2 Elk\nOx (331)")] == [1, 1, 2, 1]


def test_a_type_heading_is_passed_over(shown, listed):
    assert shown("lists/heading.txt", game="aether")["size"] == 11
    headings = "Lands (8)\nInstants & Sorceries\nENCHANTMENTS: 3\n8 LANDS\nCreature (4)\n"
    assert listed(f"{headings}2 Wolf") == [(2, "Wolf", "main")]


def test_only_a_last_block_of_seven_after_fifty_is_the_recall(shown, listed):
    assert shown("lists/blank-line.txt", game="aether")["legal"]
    for text in ("49 Wolf\n\n7 Elk", "50 Wolf\n# mine\n7 Elk", "50 Wolf\n\nLands\n7 Elk"):
        assert {section for _, _, section in listed(text)} == {"main"}


@pytest.mark.parametrize("installed", [False, True])
def test_a_brawl_deals_no_more_copies_than_the_file_has(referee, installed):
    cube = FILES / "lists/cube.csv"
    referee("cards", "import", "aether", cube)
    scrolls = scrolls_to_deal([], ["cube"]) if installed else scrolls_to_deal([cube], [])
    tomes = deal(scrolls, 1)
    dealt = Counter(name for tome in tomes for name in tome)
    assert all(copies <= scrolls[name].count for name, copies in dealt.items())
    for tome in tomes:
        domains = Counter(domains_of(scrolls[name]) for name in tome)
        assert len(set(tome)) == 20 and len(domains) == 6 and min(domains.values()) >= 3


def test_a_brawl_is_refused_if_the_counts_cannot_fill_its_tomes(referee, write):
    few = write("few.csv", (FILES / "lists/cube.csv").read_text().replace(",20", ",2"))
    run = referee("brawl", "simulate", "--seed", 1, "--cards", few, "--out", "pod")
    assert run.status and "take 480 scrolls, and its counts give 66" in run.err


@pytest.fixture
def cards(referee):
    return lambda file: referee("cards", "list", "aurora", "--cards", FILES / file, "--json").json


def test_the_columns_of_other_card_makers(cards, cards_of):
    assert [(card["text"], card["count"]) for card in cards("sets/columns.csv")] == [
        *(("Draw a card.", 3), ("Gain 1 life.", 2))
    ]
    assert [card["fabled"] for card in cards("sets/rarity.csv")] == [True, False]
    assert cards_of("name,Ability 1,Ability 2\nImp,Hop.,Skip.")[0]["text"] == "Hop.\nSkip."


def test_a_merged_cell_counts_for_each_of_its_rows_and_no_more(cards, cards_of, tmp_path):
    assert len({card["faction"] for card in cards("sets/merged.xlsx")[:3]} - {""}) == 1
    book = openpyxl.Workbook()
    for row in (["My set"], ["name", "faction"], [], ["A", "Moss"], ["B"], ["C"]):
        book.active.append(row)
    for cells in ("A1:B1", "A2:A3", "B2:B3", "B4:B5"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "m.xlsx")
    found = cards_of((tmp_path / "m.xlsx").read_bytes(), "m.xlsx", "aurora")
    assert [card["faction"] for card in found] == ["Moss", "Moss", ""]


def test_a_number_that_became_a_date_is_refused(referee):
    run = referee("cards", "check", "aurora", FILES / "sets/date.xlsx")
    assert run.status == 2 and "turned into a date" in run.err


def test_a_slip_in_a_faction_is_mended_or_named(shown, referee, write):
    deck = shown("sets/faction.txt", "--cards", FILES / "sets/faction.csv")
    assert "TA-2.3" not in str(deck["problems"])
    twins = write("set.csv", "name,faction\nA,Rootkin\nB,Rootkins")
    assert "'Rootkins' and 'Rootkin' count as two" in referee("cards", "check", "aurora", twins).out


def test_an_older_packs_icons_are_words_and_only_a_creature_has_power(referee, cards_of):
    out = referee("cards", "show", "keyforge", "Toll Bell", *PACK).out
    assert "Gain 2 Æmber. Deal 3 damage to" in out and "Power" not in out
    row = {"id": "imp", "name": "Imp", "text": "Enhance PTR.\nPlay: Steal 1A. A foe takes 2D."}
    assert cards_of([row], "pack.json", "keyforge")[0]["rules"] == [
        *("Enhance capture draw.", "Play: Steal 1 Æmber. A foe takes 2 damage.")
    ]
    row["text"] = "After you resolve a PT bonus icon, lose all your\u202fA."
    assert cards_of([row], "pack.json", "keyforge")[0]["rules"] == [
        "After you resolve a capture bonus icon, lose all your Æmber."
    ]


@pytest.mark.parametrize(
    ("deck", "house", "card", "houses"),
    [
        ("house-icon", "logos", "Tin Warden", ["Sanctum", "Logos"]),
        ("house-icon", "dis", "Tin Warden", None),
        ("maverick", "sanctum", "Tin Warden", ["Sanctum"]),
        ("maverick", "logos", "Tin Warden", ["Logos"]),
        ("maverick", "dis", "Tin Warden", None),
        ("placeholder", "dis", "Odd Hour", ["Dis"]),
    ],
)
def test_a_copy_is_of_the_houses_that_its_deck_gives_it(referee, deck, house, card, houses):
    deck = f"Ann={FILES}/keyforge/{deck}.json"
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--deck", deck, *PACK)
    run = referee("do", f"house {house}; play {card}", *PACK)
    assert run.status == (0 if houses else 1), run.err
    assert not houses or f'"houses": {json.dumps(houses)}' in json.dumps(
        referee("show", "--json").json
    )


def test_a_card_of_several_houses_is_of_the_one_that_its_deck_has(referee, write, shown):
    assert not referee("cards", "show", "keyforge", "Odd Hour", "--json", *PACK).json["house"]
    pack = write("p.json", [{"id": "imp", "name": "Imp", "house": h} for h in ("dis", "mars")])
    for houses, sizes in ((["dis", "logos"], {"Dis": 2}), (["dis", "mars"], {})):
        deck = write("d.json", [{"houses": houses, "cards": [{"id": "imp", "count": 2}]}])
        found = shown(deck, "--cards", pack, game="keyforge")["houses"]
        assert {house: size for house, size in found.items() if size} == sizes


def test_an_evil_twin_has_one_name(shown):
    deck = shown("keyforge/twin.csv", *PACK, game="keyforge")
    assert (1, "Gear Moth (Evil Twin)") in counts(deck) and not deck["unknown"]


@pytest.mark.parametrize(
    ("sets", "broken"),
    [
        (("MASS_MUTATION", "MASS_MUTATION"), []),
        (("MASS_MUTATION", "AEMBER_SKIES"), ["KF-10.3"]),
        *(((number, number), ["KF-10.5"]) for number in (601, 609, 722, 892)),
    ],
)
def test_an_exports_expansion_is_checked(referee, write, sets, broken):
    rows = ["Name,Houses,Expansion,House 1 Cards,House 2 Cards,House 3 Cards"]
    for houses, expansion in zip(("Dis|Mars|Logos", "Untamed|Sanctum|Saurian"), sets, strict=True):
        pods = ",".join("|".join([f"{house} Imp"] * 12) for house in houses.split("|"))
        rows.append(f"{houses[:3]},{houses},{expansion},{pods}")
    export = write("dok.csv", "\n".join(rows))
    deck = write("a.txt", "".join(f"{h}\n12 {h} Imp\n" for h in ("Dis", "Mars", "Untamed")))
    sources = ["--from", f"{export}#1", "--from", f"{export}#2"]
    run = referee("deck", "check", "keyforge", deck, *sources, "--json")
    assert [problem["rule"] for problem in run.json["problems"]] == broken
