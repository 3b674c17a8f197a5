"""A seat outlasts whatever happens to its device."""

from playwright.sync_api import expect

from tests.browser.multiplayer import (
    ANA,
    OPEN,
    caught_up,
    change_seat,
    link_to,
    pair,
    take_a_turn,
)

HALF_A_MINUTE = 30_000


def badge(device, seat, picture):
    return device.page.locator(f".seat-{seat} .badge.{picture}")


def test_everyone_sees_a_guest_go_and_come_back_to_the_same_seat(devices):
    host, guest = pair(devices)
    take_a_turn(host)
    expect(badge(host, 1, "phone")).to_be_visible()
    expect(badge(guest, 0, "phone")).to_be_visible()
    guest.visit("/")
    expect(badge(host, 1, "asleep")).to_be_visible()
    expect(host.caption).to_have_text("Waiting for Ben to come back.")
    guest.page.goto(host.page.url)
    expect(host.caption).to_have_text("Ben is playing.")
    expect(host.page.get_by_role("log")).to_contain_text("Ben is here.")
    take_a_turn(guest)


class Wifi:
    """Once it is lost, sockets neither carry anything nor close, as on a real network."""

    def __init__(self, device):
        self.works = True
        self._sockets = []
        device.page.route_web_socket("**/live", self._connect)

    def lose(self):
        self.works = False
        self._sockets.clear()

    def _connect(self, near):
        if not self.works:
            near.on_message(lambda _: None)
            return
        far = near.connect_to_server()
        self._sockets.append(far)
        near.on_message(lambda text: far in self._sockets and far.send(text))
        far.on_message(lambda text: far in self._sockets and near.send(text))


def test_a_page_notices_that_its_wifi_has_gone_says_so_and_catches_up(devices):
    host, guest = devices().host("race", [ANA, OPEN]), devices()
    wifi = Wifi(guest)
    guest.page.clock.install()
    guest.join(host.page.url, pig=1)
    expect(guest.caption).to_have_text("Ana is playing.")
    wifi.lose()
    take_a_turn(host)
    expect(guest.page.get_by_role("status")).to_be_empty()
    guest.page.clock.run_for(HALF_A_MINUTE)
    expect(guest.page.get_by_role("status")).to_contain_text("Reconnecting")
    wifi.works = True
    guest.page.clock.run_for(HALF_A_MINUTE / 2)
    expect(guest.page.get_by_role("status")).to_be_empty()
    expect(guest.page.get_by_role("log")).to_contain_text("Ana rolls")
    take_a_turn(guest)


def test_a_phone_that_wakes_checks_its_socket_at_once(devices):
    host, guest = devices().host("race", [ANA, OPEN]), devices()
    sent = []
    guest.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    guest.page.clock.install()
    guest.join(host.page.url, pig=1)
    expect(guest.caption).to_have_text("Ana is playing.")
    guest.page.clock.pause_at(guest.page.evaluate("Date.now() / 1000 + 1"))
    before = len(sent)
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    guest.page.evaluate("fetch('/api/v1/health')")
    assert sent[before:] == ['{"type":"ping"}']


def test_the_host_lends_an_absent_players_seat_to_a_bot_and_gives_it_back(devices):
    host, guest = pair(devices)
    take_a_turn(host)
    guest.visit("/")
    host.tap("away")
    host.pick_robot()
    host.settle()
    assert host.position()["to_move"] == 0
    expect(badge(host, 1, "robot")).to_be_visible()
    guest.page.goto(host.page.url)
    expect(guest.piece("back")).to_be_visible()
    change_seat(host, "is back", "Give the seat back to Ben")
    host.press("Close")
    expect(guest.piece("back")).to_have_count(0)
    caught_up(host)
    take_a_turn(host)
    take_a_turn(guest)
    assert host.position()["seats"][1]["bot"] is None


def test_a_player_who_is_back_takes_the_seat_from_the_bot(devices):
    host, guest = pair(devices)
    change_seat(host, "Ben", "Pip")
    guest.tap("back")
    expect(host.page.locator("dialog .seat-card", has_text="Ben")).to_contain_text("Online")
    host.press("Close")
    expect(guest.piece("back")).to_have_count(0)
    caught_up(host)
    take_a_turn(host)
    take_a_turn(guest)


def test_the_last_person_cannot_leave_the_game_to_the_bots(device):
    device.sit_at_new("race", [ANA, {"bot": "easy"}])
    device.press("Menu")
    device.press("Players")
    device.tap(device.page.locator("dialog .seat-card", has_text="Ana"))
    expect(device.page.locator(".choices .button:not(.close)")).to_have_text(
        ["Move to another device", "Free the seat"]
    )


def test_a_seat_moves_to_a_new_device_by_a_link_that_works_once(devices):
    host, old = pair(devices)
    host.open_lan()
    take_a_turn(host)
    change_seat(host, "Ben", "Move to another device")
    field = host.page.locator("dialog", has_text="A new device for Ben").get_by_role("textbox")
    link = field.input_value()
    new, late = devices(), devices()
    new.page.goto(link)
    new.settle()
    assert "#" not in new.page.url
    expect(field).to_have_count(0)
    caught_up(old)
    expect(old.piece("roll")).to_have_attribute("aria-disabled", "true")
    old.page.reload()
    expect(old.piece("players")).to_be_visible()
    late.page.goto(link)
    expect(late.page.get_by_role("alert")).to_contain_text("That link has been used")
    late.forgive("401")
    take_a_turn(new)


def test_the_host_takes_over_a_seat_and_then_frees_it_for_someone_else(devices):
    host, guest = pair(devices)
    host.open_lan()
    change_seat(host, "Ben", "Play on this device")
    expect(guest.piece("players")).to_be_visible()
    host.tap(host.page.locator("dialog .seat-card", has_text="Ben"))
    host.press("Free the seat")
    host.press("Free it")
    host.press("Close")
    devices().join(link_to(host), pig=4, name="Cleo")
    expect(host.page.locator(".seat-1")).to_contain_text("Cleo")
