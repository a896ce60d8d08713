"""A simulation starts no more games at once than fit in memory."""

import gc

import pytest

from benchmarks.battles import battle
from firefight import Game
from firefight.ai import player
from firefight.ai.threats import Threats
from firefight.cli import main
from firefight.simulation import memory, runner

MEGABYTE = 2**20


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def build(free, container="max"):
        files = {
            "proc/meminfo": f"MemFree: 1 kB\nMemAvailable:  {free * 1024} kB\n",
            "sys/fs/cgroup/memory.max": container,
        }
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        monkeypatch.setattr(memory, "SYSTEM", tmp_path)

    return build


def test_a_larger_battle_gets_fewer_jobs_and_never_none(machine):
    small, large = battle(20, 10, 2), battle(123, 86, 120)
    machine(free=1000)
    assert memory.jobs_that_fit(small, 8) == 8
    assert memory.jobs_that_fit(large, 8) == 3
    machine(free=10)
    assert memory.jobs_that_fit(large, 8) == 1


def test_a_containers_limit_counts(machine):
    machine(free=1000, container=200 * MEGABYTE)
    assert memory.available() == 200 * MEGABYTE


@pytest.mark.parametrize(("options", "jobs"), [([], 2), (["--jobs", "4"], 4)])
def test_simulate_fits_its_jobs_unless_it_is_told_how_many(machine, monkeypatch, capsys, options, jobs):
    asked, play_all = [], runner.play_all
    monkeypatch.setattr(runner, "cores", lambda: 16)
    monkeypatch.setattr(runner, "play_all", lambda matches, jobs: asked.append(jobs) or play_all(matches, 1))
    machine(free=250)
    assert main(["simulate", "first-contact", "--us", "random", "--ussr", "random", "--games", "4", *options]) == 0
    assert asked == [jobs]
    assert ("2 games at a time" in capsys.readouterr().err) == (not options)


def test_the_computer_keeps_no_old_tables_of_threats():
    def tables():
        gc.collect()
        return sum(isinstance(thing, Threats) for thing in gc.get_objects())

    before, game = tables(), Game(battle(20, 12, 10, turns=1))
    players = {side: player("veteran", 1) for side in ("us", "ussr")}
    while game.deciding:
        game.play(players[game.deciding].decide(game.view()).order)
    assert tables() - before == len(players)
