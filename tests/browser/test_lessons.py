""" "Show me how" is a fixed game that a child wins by following the hand."""

import pytest
from playwright.sync_api import expect

import threepigs
from support.browser.device import SETTLED
from support.browser.positions import IN_THE_PAGES
from support.browser.screens import LAYOUT_FAULTS, SHORT_PHONE, SIDEWAYS_PHONE
from threepigs.games import GAMES

TAUGHT = {
    "dice": {"roll", "die-0", "reroll", "stop", "wood-roof", "done", "house-1-0", "spinner"},
    "team": {"die-0", "die-1", "confirm", "house-bricks", "spinner"},
    "race": {"die", "spinner", "seat-1", "confirm"},
    "chase": {"fast", "b3", "b4", "c4", "a4", "build", "huff-dice"},
}


def verdict(game):
    return "Everybody wins!" if GAMES[game].COOPERATIVE else "Poppy wins!"


@pytest.mark.parametrize("size", [SHORT_PHONE, SIDEWAYS_PHONE], ids=["upright", "sideways"])
@pytest.mark.parametrize("game", GAMES)
def test_the_hand_leads_through_a_lesson_to_a_win_and_on_into_a_real_game(devices, game, size):
    device = devices(size).launch()
    device.tap(device.page.locator(f"[data-game={game}] .learn"))
    tapped = set()
    while target := device.next_target():
        assert device.hand_is_on_the_next_thing()
        assert device.page.evaluate(LAYOUT_FAULTS) == []
        tapped.add(target["id"])
        device.tap(device.page.locator(".hand .icon"))
    assert tapped >= TAUGHT[game]
    expect(device.page.locator(".podium h2")).to_have_text(verdict(game))
    assert device.hand_is_on_the_next_thing()
    device.tap(device.page.locator(".hand .icon"))
    device.page.wait_for_url("**/table/*")
    position = device.position()
    players = GAMES[game].option("players").low
    assert (position["game"], position["settings"]["guided"]) == (game, False)
    assert [seat["bot"] is None for seat in position["seats"]] == [True, False][:players]
    usual = threepigs.load(game, players=players, **IN_THE_PAGES.get(game, {}))
    assert position["options"] == usual.options


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_at_the_usual_speed_is_acted_out_to_its_end(devices, game):
    device = devices(SHORT_PHONE, preferences={"speed": "normal"}, reduced_motion="no-preference")
    device.fast_forward()
    device.visit(f"/learn/{game}", SETTLED)
    assert set(device.follow_the_hand()) >= TAUGHT[game]
    expect(device.page.locator(".podium h2")).to_have_text(verdict(game))
    expect(device.page.locator("#air > *")).to_have_count(0)


def test_a_lesson_takes_no_move_but_its_own(device):
    device.visit("/learn/chase", SETTLED)
    device.follow_the_hand(until="b3")
    before = device.page.locator(".board").aria_snapshot()
    device.play("b5", "end")
    assert device.page.locator(".board").aria_snapshot() == before
    assert device.next_target()["id"] == "b3"


def test_a_lesson_survives_a_reload_is_never_saved_and_starts_afresh_next_time(device):
    device.launch().tap(device.page.locator("[data-game=dice] .learn"))
    device.follow_the_hand(until="wood-roof")
    before = device.page.locator(".board").aria_snapshot()
    device.page.reload()
    device.settle()
    assert device.page.locator(".board").aria_snapshot() == before
    device.press("Menu")
    device.press("Home", role="link")
    expect(device.page.locator(".world")).to_be_visible()
    expect(device.page.locator(".carry-on")).to_have_count(0)

    device.tap(device.page.locator("[data-game=dice] .learn"))
    assert device.follow_the_hand()[:2] == ["next", "roll"]
    device.visit("/shelf", ".shelf .empty")
    expect(device.page.locator("main li")).to_have_count(0)


def test_the_chases_lesson_calls_nothing_home_or_safe_that_is_not(device):
    device.visit("/learn/chase", SETTLED)
    steps = []
    while target := device.next_target():
        label = device.piece(target["id"]).get_attribute("aria-label")
        steps.append((device.caption.inner_text(), label))
        device.take_a_step()
    homeward = [label for words, label in steps if "Carry it home" in words]
    assert homeward
    assert all("Poppy's home" in label for label in homeward)
    risky = [words for words, label in steps if "chance of being caught" in label]
    assert risky
    assert all(words.startswith("Tap the") for words in risky)


def test_a_lessons_kept_dice_survive_a_reload_and_not_a_new_start(device):
    kept = device.page.locator(".die.kept")
    device.visit("/learn/dice", SETTLED)
    device.follow_the_hand(until="reroll")
    device.page.reload()
    expect(kept).to_have_count(2)
    device.visit("/", ".world")
    device.visit("/learn/dice", SETTLED)
    device.play("next", "roll")
    expect(kept).to_have_count(0)
