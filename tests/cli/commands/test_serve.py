import os
import signal
import subprocess
import sys

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from bot.storage import open_store
from tests.support.login_server import dead_port, login_server
from tests.support.process import APPLICATION, TOKEN, command, durak, environment

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")


async def test_with_no_token_it_prints_the_steps_and_exits_with_78(tmp_path):
    with dead_port() as port:
        async with durak(tmp_path, port) as bot:
            assert await bot.status() == 78
    assert "turn off Public Bot" in bot.output
    assert "privacy policy" in bot.output and "2FA on your own Discord account" in bot.output
    assert "durak demo" in bot.output
    assert list(tmp_path.iterdir()) == []


async def test_start_up_and_check_refuse_a_doubtful_path_in_the_same_words(tmp_path):
    said = []
    with dead_port() as port:
        for arguments in ((), ("check", "--offline")):
            async with durak(tmp_path, port, *arguments, DISCORD_TOKEN=TOKEN, DURAK_DATABASE="new/durak.db") as bot:
                said.append((await bot.status(), bot.output))
    assert said[0] == said[1] == (78, bot.output)
    assert "there is no folder" in bot.output
    assert list(tmp_path.iterdir()) == []


async def test_a_refused_token_gets_one_clear_line(tmp_path):
    async with (
        login_server() as discord,
        durak(tmp_path, discord.port, DISCORD_TOKEN=TOKEN + "y", DURAK_LOG_LEVEL="warning") as bot,
    ):
        assert await bot.status() == 78
    database, refusal = bot.output.splitlines()
    assert database == f"Database: {tmp_path / 'durak.db'} (games: 0)"
    assert refusal.startswith("durak: Discord refused DISCORD_TOKEN")


async def test_a_token_that_the_gateway_refuses_is_not_tried_again(tmp_path):
    async with login_server() as discord:
        discord.close_code = 4004
        async with durak(tmp_path, discord.port, DISCORD_TOKEN=TOKEN) as bot:
            assert await bot.status() == 78
    assert "Discord refused DISCORD_TOKEN" in bot.output
    assert discord.requests.count("users/@me") == 1


@posix
async def test_it_outlasts_an_outage_comes_online_keeps_its_database_to_itself_and_stops_on_sigterm(tmp_path):
    metrics = unused_port()
    async with login_server() as discord:
        discord.outages = 1
        discord.application["integration_types_config"] = {"0": {}}
        async with durak(tmp_path, discord.port, DISCORD_TOKEN=TOKEN, DURAK_METRICS=str(metrics)) as bot:
            await bot.says("Discord answered with HTTP 503. Trying again in 1 s")
            async with durak(tmp_path, discord.port, DISCORD_TOKEN=TOKEN) as second:
                assert await second.status() == 78
            await bot.says(f"client_id={APPLICATION}")
            await bot.says("tick User Install")
            async with aiohttp.ClientSession(f"http://127.0.0.1:{metrics}") as http:
                assert (await http.get("/health")).status == 200
                assert "durak_tables 0.0" in await (await http.get("/metrics")).text()
            bot.process.terminate()
            assert await bot.status() == 0
    assert "Unclosed" not in bot.output


@posix
async def test_an_unreachable_discord_is_tried_ever_more_slowly_until_ctrl_c(tmp_path):
    with dead_port() as port:
        async with durak(tmp_path, port, DISCORD_TOKEN=TOKEN) as bot:
            await bot.says("Trying again in 2 s")
            bot.process.send_signal(signal.SIGINT)
            assert await bot.status() == 0
    assert "Discord cannot be reached" in bot.output
    assert "Unclosed" not in bot.output


@posix
async def test_a_process_whose_shards_were_taken_during_an_outage_exits_with_78(
    tmp_path, postgres_server, postgres_url
):
    with dead_port() as port:
        async with durak(tmp_path, port, DISCORD_TOKEN=TOKEN, DURAK_DATABASE=postgres_url) as bot:
            await bot.says("Trying again")
            bot.process.send_signal(signal.SIGSTOP)
            postgres_server.restart()
            async with await open_store(postgres_url):
                bot.process.send_signal(signal.SIGCONT)
                assert await bot.status() == 78
    assert postgres_server.password not in bot.output


@posix
def test_at_a_terminal_it_asks_for_the_token_hides_the_typing_and_saves_it(tmp_path):
    (tmp_path / ".env").write_text("# mine\nDISCORD_TOKEN=\n")
    keyboard, terminal = os.openpty()
    screen = ""

    def wait_for(text, times=1):
        nonlocal screen
        while screen.count(text) < times:
            screen += os.read(keyboard, 4096).decode()

    with dead_port() as port:
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        bot = subprocess.Popen(
            command(port), cwd=tmp_path, env=environment(tmp_path), start_new_session=True, **streams
        )
        os.close(terminal)
        try:
            for asked, typed in enumerate(["s" * 32, TOKEN], 1):
                wait_for("hidden): ", asked)
                os.write(keyboard, f"{typed}\n".encode())
            wait_for("Database: ")
        finally:
            bot.kill()
            bot.wait()
            os.close(keyboard)
    assert "client secret" in screen
    assert TOKEN not in screen
    assert (tmp_path / ".env").read_text() == f"# mine\nDISCORD_TOKEN={TOKEN}\n"
