"""Each seat's chance of winning a chase.

It is estimated only between turns. Everything else is worked out from there: the rest of a turn by
its best ending, and the wolf's dice by their odds.
"""

from functools import lru_cache
from heapq import nlargest
from operator import itemgetter
from random import Random

from threepigs.bots import playouts, seat_net
from threepigs.bots.chase import features, giving_up
from threepigs.bots.chase.endings import Ending, endings
from threepigs.bots.chase.planning import valuer
from threepigs.bots.seat_net import Numbers, mean
from threepigs.engine import Move, changed, with_item
from threepigs.games.chase import ChaseGame, ChaseState, houses, wood
from threepigs.games.chase.moves import END, Drop, Gather, Huff
from threepigs.games.chase.tuning import HUFF_DIE, MATERIALS

_HARDEST_HUFF = Huff((max(HUFF_DIE),) * 2)
_ORDERS = [Random(it).sample(list(wood.MATERIAL_AT), len(wood.MATERIAL_AT)) for it in range(32)]
"""Sample woods, as the order in which spaces get their pieces. All picks meet the same ones."""
_WOODS_ONCE_BEGUN = 8
SHORTLIST = 4
"""Only the planner's favourite endings are tried. Trying all gains nothing that can be measured."""
_EFFORT = 1e-9
"""A share of its chance that a pig pays for each point still to spend, so that of two ways to the
same end the shorter is the better."""
_HOPELESS = 0.05
"""Below this chance, a pig would rather finish its house than keep the others waiting."""


@lru_cache(maxsize=4096)
def chances(state: ChaseState) -> Numbers:
    for_mover = itemgetter(state.turn)
    match state.phase:
        case "pick":
            return max((chances(state.play(it)) for it in state.actions()), key=for_mover)
        case "scatter":
            orders = _ORDERS[:_WOODS_ONCE_BEGUN] if state.pieces else _ORDERS
            return mean([(_estimate(_laid_out(state, it)), 1 / len(orders)) for it in orders])
        case "act" if state.points == state.allowance:
            # Judged as it was before the wolf threw, so that his die is not blamed for what a
            # closer look turns up.
            return _estimate(state)
        case "act":
            return _best_ending(state)
    return _after_turn(state)


def chances_after(state: ChaseState, move: Move) -> Numbers:
    worth = _after_move(state, move)
    if state.phase != "act" or _outplays_the_planner(state.game):
        return worth
    (planned,) = _worth_trying(state)
    if move == planned.first:
        return worth
    at_most = _paying(_EFFORT, _after_move(state, planned.first), state.turn)
    return min(worth, at_most, key=itemgetter(state.turn))


def _outplays_the_planner(game: ChaseGame) -> bool:
    """Where turns do little or most houses fall, the estimate's error outweighs what one turn
    gains, and a pig that trusted it would dawdle. There no move is rated above the planner's."""
    return game.action_points > 3 and game.walls > 2


def _after_move(state: ChaseState, move: Move) -> Numbers:
    """A load costs nothing to carry, so a drop can gain only by making room to gather.

    The estimate does not know that, and would now and then have a pig throw bricks away.
    """
    if move == END:
        return _if_ended(state)
    after = state.play(move)
    if not isinstance(move, Drop):
        return chances(after)
    for_mover = itemgetter(state.turn)
    without = [it for it in state.actions() if not isinstance(it, Drop)]
    at_most = max((chances(state.play(it)) for it in without), key=for_mover)
    ways = [min(_best_ending(after), at_most, key=for_mover)]
    for it in after.actions():
        if isinstance(it, Gather) and it not in without and _is_a_gain(move, it):
            ways.append(chances(after.play(it)))
    return max(ways, key=for_mover)


def _is_a_gain(drop: Drop, gather: Gather) -> bool:
    return MATERIALS[wood.MATERIAL_AT[gather.space]].strength > MATERIALS[drop.material].strength


def outcomes(state: ChaseState) -> list[tuple[ChaseState, float]]:
    """Where a turn that has ended leaves the game: over, or at the next turn.

    What was gathered is not replaced: there are too many ways, and the estimate allows for it.
    """
    match state.phase:
        case "replace":
            # The last piece is put down, to let the rules move on, and taken up again.
            last = changed(state, owed=state.owed[:1])
            after = last.play(last.chances()[0][0])
            return outcomes(changed(after, pieces=state.pieces))
        case "wolf":
            ways = [(changed(state, owed=()).play(roll), odds) for roll, odds in state.chances()]
        case "huff":
            seat = state.finished[0]
            stands = state.game.chance_of_standing(houses.strength(state.pigs[seat].walls))
            won = changed(state, phase="over", survivor=seat)
            ways = [(won, stands), (state.play(_HARDEST_HUFF), 1 - stands)]
        case _:
            return [(state, 1.0)]
    return [(it, odds * more) for way, odds in ways if odds for it, more in outcomes(way)]


def _after_turn(state: ChaseState) -> Numbers:
    return mean([(_estimate(it), odds) for it, odds in outcomes(state)])


@lru_cache(maxsize=4096)
def _estimate(state: ChaseState) -> Numbers:
    if state.is_over:
        return playouts.shares(state)
    times = features.timetable(state)
    if_he_huffs = seat_net.shipped(__package__).chances(features.seats(state, times))
    return giving_up.allowed_for(state, times, if_he_huffs)


def _best_ending(state: ChaseState) -> Numbers:
    seat, worths = state.turn, []
    for ending in _worth_trying(state):
        here = ending.last_job
        pigs = with_item(here.pigs, seat, here.pig._replace(space=ending.space))
        worth = _if_ended(changed(here, pigs=pigs, points=0, owed=()))
        effort = _EFFORT * (1 + state.points - ending.points)
        worths.append((worth[seat] * (1 - effort), effort, worth))
    _, effort, worth = max(worths)
    return _paying(effort, worth, seat)


def _paying(share: float, worth: Numbers, seat: int) -> Numbers:
    """What the seat pays goes to the others, and leaves their order as it was."""
    paid, others = worth[seat] * share, 1 - worth[seat]
    return tuple(
        it - paid if other == seat else it + paid * (it / others if others > 0 else 0)
        for other, it in enumerate(worth)
    )


def _worth_trying(state: ChaseState) -> list[Ending]:
    wanted, count = tuple(MATERIALS), SHORTLIST if _outplays_the_planner(state.game) else 1
    return nlargest(count, endings(state, wanted), valuer(state, wanted))


@lru_cache(maxsize=4096)
def _if_ended(state: ChaseState) -> Numbers:
    worth, seat = _after_turn(state.play(END)), state.turn
    if state.finished and seat not in state.finished and worth[seat] < _HOPELESS:
        return _paying(1 - worth[seat] / _HOPELESS, worth, seat)
    return worth


def _laid_out(state: ChaseState, order: list[str]) -> ChaseState:
    pieces = set(state.pieces)
    for material in MATERIALS:
        bare = [it for it in order if wood.MATERIAL_AT[it] == material and it not in pieces]
        pieces.update(bare[: state.owed.count(material)])
    return changed(state, phase="act", pieces=frozenset(pieces), owed=(), points=state.allowance)
