from bot.tables import Phase
from tests.club import words


async def match(club, people=2, dealer="fool"):
    players = await club.lobby(people)
    await club.house_rule(players[0], "table", "length", "match")
    await club.house_rule(players[0], "deal", "dealer", dealer)
    await players[0].tap(club.table, "deal")
    return players


async def ann_makes_boris_the_fool(club, ann, boris):
    await club.arrange(trump="h", hands=["9c", "Jc 6s", *[""] * (len(club.state.seats) - 2)])
    await ann.play("9c")
    await boris.play("Jc")


async def get_ready(club, *players):
    for player in players:
        await player.tap(club.table, "ready")


async def test_a_match_goes_to_the_first_to_make_three_fools_and_a_draw_counts_for_nobody(club):
    ann, boris = await match(club)
    await club.arrange(trump="h", hands=["9c", "Jc"])
    await ann.play("9c")
    await boris.play("Jc")
    for points in range(3):
        assert f"Ann **{points}** · Boris **0**" in club.table.text
        await get_ready(club, ann, boris)
        await ann_makes_boris_the_fool(club, ann, boris)
    assert words("match-won", name="Ann") in club.table.text
    assert club.table.lit("again")
    assert await club.store.count_games() == 4


async def test_the_next_game_is_dealt_when_the_people_are_ready_and_the_fool_deals(club):
    ann, boris, chen = await match(club, 3)
    await ann_makes_boris_the_fool(club, ann, boris)
    between = club.table
    await get_ready(club, ann, chen)
    assert words("match-awaiting", names="Boris") in club.table.text
    await boris.tap(boris.hand, "ready")
    assert (club.state.round, club.state.game.deal.lead) == (2, 2)
    await ann_makes_boris_the_fool(club, ann, boris)
    await ann.tap(between, between.lit("ready")[0])
    assert not club.state.seats[0].ready


async def test_a_match_survives_a_restart_between_games(club):
    players = await match(club)
    while club.state.phase is Phase.PLAYING:
        await club.step(players)
    await players[0].tap(club.table, "ready")
    shown, seats = club.table.text, [seat.points for seat in club.state.seats]
    await club.simulation.restart(down_for=3600)
    assert club.table.text.split("<t:")[0] == shown.split("<t:")[0]
    await players[1].tap(club.table, "ready")
    assert (club.state.round, [seat.points for seat in club.state.seats]) == (2, seats)


async def test_a_match_goes_on_without_someone_who_leaves_and_ends_when_too_few_stay(club):
    ann, boris, chen = await match(club, 3)
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, ann, boris)
    await chen.command("leave")
    assert (club.state.phase, club.state.people) == (Phase.PLAYING, [ann.id, boris.id])
    await ann_makes_boris_the_fool(club, ann, boris)
    question = await boris.command("leave")
    assert (question.text, club.state.phase) == (words("ask-leave-match"), Phase.BETWEEN)
    await boris.tap(question, "leave")
    assert words("match-won", name="Ann") in club.table.text
    assert words("closed-forfeited") in club.table.text
    assert await club.store.count_games() == 2


async def test_whoever_is_not_ready_sits_a_game_out_and_is_dealt_into_the_next(club):
    ann, boris, chen = await match(club, 3)
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, boris, chen)
    assert "Anyone not ready sits it out" in club.table.text
    await club.wait(119)
    assert [f"<@{ann.id}>" in ping.text for ping in club.pings()] == [True]
    await club.wait(2.1)
    assert f"**Ann** · {words('seat-sitting-out')} · 1 point" in club.table.text
    assert (ann.private[-1].headline, club.pings()) == (words("hand-sitting-out"), [])
    await club.simulation.restart(down_for=5)
    assert words("hand-sitting-out-back") in (await ann.command("hand")).text
    await club.arrange(trump="h", hands=["9c", "Jc 6s"])
    await boris.command("hand")
    await chen.command("hand")
    await boris.play("9c")
    await chen.play("Jc")
    assert "Boris **1** · Chen **0** · Ann **1**" in club.table.text
    assert [(await club.store.boards.stats(club.guild.id, each.id)).games for each in (ann, boris)] == [1, 2]
    await get_ready(club, boris, chen)
    await ann.tap(ann.hand, "ready")
    assert club.state.people == [ann.id, boris.id, chen.id]
    assert len(ann.hand.controls("play")) == 6


async def test_with_too_few_ready_the_match_waits_with_one_ping_and_goes_to_whoever_stayed(club):
    ann, boris = await match(club)
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, boris)
    assert "Unless someone else is ready, Boris wins the match" in club.table.text
    await club.wait(30 * 60 - 1)
    assert [f"<@{ann.id}>" in ping.text for ping in club.pings()] == [True]
    await club.wait(2)
    assert words("match-won", name="Boris") in club.table.text
    assert "Ann **1** · Boris **0**" in club.table.text
    assert (await club.store.count_games(), club.pings()) == (1, [])


async def test_questions_and_closing_lines_say_match_and_keep_the_tally(club):
    ann, boris = await match(club)
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, ann, boris)
    assert (await boris.command("leave")).text == words("ask-concede-match")
    assert (await ann.command("end")).text == words("voted-match")
    assert "Ann wants to end the match" in club.table.text
    assert (await boris.command("end")).text == words("ended-match")
    assert club.table.headline == words("called-off")
    assert "Ann **1** · Boris **0**" in club.table.text
    assert words("closed-match-ended") in club.table.text
