"""What import-linter cannot see: files that are read, and games that are named in text."""

import ast
import re
from pathlib import Path

import threepigs
from threepigs.games import GAMES

PACKAGE = Path(threepigs.__file__).parent


def names_the_pages_folder(module):
    nodes = ast.walk(ast.parse(module.read_bytes()))
    texts = (it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str))
    return any(re.fullmatch(r"(\S*[/.])?web([/.]\S*)?", it) for it in texts)


def test_only_the_server_knows_where_the_pages_are():
    knowing = [it for it in PACKAGE.rglob("*.py") if names_the_pages_folder(it)]
    assert knowing == [PACKAGE / "server" / "pages.py"]


def games_named_in(source):
    """As a whole string, or in an import."""
    name = f"({'|'.join(GAMES)})"
    pattern = rf"""["'`]{name}["'`]|(?:import|from) .*\b{name}\b"""
    code = re.sub(
        r'""".*?"""|/\*.*?\*/|(#|//) [^\n]*', "", source.read_text("utf-8"), flags=re.DOTALL
    )
    return {it for found in re.findall(pattern, code) for it in found if it}


def test_the_list_of_games_is_the_only_shared_code_that_names_one():
    scripts = PACKAGE.parents[1] / "scripts"
    folders = PACKAGE, scripts / "speech", scripts / "site"
    sources = [it for folder in folders for it in folder.rglob("*") if it.suffix in (".py", ".js")]
    shared = [it for it in sources if GAMES.keys().isdisjoint((*it.parent.parts[-3:], it.stem))]
    assert len(shared) > 300
    assert [it for it in shared if games_named_in(it)] == [PACKAGE / "games" / "__init__.py"]
