"""A rule that the client has never heard of is played from its offer alone."""

import pytest
from msgspec import structs

from firefight import rules
from firefight.board import Hex
from firefight.engine.agenda import Question
from firefight.engine.offers import Offer, Wording
from firefight.engine.orders import Order
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Tag
from firefight.engine.words import Phase, Refused, Side, Term
from firefight.rules.base.fire import give_away
from firefight.rules.base.results import attack
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units
from firefight.seat.idle import has_nothing_to_do
from tests.client.hands import Keyboard, Mouse
from tests.support import game_of

BATTLE = """
    map: {size: [10, 6]}
    options: {house_rules: none, hidden: %s}
    dice: {first: [1, 1], attack: [12, 12]}
    us: {units: [{id: %s, type: fireteam, hex: 0403, status: [firepower_kill]}]}
    ussr:
      units:
        - {id: R1, type: rifle_team, hex: 0603, status: [firepower_kill]}
        - {id: R2, type: rifle_team, hex: 0603, status: [firepower_kill]}
"""


class Catapult(Tag, tag="test_catapult"):
    """Secret, as tags are by default."""


class Lob(Order[tuple[Odds, ...]]):
    usage = "lob UNIT HEX"
    offer = Offer("Lob", "b", "hex", "Click a hex within 2.")
    answers = FireTurn
    unit: str
    hex: Hex

    def __str__(self):
        return f"lob {self.unit} {self.hex}"

    @classmethod
    def parse(cls, words):
        return cls(words.name(), words.hex())

    @classmethod
    def candidates(cls, view):
        for unit in ready_units(view, FireTurn):
            if unit.tag(Catapult):
                yield from (cls(unit.id, hex) for hex in view.board.around(unit.hex, 2))

    def check(self, view):
        unit = ready_unit(view, self.unit, FireTurn)
        if not unit.tag(Catapult) or unit.hex.distance(self.hex) > 2:
            raise Refused("X1", f"{unit.id} cannot lob that far.")
        base = Term("rating", 8, "X1", "A stone")
        odds = Odds(kind=AttackKind.SHELL, by=unit.id, target=None, at=self.hex, on_foot=True, base=base, column=8)
        return tuple(structs.replace(odds, target=target.id) for target in view.counters_at(self.hex))

    def resolve(self, resolver, preview):
        give_away(resolver, self.unit)
        for odds in preview:
            attack(resolver, odds)
        resolver.do_next(EndActivation())


class Parley(Question, tag="test_parley"):
    rule = "X1"
    prompt = "parley"

    def wording(self, view):
        return Wording("may parley", "The enemy waves a flag.", "Fight on")


class Catapults(Rule):
    id, title, orders = "X1", "Catapults", (Lob,)

    def prepare(self, state, scenario):
        if "C1" in state.units:
            state.tag("C1", Catapult())

    def phase_began(self, resolver):
        return [Parley(Side.US)] if resolver.state.phase is Phase.MOVEMENT else []


@pytest.fixture
def catapults(monkeypatch):
    monkeypatch.setattr(rules, "RULES", (*rules.RULES, Catapults()))
    monkeypatch.setitem(rules.VERBS, "lob", Lob)


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize("hidden", ["none", "face_down"])
def test_a_new_order_is_waited_for_and_given(window, catapults, hands, hidden):
    game, player = window.start(BATTLE % (hidden, "C1")), hands(window)
    assert window.orders == []
    if hidden == "face_down":
        window.peek()
    player.choose("C1")
    player.use("Lob")
    player.point(Hex.parse("0903"))
    assert window.orders == [] and "cannot lob that far" in window.play.notice[0]
    player.point(Hex.parse("0603"))
    assert window.orders[0] == "lob C1 0603" and game.state.units["C1"].fired_on == 1


def test_its_attacks_get_a_card(window, catapults):
    window.start(BATTLE % ("none", "C1"))
    window.press("tab", "b")

    def card_at(hex):
        window.hover(window.at(Hex.parse(hex)))
        window.settle()
        return window.play.cards_for(window.play.active_tool)[-1]

    assert [row.label for row in card_at("0603").rows] == ["R1: Column 8", "R2: Column 8"]
    assert "your own C1" in card_at("0403").notes[-1].text
    assert card_at("0404").subtitle == "No unit is known to be there"


def test_passing_tells_nobody_whether_a_team_has_the_secret_means(catapults):
    def passed_for(hidden, team, audience):
        return has_nothing_to_do(game_of(BATTLE % (hidden, team)).view(audience), False)

    assert [passed_for("none", team, "both") for team in ("C1", "F1")] == [False, True]
    assert [passed_for("face_down", team, "both") for team in ("C1", "F1")] == [False, False]


def test_without_the_rule_that_side_is_passed_for():
    assert has_nothing_to_do(game_of(BATTLE % ("face_down", "C1")).view("both"), False)


def test_a_new_question_is_put_in_its_own_words(window, catapults):
    game = window.start(BATTLE % ("none", "F1"))
    tool = window.play.active_tool
    assert (tool.status, tool.hint()) == ("may parley", "The enemy waves a flag.")
    window.click_button("Fight on")
    assert not isinstance(game.view().question, Parley)
