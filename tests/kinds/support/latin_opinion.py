"""A second way to answer calcudoku and futoshiki, from their text alone. It imports nothing from bookgen."""

import re
from itertools import product
from math import prod

from pysat.formula import IDPool
from pysat.solvers import Glucose4


def _answers(side, groups):
    """By SAT. Each group lists its ways, as sets of (row, column, digit), and one way of each is taken."""
    name, found = IDPool().id, []
    entries = list(product(range(side), range(side), range(1, side + 1)))
    clauses = [[-name(entry), -name(clash)] for entry in entries for clash in _clashes(side, *entry)]
    for n, d in product(range(side), range(1, side + 1)):
        clauses += [[name((n, c, d)) for c in range(side)], [name((r, n, d)) for r in range(side)]]
    for at, ways in enumerate(groups):
        clauses.append([name((at, n)) for n in range(len(ways))])
        clauses += [[-name((at, n)), name(entry)] for n, way in enumerate(ways) for entry in way]
    with Glucose4(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            model = set(solver.get_model())
            true = [entry for entry in entries if name(entry) in model]
            found.append("\n".join(" ".join(str(d) for r, _, d in true if r == row) for row in range(side)))
            solver.add_clause([-name(entry) for entry in true])
    return found


def _clashes(side, r, c, d):
    return {each for n in range(side) for each in ((n, c, d), (r, n, d), (r, c, n + 1))} - {(r, c, d)}


def _ways(side, cells, holds):
    fillings = (digits for digits in product(range(1, side + 1), repeat=len(cells)) if holds(digits))
    ways = ({(*cell, digit) for cell, digit in zip(cells, digits, strict=True)} for digits in fillings)
    return [way for way in ways if all(way.isdisjoint(_clashes(side, *entry)) for entry in way)]


def _results(digits):
    top = max(digits)
    return {"+": sum(digits), "*": prod(digits), "-": 2 * top - sum(digits), "/": top * top / prod(digits)}


def calcudoku(text):
    *rows, clues = (line.split() for line in text.split("\n"))

    def cage(name, target, sign):
        cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == name]
        return _ways(len(rows), cells, lambda digits: int(target) in map(_results(digits).get, sign or "+-*/"))

    return _answers(len(rows), [cage(*re.fullmatch(r"(\w+)=(\d+)(.?)", clue).groups()) for clue in clues])


def futoshiki(text):
    rows = [line.split() for line in text.split("\n") if "<" not in line]
    side = len(rows)
    groups = [
        [{(r, c, d)} for d in range(1, side + 1) if rows[r][c] in (".", str(d))]
        for r, c in product(range(side), repeat=2)
    ]
    for numbers in re.findall(r"(\d),(\d)<(\d),(\d)", text):
        a, b, c, d = (int(number) - 1 for number in numbers)
        groups.append(_ways(side, [(a, b), (c, d)], lambda digits: digits[0] < digits[1]))
    return _answers(side, groups)


def random_calcudoku(rng):
    """Clues of any sign, or none, that mostly suit one square."""
    digits, cages = "1234234134124123", ["aabbcddeccfegghh", "aaabcdebcfghijjh"][rng.random() < 0.5]
    clues = []
    for name in sorted(set(cages)):
        results = _results([int(digit) for digit, cage in zip(digits, cages, strict=True) if cage == name])
        whole = [sign for sign, result in results.items() if result >= 0 and result % 1 == 0]
        sign = whole[int(rng.random() * len(whole))]
        clues.append(f"{name}={int(results[sign]) + (rng.random() < 0.04)}{sign if rng.random() < 0.7 else ''}")
    return "\n".join([*(" ".join(cages[at : at + 4]) for at in range(0, 16, 4)), " ".join(clues)])


def random_futoshiki(rng):
    """Givens and signs that mostly suit one square."""
    rows, signs = ["1234", "3412", "2143", "4321"], []
    for r, c in product(range(4), range(3)):
        for pair in ([(r, c), (r, c + 1)], [(c, r), (c + 1, r)]):
            if rng.random() < 0.3:
                pair.sort(key=lambda cell: rows[cell[0]][cell[1]], reverse=rng.random() < 0.06)
                signs.append("<".join(f"{row + 1},{column + 1}" for row, column in pair))
    grid = (" ".join(digit if rng.random() < 0.15 else "." for digit in row) for row in rows)
    return "\n".join([*grid, " ".join(signs)]).strip()
