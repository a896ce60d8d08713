"""A round of questions as one player's phone shows it."""

from collections.abc import Iterator

from firefight.board import Hex
from firefight.engine.view import View
from firefight.server.describing import marks, position
from firefight.server.describing.marks import Json
from firefight.server.describing.status import turn_and_phase
from firefight.training.quiz import Form, QuizQuestion
from firefight.training.room.round import Round, reason_for, right_answer


def view_of(round: Round) -> View:
    return round.question.view if round.revealed else round.question.puzzle


def question_json(round: Round) -> Json:
    """The same for every player. Before Reveal it is made only of what the projector shows."""
    question, view = round.question, view_of(round)
    subject = [*(unit.hex for unit in view.counters()), *question.path, *question.rings]
    drawn = [*position.goals(view), *position.markers(view), *_subject_marks(question, view)]
    subject += [mark["place"] for mark in drawn if mark["mark"] == "glyph"]
    if round.revealed and question.form is Form.HEX:
        drawn.append(marks.area(map(Hex.parse, question.right_replies), "go", 0.4))
    return {
        "id": round.question_id,
        "title": round.title,
        "turn": turn_and_phase(view),
        "text": question.text,
        "form": question.form,
        "choices": [choice.text for choice in question.choices] if question.form is Form.CHOICE else [],
        "setting": position.map_setting(question.game.scenario, view, round.question_id),
        "counters": position.Counters().of(view),
        "marks": drawn,
        "focus": [] if question.form is Form.HEX else subject,
    }


def _subject_marks(question: QuizQuestion, view: View) -> Iterator[Json]:
    yield marks.halo(question.units, "light")
    if question.path:
        yield marks.line(question.path, "light")
    if question.line:
        yield marks.line_of_fire(question.line[0], question.line[1])
    yield from (marks.ring(place, "warning") for place in question.rings)
    # On a phone a counter can be wider than its hex, and would hide the ring.
    if ringed := [unit.id for unit in view.counters() if unit.hex in question.rings]:
        yield marks.halo(ringed, "warning")


def verdict_json(round: Round, player: str) -> Json | None:
    if not round.revealed:
        return None
    question, answer = round.question, round.marked(player)
    if answer is None:
        word, tone = "You gave no answer", ""
    elif answer.correct:
        word, tone = f"Right: {answer.text}", "right"
    else:
        word, tone = f"Not quite: {answer.text}", "wrong"
    lines = [reason_for(question, answer)] if answer else []
    if tone != "right":
        lines.append(f"The answer: {right_answer(question)}.")
    lines.append(question.explanation)
    return {"word": word, "tone": tone, "lines": list(filter(None, lines)), "rule": question.rule}


def score_text(round: Round, player: str) -> str:
    own = next((leader for leader in round.leaders() if leader.name == player), None)
    if own is None:
        return ""
    place = f" · place {own.place}" if round.plan.leader_board else ""
    return f"{own.points} of {round.asked} right{place}"


def summary_json(round: Round, player: str) -> Json:
    titles = round.book.syllabus.taught
    missed = [result for result in round.by_rule(player) if result.right < result.answers]
    return {"missed": [f"{result.rule} {titles.get(result.rule, '')}".strip() for result in missed]}
