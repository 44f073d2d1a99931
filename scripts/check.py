"""Run the linters, the type checker and the tests, installing what they need the first time.

With `--slow`, make the long runs instead. Other arguments go to pytest.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

LINTERS = (("ruff", "check", "."), ("ruff", "format", "--check", "."), ("mypy",), ("lint-imports",))
TESTS = ("pytest", "--quiet", "--numprocesses=auto", "--dist=worksteal")


def check(arguments: list[str]) -> list[str]:
    """Return the programs that failed. The linters run beside the tests, and report after them."""
    programs, linters = environment.ready(dev=True), [*LINTERS]
    if "--slow" in arguments:
        linters, arguments = [], ["-m", "slow", *(each for each in arguments if each != "--slow")]

    def run(command: tuple[str, ...], held: bool = True) -> "subprocess.CompletedProcess[bytes]":
        name, *rest = command
        return subprocess.run([programs / name, *rest], cwd=environment.ROOT, capture_output=held)

    with ThreadPoolExecutor(max_workers=1) as beside:
        linted = beside.map(run, linters)
        results = [run((*TESTS, *arguments), held=False), *linted]
    for result in results[1:]:
        sys.stdout.buffer.write(result.stdout + result.stderr)
    return [result.args[0].name for result in results if result.returncode]


if __name__ == "__main__":
    # The tests start the command hundreds of times, and it would be compiled anew for each.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = check(sys.argv[1:])
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
