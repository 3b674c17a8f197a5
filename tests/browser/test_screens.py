"""On every screen, controls are big enough and in sight, and nothing overlaps or is clipped."""

import pytest

from support.browser.checks import axe_violations, layout_faults
from support.browser.scenes import PAGES, TABLES
from support.browser.screens import PHONE, ROOMY, WITH_BARS, handhelds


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
    sizes = handhelds(playwright)
    assert len(sizes) > 100
    assert layout_faults(device, sorted({*ROOMY, *WITH_BARS, *sizes})) == {}


def test_the_checks_notice_a_fault(devices):
    device = devices(PHONE)
    TABLES["race-roll"](device)
    device.piece("die").evaluate("it => { it.style.width = '30px'; it.ariaLabel = ''; }")
    device.page.locator(".commands").evaluate("it => it.style.translate = '0 30px'")
    assert [rule for rule, _ in axe_violations(device)] == ["button-name"]
    assert {"die is 30 by 30", "roll is off the screen"} <= set(layout_faults(device)[PHONE])


def test_poor_contrast_is_noticed_on_a_page_that_is_not_painted(device):
    device.visit("/new/race")
    pale = "it => it.style.cssText = 'color: #ddd; background: #fff; text-shadow: none'"
    device.page.locator(".go-on .main").evaluate(pale)
    assert [rule for rule, _ in axe_violations(device)] == ["color-contrast"]
