"""What import-linter cannot see: files that are read, and not imported."""

import ast
import re
from pathlib import Path

import threepigs

PACKAGE = Path(threepigs.__file__).parent


def names_the_pages_folder(module):
    nodes = ast.walk(ast.parse(module.read_bytes()))
    texts = (it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str))
    return any(re.fullmatch(r"(\S*[/.])?web([/.]\S*)?", it) for it in texts)


def test_only_the_server_knows_where_the_pages_are():
    knowing = [it for it in PACKAGE.rglob("*.py") if names_the_pages_folder(it)]
    assert knowing == [PACKAGE / "server" / "pages.py"]
