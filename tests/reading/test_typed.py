"""Forms that are easy to misread in silence. Each is read rightly or refused."""

import pytest

import bookgen
from bookgen.kinds import KINDS

BOARD = "1 . 3\n. . 4\n7 . ."
START, GOAL = "1,2,3,4,0,6,7,5,8", "1,2,3,4,5,6,0,7,8"
SUDOKU = [[(3 * row + row // 3 + column) % 9 + 1 if column % 2 else 0 for column in range(9)] for row in range(9)]
SUDOKU_TEXT = "\n".join(" ".join(str(digit or ".") for digit in row) for row in SUDOKU)


@pytest.mark.parametrize(
    ("kind", "text", "meant"),
    [
        ("maze", "S-#-G\n-----\n--#--", ["S.#.G\n.....\n..#.."]),
        ("maze", "XXXXX\nXS GX\nXXXXX", ["#####\n#S.G#\n#####"]),
        ("route", '["S..", ".#.", "..G"]', ["S..\n.#.\n..G"]),
        ("hidato", "1 -- 3\n-- -- 4\n--- --- ---", ["1 . 3\n. . 4\n. . ."]),
        ("hidato", f"{BOARD} # bottom row", [BOARD]),
        ("hidato", f"{BOARD}\n---\n{BOARD}", [BOARD, BOARD]),
        ("hidato", "const b = [[1,0,3],\n [0,0,4],\n [7,0,0]];  // mine", [BOARD]),
        ("hidato", "int[][] b = {{1,0,3},\n {0,0,4},\n {7,0,0}};", [BOARD]),
        ("hidato", "array([[1,0,3],\n [0,0,4],\n [7,0,0]], dtype=int32)", [BOARD]),
        ("sudoku", str(SUDOKU), [SUDOKU_TEXT]),
        ("sudoku", SUDOKU_TEXT.replace(" ", "").replace("\n", "/").replace(".", "x"), [SUDOKU_TEXT]),
        ("tiles", f"Start state: {START}\nGoal state: {GOAL}", [f"{START}\n{GOAL}"]),
        ("tiles", f"Goal:\n{GOAL}\nStart:\n{START}", [f"{START}\n{GOAL}"]),
        ("tiles", f"start = [{START}]\ngoal = [{GOAL}]", [f"{START}\n{GOAL}"]),
        ("tiles", "No. 1\n1 2 3\n4 0 6\n7 5 8\n\nNo. 2\n1 2 3\n4 0 6\n7 5 8", [f"{START}\n1,2,3,4,5,6,7,8,0"] * 2),
        (
            "spy",
            "Case 1: The embassy\n2 spies\nAda: Ben is a spy\nBen: Ada is loyal",
            ["spies: 2\nAda: Ben\nBen: not Ada"],
        ),
    ],
)
def test_an_ordinary_form_gives_the_puzzle_that_was_meant(kind, text, meant):
    assert [KINDS[kind].notation.write(puzzle) for puzzle in KINDS[kind].notation.read(text)] == meant


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("hidato", f"{BOARD} Easy"),
        ("hidato", "| | | |\n|---|---|---|\n|1| |3|\n| |5|4|\n| |8| |"),
        ("route", "S.#.G\n..#..\n.TT.."),
        ("route", "S,,#,,G\n,,#,,\n,,,,"),
        ("spy", "Ada says Ben\nBen: not Cleo\nCleo: not Ben"),
        ("sudoku", "".join(SUDOKU_TEXT.split()) + "\n\n" + SUDOKU_TEXT),
    ],
)
def test_a_row_is_never_dropped_in_silence(kind, text):
    assert any(isinstance(puzzle, bookgen.BookgenError) for puzzle in KINDS[kind].notation.read(text))


@pytest.mark.parametrize("answer", ["My answer: 5 8", "Moves: 2\n5 8", "One solution. Level: easy. Moves: 2.\n5 8"])
def test_a_right_answer_may_have_a_label(answer):
    assert KINDS["tiles"].notation.read_answer(KINDS["tiles"].notation.read_one(START), answer) == [5, 8]


def test_a_numbrix_on_the_wrong_colour_has_no_solution():
    assert bookgen.solve("numbrix", ". 1" + " ." * 7 + ("\n" + ". " * 9) * 8).solutions == 0
