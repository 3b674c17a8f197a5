"""Showing a position in the ways that PettingZoo and Gymnasium both name."""

from threepigs.engine import BadOption, State
from threepigs.engine.options import shown

RENDER_MODES = ("ansi", "human")


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(f'render_mode must be "ansi", "human" or None, not {shown(mode)}.')
    return mode


def render(position: State, mode: str | None) -> str | None:
    if mode != "human":
        return str(position)
    print(position, end="\n\n")
    return None
