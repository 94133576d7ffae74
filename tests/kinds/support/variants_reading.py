"""Reading the drawings of jigsaws and killers, and making random puzzles of sudoku's variants."""

from functools import cache
from string import ascii_lowercase

from bookgen.kinds.variants.examples import SAMURAI
from tests.kinds import sight
from tests.kinds.support.variants_opinion import samurai


def _names(side, areas):
    names = {cell: ascii_lowercase[at % 26] * (at // 26 + 1) for at, area in enumerate(areas) for cell in area}
    return "\n".join(" ".join(names[row, column] for column in range(side)) for row in range(side)), names


def jigsaw(drawing):
    side, givens = drawing.width, sight.writing_by_cell(drawing, "given")
    rows = "\n".join(" ".join(givens.get((row, column), ".") for column in range(side)) for row in range(side))
    return rows + "\n" + _names(side, sight.areas(sight.filled(drawing, "paper"), sight.ruled(drawing, "bold")))[0]


def killer(drawing):
    """A dashed line just inside a cell's side parts it from its neighbour. A given is a cage by itself."""
    givens, borders = sight.writing_by_cell(drawing), set()
    for box in sight.boxes(drawing, "cage"):
        (x, y), is_level = box.middle, box.width > box.height
        borders.add((2 * round(y), 2 * int(x) + 1) if is_level else (2 * int(y) + 1, 2 * round(x)))
    borders |= {side for cell in givens for _, side in sight.around(cell)}
    areas = sight.areas(sight.filled(drawing, "paper"), borders)
    (rows, names), sums = _names(drawing.width, areas), sight.corner_labels(drawing) | givens
    assert len(sums) == len(areas)
    return rows + "\n" + " ".join(f"{names[min(area)]}={sums[min(area)]}" for area in areas)


def random_killer(rng):
    """Cages on a true answer, with now and then a sum that is one out."""
    names = ["aabbccddeeffgghh", "abbcaddceffgehhg", "aabcdbbcdeefgggf"][int(rng.random() * 3)]
    sums = {
        name: sum(int(digit) for its, digit in zip(names, "1234341221434321", strict=True) if its == name)
        for name in names
    }
    sums["a"] += rng.random() < 0.2
    if rng.random() < 0.4:
        names, sums = "z" + names[1:], {"z": 1} | sums | {"a": sums["a"] - 1}
    rows = [" ".join(names[at : at + 4]) for at in range(0, 16, 4)]
    return "\n".join([*rows, " ".join(f"{name}={total}" for name, total in sums.items())])


@cache
def samurai_answer():
    (answer,) = samurai(SAMURAI)
    return answer


def random_samurai(rng):
    """The example with some givens gone, or a wrong one added."""
    marks, answer = SAMURAI.split(), samurai_answer()
    share = 0.3 * (rng.random() < 0.4)
    marks = ["." if mark != "#" and rng.random() < share else mark for mark in marks]
    if rng.random() < 0.3:
        at = marks.index(".")
        marks[at] = str(int(answer.split()[at]) % 9 + 1)
    return "\n".join(" ".join(marks[at : at + 21]) for at in range(0, 441, 21))
