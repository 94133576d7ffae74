"""Weighing one clue: which values of its cells are part of some way to meet it.

A technique says which clues a person can weigh at its level, and how closely they look.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from bookgen.core.grid import Cell
from bookgen.core.levels import Level
from bookgen.logic.bits import just
from bookgen.logic.engine.board import Board, Position
from bookgen.logic.engine.deduction import Pattern, Technique
from bookgen.logic.engine.rules import Clue

Options = tuple[int, ...]  # for each cell of a clue, its values as bits from the lowest
Moves = Sequence[Sequence[tuple[int, int, int]]]  # at each cell: a state, a value and the next state, each as a bit

_REMEMBERED = 100_000
_moves: dict[Hashable, Moves] = {}
_fits: dict[Hashable, Options] = {}


def fitting(clue: Clue, values: range, options: Options) -> Options:
    """Those of `options` that are part of some way to meet the clue."""
    key = clue.gist, values, options
    if (fit := _fits.get(key)) is None:
        if len(_fits) > _REMEMBERED:
            _fits.clear()
            _moves.clear()
        if key[:2] not in _moves:
            _moves[key[:2]] = _moves_of(clue, values)
        fit = _fits[key] = _on_some_way(_moves[key[:2]], options)
    return fit


def _moves_of(clue: Clue, values: range) -> Moves:
    """Every move on some way to meet the clue from empty cells."""
    states: list[dict[Hashable, int]] = [{clue.start: 1}]
    layers = []
    for at in range(len(clue.cells)):
        following: dict[Hashable, int] = {}
        moves = []
        for (state, bit), (offset, value) in product(states[-1].items(), enumerate(values)):
            if (after := clue.after(state, at, value)) is not None:
                moves.append((bit, just(offset), following.setdefault(after, just(len(following)))))
        layers.append(moves)
        states.append(following)
    live = sum(bit for state, bit in states[-1].items() if clue.is_met(state))
    for moves in reversed(layers):
        moves[:] = [move for move in moves if move[2] & live]
        live = sum({state for state, _, _ in moves})
    return layers


def _on_some_way(layers: Moves, options: Options) -> Options:
    """Forwards for the moves that can be reached, then backwards for those that lead to the end."""
    reached, taken = 1, []
    for moves, allowed in zip(layers, options, strict=True):
        taken.append([move for move in moves if move[0] & reached and move[1] & allowed])
        reached = 0
        for _, _, after in taken[-1]:
            reached |= after
    fit = []
    for moves in reversed(taken):
        before = used = 0
        for state, value, after in moves:
            if after & reached:
                before |= state
                used |= value
        reached = before
        fit.append(used)
    return tuple(reversed(fit))


@lru_cache(maxsize=1024)
def _scales(
    technique: Hashable, gist: Hashable, cells: tuple[Cell, ...], columns: int, values: range
) -> tuple[list[int], int, dict[tuple[int, int], int]]:
    """Where a clue's cells begin, their candidates, and what the technique struck each time that it saw them.

    A generator tries many boards that differ in a clue or two, so this outlives the board.
    """
    board = Board(columns, values)
    return [*map(board.first, cells)], board.of_cells(cells), {}


def weighing(
    level: Level,
    name: str,
    *,
    most_open: int = 99,
    from_placed: bool = False,
    clues: Callable[[Board], Sequence[Clue]] = lambda board: board.clues,
    suits: Callable[[Clue, Options], bool] = lambda clue, options: True,
) -> Technique:
    """Weigh each of `clues` that has at most so many cells open and `suits` the technique.

    `from_placed` looks only at what is written in the clue's own cells, and at no pencil marks.
    """

    def strikes(board: Board, clue: Clue, firsts: Sequence[int], possible: int, placed: int) -> int:
        if len(firsts) - placed.bit_count() > most_open:
            return 0
        whole = just(board.width) - 1
        options = tuple(
            [(placed >> first & whole or whole) if from_placed else possible >> first & whole for first in firsts]
        )
        if not suits(clue, options):
            return 0
        fit = fitting(clue, board.values, options)
        return possible & ~sum([values << first for values, first in zip(fit, firsts, strict=True)])

    def patterns(board: Board, position: Position) -> Iterator[Pattern]:
        if patterns not in board.memory:
            board.memory[patterns] = [
                (clue, *_scales(patterns, clue.gist, clue.cells, board.columns, board.values)) for clue in clues(board)
            ]
        open_, placed = position
        for clue, firsts, cells, known in board.memory[patterns]:
            seen = open_ & cells, placed & cells
            if (struck := known.get(seen)) is None:
                struck = known[seen] = strikes(board, clue, firsts, seen[0] | seen[1], seen[1])
            if struck:
                yield Pattern(name, firsts, struck, {"clue": clue})

    return Technique(level, patterns, sweeps=True)
