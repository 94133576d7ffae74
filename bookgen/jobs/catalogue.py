"""What there is to choose from."""

from bookgen.core.resources import bundled
from bookgen.kinds import KINDS
from bookgen.press.paper import PAPERS
from bookgen.press.printers import PRINTERS
from bookgen.publishing.theming import wording_for
from bookgen.requests.shapes import NAMES
from bookgen.theme.language import LANGUAGES, english
from bookgen.theme.template import TEMPLATES


def catalogue() -> dict[str, list[str]]:
    shaped = ", ".join(kind.name for kind in KINDS.values() if kind.options.takes("shape"))
    return {
        "Kinds (printed name, sizes)": [
            f"{name:<9}{english()(f'{name}.name'):<20}{kind.options.sizes}; default {kind.options.sizes.default}"
            for name, kind in KINDS.items()
        ],
        f"Shapes (for {shaped})": [", ".join(NAMES), "or the path of a text mask or a silhouette image"],
        "Templates": [", ".join(bundled(TEMPLATES)), "or the path of your own"],
        "Papers": [", ".join(PAPERS) + ", inches as 6x9, or millimetres as 148x210mm"],
        "Printers": [", ".join(PRINTERS)],
        "Languages": [
            f"{code}  {wording_for(code)('words.language')}" + ("" if code == "en" else " (model-translated)")
            for code in bundled(LANGUAGES)
        ],
    }
