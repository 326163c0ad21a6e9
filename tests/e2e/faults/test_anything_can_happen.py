"""Taps, stale taps, timeouts, departures and restarts, in a seeded random order."""

from random import Random

import pytest

from bot.delivery.messages.reactions import Reactions
from bot.tables import Phase, table_view_of
from bot.tables.service import saving
from bot.tables.timers import alarms
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.tables import table as table_screen
from tests.club import Seen, words

MOVES = ("play", "take", "pass", "ready", "page")


class RandomPlay:
    def __init__(self, club, seed):
        self.club, self.rng, self.seen = club, Random(seed), []
        self.players = [club.member() for _ in range(4)]

    @property
    def table(self):
        return next(iter(self.club.bot.tables), None)

    def someone(self):
        return self.rng.choice([player for player in self.players if player.id in self.table.people])

    async def open(self):
        club, rng = self.club, self.rng
        rules = rng.choice(["classic", "transfer", "night-one"])
        host, *_ = await club.lobby(rng.randint(1, 4), rng.randint(1, 2), rules=rules)
        if rng.random() < 0.5:
            await club.house_rule(host, "table", "length", "match")
        await host.tap(club.table, "deal")

    async def tap(self):
        lit = [(p, hand) for p in self.players if p.id in self.table.people and (hand := p.hand) and hand.lit(*MOVES)]
        if not lit:
            return await self.club.wait(3)
        self.seen += lit
        player, hand = self.rng.choice(lit)
        return await player.tap(hand, self.rng.choice(hand.lit(*MOVES)))

    async def stale_tap(self):
        standing = self.club.env.backend.messages[self.club.channel.id]
        if old := [(player, hand) for player, hand in self.seen[-12:] if hand.id in standing]:
            player, hand = self.rng.choice(old)
            before, custom_id = self.table, self.rng.choice(hand.lit(*MOVES))
            await player.tap(hand, custom_id)
            if (after := self.table) and before.phase is Phase.PLAYING and after.round == before.round:
                for move in after.game.moves[len(before.game.moves) :]:
                    assert move.seat == before.seat_of(player.id)
                    assert str(move.card or move.action) in custom_id.split(":")
                    assert int(custom_id.split(":")[4]) == before.game.bout.number

    async def wait(self):
        await self.club.wait(self.rng.choice([2, 11, 61, 61, 200, 1000]))

    async def reopen(self):
        await self.someone().command("hand")

    async def leave(self):
        player = self.someone()
        if (answer := await player.command("leave")).lit("concede"):
            await player.tap(answer, "concede")

    async def vote(self):
        await self.someone().command("end")

    async def restart(self):
        await self.club.simulation.restart(down_for=self.rng.choice([0, 5000]))

    async def check(self):
        await self.club.wait(0.51)  # so that the next tap is not a double tap
        if (table := self.table) is None:
            assert not any(each.lit("hand", "join", "ready") for each in self.club.public())
            return
        stored = saving.restored(await self.club.store.tables.load(table.id))
        assert stored == table
        (shown,) = [each for each in self.club.tables() if each.lit("hand", "join", "ready")]
        capped = (await self.club.store.faces.of(table.venue.guild, ())).capped
        display = Display(words, CardLabels(), pictures=True, capped=capped).with_reactions(Reactions().at(stored))
        expected = table_screen.screen(display, table_view_of(stored, None)).parts[0]["components"]
        assert shown.text == "\n".join(p["content"] for p in expected if "content" in p).replace("\ufe0e", "")
        assert alarms.next_alarm(table).at >= self.club.simulation.now() - 0.001
        assert not self.club.bot.tables._runners[table.id]._timer.done()
        if table.phase is Phase.PLAYING:
            assert table.game.legal()
            self._check_hands(stored)

    def _check_hands(self, stored):
        messages = self.club.bot.messages.of_table(self.table)
        for player in self.players:
            seat, message = stored.seat_of(player.id), messages.hand(player.id)._message
            if seat in range(len(stored.dealt_in)) and message and len(stored.game.hands[seat]) <= 6:
                hand = Seen(self.club.env.backend.get_message(self.club.channel.id, message.id))
                buttons = {each["custom_id"].rsplit(":", 1)[1] for each in hand.controls("play", "why")}
                assert buttons == {str(card) for card in stored.game.hands[seat]}


@pytest.mark.parametrize("seed", range(3))
async def test_the_stored_game_is_the_shown_game_and_a_clock_is_always_running(club, seed):
    play = RandomPlay(club, seed)
    weights = {"tap": 50, "stale_tap": 15, "wait": 8, "reopen": 12, "leave": 2, "vote": 1, "restart": 3}
    for _ in range(200):
        (event,) = play.rng.choices(list(weights), weights.values()) if play.table else ["open"]
        await getattr(play, event)()
        await club.wait(0.2)
        await play.check()
    assert await club.store.count_games() > 0
