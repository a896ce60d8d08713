"""The keys, and the game in brief."""

from __future__ import annotations

import pygame

from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Placed
from firefight.client.ui.keys import for_this_system
from firefight.client.ui.pages import named_pages
from firefight.client.ui.style import BODY, GOLD, TEXT
from firefight.client.ui.text import paragraph_height, write, write_paragraph
from firefight.game.switches import by_source, described
from firefight.rules import HOUSE_RULES

_MOST_ROWS = 12
_SMALLEST = 10
_TOPICS: dict[str, list[tuple[str, str]]] = {
    "A turn": [
        ("Fire", "The sides take turns to fire units. A unit that fires cannot move this turn."),
        ("Movement", "The sides take turns to move units. Enemies that have not acted may fire at them as they go."),
        ("Recovery", "Suppression lifts."),
        ("Artillery", "Missions that are due land, and new ones are called."),
        ("A shot", "Rating plus shifts gives a column. Two dice under it destroy; up to two over it still do harm."),
        ("Halved fire", "For night, and again for low ammunition, a result must be confirmed with 4 or more on a d6."),
        ("Results", "K destroys. Kf: never fires again. Kms: never moves again. S: suppressed until recovery."),
        ("Winning", "More points at the end, for objectives and for units destroyed. See Briefing in the game's menu."),
    ],
    "House rules": [(f"{rule.id} {rule.title}", rule.summary) for rule in HOUSE_RULES],
    "Counters": [
        ("Shape", "US counters are blue with round corners, and Soviet ones red with cut corners and a dark foot."),
        ("Arrow", "The hexside that a vehicle faces."),
        ("Outline, tick", "A white outline: it can act now. A tick: it has acted this turn."),
        ("?", "Face down: not yet spotted, and perhaps a dummy. Hold P to see your own."),
        ("Eye", "With open counters: it is spotted, and so can be fired at."),
        ("In gold", "S suppressed, Kf cannot fire, Km cannot move, Ev evading, F fired, 2/3 laying a bridge."),
        ("In white", "+2 is passengers. 6 is turns of fire, LOW is none left, and •4 is missiles or rockets."),
        ("Crossed out", "A wreck. A Soviet one is in a diamond."),
    ],
    "Mouse": [
        ("Click", "Select a unit, then click a target or a hex."),
        ("Drag", "A unit to a hex moves it. From a hex, the move ends there, facing that way."),
        ("Shift+click", "Add a waypoint, or move into a friend's hex."),
        ("Box, double click", "Select several, or a platoon (A). One click then sends them any distance."),
        ("Right click", "Step back."),
        ("Wheel, right drag", "Zoom at the cursor, and pan. The minimap takes clicks too."),
        ("Trackpad", "Two fingers pan, and so does Alt+drag. Pinch or Ctrl+scroll zooms."),
        ("Log", "Click an attack for its working and its roll."),
    ],
    "Keyboard": [
        ("Arrows, Enter", "Move the hex cursor, and click. Shift+Enter adds a waypoint."),
        ("Tab, N", "Next unit, and next target."),
        ("1 to 6", "A facing or hexside, clockwise from north. On an enemy stack, which counter."),
        ("Space, S, Shift+S", "Pass, skip the rest of the phase, and hold your ground until a shot is fired."),
        ("D, Q, Z", "Shade what the enemy covers, queue moves, and stop being asked a routine question."),
        ("P, Shift+P", "Peek while held, or for this decision. With open counters, look in private."),
        ("V, L, K", "Shade what a hex sees, the ruler, and the working of past attacks."),
        ("O, I, Ctrl+Z, /", "Standing orders, a hint, undo or a take-back, and type an order."),
        ("F1, F7, F8", "The rulebook at the rule in hand, the roster, and the terrain key."),
        ("F11", "Full screen. Ctrl with a digit stands for that function key."),
        ("+ − Home", "Zoom, and the whole map. Shift+arrows pan. PgUp and PgDn scroll the log."),
    ],
    "A screen each": [
        ("To start", "Choose it when you pick a battle, or in a game's menu. Each player scans a code with a phone."),
        ("This screen", "It shows what both sides know, unless a side is played here."),
        ("F3, F4", "The links and who has joined, and the chat."),
        ("Later", "Leaving the game stops the host. Host the same save again, and the same links work."),
    ],
    "Replays": [
        ("Space", "Play or pause. S changes the speed."),
        ("Arrows", "Left and right step by one order, up and down by one turn. With Ctrl they move the hex cursor."),
        ("B, E, G, Tab", "The beginning, the end, the turning point (a star), and the next note or mark."),
        (
            "Timeline",
            "× is a US loss, + a Soviet one, a diamond a mine, a bar a bridge, a dot a note, a band the lead.",
        ),
        ("G, the star", "The turning point. The band shows the lead: the US's above the line and the USSR's below."),
        ("W, N, D", "Whose view to watch, a note on this moment, and the last shot with a rule on and off."),
        ("T, X", "Take over from here as a new game, or export the position or the report."),
    ],
    "Guest rules": [
        ("Switching on", "They are off unless you ask. Under Rules and players, pick a preset or single rules."),
        ("Counters", "The number by the little man is fit figures. A unit's card explains any word on it."),
        (
            "Dice",
            "A success is white with a tick, and a failure dark with a cross. Click a line of the log for its dice.",
        ),
    ],
    **{
        source: [(f"{rule.id} {rule.title}", described(rule)) for rule in rules]
        for source, rules in by_source().items()
    },
    "Editor": [
        ("Click, drag", "Use the tool in hand. Shift+click draws a line from the last place."),
        ("Right click, Del, E", "Erase what that tool makes. With the eraser out, a drag erases."),
        ("Wheel, right drag", "Zoom and pan. So do a trackpad, Alt+drag, + − Home and Shift+arrows."),
        ("G R U M O X C, Tab", "The trays of tools, and the next tool. S is the other side, and B the next brush."),
        ("Arrows, Enter", "Move the hex cursor, and click. Shift+Enter draws a line, or moves the selected unit."),
        ("1 to 6", "A hexside, or the selected unit's facing, clockwise from north."),
        ("V, L", "Shade what a hex sees, and the ruler."),
        ("F3 F4 F5 F6", "Briefings and options, the next error, test play, and the balance."),
        ("F9, Ctrl+P", "The battle's own rules and charts, and print."),
        ("Ctrl+click, Ctrl+A", "With Select, add a unit to the selection (or Ctrl+Enter), and select the whole side."),
        ("Ctrl+C X V", "Copy, cut and paste the selected units, or what is marked in the Copy tray."),
        ("P, [ ]", "A picture of a map to trace, and its strength."),
        ("Lining up", "Shift+arrows move the picture, Space pins its middle, and the arrows nudge a pin."),
    ],
}
_PAGES = named_pages(_TOPICS, _MOST_ROWS)


class Help(ListPage):
    title = "Keys and help"

    def labels(self) -> list[str]:
        return list(_PAGES)

    def layout(self) -> list[Placed]:
        return self.rows() + self.footer([], [])

    def draw(self, surface: pygame.Surface) -> None:
        """Draw the topic in the largest type at which it all fits."""
        super().draw(surface)
        px, area = self.px, self.detail
        rows = [tuple(map(for_this_system, row)) for row in _PAGES[self.labels()[self.chosen]]]
        for size in range(BODY, _SMALLEST - 1, -1):
            bold, plain = px.font(size, bold=True), px.font(size)
            meanings = area.width - max(bold.size(term)[0] for term, _ in rows) - px(16)
            spare = area.height - sum(paragraph_height(meaning, plain, meanings) for _, meaning in rows)
            if spare >= px(4) * len(rows):
                break
        y, gap = area.y + px(4), max(0, min(px(16), spare // len(rows)))
        for term, meaning in rows:
            write(surface, term, bold, GOLD, topleft=(area.x, y))
            room = pygame.Rect(area.right - meanings, y, meanings, area.height)
            y = write_paragraph(surface, meaning, plain, TEXT, room) + gap
