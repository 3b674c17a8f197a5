"""The app's icons as PNG, from `icon.svg`. `python3 dev.py pictures` runs this too."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from threepigs.server.pages import ASSETS

_SKY = "#8fd4f2"
_ICONS = {
    # Its size, the margin round the drawing, and what fills the corners.
    "192": (192, 0, "none"),
    "512": (512, 0, "none"),
    "apple": (180, 6, _SKY),
    # Android may cut away all but a circle that is four fifths as wide.
    "maskable": (512, 72, _SKY),
}


def icons(page: Any) -> Iterator[tuple[Path, bytes]]:
    drawing = (ASSETS / "icons" / "icon.svg").read_text("utf-8")
    for name, (size, margin, colour) in _ICONS.items():
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(
            f'<body style="display: grid; margin: {margin}px; background: {colour}">{drawing}'
        )
        yield ASSETS / "icons" / f"{name}.png", page.screenshot(omit_background=True)
