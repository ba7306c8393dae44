"""What each language offers to callers, as a set of lines. A line holds one promise, so that an
addition adds lines and changes none."""

import ast
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cffi
import griffe

ROOT = Path(__file__).resolve().parents[1]
SNAPSHOTS = ROOT / "compat/surface"
LIBRARY = ROOT / "target/c/stage/lib/libcatan.so"


def run(command: str, *more: object, text: str = "", **variables: str) -> str:
    return subprocess.check_output(
        [*command.split(), *map(str, more)],
        cwd=ROOT,
        env={**os.environ, **variables},
        input=text,
        text=True,
    )


def rust() -> Iterator[str]:
    """rustdoc writes JSON only on a nightly toolchain, or on one that is told to act as one."""
    target = {"CARGO_TARGET_DIR": "target/compat", "CARGO_PROFILE_DEV_OPT_LEVEL": "0"}
    run(
        "cargo rustdoc -qp catan-core --features proptest -- -Zunstable-options -wjson",
        RUSTC_BOOTSTRAP="1",
        **target,
    )
    items = run(
        "cargo run -qp catan-rust-api target/compat/doc/catan_core.json", **target
    )
    # The traits that only the compiler sees, and methods that their `impl` line vouches for.
    noise = re.compile(
        r"::(Freeze|UnsafeUnpin|StructuralPartialEq) for"
        r"|::(clone|cmp|eq|fmt|hash|partial_cmp|(de)?serialize)[(<]"
    )
    for item in items.splitlines():
        if not noise.search(item):
            # Where in another crate a type is defined is not ours to promise.
            item = re.sub(
                r"\b(core|alloc|serde_core|arbitrary|proptest)::([a-z_]+::)*", "", item
            )
            yield item.replace("catan_core::", "")


def c() -> Iterator[str]:
    """The constants, the functions that the library really has, and the layout of each struct."""
    header = re.sub(r"#include.*", "", (ROOT / "include/catan.h").read_text())
    yield from re.findall(r"#define CATAN_\w+ .+", run("cc -E -dM -", text=header))
    declarations = run("cc -E -P -", text=header)
    ffi = cffi.FFI()
    ffi.cdef(declarations)
    library = ffi.dlopen(str(LIBRARY))
    for result, name, named in re.findall(
        r"(.+?)(catan_\w+)\(([^)]*)\);", declarations
    ):
        parameters = re.sub(r"struct |(?<=[ *])\w+(?=,|$)", "", " ".join(named.split()))
        if hasattr(library, name):
            yield f"{name}({parameters.replace(' ,', ',').strip()}) -> {result.strip()}"
    for name in ffi.list_types()[0]:
        kind: Any = ffi.typeof(name)
        if kind.kind == "struct" and kind.fields is None:
            yield f"{name}: opaque"
            continue
        yield f"{name}: size {ffi.sizeof(kind)}, alignment {ffi.alignof(kind)}"
        for field, place in getattr(kind, "fields", []):
            if not field.startswith("reserved"):
                yield f"{name}.{field}: {place.type.cname} at {place.offset}"


def cpp() -> Iterator[str]:
    """The wrapper's functions and methods, with their parameters."""
    with tempfile.NamedTemporaryFile() as compiled:
        flags = "-std=c++17 -fkeep-inline-functions -xc++ -c include/catan.hpp -o"
        run(f"g++ {flags}", compiled.name)
        symbols = run("nm --demangle --just-symbols --defined-only", compiled.name)
    symbols = re.sub(r"\[abi:\w+\]", "", symbols)
    symbols = re.sub(r"std::__cxx11::basic_string<.*?<char> >", "std::string", symbols)
    for symbol in symbols.splitlines():
        if re.fullmatch(r"catanpp::(?!detail)[\w:]+\([^{]*", symbol):
            yield symbol


def python() -> Iterator[str]:
    """The stubs and the modules, as a type checker sees them."""
    source = ROOT / "catan-py/python"
    package = griffe.load("catan", search_paths=[source], allow_inspection=False)
    assert isinstance(package, griffe.Module)
    # griffe makes no member of a function that has only overloads.
    for name, overloads in package["_native"].overloads.items():
        if overloads:
            overloads[0].overloads = overloads
            package["_native"].set_member(name, overloads[0])
    yield from members(package, "catan")


def members(owner: griffe.Object, path: str) -> Iterator[str]:
    # What a class inherits from an exported class is listed there.
    bases = {str(base) for base in getattr(owner, "bases", [])}
    is_listed_above = not bases.isdisjoint(map(str, owner.package.exports or []))
    for name, member in (
        owner.members if is_listed_above else owner.all_members
    ).items():
        is_submodule = (
            not member.is_alias and member.is_module and not name.startswith("_")
        )
        if (
            member.is_public
            or is_submodule
            or (member.inherited and not member.is_private)
        ):
            target = member.final_target if isinstance(member, griffe.Alias) else member
            yield from described(target, f"{path}.{name}")


def described(it: griffe.Object, path: str) -> Iterator[str]:
    if isinstance(it, griffe.Module | griffe.Class):
        yield f"{path}: {it.kind.value}"
        bases = map(str, getattr(it, "bases", []))
        yield from (
            f"{path}: is a {base}" for base in bases if not base.startswith("_")
        )
        yield from members(it, path)
    elif isinstance(it, griffe.Function):
        for signature in it.overloads or [it]:
            yield f"{path}() -> {signature.returns}"
            for place, parameter in enumerate(signature.parameters):
                is_named = parameter.kind is griffe.ParameterKind.keyword_only
                default = "" if parameter.required else f" = {parameter.default}"
                declared = f"{parameter.name}: {parameter.annotation}{default}"
                is_private = parameter.name.startswith("_")
                if parameter.name not in ("self", "cls") and not is_private:
                    yield f"{path}({'*' if is_named else place}, {declared})"
    elif isinstance(it, griffe.Attribute):
        if str(it.value).startswith("Literal["):
            words = ast.literal_eval(str(it.value).removeprefix("Literal"))
            yield from (f"{path}: may be {word!r}" for word in words)
        elif it.name == "__match_args__":
            fields = ast.literal_eval(str(it.value))
            yield from (f"{path}[{place}]: {name}" for place, name in enumerate(fields))
        elif it.annotation or not it.name.startswith("__"):
            yield f"{path}: {it.annotation or 'attribute'}"


def javascript() -> Iterator[str]:
    """The package's declarations, as TypeScript sees them."""
    yield from run("node_modules/.bin/tsx catan-js/scripts/surface.ts").splitlines()


def command() -> Iterator[str]:
    """The flags of each subcommand."""
    for name in "play", "simulate", "replay", "analyze":
        usage = run(sys.executable, "-m", "catan", name, "--help")
        for flags in re.findall(r"^  (-.*?)(?:  |$)", usage, re.MULTILINE):
            yield from (
                f"catan {name} {it}" for it in re.findall(r"(?<!\S)-[\w-]+", flags)
            )


SURFACES: dict[str, Callable[[], Iterator[str]]] = {
    surface.__name__: surface for surface in (rust, c, cpp, python, javascript, command)
}


def promised(name: str) -> set[str]:
    return set((SNAPSHOTS / f"{name}.txt").read_text().splitlines())


if __name__ == "__main__":
    for name, surface in SURFACES.items():
        (SNAPSHOTS / f"{name}.txt").touch()
        lines = sorted(promised(name) | set(surface()))
        (SNAPSHOTS / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines))
