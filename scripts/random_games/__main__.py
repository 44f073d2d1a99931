"""Play many random games of each kind: python -m scripts.random_games --games 10000"""

import argparse
import sys
import time
from multiprocessing import Pool

from cardsets.schema import TITLES
from scripts.random_games.harness import Broken, RandomGame, Tally
from scripts.random_games.twins import Twins

THOROUGH_EVERY = 25
TWINS_EVERY = 5


def play(job: tuple[str, int]) -> Tally | str:
    game, seed = job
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
    failures = 0
    with Pool(options.jobs) as pool:
        for game in options.kinds:
            start, tallies = time.monotonic(), []
            for result in pool.imap_unordered(play, [(game, seed) for seed in seeds], 20):
                if isinstance(result, str):
                    failures += 1
                    print(result, end="\n\n", flush=True)
                else:
                    tallies.append(result)
            print(
                f"{game}: {len(tallies):,} of {len(seeds):,} games sound;"
                f" {sum(t.lines for t in tallies):,} lines,"
                f" {sum(t.refused for t in tallies):,} of them refused;"
                f" {sum(t.offers for t in tallies):,} offers tried;"
                f" {time.monotonic() - start:.0f} s",
                flush=True,
            )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
