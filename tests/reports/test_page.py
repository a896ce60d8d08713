import random
import re
from html.parser import HTMLParser

import pytest

from firefight.cli import main
from firefight.engine.resolver import Resolver
from firefight.files.games import open_file, save
from firefight.files.saves import Save
from firefight.reports.page import report_html
from tests.reports.battles import EVERYTHING, HOSTILE, NAMED_BADLY
from tests.support import game_of, play_at_random


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.texts.append(text)

    def values(self, name):
        return [value for key, value in self.attributes if key == name]


@pytest.fixture(scope="module")
def finished():
    return play_at_random(game_of(EVERYTHING), random.Random(4))


@pytest.fixture(scope="module")
def html(finished):
    return report_html(Save(finished))


def test_the_page_needs_nothing_else(html):
    page = Parsed(html)
    assert not {"script", "link", "img", "image", "iframe", "object", "embed"} & set(page.tags)
    assert not re.search(r"https?:|@import|url\((?!#)| src=| on\w+=", html)
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    assert {*page.values("href"), *re.findall(r"url\((.*?)\)", html)} <= {f"#{name}" for name in ids}


def test_every_turn_has_a_map_but_the_terrain_is_drawn_once(html, finished):
    maps = [label for label in Parsed(html).values("aria-label") if label.startswith("Map")]
    turns = [f"Map: Turn {turn + 1}" for turn in range(finished.state.turn)]
    assert maps == ["Map: The whole battle", "Map: Starting positions", *turns]
    assert html.count(">Aufeld</text>") == html.count(">1410</text>") == 1
    assert len(html) < 200_000


def test_only_an_unfinished_game_warns_of_secrets(html):
    assert "both sides’ secrets" not in html
    assert "both sides’ secrets" in report_html(Save(game_of(EVERYTHING)), "umpire")


def test_a_save_gives_the_same_page_without_running_the_rules(html, finished, tmp_path, monkeypatch):
    save(finished, tmp_path / "game.yaml")
    monkeypatch.delattr(Resolver, "emit")
    assert report_html(open_file(tmp_path / "game.yaml").save) == html


def test_names_and_notes_stay_text():
    game = game_of(NAMED_BADLY)
    html = report_html(Save(game, players={"us": HOSTILE}, notes={1: HOSTILE}))
    page = Parsed(html)
    assert not {"script", "u"} & set(page.tags)
    assert "<i>$" not in html
    assert "<b> FPF" in page.texts
    # The title, heading, briefing, force, player, objective, weapon and note.
    assert sum(HOSTILE in text for text in page.texts) >= 8


def test_rules_that_are_off_are_named_and_not_counted():
    html = report_html(Save(game_of("{map: {size: [1, 1]}, options: {house_rules: [facing]}}")), "umpire")
    assert re.findall(r'id="rule-(\w+)"', html) == ["H4"]
    assert "H6 Unit initiative" in html


def test_a_vast_map_is_drawn_only_where_it_was_played():
    game = game_of("{map: {size: [250, 250]}, us: {units: [{id: A1, type: m60a1, hex: 120120}]}}")
    html = report_html(Save(game))
    assert ">120120</text>" in html
    assert len(html) < 100_000


@pytest.mark.parametrize(("command", "start"), [("report", b"<!DOCTYPE html>"), ("print", b"%PDF")])
def test_the_commands_write_their_files(command, start, tmp_path):
    (tmp_path / "battle.yaml").write_text("map: {size: [3, 2]}")
    assert main([command, str(tmp_path / "battle.yaml"), "-o", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out").read_bytes().startswith(start)


def test_a_turn_gives_the_score_and_folds_a_phase_of_passes():
    game = game_of(EVERYTHING)
    while game.deciding:
        game.play("pass")
    html = report_html(Save(game))
    assert re.search(r'class="small routine">The US passes', html) and 'class="phase routine">Turn 2: fire' in html
    assert re.search(r'class="phase">(A draw|The US)', html)
    assert "US {us} : {ussr} USSR".format(**game.outcome.points) in html
