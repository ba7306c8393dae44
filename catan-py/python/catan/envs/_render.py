"""An environment's game as text or as a picture."""

import io
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import Game, Table
from ._common import ArgumentError

CAN_DRAW = all(map(find_spec, ["resvg_py", "PIL"]))
MODES = ["human", "ansi", *["rgb_array"] * CAN_DRAW]
FRAME = (960, 640)
"""A video needs frames of one size, and a picture's depends on what it lists."""


def checked_mode(mode: str | None) -> str | None:
    if mode is None or mode in MODES:
        return mode
    reason = f"expected None or one of {MODES}, found {mode!r}"
    if mode == "rgb_array":
        reason = "rgb_array needs the packages resvg-py and pillow"
    raise ArgumentError(f"invalid value: render_mode: {reason}", path="render_mode")


def render(game: Game, mode: str | None, seat: int | None = None) -> Any:
    """A picture also shows the cards of `seat`."""
    if mode == "rgb_array":
        return frame(game.to_svg(seat))
    if mode is None:
        return None
    board, _, _ = game.view().to_text().partition("\n\n")
    text = f"{standing(game)}\n\n{board}"
    return text if mode == "ansi" else print(text)


def standing(table: Table) -> str:
    wanted = table.decision
    now = table.outcome if wanted is None else f"seat {wanted.seat}: {wanted.question}"
    seats = (
        f"seat {seat}: {table.public_victory_points(seat)} points, "
        f"{table.hand_size(seat)} cards"
        for seat in table.seats
    )
    return "\n".join([f"step {table.step}, {now}", *seats])


def frame(svg: str) -> NDArray[np.uint8]:
    import resvg_py
    from PIL import Image, ImageOps

    # Where neither Helvetica nor Arial is installed, this font usually is.
    png = resvg_py.svg_to_bytes(svg, width=FRAME[0], sans_serif_family="DejaVu Sans")
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    return np.array(ImageOps.pad(picture, FRAME, color="white"))
