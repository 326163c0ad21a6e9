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


async def test_the_deal_can_pass_clockwise(club):
    ann, boris, chen = await match(club, 3, dealer="clockwise")
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, ann, boris, chen)
    assert club.state.game.deal.lead == 1


async def test_a_match_survives_a_restart_between_games(club):
    players = await match(club)
    while club.state.phase is Phase.PLAYING:
        await club.step(players)
    shown, seats = club.table.text, [seat.points for seat in club.state.seats]
    await players[0].tap(club.table, "ready")
    await club.simulation.restart(down_for=3600)
    assert club.table.text.split("The next game")[0] == shown.split("The next game")[0]
    await players[1].tap(club.table, "ready")
    assert (club.state.round, [seat.points for seat in club.state.seats]) == (2, seats)


async def test_a_match_goes_on_without_someone_who_leaves_and_ends_when_too_few_stay(club):
    ann, boris, chen = await match(club, 3)
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, ann, boris)
    await chen.command("leave")
    assert (club.state.phase, club.state.people) == (Phase.PLAYING, [ann.id, boris.id])
    await ann_makes_boris_the_fool(club, ann, boris)
    await boris.command("leave")
    assert words("closed-deserted") in club.table.text
    assert await club.store.count_games() == 2


async def test_someone_who_walks_off_between_games_is_reminded_and_then_dealt_in_as_away(club):
    ann, boris = await match(club)
    await ann_makes_boris_the_fool(club, ann, boris)
    await get_ready(club, ann)
    await club.wait(119)
    assert [f"<@{boris.id}>" in ping.text for ping in club.pings()] == [True]
    await club.wait(1.1)
    assert (club.state.round, club.state.voters, club.pings()) == (2, [ann.id], [])
