"""The grounds and the words of a book's shop images. Pictures of the book are laid on them afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bookgen.core.drawing import CENTRE, LEFT, Box, Path
from bookgen.core.page import Colour, Ink, Mark, Page
from bookgen.core.shapes import line
from bookgen.layout.documents.cover.parts import CAPITALS, LABEL, filled
from bookgen.layout.engine.blocks import Block, row, spaced, stack
from bookgen.layout.engine.ornaments import pattern
from bookgen.layout.engine.text import display
from bookgen.theme.palette import BLACK, WHITE, mix
from bookgen.theme.theme import DISPLAY, Theme

SIDE = 600
STAGE = Box(30, 132, 540, 400)  # between the heading and the foot
_BAND = 104
_DARK = 0.3  # the most lightness of a colour that has white words on it, or is read on a pale ground


@dataclass(frozen=True)
class Window:
    """A shop window in one colour."""

    theme: Theme
    colour: Colour

    @property
    def deep(self) -> Colour:
        return mix(self.colour, BLACK, max(0, 1 - _DARK / (self.colour.lightness or 1)) * 0.8)

    @property
    def pale(self) -> Colour:
        return mix(WHITE, self.colour, 0.16)

    def bare(self) -> Page:
        return Page(SIDE, SIDE, list(self._ground()))

    def headed(self, heading: str, foot: str, *marks: Mark) -> Page:
        head = display(self.theme.in_colours(WHITE), heading, SIDE - 60, 44, DISPLAY, CENTRE, most=1)
        words = display(self.theme.in_colours(self.deep), foot, SIDE - 60, 20, LABEL, CENTRE, most=1)
        bands = [filled(Box(0, 0, SIDE, _BAND), self.deep), filled(Box(0, SIDE - 48, SIDE, 48), WHITE)]
        lettering = [*head.paint(30, (_BAND - head.height) / 2), *words.paint(30, SIDE - 24 - words.height / 2)]
        return Page(SIDE, SIDE, [filled(Box(0, 0, SIDE, SIDE), self.pale), *bands, *lettering, *marks])

    def _ground(self) -> Iterator[Mark]:
        yield filled(Box(0, 0, SIDE, SIDE), self.pale)
        if self.theme.art and self.theme.art.palette:  # the user's own pictures have no outlines
            faint = self.theme.in_colours(mix(WHITE, self.colour, 0.3), self.pale)
            yield from pattern(faint, Box(0, 0, SIDE, SIDE).grown(20), 42, 0, style="wallpaper")

    def ticked(self, points: Sequence[str], box: Box) -> Iterator[Mark]:
        """A list with a tick before each point, in the largest type that fits a box."""
        theme = self.theme.in_colours(self.deep)

        def tick(size: float) -> Block:
            corners = ((0.05, 0.62), (0.3, 0.88), (0.78, 0.3))
            ink = Ink(stroke=self.deep, line=size * 0.17, round=True)
            return Block(size, lambda x, y: [Path(ink, [line((x + a * size, y + b * size) for a, b in corners)])])

        def listed(size: float) -> Block:
            texts = (display(theme, each, box.width - size * 1.3, size, LABEL, LEFT, 4, 1.18) for each in points)
            return stack(spaced((row([(0, tick(size)), (size * 1.3, text)]) for text in texts), size * 0.6))

        block = next((each for each in map(listed, range(24, 9, -1)) if each.height <= box.height), listed(9))
        yield from block.paint(box.x, box.middle[1] - block.height / 2)

    def label(self, text: str, x: float, y: float) -> Mark:
        return self.theme.in_colours(self.deep).text(text, x, y, 17, CAPITALS, CENTRE)
