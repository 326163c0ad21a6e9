"""What every cog is built on.

A cog marks its handlers with `@command()` and `@tap(VERB)`. Either may raise `Refused`, which the gate words and
sends. A plain command becomes a subcommand of `/durak`, worded by `command_sync` from the Fluent files.
"""

import functools
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai import AiService
from bot.delivery.registry import MessageRegistry
from bot.delivery.transport import places
from bot.delivery.transport.sender import Sender
from bot.nights import Night
from bot.nights.service.night_service import NightService
from bot.runtime.clock import Clock
from bot.runtime.refusals import Refusal, Refused
from bot.storage import ServerSettings, StoredGame
from bot.tables import Person, Table, presence
from bot.tables.service.table_service import TableService
from bot.tasks import Tasks
from bot.ui.components import Screen, plain_message
from bot.ui.display import Display
from bot.ui.ids import IdFields
from bot.ui.translator import Translator, language_of
from cogs.gate import Gate

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Awaitable[None]])
Handler = Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]
TapHandler = Callable[[discord.Interaction, IdFields], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Services:
    """The parts of the bot that every cog is given."""

    tables: TableService
    nights: NightService
    clock: Clock
    ai: AiService
    sender: Sender
    messages: MessageRegistry
    gate: Gate
    tasks: Tasks


class Cog(commands.Cog):
    """A group of commands and buttons, with the helpers that they all use."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables, self.nights, self.store = services.tables, services.nights, services.tables.store
        self.sender, self.messages = services.sender, services.messages
        self.clock, self.ai = services.clock, services.ai

    def taps(self) -> Iterator[tuple[str, TapHandler]]:
        """Yield each verb that this cog handles, with its handler. Those of its base classes count too."""
        for name in dir(type(self)):
            for verb in getattr(getattr(type(self), name), "verbs", ()):
                yield verb, getattr(self, name)

    def display(self, interaction: discord.Interaction) -> Display:
        return self.sender.display(interaction)

    def words(self, interaction: discord.Interaction) -> Translator:
        return self.display(interaction).words

    async def show(self, interaction: discord.Interaction, screen: Screen) -> None:
        """Answer with a private screen, which replaces the tapped message if that is private too."""
        await self.sender.update(interaction, lambda: screen)

    async def reply(self, interaction: discord.Interaction, screen: Screen, *, public: bool = False) -> None:
        """Answer with a new message."""
        await self.sender.reply(interaction, lambda: screen, public=public)

    async def say(self, interaction: discord.Interaction, key: str, /, **arguments: str | int) -> None:
        """Answer with one private line."""
        await self.reply(interaction, plain_message(self.words(interaction)(key, **arguments)))

    async def finished_game(self, interaction: discord.Interaction, game_id: int, refusal: Refusal) -> StoredGame:
        """Load a finished game of the interaction's place, or else raise `refusal`."""
        game = await self.store.tables.game(game_id)
        if game is None or game.guild != guild_of(interaction) or game.outcome is None:
            raise Refused(refusal)
        return game

    def table_here(self, interaction: discord.Interaction) -> Table | None:
        """Return the caller's own table, which may be in a thread of this channel, or else the channel's."""
        guild, channel = places.place_of(interaction).guild, channel_of(interaction)
        return self.tables.table_of(guild, channel, interaction.user.id) or self.tables.channel_table(guild, channel)

    def table_in_channel(self, interaction: discord.Interaction) -> int:
        """Return the id of the table that a command may change. It must not reach into a thread."""
        table = self.table_here(interaction)
        if table is None:
            raise Refused(Refusal.NO_TABLE)
        if table.venue.channel == interaction.channel_id:
            return table.id
        if holder := self.tables.channel_table(table.venue.guild, channel_of(interaction)):
            return holder.id
        raise Refused(Refusal.IN_THREAD, thread=f"<#{table.venue.channel}>")

    def table_for(self, interaction: discord.Interaction, table_id: int) -> Table:
        """Return an open table of the interaction's place, and let its public message learn from the interaction."""
        if (table := self.tables.get(table_id)) is None or table.venue.guild != guild_of(interaction):
            raise Refused(Refusal.TABLE_CLOSED)
        self.messages.of_table(table).public.learn_from(interaction)
        return table

    def night_for(self, interaction: discord.Interaction, night_id: int) -> Night:
        """Return an open night of the interaction's server, and let its public message learn from the interaction."""
        if (night := self.nights.get(night_id)) is None or night.venue.guild != places.place_of(interaction).guild:
            raise Refused(Refusal.NIGHT_OVER)
        self.messages.of_night(night).public.learn_from(interaction)
        return night

    async def mark_present(self, interaction: discord.Interaction, table_id: int) -> Table:
        """Note that the person is there, as any tap shows, and return the table."""
        self.table_for(interaction, table_id)
        return await self.tables.apply(table_id, presence.mark_present, person_of(interaction))


def routes(cogs: Iterable[Cog]) -> dict[str, TapHandler]:
    """Map each button verb to its handler. Raise ValueError if a verb has two."""
    found: dict[str, TapHandler] = {}
    for cog in cogs:
        for verb, handler in cog.taps():
            if verb in found:
                raise ValueError(f"{verb!r} is routed to {found[verb].__qualname__} and {handler.__qualname__}")
            found[verb] = handler
    return found


def command(
    name: str | None = None, group: app_commands.Group | None = None
) -> Callable[[Handler[C, P]], app_commands.Command[C, P, None]]:
    """Mark a method as the handler of a slash command, which is run through the gate."""

    def decorate(handler: Handler[C, P]) -> app_commands.Command[C, P, None]:
        @functools.wraps(handler)
        async def guarded(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
            await cog.services.gate.run(interaction, lambda: handler(cog, interaction, *args, **kwargs))

        make: Any = group.command if group else app_commands.command
        made: app_commands.Command[C, P, None] = make(name=name or handler.__name__)(guarded)
        return made

    return decorate


def tap(*verbs: str) -> Callable[[F], F]:
    """Mark a method as the handler of the buttons and menus with these verbs."""

    def mark(handler: F) -> F:
        vars(handler)["verbs"] = verbs
        return handler

    return mark


def guild_of(interaction: discord.Interaction) -> int:
    """Return the id of the interaction's place or, in the bot's DM, of the one whose game the button names."""
    return places.scope_of(interaction)


def channel_of(interaction: discord.Interaction) -> int:
    assert interaction.channel_id
    return interaction.channel_id


def person_of(interaction: discord.Interaction) -> Person:
    user = places.member_of(interaction)
    return Person(user.id, user.display_name, language_of(interaction.locale.value), user.name)


def public_language(interaction: discord.Interaction, server: ServerSettings) -> str:
    """Choose the language of a public message. Only a Community server has a real locale of its own."""
    community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    locale = interaction.guild_locale if community and interaction.guild_locale else interaction.locale
    return server.language or language_of(locale.value)


def is_private(interaction: discord.Interaction) -> bool:
    """Say whether the tapped message is one that only the tapper sees."""
    return interaction.message is not None and interaction.message.flags.ephemeral
