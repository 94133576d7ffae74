"""A puzzle on a page of its own: a large heading, the puzzle across the width, the rules in brief, and pictures."""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.core.drawing import CENTRE
from bookgen.layout.engine.blocks import Block, indented, space, stack, within
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.figure import Figure
from bookgen.layout.engine.frame import Frame, Leaf, Reference
from bookgen.layout.engine.headings import Heading
from bookgen.layout.engine.labels import Label
from bookgen.layout.engine.ornaments import with_tailpiece
from bookgen.layout.engine.slots import arrange, puzzle_needs
from bookgen.layout.engine.text import display
from bookgen.layout.manuscript import Entry
from bookgen.theme.theme import ASIDE

_COST_OF_GRANDEUR = 0.06  # of a cell: how much a puzzle may shrink to give its page a larger heading


def picture_for(puzzle: Figure, turn: int) -> str | None:
    """The one that its topic names, or else the art's next. A puzzle with pictures of its own needs none."""
    art = puzzle.theme.art
    if not art or puzzle.footprint.is_illustrated:
        return None
    return art.for_topic(puzzle.footprint.title) or art.picture(turn)


def leaves_alone(frame: Frame, entry: Entry, height: float, reference: Reference) -> Iterator[Leaf]:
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
    yield Leaf("puzzles", finished, reference=reference)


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
