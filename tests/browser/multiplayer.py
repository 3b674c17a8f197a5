"""Several devices at one table."""

import time

ANA, OPEN = {"name": "Ana"}, {"open": True}
SHORT_RACE = {"track": "MstbGstbw", "gentle": True}


def link_to(host):
    return host.page.get_by_role("textbox", name="Link").input_value()


def pair(devices, game="race", seats=(ANA, OPEN), **table):
    """Ana hosts and starts, and Ben has joined her on a device of his own."""
    host = devices().host(game, list(seats), **table)
    guest = devices().join(host.page.url, pig=1, name="Ben")
    for device in (host, guest):
        device.page.wait_for_selector(".board")
    return host, guest


def play_until(done, *devices):
    """Each device taps whenever its hand is out."""
    patience = time.monotonic() + 120
    while not done():
        assert time.monotonic() < patience, [device.caption.inner_text() for device in devices]
        for device in devices:
            while device.take_a_step():
                if done():
                    return
        # Asking without a pause would take a core from the pages.
        devices[0].page.wait_for_timeout(25)


def play_to_the_end(*devices):
    play_until(lambda: all(it.page.locator(".ending").count() for it in devices), *devices)


def take_a_turn(device):
    """Tap until the screen shows that it is another person's turn."""
    device.page.wait_for_selector(".table[data-waiting=true]")
    handed_over = device.page.locator(f".seat-{device.position()['to_move']}:not(.active)")
    for _ in range(40):
        device.take_a_step()
        device.page.wait_for_selector(".table[data-busy=false]")
        if handed_over.count():
            return
    raise AssertionError(f"The turn goes on and on: {device.caption.inner_text()}")


def caught_up(device):
    seq = device.position()["seq"]
    device.wait_until(f"document.querySelector('.table')?.dataset.seq >= {seq}")


def change_seat(device, name, choice):
    device.press("Menu")
    device.press("Players")
    device.tap(device.page.locator("dialog .seat-card", has_text=name))
    device.press(choice)
