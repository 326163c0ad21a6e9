async def test_a_game_in_a_server_with_the_bot_goes_through_a_restart_with_no_request_refused(world):
    chat = await world.chat("server")
    players = await chat.deal()
    await chat.step(players)
    await world.restart(down_for=60)
    for player in players:
        await player.tap(chat.table, "hand")
    await chat.play_out(players, think=2)
    assert chat.table.lit("again")
    assert world.wire.refused == []
