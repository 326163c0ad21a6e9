from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from bot.config.settings import Address, SettingsError
from bot.monitoring.metrics import Metrics
from bot.monitoring.status import BotStatus
from bot.storage import open_store

STATUS = BotStatus(tables=3, moves=40, backlog=2, refusals={429: 5}, search_fallbacks=1)


def bot(online=True, problem=None):
    return SimpleNamespace(bot_status=lambda: STATUS, is_online=lambda: online, health_problem=lambda: problem)


@pytest.fixture
async def served(tmp_path):
    store = await open_store(str(tmp_path / "durak.db"))
    bots = [None]
    metrics, address = Metrics(store, lambda: bots[-1]), Address("127.0.0.1", unused_port())
    async with metrics.served_at(address), aiohttp.ClientSession(f"http://127.0.0.1:{address.port}") as http:

        async def get(path):
            async with http.get(path) as response:
                return response.status, await response.text()

        yield SimpleNamespace(metrics=metrics, bots=bots, store=store, address=address, get=get)
    await store.close()


async def test_metrics_report_the_bots_status_and_its_answer_times(served):
    served.bots.append(bot())
    served.metrics.record_answer(0.2)
    _, text = await served.get("/metrics")
    families = text_string_to_metric_families(text)
    found = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    expected = {
        ("durak_tables",): 3,
        ("durak_moves_total",): 40,
        ("durak_writer_backlog",): 2,
        ("durak_discord_refusals_total", "429"): 5,
        ("durak_search_fallbacks_total",): 1,
        ("durak_answer_seconds_bucket", "0.1"): 0,
        ("durak_answer_seconds_bucket", "0.25"): 1,
    }
    assert {key: found[key] for key in expected} == expected


async def test_health_needs_both_discord_and_the_database(served):
    assert await served.get("/health") == (503, "not connected to Discord\n")
    served.bots.append(bot(online=False))
    assert await served.get("/health") == (503, "not connected to Discord\n")
    served.bots.append(bot())
    assert await served.get("/health") == (200, "ok\n")
    served.bots.append(bot(problem="Discord refuses posts"))
    assert await served.get("/health") == (503, "Discord refuses posts\n")
    await served.store.close()
    assert await served.get("/health") == (503, "the database does not answer\n")


async def test_a_port_in_use_is_a_bad_setting(served):
    with pytest.raises(SettingsError, match="DURAK_METRICS cannot listen"):
        async with Metrics(served.store, bot).served_at(served.address):
            pass
