"""Run `referee` from a checkout, installing what it needs the first time."""

import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

if __name__ == "__main__":
    referee = subprocess.Popen([environment.ready(dev=False) / "referee", *sys.argv[1:]])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the referee's to handle.
    sys.exit(referee.wait())
