"""Opening a file that cannot be laid out, and mending it in the window."""

from random import Random

import pytest

from firefight.client.editor.model.mending import Mending
from firefight.client.editor.model.survey import picture_of
from firefight.files.games import read_scenario

BROKEN = """# The club's own.
name: Broken
turns: 4
start: {turn: 6}
map:
  size: [6, 4]
  rows: ['. . w . . .', '. q9q . . . .', '. . . .']
  woods: [0504-0805]
  town: ['0301']
  roads: [['0101', '0401', '0501', '0601', '0701']]
  rivers: [0101/0102]
  streams: [0101/0102]
  names: {'0909': Far}
us:
  units:
    - {id: A1, type: m60a, hex: '0101'}
    - {id: A1, type: m60a, hex: '0909'}
    - {id: P1, type: m113, hex: '0202', rounds: {law: 1}}
    - {id: F1, type: fireteam, in: P11}
    - {id: F2, type: fireteam}
    - {id: T9, type: t62, in: P1}
  batteries: [{id: M1, type: morter, fpf: '2020', planned: ['0000', '0303']}]
ussr:
  units: [{id: T1, type: t62, hex: '0602', tags: ['{"type": "nonsense"}']}]
  mines: [0604/0605]
victory:
  objectives: [{hex: '0303', points: 1}, {hex: '0303', points: 2}, {hex: '1010', points: 3}]
  exits: [{side: us, hexes: ['0302', '0902'], only: [tnk], required: yes}, {side: ussr}]
  destroyed_types: {t63: 4}
tables: {vehicle: {dice: 1}}
club_rules: [{id: H1, name: Wrong, when: {target: {type: t63}, weapon: [toe]}, shift: 1}, {id: C2, name: Idle}]
unit_types: {xm1: {side: us, class: tank, weapons: [105m]}}
orders: [dance]
"""


@pytest.mark.parametrize("seed", range(4))
def test_every_fault_has_ways_to_be_mended_and_any_of_them_lead_to_a_battle(seed, tmp_path):
    dice, mending = Random(seed), Mending(tmp_path / "broken.yaml", BROKEN)
    assert len(mending.flaws) > 15
    while mending.flaws:
        ways = [way for way in dice.choice(mending.flaws).ways() if way.typed is None]
        dice.choice(ways).take("")
        assert len(mending.done) < 60, mending.flaws
    document = mending.document()
    assert document.modified and picture_of(document.scenario)
    kept, told = {unit.id for _, _, unit in document.scenario.unit_plans()}, " ".join(mending.done)
    assert all(f"Drops the unit {name}" in told for name in {"P1", "F1", "F2", "T9", "T1"} - kept)


def test_a_file_is_mended_by_its_lines_and_then_its_references_and_changes_only_when_saved(desk, tmp_path):
    text = """# Mine.
map: lost-map
trns: 5
minutes: many
us: {units: [{id: A1, type: m60a, hex: '2203'}]}
"""
    (path := tmp_path / "broken.yaml").write_text(text)
    desk.editor.filing.open(path)
    desk.window.settle()
    assert desk.title == "broken.yaml: 3 faults to mend before the rest can be checked"
    for label in ("Use a blank map", "Use turns", "Retype line 4"):
        desk.button(label)
    desk.press(*["backspace"] * 4)
    desk.type("30")
    desk.press("return")
    desk.button("Drop A1")
    desk.press("ctrl+z")
    desk.button("Make the map 22 by 14")
    desk.button("Use m60a1")
    desk.press("return")
    assert path.read_text() == text
    desk.press("ctrl+s")
    mended = read_scenario(path)
    assert (mended.turns, mended.minutes, mended.map.size, mended.us.units[0].type) == (5, 30, (22, 14), "m60a1")
    assert path.read_text().startswith("# Mine.")
