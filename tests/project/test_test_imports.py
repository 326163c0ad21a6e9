"""Helpers that two test modules share live in tests/support."""

import ast

from tests.support.process import ROOT


def imported(path):
    """Yield every dotted name that a file imports from `tests`, or relatively."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name.startswith("tests."))
        elif isinstance(node, ast.ImportFrom) and (node.level or node.module.split(".")[0] == "tests"):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def test_no_test_module_is_imported():
    fixtures = ROOT / "tests/fixtures"  # its script runs in a checkout of an old release
    files = [path for path in (ROOT / "tests").rglob("*.py") if path.parent != fixtures]
    found = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in files
        for name in imported(path)
        if any(part.startswith("test_") or part == "conftest" for part in name.split("."))
    ]
    assert files and not found, "\n".join(found)
