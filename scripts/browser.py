"""The system's Chromium, for the tests, the benchmark and the pictures of the phones' pages."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
PATH = next(filter(None, map(shutil.which, _NAMES)), None)
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    if not PATH:
        raise SystemExit("No Chromium is on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PATH, args=_QUIET)
