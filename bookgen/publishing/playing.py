"""A puzzle as a game for a web page. It goes by the cells of the kind's drawing, and numbers them in reading order."""

import dataclasses
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bookgen.core.drawing import Box, Drawing, Illustration, Point, Shape, Text
from bookgen.core.game import Finding, Game, Marking, Tracing, Writing, of_numbers
from bookgen.core.grid import Cell
from bookgen.core.kind import Step
from bookgen.core.page import Page
from bookgen.core.shapes import bounds
from bookgen.kinds import kind_named
from bookgen.making.record import Record
from bookgen.publishing.figures import as_printed, figure_of, rules_in_brief
from bookgen.publishing.guides import steps_of
from bookgen.publishing.images import Camera, headline
from bookgen.render.html import Playable, Side
from bookgen.render.svg import svgs_within_html
from bookgen.theme.theme import Theme

_CELL, _MARGIN = 40, 4  # in the picture's units
_FACE = Box(0.12, 0.12, 0.76, 0.76)  # of a picture that stands for a digit, in its cell
_LONGEST_REASON = 3  # steps, in a hint


def playable(camera: Camera, record: Record) -> Playable:
    theme = dataclasses.replace(camera.theme, thinnest=0.8)
    figure = figure_of(record, theme, answer=False)
    puzzle, answer = figure.draw(), figure_of(record, theme, answer=True).draw()
    faces = [
        _page(Drawing(width=1, height=1, shapes=(), illustrations=[Illustration(each, _FACE)]), theme, margin=0)
        for each in as_printed(record.kind, record.puzzle, record.symbols)[1]
    ]
    pages = [_page(puzzle, theme), *faces, _page(answer, theme)]
    set_out, *pictures, solved = svgs_within_html(pages, theme.typefaces, f"p{record.number}")
    title, subtitle = headline(camera, record, figure)
    level = theme.words(f"levels.{record.level.label}") if record.difficulty else ""
    verdict = " · ".join(filter(None, ["" if answer.title == puzzle.title else answer.title, answer.caption]))
    key = hashlib.sha256(f"{record.kind}\n{record.puzzle}\n{record.symbols}".encode()).hexdigest()[:16]
    return Playable(
        title=title,
        subtitle=" · ".join(filter(None, [subtitle, level])),
        rules=rules_in_brief(record, figure),
        puzzle=Side(set_out, puzzle.caption, puzzle.lists),
        answer=Side(solved, verdict, answer.lists),
        game={"key": key, "faces": pictures, **_game(record, puzzle, theme)},
    )


def _page(drawing: Drawing, theme: Theme, margin: float = _MARGIN) -> Page:
    width, height = (length * _CELL + 2 * margin for length in (drawing.width, drawing.height))
    return Page(width, height, list(theme.drawn(drawing, margin, margin, _CELL)))


def game_of(record: Record) -> Game | None:
    kind = kind_named(record.kind)
    answer = kind.notation.read_answer(as_printed(record.kind, record.puzzle, None)[0], record.answer)
    puzzle, _ = as_printed(record.kind, record.puzzle, record.symbols)
    if kind.game:
        return kind.game(puzzle, answer)
    return of_numbers(kind.play(puzzle, answer)) if kind.play else None


def _game(record: Record, drawing: Drawing, theme: Theme) -> dict[str, Any]:
    if not (game := game_of(record)):
        return {"mode": "looking"}
    boxes = dict(sorted(drawing.cells.items()))
    at = {cell: number for number, cell in enumerate(boxes)}
    board = {"cells": list(_cells(boxes, drawing.shapes))}
    match game:
        case Writing(entries, keys, length, runs):
            return board | {
                "mode": "writing",
                "entries": {at[cell]: entry for cell, entry in entries.items()},
                "keys": list(keys),
                "length": length,
                "runs": [[at[cell] for cell in run] for run in runs],
                "hints": [(at[cell], why) for cell, why in _hints(steps_of(record, theme.words), boxes, entries)],
            }
        case Marking(marked, mark, fixed, sweeps):
            (picture,) = svgs_within_html(
                [_page(Drawing(width=1, height=1, shapes=mark), theme, 0)], theme.typefaces, ""
            )
            hints = _hints(steps_of(record, theme.words), boxes, dict.fromkeys(sorted(marked)))
            return board | {
                "mode": "marking",
                "fixed": sorted(at[cell] for cell in fixed),
                "mark": picture,
                "sweeps": sweeps,
                "hints": [(at[cell], why) for cell, why in hints],
            }
        case Finding(ends):
            return board | {
                "mode": "finding",
                "words": [(word, at[one], at[other]) for word, (one, other) in ends.items()],
            }
        case Tracing(way, steps):
            onwards = [[at[other] for other in steps[cell]] for cell in boxes]
            return board | {"mode": "tracing", "way": [at[cell] for cell in way], "steps": onwards}


def _cells(boxes: Mapping[Cell, Box], shapes: Sequence[Shape]) -> Iterator[tuple[float, float, float, int, int, str]]:
    """Each one's middle and side; and for reading aloud, its row, its place in the row, and what is printed in it."""
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    rows, columns = (sorted({cell[axis] for cell in boxes}) for axis in (0, 1))
    for (row, column), box in boxes.items():
        x, y = (round(length * _CELL + _MARGIN, 1) for length in box.middle)
        printed = " ".join(text.text for text in texts if box.holds((text.x, text.y)))
        yield x, y, round(box.width * _CELL, 1), rows.index(row) + 1, columns.index(column) + 1, printed


def _hints(
    steps: Sequence[Step], boxes: Mapping[Cell, Box], entries: Mapping[Cell, str | None]
) -> Iterator[tuple[Cell, str]]:
    """Every cell that is to be filled, in the order that a person would, and with the steps that lead to each."""
    left, reason = dict(entries), list[str]()
    for step in steps:
        reason.append(step.text)
        written = {
            cell: None
            for text, point in _spots(step.marks)
            for cell in left
            if text == left[cell] and boxes[cell].holds(point)
        }
        for cell in written:
            del left[cell]
            yield cell, " ".join(reason if len(reason) <= _LONGEST_REASON else ["…", *reason[-_LONGEST_REASON:]])
        reason = [] if written else reason
    yield from ((cell, "") for cell in sorted(left))


def _spots(shapes: Sequence[Shape]) -> Iterator[tuple[str | None, Point]]:
    """What each shape says, if anything, and where. A long one is in every cell that it covers."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text, (shape.x, shape.y)
            continue
        for start, pieces, _ in shape.contours:
            box = bounds([start, *(piece[-1] for piece in pieces)])
            cells = max(1, round(box.width))
            yield from ((None, (box.x + box.width * (at + 0.5) / cells, box.middle[1])) for at in range(cells))
