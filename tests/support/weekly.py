"""Sets up the weekly post in a club."""

from bot.storage import Period
from bot.storage.boards.periods import bounds
from tests.support.past_games import played


async def name_channel(admin, channel):
    return await admin.send_tap(await admin.command("/durak-admin weekly"), "durak:admin-weekly", [str(channel.id)])


def rest_of_week(club, zone="UTC"):
    now = club.simulation.now()
    return bounds(Period.WEEK, now, zone)[1] - now


async def set_up_news(club, admin):
    """Return the weekly channel, in a week in which Boris has lost twice to Ada."""
    channel = club.guild.create_text_channel("news")
    await club.env.settle()
    assert f"now goes to <#{channel.id}>" in (await name_channel(admin, channel)).text
    await played(club, admin, club.member("Boris"), times=2)
    return channel
