"""Checks whether a role is fit to be given to the fool."""

from enum import StrEnum

import discord

from bot.ui.translator import Translator


class Fault(StrEnum):
    """Why a role is unfit. Its message is `role-fault-VALUE`."""

    DELETED = "deleted"
    RESERVED = "reserved"
    HAS_PERMISSIONS = "has-permissions"
    OPENS_CHANNELS = "opens-channels"
    ADMIN_CANNOT_MANAGE = "admin-cannot-manage"
    ABOVE_ADMIN = "above-admin"
    BOT_CANNOT_MANAGE = "bot-cannot-manage"
    ABOVE_BOT = "above-bot"


def fault(role: discord.Role | None, admin: discord.Member | None = None) -> Fault | None:
    """Return why the role is unfit, if it is. It must grant nothing, since anyone can get it by losing on purpose."""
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
    """Return why the bot can neither give the role nor take it back, if it cannot."""
    if not role.guild.me.guild_permissions.manage_roles:
        return Fault.BOT_CANNOT_MANAGE
    return Fault.ABOVE_BOT if role >= role.guild.me.top_role else None


def doubts(guild: discord.Guild, words: Translator) -> list[str]:
    """Return a warning if the bot cannot view some channels, since `fault` cannot see what those grant the role."""
    hidden = sum(
        not channel.permissions_for(guild.me).view_channel
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel)
    )
    return [words("role-hidden-channels", count=hidden)] if hidden else []
