"""Names that look like markup, SQL, paths or escapes; and terminals that know only ASCII."""

import pytest

from referee.language.words import quoted

NAMES = ["[red]", "[/b]", "<b>", "'; --", "../x", "%s {0}", 'a"b', "a # b", "稲妻", "Żółć"]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}


@pytest.mark.parametrize("name", NAMES)
def test_as_a_player_a_card_a_note_and_a_save(referee, home, name):
    assert referee("new", "keyforge", name, "Bo", "--first", "p1", "--name", name).status == 0
    typed = quoted(name)
    run = referee("do", f"{typed} +2", f"given Bo {typed} 3/0", f"note {name}", "--save", name)
    assert f"{name} Æmber 0 → 2" in run.out
    assert f"Bo has {name} " in run.out
    assert f"Note: {name}" in referee("log", name).out
    assert name in referee("show", name).out
    assert referee("games", "--json").json[0]["name"] == name
    assert [path.parent for path in home.rglob("*.referee")] == [home / "games"]
    expectations = f"expect p1 amber 2\nexpect {typed} power 3\n"
    assert referee("judge", "-", stdin=referee("export").out + expectations).status == 0


def test_no_escape_reaches_the_terminal(referee):
    evil = "A\x1b[2J\x1b]0;x\x07\x9b"
    runs = [
        referee("new", "aurora", evil, "Bo", "--name", evil),
        referee("do", f'given Bo "{evil}" 1/1', f"note {evil}", evil),
        *(referee(command) for command in ("show", "log", "games", "export")),
        referee("show", f"other {evil}"),
        referee("judge", "-", stdin=f"game aurora {evil} Bo\n{evil}"),
        referee("rules", evil),
    ]
    assert not any(control in run.out + run.err for run in runs for control in "\x1b\x07\x9b")


@pytest.mark.slow
def test_an_ascii_locale_gets_ascii_and_loses_no_name(process, referee):
    assert process("new", "keyforge", "Żółć", "Bo", "--first", "Żółć", env=ASCII).status == 0
    assert "AEmber 0 -> 3" in process("do", "żółć +3", env=ASCII).out
    for command in (["show"], ["rules", "keyforge"], ["do", "why"], ["do", "--help"]):
        run = process(*command, env=ASCII)
        assert (run.status, run.out.isascii()) == (0, True)
    assert "Żółć" in process("export", env=ASCII).out
    assert referee("show", "--json").json["active"] == "Żółć"
