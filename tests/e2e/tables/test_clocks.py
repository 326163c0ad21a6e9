import pytest

from bot.delivery.messages.sent_message import TokenMessage
from bot.storage import Author, Ending
from bot.tables import Phase
from tests.club import words
from tests.support.slow import slow_game

MINUTE, HOUR = 60, 3600
THREE = {"trump": "h", "hands": ["9c 9d 6s Ah", "Jc Qc Jd 7h 8s", "9s Js Kd 6c"]}


async def paced(club, pace, people=2):
    players = await club.lobby(people)
    await club.house_rule(players[0], "table", "pace", pace)
    return players


def pinged(club):
    return [
        user for each in club.requests("POST", "/messages") for user in each.json["allowed_mentions"].get("users", [])
    ]


def kill_hand(club, member):
    """Make a member's hand a message that Discord no longer lets the bot edit."""
    club.env.backend.delete_message(member.hand.channel_id, member.hand.id)


async def test_a_turn_that_runs_out_is_played_and_a_window_that_runs_out_is_only_a_pass(club):
    ann, boris, chen = await club.dealt(**THREE)
    await club.wait(59)
    assert club.state.game.moves == []
    await club.wait(1.1)
    assert [str(move) for move in club.state.game.moves] == ["0 attack 6s"]
    assert words("hand-clock-played") in (await ann.command("hand")).text
    await boris.command("hand")
    await boris.play("8s")
    await club.wait(9)
    assert club.state.game.bout.number == 1
    await club.wait(1.1)
    assert club.state.game.bout.number == 2
    assert words("hand-clock-passed") in (await chen.command("hand")).text
    assert club.state.seats[2].missed == 0


async def test_an_idle_lobby_closes(club):
    await paced(club, "slow", people=1)
    channel = club.state.venue.channel
    await club.wait(48 * HOUR - 1)
    assert club.state.phase is Phase.LOBBY
    await club.wait(2)
    assert words("closed-idle") in club.tables(channel)[0].text
    assert len(club.bot.tables) == 0


async def test_a_solo_game_has_no_clock_or_reminders_and_closes_unrecorded_after_a_day(club):
    (ann,) = await club.dealt(computers=1, trump="h", hands=["9c 6s", "Jc 7s"])
    game = club.state.game_id
    assert "⏳" not in ann.hand.text + club.table.text
    await club.wait(24 * HOUR - 1)
    assert club.state.game.moves == []
    await club.wait(2)
    assert club.table.headline == words("called-off")
    assert pinged(club) == []
    assert (await club.store.tables.game(game)).outcome.ending is Ending.CALLED_OFF


async def test_at_the_deal_the_quiet_are_pinged_and_lose_their_seats_after_thirty_seconds(club):
    ann, boris, chen = await club.lobby(3)
    await club.wait(10 * MINUTE)
    await ann.tap(club.table, "deal")
    assert pinged(club) == [boris.id, chen.id]
    await club.wait(29)
    await boris.tap(club.pings()[0], "hand")
    assert club.state.phase is Phase.LOBBY
    await club.wait(1.1)
    assert (club.state.phase, club.state.people) == (Phase.PLAYING, [ann.id, boris.id])
    assert club.pings() == []


async def test_the_deal_follows_as_soon_as_the_last_one_called_answers(club):
    ann, boris = await club.lobby(2)
    await club.wait(10 * MINUTE)
    await ann.tap(club.table, "deal")
    assert (await boris.tap(club.pings()[0], "hand")).controls("play", "why")


async def test_after_two_missed_turns_the_computer_keeps_the_seat_until_its_owner_taps(club):
    ann, boris = await club.dealt(trump="h", hands=["6c 7d 8s Ac Kc", "9c 10d Js Qs Qd"], stock="")
    await club.wait(60.1)
    await boris.play("9c")
    await club.wait(2.6)
    await boris.play("10d")
    assert not club.state.seats[0].away
    await club.wait(60.1)
    assert words("seat-away") in club.table.text
    assert words("hand-away") in ann.hand.text
    await club.wait(2.6)
    await boris.play("Js")
    await club.wait(2.6)
    assert club.state.game.moves[-1].seat != 1 or club.state.game.moves[-1].card is None
    assert (await club.store.tables.load(club.state.id)).game.authors.count(Author.COMPUTER) == 1
    await ann.tap(ann.hand, "hand")
    assert words("seat-away") not in club.table.text
    assert club.state.seats[0].missed == 0


async def abandoned(club):
    players = await club.deal(2)
    while not club.state.paused:
        await club.wait(30)
    return players


async def test_a_game_that_everyone_has_left_pauses_and_is_finished_after_the_idle_time(club):
    await abandoned(club)
    table = club.state
    assert club.table.headline == words("table-paused")
    await club.wait(table.touched + 30 * MINUTE - club.simulation.now() - 1)
    assert club.state.game == table.game
    await club.wait(2)
    game = await club.store.tables.game(table.game_id)
    assert game.outcome.ending is Ending.PLAYED_OUT
    assert [player.user for player in game.players] == table.people


async def test_a_paused_game_is_finished_as_soon_as_someone_wants_the_channel(club):
    await abandoned(club)
    await club.member().command("start")
    finished, lobby = club.tables()
    assert finished.lit("review")
    assert lobby.lit("join")


async def test_halfway_through_a_turn_its_player_gets_one_reminder_which_is_deleted_afterwards(club):
    ann, _, _ = await club.dealt(**THREE)
    await club.wait(29)
    assert pinged(club) == []
    await club.wait(25)
    assert pinged(club) == [ann.id]
    await ann.tap(club.pings()[0], "hand")
    await ann.play("9c")
    assert club.pings() == []
    assert pinged(club) == [ann.id]


async def test_a_turn_is_reminded_at_once_when_the_hand_cannot_be_edited(club):
    ann, boris, _ = await club.dealt(**THREE)
    kill_hand(club, boris)
    await ann.play("9c")
    assert pinged(club) == [boris.id]
    await club.wait(45)
    assert pinged(club) == [boris.id]


@pytest.mark.parametrize("holds", ["9s Qs", "Kd Ad"])
async def test_a_dead_hand_is_reminded_when_throwing_opens_whatever_it_holds_and_once_until_reopened(club, holds):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d Js 6c", "Jc Qd As 7h 8s 7s", holds])
    kill_hand(club, chen)
    await ann.play("9c")
    assert pinged(club) == []
    await boris.play("Jc")
    assert [ping.text for ping in club.pings()] == [words("remind-hand", mention=f"<@{chen.id}>")]
    await ann.play("9d")
    await boris.play("Qd")
    assert pinged(club) == [chen.id]
    await chen.tap(club.pings()[0], "hand")
    assert club.pings() == []
    kill_hand(club, chen)
    await ann.play("Js")
    assert pinged(club) == [chen.id, chen.id]


async def test_a_hand_says_that_it_has_stopped_before_its_token_expires_and_its_buttons_still_work(club):
    (ann,) = await club.dealt(computers=1, trump="h", hands=["9c 6s", "Jc 7s"])
    await club.wait(14 * MINUTE + 1)
    assert words("hand-asleep") in ann.hand.text
    edits = len(club.requests("", "/webhooks"))
    await club.wait(HOUR)
    assert len(club.requests("", "/webhooks")) == edits
    assert words("hand-asleep") not in (await ann.play("9c")).text
    await club.wait(2.5)
    assert "J♣" in ann.hand.text or "defended" in ann.hand.text


async def test_a_hand_that_is_being_edited_as_its_token_expires_still_says_that_it_has_stopped(club, monkeypatch):
    (ann,) = await club.dealt(computers=1, trump="h", hands=["9c 6s", "Jc 7s"])
    await club.wait(14 * MINUTE - 5)
    edit = TokenMessage.edit

    async def slow(message, payload):
        await club.bot.sender.clock.sleep(10)
        await edit(message, payload)

    monkeypatch.setattr(TokenMessage, "edit", slow)
    await ann.pick(await ann.command("settings"), "card_words", "on")
    await club.wait(MINUTE)
    assert words("hand-asleep") in ann.hand.text


async def test_a_slow_table_is_posted_again_before_its_thread_would_be_archived(club):
    thread = (await slow_game(club, **THREE))[0].channel
    first = club.tables(thread)[0].id
    await club.wait(3.9 * 24 * HOUR)
    assert [each.id for each in club.tables(thread)] == [first]
    await club.wait(2 * 24 * HOUR)
    assert [each.id > first for each in club.tables(thread)] == [True]
