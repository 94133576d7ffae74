"""Blocks: pieces of a page that know their height and paint themselves later, wherever they land.

Pagination needs only the heights, so a long book is never all in memory as marks.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from bookgen.core.errors import BookgenError
from bookgen.core.page import Mark

_SLACK = 0.1  # points, for rounding
_STRANDED = 0.3  # of a page
TOO_LONG = "the text is too long for its page. Shorten it, or use a larger `paper`."


class DoesNotFit(BookgenError):
    """The page is too small for what must go on it."""


@dataclass(frozen=True)
class Block:
    height: float
    paint: Callable[[float, float], Iterable[Mark]]  # given its top left corner
    anchors: tuple[Hashable, ...] = ()  # what other pages may refer to, such as ("answer", 7)
    is_space: bool = False


def space(height: float) -> Block:
    """A gap, which vanishes at the top or foot of a page."""
    return Block(height, lambda x, y: (), is_space=True)


def stack(blocks: Sequence[Block]) -> Block:
    """Blocks one below another, as one that no page break parts."""

    def paint(x: float, y: float) -> Iterator[Mark]:
        for block in blocks:
            yield from block.paint(x, y)
            y += block.height

    return Block(sum(block.height for block in blocks), paint, _anchors(blocks))


def row(columns: Sequence[tuple[float, Block]]) -> Block:
    """Blocks side by side with their tops level, each at its distance from the left."""

    def paint(x: float, y: float) -> Iterator[Mark]:
        for offset, block in columns:
            yield from block.paint(x + offset, y)

    return Block(max(block.height for _, block in columns), paint, _anchors(block for _, block in columns))


def within(block: Block, height: float, above: float = 0.5) -> Block:
    """`block` in a taller space, with a share of what is spare above it."""
    spare = height - block.height
    if spare < -_SLACK:
        raise DoesNotFit(TOO_LONG)
    return stack([space(spare * above), block, space(spare * (1 - above))])


def spread(blocks: Sequence[Block], height: float, shares: Sequence[float]) -> Block:
    """Blocks down a height, with what is spare shared out above each and below the last."""
    spare = max(0, height - stack(blocks).height) / sum(shares)
    gaps = [space(spare * share) for share in shares]
    return stack([*(each for pair in zip(gaps, blocks, strict=False) for each in pair), gaps[-1]])


def flow(blocks: Iterable[Block], height: float) -> list[Block]:
    """Fill one page after another."""
    return [stack(page) for page in paginated(blocks, height)]


def flow_unstranded(blocks: Iterable[Block], height: float) -> list[Block]:
    """The same, but a last page that would be nearly empty takes more from the one before."""
    pages = paginated(blocks, height)
    while len(pages) > 1 and stack(pages[-1]).height < height * _STRANDED:
        *kept, moved = pages[-2]
        if stack(kept).height < stack([moved, *pages[-1]]).height:
            break
        pages[-2:] = [kept, [moved, *pages[-1]]]
    return [stack(list(dropwhile(lambda block: block.is_space, page)) if at else page) for at, page in enumerate(pages)]


def paginated(blocks: Iterable[Block], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if used + block.height > height + _SLACK:
            if block.is_space:
                pages[-1].append(space(max(0, height - used)))
                used = height
                continue
            if block.height > height + _SLACK:
                raise DoesNotFit("the paper is too small for this template's type. Use a larger `paper`.")
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += block.height
    return pages


def indented(block: Block, left: float) -> Block:
    return row([(left, block)])


def spaced(blocks: Iterable[Block], gap: float) -> list[Block]:
    """Blocks with a gap between each and the next."""
    return [each for block in blocks for each in (space(gap), block)][1:]


def packed(items: Iterable[tuple[float, Block]], width: float, gap: float) -> list[Block]:
    """Blocks, each with its width, set left to right in rows."""
    rows: list[list[tuple[float, Block]]] = []
    left = width
    for wide, block in items:
        if left + wide > width + 0.01:
            rows.append([])
            left = 0
        rows[-1].append((left, block))
        left += wide + gap
    return spaced(map(row, rows), gap * 0.7)


def in_rows(blocks: Sequence[Block], columns: int, pitch: float, left: float = 0) -> list[Block]:
    """Blocks in rows of so many, each `pitch` to the right of the one before."""
    return [
        row([(left + column * pitch, block) for column, block in enumerate(blocks[at : at + columns])])
        for at in range(0, len(blocks), columns)
    ]


def _anchors(blocks: Iterable[Block]) -> tuple[Hashable, ...]:
    return tuple(anchor for block in blocks for anchor in block.anchors)
