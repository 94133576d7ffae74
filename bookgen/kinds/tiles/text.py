"""Tiles as text: a start line and a goal line, each row by row with 0 for the gap; or each as a small grid."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bookgen.core.errors import BookgenError
from bookgen.core.grid import symmetries
from bookgen.kinds.tiles.model import Moves, Position, Tiles, in_rows
from bookgen.reading.integers import Numbers, integer_lines, integers
from bookgen.reading.text import each

_START_OR_GOAL = re.compile(r"(?im)^[ \t]*(start|initial|goal|target|final)[a-z _]*[:=]?")
_LIST_NUMBER = re.compile(r"(?m)^[ \t]*([0-9]{1,4})[.):][ \t]+(?=(?:\S+?[ \t,]+){8})")


def read(text: str) -> Iterator[Tiles | BookgenError]:
    text = _LIST_NUMBER.sub(r"\1 ", _START_OR_GOAL.sub(r"\1:", text))
    lines = [_unpacked(numbers) for numbers in integer_lines(text, zero="._-xX*")]
    if listed := _numbered(lines):
        return each(_puzzle, ([line] for line in listed))
    if any(_role(line) for line in lines):
        return each(_puzzle, _labelled(lines))
    blocks = [list(block) for written, block in groupby(lines, lambda line: bool(line.values)) if written]
    if len(blocks) == 2 and _are_start_and_goal(*blocks):
        between = lines[blocks[0][-1].line.number : blocks[1][0].line.number - 1]
        blocks = blocks if any(line.line.text.strip() for line in between) else [blocks[0] + blocks[1]]
    return each(_puzzle, blocks)


def _numbered(lines: Sequence[Numbers]) -> list[Numbers]:
    """The positions of a list that has a rising number before each. Else nothing."""
    written = [line for line in lines if line.values]
    numbers = [line.values[0] for line in written]
    is_list = numbers == sorted(set(numbers)) and (len(numbers) > 1 or numbers == [1])  # a lone extra may be a slip
    if is_list and all(len(line.values) - 1 in (9, 16) for line in written):
        return [line._replace(values=line.values[1:]) for line in written]
    return []


def _role(numbers: Numbers) -> str | None:
    label = _START_OR_GOAL.match(numbers.line.text)
    return label and ("start" if label[1].lower() in ("start", "initial") else "goal")


def _labelled(lines: Sequence[Numbers]) -> Iterator[list[Numbers]]:
    """The puzzles of a file that says which position is the start and which the goal, in either order."""
    puzzle: dict[str, list[Numbers]] = {}
    role = "start"
    for line in lines:
        role = _role(line) or role
        if _role(line) and role in puzzle:
            yield puzzle.get("start", []) + puzzle.get("goal", [])
            puzzle = {}
        if line.values:
            puzzle.setdefault(role, []).append(line)
    if puzzle:
        yield puzzle.get("start", []) + puzzle.get("goal", [])


def _are_start_and_goal(first: Sequence[Numbers], second: Sequence[Numbers]) -> bool:
    """Two positions with a blank line between are one puzzle if they are small grids, or the second is in order."""
    if len(first) == len(second) == 1:
        tiles = [tile for tile in second[0].values if tile]
        return tiles == sorted(tiles)
    return all(len(block) == len(block[0].values) for block in (first, second))


def _unpacked(numbers: Numbers) -> Numbers:
    """An 8-puzzle may be typed with no separators."""
    digits = numbers.line.text.strip()
    return numbers._replace(values=list(map(int, digits))) if len(numbers.values) == 1 and digits.isdigit() else numbers


def _puzzle(block: Sequence[Numbers]) -> Tiles:
    rows = len(block[0].values) if len(block[0].values) in (3, 4) else 1
    if len(block) not in (rows, 2 * rows):
        raise block[0].line.error("a puzzle is a start and perhaps a goal. Part puzzles with a blank line.")
    start, *goal = (_position(block[at : at + rows]) for at in range(0, len(block), rows))
    if goal and len(goal[0]) != len(start):
        raise block[rows].line.error(f"the goal has {len(goal[0])} places, but the start has {len(start)}.")
    return Tiles(start, goal[0]) if goal else Tiles(start, in_rows(math.isqrt(len(start))), goal_is_assumed=True)


def _position(rows: Sequence[Numbers]) -> Position:
    tiles = [tile for row in rows for tile in row.values]
    if len(tiles) not in (9, 16) or len({len(row.values) for row in rows}) > 1:
        raise rows[0].line.error(f"a position has 9 or 16 numbers, in even rows, and this one has {len(tiles)}.")
    if missing := set(range(len(tiles))) - set(tiles):
        raise rows[0].line.error(f"{min(missing)} is missing. Use each of 0 to {len(tiles) - 1} once; 0 is the gap.")
    return bytes(tiles)


def read_answer(puzzle: Tiles, text: str) -> Moves:
    return integers(text)


def write(puzzle: Tiles) -> str:
    return "\n".join(",".join(map(str, position)) for position in (puzzle.start, puzzle.goal))


def write_answer(puzzle: Tiles, moves: Moves) -> str:
    return " ".join(map(str, moves))


def canonical(puzzle: Tiles) -> str:
    """The goal, and where each tile must go: a mirror image is the same puzzle even with its tiles renumbered."""
    start, goal = (
        [
            [tile for row in rows for tile in row]
            for rows in symmetries([p[at : at + puzzle.side] for at in range(0, len(p), puzzle.side)])
        ]
        for p in (puzzle.start, puzzle.goal)
    )
    journeys = min((to.index(0), [to.index(tile) for tile in from_]) for from_, to in zip(start, goal, strict=True))
    return str((min(goal), journeys))
