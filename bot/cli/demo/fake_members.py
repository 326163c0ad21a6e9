"""Simulated members who play at the demo's night."""

from collections.abc import Sequence
from random import Random

from simcord import ChannelHandle, MemberActor
from simcord.actors import _component_interaction

from bot.ai import easy
from bot.cli.demo.simulation import Simulation
from bot.nights import Night, rounds
from bot.tables import Phase, table_view_of
from bot.tables.playing.play import Intent, terms
from bot.ui import ids

_THINKING = (0.8, 2.5)  # seconds
_EPHEMERAL = 1 << 6


class FakeMembers:
    """Taps buttons for each member as a person would, with the easy computer player choosing their moves."""

    def __init__(
        self, simulation: Simulation, channel: ChannelHandle, members: Sequence[MemberActor], rng: Random
    ) -> None:
        self._simulation, self._channel, self._members, self._rng = simulation, channel, members, rng
        self._due: dict[int, float] = {}  # when each member who has something to tap will do so

    async def act(self) -> None:
        """Tap for each member who has thought for long enough."""
        for member in self._members:
            nights = self._simulation.bot.nights.in_channel(self._channel.id)
            tap = next(filter(None, (self._next_tap(night, member.id) for night in nights)), None)
            now = self._simulation.now()
            if tap is None:
                self._due.pop(member.id, None)
            elif now >= self._due.setdefault(member.id, now + self._rng.uniform(*_THINKING)):
                del self._due[member.id]
                await self._tap(member, *tap)

    def _next_tap(self, night: Night, user: int) -> tuple[str, int | None] | None:
        """Return the button that the member taps next, with the public message's id if it is not in their hand."""
        if night.entrant(user) is None:
            welcome = not night.running and user not in night.removed
            return (ids.make("signup", night.id), night.message_ids.message) if welcome else None
        bot = self._simulation.bot
        pinged = any(each.user == user for each in night.message_ids.reminders)
        if user in night.called or (pinged and not bot.messages.of_night(night).has_live_hand(user)):
            return ids.make("hand", "night", night.id), night.message_ids.message
        if user in rounds.awaited(night):
            return ids.make("ready", "night", night.id, night.round), None
        game = night.game_of(user)
        table = bot.tables.get(game.id) if game else None
        if table is None or table.phase is not Phase.PLAYING:
            return None
        seen = table_view_of(table, user)
        if not (seen.must_act and (view := seen.view)):
            return None
        move, bout = easy(view), view.bout
        intent = Intent(table.round, bout.number, move.action, move.card, move.target, terms(bout, move.action))
        return ids.of_intent(table.id, intent), None

    async def _tap(self, member: MemberActor, custom_id: str, public: int | None) -> None:
        messages = self._simulation.env.backend.messages[self._channel.id]
        hands = (each for each in reversed(messages.values()) if each.flags & _EPHEMERAL and each.visible_to(member.id))
        if message := messages.get(public) if public else next(hands, None):
            await _component_interaction(member, message, {"custom_id": custom_id, "component_type": 2})
