"""Exit statuses, and what every command says about the file that it opened."""

import sys
from argparse import Namespace

from firefight.engine.words import Audience
from firefight.files.games import Opened, keeps_secrets, open_file
from firefight.files.rulesets import read_ruleset
from firefight.rules.schema import Ruleset

DONE = 0
REFUSED = 1
WRONG_INPUT = 2
INTERRUPTED = 130

SECRET_REASON = "It is the other side's order, so the reason is secret."
RULESET_HELP = "a ruleset's file, or a name such as as-printed, in place of the one that the scenario names"


def printable(text: str) -> str:
    """Without what a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def chosen_ruleset(options: Namespace) -> Ruleset | None:
    name = getattr(options, "ruleset", None)
    return None if name is None else read_ruleset(name)


def open_and_warn(options: Namespace) -> Opened:
    opened = open_file(options.file, ruleset=chosen_ruleset(options))
    if opened.save.warning:
        print(f"Warning: {opened.save.warning}", file=sys.stderr)
    return opened


def audience_for(opened: Opened, side: str | None) -> Audience:
    """The audience that ``--side`` names. Without it an unfinished save keeps its secrets, and says so."""
    if side:
        return Audience(side)
    if opened.is_save and keeps_secrets(opened.game):
        advice = "Give --side us, ussr or umpire to see more."
        print(f"This game is not over, so only what both sides know is shown. {advice}", file=sys.stderr)
        return Audience.BOTH
    return Audience.UMPIRE


def refusal_is_secret(opened: Opened, audience: Audience) -> bool:
    """An enemy's illegal order, and the reason against it, may name what this side has not seen."""
    deciding = opened.game.deciding
    return opened.game.has_secrets and deciding is not None and not audience.trusted_by(deciding)


def refusal_sentence(opened: Opened, audience: Audience = Audience.UMPIRE) -> str:
    assert opened.refused
    number, order, refusal = opened.refused
    if refusal_is_secret(opened, audience):
        return f"Order {number} is refused. {SECRET_REASON}"
    if opened.game.has_secrets and opened.game.outcome and audience is not Audience.UMPIRE:
        return f"Order {number} is refused. {refusal}"
    return f"Order {number} ({order}) is refused. {refusal}"
