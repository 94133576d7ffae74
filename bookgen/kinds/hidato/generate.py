"""Make a puzzle: take a random path, then rub out numbers for as long as a level's techniques restore them."""

from collections.abc import Callable, Iterator
from itertools import chain, groupby

from bookgen.core.grid import extent
from bookgen.core.levels import Level
from bookgen.core.rng import Rng
from bookgen.kinds.hidato import boards
from bookgen.kinds.hidato.cube import Board, Spots, Stack, board_of, full_stack
from bookgen.kinds.hidato.grade import advances, worked
from bookgen.kinds.hidato.model import Hidato
from bookgen.kinds.hidato.options import HidatoOptions
from bookgen.kinds.hidato.paths import Path, longest_path, rivals, tighten
from bookgen.kinds.hidato.singles import beside_placed, easy_moves, fill_easy, medium_moves, settle
from bookgen.kinds.hidato.strikes import FEW, Move, expert_moves, hard_moves
from bookgen.logic.bits import bitset, just

LONGEST_GAP = {Level.EASY: 3, Level.MEDIUM: 6, Level.HARD: 11, Level.EXPERT: 13}
_TIGHTENING = {Level.EASY: 2, Level.MEDIUM: 4, Level.HARD: 5, Level.EXPERT: 6}
_WIDENINGS = 3
_ROOMY = 49  # from this many cells, a puzzle must need its level more than once and offer an opening move


def attempt(options: HidatoOptions, level: Level, rng: Rng) -> Hidato | None:
    touch, cells = options.touch, options.board(rng)
    if options.shape and not options.shape.cells and boards.obstacle(cells, touch):
        return None
    board = board_of(cells, touch)
    path = longest_path(board, rng)
    if len(path) < board.last:
        return None
    if options.givens is None:
        givens = _dig(board, tighten(board, path, rng, _TIGHTENING[level]), level, rng, LONGEST_GAP[level])
        good = _suits(board, givens, level)
    else:
        givens = _dig(board, tighten(board, path, rng, 25), level, rng, board.last, options.givens)
        good = len(givens) == options.givens
    return Hidato(extent(cells), cells, board.numbers_of(givens), touch) if good else None


def _dig(board: Board, path: Path, level: Level, rng: Rng, longest_gap: int, target: int = 0) -> Spots:
    """Rub out each number that can be deduced again. The puzzle then still has one answer, at most at `level`."""
    givens = dict(enumerate(path, 1))
    given_bits, free = bitset(givens), 0
    rivals_of = rivals(board, path) if level > Level.EASY else {}
    deducible = _deducer(board, path, level)
    for number in _digging_order(givens, rng):
        if len(givens) == target:
            break
        if _gap_around(givens, number) > longest_gap:
            continue
        alone = just(number)
        if any((rival & given_bits) == alone for rival in rivals_of.get(number, ())):
            continue  # it is the last given that rules out a second answer
        spot = givens.pop(number)
        freed = just(spot)
        if beside_placed(board, givens, free | freed, number) == freed or deducible(givens, number):
            given_bits &= ~alone
            free |= freed
        else:
            givens[number] = spot
    return givens


def _digging_order(givens: Spots, rng: Rng) -> Iterator[int]:
    """Each number but the first and last, at random. Those in a clump go first, so that few clumps are left."""
    waiting = rng.shuffled(range(2, len(givens)))
    for clumped in (2, 1, 0):
        later = []
        for number in waiting:
            given_neighbours = givens.keys() & (number - 1, number + 1)
            if len(given_neighbours) >= clumped:
                yield number
            else:
                later.append(number)
        waiting = later


def _gap_around(givens: Spots, number: int) -> int:
    low, high = number - 1, number + 1
    while low not in givens:
        low -= 1
    while high not in givens:
        high += 1
    return high - low - 1


def _deducer(board: Board, path: Path, level: Level) -> Callable[[Spots, int], bool]:
    """A test of whether `level` deduces one number. From there on the puzzle is one already known to work."""
    stack, answer = full_stack(board), dict(enumerate(path, 1))

    def worth_trying(stack: Stack, cube: int) -> Iterator[Move]:
        moves = expert_moves(stack, cube, FEW) if level == Level.EXPERT else hard_moves(stack, cube)
        return (move for move in moves if answer.get(move.number) != move.spot)

    def settled(givens: Spots, number: int) -> int:
        return settle(stack, stack.start(givens), until=number)

    def follows(cube: int, number: int) -> bool:
        positions = chain([(stack, cube)], worked(stack, cube, worth_trying) if level > Level.MEDIUM else ())
        return any(its_stack.spots_for(its_cube, number).bit_count() == 1 for its_stack, its_cube in positions)

    def deducible(givens: Spots, number: int) -> bool:
        if level == Level.EASY:
            return number in fill_easy(board, givens, until=number)
        cube = settled(givens, number)
        if level > Level.MEDIUM and stack.spots_for(cube, number).bit_count() > 1:
            # What does not follow even with all the far gaps filled in does not follow at all, and that is soon seen.
            for helped in _far_gaps_filled(board, answer, givens, number):
                if not follows(settled(helped, number), number):
                    return False
        return follows(cube, number)

    return deducible


def _far_gaps_filled(board: Board, answer: Spots, givens: Spots, number: int) -> Iterator[Spots]:
    """The givens and the numbers of each gap that is not near `number`, with an ever wider idea of near."""
    runs = (list(run) for is_given, run in groupby(answer, givens.__contains__) if not is_given)
    gaps = [(run, bitset(answer[each] for each in run)) for run in runs]
    near = just(answer[number])
    for _ in range(_WIDENINGS):
        for _ in range(2):
            near |= board.touching(near) & board.spots
        far = {each: answer[each] for run, spots in gaps if not spots & near for each in run}
        if 4 * len(far) < board.last - len(givens):  # too little is left out to save any time
            return
        yield {**givens, **far}


def _suits(board: Board, givens: Spots, level: Level) -> bool:
    """Whether a puzzle that `level` can solve really needs it, and has a way in."""
    roomy = board.last >= _ROOMY
    enough_stalls = 2 if roomy else 1
    if level == Level.EASY:
        return _has_choice_early(board, givens, moves=3 if roomy else 1)
    if level == Level.MEDIUM:
        return _medium_stalls(board, givens) >= enough_stalls
    stack = full_stack(board)
    cube = settle(stack, stack.start(givens))
    if roomy and len(stack.placed(cube)) == len(givens):
        return False
    stalls, needed = 0, False
    for advance in advances(stack, cube):
        if advance.move.level == level:
            needed = True
        if advance.placed and needed:
            stalls += 1
            needed = False
            if stalls == enough_stalls:
                return True
    return False


def _has_choice_early(board: Board, givens: Spots, moves: int) -> bool:
    """Whether there is more than one place to continue, for each of the first few moves."""
    placed = dict(givens)
    for _ in range(moves):
        options = list(easy_moves(board, placed))
        if len(options) < 2:
            return False
        placed.update(options[:1])
    return True


def _medium_stalls(board: Board, givens: Spots) -> int:
    """How often the easy technique runs out, counting up to two."""
    stack, placed = full_stack(board), givens
    for stalls in range(2):
        placed = fill_easy(board, placed)
        if len(placed) == board.last:
            return stalls
        placed.update([next(medium_moves(stack, stack.reach(stack.start(placed)), placed))])
    return 2
