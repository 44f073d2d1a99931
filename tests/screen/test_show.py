"""`referee show`."""


def test_down_a_pipe_a_name_and_its_figures_share_a_row(referee):
    referee("new", "keyforge", "Ann", "Bo", "Cy", "--first", "Ann")
    referee("do", "bo =9; bo chains =2; capture bo 2 on Imp; play Sword upgrade on Imp")
    run = referee("show")
    assert "Bo   Æmber 7  keys 3 RBY  cost 6  chains 2  CHECK" in run.out
    assert "@1 Imp ?/0 Bo's Æ2 +@2 Sword" in run.out
    assert "\x1b" not in run.out


def test_only_its_owner_sees_a_face_down_unit(referee):
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann")
    referee("do", "d Wolf 3/2 f1; d Spy 7/8 b1")
    assert "Spy" in (own := referee("show", "--as", "Ann").out) and "7/8" in own
    assert referee("show", "--as", "Bo").out == (public := referee("show").out)
    assert "Spy" not in public and "7/8" not in public


def test_only_its_owner_sees_a_tome(referee):
    referee("new", "aether", "Ann", "Bo", "--deck", "Ann=powder")
    assert "8 Fire Flux" in " ".join(referee("show", "--as", "Ann").out.split())
    assert "Flux" not in referee("show", "--as", "Bo").out


def test_a_terminal_gets_big_digits_and_colour_unless_it_declines(referee, terminal):
    referee("new", "aether", "Ann", "Bo")
    for env, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        screen = terminal("show", env=env)
        assert screen.finish() == 0
        assert "█" in screen.text and "life 20" in screen.text
        assert (b"\x1b[" in screen.output) == coloured


def test_it_does_without_prompt_toolkit(referee, process):
    referee("new", "aether", "Ann", "Bo")
    imports = process("show", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "referee.terminal.position" in imports and "prompt_toolkit" not in imports
