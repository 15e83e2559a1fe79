"""Acknowledges an interaction, does its work, and replies in private."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

import discord

from divemaster_discord.access import Access, access_to
from divemaster_discord.channels import Handler
from divemaster_discord.layout import lay_out, modal
from divemaster_discord.messages import Form, Message
from divemaster_discord.service import Refusal, Unavailable
from divemaster_discord.visit import Sender, Visit
from divemaster_discord.words import say

if TYPE_CHECKING:
    from divemaster_discord.bot import Bot

Interaction: TypeAlias = discord.Interaction["Bot"]

log = logging.getLogger(__name__)


def sender_of(interaction: Interaction) -> Sender:
    user, lang = interaction.user, "ja" if interaction.locale is discord.Locale.japanese else "en"
    is_at_post = _is_press(interaction) and not (interaction.message and interaction.message.flags.ephemeral)
    return Sender(user.id, user.display_name, lang, interaction.permissions.manage_messages, is_at_post)


def access_of(interaction: Interaction) -> Access:
    assert interaction.channel_id
    return access_to(interaction.channel_id, interaction.channel, interaction.app_permissions)


async def at_table(interaction: Interaction, handler: Handler, table_id: str | None = None) -> None:
    channels, access, sender = interaction.client.channels, access_of(interaction), sender_of(interaction)
    is_done = await respond(interaction, lambda: channels.handle(access, sender, handler, table_id))
    if is_done and await channels.ends_up_parked(access.channel):
        await _follow_up(interaction, Message(f"{say(sender.lang, 'posts_wait')} {access.obstacle(sender.lang)}"))


async def open_form(interaction: Interaction, form_of: Callable[[Visit], Form], table_id: str | None = None) -> None:
    """A form must be the first response, so this waits for neither the table nor the service."""
    try:
        visit = interaction.client.channels.visit(access_of(interaction).channel, sender_of(interaction), table_id)
        await interaction.response.send_modal(modal(form_of(visit)))
    except Refusal as refusal:
        await interaction.response.send_message(str(refusal), ephemeral=True)


async def respond(interaction: Interaction, work: Callable[[], Awaitable[Message | None]]) -> bool:
    """Whether the work was done. It does not begin if Discord refuses the acknowledgement and reports a failure."""
    sender, is_done = sender_of(interaction), False
    try:
        await interaction.response.defer(ephemeral=True, thinking=not _is_press(interaction))
    except discord.HTTPException as error:
        log.warning("Discord did not take an acknowledgement, so nothing was done. %s", error)
        return False
    try:
        reply, is_done = await work(), True
    except Refusal as refusal:
        reply = Message(str(refusal))
    except Unavailable as error:
        log.warning("The service did not answer. %s", error)
        reply = Message(say(sender.lang, "unavailable"))
    except Exception:
        log.exception("An interaction failed.")
        reply = Message(say(sender.lang, "failed"))

    # After a double press, the first may have removed the private message that the second would change.
    with suppress(discord.NotFound):
        if reply and sender.is_at_post:
            await _follow_up(interaction, reply)
        elif reply:
            content, files, view = await lay_out(reply)
            await interaction.edit_original_response(content=content, attachments=files, view=view)
        elif not sender.is_at_post:
            await interaction.delete_original_response()
    return is_done


async def _follow_up(interaction: Interaction, reply: Message) -> None:
    content, files, view = await lay_out(reply)
    await interaction.followup.send(content, files=files, view=view, ephemeral=True)


def _is_press(interaction: Interaction) -> bool:
    return interaction.type is discord.InteractionType.component
