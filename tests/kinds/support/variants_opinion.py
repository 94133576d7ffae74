"""Second opinions on sudoku's variants and binary puzzles, by plain clauses. Nothing here imports bookgen."""

from collections import defaultdict
from itertools import combinations, product

from pysat.formula import IDPool
from pysat.solvers import Glucose4


def _two_answers(rows, values, clauses):
    """`clauses` takes the variable of a cell and a value."""
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"]
    pool, found = IDPool(), []

    def has(cell, value):
        return pool.id((cell, value))

    with Glucose4(bootstrap_with=list(clauses(has))) as solver:
        for r, c in cells:
            solver.add_clause([has((r, c), value) for value in values if rows[r][c] in (".", str(value))])
            solver.append_formula([-has((r, c), a), -has((r, c), b)] for a, b in combinations(values, 2))
        while len(found) < 2 and solver.solve():
            true = set(solver.get_model())
            at = {cell: value for cell, value in product(cells, values) if has(cell, value) in true}
            found.append(
                "\n".join(" ".join(str(at.get((r, c), "#")) for c in range(len(row))) for r, row in enumerate(rows))
            )
            solver.add_clause([-has(*each) for each in at.items()])
    return found


def _groups(cells, *names):
    groups = defaultdict(list)
    for (at, name), cell in product(enumerate(names), cells):
        groups[at, name(*cell)].append(cell)
    return list(groups.values())


def _sudoku_groups(side, top=0, left=0, region=None):
    high = int(side**0.5)
    cells = list(product(range(top, top + side), range(left, left + side)))
    return _groups(cells, lambda r, c: r, lambda r, c: c, region or (lambda r, c: (r // high, c // (side // high))))


def _each_once(has, groups, digits):
    for group, digit in product(groups, digits):
        yield [has(cell, digit) for cell in group]
        yield from ([-has(a, digit), -has(b, digit)] for a, b in combinations(group, 2))


def _rows(text):
    return [line.split() for line in text.split("\n")]


def _with_groups(rows, groups):
    digits = range(1, len(groups[0]) + 1)
    return _two_answers(rows, digits, lambda has: _each_once(has, groups, digits))


def xsudoku(text):
    side = len(rows := _rows(text))
    diagonals = [[(r, r) for r in range(side)], [(r, side - 1 - r) for r in range(side)]]
    return _with_groups(rows, _sudoku_groups(side) + diagonals)


def jigsaw(text):
    side = len(rows := _rows(text)) // 2
    return _with_groups(rows[:side], _sudoku_groups(side, region=lambda r, c: rows[side + r][c]))


def samurai(text):
    corners = (0, 0), (0, 12), (6, 6), (12, 0), (12, 12)
    return _with_groups(_rows(text), [group for corner in corners for group in _sudoku_groups(9, *corner)])


def killer(text):
    """A cage takes one of the sets of digits that make its sum, and each digit of the set is somewhere in it."""
    *names, sums = _rows(text)
    side, totals = len(names), dict(each.split("=") for each in sums)
    digits = range(1, side + 1)

    def clauses(has):
        yield from _each_once(has, _sudoku_groups(side), digits)
        for cage in _groups(list(product(range(side), repeat=2)), lambda r, c: names[r][c]):
            name = names[cage[0][0]][cage[0][1]]
            sets = [each for each in combinations(digits, len(cage)) if sum(each) == int(totals[name])]
            yield [has(name, each) for each in sets] or [has(name, None)]
            yield [-has(name, None)]
            yield from ([-has(name, each), *(has(cell, digit) for cell in cage)] for each in sets for digit in each)

    return _two_answers([["."] * side] * side, digits, clauses)


def binary(text):
    rows = _rows(text)
    lines = _groups(list(product(range(len(rows)), range(len(rows[0])))), lambda r, c: r, lambda r, c: c)

    def clauses(has):
        for line, digit in product(lines, (0, 1)):
            too_many = [*combinations(line, len(line) // 2 + 1), *zip(line, line[1:], line[2:], strict=False)]
            yield from ([-has(cell, digit) for cell in cells] for cells in too_many)

    return _two_answers(rows, (0, 1), clauses)
