"""Stored wins on the ladder."""

from dataclasses import replace

from bot.storage import LadderGame, Player
from tests.support.stored_games import COMPUTER, OTHER_GUILD, finish, lost_by_last


async def win(store, player, rung, guild=OTHER_GUILD):
    change = lost_by_last(player, COMPUTER, guild=guild)
    return await finish(store, replace(change, ladder=LadderGame(player.user, rung, climbing=True, won=True)))


async def climb(store, user, beaten, guild=OTHER_GUILD, name="Ann"):
    """Take a person past a rung, by default in a server of its own."""
    for _ in range(2):
        await win(store, Player(user, name), beaten, guild)
