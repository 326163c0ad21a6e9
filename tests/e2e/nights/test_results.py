"""What an admin, a bar and a warm-up game do to a night."""

from datetime import UTC, datetime

import discord

from tests.club import words
from tests.support.nights import begin, gather, night, own, play_out


async def test_a_void_and_a_restore_show_in_a_running_night(club):
    admin = club.member("Admin", discord.Permissions(manage_guild=True))
    await begin(club, 4, rounds=2)
    await play_out(club)
    await admin.command("/durak-admin void", game=1)
    assert ("Standings" in club.table.text, "(void)" in club.table.text) == (False, True)
    await admin.command("/durak-admin restore", game=1)
    assert ("Standings" in club.table.text, "(void)" in club.table.text) == (True, False)


async def test_a_hand_after_a_game_says_whose_cards_were_left_and_why_the_winner_gained_nothing(club):
    people = await begin(club, 4, rounds=2)
    await play_out(club)  # by the computer, so everyone has given up at the deal
    (fool,) = (each for each in people if "You were the fool" in own(each).text)
    (winner,) = (each for each in people if "Place 1 of 4" in own(each).text)
    assert f"{fool.name} was left holding" in own(winner).text
    assert f"no skill for {winner.name}" in own(winner).text
    assert f"**{winner.name}**" not in own(winner).text
    assert f"**{fool.name}** · \N{MINUS SIGN}" in own(fool).text


async def test_a_barred_player_reads_why_and_the_table_shows_them_as_removed(club):
    admin = club.member("Admin", discord.Permissions(manage_guild=True))
    ann, boris, *_ = await begin(club, 4)
    await admin.command("/durak-admin bar", member=boris.actor)
    assert words("night-you-barred") in own(boris).text
    assert not own(boris).lit("signup")
    assert "(removed)" in own(ann).text
    assert words("night-gone.seat") in (await boris.tap(club.table, "night-watch")).text


async def test_people_who_are_warming_up_in_the_channel_make_up_the_numbers(club):
    people = await gather(club, 4, start=f"{datetime.fromtimestamp(club.simulation.now() + 1800, UTC):%Y-%m-%d %H:%M}")
    starts = night(club).plan.starts
    await club.wait(starts - club.simulation.now() - 10)
    await club.deal(4)
    while club.simulation.now() < starts + 125:
        await club.step(people)
        await club.wait(20)
    assert (night(club).round, len(night(club).present)) == (1, 4)
