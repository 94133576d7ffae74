"""How many exhibits go on a page, and in what rows and columns."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bookgen.core.page import MM
from bookgen.layout.blocks import Block, DoesNotFit, row, space, stack, within
from bookgen.layout.exhibit import Exhibit, Figure

_TIDY = (1, 2, 4, 6, 9, 12, 16, 20, 24, 30, 36, 42, 48)  # the counts that are chosen unasked


@dataclass(frozen=True)
class Slots:
    count: int
    columns: int
    width: float  # of the whole area
    height: float
    gap: float

    @property
    def rows(self) -> int:
        return math.ceil(self.count / self.columns)

    @property
    def slot(self) -> tuple[float, float]:
        return (
            (self.width - self.gap * (self.columns - 1)) / self.columns,
            (self.height - self.gap * (self.rows - 1)) / self.rows,
        )

    def pages(self, exhibits: Sequence[Exhibit], opener: Block | None = None) -> Iterator[Block]:
        """The exhibits, page by page. An opener takes as many rows of the first page as it needs."""
        start = 0
        if opener:
            pitch = self.slot[1] + self.gap
            rows = min(self.rows, math.ceil((opener.height + self.gap) / pitch))
            start = max(0, self.count - rows * self.columns)
            yield stack([within(opener, rows * pitch - self.gap, above=0.42), *self._rows(exhibits[:start])])
        for at in range(start, len(exhibits), self.count):
            yield stack(self._rows(exhibits[at : at + self.count])[1:])

    def _rows(self, exhibits: Sequence[Exhibit]) -> list[Block]:
        width, height = self.slot
        blocks = []
        for at in range(0, len(exhibits), self.columns):
            cells = [exhibit.block(width, exhibit.cell(width, height)) for exhibit in exhibits[at : at + self.columns]]
            line = row([(column * (width + self.gap), cell) for column, cell in enumerate(cells)])
            blocks += [space(self.gap), within(line, height, above=0.35)]
        return blocks


@dataclass(frozen=True)
class Needs:
    """How large a drawing must be, and how large we would like it, in points to a cell."""

    least: Callable[[Figure], float]
    liked: Callable[[Figure], float]
    most: int  # to a page, unless asked
    option: str


def puzzle_needs(figure: Figure) -> Needs:
    template = figure.setting.template

    def least(figure: Figure) -> float:
        return max(figure.footprint.pencil * MM, figure.cell_for_type(template.type.smallest))

    def liked(figure: Figure) -> float:
        return max(least(figure), figure.cell_for(min(template.puzzles.cell, template.puzzles.largest_cell)))

    return Needs(least, liked, template.puzzles.per_page, "--per-page")


def answer_needs(figure: Figure) -> Needs:
    template = figure.setting.template
    return Needs(
        lambda figure: figure.cell_for_type(template.type.smallest),
        lambda figure: figure.cell_for_type(max(template.type.smallest, template.answers.type)),
        template.answers.per_page,
        "--answers-per-page",
    )


def arrange(exhibits: Sequence[Exhibit], needs: Needs, width: float, height: float, count: int | None) -> Slots:
    """Slots for `count` exhibits to a page, or for as many as stay comfortable."""
    samples = _most_demanding(exhibits)

    def ease(slots: Slots, need: Callable[[Figure], float]) -> float:
        """The cell that the tightest exhibit gets, as a share of what it needs."""
        return min(exhibit.cell(*slots.slot) / need(exhibit.figure) for exhibit in samples) + 1e-9

    def best(count: int) -> Slots:
        options = [Slots(count, n, width, height, 22 if count <= 6 else 12) for n in range(1, min(count, 8) + 1)]
        full = [slots for slots in options if count % slots.columns == 0]
        return max(full + options, key=lambda slots: round(ease(slots, needs.least), 1))

    if count is None:
        tidy = [n for n in _TIDY if n < needs.most] + [needs.most]
        count = next((n for n in reversed(tidy) if ease(best(n), needs.liked) >= 1), 1)
    slots = best(count)
    if ease(slots, needs.least) >= 1:
        return slots
    setting = exhibits[0].figure.setting
    problem = f"would have cells too small to use or type under {setting.size('smallest'):g} pt"
    if fits := next((n for n in range(min(count, _TIDY[-1] + 1) - 1, 0, -1) if ease(best(n), needs.least) >= 1), 0):
        raise DoesNotFit(f"{count} to a page {problem}. Use {needs.option} {fits} or fewer.")
    raise DoesNotFit(f"even one puzzle to a page {problem}. Use a larger --paper or a smaller --size.")


def _most_demanding(exhibits: Sequence[Exhibit]) -> list[Exhibit]:
    """One exhibit of each footprint and level: the last, whose number is the widest."""

    def kin(exhibit: Exhibit) -> object:
        shape = exhibit.figure.footprint
        prose = tuple(shape.prose) if len(shape.prose) > 1 else len("".join(shape.prose))
        return shape.width, shape.height, shape.smallest_text, prose, exhibit.label and exhibit.label.level

    return list({kin(exhibit): exhibit for exhibit in exhibits}.values())
