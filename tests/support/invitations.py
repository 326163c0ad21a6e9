"""Helpers for the tests of invitations and of the queue for a seat."""


def times_pinged(club, member):
    """Count a member's pings from what was sent, since a ping is deleted once it is no longer true."""
    posts = [each.json for each in club.requests("POST", "/channels/") if each.json]
    return sum(str(member.id) in map(str, post.get("allowed_mentions", {}).get("users", ())) for post in posts)


def seated(club):
    return [seat.name for seat in club.state.seats]


async def prefer(member, name, value):
    return await member.pick(await member.command("settings"), name, value)


async def boris_loses(club, ann, boris):
    await club.arrange(trump="h", hands=["9c", "6d 7d", *[""] * (len(club.state.seats) - 2)])
    await ann.play("9c")
    await boris.tap(boris.hand, "take")
    await club.wait(3)
    assert club.table.headline == "Boris is the fool!"
    return club.table
