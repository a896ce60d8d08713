"""Runs the speed benchmarks, and writes their tables into ``docs/performance.md``. Exits with 1 if a target is missed.

python -m benchmarks [NAME ...]
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "performance.md"
NAMES = ("sight", "play", "listing", "frames", "launch", "limits", "picker", "scale", "memory", "hosting")


def refresh(name: str) -> bool:
    """Whether its targets hold. A benchmark that breaks leaves its table as it was."""
    command = [sys.executable, "-X", "utf8", "-m", f"benchmarks.{name}"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    print(f"{name}\n{run.stdout}{run.stderr}", flush=True)
    table = "".join(line for line in run.stdout.splitlines(keepends=True) if line.startswith("|"))
    if run.returncode in (0, 1) and table and "Traceback" not in run.stderr:
        marker = f"<!-- {name} -->\n\n"
        page = re.sub(rf"{marker}(\|.*\n)*", lambda _: marker + table, PAGE.read_text(encoding="utf-8"))
        PAGE.write_text(page, encoding="utf-8")
    return not run.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=NAMES)
    names = parser.parse_args().names
    if set(names) - set(NAMES):
        parser.error(f"choose from {', '.join(NAMES)}")
    return sum(not refresh(name) for name in names) > 0


if __name__ == "__main__":
    sys.exit(main())
