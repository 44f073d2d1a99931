"""Run the linters, the type checker and the tests, installing what they need the first time.

Arguments go to pytest.
"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--quiet", "--numprocesses=auto", *sys.argv[1:]),
)

if __name__ == "__main__":
    programs = environment.ready(dev=True)
    failed = [
        name
        for name, *arguments in CHECKS
        if subprocess.run([programs / name, *arguments], cwd=environment.ROOT).returncode
    ]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
