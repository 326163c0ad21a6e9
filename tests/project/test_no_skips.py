import os
import subprocess
import sys

import pytest

from tests.support.process import ROOT


@pytest.mark.parametrize(("ci", "summary"), [("", "2 skipped"), ("1", "2 errors")])
def test_a_skipped_test_or_module_fails_the_run_only_under_ci(tmp_path, ci, summary):
    (tmp_path / "test_one.py").write_text("import pytest\n@pytest.mark.skip\ndef test_it(): ...")
    (tmp_path / "test_all.py").write_text("import pytest\npytest.skip('no', allow_module_level=True)")
    env = os.environ | {"CI": ci, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.support.no_skips", "--continue-on-collection-errors"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)
    assert summary in done.stdout
    assert done.returncode == (1 if ci else 0)
