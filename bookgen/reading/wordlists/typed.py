"""Word lists as lines of text: titles, words, and perhaps a clue after each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from bookgen.core.errors import excerpt
from bookgen.core.run import Note, unsaid
from bookgen.core.words import Word, WordList
from bookgen.reading.prose import tidy
from bookgen.reading.text import Line
from bookgen.reading.wordlists.entries import check_total, entry, is_phrase, title_of, unlisted

_BEFORE_CLUE = re.compile(r"\t(?!\s*\d+[.)]\s)|:|\s[-–—=]+\s?|[-–—]\s|—|\s\((?=[^()]*\)$)")
_BETWEEN_WORDS = re.compile(r"\s\d{1,3}[.)]\s|[,;](?:\s+and\s)?|[，、|•\t]| {3,}")
_FORM = re.compile(r"(?i)((name|date|class|score|nombre|fecha|datum|klasse|nom|classe) ?:? ?[_.]{3,}\s*)+")
_NUMBERED = re.compile(r"(\d{1,5})[\s:–—-]+(?=\S)")


def lists_in_text(text: str, file: str, note: Note = unsaid) -> list[WordList]:
    lines = [Line(number, line.strip()) for number, line in enumerate(re.split(r"\r*\n|\r", text), 1)]
    return lists_in_lines(written(lines), file, note)


def written(lines: Iterable[Line]) -> list[Line]:
    """Less those with no letter, and a form's, such as `Name: ______`."""
    return [line for line in lines if re.search(r"[^\W_]", line.text) and not _FORM.fullmatch(line.text)]


def lists_in_lines(lines: Sequence[Line], file: str, note: Note) -> list[WordList]:
    check_total(len(lines) // 2)
    lists = []
    for heading, body in _under_titles(lines):
        title, body = title_of(heading.text, heading.number), _unnumbered(body)
        if not body:
            raise heading.error(f"the list {excerpt(title)} is empty. Put its words below it.")
        if all(map(_is_whole_list, body)):
            for line in body:
                name, words = line.text.split(":", 1)
                lists.append(WordList(title_of(name, line.number), tuple(_words(line._replace(text=words), file))))
        else:
            lists.append(WordList(title, tuple(_entries(body, file, note))))
    return lists


def _under_titles(lines: Sequence[Line]) -> Iterator[tuple[Line, list[Line]]]:
    """Each title with its lines. A title straight above a lesser one, as a file's own is, has no list."""
    titles = _set_apart(lines) | {line for line in lines if line.text.startswith("#") or line.text.endswith(":")}
    if len(lines) > 2 and [unlisted(line.text) != line.text for line in lines[:3]] == [False, True, True]:
        titles.add(lines[0])  # it stands above bullets
    titles -= set(_clueless(lines))
    heading, body = Line(0, ""), list[Line]()
    for line in lines:
        if line not in titles:
            body.append(line)
            continue
        if body or (heading.number and _rank(heading) == _rank(line)):
            yield heading, body
        heading, body = line, []
    if body or heading.number:
        yield heading, body


def _rank(title: Line) -> tuple[int, bool]:
    """Titles of one rank have as many #s, and a colon or none."""
    return len(title.text) - len(title.text.lstrip("#")), title.text.endswith(":")


def _clueless(lines: Sequence[Line]) -> Iterator[Line]:
    """In the thick of `word: clue` lines, `word:` lacks its clue and is no title."""
    for above, line in pairwise(lines):
        is_under_clue = line.number == above.number + 1 and re.search(r":\s*\S", above.text)
        if is_under_clue and line.text.endswith(":") and not line.text.startswith("#"):
            yield line
    if len(lines) > 1 and all(re.match(r"[^:]+:\s*\S", line.text) and line.text[0].islower() for line in lines[1:3]):
        yield from (line for line in lines[:1] if line.text.endswith(":") and line.text[0].islower())


def _set_apart(lines: Sequence[Line]) -> set[Line]:
    """Lines that stand alone above a run of lines, or above a line of several words, if the first line is one."""
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or line.number > blocks[-1][-1].number + 1:
            blocks.append([])
        blocks[-1].append(line)

    def is_list(block: list[Line]) -> bool:
        head, *clue = _BEFORE_CLUE.split(block[0].text, 1)
        return len(block) > 1 or (not clue and len(_BETWEEN_WORDS.findall(head)) > 1)

    alone = {above[0] for above, below in pairwise(blocks) if not is_list(above) and is_list(below)}
    return alone if lines and lines[0] in alone else set()


def _unnumbered(lines: Sequence[Line]) -> list[Line]:
    """A bare number is a list's own only if the numbers count up: 101 Dalmatians keeps its own."""
    marks = [_NUMBERED.match(line.text) for line in lines]
    numbers = [int(mark[1]) if mark else -2 for mark in marks]
    if len(lines) > 1 and all(other == one + 1 for one, other in pairwise(numbers)):
        return [line._replace(text=_NUMBERED.sub("", line.text, 1)) for line in lines]
    return [line._replace(text=unlisted(line.text)) for line in lines]


def _is_whole_list(line: Line, least: int = 3) -> bool:
    """Such as `Pets: cat, dog, rabbit`."""
    items = _BETWEEN_WORDS.split(line.text.partition(":")[2])
    return len(items) >= least and not any(map(is_phrase, items))


def _is_clue(text: str) -> bool:
    """A long name, such as Rio de Janeiro, is not."""
    long_words = [word for word in text.split() if len(word) > 3 or word[0].isupper()]
    return is_phrase(text) and not (len(long_words) > 1 and all(word[0].isupper() for word in long_words))


def _entries(lines: Sequence[Line], file: str, note: Note) -> Iterator[Word]:
    after_commas = [re.split("[,;]", line.text, maxsplit=1) for line in lines]
    clued = sum(len(parts) == 2 and _is_clue(_BETWEEN_WORDS.split(parts[1])[0]) for parts in after_commas)
    has_comma_clues = 2 * clued >= len(lines) > 2 and not any(_BEFORE_CLUE.search(parts[0]) for parts in after_commas)
    halves = after_commas if has_comma_clues else [_BEFORE_CLUE.split(line.text, 1) for line in lines]
    pairs = [pair for pair in halves if len(pair) == 2]
    is_clue_first = len(pairs) > 1 and all(_is_clue(one) and not is_phrase(other) for one, other in pairs)
    if is_clue_first:
        note(f"The clues of {file} seem to come first, so {excerpt(pairs[0][1].strip())} was taken as a word.")
    for line, (word, *clue) in zip(lines, [each[::-1] for each in halves] if is_clue_first else halves, strict=True):
        if clue and 2 * len(pairs) < len(lines) and _is_whole_list(line, least=2):
            yield from _words(line._replace(text=clue[0]), file)  # such as `Challenge words: separate, rhythm`
        elif clue:
            text = clue[0].strip().lstrip("-–—: ")
            yield entry(word, text if "(" in text else text.removesuffix(")"), file, line.number)
        elif len(lines) == 1 and is_phrase(word) and not _BETWEEN_WORDS.search(word):
            raise line.error(f"{excerpt(tidy(word))} would be one word. Part the words with commas.")
        else:
            yield from _words(line, file)


def _words(line: Line, file: str) -> Iterator[Word]:
    texts = [text for text in _BETWEEN_WORDS.split(line.text) if text.strip()]
    check_total(len(texts))
    return (entry(unlisted(text), "", file, line.number) for text in texts)
