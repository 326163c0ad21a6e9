"""Two people who play in a server on the wire stand-in, in real time."""

import asyncio

from simcord.components import walk_components

from cogs.double_taps import MOMENT


def lit(message, *verbs):
    ids = [part.get("custom_id", ":") for part in walk_components(message["components"]) if not part.get("disabled")]
    return [each for each in ids if each.split(":")[1] in verbs]


class Room:
    """Two people in one server, who tap the first lit button that they see."""

    after_the_deal = MOMENT + 0.1  # seconds, or the host's first move would be half of a double tap

    def __init__(self, wire, guild):
        self.wire, self.guild, self.users = wire, guild, (guild + 1, guild + 2)

    def newest(self, viewer, *verbs):
        """Return a viewer's newest private message with one of these verbs lit, or for None the public one."""
        messages = reversed(self.wire.messages.get(self.guild, {}).values())
        return next((m for m in messages if m["viewer"] == viewer and lit(m, *verbs)), None)

    async def until(self, found):
        async with asyncio.timeout(60):
            while not (result := found()):
                await self.wire.changed.wait()
        return result

    async def command(self, user, name, **options):
        given = [
            {"name": key, "type": 3 if isinstance(value, str) else 4, "value": value} for key, value in options.items()
        ]
        subcommand = {"type": 1, "name": name, "options": given}
        await self.wire.interact(self.guild, user, {"id": "1", "type": 1, "name": "durak", "options": [subcommand]})

    async def tap(self, user, message, *verbs):
        await self.wire.interact(self.guild, user, {"custom_id": lit(message, *verbs)[0], "component_type": 2}, message)

    async def deal(self, **options):
        host, guest = self.users
        await self.command(host, "start", **options)
        lobby = await self.until(lambda: self.newest(None, "join"))
        await self.tap(guest, lobby, "join")
        await self.tap(host, lobby, "deal")
        await asyncio.sleep(self.after_the_deal)

    async def move(self):
        """Make one move, or return False if the game is over."""

        def next_tap():
            if self.newest(None, "again"):
                return "over"
            return next(((u, hand) for u in self.users if (hand := self.newest(u, "play", "take", "pass"))), None)

        if (tap := await self.until(next_tap)) != "over":
            await self.tap(*tap, "play", "take", "pass")
        return tap != "over"

    async def reopen_hands(self):
        """Open both hands again, as after a reload of the app, which forgets every private message."""
        channel = self.wire.messages[self.guild]
        for message in [each for each in channel.values() if each["viewer"]]:
            del channel[message["id"]]
        for user in self.users:
            await self.command(user, "hand")

    def forget(self):
        wire = self.wire
        del wire.messages[self.guild]
        wire.tokens = {name: token for name, token in wire.tokens.items() if token["channel"] != self.guild}
        wire.nonces = {key: message for key, message in wire.nonces.items() if key[0] != self.guild}
