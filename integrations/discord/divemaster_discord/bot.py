"""One connection to Discord, and the events that the bot takes from it."""

import logging
from typing import Any, cast

import discord
from discord import app_commands

from divemaster_discord.access import PERMISSIONS, access_to
from divemaster_discord.channels import Channels
from divemaster_discord.commands import COMMANDS, pressed, submitted
from divemaster_discord.replies import Interaction

log = logging.getLogger(__name__)


class Bot(discord.Client):
    def __init__(self, channels: Channels) -> None:
        super().__init__(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
        self.channels = channels
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    async def setup_hook(self) -> None:
        for command in COMMANDS:
            self.tree.add_command(command)
        await self.tree.set_translator(Japanese())
        await self.tree.sync()
        self.channels.client = self
        for channel in set(self.channels.store.channels()) - self.channels.store.parked():
            self.channels.wake(channel)
        assert self.application_id
        log.info(
            "To add the bot to a server: %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        )

    async def on_interaction(self, interaction: Interaction) -> None:
        data = cast(dict[str, Any], interaction.data)
        if interaction.type is discord.InteractionType.component:
            await pressed(interaction, *data.get("values", [data["custom_id"]])[0].split())
        elif interaction.type is discord.InteractionType.modal_submit:
            boxes = [label["component"].get("value") or "" for label in data["components"]]
            await submitted(interaction, boxes, *data["custom_id"].split())

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Wake this server's parked channels in which the bot now seems to have all that it needs."""
        for parked in self.channels.store.parked():
            channel = guild.get_channel_or_thread(parked)
            if channel and not access_to(parked, channel, channel.permissions_for(guild.me)).lacking:
                self.channels.wake(parked)

    async def _access_changed(self, changed: discord.Role | discord.Member | discord.Thread, *_: object) -> None:
        await self.on_guild_available(changed.guild)

    on_guild_channel_update = on_guild_role_update = on_member_update = _access_changed
    on_thread_join = on_thread_update = _access_changed


class Japanese(app_commands.Translator):
    async def translate(self, string: app_commands.locale_str, locale: discord.Locale, context: object) -> str | None:
        return string.extras.get("ja") if locale is discord.Locale.japanese else None
