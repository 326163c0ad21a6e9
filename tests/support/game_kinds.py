"""A table and a night behind one interface, so that a test can be run against either.

Each kind has a wait that costs someone something when it runs out. A night has three: a turn, the call and the break.
"""

from datetime import UTC, datetime

from bot.nights import NightPhase
from bot.shards import Shards
from tests.support.nights import play_out


class TableGame:
    PEOPLE = 2
    JOIN, BEGIN = "join", "deal"  # the buttons' verbs
    STORED_IN = "open_tables"
    WAIT = 60  # seconds

    def __init__(self, club):
        self.club, self.people = club, []
        club.deny(attach_files=True)  # drawing takes most of the time

    async def open(self, *people, **options):
        """Open it for these members, or for as many new ones as it needs. The first is in charge."""
        self.people = list(people) or [self.club.member() for _ in range(self.PEOPLE)]
        await self._command(self.people[0], **options)
        for guest in self.people[1:]:
            await guest.tap(self.message, self.JOIN)

    async def open_and_wait_for_people(self):
        """Open it so that it closes within 35 minutes if nobody taps."""
        await self.open()

    async def begin(self):
        await self.people[0].tap(self.message, self.BEGIN)

    async def start(self):
        """Open it and bring it to the start of its wait."""
        await self.open()
        await self.begin()

    async def move(self):
        """Have whoever leads play a card."""
        leader = next(each for each in self.people if self.hand(each).lit("play"))
        await leader.tap(self.hand(leader), "play")

    def hand(self, member):
        return member.hand

    @property
    def messages(self):
        """Its public messages. There should be one."""
        return self.club.tables(self.people[0].channel)

    @property
    def message(self):
        return self.messages[-1]

    @property
    def state(self):
        """What the bot holds of it, or None unless it is open."""
        return next(iter(self.tables), None)

    @property
    def tables(self):
        return self.club.bot.tables.in_server(self.club.guild.id)

    @property
    def seconds_left(self):
        return self._deadline - self.club.simulation.now()

    @property
    def ran_out(self):
        """Whether the clock has ended the wait. It assumes that nobody has moved."""
        return bool(self.club.state.game.moves)

    async def is_gone(self):
        """Whether it is closed, with its tables, and no restart would bring it back."""
        store = self.club.store
        stored = [*await store.tables.load_open(Shards()), *await store.nights.load_open(Shards())]
        return not (self.state or self.tables or stored)

    def subscribe(self, subscriber):
        self.club.bot.tables.subscribe(subscriber)

    @property
    def _deadline(self):
        return self.club.state.deadline

    async def _command(self, member, **options):
        await member.command("start", **options)


class NightGame(TableGame):
    """A night of one table, whose wait is the first turn there."""

    PEOPLE = 4
    JOIN, BEGIN = "signup", "begin"
    STORED_IN = "nights"

    async def open_and_wait_for_people(self):
        await self.open(start=f"{datetime.fromtimestamp(self.club.simulation.now() + 20 * 60, UTC):%H:%M}")

    @property
    def state(self):
        return next(iter(self.club.bot.nights.in_channel(self.people[0].channel.id)), None)

    def subscribe(self, subscriber):
        self.club.bot.nights.subscribe(subscriber)

    async def _command(self, member, **options):
        await member.command("night", **options)


class NightCall(NightGame):
    """A night that waits for people who signed up a while ago to say that they are here."""

    WAIT = 120

    async def start(self):
        await self.open()
        await self.club.wait(11 * 60)
        await self.begin()

    @property
    def ran_out(self):
        return self.state is None or self.state.phase is not NightPhase.CALLING

    @property
    def _deadline(self):
        return self.state.deadline


class NightBreak(NightGame):
    """A night in the break after its first round."""

    WAIT = 20

    async def start(self):
        await super().start()
        await play_out(self.club)

    @property
    def ran_out(self):
        return self.state.round > 1

    @property
    def _deadline(self):
        return self.state.deadline


KINDS = {"table": TableGame, "night": NightGame, "call": NightCall, "break": NightBreak}
