"""Exit statuses, and what every command says about the file that it opened."""

import sys

from firefight.files.games import Opened, open_file

DONE = 0
REFUSED = 1
WRONG_INPUT = 2
INTERRUPTED = 130

SECRET_REASON = "It is the other side's order, so the reason is secret."


def open_and_warn(name: str) -> Opened:
    opened = open_file(name)
    if opened.save.warning:
        print(f"Warning: {opened.save.warning}", file=sys.stderr)
    return opened


def refusal_is_secret(opened: Opened, side: str | None) -> bool:
    """An enemy's illegal order, and the reason against it, may name what this side has not seen."""
    return side is not None and opened.game.has_secrets and opened.game.deciding not in (side, None)


def refusal_sentence(opened: Opened, side: str | None = None) -> str:
    assert opened.refused
    number, order, refusal = opened.refused
    if side and opened.game.has_secrets and opened.game.deciding != side:
        return f"Order {number} is refused. {SECRET_REASON if refusal_is_secret(opened, side) else refusal}"
    return f"Order {number} ({order}) is refused. {refusal}"
