"""The twin test of the engine, and leaks planted to show that it finds them."""

from dataclasses import replace

import pytest
from msgspec import structs

from firefight.engine import view as views
from firefight.engine.events import Cue, Line
from firefight.engine.witness import Witness
from firefight.engine.words import Refused
from firefight.game import chronicle
from firefight.game.game import Game, legal_orders, read_order
from firefight.rules.base.march import Entered
from firefight.rules.base.mines import Minefield
from firefight.rules.base.shellfire import MissionCalled
from firefight.rules.base.turn import Activated
from tests.properties.battles import SECRETS
from tests.properties.twins import Leak, Twins

# On a dark night, who has night sights decides who is seen.
DIM = {"night": "overcast", "ammo": "on"}


def run(twins, every=40):
    steps = []
    for step in twins.lock_step():
        twins.check(legal_orders=len(steps) % every == 0)
        steps.append(step)
    return steps


@pytest.mark.parametrize(
    ("hidden", "seeds"), [("blind", (4, 5, 8)), ("face_down", (1, 4, 5, 10)), ("open", (1, 3, 10))]
)
def test_twins_look_alike_deep_into_the_game(hidden, seeds):
    turns, attacks, apart, verbs = [], 0, 0, set()
    for seed in seeds:
        twins = Twins(seed, hidden)
        steps = run(twins)
        one, other = twins.games
        assert one.view(twins.keeper) != other.view(twins.keeper)
        turns.append(one.state.turn)
        attacks += sum(bool(line.attack) for line in one.log(twins.observer))
        apart += sum(left != right for left, right in steps)
        verbs |= {str(order).split()[0] for step in steps for order in step[0]}
    assert min(turns) >= 3
    assert attacks >= 15
    assert apart >= (10 if hidden == "open" else 40)
    assert verbs >= {"fire", "area", "move", "pivot", "call", "cancel", "watch", "evade", "flare"}


@pytest.mark.parametrize("secret", SECRETS)
def test_each_secret_really_differs(secret):
    twins = Twins(2, "blind", [secret], night="moonlit", ammo="on")
    one, other = twins.games
    assert one.view(twins.keeper) != other.view(twins.keeper)
    twins.check(legal_orders=False)


def hidden_enemies(game):
    return [unit for unit in game.state.counters(game.deciding.enemy) if not unit.spotted]


def plant_ammunition_on_counters(patch):
    face_up = views._face_up
    patch(views, "_face_up", lambda unit, turn: structs.replace(face_up(unit, turn), tags=unit.tags))


def plant_visible_passengers(patch):
    face_up = views._face_up
    patch(views, "_face_up", lambda unit, turn: structs.replace(face_up(unit, turn), passengers=unit.passengers))


def plant_visible_mines(patch):
    patch(Minefield, "shown_to", lambda field, audience: Minefield(field.place))


def plant_blanks_in_blind_play(patch):
    patch(Witness, "sees_blank", lambda witness, unit: unit.on_map)


def plant_knowing_when_one_is_seen(patch):
    patch(Witness, "learns_when_seen", lambda witness, side: True)


def plant_a_line_that_names_the_type(patch):
    patch(Activated, "tell", lambda event, witness: Line(witness.state.units[event.unit].type_id))


def plant_a_line_for_each_call(patch):
    patch(MissionCalled, "tell", lambda event, witness: Line("A radio crackles."))


def plant_a_cue_for_the_camera(patch):
    tell = Activated.tell

    def cued(event, witness):
        line = tell(event, witness)
        return line and structs.replace(line, cue=Cue("notice", witness.state.units[event.unit].hex))

    patch(Activated, "tell", cued)


def plant_a_replay_of_the_truth(patch):
    patch(chronicle, "view_of", lambda state, audience: views.view_of(state, type(audience).UMPIRE))


def plant_a_pause_for_each_hidden_step(patch):
    tell = Entered.tell
    patch(Activated, "tell", lambda event, witness: Line("Engines.", topic="engines"))
    patch(Entered, "tell", lambda event, witness: tell(event, witness) or Line("Engines.", topic="engines"))


def plant_a_refusal_worded_differently(patch):
    preview = Game.preview

    def candid(game, order):
        target = getattr(read_order(order, game.view("umpire")), "target", None)
        if target in game.state.units and target not in game.view().units:
            raise Refused("B4", f"{target} has not been spotted.")
        return preview(game, order)

    patch(Game, "preview", candid)


def plant_orders_that_avoid_mines(patch):
    def wary(game):
        mines = {Minefield: game.state.all(Minefield)}
        return list(legal_orders(replace(game.view(), markers=game.view().markers | mines)))

    patch(Game, "legal_orders", wary)


def plant_undo_that_depends_on_hidden_units(patch):
    patch(Game, "can_undo", property(lambda game: sum(unit.hex.row for unit in hidden_enemies(game)) % 2 == 0))


@pytest.mark.parametrize(
    ("plant", "hidden", "door"),
    [
        (plant_ammunition_on_counters, "face_down", "view"),
        (plant_visible_passengers, "face_down", "view"),
        (plant_visible_mines, "face_down", "view"),
        (plant_visible_mines, "open", "view"),
        (plant_a_line_for_each_call, "open", "log"),
        (plant_orders_that_avoid_mines, "open", "legal orders"),
        (plant_blanks_in_blind_play, "blind", "log"),
        (plant_knowing_when_one_is_seen, "blind", "view"),
        (plant_a_line_that_names_the_type, "face_down", "log"),
        (plant_a_line_for_each_call, "face_down", "log"),
        (plant_a_cue_for_the_camera, "blind", "log"),
        (plant_a_replay_of_the_truth, "face_down", "moments"),
        (plant_a_pause_for_each_hidden_step, "blind", "moments"),
        (plant_a_refusal_worded_differently, "blind", "preview"),
        (plant_orders_that_avoid_mines, "face_down", "legal orders"),
        (plant_undo_that_depends_on_hidden_units, "blind", "undo"),
    ],
)
def test_a_planted_leak_is_caught(plant, hidden, door, monkeypatch):
    plant(monkeypatch.setattr)
    with pytest.raises(Leak) as caught:
        for seed in range(1, 9):
            run(Twins(seed, hidden, **DIM), every=1 if door == "legal orders" else 1000)
    assert caught.value.door == door
