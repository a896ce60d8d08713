"""``run``, ``odds`` and ``sight``: questions about the position after a file's orders."""

import json
import sys
import textwrap
from argparse import Namespace
from pathlib import Path

from firefight.board import Hex
from firefight.cli.status import (
    DONE,
    REFUSED,
    SECRET_REASON,
    WRONG_INPUT,
    audience_for,
    open_and_warn,
    refusal_is_secret,
    refusal_sentence,
)
from firefight.engine.cards import Card
from firefight.engine.words import Audience, Refused, count_of
from firefight.files.games import Opened, write_save
from firefight.reports.records import Json, odds_record, position_record, refusal_record
from firefight.rules.base.fire import Fire
from firefight.rules.base.sight import sight_lines


def _finish(options: Namespace, opened: Opened, record: Json, prose: str, audience: Audience) -> int:
    """Print the answer, with the refusal of the file's own order if there was one."""
    if opened.refused:
        number, _, refusal = opened.refused
        record = record | refusal_record(refusal, number)
        if refusal_is_secret(opened, audience):
            record["refused"] |= {"rule": None, "reason": SECRET_REASON}
        prose = f"{prose}\n\n{refusal_sentence(opened, audience)}".lstrip()
    print(json.dumps(record) if options.json else prose)
    return REFUSED if "refused" in record else DONE


def run(options: Namespace) -> int:
    opened = open_and_warn(options)
    if options.save:
        write_save(Path(options.save), opened.save, options.force)
    game, audience = opened.game, audience_for(opened, options.side)
    view, log = game.view(audience), game.log(audience)
    record = position_record(view, log)
    if options.json:
        return _finish(options, opened, record, "", audience)
    from firefight.cli.prose import position_prose  # rich is slow to import, and scripts do not need it

    return _finish(options, opened, record, position_prose(game.scenario.name, view, record, log), audience)


def odds(options: Namespace) -> int:
    opened = open_and_warn(options)
    audience = audience_for(opened, options.side)
    if opened.refused:
        return _finish(options, opened, {}, "", audience)
    units = {name.casefold(): unit for name, unit in opened.game.view(audience).units.items()}
    firer = units.get(options.firer.casefold())
    view = opened.game.view(firer.side if firer and audience.trusted_by(firer.side) else audience)
    target = next((name for name in view.units if name.casefold() == options.target.casefold()), options.target)
    try:
        shot = Fire(firer.id if firer else options.firer, target, options.weapon).odds_out_of_turn(view)
    except Refused as refusal:
        return _finish(options, opened, refusal_record(refusal), f"There is no shot. {refusal}", audience)
    chances = shot.chances(view.tables)
    lines = [f"{shot.by} at {shot.target}, with its {view.tables.weapon_name(shot.weapon or '')}"]
    lines += _working_lines(shot.working(view.tables))
    return _finish(options, opened, odds_record(shot) | {"chances": chances}, "\n".join(lines), audience)


def _working_lines(card: Card) -> list[str]:
    lines = [f"  {row.label:<34}{row.rule:<4}{row.value.replace('−', '-'):>3}" for row in card.rows]
    lines.append("")
    for result, ways in (card.chances or {}).items():
        if ways:
            lines.append(f"  {result.label:<18}{ways:>5g} in 36 {ways / 36:>5.0%}")
    for spread in card.spreads:
        chances = ", ".join(f"{number}: {chance:.1%}" for number, chance in enumerate(spread.chances))
        lines += textwrap.wrap(f"{spread.label}  {chances}", 100, initial_indent="  ", subsequent_indent="    ")
    return lines + [f"  {note.text}" for note in card.notes]


def sight(options: Namespace) -> int:
    opened = open_and_warn(options)
    audience = audience_for(opened, options.side)
    view = opened.game.view(audience)
    try:
        hex = Hex.parse(options.hex)
        if hex not in view.board:
            raise ValueError(f"{hex} is off the {view.board.columns} by {view.board.rows} map; name a hex on it")
    except ValueError as error:
        print(f"{opened.path}:1: {error}", file=sys.stderr)
        return WRONG_INPUT
    visible = sight_lines(view).visible(hex)
    prose = f"{hex} sees {count_of(len(visible), 'hex')}:\n{textwrap.fill(' '.join(visible), 100)}"
    return _finish(options, opened, {"visible": visible}, prose, audience)
