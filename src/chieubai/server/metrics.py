"""Prometheus metrics. They are read from plain counters, so a move pays nothing for them."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import generate_latest
from prometheus_client.registry import Collector

from chieubai.api.context import CONTEXT
from chieubai.server.sockets import SOCKETS


class _RoomCollector(Collector):
    def __init__(self, app: web.Application) -> None:
        self._node, self._sockets = app[CONTEXT].node, app[SOCKETS]
        self._damage = app[CONTEXT].database.damage
        self._bot_pool = app[CONTEXT].bot_pool

    def collect(self) -> Iterator[Metric]:
        held = self._node.held
        stats = held.committer.stats
        paused = sum(runner.is_paused for runner in held.runners.values())
        is_ready = self._node.is_ready and not self._damage.found
        for name, meaning, level in (
            ("sockets", "Open sockets", len(self._sockets)),
            ("tables", "Tables that this node runs", len(held.runners)),
            ("paused_tables", "Tables that wait for the database", paused),
            (
                "ready",
                "1 while the node has its lease, its bus and an undamaged database",
                is_ready,
            ),
        ):
            yield GaugeMetricFamily(f"chieubai_{name}", meaning, level)
        for name, meaning, count in (
            ("steps", "Moves and other changes stored", stats.steps),
            ("games", "Games finished", stats.games),
            ("commits", "Transactions that stored steps", stats.commits),
            ("commit_seconds", "Time spent waiting for them", stats.seconds),
            ("failed_commits", "Transactions that failed", stats.failures),
            ("takeovers", "Stored tables taken on", held.takeovers),
            ("stand_in_moves", "Bots' moves made by a weaker level", self._bot_pool.stand_in_moves),
        ):
            yield CounterMetricFamily(f"chieubai_{name}", meaning, count)


def make_metrics_app(room: web.Application) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_RoomCollector(room))
    ProcessCollector(registry=registry)

    async def get_metrics(request: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(registry), headers=headers)

    app = web.Application()
    app.router.add_get("/metrics", get_metrics)
    return app
