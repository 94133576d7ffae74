"""How long what is read from a user's files is remembered, and how often memory is swept."""

import gc
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_of_users_files: list[Callable[[], None]] = []


def until_reread(function: F) -> F:
    """Remember a function's results, which rest on the user's pictures, only until the next job reads those anew."""
    remembering = lru_cache(maxsize=256)(function)
    _of_users_files.append(remembering.cache_clear)
    return cast(F, remembering)


def reread() -> None:
    for forget in _of_users_files:
        forget()


def collect_seldom() -> None:
    """Only for bookgen's own processes. Pages are many small objects with no cycles, not worth rescanning."""
    gc.set_threshold(500_000)
