"""A position as the terminal has it."""

import io

from rich.console import Console

from threepigs.cli.terminal.board import board


def views(state):
    """The position and its legal moves, as a game's controls are handed them."""
    return state.view(), [move.view() for move in state.actions()]


def drawn(state, names=("Ana", "Ben", "Cal", "Dee"), width=80):
    """On a screen so wide that a line which overflows `width` shows, instead of wrapping."""
    screen = Console(file=io.StringIO(), width=200, force_terminal=False)
    screen.print(board(state, names, width))
    return [line.rstrip() for line in screen.file.getvalue().splitlines()]
