"""How soon one pig gets home, if its rivals are only a steady risk of being robbed."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from operator import itemgetter, mul
from typing import TypeAlias

from threepigs.bots.seat_net import Numbers
from threepigs.engine.track import MATERIALS
from threepigs.games.race import RaceGame, track
from threepigs.games.race.moves import PIPS
from threepigs.games.race.pigs import PIECES_IN_A_HOUSE, Pig
from threepigs.games.race.track import Place

_Odds: TypeAlias = list[tuple[int, float]]
"""Where a pig may be next, by number, and how likely that is."""

_FLIMSY = ("straw", "sticks")
_HOME = 0
_TURNS_AHEAD = 40


class Pace:
    def __init__(self, game: RaceGame) -> None:
        self._game = game
        spins = sum(game.spinner.values())
        self._spins = {name: game.spinner[name] / spins for name in _FLIMSY}
        wolves = 0 if game.gentle else game.track.count("w") / len(game.track)
        self.thefts = {name: wolves * odds for name, odds in self._spins.items()}
        """The chance that one turn of one pig ends in its taking each material."""

        handfuls = list(product(range(PIECES_IN_A_HOUSE + 1), repeat=len(MATERIALS)))
        pigs = [
            Pig(track.MIDDLE, handfuls[-1]),
            *(Pig(Place("lane", square), handfuls[-1]) for square in range(track.LANE_LENGTH)),
            *(Pig(Place("loop", at), it) for at in range(len(game.track)) for it in handfuls),
        ]
        self._numbers = {pig: number for number, pig in enumerate(pigs)}
        self.still_out: dict[Pig, Numbers] = dict(zip(pigs, self._still_out(pigs), strict=True))
        """The chance of not being home after each number of turns, from none."""

    def _still_out(self, pigs: list[Pig]) -> list[Numbers]:
        turn = _Step([[(_HOME, 1.0)], *map(self._after_turn, pigs[1:])])
        wait = _Step([[(_HOME, 1.0)], *map(self._after_rivals, pigs[1:])])
        later = [0.0] + [1.0] * (len(pigs) - 1)
        by_turn = [later]
        for _ in range(_TURNS_AHEAD):
            by_turn.append(turn.mean(later))
            later = wait.mean(by_turn[-1])
        return list(zip(*by_turn, strict=True))

    def robs_next(self, pig: Pig) -> float:
        """The chance that this pig's next turn lets it rob somebody."""
        wolves = sum(picture == "wolf" for _, picture in self._landing(pig)) / len(PIPS)
        return 0.0 if self._game.gentle else wolves * sum(self._spins.values())

    def _landing(self, pig: Pig) -> list[tuple[Place, str]]:
        return _landings(self._game.track, pig.place, pig.going_home)

    def _after_turn(self, pig: Pig) -> _Odds:
        after: dict[int, float] = defaultdict(float)
        for place, picture in self._landing(pig):
            there = self._numbers[Pig(place, pig.pieces)]
            finds = self._spins if picture == "wolf" else {picture: 1.0}
            after[there] += 1
            for name, odds in finds.items():
                if name in MATERIALS and not pig.has_house(name):
                    after[there] -= odds
                    after[self._numbers[Pig(place, pig.given(name, 1).pieces)]] += odds
        return [(number, odds / len(PIPS)) for number, odds in after.items() if odds]

    def _after_rivals(self, pig: Pig) -> _Odds:
        # The more a pig holds, the more of its rivals choose to rob it.
        envy = (sum(pig.pieces) / (PIECES_IN_A_HOUSE * len(MATERIALS))) ** 3
        robbers = 1 + (self._game.players - 2) * envy
        rate = sum(self.thefts.values())
        robbed = (1 - (1 - rate) ** robbers) / rate if rate else 0.0
        place = track.gate(self._game.track) if pig.place.area == "lane" else pig.place
        losses = [
            (self._numbers[Pig(place, pig.given(name, -1).pieces)], robbed * odds)
            for name, odds in self.thefts.items()
            if pig.holds(name)
        ]
        return [(self._numbers[pig], 1 - sum(odds for _, odds in losses)), *losses]


class _Step:
    """One step of a Markov chain, laid out so that it is quick to average over."""

    def __init__(self, rows: list[_Odds]) -> None:
        # The extra item makes `itemgetter` give a tuple even for a row of one.
        self._rows = [
            (itemgetter(*(number for number, _ in row), _HOME), [odds for _, odds in row])
            for row in rows
        ]

    def mean(self, values: list[float]) -> list[float]:
        return [sum(map(mul, odds, pick(values))) for pick, odds in self._rows]


@lru_cache(maxsize=256)
def _landings(ring: str, start: Place, going_home: bool) -> list[tuple[Place, str]]:
    ends = (track.path(ring, start, pips, going_home)[-1] for pips in PIPS)
    return [(place, track.picture(ring, place)) for place in ends]


pace = lru_cache(maxsize=8)(Pace)
