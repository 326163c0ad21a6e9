"""Whole games against each computer level, Hint and Review."""

import pytest

from bot.ai import Advice, AiService, Budget, Level, Reason
from bot.storage import Author
from bot.ui.card_labels import spelled
from tests.club import Club, words
from tests.support.ladder import climb


async def solo(club, level=Level.EASY):
    await climb(club.store, (club.members or [club.member()])[0].id, 6)
    (ann,) = await club.lobby(1, 1, deck=24)
    await ann.pick(club.table, "level", level)
    await ann.tap(club.table, "deal")
    return ann, club.state.game_id


async def on_turn(club, player):
    while not player.hand.lit("play", "take", "pass"):
        await club.wait(1)
    return player.hand


async def thrown_away(club):
    """Play a game in which Ann takes every attack, whatever she holds."""
    ann, game = await solo(club)
    while not (hand := ann.hand).lit("again"):
        taps = hand.lit("take") or hand.lit("pass", "play")
        await (ann.tap(hand, taps[-1]) if taps else club.wait(3))
    return ann, await club.store.tables.game(game)


@pytest.mark.parametrize("level", Level)
async def test_a_whole_game_is_played_against_each_level(club, level):
    ann, game = await solo(club, level)
    await club.play_out([ann])
    stored = await club.store.tables.game(game)
    assert [player.level for player in stored.players] == [None, level]
    assert stored.record.replay().over and stored.outcome.result
    theirs = {author for move, author in zip(stored.record.moves, stored.authors, strict=True) if move.seat == 1}
    assert Author.COMPUTER in theirs and Author.PERSON not in theirs
    assert club.bot.ai.fallbacks == 0


async def test_a_hint_names_a_legal_move_in_private_and_plays_nothing(club):
    ann, _ = await solo(club)
    hand = await on_turn(club, ann)
    before = club.state.game
    await ann.tap(hand, "hint")
    advised = []
    for _, action, card, target in before.legal(0):
        cards = {name: spelled(each) for name, each in (("card", card), ("target", target)) if each}
        advised.append(f"💡 **{words(f'advice-{action}', **cards)}** ".replace("\ufe0e", ""))
    assert any(line in ann.hand.text for line in advised)
    assert club.state.game == before and "💡" not in club.table.text
    await ann.tap(ann.hand, ann.hand.lit("play", "take")[0])
    assert "💡" not in ann.hand.text


async def test_two_people_have_no_hints_unless_the_house_rule_is_on(club):
    players = await club.deal(2)
    leader = players[club.state.game.bout.attacker]
    assert not leader.hand.controls("hint")
    assert words("refusal-no-hints") in (await leader.tap(leader.hand, f"durak:hint:{club.state.id}")).text


async def with_hints(club, **cards):
    players = await club.lobby(len(cards["hands"]))
    await club.house_rule(players[0], "table", "hints", "on")
    await players[0].tap(club.table, "deal")
    await club.arrange(**cards)
    return players


async def test_a_hint_never_says_to_pass_while_a_throw_is_held_back(club):
    ann, boris, chen = await with_hints(club, trump="h", hands=["9c 6d", "Jc Qs", "9s Kd"])
    await ann.play("9c")
    await boris.play("Jc")
    assert not chen.hand.lit("hint")
    early = await chen.tap(chen.hand, f"durak:hint:{club.state.id}")
    assert words("refusal-attacker-first") in early.text and "💡" not in early.text
    await club.wait(3.1)
    await chen.tap(chen.hand, "hint")
    assert "💡 **" in chen.hand.text


async def test_a_hint_can_be_to_wait_with_an_early_throw_in(club):
    ann, _ = await with_hints(club, trump="h", hands=["Ac Ah 6s", "7h 8h 9s"])

    async def hint(view):
        return Advice(view.legal[0], Reason.WAIT)

    club.bot.ai.hint = hint
    await ann.play("Ac")
    await ann.tap(ann.hand, "hint")
    assert f"💡 **{words('advice-wait')}** {words('reason-wait')}" in ann.hand.text


async def test_a_slow_hint_for_an_earlier_position_is_not_shown_for_a_later_one(club):
    ann, _ = await with_hints(club, trump="h", hands=["9c 9d 6s", "Jc Qs Kd"])
    delays = iter([10, 20, 20])

    async def hint(view):
        await club.simulation.sleep(next(delays))
        return Advice(view.legal[-1], Reason.THROW_IN if view.bout.pairs else Reason.LEAD_PAIR)

    club.bot.ai.hint = hint
    await ann.tap(ann.hand, "hint")
    await ann.play("9c")
    await ann.tap(ann.hand, "hint")
    await club.wait(11)
    assert words("hint-thinking") in ann.hand.text
    await club.wait(10)
    assert words("reason-throw-in") in ann.hand.text


async def test_review_steps_through_the_game_in_private_and_marks_a_needless_take(club):
    ann, game = await thrown_away(club)
    club.bot.ai.close()
    club.bot.ai = club.bot.get_cog("ReviewCog").ai = AiService(
        think=Budget(playouts=300)
    )  # enough to be sure of a mistake
    result, table, bouts = ann.hand, club.table, game.record.replay().past
    ann.look()
    page = await ann.tap(result, "review")
    assert page.private and page.id != result.id
    pages = [page]
    for _ in bouts[1:]:
        pages.append(await ann.tap(pages[-1], pages[-1].lit("review")[len(pages) > 1]))
    titles = [f"### {words('review-title', bout=bout.number, bouts=len(bouts))}" for bout in bouts]
    assert [each.text.splitlines()[0] for each in pages] == titles
    assert {each.id for each in pages} == {page.id}
    assert words("result-fool", name="Ann") in pages[-1].text
    marked = await ann.tap(pages[-1], pages[-1].lit("review")[-1])
    assert f"⚠️ **{words('story-take', name='Ann')}**" in marked.text
    assert (ann.hand.text, club.table.text) == (result.text, table.text)

    club.bot.ai.close()  # the verdicts are kept, so the coach is not asked again
    assert (await ann.tap(table, "review")).text == page.text
    await club.simulation.restart()
    assert (await ann.tap(page, "review")).text.splitlines()[0] == titles[1]


async def test_a_spectator_gets_the_game_without_marks_and_a_busy_coach_is_admitted(club):
    ann, _ = await thrown_away(club)
    club.bot.ai.close()
    watched, own = await club.member().tap(club.table, "review"), await ann.tap(club.table, "review")
    assert watched.private and "Ann" in watched.text
    assert own.text == f"{watched.text}\n-# {words('review-busy')}"
    club.bot.ai = club.bot.get_cog("ReviewCog").ai = AiService(think=Budget(playouts=300))
    assert (await ann.tap(own, "review")).lit("review")[-1].endswith(":mark")


async def test_an_erased_player_has_no_name_in_a_review(club):
    ann, _ = await thrown_away(club)
    await club.store.privacy.erase(ann.id)
    page = await club.member().tap(club.table, "review")
    assert "Ann" not in page.text and words("review-erased") in page.text


async def test_a_live_game_an_unknown_one_and_another_servers_cannot_be_reviewed(club):
    ann, game = await solo(club)
    for fields in (game, f"{game}:1:next", 12345):
        assert (await ann.tap(club.table, f"durak:review:{fields}")).text == words("refusal-no-review")
    await club.play_out([ann])
    stranger = Club(club.simulation, "Elsewhere").member()
    await club.env.settle()
    answer = await stranger.tap(await stranger.command("rules"), f"durak:review:{game}")
    assert answer.text == words("refusal-no-review")
