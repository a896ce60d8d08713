"""B6: the results table, and what each result does."""

import pytest

from tests.rules.kit import battle, column, play, refusal, scenario, unit

# At 25 hexes both tanks fire on column 6.
ROLLS = {"K": 5, "Kf": 6, "Kms": 7, "S": 8, "none": 9}


def hit(*results, target="m60a1"):
    """A US unit that has taken these results in turn 1, with the US to decide."""
    firers = ";".join(f"T{n} t62 0527" for n in range(len(results) + 1))
    orders = "".join(f"pass; fire T{n} A;" for n in range(len(results)))
    rolls = [ROLLS[result] + (target == "m150") for result in results]
    return battle(f"A {target} 0502 facing=S", firers, orders, attack=rolls, rules="facing")


@pytest.mark.parametrize("on_foot", [False, True])
def test_the_table_follows_its_formula(on_foot):
    table = scenario().tables.profile(on_foot).results
    near = ["S", "S", "S"] if on_foot else ["Kf", "Kms", "S"]

    def expected(column, roll):
        if roll == 12 or (roll > column + 2):
            return "none"
        return "K" if roll < column or (on_foot and roll == 2) else near[roll - column]

    assert table == {c: tuple(expected(c, roll) for roll in range(2, 13)) for c in range(1, 11)}


@pytest.mark.parametrize(
    ("results", "status"),
    [
        ("none", ""),
        ("S", "suppressed"),
        ("K", "destroyed"),
        ("Kf", "firepower_kill"),
        ("Kms", "suppressed mobility_kill"),
        ("Kf Kms", "destroyed"),
        ("Kms Kf", "destroyed"),
        ("Kf Kf", "suppressed firepower_kill"),
        ("Kms Kms", "suppressed mobility_kill"),
        ("S Kf", "suppressed firepower_kill"),
        ("S S", "suppressed"),
    ],
)
def test_results_add_up(results, status):
    assert unit(hit(*results.split()), "A").status == status.split()


@pytest.mark.parametrize(
    ("result", "fire_now", "move_now", "fire_later", "move_later"),
    [
        ("S", 4, "B6", 6, None),
        ("Kf", "B6", None, "B6", None),
        ("Kms", 4, "B6", 6, "B6"),
        ("K", "B6", "B6", None, None),
    ],
)
def test_what_a_result_forbids(result, fire_now, move_now, fire_later, move_later):
    game = hit(result)
    assert column(game, "A", "T1") == fire_now
    play(game, "until 1 movement")
    assert refusal(game, "move A 0503") == refusal(game, "pivot A SE") == move_now
    if result != "K":
        assert column(play(game, "until 2 movement"), "A", "T1") == fire_later
        assert refusal(game, "move A 0503") == refusal(game, "pivot A SE") == move_later


def test_a_suppressed_unit_fires_no_guided_weapon():
    assert [column(hit(result, target="m150"), "A", "T1") for result in ("none", "S")] == [8, "B6"]
