"""Whether a role is fit for the fool. Each fault is worded as `role-fault-CODE`."""

from enum import StrEnum

import discord

from bot.ui.translator import Translator


class Fault(StrEnum):
    DELETED = "deleted"
    RESERVED = "reserved"
    HAS_PERMISSIONS = "has-permissions"
    OPENS_CHANNELS = "opens-channels"
    ADMIN_CANNOT_MANAGE = "admin-cannot-manage"
    ABOVE_ADMIN = "above-admin"
    BOT_CANNOT_MANAGE = "bot-cannot-manage"
    ABOVE_BOT = "above-bot"


def fault(role: discord.Role | None, admin: discord.Member | None = None) -> Fault | None:
    """Anyone can get the role by losing on purpose, so it must grant nothing."""
    if role is None:
        return Fault.DELETED
    if role.is_default() or role.managed:
        return Fault.RESERVED
    if role.permissions.value:
        return Fault.HAS_PERMISSIONS
    if any(channel.overwrites_for(role).pair()[0].value for channel in role.guild.channels):
        return Fault.OPENS_CHANNELS
    if admin and admin.id != role.guild.owner_id:
        if not admin.guild_permissions.manage_roles:
            return Fault.ADMIN_CANNOT_MANAGE
        if role >= admin.top_role:
            return Fault.ABOVE_ADMIN
    return out_of_reach(role)


def out_of_reach(role: discord.Role) -> Fault | None:
    """Why the bot can neither give the role nor take it back."""
    if not role.guild.me.guild_permissions.manage_roles:
        return Fault.BOT_CANNOT_MANAGE
    return Fault.ABOVE_BOT if role >= role.guild.me.top_role else None


def doubts(guild: discord.Guild, words: Translator) -> list[str]:
    """Discord hides what a channel grants from a bot that cannot view it, so `fault` cannot vouch for that channel."""
    hidden = sum(
        not channel.permissions_for(guild.me).view_channel
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel)
    )
    return [words("role-hidden-channels", count=hidden)] if hidden else []
