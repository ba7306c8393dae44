"""A program that was written against a release keeps working."""

import pytest

from successors import SUCCESSORS
from surface import SURFACES, promised


@pytest.mark.parametrize("name", SURFACES)
def test_the_surface_is_that_of_the_snapshot(name):
    offered, released = set(SURFACES[name]()), promised(name)
    gone = sorted({SUCCESSORS.get(line, line) for line in released} - offered)
    new = sorted(offered - released)
    assert not gone, "callers rely on these:\n" + "\n".join(gone)
    assert not new, "if these are to stay for good, run `make freeze`:\n" + "\n".join(
        new
    )
