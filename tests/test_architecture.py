"""Imports point one way: cli, then book, then layout, render and kinds, then core."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "bookgen"
MAY_USE = {"cli": {"book", "kinds", "core"}, "book": {"layout", "render", "kinds", "core"}}
ONLY_IN = {"click": "cli", "reportlab": "render", "pysat": "core"}


@pytest.mark.parametrize("layer", ["cli", "book", "layout", "render", "kinds", "core"])
def test_a_layer_imports_only_what_lies_below_it(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                top, *rest = (getattr(node, "module", None) or node.names[0].name).split(".")
                assert ONLY_IN.get(top, layer) == layer, path
                if top == "bookgen":
                    assert rest[0] in MAY_USE.get(layer, {"core"}) | {layer}, path
                    if rest[0] == "kinds" and path.parent.parent.name == "kinds":
                        assert rest[1] == path.parent.name, f"{path} imports another kind"
