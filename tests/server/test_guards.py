"""Links, headers and limits."""

import asyncio
import logging
import os
import socket
import stat
from types import SimpleNamespace

import aiohttp
import ifaddr
import pytest
from yarl import URL

from firefight.engine.words import Audience
from firefight.files.games import load
from firefight.server import addresses, limits
from firefight.server.links import links_file, links_for
from firefight.server.room import CROWDED_OUT, WITHDRAWN
from firefight.server.static import page_files
from tests.server.support import PATIENCE, hosting, in_loop

pytestmark = pytest.mark.usefixtures("plain_acts")


def night(seed=1):
    return load("night-attack", seed)


@in_loop
async def test_tokens_are_long_and_kept_privately_beside_the_save():
    async with hosting(night()) as hosted:
        tokens, path = hosted.room.links.tokens, hosted.room.host.path
    assert len({bytes.fromhex(token) for token in tokens.values() if len(token) >= 32}) == 3
    assert not any(token in path.read_text("utf-8") for token in tokens.values())
    assert os.name == "nt" or stat.S_IMODE(links_file(path).stat().st_mode) == 0o600
    assert links_for(night(), path).tokens == tokens
    assert not set(links_for(night(2), path).tokens.values()) & set(tokens.values())
    links_file(path).write_text("{")
    assert len(links_for(night(), path).tokens) == 3


@in_loop
async def test_a_replaced_link_stops_working_at_once():
    async with hosting(night()) as hosted:
        old, page = hosted.link("us"), await hosted.open("us")
        hosted.room.replace_link(Audience.US)
        assert await page.close_code() == WITHDRAWN
        for tail in ("", "/state", "/ws", "/index.html", "/resource/map"):
            assert (await hosted.get(old + tail))[0] == 404
        assert (await hosted.session.post(f"{old}/order", data="pass")).status == 404
        assert await hosted.state("us")
        assert links_for(hosted.game, hosted.room.host.path).tokens[Audience.US] in hosted.link("us")


@in_loop
async def test_every_answer_has_the_strict_headers():
    async with hosting(night()) as hosted:
        for url in (hosted.link("us"), f"{hosted.link('us')}/state", f"{hosted.root}/wrong"):
            async with hosted.session.get(url) as response:
                policy = response.headers["Content-Security-Policy"]
                assert policy.startswith("default-src 'none'")
                assert "unsafe" not in policy
                assert response.headers["Referrer-Policy"] == "no-referrer"
                assert "Access-Control-Allow-Origin" not in response.headers


@in_loop
async def test_only_the_pages_own_files_are_served():
    async with hosting(night()) as hosted:
        link, save = hosted.link("us"), hosted.room.host.path
        for name, (body, _) in page_files().items():
            assert await hosted.get(f"{link}/{name}") == await hosted.get(f"{hosted.root}/{name}") == (200, body)
        assert await hosted.get(link) == await hosted.get(f"{link}/") == (200, page_files()["index.html"][0])
        for name in ("web.py", "../web.py", "..%2fweb.py", save.name, f"resource/{save}", "resource/../../web.py"):
            assert (await hosted.get(URL(f"{link}/{name}", encoded=True)))[0] == 404


@in_loop
async def test_another_sites_page_or_name_is_turned_away():
    async with hosting(night()) as hosted:
        for origin in ("https://other.example", "null", f"{hosted.root}0"):
            assert (await hosted.order("us", "pass", Origin=origin))[0] == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await hosted.open("us", origin=origin)
        assert (await hosted.order("us", "pass", Host="other.example", Origin="http://other.example"))[0] == 403
        assert len(hosted.game.entries) == 1
        assert (await hosted.open("us", origin=hosted.root)).stamp
        assert (await hosted.get(hosted.link("us"), Host=f"localhost:{hosted.server.port}"))[0] == 200


@pytest.mark.parametrize("prefix", ["", "/games/firefight"])
@pytest.mark.parametrize("headers", [{}, {"Host": "club.example"}])
@in_loop
async def test_a_proxy_may_keep_or_change_the_prefix_and_the_host(prefix, headers):
    async with hosting(night(), url="https://club.example/games/firefight/") as hosted:
        token = hosted.room.links.tokens[Audience.US]
        assert hosted.server.link(hosted.room, Audience.US, "") == f"https://club.example/games/firefight/{token}"
        hosted.root += prefix
        assert (await hosted.get(hosted.link("us"), **headers))[0] == 200
        assert (await hosted.get(f"{hosted.root}/index.html", **headers))[0] == 200
        assert (await hosted.open("us", origin="https://club.example", headers=headers)).stamp
        assert (await hosted.order("us", "pass", Origin="https://other.example", **headers))[0] == 403


@in_loop
async def test_no_log_holds_a_token(caplog, capfd):
    caplog.set_level(logging.DEBUG)
    async with hosting(night()) as hosted:
        token = hosted.room.links.tokens[Audience.US]
        await hosted.open("us")
        await hosted.order("us", "dance")
        reader, writer = await asyncio.open_connection(addresses.LOOPBACK, hosted.server.port)
        writer.write(f"GET /{token} NONSENSE\r\n\r\n".encode())
        assert b" 400 " in await reader.readline()
        writer.close()
    assert token not in caplog.text + "".join(capfd.readouterr())


@pytest.mark.parametrize(
    ("text", "code"),
    [("x" * (limits.MESSAGE_BYTES + 1), 1009), ("{", 1003), ('{"type": "act", "id": "a"}', 1003), ("[" * 4000, 1003)],
    ids=["long", "cut", "incomplete", "deep"],
)
@in_loop
async def test_a_bad_message_closes_only_its_own_socket(text, code):
    async with hosting(night()) as hosted:
        bad, good = await hosted.open("us"), await hosted.open("us")
        await bad.socket.send_str(text)
        assert await bad.close_code() == code
        assert await good.send("ping") == {}


@in_loop
async def test_a_link_that_sends_too_much_is_refused_and_the_others_are_not():
    async with hosting(night()) as hosted:
        page = await hosted.open("both")
        hosted.room.channels[Audience.BOTH].messages = limits.Allowance(0, 2)
        assert [(await hosted.get(f"{hosted.link('both')}/state"))[0] for _ in range(3)] == [200, 200, 429]
        assert (await page.send("ping"))["refused"]["busy"]
        assert (await hosted.order("us", "pass"))[0] == 200


@in_loop
async def test_a_seats_newest_page_pushes_out_its_oldest_but_a_late_spectator_is_turned_away(monkeypatch):
    monkeypatch.setattr(limits, "PAGES_FOR_A_SEAT", 1)
    monkeypatch.setattr(limits, "SPECTATORS", 1)
    async with hosting(night()) as hosted:
        old, new, watching = await hosted.open("us"), await hosted.open("us"), await hosted.open("both")
        late = await hosted.session.ws_connect(f"{hosted.link('both')}/ws")
        assert await old.close_code() == (await late.receive(PATIENCE)).data == CROWDED_OUT
        assert await new.send("ping") == await watching.send("ping") == {}


@in_loop
async def test_connections_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    async with hosting(night()) as hosted:
        page = await hosted.open("us")
        reader, writer = await asyncio.open_connection(addresses.LOOPBACK, hosted.server.port)
        assert b" 503 " in await reader.read()
        writer.close()
        assert await page.send("ping") == {}


@pytest.mark.parametrize(
    "sent",
    ["", "GET /", "POST /{}/order HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4\r\n\r\npa"],
    ids=["nothing", "half a head", "half a body"],
)
@in_loop
async def test_an_unfinished_request_is_dropped(sent, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_A_REQUEST", 0.05)
    async with hosting(night()) as hosted:
        reader, writer = await asyncio.open_connection(addresses.LOOPBACK, hosted.server.port)
        writer.write(sent.format(hosted.room.links.tokens[Audience.US]).encode())
        assert (await asyncio.wait_for(reader.readline(), PATIENCE))[9:12] in (b"", b"408")
        writer.close()
        assert len(hosted.game.entries) == 1


@in_loop
async def test_a_page_that_stops_reading_holds_nobody_up_and_is_dropped():
    async with hosting(night()) as hosted:
        asleep, awake = await hosted.open("both"), await hosted.open("us")
        asleep.socket._conn.transport.pause_reading()
        channel = hosted.room.channels[Audience.BOTH]
        for _ in range(40):
            channel.send(b" " * 1_000_000)
            assert await awake.send("ping") == {}
        assert channel.pages == []
        assert (await hosted.order("us", "pass"))[0] == 200


def test_addresses_are_read_from_the_adapters_with_the_wifi_first(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3"),
        adapter("tun0", "10.8.0.2"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delattr(socket, "socket")
    assert addresses.lan_addresses() == ["192.168.1.20", "10.8.0.2", "169.254.3.3", "172.17.0.1"]
