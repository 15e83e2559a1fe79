"""The bot's process, a channel and the people in it, as a test sees them."""

import asyncio
import json
import os
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.integration.discord import stand_in
from tests.integration.discord.limits import ATTACH_FILES, SEND_IN_THREADS, SEND_MESSAGES, TEXT, THREADS, VIEW_CHANNEL
from tests.integration.discord.stand_in import APPLICATION, GUILD, TOKEN, Interaction, snowflake
from tools.processes import ROOT, wait_until

PYTHON = ROOT / "integrations" / "discord" / ".venv" / "bin" / "python"
PATIENCE = 90


class Bot:
    def __init__(self, discord, folder):
        self.discord, self.log, self.tables = discord, folder / "log", folder / "tables.sqlite"

    def launch(self, *flags, **environment):
        command = [PYTHON, Path(__file__).with_name("on_loopback.py"), str(self.discord.port), "--tables", self.tables]
        with self.log.open("ab") as log:
            env = os.environ | {"DISCORD_TOKEN": TOKEN} | environment
            return subprocess.Popen([*command, *flags], stdout=log, stderr=log, env=env)

    def start(self, *flags, **environment):
        self.discord.socket = None
        self.process = self.launch(*flags or ("--service", f"http://127.0.0.1:{self.discord.port}"), **environment)
        wait_until(lambda: self.discord.socket is not None or self.process.poll() is not None, "the bot", PATIENCE)
        assert self.process.poll() is None, self.log.read_text()

    def logged(self, words, times=1):
        wait_until(lambda: self.log.read_text().count(words) >= times, words, PATIENCE)

    def family(self):
        """The ids of the bot's process and of all that it has started."""
        pids = [self.process.pid]
        for pid in pids:
            with suppress(OSError):
                tasks = Path(f"/proc/{pid}/task").iterdir()
                pids += [int(child) for task in tasks for child in (task / "children").read_text().split()]
        return pids

    def started(self, words):
        """The id of the first process of the bot's whose command has these words."""
        return next(pid for pid in self.family()[1:] if words in Path(f"/proc/{pid}/cmdline").read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def held(discord, point):
    """Requests wait at this point until the block ends. It gives a function that waits for the first of them."""
    reached, released = threading.Event(), threading.Event()

    async def hold():
        reached.set()
        while not released.is_set():
            await asyncio.sleep(0.02)

    discord.mishaps[point] = hold
    try:
        yield lambda: wait_until(reached.is_set, point, PATIENCE)
    finally:
        del discord.mishaps[point]
        released.set()


def fail(discord, point, response, times=None):
    """The list that it gives grows with each failure."""
    failures = []

    async def instead():
        if len(failures) != times:
            failures.append(point)
            return response()
        return None

    discord.mishaps[point] = instead
    return failures


class Channel:
    def __init__(self, discord, kind=TEXT, id=None):
        self.discord, self.id, self.kind = discord, id or snowflake(), kind
        self.permissions = VIEW_CHANNEL | ATTACH_FILES | (SEND_IN_THREADS if kind in THREADS else SEND_MESSAGES)
        # Commands reach a bot that is not in a private thread, and its permissions there look the same.
        self.has_the_bot = False
        self.posts, self.writes, self._read = discord.posts[self.id], discord.writes[self.id], 0
        self._parent_id = snowflake() if kind in THREADS else self.id
        discord.channels[self.id] = self

    def person(self, name, locale="en-GB", permissions=0, id=None):
        return Person(self, name, locale, permissions, str(id or snowflake()))

    def next(self, words="", has=lambda post: True):
        """Wait for an unread post or edit with these words, and give a copy. Those before it then count as read."""

        def found():
            return [post for post in self.writes[self._read :] if words in post.text and has(post)]

        try:
            wait_until(found, "a post", PATIENCE)
        except TimeoutError:
            unread = [post.text for post in self.writes[self._read :]]
            raise AssertionError(f"No post has {words!r}: {unread} {self.discord.faults}") from None
        post = found()[0]
        self._read = self.writes.index(post, self._read) + 1
        return post

    def board(self, words=""):
        return self.next(words, lambda post: "board.png" in post.files)

    def saved_game(self):
        self.ending = self.next(has=lambda post: "events.txt" in post.files)
        (saved,) = (json.loads(data) for name, data in self.ending.files.items() if name.endswith(".json"))
        return saved

    def parent(self):
        """The channel whose permissions count. For any but a thread, that is itself."""
        overwrite = {"id": GUILD, "type": 0, "allow": str(self.permissions), "deny": "0"}
        own = {"id": self._parent_id, "guild_id": GUILD, "name": "table", "position": 0, "bitrate": 0, "user_limit": 0}
        return own | {"type": TEXT if self.kind in THREADS else self.kind, "permission_overwrites": [overwrite]}

    def payload(self):
        metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
        thread = {"id": self.id, "type": self.kind, "parent_id": self._parent_id, "thread_metadata": metadata}
        thread |= {"owner_id": APPLICATION, "message_count": 0, "member_count": 1}
        return self.parent() | (thread if self.kind in THREADS else {})


class Exchange:
    """One interaction, once the bot has acknowledged it."""

    def __init__(self, interaction):
        self.interaction = interaction
        self.data = interaction.response.get("data")

    @property
    def reply(self):
        wait_until(lambda: self.interaction.shown, "a private reply", PATIENCE)
        return self.interaction.shown[0]

    def said(self, words):
        """Wait for a private message with these words, which need not be the first."""
        wait_until(lambda: any(words in each.text for each in self.interaction.shown), words, PATIENCE)

    def finished(self):
        """Wait until a private menu or the sign that the bot is thinking has gone."""
        wait_until(lambda: self.interaction.original.is_deleted, "the private message to go", PATIENCE)


class Person:
    def __init__(self, channel, name, locale, permissions, id):
        self.id = id
        self.channel, self.discord, self.name, self.locale = channel, channel.discord, name, locale
        user = {"id": self.id, "username": "someone", "global_name": name, "discriminator": "0", "avatar": None}
        self.member = {"user": user, "roles": [], "flags": 0, "joined_at": None, "permissions": str(permissions)}

    def command(self, name, kind=stand_in.COMMAND, **values):
        command = self.discord.commands[name]
        assert values.keys() <= {option["name"] for option in command["options"]}
        focus = {"focused": True} if kind == stand_in.AUTOCOMPLETE else {}
        options = [{"name": key, "type": 3, "value": value} | focus for key, value in values.items()]
        return self._exchange(kind, {"id": command["id"], "name": name, "type": 1, "options": options})

    def hand(self, what, to=None):
        """`/hand`, and then the seat or the table from its list."""
        return self.press(self.offer_to_hand(to), what)

    def offer_to_hand(self, to=None):
        data = {"id": self.discord.commands["hand"]["id"], "name": "hand", "type": 1, "options": []}
        if to:
            member = {key: value for key, value in to.member.items() if key != "user"}
            data["options"] = [{"name": "to", "type": 6, "value": to.id}]
            data["resolved"] = {"users": {to.id: to.member["user"]}, "members": {to.id: member}}
        return self._exchange(stand_in.COMMAND, data).reply

    def play(self, line):
        return self.command("play", line=line)

    def completions(self, typed):
        return self.command("play", stand_in.AUTOCOMPLETE, line=typed).data["choices"]

    def offered(self, typed, part="value"):
        """The completions' lines. On a busy machine the service may be too late for any, so this asks again."""
        offers = []
        wait_until(lambda: offers.extend(self.completions(typed)) or offers, "completions", PATIENCE)
        return [offer[part] for offer in offers]

    def play_pasted_completion(self, typed):
        """After a paste or a change of channel, Discord sends the label (discord-api-docs, issues 7206 and 7916)."""
        return self.play(self.offered(typed, "name")[0])

    def press(self, message, *words):
        return self._exchange(stand_in.COMPONENT, self.control(message, *words), message)

    def paste(self, lobby, button, *texts):
        return self.submit(self.press(lobby, button).data, *texts)

    def submit(self, modal, *texts):
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": label["component"]["custom_id"], "value": text}}
            for label, text in zip(modal["components"], [*texts, "", ""], strict=False)
        ]
        assert all(len(text) <= 4000 for text in texts)
        return self._exchange(stand_in.MODAL_SUBMIT, {"custom_id": modal["custom_id"], "components": boxes})

    def control(self, message, *words):
        found = [data for control, data in message.controls if all(word in control["label"] for word in words)]
        assert found, f"No control has {words}: {message.text} {message.labels}"
        return found[0]

    def send(self, kind, data, source=None):
        interaction = Interaction(kind, self.channel.id, source)
        self.discord.interactions[token := f"token{interaction.id}"] = interaction
        event = {
            **{"id": interaction.id, "application_id": APPLICATION, "type": kind, "data": data, "token": token},
            **{"guild_id": GUILD, "channel_id": self.channel.id, "channel": self.channel.payload(), "context": 0},
            **{"member": self.member, "locale": self.locale, "app_permissions": str(self.channel.permissions)},
            **{"version": 1, "entitlements": [], "attachment_size_limit": 10 * 2**20},
            "authorizing_integration_owners": {"0": GUILD},
        }
        self.discord.run(
            self.discord.dispatch("INTERACTION_CREATE", event | ({"message": source.payload()} if source else {}))
        )
        return interaction

    def _exchange(self, kind, data, source=None):
        """A busy machine can make the bot miss the 3 seconds. A person then sees that it failed, and tries again."""
        for _ in range(5):
            sent = self.send(kind, data, source)
            wait_until(lambda sent=sent: sent.response or sent.is_missed or self.discord.faults, "a response", PATIENCE)
            assert not self.discord.faults
            if sent.response:
                return Exchange(sent)
        raise AssertionError("The bot never responds within 3 seconds")
