"""The addresses that providers hand out: URLs with libpq's options, and poolers."""

import ssl

import pytest

from bot.storage import DatabaseRefused, StorageError, back_up, open_reader, open_store
from bot.storage.drivers.postgres import connecting
from bot.storage.drivers.postgres_url import connect_arguments
from tests.support.postgres import PGBOUNCER
from tests.support.raw_database import sql
from tests.support.stored_games import ANNA, BORIS, lost_by_last

needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")
USUAL = (
    "sslmode=prefer&channel_binding=prefer&connect_timeout=5&gssencmode=disable&keepalives=1&keepalives_idle=30"
    "&tcp_user_timeout=9000&client_encoding=LATIN1&sslcompression=0&sslsni=1&load_balance_hosts=disable"
    "&target_session_attrs=read-write&fallback_application_name=other&application_name=cards&sslrootcert=&"
)


async def test_the_usual_options_are_accepted_and_those_for_the_server_reach_it(postgres_url):
    await sql(postgres_url, "CREATE SCHEMA cards")
    try:
        async with await open_store(f"{postgres_url}?options=-c%20search_path%3Dcards&{USUAL}") as store:
            assert (await store.tables.save(lost_by_last(ANNA, BORIS))).number == 1
            assert await sql(postgres_url, "SELECT 1 FROM pg_stat_activity WHERE application_name = 'cards'")
        assert len(await sql(postgres_url, "SELECT 1 FROM cards.results")) == 1
    finally:
        await sql(postgres_url, "DROP SCHEMA cards CASCADE")


async def test_hostaddr_is_where_it_connects(postgres_url):
    async with await open_reader(f"{postgres_url.replace('127.0.0.1', '127.0.0.2')}?hostaddr=127.0.0.1") as reader:
        assert await reader.count_games() == 0


@pytest.mark.parametrize("option", ["channel_binding=require", "ssl=true", "requiressl=1", "sslrootcert=system"])
async def test_an_option_that_needs_tls_never_connects_without_it(postgres_url, option):
    with pytest.raises(StorageError, match="rejected SSL"):
        await open_store(f"{postgres_url}?{option}")


def test_an_untrusted_certificate_is_not_called_a_malformed_url():
    with pytest.raises(StorageError, match=r"self-signed.*Check sslrootcert"), connecting("postgresql://db/d"):
        raise ssl.SSLCertVerificationError(1, "self-signed certificate")


def test_channel_binding_is_said_to_be_missing_unless_the_certificate_is_checked(caplog):
    checked = connect_arguments("postgresql://db/d?channel_binding=require&sslmode=verify-full&sslrootcert=system")
    assert (checked["ssl"].verify_mode, checked["ssl"].check_hostname, caplog.text) == (ssl.CERT_REQUIRED, True, "")
    assert connect_arguments("postgresql://db/d?channel_binding=require")["dsn"] == "postgresql://db/d?sslmode=require"
    assert "cannot do channel binding" in caplog.text


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("gssencmode=require", "cannot enforce gssencmode"),
        ("require_auth=scram-sha-256", "cannot enforce require_auth"),
        ("sslmod=require", '"sslmod". Take that option out'),
        ("sslmode=perhaps", "must be one of"),
        ("connect_timeout=soon", "not a valid URL"),
    ],
)
async def test_an_option_that_cannot_be_obeyed_is_refused(postgres_url, option, cause):
    with pytest.raises(DatabaseRefused, match=cause):
        await open_store(f"{postgres_url}?{option}")


@needs_pgbouncer
async def test_a_session_pooler_carries_saves_backups_and_the_locks(postgres_server, postgres_url, tmp_path):
    with postgres_server.pooler("session") as url:
        for number in (1, 2):
            async with await open_store(f"{url}?{USUAL}") as store:
                assert (await store.tables.save(lost_by_last(ANNA, BORIS))).number == number
                assert await store._database.fetch("SHOW jit") == [("off",)]
                if number == 2:
                    with pytest.raises(DatabaseRefused, match="holds shard"):
                        await open_store(url)
        await back_up(url, tmp_path / "copy.db")
        with pytest.raises(DatabaseRefused, match=r"unsupported startup parameter.*Take that option out"):
            await open_store(f"{url}?work_mem=8MB")
    async with await open_reader(str(tmp_path / "copy.db")) as copy:
        assert await copy.count_games() == 2


@needs_pgbouncer
async def test_a_transaction_pooler_is_refused(postgres_server, postgres_url):
    with postgres_server.pooler("transaction") as url:
        for opener in (open_store, open_reader):
            with pytest.raises(DatabaseRefused, match="session mode"):
                await opener(url)
