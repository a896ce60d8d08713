"""Questions of each form, for the tests of a training room."""

from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Answer, Form, QuizQuestion
from tests.support import game_of

NAMES = [f"Player {number:02}" for number in range(1, 31)]
REPLIES = {
    Form.CHOICE: ["Front", "Flank", "Rear", "Top"],
    Form.NUMBER: ["5", "7", "-2", "2.5"],
    Form.HEX: ["0303", "0404", "0505", "0606"],
}
_POSITION = """
    map: {size: [9, 7]}
    options: {hidden: none}
    us: {units: [{id: A1, type: m60a1, hex: 0202}]}
    ussr: {units: [{id: T1, type: t62, hex: 0604}]}
"""


def question(form, right=0, rule="H4"):
    """All that differs with ``right`` is secret until Reveal."""
    why = f"Because of {right}."
    choices = [
        Answer(text, n == right, why if n == right else f"Slip {n}/{right}.") for n, text in enumerate(REPLIES[form])
    ]
    return QuizQuestion(
        rule=rule,
        key=f"{rule}/{form}/{right}",
        form=form,
        text="Which?",
        game=game_of(_POSITION, seed=right),
        units=("A1", "T1"),
        choices=tuple(choices),
        explanation=why,
    )


def book_of(names):
    book = Gradebook()
    for name in names:
        book.enrol(name)
    return book
