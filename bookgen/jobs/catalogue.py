"""What there is to choose from."""

import textwrap
from collections.abc import Sequence

from bookgen.core.resources import bundled
from bookgen.core.words import WordList
from bookgen.kinds import KINDS
from bookgen.press.paper import PAPERS
from bookgen.press.printers import PRINTERS
from bookgen.publishing.theming import wording_for
from bookgen.requests.shapes import NAMES
from bookgen.requests.topics import TOPIC_LANGUAGES, by_name, collections, topic_name
from bookgen.theme.language import LANGUAGES, english
from bookgen.theme.template import TEMPLATES


def catalogue() -> dict[str, list[str]]:
    shaped = ", ".join(kind.name for kind in KINDS.values() if kind.options.takes("shape"))
    return {
        "Kinds (printed name, sizes)": [
            f"{name:<12}{english()(f'{name}.name'):<20}{kind.options.sizes}; default {kind.options.sizes.default}"
            for name, kind in KINDS.items()
        ],
        f"Shapes (for {shaped})": [", ".join(NAMES), "or the path of a text mask or a silhouette image"],
        "Word lists (language, collection: topics; * has clues)": [
            line
            for lang in TOPIC_LANGUAGES
            for name, lists in collections(lang).items()
            for line in _topics(lang, name, lists)
        ],
        "Templates": [", ".join(bundled(TEMPLATES)), "or the path of your own"],
        "Papers": [", ".join(PAPERS) + ", inches as 6x9, or millimetres as 148x210mm"],
        "Printers": [", ".join(PRINTERS)],
        "Languages": [
            f"{code}  {wording_for(code)('words.language')}" + ("" if code == "en" else " (model-translated)")
            for code in bundled(LANGUAGES)
        ],
    }


def _topics(lang: str, collection: str, lists: Sequence[WordList]) -> list[str]:
    topics = ", ".join(topic_name(each.title) + ("*" if each.words[0].clue else "") for each in lists)
    return textwrap.wrap(f"{lang}  {collection}: {topics}", 100, subsequent_indent=" " * 6, break_on_hyphens=False)


def names() -> dict[str, list[str]]:
    """The same for programs. The topics include the collections."""
    return {
        "kinds": list(KINDS),
        "shapes": list(NAMES),
        "topics": list(dict.fromkeys(name for lang in TOPIC_LANGUAGES for name in by_name(lang))),
        "templates": list(bundled(TEMPLATES)),
        "papers": list(PAPERS),
        "printers": list(PRINTERS),
        "languages": list(bundled(LANGUAGES)),
    }
