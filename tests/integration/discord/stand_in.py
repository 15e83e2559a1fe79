"""Discord's gateway and REST API on loopback, and a relay to the service. Both can be made to misbehave."""

import asyncio
import itertools
import json
import re
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import aiohttp
from aiohttp import web

from tests.integration.discord import limits
from tools.processes import free_port

TOKEN = "stand-in.token.0f3a9c"
APPLICATION, GUILD = "900000000000000001", "900000000000000002"
BOT = {"id": APPLICATION, "username": "Divemaster", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 1 << 6
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, COMPLETIONS, MODAL = 4, 5, 6, 8, 9
RESPONSES = {
    COMMAND: {REPLY, DEFERRED_REPLY, MODAL},
    COMPONENT: {REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, MODAL},
    AUTOCOMPLETE: {COMPLETIONS},
    MODAL_SUBMIT: {REPLY, DEFERRED_REPLY, DEFERRED_UPDATE},
}

_numbers = itertools.count(10**18)


def snowflake():
    return str(next(_numbers))


def reply(body, status=200, **headers):
    """discord.py reads JSON only under exactly this content type."""
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers)


def error(status, code, message):
    return reply({"code": code, "message": message}, status)


@dataclass
class Message:
    channel: str
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    nonce: str | None = None
    is_deleted: bool = False
    # The users who were notified. An edit notifies nobody.
    notified: list = field(default_factory=list)
    id: str = field(default_factory=snowflake)

    @property
    def text(self):
        """The content as people see it, where a backslash hides itself and makes the next sign plain."""
        return re.sub(r"\\([^\w\s]|_)", r"\1", self.content)

    @property
    def controls(self):
        """Each button and each option of a select, with the data that using it sends."""
        found = []
        for control in (control for row in self.components for control in row["components"]):
            data = {"component_type": control["type"], "custom_id": control["custom_id"]}
            found += [(option, data | {"values": [option["value"]]}) for option in control.get("options", [])]
            found += [(control, data)] if "label" in control else []
        return found

    @property
    def labels(self):
        return [control["label"] for control, _ in self.controls]

    def write(self, body, files):
        limits.check_message(body, files)
        limits.check_plain(body)
        self.content, self.components, self.files = body.get("content") or "", body.get("components") or [], files
        return self

    def payload(self):
        empty = {key: [] for key in ("mentions", "mention_roles", "attachments", "embeds")}
        off = dict.fromkeys(("tts", "mention_everyone", "pinned"), False)
        times = {"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None}
        own = {"id": self.id, "channel_id": self.channel, "content": self.content, "components": self.components}
        return {"type": 0, "author": BOT, "flags": self.flags} | own | empty | off | times


@dataclass
class Interaction:
    kind: int
    channel: str
    source: Message | None
    id: str = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    response: dict | None = None
    seconds_to_respond: float | None = None
    is_missed: bool = False
    original: Message | None = None
    # Each private message that the bot wrote.
    shown: list = field(default_factory=list)


class StandIn:
    def __init__(self, service_url):
        self.port, self.service_url = free_port(), service_url
        self.channels = {}
        # For each channel: its posts as they are now, and a copy of each as it was after every write.
        self.posts, self.writes = defaultdict(list), defaultdict(list)
        # Rate Limits, Invalid Request Limit: Discord bans an address at 10,000 of these in 10 minutes.
        self.forbidden = 0
        self.interactions = {}
        self.commands = {}
        # Every limit that the bot broke. A test with one fails.
        self.faults = []
        # Every body that the bot sent to Discord, and every request that it sent to the service.
        self.heard, self.relayed = [], []
        # For the name of a point in a request, a function whose result is the reply in place of the usual one.
        self.mishaps = {}
        self.socket = None
        self._sequence = itertools.count(1)
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.run(self._listen())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    def close(self):
        self.run(self._session.close())
        self.run(self._runner.cleanup())
        self.loop.call_soon_threadsafe(self.loop.stop)

    @contextmanager
    def unreachable(self):
        self.run(self._site.stop())
        yield
        self.run(self._open_port())

    def dispatch(self, event, data):
        return self.socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    def announce(self, channel):
        """Tell the bot of a change to a channel, as the gateway does for one that the bot can see."""
        event = "THREAD_CREATE" if channel.kind in limits.THREADS else "CHANNEL_UPDATE"
        self.run(self.dispatch("CHANNEL_CREATE", channel.parent()))
        self.run(self.dispatch(event, channel.payload()))

    def _guild(self):
        everyone = {"id": GUILD, "name": "@everyone", "permissions": "0", "position": 0, "color": 0}
        me = {"user": BOT, "roles": [], "flags": 0, "joined_at": None}
        channels = [channel.parent() for channel in self.channels.values()]
        return {"id": GUILD, "name": "Club", "roles": [everyone], "members": [me], "channels": channels}

    async def _listen(self):
        @web.middleware
        async def guard(request, handler):
            is_open = request.path.startswith(("/gateway", "/v1/", "/api/v10/interactions/", "/api/v10/webhooks/"))
            if not is_open and request.headers.get("Authorization") != f"Bot {TOKEN}":
                return error(401, 0, "401: Unauthorized")
            try:
                return await handler(request)
            except (AssertionError, KeyError, web.HTTPException) as fault:
                self.faults.append(f"{request.method} {request.path}: {fault!r}")
                return error(400, 50035, "Invalid Form Body")

        app = web.Application(middlewares=[guard], client_max_size=25 * 2**20)
        hook = f"/api/v10/webhooks/{APPLICATION}/{{token}}"
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/api/v10/users/@me", self._identity)
        app.router.add_get("/api/v10/oauth2/applications/@me", self._identity)
        app.router.add_put(f"/api/v10/applications/{APPLICATION}/commands", self._register)
        app.router.add_post("/api/v10/channels/{channel}/messages", self._post)
        app.router.add_patch("/api/v10/channels/{channel}/messages/{message}", self._edit)
        app.router.add_post("/api/v10/interactions/{id}/{token}/callback", self._respond)
        app.router.add_post(hook, self._follow_up)
        app.router.add_patch(hook + "/messages/@original", self._follow_up)
        app.router.add_delete(hook + "/messages/@original", self._follow_up)
        app.router.add_route("*", "/v1/{route:.*}", self._relay)
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await self._open_port()

    async def _open_port(self):
        self._site = web.TCPSite(self._runner, "127.0.0.1", self.port)
        await self._site.start()

    async def _mishap(self, point):
        return await self.mishaps[point]() if point in self.mishaps else None

    async def _gateway(self, request):
        if (instead := await self._mishap("gateway")) is not None:
            return instead
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                assert sent["d"]["token"] == TOKEN
                assert not sent["d"]["intents"] & limits.PRIVILEGED_INTENTS
                session = {"session_id": snowflake(), "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway"}
                ready = {"v": 10, "user": BOT, "application": {"id": APPLICATION, "flags": 0}}
                ready["guilds"] = [{"id": GUILD, "unavailable": True}]
                await socket.send_json({"op": 0, "t": "READY", "s": next(self._sequence), "d": ready | session})
                guild = self._guild() | {"unavailable": False}
                await socket.send_json({"op": 0, "t": "GUILD_CREATE", "s": next(self._sequence), "d": guild})
                self.socket = socket
            elif sent["op"] == 6:
                self.socket = socket
                await self.dispatch("RESUMED", {})
        return socket

    async def _identity(self, request):
        if (instead := await self._mishap("login")) is not None:
            return instead
        application = {"name": "Divemaster", "description": "", "icon": None, "owner": BOT, "verify_key": ""}
        more = application | {"bot_public": False, "bot_require_code_grant": False}
        return reply(BOT | (more if "applications" in request.path else {}))

    async def _register(self, request):
        commands = await request.json()
        for command in commands:
            limits.check_command(command)
        ids = {"application_id": APPLICATION, "version": "1"}
        self.commands = {command["name"]: command | ids | {"id": snowflake()} for command in commands}
        return reply(list(self.commands.values()))

    async def _read(self, request):
        if request.content_type == "application/json":
            body, files = await request.json(), {}
        else:
            form = await request.post()
            body = json.loads(form["payload_json"])
            parts = [form[f"files[{each['id']}]"] for each in body["attachments"]]
            files = {part.filename: part.file.read() for part in parts}
        self.heard.append(json.dumps(body) + "".join(data.decode("latin-1") for data in files.values()))
        return body, files

    async def _post(self, request):
        channel = request.match_info["channel"]
        body, files = await self._read(request)
        if (instead := await self._refusal(channel, files)) is not None:
            return instead
        twins = [post for post in self.posts[channel] if body.get("enforce_nonce") and post.nonce == body["nonce"]]
        post = twins[0] if twins else Message(channel, nonce=body.get("nonce")).write(body, files)
        if not twins:
            users = body["allowed_mentions"].get("users", [])
            post.notified = [str(user) for user in users if f"<@{user}>" in post.content]
            self.posts[channel].append(post)
            self.writes[channel].append(replace(post))
        instead = await self._mishap("after a post")
        return reply(post.payload()) if instead is None else instead

    async def _edit(self, request):
        channel = request.match_info["channel"]
        body, files = await self._read(request)
        if (instead := await self._refusal(channel, files)) is not None:
            return instead
        (post,) = (post for post in self.posts[channel] if post.id == request.match_info["message"])
        if post.is_deleted:
            return error(404, 10008, "Unknown Message")
        assert "attachments" in body, "An edit without this list keeps the old files"
        self.writes[channel].append(replace(post.write(body, files), notified=[]))
        instead = await self._mishap("after a post")
        return reply(post.payload()) if instead is None else instead

    async def _refusal(self, channel, files):
        if refusal := limits.refusal(self.channels[channel], bool(files)):
            self.forbidden += 1
            return error(403, *refusal)
        return await self._mishap("before a post")

    async def _respond(self, request):
        interaction = self.interactions[request.match_info["token"]]
        body, _ = await self._read(request)
        await self._mishap("before a response")
        if interaction.response:
            return error(400, 40060, "Interaction has already been acknowledged.")
        interaction.seconds_to_respond = time.monotonic() - interaction.sent_at
        if interaction.seconds_to_respond > limits.SECONDS_TO_RESPOND:
            interaction.is_missed = True
            return error(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        assert kind in RESPONSES[interaction.kind], f"An interaction of type {interaction.kind} cannot take {kind}"
        if kind in (REPLY, DEFERRED_REPLY):
            assert data["flags"] == EPHEMERAL, "A reply must be private"
            interaction.original = Message(interaction.channel, EPHEMERAL)
        if kind == REPLY:
            interaction.shown.append(interaction.original.write(data, {}))
        elif kind == DEFERRED_UPDATE:
            interaction.original = interaction.source
        elif kind == MODAL:
            limits.check_modal(data)
        elif kind == COMPLETIONS:
            limits.check_completions(data["choices"])
        interaction.response = body
        return reply({"interaction": {"id": interaction.id, "type": interaction.kind}})

    async def _follow_up(self, request):
        interaction = self.interactions[request.match_info["token"]]
        assert interaction.response, "An interaction must be acknowledged first"
        if time.monotonic() - interaction.sent_at > limits.SECONDS_OF_A_TOKEN:
            return error(401, 50027, "Invalid Webhook Token")
        if request.method == "POST":
            body, files = await self._read(request)
            message = Message(interaction.channel, body.get("flags", 0))
        elif (message := interaction.original).is_deleted:
            return error(404, 10008, "Unknown Message")
        assert message.flags & EPHEMERAL, "A reply must be private"
        if request.method == "DELETE":
            message.is_deleted = True
            return web.Response(status=204)
        if request.method == "PATCH":
            body, files = await self._read(request)
        interaction.shown.append(message.write(body, files))
        return reply(message.payload())

    async def _relay(self, request):
        data = await request.read()
        route = request.path.rpartition("/")[2]
        self.relayed.append((route, json.loads(data or "{}")))
        for point in ("service", route):
            if (instead := await self._mishap(point)) is not None:
                return instead
        headers = {"Accept-Language": request.headers["Accept-Language"]}
        async with self._session.request(
            request.method, self.service_url + request.path, data=data or None, headers=headers
        ) as response:
            return web.Response(body=await response.read(), status=response.status)
