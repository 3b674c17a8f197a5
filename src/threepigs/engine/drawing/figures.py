"""Small pictures that the games share. Each is about 30 across, and centred on the origin."""

from threepigs.engine.drawing.svg import INK, PAPER, at, box, disc, path, shape, words

STRAW, WOOD, BRICK = "#f8d55f", "#b9814a", "#d5523c"
COLOURS = {"straw": STRAW, "wood": WOOD, "sticks": WOOD, "brick": BRICK, "bricks": BRICK}
GRASS = "#a9d884"
BRIGHT = ("#e2483d", "#3584d6", "#f2b01e", "#3d9b50", "#8a56c4")
PALE = ("#ffdfd9", "#d8ebff", "#fff0bf", "#d9f2d5", "#eadcfb")
"""Each seat's two colours."""

WOLF = "".join(
    (
        path("M-12-3L-13-15L-4-9H4L13-15L12-3L15 3L5 13H-5L-15 3Z", "#7d879c"),
        path("M-6 5Q0-1 6 5L4 13H-4Z", "#e4e8ef", stroke="none"),
        path("M-9-4L-3-1L-7 1ZM9-4L3-1L7 1Z", "#ffc93c", stroke_width=0.8),
        disc(0, 7, 2, INK),
    )
)
PIECES = {
    "straw": path("M-10-11Q0-15 10-11L3 0L9 12H-9L-3 0Z", STRAW)
    + path("M-4-10L-1-3M4-10L1-3M-3 10L-1 4M3 10L1 4", stroke="#cf9722")
    + box(-4.5, -2, 9, 4, BRICK, rx=1.5, stroke_width=1),
    "sticks": path("M-11-7L11 7M-11 7L11-7M-12 0H12", stroke_width=6)
    + path("M-11-7L11 7M-11 7L11-7M-12 0H12", stroke=WOOD, stroke_width=3.5)
    + box(-2, -5, 4, 10, STRAW, rx=1.5, stroke_width=1),
    "bricks": "".join(box(x, y, 12, 8, BRICK, rx=1) for x, y in ((-12, 0), (0, 0), (-6, -8))),
}


def pig(seat: int) -> str:
    """A face, with its seat's number on a badge of its colour."""
    return "".join(
        (
            path("M-11-4L-12-14L-3-11ZM11-4L12-14L3-11Z", "#f99aa4"),
            disc(0, 0, 12, "#ffc9c9"),
            shape("ellipse", cy=4, rx=5.5, ry=4, fill="#f99aa4", stroke_width=1),
            path("M-2 4h0M2 4h0", stroke_width=1.8),
            path("M-5-3h0M5-3h0", stroke_width=3),
            disc(11, 10, 6.5, PALE[seat], stroke=BRIGHT[seat], stroke_width=2),
            words(11, 10, seat + 1, size=10),
        )
    )


def cottage(walls: str, roof: str) -> str:
    return (
        box(-10, -1, 20, 14, walls)
        + path("M-14 0L0-13L14 0Z", roof)
        + path("M-3 13V7a3 3 0 0 1 6 0V13Z", "#2f8f83", stroke_width=1)
    )


def card(seat: int, turn: int | None, width: float, height: float) -> str:
    """A panel with its corner at the origin and its pig in that corner. The mover's stands out."""
    edge = BRIGHT[seat] if seat == turn else "#d9c7a8"
    panel = box(0, 0, width, height, PALE[seat], rx=10, stroke=edge, stroke_width=2.5)
    return panel + at(24, 23, pig(seat))


def crowd(seats: list[int]) -> str:
    """The pigs on one space."""
    if len(seats) == 1:
        return pig(seats[0])
    top = -11 if len(seats) > 2 else 0
    return "".join(
        at(n % 2 * 24 - 14, top + n // 2 * 22, pig(seat), scale=0.8) for n, seat in enumerate(seats)
    )


def die(*face: str) -> str:
    return box(-20, -20, 40, 40, PAPER, rx=8, stroke_width=2) + "".join(face)
