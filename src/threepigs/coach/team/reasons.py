"""Why to keep one die and not the other, or to help one house first."""

from collections.abc import Iterator

from threepigs.coach.messages import message, odds_of
from threepigs.coach.parts import Line
from threepigs.engine import Json, Move
from threepigs.games.team import TeamState, board
from threepigs.games.team.moves import Add, Keep


def _offered(state: TeamState, pips: int) -> list[str]:
    return board.on_offer(board.ahead(state.square, pips), state.pieces)


def _lacks_one(state: TeamState) -> bool:
    return sum(state.pieces) + 1 == sum(board.FINISHED)


def awkwardness(state: TeamState, move: Move) -> tuple[bool, int]:
    return (not _offered(state, move.pips), -move.pips) if isinstance(move, Keep) else (False, 0)


def reasons(state: TeamState, line: Line, obvious: Line) -> Iterator[Json]:
    move = line[0]
    if len(state.actions()) > 1 and isinstance(move, Keep):
        yield from _for_keeping(state, move.pips, sum(state.dice) - move.pips)
    if len(state.actions()) > 1 and isinstance(move, Add):
        if board.held(state.pieces, move.material) + 1 == len(board.PARTS):
            yield message("add_finishes", material=move.material)
        elif move.material == "bricks" and state.to_go > min(board.HUFFING_PLACES):
            yield message("add_bricks")


def _for_keeping(state: TeamState, pips: int, other: int) -> Iterator[Json]:
    offered, kind = _offered(state, pips), board.RING[board.ahead(state.square, pips)]
    if offered and _lacks_one(state):
        yield message("keep_wins", pips=pips)
    elif other < state.to_go <= pips and not (_offered(state, other) and _lacks_one(state)):
        yield message("keep_escapes", pips=pips)
    elif offered and kind == "mother":
        yield message("keep_mother", pips=pips)
    elif offered and not _offered(state, other):
        yield message("keep_piece", pips=pips, material=kind)
    elif pips > other:
        yield message("keep_slows", pips=pips)
    elif offered:
        yield message("keep_piece", pips=pips, material=kind)


def shortfall(state: TeamState, line: Line, best: Line) -> Json | None:
    move, better = line[0], best[0]
    if not (isinstance(move, Keep) and isinstance(better, Keep)):
        return None
    if _offered(state, better.pips) and not _offered(state, move.pips):
        return message("worse_no_piece")
    return message("worse_nearer") if move.pips < better.pips else None


def odds(state: TeamState, move: Move) -> list[Json]:
    thrown = state.play(move)
    afters = [(thrown.play(outcome), chance) for outcome, chance in thrown.chances()]
    if state.phase == "roll":
        chance = sum(p for after, p in afters if any(_offered(state, it) for it in after.dice))
        return [odds_of("roll_wins" if _lacks_one(state) else "roll_piece", chance)]
    if state.phase == "spin":
        return [
            odds_of("spin_blown", sum(p for after, p in afters if after.pieces != state.pieces))
        ]
    return []
