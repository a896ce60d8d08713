"""No game is lost: not to a kill, a full disk or another running copy."""

import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from firefight.files.autosave import Autosave
from firefight.files.errors import FileError
from firefight.files.games import open_file
from firefight.files.outputs import write_output
from firefight.files.saves import Save, save_bytes
from tests.files.samples import DUEL, ROOT, written
from tests.support import game_of

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX processes and files")


def started():
    autosave = Autosave(Save(game_of(DUEL)))
    assert autosave.write() is None
    return autosave


def resumed(path):
    return Autosave(open_file(path).save, path)


def play(autosave, order="pass"):
    autosave.save.game.play(order)
    return autosave.write()


def is_saved(autosave, path=None):
    return (path or autosave.path).read_bytes() == save_bytes(autosave.save)


@pytest.mark.skipif(sys.platform != "linux" or not Path("/proc/self/io").exists(), reason="counts bytes as Linux does")
def test_the_bytes_moved_for_an_order_do_not_grow():
    def moved():
        return sum(int(line.split()[1]) for line in Path("/proc/self/io").read_text().splitlines()[:2])

    autosave, costs = started(), []
    for _ in range(2):
        before = moved()
        autosave.save.plans = {"us": {"skipping": len(costs)}}
        play(autosave, "watch Ä1 hold" if autosave.save.game.deciding == "us" else "watch T1 hold")
        costs.append(moved() - before)
        play(autosave, f"until {autosave.save.game.state.turn + 60} fire")
    assert costs[1] <= costs[0] + 20 < 1000
    assert is_saved(autosave)


def test_undo_takes_the_order_out_of_the_file():
    autosave = started()
    play(autosave, "watch Ä1 hold")
    play(autosave, "watch Ä1 5")
    autosave.save.game.undo()
    autosave.write()
    assert is_saved(autosave)
    autosave.save.game.undo()
    play(autosave, "watch Ä1 7")
    assert is_saved(autosave)


def test_plans_are_written_without_an_order():
    autosave = started()
    for plans in ({"us": {"skipping": True}}, {"us": {"skipping": False}}, {}):
        autosave.save.plans = plans
        autosave.write()
        assert open_file(autosave.path).save.plans == plans


def test_notes_are_written_afresh_and_play_goes_on():
    autosave = started()
    autosave.save.notes[0] = "Quiet so far."
    autosave.write_afresh()
    play(autosave)
    assert is_saved(autosave)


# Forks a player for each line that it reads, so that the imports are paid for once.
PLAYERS = """
import os, signal, sys
import filelock
from firefight.files.autosave import Autosave
from firefight.files.games import open_file
from firefight.files.saves import Save

game = open_file(sys.argv[1]).game
for line in sys.stdin:
    os.environ["FIREFIGHT_HOME"], fatal = line.rstrip().rsplit(" ", 1)
    if os.fork():
        os.wait()
        print("dead", flush=True)
        continue
    calls = 0
    def die_at_a_call(frame, event, called):
        global calls
        if event == "c_return" and called.__name__ in ("open", "truncate", "write", "flush", "fsync", "replace"):
            calls += 1
            if calls == int(fatal):
                os.kill(os.getpid(), signal.SIGKILL)
    print(os.getpid(), flush=True)
    autosave = Autosave(Save(game))
    while True:
        if game.deciding:
            game.play("pass")
        sys.setprofile(die_at_a_call)
        autosave.write()
        sys.setprofile(None)
        # One write, or a kill could fall between the number and its line end.
        os.write(1, b"%d\\n" % len(game.entries))
        if not game.deciding:
            os._exit(0)
"""


@posix
def test_a_killed_process_loses_at_most_the_order_in_hand(tmp_path, monkeypatch):
    command = [sys.executable, "-c", PLAYERS, written(tmp_path, DUEL)]
    # Killed just after each file operation in turn, and then from outside at whatever it is doing.
    points, outcomes = [*range(1, 26), *[0] * 15], set()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT) as players:
        for number, point in enumerate(points):
            home = tmp_path / str(number)
            print(home, point, file=players.stdin, flush=True)
            pid = int(players.stdout.readline())
            if not point:
                time.sleep(number / 2000)
                os.kill(pid, 9)
            confirmed = max(map(int, iter(players.stdout.readline, "dead\n")), default=0)
            files = list(home.glob("saves/*.yaml"))
            assert files or not confirmed
            monkeypatch.setenv("FIREFIGHT_HOME", str(home))
            autosave = resumed(files[0]) if files else started()
            if files:
                assert len(autosave.save.game.entries) in (confirmed, max(confirmed + 1, 2))
            outcomes.add(bool(autosave.save.warning) if files else None)
            assert play(autosave) is None
            path = autosave.path
            autosave.close()
            assert list(path.parent.iterdir()) == (files or [path])
    assert outcomes == {None, True, False}


@posix
@pytest.mark.parametrize("afresh", [False, True])
def test_a_full_disk_gives_a_warning_and_then_catches_up(afresh):
    import resource

    autosave, usual = started(), resource.getrlimit(resource.RLIMIT_FSIZE)
    play(autosave)
    autosave.save.game.play("pass")
    resource.setrlimit(resource.RLIMIT_FSIZE, (autosave.path.stat().st_size + 20, usual[1]))
    try:
        warnings = [autosave.write_afresh() if afresh else autosave.write(), play(autosave)]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert all("not being saved" in warning for warning in warnings)
    assert len(open_file(autosave.path).game.entries) == 2
    assert play(autosave) is None
    assert is_saved(autosave)
    path = autosave.path
    autosave.close()
    assert list(path.parent.iterdir()) == [path]


def test_closing_tries_once_more(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    autosave = started()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        autosave.save.notes[0] = "Kept."
        assert "no space" in autosave.write_afresh()
    path = autosave.path
    autosave.close()
    assert is_saved(autosave, path)


def test_a_folder_that_cannot_be_written_gives_a_warning_until_it_can(home):
    obstacle, autosave = written(home, "in the way", "saves"), Autosave(Save(game_of(DUEL)))
    assert "not being saved" in play(autosave)
    obstacle.unlink()
    assert play(autosave) is None
    assert is_saved(autosave)


def test_a_deleted_save_comes_back():
    autosave = started()
    path = autosave.path
    path.unlink()
    play(autosave)
    assert is_saved(autosave, path)


def test_two_new_games_get_two_files_and_leave_nothing_else(home):
    copies = [started(), started()]
    paths = {copy.path for copy in copies}
    for copy in copies:
        copy.close()
    assert len(paths) == 2
    assert set((home / "saves").iterdir()) == paths


def test_a_resumed_game_carries_on_in_its_file():
    first = started()
    path = first.path
    first.close()
    second = resumed(path)
    play(second)
    assert is_saved(second, path)


@pytest.mark.parametrize("meanwhile", ["holds it", "extends it and quits", pytest.param("loses its lock", marks=posix)])
def test_two_copies_of_one_game_never_overwrite_each_other(meanwhile, home):
    first = started()
    second = resumed(first.path)
    if meanwhile == "loses its lock":
        next((home / "saves").glob(".*lock")).unlink()
        play(second, "watch Ä1 3")
    if meanwhile != "holds it":
        play(first, "watch Ä1 hold")
    first_path = first.path
    if meanwhile == "extends it and quits":
        first.close()
    play(second, "watch Ä1 5")
    assert second.path != first_path
    assert is_saved(first, first_path)
    assert is_saved(second)


def test_a_scenario_is_never_autosaved_over(tmp_path):
    path = written(tmp_path, DUEL)
    autosave = resumed(path)
    play(autosave)
    assert is_saved(autosave)
    assert path.read_text(encoding="utf-8") == DUEL


def test_a_command_does_not_write_over_a_running_game():
    autosave = started()
    with pytest.raises(FileError, match="running game"):
        write_output(autosave.path, b"lost")
    assert is_saved(autosave)
