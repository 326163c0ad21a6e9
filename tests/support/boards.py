"""Puts games on a store's boards, and reads the boards back."""

from tests.support.stored_games import GUILD, finish


async def play(store, *games):
    return [await finish(store, game) for game in games]


def lines(page):
    return [(row.place, row.name, row.fools, row.games) for row in page.rows]


async def latest_fools(store):
    """Give the fool role to the latest fools, and return their ids."""
    await store.fool_roles.pass_on(GUILD, 7)
    return [wearer.user for wearer in (await store.fool_roles.changes(GUILD)).wearers]
