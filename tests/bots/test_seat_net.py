"""The network, and the scripts that fit it."""

import json
import sys
from importlib.resources import files

import pytest

from scripts.train import chase as fit_chase
from scripts.train import race as fit_race
from scripts.train.fitting import Experience
from threepigs.bots import seat_net
from threepigs.bots.seat_net import Seat, SeatNet

AHEAD, BEHIND = Seat((1.0, 0.0), (0.0, 1.0)), Seat((0.0, 1.0), (0.0, 1.0))


@pytest.fixture(scope="module")
def net():
    """Fitted to a game of two turns, in which only the second says who wins."""
    experience = Experience(most_players=3)
    for seats, odds in (([AHEAD, BEHIND], (0.8, 0.2)), ([BEHIND, AHEAD, BEHIND], (0.2, 0.6, 0.2))):
        first, second = experience.position(earlier(seats)), experience.position(seats)
        experience.turn(first, [(second, 1.0)], followed=True)
        experience.turn(second, [(odds, 1.0)], followed=False)
    weights = experience.fit(hidden=8, steps=360, trace=0.5, report=lambda _: None)
    return SeatNet({name: it.tolist() for name, it in weights.items()})


def earlier(seats):
    return [Seat(tuple(-it for it in seat.alone), seat.among) for seat in seats]


def test_one_network_learns_the_odds_at_two_sizes_of_table(net):
    assert net.chances([AHEAD, BEHIND]) == pytest.approx((0.8, 0.2), abs=0.02)
    assert net.chances([BEHIND, AHEAD, BEHIND]) == pytest.approx((0.2, 0.6, 0.2), abs=0.02)


def test_a_position_learns_from_where_it_leads(net):
    assert net.chances(earlier([AHEAD, BEHIND])) == pytest.approx((0.8, 0.2), abs=0.02)


def test_every_seat_is_judged_alike(net):
    assert net.chances([BEHIND, AHEAD]) == pytest.approx(net.chances([AHEAD, BEHIND])[::-1])


@pytest.mark.parametrize(
    ("script", "flags"), [(fit_race, ["--turns", "1"]), (fit_chase, ["--games", "1"])]
)
def test_a_script_fits_weights_of_the_shape_that_is_shipped(script, flags, monkeypatch):
    fitted, fit = {}, Experience.fit
    monkeypatch.setattr(Experience, "fit", lambda it, **how: fit(it, **how | {"steps": 12}))
    monkeypatch.setattr(script, "ship", lambda weights, package: fitted.update({package: weights}))
    monkeypatch.setattr(fit_race, "TURNS_IN_A_BATCH", 1)
    monkeypatch.setattr(fit_race, "house_rules", lambda rng: {})
    monkeypatch.setattr(fit_chase, "GAMES_IN_A_BATCH", 1)
    monkeypatch.setattr(sys, "argv", ["fit", *flags])
    script.main()
    ((package, weights),) = fitted.items()
    shipped = json.loads((files(package) / seat_net.WEIGHTS).read_text(encoding="utf-8"))
    assert {name: it.shape for name, it in weights.items()} == {
        name: (len(rows), len(rows[0])) for name, rows in shipped.items()
    }
    assert weights["out"].any()
