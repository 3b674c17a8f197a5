from collections import Counter

import pytest

import threepigs
from tests.bots.dice.kernel.logs import decisions

GAMES = [threepigs.load("dice"), threepigs.load("dice", players=4, awards=True, gentle=True)]


@pytest.mark.parametrize("game", GAMES, ids=["usual", "unusual"])
@pytest.mark.parametrize("level", ["easy", "normal", "level2", "level5", "level7"])
def test_a_compiled_bot_makes_only_moves_that_its_original_makes(game, level):
    original = threepigs.bot(level, seed=0)
    for seed in range(2 if "level" in level else 6):
        for state, move in decisions(game, [level], seed):
            if state.actions():
                is_made = any(str(original.choose(state)) == move for _ in range(600))
                # Between equal chances, the two copies of the expert may part.
                assert is_made or (level == "level7" and is_as_good(state, move)), move


def test_compiled_easy_is_as_impatient_as_its_original():
    original, stops = threepigs.bot("easy", seed=0), Counter()
    for seed in range(100):
        for state, move in decisions(GAMES[0], ["easy"], seed):
            if state.phase == "keep":
                stops["kernel"] += move == "stop"
                stops["python"] += str(original.choose(state)) == "stop"
    assert abs(stops["kernel"] - stops["python"]) < 3 * stops.total() ** 0.5


def is_as_good(state, move):
    chosen = (move, threepigs.bot("expert").choose(state))
    first, second = (threepigs.bots.chances(state.play(it)) for it in chosen)
    return first[state.turn] == pytest.approx(second[state.turn], abs=2e-3)


def test_the_compiled_expert_is_the_expert_of_the_tables():
    for seed in range(3):
        for state, move in decisions(GAMES[seed % 2], ["expert"], seed):
            if state.actions():
                assert is_as_good(state, move)
