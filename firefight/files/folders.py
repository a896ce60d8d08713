"""Where shipped data and the player's own files are, in a checkout and when installed."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "_data").is_dir()
SHIPPED = _PACKAGE / "_data" if INSTALLED else _PACKAGE.parent
ASSETS = SHIPPED / "assets"


def home() -> Path:
    """The folder for saves and settings. ``FIREFIGHT_HOME`` overrides it."""
    if chosen := os.environ.get("FIREFIGHT_HOME"):
        return Path(chosen)
    return user_data_path("firefight", appauthor=False) if INSTALLED else SHIPPED


def saves_folder() -> Path:
    return home() / "saves"


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """In order of name, and without hidden files, such as the ``._name.yaml`` that macOS puts beside each real one."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(path for path in shown if path.suffix.lower() in suffixes and path.is_file())
    except OSError:
        return []


def yaml_files(folder: Path) -> list[Path]:
    return files_in(folder, ".yaml", ".yml")


def battles() -> list[Path]:
    """The shipped scenarios, then any in the player's own ``scenarios`` folder."""
    return list(dict.fromkeys(yaml_files(SHIPPED / "scenarios") + yaml_files(home() / "scenarios")))


def examples() -> list[Path]:
    return [path for path in yaml_files(SHIPPED / "saves") if path.name.startswith("example-")]


def own_saves() -> list[Path]:
    """Newest first."""
    shipped = examples()
    return sorted((path for path in yaml_files(saves_folder()) if path not in shipped), key=_age)


def _age(path: Path) -> int:
    try:
        return -path.stat().st_mtime_ns
    except OSError:
        return 0


def find(name: str | os.PathLike[str]) -> Path:
    """The file of that name, or else the shipped battle or example, such as ``first-contact``."""
    if os.path.lexists(name):
        return Path(name)
    wanted = os.fspath(name).casefold()
    known = (
        path for path in battles() + examples() if wanted in (path.stem, path.name, f"{path.parent.name}/{path.name}")
    )
    return next(known, Path(name))
