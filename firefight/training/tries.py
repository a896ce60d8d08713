"""The records that a file of results holds. None is ever changed, so two files merge by taking the records of both."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Meta, json

from firefight.engine.frozen import Frozen
from firefight.engine.words import Side
from firefight.rules.club.conditions import ClubRule

LONGEST_NAME = 60

Moment = Annotated[datetime, Meta(tz=True)]


class Player(Frozen):
    name: str
    """As it was first entered. Tries and renamings refer to it, whatever the player is called now."""

    changed: Moment
    on_roster: bool = True


class Renaming(Frozen):
    player: str
    at: Moment
    to: str


class Asked(Frozen, omit_defaults=True):
    """What a question or a drill asked, so that a miss can be shown on any computer and by any later release."""

    text: str
    answer: str
    explanation: str
    board: str
    """A question's file, or a drill's scenario."""

    goal: tuple[str, ...] = ()
    """The places that a drill marks."""

    side: Side = Side.US
    """The learner's, in a drill."""

    id: str = ""


class Try(Frozen, omit_defaults=True):
    """One answer or one try at a drill. ``item`` is the question's or the drill's key."""

    id: str
    at: Moment
    player: str
    kind: Literal["quiz", "drill"]
    item: str
    rules: tuple[str, ...]
    """Their keys, which for all but club rules are their ids."""

    right: bool
    helped: bool = False
    asked: str = ""
    """The id of its ``Asked``. Format 1 has none."""

    given: str = ""
    why: str = ""
    """What was wrong with it."""

    orders: tuple[str, ...] = ()
    """Both sides' orders in a try at a drill."""

    marked: tuple[str, ...] = ()
    """Where a try at a drill went wrong."""

    choices: Annotated[int, Meta(ge=1)] = 2
    """A guesser is right one time in this many. Format 1 does not say, and most of its questions had two."""

    sheet: str = ""
    """The number of the worksheet that it was on."""

    @property
    def is_unaided_pass(self) -> bool:
        return self.right and not self.helped

    @property
    def outcome(self) -> str:
        if not self.right:
            return "Missed"
        return "Helped" if self.helped else "Right"

    @property
    def source(self) -> str:
        return "worksheet" if self.sheet else self.kind


def rule_key(rule: str, club_rules: Iterable[ClubRule]) -> str:
    """What results know a rule by. Any club may have a C1, so a club rule is known by what it says."""
    if written := next((one for one in club_rules if one.id == rule), None):
        said = written.when, written.shift, float(written.points or 0), written.forbid
        return f"club/{sha256(json.encode(said, order='sorted')).hexdigest()[:12]}"
    return rule


def tidy_name(name: str) -> str:
    """Raises ``ValueError`` if nothing is left of it."""
    printable = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name)
    if tidied := " ".join(unicodedata.normalize("NFC", printable).split())[:LONGEST_NAME].strip():
        return tidied
    raise ValueError("A player needs a name.")


def name_key(name: str) -> str:
    """One player, however another laptop spaced or capitalised the name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
