"""A state as an SVG picture. It has no ids and no styles, so any number can share a page."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from threepigs.engine.drawing import drawing_of, text
from threepigs.engine.state import State

INK, PAPER, SAND = "#472a1c", "#fffaf0", "#f6e7c4"
_MARGIN, _HEADING = 14, 42
_LETTER, _LINE = 7.3, 15
"""The room for a character of the plain drawing."""


class Scene(NamedTuple):
    width: float
    height: float
    shapes: Iterable[str]


def draw(state: State) -> str:
    scene, title = (drawing_of(state).picture or _plain)(state), text.headline(state)
    width, height = scene.width + 2 * _MARGIN, scene.height + _HEADING + _MARGIN
    return shape(
        "svg",
        shape("title", escape(title)),
        box(1, 1, width - 2, height - 2, PAPER, rx=14),
        words(_MARGIN, 23, title, size=16, anchor="start"),
        at(_MARGIN, _HEADING, *scene.shapes),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=width,
        height=height,
        viewBox=f"0 0 {width:g} {height:g}",
        stroke=INK,
        stroke_width=1.5,
        stroke_linejoin="round",
        stroke_linecap="round",
        font_family="ui-rounded, system-ui, sans-serif",
    )


def shape(tag: str, *inside: str, **attributes: float | str) -> str:
    """An element. Underscores in an attribute's name become hyphens."""
    written = "".join(
        f' {name.replace("_", "-")}="{escape(it) if isinstance(it, str) else round(it, 2)}"'
        for name, it in attributes.items()
    )
    return f"<{tag}{written}>{''.join(inside)}</{tag}>"


def at(x: float, y: float, *inside: str, scale: float = 1, **attributes: float | str) -> str:
    place = f"translate({x:.1f} {y:.1f})" + (f" scale({scale:.2f})" if scale != 1 else "")
    return shape("g", *inside, transform=place, **attributes)


def box(x: float, y: float, width: float, height: float, fill: str, **more: float | str) -> str:
    return shape("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: float | str) -> str:
    return shape("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def path(outline: str, fill: str = "none", **more: float | str) -> str:
    return shape("path", d=outline, fill=fill, **more)


def words(
    x: float, y: float, said: object, size: float = 12, anchor: str = "middle", fill: str = INK
) -> str:
    """Text whose middle is at that height."""
    look = {"text_anchor": anchor, "fill": fill, "stroke": "none"}
    return shape("text", escape(str(said)), x=x, y=y + size * 0.35, font_size=size, **look)


def _plain(state: State) -> Scene:
    lines = str(state).replace(" ", "\N{NO-BREAK SPACE}").splitlines()[2:]
    written = (words(0, (row + 0.5) * _LINE, it, anchor="start") for row, it in enumerate(lines))
    block = shape("g", *written, font_family="monospace")
    return Scene(text.WIDTH * _LETTER, len(lines) * _LINE, [block])
