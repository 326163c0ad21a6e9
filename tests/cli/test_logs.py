import subprocess
import sys

import pytest

from bot.cli.logs import BACKLOG, redact
from tests.support.process import TOKEN, environment


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (f"Authorization: Bot {TOKEN}", "Authorization: Bot [hidden]"),
        (
            "PATCH /api/v10/webhooks/12/s3cret/messages/@original",
            "PATCH /api/v10/webhooks/12/[hidden]/messages/@original",
        ),
        ("url='/interactions/12/s3cret/callback'", "url='/interactions/12/[hidden]/callback'"),
        ("url='/webhooks/12/s3cret?wait=1'", "url='/webhooks/12/[hidden]?wait=1'"),
        ("{'token': 'aW50ZXJhY3Rpb246MTI6czNjcmV0'}", "{'token': '[hidden]'}"),
        ("postgresql://durak:p@ss/w:rd@db/durak is down", "postgresql://durak:[hidden]@db/durak is down"),
        ("postgresql://db/durak?password=s3cret&ssl=1", "postgresql://db/durak?password=[hidden]&ssl=1"),
        ("url='http://anna:s3cret@proxy:3128'", "url='http://anna:[hidden]@proxy:3128'"),
        ("'Proxy-Authorization': 'Basic YTpi'", "'Proxy-Authorization': 'Basic [hidden]'"),
    ],
)
def test_a_secret_is_hidden_and_the_rest_is_kept(text, kept):
    assert redact(text) == kept


@pytest.mark.parametrize(
    "text",
    [
        "postgresql://durak@db:5432/durak",
        "bot.tables: game 12",
        "http://127.0.0.1:80/api/v10/users/@me",
    ],
)
def test_other_text_is_left_alone(text):
    assert redact(text) == text


def test_a_console_that_takes_no_output_holds_nobody_up_and_costs_only_so_many_lines(tmp_path):
    script = """
import logging, sys, threading
from bot.cli import logs
reached, released, write = threading.Event(), threading.Event(), sys.stderr.write
sys.stderr.write = lambda text: (reached.set(), released.wait(), write(text))
logs.start()
logging.warning("first")
reached.wait()
logs.say("said")
for _ in range(logs.BACKLOG + 4):
    logging.warning("more")
released.set()
logs.drain()
logging.warning("last")
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, check=True, timeout=60)
    *_, dropped, last = done.stderr.splitlines()
    assert (done.stdout, done.stderr.count("more")) == ("said\n", BACKLOG - 1)
    assert dropped.startswith("(5 lines were dropped") and last.endswith("last")


def test_the_log_holds_no_secret_and_no_librarys_debug_lines(tmp_path):
    script = """
import logging, os
from bot.cli import logs
logs.start()
logs.set_level(logging.DEBUG)
logging.getLogger("discord.http").debug("a whole hand")
logging.getLogger("bot.tables").debug("game 12")
try:
    raise OSError("reset by " + os.environ["DISCORD_TOKEN"])
except OSError:
    logging.getLogger("discord.shard").exception("Reconnecting in %d s", 5)
    logging.getLogger("bot.ui").exception("Failed")
"""
    env = environment(tmp_path, DISCORD_TOKEN=TOKEN)
    log = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True).stderr
    lines = log.splitlines()
    assert lines[0].endswith("DEBUG bot.tables: game 12")
    assert lines[1].endswith("Reconnecting in 5 s (OSError('reset by [hidden]'))")
    assert lines[-1] == "OSError: reset by [hidden]"
    assert log.count("Traceback") == 1
