"""The throwaway virtual environment that holds the peers."""

import functools
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from commands import BenchError, output_of, scratch

# fastcatan_native.cpp knows the memory layout of this one version of fastcatan.
PEERS = ("fastcatan==2.0.0", "catanatron==3.2.1")
OLD_FASTCATAN = "fastcatan==1.0.2"  # The last that writes observations.
OLDEST_MINOR = 12  # fastcatan has no wheel for an older Python.


@functools.cache
def peer_python(name: str = "venv", peers: tuple[str, ...] = PEERS) -> Path:
    """An interpreter that can import the peers. Later runs reuse it."""
    venv = scratch(name)
    python = venv / "bin" / "python"
    if not _is_suitable(python):
        output_of([_find_python(), "-m", "venv", "--clear", venv])
    # With the pinned versions in place, pip does not use the network.
    output_of(
        [python, "-m", "pip", "install", "--disable-pip-version-check", "numpy", *peers]
    )
    return python


def _find_python() -> Path:
    for source in (_on_path, _from_pyenv, _from_conda_forge):
        for python in source():
            if _is_suitable(python):
                return python
    raise BenchError(
        f"fastcatan needs Python 3.{OLDEST_MINOR} or later, with venv and pip: "
        "put one on PATH, install one with pyenv, or install micromamba"
    )


def _is_suitable(python: Path) -> bool:
    # Only running it tells: a pyenv shim exists even when its version is inactive,
    # and Debian ships ensurepip apart from Python.
    probe = f"import ensurepip, sys; sys.exit(sys.version_info < (3, {OLDEST_MINOR}))"
    try:
        output_of([python, "-c", probe])
    except BenchError:
        return False
    return True


def _on_path() -> Iterator[Path]:
    yield Path(sys.executable)
    versioned = [f"python3.{minor}" for minor in range(OLDEST_MINOR, OLDEST_MINOR + 8)]
    for name in ["python3", *versioned]:
        if found := shutil.which(name):
            yield Path(found)


def _from_pyenv() -> Iterator[Path]:
    if shutil.which("pyenv"):
        root = Path(output_of(["pyenv", "root"]).strip())
        yield from sorted(root.glob("versions/3.*/bin/python3"))


def _from_conda_forge() -> Iterator[Path]:
    prefix = scratch("conda")
    python = prefix / "bin" / "python"
    if not python.exists() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--prefix", str(prefix)]
        channel = ["--override-channels", "--channel", "conda-forge"]
        output_of([*create, *channel, f"python=3.{OLDEST_MINOR}"])
    yield python
