"""Who has joined an evening by phone, and what all their pages share. It knows nothing of HTTP."""

from __future__ import annotations

from msgspec import Raw

from firefight.files.text import cause
from firefight.server.channel import WITHDRAWN, Channel, File, Later
from firefight.server.classroom.door import Door
from firefight.server.classroom.keys import Claim, Keys, keys_for
from firefight.server.classroom.phone import Phone
from firefight.server.describing import quiz
from firefight.server.describing.drill import DrillRemote
from firefight.server.describing.resources import Resources
from firefight.server.feed import encode
from firefight.server.links import is_same
from firefight.training.attempt import Attempt
from firefight.training.room import Evening, Exercise, Round


class Classroom:
    def __init__(self, evening: Evening, later: Later) -> None:
        self.evening, self.later = evening, later
        self.door = Door(self)
        self.warning: str | None = None
        self.painted: dict[str, File] = {}
        """Every phone wants the same few pictures at once."""

        self._keys = keys_for(evening.book.path)
        self.phones = {claim.name: Phone(self, claim) for claim in self._keys.claims}
        self._newcomers: set[str] = set()
        self._edition = ""
        self._resources: Resources | None = None
        self._remotes: dict[str, DrillRemote] = {}
        self._question: tuple[object, Raw] = None, Raw()
        self._behind = False
        self.follow_roster()
        self._keep()
        self._turn_the_page()
        evening.watchers.append(self._notice_change)

    @property
    def token(self) -> str:
        """The door's."""
        return self._keys.door

    def close(self) -> None:
        self.evening.watchers.remove(self._notice_change)
        for channel in (self.door, *self.phones.values()):
            channel.pages = []

    # Names

    def channel_of(self, token: str) -> Channel | None:
        """Any thread may ask."""
        if is_same(self.token, token):
            return self.door
        return next((phone for phone in list(self.phones.values()) if is_same(phone.claim.token, token)), None)

    def phone_of(self, device: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if is_same(phone.claim.device, device)), None)

    def is_away(self, name: str) -> bool:
        return name in self.phones and not self.phones[name].pages

    def admit(self, name: str, device: str) -> Phone:
        book = self.evening.book
        known = book.results.person(name)
        name = known.name if known and known.on_roster else book.enrol(name)
        if not known:
            self._newcomers.add(name)
        self.evening.absent.discard(name)
        person = book.results.person(name)
        assert person
        self.phones[name] = Phone(self, Claim(name, person.entries[-1].name, device))
        self._keep()
        return self.phones[name]

    def free(self, name: str) -> None:
        """Shut out the phone that has this name, so that another may pick it."""
        if phone := self.phones.pop(name, None):
            phone.close(WITHDRAWN)
            self._keep()

    def follow_roster(self) -> None:
        """A phone keeps its player through a new name. One whose player has gone, or has another, picks again."""
        results = self.evening.book.results
        now = {name: results.person(results.name_now(phone.claim.entry)) for name, phone in self.phones.items()}
        names = {name: person.name if person and person.on_roster else "" for name, person in now.items()}
        moved = [(self.phones.pop(old), new) for old, new in names.items() if new != old]
        for phone, name in moved:
            if name and name not in self.phones:
                phone.claim.name, self.phones[name] = name, phone
                phone.publish()
            else:
                phone.close(WITHDRAWN)
        if moved:
            self._keep()
        self.door.publish()

    def give_up(self, name: str) -> None:
        """The player's own "Not me". A name that was only mistyped leaves the roster too."""
        if name in self._newcomers and not self.evening.book.results.tries_of(name):
            self.evening.book.dismiss(name)
        self.free(name)

    def replace_link(self) -> None:
        """Everyone is shut out, since anyone who had the old link may have taken a name."""
        for channel in (self.door, *self.phones.values()):
            channel.close(WITHDRAWN)
        self._keys, self.phones = Keys(), {}
        self._keep()

    def _keep(self) -> None:
        self._keys.claims = [phone.claim for phone in self.phones.values()]
        self.door.publish()
        try:
            self._keys.write(self.evening.book.path)
            self.warning = None
        except OSError as error:
            self.warning = f"If the room is closed, phones must join again: its links cannot be saved ({cause(error)})."

    # What the phones show

    def _notice_change(self) -> None:
        """Thirty answers in one frame are told once."""
        self._turn_the_page()
        if not self._behind:
            self._behind = True
            self.later(self._publish)

    def _publish(self) -> None:
        self._behind = False
        for phone in self.phones.values():
            if phone.pages:
                phone.publish()

    def _turn_the_page(self) -> None:
        activity = self.evening.activity
        edition = activity.question_id if isinstance(activity, Round) else activity.id if activity else ""
        if edition == self._edition:
            return
        self._edition, self._remotes, self.painted = edition, {}, {}
        if isinstance(activity, Round):
            self._resources = Resources(activity.question.game)
        elif activity:
            self._resources = Resources(Attempt(activity.drill).game)

    def question_json(self, round: Round) -> Raw:
        if self._question[0] != (stage := (round.question_id, round.revealed)):
            self._question = stage, Raw(encode(quiz.question_json(round)))
        return self._question[1]

    def remote_for(self, name: str) -> DrillRemote | None:
        """That player's present try, if the room is on a drill."""
        if not isinstance(exercise := self.evening.activity, Exercise):
            return None
        attempt, known = exercise.current(name), self._remotes.get(name)
        if known is None or known.attempt is not attempt:
            self._remotes[name] = DrillRemote(attempt, name, exercise.id)
        return self._remotes[name]

    def resource(self, name: str) -> File | None:
        if name not in self.painted and self._resources and (file := self._resources.get(name)):
            self.painted[name] = file
        return self.painted.get(name)
