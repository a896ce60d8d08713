"""What a save can hold. Each kind states its own save name, so a class may be renamed or moved freely."""

from firefight.engine.frozen import Frozen

UNNAMED = "unnamed "


class Record(Frozen, omit_defaults=True, tag_field="is", tag=lambda name: UNNAMED + name):
    """Named as in ``class Fired(Event, tag="fired")``. That name and the fields' names are the save format."""


def save_name(kind: type[Record]) -> str:
    return str(kind.__struct_config__.tag)
