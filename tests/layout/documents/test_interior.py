import pytest

from bookgen.core.drawing import Text
from bookgen.core.page import INCH, MM, Placed
from bookgen.core.resources import bundled
from bookgen.jobs.build import draft_of
from bookgen.kinds import KINDS
from bookgen.press.printers import PRINTERS
from bookgen.publishing.draft import mock_up
from bookgen.publishing.printing import typeset
from bookgen.requests.plan import Plan, Section
from bookgen.theme.template import TEMPLATES
from tests.pages import faults

LONG = "Q&A <Level 1>: {the} 100% Enormous Winter Holiday Treasury of Number Puzzles, Ωμέγα и Ёлка"


def laid_out(sections, **edition):
    draft = draft_of(Plan(seed=1, section=tuple(sections), **edition), print)
    return typeset(mock_up(draft), draft.theme)


def all_faults(interior, printer="kdp"):
    rules, frame = PRINTERS[printer], interior.frame
    inside, margin = rules.inside_margin(len(interior.leaves)) * INCH, rules.margin * INCH
    for number, page in enumerate(interior.pages(), 1):
        sides = (inside, margin) if number % 2 else (margin, inside)
        yield from (f"page {number}: {fault}" for fault in faults(page, *sides, margin, frame.theme.type.smallest))


@pytest.mark.parametrize("template", bundled(TEMPLATES))
@pytest.mark.parametrize(
    ("paper", "lang"), [("letter", "en"), ("a4", "de"), ("6x9", "en"), ("8x10", "es"), ("7x10", "fr"), ("a5", "en")]
)
def test_every_kind_lays_out_with_nothing_overlapping_or_in_the_margins(template, paper, lang):
    sections = [Section(kind=kind, count=4) for kind in KINDS]
    words = {"title": LONG, "subtitle": LONG, "author": LONG[:40], "dedication": LONG, "introduction": LONG * 30}
    interior = laid_out(sections, template=template, paper=paper, lang=lang, printer="kdp", hints=True, **words)
    assert list(all_faults(interior)) == []
    assert len(interior.leaves) % 2 == 0


@pytest.mark.parametrize(("printer", "count", "inches"), [("kdp", 300, 0.625), ("lulu", 200, 1.0)])
def test_the_gutter_follows_the_final_page_count(printer, count, inches):
    interior = laid_out([Section(count=count, size=5, per_page=1)], printer=printer, paper="6x9", template="compact")
    assert PRINTERS[printer].inside_margin(len(interior.leaves)) == inches
    assert list(all_faults(interior, printer)) == []


@pytest.mark.parametrize("per_page", [1, 2, 3, 4, 6])
def test_a_page_holds_as_many_puzzles_as_asked(per_page):
    pages = laid_out([Section(count=20, difficulty="easy")], per_page=per_page, answers_per_page=per_page).pages()
    counts = [
        [sum(isinstance(m, Placed) and m.answer == answer for m in page.marks) for answer in (False, True)]
        for page in pages
    ]
    assert [max(column) for column in zip(*counts, strict=True)] == [per_page, per_page]


@pytest.mark.parametrize("paper", ["letter", "a4", "a5", "6x9"])
def test_by_default_cells_leave_room_for_a_pencil(paper):
    marks = (mark for page in laid_out([Section(count=4)], paper=paper).pages() for mark in page.marks)
    assert min(mark.cell for mark in marks if isinstance(mark, Placed) and not mark.answer) >= 9 * MM


def test_blank_pages_are_blank_and_page_numbers_sit_outside():
    interior = laid_out([Section(count=12)])
    pages = list(zip(interior.leaves, interior.pages(), strict=True))
    assert {len(page.marks) for leaf, page in pages if leaf.role == "blank"} == {0}
    for number, (leaf, page) in enumerate(pages, 1):
        if leaf.foot is not None:
            folio = next(m for m in reversed(page.marks) if isinstance(m, Text) and m.text == str(number))
            assert (folio.x > page.width / 2) == bool(number % 2)
