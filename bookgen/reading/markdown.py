"""An author's Markdown, as passages and pictures. HTML in it is text like any other."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bookgen.core.passage import Passage, Span
from bookgen.reading.prose import runs_on, tidy

_BREAK = Span("\n")


class PictureAt(NamedTuple):
    path: str


@dataclass
class _Nesting:
    """Where in the lists and quotations a reader is."""

    counters: list[int | None] = field(default_factory=list)  # the next number of each; None if it has none
    marker: str = ""  # for the next passage
    quotes: int = 0


def read_markdown(text: str) -> Iterator[Passage | PictureAt]:
    nesting, heading = _Nesting(), 0
    for token in _rows_as_items(MarkdownIt("commonmark", {"html": False}).enable("table").parse(_as_meant(text))):
        _follow(token, nesting)
        depth = len(nesting.counters) + nesting.quotes
        if token.type in ("heading_open", "heading_close"):
            heading = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.type == "hr":
            yield Passage()
        elif token.type in ("fence", "code_block"):
            lines = token.content.rstrip().split("\n")
            yield Passage(tuple(span for line in lines for span in (_BREAK, Span(line)))[1:], depth=depth + 1)
        elif token.type == "inline":
            for part in _inline(token.children or [], italic=nesting.quotes > 0):
                yield part if isinstance(part, PictureAt) else Passage(part, heading, depth, nesting.marker)
                nesting.marker = ""


def _as_meant(text: str) -> str:
    """Without a site generator's front matter, and with the slips mended that Markdown would print as they stand."""
    text = re.sub(r"\A---\n(\w[\w -]*:.*\n)(.*\n)*?---\n", "", tidy(text.expandtabs(4)) + "\n")
    text = re.sub(r"(?m)^( *(?:#+|[-*>]|\d+\.))\xa0", r"\1 ", text)
    return re.sub(r"(?i)(!\[[^\]]*\])\(([^<>()\n]* [^<>()\n]*\.(?:png|jpe?g))\)", r"\1(<\2>)", text)


def _rows_as_items(tokens: Sequence[Token]) -> Iterator[Token]:
    """A table's row becomes one line, with its cells parted by dots and its headings in bold."""
    row: list[Token] | None = None
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if token.type == "tr_open":
            row = []
        elif token.type == "tr_close":
            yield Token("inline", "", 0, children=(row or [])[1:])
            row = None
        elif row is None:
            yield token
        elif token.children:
            bold = [Token("strong", "strong", 1), Token("strong", "strong", -1)] if before.tag == "th" else []
            row += [Token("text", "", 0, content=" · "), *bold[:1], *token.children, *bold[1:]]


def _follow(token: Token, nesting: _Nesting) -> None:
    if token.type.endswith("_list_open"):
        nesting.counters.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
    elif token.type.endswith("_list_close"):
        nesting.counters.pop()
    elif token.type.startswith("blockquote"):
        nesting.quotes += token.nesting
    elif token.type == "list_item_open":
        number = nesting.counters[-1]
        nesting.marker = "•" if number is None else f"{number}."
        nesting.counters[-1] = None if number is None else number + 1


def _inline(tokens: Sequence[Token], italic: bool) -> Iterator[tuple[Span, ...] | PictureAt]:
    """Runs of spans, parted by pictures. Paper cannot be clicked, so a link is followed by its address."""
    spans: list[Span] = []
    bold, emphasis, line, address, link_from = 0, int(italic), "", "", 0
    for token in tokens:
        bold += token.nesting * (token.tag == "strong")
        emphasis += token.nesting * (token.tag == "em")
        if token.type == "image":
            yield from _unless_blank(spans)
            yield PictureAt(unquote(str(token.attrs["src"])))
            spans = []
        elif token.type in ("softbreak", "hardbreak"):
            spans.append(Span(" ") if token.type == "softbreak" and runs_on(line) else _BREAK)
            line = ""
        elif token.type == "link_open":
            address, link_from = unquote(str(token.attrs["href"])).removeprefix("mailto:"), len(spans)
        elif token.type == "link_close":
            if address and not address.rstrip("/").endswith(
                "".join(span.text for span in spans[link_from:]).rstrip("/")
            ):
                spans.append(Span(f" ({address})"))
        elif token.content:
            spans.append(Span(token.content.replace("\n", " "), bold > 0, emphasis > 0))
            line += token.content
    yield from _unless_blank(spans)


def _unless_blank(spans: list[Span]) -> Iterator[tuple[Span, ...]]:
    inked = [at for at, span in enumerate(spans) if span.text.strip()]
    if inked:
        yield tuple(spans[inked[0] : inked[-1] + 1])
