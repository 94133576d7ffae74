"""Where the bundled fonts, art, templates and word lists are; and how long what is read from files is remembered."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

# For the processes that are bookgen's own. Pages are many small objects with no cycles, which it would keep rescanning.
COLLECTOR_THRESHOLD = 500_000


def resource(folder: str) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def bundled(folder: str) -> dict[str, Path]:
    """The TOML files in a resource folder, by name."""
    return {path.stem: path for path in sorted(resource(folder).glob("*.toml"))}


_of_users_files: list[Callable[[], None]] = []


def until_reread(function: F) -> F:
    """Remember a function's results, which rest on the user's pictures, only until the next job reads those anew."""
    remembering = lru_cache(maxsize=256)(function)
    _of_users_files.append(remembering.cache_clear)
    return cast(F, remembering)


def reread() -> None:
    for forget in _of_users_files:
        forget()
