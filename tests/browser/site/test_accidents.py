"""No accident loses a game that is kept in a browser, and none goes unexplained."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from support.browser import positions

FIXTURE = Path(__file__).with_name("fixtures") / "database-1.json"
PEOPLE = [{"name": "Ana"}, {"name": "Ben"}]

SHOWN = "Object.values(JSON.parse(sessionStorage['threepigs.place']))[0]"
HANG = "setTimeout(() => { for (const end = Date.now() + 60000; Date.now() < end; ); })"
NOTE_PERSISTING = "if (location.host) navigator.storage.persist = async () => (window.asked = true)"
REFUSE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; 0"
CLOSE_UNANNOUNCED = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...given);
  };
}"""
# As in Safari once its network process has died.
LOSE = """() => {
  const failing = (name) => () => { throw new DOMException("", name); };
  IDBDatabase.prototype.transaction = failing("InvalidStateError");
  indexedDB.open = failing("UnknownError");
}"""

# As versions 1 to 3 made it, whatever later versions do.
FILL = """async (stored) => {
  const opening = indexedDB.open("threepigs", stored.version);
  opening.onupgradeneeded = () => {
    const tables = opening.result.createObjectStore("tables", { keyPath: "id" });
    tables.createIndex("age", "updated");
    tables.createIndex("shelf", ["over", "updated"]);
    tables.createIndex("place", ["place", "number"]);
    tables.createIndex("due", "due");
    for (const [, row] of stored.tables) tables.put(row);
    for (const name of ["entries", "positions"]) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of stored[name]) store.put(value, key);
    }
    if (!stored.pigs) return;
    const pigs = opening.result.createObjectStore("pigs", { keyPath: "id" });
    pigs.createIndex("age", "made");
    for (const [, row] of stored.pigs) pigs.put(row);
  };
  await new Promise((done) => (opening.onsuccess = done));
  opening.result.close();
}"""


def fill(device, fixture=FIXTURE, **changed):
    device.page.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
    device.page.goto(f"{device.server.url}blank")
    device.page.evaluate(FILL, json.loads(fixture.read_text("utf-8")) | changed)


def workers(device):
    """The host, and then the thinker."""
    while len(device.page.workers) < 2:
        device.page.wait_for_timeout(50)
    return device.page.workers


def test_a_killed_tab_loses_nothing_that_it_showed(device):
    device.sit_at_new("dice", [{"name": "Ana"}, {"bot": "normal"}])
    for taps in (2, 5):
        for _ in range(taps):
            device.play(device.next_target()["id"])
        moves = device.moves()
        device.take_a_step()
        shown, table = device.page.evaluate(SHOWN), device.table
        with suppress(Error), device.page.expect_event("crash"):
            device.page.goto("chrome://crash")
        device.reopen(table)
        assert device.position()["seq"] >= shown
        assert device.moves()[: len(moves)] == moves


def test_killed_workers_are_replaced_and_the_game_goes_on(device):
    device.sit_at_new("dice", [{"name": "Ana"}, {"bot": "expert"}])
    device.play("roll")
    moves = device.moves()
    for worker in workers(device):
        with worker.expect_event("close"):
            worker.evaluate("setTimeout(close)")
    device.follow_the_hand(until="roll")
    assert device.moves()[: len(moves)] == moves
    assert device.moves().count("roll") >= 2
    assert device.position()["seats"][1]["bot"] == "expert"


def test_a_move_does_not_wait_for_a_thinker(device):
    device.sit_at(positions.late_dice("keep", players=2, tiles=6))
    before = len(device.moves())
    workers(device)[1].evaluate(HANG)
    device.tap("hint")
    expect(device.caption).to_have_text("Let me think…")
    device.play(device.next_target()["id"], "stop")
    assert len(device.moves()) > before


def test_two_tabs_play_one_game_and_a_move_sent_by_both_counts_once(device):
    device.sit_at_new("race", PEOPLE)
    first, device.page = device.page, device.new_tab()
    device.page.goto(first.url)
    device.settle()
    for page in (first, device.page):
        page.evaluate("document.querySelector('[data-id=roll]').click()")
    for page in (first, device.page):
        expect(page.locator(".caption")).not_to_contain_text("Ana, roll")
    assert device.moves().count("roll") == 1
    device.play(device.next_target()["id"])
    expect(first.locator(".caption")).to_have_text(device.caption.inner_text())


def test_a_full_device_says_so_shows_no_move_and_plays_on_once_there_is_room(device):
    device.sit_at_new("race", PEOPLE)
    shown, moves = device.page.evaluate(SHOWN), device.moves()
    host = workers(device)[0]
    host.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name === "positions") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
      };
    }""")
    device.tap("roll")
    expect(device.page.locator(".notice")).to_contain_text("This device is full")
    assert (device.page.evaluate(SHOWN), device.moves()) == (shown, moves)
    assert device.stored()["entries"] == []
    host.evaluate("IDBObjectStore.prototype.put = put; 0")
    device.play("roll")
    assert device.moves()[0] == "roll"
    expect(device.page.locator(".notice")).to_be_empty()


def test_a_browser_that_refuses_storage_says_so_and_still_gives_lessons(device):
    device.context.add_init_script(REFUSE)
    device.launch()
    expect(device.page.locator(".notice")).to_contain_text("will not store the games")
    device.page.evaluate("async () => (await fromApp('local/transport.js')).wake().ready()")
    expect(device.page.locator(".notice")).to_contain_text("will not store the games")
    device.go("/learn/race")
    device.play(device.next_target()["id"])


def test_a_lost_database_is_reopened_or_got_back_by_one_reload(device):
    device.sit_at_new("race", PEOPLE)
    host = workers(device)[0]
    host.evaluate(CLOSE_UNANNOUNCED)
    device.play("roll")
    moves = device.moves()
    assert (moves[0], host in device.page.workers) == ("roll", True)

    with device.page.expect_event("load"):
        host.evaluate(LOSE)
    device.settle()
    assert device.moves() == moves

    # Where that did not help, another reload would not either.
    device.page.evaluate(LOSE)
    device.go("/")
    expect(device.page.locator(".notice")).to_contain_text("Close it and open it again")


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"status": 404}, "has not been downloaded"),
        ({"body": b"\0asm\x63\0\0\0"}, "cannot run the games by itself"),
    ],
)
def test_an_engine_that_cannot_start_says_why(device, fault, said):
    device.context.route("**/*.wasm", lambda route: route.fulfill(**fault))
    device.launch()
    expect(device.page.locator(".notice")).to_contain_text(said)
    device.go("/new/race")
    device.press("Play")
    expect(device.page.get_by_role("alert")).to_contain_text(said)
    device.errors.clear()


def test_the_board_is_drawn_while_python_wakes_and_storage_is_asked_to_last(device):
    device.context.add_init_script(NOTE_PERSISTING)
    device.sit_at(positions.late_dice("roll"))
    assert device.page.evaluate("window.asked")
    held = []
    device.context.route("**/*.wasm", lambda route: held.append(route))
    device.page.reload()
    expect(device.page.locator(".notice")).to_have_text("The pigs are waking up…")
    expect(device.page.locator(".board")).to_contain_text("Cleo")
    expect(device.page.locator(".table")).not_to_have_attribute("data-waiting", "true")
    # The page that was left may have asked too, and the new one may be yet to ask.
    device.context.route("**/*.wasm", lambda route: route.continue_())
    for route in held:
        route.continue_()
    device.play("roll")


def test_games_stored_in_version_1_open_whole(device):
    fill(device)
    device.launch()
    expected = json.loads(FIXTURE.read_text("utf-8"))["records"]
    listed = device.api.get("/tables?limit=50&offset=0").json()
    found = {it["id"]: device.api.get(f"/tables/{it['id']}/record").text for it in listed}
    assert found == {name: "format: 3" + it[9:] for name, it in expected.items()}
    for summary in listed:
        last = device.api.get(f"/tables/{summary['id']}/moves/{summary['moves']}").json()
        assert last["view"]["scores"] == summary["scores"]
    device.tap(device.page.locator(".carry-on"))
    device.play(device.next_target()["id"])


@pytest.mark.parametrize("version", [2, 3])
def test_a_pig_of_each_version_has_its_village_and_its_game(device, version):
    fill(device, FIXTURE.with_name(f"database-{version}.json"))
    device.visit("/village", "[data-house]")
    (pig,) = device.api.get("/pigs?limit=9&offset=0").json()
    assert (pig["name"], pig["hat"]) == ("Zoë", 7)
    expect(device.page.locator("[data-house]")).to_have_count(3)
    (table,) = device.api.get("/tables?limit=9&offset=0").json()
    assert (len(pig["houses"]), table["seats"][0]["own"]) == (3, pig["id"])


def test_games_stored_by_a_newer_version_are_left_alone(device):
    fill(device, version=99)
    device.launch()
    expect(device.page.locator(".notice")).to_contain_text("A newer version")
    assert device.stored()["tables"] == json.loads(FIXTURE.read_text("utf-8"))["tables"]
