"""A second way to answer each kind, from its text alone. It imports nothing from bookgen.

Each function returns up to two answers (two best ones, where the kind asks for the best) in the kind's text form.
"""

import re
from collections import Counter
from functools import partial
from itertools import combinations, islice, product

from pysat.formula import IDPool
from pysat.solvers import Glucose4


def _exactly_one(literals):
    return [literals, *([-a, -b] for a, b in combinations(literals, 2))]


def hidato(text, diagonal=True):
    """By SAT, with a variable for each number on each cell that is near enough to every given."""
    rows = [line.split() for line in text.split("\n")]
    cells = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}
    givens = {int(mark): cell for cell, mark in cells.items() if mark != "."}

    def apart(a, b):
        return (max if diagonal else sum)((abs(a[0] - b[0]), abs(a[1] - b[1])))

    free = [cell for cell, mark in cells.items() if mark == "."]
    options = {}
    for n in range(1, len(cells) + 1):
        near = [g for g in givens if abs(g - n) < 20]
        fits = [cell for cell in free if all(apart(cell, givens[g]) <= abs(g - n) for g in near)]
        options[n] = [givens[n]] if n in givens else fits
    pool, clauses = IDPool(), []
    for n, places in options.items():
        clauses += _exactly_one([pool.id((n, cell)) for cell in places])
        for cell in places:
            for m in {n - 1, n + 1} & options.keys():
                clauses.append([-pool.id((n, cell)), *(pool.id((m, o)) for o in options[m] if apart(cell, o) == 1)])
    for cell in cells:
        clauses += _exactly_one([pool.id((n, cell)) for n in options if cell in options[n]])
    answers = []
    with Glucose4(bootstrap_with=clauses if all(clauses) else [[1], [-1]]) as solver:
        while len(answers) < 2 and solver.solve():
            true = [literal for literal in solver.get_model() if literal > 0]
            at = {cell: str(n) for n, cell in map(pool.obj, true)}
            answers.append(
                "\n".join(" ".join(at.get((r, c), "#") for c in range(len(row))) for r, row in enumerate(rows))
            )
            solver.add_clause([-literal for literal in true])
    return answers


def sudoku(text):
    """By backtracking on an exact cover, always at the need with the fewest options."""
    rows = [line.split() for line in text.split("\n")]
    side = len(rows)
    high = int(side**0.5)
    options = {
        (r, c, d): {(r, c), ("row", r, d), ("column", c, d), (r // high, c // (side // high), d)}
        for r, c, d in product(range(side), range(side), map(str, range(1, side + 1)))
        if rows[r][c] in (".", d)
    }

    def cover(needs, live, chosen):
        if not needs:
            at = {(r, c): d for r, c, d in chosen}
            yield "\n".join(" ".join(at[r, c] for c in range(side)) for r in range(side))
            return
        counts = Counter(need for option in live for need in options[option])
        need = min(needs, key=counts.__getitem__)
        for option in (option for option in live if need in options[option]):
            rest = [other for other in live if options[other].isdisjoint(options[option])]
            yield from cover(needs - options[option], rest, [*chosen, option])

    return list(islice(cover(set().union(*options.values()), list(options), []), 2))


def queens(text, chess=False):
    """By backtracking, row by row."""
    rows = text.split("\n")

    def allowed(columns, c):
        r = len(columns)
        if chess:
            usable = rows[r][c] == "Q" or (rows[r][c] == "." and "Q" not in rows[r])
            return usable and all(abs(c - x) not in (0, r - y) for y, x in enumerate(columns))
        apart = not columns or abs(columns[-1] - c) > 1
        return apart and all(x != c and rows[y][x] != rows[r][c] for y, x in enumerate(columns))

    def place(columns):
        if len(columns) < len(rows):
            for c in range(len(rows)):
                if allowed(columns, c):
                    yield from place([*columns, c])
        else:
            blank = rows if chess else ["." * len(rows)] * len(rows)
            yield "\n".join(row[:c] + "Q" + row[c + 1 :] for row, c in zip(blank, columns, strict=True))

    return list(islice(place([]), 2))


def spy(text):
    """By trying every choice of spies, with each statement turned into Python. It gives all the answers."""
    said = dict(line.split(": ") for line in text.split("\n"))
    count, answers = said.pop("spies", None), []
    for name, words in said.items():
        words = re.sub(r"one of (.*)", r"sum([\1]) == 1", re.sub(r"if (.*) then (.*)", r"not (\1) or \2", words))
        said[name] = words.replace("same as", "==").replace("differs from", "!=")
    for sides in product([False, True], repeat=len(said)):
        world = dict(zip(said, sides, strict=True))
        if count in (None, str(sum(sides))) and all(eval(said[name], dict(world)) != world[name] for name in said):
            answers.append(" ".join(name for name in said if world[name]) or "nobody")
    return answers


SECOND_OPINION = {
    "hidato": hidato,
    "numbrix": partial(hidato, diagonal=False),
    "sudoku": sudoku,
    "nqueens": partial(queens, chess=True),
    "queens": queens,
    "spy": spy,
}
