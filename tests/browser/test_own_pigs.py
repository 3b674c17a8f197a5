"""A pig remembers its child, and keeps a village."""

from playwright.sync_api import expect


def make_pig(device, name):
    device.visit("/pig")
    device.page.locator(".naming input").fill(name)
    device.tap(device.page.locator(".naming .main"))
    device.page.wait_for_selector(".world")


def test_a_pig_remembers_its_head_start_and_counting_level_when_it_next_sits_down(device):
    make_pig(device, "<b>Ana")
    device.go("/new/race")
    device.open_choices()
    for scale, steps in (("head_start", 2), ("counting", 3)):
        device.tap(device.page.locator(f"[data-scale={scale}] button").first)
        device.tap(device.page.locator(f"dialog[open] [data-steps='{steps}']"))
    device.start()

    device.page.evaluate("localStorage.removeItem('threepigs.seats')")
    device.set_up("race")
    position = device.start()
    ((number, seat),) = (it for it in enumerate(position["seats"], 1) if it[1].get("own"))
    assert (seat["name"], seat["counting"]) == ("<b>Ana", 3)
    assert position["options"]["head_start"] == {str(number): 2}


def test_another_device_does_not_see_a_pig(devices):
    ana, other = devices(), devices()
    make_pig(ana, "Ana")
    for device, pigs in ((ana, 1), (other, 0)):
        device.set_up("dice")
        expect(device.page.locator(".pig-row button")).to_have_count(pigs)
