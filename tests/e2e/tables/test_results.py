"""What a result says, and its Ready button."""

import re

from tests.support.nights import begin, night, own, play_out

MINUS = "\N{MINUS SIGN}"


async def lose(club, fool):
    """End the game in one bout, which the leader wins unless they are to be the fool."""
    by_id = {each.id: each for each in club.members}
    first, second = (by_id[seat.user] for seat in club.state.seats[:2])
    hands = ["9c 6s", "Jc"] if fool is first else ["9c", "Jc 6s"]
    await club.arrange(trump="h", hands=[*hands, *[""] * (len(club.state.seats) - 2)])
    await first.play("9c")
    await second.play("Jc")
    await club.wait(3)


async def test_the_result_says_what_changed_and_tallies_the_games_played_through_play_again(club):
    ann, boris = await club.deal(2)
    await lose(club, boris)
    assert re.search(
        rf"\*\*Ann\*\* · \+(\d+) skill\n🃏 \*\*Boris\*\* · {MINUS}\1 skill\n-# Fool for the first time", club.table.text
    )
    assert "Fools after" not in club.table.text
    for _ in range(2):
        ended = club.table
        await ann.tap(ended, "again")
        await boris.tap(ended, "again")
        await club.simulation.restart()
        if club.table.lit("deal"):
            await ann.tap(club.table, "deal")
        for each in ann, boris:
            await each.tap(club.table, "hand")
        await lose(club, ann)
        assert ("now #1 in skill" in club.table.text) == ("after 2 games" in club.table.text)
    assert "Fools after 3 games: Ann\u00a0**2**, Boris\u00a0**1** · Game 3" in club.table.text
    assert "Fool twice" in club.table.text


async def test_the_tally_keeps_the_losses_of_someone_who_has_gone(club):
    ann, boris = await club.deal(2)
    await lose(club, boris)
    await ann.tap(club.table, "again")
    await club.wait(61)
    await (chen := club.member()).tap(club.table, "join")
    await ann.tap(club.table, "deal")
    await lose(club, chen)
    assert "Fools after 2 games: Chen\u00a0**1**, others\u00a0**1**" in club.table.text


async def test_the_fools_cards_are_in_text_without_pictures(club):
    club.deny(attach_files=True)
    _, boris = await club.deal(2)
    await lose(club, boris)
    assert "Left holding 6♠" in club.table.text


async def test_review_ends_with_the_last_bout_and_the_fools_cards(club):
    players = await club.deal(2)
    await club.play_out(players)
    page = await players[0].tap(club.table, "review")
    page = await players[0].tap(page, f"{page.lit('review')[0].rsplit(':', 2)[0]}:999:next")
    assert "is the fool!**\nLeft holding " in page.text


async def test_ready_shows_that_it_was_tapped_in_a_match_which_is_one_sitting(club):
    ann, boris = await club.lobby(2)
    await club.house_rule(ann, "table", "length", "match")
    await ann.tap(club.table, "deal")
    await lose(club, boris)
    await ann.tap(ann.hand, "ready")
    assert [(each["label"], each.get("disabled")) for each in ann.hand.controls("ready")] == [("✓ Ready", True)]
    assert (club.table.text.count("✅"), "**Ann** ✅" in club.table.text) == (1, True)
    await boris.tap(boris.hand, "ready")
    await lose(club, boris)
    assert "Fools after 2 games: Boris\u00a0**2**" in club.table.text
    assert ann.hand.lit("ready")


async def test_a_nights_hand_shows_the_result_and_ready_even_after_a_restart(club):
    people = await begin(club, 4, rounds=2)
    await play_out(club)
    (fool,) = (each for each in people if each.id == night(club).round_games[0].fool)
    fool.look()
    await fool.tap(own(fool), "ready")
    shown = own(fool).text
    assert f"{fool.name} was left holding" in shown
    assert re.search(rf"{MINUS}\d+ skill\n-# Fool for the first time", shown)
    assert [each["label"] for each in own(fool).controls("ready")] == ["✓ Ready"]
    await club.simulation.restart()
    await fool.tap(club.table, "hand")
    assert re.sub("<t:.*>", "", fool.hand.text) == re.sub("<t:.*>", "", shown)
