"""`brawl simulate`."""

from collections.abc import Sequence
from pathlib import Path

import click
from msgspec import to_builtins

from basics.files import write_texts
from referee.brawl.rules import SEATS, cite
from referee.cli.brawl.parameters import any_seed, seed_option, set_files_option, set_names_option
from referee.cli.output import say, say_json
from referee.cli.parameters import PATH, json_flag
from referee.store.home import home


@click.command()
@seed_option
@click.option("--out", metavar="FOLDER", type=PATH, help="Write each codex here, as seat-1.txt...")
@set_files_option
@set_names_option
@json_flag
def simulate(
    seed: int | None, out: Path | None, files: Sequence[Path], sets: Sequence[str], as_json: bool
) -> None:
    """Let eight bots draft, and write their codexes.

    No brawl is saved.

    Example: referee brawl simulate --seed 7 --out codexes
    """
    from referee.brawl import lists, simulation
    from referee.brawl.tomes import scrolls_to_deal

    scrolls, seed = scrolls_to_deal(files, sets), any_seed(seed)
    seats = simulation.simulate(scrolls, seed)
    cards = lists.with_fluxes(scrolls)
    codexes = [lists.codex_deck(seat, cards) for seat in seats]
    paths = [out / f"seat-{number + 1}.txt" for number in range(SEATS)] if out else []
    if out:
        texts = dict(zip(paths, map(lists.as_text, codexes), strict=True))
        write_texts(texts, home(), inputs=files)
    if as_json:
        drafted = [
            {"seat": n, "file": f"seat-{n}.txt", "bag": seat.bag, "codex": to_builtins(seat.codex)}
            for n, seat in enumerate(seats, 1)
        ]
        say_json({"seed": seed, "seats": drafted})
        return
    from referee.terminal.columns import aligned
    from referee.terminal.decks import summary

    say(f"Eight bots drafted with seed {seed} {cite('AS-12.1 AS-12.2')}.")
    say("\n".join(aligned([summary(codex) for codex in codexes])))
    say(f"Wrote {paths[0]} to {paths[-1].name}." if paths else "--out FOLDER writes the codexes.")
