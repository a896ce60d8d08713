from pathlib import Path

import firefight
from firefight.ai import Decision
from firefight.rules.evasive import Evade
from firefight.seat.advice import Adviser


def test_a_hint_for_several_units_marks_them_all():
    view, adviser = firefight.load(Path(__file__).parents[2] / "docs/examples/duel.yaml").view(), Adviser()
    adviser.ask(view)
    adviser.decision = Decision(Evade(("A1", "A2")), "Both evade.")
    assert adviser.places() == [view.units["A1"].hex, view.units["A2"].hex]
