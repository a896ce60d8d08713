"""What Windows does differently with files, pipes and wildcards. Elsewhere its errors are imitated."""

import errno
import os
from pathlib import PureWindowsPath

import pytest

from firefight import cli
from firefight.cli import files, main, serve
from firefight.files import text
from firefight.files.errors import FileError


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(text, "IS_WINDOWS", True)
    monkeypatch.setattr(cli, "IS_WINDOWS", True)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["aux", "NUL", "con.yaml", "com1 .game.yaml", "turn:3.yaml"])
def test_a_devices_name_is_refused(name, capsys, tmp_path):
    assert main(["run", "first-contact", "--save", name]) == 2
    assert "keeps that name" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.yaml"))


def test_a_name_that_only_begins_like_a_devices_is_saved(tmp_path):
    assert main(["run", "first-contact", "--save", "contact.yaml"]) == 0
    assert (tmp_path / "contact.yaml").stat().st_size


def test_a_file_that_is_open_elsewhere_is_to_be_closed(monkeypatch, capsys):
    def refuse(draft, path):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr("pathlib.Path.replace", refuse)
    assert main(["run", "first-contact", "--save", "game.yaml"]) == 2
    assert "close it" in capsys.readouterr().err


def test_a_file_that_another_program_keeps_to_itself_is_to_be_closed_too(monkeypatch, capsys):
    def refuse(path, *arguments, **options):
        if path.name == "game.yaml":
            raise PermissionError(errno.EACCES, "Permission denied")
        return open(path, *arguments, **options)  # noqa: PTH123

    assert main(["run", "first-contact", "--save", "game.yaml"]) == 0
    monkeypatch.setattr("pathlib.Path.open", refuse)
    assert main(["run", "first-contact", "--save", "game.yaml"]) == 2
    assert "close it" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["aux.yaml", "nothing*.yaml"])
def test_a_device_or_a_wildcard_that_matches_nothing_is_not_opened(monkeypatch, tmp_path, name):
    monkeypatch.setattr("pathlib.Path.open", lambda *_: pytest.fail("it was opened"))
    with pytest.raises(FileError, match="no such file"):
        text.read_text(tmp_path / name)


def test_a_command_to_copy_is_quoted_for_the_command_prompt(monkeypatch):
    monkeypatch.setattr(serve, "IS_WINDOWS", True)
    assert serve.quoted(PureWindowsPath("C:/My games/a.yaml")) == r'"C:\My games\a.yaml"'


def test_a_closed_pipe_ends_quietly(monkeypatch, capfd):
    def write(options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(files, "schema", write)
    monkeypatch.setattr(os, "dup2", lambda *_: None)
    assert (main(["schema"]), capfd.readouterr().err) == (141, "")


def test_wildcards_are_expanded(tmp_path, capsys):
    assert main(["run", "first-contact", "--save", "game [1].yaml"]) == 0
    assert main(["check", "game [1]*"]) == 0
    assert main(["check", "none*"]) == 2
    assert "none*" in capsys.readouterr().err
