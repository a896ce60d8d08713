"""A rule that no front end has heard of reaches the window, the report and the print."""

from dataclasses import replace
from io import BytesIO

import pygame
import pytest
from pypdf import PdfReader

from firefight import rules
from firefight.board import Hex, Hexside
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.style import DANGER, GOLD, Metrics
from firefight.engine.aid import Aid, Chit
from firefight.engine.frozen import Declared
from firefight.engine.glyphs import Glyph
from firefight.engine.rule import Guest
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Remark, SecretMarker, Tag
from firefight.engine.words import Audience, Phase, Side, Term
from firefight.files.saves import Save
from firefight.reports.page import report_html
from firefight.reports.tabletop import tabletop_pdf
from firefight.rules.base.results import attack
from firefight.rules.schema import MapPlan
from firefight.seat.reel import Reel
from tests.support import game_of, scenario_of

NEST, FENCE = Hex.at(5, 4), Hexside.between(Hex.at(2, 5), Hex.at(2, 6))
BATTLE = """
map: {size: [8, 8]}
options: {hidden: face_down, house_rules: []}
us: {units: [{id: A1, type: m60a1, hex: 0302}]}
ussr: {units: [{id: R1, type: rifle_team, hex: 0707}, {id: R2, type: rifle_team, hex: 0808}]}
dice: {attack: [2]}
orders: [until 2 fire]
"""


class Nest(SecretMarker, tag="test_nest"):
    @property
    def key(self):
        return self.side

    def glyphs(self, position):
        for place in (NEST, FENCE):
            yield Glyph(place=place, symbol="disc", name="Wasps’ nest", rule="W1", tint="danger", letters="Wz")


class Veiled(Tag, tag="test_veiled"):
    def remarks(self, position, unit):
        yield Remark("Wears a veil", "W1", "VEILED", "Vl", figure="3", boxes=3)


class Wasps(Guest):
    id = "W1"
    title = "Wasps"
    summary = "They sting."

    def prepare(self, state, scenario):
        state.put(Nest(Side.US))
        state.tag("A1", Veiled())

    def phase_ended(self, resolver):
        if resolver.state.phase is Phase.MOVEMENT:
            kind, at, base = AttackKind.named("sting"), resolver.unit("R1").hex, Term("rating", 9, "W1", "Swarm")
            attack(resolver, Odds(kind=kind, by="wasps", target="R1", at=at, on_foot=True, base=base, column=9))

    def aid(self, scenario):
        return Aid("Keep clear of the nest.", (Chit("NEST", "angry", 2),), (("Swarm", "Column"), ("Large", 9)))


@pytest.fixture
def wasps(monkeypatch):
    monkeypatch.setattr(rules, "RULES", (*rules.RULES, Wasps()))
    monkeypatch.setattr(AttackKind, "by_name", dict(AttackKind.by_name))
    AttackKind.declare("sting", "W1", "{target} is stung", "Stings at {at}", "hit")


def count_near(view, place, colour):
    pygame.font.init()
    surface, px, map_view = pygame.Surface((800, 600)), Metrics(1), MapView(view.board, False)
    map_view.draw(surface, px, view, Annotations(), Reel())
    canvas = Canvas(surface, map_view.camera, px, False)
    near = pygame.Rect(0, 0, 2 * canvas.radius, 2 * canvas.radius).move_to(center=canvas.at(place))
    return pygame.mask.from_threshold(surface.subsurface(near), colour, (40, 40, 40)).count()


def test_the_window_draws_its_marker_and_badge_for_the_owner_alone(wasps):
    game = game_of(BATTLE)
    for place, colour in ((NEST, DANGER), (FENCE, DANGER), (Hex.at(3, 2), GOLD)):
        assert count_near(game.view(Audience.US), place, colour) > 20
        assert count_near(game.view(Audience.USSR), place, colour) == 0


def test_the_report_has_its_marker_badge_attack_and_section(wasps):
    save = Save(game_of(BATTLE), {})
    page = report_html(save, Audience.UMPIRE)
    for shown in (">Wz<", "Wasps’ nest on a hexside", ">Vl</text>", "<b>Vl</b> Wears a veil", "Stings at 0707"):
        assert shown in page
    section = page.split('id="rule-W1"')[1].split("</article>")[0]
    assert "Attacks made" in section and "Turn 1: R1 is stung" in section
    enemys = report_html(save, Audience.USSR)
    assert "Wz" not in enemys and "veil" not in enemys


def test_the_print_has_its_reminder_table_and_chits_and_tells_only_the_owner_of_its_tag(wasps):
    pages = [page.extract_text() for page in PdfReader(BytesIO(tabletop_pdf(scenario_of(BATTLE), "a4"))).pages]
    (aid,) = [words for words in pages if "Wasps (W1)" in words]
    assert "Keep clear of the nest." in aid and "Swarm" in aid
    assert sum(words.count("NEST") for words in pages) == 2
    assert ["Secret: US " in words for words in pages if "Wears a veil ☐☐☐" in words] == [True]
    assert not any("Wz" in words for words in pages)


def test_a_rule_with_no_tally_has_its_orders_counted():
    battle = """
        map: {size: [8, 8]}
        options: {night: moonless, house_rules: []}
        us: {units: [{id: F1, type: fireteam, hex: 0302, flares: 1}]}
        ussr: {units: [{id: R1, type: rifle_team, hex: 0707}]}
        dice: {first: [1]}
        orders: [flare F1 0304]
    """
    assert "Orders given: flare" in report_html(Save(game_of(battle), {}), Audience.UMPIRE)


def test_a_map_feature_with_a_symbol_is_in_the_window_the_report_and_the_print(monkeypatch):
    """A scenario's keys are fixed on import, so a key that it has is given a symbol."""
    thorns = {"symbol": "disc", "label": "Thorns", "initial": "", "tint": "danger"}
    declared = [(replace(each, **thorns) if each.key == "scrub" else each, by) for each, by in MapPlan.declared]
    battle = BATTLE.replace("[8, 8]}", "[8, 8], scrub: [0504]}").replace("house_rules: []", "guest_rules: [fields]")
    assert count_near(game_of(battle).view(), NEST, DANGER) == 0
    monkeypatch.setattr(MapPlan, "declared", tuple(Declared(*pair) for pair in declared))
    game = game_of(battle)
    assert count_near(game.view(), NEST, DANGER) > 20
    assert "Thorns" in report_html(Save(game, {}))
    pages = [page.extract_text() for page in PdfReader(BytesIO(tabletop_pdf(game.scenario, "a4"))).pages]
    assert any("Thorns" in words for words in pages)
    assert ["T" in words.split() for words in pages if "Map sheet" in words] == [True]
