"""The places that a member of the demo's server can open. SimCord's page knows only one."""

from simcord import ChannelHandle, Env, MemberActor
from simcord.backend.access import can_access_channel


def channels_of(env: Env, member: MemberActor) -> dict[str, ChannelHandle]:
    """By id, oldest first: the channel, its threads, and the member's direct messages from the bot."""
    return {
        str(channel.id): ChannelHandle(env, member.guild if channel.guild_id else None, channel)
        for channel in env.backend.channels.values()
        if can_access_channel(env, channel.id, member, history=True)
    }


def label_of(env: Env, channel: ChannelHandle) -> str:
    return f"#{channel.name}" if channel.guild else f"@{env.backend.bot_user.name}"
