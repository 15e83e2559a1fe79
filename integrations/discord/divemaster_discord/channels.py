"""The channels' tables: one change at a time, saved first, and posted afterwards.

A channel where Discord forbids a post is parked. Nothing is played there, and the post is tried again only on a
sign that it may work, since Discord bans an address that is forbidden too often.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from divemaster_discord import lobby, rulings
from divemaster_discord.access import Access
from divemaster_discord.layout import lay_out
from divemaster_discord.messages import Message
from divemaster_discord.service import Refusal, Service, Unavailable
from divemaster_discord.store import Store
from divemaster_discord.table import Table
from divemaster_discord.visit import Sender, Visit
from divemaster_discord.words import say

LONGEST_PAUSE_SECONDS = 15
# A sender waits this long for the channel's earlier posts.
CATCH_UP_SECONDS = 20
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
# Discord will never take a request that it answers with one of these.
HOPELESS = (400, 404, 413)

Handler = Callable[[Visit], Awaitable[Message | None]]

log = logging.getLogger(__name__)


class Channels:
    # Each new connection to Discord sets this.
    client: discord.Client

    def __init__(self, service: Service, store: Store) -> None:
        self.service, self.store = service, store
        self.locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.workers: dict[int, asyncio.Task[None]] = {}

    async def open(self, access: Access, sender: Sender, table: Table) -> None:
        """The lobby is posted before the table is kept, so there is never a table that nobody can see."""
        channel = access.channel
        await self._catch_up(access)
        async with self.locks[channel]:
            self.require_free(access, sender)
            if self.store.next_post(channel):
                raise Refusal(self._obstacle(access, sender) or say(sender.lang, "discord_failed"))
            post = lobby.lobby_post(Visit(self.service, table, sender), is_edit=False)
            try:
                self.store.finish_post(channel, None, post.kind, await self._send(channel, post))
            except discord.Forbidden:
                raise Refusal(access.obstacle(sender.lang)) from None
            except DISCORD_FAILURES as error:
                log.warning("Channel %s: Discord did not take a lobby. %s", channel, error)
                raise Refusal(say(sender.lang, "discord_failed")) from None
            self.store.save(channel, table, [])

    async def rematch(self, access: Access, sender: Sender, table_id: str) -> None:
        self.require_free(access, sender)
        old = self.store.last_table(access.channel)
        if old is None or old.id != table_id:
            raise Refusal(say(sender.lang, "old_rematch"))
        await self.open(access, sender, lobby.rematch(Visit(self.service, old, sender)))

    def require_free(self, access: Access, sender: Sender) -> None:
        if self.store.open_table(access.channel):
            raise Refusal(say(sender.lang, "table_in_use"))
        if access.lacking:
            raise Refusal(access.obstacle(sender.lang))

    def visit(self, channel: int, sender: Sender, table_id: str | None = None) -> Visit:
        table = self.store.open_table(channel)
        if table is None or table_id not in (None, table.id):
            raise Refusal(say(sender.lang, "old_table" if table_id else "no_table"))
        return Visit(self.service, table, sender)

    async def handle(self, access: Access, sender: Sender, handler: Handler, table_id: str | None) -> Message | None:
        if access.channel in self.store.parked():
            await self._catch_up(access)
        async with self.locks[access.channel]:
            visit = self.visit(access.channel, sender, table_id)
            visit.table.names[sender.id] = sender.name
            reply = await handler(visit)
            if visit.posts and (obstacle := self._obstacle(access, sender)):
                if not visit.may_go_unposted:
                    raise Refusal(f"{say(sender.lang, 'nothing_unseen')} {obstacle}")
                reply = visit.posts[-1]
            self.store.save(access.channel, visit.table, visit.posts)
        if access.channel not in self.store.parked():
            self.wake(access.channel)
        return reply

    async def ends_up_parked(self, channel: int) -> bool:
        if worker := self.workers.get(channel):
            await asyncio.wait([worker], timeout=CATCH_UP_SECONDS)
        return channel in self.store.parked()

    def wake(self, channel: int) -> None:
        if channel not in self.workers or self.workers[channel].done():
            self.workers[channel] = asyncio.create_task(self._work(channel))

    async def _catch_up(self, access: Access) -> None:
        if not access.lacking:
            self.wake(access.channel)
            await self.ends_up_parked(access.channel)

    def _obstacle(self, access: Access, sender: Sender) -> str | None:
        return access.obstacle(sender.lang) if access.lacking or access.channel in self.store.parked() else None

    async def _work(self, channel: int) -> None:
        """Do what the database says is left to do, however often it fails. So a restart only has to call this."""
        pause, queued = 1, None
        while not self.client.is_closed():
            try:
                # A post that failed is kept, and its picture with it.
                if queued := queued or self.store.next_post(channel):
                    await self._deliver(channel, *queued)
                    queued = None
                elif (table := self.store.open_table(channel)) and table.is_bots_turn:
                    await self._play_bots(channel)
                else:
                    return
                pause = 1
            except discord.Forbidden as error:
                log.warning("Channel %s is parked until the bot may post there. %s", channel, error)
                self.store.park(channel)
                return
            except Exception as error:
                is_foreseen = isinstance(error, (Unavailable, Refusal, *DISCORD_FAILURES)) or self.client.is_closed()
                log.warning("Channel %s: trying again in %s s. %s", channel, pause, error, exc_info=not is_foreseen)
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _play_bots(self, channel: int) -> None:
        async with self.locks[channel]:
            # The host may have undone a move, or ended the table, while this waited for it.
            if (table := self.store.open_table(channel)) and table.is_bots_turn:
                visit = Visit(self.service, table, Sender(0, "", table.lang))
                await rulings.play_bots(visit)
                self.store.save(channel, table, visit.posts)

    async def _deliver(self, channel: int, post_id: int, post: Message) -> None:
        message = None
        try:
            message = await self._send(channel, post)
        except discord.HTTPException as error:
            if error.status not in HOPELESS:
                raise
            log.error("Channel %s: Discord refused a post, so it is skipped. %s", channel, error)
        self.store.finish_post(channel, post_id, post.kind, message)

    async def _send(self, channel: int, post: Message) -> int:
        target = self.client.get_partial_messageable(channel)
        if post.is_edit and (latest := self.store.latest(channel, post.kind)):
            content, files, view = await lay_out(post)
            try:
                return (await target.get_partial_message(latest).edit(content=content, attachments=files, view=view)).id
            except discord.HTTPException as error:
                # A new post takes the place of one that was deleted, and revives a thread that was archived.
                if error.status not in HOPELESS:
                    raise
        content, files, view = await lay_out(post)
        mentions = discord.AllowedMentions(users=[discord.Object(user) for user in post.mentions] or False)
        sent = await target.send(
            content, files=files, view=view, nonce=post.nonce, suppress_embeds=True, allowed_mentions=mentions
        )
        return sent.id
