"""Writes the stubs that follow from the built module. `make stubs` runs it."""

import ast
import inspect
import subprocess
import sys
import textwrap
from pathlib import Path

from catan import _native
from catan._messages import is_omissible
from catan._schema import FAMILIES, VOCABULARIES, Field, Word, camel_case

PACKAGE = Path(__file__).parent / "python" / "catan"
HEADER = "# `make stubs` writes this file from the engine's schema.\n"

# What an attribute gives, and what a constructor takes.
ANNOTATIONS = {
    "bool": ("bool", "bool"),
    "int": ("int", "int"),
    "dice": ("tuple[int, int]", "Sequence[int]"),
    "seat": ("int", "int"),
    "seats": ("list[int]", "Iterable[int]"),
    "hex": ("geometry.Hex", "geometry.PlaceLike"),
    "corner": ("geometry.Corner", "geometry.PlaceLike"),
    "edge": ("geometry.Edge", "geometry.PlaceLike"),
    "place": ("geometry.Place", "geometry.PlaceLike"),
    "cards": ("dict[str, int]", "Mapping[str, int]"),
}


def annotations(field: Field) -> list[str]:
    is_name = field.holds in VOCABULARIES and field.holds not in FAMILIES
    other = f"names.{camel_case(field.holds)}" if is_name else "Any"
    pair = ANNOTATIONS.get(field.holds, (other, other))
    return [f"{plain} | None" if field.optional else plain for plain in pair]


def docstring(text: str, depth: int) -> str:
    return textwrap.indent(f'"""{text} """', "    " * depth)


def kind_stub(base: str, word: Word) -> str:
    parameters, properties = ["cls"], []
    for index, field in enumerate(word.fields):
        gives, takes = annotations(field)
        default = " = None" if is_omissible(word, index) else ""
        parameters.append(f"{field.name}: {takes}{default}")
        properties += [
            f"    @property\n    def {field.name}(self) -> {gives}:",
            docstring(field.doc, 2),
        ]
    return "\n".join(
        [
            f"class {camel_case(word.name)}({base}):",
            docstring(word.doc, 1),
            f"    __match_args__ = {tuple(field.name for field in word.fields)}",
            f"    def __new__({', '.join(parameters)}) -> Self: ...",
            *properties,
        ]
    )


def family_stub(family: str) -> str:
    base, words = camel_case(family), VOCABULARIES[family]
    return "\n".join(
        [
            HEADER,
            "from collections.abc import Iterable, Mapping, Sequence",
            "from typing import Any, Self",
            "from . import geometry, names",
            f"from ._messages import {base}",
            f"__all__ = {[camel_case(word.name) for word in words]}",
            *(kind_stub(base, word) for word in words),
        ]
    )


def names_stub() -> str:
    aliases = {
        camel_case(name): [word.name for word in words]
        for name, words in VOCABULARIES.items()
        if name not in FAMILIES
    }
    return "\n".join(
        [
            HEADER,
            "from typing import Literal, TypeAlias",
            f"__all__ = {list(aliases)}",
            *(f"{name}: TypeAlias = Literal{words}" for name, words in aliases.items()),
        ]
    )


def native_stub() -> str:
    """Editors read only the stub, so it gets the module's docstrings."""
    tree = ast.parse((PACKAGE / "_native.pyi").read_text(encoding="utf-8"))
    copy_docstrings(tree.body, _native)
    return ast.unparse(tree)


def copy_docstrings(nodes: list[ast.stmt], owner: object) -> None:
    for node in nodes:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef) or node.name[0] == "_":
            continue
        member = getattr(owner, node.name)
        parts = [part for part in node.body if not isinstance(part, ast.Expr)]
        node.body = [ast.Expr(ast.Constant(inspect.getdoc(member))), *parts]
        copy_docstrings(parts, member)


def tidied(path: Path, source: str) -> str:
    for command in (["check", "--fix-only", "--quiet"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, f"--stdin-filename={path}"]
        source = subprocess.check_output(ruff, input=source, encoding="utf-8")
    return source


def stubs() -> dict[Path, str]:
    """Each stub, with the text that it should have."""
    sources = {f"{family}s": family_stub(family) for family in FAMILIES}
    sources |= {"names": names_stub(), "_native": native_stub()}
    files = {PACKAGE / f"{name}.pyi": source for name, source in sources.items()}
    return {path: tidied(path, source) for path, source in files.items()}


if __name__ == "__main__":
    for stub, text in stubs().items():
        stub.write_text(text, encoding="utf-8")
