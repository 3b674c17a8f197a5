"""The flags that `simulate` and `compare` share."""

from enum import StrEnum
from importlib import import_module
from typing import Annotated

import typer

from threepigs.cli.errors import Mistake
from threepigs.library.simulation import MOST_GAMES as MOST_GAMES
from threepigs.library.simulation import MOST_JOBS


class Engine(StrEnum):
    KERNEL = "kernel"
    PYTHON = "python"


Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Make the result repeatable.")
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=MOST_JOBS, help="Cores to use; all if not given."
    ),
]
ClusterAddress = Annotated[
    str | None,
    typer.Option(
        "--cluster", metavar="ADDRESS", help="Play on the workers of this Dask scheduler."
    ),
]
EngineChoice = Annotated[
    Engine | None,
    typer.Option(
        "--engine",
        case_sensitive=False,
        help="What plays the games; if not given, the compiled kernel wherever it can.",
    ),
]
FixedSeats = Annotated[
    bool, typer.Option("--fixed-seats", help="Seat the bots as listed, in every game.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def jobs_for(asked: int | None, cluster: str | None) -> int:
    from threepigs.lab import cores

    if cluster is not None:
        need_extra("--cluster", "distributed", "cluster")
    return asked or cores()


def need_extra(flag: str, library: str, extra: str) -> None:
    try:
        import_module(library)
    except ImportError:
        raise Mistake(
            f"{flag} needs {library}; install threepigs with its extra,"
            f' as in pip install ".[{extra}]".'
        ) from None
