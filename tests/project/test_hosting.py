import plistlib
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from bot.cli.main import BAD_SETTINGS
from bot.version import VERSION
from tests.support.hosts import python_with, started
from tests.support.login_server import login_server
from tests.support.process import ROOT, TOKEN, environment

PAGE = (ROOT / "docs" / "hosts" / "installing.md").read_text("utf-8")
(UNIT,) = re.findall(r"```ini\n(.*?)```", PAGE, re.DOTALL)
REQUIREMENTS = re.findall(r"(?m)^[^#].*", (ROOT / "requirements.txt").read_text("utf-8"))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_unit_passes_systemd_analyze_without_a_warning(tmp_path):
    unit = tmp_path / "durak.service"
    unit.write_text(UNIT.replace("/opt/durak/bin/durak", sys.executable))  # it checks that the program exists
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr


def test_the_unit_does_not_restart_after_a_bad_setting():
    assert f"RestartPreventExitStatus={BAD_SETTINGS}" in UNIT.splitlines()


def test_the_launch_agent_is_a_property_list_that_starts_the_installed_command():
    (text,) = re.findall(r"```xml\n(.*?)```", PAGE, re.DOTALL)
    agent = plistlib.loads(text.encode())
    assert (agent["Program"], agent["RunAtLoad"]) == (f"{agent['WorkingDirectory']}/.venv/bin/durak", True)


def test_the_requirements_file_lists_the_packages_dependencies():
    assert tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"] == REQUIREMENTS


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
async def test_a_panel_installs_the_requirements_and_runs_one_file(tmp_path):
    programs, upload = python_with(REQUIREMENTS, tmp_path / "python"), tmp_path / "upload"
    for name in ("bot", "cogs", "data"):
        shutil.copytree(ROOT / name, upload / name)
    shutil.copy(ROOT / "main.py", upload)
    (settings,) = re.findall(r"```sh\n(DISCORD_TOKEN.*?)```", PAGE, re.DOTALL)
    (upload / ".env").write_text(settings.replace("your token", TOKEN) + "DURAK_BACKUPS=off\n")
    async with login_server() as discord, started([programs / "python", "main.py"], upload, {}, discord.port) as bot:
        await bot.says("Online as")
        bot.process.terminate()
        assert await bot.status() == 0
    assert f"Durak {VERSION}," in bot.output.splitlines()[0]
    assert sorted(path.name for path in upload.glob("durak.db*")) == ["durak.db", "durak.db.lock"]


def test_a_panel_that_has_installed_nothing_is_told_what_to_install():
    done = subprocess.run([sys.executable, "-S", ROOT / "main.py"], env={}, capture_output=True, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "pip install -r requirements.txt" in done.stderr


def run_file(file, folder, *arguments):
    command = [sys.executable, ROOT / file, *arguments]
    return subprocess.run(command, cwd=folder, env=environment(folder), capture_output=True, text=True, check=False)


@pytest.mark.parametrize("file", ["main.py", "bot/__main__.py", "bot/cli/main.py", "bot/cli/launcher.py"])
def test_each_file_that_looks_like_the_command_is_the_command(file, tmp_path):
    done = run_file(file, tmp_path, "--version")
    assert (done.returncode, done.stdout) == (0, f"durak {VERSION}\n"), done.stderr


@pytest.mark.parametrize("file", ["bot/app.py", "bot/cli/commands/serve.py"])
def test_a_file_that_looks_like_the_bot_names_the_one_to_run(file, tmp_path):
    done = run_file(file, tmp_path)
    assert done.returncode == 1
    assert "run main.py" in done.stderr and "Traceback" not in done.stderr
