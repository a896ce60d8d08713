import csv
import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from firefight.cli import main
from firefight.engine.words import Side
from firefight.files.errors import FileError
from firefight.files.games import open_file
from firefight.files.saves import Save
from firefight.game.game import Game, read_order
from firefight.ladder import records
from firefight.ladder.book import Ladder, ladder_path
from firefight.ladder.entering import enter, player_of
from firefight.seat.host import Host
from firefight.seat.record import Record
from firefight.training.gradebook import Gradebook
from tests.files.samples import DUEL
from tests.support import game_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "ladder-format-1.db"
US_WINS, USSR_WINS, DRAWN = ["draw", "concede"], ["concede"], ["draw", "draw"]


@cache
def duel(options=""):
    return game_of(DUEL.replace("house_rules: none", f"house_rules: none{options}")).scenario


def begun(us, ussr, options="", computer=None):
    book, save = Gradebook(), Save(Game(duel(options)), computers={Side.USSR: computer} if computer else {})
    names = {side: book.enrol(name) for side, name in zip(Side, (us, ussr), strict=True) if name}
    enter(save, {side: book.results.person(name).entries[-1].name for side, name in names.items()})
    return Host(save)


def finish(host, orders=US_WINS):
    for order in orders:
        host.play(read_order(order, host.game.view()))
    host.close()
    return host


def table():
    return [(one.player, one.won, one.drawn, one.lost) for one in Ladder().season().standings]


def reasons():
    return [game.unrated for game in Ladder().season().games]


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    def move_to(name):
        monkeypatch.setenv("FIREFIGHT_HOME", str(tmp_path / name))
        return ladder_path()

    return move_to


def test_a_win_gains_and_a_draw_favours_the_weaker_player():
    assert finish(begun("Zoë", "Bo")).ladder_effect() == "Zoë +69, Bo -37."
    finish(begun("BO", "zoe\u0308"), DRAWN)
    draw, win = Ladder().season().games
    assert table() == [("Zoë", 1, 1, 0), ("Bo", 0, 1, 1)]
    assert win.changes[Side.US] > 0 > win.changes[Side.USSR] and draw.changes[Side.US] > draw.changes[Side.USSR] + 10


def test_a_game_counts_once_however_its_save_is_copied_reopened_or_taken_over(tmp_path):
    host = begun("Ann", "Bo")
    path, copy = host.path, shutil.copy(host.path, tmp_path / "copy.yaml")
    finish(host)
    finish(Host(open_file(path).save), [])
    finish(Host(Record(host.save).take_over(0, duel().options, True)), USSR_WINS)
    assert (Ladder().merge(path), reasons()) == (0, [""])
    finish(Host(open_file(copy).save), USSR_WINS)
    assert reasons() == ["a copy of this game ended earlier", ""] and table()[0] == ("Ann", 1, 0, 0)
    Ladder().strike(Ladder().season().games[1], True)
    assert table()[0] == ("Bo", 1, 0, 0)


def test_only_an_unaided_game_between_two_members_is_rated():
    finish(begun(None, None))
    assert not ladder_path().exists()
    finish(begun("Ann", None, computer="recruit"), USSR_WINS)
    finish(begun("Ann", None))
    finish(begun("Ann", "Bo", ", staging: on"))
    finish(begun("Ann", "ann"))
    words = ["both sides", "staging", "only one side", "computer"]
    assert all(word in why for word, why in zip(words, reasons(), strict=True)) and not table()


@pytest.mark.parametrize(("orders", "why"), [([], ""), (["pass"], "the computer played")])
def test_a_seat_lent_to_the_computer_spoils_the_game_once_it_gives_an_order(orders, why):
    host = begun("Ann", "Bo")
    host.move(Side.US, "computer", "recruit")
    for order in orders:
        host.play(read_order(order, host.game.view()))
    assert open_file(host.path).save.ladder.computer == bool(orders)
    host.move(Side.US, "laptop", "")
    assert finish(host).title(Side.US) == "US (Ann)" and reasons() == [why]


def test_games_follow_a_renamed_player_and_outlast_a_removed_one():
    host = begun("Ann", "Bo")
    Gradebook().rename("Ann", "Anna")
    finish(host)
    finish(begun("Ann", "Bo"), USSR_WINS)
    before = Ladder().season().standings[0]
    Gradebook().dismiss("Bo")
    assert table() == [("Anna", 1, 0, 0), ("Ann", 0, 0, 1)] and Ladder().season().standings[0] == before
    assert Ladder().replay(Ladder().season().games[1]).players[Side.US] == "Anna"
    assert player_of(host.save, Side.US, Gradebook().results).name == "Anna"


def test_merging_in_any_order_and_twice_gives_one_ladder_with_every_replay(laptop):
    first = laptop("a")
    finish(begun("Ann", "Bo"))
    finish(begun("Bo", "Cy"))
    second = laptop("b")
    finish(begun("cy", "ANN"), DRAWN)
    Ladder().merge(first)
    Ladder().strike(Ladder().season().games[2], True)
    Gradebook().rename("Bo", "Bob")
    Ladder().season()
    third = laptop("c")
    finish(begun("Bo", "Ann"))
    seasons = []
    for number, files in enumerate(permutations([first, second, third])):
        laptop(f"club {number}")
        assert sum(Ladder().merge(path) for path in (*files, files[0])) == 4
        seasons.append(Ladder().season())
    assert all(season == seasons[0] for season in seasons) and reasons() == ["", "", "", "struck out"]
    assert table()[0] == ("Bob", 2, 0, 0) and len(Gradebook().results.roster) == 3
    assert all(Ladder().replay(game).game.outcome.winner is game.record.winner for game in seasons[0].games)
    Ladder().strike(seasons[0].games[3], False)
    Ladder().merge(second)
    assert not any(reasons())


def test_a_game_comes_after_those_already_known_whatever_the_clock_says(monkeypatch):
    finish(begun("Ann", "Bo"))
    monkeypatch.setattr(records, "datetime", type("Slow", (), {"now": lambda _: datetime(2001, 6, 1, tzinfo=UTC)}))
    finish(begun("Ann", "Bo"), DRAWN)
    assert Ladder().season().games[0].when.startswith("2001")


def test_windows_that_finish_at_once_lose_nothing():
    hosts = [begun("Ann", "Bo") for _ in range(4)]
    with ThreadPoolExecutor(4) as windows:
        assert [host.warning for host in windows.map(finish, hosts)] == [None] * 4
    assert table()[0] == ("Ann", 4, 0, 0)


def altered(statement):
    def alter(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return alter


def with_a_row_lost(path):
    data = bytearray(path.read_bytes())
    data[4096 + 4] -= 1  # The number of rows on the second page.
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"winner":"us"', b'"winner":null')), "damaged"),
        (altered("UPDATE replays SET save = substr(save, 1, 99) WHERE rowid = 2"), "damaged"),
        (with_a_row_lost, "damaged"),
        (altered("PRAGMA user_version = 2"), "upgrade Firefight"),
        (altered("PRAGMA application_id = 0"), "not a club ladder"),
        (lambda path: path.write_text('{"tries": []}'), "under Training"),
        (lambda path: path.write_text(""), "empty"),
        (Path.unlink, "no such file"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_whole(tmp_path, spoil, words):
    spoil(path := Path(shutil.copy(FIXTURE, tmp_path)))
    with pytest.raises(FileError, match=words) as refusal:
        Ladder().merge(path)
    assert refusal.value.problems[0].file == str(path) and not ladder_path().exists()


def test_a_damaged_ladder_is_left_alone_and_the_game_can_be_added_later():
    host = begun("Ann", "Bo")
    path = host.path
    ladder_path().write_bytes(damaged := FIXTURE.read_bytes()[:6000])
    assert "not on the club ladder" in finish(host).warning and ladder_path().read_bytes() == damaged
    ladder_path().unlink()
    assert Ladder().merge(path) == 1


def test_the_released_format_opens_whole(capsys):
    assert main(["ladder", "--merge", str(FIXTURE), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [tuple(one.values()) for one in printed["standings"]] == [
        (1, "Player 1", 1128, 2, 2, 0, 0),
        (2, "Player 5", 1011, 1, 0, 1, 0),
        (3, "Élève 2", 983, 2, 0, 1, 1),
    ]
    assert [game["not_rated"] for game in printed["games"]] == ["struck out", "the computer played", None, None, None]
    assert all(Ladder().replay(game).game.outcome for game in Ladder().season().games)


def test_the_command_strikes_out_and_writes_tables_that_no_spreadsheet_runs(tmp_path, capsys):
    finish(begun("=1+1", "Zoë;@x"))
    out, game = tmp_path / "out.csv", Ladder().season().games[0].record.id
    assert main(["ladder", "--csv", str(out)]) == 0 and "=1+1" in capsys.readouterr().out
    assert [row["player"] for row in csv.DictReader(out.read_text("utf-8-sig").splitlines())] == ["'=1+1", "Zoë;'@x"]
    assert main(["ladder", "--games", "--csv", str(out)]) == main(["ladder", "--csv", str(ladder_path())]) == 2
    assert main(["ladder", "--strike", game, "--games", "--csv", str(out), "--force"]) == 0
    assert out.read_text("utf-8-sig").endswith('"\'=1+1","Zoë;\'@x","us","concession",0,0,"","","struck out"\n')
    assert main(["ladder", "--restore", "g0"]) == 2 and main(["ladder", "--restore", game]) == 0 and table()
