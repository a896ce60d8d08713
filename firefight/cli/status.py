"""Exit statuses, and what every command says about the file that it opened."""

import sys

from firefight.files.games import Opened, open_file

DONE = 0
REFUSED = 1
WRONG_INPUT = 2


def open_and_warn(name: str) -> Opened:
    opened = open_file(name)
    if opened.save.warning:
        print(f"Warning: {opened.save.warning}", file=sys.stderr)
    return opened


def refusal_sentence(opened: Opened) -> str:
    assert opened.refused
    number, order, refusal = opened.refused
    return f"Order {number} ({order}) is refused. {refusal}"
