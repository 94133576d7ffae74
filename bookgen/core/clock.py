"""Stopping long work, at a time limit or when it is cancelled.

Searches look at the clock themselves, which works on every platform and in any thread.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bookgen.core.errors import BookgenError


class OutOfTime(BookgenError):
    """A search ran past its time limit."""


class Cancelled(Exception):
    """The user called the work off. It is no fault, so no handler of BookgenError may swallow it."""


def never() -> bool:
    return False


_limit = ContextVar("limit", default=(math.inf, math.inf))  # (deadline, seconds allowed)
_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=never)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    token = _limit.set((time.monotonic() + seconds, seconds))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def cancellable(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    token = _is_cancelled.set(is_cancelled)
    try:
        yield
    finally:
        _is_cancelled.reset(token)


def check_clock() -> None:
    """Raise if the enclosing work is cancelled or past its `time_limit`. Generation sets no limit."""
    if _is_cancelled.get()():
        raise Cancelled
    deadline, seconds = _limit.get()
    if time.monotonic() > deadline:
        raise OutOfTime(f"gave up after {seconds:g} seconds. Allow more with `timeout`.")
