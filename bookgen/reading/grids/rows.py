"""Cut each line of a file into cells, whatever parts them: spaces, commas, tabs, bars, boxes or brackets."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bookgen.reading.text import Line, lines_of

_GROUP = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")  # an innermost pair of brackets
_AROUND_GROUPS = re.compile(r"[\s\[\](){},;]*")
_CODE = re.compile(  # what surrounds a list in a program: a declaration, NumPy's words, or a comment at a line's end
    r"^(?:[\w\s\[\]<>:.]{1,60}=)?\s*(?:new \w+(?:\[\])+\s*|[\w.]{0,9}array)?(?=[\[({])|, dtype=[\w.]+"
    r"|(?<=\S)\s{1,9}(?:#|//) (?![xX]+\b|None|null|nan)[^\W\d_]{2}.*"
)
_QUOTED = re.compile(r"""=?"([^"]*)"|'([^']*)'""")
_WORD = re.compile(r""""[^"]*"|'[^']*'|\S+""")

LONGEST_SIDE = 1024

Unpack = Callable[[Sequence[str]], tuple[str, ...]]


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]  # none for a blank line; "" for a spreadsheet's empty cell
    framed: bool = False  # drawn between bars or brackets, so its empty cells are meant

    @property
    def blank(self) -> bool:
        return not any(self.cells)


def rows_of(text: str, unpack: Unpack) -> list[Row]:
    """The rows of a file, without the lines that only draw boxes. `unpack` may part cells that touch."""
    lines = [Line(number, _CODE.sub("", line)) for number, line in _whole_lists(lines_of(text))]
    barred = [text for _, line in lines if "|" in (text := line.strip()) and not _is_ruler(text)]
    framed = all(text[0] == text[-1] == "|" for text in barred)
    rows: list[Row] = []
    alike = 0  # rows of one width in a run
    for line in lines:
        for cells, drawn in _cut(line.text, framed):
            rows.append(Row(line.number, unpack(cells), drawn))
            width = len(rows[-1].cells)
            alike = alike + 1 if len(rows) > 1 and len(rows[-2].cells) == width > 1 and any(cells) else 1
            if max(width, alike) > LONGEST_SIDE:
                raise line.error(f"the grid is over the limit of {LONGEST_SIDE:,} cells a side.")
    return list(_without_rulers(rows, {number: text for number, text in lines if _is_ruler(text)}))


def _without_rulers(rows: Sequence[Row], rulers: Mapping[int, str]) -> Iterator[Row]:
    """A line of dashes is a row only where dashes mark the empty cells of rows like it."""
    if not rulers:
        yield from rows
        return
    dashed = [row for row in rows if row.line not in rulers and any(set(cell) == {"-"} for cell in row.cells)]
    marks, widths = {cell for row in dashed for cell in row.cells}, {len(row.cells) for row in dashed}
    for row in rows:
        ruler = rulers.get(row.line, "")
        if not ruler:
            heads_markdown = row.blank and "|" in rulers.get(row.line + 1, "") and row.line - 1 not in rulers
            yield row._replace(framed=False) if heads_markdown else row  # so it may be no part of the board
        elif len(row.cells) in widths and (set(row.cells) <= marks or not ruler.strip("- \t")):
            yield row
        elif not ruler.strip().strip("-="):
            yield Row(row.line, ())  # a plain rule parts grids as a blank line does


def _whole_lists(lines: Sequence[Line]) -> Iterator[Line]:
    """Join a list that is printed one item to a line."""
    at = 0
    while at < len(lines):
        end = at + 1
        if lines[at].text.strip() == "[":
            while end < len(lines) and re.fullmatch(r"\s*[^\s\[\],]+,?\s*", lines[end].text):
                end += 1
            closed = at + 1 < end < len(lines) and lines[end].text.strip() in ("]", "],")
            short = all(len(line.text.strip(' \t,"')) <= 4 for line in lines[at + 1 : end])
            end = end + 1 if closed and short else at + 1
        yield Line(lines[at].number, "".join(line.text for line in lines[at:end]))
        at = end


def _only_dashes(text: str) -> bool:
    return not text.strip("-=+:|.' \t") and bool(re.search("[-=]", text))


def _is_ruler(text: str) -> bool:
    """Whether a line looks like the rule of a table, such as +--+--+ or |:--|, and not like empty cells."""
    if not _only_dashes(text):
        return False
    return bool(re.search(r"[+=:]|---", text)) or ("|" in text and "." not in text)


def _cut(text: str, framed: bool) -> Iterator[tuple[list[str], bool]]:
    """The rows that one line holds: a list of lists may hold many. A closed outer list ends a grid."""
    between, *rest = _GROUP.split(text)
    groups, after = rest[::2], rest[1::2]
    if not text.strip() or not _AROUND_GROUPS.fullmatch("".join([between, *after]).strip()):
        yield _fields(text, framed), framed and "|" in text
    elif not re.search(r"[\[\](){}]", text):
        yield _fields(text, framed), False
    elif not groups:
        yield [], False
    elif len(groups) > 1 and not any(re.search(r"\S[\s,]+\S", group) for group in groups):
        yield [_unquoted(group) for group in groups], True
    else:
        for group, tail in zip(groups, after, strict=True):
            for row in _listed(group.strip().removesuffix(",")):
                yield _fields(row, False), True
            if re.search(r"[\])}]", tail):
                yield [], False


def _listed(group: str) -> list[str]:
    """The rows inside one pair of brackets: usually one, but `1 2; 3 4` and `"S..", "..G"` hold two."""
    for separator in ";,":
        rows = [_unquoted(row) for row in group.split(separator)]
        are_words = all(
            len(row) == len(rows[0]) > 2 and row != raw.strip()
            for row, raw in zip(rows, group.split(separator), strict=True)
        )
        if len(rows) > 1 and (are_words or all(re.search(r"\S[\s,]+\S", row) for row in rows)):
            return rows
    return [group]


def _fields(text: str, framed: bool) -> list[str]:
    whole = _QUOTED.fullmatch(text.strip().removesuffix(","))
    if whole and len(text.strip()) > 4:
        text = whole[whole.lastindex or 0]
    separator = next((mark for mark in "|;,\t" if mark in text), None)
    if separator is None:
        return [_unquoted(word) for word in _WORD.findall(text)]
    if separator == "|" and framed:
        text = text.strip()[1:-1]
    fields = [_unquoted(field) for field in text.split(separator)]
    if any(len(field.split()) > 1 for field in fields):  # the separator only groups cells, or indents them
        return [word for field in fields for word in field.split()]
    return fields


def _unquoted(field: str) -> str:
    field = field.strip()
    quoted = _QUOTED.fullmatch(field)
    return quoted[quoted.lastindex or 0].strip() if quoted else field
