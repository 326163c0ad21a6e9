"""Just enough of Discord, on a loopback socket, to play against the real bot."""

import asyncio
import json
import time
from dataclasses import dataclass, field

from tests.support.login_server import USER, LoginServer, json_response
from tests.support.process import APPLICATION

EVERYTHING = str(2**47 - 1)
IN_A_CHAT = str(1 << 14 | 1 << 15 | 1 << 17 | 1 << 18)  # embed, attach, mention everyone, external emojis
EPOCH = "2026-01-01T00:00:00+00:00"
EPHEMERAL = 1 << 6
COMMAND, TAP, FORM = 2, 3, 5
MOST_FOLLOW_UPS = 5
_CONTEXTS = {"server": 0, "foreign": 0, "dm": 1, "pair": 2, "group": 2}


@dataclass
class Place:
    """A channel. Its kind is a "server" with the bot, a "foreign" one without it, a "group", a "pair" or its "dm"."""

    kind: str
    channel: int
    guild: int | None = None
    installers: list = field(default_factory=list)  # the users who added the app to their accounts
    muted: set = field(default_factory=set)  # the users whose replies Discord makes ephemeral
    permissions: str | None = None  # the app's, if not the usual ones

    @property
    def has_the_bot(self):
        return self.kind in ("server", "dm")

    def payload(self):
        if self.guild:
            return {"id": str(self.channel), "guild_id": str(self.guild), "type": 0, "name": "games", "position": 0}
        if self.kind == "group":
            return {"id": str(self.channel), "type": 3, "name": None, "icon": None, "owner_id": "1"}
        return {"id": str(self.channel), "type": 1}

    def fields(self, user):
        """Return the fields of an interaction that say where it is from, and from whom."""
        installer = user if user in self.installers or not self.installers else self.installers[0]
        owners = {"0": str(self.guild)} if self.kind == "server" else {"1": str(installer)}
        fields = {"channel": self.payload(), "channel_id": str(self.channel), "context": _CONTEXTS[self.kind]}
        fields["authorizing_integration_owners"] = owners
        fields["app_permissions"] = self.permissions or (EVERYTHING if self.guild else IN_A_CHAT)
        if not self.guild:
            return fields | {"user": _member(user)["user"]}
        guild = {"id": str(self.guild), "locale": "en-US", "features": []}
        return fields | {"guild_id": str(self.guild), "guild": guild, "member": _member(user)}


class Refusal(Exception):
    """An error that Discord answers with: a status, a code and a message."""


class Wire(LoginServer):
    """A stand-in for Discord. A server that is not in `places` has the bot, and one channel that shares its id.

    A user's DM with the bot shares the user's id.
    """

    def __init__(self):
        super().__init__()
        self.now, self.token_life = time.time, 15 * 60
        self.links = {}  # by shard number and count
        self.places = {}  # by channel
        self.messages = {}  # by channel, then by id
        self.tokens = {}  # each one's channel, user, original message and answer
        self.nonces = {}
        self.refused = []  # the code, method and path of each request that was refused
        self.changed = asyncio.Event()
        self.before_write = None  # awaited with the method and path of each request, to hold one up
        self._last_id = 0

    def new_id(self):
        self._last_id = max(self._last_id + 1, int(self.now() * 1000 - 1420070400000) << 22)
        return self._last_id

    def identified(self, link, shard):
        self.links[tuple(shard)] = link

    def servers(self):
        places = [place for place in self.places.values() if place.kind == "server"]
        return [_server(guild, places) for guild in {place.guild for place in places}]

    async def dispatch(self, guild, event, data):
        link = next(link for (number, count), link in self.links.items() if ((guild or 0) >> 22) % count == number)
        await link.send_json({"op": 0, "t": event, "s": 2, "d": data})

    async def interact(self, guild, user, data, message=None):
        """Send an interaction from a server's channel or, with no `guild`, from the user's DM, and await its answer."""
        await self.interact_in(Place("server", guild, guild) if guild else Place("dm", user), user, data, message)

    async def interact_in(self, place, user, data, message=None, /, **more):
        """Send an interaction with `more` fields, await its answer, and return what is known of its token."""
        kind = FORM if "components" in data else TAP if message else COMMAND
        assert kind != COMMAND or place.has_the_bot or user in place.installers, "a guest has no commands"
        name = f"token{self.new_id()}"
        token = self.tokens[name] = {
            **{"channel": place.channel, "place": place, "user": user, "made": self.now(), "done": asyncio.Event()},
            **{"tapped": message and message["id"], "message": None, "own": [], "answers": 0, "follow_ups": 0},
        }
        event = {
            **{"id": name[5:], "token": name, "application_id": str(APPLICATION), "version": 1, "data": data},
            **{"type": kind, "attachment_size_limit": 10**7, **place.fields(user), **more},
        } | ({"message": message} if message else {})
        await self.dispatch(place.guild, "INTERACTION_CREATE", event)
        await asyncio.wait_for(token["done"].wait(), 30)
        return token

    async def rest(self, request):
        method, path = request.method, request.match_info["path"].split("/")
        if path[0] in ("guilds", "channels") and self._is_closed(int(path[1])):
            return self._refuse(method, path, 403, 50001, "Missing Access")
        if path[0] == "guilds" and path[2:3] == ["members"] and method == "GET":
            return json_response(_member(path[3]))
        if path == ["users", "@me", "channels"]:
            user = (await request.json())["recipient_id"]
            return json_response({"id": str(user), "type": 1, "recipients": [_member(user)["user"]]})
        if path[0] not in ("interactions", "webhooks", "channels"):
            return await super().rest(request)
        form = await request.post() if request.content_type.startswith("multipart") else {}
        body = json.loads(form["payload_json"] if form else await request.text() or "{}")
        files = {part.filename: part.file.read() for part in form.values() if hasattr(part, "filename")}
        if self.before_write:
            await self.before_write(method, path)
        try:
            reply = self._carry_out(method, path, body | {"files": files})
        except KeyError:
            return self._refuse(method, path, 404, 10008, "Unknown Message")
        except Refusal as refusal:
            return self._refuse(method, path, *refusal.args)
        self.changed.set()
        self.changed = asyncio.Event()
        return json_response(reply)

    def _is_closed(self, channel_or_guild):
        """Say whether the bot's own token is of no use there."""
        return any(not p.has_the_bot and channel_or_guild in (p.channel, p.guild) for p in self.places.values())

    def _refuse(self, method, path, status, code, message):
        self.refused.append((code, method, "/".join(path)))
        return json_response({"message": message, "code": code}, status)

    def _carry_out(self, method, path, body):
        if path[0] == "interactions":
            return self._answer(self.tokens[path[2]], path[1], body["type"], body)
        if path[0] == "webhooks":
            return self._by_token(self.tokens[path[2]], method, path[-1], body)
        channel = int(path[1])
        if method == "GET":
            return self.places.get(channel, Place("server", channel, channel)).payload()
        if path[2:] == ["threads"]:  # it stands in for its channel
            kept = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": EPOCH}
            ids = dict.fromkeys(("id", "guild_id", "parent_id", "owner_id"), path[1])
            return ids | body | {"message_count": 0, "member_count": 1, "thread_metadata": kept}
        if method == "POST":
            if (key := (channel, body["nonce"])) not in self.nonces:
                self.nonces[key] = self.post(channel, body, None)
            return self.nonces[key]
        return self._touch(method, channel, path[3], body)

    def _answer(self, token, interaction, kind, body):
        token["done"].set()
        token["answers"] += 1
        if token["answers"] > 1:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        data, resource = (body.get("data") or {}) | {"files": body["files"]}, {"type": kind}
        if kind in (4, 5):
            token["message"] = self._reply(token, data)["id"]
        elif kind in (6, 7):
            token["message"] = token["tapped"]
            token["own"].append(token["tapped"])
        elif kind == 9:
            token["form"] = data
        if kind == 7:
            self._touch("PATCH", token["channel"], token["message"], data)
        message = self.messages.get(token["channel"], {}).get(token["message"], {})
        about = {"id": interaction, "type": 3, "response_message_id": token["message"]}
        about["response_message_ephemeral"] = bool(message.get("viewer"))
        return {"interaction": about, "resource": resource | ({"message": message} if kind in (4, 7) else {})}

    def _by_token(self, token, method, which, body):
        if not token["answers"]:
            raise Refusal(404, 10015, "Unknown Webhook")
        if token.get("dead") or self.now() - token["made"] > self.token_life:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        if method == "POST":
            token["follow_ups"] += 1
            if token["follow_ups"] > MOST_FOLLOW_UPS and token["place"].kind != "server":
                raise Refusal(400, 40094, "This interaction has hit the maximum number of follow up messages")
            return self._reply(token, body)
        which = token["message"] if which == "@original" else which
        if which not in token["own"]:
            raise KeyError(which)
        return self._touch(method, token["channel"], which, body)

    def _reply(self, token, body):
        forced = EPHEMERAL if token["user"] in token["place"].muted else 0
        message = self.post(token["channel"], body | {"flags": body.get("flags", 0) | forced}, token["user"])
        token["own"].append(message["id"])
        return message

    def _touch(self, method, channel, which, body):
        if method == "DELETE":
            return self.messages[channel].pop(which)
        message = self.messages[channel][which]
        message["flags"] |= body.get("flags", 0) & ~EPHEMERAL
        self._write(message, body)
        return message

    def post(self, channel, body, user):
        flags = body.get("flags", 0)
        message = {
            **{"id": str(self.new_id()), "channel_id": str(channel), "author": USER, "type": 0, "flags": flags},
            **{"content": "", "components": [], "timestamp": EPOCH, "viewer": user if flags & EPHEMERAL else None},
        }
        self.messages.setdefault(channel, {})[message["id"]] = message
        self._write(message, body)
        return message

    def _write(self, message, body):
        message |= {key: body[key] or type(message[key])() for key in ("content", "components") if key in body}


def _member(user):
    person = {"id": str(user), "username": f"member{user}", "discriminator": "0", "avatar": None}
    return {"user": person, "roles": [], "flags": 0, "permissions": "0"}


def _server(guild, places):
    everyone = {"id": str(guild), "name": "@everyone", "permissions": EVERYTHING}
    return {
        **{"id": str(guild), "name": "Club", "owner_id": "1", "member_count": 7, "roles": [everyone]},
        **{"members": [_member(0) | {"user": USER}], "channels": [p.payload() for p in places if p.guild == guild]},
    }
