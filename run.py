#!/usr/bin/env python3
"""Start Firefight from a checkout, installing what it needs into .venv on the first run.

python run.py               open the menu
python run.py --test        run the tests; further arguments go to pytest
python run.py ARGUMENTS     the same as: firefight ARGUMENTS
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Firefight needs Python 3.11 or later. Install it from python.org and run this again.")

import os
import re
import subprocess
import tomllib
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def requirements(testing: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"]["test"] if testing else ())]


def is_met(requirement: str) -> bool:
    name, _, least = requirement.partition(">=")
    try:
        return release(metadata.version(name)) >= release(least)
    except metadata.PackageNotFoundError:
        return False


def release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)[:3]]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    # Standard output belongs to the command that was asked for.
    return subprocess.call([str(word) for word in command], stdout=sys.stderr, stdin=subprocess.DEVNULL) == 0


def run_in_venv(missing: list[str]) -> int:
    if not VENV_PYTHON.exists():
        say(f"Firefight needs {', '.join(missing)}. Making {VENV} for them; this happens once.")
        if not succeeds(sys.executable, "-m", "venv", VENV):
            VENV_PYTHON.unlink(missing_ok=True)
            say(
                "That failed. Install Python's venv module (on Debian, python3-venv), or check that you may write here."
            )
            return 2
    command = [str(VENV_PYTHON), str(ROOT / "run.py"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def main() -> int:
    testing = sys.argv[1:2] == ["--test"]
    if missing := [requirement for requirement in requirements(testing) if not is_met(requirement)]:
        if Path(sys.prefix).resolve() != VENV.resolve():
            return run_in_venv(missing)
        say(f"Installing {', '.join(missing)} into {VENV}.")
        if not succeeds(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *missing):
            say("The install failed. Check the network connection, or delete .venv, and run this again.")
            return 2
    if testing:
        return subprocess.call([sys.executable, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=ROOT)
    from firefight.cli import main as firefight

    return firefight()


if __name__ == "__main__":
    sys.exit(main())
