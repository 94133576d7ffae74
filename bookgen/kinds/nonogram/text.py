"""Nonograms as text: a line of row clues and a line of column clues, perhaps after a name; or a .non file."""

import csv
import re
from collections.abc import Iterator, Sequence

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.grid import grid_text, tabulate
from bookgen.kinds.nonogram.model import BLANK, SHADED, Lengths, Nonogram, Shading
from bookgen.reading.text import Line, each, lines_of, paragraphs

_LONGEST_LINE = 40
_LONGEST_NAME = 40
_MARKS = {"#": SHADED, ".": BLANK}
_ADVICE = "Write 'rows: 3, 1 1, 0', and on the next line 'columns: 2, 1, 2'."


def read(text: str) -> Iterator[Nonogram | BookgenError]:
    lines = [Line(number, line.strip()) for number, line in lines_of(text)]
    if any(line.text.lower() in ("rows", "columns") for line in lines):
        return each(_of_non_file, [lines])
    split = [(number, _cells(line)) for number, line in lines]
    has_whole_clues = any(re.fullmatch(r"[0-9]+( [0-9]+)+", cell.strip()) for _, cells in split for cell in cells)
    return each(_puzzle, paragraphs(Line(number, _rejoined(cells, has_whole_clues)) for number, cells in split))


def _cells(line: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=next((mark for mark in "\t;" if mark in line), ",")), [])
    except csv.Error:
        return [line]


def _rejoined(cells: Sequence[str], has_whole_clues: bool) -> str:
    """A line that a spreadsheet may have split at its commas, or at its spaces if no cell has a clue of two blocks."""
    if not cells or not cells[0].rstrip().endswith(":"):
        return ",".join(cells).strip(" ,")
    return f"{cells[0]} {(',' if has_whole_clues else ' ').join(cells[1:])}".strip(" ,")


def _puzzle(lines: Sequence[Line]) -> Nonogram:
    found: dict[str, Line] = {}
    for line in lines:
        label, colon, rest = line.text.partition(":")
        label = label.strip().lower()
        if not colon or label not in ("name", "rows", "columns"):
            raise line.error(f"{excerpt(line.text)} is no part of a nonogram. {_ADVICE}")
        if label in found:
            raise line.error(f"'{label}:' comes twice. Part puzzles with a blank line.")
        found[label] = Line(line.number, rest)
    if missing := [label for label in ("rows", "columns") if label not in found]:
        raise lines[-1].error(f"'{missing[0]}:' is missing. {_ADVICE}")
    rows, columns = (
        [Line(line.number, clue) for clue in line.text.split(",")] for line in (found["rows"], found["columns"])
    )
    return _checked(rows, columns, found.get("name"))


def _of_non_file(lines: Sequence[Line]) -> Nonogram:
    """Keywords, of which `rows` and `columns` are followed by a clue to a line. A blank line may be an empty clue."""
    keywords: dict[str, Line] = {}
    clues: dict[str, list[Line]] = {}
    keyword = ""
    for line in lines:
        if match := re.match(r"([A-Za-z]+)\s*(.*)", line.text):
            keyword = match[1].lower()
            if keyword in ("color", "colour"):
                raise line.error("this nonogram has colours, and only black and white ones can be read.")
            if keyword in keywords and keyword in ("rows", "columns"):
                raise line.error(f"'{keyword}' comes twice. A .non file holds one puzzle.")
            keywords[keyword], clues[keyword] = Line(line.number, match[2].strip('"')), []
        elif keyword and not line.text.startswith("#"):
            clues[keyword].append(Line(line.number, line.text.replace(",", " ") if line.text else ""))
    for label, measure in (("rows", "height"), ("columns", "width")):
        if label not in keywords:
            raise lines[-1].error(f"'{label}' is missing. A .non file has 'rows' and 'columns'.")
        stated = keywords.get(measure)
        if stated and not re.fullmatch(r"[0-9]{1,6}", stated.text):
            raise stated.error(f"the {measure} is {excerpt(stated.text)}, and should be a number.")
        listed, count = clues[label], int(stated.text) if stated else 0
        while len(listed) > count and not listed[-1].text:
            listed.pop()
        if not listed or (stated and len(listed) != count):
            raise keywords[label].error(f"{len(listed)} {label} follow, and there should be {count or 'some'}.")
        clues[label] = [Line(number, clue or "0") for number, clue in listed]
    title = keywords.get("title")
    return _checked(clues["rows"], clues["columns"], title and Line(title.number, title.text[:_LONGEST_NAME]))


def _checked(rows: Sequence[Line], columns: Sequence[Line], named: Line | None) -> Nonogram:
    name = re.sub(r'[\s;"]+', " ", named.text).strip(" ,") if named else ""
    if named and (len(name) > _LONGEST_NAME or not name.isprintable()):
        raise named.error(f"a name is plain text of at most {_LONGEST_NAME} characters.")
    for kind, clues in (("rows", rows), ("columns", columns)):
        if len(clues) > _LONGEST_LINE:
            raise clues[_LONGEST_LINE].error(f"there are {len(clues)} {kind}, and the limit is {_LONGEST_LINE}.")
    return Nonogram(
        tuple(_lengths(clue, f"row {number}", len(columns)) for number, clue in enumerate(rows, 1)),
        tuple(_lengths(clue, f"column {number}", len(rows)) for number, clue in enumerate(columns, 1)),
        name,
    )


def _lengths(clue: Line, where: str, room: int) -> Lengths:
    numbers = clue.text.split()
    if numbers == ["0"]:
        return ()
    if not numbers or not all(re.fullmatch(r"[1-9][0-9]{0,5}", number) for number in numbers):
        found = excerpt(clue.text.strip())
        raise clue.error(f"the clue of {where} is {found}. Give its blocks' lengths, or 0 alone for none.")
    lengths = tuple(map(int, numbers))
    if (needed := sum(lengths) + len(lengths) - 1) > room:
        raise clue.error(f"the clue of {where} needs {needed} cells, and there are {room}.")
    return lengths


def clue_text(lengths: Lengths) -> str:
    return " ".join(map(str, lengths)) or "0"


def write(puzzle: Nonogram) -> str:
    rows, columns = (", ".join(map(clue_text, clues)) for clues in (puzzle.rows, puzzle.columns))
    return (f"name: {puzzle.name}\n" if puzzle.name else "") + f"rows: {rows}\ncolumns: {columns}"


def read_answer(puzzle: Nonogram, text: str) -> Shading:
    rows = [Line(number, marks) for number, line in lines_of(text) if (marks := re.sub(r'[\s,;"]', "", line))]
    if not rows:
        raise BookgenError("holds no answer. Give the grid, with # for shaded and . for blank.")
    for line in rows:
        if len(line.text) != len(puzzle.columns) or set(line.text) - set(_MARKS):
            raise line.error(f"should have {len(puzzle.columns)} cells, each # for shaded or . for blank.")
    if len(rows) != len(puzzle.rows):
        raise rows[-1].error(f"the grid has {len(rows)} rows, and should have {len(puzzle.rows)}.")
    return {(row, column): _MARKS[mark] for row, line in enumerate(rows) for column, mark in enumerate(line.text)}


def write_answer(puzzle: Nonogram, answer: Shading) -> str:
    return grid_text(tabulate(puzzle.size, lambda cell: "#" if answer[cell] == SHADED else "."))


def canonical(puzzle: Nonogram) -> str:
    rows, columns, forms = puzzle.rows, puzzle.columns, []
    for _ in range(4):
        rows, columns = tuple(clue[::-1] for clue in columns), rows[::-1]
        forms += [(rows, columns), (columns, rows)]
    return str(min(forms))
