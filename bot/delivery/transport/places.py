"""Says which server an interaction is about, and who its user is there. A direct message itself tells neither."""

import discord

_MEMBER = "member"  # in the extras of a tap in the bot's DM


def admit(interaction: discord.Interaction, member: discord.Member) -> None:
    """Note that a tap in the bot's DM comes from this member of the server that its button is about."""
    interaction.extras[_MEMBER] = member


def server_of(interaction: discord.Interaction) -> int | None:
    """Return the interaction's server or, in the bot's DM, that of the table or game which the button names."""
    if interaction.guild_id:
        return interaction.guild_id
    member: discord.Member | None = interaction.extras.get(_MEMBER)
    return member.guild.id if member else None


def member_of(interaction: discord.Interaction) -> discord.Member | discord.User:
    """Return the user, with the nickname and avatar that they have in that server."""
    member: discord.Member | discord.User = interaction.extras.get(_MEMBER, interaction.user)
    return member
