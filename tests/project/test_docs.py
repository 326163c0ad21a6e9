"""The manual names the real commands and settings, all of them, and its examples work."""

import json
import re
import tomllib

import discord
import pytest

from bot.cli.main import COMMANDS, parser_for
from bot.config.settings import NAMES
from bot.engine import Record, position_json
from tests.support.process import ROOT

README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = {path: path.read_text("utf-8") for path in (README, *sorted(DOCS.rglob("*.md")))}
MANUAL = "\n".join(PAGES.values())
PLAYERS_READ = "\n".join(path.read_text("utf-8") for path in (ROOT / "data" / "locales").rglob("*.ftl"))


def test_the_settings_are_the_real_ones():
    for text in (MANUAL, PAGES[DOCS / "hosts/hosting.md"], (ROOT / ".env.example").read_text("utf-8")):
        assert set(re.findall(r"\b(?:DURAK|DISCORD)_[A-Z_]+", text)) == set(NAMES)


def test_the_command_lines_are_the_real_ones():
    lines = re.findall(r"(?m)(?:`|^|uv run )durak ([a-z][a-z-]*)([^`\n]*)", MANUAL)
    assert {command for command, _ in lines} == set(COMMANDS)
    for command, rest in lines:
        usage = parser_for(command)._subparsers._group_actions[0].choices[command].format_help()
        assert set(re.findall(r"--[a-z-]+", rest)) <= set(re.findall(r"--[a-z-]+", usage))


async def test_the_slash_commands_are_the_real_ones(club):
    real = {each.qualified_name: each for each in club.bot.tree.walk_commands()}
    real = {name: each for name, each in real.items() if isinstance(each, discord.app_commands.Command)}
    admin_table = PAGES[DOCS / "admins/servers.md"].split("| Command |")[1].split("\n\n")[0]
    admin = [name for row in admin_table.splitlines()[2:] for name in re.findall(r"`([a-z-]+)", row.split("|")[1])]
    named = re.findall(r"`/(durak(?:-admin)? [a-z-]+)((?: \[[a-z]+\])*)", MANUAL + PLAYERS_READ)
    assert {name for name, _ in named} | {f"durak-admin {name}" for name in admin} == set(real)
    for name, options in named:
        assert set(re.findall(r"\w+", options)) <= {each.display_name for each in real[name].parameters}


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_link_and_path_leads_somewhere(page):
    assert page == README or f"({page.relative_to(ROOT).as_posix()})" in PAGES[README]
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]+)#?([^)]*)\)", PAGES[page]):
        linked = (page.parent / target).resolve()
        assert linked.exists()
        if heading:
            assert heading in [each.lower().replace(" ", "-") for each in re.findall(r"(?m)^#+ (.+)", PAGES[linked])]
    for module in re.findall(r"python -m (tests[\w.]+)", PAGES[page]):
        assert (ROOT / f"{module.replace('.', '/')}.py").exists()
    for path in re.findall(r"(?<=[` ])(?:bot|cogs|data|tests)/[a-z_/.]+(?=[` ])", PAGES[page]):
        assert (ROOT / path).exists()


def test_every_page_that_the_source_names_exists():
    source = "\n".join(path.read_text("utf-8") for part in ("bot", "cogs") for path in (ROOT / part).rglob("*.py"))
    named = {ROOT / page for page in re.findall(r"docs/[\w/-]+\.md", source)}
    assert named
    assert named <= set(PAGES)


def test_the_example_record_leads_to_the_example_position():
    record, position = map(json.loads, re.findall(r"```json\n(.*)\n```", PAGES[DOCS / "developers/records.md"]))
    assert position_json(Record.from_json(record).replay()) == position


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"(?m)^python3 .* pytest$", PAGES[README])
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()


def test_the_extras_that_the_manual_installs_exist():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    named = re.findall(r"(?:durak-bot|\.)\[([a-z,]+)\]", MANUAL)
    assert {extra for each in named for extra in each.split(",")} == set(extras)
