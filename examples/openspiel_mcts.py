"""OpenSpiel's own Monte Carlo tree search plays the built-in bots.

In a clone of threepigs:

    pip install ".[openspiel]"
    python examples/openspiel_mcts.py dice --opponent normal
"""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots

import threepigs.adapters.openspiel


def play(game: pyspiel.Game, level: str, games: int, simulations: int, seed: int) -> None:
    rng = np.random.RandomState(seed)
    searcher = mcts.MCTSBot(
        game,
        uct_c=2,
        max_simulations=simulations,
        evaluator=mcts.RandomRolloutEvaluator(n_rollouts=1, random_state=rng),
        random_state=rng,
    )
    opponent = threepigs.adapters.openspiel.bot(level, seed)
    for number in range(games):
        seat = number % game.num_players()
        bots = [searcher if it == seat else opponent for it in range(game.num_players())]
        state = game.new_initial_state()
        reward = evaluate_bots(state, bots, rng)[seat]
        scores = " ".join(map(str, state.position.scores()))
        print(f"MCTS as player {seat} gets {reward:+.2f}; the scores are {scores}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="OpenSpiel's MCTS plays the built-in bots.")
    parser.add_argument("game", nargs="?", default="dice", help="dice, race or chase")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--opponent", default="random", help="the bots' level")
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--simulations", type=int, default=50, help="for each move")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.simulations < 2:
        parser.error("--simulations must be at least 2, for the search to try a move.")
    try:
        rules = threepigs.load(arguments.game, players=arguments.players)
        game = pyspiel.load_game(f"threepigs_{rules.name}", {"players": rules.players})
        play(game, arguments.opponent, arguments.games, arguments.simulations, arguments.seed)
    except threepigs.BadOption as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
