import re
import shutil
import subprocess
import sys

import pytest

from bot.cli.main import BAD_SETTINGS
from tests.cli.process import ROOT

PAGE = (ROOT / "docs" / "hosting.md").read_text("utf-8")
(UNIT,) = re.findall(r"```ini\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_unit_passes_systemd_analyze_without_a_warning(tmp_path):
    unit = tmp_path / "durak.service"
    unit.write_text(UNIT.replace("/opt/durak/bin/durak", sys.executable))  # it checks that the program exists
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr


def test_the_unit_does_not_restart_after_a_bad_setting():
    assert f"RestartPreventExitStatus={BAD_SETTINGS}" in UNIT.splitlines()
