"""``firefight serve``, as a process."""

import json
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

from firefight.cli import main
from firefight.files.folders import find
from firefight.files.games import load, open_file, save
from firefight.ladder.book import Ladder
from firefight.seat.host import Host
from firefight.server import addresses, club

ROOT = Path(__file__).parent.parent.parent
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(*arguments, games=1):
    """It ends as in a power cut."""
    command = [sys.executable, "-m", "firefight", "serve", *map(str, arguments), "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield [json.loads(process.stdout.readline()) for _ in range(games)]
        finally:
            process.kill()


def fetch(url, order=None):
    with DIRECT.open(url, order and order.encode(), timeout=60) as response:
        return json.load(response)


def token(link):
    return link.rsplit("/", 1)[1]


def test_a_killed_host_goes_on_with_the_same_game_and_links_but_for_one_replaced(home):
    with serving("night-attack") as [links]:
        assert list(links) == ["us", "ussr", "watch"]
        assert all(link.startswith("http://127.0.0.1:") for link in links.values())
        before = fetch(f"{links['us']}/order", "pass")
    [path] = (home / "saves").glob("*.yaml")
    with serving(path, "--replace", "watch") as [again]:
        assert [token(links[name]) == token(again[name]) for name in links] == [True, True, False]
        assert fetch(f"{again['us']}/state") == before
        with pytest.raises(urllib.error.HTTPError, match="404"):
            fetch(again["watch"].replace(token(again["watch"]), token(links["watch"])) + "/state")


def test_a_served_game_with_named_players_goes_on_the_ladder_as_it_ends():
    with serving("first-contact", "--us", "Ann", "--ussr", "Bo") as [links]:
        loser = fetch(f"{links['watch']}/state")["side"]
        fetch(f"{links[loser]}/order", "concede")
    assert Ladder().season().standings[1].player == {"us": "Ann", "ussr": "Bo"}[loser]
    assert main(["serve", "first-contact", "--us", "Ann", "--ussr", "ANN"]) == 2


def test_a_folder_hosts_its_saves_and_one_game_of_each_scenario(tmp_path, capfd):
    save(load("first-contact"), tmp_path / "a.yaml")
    shutil.copy(find("night-attack"), tmp_path / "b.yaml")
    (tmp_path / "c.yaml").write_text("map: [")
    with serving(tmp_path, games=2) as games:
        fetch(f"{games[1]['us']}/order", "pass")
    with serving(tmp_path, games=2) as again:
        assert [(Path(game["file"]).name, token(game["us"])) for game in again] == [
            ("a.yaml", token(games[0]["us"])),
            ("b-game.yaml", token(games[1]["us"])),
        ]
        assert fetch(f"{again[1]['us']}/state")["side"] == "ussr"
    assert "c.yaml is not hosted" in capfd.readouterr().err
    assert (tmp_path / "b.yaml").read_bytes() == find("night-attack").read_bytes()


@pytest.mark.parametrize(
    ("flags", "bound", "shown"), [([], "127.0.0.1", "127.0.0.1"), (["--lan"], "0.0.0.0", "192.0.2.7")]
)
def test_it_stays_on_loopback_without_lan(flags, bound, shown, monkeypatch, capsys):
    asked, listen, serve = [], addresses.listen, club.serve

    async def announce_only(hosts, listener, url, ready):
        def ready_then_stop(server):
            ready(server)
            raise KeyboardInterrupt

        await serve(hosts, listener, url, ready_then_stop)

    monkeypatch.setattr(addresses, "listen", lambda address, port: asked.append(address) or listen("127.0.0.1", 0))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(club, "serve", announce_only)
    main(["serve", "first-contact", *flags])
    assert (asked, capsys.readouterr().out.count(f"http://{shown}:")) == ([bound], 3)


def test_replacing_a_link_of_a_scenario_is_refused_since_the_old_link_would_still_work(home, capsys):
    assert main(["serve", "first-contact", "--port", "0", "--replace", "us"]) == 2
    assert "that game's save" in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize(("other", "left_out"), [("a.yml", "a.yml"), ("a-game.yaml", "a.yaml")])
def test_a_scenario_whose_game_has_no_free_name_is_not_left_out_in_silence(other, left_out, tmp_path, capsys):
    for name in ("a.yaml", other):
        shutil.copy(find("first-contact"), tmp_path / name)
    [host] = club.host_folder(tmp_path)
    host.close()
    assert f"Rename {left_out}." in capsys.readouterr().err


def test_a_port_in_use_is_named_and_no_game_is_started(home, capsys):
    with addresses.listen(addresses.LOOPBACK, 0) as taken:
        assert main(["serve", "first-contact", "--port", str(taken.getsockname()[1])]) == 2
    assert "Choose another with --port" in capsys.readouterr().err
    assert not home.exists()


def test_a_game_that_is_open_elsewhere_is_not_hosted_twice(tmp_path, capsys):
    save(load("first-contact"), path := tmp_path / "a.yaml")
    host = Host(open_file(path).save, path)
    assert main(["serve", str(path), "--port", "0"]) == 2
    assert "has this game open" in capsys.readouterr().err
    host.close()


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("firefight.cli, firefight.client.launch", "aiohttp segno ifaddr"), ("firefight.server.club", "pygame_gui")],
)
def test_neither_the_menu_nor_the_server_loads_the_other(module, unwanted):
    script = f"import sys, {module}; sys.exit(any(name in sys.modules for name in {unwanted.split()}))"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
