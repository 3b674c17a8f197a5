"""What is chosen at set-up is what is played."""

from contextlib import closing

from playwright.sync_api import expect

from support.browser.device import Device
from support.installed_bots import install_bots
from support.server import running


def test_whoever_last_saw_a_pig_takes_the_first_seat_and_the_order_is_kept(device):
    device.set_up("dice")
    device.press("Add a person")
    device.page.get_by_label("Name of player 1").fill("Ana")
    device.page.get_by_label("Name of player 3").fill("Cleo")
    device.page.get_by_role("radio", name="Cleo").check()
    assert [seat["name"] or seat["bot"] for seat in device.start()["seats"]] == [
        "Cleo",
        "Ana",
        "level1",
    ]


def test_a_pigs_picture_will_do_for_a_name_and_no_two_players_share_one(device):
    device.set_up("race")
    device.press("Change the pig of player 1, now Poppy")
    device.press("Bertie")
    assert [(seat["name"], seat["pig"]) for seat in device.start()["seats"]] == [
        (None, 1),
        (None, 0),
    ]
    expect(device.caption).to_have_text("Bertie, roll the die!")


def test_house_rules_reach_the_game_and_are_offered_again_next_time(device):
    device.set_up("dice")
    device.tap(device.page.get_by_role("switch", name="Gentle wolf"))
    device.tap(device.page.locator("summary"))
    device.press("Empty stacks that end the game: one more")
    device.page.get_by_role("spinbutton", name="Brick").fill("100")
    options = device.start()["options"]
    assert (options["gentle"], options["empty_stacks"]) == (True, 3)
    assert options["spinner"] == {"straw": 3, "wood": 2, "brick": 100}
    device.set_up("dice")
    device.tap(device.page.get_by_text("House rules (changed)"))
    device.press("Back to the usual rules")
    assert device.start()["options"]["empty_stacks"] == 2


def test_a_bad_track_is_explained_and_nothing_typed_is_lost(device):
    device.set_up("race")
    device.page.get_by_label("Name of player 1").fill("Ana")
    device.tap(device.page.locator("summary"))
    device.page.get_by_label("The track").fill("M s t b w s t b")
    device.press("Play")
    expect(device.page.get_by_role("alert")).to_contain_text("exactly one G")
    expect(device.page.get_by_label("The track")).to_be_focused()
    device.page.get_by_label("The track").fill("M s t b G s t b")
    assert device.start()["seats"][0]["name"] == "Ana"
    expect(device.page.locator(".square")).to_have_count(8 + 3 + 1)


def test_an_installed_bot_is_offered_by_name_and_the_table_hears_when_it_gives_way(
    browser, tmp_path, monkeypatch
):
    install_bots(tmp_path / "site", monkeypatch)
    with (
        running(tmp_path, seed=1, bots=["raises"]) as server,
        closing(Device(browser, server)) as device,
    ):
        device.set_up("dice")
        device.tap(device.page.locator(".kind-of-seat").last)
        device.press("Robot “raises”")
        device.page.get_by_role("radio", name="Bertie").check()
        assert device.start()["seats"][0]["bot"] == "normal"
        expect(device.page.get_by_role("log")).to_contain_text(
            "Another robot takes over for Bertie"
        )
        assert device.errors == []
