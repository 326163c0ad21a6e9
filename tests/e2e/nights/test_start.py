"""Naming a night's start, moving it, and ending the right night."""

from datetime import UTC, datetime, timedelta

import discord

from tests.club import words
from tests.support.nights import gather, ids, night, pinged


def nights(club):
    return club.bot.nights.in_channel(club.channel.id)


def tomorrow(club, hour):
    day = datetime.fromtimestamp(club.simulation.now(), UTC) + timedelta(1)
    return int(day.replace(hour=hour, minute=0, second=0, microsecond=0).timestamp())


async def open_form(club, member):
    panel = await member.tap(club.table, "night-organise")
    message = next(each for each in club.channel.history(viewer=member.actor) if each.id == panel.id)
    member.look()
    return await member.actor.click(message, custom_id=panel.lit("night-ask-start")[0])


async def submit(member, form, typed):
    return member._answer(await member.actor.submit_modal(form, {"start": typed}))


async def move(club, member, typed):
    return await submit(member, await open_form(club, member), typed)


async def test_two_readings_are_offered_and_a_tap_keeps_the_other_options_through_a_restart(club):
    ann = club.member()
    offer = await ann.command("night", start="tomorrow at 8", rules="transfer", rounds=5)
    morning, evening = offer.lit("night-open")
    assert (morning.endswith(f":{tomorrow(club, 8)}"), nights(club)) == (True, [])
    await club.simulation.restart()
    answer = await ann.tap(offer, evening)
    assert (answer.id, answer.lit("night-open")) == (offer.id, [])
    await ann.send_tap(offer, evening)
    await club.wait(5)
    assert [words("night-you-signed-up") in each.text for each in ann.private] == [True]
    (plan,) = (each.plan for each in nights(club))
    assert (plan.starts, plan.rounds, plan.setup.house.rules.transfer) == (tomorrow(club, 20), 5, True)
    await club.wait(tomorrow(club, 9) - club.simulation.now())
    assert words("refusal-start-passed") in (await ann.send_tap(club.table, morning)).text


async def test_a_half_typed_time_is_completed(club):
    offered = await club.member().actor.autocomplete(club.channel, "durak night", "start", "tom 20:3")
    assert [each["value"][-5:] for each in offered] == ["20:30"]


async def test_naming_the_start_of_a_running_night_joins_it(club):
    at = tomorrow(club, 20)
    await gather(club, 4, start="tomorrow 20:00")
    await club.wait(at + 60 - club.simulation.now())
    late = club.member("Late")
    await late.command("night", start="8pm")
    assert [(each.running, each.includes(late.id)) for each in nights(club)] == [(True, True)]


async def test_a_moved_start_is_shown_and_kept_and_pings_each_person_once_until_they_look(club):
    organiser, *others = await gather(club, 4, start="tomorrow 20:00")
    form = await open_form(club, organiser)
    await club.simulation.restart()
    offer = await submit(organiser, form, "tomorrow at 7")
    assert night(club).plan.starts == tomorrow(club, 20)
    await organiser.tap(offer, offer.lit("night-move")[1])
    await club.wait(10)
    assert f"<t:{tomorrow(club, 19)}:F>" in club.table.text
    (ping,) = club.pings()
    assert pinged(club) == [ids(others)]
    at = tomorrow(club, 18)
    await move(club, organiser, "tomorrow 6pm")
    await club.simulation.restart()
    await club.wait(10)
    assert [each.id for each in club.pings()] == [ping.id]
    for each in others:
        assert f"<t:{at}:F>" in (await each.tap(ping, "hand")).text
    await club.wait(10)
    assert pinged(club) == []
    form = await open_form(club, organiser)
    await club.wait(at + 5 - club.simulation.now())
    assert night(club).running
    assert words("refusal-night-begun") in (await submit(organiser, form, "in an hour")).text


async def test_only_an_organiser_or_a_moderator_moves_a_start_and_not_without_end(club):
    _, guest = await gather(club, 2)
    refused = await guest.send_tap(club.table, f"durak:night-move:{night(club).id}:{tomorrow(club, 20)}")
    assert words("refusal-not-organiser") in refused.text
    moderator = club.member("Moderator", discord.Permissions(manage_messages=True))
    for hour in (17, 17, 18, 19, 20):
        answer = await move(club, moderator, f"tomorrow {hour}:00")
    assert (words("refusal-moving-too-fast") in answer.text, night(club).plan.starts) == (True, tomorrow(club, 19))
    await club.wait(61)
    await guest.command("night", start="tomorrow 21:00")
    refused = await guest.send_tap(club.table, f"durak:night-move:{nights(club)[1].id}:{tomorrow(club, 19)}")
    assert words("refusal-start-taken") in refused.text


async def test_end_names_the_night_and_asks_which_of_several(club):
    ann, boris = club.member(), club.member()
    for member, hour in ((boris, 18), (ann, 19), (ann, 20)):
        await member.command("night", start=f"tomorrow {hour}:00")
    assert f"<t:{tomorrow(club, 18)}:F>" in (await boris.command("end")).text
    choice = await ann.command("end")
    _, later = choice.lit("night-ask-end")
    question = await ann.tap(choice, later)
    assert f"<t:{tomorrow(club, 20)}:F>" in question.text
    await club.wait(2)
    await ann.tap(question, "night-end")
    assert [each.plan.starts for each in nights(club)] == [tomorrow(club, 18), tomorrow(club, 19)]


async def test_leave_asks_which_of_several_nights(club):
    ann, boris = club.member(), club.member()
    for hour in (19, 20):
        await ann.command("night", start=f"tomorrow {hour}:00")
        await boris.tap(club.table, "signup")
    choice = await boris.command("leave")
    assert [each.includes(boris.id) for each in nights(club)] == [True, True]
    answer = await boris.tap(choice, choice.lit("night-leave")[1])
    assert (answer.id, answer.text) == (choice.id, words("night-left"))
    assert [each.includes(boris.id) for each in nights(club)] == [True, False]
    await boris.command("leave")
    assert [each.includes(boris.id) for each in nights(club)] == [False, False]


async def test_nights_and_tables_that_are_opened_for_nothing_share_one_limit(club):
    ann = club.member()
    for opening in ("night", "start", "night", "night", "start"):
        await ann.command(opening)
        await ann.command("leave")
    assert len(club.public()) == 3
    await club.wait(61)
    await ann.command("night")
    assert len(nights(club)) == 1
