"""A second way to answer a times table square, from its text alone. It imports nothing from bookgen."""

from itertools import islice, permutations


def timestable(text):
    """Try every choice of row headings, and then the column headings one at a time."""
    *lines, rows, columns = (line.split() for line in text.split("\n"))
    top, body = lines[0][1:], lines[1:]

    def fits(mark, number):
        return mark in (".", str(number))

    def tops(side, chosen):
        if (at := len(chosen)) == len(top):
            yield chosen
            return
        for number in map(int, columns[1:]):
            products = (fits(line[at + 1], left * number) for line, left in zip(body, side, strict=True))
            if number not in chosen and fits(top[at], number) and all(products):
                yield from tops(side, [*chosen, number])

    def may_head(line, left):
        return fits(line[0], left) and all(mark == "." or int(mark) % left == 0 for mark in line[1:])

    def grids():
        for side in permutations(map(int, rows[1:]), len(body)):
            for found in tops(side, []) if all(map(may_head, body, side)) else ():
                grid = [["x", *found], *([left, *(left * number for number in found)] for left in side)]
                yield "\n".join(" ".join(map(str, row)) for row in grid)

    return list(islice(grids(), 2))


def random_timestable(rng):
    """Some of a square's numbers. At times one product is wrong."""
    grid = [["x", 2, 6, 4], [3, 6, 18, 12], [2, 4, 12, 8], [4, 8, 24, rng.choice([16, 16, 12])]]
    share = 0.2 + 0.5 * rng.random()
    lines = [" ".join(str(mark) if mark == "x" or rng.random() < share else "." for mark in row) for row in grid]
    return "\n".join([*lines, "rows: 2 3 4 6", "columns: 2 3 4 6"])
