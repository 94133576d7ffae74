"""Writing files so that they appear whole and together, or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from bookgen.core.errors import BookgenError


class Folder(type(Path())):  # type: ignore[misc]
    """A path that was typed with a slash at its end: a folder, even if it does not exist yet."""


@contextmanager
def staged(targets: Sequence[Path], inputs: Iterable[Path] = ()) -> Iterator[list[Path]]:
    """Yield a draft for each target, to be written. They replace the targets only if all goes well.

    Enter this before the slow work: a destination that cannot be written is found at once.
    """
    _protect(targets, inputs)
    with ExitStack() as undo:
        target = targets[0]
        try:
            drafts = []
            for target in targets:
                _make_folder(target.parent, undo)
                _check_replaceable(target)
                drafts.append(_hidden(target))
                undo.callback(_remove, drafts[-1])
                drafts[-1].touch()
            target = targets[0]
            yield drafts
            earlier = [_hidden(target) for target in targets]
            for target, draft, kept in zip(targets, drafts, earlier, strict=True):
                _swap(target, draft, kept, undo)
        except OSError as error:
            raise _unwritable(target, error) from None
        undo.pop_all()
    for kept in earlier:
        _remove(kept)


def _protect(targets: Iterable[Path], inputs: Iterable[Path]) -> None:
    sources = [source for source in inputs if os.path.exists(source)]  # noqa: PTH110 (never raises)
    for target in targets:
        if os.path.exists(target) and any(target.samefile(source) for source in sources):  # noqa: PTH110
            raise BookgenError(f"{target} is an input of this run, and would be overwritten. Choose another -o.")


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.exists():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, folder)


def _check_replaceable(target: Path) -> None:
    if target.exists():
        if not target.is_file():
            raise BookgenError(f"cannot write {target}: it is a folder or a device. Give a file's name with -o.")
        target.open("r+b").close()


def _hidden(target: Path) -> Path:
    return target.with_name(f".bookgen-{os.urandom(6).hex()}.tmp")


def _swap(target: Path, draft: Path, kept: Path, undo: ExitStack) -> None:
    """Put `draft` in place, with the way back registered first in case Ctrl-C comes in between."""
    if target.exists():
        undo.callback(_restore, kept, target)
        try:
            kept.hardlink_to(target)
        except OSError:  # not every file system has hard links
            spare = _hidden(target)
            undo.callback(_remove, spare)
            shutil.copy2(target, spare)
            spare.replace(kept)
    else:
        undo.callback(_remove, target)
    draft.replace(target)


def _restore(kept: Path, target: Path) -> None:
    with suppress(OSError):
        if not kept.samefile(target):
            kept.replace(target)
        kept.unlink()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _unwritable(target: Path, error: OSError) -> BookgenError:
    advice = "Close it if a viewer has it open, or choose" if isinstance(error, PermissionError) else "Choose"
    return BookgenError(f"cannot write {target}: {(error.strerror or str(error)).lower()}. {advice} another -o.")
