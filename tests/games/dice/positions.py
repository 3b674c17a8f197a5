"""Positions of the dice game, written the way one would describe the board."""

import threepigs
from threepigs.engine import changed
from threepigs.games.dice.houses import House
from threepigs.games.dice.tiles import Tile

WOLVES = "wolf wolf door roof roof"


def houses(text):
    """Tiles go from the ground up, `|` separates houses, and `pot` marks a flowerpot."""
    return tuple(House(map(_tile, house.split(","))) for house in text.split("|") if house.strip())


def position(ana="", ben="", cal=None, *, dice=None, rolls=3, left=None, **options):
    """Ana's turn: before she rolls, or as her last roll of so many lands on these dice.

    Stacks are full but for those that `left` counts, and hold no flowerpots unless asked to.
    """
    villages = [houses(own) for own in (ana, ben, cal) if own is not None]
    usual = {"players": len(villages), "flowerpots": {"door": 0, "window": 0}}
    state = settled(threepigs.load("dice", **usual | options).start())
    villages += [()] * (state.game.players - len(villages))
    stacks = [
        stack._replace(left=(left or {}).get(f"{stack.material} {stack.part}", stack.left))
        for stack in state.stacks
    ]
    state = changed(state, houses=tuple(villages), stacks=tuple(stacks))
    return changed(state.play("roll"), rolls=rolls - 1).play(f"dice {dice}") if dice else state


def settled(state):
    """With a flowerpot turned up on every stack that waits for its top."""
    while state.phase == "top":
        state = state.play(state.chances()[0][0])
    return state


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def choices(state):
    return [str(move) for move in state.actions()]


def odds(state):
    return {str(move): probability for move, probability in state.chances()}


def refusal(state, move):
    """The reason that a move is refused for."""
    try:
        state.play(move)
    except threepigs.IllegalMove as error:
        return str(error)
    raise AssertionError(f"{move} was accepted")


def is_bens_turn(state):
    return (state.to_move, choices(state)) == (1, ["roll"])


def _tile(text):
    material, part, *pot = text.split()
    return Tile(material, part, pot == ["pot"])
