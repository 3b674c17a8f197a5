"""On every screen, controls are big enough and in sight, and nothing overlaps or is clipped."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.device import PHONE, SCREENS
from tests.browser.scenes import SCENES

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")


def layout_faults(device):
    found = {}
    for screen, size in SCREENS.items():
        device.resize(size)
        if faults := device.page.evaluate(FAULTS):
            found[screen] = faults
    return found


def axe_violations(device):
    rules = {"target-size": {"enabled": True}}
    found = Axe().run(device.page, options={"resultTypes": ["violations"], "rules": rules})
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in found.response["violations"]
    ]


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_fits_every_screen_and_has_no_axe_violations(devices, scene):
    # German has the longest words.
    device = devices(PHONE, locale="de")
    SCENES[scene](device)
    assert axe_violations(device) == []
    assert layout_faults(device) == {}


def test_the_checks_notice_a_fault(devices):
    device = devices(PHONE)
    SCENES["race-roll"](device)
    device.piece("die").evaluate("it => { it.style.width = '30px'; it.ariaLabel = ''; }")
    assert [rule for rule, _ in axe_violations(device)] == ["button-name"]
    assert "die is 30 by 30" in layout_faults(device)["phone"]
