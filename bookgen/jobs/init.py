"""Write a first plan. It has a seed of its own, so that building it again gives the same puzzles."""

from pathlib import Path

from bookgen.core import files
from bookgen.core.errors import BookgenError
from bookgen.core.resources import resource
from bookgen.jobs.ownership import check_no_book
from bookgen.requests.request import seed_or_fresh


def init(path: Path, replace: bool) -> None:
    files.check_writable([path])
    if path.exists() and not replace:
        raise BookgenError(f"{path} already exists. Give another name, or replace it with `out={path}`.", "out")
    check_no_book(path, "out")
    plan = (resource("templates/plans") / "book.toml").read_text(encoding="utf-8")
    with files.sole_use([path.parent]):
        files.save([(path, plan.replace("seed = 123456", f"seed = {seed_or_fresh(None)}").encode())])
