"""Whatever is typed, the answer is a result or a message. FUZZ_ROUNDS sets the long run."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from basics.errors import BadInput
from referee import games
from referee.cli.tables import libraries
from referee.judge.scenario import run_scenarios
from referee.kernel.errors import Refusal
from tests.sampling import slow

ROUNDS = [20, slow(int(os.environ.get("FUZZ_ROUNDS", "150")))]
LIBRARY = libraries([])
POSITIONS = {
    "aether": "game aether Ann Bo timed=on\ngiven Ann flux fire air\ngiven Ann Wolf 3/2\n"
    "given Bo Wall 0/4\ngiven Bo Wyrm 4/4 portal=1\ngiven Bo Altar hex maintenance=1",
    "aurora": "game aurora Ann Bo\ngiven turn 9\ngiven Ann Wolf 3/2 f1\ngiven Bo Wall 0/2 f1\n"
    "given Bo ? b1\ngiven Ann Wyrm 4/4 b1",
    "keyforge": "game keyforge Ann Bo Cy\ngiven turn 4\nbo =7\ngiven Ann Wolf 3/0\n"
    "given Bo Wall 2/1 taunt\ngiven Cy Altar artifact",
}
WORDS = """
    ann bo cy p1 p9 wolf wall wyrm altar w @1 @3 @99 all each none on from eot hold left turn f1
    f2 b1 b9 fire flux nimble hex creature upgrade action artifact fabled flying stun unique red 0
    1 2 7 -1 +2 =3 +1/+1 -9/-9 2/2 0/0 1/ 99999999999 +1000000 ² ١ 61s 9999999m d0 d6 =0 ? ! ; , e
    n " "" ' # = - + cost= cost=1F cost=X cost=-1 cost=+2 x=1 x=1000000 pay=F at=0 at=2 portal=0
    portal=1 house=dis bonus=99 damage=3 assault=x assault=2 maintenance=X domain=air icon=damage
    healing=1 life amber keys chains hand deck cost window essence main play clash guard recall
    undo redo why help rule log yes no present gone def power priority cites refused: TA-5.2
    AS-5.2: pay free token gigantic
"""


def lines(game):
    verbs = st.sampled_from([*games.load(game).verbs, "bo", "undo", "why", "?", "!", "+1", "rule"])
    word = st.one_of(
        st.sampled_from(WORDS.split()), st.sampled_from(WORDS.split()), st.text(max_size=4)
    )
    return st.builds(lambda verb, rest: " ".join([verb, *rest]), verbs, st.lists(word, max_size=5))


@pytest.mark.parametrize("game", POSITIONS)
@pytest.mark.parametrize("rounds", ROUNDS)
def test_table_lines(game, rounds):
    @settings(max_examples=rounds)
    @given(st.data())
    def fuzz(data):
        (report,) = run_scenarios(POSITIONS[game], LIBRARY)
        table = report.table
        assert not report.problems
        for line in data.draw(st.lists(lines(game), min_size=5, max_size=15)):
            before = table.save.head().id
            table.complete(line)
            try:
                table.run(line).lines(table.rulebook)
            except (BadInput, Refusal) as error:
                assert str(error)
                assert table.save.head().id == before
            table.view()

    fuzz()


@pytest.mark.parametrize("game", POSITIONS)
@pytest.mark.parametrize("rounds", ROUNDS)
def test_scenarios(game, rounds):
    @settings(max_examples=rounds)
    @given(st.data())
    def fuzz(data):
        opening = st.sampled_from(
            ["expect", "expect", "expect refused", "game", f"game {game}", "deck", "card"]
        )
        rest = st.lists(st.sampled_from(WORDS.split()), max_size=4).map(" ".join)
        line = st.one_of(st.builds("{} {}".format, opening, rest), lines(game), st.text(max_size=9))
        text = "\n".join([POSITIONS[game], *data.draw(st.lists(line, max_size=6))])
        for report in run_scenarios(text, LIBRARY):
            assert all(problem.said for problem in report.problems)

    fuzz()
