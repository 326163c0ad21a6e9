"""Prometheus metrics at /metrics and a health check at /health. Imported only when DURAK_METRICS is set."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Protocol

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.config.settings import Address, SettingsError
from bot.monitoring.status import BotStatus
from bot.storage import ReadOnlyStore, StorageError

_ANSWER_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)  # Discord waits three seconds
_PING_SECONDS = 2


class MonitoredBot(Protocol):
    """What the metrics and the health check read from the bot."""

    def is_online(self) -> bool: ...

    def health_problem(self) -> str | None: ...

    def bot_status(self) -> BotStatus: ...


class Metrics(Collector):
    """Serves the figures and the health of the current bot, which is replaced after each failed login."""

    def __init__(self, store: ReadOnlyStore, current_bot: Callable[[], MonitoredBot | None]) -> None:
        self._store, self._current_bot = store, current_bot
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        about = "Time taken to answer an interaction"
        answers = Histogram("durak_answer_seconds", about, buckets=_ANSWER_BUCKETS, registry=self._registry)
        self.record_answer = answers.observe

    def collect(self) -> Iterator[Metric]:
        if (bot := self._current_bot()) is None:
            return
        figures = bot.bot_status()
        yield GaugeMetricFamily("durak_tables", "Open tables", figures.tables)
        yield CounterMetricFamily("durak_moves", "Moves played", figures.moves)
        yield GaugeMetricFamily(
            "durak_writer_backlog", "Requests waiting under Discord's global limit", figures.backlog
        )
        yield CounterMetricFamily(
            "durak_search_fallbacks", "Searches given up for a quick move", figures.search_fallbacks
        )
        refusals = CounterMetricFamily("durak_discord_refusals", "Requests that Discord refused", labels=["status"])
        for status, count in sorted(figures.refusals.items()):
            refusals.add_metric([str(status)], count)
        yield refusals

    @asynccontextmanager
    async def served_at(self, address: Address) -> AsyncIterator[None]:
        """Serve both pages on the bot's own event loop, so that a stuck loop fails the health check."""
        app = web.Application()
        app.add_routes([web.get("/metrics", self._metrics), web.get("/health", self._health)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.25)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, *address).start()
            except (OSError, UnicodeError) as error:
                raise SettingsError(f"DURAK_METRICS cannot listen on {address.host}:{address.port}: {error}") from None
            yield
        finally:
            await runner.cleanup()

    async def _metrics(self, _: web.Request) -> web.Response:
        return web.Response(body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _health(self, _: web.Request) -> web.Response:
        if (bot := self._current_bot()) is None or not bot.is_online():
            return web.Response(status=503, text="not connected to Discord\n")
        try:
            await asyncio.wait_for(self._store.ping(), _PING_SECONDS)
        except (StorageError, TimeoutError):
            return web.Response(status=503, text="the database does not answer\n")
        if problem := bot.health_problem():
            return web.Response(status=503, text=f"{problem}\n")
        return web.Response(text="ok\n")
