"""The time limit on solving. Searches look at the clock themselves, which works on every platform."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bookgen.core.errors import BookgenError


class OutOfTime(BookgenError):
    """A search ran past its time limit."""


_limit = ContextVar("limit", default=(math.inf, math.inf))  # (deadline, seconds allowed)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    token = _limit.set((time.monotonic() + seconds, seconds))
    try:
        yield
    finally:
        _limit.reset(token)


def check_clock() -> None:
    """Raise OutOfTime if the enclosing `time_limit` has passed. Generation sets none."""
    deadline, seconds = _limit.get()
    if time.monotonic() > deadline:
        raise OutOfTime(f"gave up after {seconds:g} seconds. Allow more with --timeout.")
