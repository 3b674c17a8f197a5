"""What people do with a killed server's SQLite file. Each way ends with every game in place."""

import shutil
from contextlib import closing, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from threepigs.cli import main
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.sqlite_files import log_of, set_aside


def _run(command: str, other: Path, file: Path) -> None:
    with redirect_stdout(StringIO()), patch.dict("os.environ", THREEPIGS_DATA=str(file.parent)):
        assert main([command, str(other), "--db", f"sqlite:///{file}"]) == 0


def restore_the_old_folder(file: Path) -> None:
    _run("restore", set_aside(file, log_of(file)) / file.name, file)


def copy_a_backup_over_it(file: Path) -> None:
    """The backup is made from a copy, so that the log still lies beside the file."""
    with TemporaryDirectory() as folder:
        for it in filter(Path.exists, (file, log_of(file))):
            shutil.copy(it, folder)
        _run("backup", Path(folder, "backup"), Path(folder, file.name))
        shutil.copyfile(Path(folder, "backup"), file)
    Database(file.parent).close()


def move_it_away_and_think_again(file: Path) -> None:
    before = set(file.parent.glob("set-aside*"))
    moved = file.rename(file.with_suffix(".old"))
    with closing(Database(file.parent)):
        aside = next(iter(set(file.parent.glob("set-aside*")) - before), None)
    _run("restore", moved.rename(aside / file.name) if aside else moved, file)


WAYS = (restore_the_old_folder, copy_a_backup_over_it, move_it_away_and_think_again)
