"""The daily puzzle, as people play it."""

from datetime import UTC, date, datetime, timedelta
from functools import cache

import pytest

from bot.engine import Action
from bot.practice import daily as daily_module
from bot.practice.daily import DailyPuzzle
from bot.ui.card_labels import spelled
from tests.club import Club, words
from tests.support.past_games import labelled
from tests.support.puzzles import pinned

DAY = 86_400


@cache
def _daily(day, puzzle):
    return DailyPuzzle(day)


def daily_of(day):
    """Return a day's `DailyPuzzle`. It is cached by the ending too, since tests pin different endings to one day."""
    return _daily(day, daily_module.puzzle_of(day))


def today(club):
    return datetime.fromtimestamp(club.simulation.now(), UTC).date()


@pytest.fixture
async def ann(club, monkeypatch):
    """Return a member on a Monday. The club begins on the real date, so every week gets the same endings."""
    monkeypatch.setattr("bot.practice.daily.puzzle_of", lambda day: pinned(day.weekday())._replace(day=day))
    await club.simulation.restart(down_for=-today(club).weekday() % 7 * DAY)
    return club.member()


def button_for(seen, move):
    if move.card:
        return next(each for each in seen.lit("play") if each.endswith(f":{move.card}"))
    return seen.lit(move.action)[0]


def wrong_lead(day):
    puzzle = daily_of(day).puzzle
    return next(move for move in puzzle.game.legal() if move != puzzle.solution)


def winning_moves(day):
    daily, choices = daily_of(day), ""
    while not (line := daily.line(choices)).over:
        move = next(each for each in line.game.legal(line.seat) if not daily.lesson(choices + daily.choice(each)))
        choices += daily.choice(move)
        yield move


async def solve(member, seen, day):
    for move in winning_moves(day):
        seen = await member.tap(seen, button_for(seen, move))
        member.look()
    return seen


async def play_on(member, seen):
    while taps := seen.lit("play", "take", "pass"):
        member.look()
        seen = await member.tap(seen, taps[0])
    member.look()
    return seen


async def miss(member, seen, day):
    return await play_on(member, await member.tap(seen, button_for(seen, wrong_lead(day))))


def names(seen, card):
    return spelled(card).replace("\ufe0e", "") in seen.text


async def test_solving_it_keeps_a_streak_that_is_shared_once_and_spoils_nothing(club, ann):
    for streak in (1, 2):
        day, seen = today(club), await ann.command("puzzle")
        puzzle = daily_of(day).puzzle
        assert seen.private and seen.attachments and not club.public()
        assert set(seen.playable) == set(map(str, puzzle.game.hands[puzzle.seat]))
        assert all(names(seen, card) for card in puzzle.game.hands[1 - puzzle.seat])
        done = await solve(ann, seen, day)
        assert done.id == seen.id and words("puzzle-solved") in done.text
        assert words("puzzle-streak", count=streak) in done.text
        await club.wait(DAY * (streak == 1))
    await ann.tap(done, "puzzle-share")
    assert (await ann.tap(done, "puzzle-share")).text == words("puzzle-shared.already")
    (post,) = club.public()
    assert "**Ann** solved" in post.text and "2 days in a row" in post.text and not set(post.text) & set("♣♦♥♠")
    boris = club.member()
    assert (await boris.tap(post, "puzzle")).playable == seen.playable
    board = await boris.pick(await boris.command("leaderboard"), "what", "puzzle")
    assert board.private and "Ann · **🔥 2**" in board.text and "Boris" not in board.text
    assert words("board-fools") in (await boris.pick(board, "what", "fools")).text
    assert (await boris.command("leaderboard", by="puzzle")).text == board.text


async def test_a_miss_is_explained_and_a_later_win_is_not_scored(club, ann):
    day = today(club)
    missed = await miss(ann, await ann.command("puzzle"), day)
    assert "Not solved" in missed.text
    why = await ann.tap(missed, "puzzle-why")
    assert f"1. You lead {spelled(wrong_lead(day).card)[:-1]}" in why.text and "cost you the win" in why.text
    solution = await ann.tap(why, "puzzle-solution")
    assert f"1. You lead {spelled(daily_of(day).puzzle.solution.card)[:-1]}" in solution.text
    again = await ann.tap(solution, "puzzle-again")
    await club.simulation.restart()
    done = await solve(ann, again, day)
    assert words("puzzle-solved") in done.text and words("puzzle-unscored") in done.text
    assert not done.lit("puzzle-share")
    assert (await ann.command("puzzle")).text == missed.text


async def test_no_second_message_server_or_restart_takes_a_move_back(club, ann):
    day, first, spare = today(club), await ann.command("puzzle"), await ann.command("puzzle")
    right = button_for(spare, daily_of(day).puzzle.solution)
    missed = await ann.tap(first, button_for(first, wrong_lead(day)))
    assert (await ann.tap(first, button_for(first, wrong_lead(day)))).text == missed.text
    await club.simulation.restart()
    assert (await ann.tap(spare, right)).text == missed.text
    abroad = Club(club.simulation, "Elsewhere").member(user=ann.actor.user)
    await club.env.settle()
    assert (await abroad.command("puzzle")).text == missed.text
    assert len((await club.store.puzzles.tries(ann.id, day))[day].choices) == 1


async def test_nothing_unscored_is_shown_while_the_try_is_at_stake(club, ann):
    day, seen = today(club), await ann.command("puzzle")
    number, mistake = day.toordinal(), daily_of(day).choice(wrong_lead(day))
    for old in (f"puzzle-again:{number}", f"puzzle-solution:{number}:{mistake}", f"page:puzzle:{number}:0:{mistake}:0"):
        assert (await ann.tap(seen, f"durak:{old}")).text == seen.text
    for bad in (f"puzzle-again:{number + 1}", f"take:puzzle:{number}:1:", f"take:puzzle:{number}:1:zz"):
        assert (await ann.tap(seen, f"durak:{bad}")).text == words("refusal-unknown-button")


async def test_a_try_that_crosses_midnight_counts_for_its_own_day(club, ann):
    monday = today(club)
    await ann.command("puzzle")
    await club.wait(DAY)
    tuesday = await ann.command("puzzle")
    done = await solve(ann, await ann.tap(tuesday, labelled(tuesday, words("puzzle-button.yesterday"))), monday)
    done = await solve(ann, await ann.tap(done, labelled(done, words("puzzle-button.today"))), monday + timedelta(1))
    assert words("puzzle-streak", count=2) in done.text


async def test_yesterdays_can_be_finished_after_todays_and_no_result_is_shared_twice(club, ann):
    monday = today(club)
    await ann.command("puzzle")
    await club.simulation.restart(down_for=DAY)
    tuesday = await solve(ann, await ann.command("puzzle"), monday + timedelta(1))
    done = await solve(ann, await ann.tap(tuesday, labelled(tuesday, words("puzzle-button.yesterday"))), monday)
    assert words("puzzle-streak", count=2) in done.text
    tuesday = await ann.command("puzzle")
    assert not tuesday.lit("puzzle")
    answers = [(await ann.tap(seen, "puzzle-share")).text for seen in (done, tuesday, done, tuesday)]
    assert answers[2:] == [words("puzzle-shared.later"), words("puzzle-shared.already")]
    assert len(club.public()) == 2


async def test_a_try_left_for_two_days_is_played_out_unscored(club, ann):
    monday, seen = today(club), await ann.command("puzzle")
    await club.simulation.restart(down_for=2 * DAY)
    assert words("puzzle-unscored") in (await solve(ann, seen, monday)).text
    assert (await club.store.puzzles.tries(ann.id, date.min))[monday].solved is None


async def test_no_card_moves_into_the_place_of_one_that_was_played(club, ann):
    day, seen = today(club), await ann.command("puzzle")
    places = seen.playable
    for move in list(winning_moves(day))[:-1]:
        seen = await ann.tap(seen, button_for(seen, move))
        assert [part["custom_id"].split(":")[-1] for part in seen.controls("play", "why", "gap")] == places


async def test_a_grey_card_says_why_and_plays_nothing(club, ann):
    await club.simulation.restart(down_for=DAY)
    seen = await ann.command("puzzle")
    while not seen.lit("why"):
        seen = await ann.tap(seen, seen.lit("play", "take", "pass")[0])
    told = await ann.tap(seen, "why")
    assert "⚠️" in told.text and "⚠️" not in seen.text
    assert told.lit("play", Action.TAKE, Action.PASS) == seen.lit("play", Action.TAKE, Action.PASS)


async def test_a_day_on_which_the_bot_was_off_is_forgiven_and_one_that_was_left_out_is_not(club, ann):
    await solve(ann, await ann.command("puzzle"), today(club))
    await club.simulation.restart(down_for=2 * DAY)
    assert words("puzzle-streak", count=2) in (await solve(ann, await ann.command("puzzle"), today(club))).text
    await club.wait(2 * DAY)
    assert words("puzzle-streak", count=1) in (await solve(ann, await ann.command("puzzle"), today(club))).text


async def test_no_button_makes_an_old_ending_that_its_reader_never_opened(club, ann, monkeypatch):
    seen, old, made = await ann.command("puzzle"), today(club).toordinal() - 400, []
    monkeypatch.setattr("bot.practice.daily.puzzle_of", made.append)
    for tap in (f"puzzle:{old}", f"puzzle-again:{old}", f"puzzle-why:{old}:0", f"take:puzzle:{old}:0:"):
        assert (await ann.tap(seen, f"durak:{tap}")).text == words("refusal-unknown-button")
    assert not made
