"""Where shipped data and the player's own files are, in a checkout and when installed."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path

from firefight.engine.spelling import plain
from firefight.files.errors import FileError
from firefight.files.text import read_text

FileName = str | os.PathLike[str]

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "_data").is_dir()
SHIPPED = _PACKAGE / "_data" if INSTALLED else _PACKAGE.parent
ASSETS = SHIPPED / "assets"
RULESET_BANNER = "# A ruleset for Firefight.\n"

_KEY = r"""(?im)(?:^ *|[{,] *)["']?(?:%s)["']? *:"""
_BATTLE_KEY = re.compile(_KEY % "map|us|ussr|victory|scenario")
_CAMPAIGN_KEY = re.compile(r"""(?im)^["']?(?:battles|replacements)["']?[ \xa0]*:|"battles" *: *\{""")
_RULESET_KEY = re.compile(_KEY % "options|unit[_ -]types|tables|club[_ -]rules")


def home() -> Path:
    """The folder for saves and settings. ``FIREFIGHT_HOME`` overrides it."""
    if chosen := os.environ.get("FIREFIGHT_HOME"):
        return Path(chosen)
    return user_data_path("firefight", appauthor=False) if INSTALLED else SHIPPED


def saves_folder() -> Path:
    return home() / "saves"


def rulesets_folder() -> Path:
    return home() / "rulesets"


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
    found = dict.fromkeys(yaml_files(SHIPPED / "scenarios") + yaml_files(home() / "scenarios"))
    return [path for path in found if not _holds(path, looks_like_ruleset, looks_like_campaign)]


def looks_like_ruleset(text: str) -> bool:
    """It has a ruleset's keys and none of a battle's. It need not be sound."""
    if _BATTLE_KEY.search(text) or looks_like_campaign(text):
        return False
    return text.startswith(RULESET_BANNER) or bool(_RULESET_KEY.search(text))


def looks_like_campaign(text: str) -> bool:
    """It has a campaign's keys at its top level, as a saved one has too. It need not be sound."""
    return bool(_CAMPAIGN_KEY.search(text))


def is_ruleset(path: Path) -> bool:
    return _holds(path, looks_like_ruleset)


def is_campaign(path: Path) -> bool:
    return _holds(path, looks_like_campaign)


def _holds(path: Path, *tests: Callable[[str], bool]) -> bool:
    """Whether the file's text passes any of the tests."""
    try:
        text = read_text(path) if is_file(path) else ""
    except FileError:
        return False
    return any(test(text) for test in tests)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def shipped_rulesets() -> list[Path]:
    return yaml_files(ASSETS / "rulesets")


def rulesets() -> list[Path]:
    """The shipped rulesets, then the player's own: in ``rulesets``, and among the scenarios."""
    beside_battles = filter(is_ruleset, yaml_files(home() / "scenarios"))
    return [*shipped_rulesets(), *yaml_files(rulesets_folder()), *beside_battles]


def ruleset_named(name: str, folder: Path) -> Path | None:
    """The file of that name from ``folder``, or else the shipped ruleset or the player's own."""
    beside = (folder / (name.replace("\\", "/") + suffix) for suffix in ("", ".yaml", ".yml"))
    if path := next(filter(is_file, beside), None):
        return path
    return next((path for path in rulesets() if plain(name) in (plain(path.stem), plain(path.name))), None)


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


def find(name: FileName) -> Path:
    """The file of that name, or else the shipped battle or example, such as ``first-contact``."""
    if os.path.lexists(name):
        return Path(name)
    wanted = os.fspath(name).casefold()
    known = (
        path for path in battles() + examples() if wanted in (path.stem, path.name, f"{path.parent.name}/{path.name}")
    )
    return next(known, Path(name))
