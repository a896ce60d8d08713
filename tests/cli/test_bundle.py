import re

from bundle.build import ROOT, UNUSED


def test_the_build_leaves_out_no_module_that_the_game_imports():
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "firefight").rglob("*.py"))
    imported = set(re.findall(r"(?m)^\s*(?:import|from) (\w+)", source))
    assert "sqlite3" in imported
    assert imported.isdisjoint(UNUSED)
