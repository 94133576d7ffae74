"""Users' own words, made ready to print."""

import re
import unicodedata


def tidy(text: str) -> str:
    """A user's text in the form that fonts expect: accents composed, plain spaces, no invisible marks."""
    text = re.sub("[\xad\u200b-\u200d\u2060\ufe0f\ufeff]", "", unicodedata.normalize("NFC", text))
    return re.sub(r"[^\S\n\xa0]", " ", text.replace("\r\n", "\n").replace("\u202f", "\xa0")).strip()


def reflowed(text: str) -> str:
    """Running text with one paragraph to a line. Blank lines part paragraphs, and so do the items of a list."""
    paragraphs = re.split(r"\n *\n\s*", tidy(text))
    return "\n".join(re.sub(r" *\n *(?![-•*] |\d+\. )", " ", paragraph) for paragraph in paragraphs)
