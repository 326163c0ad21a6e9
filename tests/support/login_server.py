"""Just enough of Discord on loopback for a bot to log in."""

import json
import socket
from contextlib import asynccontextmanager, contextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.process import APPLICATION, TOKEN

USER = {"id": str(APPLICATION), "username": "Durak", "discriminator": "0", "avatar": None, "bot": True}


class LoginServer:
    def __init__(self):
        self.port = None
        self.requests = []
        self.outages = 0  # how many of the next requests get a 503
        self.close_code = None  # the gateway's answer to a login, in place of READY
        self.heartbeats = 0
        self.silent = set()  # links that stay open and answer nothing
        self.application = {
            **{"id": str(APPLICATION), "name": "Durak", "description": "", "icon": None, "owner": USER},
            **{"bot_public": False, "bot_require_code_grant": False, "verify_key": "", "flags": 0},
        }

    async def rest(self, request):
        path = request.match_info["path"]
        self.requests.append(path)
        if self.outages:
            self.outages -= 1
            return web.Response(status=503, text="<html>down</html>")
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return json_response({"message": "401: Unauthorized", "code": 0}, 401)
        if path == f"applications/{APPLICATION}/commands":
            return await self.commands(request)
        answers = {
            "users/@me": USER,
            "oauth2/applications/@me": self.application,
            "gateway/bot": {"url": f"ws://127.0.0.1:{self.port}/", "shards": 1, "session_start_limit": {}},
        }
        return (
            json_response(answers[path])
            if path in answers
            else json_response({"message": "404: Not Found", "code": 0}, 404)
        )

    async def commands(self, request):
        return json_response([])

    async def gateway(self, request):
        link = web.WebSocketResponse()
        await link.prepare(request)
        await link.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in link:
            sent = message.json()
            if link in self.silent:
                continue
            if sent["op"] == 1:
                self.heartbeats += 1
                await link.send_json({"op": 11})
            elif sent["op"] == 6:
                await link.send_json({"op": 0, "t": "RESUMED", "s": 3, "d": {}})
                self.identified(link, (0, 1))
            elif sent["op"] == 2 and self.close_code:
                await link.close(code=self.close_code)
            elif sent["op"] == 2:
                guilds = [{"id": server["id"], "unavailable": True} for server in self.servers()]
                ready = {"user": USER, "guilds": guilds, "session_id": "1", "shard": sent["d"]["shard"]}
                ready |= {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/", "application": self.application}
                await link.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                for server in self.servers():
                    await link.send_json({"op": 0, "t": "GUILD_CREATE", "s": 1, "d": server | {"unavailable": False}})
                self.identified(link, sent["d"]["shard"])
        return link

    def servers(self):
        """Return the servers that the bot is told of when it logs in."""
        return []

    def identified(self, link, shard):
        """Do nothing once the bot has identified itself. A subclass can send more here."""


def json_response(data, status=200):
    # discord.py reads a body as JSON only when its type names no charset.
    return web.Response(status=status, body=json.dumps(data).encode(), content_type="application/json")


@asynccontextmanager
async def login_server(kind=LoginServer):
    discord = kind()
    app = web.Application()
    app.add_routes([web.route("*", "/api/v10/{path:.*}", discord.rest), web.get("/", discord.gateway)])
    async with TestServer(app) as server:
        discord.port = server.port
        yield discord


@contextmanager
def dead_port():
    """Hold a port that refuses every connection, so that nothing else takes it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
