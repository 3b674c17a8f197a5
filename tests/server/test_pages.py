import pytest

from support.clients import refusal
from threepigs import rulebook
from threepigs.server import pages


@pytest.fixture
def web(tmp_path, monkeypatch):
    folder = tmp_path / "web"
    (folder / "art").mkdir(parents=True)
    (folder / "index.html").write_text("<title>Pigs</title>")
    (tmp_path / "private.txt").write_text("not for the browser")
    monkeypatch.setattr(pages, "WEB", folder)
    return folder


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


def test_a_file_is_hashed_once(web, get, monkeypatch):
    (web / "main.js").write_text("huff();")
    tag = get("/static/main.js").headers["etag"]
    monkeypatch.setattr(pages, "hashlib", None)
    assert get("/static/main.js").headers["etag"] == tag


def test_the_rulebooks_pictures_are_served(get, tmp_path, monkeypatch):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures" / "wolf.svg").write_text("<svg/>")
    monkeypatch.setattr(rulebook, "folder", lambda: tmp_path)
    assert get("/rules/pictures/wolf.svg").text == "<svg/>"


def test_there_are_no_pages_that_load_from_other_hosts(get):
    assert get("/docs").status_code == get("/redoc").status_code == 404
