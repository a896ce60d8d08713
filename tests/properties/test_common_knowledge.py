"""In an unfinished blind game, all that ``both`` is shown follows from either side's own history."""

import pytest

from firefight.engine.words import Audience, Side
from firefight.files.saves import Save
from firefight.reports.page import report_html
from firefight.reports.records import position_record
from tests.properties.battles import decisions, random_game
from tests.properties.guests import ALL_GUESTS
from tests.properties.twins import Twins


def spotted(game, side):
    return [unit.id for unit in game.state.units.values() if unit.side is side and unit.spotted]


@pytest.mark.parametrize("seed", [4])
def test_two_games_that_one_side_cannot_tell_apart_look_alike_to_both(seed):
    twins, differently_spotted = Twins(seed, "blind"), False
    for _ in twins.lock_step():
        one, other = twins.games
        if one.outcome:
            break
        assert one.view("both") == other.view("both")
        assert one.log("both") == other.log("both")
        records = [position_record(game.view("both"), game.log("both")) for game in twins.games]
        assert records[0] == records[1]
        if not differently_spotted and spotted(one, twins.observer) != spotted(other, twins.observer):
            differently_spotted = True
            assert report_html(Save(one)) == report_html(Save(other))
    assert differently_spotted


def check_against_each_side(game):
    both, fought = game.view("both"), game.state.common.fought
    for side in Side:
        own = game.view(side)
        for unit in both.units.values():
            if unit.id not in fought:
                known = own.units[unit.id]
                assert (unit.hex, unit.presence) == (known.hex, known.presence)
                assert set(unit.status) <= set(known.status)
        assert all(set(markers) <= set(own.all(kind)) for kind, markers in both.markers.items())
        seen = iter((line.attack.target, line.attack.roll) for line in game.log(side) if line.attack)
        assert all((line.attack.target, line.attack.roll) in seen for line in game.log("both") if line.attack)


@pytest.mark.parametrize(("seed", "guests"), [(2, ()), (7, ALL_GUESTS)], ids=["house", "guests"])
def test_both_is_shown_a_battle_but_nothing_that_a_side_has_not_seen(seed, guests):
    game, dice = random_game(seed, "blind", turns=3, guest_rules=guests)
    most = 0
    for _ in decisions(game, dice):
        check_against_each_side(game)
        most, lines = max(most, len(game.view("both").units)), game.log("both")
    assert most >= 2
    assert any(line.attack and line.attack.odds for line in lines)
    assert not any("spotted" in line.text for line in lines)

    assert list(game.view(Audience.BOTH).units) == [unit.id for unit in game.state.units.values() if unit.spotted]
    assert any("is spotted" in line.text for line in game.log("both"))
    game.take_back()
    assert not any("spotted" in line.text for line in game.log("both"))
