"""The manual names the real commands and settings, all of them, and its examples work."""

import json
import re

import discord
import pytest

from bot.cli.main import COMMANDS, parser_for
from bot.config.settings import NAMES
from bot.engine import Record, position_json
from tests.support.process import ROOT

PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
MANUAL = "\n".join(PAGES.values())
PLAYERS_READ = "\n".join(path.read_text("utf-8") for path in (ROOT / "data" / "locales").rglob("*.ftl"))


def test_the_settings_are_the_real_ones():
    for text in (MANUAL, PAGES[ROOT / "docs" / "hosting.md"], (ROOT / ".env.example").read_text("utf-8")):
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
    admin_table = PAGES[ROOT / "docs" / "servers.md"].split("| Command |")[1].split("\n\n")[0]
    admin = [name for row in admin_table.splitlines()[2:] for name in re.findall(r"`([a-z-]+)", row.split("|")[1])]
    named = re.findall(r"`/(durak(?:-admin)? [a-z-]+)((?: \[[a-z]+\])*)", MANUAL + PLAYERS_READ)
    assert {name for name, _ in named} | {f"durak-admin {name}" for name in admin} == set(real)
    for name, options in named:
        assert set(re.findall(r"\w+", options)) <= {each.display_name for each in real[name].parameters}


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_every_link_and_path_leads_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[ROOT / "README.md"]
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]+)#?([^)]*)\)", PAGES[page]):
        linked = (page.parent / target).resolve()
        assert linked.exists()
        if heading:
            assert heading in [each.lower().replace(" ", "-") for each in re.findall(r"(?m)^#+ (.+)", PAGES[linked])]
    for module in re.findall(r"python -m (tests[\w.]+)", PAGES[page]):
        assert (ROOT / f"{module.replace('.', '/')}.py").exists()


def test_the_example_record_leads_to_the_example_position():
    record, position = map(json.loads, re.findall(r"```json\n(.*)\n```", PAGES[ROOT / "docs" / "house-rules.md"]))
    assert position_json(Record.from_json(record).replay()) == position


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"(?m)^python3 .* pytest$", PAGES[ROOT / "README.md"])
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()


def test_the_readme_runs_the_bot_without_the_test_tools_and_the_demo_with_its_extra():
    run, demo, _ = re.findall(r"(?m)^python3 -m venv .*", PAGES[ROOT / "README.md"])
    assert re.fullmatch(r"python3 -m venv \.venv && \.venv/bin/pip install [-a-z ]+ \. && \.venv/bin/durak", run)
    assert demo == run.replace(" . ", ' ".[demo]" ') + " demo"
