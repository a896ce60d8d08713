"""What a page may ask. No answer changes the game."""

from typing import Annotated

from msgspec import Meta, Struct

from firefight.server.describing.panel import Choice, Point

LineNumber = Annotated[int, Meta(ge=0)]


class _Ask(Struct, tag_field="ask"):
    pass


class ForPanel(_Ask, tag="panel"):
    """With a ``point``, as it would be after a tap there."""

    choice: Choice = Choice()
    point: Point | None = None
    hover: bool = False


class ForMenu(_Ask, tag="menu"):
    choice: Choice = Choice()


class ForRoster(_Ask, tag="roster"):
    pass


class ForTerrain(_Ask, tag="terrain"):
    pass


class ForLog(_Ask, tag="log"):
    """The last lines from ``first`` up to ``before``, as many as one answer holds."""

    first: LineNumber = 0
    before: LineNumber | None = None


class ForWorking(_Ask, tag="working"):
    line: LineNumber


Ask = ForPanel | ForMenu | ForRoster | ForTerrain | ForLog | ForWorking
