import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count, permutations
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from firefight.files.errors import FileError
from firefight.training.asked import account_of, exhibit_of
from firefight.training.attempt import Attempt
from firefight.training.course import read_drill
from firefight.training.gradebook import Gradebook, csv_bytes, merge_into, merged, read_results
from firefight.training.mastery import GOAL, Mastery
from firefight.training.quiz import question_on

FIXTURE = Path(__file__).with_name("results-format-1.json")


RELEASED = FIXTURE.with_name("results-first-release.json")
FLANK_SHOT = read_drill(FIXTURE.parents[2] / "scenarios/drills/h4-1-flank-shot.yaml")
SEEDS = count()


def answer(book, player, rule, *rights):
    for right in rights:
        question = question_on(rule, next(SEEDS))
        book.record_answer(player, question, question.choices[question.answer - (not right)].text)


def master(book, player, rule):
    for _ in range(GOAL // 2):
        if book.results.score(player, rule).mastery is not Mastery.MASTERED:
            answer(book, player, rule, True)


def solve(book, player="Player 1", first=lambda attempt: None):
    attempt = Attempt(FLANK_SHOT)
    first(attempt)
    attempt.follow(FLANK_SHOT.lesson.solution)
    book.record_drill(player, attempt)
    return book.results.score(player or "Player 1", "H4")


def test_format_1_loads_for_good():
    results = read_results(FIXTURE)
    assert results.roster == ["Player 1"]
    assert results.score("player 1", "H4") == (Mastery.LEARNING, 1, 0, 1, 1, 0, 0, 1)


def test_the_first_releases_results_keep_every_record_when_added_to():
    book = Gradebook()
    book.take_in([RELEASED])
    answer(book, "Player 1", "H2", True)
    written = book.path.read_text("utf-8")
    records = [
        line.rstrip(",") for line in RELEASED.read_text("utf-8").splitlines() if line.startswith(('{"id', '{"n'))
    ]
    assert len(records) == 16 and all(record in written for record in records)
    results = Gradebook().results
    assert results.roster == ["Élève 2", "Player 1"] and results.score("Player 1", "H1").summary == "3/3"
    assert results.drills_passed("Player 1") == {"lesson-1-move", "h4-1-flank-shot", "h4-4-defilade"}


def test_mastery_and_what_to_teach_next_last_between_evenings():
    book = Gradebook()
    master(book, "Player 1", "H1")
    answer(book, "Player 1", "H2", True, True, True)
    answer(book, "Player 1", "N3", True, False, False)
    results = Gradebook().results
    masteries = [results.score("Player 1", rule).mastery for rule in ("H1", "H2", "N3", "A1")]
    assert masteries == ["mastered", "learning", "struggling", "untried"]
    assert results.teach_next()[0] == "N3" and "H1" not in results.teach_next()
    assert results.weights()["N3"] > results.weights()["A1"] > results.weights()["H1"]
    assert results.taught() == ["H1", "H2", "N3"]


def test_a_rule_mastered_last_week_comes_back_and_then_lasts_longer(tmp_path):
    earlier, book = Gradebook(tmp_path / "earlier.json"), Gradebook()
    master(earlier, "Player 1", "N2")
    book.results.add(tries=[structs.replace(one, at=one.at - timedelta(days=7)) for one in earlier.results.tries])
    assert book.results.score("Player 1", "N2").mastery is Mastery.FADED and book.results.teach_next()[0] == "N2"
    answer(book, "Player 1", "N2", *[True] * 4)
    now = book.results.tries[-1].at
    later = [book.results.score("Player 1", "N2", now + timedelta(days=days)) for days in (14, 21, 400)]
    assert [(score.mastery, score.points) for score in later] == [
        ("mastered", GOAL),
        ("faded", GOAL - 12),
        ("faded", 0),
    ]


def test_one_drill_or_question_again_and_again_counts_once():
    book, question = Gradebook(), question_on("H5", 0)
    assert [solve(book).points for _ in range(3)] == [2, 2, 2]
    for _ in range(3):
        book.record_answer("Player 1", question, question.right_replies[0])
    assert book.results.score("Player 1", "H5").points == len(question.choices)


@pytest.mark.parametrize("first", [Attempt.hint, lambda attempt: attempt.play("fire T1 T1")])
def test_a_drill_passed_after_a_hint_or_a_refusal_is_not_unaided(first):
    book = Gradebook()
    score = solve(book, first=first)
    assert (score.summary, score.points) == ("0/1", 0) and book.results.drills_passed("Player 1") == {FLANK_SHOT.key}


def test_a_demonstration_is_charged_to_nobody():
    book = Gradebook()
    book.enrol("Player 1")
    solve(book, None)
    assert Gradebook().results.tries == [] and book.demonstrated == {FLANK_SHOT.key}


def test_a_miss_is_shown_from_the_file_alone():
    book, question = Gradebook(), question_on("H4", 3)
    wrong = question.choices[question.answer - 1]
    book.record_answers(question, {"Player 1": wrong.text, "Player 2": question.right_replies[0]})
    results = Gradebook().results
    (miss,), (asked,) = results.tries_of("Player 1"), results.asked.values()
    assert all(words in account_of(miss, asked) for words in (question.text, f"Answered: {wrong.text}", wrong.why))
    assert exhibit_of(miss, asked).view.units == question.view.units


def test_a_renamed_player_takes_later_tries_from_elsewhere_and_frees_the_name(tmp_path):
    book, laptop = Gradebook(), Gradebook(tmp_path / "laptop.json")
    answer(book, "Palyer 1", "H1", True)
    book.rename("Palyer 1", "Player 1")
    answer(laptop, "palyer 1", "H1", True)
    answer(book, "Palyer 1", "H2", True)
    book.take_in([laptop.path])
    counts = {name: [one.rules[0] for one in Gradebook().results.tries_of(name)] for name in book.results.roster}
    assert counts == {"Player 1": ["H1", "H1"], "Palyer 1": ["H2"]}


@pytest.mark.parametrize("seed", range(12))
def test_deleting_and_renaming_survive_merges_in_any_direction_and_order(tmp_path, seed):
    dice, question = Random(seed), question_on("H5", 0)
    books = [Gradebook(tmp_path / f"{number}.json") for number in range(3)]
    names, fresh = ["Player 1", "PLAYER 1", "Player 2", "Player 3"], (f"Renamed {number}" for number in count())
    recorded, deleted, called = set(), set(), {}
    for book in books:
        book.enrol("Player 2")
    for _ in range(24):
        book, step = dice.choice(books), dice.choice(["answer", "answer", "delete", "rename", "dismiss", "merge"])
        person = dice.choice(list(book.results.people.values()))
        if step == "answer":
            book.record_answer(dice.choice([*names, person.name]), question, question.choices[0].text)
            recorded |= {one.id for one in book.results.tries}
        elif step == "delete" and person.tries:
            deleted.add((one := dice.choice(person.tries)).id)
            book.delete(one)
        elif step == "rename":
            book.rename(person.name, to := dice.choice([next(fresh), *names]))
            called |= {entry.name.casefold(): to.casefold() for entry in book.results.person(to).entries}
        elif step == "dismiss":
            book.dismiss(person.name)
        elif step == "merge":
            book.take_in([dice.choice(books).path])
    files = set()
    for number, order in enumerate(permutations(books)):
        for book in (*order, order[0]):
            whole = merge_into(tmp_path / f"whole-{number}.json", read_results(book.path))
        files.add((tmp_path / f"whole-{number}.json").read_bytes())
    assert len(files) == 1 and {one.id for one in whole.tries} == recorded - deleted
    for one in whole.tries:
        if to := called.get(one.player.casefold()):
            assert one in whole.tries_of(to)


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
