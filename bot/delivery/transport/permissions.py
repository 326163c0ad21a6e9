"""The permissions that the bot needs, and the invite link that asks for just those."""

import discord

from bot.delivery.transport import places
from bot.delivery.transport.errors import TWO_FACTOR_REQUIRED
from bot.runtime.refusals import Refusal, Refused
from bot.ui.translator import Translator

IN_CHANNEL = ("view_channel", "send_messages")
IN_THREAD = ("view_channel", "send_messages_in_threads")
IN_VOICE_CHAT = (*IN_CHANNEL, "connect")
FOR_NEW_THREAD = (*IN_THREAD, "create_public_threads")


def invite_link(application_id: int) -> str:
    wanted = dict.fromkeys((*IN_CHANNEL, *FOR_NEW_THREAD, "attach_files"), True)
    return discord.utils.oauth_url(application_id, permissions=discord.Permissions(**wanted))


def to_post(interaction: discord.Interaction) -> tuple[str, ...]:
    if not places.place_of(interaction).has_bot:  # it only answers there, which needs no permission
        return ()
    if isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel):
        return IN_VOICE_CHAT
    return IN_THREAD if isinstance(interaction.channel, discord.Thread) else IN_CHANNEL


def missing(interaction: discord.Interaction, needed: tuple[str, ...]) -> list[str]:
    granted = interaction.app_permissions
    exempt = granted.administrator or places.in_bot_dm(interaction)
    return [] if exempt else [name for name in needed if not getattr(granted, name)]


def require(interaction: discord.Interaction, needed: tuple[str, ...], words: Translator) -> None:
    if lacking := missing(interaction, needed):
        raise Refused(Refusal.MISSING_PERMISSIONS, permissions=listed(lacking, words))


def is_allowed_channel(interaction: discord.Interaction, allowed: tuple[int, ...]) -> bool:
    parent = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
    return not allowed or interaction.channel_id in allowed or parent in allowed


def require_channel(interaction: discord.Interaction, allowed: tuple[int, ...]) -> None:
    """Refuse unless this channel is one that the server allows Durak in, or a thread of one."""
    if not is_allowed_channel(interaction, allowed):
        raise not_allowed(allowed)


def not_allowed(allowed: tuple[int, ...]) -> Refused:
    return Refused(Refusal.CHANNEL_NOT_ALLOWED, channels=" ".join(f"<#{each}>" for each in allowed[:20]))


def remedy(interaction: discord.Interaction, words: Translator) -> str:
    """Say how to let the bot post in this channel. Permissions do not show that it is outside a private thread."""
    channel, bot = interaction.channel, f"<@{interaction.application_id}>"
    if lacking := missing(interaction, to_post(interaction)):
        return words("hand-parked.permissions", permissions=listed(lacking, words))
    if isinstance(channel, discord.Thread) and channel.locked:
        return words("hand-parked.locked")
    if isinstance(channel, discord.Thread) and channel.is_private():
        return words("hand-parked.private-thread", bot=bot)
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return words("hand-parked.voice")
    return words("hand-parked")


def two_factor_advice(reason: str, words: Translator) -> tuple[str, ...]:
    """Return the advice to add if `reason`, from `describe_error`, is that the bot's owner has no 2FA."""
    return (words("check-mend-two-factor"),) if f"/{TWO_FACTOR_REQUIRED}" in reason else ()


def listed(lacking: list[str], words: Translator) -> str:
    return ", ".join(words(f"permission-{name.replace('_', '-')}") for name in lacking)
