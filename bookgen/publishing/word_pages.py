"""Size word puzzles so that each shares a page with its words."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bookgen.core.grid import Size
from bookgen.core.run import Note
from bookgen.kinds import KINDS
from bookgen.layout.engine.blocks import DoesNotFit
from bookgen.layout.engine.frame import Frame
from bookgen.layout.engine.slots import puzzle_needs
from bookgen.making.dealing import is_dealt_whole
from bookgen.making.lots import Lot
from bookgen.publishing.draft import Chapter, Draft, mock_up
from bookgen.publishing.guides import guide_for
from bookgen.publishing.printing import frame_of, typeset
from bookgen.requests.vocabulary import Vocabulary

_FEWEST_ROWS = 7
_WIDER = 4  # columns more than rows
_BORDER = 0.6  # cells, that a frame adds to a grid
_SAMPLE = 150  # puzzles: by then every bundled topic has had its turn


def on_one_page(draft: Draft, chapter: Chapter, note: Note) -> Chapter:
    """The chapter with the largest grids that allow that. If none do, the words get a page of their own."""
    lot, parted = chapter.lot, []
    if not lot or not lot.vocabulary or lot.size:
        return chapter
    thickest = frame_of(draft.book.edition, draft.theme, pages=2 * draft.count + 20)  # which has the widest gutter
    vocabulary, lot = lot.vocabulary, within_width(lot, thickest)
    for other in (lot, *_tighter(lot, vocabulary)):
        sample = replace(chapter, lot=replace(other, count=min(lot.count, _SAMPLE)))
        with suppress(DoesNotFit):
            if typeset(mock_up(replace(draft, chapters=[sample])), draft.theme).parted:
                parted.append(other)
                continue
            if other != lot:
                note(f"{lot.kind} has a smaller grid than usual, so that each puzzle fits on a page with its words.")
            return replace(chapter, lot=other)
    if parted:
        return replace(chapter, lot=parted[0])
    if chapter.per_page or draft.book.edition.per_page or draft.book.edition.answers_per_page:
        return replace(chapter, lot=lot)  # layout will say how many fit
    advice = "Use a larger `paper`, or split the list with `words_per_puzzle`."
    raise DoesNotFit(f"{lot.kind} with these words does not fit this paper and template. {advice}")


def within_width(lot: Lot, frame: Frame) -> Lot:
    """The lot, with its grids kept to the columns that a page holds."""
    kind = KINDS[lot.kind]
    example = guide_for(kind, frame.theme).example
    columns = int(frame.width / puzzle_needs(example).least(example) - _BORDER)
    return replace(lot, widest=max(kind.options.sizes.sides[0], columns))


def for_sheet(lot: Lot, frame: Frame) -> Lot:
    """A sheet has its rules and a name line too, so it is always short of height."""
    return replace(within_width(lot, frame), is_squeezed=True) if lot.vocabulary else lot


def _tighter(lot: Lot, vocabulary: Vocabulary) -> Iterator[Lot]:
    """A page is short of height before it is short of width, so rows go first.

    A smaller grid takes fewer words of a pool. A short list keeps all its words, so only its grid's shape can change.
    """
    usual = KINDS[lot.kind].options.sizes.default
    sizes = {Size(side, side) for side in range(_FEWEST_ROWS, usual)}
    if not lot.shapes and any(is_dealt_whole(each, vocabulary.per_puzzle) for each in vocabulary.lists):
        columns = min(usual + _WIDER, lot.widest or usual)
        yield replace(lot, size=Size(columns, _FEWEST_ROWS + 2), is_squeezed=True)
        return
    if not lot.shapes:
        sizes |= {Size(min(usual, size.rows + _WIDER), size.rows) for size in sizes}
    for size in sorted(sizes, key=lambda size: (-size.area, size.rows)):
        yield replace(lot, size=size)
