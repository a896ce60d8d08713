import csv
import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from firefight.files.errors import FileError
from firefight.training.attempt import Attempt
from firefight.training.course import read_drill
from firefight.training.gradebook import Gradebook, csv_bytes, merged, read_results
from firefight.training.quiz import question_on
from firefight.training.results import Mastery

FIXTURE = Path(__file__).with_name("results-format-1.json")


def answer(book, player, rule, *rights):
    for seed, right in enumerate(rights):
        question = question_on(rule, seed)
        book.record_answer(player, question, question.answer if right else question.answer - 1)


def test_format_1_loads_for_good():
    results = read_results(FIXTURE)
    assert results.roster == ["Player 1"]
    assert results.score("player 1", "H4") == (Mastery.LEARNING, 1, 0, 1, 1, 1)


def test_mastery_and_what_to_teach_next_last_between_evenings():
    book = Gradebook()
    answer(book, "Player 1", "H1", False, True, True, True)
    answer(book, "Player 1", "H2", True, True)
    answer(book, "Player 1", "N3", True, True, True, False)
    results = Gradebook().results
    masteries = [results.score("Player 1", rule).mastery for rule in ("H1", "H2", "N3", "A1")]
    assert masteries == ["mastered", "learning", "struggling", "untried"]
    assert results.teach_next()[:2] == ["N3", "H2"] and "H1" not in results.teach_next()
    assert results.weights()["N3"] > results.weights()["A1"] > results.weights()["H1"]


def test_one_drill_passed_again_and_again_is_not_mastery():
    book, drill = Gradebook(), read_drill(FIXTURE.parents[2] / "scenarios/drills/h4-1-flank-shot.yaml")
    for _ in range(3):
        attempt = Attempt(drill)
        attempt.follow(drill.lesson.solution)
        book.record_drill("Player 1", attempt)
    assert book.results.score("Player 1", "H4")[:5] == (Mastery.LEARNING, 0, 0, 3, 3)
    assert book.results.drills_passed("Player 1") == {"h4-1-flank-shot"}


def test_a_dismissed_player_stays_off_until_enrolled_again_with_their_record():
    book, other = Gradebook(), Gradebook()
    answer(other, "Player 1", "H1", True)
    book.dismiss("Player 1")
    other.enrol("Player 2")
    assert Gradebook().results.roster == ["Player 2"]
    assert other.enrol(" player  1") == "Player 1" and other.results.score("Player 1", "H1").answers == 1
    with pytest.raises(ValueError, match="needs a name"):
        book.enrol(" \t")


def test_copies_running_at_once_lose_nothing():
    books = {f"Player {number}": Gradebook() for number in range(4)}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: answer(books[name], name, "H4", *[True] * 5), books))
    assert len(Gradebook().results.tries) == 20


def test_merging_twice_counts_once(tmp_path):
    laptop, book = Gradebook(tmp_path / "laptop.json"), Gradebook()
    answer(laptop, "PLAYER 1", "H4", True, True)
    for _ in range(2):
        book.take_in([laptop.path, FIXTURE])
    assert merged([book.path, laptop.path, FIXTURE]).score("Player 1", "H4").answers == 3


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (FIXTURE.read_bytes()[:200], ":7: .*restore it"),
        (b'{"format": 3}', "upgrade"),
        (b"[]", "restore"),
        (b"", "restore"),
    ],
)
def test_an_unreadable_file_is_never_overwritten_and_the_evening_is_kept(tmp_path, content, problem):
    path = tmp_path / "results.json"
    path.write_bytes(content)
    with pytest.raises(FileError, match=problem):
        read_results(path)
    book = Gradebook(path)
    answer(book, "Player 1", "H1", True)
    assert book.problem and path.read_bytes() == content
    path.unlink()
    book.enrol("Player 2")
    assert book.problem is None and len(read_results(path).tries) == 1


def test_no_name_becomes_a_formula_and_accents_survive():
    book = Gradebook()
    for name in ("=1+1", "+1", "-1", "@A1", "\t=2", "＝1", 'x",=1', "x;=1", "Élève 1"):
        book.enrol(name)
    data = csv_bytes(book.results)
    names = {row[0] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))}
    assert data.startswith(b"\xef\xbb\xbf")
    assert names == {"player", "'=1+1", "'+1", "'-1", "'@A1", "'=2", "'＝1", 'x",=1', "x;'=1", "Élève 1"}
