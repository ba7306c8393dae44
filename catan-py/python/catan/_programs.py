"""`exec:COMMAND`: an agent that is another program. docs/programs.md is the protocol."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from ._errors import CatanError
from ._messages import Action, Event
from ._native import View
from ._process import Broken, Process
from ._timed import Overdue

VERSION = 1
DEFAULT_SECONDS = 10.0


class Program:
    """A guest whose process lasts from game to game. One that has to be started in the
    middle of a game, as for a copy of a match, is told the game from its beginning."""

    def __init__(
        self,
        command: list[str],
        time_limit: float | None,
        check: Callable[[], object] | None = None,
    ) -> None:
        self.command, self.check = command, check
        self.seconds = time_limit or DEFAULT_SECONDS
        self.process: Process | None = None
        self.cause: BaseException | None = None
        self.out: str | None = None
        """Why it takes no more part in this game."""
        self.opening = ""
        self.events: list[Event] = []
        self.told: int | None = None
        """How many of the events the process has had, once it has had the opening."""

    def begin(self, view: View) -> None:
        self.opening = _message("start", view)
        self.events, self.told, self.out = [], None, None

    def ask(self, view: View) -> Action | str:
        if self.out:
            return self.out
        legal = view.legal_actions()
        try:
            reply = self._exchange("choose", view, legal)
        except TimeoutError:
            self.out = str(Overdue(self.seconds))
        except Broken as error:
            self.out = str(error)
        except OSError as error:
            self.out = f"it could not be run: {error.strerror}"
        else:
            return _read(reply, legal)
        return self.out

    def tell(self, events: list[Event]) -> None:
        self.events += events

    def end(self, view: View) -> None:
        if self.process:
            with suppress(Broken, OSError):
                self._exchange("end", view)

    def close(self) -> None:
        process, self.process, self.told = self.process, None, None
        if process:
            process.close()

    def _exchange(
        self, kind: str, view: View, legal: list[Action] | None = None
    ) -> str:
        """An exchange that is cut short leaves the two sides out of step, so the process
        is killed."""
        process = self.process = self.process or Process(self.command, self.check)
        try:
            deadline = time.monotonic() + self.seconds
            if legal and (extra := process.unasked()):
                raise Broken(f"it wrote {_quoted(extra)} when it was not asked")
            if self.told is None:
                process.write(self.opening, deadline)
            lists = {"events": self.events[self.told :], "legal_actions": legal}
            self.told = len(self.events)
            process.write(_message(kind, view, **lists), deadline)
            reply = process.read(deadline) if legal else ""
            if self.check:
                self.check()
        except BaseException:
            self.process = self.told = None
            process.kill()
            raise
        return reply

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"process": None, "told": None}


def _message(kind: str, view: View, **lists: Iterable[Action | Event] | None) -> str:
    parts = [f'"type":"{kind}","version":{VERSION},"view":{view.to_json()}']
    for key, items in lists.items():
        if items is not None:
            parts.append(f'"{key}":[{",".join(it.to_json() for it in items)}]')
    return f"{{{','.join(parts)}}}"


def _read(reply: str, legal: list[Action]) -> Action | str:
    if reply.isascii() and reply.removeprefix("-").isdecimal():
        if len(reply) < 10 and 0 <= int(reply) < len(legal):
            return legal[int(reply)]
        return f"it answered {reply[:40]}, and the actions are 0 to {len(legal) - 1}"
    try:
        return Action.parse(reply)
    except CatanError as error:
        return f"it answered {_quoted(reply)}: {error}"


def _quoted(text: str) -> str:
    return repr(text[:60]) + "..." * (len(text) > 60)
