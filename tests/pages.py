"""What must hold on any page, tested on the layout's own data."""

from itertools import combinations

from bookgen.core.drawing import Path, Text
from bookgen.core.page import Placed
from bookgen.theme.typefaces import Typefaces

TYPEFACES = Typefaces()


def box(mark):
    if isinstance(mark, Text):
        width = TYPEFACES.width(mark.text, mark.size, mark.style.font)
        left = mark.x - mark.align * width
        return left, mark.y - mark.size * 0.4, left + width, mark.y + mark.size * 0.4
    xs, ys = zip(*(p for c in mark.contours for p in (c.start, *(piece[-1] for piece in c.pieces))), strict=True)
    reach = mark.style.line / 2 if mark.style.stroke is not None else 0
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach


def overlap(one, other):
    return min(one[2], other[2]) - max(one[0], other[0]) > 0.2 and min(one[3], other[3]) - max(one[1], other[1]) > 0.2


def faults(page, left, right, margin, smallest=7):
    """Ink in the margins, type too small, text on text, and text on a puzzle's grid that is not its own."""
    inked = [(mark, box(mark)) for mark in page.marks if isinstance(mark, Path | Text)]
    for mark, (x0, y0, x1, y1) in inked:
        if x0 < left or x1 > page.width - right or y0 < margin or y1 > page.height - margin:
            yield f"in the margin: {mark!r:.120}"
    texts = [(mark, at) for mark, at in inked if isinstance(mark, Text)]
    yield from (
        f"small type: {mark}"
        for mark, _ in texts
        if mark.size < (min(smallest, 10) if mark.corner else smallest) - 0.01
    )
    texts.sort(key=lambda pair: pair[1][1])
    for n, (one, at) in enumerate(texts):
        for other, other_at in texts[n + 1 :]:
            if other_at[1] > at[3]:
                break
            if overlap(at, other_at) and (one.text, at) != (other.text, other_at):
                yield f"{one.text!r} overlaps {other.text!r}"
    grounds = [box(after) for mark, after in zip(page.marks, page.marks[1:], strict=False) if isinstance(mark, Placed)]
    yield from ("two puzzles overlap" for one, other in combinations(grounds, 2) if overlap(one, other))
