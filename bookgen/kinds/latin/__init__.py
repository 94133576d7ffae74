"""Latin squares, with each number once in every row and column: calcudoku has cages, and futoshiki has signs."""

from bookgen.core.kind import Kind, Solver
from bookgen.core.notation import Notation
from bookgen.kinds.latin import calcudoku, count, draw, explain, futoshiki, text, verify
from bookgen.kinds.latin.model import Calcudoku, Digits, Futoshiki

CALCUDOKU: Kind[Calcudoku, Digits, calcudoku.CalcudokuOptions] = Kind(
    name="calcudoku",
    aliases=("kenken",),
    example="a a b\nc d b\nc e e\na=3+ b=4+ c=5+ d=3 e=3+",  # it only adds, since the youngest see it too
    lesson="a a b b\nc d e b\nf d g g\nf h h i\na=5+ b=7+ c=4 d=5+ e=3 f=4+ g=5+ h=3+ i=4",
    options=calcudoku.CalcudokuOptions,
    notation=Notation(
        text.read_calcudoku, text.write_calcudoku, text.read_answer, text.write_answer, text.canonical_calcudoku
    ),
    generate=calcudoku.attempt,
    grade=explain.CALCUDOKU_REASONER.grade,
    count=count.calcudoku,
    verify=verify.calcudoku,
    draw=draw.calcudoku,
    solver=Solver(count.calcudoku, explain.CALCUDOKU_REASONER.obstacle),
    explain=explain.calcudoku,
    play=draw.calcudoku_entries,
)

FUTOSHIKI: Kind[Futoshiki, Digits, futoshiki.FutoshikiOptions] = Kind(
    name="futoshiki",
    example=". . . .\n. 1 . .\n. . . 3\n. 2 . .\n1,1<1,2 1,2<1,3 2,3<1,3 3,3<2,3 3,4<4,4",
    lesson=". 2 . .\n. . . .\n. 1 . .\n. . . .\n1,1<1,2 1,2<1,3 1,4<1,3 2,1<3,1 4,2<4,1",
    options=futoshiki.FutoshikiOptions,
    notation=Notation(
        text.read_futoshiki, text.write_futoshiki, text.read_answer, text.write_answer, text.canonical_futoshiki
    ),
    generate=futoshiki.attempt,
    grade=explain.FUTOSHIKI_REASONER.grade,
    count=count.futoshiki,
    verify=verify.futoshiki,
    draw=draw.futoshiki,
    solver=Solver(count.futoshiki, explain.FUTOSHIKI_REASONER.obstacle),
    explain=explain.FUTOSHIKI_REASONER.explain,
    play=draw.futoshiki_entries,
)
