"""Two puzzles of queens, and the words that this folder uses.

unit    a row, column or region: it holds exactly one queen
clash   two squares clash if the rules forbid a queen on both
free    a square that may yet hold a queen
strike  to rule a square out
"""

from dataclasses import dataclass

from bookgen.core.grid import Cell, Size

Placement = frozenset[Cell]


@dataclass(frozen=True)
class Queens:
    """With `regions`, queens may not touch. Without them it is chess: queens may not share a diagonal."""

    side: int
    regions: tuple[str, ...] = ()  # rows of region letters
    givens: Placement = frozenset()
    blocked: frozenset[Cell] = frozenset()

    @property
    def size(self) -> Size:
        return Size(self.side, self.side)

    def region(self, cell: Cell) -> str:
        return self.regions[cell[0]][cell[1]] if self.regions else ""

    def region_cells(self) -> list[list[Cell]]:
        """The cells of each region, in reading order. Chess has no regions."""
        found: dict[str, list[Cell]] = {}
        for cell in self.size.cells() if self.regions else ():
            found.setdefault(self.region(cell), []).append(cell)
        return list(found.values())
