"""What people do with a killed server's SQLite file. Each way ends with every game in place."""

import shutil
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from threepigs.cli import main
from threepigs.tables.sql.recovery import set_aside
from threepigs.tables.sql.sqlite_files import log_of


def _run(file: Path, *words: str | Path) -> int:
    quiet = StringIO()
    data = patch.dict("os.environ", THREEPIGS_DATA=str(file.parent))
    with redirect_stdout(quiet), redirect_stderr(quiet), data:
        return main([*map(str, words), "--db", f"sqlite:///{file}"])


def restore_the_old_folder(file: Path) -> None:
    aside = set_aside(file)
    assert aside
    assert _run(file, "restore", aside / file.name) == 0


def copy_a_backup_over_it(file: Path) -> None:
    """The backup is made from a copy, so that the log still lies beside the file."""
    with TemporaryDirectory() as folder:
        for it in filter(Path.exists, (file, log_of(file))):
            shutil.copy(it, folder)
        assert _run(Path(folder, file.name), "backup", Path(folder, "backup")) == 0
        shutil.copyfile(Path(folder, "backup"), file)
    # It cannot know that the backup has all that the log had.
    assert _run(file, "repair") in (0, 1)


def move_it_away_and_think_again(file: Path) -> None:
    moved = file.rename(file.with_suffix(".old"))
    assert _run(file, "serve", "--no-browser", "--port", "0") == 2
    moved.rename(file)


WAYS = (restore_the_old_folder, copy_a_backup_over_it, move_it_away_and_think_again)
