"""The checkout's own virtual environment, made when it is first needed. Standard library only."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def programs(folder: Path) -> Path:
    return folder / ("Scripts" if os.name == "nt" else "bin")


def create(folder: Path) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Referee needs Python 3.11 or later.")
    if subprocess.run([sys.executable, "-m", "venv", folder], check=False).returncode:
        sys.exit("Python could not make a virtual environment. Debian needs python3-venv for that.")


def install(folder: Path, *what: "str | Path") -> None:
    pip = [str(programs(folder) / "python"), "-m", "pip", "install", "--quiet"]
    if subprocess.run([*pip, "--disable-pip-version-check", *what], check=False).returncode:
        sys.exit("The install failed. It needs a network this once.")


def ready(*, dev: bool) -> Path:
    """The folder of the environment's programs, with all that pyproject.toml now asks for."""
    folder = ROOT / ".venv"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = folder / "installed"
    done = stamp.read_text(encoding="ascii").split() if stamp.exists() else []
    if wanted not in done or (dev and "dev" not in done):
        print("Installing into .venv, this once...", file=sys.stderr, flush=True)
        create(folder)
        install(folder, "--editable", f"{ROOT}[dev]" if dev else ROOT)
        stamp.write_text(f"{wanted} {'dev' if dev else ''}", encoding="ascii")
    return programs(folder)
