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
from bot.delivery.nights.registry import NightPresenter
from bot.delivery.registry import MessageRegistry
from bot.delivery.tables.messages import TableMessages
from bot.delivery.transport.sender import Sender
from bot.runtime.clock import Clock
from bot.runtime.refusals import Refusal, Refused
from bot.shards import Shards
from bot.storage import ServerSettings, StoredGame
from bot.tables import Person, Table, presence
from bot.tables.service.table_service import TableService
from bot.tasks import Tasks
from bot.ui.components import note
from bot.ui.display import Display
from bot.ui.ids import Fields
from bot.ui.translator import language_of
from cogs.gate import Gate

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Awaitable[None]])
Handler = Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]
TapHandler = Callable[[discord.Interaction, Fields], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Services:
    tables: TableService
    clock: Clock
    ai: AiService
    sender: Sender
    presenter: MessageRegistry
    gate: Gate
    tasks: Tasks
    shards: Shards
    nights: NightPresenter


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables, self.store = services.tables, services.tables.store
        self.sender, self.presenter = services.sender, services.presenter
        self.clock, self.ai = services.clock, services.ai

    def taps(self) -> Iterator[tuple[str, TapHandler]]:
        """Yield each verb that this cog handles, with its handler. Those of its base classes count too."""
        for name in dir(type(self)):
            for verb in getattr(getattr(type(self), name), "verbs", ()):
                yield verb, getattr(self, name)

    def sibling(self, kind: type[C]) -> C:
        """The bot's cog of that kind."""
        client = self.sender.client
        found = client.get_cog(kind.__name__) if isinstance(client, commands.AutoShardedBot) else None
        assert isinstance(found, kind)
        return found

    def display(self, interaction: discord.Interaction) -> Display:
        return self.sender.display(interaction)

    async def say(self, interaction: discord.Interaction, key: str, /, **arguments: str | int) -> None:
        """Answer with one private line."""
        await self.sender.reply(interaction, lambda: note(self.display(interaction).words(key, **arguments)))

    async def finished_game(self, interaction: discord.Interaction, game_id: int, refusal: Refusal) -> StoredGame:
        """Load a finished game of the interaction's server, or else raise `refusal`."""
        game = await self.store.tables.game(game_id)
        if game is None or game.guild != interaction.guild_id or game.outcome is None:
            raise Refused(refusal)
        return game

    def table_here(self, interaction: discord.Interaction) -> Table | None:
        """The caller's own table, which may be in a thread of this channel, or else the channel's."""
        guild, channel = guild_of(interaction), channel_of(interaction)
        return self.tables.own(guild, channel, interaction.user.id) or self.tables.holder(guild, channel)

    def table_in_channel(self, interaction: discord.Interaction) -> int:
        """For a command that changes a table, and so must not reach into a thread."""
        table = self.table_here(interaction)
        if table is None:
            raise Refused(Refusal.NO_TABLE)
        if table.place.channel == interaction.channel_id:
            return table.id
        if holder := self.tables.holder(table.place.guild, channel_of(interaction)):
            return holder.id
        raise Refused(Refusal.IN_THREAD, thread=f"<#{table.place.channel}>")

    def stage(self, interaction: discord.Interaction, table_id: int) -> TableMessages:
        table = self.tables.get(table_id)
        if table is None or table.place.guild != interaction.guild_id:
            raise Refused(Refusal.TABLE_CLOSED)
        stage = self.presenter.stage(table.id)
        stage.visited(interaction)
        return stage

    async def greet(self, interaction: discord.Interaction, stage: TableMessages) -> Table:
        """Any tap shows that a person is there."""
        return await self.tables.apply(stage.table.id, presence.greet, person_of(interaction))

    async def visit(self, interaction: discord.Interaction, table_id: int) -> Table:
        return await self.greet(interaction, self.stage(interaction, table_id))


def routes(cogs: Iterable[Cog]) -> dict[str, TapHandler]:
    """Map each button verb to its handler. Raise ValueError if a verb has two."""
    found: dict[str, TapHandler] = {}
    for cog in cogs:
        for verb, handler in cog.taps():
            if verb in found:
                raise ValueError(
                    f"The verb {verb!r} is routed to {found[verb].__qualname__} and {handler.__qualname__}"
                )
            found[verb] = handler
    return found


def guarded(handler: Handler[C, P]) -> Handler[C, P]:
    """Run a command's handler through the gate."""

    @functools.wraps(handler)
    async def run(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await cog.services.gate.run(interaction, lambda: handler(cog, interaction, *args, **kwargs))

    return run


def command(
    name: str | None = None, group: app_commands.Group | None = None
) -> Callable[[Handler[C, P]], app_commands.Command[C, P, None]]:
    def decorate(handler: Handler[C, P]) -> app_commands.Command[C, P, None]:
        make: Any = group.command if group else app_commands.command
        made: app_commands.Command[C, P, None] = make(name=name or handler.__name__)(guarded(handler))
        return made

    return decorate


def tap(*verbs: str) -> Callable[[F], F]:
    def mark(handler: F) -> F:
        vars(handler)["verbs"] = verbs
        return handler

    return mark


def guild_of(interaction: discord.Interaction) -> int:
    assert interaction.guild_id, "the gate refuses direct messages"
    return interaction.guild_id


def channel_of(interaction: discord.Interaction) -> int:
    assert interaction.channel_id
    return interaction.channel_id


def person_of(interaction: discord.Interaction) -> Person:
    user = interaction.user
    return Person(user.id, user.display_name, language_of(interaction.locale.value), user.name)


def public_language(interaction: discord.Interaction, server: ServerSettings) -> str:
    """Only a Community server can choose its locale. Any other's reads as en-US, so the caller's says more."""
    community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    locale = interaction.guild_locale if community and interaction.guild_locale else interaction.locale
    return server.language or language_of(locale.value)


def is_private(interaction: discord.Interaction) -> bool:
    """Whether the tapped message is one that only the tapper sees."""
    return interaction.message is not None and interaction.message.flags.ephemeral
