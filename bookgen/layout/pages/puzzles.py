"""The body of a book: sections of puzzles."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from bookgen.core.drawing import CENTRE
from bookgen.core.errors import located
from bookgen.layout.engine.blocks import Block, DoesNotFit, indented, space, stack, within
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.figure import Figure
from bookgen.layout.engine.frame import Frame, Leaf, Reference
from bookgen.layout.engine.headings import Heading
from bookgen.layout.engine.labels import Label
from bookgen.layout.engine.ornaments import with_tailpiece
from bookgen.layout.engine.slots import Needs, Slots, arrange, puzzle_needs
from bookgen.layout.engine.text import display
from bookgen.layout.manuscript import Entry, Section
from bookgen.layout.pages.heads import name_line, span
from bookgen.layout.pages.plates import Inscription, banner, banner_height, plate_page
from bookgen.theme.theme import ASIDE, Theme

Directory = Mapping[Hashable, int]  # the page that each label is on

_HERO = 0.72  # of its half of a page: a puzzle that would take less gets the whole page
_COST_OF_GRANDEUR = 0.06  # of a cell: how much a puzzle may shrink to give its page a larger heading


def inscription_of(theme: Theme, section: Section) -> Inscription:
    part = theme.words("book.part", number=section.number) if section.number else ""
    return Inscription(
        title=section.title,
        size=theme.type.title * 0.9,
        eyebrow=" · ".join(filter(None, [part, section.kind])),
        subtitle=span(theme, section.entries),
        level=section.level,
        note=section.note,
        turn=section.number or 1,
    )


def section_leaves(frame: Frame, section: Section, directory: Directory) -> list[Leaf]:
    """Its opener, unless a guide has been that, and its puzzles."""
    theme = frame.theme
    foot = stack([space(4), name_line(theme, frame.width)]) if theme.template.puzzles.name_line else space(0)
    height = frame.height - foot.height
    needs = puzzle_needs(section.entries[0].puzzle, len(section.entries) + (0 if section.guide else 2))
    exhibits = [_among_others(entry, _reference(theme, entry, directory)) for entry in section.entries]
    inscription = None if section.guide else inscription_of(theme, section)
    with located(section.entries[0].name):
        slots = _slots(exhibits, needs, frame.width, height, section.per_page)
        opener = _banner(frame, slots, inscription) if slots and inscription else None
        if slots:
            leaves = [Leaf("puzzles", page) for page in slots.pages(exhibits, opener)]
        else:
            leaves = [leaf for entry in section.entries for leaf in _alone(frame, entry, height, directory)]
    leaves = [
        replace(leaf, body=stack([within(leaf.body or space(0), height, 0), foot]), foot=section.title)
        for leaf in leaves
    ]
    if inscription and not opener:
        return [Leaf("opener", plate_page(frame, theme.look.opener, inscription)), *leaves]
    return leaves


def _slots(exhibits: Sequence[Exhibit], needs: Needs, width: float, height: float, count: int | None) -> Slots | None:
    """None where each puzzle takes a page."""
    try:
        slots = arrange(exhibits, needs, width, height, count) if count != 1 else None
    except DoesNotFit:
        if count:
            raise
        return None
    if not slots or slots.count == 1:
        return None
    is_meagre = slots.count == 2 and _fills(slots, exhibits[0]) < _HERO
    return None if is_meagre and not count else slots


def _fills(slots: Slots, exhibit: Exhibit) -> float:
    """How much of its slot a puzzle takes, in the direction that it fills less."""
    width, height = slots.slot
    cell, shape = exhibit.cell(width, height), exhibit.figure.footprint
    return min(1 if shape.lists else shape.width * cell / width, exhibit.block(width, cell).height / height * 1.2)


def _banner(frame: Frame, slots: Slots, inscription: Inscription) -> Block | None:
    """An opener that takes the place of the first puzzles, unless it would leave room for none."""
    inscription = replace(inscription, size=frame.theme.type.heading * 1.9)
    rows = slots.rows_for(banner_height(frame, inscription))
    return banner(frame, frame.theme.look.opener, inscription, slots.height_of(rows)) if rows < slots.rows else None


def _reference(theme: Theme, entry: Entry, directory: Directory) -> Reference:
    page = directory.get(("answer", entry.number), 1)
    notes = [theme.words(key, page=page) for key in ("book.answer_on", "book.page_short")]
    if hint := directory.get(("hint", entry.number)):
        notes.insert(0, f"{theme.words('book.hint_on', page=hint)} · {notes[0]}")
    return Reference(notes, page)


def picture_for(puzzle: Figure, turn: int) -> str | None:
    """The one that its topic names, or else the art's next. A puzzle with pictures of its own needs none."""
    art = puzzle.theme.art
    if not art or puzzle.footprint.is_illustrated:
        return None
    return art.for_topic(puzzle.footprint.title) or art.picture(turn)


def _among_others(entry: Entry, reference: Reference) -> Exhibit:
    theme, number, title = entry.puzzle.theme, str(entry.number), entry.puzzle.footprint.title
    head: Heading | Label = Label(theme, number, theme.type.label, entry.level, "", *reference)
    if title:
        picture = picture_for(entry.puzzle, entry.number)
        head = Heading(theme, number, title, theme.type.label * 1.25, entry.level, picture, *reference)
    return Exhibit(entry.puzzle, theme.type.body, head, (("puzzle", entry.number),), shows_title=False)


def _alone(frame: Frame, entry: Entry, height: float, directory: Directory) -> Iterator[Leaf]:
    """On a page of its own; or, if that is too small, with its words or clues on the page before."""
    theme, width, needs = frame.theme, frame.width, puzzle_needs(entry.puzzle)
    exhibit = _headed(entry, width, height)
    if exhibit.room(width, height) < needs.least(entry.puzzle) and (parts := exhibit.parted(width)):
        lists, exhibit = parts
        yield Leaf("puzzles", replace(within(lists, height, above=0), labels=(("lists", entry.number),)))
    arrange([exhibit], needs, width, height, 1)  # which says why, if it does not fit
    page = _composed(entry, exhibit, width, height)
    finished = (
        page if entry.puzzle.footprint.is_illustrated else with_tailpiece(theme, page, width, height, entry.number)
    )
    if finished is page and isinstance(exhibit.label, Heading):  # with no room below, a picture goes in the heading
        pictured = replace(exhibit.label, picture=picture_for(entry.puzzle, entry.number))
        finished = _composed(entry, replace(exhibit, label=pictured), width, height)
    yield Leaf("puzzles", finished, reference=_reference(theme, entry, directory))


def _composed(entry: Entry, exhibit: Exhibit, width: float, height: float) -> Block:
    """The heading, the puzzle, and the rules in brief if there is room for them."""
    head, body = exhibit.apart(width, exhibit.cell(width, height))
    spare, rules = height - head.height - body.height, _rules(entry, width)
    rules = rules if rules.height * 1.15 < spare else space(0)
    gap = (spare - rules.height) * 0.3
    return stack([head, space(min(gap, width * 0.06) if entry.puzzle.theme.art else gap), body, rules])


def _headed(entry: Entry, width: float, height: float) -> Exhibit:
    """Under the largest heading that costs the puzzle little. A puzzle of sentences gets larger type too."""
    figure, theme, shape = entry.puzzle, entry.puzzle.theme, entry.puzzle.footprint
    picture = picture_for(figure, entry.number) if shape.title else None
    grand = max(theme.type.label, min(theme.type.heading, width / 16))
    heads: list[Heading | Label] = [
        Heading(theme, str(entry.number), shape.title or entry.name, size, entry.level, picture)
        for size in (grand, (grand + theme.type.label) / 2, theme.type.label)
    ]
    heads += [] if shape.title else [Label(theme, str(entry.number), theme.type.label, entry.level)]
    exhibits = [
        Exhibit(figure, theme.type.body, head, (("puzzle", entry.number),), shows_title=False) for head in heads
    ]
    needs, most = puzzle_needs(figure), exhibits[-1].cell(width, height)
    enough = max(min(most * (1 - _COST_OF_GRANDEUR), max(needs.liked(figure) * 0.7, most * 0.88)), needs.least(figure))
    if shape.lists and shape.lists[0].leads:
        exhibits.insert(0, replace(exhibits[0], size=max(theme.type.body, width / 30)))
    return next((each for each in exhibits if each.cell(width, height) >= enough), exhibits[-1])


def _rules(entry: Entry, width: float) -> Block:
    theme = entry.puzzle.theme
    size = max(theme.type.small, theme.type.body * 0.88)
    narrow = min(width, size * 44)
    text = display(theme, entry.summary, narrow, size, ASIDE, CENTRE, most=20, leading=1.4)
    return stack([space(size * 1.1), indented(text, (width - narrow) / 2)])
