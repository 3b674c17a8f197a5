"""After a game: who was winning, the moments that mattered, and luck against play."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import positions
from support.browser.checks import axe_violations, layout_faults
from tests.browser.voices import give_voices
from threepigs import coach

SPOTS = "path[stroke-width='10.5']"


def reviewed(device, table):
    """Wait for the review that is opening, and give what the server says of the same game."""
    device.page.wait_for_selector(".graph")
    return device.api.get(f"/tables/{table}/review").raise_for_status().json()


def shown(device, selector):
    texts = device.page.locator(selector).all_inner_texts()
    return [int(text.strip("<>%").replace("\N{MINUS SIGN}", "-")) for text in texts]


def points(chances):
    return pytest.approx([100 * chance for chance in chances], abs=1)


def test_the_graph_follows_keys_and_fingers_and_leads_to_the_board(device):
    device.sit_at(positions.finished("chase", level="easy"))
    table = device.table
    device.press("How it went", role="link")
    found = reviewed(device, table)
    assert shown(device, ".reading b") == points(found["chances"][-1])
    causes = [
        seat[cause] for seat in found["seats"] for cause in ("luck", "own_play", "others_play")
    ]
    assert shown(device, ".seat-totals li b") == points(causes)

    slider = device.page.get_by_role("slider", name="Chance of winning")
    slider.press("Home")
    slider.press("ArrowRight")
    assert slider.get_attribute("aria-valuetext").startswith("Move 1: Ana ")
    device.tap(device.page.locator(".chart"))
    middle = int(slider.input_value())
    assert middle == pytest.approx(found["moves"] / 2, abs=1)
    assert shown(device, ".reading b") == points(found["chances"][middle])
    device.press("See the board at this move")
    expect(device.caption).to_have_text(f"Move {middle} of {found['moves']}.")
    device.page.go_back()
    expect(slider).to_have_value(str(middle))
    device.page.go_forward()
    device.page.reload()
    expect(device.caption).to_have_text(f"Move {middle} of {found['moves']}.")


@pytest.mark.parametrize(
    ("game", "kind", "dice"), [("race", "die", "die"), ("chase", "huff", "huff-dice")]
)
def test_luck_is_not_shown_before_it_comes_and_is_acted_out_again_on_playing_on(
    device, game, kind, dice
):
    record = positions.finished(game, level="easy")
    found = coach.review(record.game.start(), record.moves, range(2))
    moments = sorted(found["mistakes"] + found["luck"], key=lambda it: it["index"])
    stroke = next(it for it in moments if it.get("move", "").startswith(kind))
    device.visit(f"/review/{device.store(record)}", ".graph")
    device.tap(device.page.locator(".moment").nth(moments.index(stroke)))
    expect(device.caption).to_contain_text("luck for")
    device.page.get_by_role("radio", name="After").press("ArrowLeft")
    expect(device.caption).to_have_text("What will luck bring?")
    assert device.piece(dice).locator(".pip-die").count()
    expect(device.piece(dice).locator(SPOTS)).to_have_count(0)

    with device.page.expect_websocket() as socket:
        device.press("Play on from here")
    hello = socket.value.wait_for_event("framereceived")
    assert json.loads(hello)["table"]["moves"] == stroke["index"]
    assert len(device.moves()) > stroke["index"]


def test_a_review_is_spoken_and_says_that_a_game_was_finished_early(device):
    give_voices(device)
    table = device.store(positions.late_race("roll", players=2))
    device.visit(f"/table/{table}", ".board")
    device.finish()
    device.press("How it went", role="link")
    expect(device.page.locator(".stopped")).to_contain_text("finished early")
    assert device.page.evaluate("spoken.at(-1)[1]").startswith("It was all luck")


def test_every_moment_can_be_seen_both_ways_by_keyboard_and_played_again(device):
    record = positions.finished("dice", level="easy")
    table = device.store(record)
    device.visit("/shelf")
    device.press("How it went", role="link")
    found = reviewed(device, table)
    moments = sorted(found["mistakes"] + found["luck"], key=lambda it: it["index"])
    assert found["mistakes"]
    expect(device.page.locator(".moment")).to_have_count(len(moments))
    assert (axe_violations(device), layout_faults(device)) == ([], {})

    device.page.locator(".moment").first.press("Enter")
    marks = 0
    for moment in moments:
        slip = "played" in moment
        second = device.page.get_by_role("radio", name="Better" if slip else "After")
        expect(second).to_be_checked()
        names = ("played_chance", "better_chance") if slip else ("before", "after")
        assert shown(device, ".versions b") == points([moment[name] for name in names])
        marks += device.page.locator(".board .hinted").count()
        second.press("ArrowLeft")
        expect(device.caption).to_contain_text("chose this" if slip else "What will luck bring?")
        device.page.get_by_role("button", name="The next moment").press("Enter")
    assert marks

    slip = found["mistakes"][0]
    device.visit(f"/review/{table}/{moments.index(slip) + 1}", ".versions")
    assert (axe_violations(device), layout_faults(device)) == ([], {})
    device.press("Play on from here")
    device.settle()
    assert device.moves() == [str(move) for move in record.moves[: slip["index"]]]


def test_a_review_waits_for_a_busy_coach_and_a_game_with_no_choices_was_all_luck(device):
    table = device.store(positions.finished("race", gentle=True))
    stop_thinking = device.keep_thinking("/review")
    with device.page.expect_response(lambda response: response.status == 202):
        device.visit(f"/review/{table}/99")
    expect(device.page.get_by_role("status")).to_have_text("Looking through the game…")
    stop_thinking()
    expect(device.page.locator(".verdict")).to_contain_text("It was all luck")


def test_a_moment_that_has_to_be_waited_for_still_opens(device):
    table = device.store(positions.finished("race"))
    stop_thinking = device.keep_thinking("/review")
    device.visit(f"/review/{table}/2", ".pondering")
    stop_thinking()
    device.page.wait_for_selector(".versions")
    assert device.page.url.endswith(f"/review/{table}/2")


def test_a_review_is_no_way_round_a_table_without_hints(device):
    table = device.lay("race", [{"name": "Ana"}, {"name": "Ben"}], settings={"hints": [1]})
    device.visit(f"/review/{table}")
    expect(device.page.get_by_role("alert")).to_contain_text("once the game is over")
    device.forgive("403")


WEARS_HAT_7 = """async (shown) => {
  const { portrait } = await fromApp("art/pigs.js");
  const { render } = await fromApp("vendor/lit-html.js");
  const wanted = document.createElement("div");
  render(portrait({ pig: 0, hat: 7 }), wanted);
  return wanted.firstElementChild.isEqualNode(shown);
}"""


def test_a_review_shows_an_own_pigs_hat_and_leads_back_to_its_own_game_after_a_rematch(device):
    table = device.lay("race", [{"hat": 7}, {}], options={"track": "MstbGstbw"})
    device.visit(f"/table/{table}", ".board")
    device.play("roll")
    device.finish()
    device.press("Play again")
    device.wait_until(f"!location.href.includes('{table}')")
    device.visit(f"/review/{table}", ".graph")
    assert device.page.locator(".bearers .portrait").first.evaluate(WEARS_HAT_7)
    device.press("Back to the game")
    device.page.wait_for_selector(".ending.revealed")
    assert device.table == table
