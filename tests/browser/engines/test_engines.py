"""Each game's lesson, which has every kind of move, and its ending, in Firefox and WebKit."""

import pytest

from support.browser.positions import SHORT, near_the_end
from support.browser.screens import LAYOUT_FAULTS, SHORT_PHONE, SIDEWAYS_PHONE
from threepigs.games import GAMES

SEATS = [{"name": "Ana"}, {"bot": "easy"}]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_ending(window, game):
    window.resize(SHORT_PHONE)
    window.sit_at(near_the_end(game, "normal"))
    clicked = window.follow_the_hand(most=300)
    assert window.next_target() is None, f"The game is going nowhere: {clicked[-12:]}"
    assert clicked
    assert window.position()["over"]


def test_the_static_app_plays_against_the_expert_with_its_host_gone(on_the_site):
    window = on_the_site
    window.resize(SHORT_PHONE)
    window.visit("#/grown-ups")
    window.wait_for("return document.querySelector('[data-readiness=ready]')")
    window.server.stop()
    window.remember("seats", [{"pig": 0}, {"pig": 1, "bot": "level8"}])
    window.remember("rules.dice", {"options": SHORT["dice"], "settings": {}})
    window.start_from("index.html#/new/dice")
    clicked = window.follow_the_hand(most=14)
    (game,) = window.kept_games()
    assert (clicked.count("roll") > 1, game["seats"][1]["bot"]) == (True, "level8")


def test_a_page_left_in_the_middle_of_a_read_blocks_no_other_and_plays_on_after_back(on_the_site):
    window = on_the_site
    window.resize(SHORT_PHONE)
    window.start_from("#/new/race")
    (first,) = window.kept_games()
    window.hold_the_database()
    window.start_from("index.html#/new/race")
    assert len(window.kept_games()) == 2

    window.driver.back()
    window.wait_for(f"return location.hash.includes('{first['id']}') && !window.holding")
    window.follow_the_hand(most=2)
    assert first not in window.kept_games()


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_a_lesson_fits_a_phone_on_its_side(window, game):
    window.resize(SIDEWAYS_PHONE)
    window.visit(f"/learn/{game}")
    steps = 0
    while window.next_target():
        assert window.driver.execute_script(f"const faults = {LAYOUT_FAULTS} return faults()") == []
        steps += len(window.follow_the_hand(most=1))
    assert steps > 5


def test_a_board_with_no_size_and_a_page_error_are_noticed(window):
    window.sit_at_new("race", SEATS)
    window.next_target()
    window.driver.execute_script("document.querySelector('.board').style.display = 'none'")
    with pytest.raises(AssertionError, match="no size"):
        window.next_target()
    window.driver.execute_script("""
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src: "/static/none.js" }));""")
    window.wait_for("return faults.length")
    with pytest.raises(AssertionError, match="went wrong"):
        window.next_target()
