"""The public Python API: a thin, typed face on the pipeline."""

from bookgen.kinds.queens import NQUEENS
from bookgen.kinds.queens.text import empty


class NQueens:
    """The classic problem: N queens on an N by N board, no two in a row, column or diagonal."""

    def solve(self, n: int) -> list[tuple[int, int]]:
        """The (row, column) of each queen, counted from 0; or nothing, where there is no way."""
        return sorted(next(NQUEENS.solutions(empty(n)), ()))
