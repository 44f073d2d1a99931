"""Build the wheel, install it in a clean environment, and use it away from the checkout."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

TURNS = {"aether": "flux fire e", "aurora": "d 1/1 f1 1 e", "keyforge": "+3 e"}


def main(folder: Path) -> None:
    build = [str(environment.ready(dev=True) / "python"), "-m", "build", "--outdir", str(folder)]
    subprocess.run([*build, environment.ROOT], check=True, stdout=subprocess.DEVNULL)
    environment.create(folder / "clean")
    environment.install(folder / "clean", *folder.glob("*.whl"))

    def referee(*arguments: str) -> bytes:
        program = environment.programs(folder / "clean") / "referee"
        variables = {**os.environ, "REFEREE_HOME": str(folder / "home"), "PYTHONPATH": ""}
        return subprocess.check_output([program, *arguments], cwd=folder, env=variables)

    for game, line in TURNS.items():
        referee("new", game, "Ann", "Bo", "--first", "Ann")
        if json.loads(referee("do", line, "--json"))["active"] != "Bo":
            sys.exit(f"The installed referee did not finish a turn of {game}.")
    answer = referee("ask", "aurora", "my 3 atk hits his 4 def does it die", "--json")
    if json.loads(answer)["answer"] != "no":
        sys.exit("The installed referee did not answer a question.")
    for kind in ("list", "cards"):
        referee("print", kind, "aether", "skies", "-o", f"{kind}.pdf")
        if not (folder / f"{kind}.pdf").read_bytes().startswith(b"%PDF"):
            sys.exit(f"The installed referee did not print {kind}.")
    print("The wheel plays each game, answers a question and prints.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
