"""The rulebook's pages, with one game's numbers in them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from firefight.engine.scenario import Scenario
from firefight.files.folders import ASSETS
from firefight.rules.club.conditions import CLUB_RULES
from firefight.training.rulebook.blocks import BookPage, plain_text, read_blocks
from firefight.training.rulebook.club import club_pages
from firefight.training.rulebook.numbers import BookNumbers

SOURCES = "sources"
"""The id of the first page, which credits the sources and says what a ruling is."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_NOTICE = "<!-- Made from assets/rulebook/rules.md by: python -m firefight.training.rulebook > docs/rules.md -->\n"
_PAGE_TAGS = ("h2", "h3")
_EXCERPT = 120


class Hit(NamedTuple):
    page: BookPage
    block: int
    """The index of the block that matches best."""

    excerpt: str


def _source() -> str:
    return (ASSETS / "rulebook" / "rules.md").read_text(encoding="utf-8")


def markdown() -> str:
    """The text of docs/rules.md."""
    source = BookNumbers.of(None).fill(_source())
    lines = source.split("\n")
    for token in reversed(_MARKDOWN.parse(source)):
        if token.info == "diagram" and token.map:
            start, end = token.map
            if lines[end : end + 1] == [""]:
                end += 1
            del lines[start:end]
    return _NOTICE + "\n".join(lines).rstrip() + "\n"


def _heading(text: str) -> tuple[str, str]:
    """The id and the title of a page."""
    id, title = text.split(maxsplit=1)
    return id.rstrip("."), title


def rule_ids(scenario: Scenario | None = None) -> tuple[str, ...]:
    """The id of every numbered rule that has a page, in reading order, and then the scenario's club rules."""
    return (*_shipped_ids(), *(rule.id for rule in CLUB_RULES.of(scenario))) if scenario else _shipped_ids()


@cache
def _shipped_ids() -> tuple[str, ...]:
    tokens = _MARKDOWN.parse(_source())
    ids = (
        _heading(text.content)[0] for start, text in pairwise(tokens) if start.tag in _PAGE_TAGS and start.nesting == 1
    )
    return tuple(id for id in ids if id[-1].isdigit())


class Book:
    """``pages`` are in reading order. Besides the rules there are ``sources``, ``club`` and one for each part."""

    def __init__(self, scenario: Scenario | None = None) -> None:
        numbers = BookNumbers.of(scenario)
        titles, sections = {SOURCES: "Sources and rulings"}, {SOURCES: list[SyntaxTreeNode]()}
        section = sections[SOURCES]
        for node in SyntaxTreeNode(_MARKDOWN.parse(numbers.fill(_source()))).children:
            if node.tag in _PAGE_TAGS:
                id, title = _heading(node.children[0].content)
                titles[id], section = title, sections.setdefault(id, [])
            elif node.tag != "h1":
                section.append(node)
        rules = {id for id in titles if id[-1].isdigit()}
        self.pages = [
            BookPage(id, titles[id], tuple(block for node in nodes for block in read_blocks(node, numbers, rules)))
            for id, nodes in sections.items()
        ]
        if scenario:
            self.pages[1:1] = club_pages(scenario)

    @property
    def credits(self) -> BookPage:
        return self.pages[0]

    def page(self, rule: str) -> BookPage | None:
        return next((page for page in self.pages if page.id.casefold() == rule.casefold()), None)

    def search(self, query: str) -> list[Hit]:
        """The pages that hold every word: a match in the id or title first, and then the most mentions."""
        words = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in query.replace("-", " ").split()]
        return [hit for _, hit in sorted(self._hits(query, words), key=lambda pair: pair[0])] if words else []

    def _hits(self, query: str, words: list[re.Pattern[str]]) -> Iterator[tuple[tuple[int, ...], Hit]]:
        for page in self.pages:
            heading, texts = f"{page.id} {page.title}", [plain_text(block) for block in page.blocks] or [""]
            whole = " ".join([heading, *texts])
            if all(word.search(whole) for word in words):
                best = max(range(len(texts)), key=lambda index: sum(bool(word.search(texts[index])) for word in words))
                in_heading, mentions = (sum(len(word.findall(text)) for word in words) for text in (heading, whole))
                rank = page is not self.page(query.strip()), -in_heading, -mentions
                yield rank, Hit(page, best, _excerpt(texts[best], words))


def _excerpt(text: str, words: list[re.Pattern[str]]) -> str:
    found = min((match.start() for word in words if (match := word.search(text))), default=0)
    start = text.rfind(" ", 0, max(0, found - _EXCERPT // 3)) + 1
    rest = text[start:]
    if len(rest) > _EXCERPT:
        rest = rest[:_EXCERPT].rpartition(" ")[0] + "…"
    return f"…{rest}" if start else rest
