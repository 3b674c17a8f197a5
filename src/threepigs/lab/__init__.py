"""Simulations: many games between bots, counted. Private: use `threepigs.simulate`.

`cluster` and `report` need extras, so they are imported only by those who use them.
"""

from threepigs.lab.batches import Batch, Job
from threepigs.lab.kernel import KernelMatch
from threepigs.lab.match import Match
from threepigs.lab.running import play
from threepigs.lab.summary import summary
from threepigs.lab.tally import Tally
from threepigs.lab.workers import cores

__all__ = ["Batch", "Job", "KernelMatch", "Match", "Tally", "cores", "play", "summary", "tally_of"]


def tally_of(match: Match | KernelMatch, games: int, jobs: int) -> Tally:
    return play(Job((match,), games=games), jobs).tallies[0]
