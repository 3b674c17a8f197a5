"""A position of the team game on one line."""

from typing import cast

from threepigs.engine.notation import Fields, Notation, unless
from threepigs.engine.track import MATERIALS
from threepigs.games.team import board
from threepigs.games.team.game import TeamGame
from threepigs.games.team.moves import PIPS
from threepigs.games.team.state import Phase, TeamState

_NAMED = ("throw", "spin", "spinning")
"""Every other phase follows from the rest of the line."""


def _write(state: TeamState) -> dict[str, object]:
    return {
        "at": unless(state.square, 0),
        "pieces": tuple(it for it in MATERIALS for _ in range(board.held(state.pieces, it))),
        "to_go": unless(state.to_go, state.game.start().to_go),
        "turn": state.turn + 1,
        "dice": state.dice,
        "next": state.phase if state.phase in _NAMED else None,
    }


def _read(game: TeamGame, fields: Fields) -> TeamState:
    square, furthest = fields.whole("at", 0, 0, len(board.RING) - 1), game.start().to_go
    pieces = tuple(map(fields.several("pieces", MATERIALS, ()).count, MATERIALS))
    to_go = fields.whole("to_go", furthest, 0, furthest)
    turn = fields.whole("turn", 1, 1, game.players) - 1
    dice = tuple(sorted(map(int, fields.several("dice", list(map(str, PIPS)), ()))))
    named = fields.one_of("next", _NAMED, None)
    for material in MATERIALS:
        if board.held(pieces, material) > len(board.PARTS):
            raise game.impossible("too_many_pieces", material=material)
    if pieces == board.FINISHED and not to_go:
        raise game.impossible("both_won")
    is_over = pieces == board.FINISHED or not to_go
    if is_over and (dice or named):
        raise game.impossible("after_the_end")
    if dice and (named or len(dice) > 2 or (len(dice) == 1 and square)):
        raise game.impossible("wrong_dice")
    if named in _NAMED[1:] and not board.comes_to_huff(to_go + PIPS[-1], PIPS[-1]):
        raise game.impossible("no_huffing_place")
    phase = "over" if is_over else named or ("roll", "add", "keep")[len(dice)]
    return TeamState(game, to_go, square, pieces, cast(Phase, phase), turn, dice)


NOTATION = Notation(write=_write, read=_read)
