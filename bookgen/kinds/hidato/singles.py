"""The easy and medium techniques: each finds a number with one cell, or a cell with one number."""

from collections.abc import Iterator

from bookgen.kinds.hidato.cube import Board, Spots, Stack
from bookgen.logic.bits import bitset, members, only


def beside_placed(board: Board, placed: Spots, free: int, number: int) -> int:
    """The free spots that touch whichever of `number`'s two neighbours in the path are placed."""
    if number - 1 in placed:
        free &= board.around[placed[number - 1]]
    if number + 1 in placed:
        free &= board.around[placed[number + 1]]
    return free


def free_spots(board: Board, placed: Spots) -> int:
    return board.spots & ~bitset(placed.values())


def easy_moves(board: Board, placed: Spots) -> Iterator[tuple[int, int]]:
    """Each (number, spot) that is the only free cell between two placed numbers, or beside one."""
    free = free_spots(board, placed)
    for number in range(1, board.last + 1):
        if number not in placed and (spots := beside_placed(board, placed, free, number)).bit_count() == 1:
            yield number, only(spots)


def fill_easy(board: Board, givens: Spots, until: int | None = None) -> dict[int, int]:
    """Make easy moves while there are any, or until the number `until` is placed."""
    placed, free = dict(givens), free_spots(board, givens)
    waiting = [number for number in range(1, board.last + 1) if number not in placed]
    while True:
        stuck = []
        for number in waiting:
            spots = beside_placed(board, placed, free, number)
            if spots.bit_count() != 1:
                stuck.append(number)
                continue
            placed[number] = only(spots)
            free ^= spots
            if number == until:
                return placed
        if len(stuck) == len(waiting):
            return placed
        waiting = stuck[::-1]  # sweep back the other way, so that runs fill quickly in both directions


def medium_moves(stack: Stack, cube: int, placed: Spots) -> Iterator[tuple[int, int]]:
    """Each new (number, spot) in `cube`: first the numbers with one cell, then the cells with one number."""
    reached, contested = stack.tally(cube)
    lanes = {number: spots for number, spots in stack.lanes(cube).items() if number not in placed}
    for number, spots in lanes.items():
        if spots.bit_count() == 1:
            yield number, only(spots)
    for number, spots in lanes.items():
        if spots.bit_count() > 1:
            yield from ((number, spot) for spot in members(spots & reached & ~contested))


def one_cell_for_a_number(stack: Stack, cube: int) -> int:
    """A number with one cell left takes it from all the others."""
    if stack.has_empty_lane(cube):
        return 0
    undecided = stack.undecided(cube)
    placed = cube ^ undecided
    taken = stack.flatten(placed)
    if taken.bit_count() != placed.bit_count():
        return 0  # two numbers need one cell
    return cube ^ (undecided & stack.spread(taken))


def one_number_for_a_cell(stack: Stack, cube: int) -> int:
    """A cell that only one number can reach takes that number."""
    reached, contested = stack.tally(cube)
    if reached != stack.spots:
        return 0
    forced = cube & stack.spread(reached ^ contested)
    if not forced & stack.undecided(cube):
        return cube
    if stack.undecided(forced):
        return 0  # two cells need one number
    return (cube & ~stack.whole_lanes(forced)) | forced


def one_round(stack: Stack, cube: int) -> int:
    """Place all that the medium techniques see at one look."""
    return one_number_for_a_cell(stack, one_cell_for_a_number(stack, stack.reach(cube)))


def settle(stack: Stack, cube: int, until: int | None = None) -> int:
    """Apply the medium techniques while they strike anything, or until the number `until` is placed."""
    while cube:
        reached = stack.reach(cube)
        if until and stack.spots_for(reached, until).bit_count() == 1:
            return reached
        cube = one_cell_for_a_number(stack, reached)
        if cube == reached:
            cube = one_number_for_a_cell(stack, reached)
            if cube == reached:
                break
    return cube
