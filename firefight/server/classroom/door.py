"""The link in the room's QR code, at which a player picks a name."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Annotated

import msgspec

from firefight.server import limits
from firefight.server.channel import Channel, Json, Page, refusal
from firefight.server.feed import encode
from firefight.training.tries import tidy_name

if TYPE_CHECKING:
    from firefight.server.classroom.classroom import Classroom


class _Knock(msgspec.Struct):
    device: Annotated[str, msgspec.Meta(min_length=16, max_length=64)]
    name: str = ""
    sure: bool = False
    """The player has said that a name which is already known is theirs."""


class Door(Channel):
    def __init__(self, classroom: Classroom) -> None:
        super().__init__(classroom.later)
        self._classroom = classroom
        self._new_names = limits.Allowance(limits.NEW_NAMES_A_SECOND, limits.PHONES_IN_A_ROOM)

    @property
    def html(self) -> str:
        return "door.html"

    def join(self, page: Page) -> None:
        self.make_room(limits.PHONES_IN_A_ROOM)
        self.publish()
        page.send(encode({"type": "hello"}))
        page.send(self.feed.whole())
        self.pages.append(page)

    def publish(self) -> None:
        classroom = self._classroom
        names = [{"name": name, "taken": name in classroom.phones} for name in classroom.evening.book.results.roster]
        if patch := self.feed.patch({"names": names}, 0):
            self.send(patch)

    def ask(self, body: Json) -> Json:
        """Has this phone been here before?"""
        phone = self._classroom.phone_of(str(body.get("device")))
        return {"token": phone.claim.token} if phone else {}

    def act(self, key: str, stamp: str, body: Json) -> Json:
        return self.once(key, body, partial(self._claim, body))

    def _claim(self, body: Json) -> Json:
        classroom, book = self._classroom, self._classroom.evening.book
        try:
            knock = msgspec.convert(body, _Knock)
            name = tidy_name(knock.name)
        except (msgspec.ValidationError, ValueError):
            return refusal("A player needs a name.")
        if phone := classroom.phone_of(knock.device):
            return {"token": phone.claim.token}
        known = book.results.person(name)
        if known and known.name in classroom.phones:
            return refusal(
                f"{known.name} has already joined. If that is you, ask the trainer to free the name. "
                "If it is someone else, add an initial to yours."
            )
        if len(classroom.phones) >= limits.PHONES_IN_A_ROOM:
            return refusal(f"A room takes {limits.PHONES_IN_A_ROOM} phones, and this one is full.")
        if known and not knock.sure:
            return {"confirm": known.name}
        if not known and not self._new_names.take():
            return refusal("Too many new names have been added. Ask the trainer to add yours.")
        return {"token": classroom.admit(name, knock.device).claim.token}
