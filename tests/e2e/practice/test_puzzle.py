"""The daily puzzle, as people play it."""

from datetime import UTC, date, datetime, timedelta
from functools import cache

import pytest

from bot.engine import Action
from bot.practice import daily as daily_module
from bot.practice.daily import DailyPuzzle
from bot.practice.puzzle import EXTRAS, number_of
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


async def miss_thrice(member, seen, day):
    for _ in range(2):
        seen = await member.tap(await miss(member, seen, day), "puzzle-again")
        member.look()
    return await miss(member, seen, day)


async def abroad(club, member, zone):
    """Return the same person in another server, which has this time zone."""
    there = Club(club.simulation, "Elsewhere")
    same = there.member(user=member.actor.user)
    await club.env.settle()
    await club.store.servers.change(there.guild.id, member.id, 0, time_zone=zone)
    return same


async def wait_until_hour(club, hour):
    await club.simulation.restart(down_for=(hour * 3600 - club.simulation.now()) % DAY)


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
    assert "🟩⬜⬜ 1/3" in post.text and f"#{number_of(day)} " in post.text
    boris = club.member()
    assert (await boris.tap(post, "puzzle")).playable == seen.playable
    board = await boris.pick(await boris.command("leaderboard"), "what", "puzzle")
    assert board.private and "Ann · **🔥 2**" in board.text and "Boris" not in board.text
    assert words("board-fools") in (await boris.pick(board, "what", "fools")).text
    assert (await boris.command("leaderboard", by="puzzle")).text == board.text


async def test_a_second_try_counts_and_nothing_is_explained_before_it(club, ann):
    day, first, spare = today(club), await ann.command("puzzle"), await ann.command("puzzle")
    missed = await miss(ann, first, day)
    assert "2 tries left" in missed.text and not missed.lit("puzzle-why", "puzzle-share")
    number, mistake = day.toordinal(), daily_of(day).choice(wrong_lead(day))
    for early in (f"puzzle-solution:{number}:{mistake}", f"page:puzzle:{number}:0::0"):
        assert (await ann.tap(missed, f"durak:{early}")).text == missed.text
    second = await ann.tap(missed, "puzzle-again")
    assert "Try 2 of 3" in second.text
    for late in (button_for(spare, wrong_lead(day)), f"durak:puzzle-again:{number}"):
        ann.look()
        assert (await ann.tap(spare, late)).text == second.text
    done = await solve(ann, second, day)
    assert "🟥🟩⬜ 2/3" in done.text and words("puzzle-streak", count=1) in done.text


async def test_each_server_has_its_own_date_and_the_tries_are_the_same_in_all(club, ann):
    await wait_until_hour(club, 6)
    day, west = today(club), await abroad(club, ann, "UTC-12")
    seen = await west.command("puzzle")
    assert f"#{number_of(day) - 1} " in seen.text and f"#{number_of(day)} " in (await ann.command("puzzle")).text
    await west.tap(seen, button_for(seen, wrong_lead(day - timedelta(1))))
    here = await ann.command("puzzle")
    here = await ann.tap(here, labelled(here, words("puzzle-button.yesterday")))
    assert here.playable == (await west.command("puzzle")).playable != seen.playable


async def test_a_day_that_lapsed_in_one_server_is_not_scored_in_one_that_is_behind(club, ann):
    await wait_until_hour(club, 6)
    day, seen, west = today(club), await ann.command("puzzle"), await abroad(club, ann, "UTC-12")
    await club.simulation.restart(down_for=2 * DAY)
    assert words("puzzle-unscored") in (await ann.tap(seen, button_for(seen, wrong_lead(day)))).text
    there = await west.command("puzzle")
    assert words("puzzle-unscored") in (await west.tap(there, f"durak:puzzle:{day.toordinal()}")).text


async def test_another_one_is_unscored_and_only_so_many_are_ever_made(club, ann, monkeypatch):
    made = []
    monkeypatch.setattr("bot.practice.daily.extra_puzzle", lambda extra: made.append(extra) or pinned(0))
    day = today(club)
    done = await solve(ann, await ann.command("puzzle"), day)
    stored = await club.store.puzzles.tries(ann.id, date.min)
    asked = await ann.tap(done, "puzzle-another")
    ann.look()
    extra = await ann.tap(asked, "durak:puzzle-extra:hard")
    assert words("puzzle-unscored") in extra.text and made[0].difficulty == "hard"
    ann.look()
    solution = await ann.tap(await ann.tap(await miss(ann, extra, day), "puzzle-why"), "puzzle-solution")
    assert not solution.lit("puzzle-share") and await club.store.puzzles.tries(ann.id, date.min) == stored
    ann.look()
    await ann.tap(solution, "durak:puzzle-extra:hard")
    assert len(set(made)) == 2
    for bad in (f"puzzle-again:hard.{day.toordinal()}.{EXTRAS}", "puzzle-extra:brutal", "puzzle-again:easy.0.0"):
        ann.look()
        assert (await ann.tap(solution, f"durak:{bad}")).text == words("refusal-unknown-button")
    old = await ann.tap(solution, f"durak:puzzle-again:hard.{day.toordinal() - 2}.0")
    assert words("puzzle-another.gone") in old.text and len(made) == 2


async def test_a_miss_is_explained_and_a_later_win_is_not_scored(club, ann):
    day = today(club)
    missed = await miss_thrice(ann, await ann.command("puzzle"), day)
    assert "Not solved" in missed.text
    why = await ann.tap(missed, "puzzle-why")
    assert f"1. You lead {spelled(wrong_lead(day).card)[:-1]}" in why.text and "cost you the win" in why.text
    solution = await ann.tap(why, "puzzle-solution")
    assert f"1. You lead {spelled(daily_of(day).puzzle.solution.card)[:-1]}" in solution.text
    assert why.lit("puzzle-share") == solution.lit("puzzle-share") == missed.lit("puzzle-share")
    await ann.tap(solution, "puzzle-share")
    assert "🟥🟥🟥 X/3" in club.public()[0].text
    again = await ann.tap(solution, "puzzle-again")
    await club.simulation.restart()
    done = await solve(ann, again, day)
    assert words("puzzle-solved") in done.text and words("puzzle-unscored") in done.text
    assert "🟥🟥🟥 X/3" in done.text
    assert (await ann.command("puzzle")).text == missed.text


async def test_no_second_message_server_or_restart_takes_a_move_back(club, ann):
    day, first, spare = today(club), await ann.command("puzzle"), await ann.command("puzzle")
    right = button_for(spare, daily_of(day).puzzle.solution)
    missed = await ann.tap(first, button_for(first, wrong_lead(day)))
    assert (await ann.tap(first, button_for(first, wrong_lead(day)))).text == missed.text
    await club.simulation.restart()
    assert (await ann.tap(spare, right)).text == missed.text
    assert (await (await abroad(club, ann, "UTC")).command("puzzle")).text == missed.text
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
    assert words("puzzle-still-open") in tuesday.text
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
    assert (await club.store.puzzles.tries(ann.id, date.min))[monday].solved is False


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


async def test_a_day_on_which_the_bot_was_off_costs_nothing_and_a_skipped_one_is_said_to_be_forgiven(club, ann):
    await solve(ann, await ann.command("puzzle"), today(club))
    await club.simulation.restart(down_for=2 * DAY)
    done = await solve(ann, await ann.command("puzzle"), today(club))
    assert words("puzzle-streak", count=2) in done.text and "forgiven" not in done.text
    await club.wait(2 * DAY)
    done = await solve(ann, await ann.command("puzzle"), today(club))
    assert words("puzzle-streak", count=3) in done.text and "forgiven" in done.text


async def test_no_button_makes_an_old_ending_that_its_reader_never_opened(club, ann, monkeypatch):
    seen, old, made = await ann.command("puzzle"), today(club).toordinal() - 400, []
    monkeypatch.setattr("bot.practice.daily.puzzle_of", made.append)
    for tap in (f"puzzle:{old}", f"puzzle-again:{old}", f"puzzle-why:{old}:0", f"take:puzzle:{old}:0:"):
        assert (await ann.tap(seen, f"durak:{tap}")).text == words("refusal-unknown-button")
    assert not made


async def test_the_miss_that_ends_a_streak_says_so_once(club, ann):
    await solve(ann, await ann.command("puzzle"), today(club))
    said = []
    for _ in range(3):
        await club.wait(DAY)
        done = await miss_thrice(ann, await ann.command("puzzle"), today(club))
        said.append(words("puzzle-streak-lost") in done.text)
    assert said == [False, True, False]
