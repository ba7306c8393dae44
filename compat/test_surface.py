"""A program that was written against a release keeps working."""

import pytest

from surface import SURFACES, promised


@pytest.mark.parametrize("name", SURFACES)
def test_the_surface_is_that_of_the_snapshot(name):
    offered, released = set(SURFACES[name]()), promised(name)
    gone, new = sorted(released - offered), sorted(offered - released)
    assert not gone, "callers rely on these:\n" + "\n".join(gone)
    assert not new, "if these are to stay for good, run `make freeze`:\n" + "\n".join(
        new
    )
