"""What may keep the bot from posting in a channel."""

from typing import NamedTuple

import discord

from divemaster_discord.words import say

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class Access(NamedTuple):
    channel: int
    # These and `advice` are keys of the bot's words.
    lacking: list[str]
    # What to try if Discord refuses a post although no permission is lacking.
    advice: str

    def obstacle(self, lang: str) -> str:
        if self.lacking:
            return say(lang, "lacking", names=say(lang, "comma").join(say(lang, each) for each in self.lacking))
        return say(lang, self.advice)


def access_to(channel_id: int, channel: object, permissions: discord.Permissions) -> Access:
    send, advice = "send_messages", "refused_in_channel"
    if isinstance(channel, discord.Thread):
        send, advice = "send_messages_in_threads", "refused_in_thread"
    elif isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        advice = "refused_in_voice"
    lacking = [name for name in ("view_channel", send, "attach_files") if not getattr(permissions, name)]
    return Access(channel_id, lacking, advice)
