"""The loop, the lane, and how a pig hops along them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from threepigs.engine import BadOption
from threepigs.engine.words import quoted

SQUARES = {"M": "mother", "s": "straw", "t": "sticks", "b": "bricks", "w": "wolf", "G": "gate"}
USUAL = "M stbw stbw stb G stbw stbw stb"
LANE_LENGTH = 3
_SHORTEST, _LONGEST = 8, 60
_LETTERS = {typed: letter for letter in SQUARES for typed in (letter.lower(), letter.upper())}


class Place(NamedTuple):
    area: Literal["loop", "lane", "middle"]
    square: int
    """Counted from 0: from Mother Pig's house on the loop, and from the gate end in the lane."""


START, MIDDLE = Place("loop", 0), Place("middle", 0)


def tidy(text: str) -> str:
    """A track's letters in their usual case and without spaces, or `BadOption`."""
    typed = "".join(text.split())
    if not _SHORTEST <= len(typed) <= _LONGEST:
        raise BadOption(f"track needs {_SHORTEST} to {_LONGEST} letters, not {len(typed)}.")
    if strange := [letter for letter in typed if letter not in _LETTERS]:
        raise BadOption(f"track is written with M, G, s, t, b and w, not {quoted(strange[0])}.")
    track = "".join(_LETTERS[letter] for letter in typed)
    if track.rfind("M") != 0:
        raise BadOption("track needs M, Mother Pig's house, first and nowhere else.")
    if track.count("G") != 1:
        raise BadOption(f"track needs exactly one G, the gate, not {track.count('G')}.")
    if missing := [letter for letter in "stb" if letter not in track]:
        raise BadOption(f"track needs at least one {missing[0]}, for {SQUARES[missing[0]]}.")
    return track


def gate(track: str) -> Place:
    return Place("loop", track.index("G"))


def picture(track: str, place: Place) -> str:
    """What is drawn on a square."""
    return SQUARES[track[place.square]] if place.area == "loop" else place.area


@lru_cache(maxsize=4096)
def path(track: str, place: Place, pips: int, going_home: bool) -> tuple[Place, ...]:
    """Each square hopped on, in order. Pips to spare at the middle go unused."""
    squares: list[Place] = []
    while len(squares) < pips and place != MIDDLE:
        place = _after(track, place, going_home)
        squares.append(place)
    return tuple(squares)


def steps_to_middle(track: str, place: Place) -> int:
    """For a pig that has all its houses."""
    if place.area == "loop":
        return (gate(track).square - place.square) % len(track) + LANE_LENGTH + 1
    return LANE_LENGTH - place.square if place.area == "lane" else 0


def _after(track: str, place: Place, going_home: bool) -> Place:
    if place.area == "lane":
        return Place("lane", place.square + 1) if place.square + 1 < LANE_LENGTH else MIDDLE
    if going_home and track[place.square] == "G":
        return Place("lane", 0)
    return Place("loop", (place.square + 1) % len(track))
