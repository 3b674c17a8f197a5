"""A game is never lost."""

import re

from playwright.sync_api import expect

from support.browser import positions
from support.browser.device import Device
from support.browser.scenes import TABLES
from support.server import running


def board(device):
    return device.page.locator(".board").aria_snapshot()


def test_reloading_returns_to_the_same_position(device):
    device.sit_at(positions.late_dice("keep", players=2, tiles=6))
    device.play("reroll")
    before = board(device)
    device.page.reload()
    device.settle()
    assert board(device) == before


def test_a_page_waits_out_a_restart_of_the_server_and_plays_on(browser, tmp_path):
    with running(tmp_path, seed=1) as first:
        device = Device(browser, first)
        device.sit_at(positions.late_race("roll", players=2))
        before, moves = board(device), device.moves()
    expect(device.page.get_by_role("status")).to_contain_text("Reconnecting")
    expect(device.piece("roll")).to_have_attribute("aria-disabled", "true")
    with running(tmp_path, seed=2, port=first.port):
        device.settle()
        expect(device.page.get_by_role("status")).to_be_empty()
        assert board(device) == before
        device.play("roll")
        assert device.moves()[: len(moves) + 1] == [*moves, "roll"]
        device.close()


def test_a_move_that_does_not_arrive_is_said_so_and_can_be_made_again(device):
    device.sit_at(positions.late_race("roll", players=2))
    moves = device.moves()
    device.page.route("**/moves", lambda route: route.abort(), times=3)
    device.tap("roll")
    expect(device.caption).to_contain_text("There was no answer")
    assert device.moves() == moves
    device.play("roll")
    assert device.moves()[len(moves)] == "roll"
    device.forgive("ERR_FAILED")


def test_the_grown_ups_page_offers_unfinished_games(device):
    table = device.store(positions.late_chase())
    device.store(positions.finished("race"))
    unfinished = device.for_grown_ups().page.locator(".game-list").first
    expect(unfinished.locator("li")).to_have_count(1)
    device.tap(unfinished.get_by_role("link", name=re.compile("Ana, Ben and Cleo")))
    device.settle()
    assert device.table == table


def test_the_owner_finds_and_plays_every_game_from_a_new_browser(devices):
    devices().store(positions.late_race("roll"))
    stranger, owner = devices(), devices().launch()
    stranger.visit("/", ".world")
    expect(stranger.page.locator(".carry-on")).to_have_count(0)
    assert "owner" not in owner.page.url
    owner.tap(owner.page.locator(".carry-on"))
    owner.settle()
    before = len(owner.moves())
    owner.play("roll")
    assert len(owner.moves()) > before


def test_a_game_that_is_not_there_says_so(device):
    device.visit("/table/nothing-here")
    expect(device.page.locator(".error-page")).to_contain_text("This game is not here")
    device.forgive("404")


def test_reloading_does_not_skip_the_huff(device):
    TABLES["chase-huff"](device)
    device.page.reload()
    assert device.next_target()["id"] == "huff-dice"
