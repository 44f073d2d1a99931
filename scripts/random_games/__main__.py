"""Play many random games of each kind: python -m scripts.random_games --games 10000"""

import argparse
import sys
from functools import partial

from cardsets.schema import TITLES
from scripts.random_games.harness import Broken, RandomGame, Tally, play_all
from scripts.random_games.twins import Twins

THOROUGH_EVERY = 25
TWINS_EVERY = 5


def play(game: str, seed: int) -> Tally | str:
    try:
        if seed % TWINS_EVERY == 0:
            Twins(game, seed // TWINS_EVERY).play(60)
        return RandomGame(game, seed, thorough=seed % THOROUGH_EVERY == 0).play()
    except (Broken, AssertionError) as broken:
        return f"# {game}, seed {seed}\n{broken}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(TITLES), metavar="GAME")
    parser.add_argument("--games", type=int, default=10_000, help="of each kind")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    sound = [play_all(game, partial(play, game), seeds, options.jobs) for game in options.kinds]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
