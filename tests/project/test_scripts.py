"""The benchmarks and the screenshots are run by hand, so nothing else would show that a rename has broken one."""

import importlib

import pytest

from tests.support.process import ROOT

BENCHMARKS = sorted(f"benchmarks.{path.stem}" for path in (ROOT / "tests/benchmarks").glob("*.py"))


@pytest.mark.parametrize("script", [*BENCHMARKS, "screenshots"])
def test_a_script_can_be_imported_and_says_what_it_is_for(script):
    assert importlib.import_module(f"tests.{script}").__doc__
