import logging
import os

import pytest
from discord.http import Route

from bot.cli.commands import check
from bot.config.settings import Settings, SettingsError
from bot.shards import Shards
from bot.storage import DatabaseRefused, open_store
from tests.support.login_server import dead_port, login_server
from tests.support.process import APPLICATION, TOKEN


@pytest.fixture
async def discord(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("no_proxy", "*")
    async with login_server() as server:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        yield server


async def run(database, *, offline=False, shards=None):
    return await check.run(Settings(str(database), shards, None, logging.INFO), offline=offline)


async def test_it_prints_the_applications_id_and_the_invite_link_and_creates_nothing(discord, tmp_path, capsys):
    assert await run(tmp_path / "new" / "durak.db") == 0
    output = capsys.readouterr().out
    assert f"Application: {APPLICATION}" in output
    assert f"client_id={APPLICATION}" in output
    assert TOKEN not in output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("contexts", "link", "advice"), [("01", True, False), ("0", False, True), ("", True, True)])
async def test_it_prints_the_link_for_an_account_or_how_to_allow_it(discord, tmp_path, capsys, contexts, link, advice):
    discord.application |= {"integration_types_config": {each: {} for each in contexts}} if contexts else {}
    assert await run(tmp_path / "durak.db") == 0
    output = capsys.readouterr().out
    assert (f"client_id={APPLICATION}&scope=applications.commands&integration_type=1" in output) == link
    assert ("User Install" in output) == advice


async def test_offline_reads_the_id_from_the_token_and_makes_no_request(discord, tmp_path, capsys):
    assert await run(tmp_path / "durak.db", offline=True) == 0
    assert f"client_id={APPLICATION}" in capsys.readouterr().out
    assert discord.requests == []


async def test_it_reads_a_database_that_a_bot_is_using(discord, tmp_path, capsys):
    async with await open_store(str(tmp_path / "durak.db")):
        assert await run(tmp_path / "durak.db", offline=True) == 0
    assert f"{tmp_path / 'durak.db'} (games: 0)" in capsys.readouterr().out


async def test_a_file_that_is_no_database_is_refused_and_cannot_be_a_folder_for_one(discord, tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("not a database " * 100)
    with pytest.raises(DatabaseRefused):
        await run(notes)
    with pytest.raises(DatabaseRefused, match="notes is a file"):
        await run(notes / "durak.db")


@pytest.mark.parametrize(
    ("token", "offline", "cause"), [(TOKEN + "y", False, "Discord refused"), ("a.b.c", True, "bot's id")]
)
async def test_a_wrong_token_is_a_bad_setting(discord, tmp_path, monkeypatch, token, offline, cause):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    with pytest.raises(SettingsError, match=cause):
        await run(tmp_path / "durak.db", offline=offline)


async def test_a_share_of_the_shards_needs_postgresql(discord, tmp_path):
    with pytest.raises(DatabaseRefused, match="need PostgreSQL"):
        await run(tmp_path / "durak.db", shards=Shards((0,), 2))


async def test_an_application_that_sends_its_taps_elsewhere_is_named(discord, tmp_path):
    discord.application["interactions_endpoint_url"] = "https://example.invalid/taps"
    with pytest.raises(SettingsError, match="Interactions Endpoint URL"):
        await run(tmp_path / "durak.db")


async def test_an_application_whose_invite_link_cannot_work_is_named(discord, tmp_path):
    discord.application["bot_require_code_grant"] = True
    with pytest.raises(SettingsError, match="turn off Require OAuth2 Code Grant"):
        await run(tmp_path / "durak.db")


@pytest.mark.parametrize("closed", ["durak.db", "durak.db.lock", ""])
async def test_another_users_files_are_refused_as_at_start_up(discord, tmp_path, monkeypatch, closed):
    database = str(tmp_path / "durak.db")
    await (await open_store(database)).close()
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path / closed)  # Root may use any real file.
    with pytest.raises(DatabaseRefused, match="owner and permissions") as checked:
        await run(database)
    with pytest.raises(DatabaseRefused) as started:
        await open_store(database)
    assert str(checked.value) == str(started.value)


async def test_an_unreachable_discord_is_not_blamed_on_the_settings(discord, tmp_path, monkeypatch, capsys):
    with dead_port() as port:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{port}/api/v10")
        assert await run(tmp_path / "durak.db") == 1
    assert "Discord cannot be reached" in capsys.readouterr().err
