"""What is being played with gets the room, and nothing hides or moves it."""

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.screens import SHORT_PHONE, SIDEWAYS_PHONE, TABLET

SIZES = [SHORT_PHONE, SIDEWAYS_PHONE, TABLET, TABLET[::-1]]
PLACES = """all => all.map((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  // The chase's points unfold under the bulb, into room that is kept for them.
  return [it.dataset.id, x, y, it.dataset.id === "points" ? null : width, height];
})"""


def share(device, selector):
    """Of the whole window."""
    box, window = device.page.locator(selector).bounding_box(), device.page.viewport_size
    return box["width"] * box["height"] / (window["width"] * window["height"])


@pytest.mark.parametrize("size", [TABLET, TABLET[::-1]])
def test_the_dice_then_the_stacks_then_the_houses_are_the_largest_thing(devices, size):
    def largest():
        parts = (".mat", ".stacks", ".village.active")
        return max(parts, key=lambda part: share(device, part))

    device = devices(size)
    device.sit_at(positions.late_dice("keep", players=2, tiles=6))
    assert largest() == ".mat"
    assert device.piece("die-0").bounding_box()["width"] > 100
    device.sit_at(positions.choice_of_places())
    assert largest() == ".stacks"
    device.play("straw-window")
    assert largest() == ".village.active"


def test_the_wood_fills_about_half_of_any_window_or_more(device):
    device.sit_at(positions.late_chase())
    for size in SIZES:
        device.resize(size)
        assert share(device, ".wood") > 0.45, size


@pytest.mark.parametrize(
    "record",
    [
        lambda: positions.late_dice("keep"),
        lambda: positions.late_race("roll"),
        positions.late_chase,
    ],
    ids=["dice", "race", "chase"],
)
def test_lighting_the_bulb_never_moves_the_board(device, record):
    def places():
        found = []
        for size in SIZES:
            device.resize(size)
            found.append(device.page.locator(".board [data-id]").evaluate_all(PLACES))
        return found

    device.sit_at(record())
    before = places()
    device.light_the_bulb()
    expect(device.page.locator(".prospects")).to_be_visible()
    assert places() == before


def test_nothing_lies_over_the_lane_while_a_child_chooses_whom_to_rob(device):
    device.sit_at(positions.late_race("take"))
    lane = device.page.locator("[data-id^=lane-], [data-id=middle-0]")
    assert lane.count() > 1
    for size in SIZES:
        device.resize(size)
        for square in lane.all():
            square.hover(trial=True, timeout=2000)


def test_the_longest_track_can_be_counted_along_on_the_lowest_phone(devices):
    device = devices(SIDEWAYS_PHONE)
    seats, options = [{"counting": 1}, {"bot": "easy"}], {"track": positions.LONGEST_TRACK}
    device.sit_at_new("race", seats, options=options)
    squares = device.page.locator("[data-id^=loop-]").evaluate_all(PLACES)
    assert len(squares) == 60
    assert min(width for *_, width, _ in squares) >= 28
    assert "loop-30" not in device.follow_the_hand(until="loop-30")
    assert device.next_target()["id"] == "loop-30"
    expect(device.page.get_by_role("log")).not_to_contain_text("Nearly!")
