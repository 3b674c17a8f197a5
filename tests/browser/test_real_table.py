"""The board editor, and the spinner and dice, for someone with the boxed game."""

from playwright.sync_api import expect

import threepigs
from support.browser.screens import PHONE, SHORT_PHONE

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
    device.for_grown_ups().press("Help with the boxed game", "link")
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


def test_who_was_first_is_asked_in_view_and_a_slip_is_taken_back(devices):
    device = devices(SHORT_PHONE)
    page = device.page
    device.visit("/board/dice+houses.1=sd-sw-sr+houses.2=wd-wr", ".chances")
    device.tap(page.get_by_role("switch").nth(1))
    device.press("Add a house for Bertie")
    for tile in ("sd", "sw", "sr"):
        device.tap(page.locator(f"[data-tile={tile}]"))
    expect(page.locator("dialog .who-first")).to_be_in_viewport(ratio=1)
    page.reload()
    scores(device).to_have_text(["6", "15"])
    expect(page.locator(".who-first")).to_be_in_viewport(ratio=1)
    device.press("Poppy")
    scores(device).to_have_text(["8", "15"])
    page.locator("[data-award=all_straw] select").select_option("2")
    scores(device).to_have_text(["6", "17"])
    device.tap(page.locator("[data-seat='1'] .plots button").first)
    device.press("Take away a wooden door")
    device.press("OK")
    scores(device).to_have_text(["6", "8"])
    expect(page.get_by_role("button", name="Take back")).to_be_in_viewport(ratio=1)
    device.press("Take back")
    scores(device).to_have_text(["6", "17"])


def test_an_impossible_address_says_why_and_a_finished_game_who_won(device):
    device.visit("/board/dice+houses.1=sr")
    expect(device.page.get_by_role("alert")).to_contain_text("cannot stand")
    assert device.page.url.endswith("houses.1=sr")
    device.go(
        "/board/dice+empty_stacks=1+houses.2=sd-sr+blown=sr,sr,sr+rolled=door,door,door,door,door"
    )
    expect(device.page.locator(".verdict h2")).to_have_text("Bertie wins!")
    device.forgive("422")


def test_the_spinner_is_the_positions_and_a_tapped_die_is_kept(device):
    device.visit("/throw/dice+spinner.straw=0+spinner.wood=0")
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
