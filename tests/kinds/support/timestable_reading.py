"""Read a times table square's drawing back into its text form."""

import re

from tests.kinds import sight


def _square(drawing, *styles):
    (times,) = {sight.cell_at(box.middle) for box in sight.boxes(drawing, "bold")}
    marks = sight.writing_by_cell(drawing, *styles) | {times: "x"}
    return "\n".join(" ".join(marks.get((r, c), ".") for c in range(drawing.width)) for r in range(drawing.height))


def _spelled_out(listed):
    runs = re.findall(r"(\d+)(?:–(\d+))?", listed)
    return " ".join(str(number) for low, high in runs for number in range(int(low), int(high or low) + 1))


def given_square(drawing):
    rows, columns = map(_spelled_out, re.fullmatch(r"Rows:(.*)Columns:(.*)", drawing.caption).groups())
    return f"{_square(drawing, 'given')}\nrows: {rows}\ncolumns: {columns}"


def whole_square(drawing):
    return _square(drawing)
