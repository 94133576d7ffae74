"""Sudoku's techniques, which serve any puzzle that has units."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, product

from bookgen.core.levels import EXPERT, HARD, MEDIUM
from bookgen.logic.bits import bitset, just, members, only, without
from bookgen.logic.engine.board import CELL, Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique

CHAIN_LINKS = 5  # the most either-or links in a short chain
_UNITS = ("box", "region", "row", "column", "diagonal")


def locked(board: Board, position: Position) -> Iterator[Pattern]:
    """Where a value's places in one unit all clash with some candidate, that one goes."""
    open_, seen_by_all = position.open, board.memory.setdefault(locked, {})
    for need in board.narrow_needs(open_, 4, _UNITS):
        if (seen := seen_by_all.get(places := need & open_)) is None:
            seen = seen_by_all[places] = board.clashing_with_all(board.everything, members(places))
        if seen & open_:
            yield Pattern(
                "sudoku.locked", list(members(places)), seen & open_, {"unit": board.units[board.lowest(need)]}
            )


def _confined(spreads: Mapping[int, int], count: int) -> Iterator[tuple[int, int]]:
    """So many needs whose spreads have only as many bits between them: (those needs, those bits)."""
    for chosen in combinations(spreads, count):
        spread = 0
        for need in chosen:
            spread |= spreads[need]
        if spread.bit_count() == count:
            yield sum(chosen), spread


def subsets(count: int) -> Callable[[Board, Position], Iterator[Pattern]]:
    """So many cells of a unit that hold only as many values, or so many values with only as many cells."""

    def patterns(board: Board, position: Position) -> Iterator[Pattern]:
        open_, whole_cell, last = position.open, just(board.width) - 1, board.width - 1
        values = {need: (need & open_) >> only(need) - last for need in board.narrow_needs(open_, count, [CELL])}
        narrow, places = sum(values), defaultdict[int, dict[int, int]](dict)
        for need in board.narrow_needs(open_, count, _UNITS):
            value = only(need) % board.width
            places[need >> value][need] = (need & open_) >> value
        for lowest, unit in board.units.items():
            if (cells := narrow & lowest).bit_count() >= count:
                needs = [whole_cell << first for first in members(cells)]
                for inside, held in _confined({need: values[need] for need in needs}, count):
                    if struck := held * lowest & open_ & ~inside:
                        yield Pattern("sudoku.naked", list(members(inside & open_)), struck, {"unit": unit})
            if len(places.get(lowest, ())) >= count:
                for inside, firsts in _confined(places[lowest], count):
                    if struck := firsts * whole_cell & open_ & ~inside:
                        yield Pattern("sudoku.hidden", list(members(inside & open_)), struck, {"unit": unit})

    return patterns


def fish(board: Board, position: Position) -> Iterator[Pattern]:
    """X-wing and swordfish: a value's places in two or three rows lie in as many columns, or the other way."""
    open_, planes = position.open, {}
    for base, cover in (("row", "column"), ("column", "row")):
        covers = [(lowest, unit.grid) for lowest, unit in board.units.items() if unit.kind == cover]
        spreads = defaultdict[tuple[int, int], dict[int, int]](dict)  # by grid and value: which covers each need meets
        known = board.memory.setdefault((fish, base), {})
        for need in board.narrow_needs(open_, 3, [base]):
            if (seen := known.get((need, need & open_))) is None:
                grid, cells = board.units[board.lowest(need)].grid, board.lowest(need & open_)
                met = bitset(at for at, (lowest, its) in enumerate(covers) if lowest & cells and its == grid)
                seen = known[need, need & open_] = (grid, only(need) % board.width), met
            spreads[seen[0]][need] = seen[1]
        planes[base] = covers, spreads
    for count, (base, (covers, spreads)) in product((2, 3), planes.items()):
        for (_, value), plane in spreads.items():
            for inside, met_by_all in _confined(plane, count):
                if struck := sum(covers[at][0] for at in members(met_by_all)) << value & open_ & ~inside:
                    yield Pattern(f"sudoku.fish_{base}s", list(members(inside & open_)), struck)


def wings(board: Board, position: Position) -> Iterator[Pattern]:
    """XY- and XYZ-wing: whichever value a pivot takes, it or a two-value cell beside it holds one same value."""
    open_ = position.open
    cells = [need & open_ for need in board.narrow_needs(open_, 3, [CELL])]
    partner = {}  # the other candidate of a two-value cell
    for cell in cells:
        if cell.bit_count() == 2:
            one, other = members(cell)
            partner[one], partner[other] = other, one
    paired, width = bitset(partner), board.width
    for pivot in cells:
        options = list(members(pivot))
        # For each option, what the two-value cells beside the pivot must then hold.
        forced = {each: [partner[at] for at in members(board.clashes[each] & paired & ~pivot)] for each in options}
        for one, other in combinations(options, 2):
            for left, right in product(forced[one], forced[other]):
                if left % width == right % width:
                    rest = [each for each in options if each not in (one, other)]
                    same_value = all(each % width == left % width for each in rest)
                    if same_value and (struck := board.clashing_with_all(open_, [left, right, *rest])):
                        yield Pattern("sudoku.wing", [one, left, right, *rest], struck)


def chains(board: Board, position: Position) -> Iterator[Pattern]:
    """If one candidate is false, a chain of either-or links makes another true. What clashes with both goes."""
    open_, partners = position.open, dict[int, list[int]]()
    for need in dict.fromkeys(need & open_ for need in board.narrow_needs(open_, 2)):
        one, other = members(need)
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    linked = bitset(partners)
    unseen = {start: without(linked, start) for start in partners}
    growing = [[start] for start in sorted(partners)]  # false, true, false...
    for _ in range(CHAIN_LINKS):
        longer = []
        for chain in growing:
            start = chain[0]
            for true in partners[chain[-1]]:
                if struck := board.clashes[start] & board.clashes[true] & open_:
                    yield Pattern("sudoku.chain", [*chain, true], struck)
                if fresh := board.clashes[true] & unseen[start]:
                    unseen[start] ^= fresh
                    longer += [[*chain, true, false] for false in members(fresh)]
        growing = longer


SUDOKU_TECHNIQUES = (
    Technique(MEDIUM, locked, sweeps=True),
    Technique(MEDIUM, subsets(2), sweeps=True),
    Technique(HARD, wings, sweeps=True),
    Technique(HARD, fish),
    Technique(HARD, subsets(3)),
    Technique(EXPERT, chains, sweeps=True),
)
