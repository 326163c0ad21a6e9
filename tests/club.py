"""A simulated server with the real bot in it, and members who see and tap only what a person could."""

import asyncio
import logging
from random import Random

import discord
import pytest
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite
from simcord.components import walk_components
from simcord.enums import OverwriteType
from simcord.interactions import resolve_handle

from bot.ai import Budget
from bot.app import Tuning
from bot.cli.demo.simulation import UNHURRIED, simulated
from bot.storage import open_store
from bot.tables.playing import play
from bot.ui.translator import Translator, language_of
from tests.support.notation import position

EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
NAMES = ("Ann", "Boris", "Chen", "Dara", "Emil", "Fay", "Gus")
MOVES = ("play", "several", "take", "pass", "wait", "ready")
IN_TEXT = Tuning(UNHURRIED.requests_a_second, UNHURRIED.edit_gap, UNHURRIED.heartbeat, emojis=False)
words = Translator()


class Seen:
    """A message as it was when someone looked at it."""

    def __init__(self, message):
        self.id, self.channel_id, self.flags = message.id, message.channel_id, message.flags
        self.parts = list(walk_components(message.components))
        self.attachments = list(message.attachments)
        lines = [message.content, *(part.get("content") for part in self.parts)]
        self.text = "\n".join(line for line in lines if line).replace("\ufe0e", "")

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    def controls(self, *verbs):
        return [part for part in self.parts if part.get("custom_id", ":").split(":")[1] in verbs]

    def lit(self, *verbs):
        """Return the ids of the enabled buttons and menus with these verbs."""
        return [part["custom_id"] for part in self.controls(*verbs) if not part.get("disabled")]

    @property
    def headline(self):
        """The first line. In a game's hand it is the prompt, which is the last heading, next to the cards."""
        lines = self.text.split("\n")
        if self.private and self.controls("pass", "why", "play", "gap"):
            lines = [line for line in lines if line.startswith("### ")][-1:]
        return lines[0].lstrip("# ")

    @property
    def playable(self):
        return [custom_id.rsplit(":", 1)[1] for custom_id in self.lit("play")]

    def __repr__(self):
        return f"<{self.text!r} {[part['custom_id'] for part in self.parts if 'custom_id' in part]}>"


class Member:
    """A person in the server, who types commands and taps buttons."""

    def __init__(self, club, actor):
        self.club, self.actor, self.id, self.name = club, actor, actor.id, actor.name
        self.channel = club.channel
        self.locale = "en-US"

    async def command(self, name, **options):
        """Run `/durak NAME`, or a whole command that starts with a slash. Returns the answer."""
        name = name[1:] if name.startswith("/") else f"durak {name}"
        return self._answer(await self.actor.slash(self.channel, name, **options))

    async def tap(self, message, what):
        """Tap the first lit button with this verb, or the one with this id, as the message was when it was seen."""
        return await self.send_tap(message, what if ":" in what else message.lit(what)[0])

    async def play(self, card):
        """Tap a lit card in their hand."""
        hand = self.hand
        self.look()
        return await self.tap(hand, next(each for each in hand.lit("play") if each.endswith(f":{card}")))

    async def pick(self, message, what, value):
        """Choose a value in the menu whose id ends with `what`, or has it as its verb."""
        menus = [part for part in message.parts if "options" in part and not part.get("disabled")]
        (menu,) = [m for m in menus if m["custom_id"].endswith(f":{what}") or m["custom_id"].split(":")[1] == what]
        assert value in [option["value"] for option in menu["options"]]
        return await self.send_tap(message, menu["custom_id"], [value])

    async def choose(self, message, verb, *members):
        """Choose members in the menu with this verb."""
        resolved = {}
        for member in members:
            resolve_handle(self.actor, member.actor, resolved, channel_id=message.channel_id)
        data = {"custom_id": message.lit(verb)[0], "component_type": 5, "resolved": resolved}
        data["values"] = [str(member.id) for member in members]
        stored = self.club.env.backend.get_message(message.channel_id, message.id)
        return self._answer(await _component_interaction(self.actor, stored, data))

    async def challenge(self, member, when="now"):
        """Challenge a member, and answer the question with "now" or "slow". None leaves it open."""
        answer = self._answer(await self.actor.context_menu(self.channel, "Challenge to Durak", member.actor))
        asked = when and answer.lit("challenge")
        return await self.tap(answer, f"durak:challenge:{member.id}:{when}") if asked else answer

    def look(self):
        """Take in the screen, so that the next tap is not the second half of a double tap. No game time passes."""
        self.club.bot._gate.double_taps.forget(self.id)

    async def send_tap(self, message, custom_id, values=None):
        """Send a tap even on a button that has since been redrawn, as Discord does and SimCord's own click does not.

        The clock stands still, so members `look` before a tap, unless it follows straight on their own move in a hand.
        """
        if self.club.just_moved is not self:
            self.look()
        moves = message.flags & EPHEMERAL and custom_id.partition(":")[2].partition(":")[0] in MOVES
        data = {"custom_id": custom_id, "component_type": 2}
        data |= {} if values is None else {"component_type": 3, "values": values}
        stored = self.club.env.backend.get_message(message.channel_id, message.id)
        before, in_server = Seen(stored), self.club.env.backend.get_channel(message.channel_id).guild_id
        actor = self.actor if in_server else getattr(self.actor, "user", self.actor)
        answer = self._answer(await _component_interaction(actor, stored, data))
        self.club.just_moved = self if moves and answer and answer.parts != before.parts else None
        return answer

    @property
    def private(self):
        """Their ephemeral messages in every channel, oldest first."""
        backend = self.club.env.backend
        found = [m for channel in backend.messages.values() for m in channel.values() if m.flags & EPHEMERAL]
        return [Seen(m) for m in sorted(found, key=lambda m: m.id) if m.visible_to(self.id)]

    @property
    def hand(self):
        """The newest message in which they have been shown their hand."""
        backend, words = self.club.env.backend, Translator(language_of(self.locale))
        for message in reversed(backend.messages[self.channel.id].values()):
            if message.flags & EPHEMERAL and message.visible_to(self.id):
                seen = Seen(message)
                if any(":lesson:" in each["custom_id"] for each in seen.controls("pass")):
                    continue
                if seen.controls("play", "why", "gap", "again", "ready") or words("hand-waiting") in seen.text:
                    return seen
                if words("prompt-out") in seen.text or words("teams-prompt-out") in seen.text:
                    return seen
        return None

    def _answer(self, result):
        assert result.acknowledged, "every interaction gets an answer"
        shown = result.followups[-1] if result.followups else result.response
        return shown and Seen(self.club.env.backend.get_message(shown.channel_id, shown.id))


class Club:
    """A server with one channel, its members, and shortcuts that set up games."""

    def __init__(self, simulation, name="Club"):
        self.simulation, self.env, self.store = simulation, simulation.env, simulation.store
        self.guild = self.env.create_guild(name)
        self.channel = self.guild.create_text_channel("games")
        self.members = []
        self.rng = Random(1)
        self.just_moved = None  # the member whose move was the last tap
        simulation.speak(lambda user: next((each.locale for each in self.members if each.id == user), None))

    @property
    def bot(self):
        return self.simulation.bot

    @property
    def state(self):
        """The newest open table in this server, secrets and all."""
        return self.bot.tables.in_server(self.guild.id)[0]

    def member(self, name=None, permissions=None, user=None):
        roles = [self.guild.create_role("staff", permissions=permissions)] if permissions else []
        user = user or self.env.create_user(name or NAMES[len(self.members) % len(NAMES)])
        self.members.append(Member(self, self.guild.add_member(user, roles=roles)))
        return self.members[-1]

    def public(self, channel=None):
        """Return the bot's public messages in a channel, oldest first."""
        backend = self.env.backend
        messages = backend.messages.get(getattr(channel, "id", channel) or self.channel.id, {}).values()
        return [Seen(m) for m in messages if not m.flags & EPHEMERAL and m.author_id == backend.bot_user.id]

    def tables(self, channel=None):
        return [seen for seen in self.public(channel) if seen.flags & COMPONENTS_V2 and not seen.controls("boards")]

    @property
    def table(self):
        return self.tables()[-1]

    def pings(self, channel=None):
        return [seen for seen in self.public(channel) if not seen.flags & COMPONENTS_V2]

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def lobby(self, people=2, computers=0, **options):
        """Open a table and seat these many people, the host first."""
        while len(self.members) < people:
            self.member()
        players = self.members[:people]
        await players[0].command("start", **options)
        for guest in players[1:]:
            await guest.tap(self.table, "join")
        for _ in range(computers):
            await players[0].tap(self.table, "computer")
        return players

    async def house_rule(self, host, page, option, value):
        """Set a house rule in the host's panel, looking for it on `page` first."""
        panel = await host.tap(self.table, "rules")

        def offered():
            return any(menu.endswith(f":{option}") for menu in panel.lit("set"))

        if not offered():
            panel = await host.tap(panel, "rules")  # More
        for tab in sorted(panel.lit("rules"), key=lambda tab: not tab.endswith(f":{page}")):
            if not offered():
                panel = await host.tap(panel, tab)
        return await host.pick(panel, option, value)

    async def deal(self, people=2, computers=0, **options):
        players = await self.lobby(people, computers, **options)
        await players[0].tap(self.table, "deal")
        return players

    async def arrange(self, **cards):
        """Swap the game just dealt for a chosen position (see `position`). It cannot be replayed from storage."""
        game, self.just_moved = position(**cards), None

        def swap(table, moment):
            return play.restart_clocks(table._replace(game=game, wait_number=table.wait_number + 1), moment)

        with self.env._bot_scope():
            await self.bot.tables.apply(self.state.id, swap)
        await self.env.settle()

    async def dealt(self, *, computers=0, **cards):
        """Deal a game in a chosen position, with people in the first seats."""
        players = await self.deal(len(cards["hands"]) - computers, computers)
        await self.arrange(**cards)
        return players

    def deny(self, **permissions):
        """Take these permissions from the bot in the channel, and give back any others."""
        denied = discord.Permissions(**permissions).value
        overwrite = Overwrite(self.env.backend.bot_user.id, OverwriteType.MEMBER, 0, denied)
        self.env.backend.set_overwrite(self.channel.id, overwrite)

    def requests(self, method="", path=""):
        return [each for each in self.env.http_requests if each.method.startswith(method) and path in each.path]

    async def step(self, players):
        """Have someone tap a lit button, mostly their cheapest card. If nobody can, let a moment pass."""
        for player in self.rng.sample(players, len(players)):
            hand = player.hand
            cards, others = hand.lit("play"), hand.lit("take", "pass")
            if cards or others:
                player.look()
                await player.tap(hand, cards[0] if cards and (not others or self.rng.random() < 0.95) else others[0])
                return
        await self.wait(3)

    async def play_out(self, players):
        for _ in range(3000):
            if players[0].hand.lit("again", "ready"):
                self.just_moved = None
                return
            await self.step(players)
        pytest.fail("the game did not end")


@pytest.fixture
def tuning():
    """Give the bot's tuning. Override it with UNHURRIED to have the card emojis uploaded."""
    return IN_TEXT


@pytest.fixture
def expected_errors():
    """List fragments of the errors that the test means the bot to log. Any other error fails the test."""
    return []


@pytest.fixture
async def club(tmp_path, tuning, caplog, expected_errors):
    opened, done = asyncio.Future(), asyncio.Event()

    async def live():
        """Run the simulation in one task, since SimCord must stop in the context that it started in."""
        try:
            async with simulated(store, Random(7), Budget(playouts=30), tuning) as simulation:
                opened.set_result(Club(simulation))
                await done.wait()
            simulation.env.raise_errors()
        finally:
            await store.close()

    store = await open_store(str(tmp_path / "durak.db"))
    life = asyncio.create_task(live())
    await asyncio.wait([opened, life], return_when=asyncio.FIRST_COMPLETED)
    yield opened.result() if opened.done() else life.result()
    done.set()
    await life
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert [each for each in errors if not any(known in each.getMessage() for known in expected_errors)] == []
