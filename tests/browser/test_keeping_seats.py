"""No accident loses a seat, or misleads about a move."""

from playwright.sync_api import expect

from support.browser import positions
from tests.browser.multiplayer import ANA, OPEN, change_seat, pair, take_a_turn


def lose_answers(device, path, times):
    """The server gets the request, and the page hears nothing."""

    def lose(route):
        route.fetch()
        route.abort()

    device.page.route(f"**{path}", lose, times=times)


def test_a_guest_who_misses_two_rematches_finds_the_seat_by_every_way(devices):
    host, guest = pair(devices)
    first = host.table
    guest.visit("/shelf")
    for _ in range(2):
        last = host.table
        host.finish()
        host.press("Play again")
        host.wait_until(f"!location.href.includes('{last}') && !document.querySelector('.ending')")
        host.settle()
    take_a_turn(host)
    guest.page.goto(host.page.url)
    guest.settle()
    guest.for_grown_ups()
    expect(guest.page.locator(".game-list").first.locator("a[href^='/table/']")).to_have_count(1)
    guest.visit(f"/table/{first}")
    take_a_turn(guest)
    assert guest.table == host.table


def test_play_again_on_the_bookshelf_calls_the_same_players_back(devices):
    host, guest = devices(), devices()
    over = host.store(positions.finished("race"))
    code = (
        host.page.goto(host.server.url)
        and host.page.evaluate(
            """async (id) => (await fromApp('client/api.js'))
            .atTable('POST', id, '/seats/1/hand-overs')""",
            over,
        )["code"]
    )
    guest.visit(f"/table/{over}#claim={code}", ".ending")
    guest.visit(f"/shelf/{over}", ".remote")
    host.visit(f"/shelf/{over}", ".remote")
    host.press("Play again")
    take_a_turn(host)
    guest.press("Play again")
    guest.settle()
    assert guest.table == host.table != over


def test_a_seat_outlasts_a_lost_answer_a_cleared_store_and_a_new_browser(devices):
    host, guest = devices().host("race", [ANA, OPEN]), devices()
    lose_answers(guest, "/seats", times=3)
    guest.page.goto(host.page.url)
    guest.tap(guest.page.locator(".newcomer .pig-1"))
    guest.press("OK")
    guest.forgive("ERR_FAILED")
    take_a_turn(host)
    with guest.page.expect_response("**/tokens") as kept:
        guest.page.reload()
    guest.settle()
    guest.wait_until("localStorage['threepigs.tokens']")
    assert kept.value.ok
    with guest.page.expect_response(lambda it: it.request.method == "PUT"):
        guest.page.reload()
    guest.page.evaluate("localStorage.clear()")
    guest.page.reload()
    guest.settle()

    guest.visit("/")
    copy = devices()
    copy.page.goto(host.page.url)
    copy.press("That's my seat!")
    host.press("Let them in")
    take_a_turn(copy)

    guest.for_grown_ups().press("Take this game off my list")
    guest.press("Take it off")
    expect(guest.page.locator(".saved")).to_have_count(0)
    assert not host.position()["over"]


FULL = """() => {
  const set = Storage.prototype.setItem;
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
  window.makeRoom = () => { Storage.prototype.setItem = set; };
}"""
KEEP = "async (id) => (await fromApp('client/credentials.js')).keepToken(id, 'token')"
HELD = "async () => Object.keys((await fromApp('client/credentials.js')).tokens())"


def test_no_token_is_lost_to_a_write_that_failed(device):
    def keep(table):
        with device.page.expect_response(lambda it: table in (it.request.post_data or "")):
            device.page.evaluate(KEEP, table)

    device.visit("/join")
    for table, then in (
        ("first", FULL),
        ("second", "makeRoom()"),
        ("third", "0"),
        ("fourth", FULL),
    ):
        keep(table)
        device.page.evaluate(then)
    keep("fifth")
    device.visit("/join")
    assert device.page.evaluate(HELD) == ["first", "second", "third", "fourth", "fifth"]


def test_a_move_whose_answer_is_lost_is_not_called_a_failure(device):
    device.sit_at_new("race", [ANA, {"name": "Ben"}])
    lose_answers(device, "/moves", times=3)
    device.take_a_step()
    device.wait_until("document.querySelector('.table').dataset.seq > 0")
    device.settle()
    device.forgive("ERR_FAILED")
    assert device.moves().count("roll") == 1
    assert "no answer" not in device.page.get_by_role("log").text_content()


def test_taking_back_after_a_walk_that_failed_undoes_only_the_last_tap(device):
    device.sit_at(positions.reach("chase", lambda view: view["phase"] == "act"))

    def space(steps):
        spaces = device.position()["view"]["spaces"]
        pieces = {it["space"] for it in device.position()["view"]["pieces"]}
        reached = (it for it in spaces if len(it["route"] or ()) == steps)
        return next(it["space"] for it in reached if it["space"] not in pieces)

    device.play(space(1))
    after_one = device.moves()
    device.play(space(1))
    device.page.route("**/moves", lambda route: route.fulfill(status=503, json={}), times=1)
    device.play(space(2))
    device.forgive("503")
    device.play("undo")
    assert device.moves() == after_one


def test_robots_cannot_be_left_alone_and_a_lobby_cannot_be_finished(device):
    device.host("race", [ANA, OPEN])
    device.press("Menu")
    expect(device.page.get_by_role("button", name="Save a copy")).to_be_visible()
    expect(device.page.get_by_role("button", name="Finish now")).to_have_count(0)
    device.press("Close")
    change_seat(device, "Ana", "Pip")
    device.tap(device.page.locator("dialog .seat-card", has_text="Free seat"))
    choices = device.page.locator("dialog.choices")
    expect(choices).to_contain_text("Play on this device")
    expect(choices).not_to_contain_text("robot")


def test_the_classroom_finishes_a_game_with_a_freed_seat_and_notices_a_lost_server(device):
    table = device.lay("race", [ANA, {}], settings={"classroom": 1})
    device.launch().visit(f"/table/{table}", ".board")
    take_a_turn(device)
    change_seat(device, "Ana", "Free the seat")
    device.press("Free it")
    device.page.wait_for_selector(".lobby")
    device.visit("/classroom")
    device.press("Finish all")
    device.press("Finish")
    device.page.get_by_role("button", name="Play again at table 1").wait_for()
    device.press("Clear away table 1")
    expect(device.page.locator("dialog")).to_contain_text("Every game played at it")
    device.press("Keep it")
    device.page.route("**/api/**", lambda route: route.abort())
    expect(device.page.locator(".offline")).to_contain_text("not answering")
    device.page.unroute("**/api/**")
    expect(device.page.locator(".offline")).to_be_empty()
    device.forgive("ERR_FAILED")
