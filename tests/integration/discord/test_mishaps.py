"""Stray presses, kills, a failing service and Discord's own limits lose nothing and play nothing twice."""

import os
import signal
import socket

import pytest

from tests.integration.discord.people import PATIENCE, fail, held
from tests.integration.discord.stand_in import COMPONENT, error, reply
from tests.integration.discord.tables import (
    check_audit,
    dive,
    end,
    kinds,
    last_state,
    open_table,
)
from tools.processes import wait_until


def rolls_posted(channel):
    return sum("Ana rolls" in post.text for post in channel.posts)


def test_someone_elses_button_and_a_used_one_play_nothing(channel):
    ana, ben, cho, first = dive(channel)
    assert "It is Ana's turn" in ben.press(first, "Roll").reply.text
    assert "何も実行していません" in cho.press(first, "Roll").reply.text
    ana.press(first, "Roll")
    channel.board("Ana rolls")
    for person, line in ((ana, "pass"), (ben, "roll"), (ben, "pass"), (cho, "roll"), (cho, "pass")):
        person.play(line)
        channel.board()
    # It is Ana's turn to roll again, so only its earlier use tells against the button.
    fresh = ana.press(first, "Roll").reply
    assert "has been used" in fresh.text
    ana.press(fresh, "Roll")
    channel.board("Ana rolls")
    assert kinds(end(ana)) == ["roll", "pass"] * 3 + ["roll"]


def test_presses_at_once_play_once(channel, discord):
    ana, ben, _, board = dive(channel)
    with held(discord, "service") as reached:
        ana.press(board, "Roll")
        reached()
        later = [person.press(board, "Roll") for person in (ana, ben, ana)]
    assert all("played nothing" in each.reply.text for each in later)
    assert (kinds(end(ana)), rolls_posted(channel)) == (["roll"], 1)


def test_a_double_press_in_a_private_menu_plays_once(channel, discord):
    ana, *_ = dive(channel)
    menu = ana.command("menu").reply
    with held(discord, "service"):
        ana.press(menu, "Roll")
        ana.press(menu, "Roll")
    wait_until(lambda: "has been used" in menu.text, "the second press", PATIENCE)
    assert kinds(end(ana)) == ["roll"]


def test_a_press_that_discord_gave_up_on_plays_nothing(channel, discord):
    ana, _, _, board = dive(channel)
    with held(discord, "before a response") as reached:
        press = ana.send(COMPONENT, ana.control(board, "Roll"), board)
        reached()
        press.sent_at -= 3
    wait_until(lambda: press.is_missed, "the late response", PATIENCE)
    assert kinds(end(ana)) == []


def test_a_slow_service_holds_up_neither_the_acknowledgement_nor_completions(channel, discord):
    ana, *_ = dive(channel)
    with held(discord, "service") as reached:
        line = ana.play("roll")
        reached()
        assert ana.completions("") == []
        # The ruling comes so late that the interaction's token has expired.
        line.interaction.sent_at -= 15 * 60
    channel.board("Ana rolls")
    assert kinds(end(ana)) == ["roll"]


def test_a_service_that_never_answers_frees_the_table_and_changes_nothing(channel, discord):
    ana, _, _, board = dive(channel)
    with held(discord, "replay"):
        assert "nothing was changed" in ana.press(board, "Roll").reply.text
    ana.press(board, "Roll")
    channel.board("Ana rolls")
    assert (kinds(end(ana)), rolls_posted(channel)) == (["roll"], 1)


def test_a_service_that_fails_at_any_request_of_a_move_changes_nothing(channel, discord):
    ana, _, _, board = dive(channel)
    for point in ("choices", "replay", "render"):
        fail(discord, point, lambda: error(503, 0, "Busy"))
        assert "nothing was changed" in ana.press(board, "Roll").reply.text
        discord.mishaps.clear()
    ana.press(board, "Roll")
    channel.board("Ana rolls")
    assert (kinds(end(ana)), rolls_posted(channel)) == (["roll"], 1)


def test_a_game_can_be_saved_while_the_service_is_gone(channel, bot, server):
    ana, *_ = dive(channel)
    ana.play("roll")
    channel.board("Ana rolls")
    bot.kill()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        bot.start("--service", f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert "not answering" in ana.play("pass").reply.text
        assert last_state(server, end(ana))["step"] == 1
        check_audit(channel)


@pytest.mark.parametrize(("point", "is_played"), [("replay", False), ("render", False), ("after a post", True)])
def test_a_kill_during_a_move_plays_it_whole_or_not_at_all(channel, discord, bot, server, point, is_played):
    ana, _, _, board = dive(channel)
    with held(discord, point) as reached:
        ana.press(board, "Roll")
        reached()
        bot.kill()
    bot.start()
    again = ana.press(board, "Roll")
    channel.board("Ana rolls")
    if is_played:
        assert "has been used" in again.reply.text
    saved = end(ana)
    assert (kinds(saved), rolls_posted(channel)) == (["roll"], 1)
    check_audit(channel)


def test_posts_that_a_kill_left_unsent_follow_the_restart_in_order(channel, discord, bot):
    ana, *_ = dive(channel)
    failures = fail(discord, "before a post", lambda: error(503, 0, "Service Unavailable"))
    ana.play("roll")
    wait_until(lambda: failures, "a post to fail", PATIENCE)
    question = ana.command("end").reply
    ana.press(question, "End")
    wait_until(lambda: question.is_deleted, "the end", PATIENCE)
    bot.kill()
    discord.mishaps.clear()
    bot.start()
    channel.board("Ana rolls")
    assert kinds(channel.saved_game()) == ["roll"]


def test_bots_go_on_after_a_failure_and_after_a_kill(channel, discord, bot, server):
    ana = channel.person("Ana")
    ana.press(open_table(ana, "Deep Sea"), "Start")
    channel.board()
    failures = fail(discord, "autoplay", lambda: error(502, 0, "Bad Gateway"), times=1)
    for line in ("roll", "pass", "roll"):
        ana.play(line)
        channel.board("Next: Ana")
    assert failures
    with held(discord, "autoplay") as reached:
        ana.play("pass")
        reached()
        bot.kill()
    bot.start()
    channel.board("Next: Ana")
    saved = end(ana)
    assert [each["player"] for each in saved["actions"] if each["type"] == "roll"] == ["Ana", "Bot", "Bot2"] * 2
    check_audit(channel)


@pytest.mark.parametrize(
    ("point", "response", "times"),
    [
        # discord.py gives up after five tries, so the sixth failure meets the bot's own retry.
        ("before a post", lambda: reply({"retry_after": 0.1, "global": False}, 429, Via="1.1 google"), 6),
        ("after a post", lambda: error(503, 0, "Service Unavailable"), 1),
    ],
    ids=["rate limit", "reply lost"],
)
def test_a_post_that_fails_arrives_once_and_in_order(channel, discord, point, response, times):
    ana, *_ = dive(channel)
    failures = fail(discord, point, response, times)
    ana.play("roll")
    wait_until(lambda: failures, "a post to fail", PATIENCE)
    ana.play("take")
    assert channel.board("Ana rolls").files["board.png"].startswith(b"\x89PNG")
    channel.board("Next: Ben")
    assert (len(failures), rolls_posted(channel)) == (times, 1)


def test_a_post_that_is_tried_again_is_not_drawn_again(channel, discord, bot):
    ana, *_ = dive(channel)
    failures = fail(discord, "before a post", lambda: error(503, 0, "Service Unavailable"))
    ana.play("roll")
    wait_until(lambda: failures, "a post to fail", PATIENCE)
    os.kill(bot.started("divemaster_discord.picture"), signal.SIGKILL)
    discord.mishaps.clear()
    channel.board("Ana rolls")
    with pytest.raises(StopIteration):
        bot.started("divemaster_discord.picture")


def test_a_post_that_discord_will_never_take_does_not_hold_up_the_next(channel, discord, bot):
    ana, *_ = dive(channel)
    # The first refusal is of the edit, and the second of the new post in its place.
    failures = fail(discord, "before a post", lambda: error(400, 50035, "Invalid Form Body"), times=2)
    ana.play("roll")
    wait_until(lambda: failures, "a post to fail", PATIENCE)
    assert kinds(end(ana)) == ["roll"]
    assert "Ana rolls" in channel.ending.files["events.txt"].decode()
    assert "Discord refused a post" in bot.log.read_text()


def test_play_goes_on_after_the_gateway_drops(channel, discord):
    ana, _, _, board = dive(channel)
    dropped, discord.socket = discord.socket, None
    discord.run(dropped.send_json({"op": 7, "d": None}))
    wait_until(lambda: discord.socket is not None, "the bot to resume", PATIENCE)
    ana.press(board, "Roll")
    channel.board("Ana rolls")
