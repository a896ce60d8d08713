"""Every command that writes a file replaces only its own kind, unless it is forced."""

from pathlib import Path

import pytest

import firefight as api
from firefight.client.settings import Settings
from firefight.files.autosave import Autosave
from firefight.files.games import open_file, write_save
from firefight.files.outputs import Kind, kind_of
from tests.cli.test_commands import firefight  # noqa: F401
from tests.files.samples import DUEL, FORMAT_1, written

SHORT = DUEL.replace("turns: 500", "turns: 1")
SIMULATE = "simulate case.yaml --games 1 --jobs 1 --us random --ussr random"
WRITERS = [
    ("report case.yaml -o out", "out", Kind.REPORT),
    ("print case.yaml -o out", "out", Kind.PDF),
    ("run case.yaml --save out", "out", Kind.SAVE),
    (f"{SIMULATE} --plot out.png", "out.png", Kind.PLOT),
    (f"{SIMULATE} --plot out.svg", "out.svg", Kind.PLOT),
    (f"{SIMULATE} --save-games .", "case-seed-1.yaml", Kind.SAVE),
    ("train --worksheet out.html --questions 1 --seed 1", "out.html", Kind.WORKSHEET),
    ("train --results --csv out", "out", Kind.RESULTS_TABLE),
    ("train --results --save out", "out", Kind.RESULTS),
]
VICTIMS = [
    (Kind.SAVE, FORMAT_1.read_bytes()),
    (Kind.SAVE, FORMAT_1.read_bytes()[:300]),
    (Kind.SCENARIO, DUEL.encode("utf-16")),
    (Kind.OTHER, b"size: [5, 5]\nwoods: [0202]\n"),
    (Kind.OTHER, b"<!DOCTYPE html><title>Our club</title>"),
    (Kind.OTHER, b"\x89PNG\r\n\x1a\n\0\0a photograph"),
    (Kind.RESULTS, b'{"format": 1,\n"players": [\n],\n"tries": [\n]}\n'),
]


@pytest.mark.parametrize(("command", "name", "kind"), WRITERS)
def test_an_output_replaces_only_its_own_kind_unless_forced(command, name, kind, firefight):  # noqa: F811
    written(Path(), SHORT)
    out = Path(name)
    for victim, data in VICTIMS:
        out.write_bytes(data)
        assert kind_of(out) is victim
        if (victim, kind) != (Kind.RESULTS, Kind.RESULTS):
            status, _, err = firefight(command)
            assert (status, "--force" in err, out.read_bytes()) == (2, True, data)
    out.write_bytes(FORMAT_1.read_bytes())
    assert (firefight(f"{command} --force")[0], kind_of(out)) == (0, kind)
    assert firefight(command)[0] == 0
    out.chmod(0o444)
    status, _, err = firefight(command)
    assert (status, "write-protected" in err) == (2, True)
    before = out.stat().st_ino
    assert firefight(f"{command} --force")[0] == 0 and out.stat().st_ino != before


def annotated(tmp_path):
    save = open_file(written(tmp_path, DUEL + "orders: [pass]")).save
    save.notes, save.players, save.computers = {1: "Why pass?"}, {"us": "Blue"}, {"ussr": "elite"}
    write_save(tmp_path / "game.yaml", save)
    return tmp_path / "game.yaml"


def beside_game(path):
    save = open_file(path).save
    return save.notes, save.players, save.computers


def test_notes_names_and_the_computers_side_outlive_every_way_of_saving(tmp_path, firefight):  # noqa: F811
    path = annotated(tmp_path)
    expected = {1: "Why pass?"}, {"us": "Blue"}, {"ussr": "elite"}
    game = api.load(path)
    game.play("pass")
    for target in (path, tmp_path / "copy.yaml"):
        api.save(game, target)
        assert beside_game(target) == expected
    assert firefight("run game.yaml --save again.yaml")[0] == 0
    assert beside_game("again.yaml") == expected
    assert firefight("run case.yaml --save game.yaml", DUEL + "orders: [pass, pass, pass]")[0] == 0
    assert beside_game(path) == expected
    game = api.load("case.yaml")
    for _ in range(2):
        api.save(game, path)
        assert beside_game(path) == expected


def test_a_save_never_loses_orders_unless_they_were_undone_or_it_is_forced(tmp_path):
    path = annotated(tmp_path)
    before = path.read_bytes()
    scenario = written(tmp_path, DUEL)
    for game, words in ((api.load(scenario, seed=8), "another game"), (api.load(scenario), "this game with orders")):
        with pytest.raises(api.FileError, match=words):
            api.save(game, path)
        assert path.read_bytes() == before
    api.save(game, path, force=True)
    game = api.load(scenario, seed=8)
    game.play("watch Ä1 hold")
    api.save(game, path)
    game.undo()
    api.save(game, path)
    assert (api.load(path).scenario.seed, len(api.load(path).entries)) == (8, 1)


def test_the_window_leaves_a_write_protected_save_and_settings_alone(tmp_path, home):
    path = annotated(tmp_path)
    save = open_file(path).save
    autosave = Autosave(save, path)
    autosave.write()
    path.chmod(0o444)
    before = path.read_bytes()
    save.game.play("pass")
    assert autosave.write() is None
    assert path.read_bytes() == before and len(api.load(autosave.path).entries) == 3
    autosave.close()
    Settings(text_size="large").store()
    (home / "settings.yaml").chmod(0o444)
    Settings().store()
    assert Settings.load().text_size == "large"
