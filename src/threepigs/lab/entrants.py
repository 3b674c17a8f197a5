"""Making a match of some bots, on the engine that suits them."""

from collections.abc import Sequence
from random import SystemRandom

from threepigs import bots
from threepigs.bots import own
from threepigs.engine import BadOption, Game
from threepigs.engine.options import shown
from threepigs.lab.kernel import KernelMatch, kernel_of
from threepigs.lab.match import Match, opening_for


def settled(seed: int | None) -> int:
    return SystemRandom().randrange(10**9) if seed is None else seed


def of(
    game: str, given: Sequence[str | bots.Bot | own.Maker], asked: str | None
) -> tuple[list[own.Maker], str]:
    """What makes each bot, and the engine that is to play them."""
    makers = [own.maker_of(it, game) for it in given]
    strangers = [it.name for it in makers if it.name not in bots.LEVELS]
    if asked not in (None, "kernel", "python"):
        raise BadOption(f'engine must be "kernel", "python" or None, not {shown(asked)}.')
    if asked == "kernel":
        kernel_of(game)
        if strangers:
            raise BadOption(
                f"The kernel plays only the built-in bots, not {strangers[0]}; use --engine python."
            )
    return makers, str(asked or ("kernel" if bots.engine(game) and not strangers else "python"))


def match_of(
    game: Game,
    makers: Sequence[own.Maker],
    seed: int,
    engine: str,
    fixed_seats: bool = False,
    pigs: Sequence[str] = (),
) -> Match | KernelMatch:
    opening = opening_for(game, [it.strip().lower() for it in pigs]) if pigs else ()
    if engine == "kernel":
        return KernelMatch(game, tuple(maker.name for maker in makers), seed, fixed_seats)
    return Match(game, tuple(makers), seed, (opening,), fixed_seats)
