"""Getting a family's devices round one table."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import chromium, positions
from support.browser.screens import DESKTOP, PHONE
from support.server import LAN
from tests.browser.multiplayer import (
    ANA,
    OPEN,
    SHORT_RACE,
    caught_up,
    link_to,
    pair,
    play_to_the_end,
    take_a_turn,
)
from threepigs.games import GAMES

OPEN_A_SEAT = """async ([id, seat]) =>
  (await fromApp("client/api.js")).atTable("PUT", id, `/seats/${seat}`, { open: true })"""


def test_the_owner_lets_guests_in_by_link_and_by_code_beside_a_shared_device_and_a_bot(devices):
    host = devices().launch()
    host.tap(host.page.locator("[data-game=dice] .way-in"))
    host.open_choices()
    for adder in ("Add a person", "Invite someone", "Invite someone"):
        host.press(adder)
    host.press("Play")
    host.press("Let other devices in")
    link = link_to(host)
    assert link == f"http://{LAN}:{host.server.port}/table/{host.table}"
    expect(host.page.locator(".qr")).not_to_have_js_property("naturalWidth", 0)

    by_link = devices(PHONE).join(link, pig=4, name="<b>Al</b>")
    expect(host.page.locator(".seat-row .pig-4")).to_contain_text("<b>Al</b>")
    by_code = devices(PHONE)
    by_code.page.goto(f"http://{host.page.locator('.address').inner_text()}")
    code = " ".join(host.page.locator(".code span").all_inner_texts())
    by_code.page.get_by_label("code").press_sequentially(code.lower())
    by_code.tap(by_code.page.locator(".newcomer .pig-4"))
    expect(by_code.caption).to_contain_text("Someone already has that pig")
    by_code.tap(by_code.page.locator(".newcomer .pig-3"))

    for device in (host, host, by_code, by_link):
        device.settle()
        for other in {host, by_code, by_link} - {device}:
            caught_up(other)
            expect(other.page.locator("[data-next]")).to_have_count(0)
        take_a_turn(device)
    assert host.position()["to_move"] == 0


def big_screen(device, game):
    """With both seats open. The race is at its start, and the longer games near their end."""
    if game == "race":
        return device.host(game, [OPEN, OPEN], options=SHORT_RACE)
    device.sit_at(positions.near_the_end(game))
    for seat in (0, 1):
        device.page.evaluate(OPEN_A_SEAT, [device.table, seat])
    return device


@pytest.mark.parametrize("game", GAMES)
def test_phones_at_a_plain_http_address_play_for_a_big_screen_and_all_go_on_to_the_rematch(
    devices, game
):
    screen = big_screen(devices(DESKTOP), game)
    first, link = screen.table, screen.page.url.replace("127.0.0.1", chromium.LAN_NAME)
    phones = [devices(PHONE).join(link, pig) for pig in (1, 0)]
    assert phones[0].page.evaluate("isSecureContext") is False
    play_to_the_end(*phones)
    winner = phones[0].page.locator(".podium h2").inner_text()
    expect(screen.page.locator(".podium h2")).to_have_text(winner)
    expect(phones[1].page.get_by_role("button", name="Play again")).to_have_count(0)

    screen.press("Play again")
    for device in (screen, *phones):
        expect(device.page).not_to_have_url(re.compile(first))
    assert screen.table == phones[0].table == phones[1].table
    position = screen.position()
    pig = position["seats"][position["to_move"]]["pig"]
    take_a_turn(phones[(1, 0).index(pig)])


def test_a_guest_who_missed_the_rematch_is_led_to_it_by_the_old_link(devices):
    host, guest = pair(devices)
    link = guest.page.url
    guest.visit("/")
    for tap in ("Menu", "Finish now", "Finish", "Play again"):
        host.press(tap)
    take_a_turn(host)
    guest.page.evaluate("sessionStorage.clear()")
    guest.page.goto(link)
    guest.settle()
    assert guest.table == host.table


def test_anyone_with_the_link_can_watch_but_not_play(devices):
    host = devices().host("race", [ANA, OPEN])
    watcher = devices()
    watcher.page.goto(host.page.url)
    watcher.press("Just watch")
    expect(watcher.page.locator(".seat-row")).to_contain_text("Ana")
    host.press("Free seat")
    host.pick_robot()
    host.settle()
    watcher.tap("die")
    expect(watcher.caption).to_have_text("You are watching. It's Ana's turn.")
    assert host.moves() == []
    watcher.tap("players")
    expect(watcher.page.locator("dialog")).to_contain_text("1 screen is watching")
    expect(watcher.page.locator("button.seat-card")).to_have_count(0)


def test_two_children_share_a_guests_device(devices):
    host = devices().host("race", [OPEN, OPEN])
    guest = devices().join(host.page.url, pig=3)
    guest.press("Free seat")
    guest.press("Play on this device")
    for seat in (0, 1):
        assert guest.position()["to_move"] == seat
        take_a_turn(guest)


def test_the_owner_does_not_play_a_guests_turn_by_accident(devices):
    host, guest = pair(devices)
    take_a_turn(host)
    guest.settle()
    owner = devices().launch()
    owner.tap(owner.page.locator(".carry-on"))
    expect(owner.caption).to_have_text("Ben is playing.")
    expect(owner.piece("roll")).to_have_attribute("aria-disabled", "true")


def test_a_reaction_shows_on_every_screen_and_there_is_nowhere_to_type(devices):
    host, guest = pair(devices)
    guest.tap("react")
    expect(guest.page.locator("dialog button")).to_have_count(5)
    expect(guest.page.get_by_role("textbox")).to_have_count(0)
    guest.press("Love it!")
    expect(host.page.locator(".bubble.pig-1[data-reaction=love]")).to_be_visible()
    for device in (host, guest):
        expect(device.page.get_by_role("log")).to_contain_text("Ben: Love it!")


def test_the_link_is_copied_without_the_clipboard_api(devices):
    device = devices()
    device.open_lan()
    table = device.lay("race", [OPEN, OPEN])
    device.page.goto(f"http://{chromium.LAN_NAME}:{device.server.port}/table/{table}")
    assert device.page.evaluate("navigator.clipboard") is None
    device.press("Copy")
    expect(device.page.get_by_role("button", name="Copied")).to_be_visible()
    link = link_to(device)
    device.visit("/join")
    field = device.page.get_by_label("code")
    field.evaluate("it => it.removeAttribute('maxlength')")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)


def test_only_the_owner_can_open_and_shut_the_door(devices):
    stranger = devices().host("race", [ANA, OPEN])
    expect(stranger.page.locator(".lan-prompt")).to_contain_text("Whoever started threepigs")
    expect(stranger.page.locator(".lan-prompt button")).to_have_count(0)
    owner = devices().launch()
    owner.for_grown_ups().press("Other devices")
    owner.tap(owner.page.get_by_role("switch"))
    assert link_to(owner) == f"http://{LAN}:{owner.server.port}"
    assert link_to(stranger).startswith(link_to(owner))
    owner.tap(owner.page.get_by_role("switch"))
    expect(owner.page.get_by_role("switch")).not_to_be_checked()
    assert owner.api.get("/server").json() == {"address": None}
