"""Listing rulesets, playing a scenario under one, and writing one."""

from __future__ import annotations

from pathlib import Path

from firefight.engine.scenario import Scenario
from firefight.files.errors import file_error
from firefight.files.folders import FileName, ruleset_named
from firefight.files.locks import Stamp
from firefight.files.nodes import parse
from firefight.files.outputs import write_output
from firefight.files.scenarios import Check, no_such_ruleset, ruleset_at, ruleset_from, scenario_and_order_lines
from firefight.files.tidy import ruleset_text, scenario_text
from firefight.game.faults import faults
from firefight.rules.schema import Ruleset


def find_ruleset(name: FileName) -> Path:
    """A file, or one of the player's own or a shipped one by name. Raises ``FileError``."""
    path = ruleset_named(str(name), Path())
    if path is None:
        raise file_error(name, 1, no_such_ruleset(str(name)))
    return path


def read_ruleset(name: FileName) -> Ruleset:
    return ruleset_at(find_ruleset(name))


def write_ruleset(path: Path, ruleset: Ruleset, force: bool = False, seen: Stamp | None = None) -> None:
    """Replace only the file that it was read from, which had the stamp ``seen``. Raises ``FileError``."""
    text = ruleset_text(ruleset)
    ruleset_from(parse(text, str(path)), path)
    write_output(path, text.encode(), None, force, seen)


def under_ruleset(scenario: Scenario, ruleset: Ruleset, old: Ruleset | None = None, check: Check = faults) -> Scenario:
    """A scenario that has no file, with this ruleset in place of ``old``, or of the shipped values.

    What differs from ``old`` counts as the scenario's own, and wins. Raises ``FileError``.
    """
    path = Path(scenario.name)
    root = parse(scenario_text(scenario, under=old), str(path))
    return scenario_and_order_lines(root, path, check, ruleset)[0]
