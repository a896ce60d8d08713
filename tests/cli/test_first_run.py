"""run.py's install, with stand-ins for venv and pip so that nothing is downloaded."""

import importlib.util
import shutil
import threading

import pytest

from tests.files.samples import ROOT


@pytest.fixture
def run(tmp_path):
    """A copy of run.py in an empty folder. ``commands`` lists what it starts, and ``interrupt`` stops the next."""
    spec = importlib.util.spec_from_file_location("run", shutil.copy(ROOT / "run.py", tmp_path))
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.commands, run.interrupt, installed = [], False, set()

    def python_succeeds(lock, *arguments):
        run.commands.append(arguments)
        if "venv" in arguments:
            run.VENV_PYTHON.parent.mkdir()
            run.VENV_PYTHON.touch()
            (run.VENV / "pyvenv.cfg").touch()
        installed.update(arguments)
        if run.interrupt:
            run.interrupt = False
            raise KeyboardInterrupt
        return True

    run.python_succeeds, run.is_met = python_succeeds, installed.__contains__
    return run


def test_a_venv_that_was_interrupted_is_made_again(run, capsys):
    run.interrupt = True
    with pytest.raises(KeyboardInterrupt):
        run.make_venv(["numpy"])
    assert not run.venv_is_made()
    run.make_venv(["numpy"])
    assert run.venv_is_made()
    out, err = capsys.readouterr()
    assert (out, "needs numpy" in err) == ("", True)


def test_what_an_interrupted_install_left_is_not_trusted(run):
    run.install(["numpy"])
    run.interrupt = True
    with pytest.raises(KeyboardInterrupt):
        run.install(["numpy", "pytest"])
    assert (run.lacking_in_venv(["numpy"]), run.lacking_in_venv(["numpy", "pytest"])) == ([], ["pytest"])
    run.install(["numpy", "pytest"])
    assert run.commands[-1][-2:] == ("--ignore-installed", "pytest")
    assert run.lacking_in_venv(["numpy", "pytest"]) == []


def test_a_second_copy_waits_and_does_not_install_again(run):
    second, waiting = threading.Thread(target=run.install, args=[["numpy"]]), threading.Event()
    run.say = lambda message: waiting.set()
    with run.sole_use_of_venv() as lock:
        second.start()
        waiting.wait(5)
        run.python_succeeds(lock, "numpy")
    second.join()
    assert run.commands == [("numpy",)]
