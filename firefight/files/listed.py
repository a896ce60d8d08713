"""The battles to choose from. Each is only glanced at until it is wanted, so that a long list opens at once."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from firefight.engine.scenario import Scenario
from firefight.files.errors import FileError
from firefight.files.folders import battles
from firefight.files.games import read_scenario
from firefight.files.text import read_text
from firefight.rules.schema import Ruleset

_NAME = re.compile(r"""(?im)^name *: *["']?([^\n#]*?)["']? *(?:#|$)""")
_MINUTES = re.compile(r"""(?im)^(?:minutes| *"minutes") *: *([0-9]{1,6})""")


class Listed:
    """``name`` and ``minutes`` are as a search of the text finds them. The name is put right once it is ``read``."""

    def __init__(self, path: Path, ruleset: Ruleset | None) -> None:
        self.path, self._ruleset = path, ruleset
        text = ""
        with suppress(FileError):
            text = read_text(path)
        name, minutes = _NAME.search(text), _MINUTES.search(text)
        self.name = name[1] if name else path.stem
        self.minutes = int(minutes[1]) if minutes else None

    @property
    def is_read(self) -> bool:
        return "read" in vars(self)

    @cached_property
    def read(self) -> Scenario | FileError:
        try:
            scenario = read_scenario(self.path, self._ruleset)
        except FileError as error:
            self.name = f"Errors: {self.path.stem}"
            return error
        self.name = scenario.name
        return scenario


def listed(ruleset: Ruleset | None) -> list[Listed]:
    return [Listed(path, ruleset) for path in battles()]
