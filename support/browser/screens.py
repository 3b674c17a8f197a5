"""The windows that the pages have to fit."""

from pathlib import Path

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")

PHONE, TABLET, DESKTOP = (360, 640), (768, 1024), (1366, 768)
ROOMY = [size for it in (PHONE, TABLET, DESKTOP) for size in (it, it[::-1])]
WITH_BARS = [(756, 308), (802, 293), (712, 327), (375, 553), (360, 560)]
"""What is left of some real phones when the browser's bars are showing."""
SHORT_PHONE, SIDEWAYS_PHONE = (375, 553), (802, 293)


def handhelds(playwright):
    """Every phone and tablet that Playwright knows, both ways up, from 320 px wide."""
    listed = (it["viewport"] for it in playwright.devices.values() if it["is_mobile"])
    return sorted({(it["width"], it["height"]) for it in listed if it["width"] >= 320})
