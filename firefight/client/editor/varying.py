"""The box that lists a side's set-ups, to show, add, name or remove one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.client.editor.model.paths import with_item, with_value, without_item
from firefight.client.editor.model.set_ups import Shown
from firefight.client.editor.model.workbench import Workbench
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.engine.scenario import MOST_VARIANTS, Variant
from firefight.engine.variants import force_in, variant_between, variant_title

if TYPE_CHECKING:
    from firefight.client.app import App

_ABOUT = (
    "Each game draws one of a side's set-ups, in secret. While a variant is shown, moving that side's units, mines and "
    "targets changes only the variant, and Test play uses it. What it leaves alone follows the set-up as written."
)


def set_ups_command(app: App, bench: Workbench) -> Command:
    count = len(bench.document.scenario.force(bench.side).variants) + 1
    return Command(f"{count} set-ups" if count > 1 else "Vary the set-up", partial(_open, app, bench), "y")


def _open(app: App, bench: Workbench) -> None:
    force, now = bench.document.scenario.force(bench.side), _number(bench)
    choices = [
        Command(
            f"Variant {number}" if number else "As written", partial(_show, bench, number), str(number), number == now
        )
        for number in range(len(force.variants) + 1)
    ]
    choices.append(Command("Add a copy", partial(_add, bench), "a", enabled=len(force.variants) < MOST_VARIANTS))
    if now:
        ask = Prompt(
            app,
            "Name of the variant",
            "Errors and the printed orders use it.",
            partial(_name, bench),
            force.variants[now - 1].name,
        )
        choices += [Command("Name it", partial(app.push, ask), "n"), Command("Remove it", partial(_remove, bench), "r")]
    text = f"{_ABOUT}\n\nThe map shows {variant_title(force, now)}."
    app.push(Dialog(app, f"{bench.side.label} set-ups", text, choices))


def _number(bench: Workbench) -> int:
    return bench.shown.number if bench.shown and bench.shown.side is bench.side else 0


def _show(bench: Workbench, number: int) -> None:
    bench.show(Shown(bench.side, number) if number else None)


def _add(bench: Workbench) -> None:
    force = bench.document.scenario.force(bench.side)
    copy = variant_between(force, force_in(force, _number(bench)), Variant())
    bench.show(None)
    bench.change("Add a variant", with_item(bench.scenario, (bench.side, "variants"), copy))
    _show(bench, len(force.variants) + 1)


def _name(bench: Workbench, name: str) -> None:
    number = _number(bench)
    bench.show(None)
    bench.change(
        "Name a variant", with_value(bench.scenario, (bench.side, "variants", number - 1, "name"), name.strip())
    )
    _show(bench, number)


def _remove(bench: Workbench) -> None:
    number = _number(bench)
    bench.show(None)
    bench.change("Remove a variant", without_item(bench.scenario, (bench.side, "variants", number - 1)))
