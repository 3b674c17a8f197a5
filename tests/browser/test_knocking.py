"""Asking for a seat, and being invited to one."""

from playwright.sync_api import expect

from support.browser.scenes import give_pigs
from tests.browser.multiplayer import ANA, OPEN, caught_up, pair, take_a_turn

MINE = "That's my seat!"


def asking(devices, link):
    asker = devices()
    asker.page.goto(link)
    asker.press(MINE)
    return asker


def number_on(device):
    return device.page.locator(".knock-number").inner_text()


def test_a_request_is_refused_overtaken_and_at_last_granted_through_a_reload(devices):
    host, ben = pair(devices)
    link = host.page.url
    ben.visit("/")
    asker = asking(devices, link)
    assert number_on(asker) == number_on(host)
    host.press("No")
    expect(asker.page.locator("dialog")).to_contain_text("The answer was no")
    asker.press("OK")

    asker.press(MINE)
    expect(host.page.locator("dialog")).to_contain_text("Is Ben back?")
    ben.page.goto(link)
    expect(host.page.locator("dialog")).to_have_count(0)
    expect(asker.page.locator("dialog")).to_contain_text("That seat is in use")
    asker.press("OK")

    ben.visit("/")
    asker.press(MINE)
    asker.press("OK")
    asker.press(MINE)
    for device in (asker, host):
        number = number_on(device)
        device.page.reload()
        assert number_on(device) == number
    host.press("Let them in")
    expect(asker.page.locator(".knock-number")).to_have_count(0)
    caught_up(host)
    take_a_turn(host)
    take_a_turn(asker)
    expect(host.page.locator("dialog")).to_have_count(0)


def test_a_cleared_host_gets_back_in_from_the_lobby_when_a_guest_agrees(devices):
    host = devices().host("race", [ANA, OPEN, OPEN])
    link = host.page.url
    ben = devices().join(link, pig=1, name="Ben")
    host.visit("/")
    ana = devices()
    ana.page.goto(link)
    ana.tap(ana.page.locator(".newcomer .away", has_text=MINE))
    expect(ana.page.locator("dialog")).to_contain_text("any other player can say yes")
    ben.press("Let them in")
    ana.tap(ana.page.locator(".seat-card", has_text="Free seat"))
    ana.pick_robot()
    take_a_turn(ana)
    assert [it["name"] for it in ana.position()["seats"]] == ["Ana", "Ben", None]


def test_a_teacher_answers_on_the_classroom_page(devices):
    teacher = devices()
    table = teacher.lay("race", [OPEN, ANA], settings={"classroom": 1})
    teacher.api.post(f"/tables/{table}/seats", json={"name": "Ben"}).raise_for_status()
    teacher.launch().visit("/classroom")
    ben = devices()
    ben.visit(f"/table/{table}", ".board")
    ben.press(MINE)
    ben.tap(ben.page.locator("dialog .seat-card", has_text="Ben"))
    ben.press(MINE)
    expect(teacher.page.locator(".knock")).to_contain_text("Table 1 · Is Ben back?")
    teacher.press("Let them in")
    expect(ben.page.locator(".knock-number")).to_have_count(0)
    expect(teacher.page.locator(".knock")).to_have_count(0)
    ben.press("Close")
    take_a_turn(ben)


def test_a_head_start_is_shown_on_the_invited_pig_and_an_own_pig_can_take_it(devices):
    host = devices().host("race", [ANA, OPEN, OPEN], options={"head_start": {"3": 2}})
    guest = devices()
    made = guest.api.post("/pigs", json={"name": "Zoë"}, headers={"Authorization": "Bearer key"})
    guest.context.add_init_script("""localStorage["threepigs.device"] = '"key"'""")
    guest.page.goto(host.page.url)
    expect(guest.page.locator(".newcomer .legal")).to_have_count(2)
    guest.press("Sunny, Head start")
    guest.press("Zoë")
    guest.page.wait_for_selector(".seat-row")
    assert [it.get("own") for it in host.position()["seats"]] == [None, None, made.json()["id"]]


def test_the_owner_is_offered_only_its_own_pigs_until_it_brings_a_lost_one(devices):
    owner = devices()
    owner.api.post("/pigs", json={"name": "Lost"}, headers={"Authorization": "Bearer gone"})
    early = owner.api.post("/pigs", json={}, headers={"Authorization": "Bearer key"}).json()
    owner.context.add_init_script("""localStorage["threepigs.device"] = '"key"'""")
    give_pigs(owner, count=1)
    owner.set_up("race")
    expect(owner.page.locator(".pig-row button")).to_have_count(2)
    owner.visit(f"/village/{early['id']}", ".stretch")
    owner.visit("/shelf")
    for label in ("Find a lost pig", "Lost, 0 houses", "Bring it here"):
        owner.press(label)
    expect(owner.page.locator(".village-page .pig-row button")).to_have_count(3)
