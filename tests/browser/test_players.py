"""Players are remembered, can be told apart, and get the hints that were meant for them."""

import json

from playwright.sync_api import expect

FAMILY = ["Ana", "Ben", "Cleo", "Dev", "Eli"]


def come_back(device, game, seats):
    """Open the set-up page with seats remembered as version 1 wrote them."""
    device.visit("/", ".world")
    stored = json.dumps([{"bot": None, "pig": pig, **seat} for pig, seat in enumerate(seats)])
    device.page.evaluate("(seats) => { localStorage['threepigs.seats'] = seats; }", stored)
    device.set_up(game)


def named(*names):
    return [{"name": name} for name in names]


def starters(device):
    return device.page.locator(".starter bdi")


def ticked(device):
    return device.page.locator(".aided label:has(:checked)")


def test_a_chase_keeps_the_players_it_has_no_room_for(device):
    come_back(device, "chase", named(*FAMILY))
    expect(device.page.get_by_text("Kept for games with more seats: Dev and Eli.")).to_be_visible()
    device.press("Remove player 3")
    device.start()
    device.go("/new/dice")
    device.open_choices()
    expect(starters(device)).to_have_text(["Ana", "Ben", "Dev", "Eli"])
    for kind, name in (("On another device", "Plum"), ("A person", "Eli")):
        device.tap(device.page.locator(".kind-of-seat").last)
        device.press(kind)
        expect(starters(device).last).to_have_text(name)


def test_namesakes_go_by_their_colours_and_keep_the_names_they_typed(device):
    come_back(device, "dice", [*named("Sam", "SAM", "Pip"), {"name": None, "bot": "easy"}])
    shown = ["Red Sam", "Blue SAM", "Yellow Pip", "Green Pip"]
    expect(starters(device)).to_have_text(shown)
    expect(device.page.get_by_role("status")).to_contain_text("go by their colours: Red Sam, Blue")
    assert [seat["name"] for seat in device.start()["seats"]] == ["Sam", "SAM", "Pip", None]
    expect(device.caption).to_contain_text("Red Sam")
    expect(device.for_grown_ups().page.locator(".saved b")).to_have_text(
        f"{', '.join(shown[:3])} and {shown[3]}"
    )


def test_names_that_came_through_the_api_can_be_told_apart_too(device):
    device.lay("race", named("Sam", "S\u200bam", "Red Sam", "\u200b"))
    expect(device.for_grown_ups().page.locator(".saved b")).to_have_text(
        "Red Sam, Blue Sam, Yellow Red Sam and Green Clover"
    )


def test_guests_who_join_with_a_taken_name_or_an_invisible_one(devices):
    host = devices().host("dice", [{"name": "Ana"}, *[{"open": True}] * 3])
    devices().join(host.page.url, pig=1, name="Ana ")
    devices().join(host.page.url, pig=2, name="\u200b")
    expect(host.page.locator(".seat-row bdi")).to_have_text(["Red Ana", "Blue Ana", "Sunny"])
    assert [seat["name"] for seat in host.position()["seats"]] == ["Ana", "Ana", None, None]


def test_hints_go_to_the_players_who_are_tapped(device):
    come_back(device, "dice", named("Ana", "Ben", "Cleo"))
    expect(device.page.locator("legend:not(.unseen)", has_text="Who gets hints?")).to_be_visible()
    for name, chosen in (
        ("Everyone", ["Everyone"]),
        ("Ben", ["Ben"]),
        ("Ben", ["Everyone"]),
        ("Ana", ["Ana"]),
        ("Everyone", ["Everyone"]),
        ("Cleo", ["Cleo"]),
        ("Ana", ["Ana", "Cleo"]),
    ):
        device.press(name, role="checkbox")
        expect(ticked(device)).to_have_text(chosen)
    assert device.start()["settings"]["hints"] == [0, 2]
