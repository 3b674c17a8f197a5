"""Each game's finale shows why it was won, with no need for words."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.screens import SHORT_PHONE


def numbers(locator):
    return [int(text) for text in locator.all_inner_texts()]


def test_the_stars_on_each_players_houses_and_awards_add_up_to_their_score(device):
    def shared_out(view):
        return view["over"] and len({award["seat"] for award in view["awards"]} - {None}) > 1

    device.sit_at(positions.reach("dice", shared_out, players=4, awards=True))
    position = device.position()
    awards = position["view"]["awards"]
    for seat, score in enumerate(position["scores"]):
        village = device.page.locator(f".ending .seat-{seat}")
        assert numbers(village.locator(".score")) == [score]
        assert sum(numbers(village.locator(".worth, .prize .count"))) == score
        won = [award["award"] for award in awards if award["seat"] == seat]
        cards = village.locator(".award").evaluate_all("all => all.map((it) => it.dataset.id)")
        assert cards == won
        expect(village.locator(".prize")).to_have_count(len(won))
    crowned = device.page.locator(".crowned .name").all_inner_texts()
    assert crowned == [positions.NAMES[seat] for seat in position["winners"]]


def test_at_the_usual_speed_stars_are_counted_house_by_house_and_then_the_tie_is_broken(devices):
    device = devices(SHORT_PHONE, preferences={"speed": "normal"}, reduced_motion="no-preference")
    device.context.add_init_script("""
      window.seen = [];
      new MutationObserver(() => {
        const now = [".house.counted", ".tie-break .icon", ".crowned"]
          .map((it) => document.querySelectorAll(it).length);
        if (String(now) !== String(seen.at(-1))) seen.push(now);
      }).observe(document, { subtree: true, childList: true, attributes: true });""")
    device.sit_at(positions.dice_tie())
    again = device.page.get_by_role("button", name="Play again")
    assert again.count() == 0, "A child who is still tapping would never see who won."
    expect(again).to_be_visible()
    position = device.position()
    houses = [sum(it["complete"] for it in village) for village in position["view"]["villages"]]
    total = sum(houses)
    assert device.page.evaluate("seen") == [
        *([n, 0, 0] for n in range(total + 1)),
        *([total, n, 0] for n in range(1, total + 1)),
        [total, total, 1],
    ]
    expect(device.page.locator(".crowned .tie-break .icon")).to_have_count(max(houses))
    expect(device.page.locator(".reason")).to_have_text("As many stars, and more finished houses.")


def test_the_chase_shows_the_house_that_stood_even_if_another_was_stronger(device):
    def upset(view):
        return view["over"] and view["scores"][view["winners"][0]] < max(view["scores"])

    device.sit_at(positions.reach("chase", upset, level="easy"))
    position = device.position()
    (winner,) = position["winners"]
    stood = device.page.locator(f".survivor > .pig-{position['seats'][winner]['pig']}")
    other = device.page.locator(f".tableau .pig-{position['seats'][1 - winner]['pig']}").first
    expect(stood.locator(".crown")).to_be_visible()
    assert stood.bounding_box()["width"] > 2 * other.bounding_box()["width"]
    expect(device.page.locator(".ending .score, .ending .strength")).to_have_count(0)
    expect(device.page.get_by_role("log")).to_contain_text("He is all out of puff!")


def test_the_race_shows_the_first_pig_in_the_door_and_all_the_others_indoors(device):
    device.sit_at(positions.finished("race", players=4))
    for pigs, count in ((".first", 1), (".indoors", 3), (".followers > g", 0)):
        expect(device.page.locator(pigs)).to_have_count(count)
    winner = positions.NAMES[device.position()["winners"][0]]
    expect(device.page.locator(".tableau")).to_have_accessible_name(re.compile(f"^{winner} "))
    expect(device.page.locator(".ending .score")).to_have_count(0)


@pytest.mark.parametrize(
    ("record", "figures"),
    [(lambda: positions.late_race("roll"), ".score"), (positions.late_chase, ".tableau text")],
    ids=["race", "chase"],
)
def test_a_game_that_is_stopped_shows_what_was_counted(device, record, figures):
    device.sit_at(record())
    device.finish()
    shown = device.page.locator(f".ending {figures}").all_text_contents()
    assert [int(it) for it in shown] == device.position()["scores"]
