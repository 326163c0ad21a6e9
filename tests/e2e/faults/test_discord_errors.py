import logging
import sqlite3
from contextlib import closing

import pytest

from bot.cli.demo.simulation import UNHURRIED
from bot.tables import Phase
from bot.tables.playing import play
from bot.ui.art import EMOJI_NAMES
from cogs.rate_limit import RateLimit
from tests.club import Club, words

TWO = {"trump": "h", "hands": ["9c 6s Kd", "Jc 7s 8s"]}


def database(club):
    return closing(sqlite3.connect(club.store.location, isolation_level=None))


async def chat(club, messages):
    for _ in range(messages):
        await club.members[0].actor.send(club.channel, "ha")


async def test_lobbies_and_games_carry_on_after_a_restart_and_old_buttons_work(club):
    other = Club(club.simulation, "Other")
    await other.lobby(1)
    players = await club.deal(3)
    for _ in range(12):
        await club.step(players)
    game, message = club.state.game, club.table.id
    await club.simulation.restart()
    assert (club.state.game, [each.id for each in club.tables()]) == (game, [message])
    assert (await other.member().tap(other.table, "join")).headline == words("hand-waiting")
    mover = next(player for player in players if player.hand.lit("play", "take"))
    await mover.tap(mover.hand, mover.hand.lit("play", "take")[0])
    assert club.state.game != game or mover.hand.lit("page")
    for player in players:
        await player.command("hand")
    await club.play_out(players)
    assert await club.store.count_games() == 1


async def test_the_time_that_the_bot_was_down_is_charged_to_nobody(club):
    await club.deal(2)
    await club.wait(20)
    await club.store.tables.beat(club.bot._share, club.simulation.now())
    for _ in range(2):
        await club.simulation.restart(down_for=3000)
        assert club.state.deadline - club.simulation.now() == pytest.approx(40, abs=0.01)
    assert club.state.game.moves == []


@pytest.mark.parametrize("killed", [False, True])
async def test_clocks_stand_while_the_gateway_is_out_of_reach(club, killed):
    await club.deal(2)
    with club.env._bot_scope():
        club.bot.dispatch("shard_disconnect", 0)
    await club.wait(2 * 3600)
    assert club.state.game.moves == []
    if killed:
        await club.simulation.restart()
    else:
        with club.env._bot_scope():
            club.bot.dispatch("shard_resumed", 0)
    await club.wait(59)
    assert club.state.game.moves == []
    await club.wait(1.1)
    assert len(club.state.game.moves) == 1


async def test_a_table_that_is_deleted_again_and_again_is_posted_ever_more_rarely(club):
    await club.lobby(1)
    for _ in range(300):
        for table in club.tables():
            club.env.backend.delete_message(club.channel.id, table.id)
        await club.wait(1)
    assert len(club.requests("POST", "/messages")) == 5


async def test_a_table_in_an_archived_thread_is_posted_again_which_opens_the_thread(club):
    ann, _ = await club.dealt(**TWO)
    old = club.table.id
    club.env.inject_error("PATCH", "/channels/*", status=400, code=50083)
    await ann.play("9c")
    assert [(each.id > old, each.headline) for each in club.tables()] == [(True, "Boris is defending")]


async def test_the_hand_says_when_the_table_cannot_be_posted(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    (ann,) = await club.lobby(1)
    assert words("hand-parked") in ann.hand.text
    await ann.command("table")
    assert club.table.lit("join")
    assert words("hand-parked") not in ann.hand.text


async def test_the_heartbeat_is_kept_while_the_bot_runs(club, tuning):
    await club.wait(tuning.heartbeat + 1)
    ((_, beat),) = await club.store.tables.last_heartbeats()
    assert beat == pytest.approx(club.simulation.now() - 1, abs=0.01)


async def test_a_result_that_was_saved_but_not_shown_is_shown_after_a_restart_and_counts_once(club):
    ann, _ = await club.deal(2)
    club.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await ann.tap(await ann.command("leave"), "concede")
    assert not club.table.lit("again")
    club.env.backend.faults.clear()
    for _ in range(2):
        await club.simulation.restart()
        assert words("result-count", count=1) in club.table.text
    assert (len(club.bot.tables), await club.store.count_games()) == (0, 1)


async def test_a_locked_database_refuses_the_move_and_changes_nothing(club, expected_errors):
    players = await club.deal(2)
    leader, before = players[club.state.game.deal.lead], club.state.game
    expected_errors.append("database refused")
    with database(club) as outside:
        outside.execute("BEGIN IMMEDIATE")
        assert (await leader.tap(leader.hand, "play")).text == words("refusal-not-saved")
    assert club.state.game == before
    await leader.tap(leader.hand, "play")
    assert len((await club.store.tables.load(club.state.id)).game.record.moves) == 1


async def test_an_unexpected_error_is_logged_once_and_answered_and_the_game_goes_on(
    club, monkeypatch, caplog, expected_errors
):
    ann, _ = await club.dealt(**TWO)
    expected_errors.append("Unexpected error")
    with monkeypatch.context() as patch:
        patch.setattr(play, "make", lambda *_: 1 / 0)
        assert (await ann.play("9c")).text == words("refusal-unexpected")
    (logged,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert logged.getMessage() == f"Unexpected error in durak:play:{club.state.id}"
    await ann.play("9c")
    assert "Ann led 9♣" in club.table.text


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_the_writers_outlast_a_run_of_failures(club, status):
    ann, boris = await club.dealt(**TWO)
    club.env.inject_error("PATCH", "*", status=status, times=14)
    await ann.play("9c")
    assert not boris.hand.lit("play")
    await club.wait(10)
    assert boris.hand.playable == ["Jc"]
    assert club.table.headline == "Boris is defending"


async def test_an_expired_token_is_used_once(club):
    ann, _, _ = await club.dealt(trump="h", hands=["9c 9d 9s", "Jc 7s 8s", "Kd"])
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    before = len(club.requests("PATCH", "/webhooks"))
    for card in ("9c", "9d", "9s"):
        await ann.play(card)
    assert len(club.requests("PATCH", "/webhooks")) == before + 2


async def test_every_attempt_at_a_post_has_the_same_nonce(club):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=6)
    await club.lobby(1)
    await club.wait(10)
    attempts = club.requests("POST", "/messages")
    assert len(attempts) == 7
    assert len({each.json["nonce"] for each in attempts}) == len(club.tables()) == 1


async def test_a_buried_table_is_posted_again_between_bouts_and_a_buried_hand_is_replaced(club):
    ann, boris = await club.dealt(**TWO)
    table, hand = club.table.id, ann.hand.id
    await chat(club, 2)
    assert (await ann.play("9c")).id == hand
    await chat(club, 3)
    buried = boris.hand.id
    assert (await boris.play("Jc")).id != buried
    assert len(boris.private) == 1
    assert club.table.id == table
    await club.wait(2.5)
    (new,) = club.tables()
    assert new.id > table


async def test_a_table_that_is_nearly_an_hour_old_is_posted_again(club):
    (ann,) = await club.dealt(computers=1, **TWO)
    table = club.table.id
    await club.wait(56 * 60)
    await ann.play("9c")
    await club.wait(6)
    assert [each.id > table for each in club.tables()] == [True]


async def test_the_table_command_posts_it_again_at_the_bottom(club):
    await club.deal(2)
    old = club.table.id
    assert (await club.member().command("table")).private
    assert [each.id > old for each in club.tables()] == [True]


async def test_a_stray_copy_of_the_table_is_deleted_when_it_is_tapped(club):
    ann, _ = await club.deal(2)
    stray = club.table
    club.env.inject_error("DELETE", "/channels/*", status=403)
    await ann.command("table")
    assert len(club.tables()) == 2
    await ann.tap(stray, "hand")
    assert [each.id > stray.id for each in club.tables()] == [True]


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 50013), (400, 50083)])
async def test_a_channel_that_refuses_the_bot_is_not_written_to_until_someone_taps_there(club, status, code):
    ann, _ = await club.deal(2)
    before = len(club.requests("", "/channels"))
    club.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    await club.wait(600)
    assert len(club.requests("", "/channels")) - before <= 3
    club.env.backend.faults.clear()
    assert club.state.paused
    await ann.command("hand")
    assert words("seat-away") in club.table.text


async def test_the_game_goes_on_in_the_hands_when_the_bot_may_no_longer_post(club):
    players = await club.deal(2)
    club.deny(send_messages=True)
    before = len(club.requests("", "/channels"))
    await club.play_out(players)
    assert len(club.requests("", "/channels")) == before
    assert len(club.bot.tables) == 0


async def test_the_picture_goes_up_with_each_edit_and_the_text_alone_without_attach_files(club):
    ann, boris = await club.dealt(**TWO)
    await ann.play("9c")
    (gallery,) = [part for part in club.table.parts if "items" in part]
    assert "9♣" in gallery["items"][0]["description"]
    assert len(club.table.attachments) == 1
    club.deny(attach_files=True)
    await boris.play("Jc")
    assert club.table.attachments == []
    assert "9♣→J♣" in club.table.text


async def test_over_fifty_interactions_in_five_seconds_are_refused(club):
    ann = club.member()
    answers = [(await ann.command("hand")).text for _ in range(51)]
    assert answers == [words("refusal-no-table")] * 50 + [words("refusal-too-fast")]
    assert (await club.member().command("hand")).text == words("refusal-no-table")
    await club.wait(5.1)
    assert (await ann.command("hand")).text == words("refusal-no-table")


async def test_malformed_and_foreign_ids_change_nothing(club, monkeypatch):
    monkeypatch.setattr(RateLimit, "exceeded", lambda *_: False)  # or most taps would be refused unread
    other = Club(club.simulation, "Other")
    (host,) = await other.lobby(1)
    ann, _ = await club.dealt(**TWO)
    here, tables = club.state.id, list(club.bot.tables)
    tails = ["", ":", ":x", ":-1", ":٣", f":{10**30}", f":{here}:x:x:x:x:x", f":{other.state.id}"]
    odd = ["durak", "durak:", "other:play:1", f"durak:play:{here}:1:1:take:-:9c", f"durak:play:{here}:1:1:attack:-:1x"]
    verbs = sorted(set(club.bot._taps) - {"hand", "join", "deal", "solo", "end", "menu:end", "leave"})
    for count, custom_id in enumerate([*odd, *(f"durak:{verb}{tail}" for verb in verbs for tail in tails)]):
        answer = await ann.send_tap(club.table, custom_id)
        assert answer.private, (count, custom_id)
        club.env.backend.delete_message(answer.channel_id, answer.id)  # or each later tap is slower to simulate
    visitor = club.member(user=host.actor.user)
    for verb in ("join", "solo", "leave", "end"):
        assert (await visitor.tap(club.table, f"durak:{verb}:{other.state.id}")).text == words("refusal-table-closed")
    assert list(club.bot.tables) == tables


async def test_commands_are_synced_only_when_they_differ(club):
    assert len(club.requests("PUT", "/commands")) == 1
    await club.simulation.restart()
    assert len(club.requests("PUT", "/commands")) == 1
    club.env.backend.register_commands(None, [{"name": "old", "description": "gone", "type": 1}])
    await club.simulation.restart()
    assert len(club.requests("PUT", "/commands")) == 2


class TestCardEmojis:
    @pytest.fixture
    def tuning(self):
        return UNHURRIED

    async def test_an_interrupted_upload_resumes_and_only_a_deck_that_lacks_cards_is_in_text(self, club):
        backend = club.env.backend
        assert len(club.requests("POST", "/emojis")) == len(EMOJI_NAMES)
        for emoji in list(backend.application_emojis)[-3:]:
            backend.delete_application_emoji(emoji)
        club.env.inject_error("POST", "/applications/*/emojis", status=400)
        await club.simulation.restart()
        usual = Club(club.simulation, "Other")
        await usual.deal(2)
        ann, _ = await club.deal(2, deck=52)
        assert "<:card_" in usual.table.text and "<:card_" not in club.table.text + repr(ann.hand.parts)
        assert all("id" not in part.get("emoji", {}) for part in ann.hand.parts)
        await club.wait(61)
        assert len(club.requests("POST", "/emojis")) == len(EMOJI_NAMES) + 4
        assert "<:card_" in (await ann.command("hand")).text

    async def test_an_emoji_that_is_deleted_is_uploaded_again_within_the_hour(self, club):
        backend = club.env.backend
        backend.delete_application_emoji(next(iter(backend.application_emojis)))
        await club.wait(3601)
        assert sorted(emoji.name for emoji in backend.application_emojis.values()) == sorted(EMOJI_NAMES)

    async def test_a_refused_emoji_does_not_cost_the_answer(self, club):
        ann, boris = await club.dealt(**TWO)
        message = "In components.0.components.1.emoji.id: Invalid emoji"
        club.env.inject_error("POST", "/interactions/*", status=400, code=50035, message=message)
        assert "9♣" in (await ann.play("9c")).text
        assert boris.hand.playable == ["Jc"]
        assert club.state.phase is Phase.PLAYING
