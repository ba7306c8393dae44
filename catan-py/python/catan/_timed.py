"""A time limit on calls to Python code."""

import ctypes
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any


class Overdue(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"it gave no answer within the time limit of {seconds:g} s")


class Timed:
    """Makes calls on a thread of its own, which it gives up if one takes too long."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.worker: _Worker | None = None

    def call(self, work: Callable[[], Any], is_limited: bool) -> Any:
        if self.worker is None:
            self.worker = _Worker()
            weakref.finalize(self, self.worker.calls.put, None)
        try:
            self.worker.calls.put(work)
            limit = self.seconds if is_limited else None
            answer, error = self.worker.answers.get(timeout=limit)
        except BaseException as cause:
            self.worker.interrupt()
            self.close()
            if isinstance(cause, Empty):
                raise Overdue(self.seconds) from None
            raise
        if error:
            raise error
        return answer

    def close(self) -> None:
        if self.worker:
            self.worker.calls.put(None)
        self.worker = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Timed, (self.seconds,)


class _Worker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="catan agent", daemon=True)
        self.calls: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self.answers: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self.start()

    def run(self) -> None:
        with suppress(SystemExit):
            while work := self.calls.get():
                try:
                    self.answers.put((work(), None))
                except BaseException as error:  # noqa: BLE001
                    self.answers.put((None, error))

    def interrupt(self) -> None:
        """Raises `SystemExit` in the thread when it next runs Python code. An endless loop
        would otherwise slow every later game."""
        thread = ctypes.c_ulong(self.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
