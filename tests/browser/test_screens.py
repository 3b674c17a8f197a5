"""On every screen, controls are big enough and in sight, and nothing overlaps or is clipped."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from support.browser.scenes import PAGES, TABLES
from support.browser.screens import LAYOUT_FAULTS, PHONE, ROOMY, WITH_BARS, handhelds


def layout_faults(device, sizes=(*ROOMY, *WITH_BARS)):
    found = {}
    for size in sizes:
        device.resize(size)
        if faults := device.page.evaluate(LAYOUT_FAULTS):
            found[size] = faults
    return found


def axe_violations(device):
    rules = {"target-size": {"enabled": True}}
    # Preloading pastes imported styles into the page, which its security policy forbids.
    options = {"resultTypes": ["violations"], "rules": rules, "preload": False}
    found = Axe().run(device.page, options=options)
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in found.response["violations"]
    ]


@pytest.mark.parametrize("scene", PAGES)
def test_a_page_fits_and_has_no_axe_violations(devices, scene):
    # German has the longest words.
    device = devices(PHONE, locale="de")
    PAGES[scene](device)
    assert axe_violations(device) == []
    assert layout_faults(device) == {}


@pytest.mark.parametrize("scene", TABLES)
def test_a_table_fits_every_phone_and_tablet_and_has_no_axe_violations(devices, playwright, scene):
    device = devices(PHONE, locale="de")
    TABLES[scene](device)
    assert axe_violations(device) == []
    sizes = {*ROOMY, *WITH_BARS, *handhelds(playwright)}
    assert len(sizes) > 100
    assert layout_faults(device, sorted(sizes)) == {}


def test_the_checks_notice_a_fault(devices):
    device = devices(PHONE)
    TABLES["race-roll"](device)
    device.piece("die").evaluate("it => { it.style.width = '30px'; it.ariaLabel = ''; }")
    device.page.locator(".commands").evaluate("it => it.style.translate = '0 30px'")
    assert [rule for rule, _ in axe_violations(device)] == ["button-name"]
    assert {"die is 30 by 30", "roll is off the screen"} <= set(layout_faults(device)[PHONE])
