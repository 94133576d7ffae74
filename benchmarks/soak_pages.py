"""Look for text or art that overlaps or leaves the page: python benchmarks/soak_pages.py

Every kind is laid out with real puzzles, hints and a key, in every template on every paper. The inks, the languages
and the art take turns.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from measure import table
from msgspec.structs import replace

from bookgen.core.errors import BookgenError
from bookgen.core.page import INCH
from bookgen.core.run import Run, unsaid
from bookgen.jobs.catalogue import names
from bookgen.jobs.drafting import draft_of
from bookgen.kinds import KINDS
from bookgen.making.workers import in_order
from bookgen.publishing.draft import fill
from bookgen.publishing.printing import typeset
from bookgen.requests.plan import Plan, Section

sys.path.append(str(Path(__file__).parent.parent))
from tests.pages import faults

PAPERS = ("letter", "a4", "a5", "6x9", "7x10", "8.5x8.5")
INKS = ("grey", "colour", "black")


def plans() -> Iterator[Plan]:
    known = names()
    for at, ((row, template), (column, paper)) in enumerate(product(enumerate(known["templates"]), enumerate(PAPERS))):
        lang, ink = known["languages"][(row + column) % 4], INKS[(row + 2 * column + column // 3) % 3]
        art = known["art"][at % len(known["art"])]
        yield Plan(seed=at, template=template, paper=paper, lang=lang, ink=ink, art=art, hints=True)


def soaked(plan: Plan) -> tuple[int, int, list[str]]:
    """How many kinds and pages were looked at, and what was found. A kind that is refused for its size is left out."""
    kinds, pages, found = 0, 0, []
    for kind in KINDS:
        section = Section(kind=kind, count=2, difficulty="easy,medium")
        with suppress(BookgenError):
            draft = draft_of(replace(plan, section=(section,)), unsaid)
            interior = typeset(fill(draft, Run()), draft.theme)
            theme, margin = interior.frame.theme, INCH / 4
            kinds, pages = kinds + 1, pages + len(interior.leaves)
            for number, page in enumerate(interior.pages(), 1):
                its = faults(page, theme.typefaces, margin, margin, margin, theme.type.smallest)
                found += [f"{plan.template} {plan.paper} {plan.lang} {kind}, page {number}: {each}" for each in its]
    return kinds, pages, found


if __name__ == "__main__":
    kinds, pages, found = zip(*in_order(soaked, list(plans()), None), strict=True)
    print(*(fault for each in found for fault in each), sep="\n")
    table(["Editions", "Books", "Pages", "Faults"], iter([[len(kinds), sum(kinds), sum(pages), sum(map(len, found))]]))
