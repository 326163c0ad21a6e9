async def test_an_empty_board_is_public_and_has_the_callers_row(club):
    board = await club.member("Ann").command("leaderboard")
    assert not board.private
    assert "No fools yet" in board.text
    assert "Ann" in board.text
