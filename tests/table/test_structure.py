"""Each unstored part of a table is changed only by the class that holds it."""

import ast
from pathlib import Path

import chieubai

PARTS = {"table", "presence", "clocks", "seeds", "wallets", "proof", "closed"}


def writes_to_parts(source):
    """Such as `table.turn = 0` or `table.clocks.deal_at = 0`. The stored `state` is free."""
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value).rpartition(".")[2].lstrip("_") in PARTS
    ]


def test_no_module_writes_the_fields_of_a_table_or_of_its_parts():
    example = "table.turn += 1; self._table.clocks.deal_at = table.state.host = None"
    assert writes_to_parts(example) == ["table.turn", "self._table.clocks.deal_at"]
    files = Path(chieubai.__file__).parent.rglob("*.py")
    sources = {path: path.read_text("utf-8") for path in files}
    found = {path: writes_to_parts(text) for path, text in sources.items() if "Table" in text}
    assert {path.name: writes for path, writes in found.items() if writes} == {}
