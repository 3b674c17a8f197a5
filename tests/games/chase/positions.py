"""Positions of the chase game, written the way one would describe the board.

      a4  a5  a6  a7
    b3  b4  b5  b6  b7
  c2  c3  c4  c5  c6  c7
d1  d2  d3  d4  d5  d6  d7
  e1  e2  e3  e4  e5  e6
    f1  f2  f3  f4  f5
      g1  g2  g3  g4

Ana lives at a4, Ben at d7 and Cal at g1.
"""

import threepigs
from threepigs.engine import changed
from threepigs.games.chase.pigs import Pig
from threepigs.games.chase.wood import HOMES

STRAW_HOUSE = "walls straw straw straw straw"
BRICK_HOUSE = "walls bricks bricks bricks bricks"


def pig(text, seat=0):
    """Its kind, and then any of `at c4`, `carrying straw` and `walls straw bricks`."""
    kind, *phrases = [phrase.split() for phrase in text.split(",")]
    said = {word: tuple(rest) for word, *rest in phrases}
    (space,) = said.pop("at", [HOMES[seat]])
    described = Pig(kind[0], space, said.pop("carrying", ()), said.pop("walls", ()))
    assert not said
    return described


def position(ana="fast", ben="strong", *cal, pieces="", wolf="d4", points=5, first=None, **options):
    """Ana is to act. Houses were finished in seat order, but for the `first` seat's."""
    pigs = tuple(pig(text, seat) for seat, text in enumerate((ana, ben, *cal)))
    game = threepigs.load("chase", players=len(pigs), **options)
    finished = [seat for seat, it in enumerate(pigs) if len(it.walls) == game.walls]
    return changed(
        game.start(),
        phase="act",
        turn=0,
        pigs=pigs,
        pieces=frozenset(pieces.split()),
        wolf=wolf,
        points=points,
        finished=tuple(sorted(finished, key=lambda seat: seat != first)),
        turns_to_nightfall=game.nightfall if finished else None,
    )


def dealt(*kinds, **options):
    """A new game's first turn, with these pigs in seat order."""
    state = threepigs.load("chase", players=len(kinds), **options).start()
    for kind in reversed(kinds):
        state = state.play(f"pick {kind}")
    while state.chances():
        state = state.play(state.chances()[0][0])
    return state


def idle(state, turns):
    """After so many turns in which pigs stay at home."""
    for _ in range(turns):
        state = state.play("end")
    return state
