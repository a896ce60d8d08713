"""The screen on which a game is played."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from firefight.client.hud.mapscene import MapScene
from firefight.client.hud.pointer import Cursor
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.map.camera import Camera
from firefight.client.map.framing import find_force, open_on
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.advice import draw_advice
from firefight.client.play.boxes import caution_box, game_menu, order_prompt, proposal_box, who_looks_box
from firefight.client.play.context import Context
from firefight.client.play.curtain import HAND_OVER_HINT, Curtain, hand_over_commands
from firefight.client.play.standing import standing_order_box, whole_side_commands
from firefight.client.play.tool import Tool
from firefight.client.play.toolbox import tool_for
from firefight.client.settings import ANIMATION_SPEEDS
from firefight.client.sounds.announcer import Announcer
from firefight.client.ui.commands import GAP, Command, Placed, flow, right_aligned, spread
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import BAR, DANGER, DIM, GO, GOLD, INK, TEXT, WARNING, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.cards import Card
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.ladder.entering import is_rated
from firefight.seat import explain
from firefight.seat.advice import Adviser
from firefight.seat.cautions import Caution
from firefight.seat.log import has_working
from firefight.seat.proposals import Proposal
from firefight.seat.record import Record
from firefight.seat.reel import Reel
from firefight.seat.roster import RosterRow
from firefight.seat.seat import Seat
from firefight.seat.table import Table

if TYPE_CHECKING:
    from firefight.client.app import App

# A key or click too many by one player must not pass for the other.
_GUARD_SECONDS = 1.0
_STEPS_A_FRAME = 20


class PlayScene(MapScene):
    names_move = slides = True

    def __init__(self, app: App, table: Table, show_result: Callable[[], None]) -> None:
        super().__init__(app, table.view.board, table.scenario.options.night is not Darkness.OFF)
        self.table = table
        self.tool: Tool | None = None
        self.show_result = show_result
        self.screens: Callable[[], None] | None = None
        """What the menu's "A screen each" does, if it is offered."""

        self.adviser = Adviser()
        self._announcer = Announcer(app.speaker)
        self.notice = ("", False)
        self._result_shown = False
        self.guard = 0.0
        """The seconds for which the buttons that end a decision stay off."""

        self._last_asked: Side | None = None
        self._proposal: Proposal | None = None
        self._peek_latched = False
        # Where a player has been looking is a secret too, so each seat has its own camera.
        self._cameras: dict[Side | None, Camera] = {}
        self._framed: set[Side | None] = set()
        self._seat = table.seated
        self._reopened = False

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def reel(self) -> Reel:
        return self.table.reel

    @property
    def scenario(self) -> Scenario:
        return self.table.scenario

    def close(self) -> None:
        self.table.host.close()

    def build(self) -> None:
        super().build()
        self._take_seat()
        if not (self._peek_latched or pygame.K_p in self.app.held):
            self.table.peek(False)

    # What the tools ask for

    def notify(self, text: str, warning: bool = True) -> None:
        self.notice = text, warning

    def cancel_notice(self) -> None:
        self.notice, self._reopened = ("", False), False

    def topic(self) -> str | None:
        return self.links.at(self.frame.hint.midleft) or super().topic()

    def choose(self, title: str, choices: Mapping[str, Callable[[], object]]) -> None:
        if len(choices) == 1:
            next(iter(choices.values()))()
        else:
            self.app.push(Dialog(self.app, title, "", [Command(label, run) for label, run in choices.items()]))

    def confirm(self, caution: Caution, seat: Seat, proceed: Callable[[], object]) -> None:
        self.app.push(caution_box(self.app, caution, seat, proceed))

    # Time

    def update(self, seconds: float) -> bool:
        table, speed = self.table, ANIMATION_SPEEDS[self.app.settings.animation]
        record = Record(table.host.save)
        self.guard -= seconds
        self.reel.advance(seconds * (speed or 0))
        for _ in range(_STEPS_A_FRAME):
            if speed is None:
                self.reel.skip()
            played = record.orders
            self._proposal = table.proposal or self._proposal
            table.step()
            if table.thinking and record.orders == played:
                break
        self._announcer.follow_game(table)
        if table.curtain:
            titles = {side: table.host.title(side) for side in Side}
            self.app.push(Curtain(self.app, table.curtain, titles, table.lift_curtain))
            return True
        if (proposal := table.proposal) and table.plays(proposal.to):
            self.app.push(proposal_box(self.app, table, proposal, partial(self._answer, proposal)))
            return True
        self._take_seat()
        self._fit_tool()
        tool = self.active_tool
        self.adviser.update(tool.seat.view_for_advice if tool else None)
        if table.finished and not self._result_shown:
            self._result_shown = True
            self.show_result()
        at_rest = table.awaiting or table.handing_over or table.finished or table.waiting_for
        return super().update(seconds) or self.adviser.thinking or self.guard > 0 or not at_rest

    def _answer(self, proposal: Proposal, agreed: bool) -> None:
        # A player at another screen may have withdrawn it while the box was open.
        if proposal == self.table.proposal:
            self.table.answer(proposal.to, agreed)

    def _take_seat(self) -> None:
        seat = self.table.seated
        if seat is not self._seat or seat not in self._cameras:
            self._reopened = self._seat is not None and seat is None
            self._seat, self.tool = seat, None
            self.pointer.cursor = self.pointer.drag = None
            self.notice = ("", False)
            self.put_tools_away()
            self.map.camera = self._cameras.setdefault(seat, Camera(self.map.board, self.frame.map))
            self.map.camera.resize(self.frame.map)

    def new_context(self) -> Context:
        assert self.table.deciding
        return Context(Seat(self.table, self.table.deciding), self.pointer, self.notify, self.choose, self.confirm)

    def new_tool(self) -> Tool:
        return tool_for(self.new_context())

    def show_force(self) -> None:
        """The camera goes by the screen's view, so it tells no secret."""
        force = [piece.hex for piece in self.map.pieces(self.view) if piece.side is self.table.deciding]
        if self._seat not in self._framed:
            self._framed.add(self._seat)
            open_on(self.map.camera, self.px.scale, force)
        elif self.view.question and not self.view.question.interrupts:
            find_force(self.map.camera, force)

    def _show_ready(self, tool: Tool) -> None:
        """The last units that can act may all be off the screen. Those in view are tried first, as that is cheap."""
        camera, own = self.map.camera, tool.context.own_pieces()
        own_turn = self.view.question and not self.view.question.interrupts
        if own_turn and not any(tool.lead.is_ready(piece) for piece in own if camera.will_show(piece.hex)):
            find_force(camera, [piece.hex for piece in own if tool.lead.is_ready(piece)])

    def _fit_tool(self) -> None:
        if not self.table.asking:
            self.tool = None
        elif self.tool is None and self.table.awaiting:
            self.show_force()
            self.tool = self.new_tool()
            self._show_ready(self.tool)
            autopilot = self.tool.seat.autopilot
            self.notice, autopilot.news = (autopilot.news, True), ""
            if self._proposal and self._proposal.kind == "draw":
                self.notify(f"The {self._proposal.to.label} declines the draw.")
            if self._last_asked is self.tool.side.enemy and not self.table.seated:
                self.guard = _GUARD_SECONDS
            self._last_asked, self._proposal = self.tool.side, None

    @property
    def active_tool(self) -> Tool | None:
        """An order may have been given since the last frame."""
        if not self.table.asking:
            self.tool = None
        return self.tool if self.table.awaiting else None

    # Input

    def press(self, key: str) -> None:
        tool = self.active_tool
        if self.reel.current and key in ("space", "return", "escape"):
            self.reel.skip()
            return
        if key not in ("p", "f1", "shift+left shift", "shift+right shift"):
            self.cancel_notice()
        if key in ("space", "s", "shift+s") and tool and self.guard > 0:
            self.notify(f"The {tool.side.label} decides now, so that key was ignored.")
        elif key == "p" and tool and self.table.can_ask_for_privacy:
            self.table.ask_for_privacy()
        elif key == "p" and tool and self.table.can_end_privacy:
            self.table.end_privacy()
        elif key == "p" and not self.table.must_ask_who_looks:
            self._peek_latched = False
            self.table.peek(True)
        elif key in ("p", "shift+p"):
            self._latch_peek()
        elif key == "escape":
            self._step_back(then_menu=True)
        elif tool and key in ("tab", "shift+tab"):
            tool.select_next(1 if key == "tab" else -1)
        elif tool and key == "n":
            tool.point_at_next_target()
        elif tool and key == "o":
            self.app.push(standing_order_box(self.app, tool.context))
        elif tool and key == "/":
            self.app.push(order_prompt(self.app, tool.seat))
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYUP and event.key == pygame.K_p):
            if not self._peek_latched:
                self.table.peek(False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and self.reel.current:
            self.reel.skip()
        else:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.cancel_notice()
            super().handle(event)

    def click(self, cursor: Cursor) -> None:
        if tool := self.active_tool:
            self.log.reset()
            tool.lead.click(cursor)

    def takes_drag(self, start: Cursor) -> bool:
        return bool((tool := self.active_tool) and tool.lead.takes_drag(start))

    def drag_began(self, start: Cursor) -> None:
        if tool := self.active_tool:
            tool.lead.drag_began(start)

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if tool := self.active_tool:
            tool.lead.drop(start, end)

    def cancel(self) -> None:
        self._step_back(then_menu=False)

    def _step_back(self, then_menu: bool) -> None:
        tool = self.active_tool
        if not (self.put_tools_away() or (tool and tool.lead.cancel())) and then_menu:
            self.menu_command().run()

    def menu_command(self) -> Command:
        return Command("Menu", self._open_menu, "escape")

    def _open_menu(self) -> None:
        tool = self.active_tool
        self.app.push(game_menu(self.app, self.table, tool.seat if tool else None, self.rules_command(), self.screens))

    def references(self) -> list[Command]:
        return [self.roster_command(), self.terrain_command()]

    def pick_from_roster(self, row: RosterRow) -> None:
        super().pick_from_roster(row)
        if (tool := self.active_tool) and row.unit and self.view.units[row.unit].in_play:
            tool.context.select(row.unit)

    def final_commands(self) -> list[Command]:
        return [Command("Result", self.show_result, "r", primary=True)]

    def annotate(self, notes: Annotations) -> None: ...

    def _latch_peek(self) -> None:
        if self.table.must_ask_who_looks:
            self.app.push(who_looks_box(self.app, self.table, self._peek_as))
        else:
            self._peek_latched = self.table.peeker is None
            self.table.peek(self._peek_latched)

    def _peek_as(self, side: Side) -> None:
        if self.table.say_who_looks(side):
            self._latch_peek()
            self.notify("Tap P to hide your counters again.", warning=False)
        else:
            self.notify(f"The {side.enemy.label} must decide now. You can peek when the decision is yours.")

    def aids(self) -> list[Command]:
        """Undo is always offered: on a shared screen, whether it is possible could betray a secret order."""
        if is_rated(self.table.host.save):
            return [self._undo_command()]
        advice, tool = self.adviser.decision, self.active_tool
        follow = Command("Do it", partial(tool.context.give, advice.order), "i") if advice and tool else None
        return [follow or Command("Hint", self._ask_advice, "i"), self._undo_command()]

    def _undo_command(self) -> Command:
        return Command("Undo", self._undo, "ctrl+z")

    def endings_for(self, tool: Tool) -> list[Command]:
        return tool.endings()

    def _ask_advice(self) -> None:
        if self.tool and (view := self.tool.seat.view_for_advice):
            self.adviser.ask(view)
        elif self.table.can_ask_for_privacy:
            self.notify("A hint would show your secrets. Ask for it in private (P).")
        else:
            self.notify("A hint would show your secrets. Ask for it while you peek (P).")

    def _undo(self) -> None:
        side = self.table.seated or self.table.deciding
        if side and (reason := Seat(self.table, side).undo()):
            self.notify(reason)
        else:
            self.tool = self._last_asked = None

    # Layout and drawing

    def layout(self) -> list[Placed]:
        px, frame, tool, table = self.px, self.frame, self.active_tool, self.table
        placed = spread(px, [*self.sight_commands(), self.menu_command()], frame.tools)
        placed += spread(px, self.references(), frame.references)
        if table.handing_over:
            *stops, leave = hand_over_commands(table, self.confirm)
            right = right_aligned(px, [self._undo_command(), leave], frame.actions.right, self._last_row)
            return placed + right + self._flowed(stops, right[0][1].left - px(GAP))
        if tool is None:
            last = self.final_commands() if table.finished else []
            return placed + right_aligned(px, last, frame.actions.right, frame.actions.y) if last else placed
        standing = [
            *whole_side_commands(tool.context),
            Command("…", lambda: self.app.push(standing_order_box(self.app, tool.context))),
        ]
        placed += spread(px, standing, self._standing_row)
        endings = self.endings_for(tool)
        if self.guard > 0:
            endings = [replace(command, enabled=False) for command in endings]
        right = right_aligned(px, [*self.aids(), *endings], frame.actions.right, self._last_row)
        commands = tool.commands()
        if table.can_peek:
            commands.insert(0, Command("Peek", self._latch_peek, "p", chosen=table.peeker is not None))
        elif table.can_ask_for_privacy and not tool.context.selected:
            commands.append(Command("Look in private…", table.ask_for_privacy, "p"))
        elif table.can_end_privacy:
            commands.append(Command("Both may look", table.end_privacy, "p"))
        if (waived := tool.seat.autopilot.waived) and not tool.context.selected:
            commands.append(Command("Ask again", waived.clear, "shift+z"))
        if (holder := table.holder) and not tool.context.selected:
            commands.append(Command(f"{holder.label}: stop holding", table.stop_holding, "shift+h"))
        return placed + right + self._flowed(commands, right[0][1].left - px(GAP))

    def _flowed(self, commands: list[Command], right: int) -> list[Placed]:
        """Beside the endings if they fit in the bar. What does not fit goes above it, over the map."""
        px, frame = self.px, self.frame
        two_rows = frame.actions.height > px(60)
        placed = flow(px, commands, frame.actions if two_rows else frame.actions.move_to(width=right - frame.actions.x))
        fits = [(command, area) for command, area in placed if area.y == frame.actions.y]
        rest = [command for command, _ in placed[len(fits) :]]
        beside = flow(px, rest, pygame.Rect(frame.actions.x, self._last_row, right - frame.actions.x, 0))
        if two_rows and all(area.y == beside[0][1].y for _, area in beside):
            return fits + beside
        return fits + flow(px, rest, frame.map.inflate(-px(20), 0).move_to(y=frame.map.bottom - px(32 + GAP)))

    @property
    def _last_row(self) -> int:
        return self.frame.actions.bottom - self.px(32 + GAP)

    @property
    def _standing_row(self) -> pygame.Rect:
        tools = self.frame.tools
        return pygame.Rect(tools.x + self.px(66), tools.bottom + self.px(5), tools.width - self.px(66), self.px(24))

    def draw(self, surface: pygame.Surface) -> None:
        if self.table.curtain or (self.table.proposal and self.table.private):
            surface.fill(BAR)
            return
        px, frame, tool, view = self.px, self.frame, self.active_tool, self.view
        notes = tool.annotations() if tool else Annotations()
        self.annotate(notes)
        notes.over += [partial(draw_advice, self.adviser), self._draw_banners]
        self.draw_map(surface, notes)
        self.draw_panel(surface, self.cards_for(tool), self._standing_row.bottom + px(8))
        side = self.tool.side if self.tool else view.chain.side if view.chain else None
        if self.roster:
            owner = self.table.seated or side or Side.US
            self.roster.draw(surface, px, view, owner, frame.column, tool.context.selected if tool else None)
        if tool:
            write(surface, "React (O)", px.font(13), DIM, midleft=(frame.tools.x + px(2), self._standing_row.centery))
            status = self._status(tool)
        else:
            status = "Game over" if view.outcome else self.table.host.title(side) if side else ""
            if self.table.private and (side := self.table.seated):
                status = f"{side.label} eyes only"
            elif self.table.thinking and (side := self.table.deciding):
                status = f"{side.label} is thinking"
            elif self.table.waiting_for:
                side = self.table.waiting_for
                status = f"{self.table.host.title(side)} decides"
        draw_top_bar(
            surface, px, frame.top, view, self.table.scenario.name, status, side, self.tumble, self.table.is_battle
        )
        notice, warning = self.notice
        hint = notice or self._hint(tool)
        colour = (WARNING if warning else GOLD) if notice else TEXT
        written = write_fitted(surface, px, hint, 15, colour, frame.hint, middle=True)
        self.links.add_cited(written, hint)

    def _status(self, tool: Tool) -> str:
        full = f"{self.table.host.title(tool.side)} {tool.status}"
        room = self.px(222 if self.view.chain and self.view.chain.die else 370)
        return full if self.px.font(15, bold=True).size(full)[0] <= room else f"{tool.side.label} {tool.status}"

    def _hint(self, tool: Tool | None) -> str:
        if self.table.handing_over:
            return HAND_OVER_HINT
        if side := self.table.waiting_for:
            return f"Waiting for the {self.table.host.title(side)} to {'answer' if self.table.proposal else 'decide'}."
        if tool is None:
            return "Click, or press Esc, to skip." if self.reel.current else ""
        if self.measuring:
            return "Ruler: click a hex to measure from, and point at another. Esc puts it away."
        return tool.hint()

    def cards_for(self, tool: Tool | None) -> list[Card]:
        if self.measuring or self.log.picked:
            return self.inspection_cards()
        cards = (tool.cards() if tool else []) or self.inspection_cards()
        if advice := self.adviser.card():
            return [*cards, advice]
        # An attack says more than the checks that follow it.
        recent = [line for line in self.reel.lines[-6:] if has_working(line)]
        last = max(reversed(recent), key=lambda line: line.attack is not None, default=None)
        return cards or ([explain.attack_card(self.view, last)] if last else [])

    def _draw_banners(self, canvas: Canvas) -> None:
        area, table = self.frame.map, self.table
        if looker := table.seated if table.can_end_privacy else table.peeker:
            pygame.draw.rect(canvas.surface, GOLD, area, self.px(4))
            text = f"{looker.label} secrets are showing: {looker.enemy.label}, look away"
            canvas.chip(text, Vector2(area.centerx, area.top + self.px(12)), 13, INK, GOLD)
        elif self._reopened:
            canvas.chip("Both players may look", Vector2(area.centerx, area.top + self.px(16)), 14, WHITE, GO)
        elif table.seated and self.reel.current and table.recapping:
            canvas.chip("While you were away", Vector2(area.centerx, area.top + self.px(16)), 14, INK, GOLD)
        if table.host.warning:
            strip = pygame.Rect(area.x, area.top + self.px(28), area.width, self.px(24))
            pygame.draw.rect(canvas.surface, DANGER, strip)
            write(
                canvas.surface,
                table.host.warning,
                self.px.font(13, bold=True),
                WHITE,
                width=strip.width - 8,
                center=strip.center,
            )
