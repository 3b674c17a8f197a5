"""The squares of a ring, in text and in pictures."""

from math import cos, sin, tau

from threepigs.engine.drawing.figures import PIECES, cottage
from threepigs.engine.drawing.svg import PAPER

LABELS = {
    "mother": ("HOME", "bold magenta"),
    "straw": ("straw", "yellow"),
    "sticks": ("stick", "cyan"),
    "bricks": ("brick", "red"),
}
"""Five letters at most, and a style."""
PICTURES = {**PIECES, "mother": cottage(PAPER, "#f4808c")}


def on_the_ring(square: int, squares: int, radius: float) -> tuple[float, float]:
    """Clockwise from the top, about the origin."""
    angle = tau * square / squares
    return radius * sin(angle), -radius * cos(angle)
