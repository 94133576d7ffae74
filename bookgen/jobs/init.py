"""Write a first plan. It has a seed of its own, so that building it again gives the same puzzles."""

from pathlib import Path

from bookgen.core import files
from bookgen.core.errors import BookgenError, unknown
from bookgen.core.resources import bundled
from bookgen.jobs.ownership import check_no_book
from bookgen.requests.request import seed_or_fresh

STARTERS = "templates/plans"


def init(path: Path, replace: bool, starter: str = "book") -> None:
    starters = bundled(STARTERS)
    if starter.lower() not in starters:
        raise unknown("starter", starter, starters, field="starter")
    files.check_writable([path])
    if path.exists() and not replace:
        raise BookgenError(f"{path} already exists. Give another name, or replace it with `out={path}`.", "out")
    check_no_book(path, "out")
    with files.sole_use([path.parent]):
        files.save([(path, seeded(starters[starter.lower()]).encode())])


def seeded(starter: Path) -> str:
    return starter.read_text(encoding="utf-8").replace("seed = 123456", f"seed = {seed_or_fresh(None)}")
