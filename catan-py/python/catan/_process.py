"""A child process that is spoken to in lines, and that never outlives this one."""

import os
import re
import select
import signal
import subprocess
import sys
import time
import weakref
from collections.abc import Callable
from contextlib import suppress

LONGEST_LINE = 1 << 16
BLANKS = re.compile(rb"\A(?:\s|\xef\xbb\xbf)+")
"""A writer of .NET may begin with a byte order mark."""
CHECK_SECONDS = 0.1
EXIT_SECONDS = 1.0
"""How long a child may take to exit once its input has ended."""

GUARD = "import os; os.read(0, 1); os.killpg(0, 9)"
"""It leads the child's process group. Its input ends with this process, even after a
`kill -9`, and it then kills the child and all that the child has started."""


class Broken(Exception):
    """The child can no longer be spoken to."""


class Process:
    def __init__(self, command: list[str], check: Callable[[], object] | None) -> None:
        pipe, self.check, self.unread = subprocess.PIPE, check, b""
        lead = [sys.executable, "-I", "-S", "-c", GUARD]
        guard = subprocess.Popen(
            lead, stdin=pipe, stdout=subprocess.DEVNULL, process_group=0
        )
        group = [guard]
        self.kill = weakref.finalize(self, _kill, group, os.getpid())
        try:
            self.child = subprocess.Popen(
                command, bufsize=0, stdin=pipe, stdout=pipe, process_group=guard.pid
            )
        except BaseException:
            self.kill()
            raise
        group.append(self.child)
        assert self.child.stdin and self.child.stdout
        self.input, self.output = self.child.stdin, self.child.stdout
        os.set_blocking(self.input.fileno(), False)

    def write(self, line: str, deadline: float) -> None:
        """Raises `TimeoutError` if the child does not take it in time."""
        data = memoryview(f"{line}\n".encode())
        while data:
            self._wait(self.input.fileno(), select.POLLOUT, deadline)
            try:
                data = data[os.write(self.input.fileno(), data) :]
            except BrokenPipeError:
                raise self._gone("input") from None

    def read(self, deadline: float) -> str:
        """The next line that is not blank, or `TimeoutError`."""
        while b"\n" not in self.unread[: LONGEST_LINE + 1]:
            if len(self.unread) > LONGEST_LINE:
                raise Broken(f"it wrote a line of more than {LONGEST_LINE} bytes")
            self._wait(self.output.fileno(), select.POLLIN, deadline)
            if not (more := os.read(self.output.fileno(), LONGEST_LINE)):
                raise self._gone("output")
            self._add(more)
        line, _, rest = self.unread.partition(b"\n")
        self.unread = BLANKS.sub(b"", rest)
        return line.decode(errors="replace").strip()

    def unasked(self) -> str:
        """What the child has written and nobody has read. It does not wait."""
        if _is_ready(self.output.fileno(), select.POLLIN, 0):
            self._add(os.read(self.output.fileno(), LONGEST_LINE))
        return self.unread.decode(errors="replace").strip()

    def close(self) -> None:
        """Ends the child's input, and kills it unless it then exits. After an error or
        Ctrl-C it gets less time."""
        try:
            self.input.close()
            with suppress(subprocess.TimeoutExpired):
                self.child.wait(EXIT_SECONDS / (20 if sys.exception() else 1))
        finally:
            self.kill()

    def _add(self, more: bytes) -> None:
        self.unread = BLANKS.sub(b"", self.unread + more)

    def _wait(self, descriptor: int, event: int, deadline: float) -> None:
        while (left := deadline - time.monotonic()) > 0:
            if _is_ready(descriptor, event, min(left, CHECK_SECONDS)):
                return
            if self.check:
                self.check()
            if self.child.poll() is not None and not _is_ready(descriptor, event, 0):
                # Something that it has started still holds the pipe.
                raise self._gone("output")
        raise TimeoutError

    def _gone(self, stream: str) -> Broken:
        try:
            status = self.child.wait(EXIT_SECONDS / 2)
        except subprocess.TimeoutExpired:
            return Broken(f"it closed its standard {stream}")
        if status < 0:
            return Broken(f"it was ended by signal {-status}")
        return Broken(f"it exited with status {status}")


def _is_ready(descriptor: int, event: int, seconds: float) -> bool:
    poll = select.poll()
    poll.register(descriptor, event)
    return bool(poll.poll(1000 * seconds))


def _kill(group: list[subprocess.Popen[bytes]], owner: int) -> None:
    """The guard has not been waited for, so its number is still that of the group."""
    if os.getpid() != owner:
        return
    with suppress(ProcessLookupError):
        os.killpg(group[0].pid, signal.SIGKILL)
    for process in group:
        # The child may have left the group.
        process.kill()
        process.wait()
        for stream in filter(None, (process.stdin, process.stdout)):
            stream.close()
