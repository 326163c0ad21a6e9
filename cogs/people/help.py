"""The greeting in a new server, and `/durak help`."""

import logging
from functools import partial

import discord
from discord import app_commands

from bot.delivery.messages.context import nonce
from bot.delivery.transport import places
from bot.delivery.transport.errors import FAULTS, describe_error
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.request_queue import Urgency
from bot.ui.screens.people import help as help_screen
from bot.ui.screens.servers import home
from bot.ui.translator import Translator, language_of
from cogs.base import Cog, command

log = logging.getLogger(__name__)


class HelpCog(Cog):
    """Lists the commands, and greets a server that adds the bot."""

    @command()
    async def help(self, interaction: discord.Interaction) -> None:
        this = interaction.command
        assert isinstance(this, app_commands.Command) and this.parent
        listed = [each.qualified_name for each in this.parent.commands if each is not this]
        granted, has_bot = interaction.permissions, places.place_of(interaction).has_bot
        if not has_bot:
            listed.remove("durak night")
        elif granted.manage_guild or granted.administrator:
            listed.append("durak-admin")
        await self.reply(interaction, help_screen.screen(self.words(interaction), listed, challenge=has_bot))

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Post the greeting in the system channel, or else the first where both the bot and members may talk."""
        general = [each for each in guild.text_channels if each.permissions_for(guild.default_role).send_messages]
        channels = [each for each in (guild.system_channel, *general) if each]
        channel = next((each for each in channels if guild.me and each.permissions_for(guild.me).send_messages), None)
        if channel is None:
            return
        greeting = Payload(home.greeting(Translator(language_of(guild.preferred_locale.value))))
        send = partial(channel.send, nonce=nonce("greeting", guild.id))
        try:
            await self.sender.queued(Urgency.IN_TURN, lambda: send(**greeting.to_send()))
        except FAULTS as error:
            log.info("Server %s: the greeting was not posted (%s)", guild.id, describe_error(error))
