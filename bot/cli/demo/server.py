"""Setting up the demo's simulated server, from its throwaway database to its open lobby or sign-up."""

import asyncio
import signal
import threading
import time
import webbrowser
from argparse import Namespace
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord

from bot.cli.demo.avatars import avatar_hash
from bot.cli.demo.fake_members import FakeMembers
from bot.cli.demo.history import play_history
from bot.cli.demo.page import live_page, locale_of
from bot.cli.demo.simulation import UNHURRIED, simulated
from bot.storage import Player, open_store

NAMES = ("Guest", "Demo Fox", "Demo Owl", "Demo Moose", "Demo Otter", "Demo Lynx")
_SHADES = ("Demo", "Red", "Grey", "Snow", "Wild", "Old")
_ANIMALS = ("Elk", "Lynx", "Crow", "Otter", "Mole", "Stork", "Boar", "Pike", "Swan")
_MORE_NAMES = tuple(f"{shade} {animal}" for shade in _SHADES for animal in _ANIMALS)  # for a large night


async def serve(args: Namespace) -> None:
    """Run the demo until a signal comes, or the page ends the session."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="durak-demo-"))
        store = await stack.enter_async_context(await open_store(str(Path(folder) / "durak.db")))
        tuning, rng = replace(UNHURRIED, emojis=not args.text), Random(args.seed)
        simulation = await stack.enter_async_context(simulated(store, rng, tuning=tuning, start=time.time()))
        env, locale = simulation.env, locale_of(args.language)
        env.backend.bot_user.name = "Durak"
        guild = env.create_guild("Durak demo")
        channel = guild.create_text_channel("durak")
        staff = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True, manage_roles=True))
        guild.create_role("Fool")  # to try `/durak-admin fool-role` with
        names = (NAMES + _MORE_NAMES)[: max(len(NAMES), args.night or 0)]
        users = [env.create_user(name, avatar=avatar_hash(number)) for number, name in enumerate(names)]
        members = [guild.add_member(user, roles=[staff] if user is users[0] else []) for user in users[: len(NAMES)]]
        players = [Player(member.id, member.name) for member in members]
        await play_history(store, guild.id, players, args.history, simulation.now(), Random(args.seed))
        await store.faces.update(guild.id, {member.id: avatar_hash(n) for n, member in enumerate(members)})
        fakes = None
        if args.night:
            more = (guild.add_member(user) for user in users[len(NAMES) :])
            fakes = FakeMembers(simulation, channel, [*members[1 : args.night], *more], Random(args.seed))
        page = await stack.enter_async_context(live_page(env, channel, members[: 1 + args.friends], locale))
        simulation.speak(lambda user: page.locale)
        await members[0].slash(channel, "durak night" if fakes else "durak start")
        print(f"Play at {page.url}\nThis is a simulated Discord, and nothing is kept. Ctrl-C stops it.", flush=True)
        if not args.no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await page.keep_time(args.speed, stop, fakes.act if fakes else None)
