"""Says in what kind of place an interaction was made, which place it is about, and who its user is there."""

import discord

from bot.runtime.refusals import Refusal, Refused
from bot.tables import PlaceKind, Venue

_PLACE, _VISITED, _MEMBER = "place", "visited", "member"  # in an interaction's extras


def place_of(interaction: discord.Interaction) -> Venue:
    """Return where the interaction was made: the kind of place, its scope and the channel."""
    place: Venue | None = interaction.extras.get(_PLACE)
    if place is None:
        guild, channel = interaction.guild_id, interaction.channel_id or 0
        if guild is None:
            kind = PlaceKind.CHAT if interaction.context.private_channel else PlaceKind.BOT_DM
        elif interaction.is_guild_integration() or interaction.client.get_guild(guild):
            kind = PlaceKind.SERVER
        else:
            kind = PlaceKind.SERVER_WITHOUT_BOT
        place = interaction.extras[_PLACE] = Venue(guild or -channel, channel, None, kind)
    return place


def in_bot_dm(interaction: discord.Interaction) -> bool:
    return place_of(interaction).kind is PlaceKind.BOT_DM


def admit(interaction: discord.Interaction, scope: int, member: discord.Member | None) -> None:
    """Note that a tap in the bot's DM may reach the place that its button is about, as this member if it has any."""
    interaction.extras[_VISITED] = scope
    if member:
        interaction.extras[_MEMBER] = member


def visited(interaction: discord.Interaction) -> int | None:
    """Return the other place that a tap in the bot's DM was admitted to, if any."""
    scope: int | None = interaction.extras.get(_VISITED)
    return scope


def scope_of(interaction: discord.Interaction) -> int:
    """Return the id of the place whose games an interaction may reach: its own, or the one that it was admitted to."""
    return visited(interaction) or place_of(interaction).guild


def require_bot(interaction: discord.Interaction) -> None:
    """Refuse unless the interaction was made in a server that has the bot."""
    if not place_of(interaction).has_bot:
        raise Refused(Refusal.NEEDS_BOT)


def member_of(interaction: discord.Interaction) -> discord.Member | discord.User:
    """Return the user, with the nickname and avatar that they have in that place."""
    member: discord.Member | discord.User = interaction.extras.get(_MEMBER, interaction.user)
    return member
