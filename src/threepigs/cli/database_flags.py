"""Where the hosting commands find the tables."""

import os
from pathlib import Path
from typing import Annotated

import typer

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        help="Where games are kept, as sqlite:///games.sqlite or postgresql://host/name.",
    ),
]


def data_dir() -> Path:
    from platformdirs import user_data_path

    chosen = os.environ.get("THREEPIGS_DATA")
    return Path(chosen).absolute() if chosen else user_data_path("threepigs", appauthor=False)
