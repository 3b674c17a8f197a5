"""The board editor, and the spinner and dice, for someone with the boxed game."""

from playwright.sync_api import expect

import threepigs
from support.browser.screens import PHONE
from threepigs.games.dice.rolling import SIDES

TABLE = "dice houses.1=sd-swp-br houses.2=bd-bw,ww turn=2 rolled=roof,wolf,roof,door,window"


def build(device, name, *tiles):
    device.press(f"Add a house for {name}")
    for tile in tiles:
        device.tap(device.page.locator(f"[data-tile={tile}]:enabled"))
    device.press("OK")


def choose(device, **choices):
    for name, value in choices.items():
        device.tap(device.page.locator(f"[name={name.replace('_', '-')}][value='{value}']"))


def scores(device):
    return expect(device.page.locator(".total:not(.stale)"))


def test_a_real_table_is_tapped_in_scored_advised_shared_and_played_on(devices):
    device, state = devices(PHONE), threepigs.position(TABLE)
    device.visit("/", ".world")
    device.press("Help with the boxed game", "link")
    build(device, "Poppy", "swp", "br", "sd")
    build(device, "Bertie", "bd", "bw")
    build(device, "Bertie", "ww")
    choose(device, turn=2, die_0="roof", die_1="wolf", die_2="roof", die_3="door", die_4="window")
    scores(device).to_have_text(["10", "0"])
    best, shown = (
        threepigs.analyse(state)[0],
        device.page.locator("[aria-busy=false] .ranking > li").first,
    )
    expect(shown).to_have_attribute("data-move", str(best.move))
    expect(shown).to_contain_text(best.reason)
    expect(shown.locator(".meter")).to_have_text(f"{best.chance:.0%}")
    assert device.page.url.endswith(f"/board/{TABLE.replace(' ', '+')}")

    device.page.reload()
    scores(device).to_have_text(["10", "0"])
    device.press("Play on from here")
    device.press("Bertie plays against robots")
    device.settle()
    position = device.position()
    assert position["view"] == state.view()
    assert [seat["bot"] for seat in position["seats"]] == ["level6", None]
    device.play("stop")
    device.page.reload()
    device.settle()
    assert device.position()["view"] == state.play("stop").view()


def test_awards_are_added_up_and_a_doubt_or_a_slip_can_be_put_right(device):
    device.visit("/board/dice+houses.1=sd-sw-sr+houses.2=sd-sw-sr,wd-wr", ".chances")
    device.tap(device.page.get_by_role("switch").nth(1))
    expect(device.page.locator(".verdict")).to_contain_text("choose who was first")
    device.page.locator("[data-award=all_straw] select").select_option("1")
    scores(device).to_have_text(["8", "15"])
    device.tap(device.page.locator("[data-seat='1'] .plots button").nth(1))
    device.press("Take away a wooden door")
    device.press("OK")
    scores(device).to_have_text(["8", "6"])
    choose(device, roll=3, die_0="roof", die_1="roof", die_2="roof", die_3="door", die_4="window")
    expect(device.page.locator(".verdict")).to_have_text(
        "These dice buy nothing, so this turn is over."
    )
    scores(device).to_have_text(["8", "6"])
    device.forgive("422")


def test_an_impossible_address_says_why_and_is_left_as_it_is(device):
    device.visit("/board/dice+houses.1=sr", ".chances")
    expect(device.page.get_by_role("alert")).to_contain_text("cannot stand")
    assert device.page.url.endswith("houses.1=sr")
    device.forgive("422")


def test_the_spinner_and_dice_are_the_games_own(device):
    device.visit("/throw/dice+spinner.straw=0+spinner.wood=0")
    assert device.page.evaluate(
        "async () => (await fromApp('games/dice/real-table/sides.js')).SIDES"
    ) == list(map(list, SIDES))
    said, dice = device.page.get_by_role("status"), device.page.locator(".five button")
    device.press("The wolf's spinner")
    expect(said).to_have_text("The wolf blows away brick!")
    device.press("Roll all")
    device.tap(dice.last)
    kept, seen = dice.last.get_attribute("aria-label"), set()
    for roll in range(2, 14):
        device.press("Roll the rest")
        expect(said).to_contain_text(f"Roll {roll}:")
        assert dice.last.get_attribute("aria-label") == kept
        seen.add(dice.nth(3).get_attribute("aria-label"))
    assert len(seen) > 1
