"""Handouts: a sheet or a few for each pupil, and a compact key. Levels are printed on the key alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from bookgen.core.drawing import Path, circle
from bookgen.core.page import MM, Mark, Page
from bookgen.layout.engine.blocks import Block, DoesNotFit, flow, row, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import Label
from bookgen.layout.engine.slots import answer_needs, puzzle_needs
from bookgen.layout.engine.text import lines
from bookgen.layout.manuscript import Entry, Guide
from bookgen.layout.pages.puzzles import name_line, running_head

_GAP = 18
_CELLS = (24, 21, 18, 16, 14, 13, 12, 11, 10, 9)  # millimetres: the sizes tried, down to the least by default
_CRAMPED = (8, 7, 0)  # and these, when a page must hold what it must


@dataclass(frozen=True)
class Handout:
    name: str  # as printed on the sheet; may be empty
    label: str  # as printed on the key
    code: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Stationery:
    frame: Frame
    title: str
    guides: Mapping[str, Guide]  # by the printed name of the kind
    per_page: int | None

    def page(self, head: Block, body: Block) -> Page:
        frame = self.frame
        return Page(*frame.paper, list(stack([head, body]).paint(frame.margin, frame.margin)))

    @property
    def height(self) -> float:
        return self.frame.paper.height - 2 * self.frame.margin

    def head(self, handout: Handout) -> Block:
        setting = self.frame.setting
        code = setting.words("worksheet.sheet", code=handout.code)
        return stack([name_line(setting, self.frame.width, handout.name), running_head(self.frame, self.title, code)])


def sheets(stationery: Stationery, handouts: Sequence[Handout]) -> list[tuple[Block, Block]]:
    """The head and body of every page. If any set takes several pages, each takes an even number, for duplex."""
    sets = [(stationery.head(handout), bodies(stationery, handout)) for handout in handouts]
    if len(sets) > 1 and any(len(pages) > 1 for _, pages in sets):
        for head, pages in sets:
            pages += [_room_to_work(stationery.frame, stationery.height - head.height)] * (len(pages) % 2)
    return [(head, body) for head, pages in sets for body in pages]


def bodies(stationery: Stationery, handout: Handout) -> list[Block]:
    """As few pages as leave comfortable cells, with the puzzles then as large as those pages allow."""
    height, numbered = stationery.height - stationery.head(handout).height, list(enumerate(handout.entries, 1))
    if count := stationery.per_page:
        chunks = [numbered[at : at + count] for at in range(0, len(numbered), count)]
        pages = [_best(stationery, chunk, height, _CELLS + _CRAMPED) for chunk in chunks]
        if any(len(some) > 1 for some in pages):
            raise DoesNotFit(f"{count} to a page would have cells too small to use. Lower --per-page, or leave it out.")
        return [some[0] for some in pages]
    return _best(stationery, numbered, height, _CELLS)


def _best(
    stationery: Stationery, entries: Sequence[tuple[int, Entry]], height: float, cells: Sequence[float]
) -> list[Block]:
    template = stationery.frame.setting.template.puzzles
    least = template.cell if template.name_line else 0  # a template for children keeps its big cells
    options = []
    for cell in [cell for cell in cells if cell >= least or stationery.per_page] or [least]:
        options.append(flow(_blocks(stationery, entries, cell, height), height))
        if len(options[-1]) == 1:
            break
    return min(options, key=len)


def _blocks(
    stationery: Stationery, entries: Sequence[tuple[int, Entry]], millimetres: float, height: float
) -> Iterator[Block]:
    frame, setting = stationery.frame, stationery.frame.setting
    for name, group in groupby(entries, lambda pair: pair[1].name):
        exhibits = [
            Exhibit(entry.puzzle, Label(setting, str(number), setting.size("label"))) for number, entry in group
        ]
        rules, figure = _rules(frame, stationery.guides[name], name != stationery.title), exhibits[0].figure
        least = max(puzzle_needs(exhibit.figure).least(exhibit.figure) for exhibit in exhibits)
        ample = max(figure.cell_for(millimetres), 6 * millimetres * MM / figure.footprint.width)  # as wide as a 6x6
        wanted = max(least, min(ample, 26 * MM * figure.footprint.largest))
        wide = max((exhibit.figure.footprint.width + 0.2) * wanted for exhibit in exhibits)
        wide = max(wide, 19 * setting.size("body")) if len(figure.footprint.prose) > 1 else wide
        columns = max(1, min(len(exhibits), int((frame.width + _GAP) / (wide + _GAP))))
        slot = (frame.width + _GAP) / columns - _GAP
        beneath = min(exhibit.room(slot, height - stack(rules).height - _GAP) for exhibit in exhibits)
        cell = min(wanted, beneath if beneath >= least else min(exhibit.room(slot, height) for exhibit in exhibits))
        if cell < least - 1e-6:
            raise DoesNotFit(f"{name} would have cells too small to use. Use a larger --paper or a smaller --size.")
        rows = [
            row(
                [
                    (n * (slot + _GAP), exhibit.block(slot, cell))
                    for n, exhibit in enumerate(exhibits[at : at + columns])
                ]
            )
            for at in range(0, len(exhibits), columns)
        ]
        opening = [*rules, space(_GAP), rows[0]]
        yield from [stack(opening)] if beneath >= least else opening
        yield from (block for line in rows[1:] for block in (space(_GAP), line))
        yield space(_GAP)


def _rules(frame: Frame, guide: Guide, named: bool) -> list[Block]:
    """The rules in a line or two, with a tiny example and its answer beside or below them."""
    setting, size, small = frame.setting, frame.setting.size("body"), frame.setting.size("smallest")
    examples, used = [], 0.0
    for figure, key in ((guide.example, "book.example"), (guide.answer, "book.example_answer")):
        label, cell = Label(setting, setting.words(key), small), guide.example.cell_for_type(small)
        cell = max(cell, figure.cell_for_type(small))
        wide = max(
            (figure.footprint.width + 0.2) * cell, label.narrowest, 19 * small * (len(figure.footprint.prose) > 1)
        )
        examples.append((wide, Exhibit(figure, label, "smallest").block(wide, cell)))
        used += wide + 12
    room = frame.width - used if frame.width - used > 14 * size else frame.width
    text = stack(
        [*lines(setting, guide.name * named, room, size * 1.15, "given"), *lines(setting, guide.summary, room, size)]
    )
    if room == frame.width:
        return [text, space(6), *_packed(examples, frame.width, 12)]
    return [row([(0, text), (room + 12, examples[0][1]), (room + 24 + examples[0][0], examples[1][1])])]


def _packed(items: Sequence[tuple[float, Block]], width: float, gap: float) -> list[Block]:
    """Blocks, each with its width, set left to right in rows."""
    rows: list[list[tuple[float, Block]]] = []
    left = width
    for wide, block in items:
        if left + wide > width + 0.01:
            rows.append([])
            left = 0
        rows[-1].append((left, block))
        left += wide + gap
    return [block for line in rows for block in (space(gap * 0.7), row(line))][1:]


def _room_to_work(frame: Frame, height: float) -> Block:
    """A page of faint dots, to fill out a leaf."""
    setting, pitch = frame.setting, 10 * MM
    title = stack(lines(setting, setting.words("worksheet.notes"), frame.width, setting.size("body"), "given"))

    def paint(x: float, y: float) -> Iterator[Mark]:
        yield from title.paint(x, y)
        across, down = int(frame.width / pitch - 0.1), int((height - title.height) / pitch - 0.1)
        left, top = x + (frame.width - across * pitch) / 2, y + title.height
        dots = [circle((left + n * pitch, top + m * pitch), 0.7) for n in range(across + 1) for m in range(1, down + 1)]
        yield Path(setting.ink("muted"), dots)

    return Block(height, paint)


def key_sheets(stationery: Stationery, handouts: Sequence[Handout], per_page: int | None) -> list[tuple[Block, Block]]:
    """Each pupil's answers under their name and code, in the order of the sheets."""
    frame, setting = stationery.frame, stationery.frame.setting
    head = running_head(frame, f"{setting.words('worksheet.key')} · {stationery.title}", "")
    pages: list[list[Handout]] = [[]]
    for handout in handouts:
        if per_page and pages[-1] and sum(len(h.entries) for h in pages[-1]) + len(handout.entries) > per_page:
            pages.append([])
        pages[-1].append(handout)
    return [
        (head, body)
        for page in pages
        for body in flow(
            _packed([part for h in page for part in _marking(frame, h)], frame.width, _GAP),
            stationery.height - head.height,
        )
    ]


def _marking(frame: Frame, handout: Handout) -> Iterator[tuple[float, Block]]:
    """One pupil's answers, as one piece or, if they fill several rows, a piece for each row."""
    setting, small = frame.setting, frame.setting.size("small")
    answers = []
    for number, entry in enumerate(handout.entries, 1):
        label = Label(setting, str(number), small, notes=[setting.words(f"levels.{entry.level.label}")])
        needs, shape = answer_needs(entry.answer, 1), entry.answer.footprint
        cell = min(needs.liked(entry.answer) * 1.05, frame.width / (shape.width + 0.2))
        if cell < needs.least(entry.answer):
            raise DoesNotFit(f"the answers of {entry.name} do not fit. Use a larger --paper or a smaller --size.")
        wide = max((shape.width + 0.2) * cell, label.narrowest, small * (26 if len(shape.prose) > 1 else 10))
        answers.append(
            (min(wide, frame.width), Exhibit(entry.answer, label, "small").block(min(wide, frame.width), cell))
        )
    width = min(frame.width, sum(wide + 10 for wide, _ in answers) - 10)
    title = lines(setting, handout.label, width, small * 1.1, "given", leading=1.25)
    code = lines(setting, setting.words("worksheet.sheet", code=handout.code), width, small, leading=1.25)
    first, *rest = _packed(answers, width, 10)
    yield width, stack([*title, *code, Block(4, lambda x, y: [setting.rule(x, y + 1.5, width, style="grid")]), first])
    yield from ((width, stack([*code, block])) for block in rest if not block.is_space)
