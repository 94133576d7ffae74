"""Write a first plan."""

from pathlib import Path

from bookgen.core import files
from bookgen.core.errors import BookgenError
from bookgen.core.resources import resource


def init(path: Path, replace: bool) -> None:
    files.check_writable([path])
    if path.exists() and not replace:
        raise BookgenError(f"{path} already exists. Give another name, or replace it with `out={path}`.", "out")
    files.save([(path, (resource("templates/plans") / "book.toml").read_bytes())])
