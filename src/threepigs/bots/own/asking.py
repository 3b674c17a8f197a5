"""Asking someone's bot for a move, and reporting it if it gives none."""

import traceback
from collections.abc import Callable

from threepigs import bots, records
from threepigs.bots.own.causes import FAULTS, LONGEST_CAUSE, cause
from threepigs.engine import IllegalMove, Move, State
from threepigs.engine.words import printable, quoted

_MOST_FRAMES = 20


class BotFailed(Exception):
    """A bot raised, or gave no legal move. `str()` says which bot and how, in one sentence.

    `record` is the `.pigs` text of the game up to that choice. Its comments hold the sentence and
    any traceback, which names files on this machine.
    """

    def __init__(self, sentence: str, record: str) -> None:
        super().__init__(sentence, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


def ask(bot: bots.Bot, state: State, so_far: Callable[[], records.Record]) -> Move:
    """`so_far` gives the game up to `state`, and is called only if the bot fails."""
    try:
        answer: object = bot.choose(state)
        if isinstance(answer, Move) and answer in (actions := state.actions()):
            return actions[actions.index(answer)]
        text = str(answer) if isinstance(answer, Move | str) else None
    except FAULTS as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, frames, -_MOST_FRAMES))
        raise _failure(f"raised {cause(error)}.", state, so_far(), trace) from error
    if text is None:
        given = "None" if answer is None else f"something of type {type(answer).__name__}"
        raise _failure(f"returned {given}, not one of state.actions().", state, so_far())
    try:
        move = state.game.parse(text)
        state.play(move)
    except IllegalMove as error:
        raise _failure(f"played an illegal move: {error}", state, so_far()) from None
    return move


def _failure(how: str, state: State, record: records.Record, trace: str = "") -> BotFailed:
    seat = state.view()["to_move"]
    name = record.seats[seat].bot
    sentence = printable(f"The bot {f'{quoted(name)} ' if name else ''}in seat {seat + 1} {how}")
    notes = [sentence, *(printable(line[:LONGEST_CAUSE]) for line in trace.splitlines()[-200:])]
    return BotFailed(sentence, "".join(f"# {it}\n" for it in notes) + records.write(record))
