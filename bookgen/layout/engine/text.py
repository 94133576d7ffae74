"""Running text: wrapping, paragraphs and headings. Users' text is only ever measured and placed, never parsed."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bookgen.core.drawing import LEFT
from bookgen.layout.engine.blocks import Block, space, stack
from bookgen.theme.theme import Setting

# A line may break after a space or a hyphen, and after any Chinese or Japanese character but not before a stop.
_WORD = re.compile(
    r"[\u2e80-\u9fff][、。，！？）」』]* *|[^ \u2e80-\u9fff]+?(?:(?<=\w\w)-(?=\w\w)|(?=[ \u2e80-\u9fff])|$) *"
)


@lru_cache(maxsize=4096)
def wrap(setting: Setting, text: str, width: float, size: float, style: str = "answer") -> Sequence[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _words(setting, paragraph, width, size, style):
            if line and setting.width((line + word).rstrip(), size, style) > width + 0.01:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines


def _words(setting: Setting, text: str, width: float, size: float, style: str) -> Iterator[str]:
    """Words with their spaces. One that is wider than the line comes letter by letter."""
    for word in _WORD.findall(text):
        yield from [word] if setting.width(word.rstrip(), size, style) <= width + 0.01 else word


def lines(
    setting: Setting,
    text: str,
    width: float,
    size: float,
    style: str = "answer",
    align: float = LEFT,
    leading: float = 0,
    hang: float = 0,
) -> list[Block]:
    """Wrapped text, one block for each line, so that a page may break between them."""
    height = size * (leading or setting.template.type.leading)

    def block(line: str, left: float) -> Block:
        return Block(height, lambda x, y: [setting.text(line, x + left, y + height / 2, size, style, align)])

    wrapped = wrap(setting, text, width - hang, size, style) if text else []
    return [block(line, align * width + hang * bool(at)) if line else space(height) for at, line in enumerate(wrapped)]


def paragraphs(setting: Setting, text: str, width: float, size: float, align: float = LEFT) -> list[Block]:
    """Each line of `text` as a paragraph."""
    blocks: list[Block] = []
    for paragraph in filter(str.strip, text.split("\n")):
        blocks += [*lines(setting, paragraph, width, size, align=align), space(size * 0.6)]
    return blocks


def display(
    setting: Setting, text: str, width: float, size: float, style: str = "given", align: float = LEFT, most: int = 2
) -> Block:
    """A title. It wraps, and then shrinks until it takes `most` lines and no word is broken."""
    smallest = setting.size("smallest")
    widest = max((setting.width(word.rstrip(), 1, style) for word in _WORD.findall(text.replace("\n", " "))), default=0)
    size = max(smallest, min(size, width / (widest or 1)))
    while size > smallest and len(wrap(setting, text, width, size, style)) > most:
        size = max(smallest, size * 0.94)
    count, narrow = len(wrap(setting, text, width, size, style)), width
    while count > 1 and narrow * 0.96 > widest * size and len(wrap(setting, text, narrow * 0.96, size, style)) == count:
        narrow *= 0.96  # lines of even length look better
    balanced = "\n".join(wrap(setting, text, narrow, size, style))
    return stack(lines(setting, balanced, width, size, style, align, leading=1.25))


def rule(setting: Setting, width: float, weight: float = 0, length: float = 0, align: float = LEFT) -> Block:
    length, height = length or width, max(weight, setting.thinnest)
    return Block(height, lambda x, y: [setting.rule(x + (width - length) * align, y + height / 2, length, weight)])


def heading(setting: Setting, text: str, width: float) -> Block:
    """The heading that opens a page of text."""
    size = setting.size("heading")
    return stack(
        [display(setting, text, width, size), space(size * 0.25), rule(setting, width, 1.5), space(size * 0.6)]
    )


def one_line(setting: Setting, text: str, width: float, size: float, style: str = "answer") -> str:
    """`text`, cut short with an ellipsis if it is wider than `width`."""
    text = text.replace("\n", " ")
    if setting.width(text, size, style) <= width:
        return text
    return wrap(setting, text, max(width - size, size), size, style)[0] + "…"
