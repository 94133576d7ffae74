"""Sets of small numbers, held as the bits of one integer."""

from collections.abc import Iterable, Iterator


def members(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bitset(positions: Iterable[int]) -> int:
    bits = 0
    for position in positions:
        bits |= 1 << position
    return bits


def just(position: int) -> int:
    """The set with that one member."""
    return 1 << position


def has(bits: int, position: int) -> bool:
    return bits & (1 << position) != 0


def without(bits: int, position: int) -> int:
    return bits & ~(1 << position)


def only(bits: int) -> int:
    """The position of the one set bit. Of several, it is the highest."""
    return bits.bit_length() - 1
