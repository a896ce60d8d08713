"""``firefight simulate``, as a user runs it."""

import json
import os
import signal
import subprocess
import sys
import time

import matplotlib
import pytest

from firefight.cli.arguments import parser
from firefight.files.errors import FileError
from firefight.files.games import load, read_scenario
from firefight.game.switches import COMPARED
from firefight.simulation import runner
from firefight.simulation.comparison import of_rule

QUICK = ["first-contact", "--us", "greedy", "--ussr", "random"]
PROGRAM = """
import sys
from firefight.cli.arguments import parser
assert "firefight.ai" not in sys.modules and "matplotlib" not in sys.modules
options = parser().parse_args()
status = options.command(options)
assert "pygame" not in sys.modules
sys.exit(status)
"""


@pytest.fixture
def simulate(capsys):
    def run(*arguments, status=0):
        options = parser().parse_args(["simulate", "--jobs", "1", *map(str, arguments)])
        assert options.command(options) == status
        output = capsys.readouterr().out
        return json.loads(output) if "--json" in arguments else output

    return run


def test_any_number_of_processes_gives_the_same_result(simulate):
    alone, shared = (simulate("first-contact", "--ussr", "random", "--games", 3, "--json", "--jobs", n) for n in (1, 2))
    assert alone == shared
    assert list(alone["wins"]) == ["us", "ussr", "draw"]
    assert sum(alone["wins"].values()) == 3
    assert len({game["orders"] for game in alone["results"]}) > 1


def test_the_text_gives_wins_losses_and_length(simulate):
    text = simulate(*QUICK, "--games", 2)
    assert text.startswith("First Contact: greedy (US) against random (USSR), 2 games, seeds 1 to 2")
    assert all(label in text for label in ("US wins", "Draws", "USSR units lost", "Turns", "% to "))


def test_a_game_can_be_played_again_alone_saved_and_replayed(simulate, tmp_path):
    third = simulate(*QUICK, "--games", 3, "--seed", 10, "--json")["results"][2]
    assert simulate(*QUICK, "--games", 1, "--seed", 12, "--json", "--save-games", tmp_path / "new")["results"] == [
        third
    ]
    game = load(tmp_path / "new" / "first-contact-seed-12.yaml")
    assert (game.outcome.points, len(game.entries) - 1) == (third["points"], third["orders"])
    assert third["losses"]["ussr"] == sum(unit.destroyed for unit in game.state.units.values() if unit.side == "ussr")


def test_a_comparison_pairs_the_seeds_and_is_drawn(simulate, tmp_path):
    record = simulate(*QUICK, "--games", 3, "--compare", "h3", "--json", "--plot", tmp_path / "out.png")["compare"]
    on, off = record["on"], record["off"]
    assert [game["seed"] for game in on["results"]] == [game["seed"] for game in off["results"]] == [1, 2, 3]
    assert on["evasive_share"]["value"] > off["evasive_share"]["value"] == 0
    assert record["difference"]["shares"]["us"]["value"] == (on["wins"]["us"] - off["wins"]["us"]) / 3
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


def test_a_rule_that_the_battle_never_uses_changes_nothing(simulate):
    text = simulate(*QUICK, "--games", 2, "--compare", "bridge layers")
    assert "+0.0 (+0.0 to +0.0)" in text
    assert "Every pair ended alike." in text


def test_a_plot_with_no_name_is_named_after_the_battle_and_the_rule(simulate, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "firefight.simulation.plot.picture", lambda report, form: f"{report.comparison.key} {form}".encode()
    )
    simulate(*QUICK, "--games", 1, "--compare", "G6", "--plot")
    assert (tmp_path / "first-contact-fields.png").read_text() == "fields png"


@pytest.mark.parametrize("switch", COMPARED)
def test_each_rule_can_be_switched_and_the_rest_stay(switch):
    scenario = read_scenario("town-defence")
    comparison = of_rule(scenario, COMPARED[switch].id.lower())
    assert comparison.key == switch
    on, off = comparison.on.options, comparison.off.options
    assert [name for name, rule in COMPARED.items() if rule.is_on(on) != rule.is_on(off)] == [switch]
    assert COMPARED[switch].is_on(on)


@pytest.mark.parametrize(
    ("option", "value", "complaint"),
    [
        ("--games", "0", "from 1 to"),
        ("--games", "many", "whole number"),
        ("--seed", "9" * 30, "whole number"),
        ("--jobs", "-1", "from 1 to"),
        ("--us", "napoleon", "recruit, veteran"),
        ("--plot", "out.doc", ".png"),
        ("--plot", "no/such/folder/out.png", "no folder"),
    ],
)
def test_a_bad_argument_is_explained(simulate, capsys, option, value, complaint):
    with pytest.raises(SystemExit) as stop:
        simulate("first-contact", option, value)
    assert stop.value.code == 2
    assert complaint in capsys.readouterr().err


def test_an_unknown_rule_is_answered_with_the_choice(capsys):
    options = parser().parse_args(["simulate", "first-contact", "--compare", "H7"])
    assert options.command(options) == 2
    complaint = capsys.readouterr().err
    assert "facing (H4)" in complaint
    assert "as-printed" in complaint


def test_a_file_in_place_of_the_folder_is_refused_before_any_game(simulate, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(FileError, match="games cannot be saved here"):
        simulate(*QUICK, "--save-games", tmp_path / "taken")


def test_an_interrupted_comparison_drops_its_half_pair(simulate, monkeypatch):
    def three_games(matches, jobs):
        yield from (runner.play(next(matches)) for _ in range(3))
        raise KeyboardInterrupt

    monkeypatch.setattr(runner, "play_all", three_games)
    record = simulate(*QUICK, "--compare", "facing", "--json", status=130)
    assert (record["interrupted"], record["games"], record["compare"]["off"]["games"]) == (True, 1, 1)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group, as a terminal does")
def test_ctrl_c_prints_what_it_has(tmp_path):
    arguments = ["simulate", *QUICK, "--games", "100000", "--jobs", "2", "--json", "--save-games", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell starts background jobs deaf to Ctrl-C, and their children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        while run.poll() is None and not (tmp_path / "first-contact-seed-2.yaml").exists():
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        output, errors = run.communicate()
    record = json.loads(output)
    assert (run.returncode, record["interrupted"]) == (130, True)
    assert 1 <= record["games"] == sum(record["wins"].values()) < 100000
    assert "Traceback" not in errors


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Win $5, lose 50% of $10", "Pay $5 or $6", "桥"])
def test_a_plot_shows_a_name_as_it_was_typed(name, simulate, tmp_path):
    battle = tmp_path / "battle.yaml"
    battle.write_text(f"name: {name}\nturns: 1\nmap: {{size: [3, 3]}}", encoding="utf-8")
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        simulate(battle, "--games", 1, "--jobs", 1, "--plot", tmp_path / "out.svg")
    assert f">{name}: " in (tmp_path / "out.svg").read_text(encoding="utf-8")
