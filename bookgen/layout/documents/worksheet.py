"""A worksheet: a sheet or a few for each pupil, and a key in a document of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.core.page import Page
from bookgen.layout.engine.blocks import Block, flow, packed, stack
from bookgen.layout.engine.frame import Frame
from bookgen.layout.manuscript import Handout
from bookgen.layout.pages.heads import running_head
from bookgen.layout.pages.marking import marking
from bookgen.layout.pages.sheet import Sheets, room_to_work, sheet_pages

_GAP = 18


@dataclass(frozen=True)
class LooseLeaves:
    """Pages that are not bound, and so have no numbers or gutter."""

    frame: Frame
    bodies: Sequence[Block]

    def pages(self) -> Iterator[Page]:
        frame = self.frame
        return (Page(*frame.paper, list(body.paint(frame.margin, frame.margin))) for body in self.bodies)


def lay_out_sheets(sheets: Sheets, handouts: Sequence[Handout]) -> LooseLeaves:
    """If any set takes several pages, each takes an even number, so that duplex printing keeps pupils apart."""
    sets = [(sheets.head(handout), sheet_pages(sheets, handout)) for handout in handouts]
    if len(sets) > 1 and any(len(pages) > 1 for _, pages in sets):
        for head, pages in sets:
            if len(pages) % 2:
                pages.append(room_to_work(sheets.frame, sheets.height - head.height))
    return LooseLeaves(sheets.frame, [stack([head, body]) for head, pages in sets for body in pages])


def lay_out_key(sheets: Sheets, handouts: Sequence[Handout], per_page: int | None) -> LooseLeaves:
    frame = sheets.frame
    head = running_head(frame, f"{frame.theme.words('worksheet.key')} · {sheets.title}", "")
    bodies = []
    for together in _by_page(handouts, per_page):
        pieces = [piece for handout in together for piece in marking(frame, handout)]
        bodies += flow(packed(pieces, frame.width, _GAP), sheets.height - head.height)
    return LooseLeaves(frame, [stack([head, body]) for body in bodies])


def _by_page(handouts: Sequence[Handout], per_page: int | None) -> list[list[Handout]]:
    """Handouts in runs that have at most `per_page` answers, or as few as keep each pupil's together."""
    runs: list[list[Handout]] = [[]]
    for handout in handouts:
        answers = sum(len(each.entries) for each in (*runs[-1], handout))
        if per_page and runs[-1] and answers > per_page:
            runs.append([])
        runs[-1].append(handout)
    return runs
