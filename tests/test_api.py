"""The documented API."""

import doctest
import re
from pathlib import Path

import pytest

import firefight
from firefight.rules import RULES

ROOT = Path(__file__).parents[1]
DUEL = ROOT / "docs" / "examples" / "duel.yaml"


def test_the_example_runs_as_printed(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize(("order", "error"), [("move A1 0303", firefight.Refused), ("shoot T1", firefight.BadOrder)])
def test_an_order_that_fails_changes_nothing(order, error):
    game = firefight.load(DUEL)
    before = game.state, list(game.entries)
    with pytest.raises(error):
        game.play(order)
    assert (game.state, game.entries) == before


def test_a_missing_file_is_a_file_error(tmp_path):
    with pytest.raises(firefight.FileError, match=r"nowhere\.yaml"):
        firefight.load(tmp_path / "nowhere.yaml")


def test_the_rulebook_has_a_heading_for_every_rule_that_the_game_cites():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "firefight" / "rules").rglob("*.py"))
    cited = {*re.findall(r'"([BHNAGT][0-9]+)"', source), *(rule.id for rule in RULES)}
    assert cited <= set(re.findall(r"(?m)^#+ ([BHNAGT][0-9]*)\b", (ROOT / "docs" / "rules.md").read_text("utf-8")))
