"""The team game's choice is seen before it is made, its wolf is the show, and it prints."""

import re

import pytest
from playwright.sync_api import expect

from support.browser.checks import axe_violations
from support.browser.fingers import Fingers, middle
from support.browser.scenes import give_pigs
from support.browser.screens import PHONE

CHOOSING = "position: team at=2 pieces=bricks to_go=20 dice=1,2"
A_ROOF_SHORT = "position: team pieces=straw,straw,sticks,sticks,sticks,bricks,bricks,bricks"


def is_over(device, piece, square):
    (x, y), (other_x, other_y) = (middle(device.piece(it)) for it in (piece, square))
    return abs(x - other_x) + abs(y - other_y) < 2


@pytest.mark.parametrize("by", ["tapping", "dragging"])
def test_a_touched_die_shows_both_of_its_results_and_plays_nothing_until_it_is_kept(devices, by):
    device = devices(PHONE)
    device.sit_at(CHOOSING)
    for die, square, steps, pieces in (("die-1", "loop-4", 1, 0), ("die-0", "loop-3", 2, 1)):
        device.play(die)
        assert is_over(device, "landing", square)
        expect(device.page.locator(".stone.threatened")).to_have_count(steps)
        expect(device.page.locator(".homes .coming")).to_have_count(pieces)
    assert (device.moves(), axe_violations(device)) == ([], [])
    if by == "tapping":
        device.tap("die-0")
    else:
        Fingers(device).drag(middle(device.piece("die-1")), lambda: middle(device.piece("pig-0")))
    expect(device.caption).to_contain_text("roll the dice")
    assert device.moves() == ["keep 1" if by == "tapping" else "keep 2"]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_each_counting_level_pushes_the_wheelbarrow_and_the_last_is_not_shown_the_answer(
    device, level
):
    device.sit_at_new("team", [{"counting": level}])
    while device.position()["view"]["phase"] != "keep" or len(device.position()["actions"]) < 2:
        device.play(device.next_target()["id"])
    device.play("die-1")
    assert device.piece("landing").count() == (level < 3)
    device.play("confirm")
    asked = {1: "Count to", 2: "How many dots", 3: "Where will you land"}
    expect(device.caption).to_contain_text(asked[level])


def test_a_win_offers_the_next_wolf_and_the_set_up_remembers_him(device):
    device.sit_at(f"{A_ROOF_SHORT} dice=1,1")
    device.follow_the_hand()
    expect(device.page.locator(".safe-inside")).to_have_count(2)
    device.press("Play again: Hungry wolf")
    expect(device.page.locator(".wolfs-wood")).to_have_accessible_name(re.compile("24$"))
    device.visit("/new/team")
    expect(device.page.locator(".in-force li")).to_have_text(["Hungry wolf"])
    assert [it["bot"] for it in device.start()["seats"]] == [None]


def test_after_a_loss_every_pig_is_home_and_nobody_is_crowned(device):
    device.sit_at(f"{A_ROOF_SHORT} to_go=1 dice=2,2")
    device.follow_the_hand()
    expect(device.page.locator(".home-runners > g")).to_have_count(2)
    expect(device.page.locator(".winner, .confetti")).to_have_count(0)
    expect(device.page.locator(".reason")).to_have_text("What we finished is ours to keep.")


def test_it_prints_on_three_sheets_with_the_familys_pigs(device):
    give_pigs(device, count=1, houses=0)
    device.press("For grown-ups")
    device.press("Print the team game", "link")
    expect(device.page.locator(".sheets [data-toy=pig]").first).to_have_attribute("data-pitch", "4")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", device.page.pdf(format=paper))) == 3
