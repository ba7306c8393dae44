"""fuzz.py SECONDS: a program answers the engine with any bytes, through real pipes."""

import sys
import tempfile
import time
from codecs import BOM_UTF8
from contextlib import closing, suppress
from pathlib import Path
from unicodedata import category

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import catan
from catan._process import LONGEST_LINE
from catan._programs import Program

BOT = """
import os, pathlib, sys, time

for line in sys.stdin:
    if line.startswith('{"type":"choose"'):
        first, second = map(bytes.fromhex, pathlib.Path(sys.argv[1]).read_text().split(","))
        os.write(1, first)
        time.sleep(0.001 * bool(first))
        os.write(1, second)
        if not second.endswith(b"\\n"):
            break
"""
"""It writes a reply in two pieces, and exits after one that lacks its line's end."""


def moment(modules, steps):
    game = catan.Game(modules=modules, seed=steps)
    for step in range(steps):
        legal = game.legal_actions()
        game.apply(legal[step * 7 % len(legal)])
    return game


GAMES = [
    moment(modules, steps)
    for modules in ([], ["seafarers"], ["cities_and_knights"], ["fishermen"])
    for steps in range(0, 400, 37)
]
BLANKS = st.lists(st.sampled_from([b" ", b"\t", b"\n", b"\r\n", BOM_UTF8]), max_size=3)
NOISE = st.one_of(
    st.binary(max_size=8),
    st.text(max_size=8).map(str.encode),
    st.integers().map(b"%d".__mod__),
    st.sampled_from(
        [b"[", b"{", b'"', b"9", b"-", b"\\ud800", b"\xff", b"ore "]
    ).flatmap(lambda it: st.sampled_from([it, it * 200, it * 5000])),
)


class Fuzzer:
    def __init__(self, file):
        self.file, self.runs = file, 0
        self.program = Program([sys.executable, "-IS", "-c", BOT, str(file)], 20)

    def answer(self, view, reply, cut=0):
        """The action that the engine takes from a reply, or None."""
        self.runs += 1
        self.file.write_text(f"{reply[:cut].hex()},{reply[cut:].hex()}")
        self.program.begin(view)
        answer = self.program.ask(view)
        if b"\n" in reply.strip() or not reply.endswith(b"\n"):
            # It has more to say, or is about to exit.
            self.program.close()
        if isinstance(answer, catan.Action):
            return answer
        assert answer.startswith(("it answered", "it wrote a line", "it exited")), (
            answer
        )
        # Python may not know the newest letters, which are "Cn" to it.
        assert all(it.isprintable() or category(it) == "Cn" for it in answer), answer
        assert len(answer) < 2000, answer
        return None

    def check(self, data):
        game = GAMES[data.draw(st.integers(0, len(GAMES) - 1))].copy()
        view, legal = game.view(game.to_move), game.legal_actions()
        index = data.draw(st.integers(0, len(legal) - 1))
        forms = [str(index), *printed(view, legal[index])]
        line = data.draw(st.sampled_from(forms)).encode()

        # Neither blanks nor the way in which a reply arrives may matter, but its length does.
        length = data.draw(st.sampled_from([0] * 30 + [LONGEST_LINE, LONGEST_LINE + 1]))
        blanks = b"".join(data.draw(BLANKS))
        reply = blanks + line.ljust(length) + b"\n"
        cut = data.draw(st.integers(0, len(reply) - 1))
        expected = legal[index] if length <= LONGEST_LINE else None
        assert self.answer(view, reply, cut) == expected

        for _ in range(data.draw(st.integers(1, 3))):
            start = data.draw(st.integers(0, len(line)))
            end = start + data.draw(st.integers(0, 4))
            line = line[:start] + data.draw(NOISE) + line[end:]
            # After a blank line the engine would wait for another, so the program exits.
            ending = b"\n" if line.replace(BOM_UTF8, b"").strip() else b" "
            if action := self.answer(view, line + ending):
                self.try_out(game.copy(), view, action)

    def try_out(self, game, view, action):
        for text in printed(view, action):
            assert catan.Action.parse(text) == action, text
        before = game.copy()
        with suppress(catan.IllegalAction):
            game.apply(action)
            game.check_invariants()
            return
        assert game == before


def printed(view, action):
    return [action.to_json(), str(action), repr(action), view.describe(action)]


def main(seconds):
    with tempfile.TemporaryDirectory() as folder:
        fuzzer = Fuzzer(Path(folder, "reply"))

        @settings(
            max_examples=300,
            deadline=None,
            database=None,
            suppress_health_check=[HealthCheck.too_slow],
        )
        @given(st.data())
        def batch(data):
            fuzzer.check(data)

        with closing(fuzzer.program):
            deadline = time.monotonic() + seconds
            while time.monotonic() < deadline:
                batch()
    print(fuzzer.runs, "runs")


if __name__ == "__main__":
    main(float(sys.argv[1]))
