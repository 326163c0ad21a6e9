"""Slow games, and what a member sees and does in the bot's DM. `Member.tap` works on those messages too."""

from tests.club import COMPONENTS_V2, EPHEMERAL, Seen

MINUTE, HOUR = 60, 3600


async def slow_lobby(club, people=2):
    """Open a slow table and seat these many people in its thread, the host first."""
    players = await club.lobby(people)
    await club.house_rule(players[0], "table", "pace", "slow")
    for player in players:
        player.channel = club.channel.threads[-1]
        await player.command("hand")
    return players


async def slow_game(club, **cards):
    """Deal a slow game in a chosen position. Nobody has been sent a direct message about the deal that it replaces."""
    players = await slow_lobby(club, len(cards["hands"]))
    await players[0].tap(club.tables(players[0].channel)[0], "deal")
    for player in players:
        for message in direct_messages(player):
            club.env.backend.delete_message(message.channel_id, message.id)
    with club.env._bot_scope():
        for hand in club.bot.messages.of_table(club.state).inbox.hands.values():
            hand.rewrite()  # which finds that it is gone
    await club.env.settle()
    await club.arrange(**cards)
    return players


def direct_messages(member):
    """Return the ordinary messages in a member's DM with the bot, oldest first."""
    messages = member.club.env.backend.messages.get(member.actor.user.dm_channel.id, {}).values()
    return [Seen(each) for each in messages if not each.flags & EPHEMERAL]


def direct_hand(member):
    """Return the one hand in a member's DM that still has buttons, if there is one."""
    panels = [each for each in direct_messages(member) if each.flags & COMPONENTS_V2]
    live = [each for each in panels if any("custom_id" in part for part in each.parts)]
    assert len(live) <= 1, live
    return live[0] if live else None


async def play_directly(member, card):
    """Tap a lit card in a member's DM hand."""
    hand = direct_hand(member)
    member.look()
    return await member.tap(hand, next(each for each in hand.lit("play") if each.endswith(f":{card}")))


async def typed(member, name):
    """Run `/durak NAME` in the bot's DM."""
    return member._answer(await member.actor.user.slash(f"durak {name}"))
