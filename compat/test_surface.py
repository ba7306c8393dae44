"""A program that was written against a release keeps working."""

import re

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


def test_javascript_has_the_calls_of_python():
    ours = {
        re.split(r"[(:]", it.removeprefix("static "))[0]
        for it in promised("javascript")
    }
    classes = [
        "Game",
        "View",
        "Record",
        "Analysis",
        "Tracker",
        "Wording",
        "Table",
        "agents.Agent",
    ]
    pattern = rf"catan\.({'|'.join(classes)})\.([a-z]\w*)"
    theirs = {
        it.groups() for line in promised("python") if (it := re.match(pattern, line))
    }
    owners = {"Record": "GameRecord", "agents.Agent": "Agent"}
    missing = {
        name
        for owner, name in theirs
        if f"{owners.get(owner, owner)}.{re.sub('_(.)', lambda it: it[1].upper(), name)}"
        not in ours
    }
    # Arrays are Python's, and the others have a counterpart: JSON.parse, `holder` and `tellEvent`.
    assert missing == {
        "to_arrays",
        "to_dict",
        "longest_road_holder",
        "largest_army_holder",
        "tell",
    }
