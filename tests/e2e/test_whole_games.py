import pytest


@pytest.mark.parametrize("seats", [2, 4, 6])
@pytest.mark.parametrize("preset", ["classic", "transfer", "night-one"])
async def test_a_whole_game_is_played_by_tapping(club, preset, seats):
    players = await club.deal(seats, rules=preset)
    await club.play_out(players)
    assert club.table.lit("again")
    assert len(club.bot.hall) == 0
