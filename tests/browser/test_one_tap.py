"""A child starts a game with one tap, changes nothing by accident, and plays by hand."""

from random import Random

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.fingers import Fingers, middle
from support.browser.scenes import give_pigs
from support.browser.screens import SHORT_PHONE, WITH_BARS
from threepigs.games import GAMES

CONTROLS = "a, button, input, summary"
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
REMEMBERED = """Object.entries(localStorage)
  .filter(([name]) => /seats|rules|hints|preferences/.test(name)).sort()"""
UNDER_THE_HAND = """() => {
  const { x, y, width, height } = document.querySelector(".hand").getBoundingClientRect();
  const spots = [0.25, 0.5, 0.75];
  const under = spots.flatMap((across) => spots.flatMap((down) =>
    document.elementsFromPoint(x + width * across, y + height * down)));
  return under.filter((it) => it.matches(".legal:not([data-next])")).map((it) => it.dataset.id);
}"""


def make_pig(device, age=None):
    device.go("/pig")
    if age:
        device.tap(device.page.locator(".age"))
        device.tap(device.page.locator(f"[data-age='{age}']"))
    device.tap(device.page.locator(".naming .main"))
    device.page.wait_for_selector(".world")


@pytest.mark.parametrize("game", GAMES)
def test_set_up_has_ten_controls_at_most_and_no_phone_scrolls(device, game):
    device.visit(f"/new/{game}")
    assert device.page.locator(CONTROLS).count() <= 10
    for size in WITH_BARS:
        device.resize(size)
        assert not device.page.evaluate(SCROLLS)


def test_random_tapping_changes_nothing_that_is_remembered(devices):
    device, rng = devices(SHORT_PHONE, grown_up=False), Random(1)
    give_pigs(device, houses=0)
    before = device.page.evaluate(REMEMBERED)
    for game in GAMES:
        device.go(f"/new/{game}")
        for _ in range(15):
            device.tap(rng.choice(device.page.locator(".line-up button:not(.main)").all()))
            device.page.keyboard.press("Escape")
        device.start()
        device.finish()
    assert device.page.evaluate(REMEMBERED) == before


def test_two_ages_at_one_table_get_the_youngers_rules_and_each_their_own_counting(device):
    for age in (7, 4):
        make_pig(device.launch(), age)
    device.go("/new/race")
    expect(device.page.locator(".in-force li")).to_have_text(["4 years", "Gentle wolf", "Short"])
    device.tap(device.page.locator(".player-in").first)
    position = device.start()
    assert [it.get("counting") for it in position["seats"]] == [3, 1, None]
    assert all(it["own"] for it in position["seats"][:2])
    assert (position["options"]["gentle"], len(position["options"]["track"])) == (True, 12)


@pytest.mark.parametrize("where", ["server", "site"])
def test_houses_built_before_the_first_pig_are_in_its_village(device):
    options = {"track": "MstbGstb", "gentle": True}
    device.sit_at_new("race", [{}, {"bot": "level1"}], options=options)
    device.follow_the_hand()
    built = len(device.position()["view"]["pigs"][0]["houses"])
    make_pig(device)
    device.go("/village")
    assert built
    expect(device.page.locator("[data-house]")).to_have_count(built)


def test_a_child_slots_in_a_piece_and_an_older_one_skips_the_rest_of_the_move(device):
    seats = [{"counting": 1}, {"counting": 1}]
    device.sit_at_new("race", seats, options={"track": "MstbstbG"})
    device.follow_the_hand(until="found")
    expect(device.page.locator(".seat-0 .half:not(.missing)")).to_have_count(0)
    Fingers(device).drag(middle(device.piece("found")), lambda: middle(device.piece("seat-0")))
    expect(device.page.locator(".seat-0 .half:not(.missing)")).to_have_count(1)
    device.play("roll", "skip")
    expect(device.page.locator(".seat-1 .half:not(.missing)")).to_have_count(1)
    assert device.next_target()["id"] == "die"


def test_the_hand_covers_no_other_move_on_the_smallest_phone(devices):
    device = devices((320, 480))
    device.sit_at(positions.reach("chase", lambda view: view["phase"] == "act"))
    for _ in range(5):
        device.page.wait_for_selector(".hand")
        assert device.page.evaluate(UNDER_THE_HAND) == []
        device.take_a_step()
        device.settle()
