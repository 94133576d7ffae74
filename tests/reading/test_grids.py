"""The grid reader, seen through Hidato."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookgen.core.errors import BookgenError
from bookgen.kinds.hidato import HIDATO
from bookgen.reading.text import decode

CLEAN = "# . 4 . .\n. . . 8 9\n1 . . . .\n. . 18 11 #"
CELLS = [row.split() for row in CLEAN.split("\n")]
SHEET = "x,,4,,\n,,,8,9\n1,,,,\n,,18,11,x"


def typed(separator=" ", empty=".", hole="#", cell="{}", row="{}", end="\n"):
    marks = {".": empty, "#": hole}
    return end.join(row.format(separator.join(cell.format(marks.get(c, c)) for c in cells)) for cells in CELLS)


def read(text):
    return [p if isinstance(p, BookgenError) else HIDATO.notation.write(p) for p in HIDATO.notation.read(text)]


NUMBERS = [[{".": 0, "#": -1}.get(cell) if cell in ".#" else int(cell) for cell in row] for row in CELLS]
FORMS = {
    "dots as holes": typed(empty="__", hole="."),
    "zeros and dots": typed(empty="0", hole="."),
    "dashes": typed(empty="—", separator="\u00a0"),
    "three dashes": typed(empty="---", hole="***"),
    "minus sign": typed(empty="0", hole="−1"),
    "full width": typed(separator="\u3000").replace("8", "８"),
    "brackets": typed("", "??", "XX", "[{:0>2}]"),
    "blank brackets": typed("", "", "X", "[{:>2}]"),
    "quoted csv": typed(",", "", cell='"{}"'),
    "curly quotes": typed(", ", cell="“{}”"),
    "quoted lines": typed(row='"{}",'),
    "floats": typed(",", "nan", "-1", "{}").replace("18", "18.0"),
    "tabs": typed("\t", ""),
    "tab indent": typed(row="\t{}"),
    "trailing commas": typed(", ", row="{},"),
    "one stray tab": typed("\t").replace("9\n", "9\t\n"),
    "bare bars": typed("|", ""),
    "markdown": "|A|B|C|D|E|\n|:-:|---|---|---|---|\n" + typed(" | ", "", row="| {} |"),
    "markdown without heading": "| | | | | |\n|--|--|--|--|--|\n" + typed(" | ", "", row="| {} |"),
    "box drawing": "┌─┬─┐\n" + typed("│", " ", "■", row="│{}│", end="\n├─┼─┤\n") + "\n└─┴─┘",
    "code fence": f"```\n{CLEAN}\n```",
    "json": json.dumps(NUMBERS),
    "indented json": json.dumps(NUMBERS, indent=2),
    "python": "grid = [\n" + typed(", ", "None", "'#'", row="    [{}],") + "\n]",
    "numpy": "[" + typed(" ", "0", "-1", row=" [{}]") + "]",
    "list of lines": json.dumps(CLEAN.split("\n")),
    "double spaced": typed(end="\n\n"),
    "old mac line ends": typed(end="\r"),
    "blank line inside": CLEAN.replace("9\n", "9\n\n"),
    "title and footer": f"Hidato 5 x 4\n=====\n{CLEAN}\nGood luck!",
    "comment": f"# my puzzle\n{CLEAN}",
    "date": f"2026-01-05\n{CLEAN}",
    "width and height": f"5 4\n{CLEAN}",
    "rows and columns": f"4x5\n\n{CLEAN}",
    "count and size": f"1\n5 4\n{CLEAN}",
    "padded sheet": f"Monday,,,,\n,,,,\n{SHEET}\n,,,,\n,,,,",
    "sheet from cell B2": ",,,,,\n" + typed(",", "", row=",{}"),
    "sheet with size": f"5,4,,,\n{SHEET}",
    "sheet with headings": ",0,1,2,3,4\n" + "\n".join(f"{n},{row}" for n, row in enumerate(SHEET.split("\n"))),
    "separator hint": "sep=;\n" + typed(";", ""),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_ordinary_form_gives_the_same_puzzle(text):
    assert read(text) == [CLEAN]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_is_read(encoding):
    assert read(decode(f"Rätsel\r\n{typed(empty='–')}".encode(encoding))) == [CLEAN]


@pytest.mark.parametrize(
    "text",
    [
        f"{CLEAN}\n\n{CLEAN}",
        f"Puzzle 1\n{CLEAN}\nPuzzle 2\n{CLEAN}",
        f"2\n5 4\n{CLEAN}\n5 4\n{CLEAN}",
        f"1\n{CLEAN}\n\n2\n{CLEAN}",
        f"{SHEET}\n,,,,\n{SHEET}",
        json.dumps([NUMBERS, NUMBERS]),
    ],
)
def test_a_file_may_hold_several_puzzles(text):
    assert read(text) == [CLEAN, CLEAN]


def test_an_empty_outer_row_is_part_of_the_board_when_the_last_number_says_so():
    assert read(",,\n1,,\n,,9") == [". . .\n1 . .\n. . 9"]


def test_a_row_of_dashes_is_empty_cells_where_dashes_mark_them():
    assert read("| 1 | - | - |\n| - | - | - |\n| - | - | 9 |") == ["1 . .\n. . .\n. . 9"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (CLEAN.replace("8 9", "8"), "line 2: has 4 cells where other rows have 5"),
        (CLEAN.replace("11", "4"), "line 4: 4 is given twice: it is also on line 1"),
        (CLEAN.replace("18", "19"), "line 4: 19 is too large for a board of 18 cells"),
        (CLEAN.replace("4", "A", 1), "line 1: cell 3 is 'A'"),
        (CLEAN.replace("9", "nine"), "line 2: cell 5 is 'nine'"),
        (CLEAN.replace("9", "9.5"), "line 2: cell 5 is '9.5'"),
        (f"5 5\n{CLEAN}", "line 1: gives the size 5 by 5"),
        (f"3\n{CLEAN}", "line 1: announces 3 puzzles"),
        (",,\n1,,\n,,6\n,,".replace("6", "5"), "may be padding or part of the board"),
        (",,\n1,,\n,,9\n,,", "may be padding or part of the board"),
        (SHEET.replace("9\n", "9\n,,,,\n"), "may be padding or part of the board"),
        (SHEET.replace("\n", "\nA title\n", 1), "line 1: this row stands alone"),
        ("", "holds no puzzle"),
        ("\n".join(["." + " ." * 30] * 31), "from 2 to 900 cells"),
    ],
)
def test_a_wrong_or_ambiguous_file_gets_the_line_and_the_cause(text, complaint):
    assert complaint in str(read(text)[0])


def test_a_bad_puzzle_does_not_stop_the_rest():
    bad, good = read(f"1 1 .\n. . .\n. . .\n\n{CLEAN}")
    assert isinstance(bad, BookgenError) and good == CLEAN


@given(
    st.sampled_from([",", ";", "\t", " | ", "  "]),
    st.sampled_from(["-", "--", "_", "?", "0"]),
    st.sampled_from([*"#Xx*.", "-1"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_marks_and_separators_combine_freely(separator, empty, hole, end):
    assert read(typed(separator, empty, hole, end=end)) == [CLEAN]
