"""`pip install` by each route. These are slow, so only `make test-packages` runs them."""

import subprocess
import sys
import venv

import pytest

from scenes import ROOT

SMOKE_TEST = """
import pathlib, sys, catan
package = pathlib.Path(catan.__file__).parent
assert package.is_relative_to(sys.prefix)
assert all((package / name).exists() for name in ["py.typed", "_native.pyi", "actions.pyi"])
assert sum(catan.simulate(1).wins) == 1
"""


@pytest.fixture(autouse=True)
def quick_builds(monkeypatch):
    monkeypatch.setenv("CARGO_TARGET_DIR", str(ROOT / "target/packages"))
    monkeypatch.setenv("MATURIN_PEP517_ARGS", "--profile dev")
    monkeypatch.setenv("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
    monkeypatch.setenv("CARGO_INCREMENTAL", "0")


def built(folder, *command):
    maturin = [sys.executable, "-m", "maturin", *command, "--out", folder / "dist"]
    subprocess.run(maturin, cwd=ROOT, check=True)
    (package,) = (folder / "dist").iterdir()
    return package


def wheel(folder):
    package = built(folder, "build")
    assert "-cp311-abi3-" in package.name
    return package


ROUTES = {
    "checkout": lambda folder: ROOT,
    "wheel": wheel,
    "sdist": lambda folder: built(folder, "sdist"),
    "git": lambda folder: f"git+{ROOT.as_uri()}",
}


@pytest.mark.parametrize("route", ROUTES)
def test_pip_installs_the_package(route, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    python = tmp_path / "venv/bin/python"
    install = ["-m", "pip", "install", "--no-cache-dir", ROUTES[route](tmp_path)]
    for command in install, ["-c", SMOKE_TEST], [ROOT / "examples/python/play.py"]:
        subprocess.run([python, *command], cwd=tmp_path, check=True)
    subprocess.run([python.with_name("catan"), "simulate", "--games", "1"], check=True)
