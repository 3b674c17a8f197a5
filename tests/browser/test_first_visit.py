"""A child who cannot read is told what to do at each step, on a device with no voice."""

import pytest
from playwright.sync_api import expect

from support.browser.checks import axe_violations
from support.browser.screens import PHONE
from tests.browser.voices import hears, listen

SAID = "heard.splice(0).length"


def test_from_a_first_visit_through_a_pig_the_book_and_a_game_to_the_village(devices):
    device = devices(PHONE, grown_up=False)
    page = device.page
    listen(device)
    device.launch()
    assert page.evaluate("speechSynthesis.getVoices().length") == 0

    def step(picture, line):
        device.tap(page.locator(picture))
        hears(device, line)
        assert axe_violations(device) == []

    step(".horizon .right", "Hello! Where shall we go?")
    step("[data-place=pig] .landmark", "Make your own pig!")
    for picture in (".colours label:nth-of-type(3)", ".hats label:nth-of-type(8)"):
        device.tap(page.locator(picture))
        device.wait_until(SAID)
    step(".naming .main", "What a lovely pig!")

    step("[data-place=story] .landmark", "Once there were three little pigs")
    for number in range(1, 11):
        assert page.url.endswith("/story" if number == 1 else f"/story/{number}")
        while page.locator(".spot.waiting").count():
            device.tap(page.locator(".spot.waiting"))
        device.wait_until(SAID)
        device.tap(page.locator(".onward.legal"))
        page.wait_for_selector(".spot.waiting" if number < 10 else ".world")
        device.wait_until(SAID)

    step("[data-game=race] .landmark", "Yellow Pig is playing.")
    device.tap(page.locator(".go-on .main .icon"))
    device.settle()
    child = device.position()["seats"][0]
    assert (child["pig"], child["hat"]) == (2, 7)
    hears(device, "Roll the die!|Give the die a roll!|What will you roll?")
    assert {"loop-1", "found"} <= set(device.follow_the_hand())
    hears(device, "Your new houses are in your village!")
    step(".to-village", "This is your village.")
    expect(page.locator("[data-house]").first).to_be_visible()


def test_a_game_opens_with_its_piece_of_the_tale_the_first_time_only(devices):
    device = devices(preferences={"speed": "fast"})
    for is_first in (True, False):
        device.visit("/new/dice")
        device.press("Play")
        device.page.wait_for_selector("dialog.opening[open], .table[data-waiting=true]")
        assert device.page.locator("dialog.opening").count() == is_first
        if is_first:
            device.tap(device.page.locator(".opening .scene"))
            expect(device.page.locator("dialog.opening")).to_have_count(0, timeout=2000)
        device.settle()
        assert "roll" not in device.moves()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_scenery_answers_a_touch_and_keeps_still_if_asked_to(devices, motion, moves):
    device = devices(preferences={"speed": "slow"}, reduced_motion=motion).launch()
    device.page.evaluate("""() => {
      window.moved = [];
      SVGElement.prototype.animate = function () { moved.push(this.dataset.toy); };
    }""")
    box = device.page.locator(".horizon [data-toy=sun]").bounding_box()
    device.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 3)
    assert device.page.evaluate("moved") == ["sun"] * moves
