"""The bulb shows the best move, says why, and gives the odds, to the seats that may ask."""

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.checks import axe_violations, layout_faults
from support.browser.scenes import TWO_REASONS
from tests.browser.voices import give_voices
from threepigs import bots, coach


def follow_the_hints(device):
    """Tap where the hand points until the bulb goes out. Gives the moves hinted and played."""
    hints, played = {}, len(device.moves())
    offset = device.position()["seq"] - played

    def overhear(route):
        answer = route.fetch()
        if answer.status == 200:
            hints[route.request.post_data_json["seq"] - offset] = answer.json()
        route.fulfill(response=answer)

    device.page.route("**/hints", overhear)
    device.light_the_bulb()
    for _ in range(40):
        device.page.wait_for_selector("[data-waiting=true].advised, .bulb[aria-pressed=false]")
        if device.page.locator(".bulb[aria-pressed=false]").count():
            moves = device.moves()
            return [hint["move"] for hint in hints.values()], [moves[n] for n in hints]
        target = device.next_target()
        device.page.touchscreen.tap(target["x"], target["y"])
    raise AssertionError("The turn never ended.")


@pytest.mark.parametrize(
    "record",
    [
        lambda: positions.late_race("take", players=4),
        lambda: positions.reach("chase", lambda view: view["phase"] == "act"),
    ],
    ids=["race", "chase"],
)
def test_a_child_who_follows_the_hand_plays_the_coachs_moves_for_a_turn(device, record):
    device.sit_at(record())
    advised, played = follow_the_hints(device)
    assert advised == played != []


def test_a_dice_hint_is_spoken_fits_every_screen_and_has_odds_for_the_dice_being_kept(device):
    def five_free_dice(view):
        return view["phase"] == "keep" and "wolf" not in view["faces"]

    record = positions.reach("dice", five_free_dice, players=5)
    give_voices(device)
    device.sit_at(record)
    prompt = device.caption.inner_text()
    device.light_the_bulb()
    assert prompt != device.caption.inner_text() == device.page.evaluate("spoken")[-1][1]
    assert (axe_violations(device), layout_faults(device)) == ([], {})

    unadvised = device.page.locator(".die:not(.hinted)").first.get_attribute("data-id")
    device.play(unadvised)
    thrown = [str(die + 1) for die in range(5) if f"die-{die}" != unadvised]
    odds = coach.odds(record.replay(), f"reroll {' '.join(thrown)}")
    figures = [f"{int(it['probability'] * 100 + 0.5)}%" for it in odds]
    expect(device.page.locator(".prospects .dial")).to_have_count(len(figures))
    assert "%" not in device.page.locator(".prospects").inner_text()
    device.tap(device.page.locator(".prospects"))
    expect(device.page.locator("dialog .meter b")).to_have_text(figures)
    expect(device.page.get_by_role("dialog")).to_contain_text("Two wolves")
    assert figures[0] in device.page.evaluate("spoken")[-1][1]

    device.press("Close")
    device.play(unadvised, "hint")
    expect(device.caption).to_have_text(prompt)
    expect(device.page.locator(".hinted, .prospects")).to_have_count(0)
    advised, played = follow_the_hints(device)
    assert advised == played != []


def test_hints_go_to_the_chosen_player_whoever_starts_or_to_nobody(device):
    device.set_up("dice")
    device.press("Add a person")
    device.page.get_by_label("Name of player 3").fill("Dad")
    device.page.get_by_role("checkbox", name="Poppy").check()
    device.page.get_by_role("radio", name="Dad").check()
    assert device.start()["settings"]["hints"] == [1]
    device.press("Hint")
    expect(device.caption).to_have_text("You are playing without hints. You can do it!")

    device.set_up("dice")
    device.tap(device.page.get_by_role("switch", name="Hints"))
    assert device.start()["settings"]["hints"] == []
    expect(device.page.locator(".bulb")).to_have_count(0)


def test_a_hint_that_waits_for_a_busy_coach_says_so_and_then_comes(device):
    device.sit_at(positions.late_race("roll"))
    stop_thinking = device.keep_thinking("/hints")
    with device.page.expect_response(lambda response: response.status == 202):
        device.press("Hint")
    expect(device.caption).to_have_text("Let me think…")
    stop_thinking()
    expect(device.page.locator(".prospects .dial").first).to_be_visible()


def test_a_server_with_no_coach_and_no_expert_has_neither_offered(device):
    games = device.api.get("/games").json()
    for game in games:
        game["coach"] = False
        game["bots"] = [it for it in game["bots"] if it not in bots.COMPILED_LEVELS]
    device.page.route("**/api/v1/games", lambda route: route.fulfill(json=games))
    device.set_up("dice")
    expect(device.page.get_by_role("switch", name="Hints")).to_have_count(0)
    device.tap(device.page.locator(".kind-of-seat").last)
    expect(device.page.locator(".robots button")).to_have_count(6)
    device.pick_robot("level6")
    device.start()
    device.play("roll")
    expect(device.page.locator(".bulb")).to_have_count(0)


def test_the_chance_of_winning_is_for_the_move_being_tried(device):
    record = positions.reach("chase", lambda view: view["phase"] == "pick")
    worth = coach.hint(record.replay())["chance_by_move"]
    device.sit_at(record)
    device.light_the_bulb()
    for move in sorted(worth, key=worth.get)[:2]:
        device.tap(move.removeprefix("pick "))
        device.tap(device.page.locator(".prospects"))
        expect(device.page.locator(".prospect b")).to_have_text(f"{worth[move]:.0%}")
        device.press("Close")


def test_purple_means_tap_here_and_tapping_the_purple_dice_keeps_the_coachs(device):
    def keeps_some(view):
        return view["phase"] == "keep" and view["faces"].count("door") == 3

    record = positions.reach("dice", keeps_some)
    device.sit_at(record)
    device.light_the_bulb()
    purple = device.page.locator(".die.hinted")
    assert purple.count()
    expect(device.page.locator(".die.hinted.kept")).to_have_count(0)
    while purple.count():
        device.tap(purple.first)
    device.tap(device.page.locator(".hinted"))
    device.settle()
    assert device.moves()[len(record.moves)] == coach.hint(record.replay())["move"]


def test_a_hint_to_stop_rolling_names_the_button_by_its_own_word(device):
    records = (
        positions.reach("dice", lambda view: view["phase"] == "keep", seed=seed)
        for seed in range(500)
    )
    record = next(it for it in records if coach.hint(it.replay())["move"] == "stop")
    device.sit_at(record)
    device.light_the_bulb()
    expect(device.page.locator(".hinted")).to_have_text("Buy")
    expect(device.caption).to_contain_text("Buy")


def test_the_first_dial_is_about_the_tile_that_the_hint_names(device):
    device.sit_at(f"position: {TWO_REASONS}")
    device.light_the_bulb()
    hoped = "a wooden window and a straw roof"
    said = f"You could buy a brick window, but this is better. Roll for two tiles: {hoped}."
    expect(device.caption).to_have_text(said)
    device.tap(device.page.locator(".prospects"))
    expect(device.page.locator(".prospect").first).to_contain_text(hoped)


def test_words_and_hand_leave_the_hint_together_for_a_piece_that_is_picked_out(device):
    device.sit_at(positions.late_chase())
    device.light_the_bulb()
    hinted = device.caption.inner_text(), device.next_target()["id"]
    device.play("load-0")
    expect(device.caption).to_contain_text("Tap it again to keep it.")
    assert device.next_target()["id"] == "load-0"
    expect(device.piece("drop")).to_contain_class("quiet")
    device.play("load-0")
    assert (device.caption.inner_text(), device.next_target()["id"]) == hinted


def test_the_huff_shows_no_odds_but_its_own(device):
    device.sit_at(positions.before_the_huff())
    device.light_the_bulb()
    expect(device.page.locator(".prospects")).to_be_visible()
    device.follow_the_hand(until="huff-dice")
    expect(device.page.locator(".huff")).to_be_visible()
    expect(device.page.locator(".prospects")).to_have_count(0)
