"""The first page and the dialogs, in what a phone's browser leaves of its screen."""

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.screens import SHORT_PHONE, SIDEWAYS_PHONE

PHONES = [SHORT_PHONE, (360, 560), (320, 568), (756, 308), SIDEWAYS_PHONE, (568, 320)]


def wholly_in_sight(locator):
    expect(locator.first).to_be_visible()
    for each in locator.all():
        expect(each).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("unfinished", [0, 4])
def test_the_three_games_are_in_sight_on_the_first_page(devices, unfinished):
    device = devices(locale="de")
    for _ in range(unfinished):
        device.lay("dice", [{"name": name} for name in positions.NAMES])
    device.launch()
    for size in PHONES:
        device.resize(size)
        wholly_in_sight(device.page.locator(".place"))
        if unfinished:
            wholly_in_sight(device.page.locator(".carry-on"))


@pytest.mark.parametrize("size", [(320, 568), SIDEWAYS_PHONE])
def test_the_rules_can_be_closed_from_their_last_line(devices, size):
    device = devices()
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}])
    device.press("Menu")
    device.press("Rules")
    device.resize(size)
    device.page.locator(".rulebook p").last.scroll_into_view_if_needed()
    expect(device.page.locator(".in-short")).not_to_be_in_viewport()
    close = device.page.get_by_role("button", name="Close")
    wholly_in_sight(close)
    box = close.bounding_box()
    device.page.evaluate("takeABreath()")
    device.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(device.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "opener"),
    [("/grown-ups", ".saved button"), ("/new/dice", ".pick"), ("/new/dice", ".kind-of-seat")],
)
def test_a_question_shows_all_its_answers(devices, path, opener):
    device = devices(SIDEWAYS_PHONE, locale="de")
    device.lay("race", [{"name": "Ana"}, {"name": "Ben"}])
    device.visit(path)
    if path.startswith("/new"):
        device.open_choices()
    device.tap(device.page.locator(opener).first)
    for size in PHONES:
        device.resize(size)
        wholly_in_sight(device.page.locator("dialog :is(h2, button)"))
