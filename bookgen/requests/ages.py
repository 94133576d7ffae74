"""A fitting size and level of each kind for pupils aged 5 to 14. These are judgements, not classroom findings."""

from bookgen.core.errors import BookgenError
from bookgen.core.levels import LEVELS, Level

E, M, H, _ = LEVELS
USUAL_AGE = 7  # whose sizes a worksheet takes when no age is given

# For ages 5-6, 7-8, 9-10, 11-12 and 13-14.
BY_AGE: dict[str, list[tuple[int, Level]]] = {
    "hidato": [(4, E), (6, E), (6, M), (8, M), (9, H)],
    "numbrix": [(4, E), (6, E), (7, M), (8, M), (9, H)],
    "sudoku": [(4, E), (6, E), (9, E), (9, E), (9, M)],
    "nqueens": [(5, E), (6, E), (6, M), (8, M), (8, H)],
    "queens": [(5, E), (6, E), (6, M), (7, M), (8, H)],
    "spy": [(4, E), (4, E), (5, E), (5, M), (6, H)],
    "route": [(7, E), (8, E), (9, M), (10, M), (12, H)],
    "maze": [(7, E), (12, E), (15, M), (20, H), (25, H)],
    "tiles": [(3, E), (3, E), (3, E), (3, M), (3, H)],
    "snakes": [(6, E), (7, E), (8, M), (10, M), (10, H)],
    "pacman": [(4, E), (4, E), (4, E), (4, M), (4, H)],
}


def for_age(kind: str, age: int) -> tuple[int, Level]:
    if not 5 <= age <= 14:
        raise BookgenError(f"--age runs from 5 to 14. For age {age}, choose with --size and --difficulty.")
    return BY_AGE[kind][(age - 5) // 2]
