from unittest.mock import patch

import pytest

from support.clients import refusal
from support.server import running
from threepigs import rulebook
from threepigs.server import pages


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "web"
    (folder / "art").mkdir(parents=True)
    (folder / "index.html").write_text("<title>Pigs</title>")
    (folder.parent / "private.txt").write_text("not for the browser")
    return folder


@pytest.fixture(scope="module")
def server(web):
    with patch.object(pages, "WEB", web), running(web.with_name("data")) as server:
        yield server


@pytest.fixture
def get(server, api):
    return lambda path, **headers: api.get(server.url + path, headers=headers)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/new/dice",
        "/table/a",
        "/shelf",
        "/shelf/a",
        "/rules/dice",
        "/join",
        "/classroom",
        "/classroom/a/b",
    ],
)
def test_every_page_is_the_index(web, get, path):
    response = get(path)
    assert response.text == "<title>Pigs</title>"
    assert response.headers["content-type"] == "text/html; charset=utf-8"


@pytest.mark.parametrize(
    ("suffix", "media_type"),
    [
        ("js", "text/javascript"),
        ("css", "text/css"),
        ("svg", "image/svg+xml"),
        ("woff2", "font/woff2"),
        ("json", "application/json"),
        ("webmanifest", "application/manifest+json"),
    ],
)
def test_files_have_the_types_that_browsers_insist_on(web, get, suffix, media_type):
    (web / "art" / f"wolf.{suffix}").write_text("huff")
    assert get(f"/static/art/wolf.{suffix}").headers["content-type"].startswith(media_type)


def test_a_file_is_compressed_and_sent_again_only_once_it_has_changed(web, get):
    (web / "main.js").write_text("huff();" * 500)
    first = get("/static/main.js")
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["cache-control"] == "no-cache"
    known = {"If-None-Match": first.headers["etag"]}
    assert get("/static/main.js", **known).status_code == 304
    (web / "main.js").write_text("puff();" * 500)
    assert get("/static/main.js", **known).text.startswith("puff")


@pytest.mark.parametrize("name", ["..%2Fprivate.txt", "art", "", "%00", "no.js", "x" * 300])
def test_nothing_but_the_folders_files_is_served(web, get, name):
    assert refusal(get(f"/static/{name}")) == (404, "not_found")


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("messages/fr/shared.ftl", "text/plain; charset=utf-8"),
        ("fonts/fredoka-latin.woff2", "font/woff2"),
        ("icons/icon.svg", "image/svg+xml"),
    ],
)
def test_what_the_library_shares_is_served_with_the_pages(get, name, media_type):
    response = get(f"/static/{name}")
    assert response.content == (pages.ASSETS / name).read_bytes()
    assert response.headers["content-type"] == media_type


def test_the_rulebooks_pictures_are_served(get):
    picture = rulebook.folder() / "pictures" / "race-table.png"
    assert get("/rules/pictures/race-table.png").content == picture.read_bytes()
