import discord
import pytest

from bot.storage import Ending
from bot.tables import Phase
from tests.club import words

MODERATOR = discord.Permissions(manage_messages=True)


async def test_with_two_still_in_leaving_concedes_after_a_confirmation(club):
    ann, _ = await club.deal(2)
    game = club.state.game_id
    question = await ann.command("leave")
    assert question.text == words("refusal-must-confirm")
    assert not club.state.seats[0].left
    await ann.tap(question, "concede")
    assert club.table.headline == "Ann is the fool!"
    assert "Left holding" not in club.table.text
    outcome = (await club.store.tables.game(game)).outcome
    assert (outcome.ending, outcome.result.fool, outcome.result.maker) == (Ending.CONCEDED, 0, 1)


async def test_with_more_the_computer_finishes_the_seat_and_the_result_is_its_owners(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c", "6d 7d", "Ah"])
    await boris.command("leave")
    assert words("seat-left") in club.table.text
    assert boris.hand.headline == words("prompt-left")
    await club.play_out([ann, chen])
    assert club.table.headline == "Boris is the fool!"


async def test_someone_who_has_left_cannot_play_on(club):
    ann, _, _ = await club.dealt(trump="h", hands=["9c", "6d 7d", "Ah"])
    old = ann.hand
    await ann.command("leave")
    assert words("refusal-you-left") in (await ann.tap(old, "play")).text


async def test_leaving_a_game_against_several_computers_asks_to_concede(club):
    (ann,) = await club.deal(1, computers=2)
    question = await ann.command("leave")
    assert (question.text, club.state.seats[0].left) == (words("ask-concede-solo"), False)
    await ann.tap(question, "concede")
    assert club.table.headline == "Ann is the fool!"


async def test_the_last_person_to_leave_is_asked_before_the_computers_finish_the_game(club):
    ann, boris = await club.deal(2, computers=1)
    game = club.state.game_id
    await boris.command("leave")
    question = await ann.command("leave")
    assert (question.text, club.state.seats[0].left) == (words("refusal-last-to-leave"), False)
    assert (await ann.tap(question, "leave")).text == words("left-game")
    assert (await club.store.tables.game(game)).outcome.ending is Ending.PLAYED_OUT


async def test_a_game_ends_unrecorded_only_when_every_person_agrees(club):
    ann, boris = await club.deal(2, computers=1)
    game = club.state.game_id
    for _ in range(2):
        assert (await ann.command("end")).text == words("voted")
    assert "Ann wants to end the game" in boris.hand.text
    assert words("vote-called-off") in club.table.text
    assert (await boris.tap(club.table, "end")).text == words("ended")
    assert club.table.headline == words("called-off")
    assert (await club.store.tables.game(game)).outcome.ending is Ending.CALLED_OFF


async def test_a_moderator_ends_a_game_only_from_outside_it(club):
    playing = club.member(permissions=MODERATOR)
    await club.deal(2)
    assert (await playing.command("end")).text == words("voted")
    assert (await club.member().command("end")).text == words("refusal-cannot-end")
    assert club.state.phase is Phase.PLAYING
    assert (await club.member(permissions=MODERATOR).command("end")).text == words("ended")


async def test_commands_in_a_channel_do_not_reach_into_the_callers_thread(club):
    ann, _ = await club.lobby(2)
    await club.house_rule(ann, "table", "pace", "slow")
    slow = club.state
    for command in ("leave", "end", "table"):
        assert (await ann.command(command)).text == words("refusal-in-thread", thread=f"<#{slow.venue.channel}>")
    await club.member().command("start")
    assert (await ann.command("leave")).text == words("refusal-not-seated")
    assert (await ann.command("hand")).headline == words("hand-waiting")
    assert club.bot.tables.get(slow.id).people == slow.people


async def test_after_someone_has_left_the_vote_says_that_the_game_will_be_played_out(club):
    ann, boris, chen = await club.deal(3)
    game = club.state.game_id
    await chen.command("leave")
    for said in (await ann.command("end"), club.table, boris.hand):
        assert words("vote-played-out") in said.text
    assert words("ended-played-out") in (await boris.tap(club.table, "end")).text
    assert (await club.store.tables.game(game)).outcome.ending is Ending.PLAYED_OUT


async def test_the_only_one_left_to_vote_is_asked_before_the_computer_plays_their_cards(club):
    ann, boris = await club.deal(2, computers=1)
    game = club.state.game_id
    await boris.command("leave")
    question = await ann.command("end")
    assert (question.text, club.state.phase) == (words("refusal-must-agree"), Phase.PLAYING)
    await ann.tap(question, "end")
    assert (await club.store.tables.game(game)).outcome.ending is Ending.PLAYED_OUT


async def test_ending_a_solo_game_after_ones_first_move_asks_to_concede(club):
    (ann,) = await club.dealt(computers=2, trump="h", hands=["9c 6s", "Jc 7s", "Ah Kh"])
    await ann.play("9c")
    question = await ann.command("end")
    assert question.text == words("ask-concede-solo")
    await ann.tap(question, "concede")
    assert club.table.headline == "Ann is the fool!"
    assert words("result-count-solo", count=1) in club.table.text


async def test_deleting_the_channel_does_not_save_a_loser(club):
    players = await club.deal(2)
    game = club.state.game_id
    await club.step(players)
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert (await club.store.tables.game(game)).outcome.ending is Ending.PLAYED_OUT


async def give_up(member):
    question = await member.command("leave")
    await member.tap(question, question.lit("concede", "leave")[0])


@pytest.mark.parametrize("rules", ["classic", "teams"])
async def test_whoever_gives_up_three_games_in_a_minute_waits_before_the_next(club, rules):
    (ann,) = await club.deal(1, computers=1, rules=rules)
    for _ in range(3):
        await give_up(ann)
        answer = await ann.tap(club.table, "again")
    assert (answer.text, len(club.tables())) == (words("refusal-opening-too-fast"), 1)
    await club.wait(60)
    await ann.tap(club.table, "again")
    assert club.state.phase is Phase.PLAYING


async def test_games_that_a_guest_gives_up_do_not_make_the_host_wait(club):
    for _ in range(4):
        _, boris = await club.deal(2)
        await give_up(boris)
    assert (await boris.command("start")).text == words("refusal-opening-too-fast")
