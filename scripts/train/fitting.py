"""Fits a `SeatNet` to recorded turns by temporal differences."""

import json
from array import array
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scripts.train.adam import Adam
from threepigs.bots import seat_net
from threepigs.bots.seat_net import Numbers, Seat

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]
Outcome: TypeAlias = tuple[int | Numbers, float]
"""The number of a position or else each seat's share of the win, and the odds of getting there."""

_BATCH = 256
_DECAY = 1e-5


class Experience:
    """Positions, and where a good turn from some of them leads."""

    def __init__(self, most_players: int) -> None:
        self._seats = most_players
        self._alone, self._among, self._players = array("f"), array("f"), array("b")
        self._starts, self._follows, self._won = array("q"), array("b"), array("f")
        self._turn_of, self._leads_to, self._odds = array("q"), array("q"), array("f")

    def position(self, seats: Sequence[Seat]) -> int:
        """Keep a position, and give it a number."""
        for seat in [*seats, *[seats[0]] * (self._seats - len(seats))]:
            self._alone.extend(seat.alone)
            self._among.extend(seat.among)
        self._players.append(len(seats))
        return len(self._players) - 1

    def turn(self, start: int, outcomes: Sequence[Outcome], followed: bool) -> None:
        """`followed` says that the next turn to be kept comes of this one."""
        won = [0.0] * self._seats
        for outcome, odds in outcomes:
            if isinstance(outcome, int):
                self._turn_of.append(len(self._starts))
                self._leads_to.append(outcome)
                self._odds.append(odds)
            else:
                for seat, share in enumerate(outcome):
                    won[seat] += odds * share
        self._starts.append(start)
        self._follows.append(followed)
        self._won.extend(won)

    def extend(self, other: "Experience") -> None:
        """Add what was gathered elsewhere."""
        positions, turns = len(self._players), len(self._starts)
        self._starts.extend(it + positions for it in other._starts)
        self._leads_to.extend(it + positions for it in other._leads_to)
        self._turn_of.extend(it + turns for it in other._turn_of)
        for name in ("_alone", "_among", "_players", "_follows", "_won", "_odds"):
            getattr(self, name).extend(getattr(other, name))

    def fit(self, hidden: int, steps: int, trace: float, report: Callable[[str], Any]) -> Weights:
        """`trace` is TD's lambda: how much of each later surprise a turn answers for."""
        rng, count, starts = np.random.default_rng(0), len(self._players), np.array(self._starts)
        alone = np.array(self._alone).reshape(count, self._seats, -1)
        among = np.array(self._among).reshape(count, self._seats, -1)
        seated = np.arange(self._seats) < np.array(self._players)[:, None]
        net = _Learner(alone.shape[2], among.shape[2], hidden, rng)
        rounds = 12
        for done in range(rounds):
            parts = np.array_split(np.arange(count), count // 4096 + 1)
            values = np.concatenate([net.forward(alone[it], among[it], seated[it]) for it in parts])
            surprises = self._surprises(values)
            targets = values[starts] + self._traced(surprises, trace)
            report(f"round {done + 1}: surprise {np.sqrt(np.mean(surprises[:, 0] ** 2)):.4f}")
            for step in range(steps // rounds):
                rate = 0.01 * (1 - (done + step / (steps // rounds)) / rounds)
                turns = rng.integers(len(starts), size=_BATCH)
                rows = starts[turns]
                net.learn(
                    net.forward(alone[rows], among[rows], seated[rows]) - targets[turns], rate
                )
        return net.weights

    def _surprises(self, values: Floats) -> Floats:
        after = np.array(self._won).reshape(-1, self._seats)
        onward = np.array(self._odds)[:, None] * values[np.array(self._leads_to)]
        np.add.at(after, np.array(self._turn_of), onward)
        surprises: Floats = after - values[np.array(self._starts)]
        return surprises

    def _traced(self, surprises: Floats, trace: float) -> Floats:
        carried = np.array(self._follows, dtype=np.float32)[:, None] * trace
        total, reach = surprises.copy(), 1
        # Each pass doubles how many turns ahead the sum looks.
        while reach < len(total) and carried.max() > 1e-4:
            total[:-reach] += carried[:-reach] * total[reach:]
            carried[:-reach] *= carried[reach:]
            carried[-reach:] = 0
            reach *= 2
        return total


class _Learner:
    """`SeatNet` for a batch of positions, with Adam on the cross-entropy."""

    def __init__(self, alone: int, among: int, hidden: int, rng: np.random.Generator) -> None:
        drawn = {
            "own": rng.normal(0, 0.2, (hidden, alone)),
            "rival": rng.normal(0, 0.2, (hidden, alone)),
            "among": rng.normal(0, 0.2, (hidden, among)),
            "out": np.zeros((1, hidden)),
            "direct": np.eye(1, among),
        }
        self.weights: Weights = {name: it.astype(np.float32) for name, it in drawn.items()}
        self._adam = Adam(self.weights)

    def forward(self, alone: Floats, among: Floats, seated: NDArray[np.bool_]) -> Floats:
        present = alone * seated[:, :, None]
        rivals = seated.sum(1, dtype=np.float32)[:, None, None] - 1
        rival = (present.sum(1, keepdims=True) - present) / rivals
        inputs = {"own": alone, "rival": rival, "among": among}
        self._seen = seen = {name: it.reshape(seated.size, -1) for name, it in inputs.items()}
        seen["out"] = np.maximum(sum(seen[it] @ self.weights[it].T for it in inputs), 0)
        seen["direct"] = seen["among"]
        scores = seen["out"] @ self.weights["out"][0] + seen["direct"] @ self.weights["direct"][0]
        scores = np.where(seated, scores.reshape(seated.shape), -np.inf)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        chances: Floats = odds / odds.sum(1, keepdims=True)
        return chances

    def learn(self, errors: Floats, rate: float) -> None:
        """One step, given how far the last `forward` was from its targets."""
        outer = errors.reshape(-1, 1) / len(errors)
        inner = outer * self.weights["out"] * (self._seen["out"] > 0)
        slopes = {
            name: (outer if name in {"out", "direct"} else inner).T @ self._seen[name] + _DECAY * it
            for name, it in self.weights.items()
        }
        self._adam.step(slopes, rate)


def head_starts(players: int, rng: Random) -> dict[int, int]:
    return {seat + 1: rng.choice((0, 0, 1, 2, 3, 4)) for seat in range(players)}


def ship(weights: Weights, package: str) -> None:
    """Write the weights into the package, and have its bots use them from now on."""
    rounded = {name: it.astype(float).round(4).tolist() for name, it in weights.items()}
    path = Path(str(files(package) / seat_net.WEIGHTS))
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n", encoding="utf-8")
    seat_net.shipped.cache_clear()
    print(f"Wrote {path}")
