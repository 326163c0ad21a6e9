"""A screen that is ready to go to Discord, as a new message or as an edit."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import discord

from bot.delivery.transport import internals, tokens
from bot.ui.components import PICTURE_FILE, Screen

_LAYOUT = discord.MessageFlags(components_v2=True).value


class Payload:
    """A screen with its picture drawn. An edit made with it mentions nobody."""

    def __init__(self, screen: Screen, png: bytes | None = None) -> None:
        self.screen, self._png = screen, png

    def to_send(self) -> dict[str, Any]:
        """Return the arguments of a new message. Each attempt needs its own: discord.py closes a file that it sent."""
        content = self.screen.content
        arguments: dict[str, Any] = {"view": internals.JsonView(self.screen.parts, layout=content is None)}
        if content is not None:
            arguments["content"] = content
        if self._png:
            arguments["files"] = internals.files(self._png)
        return arguments

    async def edit_tapped(self, interaction: discord.Interaction) -> None:
        """Answer a tap by changing the message that was tapped."""
        assert not tokens.on_public(interaction)
        await internals.answer_with_edit(interaction, self._edit(), self._png)

    async def edit_by_token(
        self, interaction: discord.Interaction, follow_up: int | None = None, *, public: bool = False
    ) -> int:
        """Change an interaction's answer, a follow-up to it or the `public` message tapped. Return the message's id."""
        target = follow_up or (None if public else tokens.private_answer(interaction))
        return await tokens.use(
            interaction, partial(internals.edit_by_token, interaction, target, self._edit(), self._png)
        )

    async def follow_up(
        self, interaction: discord.Interaction, *, public: bool = False, notify: Iterable[int] = ()
    ) -> discord.WebhookMessage:
        """Post a new message through the token of an interaction that has been answered."""
        message = self.to_send()
        if users := [discord.Object(user) for user in notify]:
            message["allowed_mentions"] = discord.AllowedMentions(users=users)
        send = partial(interaction.followup.send, **message, ephemeral=not public, wait=True)
        made: discord.WebhookMessage = await tokens.use(interaction, send, follow_up=True)
        return made

    async def edit_in_channel(self, client: discord.Client, channel: int, message: int) -> None:
        await internals.edit_in_channel(client, channel, message, self._edit(), self._png)

    def _edit(self) -> internals.Json:
        content = self.screen.content
        return {
            "components": self.screen.parts,
            "attachments": [{"id": 0, "filename": PICTURE_FILE}] if self._png else [],
            "allowed_mentions": {"parse": []},
            **({"flags": _LAYOUT} if content is None else {"content": content}),
        }
