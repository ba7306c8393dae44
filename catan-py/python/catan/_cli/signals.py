"""The signals that end the command. Each is an exception, so that a game is saved first."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

NAMES = ("INT", "TERM", "HUP", "QUIT", "USR1", "USR2", "ALRM", "VTALRM", "XCPU")
LAST_WORDS_SECONDS = 1

caught: signal.Signals | None = None
"""The first signal that came."""

_is_muted = _is_deferred = False


def listen() -> None:
    """A signal that the caller ignores, as `nohup` does, stays ignored."""
    for name in NAMES:
        number = getattr(signal, f"SIG{name}", None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _handle)


def stop_listening() -> None:
    """Once nothing is left to save, a signal may end the process in the usual way."""
    for number in signal.valid_signals():
        if signal.getsignal(number) is _handle:
            signal.signal(number, signal.SIG_DFL)


def _handle(number: int, frame: object) -> None:
    global caught
    caught = caught or signal.Signals(number)
    if not _is_muted:
        # A second signal must not cut the saving short.
        mute()
        if not _is_deferred:
            raise KeyboardInterrupt
        exit_soon()


@contextmanager
def deferred() -> Iterator[None]:
    """A signal waits for the end of the block, unless that is long in coming."""
    global _is_deferred
    _is_deferred = True
    try:
        yield
    finally:
        _is_deferred = False
    check()


def mute(is_muted: bool = True) -> None:
    """While muted, a signal is only noted."""
    global _is_muted
    _is_muted = is_muted


def check() -> None:
    """Raises for a signal that was muted, or that a user's agent has swallowed."""
    if caught:
        raise KeyboardInterrupt


def status() -> int:
    """The exit status after a signal, as shells have it."""
    return 128 + (caught or signal.SIGINT)


def reason() -> str:
    if caught is None or caught == signal.SIGINT:
        return "interrupted"
    return f"stopped by {caught.name}"


def exit_soon() -> None:
    """Ends the process even if a stream blocks, or an agent has left a thread running."""
    timer = threading.Timer(LAST_WORDS_SECONDS, os._exit, [status()])
    timer.daemon = True
    timer.start()
