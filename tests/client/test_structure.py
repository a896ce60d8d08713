"""What import-linter cannot see of the client's structure."""

import ast
from pathlib import Path

import firefight.client
from firefight.client.play import by_hand
from firefight.client.play.tool import Part, Tool


def test_the_window_never_takes_a_game_out_of_a_save_or_a_table():
    uses = [
        f"{path}:{node.lineno}"
        for path in Path(firefight.client.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if (isinstance(node, ast.Attribute) and node.attr == "game")
        or (isinstance(node, ast.alias) and node.name in ("Game", "new_game"))
    ]
    assert uses == []


def test_no_tool_or_part_extends_another():
    parts = Part.__subclasses__()
    assert by_hand.Handling in parts
    assert [kind for kind in (Tool, *parts) if kind.__subclasses__()] == []
