"""Files and pipes read the same in every usual encoding."""

import subprocess
import sys

import pytest

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Æmber Imp", "Café", "Ann’s Wolf", "Niño", "Großer Bär", "Élan…"])
def test_a_list_of_one_line(listed, name, encoding):
    assert listed(f"2 {name}\n".encode(encoding)) == [(2, name, "main")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_another_script_is_not_taken_for_damage(listed, encoding):
    assert listed("2 «Дракон» Jäääär\n".encode(encoding)) == [(2, "«Дракон» Jäääär", "main")]


@pytest.mark.parametrize("encoding", ENCODINGS[1:])
def test_piped_lines(referee, encoding):
    referee("new", "aurora", "Zoë", "Bo", "--first", "Zoë")
    lines = "zoë -1\r\nzoë -2\r\n".encode(encoding)
    subprocess.run([sys.executable, "-m", "referee", "play"], input=lines, check=True)
    assert referee("show", "--json").json["players"][0]["life"] == 17


def test_a_piped_question_is_answered_before_the_next_arrives():
    command = [sys.executable, "-m", "referee", "ask", "aurora", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ask:
        for defence, answer in ((4, b'"no"'), (2, b'"yes"')):
            ask.stdin.write(b"my 3 atk hits his %d def does it die\n" % defence)
            ask.stdin.flush()
            assert b'"answer": ' + answer in ask.stdout.readline()
