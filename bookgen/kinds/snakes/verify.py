"""The rules of the game. That fewer rolls cannot do is shown without the solver's search."""

from bookgen.core.errors import WrongAnswer
from bookgen.kinds.snakes.model import Board, Rolls


def verify(board: Board, rolls: Rolls) -> None:
    """Raise WrongAnswer naming the first rule that `rolls` breaks."""
    square = 1
    for count, roll in enumerate(rolls, 1):
        if not 1 <= roll <= 6:
            raise WrongAnswer(f"roll {count} is {roll}, but a die shows 1 to 6")
        if square + roll > board.last:
            raise WrongAnswer(f"roll {count} overshoots the last square")
        square = board.jumps.get(square + roll, square + roll)
    if square != board.last:
        raise WrongAnswer(f"the rolls end on square {square}, not {board.last}")
    seen, within_reach = {1}, {1}
    for fewer in range(1, len(rolls)):
        landed = {square + roll for square in within_reach for roll in range(1, 7) if square + roll <= board.last}
        within_reach = {board.jumps.get(square, square) for square in landed} - seen
        seen |= within_reach
        if board.last in within_reach:
            raise WrongAnswer(f"the answer takes {len(rolls)} rolls, but {fewer} are enough")
