"""Saves stand alone, survive other tools, and never pass for whole when they are not."""

import json
from random import Random

import pytest
import yaml
from msgspec import structs

from firefight.engine.resolver import Resolver
from firefight.engine.words import Audience, Side
from firefight.files import scenarios
from firefight.files.errors import FileError
from firefight.files.games import load, new_game, open_file, read_scenario, save
from firefight.files.outputs import write_output
from firefight.files.saves import Save, save_bytes
from firefight.game.verify import first_difference
from firefight.reports.records import position_record
from tests.files.samples import ALL_ARMS, DUEL, FORMAT_1, problems, written
from tests.support import game_of, play_at_random, scenario_of

LOADER, DUMPER = getattr(yaml, "CSafeLoader", yaml.SafeLoader), getattr(yaml, "CSafeDumper", yaml.SafeDumper)
PLANS = {Side.US: {"marches": [{"unit": "Ä1", "to": ["0101", "0809", "1010"], "paused": True}], "turn": 3, "at": None}}


def small_save():
    """With no unused weapons or types, so that it can be read thousands of times."""
    objectives = "victory: {objectives: [{hex: 0303, points: 1}, {hex: 0404, points: 1}]}"
    full = scenario_of(DUEL + "unit_types: {m60a1: {weapons: []}, t62: {weapons: []}}\n" + objectives)
    profile = structs.replace(full.tables.foot, results={1: full.tables.foot.results[1]})
    tables = structs.replace(full.tables, weapons={}, vehicle=profile, foot=profile)
    types = {name: full.unit_types[name] for name in ("m60a1", "t62")}
    game = new_game(structs.replace(full, unit_types=types, tables=tables))
    game.play("watch Ä1 hold")
    game.play("pass")
    return Save(game, plans=PLANS)


def dumped(data, **style):
    return yaml.dump(yaml.load(data, LOADER), Dumper=DUMPER, **style).encode()


def test_a_format_1_save_loads_for_good():
    """Neither fixture is ever made again: if this fails, old games have changed."""
    opened, expected = open_file(FORMAT_1), json.loads(FORMAT_1.with_suffix(".json").read_text(encoding="utf-8"))
    assert (opened.save.warning, opened.save.players) == (None, {"us": "Zoë", "ussr": "Ivan"})
    assert opened.save.notes == {0: "Set-up.", 20: "“Now”: the bridge.\nTwo lines."}
    record = json.loads(json.dumps(position_record(opened.game.view("umpire"), opened.game.log())))
    for attack in expected["attacks"]:
        attack |= {"halved": [], "confirm": []}
    assert {key: record[key] for key in expected} == expected


def test_a_game_resumes_exactly_at_every_kind_of_decision(tmp_path):
    game, dice, asked = new_game(read_scenario(ALL_ARMS)), Random(4), set()
    while game.deciding:
        if type(game.state.question) not in asked:
            asked.add(type(game.state.question))
            save(game, tmp_path / "save.yaml")
            resumed = load(tmp_path / "save.yaml")
            assert (resumed.state, resumed.can_undo) == (game.state, game.can_undo)
            assert all(resumed.log(audience) == game.log(audience) for audience in Audience)
            play_at_random(game, dice, 1)
            assert tuple(resumed.play(game.entries[-1].order)) == game.entries[-1].events
        else:
            play_at_random(game, dice, 1)
    assert len(asked) >= 6


def test_loading_needs_no_shipped_data_and_resolves_no_order(monkeypatch):
    expected = load(FORMAT_1).state
    monkeypatch.delattr(scenarios, "shipped_data")
    monkeypatch.delattr(scenarios, "ASSETS")
    monkeypatch.delattr(Resolver, "__init__")
    assert load(FORMAT_1).state == expected


REWRITTEN = {
    "safe_dump": dumped,
    "in order": lambda data: dumped(data, sort_keys=False, allow_unicode=True, default_flow_style=None),
    "flow": lambda data: dumped(data, default_flow_style=True),
    "json": lambda data: json.dumps(yaml.load(data, LOADER)).encode(),
    "pasted": lambda data: b"```yaml\n" + data.replace(b"scenario:\n  ", "scenario:\n\xa0 ".encode()) + b"```\n",
    "quoted total": lambda data: data.replace(b"\ntotal: ", b'\ntotal: "').rstrip() + b'"\n',
    "no-break space after a key": lambda data: data.replace(b"format: ", "format:\xa0".encode()),
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "utf-16": lambda data: data.decode().encode("utf-16"),
    "comments": lambda data: data.replace(b'\n- {"', b'\n\n# Next\n- {"'),
}


@pytest.mark.parametrize("path", [FORMAT_1, FORMAT_1.with_stem("format-1-guests")], ids=["house", "guest"])
@pytest.mark.parametrize("way", REWRITTEN)
def test_a_save_survives_other_tools(way, path, tmp_path):
    original, again = open_file(path).save, open_file(written(tmp_path, REWRITTEN[way](path.read_bytes()))).save
    assert (again.game.scenario, again.game.entries) == (original.game.scenario, original.game.entries)
    assert (again.notes, again.players, again.warning) == (original.notes, original.players, None)


@pytest.mark.parametrize("way", REWRITTEN)
def test_plans_and_the_title_survive_other_tools_and_the_api(way, tmp_path):
    data = REWRITTEN[way](save_bytes(Save(game_of(DUEL), title="Club night", plans=PLANS)))
    save(load(written(tmp_path, data)), tmp_path / "copy.yaml")
    again = open_file(tmp_path / "copy.yaml").save
    assert (again.title, again.plans, again.warning) == ("Club night", PLANS, None)


def test_damaged_plans_are_refused_with_their_line(tmp_path):
    text = save_bytes(small_save()).decode()
    [(line, message)] = problems(written(tmp_path, text.replace('plans: {"us"', 'plans: {"uk"').encode()))
    assert line == text.count("\n") - 1
    assert "delete 'plans'" in message


@pytest.mark.parametrize("text", ["“Quoted”", "null", 'a\nlog:\n- {"b\ntotal: 1', "0101", "# no", "😀: *x", "a\xa0b"])
def test_notes_and_names_stay_as_they_were_typed(text, tmp_path):
    again = open_file(written(tmp_path, save_bytes(Save(game_of(DUEL), {Side.US: text}, {0: text}, title=text)))).save
    assert (again.players, again.notes, again.title, again.warning) == ({"us": text}, {0: text}, text, None)


@pytest.mark.parametrize("line", ["log: day one", "log:", 'log:\n- {"a": 1}'])
def test_a_briefing_may_quote_a_log(line, tmp_path):
    opened = open_file(written(tmp_path, f"briefing: 'From the war diary\n{line}\nAll quiet.'\n{DUEL}"))
    assert not opened.is_save
    assert opened.game.scenario.briefing == f"From the war diary {line} All quiet.".replace("\n", " ")


def test_a_newer_format_is_refused_in_a_sentence(tmp_path):
    data = FORMAT_1.read_bytes().replace(b"format: 1", b"format: 3", 1).replace(b"turns:", b"[[", 1)
    [(line, message)] = problems(written(tmp_path, data))
    assert line == 2
    assert "format 3, which is newer" in message


def cut_and_opened(data, lengths, folder):
    """Each cut that is not refused. The last line end is no part of the content, so its loss is not a cut."""
    for length in lengths:
        try:
            yield length, open_file(written(folder, data[:length]))
        except FileError:
            continue


def test_a_save_cut_at_any_byte_loads_its_whole_orders_with_a_warning(tmp_path):
    whole = small_save()
    data = save_bytes(whole)
    ends = [at + 3 for at in range(data.index(b"\nlog:"), len(data)) if data.startswith(b"}]}\n", at)]
    loaded = dict(cut_and_opened(data, range(len(data) - 1), tmp_path))
    assert list(loaded) == list(range(ends[0], len(data) - 1))
    for length, opened in loaded.items():
        assert "cut short" in opened.save.warning
        assert opened.game.entries == whole.game.entries[: sum(end <= length for end in ends)]


@pytest.mark.parametrize("way", ["safe_dump", "in order", "utf-16"])
def test_a_rewritten_save_that_is_cut_does_not_pass_for_whole(way, tmp_path):
    whole = small_save()
    data = REWRITTEN[way](save_bytes(whole))
    loaded = dict(cut_and_opened(data, range(len(data) - 300, len(data) - 2, 3), tmp_path))
    assert loaded or way == "safe_dump"
    for opened in loaded.values():
        assert opened.save.warning
        assert opened.game.scenario == whole.game.scenario
        assert opened.game.entries == whole.game.entries[: len(opened.game.entries)]


@pytest.mark.parametrize(("right", "wrong"), [('["Ä1"]', '["Z9"]'), ("watch_set", "watch_sat"), ('"hold"}', '"hold"')])
def test_a_damaged_entry_is_refused_with_its_line(right, wrong, tmp_path):
    text = save_bytes(small_save()).decode()
    [(line, message)] = problems(written(tmp_path, text.replace(right, wrong).encode()))
    assert line == text[: text.index(right)].count("\n") + 1
    assert "damaged" in message


def test_verify_finds_the_first_order_that_changed_tables_alter(tmp_path):
    game = game_of(DUEL + "orders: [watch Ä1 hold, fire Ä1 T1, fire T1 Ä1]")
    assert first_difference(game) is None
    changed = load(written(tmp_path, save_bytes(Save(game)).replace(b"tank: {10: 9,", b"tank: {10: 3,")))
    assert changed.state == game.state
    assert first_difference(changed)[:2] == (2, "fire Ä1 T1")


def test_output_never_replaces_a_scenario(tmp_path):
    path = written(tmp_path, DUEL)
    with pytest.raises(FileError, match="this is a scenario"):
        write_output(path, b"lost")
    assert path.read_text(encoding="utf-8") == DUEL
