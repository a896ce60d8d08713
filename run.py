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
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import invalidate_caches, metadata, util
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = VENV / "firefight.lock"
# Each of these exists only while its work is under way, so one that is found was left by an interruption.
MAKING = VENV / "firefight-making"
INSTALLING = VENV / "firefight-installing"


class Failed(Exception):
    """Its message says what to do."""


def requirements(testing: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"]["test"] if testing else ())]


def is_met(requirement: str) -> bool:
    name, _, least = requirement.partition(">=")
    try:
        return release(metadata.version(name) or "") >= release(least)
    except (metadata.PackageNotFoundError, KeyError):
        return False


def release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", version)[:3]]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def sole_use_of_venv() -> Iterator[int]:
    """Waits for any other copy that is installing. The system frees the lock however that copy ends."""
    VENV.mkdir(exist_ok=True)
    with LOCK.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                # It gives up after ten seconds.
                with suppress(OSError):
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say(f"Waiting for another copy to finish setting up {VENV}.")
                fcntl.flock(file, fcntl.LOCK_EX)
        yield file.fileno()


def python_succeeds(lock: int, *arguments: str) -> bool:
    # Standard output belongs to the command that was asked for. The child shares the lock, in case it outlives us.
    shared = () if os.name == "nt" else (lock,)
    command = [sys.executable, *arguments]
    return subprocess.call(command, stdout=sys.stderr, stdin=subprocess.DEVNULL, pass_fds=shared) == 0


def venv_is_made() -> bool:
    return VENV_PYTHON.exists() and (VENV / "pyvenv.cfg").exists() and not MAKING.exists()


def make_venv(missing: list[str]) -> None:
    with sole_use_of_venv() as lock:
        if venv_is_made():
            return
        say(f"Firefight needs {', '.join(missing)}. Making {VENV} for them; this happens once.")
        MAKING.touch()
        for remains in ("bin", "Scripts", "lib"):
            shutil.rmtree(VENV / remains, ignore_errors=True)
        if not python_succeeds(lock, "-m", "venv", str(VENV)):
            raise Failed("That failed. Install Python's venv module (on Debian, python3-venv), and run this again.")
        MAKING.unlink()


def half_installed() -> list[str]:
    try:
        return INSTALLING.read_text(encoding="utf-8").split()
    except FileNotFoundError:
        return []


def lacking_in_venv(wanted: list[str]) -> list[str]:
    return [requirement for requirement in wanted if not is_met(requirement) or requirement in half_installed()]


def install(wanted: list[str]) -> None:
    with sole_use_of_venv() as lock:
        if not (missing := lacking_in_venv(wanted)):
            return
        say(f"Installing {', '.join(missing)} into {VENV}.")
        # What was interrupted may have left a package that looks installed and is not.
        doubtful = half_installed()
        INSTALLING.write_text("\n".join({*doubtful, *missing}), encoding="utf-8")
        pip = [
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            *["--ignore-installed"] * bool(doubtful),
        ]
        has_pip = util.find_spec("pip") or python_succeeds(lock, "-m", "ensurepip")
        if not (has_pip and python_succeeds(lock, *pip, *missing)):
            raise Failed("The install failed. Check the network connection, or delete .venv, and run this again.")
        if others := set(doubtful) - set(missing):
            INSTALLING.write_text("\n".join(others), encoding="utf-8")
        else:
            INSTALLING.unlink()


def start_again_in_venv() -> int:
    command = [str(VENV_PYTHON), str(ROOT / "run.py"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def main() -> int:
    testing = sys.argv[1:2] == ["--test"]
    wanted = requirements(testing)
    try:
        if Path(sys.prefix).resolve() == VENV.resolve():
            if lacking_in_venv(wanted):
                install(wanted)
                invalidate_caches()
        elif missing := [requirement for requirement in wanted if not is_met(requirement)]:
            if not venv_is_made():
                make_venv(missing)
            return start_again_in_venv()
    except Failed as failure:
        say(str(failure))
        return 2
    except OSError as error:
        say(f"{VENV} cannot be set up ({error.strerror}). Move Firefight to a folder that you may write in.")
        return 2
    except KeyboardInterrupt:
        say("Interrupted. Run this again to finish the install.")
        return 130
    if testing:
        return subprocess.call([sys.executable, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=ROOT)
    from firefight.cli import main as firefight

    return firefight()


if __name__ == "__main__":
    sys.exit(main())
