"""Finished games, saved as the bot saves them, for tests that need a history."""

import discord

from bot.storage import Player
from tests.support.stored_games import COMPUTER, finish, lost_by_last

MANAGER = discord.Permissions(manage_guild=True, manage_roles=True)


def player(who):
    return who if isinstance(who, Player) else Player(who.id, who.name)


async def played(club, *order, times=1, days_ago=0, epaulettes=0):
    """Save games in which the members go out in this order. One alone loses to the computer."""
    players = [*([COMPUTER] if len(order) == 1 else []), *map(player, order)]
    at = club.simulation.now() - days_ago * 86_400
    for _ in range(times):
        await finish(club.store, lost_by_last(*players, guild=club.guild.id, at=at, epaulettes=epaulettes))


async def concede(club, winner, fool):
    """Play a real game, as short as one can be."""
    await winner.command("start")
    await fool.tap(club.table, "join")
    await winner.tap(club.table, "deal")
    question = await fool.command("leave")
    await fool.tap(question, "concede")


def labelled(message, label):
    return next(part["custom_id"] for part in message.parts if part.get("label") == label and "custom_id" in part)


def file_in(club, message):
    (attachment,) = message.attachments
    return attachment["filename"], club.env.backend.cdn.get(attachment["url"])
