"""Irregular regions for a jigsaw: neighbouring regions trade cells, until none is a plain block."""

from bookgen.core.grid import Cell, cropped, extent, neighbours, parts
from bookgen.core.rng import Rng

_TRADES = 2.5  # for each region, at least. Wilder regions seldom have an answer.


def irregular_regions(side: int, rng: Rng) -> dict[Cell, int]:
    regions = _strips(side)
    for _ in range(round(_TRADES * side)):
        _trade(regions, rng.choice(regions), rng)
    while plain := [region for region in regions if extent(cropped(region)).area == side]:
        _trade(regions, plain[0], rng)
        _trade(regions, rng.choice(regions), rng)
    return {cell: at for at, region in enumerate(sorted(map(sorted, regions))) for cell in region}


def _strips(side: int) -> list[set[Cell]]:
    """Regions that wind along bands of up to three rows."""
    path: list[Cell] = []
    for at, top in enumerate(range(0, side, 3)):
        for step, column in enumerate(range(side)[:: -1 if at % 2 else 1]):
            path += [(row, column) for row in range(top, min(top + 3, side))[:: -1 if step % 2 else 1]]
    regions = [set(path[at : at + side]) for at in range(0, len(path), side)]
    if all(len(parts(region)) == 1 for region in regions):
        return regions
    return [{(row, column) for column in range(side)} for row in range(side)]


def _trade(regions: list[set[Cell]], mine: set[Cell], rng: Rng) -> None:
    """One of its cells for one of a neighbour's, if there is a way that leaves both whole."""
    for theirs in rng.shuffled(region for region in regions if region is not mine):
        given = rng.shuffled(cell for cell in sorted(mine) if neighbours(cell, theirs))
        taken = rng.shuffled(cell for cell in sorted(theirs) if neighbours(cell, mine)) if given else []
        for pair in ({one, other} for one in given for other in taken):
            if len(parts(mine ^ pair)) == len(parts(theirs ^ pair)) == 1:
                mine ^= pair
                theirs ^= pair
                return
