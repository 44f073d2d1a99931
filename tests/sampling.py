"""A long run is marked `slow`, and a small sample of it stays in the default run."""

import pytest


def slow(*values):
    """Return one set of parameters that only the long run takes."""
    return pytest.param(*values, marks=pytest.mark.slow)


def sampled(values, quick):
    """Return the values as parameters, of which the default run takes only those in `quick`."""
    return [value if value in quick else slow(value) for value in values]
