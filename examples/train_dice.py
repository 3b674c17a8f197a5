"""Train an agent for the dice game with MaskablePPO, and measure it against a bot.

In a clone of threepigs:

    pip install ".[gymnasium]" sb3-contrib
    python examples/train_dice.py
"""

import argparse
import time
from math import sqrt
from statistics import fmean, stdev

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

GAME = "threepigs.adapters.gymnasium:threepigs/Dice-v0"
LEVELS = ("random", "easy", "normal", "expert")
TABLES = 16


def measure(agent: MaskablePPO, opponent: str, games: int, seed: int) -> str:
    """The agent's share of wins, with seats alternated and a tie as half a win."""
    tables = [gymnasium.make(GAME, opponents=opponent, seat=seat) for seat in (0, 1)]
    wins = []
    for number in range(games):
        env, over = tables[number % 2], False
        observation, info = env.reset(seed=seed + number)
        while not over:
            action, _ = agent.predict(
                observation, action_masks=info["action_mask"], deterministic=True
            )
            observation, reward, terminated, truncated, info = env.step(action)
            over = terminated or truncated
        wins.append((float(reward) + 1) / 2)
    reach = 1.96 * stdev(wins) / sqrt(games)
    return f"wins {fmean(wins):.1%} ± {reach:.1%} of {games} games against {opponent}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Train an agent for the dice game.")
    parser.add_argument("--steps", type=int, default=300_000, help="moves to learn from")
    parser.add_argument("--games", type=int, default=1000, help="fresh games to measure it on")
    parser.add_argument("--opponent", default="random", choices=LEVELS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE.zip", help="keep it, for MaskablePPO.load")
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2, to give an interval.")

    torch.set_num_threads(1)
    env = make_vec_env(lambda: gymnasium.make(GAME, opponents=arguments.opponent), TABLES)
    agent = MaskablePPO(
        "MlpPolicy",
        env,
        learning_rate=1e-3,
        n_steps=128,
        batch_size=256,
        n_epochs=4,
        gamma=1.0,
        gae_lambda=0.9,
        seed=arguments.seed,
    )
    # Training seeds its tables from `seed` upwards, so these games are ones that it never met.
    fresh = arguments.seed + TABLES
    print("Untrained, it", measure(agent, arguments.opponent, arguments.games, fresh), flush=True)
    start = time.process_time()
    agent.learn(arguments.steps)
    print(f"It learned from {agent.num_timesteps} moves in {time.process_time() - start:.0f} CPU s")
    if arguments.save:
        agent.save(arguments.save)
    print("Trained, it", measure(agent, arguments.opponent, arguments.games, fresh))


if __name__ == "__main__":
    main()
