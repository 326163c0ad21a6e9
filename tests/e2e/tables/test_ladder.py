"""Climbing the ladder, with one post for all its games."""

from bot.ai import Level
from tests.club import words
from tests.support.ladder import climb


async def win(club, ann):
    await club.arrange(trump="h", hands=["Ah", "6s 7s"])
    await ann.play("Ah")
    while not ann.hand.lit("again"):
        await club.wait(1)


async def test_two_wins_move_up_and_four_games_leave_one_post(club):
    (ann,) = await club.lobby(1)
    assert not club.table.lit("level")
    await ann.tap(club.table, "solo")
    post, opponents, results = club.table.id, [], []
    for game in range(4):
        if game == 2:
            await club.simulation.restart()
        if game:
            await ann.tap(club.table if game == 3 else ann.hand, "again")
        opponents.append(club.state.seats[1].level)
        await win(club, ann)
        results.append(next(line for line in club.table.text.split("\n") if "🪜" in line))
    assert opponents == [Level.HARE, Level.HARE, Level.GOAT, Level.GOAT]
    assert results[:2] == ["🪜 Wins to pass **🤖 Hare**: 1 of 2", "🪜 **Up the ladder!**"]
    assert [each.id for each in club.public()] == [post]

    club.env.backend.delete_message(club.channel.id, post)
    await ann.tap(ann.hand, "again")
    assert [bool(each.lit("hand")) for each in club.public()] == [True]
    assert "Opponents beaten: 2 of 6" in (await ann.command("stats")).text
    assert "**Ann** · **2** of 6" in (await ann.command("leaderboard", by="solo")).text


async def test_the_hand_warns_of_hint_and_a_restart_does_not_forget_it(club):
    (ann,) = await club.lobby(1)
    await ann.tap(club.table, "solo")
    while not ann.hand.lit("hint"):
        await club.wait(1)
    assert words("ladder-hint") in ann.hand.text
    await ann.tap(ann.hand, "hint")
    await club.simulation.restart()
    assert words("ladder-hint.used") in (await ann.command("hand")).text
    await win(club, ann)
    assert "0 of 2" in ann.hand.text and words("ladder-hint.won") in ann.hand.text


async def test_progress_from_another_server_is_seated_and_an_earlier_opponent_can_be_chosen(club):
    await climb(club.store, club.member().id, 1)
    (ann,) = await club.lobby(1)
    assert [each["value"] for each in club.table.controls("level")[0]["options"]] == ["hare", "goat"]
    await climb(club.store, ann.id, 2)
    await ann.tap(club.table, "computer")
    assert club.state.seats[1].level is Level.EASY
    await ann.pick(club.table, "level", "hare")
    await ann.tap(club.table, "deal")
    assert words("ladder-hint") not in ann.hand.text and "Only wins against 🤖 Magpie" in ann.hand.text
    await win(club, ann)
    assert "Only wins against 🤖 Magpie" in ann.hand.text
    await ann.tap(ann.hand, "again")
    assert club.state.seats[1].level is Level.HARE


async def test_an_opponent_that_a_friend_left_behind_does_not_count_and_gives_way_in_the_rematch(club):
    ann, boris = await club.lobby(2)
    await ann.tap(club.table, "computer")
    await boris.tap(boris.hand, "leave")
    await ann.tap(club.table, "deal")
    assert club.state.seats[1].level is Level.EASY and "Only wins against 🤖 Hare" in ann.hand.text
    await win(club, ann)
    await ann.tap(ann.hand, "again")
    assert club.state.seats[1].level is Level.HARE


async def test_a_win_that_the_computer_finished_says_why_it_does_not_count(club):
    (ann,) = await club.lobby(1)
    await ann.tap(club.table, "solo")
    await club.arrange(trump="h", hands=["9c Ah", "Jc 6s 7s"])
    await ann.play("9c")
    await club.wait(25 * 3600)
    assert "0 of 2" in club.table.text and words("ladder-stood-in") in club.table.text


async def test_someone_who_plays_the_computer_is_told_who_is_waiting(club):
    (ann,) = await club.lobby(1)
    await ann.tap(club.table, "solo")
    await club.member("Boris").tap(club.table, "next")
    assert words("queue.for-you", names="Boris") in ann.hand.text
    await win(club, ann)
    assert words("queue.for-you", names="Boris") in ann.hand.text
