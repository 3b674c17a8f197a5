"""A game that is cut off at a set length, and what each seat earns from it."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple, SupportsIndex

from threepigs.adapters.actions import decode
from threepigs.adapters.checks import whole
from threepigs.engine import CHANCE, Game, IllegalMove, Move, State

MAX_MOVES: Final = 10_000
_HIGHEST_LIMIT = 10**9
"""OpenSpiel adds two such limits in a 32-bit integer."""


class Episode(NamedTuple):
    """An immutable value."""

    position: State
    moves_left: int
    """Chance's moves count too."""

    @classmethod
    def of(cls, game: Game, max_moves: int) -> Episode:
        return cls(game.start(), whole("max_moves", max_moves, 1, _HIGHEST_LIMIT))

    @property
    def to_move(self) -> int | None:
        return self.position.to_move if self.moves_left else None

    @property
    def is_cut_off(self) -> bool:
        return not self.moves_left and not self.position.is_over

    def play(self, move: Move) -> Episode:
        if self.is_cut_off:
            raise IllegalMove("No action can be played, because the game has reached max_moves.")
        return Episode(self.position.play(move), self.moves_left - 1)

    def act(self, action: SupportsIndex) -> Episode:
        move = decode(self.position, action)
        try:
            return self.play(move)
        except IllegalMove as error:
            message = f"Action {int(action)} is not legal: {error}"
            raise IllegalMove(message, error.code, error.params) from None

    def after_chance(self, rng: Random, skip_forced: bool = False) -> Episode:
        """At the next move that is a player's, or that is a choice."""
        episode = self
        while (mover := episode.to_move) is not None:
            if mover == CHANCE:
                episode = episode.play(episode.position.draw(rng))
            elif skip_forced and len(actions := episode.position.actions()) == 1:
                episode = episode.play(actions[0])
            else:
                break
        return episode

    def rewards(self) -> list[float]:
        game, winners = self.position.game, self.position.winners()
        if game.COOPERATIVE and self.position.is_over:
            return [1.0 if winners else loss(game)] * game.players
        return rewards(game.players, winners)

    def __deepcopy__(self, memo: object) -> Episode:
        # OpenSpiel clones a state by deep copy, at every step of a search.
        return self


def rewards(players: int, winners: Sequence[int]) -> list[float]:
    """Among rivals they add up to 0: a sole winner gets 1, paid in equal parts by the others."""
    if not winners:
        return [0.0] * players
    shared = (players / len(winners) - 1) / (players - 1)
    return [shared if seat in winners else -1 / (players - 1) for seat in range(players)]


def loss(game: Game) -> float:
    return -1.0 if game.COOPERATIVE else -1 / (game.players - 1)
