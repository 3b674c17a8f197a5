"""In the app a page's address follows `#`, and its files are in folders named for their content."""

from playwright.sync_api import expect

from support.browser import positions
from tests.browser.voices import hears, listen

BOARD = "/board/dice+houses.1=sd-swp-br+houses.2=bd-bw,ww+turn=2"


def test_links_lead_from_a_spoken_first_page_through_a_pig_and_a_lesson_to_a_game(device):
    page = device.page
    listen(device)
    device.launch().tap(page.locator(".horizon .right"))
    hears(device, "Hello! Where shall we go?")
    for link, path, shown in (
        ("[data-place=pig] .landmark", "/pig", ".hats"),
        (".naming .main", "/", ".world"),
        ("[data-place=story] .landmark", "/story", ".spot"),
    ):
        device.tap(page.locator(link))
        page.wait_for_selector(shown)
        assert page.url == device.address_of(path)
    page.go_back()
    device.tap(page.locator("[data-game=race] .learn"))
    device.follow_the_hand()
    device.play("real-game")
    page.wait_for_url(device.address_of("/table/*"))
    device.play("roll")
    assert "roll" in device.moves()


def test_a_reload_keeps_a_moment_a_replay_and_an_edited_board(device):
    page = device.page
    table = device.store(positions.finished("dice", level="easy", **positions.SHORT["dice"]))
    device.visit("/shelf")
    device.press("How it went", role="link")
    device.tap(page.locator(".moment").nth(1))
    page.wait_for_selector(".versions")
    said = device.caption.inner_text()
    page.reload()
    page.wait_for_selector(".versions")
    assert (page.url, device.caption.inner_text()) == (
        device.address_of(f"/review/{table}/2"),
        said,
    )

    device.go(f"/shelf/{table}")
    page.get_by_role("slider").fill("2")
    device.wait_until("history.state?.moves === 2")
    page.reload()
    expect(device.caption).to_contain_text("Move 2 of")

    device.go(BOARD)
    device.tap(page.locator("[name=turn][value='1']"))
    expect(page).to_have_url(device.address_of(BOARD.replace("turn=2", "turn=1")))
    page.reload()
    expect(page.locator(".total:not(.stale)")).to_have_text(["10", "0"])
