from benchmarks import battle_table
from benchmarks.battle_table import HEADING, MARKER, cell, facts_of, script_wins, with_row
from firefight.engine.words import Side
from firefight.files.games import read_scenario

DUEL = """
map: {size: [8, 3]}
turns: 2
options: {hidden: none}
dice: {first: [1], attack: [2]}
us: {units: [{id: A1, type: m60a1, hex: 0102}]}
ussr: {units: [{id: T1, type: t62, hex: 0802}]}
victory: {objectives: [{hex: 0801, points: 9, held_by: ussr}]}
"""


def duel(tmp_path, text):
    (tmp_path / "duel.yaml").write_text(text, encoding="utf-8")
    return read_scenario(tmp_path / "duel.yaml")


def test_the_leader_is_whoever_gained_and_not_whoever_holds_most(tmp_path):
    sitters = dict.fromkeys(Side, "sit")
    assert facts_of(duel(tmp_path, DUEL), sitters, 1) == (Side.US, Side.US, True)
    with_a_team = DUEL.replace("hex: 0802}", "hex: 0802}, {id: R1, type: rifle_team, hex: 0801, arrives: 2}")
    assert facts_of(duel(tmp_path, with_a_team), sitters, 1) == (Side.USSR, Side.US, False)


def test_a_script_is_dropped_only_once_it_is_shown_to_be_within_the_target(monkeypatch):
    for every, games in ((99, 5), (2, 40)):
        monkeypatch.setattr(battle_table, "wins", lambda *rest, n=every: [seed % n == 0 for seed in rest[-1]])
        assert len(script_wins(None, "sit", Side.US, range(1, 41))) == games


def test_a_miss_is_marked():
    assert cell([True] * 8 + [False] * 2, met=False) == "**80% of 10 (49–94), missed**"


def test_a_row_replaces_its_own_and_leaves_the_rest():
    page = f"Before\n{MARKER}{HEADING}| `a` | 1 |\n| `b` | 2 |\n\nAfter\n"
    assert with_row(page, "| `a` | 3 |\n") == page.replace("| 1 |", "| 3 |")
