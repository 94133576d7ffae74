"""The theme of a book: load the template, language and typefaces that its edition names."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from bookgen.core.errors import about, located
from bookgen.core.wording import Wording
from bookgen.kinds import kind_named
from bookgen.press.printers import printer_named
from bookgen.publishing.bookfile import Book
from bookgen.reading.prose import tidy
from bookgen.requests.edition import Edition
from bookgen.requests.request import Themed
from bookgen.requests.vocabulary import Vocabulary
from bookgen.theme.language import parse_language
from bookgen.theme.sources import is_built_in, source_of
from bookgen.theme.template import parse_template
from bookgen.theme.theme import Theme
from bookgen.theme.typefaces import Typefaces

_FIELDS = {"template": "template", "language": "lang"}  # each of a book's sources, and the field that names it


def own_sources(edition: Edition, stored: Mapping[str, str]) -> dict[str, str]:
    """The text of the template and the language, where they are the user's own files."""
    sources = dict(stored)
    for what, field in _FIELDS.items():
        name = getattr(edition, field)
        if what not in sources and not is_built_in(what, name):
            with about(field):
                sources[what] = source_of(what, name)
    return sources


def revised(book: Book, changes: Themed) -> Book:
    """A stored book in a new edition. It keeps its own template and language unless `changes` name others."""
    edition = changes.laid_over(book.edition).with_absolute_font()
    kept = {what: text for what, text in book.sources.items() if not getattr(changes, _FIELDS.get(what, ""), None)}
    return replace(book, edition=edition, sources=own_sources(edition, kept))


def wording_for(lang: str, source: str | None = None) -> Wording:
    with about("lang"):
        source = source_of("language", lang) if source is None else source
        with located(lang):
            return Wording({key: tidy(phrase) for key, phrase in parse_language(source).phrases.items()})


def theme_for(edition: Edition, sources: Mapping[str, str]) -> Theme:
    with about("template"):
        source = sources["template"] if "template" in sources else source_of("template", edition.template)
        with located(edition.template):
            template = parse_template(source)
    typefaces = Typefaces(fallback=Path(edition.font) if edition.font else None)
    words = _renamed(wording_for(edition.lang, sources.get("language")), edition.names)
    for phrase in words.phrases.values():
        typefaces.check(phrase)
    printer = printer_named(edition.printer)
    return Theme(template, words, typefaces, thinnest=printer.thinnest, lightest=printer.lightest)


def classic_theme(edition: Edition, sources: Mapping[str, str]) -> Theme:
    """For covers and cards, which have type sizes of their own that another template's floor would crowd out."""
    language = {what: text for what, text in sources.items() if what != "template"}
    return theme_for(replace(edition, template="classic"), language)


def check_vocabulary(vocabulary: Vocabulary | None, theme: Theme) -> None:
    """Refuse, before any puzzle is made, words that the typefaces cannot set."""
    if not vocabulary:
        return
    with about("message"):
        theme.typefaces.check(vocabulary.spelling(vocabulary.message))
    with about("words"):
        for each in vocabulary.lists:
            theme.typefaces.check(each.title)
            for text, clue, where in each.words:
                with located(where):
                    for printed in (text, clue, vocabulary.spelling(text)):
                        theme.typefaces.check(printed)


def _renamed(words: Wording, names: Mapping[str, str]) -> Wording:
    with about("names"):
        return words.saying({f"{kind_named(kind).name}.name": tidy(name) for kind, name in names.items()})
