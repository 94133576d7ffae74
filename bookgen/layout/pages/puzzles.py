"""The body of a book: sections of puzzles, and the answer key."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby

from bookgen.core.drawing import CENTRE, RIGHT
from bookgen.core.errors import located
from bookgen.core.levels import Level
from bookgen.core.page import Mark
from bookgen.layout.engine.blocks import Block, flow, row, space, stack
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.labels import STARS_WIDE, Label, stars
from bookgen.layout.engine.slots import answer_needs, arrange, puzzle_needs
from bookgen.layout.engine.text import display, heading, lines, one_line, paragraphs
from bookgen.layout.manuscript import Entry, Section
from bookgen.theme.theme import Setting

Directory = Mapping[Hashable, int]  # the page that each label is on


def span(setting: Setting, entries: Sequence[Entry]) -> str:
    return setting.words("book.puzzles", first=entries[0].number, last=entries[-1].number, count=len(entries))


def only_level(section: Section) -> Level | None:
    levels = {entry.level for entry in section.entries}
    return levels.pop() if len(levels) == 1 else None


def section_pages(frame: Frame, section: Section, directory: Directory) -> list[Block]:
    setting = frame.setting
    exhibits = []
    for entry in section.entries:
        page = directory.get(("answer", entry.number), 1)
        notes = [setting.words(key, page=page) for key in ("book.answer_on", "book.page_short")]
        badge = setting.template.puzzles.badge
        label = Label(setting, str(entry.number), setting.size("label"), badge, entry.level, notes, page)
        exhibits.append(Exhibit(entry.puzzle, label, labels=(("puzzle", entry.number),)))
    head = name_line(setting, frame.width) if setting.template.puzzles.name_line else space(0)
    with located(section.entries[0].name):
        needs = puzzle_needs(exhibits[0].figure)
        slots = arrange(exhibits, needs, frame.width, frame.height - head.height, section.per_page)
        pages = slots.pages(exhibits, None if section.guide else _opener(frame, section))
        return [stack([head, page]) if page.labels else page for page in pages]


def name_line(setting: Setting, width: float, name: str = "") -> Block:
    """Lines for a name and a date. The name may be filled in."""
    size = setting.size("body")
    parts = ((setting.words("book.name"), 0, width * 0.62), (setting.words("book.date"), width * 0.66, width))

    def paint(x: float, y: float) -> Iterator[Mark]:
        for (label, left, right), value in zip(parts, (name, ""), strict=True):
            start = left + setting.width(label, size) + size * 0.5
            yield setting.text(label, x + left, y + size * 1.1, size)
            yield setting.rule(x + start, y + size * 1.8, max(1, right - start), style="grid")
            if value:
                room = right - start - size * 0.3
                fitted = max(setting.size("smallest"), min(size * 1.2, room / setting.width(value, 1, "given")))
                text = one_line(setting, value, room + 0.01, fitted, "given")
                yield setting.text(text, x + start + size * 0.3, y + size * 1.46 - fitted * 0.36, fitted, "given")

    return Block(size * 3, paint)


def hint_pages(frame: Frame, entries: Sequence[Entry]) -> list[Block]:
    setting, size = frame.setting, frame.setting.size("small") * 1.1
    indent = setting.width(str(entries[-1].number), size, "given") + size
    blocks = [heading(setting, setting.words("book.hints"), frame.width)]
    blocks += paragraphs(setting, setting.words("book.hints_intro"), frame.width, setting.size("body"))
    for entry in entries:
        first, *rest = lines(setting, entry.hint, frame.width - indent, size)
        number = lines(setting, str(entry.number), indent, size, "given")[0]
        hint = [row([(0, number), (indent, first)]), *(row([(indent, line)]) for line in rest)]
        blocks += [space(size * 0.6), *([stack(hint)] if len(hint) < 5 else hint)]
    return flow(blocks, frame.height)


def _opener(frame: Frame, section: Section) -> Block:
    """A section's title, which takes the place of the first puzzles on its first page."""
    setting, width = frame.setting, frame.width
    size, body = setting.size("heading") * 1.6, setting.size("body")
    blocks = [display(setting, section.title, width, size, align=CENTRE, most=3)]
    if level := only_level(section):
        mark = size * 0.42
        left = (width - STARS_WIDE * mark) / 2
        blocks.append(Block(mark * 2, lambda x, y: stars(setting, level, x + left, y + mark, mark)))
    blocks += [space(body * 0.5), *lines(setting, span(setting, section.entries), width, body, "given", CENTRE)]
    if section.note:
        narrow = min(width, body * 28)
        note = display(setting, section.note, narrow, body, "answer", CENTRE, most=20)
        blocks += [space(body * 0.7), Block(note.height, lambda x, y: note.paint(x + (width - narrow) / 2, y))]
    return stack(blocks)


def key_pages(frame: Frame, sections: Sequence[Section], count: int | None, directory: Directory) -> Iterator[Block]:
    """The answers, with a fresh page for each kind and for each change of scale."""
    setting = frame.setting
    mixed = len({section.entries[0].name for section in sections}) > 1
    height = frame.height - running_head(frame, "", "").height
    for (name, _), group in groupby(sections, _kind_and_scale):
        run = [entry for section in group for entry in section.entries]
        exhibits = [_answer(setting, entry, directory.get(("puzzle", entry.number), 1)) for entry in run]
        with located(f"the answers of {name}"):
            slots = arrange(exhibits, answer_needs(run[0].answer, len(run)), frame.width, height, count)
        title = f"{setting.words('book.answers')} · {name}" if mixed else setting.words("book.answers")
        for at, page in enumerate(slots.pages(exhibits)):
            shown = run[at * slots.count : (at + 1) * slots.count]
            has_room = setting.width(title + span(setting, shown), setting.size("small") * 1.1, "given") < frame.width
            yield stack([running_head(frame, title, span(setting, shown) if has_room else ""), page])


def _kind_and_scale(section: Section) -> tuple[str, float]:
    shapes = [entry.answer.footprint for entry in section.entries]
    return section.entries[0].name, max(shape.width for shape in shapes)


def _answer(setting: Setting, entry: Entry, page: int) -> Exhibit:
    notes = [setting.words(key, page=page) for key in ("book.page", "book.page_short")]
    label = Label(setting, str(entry.number), setting.size("small") * 1.1, notes=notes, link=page)
    return Exhibit(entry.answer, label, "small", (("answer", entry.number),))


def running_head(frame: Frame, title: str, detail: str) -> Block:
    """A ruled line at the head of a page, with a title at the left and a detail at the right."""
    setting, width = frame.setting, frame.width
    size, small = max(setting.size("heading") * 0.62, setting.size("label")), setting.size("small")
    room = width - (setting.width(detail, small) + size if detail else 0)
    fitted = max(small, min(size, (room - 0.01) / (setting.width(title, 1, "given") or 1)))

    def paint(x: float, y: float) -> Iterator[Mark]:
        yield setting.text(
            one_line(setting, title, room, fitted, "given"), x, y + size * 0.96 - fitted * 0.36, fitted, "given"
        )
        if detail:
            yield setting.text(detail, x + width, y + size * 0.96 - small * 0.36, small, "muted", RIGHT)
        yield setting.rule(x, y + size * 1.4, width, 1.2)

    return Block(size * 1.4 + 10, paint)
