"""A position of the dice game, and what may be played in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Literal

from threepigs.engine import CHANCE, Built, Event, Json, Move, Refusal, State, Tell
from threepigs.engine.chance import odds, spins
from threepigs.games.dice import blowing, buying, rolling, scoring, turn, view
from threepigs.games.dice.houses import Village, in_words
from threepigs.games.dice.moves import (
    DONE,
    ROLL,
    Blow,
    Buy,
    Dice,
    Done,
    Reroll,
    Roll,
    Spinner,
    Stop,
    Top,
)
from threepigs.games.dice.tiles import Stack, Tile, stack_number, undrawn

if TYPE_CHECKING:
    from threepigs.games.dice.game import DiceGame

Phase = Literal["top", "roll", "throw", "keep", "buy", "blow", "spin", "over"]
"""What the game waits for. Chance moves in `top`, `throw` and `spin`."""


@dataclass(frozen=True, repr=False)
class DiceState(State):
    game: DiceGame
    stacks: tuple[Stack, ...]
    houses: tuple[Village, ...]
    phase: Phase
    turn: int = 0
    faces: rolling.Faces = rolling.IN_HAND
    rolls: int = 0
    bought: Tile | None = None
    """The first tile of this turn."""
    target: Blow | None = None
    """The house that the spinner is about to decide on."""
    earned: scoring.Holders | None = None
    """Who has each material's award; `None` in a game without awards."""

    @property
    def to_move(self) -> int | None:
        if self.phase in {"top", "throw", "spin"}:
            return CHANCE
        return None if self.phase == "over" else self.turn

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    def actions(self) -> tuple[Move, ...]:
        match self.phase:
            case "keep":
                return rolling.choices(self.faces)
            case "roll":
                return (ROLL,)
            case "buy":
                purchases = buying.purchases(self)
                return (*purchases, DONE) if self.bought else tuple(purchases)
            case "blow":
                return tuple(blowing.targets(self))
        return ()

    def chances(self) -> tuple[tuple[Move, float], ...]:
        match self.phase:
            case "top":
                return _tops(undrawn(self.stacks))
            case "throw":
                return rolling.throws(self.faces)
            case "spin":
                return spins(Spinner, tuple(self.game.spinner.items()))
        return ()

    def draw(self, rng: Random) -> Move:
        return rolling.throw(self.faces, rng) if self.phase == "throw" else super().draw(rng)

    def hands_over(self, action: Move) -> bool:
        return isinstance(action, (Roll, Reroll)) or super().hands_over(action)

    def scores(self) -> tuple[int, ...]:
        return scoring.totals(self.houses, self.earned)

    def leaders(self) -> tuple[int, ...]:
        return scoring.best_seats(self.houses, self.scores())

    def built(self, event: Event) -> Built | None:
        if event["type"] != "completed":
            return None
        house = self.houses[event["seat"]][event["house"]]
        return Built([event["seat"]], in_words(house))

    def _refusal(self, move: Move) -> Refusal | None:
        match self.phase:
            case "throw" if isinstance(move, Dice):
                return rolling.throw_refusal(self.faces, move.faces)
            case "keep" if isinstance(move, Reroll):
                return rolling.reroll_refusal(self.faces, move.dice)
            case "keep" if isinstance(move, Stop):
                return None
            case "roll" if isinstance(move, Roll):
                return None
            case "buy" if isinstance(move, Buy):
                return buying.buy_refusal(self, move)
            case "buy" if isinstance(move, Done):
                return None if self.bought else Refusal("must_buy")
            case "top" if isinstance(move, Top):
                stack = self.stacks[stack_number(move.material, move.part)]
                return None if stack == undrawn(self.stacks) else self._not_now()
            case "blow" if isinstance(move, Blow):
                return blowing.blow_refusal(self, move)
            case "spin" if isinstance(move, Spinner):
                return None if self.game.spinner[move.material] else Refusal("no_chance")
        return self._not_now()

    def _apply(self, move: Move, tell: Tell) -> DiceState:
        return turn.RULES[type(move)](self, move, tell)

    def _view(self) -> Json:
        return view.of(self)


@cache
def _tops(stack: Stack) -> tuple[tuple[Move, float], ...]:
    tiles = {True: stack.pots, False: stack.left - stack.pots}
    return odds((Top(stack.material, stack.part, pot), count) for pot, count in tiles.items())
