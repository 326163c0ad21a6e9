"""Just enough of Discord, on a loopback socket, to play against a bot in another process."""

import asyncio
import itertools
import json

from simcord.components import walk_components

from cogs.double_taps import MOMENT
from tests.support.login_server import USER, LoginServer, json_response
from tests.support.process import APPLICATION

EVERYTHING = str(2**47 - 1)
EPOCH = "2026-01-01T00:00:00+00:00"


class Wire(LoginServer):
    """A stand-in for Discord in which each server has one channel, which shares its id. So does a user's DM."""

    def __init__(self):
        super().__init__()
        self.links = {}  # by shard number and count
        self.messages = {}  # by channel, then by id
        self.tokens = {}  # each one's channel, user, message and answer
        self.nonces = {}
        self.changed = asyncio.Event()
        self.before_write = None  # awaited with the method and path of each request, to hold one up
        self._ids = itertools.count(10**17)

    def identified(self, link, shard):
        self.links[tuple(shard)] = link

    async def interact(self, guild, user, data, message=None):
        """Send an interaction from a server's channel or, with no `guild`, from the user's DM, and await its answer."""
        token, answered = f"token{next(self._ids)}", asyncio.Event()
        self.tokens[token] = {"channel": guild or user, "user": user, "message": message and message["id"]}
        self.tokens[token] |= {"done": answered, "answers": 0}
        place = {"channel": {"id": str(user), "type": 1}, "user": _member(user)["user"]}
        if guild:
            channel = {"id": str(guild), "type": 0, "name": "games", "position": 0}
            place = {"guild_id": str(guild), "channel": channel, "member": _member(user)}
        event = {
            **{"id": token[5:], "token": token, "application_id": str(APPLICATION), "version": 1, "data": data},
            **{"type": 3 if message else 2, "app_permissions": EVERYTHING, **place},
            "attachment_size_limit": 10**7,
        } | ({"message": message} if message else {})
        link = next(link for (number, count), link in self.links.items() if ((guild or 0) >> 22) % count == number)
        await link.send_json({"op": 0, "t": "INTERACTION_CREATE", "s": 2, "d": event})
        await asyncio.wait_for(answered.wait(), 30)

    async def rest(self, request):
        method, path = request.method, request.match_info["path"].split("/")
        if path[0] == "guilds" and path[2:3] == ["members"] and method == "GET":
            return json_response(_member(path[3]))
        if path == ["users", "@me", "channels"]:
            user = (await request.json())["recipient_id"]
            return json_response({"id": str(user), "type": 1, "recipients": [_member(user)["user"]]})
        if path[0] not in ("interactions", "webhooks", "channels"):
            return await super().rest(request)
        form = await request.post() if request.content_type.startswith("multipart") else None
        body = json.loads(form["payload_json"] if form else await request.text() or "{}")
        if self.before_write:
            await self.before_write(method, path)
        try:
            reply = self._carry_out(method, path, body)
        except KeyError:
            return json_response({"message": "Unknown Message", "code": 10008}, 404)
        self.changed.set()
        self.changed = asyncio.Event()
        return json_response(reply)

    def _carry_out(self, method, path, body):
        if path[0] == "interactions":
            token = self.tokens[path[2]]
            token["done"].set()
            token["answers"] += 1
            if body["type"] == 4:
                token["message"] = self.post(token["channel"], body["data"], token["user"])["id"]
            elif body["type"] == 7:
                self.messages[token["channel"]][token["message"]]["components"] = body["data"]["components"]
            return {"interaction": {"id": path[1], "type": 3, "response_message_id": token["message"]}}
        if method == "GET":
            return {"id": path[1], "guild_id": path[1], "type": 0, "name": "games", "position": 0}
        if path[2:] == ["threads"]:  # it stands in for its channel
            kept = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": EPOCH}
            ids = dict.fromkeys(("id", "guild_id", "parent_id", "owner_id"), path[1])
            return ids | body | {"message_count": 0, "member_count": 1, "thread_metadata": kept}
        if method == "POST":
            if (key := (int(path[1]), body["nonce"])) not in self.nonces:
                self.nonces[key] = self.post(int(path[1]), body, None)
            return self.nonces[key]
        token = self.tokens[path[2]] if path[0] == "webhooks" else {"channel": int(path[1]), "message": path[3]}
        if method == "DELETE":
            return self.messages[token["channel"]].pop(token["message"])
        message = self.messages[token["channel"]][token["message"]]
        message["components"] = body["components"]
        return message

    def post(self, channel, body, user):
        flags = body.get("flags", 0)
        message = {
            **{"id": str(next(self._ids)), "channel_id": str(channel), "author": USER, "type": 0, "flags": flags},
            **{"content": body.get("content") or "", "components": body.get("components", []), "timestamp": EPOCH},
            "viewer": user if flags & 64 else None,
        }
        self.messages.setdefault(channel, {})[message["id"]] = message
        return message


def _member(user):
    person = {"id": str(user), "username": f"member{user}", "discriminator": "0", "avatar": None}
    return {"user": person, "roles": [], "flags": 0, "permissions": "0"}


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
