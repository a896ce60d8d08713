"""Set-ups that vary by seed."""

from collections import Counter

import pytest
from msgspec import structs

from firefight.engine.variants import drawn
from firefight.engine.words import Side
from firefight.files.cautions import cautions
from firefight.files.errors import FileError
from firefight.files.games import new_game
from firefight.files.tidy import scenario_text
from firefight.game.branch import take_over
from firefight.game.faults import faults
from firefight.game.opening import with_options
from firefight.game.verify import first_difference
from firefight.rules.base.edges import Due
from firefight.rules.base.setup import mines_of
from tests.rules.kit import exported, play, reloaded
from tests.support import game_of, scenario_of

VARIED = """
map: {size: [20, 70], woods: [0130-2032]}
options: {hidden: blind}
us:
  units:
    - {id: A1, type: m60a1, hex: 0505}
    - {id: P1, type: m113, hex: 0105, arrives: 3}
    - {id: F1, type: fireteam, in: P1}
  batteries: [{id: AB, type: mortar, planned: [0909], fpf: 0506}]
  variants:
    - name: north
      units: [{id: a1, hex: 0502, facing: SE}, {id: F1, hex: 0303}]
      mines: [0802/0803]
      batteries: [{id: AB, fpf: 0503}]
    - units: [{id: P1, hex: 0109, arrives: 0}]
ussr:
  units: [{id: T1, type: t62, hex: 0570}]
  mines: [0560]
  variants: [{units: [{id: T1, hex: 0670}], mines: []}]
"""


def pinned(us, ussr=0):
    return game_of(f"{VARIED}dice: {{us_variant: {us}, ussr_variant: {ussr}}}")


def test_a_variant_changes_what_it_names_and_no_more():
    north, early = pinned(1, 1).state, pinned(2).state
    assert [str(north.units[name].hex) for name in ("A1", "F1", "T1")] == ["0502", "0303", "0670"]
    assert (north.units["F1"].carrier, north.units["P1"].tag(Due).turn) == (None, 3)
    assert [list(map(str, mines_of(north, side))) for side in Side] == [["0802/0803"], []]
    assert (str(early.units["A1"].hex), early.units["F1"].carrier, early.units["P1"].tag(Due)) == ("0505", "P1", None)


def test_each_pair_of_set_ups_is_about_as_likely():
    scenario = scenario_of(VARIED)
    draws = Counter(tuple(drawn(structs.replace(scenario, seed=seed)).values()) for seed in range(1200))
    assert len(draws) == 6
    assert all(160 < count < 240 for count in draws.values())


@pytest.mark.parametrize("seed", range(4))
def test_a_game_keeps_its_draw_when_saved_verified_exported_or_given_fresh_dice(seed):
    game = play(new_game(scenario_of(VARIED), seed), "until 2 fire")
    assert reloaded(game).scenario == game.scenario
    assert first_difference(game) is None
    assert all(take_over(game, 2, seed=other).opening == game.opening for other in range(4))
    assert exported(game).state.units == game.state.units


@pytest.mark.parametrize("other", [1, 2])
def test_the_enemy_cannot_tell_which_was_drawn(other):
    twins = pinned(0, 1), pinned(other, 1)
    while twins[0].state.turn < 3:
        for seen in (lambda game: game.view("ussr").units, lambda game: game.view("ussr").markers):
            assert seen(twins[0]) == seen(twins[1])
        assert len({(game.deciding, game.secrets, tuple(game.log("ussr"))) for game in twins}) == 1
        for game in twins:
            game.play("pass")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("id: a1", "id: A9", r":12: variant 1 \(north\) names 'A9', which is none of the US's units"),
        ("hex: 0109", "hex: 2109", r":15: in US variant 2, P1 names 2109, which is off"),
        ("fpf: 0503", "fpf: 1540", r":14: in US variant 1 \(north\), .*FPF"),
        ("hex: 0670", "hex: 0502", r"in US variant 1 \(north\) and USSR variant 1, "),
        ("map:", "dice: {ussr_variant: 2}\nmap:", "the USSR has 1 variant"),
        ("mines: []}", "}, {}, {}, {}, {}, {}", "the limit is 5"),
    ],
)
def test_a_fault_names_its_variant_and_line(old, new, error):
    with pytest.raises(FileError, match=error):
        scenario_of(VARIED.replace(old, new))


def test_variants_are_written_back_and_fitted_to_other_rules():
    scenario = scenario_of(VARIED)
    assert scenario_of(scenario_text(scenario)) == scenario
    fitted = with_options(scenario, structs.replace(scenario.options, house_rules=()))
    assert faults(fitted) == []
    assert [str(place) for place in fitted.us.variants[0].mines] == ["0802"]
    assert (fitted.us.variants[1], fitted.ussr) == (scenario.us.variants[1], scenario.ussr)


def test_a_slip_in_one_variant_is_cautioned_by_name():
    assert list(cautions(scenario_of(VARIED.replace("arrives: 0", "arrives: 21") + "orders: [pass]"))) == [
        "In US variant 2: P1 can never arrive: the battle ends after turn 20.",
        "The orders may not suit every US set-up. Fix one with dice: {us_variant: 0}.",
        "The orders may not suit every USSR set-up. Fix one with dice: {ussr_variant: 0}.",
    ]
