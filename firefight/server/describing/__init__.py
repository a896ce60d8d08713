"""A game as JSON for one audience's page, and that page's actions."""

from typing import Any

from firefight.engine.words import Audience
from firefight.seat.host import Host

Json = dict[str, Any]


class Remote:
    def __init__(self, host: Host, audience: Audience) -> None:
        self.host, self.audience = host, audience

    def setting(self) -> Json:
        return {"name": self.host.game.scenario.name}

    def state(self) -> Json:
        view = self.host.game.view(self.audience)
        return {"deciding": view.deciding, "log": [line.text for line in self.host.game.log(self.audience)]}

    def ask(self, message: Json) -> Json:
        return {"refused": {"rule": None, "reason": "There is no such question."}}

    def act(self, message: Json) -> Json:
        return {"refused": {"rule": None, "reason": "There is no such action."}}

    def step(self) -> bool:
        return False

    def resource(self, name: str) -> tuple[bytes, str] | None:
        return None
