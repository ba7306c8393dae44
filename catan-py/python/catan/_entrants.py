"""The ways to name an agent, and what each stands for."""

import ast
import importlib
import os
import re
import reprlib
import runpy
import shlex
import shutil
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from ._errors import CatanError
from ._messages import Action
from ._native import View
from .agents import NAMES

EXEC = "exec:"
FACTORY = re.compile(r"(.+?):(\w+)(\(.*\))?", re.DOTALL)
MOST_AGENTS = 255

_files_run: dict[tuple[str, int, int], dict[str, Any]] = {}
"""A file is run once for all its seats and tasks, and again when it has changed."""


class Player(Protocol):
    def choose(self, view: View, /) -> Action | Mapping[str, object] | str: ...


AgentLike: TypeAlias = str | Player | Callable[[], Player]


@dataclass(frozen=True)
class Entrant:
    """An agent as it was given, with the name that results call it by."""

    name: str
    given: Any

    @property
    def built_in(self) -> str | None:
        is_built_in = isinstance(self.given, str) and not is_own(self.given)
        return self.given if is_built_in else None

    @property
    def is_program(self) -> bool:
        return isinstance(self.given, str) and self.given.startswith(EXEC)

    def command(self) -> list[str]:
        """The words of `exec:COMMAND`. Quotes group them, and nothing is expanded."""
        try:
            words = shlex.split(self.given.removeprefix(EXEC))
        except ValueError as error:
            raise self.fault(str(error).lower()) from error
        if os.name != "posix":
            raise self.fault("exec: needs a POSIX system, such as Linux")
        if not words or "\0" in self.given:
            raise self.fault("expected a command after exec:")
        if shutil.which(words[0]) is None:
            hint = f"; write ./{words[0]}" if shutil.which(words[0], path=".") else ""
            raise self.fault(f"{words[0]} is not found, or cannot be run{hint}")
        return words

    def factory(self) -> Callable[[], Any]:
        """What gives the agent for a game. An object is itself in every game."""
        if not isinstance(self.given, str):
            return self.given if is_factory(self.given) else lambda: self.given
        try:
            return find(self.given)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self.fault(describe(error)) from error

    def fault(self, reason: str) -> CatanError:
        return CatanError(f"agent {self.name}: {reason}", "agent_failed")


def is_own(name: str) -> bool:
    """Whether a name stands for code to run. `search:Mine` does. `search:500` does not,
    and nor does the misspelt `serch:500`."""
    kind, colon, rest = name.partition(":")
    if kind.lower() in NAMES:
        return rest[:1].isidentifier()
    return name.startswith(EXEC) or (bool(colon) and not rest.isdecimal())


def is_agent(given: Any) -> bool:
    if hasattr(given, "ndim") and not isinstance(given, str):
        return False  # NumPy's arrays have a method `choose` too.
    return any([isinstance(given, str), callable(given), hasattr(given, "choose")])


def is_factory(given: object) -> bool:
    return isinstance(given, type) or not hasattr(given, "choose")


def entrants(agents: object, players: int) -> list[Entrant]:
    """Reads one agent for all seats, or a list. Different agents get different names."""
    is_one = is_agent(agents)
    if not is_one and (isinstance(agents, Mapping) or not isinstance(agents, Iterable)):
        raise _not_an_agent(agents, "agents")
    listed: Any = [agents] * players if is_one else agents
    found: list[Entrant] = []
    namesakes: Counter[str] = Counter()
    for index, given in enumerate(listed):
        if index == MOST_AGENTS:
            reason = f"invalid value: agents: expected at most {MOST_AGENTS}"
            raise CatanError(reason, path="agents")
        if not is_agent(given):
            raise _not_an_agent(given, f"agents[{index}]")
        is_text = isinstance(given, str)
        if is_text and ":" not in given and re.search(r"/|\w\.[A-Za-z]", given):
            reason = "a class is named as FILE.py:NAME, and a program as exec:COMMAND"
            raise CatanError(f'unknown agent "{given}"; {reason}')
        same = (
            it for it in found if it.given is given or (is_text and given == it.given)
        )
        if (entrant := next(same, None)) is None:
            entrant = Entrant(name_of(given), given)
            namesakes[entrant.name] += 1
            if (count := namesakes[entrant.name]) > 1:
                entrant = replace(entrant, name=f"{entrant.name} #{count}")
        found.append(entrant)
    return found


def _not_an_agent(value: object, path: str) -> CatanError:
    wanted = "a name, an object with choose(view), or a callable that makes one"
    reason = f"invalid value: {path}: expected {wanted}, found {reprlib.repr(value)}"
    return CatanError(reason, path=path)


def name_of(given: object) -> str:
    if isinstance(given, str):
        return given
    if isinstance(given, partial):
        arguments = [*map(reprlib.repr, given.args)]
        arguments += [f"{key}={reprlib.repr(it)}" for key, it in given.keywords.items()]
        return f"{name_of(given.func)}({', '.join(arguments)})"
    names = (getattr(given, it, None) for it in ("name", "__name__"))
    return next((it for it in names if isinstance(it, str)), type(given).__name__)


def find(text: str) -> Callable[[], Any]:
    """What FILE.py:NAME or MODULE:NAME stands for, with any arguments that follow."""
    if not (parts := FACTORY.fullmatch(text)):
        raise ValueError("expected FILE.py:NAME or MODULE:NAME, and any (arguments)")
    source, attribute, arguments = parts.groups()
    call = ast.parse(f"_{arguments or '()'}", mode="eval").body
    try:
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            raise TypeError
        if not all(it.arg for it in call.keywords):
            raise TypeError
        values = [ast.literal_eval(it) for it in call.args]
        keywords = {str(it.arg): ast.literal_eval(it.value) for it in call.keywords}
    except (TypeError, ValueError):
        raise ValueError(
            "expected plain arguments, such as (3, style='bold')"
        ) from None
    is_file = source.endswith(".py") or (
        source.lower().endswith(".py") and os.path.isfile(source)
    )
    folder = str(Path(source).parent.absolute() if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    if is_file:
        status = os.stat(source)
        key = os.path.abspath(source), status.st_mtime_ns, status.st_size
        if key not in _files_run:
            _files_run[key] = runpy.run_path(source)
        found = _files_run[key]
    else:
        found = vars(importlib.import_module(source))
    if attribute not in found:
        raise LookupError(f"{source} has no {attribute!r}")
    return partial(found[attribute], *values, **keywords)


def describe(error: BaseException) -> str:
    """What an agent has raised, and where in its own code, on one line."""
    if isinstance(error, SystemExit):
        what = f"it called sys.exit({'' if error.code is None else repr(error.code)})"
    else:
        what = f"{type(error).__name__}: {error}"
    ours = "<", os.path.dirname(__file__) + os.sep, importlib.__file__, ast.__file__
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [it for it in frames if not it.filename.startswith(ours)]
    return what + "".join(f" ({it.filename}, line {it.lineno})" for it in theirs[-1:])
