"""Small files, and ways to read them, that several tests share."""

from pathlib import Path
from textwrap import dedent

import pytest

from firefight.files.errors import FileError
from firefight.files.games import open_file

ROOT = Path(__file__).parents[2]
ALL_ARMS = ROOT / "tests/fixtures/all-arms.yaml"
FORMAT_1 = ROOT / "tests/fixtures/format-1.yaml"

DUEL = """\
name: Café duel
seed: 7
turns: 500
map: {size: [12, 12]}
options: {hidden: none, house_rules: none}
us:
  units:
    - {id: Ä1, type: m60a1, hex: 0101, facing: SE}
ussr:
  units:
    - {id: T1, type: t62, hex: 0505}
dice: {first: [1], attack: [12]}
"""


def written(folder, text, name="case.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return path


def problems(path):
    """The (line, message) of each error in a file that must be refused."""
    with pytest.raises(FileError) as raised:
        open_file(path)
    return [(problem.line, problem.message) for problem in raised.value.problems]
