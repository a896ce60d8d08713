import json
import subprocess
import sys

import pytest

from firefight.cli.arguments import parser
from firefight.files.errors import FileError
from firefight.reports.worksheet import worksheet_html
from firefight.training.gradebook import read_results
from firefight.training.sheets import shared_sheet
from firefight.training.syllabus import TAUGHT
from tests.training.test_drills import EXAMPLE, ROOT, written
from tests.training.test_results import FIXTURE


def train(*arguments):
    options = parser().parse_args(["train", *map(str, arguments)])
    return options.command(options)


def test_check_lists_the_drills(capsys):
    assert train("--check", "--json") == 0
    drills = json.loads(capsys.readouterr().out)["drills"]
    assert ("Stop it short", ["H1"]) in [(drill["name"], drill["rules"]) for drill in drills]


def test_check_tells_a_drill_that_fails_from_a_faulty_file(tmp_path, capsys):
    assert train("--check", written(tmp_path, EXAMPLE.replace("0203 0204 0205", "0203"))) == 1
    assert "own.yaml:18: the solution does not pass" in capsys.readouterr().err
    with pytest.raises(FileError, match="no such file"):
        train("--check", tmp_path / "absent.yaml")


def test_results_are_merged_printed_and_exported(tmp_path, capsys):
    assert train("--results") == 0 and "no results" in capsys.readouterr().out
    assert train("--results", FIXTURE, FIXTURE, "--save", tmp_path / "all.json", "--csv", tmp_path / "all.csv") == 0
    assert "0/2~" in capsys.readouterr().out
    assert len(read_results(tmp_path / "all.json").tries) == 3
    assert '"Player 1","H4","learning",1,0,1,1' in (tmp_path / "all.csv").read_text("utf-8")
    assert train("--results", FIXTURE, "--json") == 0
    assert json.loads(capsys.readouterr().out)["teach_next"][0] == "H4"
    with pytest.raises(FileError, match="a file of training results"):
        train("--results", FIXTURE, "--csv", tmp_path / "all.json")


@pytest.mark.parametrize("arguments", [["--json"], ["drill.yaml"], ["--check", "--csv", "x"], ["--check", "--results"]])
def test_options_that_do_not_go_together_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        train(*arguments)


def test_a_worksheet_is_what_its_name_says(tmp_path):
    assert train("--worksheet", tmp_path / "sheet.pdf", "--questions", 1) == 0
    assert b"/Count 2" in (tmp_path / "sheet.pdf").read_bytes()
    with pytest.raises(FileError, match="ends in"):
        train("--worksheet", tmp_path / "sheet.json")
    assert not (tmp_path / "sheet.json").exists()


def test_a_worksheet_stands_alone_and_escapes_names():
    page = worksheet_html(shared_sheet(3, names=["<b>Player 1", "Player 2"]))
    assert page.count("<article") == 2 * len(TAUGHT) and "Answer key" in page
    assert "&lt;b&gt;Player 1" in page and "<b>Player" not in page and "http" not in page


def test_no_windowless_job_imports_pygame(tmp_path):
    jobs = [["--check"], ["--results"], ["--worksheet", str(tmp_path / "sheet.html"), "--questions", "1"]]
    script = f"""
import sys
from firefight.cli.arguments import parser
for job in {jobs}:
    options = parser().parse_args(["train", *job])
    assert options.command(options) == 0
assert "pygame" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)
    assert (tmp_path / "sheet.html").read_text("utf-8").count("<article") == 1
