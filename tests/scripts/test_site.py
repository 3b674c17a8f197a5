"""How the site is laid out. `tests/browser/site` plays on it."""

import json

import pytest
from PIL import Image

from scripts.site import contents, licences, writing
from threepigs.server.pages import ASSETS, WEB


def pages(**more):
    app = contents.static_files()
    return contents.Contents(app | more, {"pyodide.js": b""}, {"a.png": b""}, {"a.mp3": b""})


def test_the_manifest_and_the_page_name_only_files_of_the_site(tmp_path):
    writing.write(pages(), tmp_path)
    manifest = json.loads((tmp_path / "app.webmanifest").read_text())
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    for icon in manifest["icons"]:
        picture = Image.open(tmp_path / icon["src"]).convert("RGBA")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert (picture.getpixel((0, 0))[3] == 255) == ("purpose" in icon)
    assert '="/' not in (tmp_path / "index.html").read_text()


def test_a_new_version_replaces_the_old_and_leaves_other_files_alone(tmp_path):
    writing.write(pages(), tmp_path)
    (tmp_path / "CNAME").touch()
    before = {it.name for it in tmp_path.iterdir()}
    writing.check(tmp_path)
    writing.write(pages(new=b""), tmp_path)
    assert [it[:4] for it in before ^ {it.name for it in tmp_path.iterdir()}] == ["app-"] * 2


def test_the_licences_are_those_of_the_pyodide_in_use_and_none_is_left_out():
    tools = json.loads((WEB.parents[2] / "package.json").read_text())["devDependencies"]
    assert tools["pyodide"] == licences.CHECKED_FOR, "See scripts/site/licence_texts/README.md."
    text = licences.text()
    kept = [*licences.TEXTS.glob("*.txt"), *WEB.rglob("*.txt"), *ASSETS.rglob("*.txt")]
    assert [it.name for it in kept if it.read_text("utf-8") not in text] == []


def test_a_folder_that_holds_something_else_is_refused(tmp_path):
    (tmp_path / "index.html").touch()
    with pytest.raises(OSError, match="holds something else"):
        writing.check(tmp_path)
