"""A second way to answer a nonogram: list every way to fill each line, sift, and guess. It knows nothing of bookgen."""

from itertools import islice


def _ways(blocks, size):
    if not blocks:
        return [0]
    first, *rest = blocks
    starts = range(size - sum(blocks) - len(rest) + 1)
    return [(2**first - 1) << at | way << at + first + 1 for at in starts for way in _ways(rest, size - at - first - 1)]


def _sifted(lines, crossing):
    """The ways of each line that agree with what is certain of the crossing lines."""
    some, every = [0] * len(crossing), [-1] * len(crossing)
    for at, ways in enumerate(crossing):
        for way in ways:
            some[at] |= way
            every[at] &= way
    kept = []
    for at, ways in enumerate(lines):
        may, must = (sum((bits >> at & 1) << place for place, bits in enumerate(each)) for each in (some, every))
        kept.append([way for way in ways if way & must == must and not way & ~may])
    return kept


def _answers(rows, columns):
    before = None
    while (rows, columns) != before:
        before, rows = (rows, columns), _sifted(rows, columns)
        columns = _sifted(columns, rows)
        if not all(rows + columns):
            return
    if undecided := [(len(ways), at) for at, ways in enumerate(rows) if len(ways) > 1]:
        _, at = min(undecided)
        for way in rows[at]:
            yield from _answers([*rows[:at], [way], *rows[at + 1 :]], columns)
    else:
        yield "\n".join("".join(".#"[way >> at & 1] for at in range(len(columns))) for (way,) in rows)


def nonogram(text):
    rows, columns = (
        [[int(number) for number in clue.split() if number != "0"] for clue in line.split(":")[1].split(",")]
        for line in text.split("\n")[-2:]
    )
    ways = [_ways(clue, len(columns)) for clue in rows], [_ways(clue, len(rows)) for clue in columns]
    return list(islice(_answers(*ways), 2))


def random_nonogram(rng):
    """The clues of a random grid. At times its rows have been shuffled since the columns were read."""

    def clues(lines):
        return ", ".join(" ".join(str(len(block)) for block in "".join(line).split()) or "0" for line in lines)

    grid = [["#" if rng.random() < 0.45 else " " for _ in range(5)] for _ in range(4)]
    columns = clues(zip(*grid, strict=True))
    return f"rows: {clues(sorted(grid) if rng.random() < 0.4 else grid)}\ncolumns: {columns}"
