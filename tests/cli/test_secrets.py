"""An unfinished save gives away no secret to a command that has not been told who is asking."""

import re
from pathlib import Path

import pytest

from firefight.files.saves import Save
from firefight.reports.page import report_html
from tests.cli.test_commands import firefight  # noqa: F401
from tests.properties.twins import Twins

BATTLE = """
seed: 1
turns: 2
map: {{size: [12, 12], woods: [0901-0912]}}
options: {{hidden: face_down, ammo: on, house_rules: none}}
us: {{units: [{{id: A1, type: m60a1, hex: 0101}}]}}
ussr:
  briefing: {name} holds back.
  units:
    - {{id: B1, type: bmp, hex: 0505, ammo: {number}}}
    - {{id: {name}, type: {tank}, hex: 1105}}
  mines: [030{number}]
  batteries: [{{id: {name}b, type: mortar, planned: [020{number}]}}]
dice: {{first: [6]}}
orders: [watch {name} {number}, until 1 artillery, pass, call {name}b 020{number}]
"""
TWINS = [BATTLE.format(number=3, name="Kim", tank="t62"), BATTLE.format(number=7, name="Lev", tank="brdm")]
COMMANDS = [
    "run game.yaml",
    "run game.yaml --json",
    "odds game.yaml Lev A1",
    "report game.yaml -o out",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_saves_that_differ_in_a_secret_give_the_same_answer_until_its_keeper_asks(command, firefight):  # noqa: F811
    answers = []
    for twin in TWINS:
        assert firefight("run case.yaml --save game.yaml --force", twin)[::2] == (0, "")
        answer = {}
        for side in ("", "--side us", "--side ussr"):
            status, out, err = firefight(f"{command} {side}")
            assert ("only what both sides know" in err) == (not side)
            answer[side] = status, out, Path("out").exists() and Path("out").read_bytes()
        answers.append(answer)
    assert [answers[0][side] == answers[1][side] for side in answers[0]] == [True, True, False]


def test_the_umpire_a_scenario_and_a_finished_game_show_everything(firefight):  # noqa: F811
    whole = firefight("run case.yaml --save game.yaml", TWINS[0])
    assert "Kim" in whole[1] and whole[2] == ""
    assert firefight("run game.yaml --side umpire") == whole
    firefight("run case.yaml --save game.yaml", TWINS[0].replace("0203]\n", "0203" + ", pass" * 12 + "]\n"))
    _, out, err = firefight("run game.yaml --json")
    assert (out["phase"], "Kim" in out["units"], err) == ("over", True, "")


def test_a_printed_set_has_only_the_forces_that_its_audience_may_know(firefight, monkeypatch):  # noqa: F811
    monkeypatch.setattr("firefight.reports.tabletop.pdf_of", lambda pages, title: repr(list(pages)).encode())
    firefight("run case.yaml --save game.yaml", TWINS[0])
    for side, shown in (("", [False, False]), ("--side us", [True, False]), ("--side umpire", [True, True])):
        assert firefight(f"print game.yaml -o out --force {side}")[0] == 0
        assert [name in Path("out").read_text(encoding="utf-8") for name in ("'A1", "Kim")] == shown


def test_verify_names_a_secret_order_only_to_the_umpire(firefight):  # noqa: F811
    firefight("run case.yaml --save game.yaml", TWINS[0])
    Path("game.yaml").write_text(re.sub("watch Kim 3", "watch Kim 4", Path("game.yaml").read_text()))
    for side, shown in (("", False), ("--json", False), ("--side umpire", True)):
        status, out, _ = firefight(f"verify game.yaml {side}")
        assert (status, "Kim" in str(out)) == (1, shown)


def test_verify_does_not_count_the_secret_orders_of_an_enemy(firefight):  # noqa: F811
    answers = []
    for battle in (TWINS[0], TWINS[0].replace("watch Kim 3", "watch Kim 3, watch B1 hold")):
        firefight("run case.yaml --save game.yaml --force", battle)
        sides = ("", "--side us", "--side ussr", "--side umpire")
        whole = [firefight(f"verify game.yaml --json {side}")[1]["orders"] for side in sides]
        Path("game.yaml").write_text(Path("game.yaml").read_text().replace("call Kimb 0203", "call Kimb 0204"))
        numbers = [firefight(f"verify game.yaml --json {side}")[1]["differs"]["number"] for side in sides]
        answers.append(whole + numbers)
    assert [more - fewer for fewer, more in zip(*answers, strict=True)] == [0, 0, 1, 1] * 2


@pytest.mark.parametrize(("hidden", "seed"), [("blind", 5), ("face_down", 4)])
def test_the_reports_of_twin_games_are_the_same(hidden, seed):
    twins = Twins(seed, hidden)
    for _ in twins.lock_step():
        pass
    one, other = map(Save, twins.games)
    assert report_html(one, twins.keeper) != report_html(other, twins.keeper)
    for audience in twins.watching:
        assert report_html(one, audience) == report_html(other, audience)
