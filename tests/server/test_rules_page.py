import pytest

from threepigs import rulebook
from threepigs.games import GAMES
from threepigs.server.rules_page import rules_html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("![A wolf](pictures/wolf.svg)", '<img src="/rules/pictures/wolf.svg" alt="A wolf" />'),
        ("See [the *race*](race.md#gate).", "<p>See the <em>race</em>.</p>"),
        ("[Shop](https://example.org/) [up](#top)", '"https://example.org/">Shop</a> up</p>'),
        ("<script>huff()</script>", "&lt;script&gt;"),
        ("| tile |\n|---:|\n| 4 |", '<td class="align-right">4</td>'),
    ],
)
def test_the_manual_is_made_fit_for_the_browser(monkeypatch, markdown, html):
    monkeypatch.setattr(rulebook, "text", lambda game: markdown)
    assert html in rules_html("dice")


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("Roll.\n\n## Options\n\nMany.\n\n## Who wins", "<p>Roll.</p><h2>Who wins</h2>"),
        ("It is a ring. They go:\n\n    M s t b\n\nHop.", "<p>It is a ring.</p><p>Hop.</p>"),
        ("His den is a cave at `d4`. Mind it.", "<p>His den is a cave. Mind it.</p>"),
        ("He bears left: by `c4`, say. Run.", "<p>He bears left. Run.</p>"),
        ("Spin. Or play with `gentle`. Hop.", "<p>Spin. Hop.</p>"),
        (
            "| Letter | Square |\n|---|---|\n| `G` | the gate |",
            "<table><thead><tr><th>Square</th></tr></thead>"
            "<tbody><tr><td>the gate</td></tr></tbody></table>",
        ),
    ],
)
def test_notation_is_left_out_and_the_rest_still_reads(monkeypatch, markdown, html):
    monkeypatch.setattr(rulebook, "text", lambda game: markdown)
    assert rules_html("dice").replace("\n", "") == html


@pytest.mark.parametrize("game", GAMES)
def test_families_get_the_rules_without_the_manuals_options_and_notation(game):
    page = rules_html(game)
    assert "Who wins" in page
    for technical in ("<code>", "Options", "Writing moves down"):
        assert technical not in page
