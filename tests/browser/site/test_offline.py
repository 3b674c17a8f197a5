"""After one visit the app needs no network, and an update never gets in a game's way."""

import pytest
from playwright.sync_api import expect

from support.browser import positions, site
from support.browser.checks import axe_violations, layout_faults
from support.browser.screens import PHONE
from threepigs.games import GAMES

NEWER = {"main_js": "\nwindow.isNewer = true;"}
CHECK_FOR_AN_UPDATE = "async () => (await fromApp('pages/grown-ups/offline.js')).fetchApp()"
DROP_ONE_FILE = """await (await caches.open(name)).delete(
  document.querySelector("meta[name=pyodide]").content + "pyodide.asm.wasm")"""
IS_WAITING = "(await navigator.serviceWorker.getRegistration()).waiting"


@pytest.fixture
def device(devices):
    return devices(PHONE, service_workers="allow")


def test_with_its_host_gone_it_opens_anywhere_and_plays_each_game_against_the_expert(device):
    asked = []
    device.context.on("request", lambda request: asked.append(request.url))
    device.launch().ready_for_offline()
    device.server.stop()
    device.context.new_cdp_session(device.page).send("Network.clearBrowserCache")
    device.page.close()
    device.page = device.new_tab()
    for address, shown in {
        "index.html#/rules/chase": ".rulebook img",
        "?from=mail#/learn/race": "[data-next]",
        "#/grown-ups": "[data-readiness=ready]",
        "": ".world",
    }.items():
        device.page.goto(device.server.url + address)
        device.page.wait_for_selector(shown)
        device.wait_until("[...document.images].every((it) => it.naturalWidth)")
    for game in GAMES:
        table = device.store(positions.near_the_end(game, "expert"))
        device.go(f"/table/{table}")
        device.follow_the_hand()
        position = device.position()
        assert (position["over"], position["seats"][1]["bot"]) == (True, "expert")
        expect(device.page.locator(".winner")).to_have_count(len(position["winners"]))
    assert {url for url in asked if not url.startswith((device.server.url, "blob:"))} == set()
    # The browser looks for an update by itself.
    device.errors[:] = [it for it in device.errors if "fetching the script" not in it]


def test_an_update_comes_whole_or_not_at_all_and_takes_over_between_games(device, tmp_path):
    device.launch().ready_for_offline()
    host = device.server
    host.folder = site.write(tmp_path, **NEWER)
    host.withholds = lambda name: name.endswith("chase/board.js")
    device.page.evaluate(CHECK_FOR_AN_UPDATE)
    device.wait_until("!(await navigator.serviceWorker.getRegistration()).installing")
    assert not device.page.evaluate(f"async () => !!{IS_WAITING}")
    device.sit_at(positions.late_chase())
    moves = device.moves()

    host.withholds, host.sent = lambda name: False, []
    device.page.evaluate(CHECK_FOR_AN_UPDATE)
    device.wait_until(f"!!{IS_WAITING}")
    assert not [name for name, _ in host.sent if name.startswith(("pyodide", "pictures", "speech"))]
    other = device.new_tab()
    other.goto(f"{host.url}#/grown-ups")
    other.wait_for_selector("[data-readiness=ready]")
    other.evaluate(CHECK_FOR_AN_UPDATE)
    device.play(device.next_target()["id"])
    assert [it.evaluate("window.isNewer") for it in (device.page, other)] == [None, None]
    # Closing gives no sign of when the service worker stops counting this tab.
    other.goto("about:blank")
    other.close()

    with device.page.expect_event("load"):
        device.go("/")
    device.wait_until("window.isNewer")
    assert len(device.page.evaluate("caches.keys()")) == 4
    device.tap(device.page.locator(".carry-on"))
    device.settle()
    assert device.moves()[: len(moves)] == moves


def test_an_unfinished_download_is_not_called_ready_and_is_taken_up_again(device):
    device.server.withholds = lambda name: name.endswith("race-table.png")
    device.for_grown_ups().page.wait_for_selector("[data-readiness=failed]")
    device.server.withholds = lambda name: False
    device.page.evaluate("dispatchEvent(new Event('online'))")
    device.ready_for_offline()


def test_a_cleared_app_is_not_called_ready_never_opens_blank_and_mends_itself(device, tmp_path):
    page, host = device.page, device.server
    device.launch().ready_for_offline()
    device.go("/grown-ups")
    network = device.context.new_cdp_session(page)

    def lose_the_network_and(clearing):
        host.withholds = lambda name: True
        network.send("Network.clearBrowserCache")
        page.evaluate(f"async () => {{ for (const name of await caches.keys()) {clearing} }}")

    lose_the_network_and(DROP_ONE_FILE)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    page.wait_for_selector("[data-readiness=failed]")
    host.withholds, host.sent = lambda name: False, []
    page.evaluate("dispatchEvent(new Event('online'))")
    device.ready_for_offline()
    assert [name.split("/")[1] for name, _ in host.sent if "/" in name] == ["pyodide.asm.wasm"]

    device.go("/grown-ups")
    lose_the_network_and("await caches.delete(name)")
    page.reload()
    expect(page.get_by_role("heading")).to_contain_text("need a network")
    device.wait_until("document.images[0].naturalWidth")
    # Meanwhile the host has moved on, and no longer has this version's files.
    host.folder, host.withholds = site.write(tmp_path, **NEWER), lambda name: False
    page.get_by_role("button", name="Try again").tap()
    page.wait_for_selector("[data-readiness=ready]", timeout=site.DOWNLOAD_MS)
    assert page.evaluate("window.isNewer")
    device.errors.clear()


def test_what_needs_a_server_is_absent_and_the_guide_and_licences_open(devices):
    device = devices(PHONE).for_grown_ups()
    expect(device.page.locator(".small-print")).to_contain_text("start threepigs on a computer")
    expect(device.page.locator(".errand-list .button")).to_have_text(
        [
            "Bookshelf",
            "Keep on this device",
            "Print the team game",
            "Help with the boxed game",
            "Spinner and dice",
        ]
    )
    assert axe_violations(device) == []
    device.press("Keep on this device")
    expect(device.page.locator("dialog")).to_contain_text("A private window")
    assert (axe_violations(device), layout_faults(device)) == ([], {})
    device.press("Close")
    device.press("Licences")
    device.tap(device.page.locator("summary").get_by_text("Python", exact=True))
    expect(device.page.locator("details[open]")).to_contain_text("PYTHON SOFTWARE FOUNDATION")
    assert axe_violations(device) == []
    device.go("/classroom")
    expect(device.page.locator(".error-page")).to_contain_text("There is no such page")
    device.go("/new/race")
    device.open_choices()
    expect(device.page.locator(".add-bot")).to_be_visible()
    expect(device.page.locator(".add-guest")).to_have_count(0)
    device.press("Add a person")
    device.start()
    device.press("Menu")
    device.press("Players")
    device.tap(device.page.locator("button.seat-card").first)
    expect(device.page.locator(".robots")).to_be_visible()
    expect(device.page.locator(".choices .button:not(.close)")).to_have_text([])
