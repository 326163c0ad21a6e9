"""Sets up the fool's role in a club, and reads who has it."""

from tests.support.past_games import MANAGER


async def set_up_fool_role(club):
    """Return an admin, two players, and a role that is set up as the fool's."""
    admin, boris, chen = club.member("Ada", MANAGER), club.member(), club.member()
    role = club.guild.create_role("Fool")
    assert f"now wears {role.mention}" in (await admin.command("/durak-admin fool-role", role=role)).text
    return admin, boris, chen, role


def wearing(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return [each for each in club.members if each.id in members and role.id in members[each.id].role_ids]


def role_requests(club):
    return [each for each in club.env.http_requests if "/roles/" in each.path]
