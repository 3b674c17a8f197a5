"""One file carries every game between browsers and servers."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.device import Device
from support.browser.scenes import give_pigs
from support.server import running
from threepigs import records
from threepigs.tables.pigs import pig

FIXTURE = Path(__file__).with_name("fixtures") / "all-games-1.json"

ON_AN_IPADS_HOME_SCREEN = """{
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => (window.shared = [file.name, await file.text()]);
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
}"""


def save(device):
    device.go("/shelf")
    with device.page.expect_download() as saving:
        device.press("Save all games")
    return saving.value.path().read_text("ascii")


def load(device, content):
    """Gives what the page says of it."""
    device.go("/shelf")
    file = {"name": "games.json", "mimeType": "text/plain", "buffer": content}
    device.page.get_by_label("Open a saved game or rules").set_input_files(file)
    said = device.page.locator("dialog", has=device.page.get_by_role("button", name="OK"))
    text = said.inner_text()
    device.press("OK")
    return text


@pytest.fixture
def family(browser, tmp_path):
    with running(tmp_path) as server, closing(Device(browser, server)) as device:
        yield device.launch()


def test_games_go_to_a_server_and_back_and_nothing_is_added_twice(device, family):
    device.store(positions.finished("dice", names=("Zoë", "小明")))
    table = device.store(positions.late_race("roll"))
    first = save(device)
    assert "date: 2. Already here: 0." in load(family, first.encode())
    expect(family.page.locator(".saved li")).to_have_count(1)
    assert "date: 0. Already here: 2." in load(family, first.replace("\n", "\r\n").encode("utf-16"))
    assert save(family) == first

    family.go(f"/table/{table}")
    family.play("roll")
    moves = family.moves()
    family.store(positions.finished("chase"))
    assert "date: 2. Already here: 1." in load(device, save(family).encode())
    device.go(f"/table/{table}")
    assert device.moves() == moves


def test_pigs_go_with_their_villages_and_are_not_added_twice(device, family):
    give_pigs(family, count=2, houses=3)
    saved = save(family)
    assert [len(it["houses"]) for it in json.loads(saved)["pigs"]] == [3, 3]
    assert "Pigs added, or given more houses: 2." in load(device.launch(), saved.encode())
    assert "houses: 2." not in load(device, saved.encode())
    assert json.loads(save(device))["pigs"] == json.loads(saved)["pigs"]


def test_a_file_of_format_1_loads_and_a_bad_one_says_what_is_wrong(family):
    text = FIXTURE.read_text("ascii")
    whole = json.loads(text)
    assert "part of it is missing" in load(family, text[:-40].encode())
    assert "newer version" in load(family, json.dumps(whole | {"format": 4}).encode())
    said = load(family, json.dumps(whole | {"games": [7, *whole["games"]]}).encode())
    assert "date: 3. Already here: 0." in said
    assert "Game 1: This is not a game" in said
    today = json.loads(re.sub(r'"format: \d', '"format: 3', text))
    assert json.loads(save(family))["games"] == today["games"]


@pytest.mark.parametrize("number", [2, 3])
def test_a_file_of_a_later_format_loads_and_is_saved_as_it_was(family, number):
    text = FIXTURE.with_name(f"all-games-{number}.json").read_text("ascii")
    assert "Left out" not in load(family, text.encode())
    assert json.loads(save(family))["pigs"] == json.loads(text)["pigs"]
    assert "date: 0. Already here: 1." in load(family, text.encode())


def test_a_village_too_large_for_one_upload_loads_whole(family):
    house = {"game": "dice", "parts": ["brick window pot"] * 30}
    houses = [{"id": f"{'a' * 12}-{n}", **house, "plot": 4000 - n} for n in range(4000)]
    pigs = [{**pig.new("0" * 24), "houses": houses}]
    load(family, json.dumps({"kind": "threepigs games", "games": [], "pigs": pigs}).encode())
    assert json.loads(save(family))["pigs"] == pigs


def test_what_is_too_much_for_one_file_is_saved_in_parts_that_each_load(family):
    contents = {"games": [{"record": "é" * 20}] * 7, "pigs": [{"name": "Zoë"}] * 9}
    texts = family.page.evaluate(
        "async (it) => (await fromApp('pages/shelf/all-games-file.js')).written(it, 400)", contents
    )
    parts = [json.loads(it) for it in texts]
    assert max(len(it.encode("ascii")) for it in texts) <= 400
    assert {name: [it for part in parts for it in part[name]] for name in contents} == contents


def test_saving_with_a_key_that_no_longer_works_says_so(family):
    family.go("/shelf")
    family.page.evaluate("""localStorage["threepigs.owner"] = '"an old key"'""")
    family.press("Save all games")
    expect(family.page.locator("dialog")).to_contain_text("whoever started threepigs")
    family.forgive("401")


def test_a_record_opened_twice_is_one_game(device, family):
    text = records.write(positions.finished("race"))
    for it in (device.launch(), family):
        for encoding in ("utf-8", "utf-16"):
            it.go("/shelf")
            file = {"name": "a.pigs", "mimeType": "text/plain", "buffer": text.encode(encoding)}
            it.page.get_by_label("Open a saved game or rules").set_input_files(file)
            it.page.wait_for_selector(".remote")
        it.go("/shelf")
        expect(it.page.locator(".saved li")).to_have_count(1)


def test_a_home_screen_app_saves_through_the_share_sheet(device):
    device.context.add_init_script(ON_AN_IPADS_HOME_SCREEN)
    device.sit_at(positions.late_race("roll"))
    for label in ("Menu", "Save a copy"):
        device.press(label)
    device.tap(device.page.get_by_role("button", name="Save it"))
    name, text = device.wait_until("window.shared")
    assert (name[:5], name[-5:]) == ("race-", ".pigs")
    assert text == device.api.get(f"/tables/{device.table}/record").text
