"""Puts a side's panel together: the question's tool, the offers, and the ways to finish with the decision."""

from firefight.engine.cards import Card
from firefight.engine.shots import ShotOffer
from firefight.engine.words import count_of
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.reaction import Hold, Opportunity
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.seat import explain
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.offers import Offers
from firefight.seat.seat import Seat
from firefight.server.describing import actions, marks
from firefight.server.describing.deploying import Deploying
from firefight.server.describing.firing import Firing
from firefight.server.describing.gunnery import Gunnery
from firefight.server.describing.marching import Grouping, show_fire_on
from firefight.server.describing.moving import Moving
from firefight.server.describing.offering import Offering
from firefight.server.describing.panel import Button, Choice, Panel, Point, cautioned, giving
from firefight.server.describing.tool import Tool


def _tool(seat: Seat, choice: Choice) -> Tool:
    match seat.view.question:
        case ShotOffer():
            return Firing(seat, choice)
        case MoveTurn():
            return Grouping(seat, choice) if choice.mode == "group" else Moving(seat, choice)
        case SetUp():
            return Deploying(seat, choice)
        case CallMissions():
            return Gunnery(seat, choice)
    return Tool(seat, choice)


def after_tap(seat: Seat, choice: Choice, point: Point) -> Choice:
    return Offering(_tool(seat, choice), Offers(seat)).tapped(point)


def step_back(choice: Choice, start: Choice) -> Choice | None:
    """``start`` is the choice that the question opens with."""
    if choice.at:
        return choice.but(at=None)
    if choice.waypoints:
        return choice.but(waypoints=choice.waypoints[:-1])
    if choice.mode and choice.mode != start.mode:
        return choice.but(mode="", chosen=())
    return choice.anew() if choice.selected != start.selected else None


def opening_choice(seat: Seat) -> Choice:
    return Offering(_tool(seat, Choice()), Offers(seat)).choice


def decision_panel(seat: Seat, choice: Choice) -> Panel:
    offers = Offers(seat)
    offering, wording = Offering(_tool(seat, choice), offers), offers.wording
    panel = Panel(offering.choice)
    if wording.odds:
        panel.cards.append(explain.odds_card(seat.view, wording.odds))
    if wording.card:
        panel.cards.append(wording.card)
    if wording.focus:
        panel.marks.append(marks.ring(wording.focus, "danger"))
    offering.fill(panel)
    if wording.focus and not choice.at:
        panel.focus.append(wording.focus)
    if wording.hint:
        panel.hint = f"{wording.hint} {panel.hint if offering.taken else ''}".strip()
    if wording.delegate:
        panel.buttons.append(Button(wording.delegate, "r", act=actions.Delegate()))
    busy = panel.choice.selected or panel.choice.mode == "group" or panel.choice.at
    if isinstance(offers.question, MoveTurn) and not busy:
        _add_plans(seat, panel)
    # While an order is being put together, a thumb is kept away from passing.
    if not panel.endings and (
        offers.question.interrupts or not (panel.confirm or choice.selected or choice.mode == "group")
    ):
        panel.endings = _endings(seat, offers, idle=not panel.stops)
    return panel


def _add_plans(seat: Seat, panel: Panel) -> None:
    autopilot = seat.autopilot
    if plans := [plan for plan in autopilot.planned if not seat.view.units[plan.unit].action]:
        card = Card(f"Planned: {count_of(len(plans), 'move')}")
        show_fire_on(seat.view, plans, panel, card)
        panel.cards.append(card)
        panel.hint = autopilot.news or panel.hint
        panel.buttons.append(Button("Drop plans", "x", act=actions.DropPlans(tuple(p.unit for p in autopilot.planned))))
        if autopilot.due(seat.view):
            panel.buttons.append(Button("Go", "g", act=actions.Go(), primary=True))


def _endings(seat: Seat, offers: Offers, idle: bool) -> list[Button]:
    """Skipping is the primary button only if the side is ``idle``, with no unit that could act."""
    question, decline, endings = offers.question, offers.wording.decline, []
    routine = [kind for kind in offers.kinds if kind.offer and kind.offer.routine]
    if question.routine or (routine and has_nothing_to_do(seat.view, False, routine)):
        endings.append(Button("Stop asking", "z", act=actions.StopAsking()))
    if decline != "":
        primary = decline is not None and not question.interrupts
        passing = Button(decline or "Pass", "space", act=giving([Pass()]), primary=primary)
        endings.append(cautioned(passing, seat.caution(Pass())))
    # In a drill it would throw the try away.
    if decline is None and seat.table.is_battle:
        skipping = Button("Skip rest of phase", "s", act=actions.Skip(), primary=idle)
        endings.append(cautioned(skipping, seat.skip_caution()))
    if isinstance(question, Opportunity):
        endings.append(Button("Not in this move", "h", act=giving([Hold()])))
    return endings
