"""Motion explains, and never gives a result away early."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import positions
from threepigs.games import GAMES

# Notes each animation. While `held` it stands still, and otherwise it is over at once.
ANIMATIONS = """
  Object.assign(window, { played: [], waiting: [], held: false });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    played.push({ what: this.getAttribute("class"), ms: timing.duration });
    if (held) { animation.pause(); waiting.push(animation); } else animation.finish();
    return animation;
  };
  window.release = () => { held = false; waiting.splice(0).forEach((it) => it.finish()); };
  const wait = setTimeout;
  window.setTimeout = (act, ms) => wait(act, ms < 4000 ? 0 : ms);
"""


def animated(devices, reduced_motion="no-preference"):
    device = devices(preferences={"speed": "normal"}, reduced_motion=reduced_motion)
    device.context.add_init_script(ANIMATIONS)
    return device


def hold(device, tap, until):
    device.page.evaluate("held = true")
    device.tap(tap)
    device.wait_until(f"played.some((it) => it.what?.includes('{until}'))")


def test_the_dice_show_nothing_until_they_have_tumbled(devices):
    device = animated(devices)
    device.sit_at_new("dice", [{"name": "Ana"}, {"name": "Ben"}])
    hold(device, "roll", until="face")
    faces = device.moves()[-1].split()[1:]
    expect(device.piece("die-0")).to_have_accessible_name(re.compile(r"^Die 1[^:]*$"))
    expect(device.page.get_by_role("log")).not_to_contain_text("rolls")
    device.page.evaluate("release()")
    expect(device.piece("die-0")).to_have_accessible_name(re.compile(f"^Die 1: {faces[0]}"))


@pytest.mark.parametrize("game", GAMES)
def test_the_pieces_stir_before_the_server_has_answered(devices, game):
    device = animated(devices)
    device.sit_at(positions.reach(game, lambda view: view["phase"] in ("roll", "act")))
    device.page.route("**/moves", lambda route: None)
    device.tap(device.next_target()["id"])
    stirred = device.page.evaluate("played.map((it) => it.what.split(' ')[0])")
    pieces = {"dice": ["die"] * 5, "race": ["die"], "chase": ["runner"], "team": ["team-die"] * 2}
    assert stirred == pieces[game]
    expect(device.page.locator(".board .legal")).to_have_count(0)


def test_houses_and_scores_stay_as_they_were_until_the_spinner_has_stopped(devices):
    device = animated(devices)
    device.sit_at(positions.late_dice("blow", spinner={"straw": 1, "wood": 0, "brick": 0}))
    position = device.position()
    blow = next(
        it
        for it in position["actions"]
        if any(
            tile["material"] == "straw"
            for tile in position["view"]["villages"][it["seat"]][it["house"]]["tiles"]
        )
    )
    tiles, scores = device.page.locator(".house .level"), device.page.locator(".score")
    before = tiles.count(), scores.all_inner_texts()
    device.play(f"house-{blow['seat']}-{blow['house']}")
    hold(device, "spinner", until="arrow")
    assert (tiles.count(), scores.all_inner_texts()) == before
    device.page.evaluate("release()")
    device.settle()
    assert tiles.count() < before[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_acted_out_without_a_stumble(devices, game):
    device = animated(devices)
    options = {
        "dice": {"awards": True, "empty_stacks": 1},
        "race": {"track": "MswtwbGw"},
        "chase": {"walls": 3},
        "team": {},
    }[game]
    device.sit_at_new(game, [{"name": "Ana"}, {"bot": "normal"}], options=options)
    device.follow_the_hand()
    assert device.page.evaluate("played.length") > 30
    expect(device.page.locator("#air > *")).to_have_count(0)
    expect(device.page.locator(".confetti")).to_have_count(
        min(1, len(device.position()["winners"]))
    )


def test_the_speed_setting_changes_how_long_things_take(devices):
    device = animated(devices)
    device.sit_at_new("race", [{"name": "Ana"}, {"name": "Ben"}], options={"track": "MstbGstb"})
    tumbles = []
    for speed in ("Slow", "Normal", "Fast"):
        device.press("Menu")
        device.press(speed, role="radio")
        device.press("Close")
        device.page.evaluate("played = []")
        device.play("roll")
        tumbles.append(device.page.evaluate("played[0].ms"))
    assert tumbles[0] > tumbles[1] > tumbles[2] > 0


def test_with_reduced_motion_nothing_moves(devices):
    device = animated(devices, reduced_motion="reduce")
    device.sit_at(positions.late_dice("blow"))
    assert device.page.evaluate("document.getAnimations().length") == 0
    device.follow_the_hand(until="roll")
    assert device.page.evaluate("played") == []


def test_nothing_is_left_in_the_air_after_leaving(devices):
    device = animated(devices)
    device.sit_at(positions.late_dice("buy"))
    device.play(device.next_target()["id"])
    device.page.evaluate("held = true")
    device.take_a_step()
    expect(device.page.locator("#air > *").first).to_be_visible()
    for button in ("Menu", "Home", "Leave"):
        device.press(button)
    expect(device.page.locator(".world")).to_be_visible()
    expect(device.page.locator("#air > *")).to_have_count(0)


def test_finishing_a_game_of_bots_goes_straight_to_its_end(devices):
    device = devices(preferences={"speed": "slow"})
    device.launch().tap(device.page.locator("[data-game=dice] .way-in"))
    device.open_choices()
    for button in ("Player 1: A person", "Pip, level 1 of 8", "Play"):
        device.press(button)
    expect(device.page.locator(".board")).to_be_visible()
    device.press("Menu")
    while not device.position()["over"]:
        device.page.wait_for_timeout(50)
    device.press("Finish now")
    device.press("Finish")
    expect(device.page.locator(".ending")).to_be_visible()
