"""From the home page to the winner, tapping only where the hand points."""

import pytest
from playwright.sync_api import expect

from support.browser import chromium
from support.browser.screens import PHONE
from threepigs.games import GAMES


def choose(device, game):
    device.tap(device.page.locator(f"[data-game={game}] .way-in"))
    device.open_choices()


def check_the_ending(device):
    position = device.position()
    assert position["over"]
    assert not position["stopped"]
    expect(device.page.locator(".winner")).to_have_count(len(position["winners"]))
    expect(device.page.locator(".reason")).not_to_be_empty()
    return position


@pytest.mark.parametrize("game", [it for it in GAMES if not GAMES[it].COOPERATIVE])
def test_two_people_play_a_whole_game(devices, game):
    device = devices(PHONE).launch()
    choose(device, game)
    device.press("Player 2: Pip")
    device.press("A person")
    device.page.get_by_label("Name of player 1").fill("Ana")
    device.page.get_by_label("Name of player 2").fill("Ben")
    device.tap(device.page.locator(".length [value=short]"))
    device.press("Play")
    device.follow_the_hand()
    position = check_the_ending(device)
    assert [(seat["name"], seat["bot"]) for seat in position["seats"]] == [
        ("Ana", None),
        ("Ben", None),
    ]
    winner = position["seats"][position["winners"][0]]["name"]
    expect(device.page.locator(".podium h2")).to_contain_text(winner)


def test_five_people_play_a_whole_game_as_a_team(devices):
    device = devices(PHONE).launch()
    choose(device, "team")
    for _ in range(4):
        device.press("Add a person")
    device.press("Starving wolf", role="radio")
    device.press("Play")
    device.follow_the_hand()
    assert check_the_ending(device)["options"] == {"players": 5, "wolf": "starving"}


@pytest.mark.parametrize(("game", "seats"), [("dice", 5), ("race", 4), ("chase", 3)])
def test_a_full_table_with_bots_plays_a_whole_game(device, game, seats):
    choose(device.launch(), game)
    for _ in range(seats - 2):
        device.press("Add a robot")
    expect(device.page.get_by_role("button", name="Add a robot")).to_have_count(0)
    if game == "dice":
        device.tap(device.page.get_by_role("switch", name="Awards"))
    device.press("Play")
    device.follow_the_hand()
    position = check_the_ending(device)
    assert position["options"]["players"] == seats
    if game == "dice":
        expect(device.page.locator(".score")).to_have_text(list(map(str, position["scores"])))


def test_the_first_roll_against_a_bot_is_the_third_tap(device):
    choose(device.launch(), "dice")
    device.press("Play")
    device.settle()
    device.play("roll")
    assert [seat["bot"] for seat in device.position()["seats"]] == [None, "level1"]
    assert "roll" in device.moves()


@pytest.mark.unbundled
def test_the_pages_work_at_a_plain_http_address_and_ask_no_other_host(device):
    origin = f"http://{chromium.LAN_NAME}:{device.server.port}"
    asked = []
    device.page.on("request", lambda request: asked.append(request.url))
    device.page.goto(origin)
    assert device.page.evaluate("isSecureContext") is False
    device.tap(device.page.locator("[data-game=race] .learn"))
    device.follow_the_hand()
    device.play("real-game")
    device.page.wait_for_selector(".board:not(.ending)")
    device.follow_the_hand()
    check_the_ending(device)
    assert len(asked) > 20
    assert [url for url in asked if not url.startswith(f"{origin}/")] == []
