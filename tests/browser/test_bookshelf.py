"""Finished games can be looked through, saved, opened and played on."""

from playwright.sync_api import expect

from support.browser import positions
from threepigs import records


def upload(device, content):
    device.visit("/shelf")
    file = {"name": "holiday.pigs", "mimeType": "text/plain", "buffer": content}
    device.page.get_by_label("Open a saved game or rules").set_input_files(file)


def scores_after(record, moves):
    state = records.Record(record.game, record.seats, record.moves[:moves]).replay()
    return [str(score) for score in state.scores()]


def test_step_through_a_finished_game_and_play_on_from_the_middle(device):
    record = positions.finished("dice")
    (winner,) = record.replay().winners()
    finished = device.store(record)
    device.visit("/shelf")
    device.tap(device.page.get_by_role("link", name=f"{positions.NAMES[winner]} wins!"))
    slider, scores = device.page.get_by_role("slider"), device.page.locator(".score")
    expect(scores).to_have_text(scores_after(record, len(record.moves)))

    roof = next(n for n, move in enumerate(record.moves) if "roof house" in str(move))
    slider.fill(str(roof))
    expect(scores).to_have_text(["0", "0"])
    device.press("One move on")
    expect(scores).to_have_text(scores_after(record, roof + 1))
    device.press("One move back")
    expect(slider).to_have_value(str(roof))

    device.press("Play on from here")
    device.settle()
    assert device.table != finished
    assert device.moves() == [str(move) for move in record.moves[:roof]]


def test_a_reload_opens_a_replay_where_it_was(device):
    device.visit(f"/shelf/{device.store(positions.finished('race'))}", ".board")
    slider = device.page.get_by_role("slider")
    slider.fill("2")
    expect(device.caption).to_contain_text("Move 2 of")
    device.press("One move back")
    device.wait_until("history.state.moves === 0")
    device.page.reload()
    expect(slider).to_have_value("0")
    expect(device.caption).to_contain_text("Move 0 of")


def test_a_downloaded_record_opens_as_the_same_game(device):
    record = positions.finished("chase")
    device.visit(f"/shelf/{device.store(record)}", ".board")
    device.press("Menu")
    with device.page.expect_download() as saving:
        device.press("Save a copy")
    assert saving.value.suggested_filename.endswith(".pigs")
    content = saving.value.path().read_text("utf-8")
    assert records.read(content) == record
    upload(device, content.replace("\n", "\r\n").encode("utf-16"))
    expect(device.caption).to_contain_text("Hooray")
    assert device.moves() == [str(move) for move in record.moves]


def test_an_unfinished_record_opens_ready_to_play(device):
    upload(device, b"game: race\nname 1: Ana\nname 2: Ben\n\nroll\ndie 1\n")
    expect(device.caption).to_have_text("Ben, roll the die!")


def test_a_file_that_is_no_record_is_refused_with_the_reason(device):
    upload(device, b"game: race\nname 1: <b>Ana</b>" + b"a" * 40)
    expect(device.page.get_by_role("alert")).to_contain_text('ine 2: The name "<b>Ana</b>')
    upload(device, b"#" * 1_000_001)
    expect(device.page.get_by_role("alert")).to_contain_text("The limit is 1 MB")
    device.forgive("422")
