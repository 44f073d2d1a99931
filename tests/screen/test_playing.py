"""Games at the real screen."""

from tests.screen.terminal import CTRL_C, CTRL_D, ENTER, ESCAPE, PAGE_UP, TAB, UP

FOUR = "keyforge Ann Bo Cy Di"


def counters(referee, name):
    return [player[name] for player in referee("show", "--json").json["players"]]


def test_four_players_leave_in_a_choice_and_come_back_to_finish(terminal, referee):
    screen = terminal("new", *FOUR.split(), "--first", "Ann", "--rule", "keys=1")
    screen.see("Turn 1: Ann", "[house]", "(KM-21 house ruling)", "██")
    assert screen.text.count("cost 6") == 4
    screen.enter("+6 e", "Turn 2: Bo", "Ann Æmber 0 → 6", "CHECK")
    screen.enter("+1; boon", "BOON")
    screen.enter("e", "Turn 3").enter("e", "Turn 4").enter("e", "Ann: unforge whose key?")
    assert screen.press(CTRL_D).finish() == 0
    assert "referee play keyforge-1" in screen.text

    screen = terminal().see("[1] Bo   [2] Cy   [3] Di", "Turn 5: Ann (KF-2.1, KM-2)")
    screen.enter("2", "OUT")
    assert counters(referee, "out") == [False, False, True, False]
    screen.enter("knockout bo; knockout di", "Ann wins", "game over")
    assert screen.enter("quit").finish() == 0
    assert "Ann won" in screen.text


def test_aurora_draws_its_grids_and_waits_for_a_reveal(table):
    given = "given turn 5; given Ann Wolf 3/2 f1; given Bo Imp 1/1 f1; given Bo ? b1"
    screen = table("aurora Ann Bo", given, "given Ann Elk 2/2 f2; given Bo Ogre 4/7 f2 rested")
    assert screen.text.index("Wolf") < screen.text.index("═ 1 ═") < screen.text.index("Imp")
    screen.see("░ @3 ░", "4/7 rested")
    screen.enter("clash", "reveal NAME")
    screen.enter("reveal Bear 4/4 hold", "Enter the ability of Bear", "2 next")
    screen.enter("ok", "│Bear", "4/5")


def test_aether_draws_the_stack_and_says_who_may_act(table):
    given = "given Ann flux fire fire air; given Ann Wolf 2/2; given Bo Heron 1/4"
    screen = table("aether Ann Bo", given)
    screen.enter("cast Bolt nimble cost=F on Heron", "Stack", "on Heron", "fire ●○", "to act")
    assert screen.prompt == "Bo ›"
    screen.enter("ok; strike Wolf; guard Heron on Wolf", "STRIKES", "GUARDS @4")
    assert "Stack" not in screen.text


def test_a_failed_line_is_out_of_the_way_and_one_key_off(table, referee):
    screen = table(FOUR)
    screen.enter("stael bo 1", "Did you mean steal?")
    assert screen.prompt == "Ann ›"
    screen.press(UP).until(lambda: screen.prompt == "Ann › stael bo 1")
    screen.press(CTRL_C).until(lambda: screen.prompt == "Ann ›")
    screen.enter("play; play", "Refused", "KM-1")
    screen.enter("?+5", "If so", "0 → 5")
    screen.enter("+2", "Ann Æmber 0 → 2")
    assert "If so" not in screen.text
    assert screen.press(CTRL_C).finish() == 0
    assert counters(referee, "amber") == [2, 0, 0, 0]


def test_tab_completes_and_enter_never_does(table):
    screen = table(FOUR, "given Bo Troll 8/0; given Bo Trader 2/0")
    screen.press("dest").see("Tab destroy")
    screen.press(TAB + "tr" + TAB).until(lambda: screen.prompt == "Ann › destroy Troll")
    screen.press(TAB).until(lambda: screen.prompt == "Ann › destroy Trader")
    screen.press(ENTER).until(lambda: "@2 Trader" not in screen.text)
    screen.press("e").see("exalt").press(ENTER).see("Turn 2: Bo")


def test_a_long_answer_is_read_under_the_position(table):
    screen = table(FOUR, "+4")
    screen.enter("help", "Now:", "more below")
    while "more below" in screen.text:
        before = screen.text.partition("── ")[2]
        screen.press(" ").until(lambda before=before: screen.text.partition("── ")[2] != before)
        assert "Ann  Æmber 4" in screen.text
    screen.see("note TEXT").press(ESCAPE).see("Ann Æmber 0 → 4")
    screen.enter("+1; " * 60, "PgUp").press(PAGE_UP).see("Ann Æmber 63 → 64", " of ")
    screen.enter("e", "Turn 2: Bo", "█")


def test_pasted_lines_run_up_to_the_first_that_fails(table, referee):
    screen = table(FOUR)
    screen.press("\x1b[200~+1 e\n+2 e\nnonsense\n+3 e\n\x1b[201~").see("'nonsense'")
    assert counters(referee, "amber") == [1, 2, 0, 0]


def test_lines_from_another_process_appear(table, referee):
    screen = table("aurora Ann Bo")
    referee("do", "bo -7")
    screen.see("Bo life 20 → 13", "life 13")
    referee("do", "undo")
    screen.until(lambda: "life 13" not in screen.text).see("Undone from elsewhere")


def test_a_recall_pick_is_never_written_to_the_terminal(table, referee):
    screen = table("aether Ann Bo", "e", "e")
    screen.press("recall Wyvern").until(lambda: screen.prompt.endswith("recall •••"))
    screen.press(ENTER).see("Ann has picked")
    screen.enter("ann recall Wyvern", "picked already")
    screen.press(UP).until(lambda: screen.prompt.endswith("recall •••"))
    assert b"Wyv" not in screen.output
    assert "Wyvern" in referee("show", "--as", "Ann").out


def test_every_backline_unit_in_a_line_is_masked_and_forgotten(table):
    screen = table("aurora Ann Bo", "d 1/1 f1; d 1/1 f2")
    screen.press("d Spy 2/2 b1; d Mole 3/3 b2")
    screen.until(lambda: screen.prompt == "Ann › d ••• b1; d ••• b2")
    screen.press(ENTER).see("░ @3 ░", "░ @4 ░")
    screen.press(UP).until(lambda: "deploy ? b1" in screen.prompt)
    assert "Spy" not in screen.text
    assert "Mole" not in screen.text


def test_time_runs_out_by_itself_and_is_kept_on_leaving(table, referee):
    screen = table("aether Ann Bo --rule timed=on", "wait 59s")
    screen.see("Ann's time for this action is up")
    screen.until(lambda: "action 0:59" in screen.text or "action 0:58" in screen.text)
    assert screen.press(CTRL_D).finish() == 0
    assert sum(clocks["duel"] for clocks in counters(referee, "clocks")) < 2 * 25 * 60 - 60.9


def test_a_resize_redraws_and_wide_names_keep_their_columns(table):
    screen = table(["keyforge", "稲妻", "[red]<b>", "Zoë"], 'given p1 "雷の鳥" 3/0')
    screen.see("► 稲妻", "[red]<b>", "@1 雷の鳥")
    last = screen.screen.buffer[0][79].data
    assert screen.rows[0].endswith(last) and last.strip()
    screen.resize(170, 50).see("█████████", "│ › new keyforge")
    walls = {y for y in range(48) if screen.screen.buffer[y][112].data == "│"}
    assert len(walls) == 48
    screen.resize(30, 8).see("Zoë", "Turn 1").enter("+2", "0 → 2")


def test_partial_redraws_add_up_to_the_whole_picture(table):
    screen = table("aurora Ann Bo", "given Ann Wolf 3/2 f1")
    for line, expected in (("help", "Now:"), ("e", "Turn 2"), ("ann -9", "11"), ("u", "Undone")):
        screen.enter(line, expected)
    drawn = screen.text
    screen.screen.reset()
    screen.press("\x0c").until(lambda: screen.prompt)
    assert screen.text == drawn


def test_an_ascii_terminal_without_colour_tells_everything(table):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "NO_COLOR": "1"}
    screen = table("keyforge Zoë Bo Cy Di", "given Bo Troll 8/0", env=env)
    screen.enter("+7", "> Zoe", "[house]", "Amber 0 -> 7", "CHECK", "|_|", "@1 Troll")
    assert screen.output.isascii()
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert {cell.fg for cell in cells} == {"default"}
