"""The commands: what they print, what they keep secret, and how they exit."""

import json
import os
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from firefight.cli import main
from tests.client.guests import guest_battle
from tests.files.samples import DUEL, FORMAT_1, ROOT, written

GUIDE = (ROOT / "docs/commands.md").read_text(encoding="utf-8")


@pytest.fixture
def firefight(capsys, tmp_path, monkeypatch):
    """Runs a command in a folder that holds case.yaml, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(command, case=None):
        if case is not None:
            written(tmp_path, case)
        try:
            status = main(command.split())
        except SystemExit as exit:
            status = exit.code
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in command and out else out, err

    return run


def test_run_prints_the_position_for_a_person(firefight):
    status, out, err = firefight("run case.yaml", DUEL.replace("[12]", "[2]") + "orders: [fire ä1 t1]")
    assert (status, err) == (0, "")
    assert out.startswith("Café duel: turn 1 of 500, fire\nThe USSR must fire")
    assert re.search(r"T1 .* t62 .* 0505 .* destroyed", out)
    assert "Ä1 fires at T1: column 9, rolls 2. Destroyed." in out


def test_a_refused_order_gives_1_and_saves_the_position_before_it(firefight):
    status, out, _ = firefight("run case.yaml --json --save out.yaml", DUEL + "orders:\n- fire Ä1 T1\n- fire Ä1 T1")
    refused = out.pop("refused")
    assert (status, refused["order"], refused["rule"], len(out["attacks"])) == (1, 2, "B2", 1)
    assert firefight("run out.yaml --json") == (0, out, "")
    status, out, _ = firefight("check case.yaml")
    assert (status, out.startswith("case.yaml:15: Order 2 (fire Ä1 T1) is refused.")) == (1, True)


def test_odds_show_the_working_and_the_chances(firefight):
    status, out, _ = firefight("odds case.yaml t1 ä1 --json", DUEL)
    assert (status, out["by"], out["weapon"], out["column"], out["roll"]) == (0, "T1", "115mm", 9, None)
    assert out["chances"] == {"K": 26, "Kf": 4, "Kms": 3, "S": 2, "none": 1}
    assert re.search(r"Destroyed +26 in 36 +72%", firefight("odds case.yaml T1 Ä1")[1])


@pytest.mark.parametrize("shot", ["Ä1 T1 --with mg", "Ä1 T1 --with bow", "Ä1 Ä1", "Ä1 Z9", "Z9 T1"])
def test_a_shot_that_cannot_be_made_gives_1(shot, firefight):
    status, out, _ = firefight(f"odds case.yaml {shot} --json", DUEL)
    assert (status, list(out)) == (1, ["refused"])


def test_sight_stops_at_woods(firefight):
    case = "map: {size: [1, 4], woods: 0103}"
    assert firefight("sight case.yaml 101 --json", case) == (0, {"visible": ["0101", "0102", "0103"]}, "")
    assert firefight("sight case.yaml 0101")[1] == "0101 sees 3 hexes:\n0101 0102 0103\n"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("run absent.yaml", "absent.yaml:1: there is no such file"),
        ("run case.yaml --side nato", "invalid choice"),
        ("run case.yaml --save case.yaml", "this is a scenario"),
        ("run case.yaml --save nowhere/out.yaml", "cannot be written"),
        ("run case.yaml --save .", "cannot be written"),
        ("sight case.yaml 9999", "off the 12 by 12 map"),
        ("sight case.yaml north", "not a hex"),
        ("verify case.yaml", "no recorded events"),
        ("report case.yaml -o case.yaml", "this is a scenario"),
        ("report case.yaml -o out.pdf", "ends in .html"),
        ("print case.yaml -o out.html", "ends in .pdf"),
        ("run first-contcat", "first-contcat:1: there is no such file or battle; did you mean 'first-contact'?"),
        ("run case.yaml --si us", "unrecognized"),
        ("train --seed 0", "goes with --worksheet"),
        ("play absent.yaml", "no such file"),
        ("odds case.yaml", "required"),
    ],
)
def test_wrong_input_gives_2_and_prints_only_to_standard_error(command, words, firefight):
    status, out, err = firefight(command, DUEL)
    assert (status, out) == (2, "")
    assert words in err


def test_check_lists_errors_for_people_and_programs(firefight):
    assert firefight("check case.yaml", DUEL) == (0, "case.yaml: no errors.\n", "")
    status, out, err = firefight("check case.yaml --json", DUEL.replace("t62", "t26").replace("seed", "sead"))
    assert (status, [error["line"] for error in out["errors"]]) == (2, [2, 11])
    assert err.splitlines() == [f"case.yaml:{error['line']}: {error['message']}" for error in out["errors"]]


def test_verify_names_the_first_order_that_differs(firefight, tmp_path):
    firefight("run case.yaml --save out.yaml", DUEL + "orders: [watch Ä1 hold, fire Ä1 T1, pass]")
    assert firefight("verify out.yaml --json") == (0, {"orders": 3, "cut_short": False, "differs": None}, "")
    doctored = (tmp_path / "out.yaml").read_bytes().replace(b'"value": 12', b'"value": 11')
    status, out, _ = firefight("verify case.yaml", doctored)
    assert (status, "order 2 (fire Ä1 T1)" in out) == (1, True)
    differs = firefight("verify case.yaml --json")[1]["differs"]
    assert (differs["number"], differs["recorded"]["value"], differs["now"]["value"]) == (2, 11, 12)


@pytest.mark.parametrize("command", ["run case.yaml", "check case.yaml", "verify case.yaml", "sight case.yaml 0101"])
def test_a_cut_save_is_never_used_without_a_warning(command, firefight):
    assert "cut short" in firefight(command, FORMAT_1.read_bytes()[:15_000])[2]


SECRETS = """
seed: 1
map: {{size: [12, 12], woods: [0901-0912]}}
options: {{hidden: {hidden}, ammo: on, house_rules: none}}
us: {{units: [{{id: A1, type: m60a1, hex: 0101}}]}}
ussr:
  units:
    - {{id: B1, type: bmp, hex: 0505, ammo: {number}, watch: {number}}}
    - {{id: {name}, type: {team}, in: B1}}
    - {{id: {name}x, type: {tank}, hex: 1105}}
  mines: [030{number}]
  batteries: [{{id: {name}b, type: mortar, planned: [020{number}]}}]
dice: {{first: [6]}}
orders: [watch {name}x {number}, until 1 artillery, pass, call {name}b 020{number}, fire {name}x A1]
"""


@pytest.mark.parametrize("hidden", ["face_down", "blind"])
@pytest.mark.parametrize("form", ["", "--json"])
def test_a_side_is_told_the_same_whatever_its_enemys_secrets(hidden, form, firefight):
    twins = [
        SECRETS.format(hidden=hidden, number=3, name="Kim", team="rifle_team", tank="t62"),
        SECRETS.format(hidden=hidden, number=7, name="Lev", team="mg_team", tank="brdm"),
    ]
    one, other = (firefight(f"run case.yaml --side US {form}", twin) for twin in twins)
    assert one == other
    assert (one[0], "B1" in str(one[1]), "secret" in str(one[1])) == (1, True, True)
    own = str(firefight(f"run case.yaml --side ussr {form}")[1])
    assert ("Levx" in own, "0307" in own, "secret" in own) == (True, True, False)


def test_the_guides_commands_work_and_it_names_every_key(firefight):
    for command in re.search(r"(?s)```sh\n(.*?)```", GUIDE)[1].splitlines():
        assert firefight(command.removeprefix("firefight"))[::2] == (0, "")
    record = firefight("run case.yaml --json", DUEL + "orders: [fire Ä1 T1]")[1]
    assert [key for key in (*record, *record["units"]["T1"], *record["attacks"][0]) if f"`{key}`" not in GUIDE] == []


def test_help_names_the_battles_and_the_guide_names_every_command(firefight):
    status, out, _ = firefight("--help")
    commands = re.findall(r"(?m)^    (\w+) ", out)
    assert status == 0 and "river-crossing" in out and "simulate" in commands
    for command in commands:
        assert firefight(f"{command} --help")[0] == 0 and f"`firefight {command}" in GUIDE
    assert firefight("--version")[1].startswith("firefight")


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, env=os.environ | environment)


def test_the_windowless_commands_import_no_graphics(tmp_path):
    script = (
        "import sys; from firefight.cli import main\n"
        "for verb, *rest in (['run'], ['run', '--json'], ['odds', 'Ä1', 'T1'], ['sight', '0101'], ['check']):\n"
        "    assert main([verb, sys.argv[1], *rest]) == 0\n"
        "assert not {'pygame', 'pygame_gui', 'matplotlib', 'hexalattice'} & set(sys.modules)"
    )
    done = python("-c", script, written(tmp_path, DUEL))
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("encoding", "title"), [("ascii", b"Caf\\xe9 \\u0416"), ("cp1252", b"Caf\xe9 \\u0416")])
def test_a_console_that_is_not_utf8_gets_what_it_can_show(encoding, title, tmp_path):
    path = written(tmp_path / "Zoë", DUEL.replace("duel", "Ж"), "brücke.yaml")
    done = python("run.py", "run", path, "--save", path.with_name("später.yaml"), PYTHONIOENCODING=encoding)
    assert (done.returncode, done.stdout[: len(title)], done.stderr) == (0, title, b"")
    assert "Café Ж" in path.with_name("später.yaml").read_text(encoding="utf-8")


def test_odds_gives_a_pools_exact_chances(firefight):
    _, out, _ = firefight("odds case.yaml F1 R1", dedent(guest_battle()))
    assert "5d8" in out and "Column" not in out
    pool = firefight("odds case.yaml F1 R1 --json")[1]["pool"]
    assert (pool["dice"], pool["sides"], pool["save_needs"]) == (5, 8, 4)
    assert pool["hits"][0] == pytest.approx((3 / 8) ** 5)


def test_run_adds_the_guest_rules_keys_only_while_they_are_on_and_keeps_their_secrets(firefight):
    battle = dedent(guest_battle(["overwatch A1"], "checks: [8]", hidden="face_down"))
    own, enemy = (firefight(f"run case.yaml --json --side {side}", battle)[1] for side in ("us", "ussr"))
    assert own["fires"] == enemy["fires"] == [{"hex": "0809", "domino": [2, 5]}]
    assert [sensor["hex"] for sensor in own["sensors"]] == ["0504"] and enemy["sensors"] == enemy["trip_flares"] == []
    assert ["overwatch" in str(side["units"]["A1"]["remarks"]) for side in (own, enemy)] == [True, False]
    assert "Fire: 0809 (2|5)" in firefight("run case.yaml")[1]
    plain = firefight("run case.yaml --json", DUEL)[1]
    assert "fires" not in plain and "remarks" not in plain["units"]["T1"]
