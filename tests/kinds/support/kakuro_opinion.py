"""A second way to answer a kakuro, and small random ones to try it on. It imports nothing from bookgen."""

from itertools import combinations, count, takewhile

from pysat.formula import IDPool
from pysat.solvers import Glucose4


def summed_runs(text):
    marks = {(r, c): mark for r, line in enumerate(text.split("\n")) for c, mark in enumerate(line.split())}
    for (r, c), mark in marks.items():
        for total, (down, right) in zip(mark.split("\\"), ((1, 0), (0, 1)), strict=False):
            if total.isdigit():
                line = ((r + down * step, c + right * step) for step in count(1))
                yield int(total), list(takewhile(lambda cell: marks.get(cell) == ".", line))


def kakuro(text):
    """By SAT: each run picks a set of digits, and has each of them somewhere."""
    rows, ids, digits = [line.split() for line in text.split("\n")], IDPool(), range(1, 10)
    runs = list(summed_runs(text))
    white = {cell for _, cells in runs for cell in cells}
    with Glucose4() as solver:
        for cell in white:
            for one, other in combinations(digits, 2):
                solver.add_clause([-ids.id((cell, one)), -ids.id((cell, other))])
        for at, (total, cells) in enumerate(runs):
            sets = [each for each in combinations(digits, len(cells)) if sum(each) == total]
            if not sets:
                return []
            solver.add_clause([ids.id((at, each)) for each in sets])
            for each in sets:
                for digit in each:
                    solver.add_clause([-ids.id((at, each)), *(ids.id((cell, digit)) for cell in cells)])
        found = []
        while len(found) < 2 and solver.solve():
            true = set(solver.get_model())
            found.append({cell: digit for cell in white for digit in digits if ids.id((cell, digit)) in true})
            solver.add_clause([-ids.id(pair) for pair in found[-1].items()])
    return [
        "\n".join(" ".join(str(answer.get((r, c), "#")) for c in range(len(row))) for r, row in enumerate(rows))
        for answer in found
    ]


def random_kakuro(rng):
    """The sums of seven small digits, which may repeat in a run."""
    a, b, c, d, e, f, g = (1 + int(rng.random() * 5) for _ in range(7))
    return f"# {a + c}\\ {b + d + f}\\ #\n\\{a + b} . . {e + g}\\\n\\{c + d + e} . . .\n# \\{f + g} . ."
