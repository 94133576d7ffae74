"""Stopping long work, at a time limit or when it is cancelled.

Searches look at the clock themselves, which works on every platform and in any thread.
"""

import math
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from bookgen.core.errors import BookgenError

# Ctrl-C, a plain kill, and a terminal that closes. Windows has no SIGHUP.
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_FIXED_SECONDS = 30


class OutOfTime(BookgenError):
    """A search ran past its time limit."""


class Cancelled(Exception):
    """The user called the work off. It is no fault, so no handler of BookgenError may swallow it."""


def never() -> bool:
    return False


_limit = ContextVar("limit", default=(math.inf, ""))  # the deadline, and what to say once it has passed
_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=never)


@contextmanager
def time_limit(seconds: float, advice: str = "Allow more with `timeout`.") -> Iterator[None]:
    token = _limit.set((time.monotonic() + seconds, f"gave up after {seconds:g} seconds. {advice}"))
    try:
        yield
    finally:
        _limit.reset(token)


def fixed_limit() -> AbstractContextManager[None]:
    """For a puzzle that bookgen did not just make, in a job that has no `timeout`."""
    return time_limit(_FIXED_SECONDS, "The puzzle is too large or too loose to prove. Try it with 'bookgen solve'.")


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
    deadline, message = _limit.get()
    if time.monotonic() > deadline:
        raise OutOfTime(message)
