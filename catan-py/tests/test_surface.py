"""The package keeps up with the core, its stubs with the package, and examples run."""

import re
import runpy
import subprocess
import sys

import pytest

import catan
from scenes import ROOT

# Rust's ways to name a seat, to spare an allocation or to end a borrow.
RUST_ONLY = {"new", "apply_as", "cost_for", "apply_into", "legal_actions_into"}
RUST_ONLY |= {"visit_legal_actions", "into_game", "into_owned", "analyze_until"}
# Python has keywords for these.
RUST_ONLY |= {
    "with_parts",
    "mask_with",
    "observe_with",
    "observe_i8",
    "observe_i8_with",
}


def rust_methods(owner):
    block = re.compile(rf"^impl {owner}(?:<'_>)? {{$(.*?)^}}", re.MULTILINE | re.DOTALL)
    for path in (ROOT / "catan-core/src").rglob("*.rs"):
        for body in block.findall(path.read_text(encoding="utf-8")):
            yield from re.findall(r"^    pub (?:const )?fn (\w+)", body, re.MULTILINE)


@pytest.mark.parametrize(
    "owner",
    ["Table", "Game", "History", "View", "Record", "Encoding", "Tracker", "Analysis"],
)
def test_python_reaches_all_that_rust_does(owner):
    wanted = set(rust_methods(owner)) - RUST_ONLY
    python = getattr(catan, owner.replace("History", "Game"))
    assert wanted
    assert wanted - set(dir(python)) == set()


def test_the_stubs_are_fresh():
    stubs = runpy.run_path(str(ROOT / "catan-py/make_stubs.py"))["stubs"]()
    for path, text in stubs.items():
        assert path.read_text(encoding="utf-8") == text, "run `make stubs`"


def test_the_stubs_agree_with_the_module():
    stubtest = ["mypy.stubtest", "catan", "--allowlist", "catan-py/tests/stubtest.txt"]
    subprocess.run([sys.executable, "-m", *stubtest], cwd=ROOT, check=True)


@pytest.mark.parametrize(("name", "output"), [("play", "winner"), ("search", "%")])
def test_an_example_runs(name, output):
    script = ROOT / "examples/python" / f"{name}.py"
    assert output in subprocess.check_output([sys.executable, script], text=True)


def test_the_study_draws_its_plot(tmp_path):
    script = [sys.executable, ROOT / "examples/python/study.py", "--deals", "60"]
    assert b"A pip more" in subprocess.check_output(script, cwd=tmp_path)
    assert (tmp_path / "study.png").read_bytes().startswith(b"\x89PNG")


def test_a_function_from_prompt_to_reply_plays_a_game(tmp_path):
    (tmp_path / "model.py").write_text(
        "def complete(prompt):\n"
        "    move = prompt.split('Your moves:')[1].splitlines()[1]\n"
        "    return f'Sorry.\\n```\\n`{move}`\\n```' if 'That is no move' in prompt else 'Hm.'\n"
    )
    script = [sys.executable, ROOT / "examples/python/language_model.py"]
    said = subprocess.check_output([*script, "model:complete"], cwd=tmp_path)
    assert said.startswith(b"The winner is")
