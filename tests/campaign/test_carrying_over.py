from random import Random

import pytest
from msgspec import structs

from firefight.campaign import Campaign, read_plan
from firefight.campaign.forces import Condition, carried_into, key_of, real_units
from firefight.campaign.wording import standing, status
from firefight.engine.words import Audience, Side
from firefight.game.faults import faults
from firefight.rules import HOUSE_RULES
from firefight.simulation.campaigns import Trial, balance, play_campaign
from tests.campaign.support import SMALL, US_WINS, fight, lose, member, played, small


@pytest.fixture
def won(tmp_path):
    return fight(small(tmp_path), *US_WINS)


def opening(campaign):
    return played(campaign.begin(2)).state.units


def test_losses_damage_and_ammunition_carry_over(won):
    game = played(won.without_jobs(Side.US).without_jobs(Side.USSR).begin(2))
    units, position = game.state.units, game.state
    assert "B1" not in units
    assert units["T1"].mobility_kill and not units["T1"].suppressed
    assert [remark.text for name in ("A1", "A4") for remark in units[name].remarks(position)] == [
        "2 turns of fire",
        "9 × TOW",
    ]


def test_a_team_whose_carrier_is_lost_comes_on_foot_in_its_place(won):
    team = next(unit for unit in won.without_jobs(Side.USSR).begin(2).scenario().ussr.units if unit.id == "R1")
    assert (team.carrier, team.hex, team.arrives) == (None, "0512", 2)


def test_points_buy_only_what_they_cover_and_the_rest_are_kept(won):
    assert [member(won, name).condition.jobs for name in ("B1", "T1")] == [("replace",), ("repair",)]
    assert not opening(won)["T1"].mobility_kill and opening(won)["R1"].carrier == "B1"
    assert member(won, "A1").condition.jobs == ("rearm",)
    with pytest.raises(ValueError, match="cannot rearm A2"):
        won.with_job(member(won, "A2"), "rearm")
    begun = won.with_job(member(won, "B1"), "replace", False).begin(2)
    assert begun.progress.reserve == {Side.US: 0, Side.USSR: 2}
    assert not begun.may_order(member(begun, "B1"), "replace")


@pytest.mark.parametrize(("least", "back"), [(0, False), (66, False), (67, True)])
def test_a_side_is_made_up_free_to_its_least_strength(tmp_path, least, back):
    won = fight(small(tmp_path, SMALL.replace("least_strength: 0", f"least_strength: {least}")), *US_WINS)
    assert member(won, "B1").condition.replaced is back


def test_a_side_that_is_wiped_out_gets_one_unit_back(tmp_path):
    text = SMALL.replace("lost: 3", "lost: 0").replace("        - {id: R1, type: rifle_team, in: B1}\n", "")
    won = fight(small(tmp_path, text.replace("[2, 10, 12, 12]", "[2, 2, 2]")), *US_WINS)
    assert [unit.id for unit in opening(won).values() if unit.side is Side.USSR] == ["B1"]


def test_the_result_chooses_the_next_battle_and_the_worth_decides(tmp_path, won):
    start = small(tmp_path)
    drawn = fight(start, "draw", "draw")
    assert (won.coming, lose(start, Side.US).coming, drawn.coming) == ("north", "south", "south")
    assert drawn.progress.reserve == {Side.US: 2, Side.USSR: 2}
    assert standing(lose(won, Side.US)) == "The USSR wins the campaign, 2 to 1."
    assert standing(fight(drawn, "draw", "draw")) == "The campaign is drawn, 0 all."
    level = fight(start, "fire A1 B1", "pass", "concede")
    assert standing(lose(level, Side.USSR)) == "The US wins the campaign, 1 all, on the points of its battles: 2 to 0."


def test_only_the_battle_that_has_begun_is_counted(tmp_path, won):
    begun = small(tmp_path).begin(1)
    for campaign, game in [
        (begun, played(begun)),
        (begun, played(small(tmp_path).begin(2), "concede")),
        (won, played(begun, "concede")),
    ]:
        with pytest.raises(ValueError, match="not a finished game"):
            campaign.after(game)


def test_a_refit_is_secret_if_the_coming_battle_hides_units(won):
    other = won.without_jobs(Side.USSR)
    for audience, same in [(Audience.US, True), (Audience.BOTH, True), (Audience.USSR, False)]:
        assert (list(status(won, audience)) == list(status(other, audience))) is same


@pytest.fixture(scope="module")
def shipped():
    return read_plan("lenz")


def test_every_route_of_the_shipped_campaign_has_five_battles_that_bring_in_the_house_rules(shipped):
    assert len(shipped.stages) == 5
    for stage, following in zip(shipped.stages, [*shipped.stages[1:], []], strict=True):
        assert all(sorted(shipped.stakes[key].following) == sorted(following) for key in stage)
    new = [
        {tuple(rule.id for rule in Campaign(shipped).new_rules(key) if rule in HOUSE_RULES) for key in stage}
        for stage in shipped.stages
    ]
    assert new == [{("H4",)}, {("H3",)}, {("H6",)}, {("H1", "H5")}, {("H2",)}]


def test_the_shipped_battles_are_legal_whatever_has_been_lost(shipped):
    dice = Random(1)
    for scenario in shipped.battles.values():
        units = {
            key_of(side, plan): Condition(side, plan.id, plan.type, destroyed=plan is not kept)
            for side in Side
            for kept in [dice.choice(real_units(scenario, side))]
            for plan in real_units(scenario, side)
        }
        assert faults(structs.replace(carried_into(scenario, units), seed=1)) == []


def test_the_computer_plays_a_campaign_the_same_way_on_the_same_seed(tmp_path):
    plan = small(tmp_path, SMALL.replace("    map: *map", "    map: *map\n    turns: 1")).plan
    once, again = (play_campaign(Trial(plan, dict.fromkeys(Side, "greedy"), 3)) for _ in range(2))
    assert once == again and len(once.fought) == 2
    winner = Campaign(plan, once).leader
    assert any(line.startswith(f"{winner.label} wins: 2 of 2") for line in balance(plan, [once, again]))
