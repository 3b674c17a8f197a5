"""When one child taps a moment into being, the other screens wait for it."""

import re

from playwright.sync_api import expect

from support.browser import positions
from tests.browser.multiplayer import caught_up, change_seat, pair, take_a_turn

COUNTING = {
    "options": {"track": "MstbGstb"},
    "seats": [{"name": "Ana", "counting": 1}, {"open": True, "counting": 1}],
}


def at_the_huff(devices):
    """The device whose house the wolf has come to, and the other one."""
    host, guest = devices(), devices()
    host.sit_at(positions.before_the_huff(players=2))
    host.open_lan()
    change_seat(host, "Ben", "Move to another device")
    guest.page.goto(host.page.locator("dialog").nth(1).get_by_role("textbox").input_value())
    expect(host.page.locator("dialog .seat-card", has_text="Ben")).to_contain_text("Online")
    host.press("Close")
    position = host.position()
    mover = (host, guest)[position["to_move"]]
    caught_up(mover)
    mover.tap(mover.next_target()["id"])
    for device in (host, guest):
        device.piece("huff-dice").wait_for()
    return (guest, host) if position["view"]["huff_order"][0] else (host, guest)


def test_a_houses_owner_throws_its_huff_and_no_other_screen_tells_the_result_first(devices):
    thrower, other = at_the_huff(devices)
    assert thrower.next_target()["id"] == "huff-dice"
    expect(other.caption).to_contain_text("Over to")
    expect(other.piece("huff-dice")).to_have_attribute("aria-disabled", "true")
    expect(other.page.get_by_role("log")).not_to_contain_text("The wolf has")
    thrower.tap("huff-dice")
    expect(other.page.get_by_role("log")).to_contain_text("The wolf has")


def test_other_screens_hop_as_a_child_counts_and_go_on_if_the_child_never_does(devices):
    host, guest = pair(devices, **COUNTING)
    take_a_turn(host)
    host.page.clock.install()
    guest.settle()
    guest.play("roll")
    pips = int(guest.moves()[-1].split()[1])
    assert pips > 1
    pig = host.piece("pig-1")
    expect(host.caption).to_have_text("Over to Ben…")
    expect(pig).to_have_accessible_name(re.compile("square 1:"))
    guest.play("loop-1")
    expect(pig).to_have_accessible_name(re.compile("square 2:"))
    host.page.clock.run_for(21_000)
    expect(host.caption).to_have_text("Ana, roll the die!")
    for square in range(2, pips + 1):
        guest.tap(guest.page.locator(f"button[data-id=loop-{square}]"))
    expect(guest.page.get_by_role("log").get_by_text(f"{pips}!", exact=True)).to_be_attached()


def test_a_child_whose_seat_goes_to_a_bot_is_not_left_counting(devices):
    host, guest = pair(devices, **COUNTING)
    host.play("roll")
    expect(host.caption).to_contain_text("Count to")
    change_seat(host, "Ana", "Pip")
    expect(host.caption).to_have_text("Ben is playing.")
    guest.settle()
