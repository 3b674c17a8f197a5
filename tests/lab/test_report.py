import re
from collections import Counter
from html import unescape

import threepigs
from tests.lab.test_summary import OUTRIGHT, TIED, tally_of
from threepigs.lab import KernelMatch, charts, summary
from threepigs.lab.report import page

NAME = "<b>$豚^$</b>"


def test_the_page_stands_alone_describes_its_charts_and_keeps_names_as_text():
    tally = tally_of(*[OUTRIGHT] * 30, *[TIED] * 10)
    result = summary(tally, [NAME, "easy"])
    match = KernelMatch(threepigs.load("chase"), (NAME, "easy"), 0)
    html = page(match, tally, result | {"seed": 0, "engine": "python"}, asked=50)
    assert not re.search(r'<script|<b>|(?:src="|href="|url\("?)(?!"|#|data:)', html)
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    described = [unescape(it) for it in re.findall(r'<svg role="img" aria-label="(.*?)"', html)]
    assert len(described) == html.count("<svg") == 5
    assert described[0] == f"Share of the wins: {NAME} bot 87.5%, easy bot 12.5%."
    assert "Above it: seat 1. Below it: seat 2." in html
    assert "stopped short of 50" in html


def test_one_endless_game_does_not_squeeze_the_others_out_of_a_chart():
    chart = charts.spread({"games": Counter({10: 500, 20: 500, 90_000: 1})}, "turns", "Lengths")
    ticks = [int(it.replace(",", "")) for it in re.findall(r">([\d,]+)</text>", chart)]
    assert 20 <= max(ticks) < 40
