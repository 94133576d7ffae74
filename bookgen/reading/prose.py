"""Users' own words, made ready to print."""

import re
import unicodedata
from itertools import pairwise

_WRAPPED = 60  # characters
_ITEM = re.compile(r"[-•*] |\d+\. ")


def tidy(text: str) -> str:
    """A user's text in the form that fonts expect: accents composed, plain spaces, no invisible marks."""
    text = re.sub("[\xad\u200b-\u200d\u2060\ufe0f\ufeff]", "", unicodedata.normalize("NFC", text))
    return re.sub(r"[^\S\n\xa0]", " ", re.sub(r"\r\n?", "\n", text).replace("\u202f", "\xa0")).strip()


def runs_on(line: str) -> bool:
    """Whether a line is so long that its editor, not its author, must have ended it."""
    return len(line) >= _WRAPPED


def reflowed(text: str) -> str:
    """Text with a blank line between paragraphs, and a line break only where its author meant one."""
    paragraphs = []
    for paragraph in re.split(r"\n *\n\s*", tidy(text)):
        lines = [line.strip() for line in paragraph.split("\n")]
        joints = (" " if runs_on(line) and not _ITEM.match(after) else "\n" for line, after in pairwise(lines))
        paragraphs.append("".join(line + joint for line, joint in zip(lines, [*joints, ""], strict=True)))
    return "\n\n".join(paragraphs)
