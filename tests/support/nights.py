"""Opens and plays a night in a club, and reads its messages."""

import re

from bot.tables import Phase
from bot.tables.playing import play
from tests.club import COMPONENTS_V2

MINUTE = 60


def night(club):
    return club.bot.nights.in_channel(club.channel.id)[0]


def own(member):
    """Return a member's one private message of the night, leaving out plain answers and questions."""
    (seen,) = (
        each for each in member.private if each.flags & COMPONENTS_V2 and not each.lit("night-ask-end", "night-end")
    )
    return seen


def pinged(club):
    return [sorted(map(int, re.findall(r"<@(\d+)>", ping.text))) for ping in club.pings()]


def ids(members):
    return sorted(member.id for member in members)


async def gather(club, count, **options):
    club.deny(attach_files=True)  # drawing every hand takes most of the time
    people = [club.member(f"Player {number}") for number in range(count)]
    await people[0].command("night", **options)
    for guest in people[1:]:
        await guest.tap(club.table, "signup")
    return people


async def begin(club, count, **options):
    people = await gather(club, count, **options)
    await people[0].tap(club.table, "begin")
    return people


async def play_out(club, most=None):
    with club.env._bot_scope():
        for table in [table for table in club.bot.tables if table.phase is Phase.PLAYING][:most]:
            await club.bot.tables.apply(table.id, play.play_out)
    await club.env.settle()
