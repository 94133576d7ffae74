"""A sheet's answers, by SAT. The rules become clauses as they stand, with no deduction."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import cast

from bookgen.core.clock import check_clock
from bookgen.core.grid import Cell
from bookgen.logic.engine.rules import Clue, Filling, Sheet
from bookgen.logic.sat import Formula

Literals = Mapping[int, int]  # of a cell, by value
Move = tuple[Hashable, int, Hashable]  # of a clue: a state, a value, and the state after it


def answers(sheet: Sheet) -> Iterator[Filling]:
    units = sheet.units
    given_near: dict[Cell, set[int]] = {cell: set() for cell in sheet.cells}
    for unit in units:
        given = [sheet.givens[cell] for cell in unit.cells if cell in sheet.givens]
        if len(set(given)) < len(given):
            return
        for cell in (cell for cell in unit.cells if cell not in sheet.givens):
            given_near[cell].update(given)
    formula = Formula()
    literals = {
        cell: {value: formula[cell, value] for value in sheet.options(cell) if value not in given_near[cell]}
        for cell in sheet.cells
    }
    for options in literals.values():
        formula.exactly_one(list(options.values()))
    for unit in units:
        places: dict[int, list[int]] = {value: [] for value in sheet.values}
        for cell in unit.cells:
            for value, literal in literals[cell].items():
                places[value].append(literal)
        for its in places.values():
            formula.exactly_one(its)
    for clue in sheet.clues:
        _add_clue(formula, clue, [literals[cell] for cell in clue.cells])
        for value in sheet.values if clue.has_no_repeats else ():  # said twice, which speeds the solver
            formula.at_most_one([literals[cell][value] for cell in clue.cells if value in literals[cell]])
    for model in formula.models():
        yield dict(cast(set[tuple[Cell, int]], model))


def _add_clue(formula: Formula, clue: Clue, cells: Sequence[Literals]) -> None:
    """A variable says that the reading is in some state, and each value must then lead to a state that can go on."""
    here: dict[Hashable, int] = {clue.start: formula.unnamed()}
    formula.some(here.values())
    for literals, moves in zip(cells, _moves(clue, cells), strict=True):
        there = {state: formula.unnamed() for state in dict.fromkeys(state for _, _, state in moves)}
        sources: dict[int, list[int]] = {literal: [] for literal in (*literals.values(), *there.values())}
        exits: dict[int, list[int]] = {variable: [] for variable in here.values()}
        for state, value, after in moves:
            formula.some([-here[state], -literals[value], there[after]])
            exits[here[state]].append(literals[value])
            sources[literals[value]].append(here[state])
            sources[there[after]].append(here[state])
        for literal, reasons in (*exits.items(), *sources.items()):
            formula.some([-literal, *reasons])
        here = there


def _moves(clue: Clue, cells: Sequence[Literals]) -> list[list[Move]]:
    """At each cell, the moves that lie on some reading which meets the clue."""
    check_clock()
    layers: list[list[Move]] = []
    states = [clue.start]
    for at, values in enumerate(cells):
        tried = ((state, value, clue.after(state, at, value)) for state in states for value in values)
        layers.append([move for move in tried if move[2] is not None])
        states = list(dict.fromkeys(after for _, _, after in layers[-1]))
    live = set(filter(clue.is_met, states))
    for moves in reversed(layers):
        moves[:] = [move for move in moves if move[2] in live]
        live = {state for state, _, _ in moves}
    return layers
