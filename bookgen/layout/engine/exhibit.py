"""One puzzle or answer as it stands on a page: its label, its prose and its picture, scaled into a slot."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bookgen.core.drawing import Drawing, Text
from bookgen.core.page import MM, Mark, Placed
from bookgen.layout.engine.blocks import Block, row, space, stack
from bookgen.layout.engine.labels import Label
from bookgen.layout.engine.text import lines
from bookgen.theme.theme import Setting

_BLEED = 0.1  # cells: how far a heavy outline may reach beyond its drawing
_USUAL_PENCIL = 6.0


@dataclass(frozen=True)
class Footprint:
    """What layout needs to know of a drawing, which is small enough to keep for a whole book."""

    width: float
    height: float
    prose: Sequence[str]
    pencil: float
    comfort: float
    largest: float
    smallest_text: float  # in cells


@lru_cache(maxsize=64)
def _footprint(setting: Setting, drawing: Drawing) -> Footprint:
    smallest = min((setting.fitted(shape) for shape in drawing.shapes if isinstance(shape, Text)), default=math.inf)
    return Footprint(
        drawing.width, drawing.height, drawing.prose, drawing.pencil, drawing.comfort, drawing.largest, smallest
    )


@dataclass(frozen=True)
class Figure:
    """A drawing that is made when it is needed."""

    setting: Setting
    draw: Callable[[], Drawing]
    number: int = 0  # of the puzzle, if the book file should record where this went
    answer: bool = False

    @classmethod
    def of(cls, setting: Setting, drawing: Drawing) -> "Figure":
        return cls(setting, lambda: drawing)

    @cached_property
    def footprint(self) -> Footprint:
        return _footprint(self.setting, self.draw())

    def cell_for(self, millimetres: float) -> float:
        """The cell, in points, that serves this drawing as one of `millimetres` serves a grid of numbers."""
        return millimetres * MM * self.footprint.pencil / _USUAL_PENCIL

    def cell_for_type(self, size: float) -> float:
        """The smallest cell, in points, at which all of the drawing's text is `size` and its details show."""
        return max(size / self.footprint.smallest_text, self.cell_for(3.6 * size / 7))


@dataclass(frozen=True)
class Exhibit:
    figure: Figure
    label: Label | None = None
    prose_size: str = "body"
    labels: tuple[Hashable, ...] = ()

    def _above(self, width: float) -> Block:
        setting = self.figure.setting
        size = setting.size(self.prose_size)
        blocks = [self.label.block(width)] if self.label else []
        prose = self.figure.footprint.prose
        hang = size if len(prose) > 2 else 0  # in a list, it shows where each item begins
        for at, paragraph in enumerate(prose):
            blocks += lines(setting, paragraph, width, size, "answer" if at else "given", leading=1.3, hang=hang)
            blocks.append(space(size * 0.3))
        return stack(blocks)

    def room(self, width: float, height: float) -> float:
        """The largest cell at which this fits in a slot."""
        shape = self.figure.footprint
        if self.label and self.label.narrowest > width:
            return 0
        below = height - self._above(width).height
        return max(0, min(width / (shape.width + 2 * _BLEED), below / (shape.height + 2 * _BLEED)))

    def cell(self, width: float, height: float) -> float:
        """The cell that this takes in a slot: as large as there is room for, short of looking blown up."""
        shape, setting = self.figure.footprint, self.figure.setting
        largest = max(
            setting.template.puzzles.largest_cell * MM * shape.largest * (0.65 if self.figure.answer else 1),
            0 if self.figure.answer else shape.pencil * MM,
            self.figure.cell_for_type(setting.template.answers.type),
            self.figure.cell_for_type(setting.size("smallest")),
        )
        return min(self.room(width, height), largest)

    def block(self, width: float, cell: float) -> Block:
        """Centred in `width`. The label and prose keep to the picture's own width when they can."""
        figure, shape, setting = self.figure, self.figure.footprint, self.figure.setting
        wanted = [setting.width(paragraph, setting.size(self.prose_size), "given") + 20 for paragraph in shape.prose]
        span = min(width, max(shape.width * cell, self.label.least_for(width) if self.label else 0, *wanted))
        above = row([((width - span) / 2, self._above(span))])
        return stack([above, picture(figure, width, cell, self.labels)])


def picture(figure: Figure, width: float, cell: float, labels: tuple[Hashable, ...] = ()) -> Block:
    """A figure's drawing alone, centred in `width`."""
    setting, shape = figure.setting, figure.footprint
    grain = setting.pixel or 0.01  # on paper, just so that the book file can record the place exactly
    cell = grain * max(1, math.floor(cell / grain + 1e-6)) if setting.pixel else math.ceil(cell * 1000 - 1e-6) / 1000

    def paint(x: float, y: float) -> Iterator[Mark]:
        x, y = x + (width - shape.width * cell) / 2, y + _BLEED * cell
        x, y = (round(grain * round(length / grain) + setting.pixel / 2, 6) for length in (x, y))
        if figure.number:
            yield Placed(figure.number, figure.answer, x, y, cell)
        yield from setting.drawn(figure.draw().shapes, x, y, cell)

    return Block((shape.height + 2 * _BLEED) * cell, paint, labels)
