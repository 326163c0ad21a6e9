"""What the bot needs to be allowed, and the invite link that asks for just that."""

import discord

from bot.tables import Refusal, Refused
from bot.ui.words import Words

IN_CHANNEL = ("view_channel", "send_messages")
IN_THREAD = ("view_channel", "send_messages_in_threads")
FOR_NEW_THREAD = (*IN_THREAD, "create_public_threads")


def invite_link(application_id: int) -> str:
    wanted = dict.fromkeys((*IN_CHANNEL, *FOR_NEW_THREAD, "attach_files"), True)
    return discord.utils.oauth_url(application_id, permissions=discord.Permissions(**wanted))


def to_post(interaction: discord.Interaction) -> tuple[str, ...]:
    return IN_THREAD if isinstance(interaction.channel, discord.Thread) else IN_CHANNEL


def missing(interaction: discord.Interaction, needed: tuple[str, ...]) -> list[str]:
    granted = interaction.app_permissions
    return [] if granted.administrator else [name for name in needed if not getattr(granted, name)]


def require(interaction: discord.Interaction, needed: tuple[str, ...], words: Words) -> None:
    if lacking := missing(interaction, needed):
        listed = ", ".join(words(f"permission-{name.replace('_', '-')}") for name in lacking)
        raise Refused(Refusal.MISSING_PERMISSIONS, permissions=listed)
