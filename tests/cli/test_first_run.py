"""run.py's install, with real virtual environments and a pip that only pretends, so that nothing is downloaded."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.files.samples import ROOT

PROJECT = '[project]\ndependencies = ["sprocket>=1.2"]\n'
GAME = "import sys\ndef main():\n    print('playing in', sys.prefix)\n"
# Found before the real modules of these names, since run.py starts them from its own folder.
VENV = """
import runpy, sys
sys.path.remove(__file__.removesuffix("venv.py")[:-1])
sys.argv.append("--without-pip")
runpy.run_module("venv", run_name="__main__")
"""
PIP = """
import os, pathlib, sys, sysconfig
record = pathlib.Path(sysconfig.get_path("purelib"), "sprocket-1.10.dist-info")
record.mkdir(exist_ok=True)
(record / "METADATA").write_text("Name: sprocket\\nVersion: 1.10\\n")
print("Collecting", sys.argv[-1], "in UTF-8" if sys.flags.utf8_mode else "")
sys.exit(os.path.exists("fail"))
"""


@pytest.fixture
def checkout(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    (tmp_path / "firefight").mkdir()
    files = {
        "pyproject.toml": PROJECT,
        "venv.py": VENV,
        "pip.py": PIP,
        "ensurepip.py": "",
        "firefight/__init__.py": "",
        "firefight/cli.py": GAME,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def start(checkout, python=sys.executable):
    """Returns whether it played, and whether it installed first."""
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run([python, checkout / "run.py"], capture_output=True, text=True, env=plain, timeout=120)
    assert done.stdout in ("", f"playing in {checkout / '.venv'}\n") and "Traceback" not in done.stderr, done
    return done.returncode == 0, "Collecting sprocket>=1.2 in UTF-8" in done.stderr


def record_in(checkout):
    return next(checkout.glob(".venv/**/sprocket-*.dist-info"))


def lose_its_python(checkout):
    for python in checkout.glob(".venv/*/python*"):
        if not python.is_dir():
            python.unlink()


def add_plain_pygame(checkout):
    other = shutil.copytree(record_in(checkout), record_in(checkout).with_name("pygame-2.6.dist-info"))
    (other / "METADATA").write_text("Name: pygame\nVersion: 2.6\n", encoding="utf-8")


def age_a_package(checkout):
    (record_in(checkout) / "METADATA").write_text("Name: sprocket\nVersion: 1.1\n", encoding="utf-8")


def test_it_installs_once_and_again_whenever_anything_is_off(checkout):
    assert [start(checkout), start(checkout)] == [(True, True), (True, False)]
    for harm in (lose_its_python, add_plain_pygame, age_a_package):
        harm(checkout)
        assert start(checkout) == (True, True), harm.__name__


def test_what_a_failed_install_left_is_not_trusted(checkout):
    (checkout / "fail").touch()
    assert start(checkout) == (False, True)
    (checkout / "fail").unlink()
    assert start(checkout) == (True, True)


def test_the_environment_that_it_runs_in_is_added_to_and_not_cleared(checkout):
    start(checkout)
    age_a_package(checkout)
    (checkout / ".venv" / "mine").touch()
    python = checkout / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    assert start(checkout, python) == (True, True)
    assert (checkout / ".venv" / "mine").exists()
