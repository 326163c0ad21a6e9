"""Getting people to a table: invitations and the queue."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.delivery.transport import membership, places, threads
from bot.delivery.transport.errors import FAULTS
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.request_queue import Urgency
from bot.runtime.refusals import Refusal, Refused
from bot.storage import InviteStatus
from bot.tables import Person, Phase, PlaceKind, Table, table_view_of
from bot.tables.gathering import invitations
from bot.tables.timers.reminders import INVITED
from bot.ui import names
from bot.ui.components import Screen, plain_message
from bot.ui.ids import IdFields
from bot.ui.screens.tables import invitations as screens
from bot.ui.screens.tables import players_panel
from cogs.base import Cog, channel_of, guild_of, person_of, tap

_REFUSED = {InviteStatus.CLOSED: Refusal.NOT_INVITABLE, InviteStatus.DECLINED: Refusal.DECLINED}


class Guest(NamedTuple):
    """Someone who was named in an invitation."""

    person: Person
    can_come: bool  # not a bot, and able to see this channel as far as is known


def guests_of(interaction: discord.Interaction, users: Sequence[int]) -> list[Guest]:
    """Read the guests from what Discord sent with the command or the menu, since the bot has no list of members."""
    data: Any = interaction.data
    resolved, guests = data.get("resolved", {}), []
    in_chat = places.place_of(interaction).kind is PlaceKind.CHAT  # Discord does not say who is in one
    for user in dict.fromkeys(users):
        if (account := resolved.get("users", {}).get(str(user))) is None:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        member = resolved.get("members", {}).get(str(user))
        name = (member or {}).get("nick") or account.get("global_name") or account["username"]
        granted = discord.Permissions(int((member or {}).get("permissions", discord.Permissions.all().value)))
        sees = in_chat or (member is not None and (granted.view_channel or granted.administrator))
        can_come = sees and not account.get("bot")
        guests.append(Guest(Person(user, name, username=account["username"]), can_come))
    return guests


class InvitationsCog(Cog):
    """Invites people, and seats or queues those who come."""

    @tap("invite")
    async def pick_guests(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self.mark_present(interaction, fields.number())
        invitations.require_inviter(table, interaction.user.id)
        said, _ = await self.invite(interaction, table.id, guests_of(interaction, fields.picked_ids()))
        await self._show(interaction, table.id, said)

    @tap("next")
    async def queue_up(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self.sit_or_queue(interaction, fields.number(), queue_at_a_game=True)

    @tap("decline")
    async def decline(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Decline an invitation, whose id names its guest, or else leave the queue, wherever it has moved to."""
        table_id, user = fields.number(), interaction.user.id
        if fields:
            if fields.number() != user:
                raise Refused(Refusal.NOT_YOUR_INVITATION)
            await self.withdraw(interaction, self.table_for(interaction, table_id))
            return
        tables = self.tables.in_server(guild_of(interaction))
        here = (each for each in tables if each.id == table_id or each.venue.channel == interaction.channel_id)
        if table := next((each for each in here if invitations.can_withdraw(each, user)), None):
            await self.withdraw(interaction, table)
        elif not await self.leave_between_tables(interaction):
            raise Refused(Refusal.NOT_AWAITED)

    async def require_reachable(self, interaction: discord.Interaction, guest: Guest) -> None:
        """Refuse a guest who cannot be invited. A challenge checks this before it opens a table."""
        user, now = interaction.user.id, self.clock.now()
        if guest.person.id == user:
            raise Refused(Refusal.NOT_YOURSELF)
        if not guest.can_come:
            raise Refused(Refusal.CANNOT_COME, name=names.escaped(guest.person.name))
        if code := _REFUSED.get(await self.store.pings.reach(guild_of(interaction), user, guest.person.id, now)):
            raise Refused(code, name=names.escaped(guest.person.name))

    async def invite(
        self, interaction: discord.Interaction, table_id: int, guests: Sequence[Guest]
    ) -> tuple[str, bool]:
        """Invite the guests. Return a line for each, and whether all were pinged."""
        display, said, pinged = self.display(interaction), [], 0
        quiet = "invite.quiet" if threads.may_add_people(interaction) else "invite.private-thread"
        for guest in guests:
            name = names.escaped(guest.person.name)
            try:
                ping = await self._invite(interaction, table_id, guest)
            except Refused as refused:
                said.append(f"⚠️ {display.refusal(Refused(refused.code, **refused.details | {'name': name}))}")
            else:
                pinged += ping
                said.append(f"✓ {display.words('invite.done' if ping else quiet, name=name)}")
        return "\n".join(said), pinged == len(guests)

    async def invite_again(self, interaction: discord.Interaction, table: Table) -> str:
        """Ping the guests of a slow rematch that this person has opened. Return a line for each who was not pinged."""
        user, display, now, said = interaction.user.id, self.display(interaction), self.clock.now(), []
        for hold in (hold for hold in table.guest_list.held_seats if hold.by == user and not hold.ping):
            name = names.escaped(hold.name)
            code = _REFUSED.get(await self.store.pings.reach(table.venue.guild, user, hold.user, now))
            if code := code or await self._refusal_if_gone(table, hold.user):
                await self.tables.apply(table.id, invitations.release, [hold.user])
                said.append(f"⚠️ {display.refusal(Refused(code, name=name))}")
            elif await self.store.pings.invite(table.venue.guild, table.id, user, hold.user, now):
                await self.tables.apply(table.id, invitations.ping, hold.user)
            else:
                said.append(f"✓ {display.words('invite.quiet', name=name)}")
        return "\n".join(said)

    async def _refusal_if_gone(self, table: Table, user: int) -> Refusal | None:
        with suppress(*FAULTS):  # their seat is then held
            if await membership.fetch(self.sender, table.venue.guild, user, Urgency.FIRST) is None:
                return Refusal.NOT_INVITABLE
        return None

    async def reword(self, table: Table) -> None:
        """Edit the invitations that have gone out, whose pace and deadline have changed. Nobody is pinged again."""
        guests = [hold.user for hold in table.guest_list.held_seats if hold.by]
        for sent in table.message_ids.reminders:
            if sent.subject == INVITED and sent.user in guests and sent.channel and sent.message:
                edit = Payload(screens.invitation(table, sent.user)).edit_in_channel
                with suppress(*FAULTS):  # its Join works all the same
                    await self.sender.queued(
                        Urgency.FIRST, partial(edit, self.sender.client, sent.channel, sent.message)
                    )

    async def answer_call(self, interaction: discord.Interaction, table_id: int) -> None:
        """Seat or queue someone who was called. If that table has closed, the channel's present one will do."""
        guild = guild_of(interaction)
        shared = (each for each in self.tables.in_server(guild) if not each.hand_only)
        called_to = next((each for each in shared if each.id == table_id), None)
        if (table := called_to or self.tables.channel_table(guild, channel_of(interaction))) is None:
            raise Refused(Refusal.TABLE_CLOSED)
        await self.sit_or_queue(interaction, table.id, queue_at_a_game=True)

    async def sit_or_queue(self, interaction: discord.Interaction, table_id: int, *, queue_at_a_game: bool) -> None:
        before, user = await self.mark_present(interaction, table_id), interaction.user.id
        queueing = queue_at_a_game or before.phase is Phase.LOBBY
        table = await self.tables.join(table_id, person_of(interaction), or_queue=queueing)
        await self.answer_arrival(interaction, table)
        await self.note_accepted(before, user)

    async def note_accepted(self, before: Table, user: int) -> None:
        """Stop counting an invitation against its limits, given the table as it was before its guest sat down."""
        if inviter := next((hold.by for hold in before.guest_list.held_seats if hold.user == user), None):
            await self.store.pings.accepted(before.id, user, inviter)

    async def answer_arrival(self, interaction: discord.Interaction, table: Table, *, in_place: bool = False) -> None:
        """Answer someone who has just arrived with their hand, or else with their place in the queue."""
        user, words = interaction.user.id, self.words(interaction)
        if any(seat.user == user for seat in table.guest_list.queue):
            await self.reply(interaction, screens.queued(words, table, user))
        else:
            messages = self.messages.of_table(self.table_for(interaction, table.id))
            await messages.hand_for(interaction).answer(interaction, in_place=in_place, even_if_buried=True)

    async def withdraw(self, interaction: discord.Interaction, table: Table) -> None:
        user = interaction.user.id
        hold = next((hold for hold in table.guest_list.held_seats if hold.user == user), None)
        if hold and hold.by:
            await self.store.pings.declined(user, hold.by)
        await self.tables.apply(table.id, invitations.withdraw, user)
        await self.show(interaction, plain_message(self.words(interaction)("declined" if hold else "unqueued")))

    async def leave_between_tables(self, interaction: discord.Interaction) -> bool:
        """Leave the queue that waits for the channel's next table. If they are not in it, only return False."""
        left = await self.store.tables.leave_queue(guild_of(interaction), channel_of(interaction), interaction.user.id)
        if left:
            await self.show(interaction, plain_message(self.words(interaction)("unqueued")))
        return left

    def players(self, interaction: discord.Interaction, table: Table, done: str | None = None) -> Screen:
        """Draw the Players panel."""
        user, display, private = interaction.user.id, self.display(interaction), threads.is_private(interaction)
        return players_panel.screen(display, table_view_of(table, user).table, user, done, private_thread=private)

    async def _invite(self, interaction: discord.Interaction, table_id: int, guest: Guest) -> bool:
        """Invite one guest, and say whether they are pinged. The step is tried first, so a refusal uses no ping."""
        user, moment = interaction.user.id, self.tables.time.moment()
        await self.require_reachable(interaction, guest)
        invitations.invite(self.table_for(interaction, table_id), moment, user, guest.person, ping=False)
        ping = threads.may_add_people(interaction) and await self.store.pings.invite(
            guild_of(interaction), table_id, user, guest.person.id, moment.now
        )
        await self.tables.apply(table_id, invitations.invite, user, guest.person, ping=ping)
        return ping

    async def _show(self, interaction: discord.Interaction, table_id: int, done: str) -> None:
        await self.show(interaction, self.players(interaction, self.table_for(interaction, table_id), done))
