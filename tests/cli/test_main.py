import asyncio
import json
import signal
import subprocess
import sys

import pytest

from bot.cli.main import COMMANDS, parser_for
from bot.engine import full_deck
from bot.storage import open_store
from tests.support.process import TOKEN, environment

RECORD = {"format": 1, "seats": 2, "lead": 0, "deck": [str(card) for card in full_deck(24)], "moves": ["0 ATTACK 9♣"]}
LINE = json.dumps(RECORD).encode() + b"\n"
# The commands run here have no business with Discord, so importing it is made to fail.
WITHOUT_DISCORD = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job passes on an ignored SIGINT
sys.modules["discord"] = None
from bot.cli.main import main
sys.exit(main())
"""


@pytest.fixture
def start(tmp_path):
    def popen(*arguments, **settings):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-c", WITHOUT_DISCORD, *arguments]
        return subprocess.Popen(command, cwd=tmp_path, env=environment(tmp_path, **settings), **pipes)

    return popen


def finish(process, sent=None):
    output, errors = process.communicate(sent, timeout=60)
    return process.returncode, output.decode(), errors.decode()


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        parser_for(command).parse_args([command, "--help"])
    assert f"usage: durak {command}" in capsys.readouterr().out


def test_a_usage_error_does_not_repeat_a_password(capsys):
    with pytest.raises(SystemExit, match="2"):
        parser_for("export").parse_args(["export", "postgresql://durak:hunter2@db/durak"])
    assert "postgresql://durak:[hidden]@db" in capsys.readouterr().err


def test_replay_reads_a_file_whatever_the_settings_are(start, tmp_path):
    (tmp_path / "games").write_bytes(LINE + b"[]\n")
    status, output, errors = finish(start("replay", "games", DISCORD_TOKEN="wrong", DURAK_SHARDS="wrong"))
    position, refusal = map(json.loads, output.splitlines())
    assert (status, errors, position["bout"]) == (1, "", [["9c", None]])
    assert refusal == {"error": "line 2: a record must be a JSON object"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_replay_answers_a_pipe_before_it_ends_and_ctrl_c_is_quiet(start):
    process = start("replay", "-")
    process.stdin.write(LINE)
    process.stdin.flush()
    assert json.loads(process.stdout.readline())["defender"] == 1
    process.send_signal(signal.SIGINT)
    process.wait(60)
    assert finish(process) == (130, "", "")


def test_a_closed_pipe_is_quiet(start):
    process = start("replay", "-")
    process.stdout.close()
    process.stdin.write(LINE)
    process.stdin.close()
    with process:
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


def test_a_missing_file_is_one_line_even_on_an_ascii_console(start):
    status, _, errors = finish(start("replay", "игры", PYTHONIOENCODING="ascii"))
    assert (status, errors) == (1, "durak: \\u0438\\u0433\\u0440\\u044b: No such file or directory\n")


def test_a_bad_setting_exits_with_78(start):
    status, _, errors = finish(start("export", DURAK_DATABSE="durak.db"))
    assert (status, errors) == (78, "durak: DURAK_DATABSE is not a setting. Did you mean DURAK_DATABASE?\n")


def test_the_database_commands_need_no_token(start, tmp_path):
    asyncio.run(_create(tmp_path / "durak.db"))
    assert finish(start("backup", "copy.db", DISCORD_TOKEN="wrong"))[0] == 0
    assert finish(start("export", DURAK_DATABASE="copy.db"))[:2] == (0, "")
    assert finish(start("restore", "copy.db"))[1].startswith("Restored")
    assert "postgresql://" in finish(start("migrate-to", "other.db"))[2]


def test_a_database_that_was_named_after_the_token_opens_without_showing_it(start, tmp_path):
    asyncio.run(_create(tmp_path / (name := f"durak.dbDISCORD_TOKEN={TOKEN}")))
    status, output, _ = finish(start("backup", "copy.db", DURAK_DATABASE=name))
    assert (status, TOKEN in output, "DISCORD_TOKEN=[hidden]" in output) == (0, False, True)


async def _create(path):
    await (await open_store(str(path))).close()
