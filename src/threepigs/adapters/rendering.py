"""Showing a position in the ways that PettingZoo and Gymnasium both name."""

from importlib.resources import files
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from threepigs.engine import BadOption, State
from threepigs.engine.options import shown

RENDER_MODES = ("ansi", "human", "rgb_array")
FRAMES_A_SECOND = 2
_FRAME = 640
"""A video's frames must all be one size, and a picture grows with its houses."""
_FONT = str(files(__package__) / "fredoka.ttf")
"""The pages' typeface, under `assets/fonts/OFL.txt`, since a training machine may have none."""


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(
            f'render_mode must be "ansi", "human", "rgb_array" or None, not {shown(mode)}.'
        )
    return mode


def render(position: State, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode != "human":
        return _pixels(position) if mode == "rgb_array" else str(position)
    print(position, end="\n\n")
    return None


def _pixels(position: State) -> NDArray[np.uint8]:
    from PIL import Image
    from resvg_py import svg_to_bytes

    png = svg_to_bytes(
        position._repr_svg_(),
        background="white",
        width=_FRAME,
        height=_FRAME,
        font_files=[_FONT],
        skip_system_fonts=True,
        sans_serif_family="Fredoka Light",
    )
    frame = Image.new("RGB", (_FRAME, _FRAME), "white")
    frame.paste(Image.open(BytesIO(png)))
    return np.array(frame)
