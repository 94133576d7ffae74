"""A fence around one folder, for a process that works on plans from a browser.

Whatever opens a file or lists a folder that a user named asks here first. Outside the studio there is no fence.
"""

import os
from pathlib import Path

from bookgen.core.errors import BookgenError
from bookgen.core.resources import resource

_BUNDLED = ("fonts", "art", "templates")
_folder: Path | None = None


def fence_in(folder: Path) -> None:
    """For the rest of this process."""
    global _folder
    _folder = folder


def is_inside(path: Path, folder: Path) -> bool:
    """Once links are followed."""
    return "\0" not in str(path) and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def permitted(path: Path) -> Path:
    """The path, if it is within the fence or is one of bookgen's own files."""
    if _folder is None:
        return path
    if str(path) == "-" or not any(is_inside(path, each) for each in (_folder, *map(resource, _BUNDLED))):
        raise BookgenError("is outside the studio's folder. Upload it, or move it there.")
    return path
