"""One hosted game and the pages that are open on it. It knows nothing of HTTP, and lives on the game's thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from firefight.engine.words import Audience, Refused, Side
from firefight.files.text import cause
from firefight.game.game import read_order
from firefight.reports.records import position_record
from firefight.rules.base.agreements import Draw, NoteTakeBack
from firefight.rules.base.turn import Pass, Until
from firefight.seat.history import Point
from firefight.seat.host import Host
from firefight.seat.proposals import computer_agrees, proposal_in
from firefight.server import limits
from firefight.server.channel import CROWDED_OUT, WITHDRAWN, Channel, File, Json, Later, Page, refusal
from firefight.server.describing import Remote
from firefight.server.feed import encode
from firefight.server.links import NAMES, ChatLine, links_file, links_for

STALE = "The position has changed. Look again before you give the order."


class GameChannel(Channel):
    """A side's link, or the spectators'."""

    def __init__(self, room: Room, audience: Audience) -> None:
        super().__init__(room.later)
        self.room, self.audience = room, audience
        self.remote = Remote(room.host, audience)
        self.chat_lines = limits.Allowance(limits.CHAT_LINES_A_SECOND, limits.CHAT_LINES_IN_A_BURST)
        self.assisted = False
        """Whether to pass and play plans for it. A program gives every order itself."""

    @property
    def html(self) -> str:
        return "index.html"

    def join(self, page: Page) -> None:
        self.room.join(self.audience, page)

    def leave(self, page: Page) -> None:
        self.room.leave(self.audience, page)

    def ask(self, body: Json) -> Json:
        return self.remote.ask(body)

    def act(self, key: str, stamp: str, body: Json) -> Json:
        return self.room.act(self.audience, key, stamp, body)

    def catch_up(self) -> None:
        self.room.catch_up()

    def chat(self, key: str, text: str) -> Json:
        return self.room.chat(self.audience, key, text)

    def resource(self, name: str) -> File | None:
        return self.remote.resource(name)


class Room:
    def __init__(self, host: Host, later: Later) -> None:
        self.host, self.game, self.later = host, host.game, later
        self.links = links_for(self.game, host.path)
        self.channels = {audience: GameChannel(self, audience) for audience in NAMES}
        self.warning: str | None = None
        """Why the links would not survive a restart."""

        self._behind = False
        self._closed = False
        self._keep_links()
        host.watchers.append(self._notice_change)
        self._notice_change()

    def has_link(self, audience: Audience) -> bool:
        """A side that is played at the laptop or by the computer has none, so nobody else sees its secrets."""
        return not self._closed and (audience is Audience.BOTH or self.host.place(Side(audience)) == "browser")

    def joined(self, audience: Audience) -> int:
        return len(self.channels[audience].pages)

    def audience_of(self, token: str) -> Audience | None:
        """Any thread may ask."""
        audience = self.links.audience_of(token)
        return audience if audience and self.has_link(audience) else None

    def replace_link(self, audience: Audience) -> None:
        self.links.replace(audience)
        self.channels[audience].close(WITHDRAWN)
        self._keep_links()
        self._announce()

    def places_changed(self) -> None:
        for audience, channel in self.channels.items():
            if not self.has_link(audience):
                channel.close(WITHDRAWN)
        self.links.in_browser = set(self.host.in_browser)
        self._keep_links()
        self._announce()
        self.settle()

    def close(self) -> None:
        self._closed = True
        self.host.watchers.remove(self._notice_change)
        for channel in self.channels.values():
            channel.pages = []

    def join(self, audience: Audience, page: Page) -> None:
        channel = self.channels[audience]
        if audience is Audience.BOTH and len(channel.pages) >= limits.SPECTATORS:
            page.close(CROWDED_OUT)
            return
        if audience is not Audience.BOTH:
            channel.make_room(limits.PAGES_FOR_A_SEAT)
        channel.assisted = True
        self.settle()
        self._publish(audience)
        page.send(encode({"type": "hello", "audience": audience, "setting": channel.remote.setting()}))
        page.send(encode({"type": "chat", "lines": self.links.chat}))
        page.send(channel.feed.whole())
        channel.pages.append(page)
        self._announce()

    def leave(self, audience: Audience, page: Page) -> None:
        if page in (pages := self.channels[audience].pages):
            pages.remove(page)
            self._announce()

    def record(self, audience: Audience) -> Json:
        """What ``run --side --json`` prints, and the position's stamp."""
        self._publish(audience)
        record = position_record(self.game.view(audience), self.game.log(audience))
        return record | {"stamp": self.channels[audience].feed.stamp}

    def act(self, audience: Audience, key: str, stamp: str, body: Json) -> Json:
        """A page's order, or a change to its plans. Call ``catch_up`` before replying."""
        if audience is Audience.BOTH:
            return refusal("A spectator gives no orders.")
        channel = self.channels[audience]
        channel.assisted = True
        return channel.once(key, body, partial(self._change, audience, stamp, partial(channel.remote.act, body)))

    def order(self, audience: Audience, key: str | None, stamp: str | None, text: str) -> Json:
        """A program's order. Raises ``BadOrder``."""
        channel = self.channels[audience]
        channel.assisted = False
        play = partial(self._play, Side(audience), text)
        try:
            return channel.once(key, text, partial(self._change, audience, stamp, play))
        finally:
            self.catch_up()

    def chat(self, audience: Audience, key: str | None, text: str) -> Json:
        if audience is Audience.BOTH:
            return refusal("Spectators may read the chat, but not write in it.")
        return self.channels[audience].once(key, text, partial(self._say, audience, text))

    def settle(self) -> None:
        """Play the orders that need nobody, then tell each audience what has changed for it."""
        self._play_automatic_orders()
        self._behind = False
        if self.host.path != self._links_beside:
            self._keep_links()
        for audience, channel in self.channels.items():
            if channel.pages:
                self._publish(audience)

    def catch_up(self) -> None:
        if self._behind:
            self.settle()

    def _play_automatic_orders(self) -> None:
        while not self._closed and self._step():
            pass

    def _change(self, audience: Audience, stamp: str | None, change: Callable[[], Json]) -> Json:
        """Only the other seat is told, so that its news can leave first. The caller must then call ``catch_up``."""
        channel, other = self.channels[audience], Audience(Side(audience).enemy)
        if stamp is not None:
            if self._behind or not channel.pages:
                self._publish(audience)
            if stamp != channel.feed.stamp:
                return refusal(STALE, stale=True)
        self._behind = True
        reply = change()
        self._play_automatic_orders()
        if self.joined(other):
            self._publish(other)
        return reply

    def _play(self, side: Side, text: str) -> Json:
        order, deciding = read_order(text, self.game.view(side)), self.game.deciding
        if side is not deciding:
            return refusal(f"The {deciding.label} must decide now." if deciding else "The game is over.", "B2")
        if isinstance(order, Until | NoteTakeBack):
            return refusal("That order acts for both sides, so it is only for scripts.", "B2")
        played = len(self.game.entries)
        try:
            self.host.play(order)
        except Refused as refused:
            return refusal(refused.reason, refused.rule)
        self.host.history.mark(Point(played, side))
        return {}

    def _say(self, audience: Audience, text: str) -> Json:
        text = " ".join(text.split())
        if not 0 < len(text) <= limits.CHAT_CHARACTERS:
            return refusal(f"A chat line has from 1 to {limits.CHAT_CHARACTERS} characters.")
        if not self.channels[audience].chat_lines.take():
            return refusal("That is a lot of chat. Wait a moment.", busy=True)
        line = ChatLine(Side(audience), text)
        self.links.chat = [*self.links.chat, line][-limits.CHAT_LINES_KEPT :]
        self._keep_links()
        self._send_to_all({"type": "chat", "lines": [line]})
        return {}

    def _step(self) -> bool:
        if proposal := proposal_in(self.game, self.host.history.request):
            if proposal.to in self.host.thinkers:
                self._answer(computer_agrees(proposal, self.game.view(proposal.to)))
                return True
            return False
        if (side := self.game.deciding) is None:
            return False
        if thinker := self.host.thinkers.get(side):
            if decision := thinker.decision(self.game.view(), patience=0):
                self.host.play(decision.order)
                return True
            thinker.when_done(lambda: self.later(self.settle))
            return False
        channel = self.channels[Audience(side)]
        return side in self.host.in_browser and channel.assisted and channel.remote.step()

    def _answer(self, agreed: bool) -> None:
        request = self.host.history.request
        if request is None:
            self.host.play(Draw() if agreed else Pass())
        elif agreed:
            self.host.go_back(request)
        else:
            self.host.history.request = None

    def _notice_change(self) -> None:
        """The window changes the game too."""
        if not self._behind:
            self._behind = True
            self.later(self.catch_up)

    def _publish(self, audience: Audience) -> None:
        channel = self.channels[audience]
        own_orders = sum(entry.side == audience.value for entry in self.game.entries)
        if patch := channel.feed.patch(channel.remote.state(), own_orders):
            channel.send(patch)

    def _announce(self) -> None:
        joined = {audience: self.joined(audience) for audience in NAMES}
        places = {side: self.host.place(side) for side in Side}
        self._send_to_all({"type": "presence", "joined": joined, "places": places})

    def _send_to_all(self, message: Json) -> None:
        for channel in self.channels.values():
            channel.send(encode(message))

    def _keep_links(self) -> None:
        self._links_beside = path = self.host.path
        if path is None:
            return
        try:
            self.links.write(path)
            self.warning = None
        except OSError as error:
            self.warning = (
                f"The links will not survive a restart: {links_file(path)} cannot be written ({cause(error)})."
            )
