"""Positions of the race game, written the way one would describe the board.

The usual loop, numbered:  0 M, 1 s, 2 t, 3 b, 4 w, 5 s, 6 t, 7 b, 8 w, 9 s, 10 t, 11 b, 12 G,
and then 13 s, 14 t, 15 b, 16 w and so on round to 23 b.
"""

import threepigs
from threepigs.engine import changed
from threepigs.engine.track import MATERIALS
from threepigs.games.race.pigs import Pig
from threepigs.games.race.track import Place

EVERYTHING = "straw straw sticks sticks bricks bricks"


def pig(text=""):
    """Pieces held, and then perhaps `on 5` or `lane 1`. Without a place it is at the start."""
    words = text.split()
    place = Place("loop", 0)
    if words and words[-1].isdigit():
        place = Place({"on": "loop", "lane": "lane"}[words[-2]], int(words[-1]))
    return Pig(place, tuple(map(words.count, MATERIALS)))


def position(ana="", ben="", *others, **options):
    """Ana is about to roll."""
    pigs = tuple(map(pig, (ana, ben, *others)))
    return changed(threepigs.load("race", players=len(pigs), **options).start(), pigs=pigs)


def rolled(state, pips):
    return state.play("roll").play(f"die {pips}")


def spun(state, material):
    """Ana goes from the start to the first wolf, and spins."""
    return rolled(state, 4).play("spin").play(f"spinner {material}")
