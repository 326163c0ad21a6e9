"""The real bot on the wire stand-in, in this process, with a clock that the test moves and people who see and tap."""

import asyncio
import copy
import itertools
from contextlib import asynccontextmanager
from random import Random
from types import SimpleNamespace

import aiohttp
import aiosqlite
import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from bot.ai import AiService, Budget
from bot.app import DurakBot
from bot.cli.demo import avatars
from bot.delivery.transport import gateway_probe
from tests.club import COMPONENTS_V2, IN_TEXT, NAMES, Seen
from tests.support.login_server import login_server
from tests.support.process import TOKEN
from tests.support.services import ManualClock
from tests.support.wire import Place, Wire

START = 1_800_000_000.0


class WatchedWire(Wire):
    """A stand-in that also keeps each message's files, and every version of every message."""

    def __init__(self):
        super().__init__()
        self.files, self.history = {}, []

    def _write(self, message, body):
        super()._write(message, body)
        if body.get("files") or "attachments" in body:
            self.files[message["id"]] = body.get("files", {})
        self.history.append(self.seen(message))

    def seen(self, message):
        """Return a message as it is now. Its `files` are by name, and its `viewer` is None if it is public."""
        ids = {"id": int(message["id"]), "channel_id": int(message["channel_id"])}
        seen = Seen(SimpleNamespace(**message | ids, attachments=()))
        seen.payload, seen.viewer = copy.copy(message), message["viewer"]
        seen.files = self.files.get(message["id"], {})
        return seen


class Person:
    """Someone in a chat. Each action waits until the bot is idle, and returns the last message of its answer."""

    def __init__(self, chat, user, name):
        self.chat, self.id, self.name, self.locale = chat, user, name, "en-US"
        self.token = None  # their latest interaction's. Set its "dead" to end it early

    async def command(self, name, **options):
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
        subcommand = {"type": 1, "name": name, "options": given}
        return await self.send({"id": "1", "type": 1, "name": "durak", "options": [subcommand]})

    async def tap(self, message, what):
        """Tap the first lit button with this verb, or the one with this id."""
        return await self.send(
            {"custom_id": what if ":" in what else message.lit(what)[0], "component_type": 2}, message
        )

    async def pick(self, message, what, value):
        """Choose a value in the menu whose id ends with `what`, or has it as its verb."""
        menus = [part["custom_id"] for part in message.parts if "options" in part]
        (menu,) = [each for each in menus if each.endswith(f":{what}") or each.split(":")[1] == what]
        return await self.send({"custom_id": menu, "component_type": 3, "values": [value]}, message)

    async def send(self, data, message=None):
        world, place = self.chat.world, self.chat.place
        assert message is None or (message.viewer in (None, self.id) and message.channel_id == place.channel)
        world.bot._gate.double_taps.forget(self.id)
        who = place.fields(self.id)
        who.get("member", who)["user"]["global_name"] = self.name
        tapped = message and message.payload
        self.token = await world.wire.interact_in(place, self.id, data, tapped, locale=self.locale, **who)
        await world.settle()
        own = [seen for seen in self.chat.messages if str(seen.id) in self.token["own"]]
        return ([seen for seen in own if seen.private] or own or [None])[-1]

    @property
    def private(self):
        """Their ephemeral messages here, oldest first."""
        return [seen for seen in self.chat.messages if seen.viewer == self.id]

    @property
    def hand(self):
        """Their newest private message that has cards, or a result."""
        return next((s for s in reversed(self.private) if s.controls("play", "why", "gap", "again")), None)


class Chat:
    """A place of any kind, its people, and shortcuts that set up games. Only the first person has the app."""

    def __init__(self, world, place):
        self.world, self.place, self.people = world, place, []

    def person(self, same_as=None, *, installed=None):
        """Add someone new, or someone who is also in another chat."""
        user, name = (same_as.id, same_as.name) if same_as else self.world.new_user()
        if not self.people if installed is None else installed:
            self.place.installers.append(user)
        self.people.append(Person(self, user, name))
        return self.people[-1]

    @property
    def messages(self):
        wire = self.world.wire
        return [wire.seen(each) for each in wire.messages.get(self.place.channel, {}).values()]

    def public(self):
        return [seen for seen in self.messages if not seen.private]

    def tables(self):
        return [seen for seen in self.public() if seen.flags & COMPONENTS_V2]

    def pings(self):
        return [seen for seen in self.public() if not seen.flags & COMPONENTS_V2]

    @property
    def table(self):
        return self.tables()[-1]

    @property
    def state(self):
        """The open table here, secrets and all, or None."""
        return next((table for table in self.world.bot.tables if table.venue.channel == self.place.channel), None)

    async def add_the_bot(self):
        self.place.kind, wire = "server", self.world.wire
        (server,) = [each for each in wire.servers() if each["id"] == str(self.place.guild)]
        await wire.dispatch(self.place.guild, "GUILD_CREATE", server)
        await self.world.settle()

    async def remove_the_bot(self):
        self.place.kind = "foreign"
        await self.world.wire.dispatch(self.place.guild, "GUILD_DELETE", {"id": str(self.place.guild)})
        await self.world.settle()

    async def lobby(self, people=2, computers=0, **options):
        """Open a table and seat these many people, the host first."""
        while len(self.people) < people:
            self.person()
        host, *guests = self.people[:people]
        await host.command("start", **options)
        for guest in guests:
            await guest.tap(self.table, "join")
        for _ in range(computers):
            await host.tap(self.table, "computer")
        return [host, *guests]

    async def deal(self, people=2, computers=0, **options):
        players = await self.lobby(people, computers, **options)
        await players[0].tap(self.table, "deal")
        return players

    async def step(self, players):
        """Have the first player who can tap a lit card, or else Take or Pass. If nobody can, let a moment pass."""
        for player in players:
            if (hand := player.hand) and (lit := hand.lit("play") or hand.lit("take", "pass")):
                await player.tap(hand, lit[0])
                return
        await self.world.wait(3)

    async def play_out(self, players, think=0):
        """Play to the end, with `think` seconds after each step."""
        for _ in range(1000):
            if self.state is None:
                return
            await self.step(players)
            await self.world.wait(think)
        pytest.fail("the game did not end")


class World:
    """The bot, its database, its clock and the stand-in."""

    def __init__(self, wire, store, tuning):
        self.wire, self.store, self.clock, self.bot = wire, store, ManualClock(START), None
        self.working = set()  # what threads and sockets have in hand
        self._tuning, self._rng, self._users = tuning, Random(7), itertools.count()
        wire.now = self.clock.now

    def new_user(self):
        number = next(self._users)
        return 1001 + number, NAMES[number % len(NAMES)]

    async def chat(self, kind="group"):
        """Make a "group", a "pair", a "foreign" server without the bot, or a "server" with it."""
        guild = self.wire.new_id() if kind in ("server", "foreign") else None
        chat = self._add(Place(kind, self.wire.new_id(), guild))
        if kind == "server":
            await chat.add_the_bot()
        return chat

    def in_the_bots_dm(self, same_as=None):
        """Return someone new, or someone from a chat, in their DM with the bot."""
        user, name = (same_as.id, same_as.name) if same_as else self.new_user()
        return self._add(Place("dm", user)).person(SimpleNamespace(id=user, name=name))

    def _add(self, place):
        self.wire.places[place.channel] = place
        return Chat(self, place)

    async def start(self):
        ai = AiService(think=Budget(playouts=30), rng=self._rng)
        self.bot = DurakBot(
            self.store, clock=self.clock, rng=self._rng, ai=ai, tuning=self._tuning, download_avatar=avatars.download
        )
        self.bot._connection.guild_ready_timeout = 0.005
        await self.bot.login(TOKEN)
        self._connection = asyncio.create_task(self.bot.connect())
        await self.bot.wait_until_ready()
        await self.settle()

    async def stop(self):
        await self.bot.close()
        await asyncio.gather(self._connection, return_exceptions=True)

    async def restart(self, down_for=0):
        """Start a new bot on the same database. Nothing that the old one had in memory survives."""
        await self.stop()
        await self.wait(down_for)
        await self.start()

    async def settle(self):
        """Wait until the bot can do nothing more before time passes or somebody taps."""
        loop, quiet = asyncio.get_running_loop(), 0
        while quiet < 3:
            if self.working and not loop._ready:
                await asyncio.wait(self.working, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.sleep(0)
            quiet = 0 if loop._ready or self.working else quiet + 1

    async def wait(self, seconds):
        """Move the clock, and let everything happen that is due on the way."""
        await self.clock.advance(seconds, self.settle)

    def watch(self, future):
        self.working.add(future)
        future.add_done_callback(self.working.discard)
        return future

    def watched(self, call):
        """Wrap a coroutine function, so that the bot counts as busy during each call."""

        async def wrapped(*arguments, **named):
            done = self.watch(asyncio.Future())
            try:
                return await call(*arguments, **named)
            finally:
                done.set_result(None)

        return wrapped


@asynccontextmanager
async def running_world(store, tuning=IN_TEXT):
    async with login_server(WatchedWire) as wire:
        world, loop = World(wire, store, tuning), asyncio.get_running_loop()
        in_a_thread = loop.run_in_executor
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{wire.port}/api/v10")
            patch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{wire.port}/"))
            patch.setattr(loop, "run_in_executor", lambda *arguments: world.watch(in_a_thread(*arguments)))
            patch.setattr(aiosqlite.Connection, "_execute", world.watched(aiosqlite.Connection._execute))
            patch.setattr(aiohttp.ClientSession, "_request", world.watched(aiohttp.ClientSession._request))
            patch.setattr(gateway_probe, "socket_of", lambda *_: None)  # a heartbeat would take real time
            await world.start()
            try:
                yield world
            finally:
                await world.stop()
