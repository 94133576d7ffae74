"""Load what a design names: its template, its language and its fonts."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from bookgen.core.errors import located, unknown
from bookgen.core.resources import bundled
from bookgen.core.wording import Wording
from bookgen.kinds import kind_named
from bookgen.press.printers import printer_named
from bookgen.reading.text import read_text
from bookgen.requests.plan import Design
from bookgen.theme.language import LANGUAGES, parse_language
from bookgen.theme.template import TEMPLATES, parse_template
from bookgen.theme.theme import Setting
from bookgen.theme.typefaces import Fonts

_FOLDERS = {"template": TEMPLATES, "language": LANGUAGES}


def _source(what: str, name: str) -> str:
    """The text of a built-in template or language, or of the user's file."""
    built_in = bundled(_FOLDERS[what])
    if name not in built_in and not Path(name).suffix and Path(name).name == name:
        raise unknown(what, name, built_in)
    with located(name):
        return read_text(built_in.get(name, Path(name)))


def own_sources(design: Design, stored: Mapping[str, str]) -> dict[str, str]:
    """The text of the template and the language, where they are the user's own files."""
    named = {"template": design.template, "language": design.lang}
    return {
        what: stored[what] if what in stored else _source(what, name)
        for what, name in named.items()
        if what in stored or name not in bundled(_FOLDERS[what])
    }


def kept_sources(stored: Mapping[str, str], options: Mapping[str, Any]) -> dict[str, str]:
    """A book's stored template and language, less those that the options replace."""
    replaced = {"template": options.get("template"), "language": options.get("lang")}
    return {what: text for what, text in stored.items() if not replaced.get(what)}


def wording_for(lang: str, source: str | None = None) -> Wording:
    source = _source("language", lang) if source is None else source
    with located(lang):
        return Wording({key: tidy(phrase) for key, phrase in parse_language(source).phrases.items()})


def fonts_for(design: Design) -> Fonts:
    return Fonts(Path(design.font) if design.font else None)


def setting_for(design: Design, sources: Mapping[str, str]) -> Setting:
    source = sources["template"] if "template" in sources else _source("template", design.template)
    with located(design.template):
        template = parse_template(source)
    words, fonts = wording_for(design.lang, sources.get("language")), fonts_for(design)
    words = words.but({f"{kind_named(kind).name}.name": tidy(name) for kind, name in design.names.items()})
    for phrase in words.phrases.values():
        fonts.check(phrase)
    printer = printer_named(design.printer)
    return Setting(template, words, fonts, printer.thinnest, printer.lightest)


def classic_setting(design: Design, sources: Mapping[str, str]) -> Setting:
    """For covers and cards, which have type sizes of their own that another template's floor would crowd out."""
    return setting_for(replace(design, template="classic"), kept_sources(sources, {"template": "classic"}))


def tidy(text: str) -> str:
    """A user's text in the form that fonts expect: accents composed, plain spaces, no invisible marks."""
    text = re.sub("[\xad\u200b-\u200d\u2060\ufe0f\ufeff]", "", unicodedata.normalize("NFC", text))
    return re.sub(r"[^\S\n\xa0]", " ", text.replace("\r\n", "\n").replace("\u202f", "\xa0")).strip()


def reflowed(text: str) -> str:
    """Running text with one paragraph to a line. Blank lines part paragraphs, and so do the items of a list."""
    paragraphs = re.split(r"\n *\n\s*", tidy(text))
    return "\n".join(re.sub(r" *\n *(?![-•*] |\d+\. )", " ", paragraph) for paragraph in paragraphs)
