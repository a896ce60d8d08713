"""Builds dist/Firefight, a folder with a program that needs no Python, for the system that this runs on."""

import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"

# Libraries name these in branches that the game never takes.
UNUSED = ("tkinter", "setuptools", "pkg_resources", "PIL._avif", "pygments", "lzma", "readline")

# matplotlib's examples, toolbar icons and fonts for mathematics.
UNUSED_DATA = ("sample_data/**/*.*", "images/*", "fonts/afm/*", "fonts/ttf/STIX*.ttf", "fonts/ttf/cm*.ttf")

# matplotlib loads a backend by its name.
BACKENDS = ("agg", "pdf", "svg")

# Commands that load libraries which the menu does not.
TRIALS = ("print first-contact -o trial.pdf", "ladder")


def flags_for(system: str) -> list[str]:
    """One program serves both a double click and the command line."""
    if system == "win32":
        return ["--hide-console=hide-early"]
    if system == "darwin":
        return ["--windowed"]
    return []


def run(*command: str | Path) -> None:
    # hexalattice's build reads a file as UTF-8, and PyInstaller must find the DLLs that conda keeps apart.
    path = os.pathsep.join([str(Path(sys.base_prefix, "Library", "bin")), *os.get_exec_path()])
    if subprocess.call(command, env=os.environ | {"PYTHONUTF8": "1", "PATH": path}):
        sys.exit("The build failed; the reason is above. Mend that, and run this again.")


def build(work: Path) -> None:
    """From a fresh install, so that neither the player's saves nor the tools of development go in."""
    venv.create(work / "venv", with_pip=True)
    python = work / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "pip", "install", "--disable-pip-version-check", f"{ROOT}[bundle]")
    # openskill is compiled by mypyc, which hides its imports and keeps its code in a module named by a hash.
    compiled = [path.name.partition(".")[0] for path in (work / "venv").glob("**/site-packages/*__mypyc.*")]
    flags = [
        "--name=Firefight",
        "--noconfirm",
        f"--distpath={DIST}",
        f"--workpath={work}",
        f"--specpath={work}",
        "--collect-data=firefight",
        # The metadata holds the version, and each library's licence.
        "--recursive-copy-metadata=firefight",
        "--collect-data=pygame_gui",
        "--collect-submodules=openskill",
        *(f"--hidden-import={name}" for name in compiled),
        *(f"--hidden-import=matplotlib.backends.backend_{name}" for name in BACKENDS),
        *(f"--exclude-module={name}" for name in UNUSED),
        *flags_for(sys.platform),
    ]
    # -P keeps the checkout off the path, where it would hide the installed game.
    run(python, "-P", "-m", "PyInstaller", *flags, ROOT / "bundle" / "start.py")


def main() -> None:
    folder = DIST / "Firefight"
    with TemporaryDirectory() as work:
        build(Path(work))
        for pattern in UNUSED_DATA:
            for path in folder.glob(f"_internal/matplotlib/mpl-data/{pattern}"):
                path.unlink()
        # A missing library shows only when the program runs.
        environment = os.environ | {"FIREFIGHT_HOME": work}
        for trial in TRIALS:
            if subprocess.call([folder / "Firefight", *trial.split()], cwd=work, env=environment):
                sys.exit("The program was built, but does not run; the reason is above. Try a Python from python.org.")
    size = sum(path.lstat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"Built {folder} ({size / 10**6:.0f} MB). Copy the whole folder, and double-click Firefight in it.")


if __name__ == "__main__":
    main()
