"""Every sample of README.md and docs/ runs, here or as a doctest: `make test-manual`.

A fence's tag picks its runner from RUNNERS, and a tag without one fails.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest

import catan
from scenes import ROOT, playout

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
STAGE = ROOT / "target/c/stage"
FENCE = re.compile(r"^ *(```+|~~~+)(.*?)\n(.*?)^ *\1$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Sample:
    page: Path
    tag: str
    text: str

    def __str__(self) -> str:
        return f"{self.page.name}: {self.tag}"


SAMPLES = [
    Sample(page, tag, text)
    for page in PAGES
    for _, tag, text in FENCE.findall(page.read_text("utf-8"))
]


def shell(script: str) -> None:
    """Runs commands where the C library is in ~/.local and `catan` is on the path."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    home = {**os.environ, "HOME": os.getcwd(), "PATH": path}
    Path(".local").symlink_to(STAGE)
    Path("examples").symlink_to(ROOT / "examples")
    subprocess.run(["bash", "-ec", script], input=b"", env=home, check=True)


def rust(sample: Sample) -> None:
    """`cargo test` runs those of the pages that docs/samples.rs includes."""
    page = os.path.relpath(sample.page, ROOT / "docs")
    assert f'include_str!("{page}")' in (ROOT / "docs/samples.rs").read_text()


def excerpt(sample: Sample) -> None:
    """Its lines stand in the file that the tag names, in this order."""
    source = map(str.strip, (ROOT / sample.tag.split()[2]).read_text().splitlines())
    for line in map(str.strip, sample.text.splitlines()):
        assert line in ("", "// ...") or line in source, line


def manifest(sample: Sample) -> None:
    """`make test-crate-git` builds with the line that names the core."""
    assert sample.page.name == "rust.md"
    assert list(tomllib.loads(sample.text)["dependencies"]) == ["catan-core"]


def program(sample: Sample) -> None:
    text = sample.text
    if "int main" not in text:
        text = f"#include <catan.h>\nint main(void) {{\n{text}}}\n"
    Path(f"sample.{sample.tag}").write_text(text)
    compiler = {"c": "cc -std=c99", "cpp": "c++ -std=c++17"}[sample.tag]
    flags = "-Wall -Wextra -pedantic -Werror -I.local/include -L.local/lib -lcatan"
    shell(f"{compiler} sample.* {flags}\nLD_LIBRARY_PATH=.local/lib ./a.out")


def python(sample: Sample) -> None:
    """pytest runs those with prompts as doctests."""
    if not sample.text.startswith(">>>"):
        exec(sample.text, {})  # noqa: S102


def javascript(sample: Sample) -> None:
    Path("node_modules").symlink_to(ROOT / "node_modules")
    Path("sample.mjs").write_text(sample.text)
    subprocess.run(["node", "sample.mjs"], check=True)


def training(sample: Sample) -> None:
    pytest.importorskip("sb3_contrib", reason="`make test-torch` runs this sample")
    python(sample)


def agent(sample: Sample) -> None:
    Path("mine.py").write_text(sample.text)
    (name,) = re.findall(r"^class (\w+)", sample.text, re.MULTILINE)
    shell(f"catan simulate --games 1 --turn-limit 20 --agents mine.py:{name}")


def exists(command: list[str]) -> bool:
    """Whether a command that builds, installs or measures names what there is."""
    match command:
        case ["make", target, *_]:
            rules = "".join(it.read_text() for it in (ROOT / "make").iterdir())
            rules += (ROOT / "Makefile").read_text()
            return bool(re.search(rf"^{target}:", rules, re.MULTILINE))
        case ["cargo", "run", "-p", package, "--bin", name, *_]:
            return any((ROOT / package / "src/bin").glob(f"{name}*"))
        case ["cargo", "run", *flags]:
            name = flags[flags.index("--example") + 1]
            return (ROOT / "examples" / f"{name}.rs").exists()
        case ["cargo", "bench"]:
            return (ROOT / "benches/engine.rs").exists()
        case ["pip", "install", package, *_]:
            project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
            extras = (f".[{name}]" for name in project["optional-dependencies"])
            return package in (".", *extras)
        case ["python3", script, *_]:
            return (ROOT / script).exists()
    return False


def commands(sample: Sample) -> None:
    """Those that take minutes, or run these very tests, are only looked up."""
    quick = []
    for line in sample.text.splitlines():
        if line.startswith(("make ", "cargo ", "pip ", "python3 ")):
            assert exists(shlex.split(line, comments=True)), line
        else:
            quick.append(line)
    shell("\n".join(quick))


def start(sample: Sample, text: str) -> catan.Game:
    if sample.tag == "text pioneers":
        return catan.Game(**catan.from_pioneers(text.encode()).config, seed=0)
    data = json.loads(text.removeprefix("\ufeff"))
    config = {
        "json config": {key.lower(): value for key, value in data.items()},
        "json map": {"players": 2, "board": data},
        "json position": {"players": 3, "position": data},
    }[sample.tag]
    return catan.Game(**{"seed": 0, **config})


def data(sample: Sample) -> None:
    """It starts a game, and the same one however it was saved or typed."""
    text = sample.text
    game = start(sample, text)
    variants = [f"\ufeff{text}", text.replace("\n", "\r\n"), text.replace("\n", "\r")]
    if sample.tag.startswith("json"):
        variants.append(re.sub('".*?"', lambda name: name[0].upper(), text))
    for variant in variants:
        assert start(sample, variant) == game, variant
    assert list(playout(game, limit=50))


def diagram(sample: Sample) -> None:
    """A drawing of a board, which only the rules have."""
    assert sample.page.parent.name == "rules"


RUNNERS = {
    "rust": rust,
    "rust excerpt": excerpt,
    "toml": manifest,
    "c": program,
    "cpp": program,
    "js": javascript,
    "python": python,
    "python torch": training,
    "python excerpt": excerpt,
    "python agent": agent,
    "sh": commands,
    "json config": data,
    "json map": data,
    "json position": data,
    "text pioneers": data,
    "text": diagram,
}


@pytest.mark.parametrize("sample", SAMPLES, ids=str)
def test_a_sample_runs(
    sample: Sample, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    kind = " ".join(sample.tag.split()[:2])
    assert kind in RUNNERS, "nothing runs a sample with this tag"
    RUNNERS[kind](sample)


def anchors(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_has_no_stray_code_and_no_broken_link(page: Path) -> None:
    prose = FENCE.sub("", page.read_text("utf-8"))
    assert not re.search(r"```|\n\n(    |\t)", prose), "code belongs in a tagged fence"
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor


def test_the_page_of_codes_has_every_refusal_and_conflict() -> None:
    page = (ROOT / "docs/codes.md").read_text("utf-8")
    templates = catan.catalog()["templates"]
    assert re.findall(
        r"^\| `(\w+)` \| (.*) \|$", page.split("## Refusals")[1], re.MULTILINE
    ) == [
        (code, sentence)
        for family in ("refusal", "conflict")
        for code, sentence in templates[family].items()
        if "[" not in code
    ]
