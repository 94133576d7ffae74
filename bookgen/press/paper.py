"""Paper sizes."""

import re
from typing import NamedTuple

from bookgen.core.errors import BookgenError, excerpt
from bookgen.core.page import INCH, MM

PAPERS = {"letter": "8.5x11", "legal": "8.5x14", "a4": "210x297mm", "a5": "148x210mm"}
_SIDES = (3 * INCH, 24 * INCH)


class Paper(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width / INCH, 2):g}x{round(self.height / INCH, 2):g} in"


def parse_paper(name: str) -> Paper:
    text = name.strip().lower()
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*[x×]\s*(\d+(?:\.\d+)?)\s*(mm|in)?", PAPERS.get(text, text))
    if not match:
        raise BookgenError(
            f"unknown paper {excerpt(name)}. Use {', '.join(PAPERS)}, inches as 6x9, or 148x210mm.", "paper"
        )
    unit = MM if match[3] == "mm" else INCH
    paper = Paper(float(match[1]) * unit, float(match[2]) * unit)
    if min(paper) < _SIDES[0] or max(paper) > _SIDES[1]:
        raise BookgenError(
            f"paper {excerpt(name)} is outside the limit of 3 to 24 inches a side. Millimetres need 'mm'.", "paper"
        )
    return paper
