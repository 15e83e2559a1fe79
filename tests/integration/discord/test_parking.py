"""Channels where Discord forbids the bot's posts."""

import pytest

from tests.integration.discord.limits import ATTACH_FILES, CONNECT, PRIVATE_THREAD, VOICE
from tests.integration.discord.people import Channel, fail
from tests.integration.discord.stand_in import error
from tests.integration.discord.tables import dive, end, kinds, open_table


@pytest.fixture
def thread(discord, bot):
    thread = Channel(discord, PRIVATE_THREAD)
    thread.has_the_bot = True
    return thread


def park(thread):
    """A moderator takes the bot out of the thread, which shows only when the next post is forbidden."""
    ana, *_ = dive(thread)
    thread.has_the_bot = False
    ana.play("roll").said("latest post is waiting. Discord does not let the bot post in this thread")
    return ana


def test_a_missing_permission_is_named_and_nothing_is_played_unseen(channel, discord):
    ana, _, cho, board = dive(channel)
    channel.permissions &= ~ATTACH_FILES
    assert ana.press(board, "Roll").reply.text == (
        "Nothing was changed, since nobody would see it. The bot needs these permissions here: Attach Files."
    )
    assert cho.command("board").reply.files
    channel.permissions |= ATTACH_FILES
    ana.press(board, "Roll")
    channel.board("Ana rolls")
    assert (kinds(end(ana)), discord.forbidden) == (["roll"], 0)
    channel.permissions &= ~ATTACH_FILES
    assert "ファイルを添付" in cho.command("open").reply.text


def test_a_parked_channel_is_tried_once_for_each_sender_and_not_at_a_restart(thread, discord, bot):
    ana = park(thread)
    assert "Nothing was changed" in ana.play("take").reply.text
    bot.kill()
    bot.start()
    dive(Channel(discord))
    assert discord.forbidden == 2
    thread.has_the_bot = True
    ana.play("pass")
    thread.board("Ana rolls")
    thread.board("Next: Ben")
    assert kinds(end(ana)) == ["roll", "pass"]


def test_a_parked_thread_wakes_when_the_bot_is_added_to_it(thread, discord):
    park(thread)
    thread.has_the_bot = True
    discord.announce(thread)
    thread.board("Ana rolls")


def test_a_parked_table_can_be_ended_and_its_last_post_comes_when_the_permission_does(channel, discord):
    ana, *_ = dive(channel)
    channel.permissions &= ~ATTACH_FILES
    ending = ana.press(ana.command("end").reply, "End")
    assert "deep-sea-adventure.json" in ending.reply.files
    ending.said("Attach Files")
    discord.announce(channel)
    assert "Attach Files" in ana.command("open").reply.text
    channel.permissions |= ATTACH_FILES
    discord.announce(channel)
    assert (kinds(channel.saved_game()), discord.forbidden) == ([], 1)


@pytest.mark.parametrize(("kind", "advice"), [(PRIVATE_THREAD, "Mention the bot here"), (VOICE, "Connect permission")])
def test_no_table_is_kept_whose_lobby_is_forbidden(discord, bot, kind, advice):
    channel = Channel(discord, kind)
    ana = channel.person("Ana")
    assert advice in ana.press(ana.command("open").reply, "Deep Sea").reply.text
    assert ana.command("menu").reply.text == "There is no table here. Use /open."
    channel.has_the_bot = True
    channel.permissions |= CONNECT
    open_table(ana, "Deep Sea")
    assert discord.forbidden == 1


def test_no_table_is_kept_whose_lobby_discord_fails_to_take(channel, discord):
    ana = channel.person("Ana")
    fail(discord, "before a post", lambda: error(503, 0, "Service Unavailable"), times=1)
    assert "no table was opened" in ana.press(ana.command("open").reply, "Deep Sea").reply.text
    open_table(ana, "Deep Sea")
