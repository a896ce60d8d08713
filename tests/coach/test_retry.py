import pytest

from firefight.coach.retry import Retries
from firefight.coach.review import reviewed
from firefight.engine.words import Refused, Side
from firefight.training.asked import exhibit_of
from firefight.training.attempt import Standing
from firefight.training.gradebook import Gradebook
from tests.coach.kit import FLANK_AND_FRONT, TANK, battle
from tests.coach.test_review import CASES


def retry(game):
    review = reviewed(game, Side.US)
    retries = Retries(review, review.mistakes)
    return retries.begin(retries.drills[0])


@pytest.mark.parametrize("name", CASES)
def test_the_same_order_fails_again_and_the_better_one_passes(name):
    game = CASES[name][-1]
    assert retry(game).follow([game.entries[-1].order]).standing is Standing.FAILED
    attempt = retry(game)
    assert attempt.follow(attempt.drill.lesson.solution).standing is Standing.PASSED


def test_an_order_for_another_unit_is_turned_away_and_not_held_against_the_player():
    attempt = retry(battle([*TANK, "F1 mg_team 0304"], FLANK_AND_FRONT, "fire A1 T2"))
    with pytest.raises(Refused, match="about A1"):
        attempt.play("area F1 0404")
    assert not attempt.is_begun


def test_a_miss_counts_against_its_rule_and_a_pass_earns_nothing(tmp_path):
    game, book = CASES["the wrong target"][-1], Gradebook(tmp_path / "results.json")
    for player, order in (("Ann", "fire A1 T2"), ("Bo", "fire A1 T1")):
        (attempt := retry(game)).follow([order])
        book.record_drill(player, attempt)
    results = Gradebook(book.path).results
    [miss], [copied] = results.tries_of("Ann", "H4"), results.tries_of("Bo", "H4")
    assert (miss.outcome, copied.outcome) == ("Missed", "Helped")
    assert results.teach_next()[0] == "H4"
    assert exhibit_of(miss, results.asked[miss.asked]).lines == (("0305", "1508"),)
