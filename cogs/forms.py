"""Answers a tap with a pop-up form."""

import discord

from bot.ui.components import TextForm

_LONGEST_ANSWER = 100


async def show_form(interaction: discord.Interaction, form: TextForm, field_name: str) -> None:
    modal = discord.ui.Modal(title=form.title, custom_id=form.custom_id)
    field = discord.ui.TextInput[discord.ui.Modal](
        custom_id=field_name, placeholder=form.example, max_length=_LONGEST_ANSWER
    )
    modal.add_item(discord.ui.Label(text=form.label, component=field))
    modal.stop()  # discord.py then keeps nothing: the answer is routed by its id, after a restart too
    await interaction.response.send_modal(modal)
