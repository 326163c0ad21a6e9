import asyncio
import gc
import re

import pytest

from bot.cli.demo.simulation import UNHURRIED
from bot.delivery.messages.hand import Hand
from bot.engine import result_of
from tests.club import words


async def stored_result(club):
    game = await club.store.tables.game(int(club.table.lit("again")[0].split(":")[2]))
    return result_of(game.record.replay())


@pytest.mark.parametrize(
    ("preset", "seats"),
    [pytest.param("classic", 2, marks=pytest.mark.real_pictures), ("night-one", 4), ("transfer", 6)],
)
async def test_a_whole_game_is_played_by_tapping_and_reaches_the_leaderboard_unless_beginner(club, preset, seats):
    players = await club.deal(seats, rules=preset)
    await club.play_out(players)
    fool = (await stored_result(club)).fool
    assert club.table.headline == (words("result-draw") if fool is None else f"{players[fool].name} is the fool!")
    assert all(player.hand.lit("again") for player in players)
    assert len(club.tables()) == 1
    assert len(club.bot.tables) == 0
    board = await players[0].command("leaderboard")
    listed = re.findall("|".join(player.name for player in players), board.text)
    assert set(listed) == (set() if preset == "night-one" else {player.name for player in players})
    assert fool is None or not listed or listed[0] == players[fool].name


class TestWithCardEmojis:
    @pytest.fixture
    def tuning(self):
        return UNHURRIED

    async def test_one_person_plays_the_computer_in_one_tap(self, club):
        (ann,) = await club.lobby(1)
        await ann.tap(club.table, "solo")
        assert all(card["emoji"]["name"].startswith("card_") for card in ann.hand.controls("play"))
        await club.play_out([ann])
        assert (await stored_result(club)) is not None
        assert club.pings() == []


async def test_play_again_seats_only_those_who_tap_it_and_the_fool_deals(club):
    ann, boris, chen = await club.deal(3, computers=1, rules="transfer")
    await club.arrange(trump="h", hands=["9c", "6d 7d", "", ""], transfer=True)
    await ann.play("9c")
    await boris.tap(boris.hand, "take")
    await club.wait(3)
    assert club.table.headline == "Boris is the fool!"
    assert boris.hand.headline == words("result-you")
    result = club.table

    await boris.tap(boris.hand, "again")
    await ann.tap(result, "again")
    assert [seat.name for seat in club.state.seats] == ["Ann", "Boris", ""]
    assert "Transfer" in club.table.text
    assert chen.hand.lit("again")
    assert club.tables()[0].text == result.text
    await ann.tap(club.table, "deal")
    assert club.state.game.deal.lead == 2
    assert club.state.game.deal.announced is None


@pytest.mark.real_pictures
async def test_the_result_shows_the_fools_cards_and_epaulettes(club):
    ann, boris = await club.dealt(trump="h", hands=["6c 6d", "7s 8s"])
    await ann.play("6c")
    await ann.play("6d")
    await boris.tap(boris.hand, "take")
    (slot,) = (part for part in club.table.parts if "items" in part)
    assert slot["items"][0]["description"].replace("\N{VARIATION SELECTOR-15}", "") == (
        "In a fool's cap with bells: Boris · Sixes are pinned on as epaulettes · Left holding 6♣ 6♦ 7♠ 8♠"
    )
    assert "Left holding" not in club.table.text
    assert len(club.table.attachments) == len(ann.hand.attachments) == len(boris.hand.attachments) == 1


async def test_a_draw_has_no_fool(club):
    ann, boris = await club.dealt(trump="h", hands=["6c", "7c"])
    await ann.play("6c")
    await boris.play("7c")
    assert club.table.headline == ann.hand.headline == words("result-draw")


async def test_play_again_opens_a_new_lobby_if_the_first_to_tap_it_has_gone_on_alone(club):
    ann, boris = await club.dealt(trump="h", hands=["6c", "7c"])
    await ann.play("6c")
    await boris.play("7c")
    await ann.tap(ann.hand, "again")
    await club.wait(61)
    await ann.tap(club.table, "solo")
    assert (await boris.tap(boris.hand, "again")).headline == words("hand-waiting")


async def test_a_rematch_forgets_a_fool_who_stays_away_and_still_has_them_deal_if_they_join(
    club,
):
    ann, boris = await club.deal(2)
    await boris.tap(await boris.command("leave"), "concede")
    await ann.tap(ann.hand, "again")
    await club.wait(61)
    assert str(boris.id) not in (await club.store.tables.load(club.state.id)).state
    await boris.tap(club.table, "join")
    assert "**Boris** · dealer" in club.table.text


async def test_an_answered_tap_is_freed_without_the_garbage_collector(club):
    ann, _ = await club.dealt(trump="h", hands=["9c 9d 10s", "Ac Ah 6d"])
    taps = []

    @club.bot.listen()
    async def on_interaction(interaction):
        taps.append(interaction)

    await ann.play("9c")
    (tap,) = taps
    assert tap.response.is_done()
    assert tap not in gc.get_referents(tap.response)


async def test_a_finished_table_leaves_no_task_or_token_behind(club):
    tasks = asyncio.all_tasks()
    ann, _ = await club.deal(2)
    await ann.tap(await ann.command("leave"), "concede")
    gc.collect()
    assert asyncio.all_tasks() <= tasks
    assert [each for each in gc.get_objects() if isinstance(each, Hand) and each._clock is club.simulation] == []
