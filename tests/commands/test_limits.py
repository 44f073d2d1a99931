"""The limits of the table and of scenarios refuse by name, within 1 GB of memory."""

import json
import os

import pytest

from tests.sampling import slow

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a resource limit")
GAME = "game aurora Ann Bo\n"
GREETER = {"name": "Greeter", "ability": [{"when": "ally_enters", "do": [{"op": "life"}] * 20}]}
BUSY = f"card {json.dumps(GREETER)}\n" + "given Ann Greeter\n" * 5 + "put 1/1;destroy f6;" * 105


def one_gigabyte():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))


@pytest.mark.parametrize(
    ("command", "text", "times", "limit"),
    [
        ("play", "+1;", 20_000_000, "2,000 characters"),
        slow("judge -", BUSY, 1, "10,000 engine steps"),
        ("play", "ann +999999\n", 1, "±1,000,000"),
        slow("judge -", "+1;", 10_000_000, "2,000 characters"),
        slow("judge -", "# comment\n", 5_100_000, "50 MB"),
        slow("judge -", "e\n", 1_000_000, "100,000 in one scenario"),
        slow("ask aurora", "why ", 15_000_000, "2,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_limit_is_named(referee, process, command, text, times, limit):
    referee("new", "aurora", "Ann", "Bo")
    opening = GAME if command.startswith("judge") else ""
    run = process(*command.split(), stdin=opening + text * times, preexec_fn=one_gigabyte)
    assert (run.status, limit in run.err) == (2, True), run.err[:300]
    assert len(referee("log", "--json").json) == 1
