"""Sudoku: each digit once in every row, column and box."""

from bookgen.core.grid import differing
from bookgen.core.kind import Kind, Sizes
from bookgen.kinds.sudoku import draw, explain, generate, solve, techniques, text, verify
from bookgen.kinds.sudoku.model import BOXES, Digits, Sudoku

SUDOKU: Kind[Sudoku, Digits] = Kind(
    name="sudoku",
    sizes=Sizes(9, tuple(BOXES)),
    example="1 . 3 .\n. . . 2\n2 . . .\n. 4 . 1",
    read=text.read,
    write=text.write,
    read_answer=text.read_answer,
    write_answer=text.write_answer,
    canonical=text.canonical,
    levels=generate.levels,
    attempt=generate.attempt,
    attempts=lambda spec: 10_000,
    solutions=solve.solutions,
    verify=verify.verify,
    grade=techniques.grade,
    explain=explain.explain,
    differences=differing,
    draw=draw.draw,
)
