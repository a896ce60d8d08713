"""A campaign between battles: its route, its score, a briefing, and both forces."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.campaign.keeping import CampaignFile, battle_marked, campaign_of
from firefight.campaign.state import Campaign, Fought
from firefight.campaign.wording import stakes_in_words, standing
from firefight.client.campaign import route
from firefight.client.campaign.forces import draw_force
from firefight.client.campaign.refit import RefitPage
from firefight.client.campaign.starting import ask_for_seating, fight, names_of
from firefight.client.course.drilling import DrillScene
from firefight.client.course.reviewing import open_review
from firefight.client.rulebook.scene import Rulebook
from firefight.client.scenes.opening import replay_opened
from firefight.client.scenes.page import Page
from firefight.client.scenes.preview import draw_preview
from firefight.client.scenes.writing import write_report
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Dialog, waiting
from firefight.client.ui.scene import ARROWS
from firefight.client.ui.style import CARD, DIM, SIDE_COLOURS, SIDE_TEXT, TEXT, WHITE
from firefight.client.ui.text import write
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Phase, Side
from firefight.files.errors import FileError
from firefight.files.games import Opened
from firefight.files.saves import Save
from firefight.game.opening import opening_state
from firefight.rules.club.conditions import RULESET_NAME
from firefight.rules.schema import Ruleset
from firefight.seat.summary import club_rules_in_words, options_in_words, side_briefing, victory_in_words
from firefight.training.course import read_course
from firefight.training.gradebook import Gradebook
from firefight.training.syllabus import syllabus_of

if TYPE_CHECKING:
    from firefight.client.app import App

_REFIT_KEYS = {Side.US: "u", Side.USSR: "r"}
_MOST_RULE_BUTTONS = 3


def open_campaign(app: App, path: Path, finished: Save | None = None) -> None:
    try:
        file = CampaignFile(path, finished=finished)
    except FileError as error:
        app.push(Dialog(app, "The campaign cannot be opened", str(error)))
    else:
        show_campaign(app, file)


def show_campaign(app: App, file: CampaignFile) -> None:
    app.home()
    app.push(CampaignScene(app, file))


def count_battle(app: App, save: Save) -> Command:
    """Count a battle that has just ended, and give the way back to its campaign."""
    path = campaign_of(save)
    if path is None:
        text = (
            "It is not among this computer's saves. Open it with Campaign on the menu, and it will count this battle."
        )
        return Command("To the campaign", lambda: app.push(Dialog(app, "Where is the campaign?", text)), "c")
    # If this fails the button will say why, and the battle is counted whenever the campaign next opens.
    with suppress(FileError):
        CampaignFile(path, finished=save).close()
    return Command("To the campaign", partial(open_campaign, app, path, save), "return", primary=True)


class CampaignScene(Page):
    def __init__(self, app: App, file: CampaignFile) -> None:
        super().__init__(app)
        self.file, self.chosen = file, file.campaign.route[-1]
        self._names: dict[Side, str] = {}
        self._view: View | None = None
        self._sharpening = False

    def close(self) -> None:
        self.file.close()

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def scenario(self) -> Scenario:
        return self.campaign.written(self.chosen)

    @property
    def audience(self) -> Audience:
        people = [side for side in Side if side not in self.campaign.progress.seating.computers]
        if len(people) == 1:
            return Audience(people[0])
        return Audience.BOTH if people else Audience.UMPIRE

    # Where things go

    @property
    def _route_area(self) -> pygame.Rect:
        return self.body.move_to(height=min(self.px(112), self.body.height * 23 // 100))

    def _panel(self, side: Side) -> pygame.Rect:
        px, body, top = self.px, self.body, self._route_area.bottom + self.px(12)
        width, height = body.width * 39 // 100, (body.bottom + px(4) - top - px(8)) // 2
        return pygame.Rect(body.right - width, top + list(Side).index(side) * (height + px(8)), width, height)

    @property
    def _battle_area(self) -> pygame.Rect:
        body, panel = self.body, self._panel(Side.US)
        return pygame.Rect(body.x, panel.y, panel.x - self.px(14) - body.x, body.bottom - panel.y)

    def _left_column(self) -> tuple[pygame.Rect, list[Placed]]:
        """The map, and below it the buttons for the chosen battle."""
        px, area = self.px, self._battle_area
        column = pygame.Rect(area.x, area.y + px(34), area.width * 46 // 100, area.height - px(34))
        buttons = flow(px, self._battle_commands(), column)
        height = buttons[-1][1].bottom - column.y + px(8) if buttons else 0
        columns, rows = self.scenario.map.size
        picture = column.move_to(height=min(column.height - height, column.width * 6 * rows // (5 * columns) + px(16)))
        return picture, [(command, place.move(0, picture.height + px(8))) for command, place in buttons]

    # What it shows

    def build(self) -> None:
        super().build()
        self._names = names_of(self.campaign.progress.seating)
        # The ground alone: who stands on it depends on the refit, and may be secret.
        state = opening_state(self.scenario)
        state.phase, state.units = Phase.SETUP, {}
        self._view = view_of(state, Audience.BOTH)
        area, left = self._battle_area, self._left_column()[0].right + self.px(14)
        room = pygame.Rect(left, area.y + self.px(34), area.right - left, area.height - self.px(34))
        self.add_text_box(room, "\n\n".join(" ".join(part.split()) for part in self._paragraphs() if part))

    def _paragraphs(self) -> list[str]:
        campaign, scenario, parts = self.campaign, self.scenario, []
        if fought := route.result_of(campaign, self.chosen):
            parts.append(f"{fought.verdict}. Units lost: US {fought.losses[Side.US]}, USSR {fought.losses[Side.USSR]}.")
        parts.append(scenario.briefing)
        parts += [f"New: {rule.title} ({rule.id}). {rule.summary}" for rule in campaign.new_rules(self.chosen)]
        parts += club_rules_in_words(scenario)
        for side in Side:
            if scenario.force(side).briefing and (
                scenario.options.hidden is Hidden.NONE or self.audience is Audience(side)
            ):
                parts.append(f"{side.label}: {side_briefing(scenario, side)}")
        stakes = stakes_in_words(campaign.plan, self.chosen)
        return [*parts, victory_in_words(scenario), stakes, options_in_words(scenario.options)]

    def _battle_commands(self) -> list[Command]:
        if fought := route.result_of(self.campaign, self.chosen):
            looks: list[tuple[str, str, Callable[[Opened], None]]] = [
                ("Replay", "w", partial(replay_opened, self.app)),
                ("Report", "x", lambda opened: write_report(self.app, opened.save)),
                ("Review", "v", lambda opened: open_review(self.app, opened.save)),
            ]
            return [Command(label, partial(self._look_back, fought, then), key) for label, key, then in looks]
        rules = self.campaign.new_rules(self.chosen)
        if len(rules) > _MOST_RULE_BUTTONS:
            choices = [Command(rule.title, partial(self._explain, rule)) for rule in rules]
            return [Command("New rules…", lambda: self.app.push(Dialog(self.app, "New rules", "", choices)), "1")]
        return [Command(f"New: {rule.title}", partial(self._explain, rule), str(n)) for n, rule in enumerate(rules, 1)]

    def layout(self) -> list[Placed]:
        px, campaign, placed = self.px, self.campaign, self._left_column()[1]
        between = campaign.coming is not None and campaign.progress.started is None
        for side in Side:
            if side not in campaign.progress.seating.computers:
                label = "Refit" if between and campaign.progress.fought else "Force"
                command, panel = Command(label, partial(self._refit, side), _REFIT_KEYS[side]), self._panel(side)
                placed += right_aligned(px, [command], panel.right - px(6), panel.y + px(6))
        players = Command("Players", partial(ask_for_seating, self.app, campaign, self._keep), "p", enabled=between)
        if campaign.coming is None:
            return placed + self.footer([], [])
        label = f"{'Start' if between else 'Continue'} battle {len(campaign.route)}"
        start = Command(label, partial(fight, self.app, self.file), "return", primary=True)
        return placed + self.footer([players], [start])

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or self._sharpening

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, campaign, area = self.px, self.campaign, self._battle_area
        self._draw_heading(surface)
        route.draw_route(surface, px, campaign, self.chosen, self._route_area)
        name = write(surface, self.scenario.name, px.font(20, bold=True), width=area.width, topleft=area.topleft)
        if (minutes := self.scenario.minutes) and area.right - name.right > px(150):
            write(
                surface,
                f"About {minutes} minutes",
                px.font(13),
                DIM,
                midleft=(name.right + px(14), name.centery + px(2)),
            )
        if self._view:
            self._sharpening = draw_preview(surface, px, self._view, self._left_column()[0])
        for side in Side:
            force = campaign.plan.battles[campaign.route[-1]].force(side).name
            title = " · ".join(filter(None, [side.label, self._names.get(side) or force]))
            draw_force(surface, px, campaign, side, title, campaign.shows(side, self.audience), self._panel(side))
        if campaign.coming is None:
            left, winner = self.sheet.x + px(110), campaign.leader
            banner = pygame.Rect(left, self.sheet.bottom - px(50), self.sheet.right - left, px(44))
            pygame.draw.rect(surface, SIDE_COLOURS[winner] if winner else CARD, banner, border_radius=px(8))
            words = standing(campaign)
            face = px.font(22 if px.font(22, bold=True).size(words)[0] < banner.width else 16, bold=True)
            write(surface, words, face, WHITE, width=banner.width, center=banner.center)

    def _draw_heading(self, surface: pygame.Surface) -> None:
        px, campaign, left = self.px, self.campaign, self.sheet.right
        score = f"{campaign.score(Side.US)} : {campaign.score(Side.USSR)}"
        for text, size, colour in (
            ("USSR", 17, SIDE_TEXT[Side.USSR]),
            (score, 28, TEXT),
            ("US", 17, SIDE_TEXT[Side.US]),
        ):
            left = write(surface, text, px.font(size, bold=True), colour, midright=(left, px(27))).left - px(12)
        name, corner = campaign.plan.name, (self.sheet.x, px(27))
        write(surface, name, px.font(22, bold=True), width=left - self.sheet.x, midleft=corner)

    # What it does

    def choose(self, battle: str) -> None:
        self.chosen, self.focus = battle, None
        self.app.rebuild()

    def press(self, key: str) -> None:
        if key in ARROWS and self.focus is None:
            self.choose(route.beside(self.campaign, self.chosen, *ARROWS[key]))
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for battle, card in route.cards(self.px, self.campaign, self.chosen, self._route_area).items():
                if card.collidepoint(event.pos):
                    self.choose(battle)
        super().handle(event)

    def _keep(self, campaign: Campaign) -> None:
        try:
            self.file.keep(campaign)
        except FileError as error:
            self.app.push(Dialog(self.app, "Nothing has been changed", str(error)))

    def _refit(self, side: Side) -> None:
        show = partial(self.app.push, RefitPage(self.app, self.file, side, self._keep))
        if self.campaign.shows(side, self.audience):
            show()
        else:
            text = f"This shows the {side.label}'s secrets, so the other player must look away."
            self.app.push(Dialog(self.app, "In private", text, [Command(f"Show the {side.label} force", show, "y")]))

    def _look_back(self, fought: Fought, then: Callable[[Opened], None]) -> None:
        try:
            opened, why = battle_marked(fought.mark), "Its save is no longer in the saves folder."
        except FileError as error:
            opened, why = None, str(error)
        if opened:
            then(opened)
        else:
            self.app.push(Dialog(self.app, "That battle cannot be opened", f"{why}\n\nIts result still counts."))

    def open_rulebook(self, rule: str | None = None) -> None:
        self.app.push(Rulebook(self.app, self.scenario, rule))

    def _explain(self, rule: Rule) -> None:
        choices = [
            Command("Its page in the rulebook", partial(self.open_rulebook, rule.id), "r"),
            Command("Try its drills", partial(self._drill, rule), "d"),
        ]
        self.app.push(Dialog(self.app, f"{rule.title} ({rule.id})", rule.summary, choices))

    def _drill(self, rule: Rule) -> None:
        """Under the campaign's ruleset. Night and ammunition have theirs under their parts, such as N1."""
        with waiting(self.app, "Finding the drills…"):
            course = read_course(
                syllabus=syllabus_of(Ruleset.of(self.scenario) if RULESET_NAME.of(self.scenario) else None)
            )
        taught = (drill for drill in course.drills if drill.lesson.level)
        if drills := [drill for drill in taught if rule.id in (drill.rules[0], drill.rules[0][0])]:
            self.app.push(DrillScene(self.app, drills, Gradebook(), None))
        else:
            self.app.push(Dialog(self.app, "No drill", f"{rule.title} has no drill that works under these rules."))
