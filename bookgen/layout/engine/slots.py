"""How many exhibits go on a page, and in what rows and columns."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from bookgen.core.page import MM
from bookgen.layout.engine.blocks import Block, DoesNotFit, in_rows, spaced, stack, within
from bookgen.layout.engine.exhibit import Exhibit
from bookgen.layout.engine.figure import Figure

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
        """The exhibits, page by page. An opener takes as many rows of the first page as it is high."""
        start = 0
        if opener:
            start = max(0, self.count - self.rows_for(opener.height) * self.columns)
            yield stack(spaced([opener, *self._filled(exhibits[:start])], self.gap))
        for at in range(start, len(exhibits), self.count):
            yield stack(spaced(self._filled(exhibits[at : at + self.count]), self.gap))

    def rows_for(self, height: float) -> int:
        return min(self.rows, math.ceil((height + self.gap) / (self.slot[1] + self.gap) - 1e-6))

    def height_of(self, rows: int) -> float:
        return rows * (self.slot[1] + self.gap) - self.gap

    def _filled(self, exhibits: Sequence[Exhibit]) -> list[Block]:
        return [within(line, self.slot[1], above=0.3) for line in self.lines(exhibits)]

    def lines(self, exhibits: Sequence[Exhibit]) -> list[Block]:
        """The exhibits in rows, each no higher than it needs to be."""
        width, height = self.slot
        blocks = [exhibit.block(width, exhibit.cell(width, height)) for exhibit in exhibits]
        return in_rows(blocks, self.columns, width + self.gap)


@dataclass(frozen=True)
class Needs:
    """How large a drawing must be, and how large we would like it, in points to a cell."""

    least: Callable[[Figure], float]
    liked: Callable[[Figure], float]
    most: int  # to a page, unless asked
    field: str  # of the request, that sets the count


def _enough(count: int, most: int) -> int:
    """No more to a page than there is any use for."""
    return min(most, next((tidy for tidy in _TIDY if tidy >= count), count))


def puzzle_needs(figure: Figure, puzzles: int = _TIDY[-1]) -> Needs:
    template = figure.theme.template

    def least(figure: Figure) -> float:
        return max(figure.footprint.pencil * MM, figure.legible_cell)

    def liked(figure: Figure) -> float:
        largest = template.puzzles.largest_cell * MM * figure.footprint.largest
        return max(least(figure), min(figure.cell_for(template.puzzles.cell * figure.footprint.comfort), largest))

    return Needs(least, liked, _enough(puzzles, template.puzzles.per_page), "per_page")


def answer_needs(figure: Figure, answers: int) -> Needs:
    template = figure.theme.template
    return Needs(
        lambda figure: figure.legible_cell,
        lambda figure: figure.cell_for_type(max(template.type.smallest, template.answers.type)),
        _enough(max(answers, 4), template.answers.per_page),
        "answers_per_page",
    )


def arrange(exhibits: Sequence[Exhibit], needs: Needs, width: float, height: float, count: int | None) -> Slots:
    """Slots for `count` exhibits to a page, or for as many as stay comfortable."""
    samples = _most_demanding(exhibits)
    footprint = samples[0].figure.footprint
    measure = footprint.measure * samples[0].size * 0.75

    def ease(slots: Slots, exhibit: Exhibit, need: Callable[[Figure], float]) -> float:
        """The cell that an exhibit gets, as a share of what it needs."""
        return exhibit.cell(*slots.slot) / need(exhibit.figure) + 1e-9

    @cache
    def best(count: int) -> Slots:
        options = [
            Slots(count, n, width, height, 22 if count <= 6 and not samples[0].is_squeezed else 12)
            for n in range(1, min(count, 8) + 1)
        ]
        if footprint.text_leads and not samples[0].is_squeezed:  # sentences read best on long lines
            options = [each for each in options if each.columns == 1 or (count > 3 and each.slot[0] > measure)]
        full = [slots for slots in options if count % slots.columns == 0]
        tidy_first = sorted(full, key=lambda slots: abs(slots.columns - math.isqrt(count))) + options
        return max(tidy_first, key=lambda slots: round(min(ease(slots, e, needs.least) for e in samples[:4]), 1))

    def meets(count: int, need: Callable[[Figure], float]) -> bool:
        slots = best(count)
        return all(ease(slots, exhibit, need) >= 1 for exhibit in samples)

    if count is None:
        tidy = [n for n in _TIDY if n < needs.most] + [needs.most]
        count = next((n for n in reversed(tidy) if meets(n, needs.liked)), 1)
        if count == 1 and needs.most > 1 and exhibits[0].figure.answer and meets(2, needs.least):
            count = 2  # an answer does not deserve a whole page just for half a point of type
    if meets(count, needs.least):
        return best(count)
    theme = exhibits[0].figure.theme
    problem = f"would have cells too small to use or type under {theme.type.smallest:g} pt"
    fewer = range(min(count - 1, _TIDY[-1]), 0, -1)
    if fits := next((n for n in fewer if meets(n, needs.least)), 0):
        raise DoesNotFit(f"{count} to a page {problem}. Use `{needs.field}={fits}` or fewer.", needs.field)
    raise DoesNotFit(f"even one puzzle to a page {problem}. Use a larger `paper` or a smaller `size`.")


def suits(slots: Slots, exhibits: Sequence[Exhibit], needs: Needs) -> bool:
    return all(each.cell(*slots.slot) + 1e-9 >= needs.liked(each.figure) for each in _most_demanding(exhibits))


def _most_demanding(exhibits: Sequence[Exhibit]) -> list[Exhibit]:
    """One exhibit of each footprint and level (the last, whose number is the widest), the bulkiest first."""

    def kin(exhibit: Exhibit) -> object:
        footprint = exhibit.figure.footprint
        level = exhibit.label.level if exhibit.label else None
        sizes = footprint.width, footprint.height, footprint.smallest_text, len(footprint.caption)
        return sizes, footprint.lists, level

    def bulk(exhibit: Exhibit) -> tuple[float, int]:
        footprint = exhibit.figure.footprint
        return footprint.width * footprint.height, len("".join(footprint.prose))

    return sorted({kin(exhibit): exhibit for exhibit in exhibits}.values(), key=bulk, reverse=True)
