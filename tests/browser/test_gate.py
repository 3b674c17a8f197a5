"""What only a grown-up may do."""

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.checks import axe_violations
from support.browser.scenes import give_pigs

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@pytest.fixture
def device(devices):
    return devices(grown_up=False)


def answer(device, order=1):
    """Reading only what a screen reader is given."""
    gate = device.page.get_by_role("dialog").last
    for word in gate.locator(".riddle b").inner_text().split(", ")[::order]:
        device.press(str(NUMBERS.index(word) + 1))
    expect(device.page.locator("dialog.gate")).to_have_count(0)


def test_drumming_and_a_wrong_order_delete_nothing_and_reading_the_words_gets_through(device):
    (pig,) = give_pigs(device, count=1)
    device.visit(f"/pig/{pig}")
    device.press("Delete this pig")
    assert axe_violations(device) == []
    for _ in range(3):
        device.press("5")
    expect(device.page.locator("dialog")).to_have_count(0)
    device.press("Delete this pig")
    answer(device, order=-1)
    expect(device.page.locator("dialog")).to_have_count(0)
    device.press("Delete this pig")
    answer(device)
    device.press("Delete")
    expect(device.page.locator("[data-place=pig]")).to_contain_text("Make a pig")


def test_deleting_a_game_the_settings_and_the_set_ups_choices_are_behind_it(device):
    device.launch().store(positions.finished("dice"))

    def is_guarded():
        device.page.wait_for_selector("dialog.gate[open]")
        device.page.keyboard.press("Escape")
        expect(device.page.locator("dialog.gate")).to_have_count(0)

    device.visit("/shelf")
    device.tap(device.page.get_by_role("button", name="Delete").first)
    is_guarded()
    expect(device.page.locator(".saved li")).to_have_count(1)

    device.visit("/new/dice")
    device.press("For grown-ups")
    is_guarded()
    expect(device.page.locator(".line-up")).to_be_visible()

    device.visit("/")
    device.press("For grown-ups")
    is_guarded()
    device.press("Menu")
    device.tap(device.page.locator(".language [value=fr]"))
    is_guarded()
    assert device.page.locator("html").get_attribute("lang") == "en"
