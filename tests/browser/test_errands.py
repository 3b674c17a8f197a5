"""A turn of the chase is "where shall I go?"."""

from playwright.sync_api import expect

WOOD = "position: chase straw=2 sticks=1 bricks=1 wood=a6,f1,b4,c5 pig.2=fast turn=1"
NUMBERS = ".table :is(.steps, .strength, .gauge, .inventory [data-figure], .danger)"


def test_one_tap_fetches_another_builds_and_the_turn_ends_by_itself(device):
    device.sit_at(f"{WOOD} pig.1=strong points=4")
    expect(device.page.locator(NUMBERS)).to_have_count(0)
    device.play("b4", "a4")
    device.wait_until("document.querySelector('.seat-1.active')")
    assert device.moves()[:4] == ["step b4", "gather b4", "step a4", "build sticks"]


def test_a_spent_turn_can_still_be_taken_back_before_the_wolf_rolls(device):
    device.sit_at(f"{WOOD} pig.1=strong points=4")
    device.play("a6")
    expect(device.caption).to_have_text("That's all for this turn.")
    device.play("undo")
    device.page.wait_for_timeout(2000)
    assert device.moves() == []


def test_the_smart_pig_stops_short_and_reaches(device):
    device.sit_at(f"{WOOD} pig.1=smart")
    device.play("a6")
    assert [it.split()[0] for it in device.moves()] == ["step", "gather"]


def test_numbers_and_single_steps_are_there_for_whoever_asks(device):
    device.sit_at(f"{WOOD} pig.1=strong")
    device.play("points", "b4")
    assert device.moves() == ["step b4"]
    expect(device.page.locator(".strength")).to_have_count(2)
