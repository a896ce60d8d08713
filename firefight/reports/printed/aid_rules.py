"""The optional rules in force, as each describes itself. The guest rules have a page of their own."""

from collections.abc import Iterator

from firefight.engine.aid import Aid
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.reports.drawing.pdf import Page
from firefight.reports.printed.blocks import BODY, STRONG, Block, heading, paged, paragraph, table
from firefight.reports.printed.paper import Paper
from firefight.reports.rule_order import in_book_order
from firefight.rules import rulebook_for


def aids(scenario: Scenario) -> list[tuple[Rule, Aid]]:
    rules = rulebook_for(scenario)

    def in_force(aid: Aid) -> Aid:
        clauses = [text for clause, text in aid.clauses if clause not in rules.replaced]
        return aid._replace(reminder=" ".join([*clauses, aid.reminder]))

    return [(rule, in_force(aid)) for rule in in_book_order(rules) if any(aid := rule.aid(scenario))]


def _titled_aids(scenario: Scenario, guest: bool) -> Iterator[tuple[str, Aid]]:
    """A rule in several parts goes by the title of the first."""
    titles = {rule.id: rule.title for rule in rulebook_for(scenario) if rule.summary}
    for rule, aid in aids(scenario):
        if rule.guest is guest and aid.reminder:
            yield f"{titles.get(rule.id, rule.title)} ({rule.id})", aid


def rules_in_force(scenario: Scenario, width: float) -> Iterator[Block]:
    entries = list(_titled_aids(scenario, guest=False))
    if scenario.options.guest_rules and not entries:
        return
    yield heading("House rules and options in force", width)
    if not entries:
        yield from paragraph("None: this battle uses the base game alone.", width)
    for title, aid in entries:
        yield from paragraph(title, width, STRONG)[:-1]
        yield from paragraph(aid.reminder, width)
        yield from _table(aid, width)


def guest_aid(scenario: Scenario, paper: Paper) -> Iterator[Page]:
    """No page if none is in force."""
    width, blocks = paper.body.width, []
    for title, aid in _titled_aids(scenario, guest=True):
        blocks += [heading(title, width), *paragraph(aid.reminder, width, BODY._replace(size=9)), *_table(aid, width)]
    for marks in paged(blocks, paper.body) if blocks else ():
        yield paper.titled(f"Guest rules · {scenario.name}", marks)


def _table(aid: Aid, width: float) -> list[Block]:
    return table([str(cell) for cell in aid.table[0]], aid.table[1:], width, centred=True) if aid.table else []
