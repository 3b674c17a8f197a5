"""Choosing a robot and a length by picture, and not waiting long for a robot's turn."""

import pytest
from playwright.sync_api import expect

import threepigs
from support.browser.positions import IN_THE_PAGES
from support.browser.screens import PHONE
from threepigs.games import GAMES

HIDE_WORDS = "document.body.style.setProperty('-webkit-text-fill-color', 'transparent')"
HASTE = "(await fromApp('controls/motion.js')).tempo"
WON = "game: dice\nflowerpots: door=0 window=0 roof=0\nbot {}: level3\nstopped: true\n" + "\n".join(
    [
        "roll",
        "dice door door window roof roof",
        "stop",
        "buy straw door new",
        "buy straw roof house 1",
    ]
)


def test_a_robot_and_a_short_game_are_picked_by_picture_and_remembered(devices):
    device = devices(PHONE)
    device.set_up("dice")
    device.tap(device.page.locator(".kind-of-seat").last)
    expect(device.page.locator(".robots button")).to_have_count(8)
    device.pick_robot("level4")
    device.page.locator(".length [value=short]").check()
    position = device.start()
    assert (position["seats"][1]["bot"], position["options"]["empty_stacks"]) == ("level4", 1)
    expect(device.page.locator(".board")).to_contain_text("Fizz")

    device.go("/new/race")
    device.open_choices()
    device.tap(device.page.locator(".kind-of-seat").last)
    expect(device.page.locator(".robots button")).to_have_count(1)
    device.pick_robot()
    device.start()
    device.go("/new/dice")
    device.open_choices()
    expect(device.page.locator(".kind-of-seat").last).to_contain_text("Fizz")
    expect(device.page.locator(".length [value=short]")).to_be_checked()


@pytest.mark.parametrize(("robots_seat", "offered"), [(2, "level4"), (1, "level2")])
def test_the_ending_offers_the_next_robot_up_after_a_win_and_down_after_a_loss(
    device, robots_seat, offered
):
    device.sit_at(WON.format(robots_seat))
    device.tap(device.page.locator(".next-opponent"))
    device.page.wait_for_selector(".board:not(.ending)")
    assert device.position()["seats"][robots_seat - 1]["bot"] == offered


def test_every_length_is_a_game_that_can_be_played_and_usual_is_the_published_one(device):
    device.launch()
    for game in (it for it in GAMES if not GAMES[it].COOPERATIVE):
        asked = f"async () => (await fromApp('games/{game}/cover.js')).cover.lengths.byPlayers"
        by_players, allowed = device.page.evaluate(asked), GAMES[game].option("players")
        assert list(map(int, by_players)) == list(range(allowed.low, allowed.high + 1))
        for players, lengths in by_players.items():
            usual = threepigs.load(game, players=int(players), **IN_THE_PAGES.get(game, {}))
            assert threepigs.load(game, players=int(players), **lengths["usual"][0]) == usual
            assert lengths["short"][1] < lengths["usual"][1] < lengths["long"][1]
            presets = [{**it[0], "head_start": {}} for it in lengths.values()]
            assert len({threepigs.load(game, players=int(players), **it) for it in presets}) == 3


def test_a_robots_turn_is_brisk_and_a_tap_hurries_it_and_plays_nothing(devices):
    device = devices(preferences={"speed": "slow"})
    device.sit_at_new("race", [{"name": "Ana"}, {"bot": "level1"}], options={"track": "MstbstbG"})
    device.tap("roll")
    device.wait_until(f"{HASTE} === 'robot'")
    device.tap(device.page.locator(".board"))
    assert device.page.evaluate(f"async () => {HASTE}") == "hurried"
    device.settle()
    assert device.page.evaluate(f"async () => {HASTE}") == "person"
    assert device.moves().count("roll") == 2


def test_a_child_gets_a_head_start_against_a_chosen_robot_by_pictures_alone(devices):
    device = devices(PHONE).launch()
    device.page.evaluate(HIDE_WORDS)
    for picture in (
        "[data-game=dice] .landmark",
        ".line-up header button .icon",
        ".seats li:last-child .kind-of-seat .icon",
        "[data-bot=level6] > .icon",
        "[data-scale=head_start] .pig-0 .gift",
        "[data-steps='3'] .gift",
        ".starter label:last-child input",
        ".start .main .icon",
    ):
        device.tap(device.page.locator(picture))
    device.settle()
    position = device.position()
    assert [seat["bot"] for seat in position["seats"]] == ["level6", None]
    assert position["options"]["head_start"] == {"2": 3}
    device.press("Menu")
    expect(device.page.locator(".rules-in-force")).to_contain_text("Poppy A brick house")
