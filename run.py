#!/usr/bin/env python3
"""The firefight command, from a checkout. What is missing is installed into .venv, and --test runs the tests."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Firefight needs Python 3.11 or later. Install it from python.org and run this again.")

import os
import re
import signal
import subprocess
import tomllib
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "firefight-unfinished"
INSIDE = Path(sys.prefix).resolve() == VENV


def is_met(requirement: str) -> bool:
    name, _, least = requirement.partition(">=")
    found = next((each.version or "" for each in metadata.distributions(name=name)), None)
    have, need = ([int(number) for number in re.findall(r"\d+", version)[:3]] for version in (found or "", least))
    return found is not None and have >= need


def is_ready(wanted: list[str]) -> bool:
    """Plain pygame overwrites pygame-ce's files, and an interrupted install can look whole."""
    return all(map(is_met, wanted)) and not (is_met("pygame") or (INSIDE and UNFINISHED.exists()))


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    # Standard output belongs to the command that was asked for. hexalattice's build reads a file as UTF-8.
    output, settings = subprocess.DEVNULL if quiet else sys.stderr, os.environ | {"PYTHONUTF8": "1"}
    return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd=ROOT, env=settings)


def rebuild(wanted: list[str]) -> None:
    print(f"Installing what Firefight needs into {VENV}. It takes a minute or two, once.", file=sys.stderr, flush=True)
    if INSIDE and is_ready([]):
        # It only lacks something, and Windows cannot clear a folder whose Python is running.
        succeeds(PYTHON, "-m", "ensurepip")
    elif not succeeds(getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", VENV):
        sys.exit(f"{VENV} cannot be made; the reason is above. Its folder must be writable, and it must not be in use.")
    UNFINISHED.touch()
    if not succeeds(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *wanted):
        sys.exit("The install failed; pip's reason is above. Mend that, and run this again.")
    UNFINISHED.unlink()


def main() -> int:
    project, testing = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"], "--test" in sys.argv[1:2]
    wanted = project["dependencies"] + (project["optional-dependencies"]["test"] if testing else [])
    if not is_ready(wanted):
        if not (
            PYTHON.exists() and succeeds(PYTHON, "-c", f"import run; exit(not run.is_ready({wanted}))", quiet=True)
        ):
            rebuild(wanted)
        again = [str(PYTHON), __file__, *sys.argv[1:]]
        if os.name != "nt":
            os.execv(PYTHON, again)
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the game, which gets it too.
        return subprocess.call(again)
    if testing:
        return subprocess.call([sys.executable, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=ROOT)
    from firefight.cli import main as firefight

    return firefight()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
