from msgspec.structs import replace

from bookgen.core.resources import bundled
from bookgen.theme.template import TEMPLATES, parse_template


def test_a_template_overrides_only_what_it_names():
    kids, own = (
        parse_template(bundled(TEMPLATES)["kids"].read_text()),
        parse_template('based_on = "kids"\ntype.body = 15'),
    )
    assert own == replace(kids, type=replace(kids.type, body=15)) != kids
