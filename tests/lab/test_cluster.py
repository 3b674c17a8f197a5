import json
import os
import signal
import socket
import sys
from contextlib import closing
from functools import partial

import distributed
import pytest

import threepigs
from support.terminal import run
from tests.bots import authors
from tests.cli.simulation.test_entrants import UNLUCKY
from tests.lab.clusters import Loopback, kill
from threepigs import lab, records
from threepigs.bots import own
from threepigs.cli.simulation import atomic_output
from threepigs.lab import cluster, remote, scheduler
from threepigs.lab.errors import RunFailed

RACE = lab.Match(
    threepigs.load("race"), tuple(own.find(it, "race") for it in ("easy", "random")), 0
)
JOB = lab.Job((RACE,), has_rows=True)
SIMULATE = ("simulate", "race", "--bots", "easy,random", "--seed", 0, "--json")


@pytest.fixture
def dask(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(cluster, "_BATCH_SECONDS", 0.002)
    monkeypatch.setattr(cluster, "_CHECK_SECONDS", 0.05)
    with closing(Loopback(tmp_path_factory.mktemp("dask"))) as started:
        yield started


def played(dask, job, games, news):
    with scheduler.connected(dask.address) as connection:
        workers = cluster.Cluster(connection, job, news.append)
        workers.get_ready()
        yield from workers.batches(games)


def after_the_first_rows(monkeypatch, trouble):
    write, troubles = atomic_output.Draft.write, [trouble]
    monkeypatch.setattr(
        atomic_output.Draft, "write", lambda *it: (write(*it), troubles and troubles.pop()())
    )


def test_the_games_are_the_same_though_every_worker_is_killed_and_others_join(dask):
    workers, batches = [dask.worker()[0], dask.worker()[0]], []
    for number, batch in enumerate(played(dask, JOB, 100, [])):
        batches.append(batch)
        if number in (3, 6, 9):
            kill(workers.pop())
            workers = workers or [dask.worker()[0]]
    alone = JOB.play(range(100))
    assert len(batches) > 10
    assert b"".join(batch.rows for batch in batches) == alone.rows
    assert sum((batch.tallies[0] for batch in batches), lab.Tally()) == alone.tallies[0]


def signing_bot(folder, seed):
    (folder / str(os.getpid())).touch()
    return threepigs.bot("easy", seed)


def test_a_late_worker_is_used_unless_it_has_another_version(dask, tmp_path):
    job = lab.Job((lab.Match(RACE.game, (partial(signing_bot, tmp_path),) * 2, 0),))
    (early, _), news = dask.worker(), []
    with closing(played(dask, job, 10**12, news)) as batches:
        next(batches)
        (_, odd), (late, _) = dask.worker(build="9.9"), dask.worker()
        next(_ for _ in batches if odd in "".join(news) and (tmp_path / str(late.pid)).exists())
    assert {int(it.name) for it in tmp_path.iterdir()} == {early.pid, late.pid}
    assert news[-1:] == [
        f"Leaving out the worker at {odd}, which has threepigs 9.9, not {remote.build()}."
    ]


def deadly_bot(seed):
    os._exit(1)


def test_a_game_that_kills_every_worker_is_not_tried_for_ever(dask, monkeypatch):
    monkeypatch.setattr(cluster, "_MOST_TRIES", 1)
    dask.worker(), dask.worker()
    job = lab.Job((lab.Match(RACE.game, (deadly_bot,) * 2, 0),))
    with pytest.raises(RunFailed, match="Workers keep dying at game 1 "):
        list(played(dask, job, 1, []))


def test_ctrl_c_reports_what_was_finished_and_cancels_the_rest(dask, tmp_path, monkeypatch):
    dask.worker()
    after_the_first_rows(monkeypatch, partial(signal.raise_signal, signal.SIGINT))
    sheet, before = tmp_path / "games.csv", signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        status, out, err = run(
            *SIMULATE, "--games", 10**9, "--cluster", dask.address, "--csv", sheet
        )
    finally:
        signal.signal(signal.SIGINT, before)
    assert (status, err.splitlines()[-1]) == (130, "Stopped after 1 of 1,000,000,000 games.")
    alone = run(*SIMULATE, "--games", 1).out
    assert json.loads(out) | {"seconds": 0} == json.loads(alone) | {"seconds": 0}
    assert sheet.read_bytes() == JOB.play(range(1)).rows
    with distributed.Client(dask.address, set_as_default=False) as client:
        assert not client.who_has()


def test_a_lost_scheduler_costs_neither_the_games_so_far_nor_an_old_file(
    dask, tmp_path, monkeypatch
):
    dask.worker()
    after_the_first_rows(monkeypatch, partial(kill, dask.scheduler))
    sheet = tmp_path / "games.csv"
    sheet.write_text("yesterday's")
    status, out, err = run(*SIMULATE, "--games", 10**9, "--cluster", dask.address, "--csv", sheet)
    assert status == 2
    assert err.endswith(f"\nThe connection to the scheduler at {dask.address} was lost.\n")
    assert sheet.read_text() == "yesterday's"
    games = range(json.loads(out)["games"])
    assert (tmp_path / "games-2.csv").read_bytes() == JOB.play(games).rows


@pytest.mark.parametrize(
    ("lacking", "reason"),
    [
        ("threepigs", "does not have threepigs installed"),
        ("threepigs.lab.remote", "has another version of threepigs"),
    ],
)
def test_a_worker_that_cannot_play_is_named_with_its_reason(dask, lacking, reason):
    _, worker = dask.worker(lacking)
    outcome = run(*SIMULATE, "--games", 1, "--cluster", dask.address)
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.endswith(f"No worker can play: the one at {worker} {reason}.\n")


def test_the_dice_games_kernel_plays_only_on_a_worker_that_has_wasmtime(dask):
    words = ("simulate", "dice", "--bots", "easy,random", "--games", 50, "--seed", 0, "--json")
    _, worker = dask.worker("wasmtime")
    refused = run(*words, "--cluster", dask.address)
    assert f"the one at {worker} does not have wasmtime" in refused.err
    dask.worker()
    away, here = run(*words, "--cluster", dask.address), run(*words)
    assert json.loads(away.out)["by_bot"] == json.loads(here.out)["by_bot"]


def test_a_bots_file_is_sent_along_and_its_failure_comes_back(dask, tmp_path, monkeypatch):
    dask.worker()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    bot = authors.write(tmp_path, UNLUCKY.format("return self.choose(state)"))
    words = (*SIMULATE, "--bots", f"{bot},easy", "--games", 100, "--seed", 1)
    here = run(*words, "--jobs", 1)
    record = (tmp_path / "bot-failed.pigs").rename("here.pigs").read_text()
    connect = scheduler.connected
    monkeypatch.setattr(
        scheduler, "connected", lambda it: (tmp_path / "mybot.py").unlink() or connect(it)
    )
    away = run(*words, "--cluster", dask.address)
    assert (away.status, away.err.endswith(here.err)) == (2, True)
    assert json.loads(away.out) | {"seconds": 0} == json.loads(here.out) | {"seconds": 0}
    assert records.read((tmp_path / "bot-failed.pigs").read_text()) == records.read(record)


def test_a_worker_without_an_installed_bot_says_so(dask, tmp_path, monkeypatch):
    _, worker = dask.worker("only_here")
    authors.write(tmp_path, name="only_here.py")
    authors.install(tmp_path, monkeypatch, {"clever": "only_here:Clever"})
    status, _, err = run(
        *SIMULATE, "--bots", "clever,easy", "--games", 1, "--cluster", dask.address
    )
    assert status == 2
    assert f'the one at {worker} cannot load the bot "clever": it raised ModuleNotFound' in err


def test_a_scheduler_with_no_workers_is_given_up_on(dask, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_FOR_A_FIRST_WORKER", 0.1)
    status, out, err = run(*SIMULATE, "--games", 1, "--cluster", dask.address)
    assert (status, out) == (2, "")
    assert err.endswith(f'has no workers; start some with "dask worker {dask.address}".\n')


def test_a_workers_address_is_not_taken_for_its_schedulers(dask):
    status, _, err = run(*SIMULATE, "--games", 1, "--cluster", dask.worker()[1])
    assert (status, err.startswith("No Dask scheduler answers")) == (2, True)


@pytest.mark.parametrize("listens", [False, True], ids=["shut", "silent"])
def test_an_address_where_nothing_answers_is_one_sentence(listens, monkeypatch):
    monkeypatch.setattr(scheduler, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        if listens:
            reserved.listen()
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        status, out, err = run(*SIMULATE, "--games", 1, "--cluster", address)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f'No Dask scheduler answers at "{address}"' in err


@pytest.mark.parametrize("address", [" ", "127.0.0.1", "127.0.0.1:pig", "pigeon://127.0.0.1:1"])
def test_what_is_not_an_address_is_refused(address):
    status, _, err = run(*SIMULATE, "--games", 1, "--cluster", address)
    assert (status, err) == (2, f'"{address.strip()}" is not an address such as tcp://HOST:8786.\n')
