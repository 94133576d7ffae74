"""Which columns hold the pupils' names. Unless headings or contents make that certain, the user is asked."""

from bookgen.core.errors import excerpt
from bookgen.requests.roster.cells import Content, content_of, most, plain, words_in
from bookgen.requests.roster.table import Table

_ADVICE = "Choose with `name_column=2`, or with `name_column=2,1` for first and last names."


def name_columns(table: Table, choice: str | None) -> list[int]:
    """The one column of names, or the columns of first and last names."""
    if choice:
        is_one_heading = plain(choice) in map(plain, table.headings)
        return [
            table.column_called(name, "name_column") for name in ([choice] if is_one_heading else choice.split(","))
        ]
    columns = (
        _by_headings(table)
        if _headed(table, "first", "called", "last", "name", "whole", "who")
        else _by_contents(table)
    )
    if _are_pairs(table):
        advice = "If each line is one pupil, last name first, give `name_column=1`. If not, give each a line."
        raise table.question("it is unclear whether each line holds one pupil or two.", advice, "name_column")
    if not columns and len(table.columns) == 1:
        top, number = table.rows[0].text, table.columns[0] + 1
        advice = f"If it is a heading, give `name_column={top}`. If it is a pupil, give `name_column={number}`."
        raise table.question(f"it is unclear whether {excerpt(top)} is a pupil.", advice, "name_column")
    if not columns:
        advice = _ADVICE if len(table.rows) > 1 else f"If these are all pupils, give each a line. {_ADVICE}"
        raise table.question("it is unclear which column holds the names.", advice, "name_column")
    return columns


def _headed(table: Table, *roles: str) -> list[int]:
    """The columns so headed that hold words. A column headed Student may hold their numbers."""
    return [column for column in table.headed(*roles) if _holds_names(table, column)]


def _holds_names(table: Table, column: int) -> bool:
    return any(content_of(value) == Content.WORDS for value in table.values(column))


def _by_headings(table: Table) -> list[int] | None:
    """None where the headings say too little, or name two different people."""
    firsts, lasts = _headed(table, "first") or _headed(table, "called"), _headed(table, "last")
    wholes, names = _headed(table, "whole", "who"), _headed(table, "name")
    for same_role in (firsts, lasts, wholes + names):
        if not all(
            _is_part(table, same_role[0], other) or _adds_nothing(table, same_role[0], other) for other in same_role[1:]
        ):
            return None
    halves, whole = [*firsts[:1], *lasts[:1]], next(iter(names + wholes), None)
    if whole is None:
        return halves if firsts or _by_contents(table) == halves else None  # surnames alone, only if there is no more
    if all(_is_part(table, half, whole) for half in halves):
        return halves if len(halves) == 2 else [whole]
    if (
        len(halves) == 1
        and not _headed(table, "first", "last")
        and most(len(words_in(v)) > 1 for v in table.values(whole))
    ):
        return [whole]  # a nickname need be no part of it
    if len(halves) == 1 and names:  # "Name" beside "Vorname" is the other half
        return [halves[0], whole] if firsts else [whole, halves[0]]
    return None


def _is_part(table: Table, part: int, whole: int) -> bool:
    """Whether the words of one column are, in most rows, among those of another."""
    rows = [row for row in table.rows if row.cell(part) and row.cell(whole)]
    return most(set(words_in(row.cell(part))) <= set(words_in(row.cell(whole))) for row in rows)


def _adds_nothing(table: Table, one: int, other: int) -> bool:
    """Whether a second column of one role only repeats the first, or is mostly empty as one of preferred names is."""
    is_next_block = plain(table.heading(one)) == plain(table.heading(other))  # a list may run on beside itself
    return _is_part(table, other, one) or not (is_next_block or most(row.cell(other) for row in table.rows))


def _by_contents(table: Table) -> list[int] | None:
    """The only column, or the only one whose fullest rows hold different people's names."""
    if len(table.columns) == 1:
        return None if _may_be_headed(table) else table.columns
    widest = max(row.width for row in table.rows)
    full = [row for row in table.rows if row.width >= max(2, widest - 1)]
    full = full if 3 * len(full) > len(table.rows) else list(table.rows)  # a few pupils may have a remark
    wordy = [column for column in table.columns if most(content_of(row.cell(column)) == Content.WORDS for row in full)]
    wordy = [column for column in wordy if not _is_category([row.cell(column) for row in full])]
    if not wordy:
        return next(([column] for column in table.headed("name", "whole", "who")), None)  # pupils go by numbers
    return wordy if len(wordy) == 1 else None


def _may_be_headed(table: Table) -> bool:
    """One word straight above a list of full names may be a heading that we do not know, or a pupil."""
    first, *rest = table.rows
    if table.headings or len(rest) < 3 or rest[0].line > first.line + 1 or content_of(first.text) != Content.WORDS:
        return False
    return len(words_in(first.text)) == 1 and all(len(words_in(row.text)) > 1 for row in rest)


def _are_pairs(table: Table) -> bool:
    """Whether every line has a whole name on each side of a comma."""
    parts = [row.text.split(",") for row in table.rows if row.width == 1]
    return len(parts) == len(table.rows) and all(sum(len(words_in(p)) > 1 for p in both) > 1 for both in parts)


def _is_category(values: list[str]) -> bool:
    """Whether a column holds single letters, or the same two or three words over and over, as of genders or sets."""
    are_letters = most(len(value) == 1 and value.isascii() for value in values)
    return are_letters or 3 * len(set(values)) <= min(len(values), 9)
