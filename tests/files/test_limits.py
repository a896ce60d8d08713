"""What is past a limit is refused, and what is at one loads."""

import pytest

from firefight.files import nodes
from firefight.files.games import load, save
from firefight.files.text import MOST_BYTES
from tests.files.samples import DUEL, problems, written


def army(side, kind, count, column):
    hexes = (f"{column + number // 250:03}{number % 250 + 1:03}" for number in range(count))
    return f"{side}:\n  units:\n" + "".join(f"    - {{id: {side}{hex}, type: {kind}, hex: {hex}}}\n" for hex in hexes)


def laughs(first):
    levels = "".join(f"k{level}: &k{level} [{', '.join([f'*k{level - 1}'] * 9)}]\n" for level in range(1, 12))
    return f"k0: &k0 {first}\n{levels}"


PAST_A_LIMIT = {
    "map": lambda: "map: {size: [251, 250]}",
    "units": lambda: "map: {size: [250, 250]}\n" + army("us", "m113", 1000, 1) + army("ussr", "t62", 1001, 9),
    "mines": lambda: "map: {size: [9, 9]}\nus: {mines: [" + "0101, " * 2001 + "]}",
    "rows": lambda: "map: {size: [9, 9], rows: [" + "., " * 251 + "]}",
    "block": lambda: "map: {size: [9, 9], woods: 001001-999999}",
    "nesting": lambda: "map: " + "[" * 100_000,
    "nesting by alias": lambda: "k0: &k0 []\n" + "".join(f"k{n}: &k{n} [*k{n - 1}]\n" for n in range(1, 60)),
    "aliases": lambda: laughs("[x]"),
    "aliases of long text": lambda: f"name: &a {'x' * 100_000}\norders: [{'*a, ' * 200}]",
    "lines": lambda: "\n" * 2_000_001,
}


@pytest.mark.parametrize("what", PAST_A_LIMIT)
def test_past_a_limit(what, tmp_path):
    [(_, message)] = problems(written(tmp_path, PAST_A_LIMIT[what]().encode()))
    assert "limit" in message


def test_past_the_limit_on_bytes(tmp_path):
    path = written(tmp_path, DUEL)
    with path.open("r+b") as file:
        file.truncate(MOST_BYTES + 1)
    assert "50 MB" in problems(path)[0][1]


def test_a_scenario_at_the_limits_plays_and_saves(tmp_path):
    rows = f"    - {'. w t1 2 .i ' * 50}\n" * 250
    text = f"map:\n  size: [250, 250]\n  rows:\n{rows}{army('us', 'm113', 1999, 1)}{army('ussr', 't62', 1, 250)}"
    game = load(written(tmp_path, text + "orders: [pass]"))
    save(game, tmp_path / "save.yaml")
    again = load(tmp_path / "save.yaml")
    assert (len(again.state.units), len(again.state.board.woods)) == (2000, 12_500)
    assert again.state == game.state


def test_a_save_may_hold_more_values_than_the_scenario_that_abbreviated_them(tmp_path, monkeypatch):
    monkeypatch.setattr(nodes, "MOST_VALUES", 2000)
    save(load(written(tmp_path, "map: {size: [50, 50], woods: 0101-5050}")), tmp_path / "save.yaml")
    assert len(load(tmp_path / "save.yaml").state.board.woods) == 2500


@pytest.mark.parametrize("tag", ["!!python/object/apply:os.mkdir", "!!python/object/new:os.mkdir", "!include"])
def test_a_tag_never_runs(tag, tmp_path):
    [(line, message)] = problems(written(tmp_path, f"{DUEL}briefing: {tag} ['{tmp_path / 'made'}']"))
    assert (line, "tag" in message, (tmp_path / "made").exists()) == (13, True, False)
