"""The three levels at which a child moves their own pig."""

from playwright.sync_api import expect

TRACK = {"track": "MstbstbGstbstb"}


def roll(device, level):
    """Gives the number rolled, once there is one with room for a mistake."""
    while True:
        seats = [{"name": "Ana", "counting": level}, {"name": "Ben"}]
        device.sit_at_new("race", seats, options=TRACK)
        device.play("roll")
        pips = int(device.moves()[1].split()[1])
        if pips > 1:
            return pips


def test_at_level_2_a_child_says_how_many_and_when_to_stop_and_is_put_right_kindly(device):
    pips = roll(device, 2)
    expect(device.caption).to_contain_text("How many dots?")
    assert str(pips) not in device.caption.inner_text()
    expect(device.page.locator(".number:not(.quiet)")).to_have_count(0)
    device.tap("number-1")
    expect(device.caption).to_contain_text(f"That makes {pips}.")
    device.play(f"number-{pips}", "hop")
    device.tap("halt")
    expect(device.caption).to_contain_text("Not there yet.")
    device.play(*["hop"] * (pips - 1))
    device.tap("hop")
    expect(device.caption).to_contain_text("You are there already!")
    device.play("halt")
    expect(device.piece("hop")).to_have_count(0)


def test_at_level_3_nothing_shows_the_square_until_the_child_has_tried(device):
    pips = roll(device, 3)
    expect(device.caption).to_contain_text("Where will you land?")
    assert device.next_target()["id"] == "die"
    landing = "loop-{square}".format(**device.position()["view"]["pigs"][0]["place"])
    assert landing == f"loop-{pips}"
    device.tap(f"loop-{pips - 1}")
    expect(device.caption).to_contain_text("Here it is!")
    assert device.next_target()["id"] == landing
    device.play(landing)
    expect(device.caption).not_to_contain_text("Here it is!")
