"""The printers' rules, as their help pages publish them. Lengths are in inches unless they say otherwise."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bookgen.core.errors import BookgenError, unknown
from bookgen.core.page import INCH
from bookgen.press.paper import Paper, parse_paper

STOCKS = ("white", "cream")
BLEED = 0.125
BARCODE = (2.0, 1.2)  # kept clear at the back cover's lower right
BARCODE_INSET = 0.25  # from the spine and the trim
SMALLEST_TYPE = 7  # points
LEAST_DPI = 300


@dataclass(frozen=True, kw_only=True)
class Printer:
    name: str
    binds: bool = True  # makes a bound book: an even page count, and no links, bookmarks or metadata
    margin: float
    inside_margins: Sequence[tuple[float, float]]  # (up to this many pages, the margin)
    thinnest: float = 0.4  # line, in points
    lightest: float = 1.0  # grey
    fewest_pages: int = 1
    most_pages: tuple[int, int] = (10**6, 10**6)  # on each stock
    most_pages_by_trim: Mapping[tuple[float, float], tuple[int, int]] = field(default_factory=dict)
    trims: tuple[tuple[float, float], tuple[float, float]] = ((0, 0), (math.inf, math.inf))  # smallest and largest
    listed_trims: Sequence[str] = ()  # where it takes only some, by a list that may be out of date
    page_thickness: tuple[float, float] = (0.002252, 0.0025)  # on each stock
    spine_extra: float = 0
    spine_text_from: int = 80  # pages
    spine_clearance: float = 0.0625  # on each side of the text

    def inside_margin(self, pages: int) -> float:
        return next(margin for most, margin in self.inside_margins if pages <= most)

    def page_limits(self, paper: Paper, stock: str) -> tuple[int, int]:
        """The fewest and most pages of a book on this paper. Raises if the printer has no such trim."""
        trim = round(paper.width / INCH, 2), round(paper.height / INCH, 2)
        if not all(least <= side <= most for side, least, most in zip(trim, *self.trims, strict=True)):
            sizes = " to ".join("{:g}x{:g}".format(*size) for size in self.trims)
            raise BookgenError(f"{self.name} does not print on {paper}. Use a `paper` from {sizes}.", field="paper")
        return self.fewest_pages, self.most_pages_by_trim.get(trim, self.most_pages)[_stock(stock)]

    def trim_doubt(self, paper: Paper) -> str | None:
        trims = {name: parse_paper(name) for name in self.listed_trims}
        if not trims or any(math.dist(paper, trim) < 1 for trim in trims.values()):
            return None
        nearest = min(trims, key=lambda name: math.dist(paper, trims[name]))
        return f"{paper} is not among the trims that {self.name} lists. The nearest is `paper={nearest}`"

    def length_fault(self, pages: int, paper: Paper, stock: str) -> str | None:
        fewest, most = self.page_limits(paper, stock)
        if fewest <= pages <= most:
            return None
        return f"the book has {pages} pages, and {self.name} takes {fewest} to {most}."

    def spine(self, pages: int, stock: str) -> float:
        return pages * self.page_thickness[_stock(stock)] + self.spine_extra


PRINTERS = {
    "home": Printer(name="home", binds=False, margin=0.25, inside_margins=[(math.inf, 0.25)]),
    "kdp": Printer(
        name="kdp",
        margin=0.25,
        inside_margins=[(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (math.inf, 0.875)],
        thinnest=0.75,
        lightest=0.9,
        fewest_pages=24,
        most_pages=(828, 776),
        most_pages_by_trim={
            (8.25, 6): (800, 750),
            (8.25, 8.25): (800, 750),
            (8.5, 8.5): (590, 550),
            (8.5, 11): (590, 550),
            (8.27, 11.69): (780, 730),
        },
        trims=((4, 6), (8.5, 11.69)),
    ),
    "lulu": Printer(
        name="lulu",
        margin=0.5,
        inside_margins=[(59, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (math.inf, 1.25)],
        listed_trims=(
            *("4.25x6.875", "5x8", "5.5x8.5", "a5", "6x9", "6.14x9.21", "6.63x10.25", "7x10", "7.44x9.68"),
            *("7.5x7.5", "a4", "8.5x8.5", "8.5x11", "9x7", "11x8.5"),
        ),
        fewest_pages=32,
        most_pages=(800, 800),
        page_thickness=(1 / 444, 1 / 444),
        spine_extra=0.06,
        spine_text_from=81,
        spine_clearance=0.125,
    ),
}


def printer_named(name: str) -> Printer:
    if name.lower() not in PRINTERS:
        raise unknown("printer", name, PRINTERS, field="printer")
    return PRINTERS[name.lower()]


def _stock(name: str) -> int:
    if name not in STOCKS:
        raise unknown("stock", name, STOCKS, field="stock")
    return STOCKS.index(name)
