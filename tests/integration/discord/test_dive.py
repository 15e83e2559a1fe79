"""Deep Sea Adventure, from the lobby to the saved game."""

import pytest

from tests.integration.discord.limits import MANAGE_MESSAGES, PUBLIC_THREAD
from tests.integration.discord.people import Channel
from tests.integration.discord.tables import (
    check_audit,
    check_opens_in_playground,
    choose_setting,
    dive,
    end,
    kinds,
    last_state,
    open_table,
    undo,
)


def test_two_people_and_a_bot_play_a_whole_game_in_japanese(channel, server, browser):
    people = {name: channel.person(name, "ja") for name in ("あおい", "れん")}
    lobby = open_table(people["あおい"], "海底探険")
    people["れん"].press(lobby, "参加")
    channel.next("れん")
    people["あおい"].press(lobby, "開始")

    while (post := channel.board()).labels:
        if "次の行動：" in post.text:
            name = post.text.rpartition("次の行動：")[2].split("、")[-1]
            wanted = [label for word in ("引き返", "拾う") for label in post.labels if word in label]
            people[name].press(post, [*wanted, *post.labels][0])

    saved = channel.saved_game()
    check_audit(channel)
    last = last_state(server, saved)
    assert (last["phase"], [diver["id"] for diver in last["divers"]]) == ("over", ["あおい", "れん", "ボット"])
    told = [line for post in channel.posts[1:-1] for line in post.text.splitlines() if not line.startswith("次の行動")]
    assert channel.ending.files["events.txt"].decode().splitlines() == told
    assert all(post.files["board.png"].startswith(b"\x89PNG") for post in channel.posts[2:-1])
    turns = sum(action["type"] == "roll" and action["player"] in people for action in saved["actions"])
    # A round also has a post to settle it, and one more if the bot's last turns have filled that.
    assert len(channel.posts[2:-1]) <= turns + 2 * kinds(saved).count("end_round")
    new_moves = [body for route, body in channel.discord.relayed if route in ("replay", "command")]
    assert {body["own_dice"] for body in new_moves} == {False}
    assert {body["actor"] for route, body in channel.discord.relayed if route == "replay"} == set(people)

    check_opens_in_playground(browser, server, saved)


def test_a_refusal_goes_only_to_its_sender_in_their_language(channel):
    ana, ben, cho, _ = dive(channel)
    posts = len(channel.posts)
    assert ben.play("roll").reply.text == "It is Ana's turn, not Ben's."
    assert "手番" in cho.play("roll").reply.text
    assert "cannot act for Ana" in ben.play("Ana roll").reply.text
    assert "cannot choose" in ana.play("roll 3 3").reply.text
    assert "300" in ana.play("r" * 6000).reply.text
    assert channel.person("Eve").play("Ana roll").reply.text == "You have no seat at this table."
    assert len(channel.posts) == posts
    assert kinds(end(ana)) == []


def test_a_move_is_posted_in_the_tables_language_whatever_the_senders(channel):
    ana = channel.person("Ana")
    ana.press(open_table(ana, "Deep Sea", language="日本語"), "開始")
    channel.board()
    ana.play("roll")
    assert "rolls" not in channel.board("次の行動：Ana").text


def test_a_line_completes_from_the_menu_and_the_help(channel):
    ana, ben, _, _ = dive(channel)
    (line,) = ana.offered("ROL")
    assert "leave game" in ben.press(ben.command("menu").reply, "Help").reply.text
    assert any("leave game" in each for each in ben.offered(""))
    assert channel.person("Eve").completions("") == []
    ana.play(line)
    channel.board("Ana rolls")


def test_quitting_and_ending_ask_first(channel):
    ana, ben, _, _ = dive(channel)
    refused = ben.play("leave game").reply
    ben.press(refused, "No")
    question = ben.play("leave game").reply
    ben.press(question, "Yes")
    channel.board("Ben")
    assert ben.command("end").reply.text == "Only the host, Ana, or a moderator can do that."
    assert ana.command("end").reply.labels == ["End the table"]
    ana.play("roll")
    channel.board("Ana rolls")
    assert kinds(end(ana)) == ["leave", "roll"]


def test_bots_finish_a_game_that_every_person_has_quit(channel, server):
    ana = channel.person("Ana")
    ana.press(open_table(ana, "Deep Sea"), "Start")
    channel.board()
    ana.press(ana.play("leave game").reply, "Yes")
    while channel.board().labels:
        pass
    assert last_state(server, channel.saved_game())["phase"] == "over"
    check_audit(channel)


def test_undo_takes_back_a_move_with_the_bots_replies_and_changes_the_seed(channel, server):
    ana = channel.person("Ana")
    ana.press(open_table(ana, "Deep Sea"), "Start")
    assert ana.command("undo").reply.text == "There is no move to take back."
    for line in ("roll", "pass", "roll"):
        channel.board("Next: Ana")
        ana.play(line)
    channel.board("Ana rolls")
    assert "Only the host" in channel.person("Eve").command("undo").reply.text
    for number in (2, 3):
        undo(ana)
        channel.next(f"seed {number}")
    channel.board("Next: Ana")
    for line in ("take", "roll"):
        ana.play(line)
        channel.board("Next: Ana")

    saved = end(ana)
    assert kinds(saved)[:2] == ["roll", "pick_up"]
    assert [each["from"] for each in saved["seeds"]] == [0, 1, 1]
    assert all(f"Taken back: {name} rolls" in channel.ending.files["events.txt"].decode() for name in ("Ana", "Bot2"))
    assert len({each["seed"] for each in saved["seeds"]}) == 3
    check_audit(channel)


def test_the_host_sets_the_seats_and_the_settings(channel):
    host, guest = channel.person("あおい", "ja"), channel.person("Ben")
    lobby = open_table(host, "海底探険")
    assert [guest.press(lobby, label).reply.text for label in ("設定", "開始")] == [
        "Only the host, あおい, can do that."
    ] * 2
    settings = host.press(lobby, "設定").reply
    host.press(settings, "2人になるまで")
    assert "2人でも遊べる" in channel.next("2人になるまで").text
    host.press(lobby, "開始")
    channel.board()
    assert "/menu to ask for a seat" in guest.press(lobby, "参加").reply.text
    state = end(host)["state"]
    assert (len(state["divers"]), state["rules"]["two_divers"]) == (2, True)


def test_seats_are_taken_and_given_up(channel):
    people = [channel.person("Ana") for _ in range(7)]
    lobby = open_table(people[0], "Deep Sea")
    assert people[0].press(lobby, "Join").reply.text == "You have already joined."
    for number, person in enumerate(people[1:6], 2):
        person.press(lobby, "Join")
        channel.next(f"Ana{number}")
    assert people[6].press(lobby, "Join").reply.text == "The table is full."
    people[1].press(lobby, "Stand up")
    assert "Ana2" not in channel.next().text
    people[6].press(lobby, "Join")
    channel.next("Ana2")
    assert len(channel.posts) == 1


def test_a_channel_has_one_table_and_a_thread_has_its_own(channel, discord):
    ana, ben = channel.person("Ana"), channel.person("Ben")
    assert ben.command("menu").reply.text == "There is no table here. Use /open."
    late = ben.command("open").reply
    lobby = open_table(ana, "Deep Sea")
    assert "already has a table" in ben.press(late, "Deep Sea").reply.text
    open_table(Channel(discord, PUBLIC_THREAD).person("Ben"), "Deep Sea")

    moderator = channel.person("Mod", permissions=MANAGE_MESSAGES)
    moderator.press(moderator.command("end").reply, "End")
    channel.next("closed")
    open_table(ana, "Deep Sea")
    assert ana.press(lobby, "Start").reply.text == "That table has ended."


def test_menu_brings_back_a_deleted_lobby(channel):
    ana, ben = channel.person("Ana"), channel.person("Ben")
    open_table(ana, "Deep Sea")
    assert "Join" in ben.command("menu").reply.labels
    channel.next()
    (deleted,) = channel.posts
    deleted.is_deleted = True
    ben.command("menu")
    lobby = channel.next()
    ben.press(lobby, "Join")
    assert channel.next("Ben").id == lobby.id != deleted.id


def test_a_turn_has_one_post_and_its_player_can_ask_to_be_mentioned(channel):
    ana, ben, _, first = dive(channel)
    menu = ben.press(ben.command("menu").reply, "Mention me").reply
    rolled = ana.play("roll").reply
    assert "Ana rolls" in rolled.text
    edited = channel.board("Ana rolls")
    assert (edited.id, edited.labels[:2]) == (first.id, rolled.labels[:2])
    assert edited.files != first.files
    ana.press(rolled, "Pass")
    second = channel.board("Next: Ben")
    assert (first.notified, second.notified, len(channel.posts)) == ([], [ben.id], 4)

    channel.posts[-1].is_deleted = True
    ben.press(menu, "Stop mentioning").said("not be mentioned")
    ben.play("roll")
    again = channel.board("Ben rolls")
    assert (again.id != second.id, again.notified) == (True, [])


def test_anyone_can_see_the_board_in_private(channel):
    *_, board = dive(channel)
    assert channel.person("Eve").command("board").reply.files == board.files
    assert len(channel.posts) == 3


def test_undo_asks_again_if_someone_has_moved_meanwhile(channel):
    ana, ben, _, _ = dive(channel)
    for line in ("roll", "take"):
        ana.play(line)
        channel.board()
    question = ana.command("undo").reply
    assert ("Ana takes" in question.text or "Ana picks" in question.text, "rolls" in question.text) == (True, False)
    ben.play("roll")
    rolled = channel.board("Ben rolls")
    again = ana.press(question, "Take it back").reply
    assert all(words in again.text for words in ("nothing was taken back", "Ben rolls"))
    ana.press(again, "Take it back")
    assert channel.board("Taken back: Ben rolls").id != rolled.id
    assert kinds(end(ana)) == ["roll", "pick_up"]


def test_a_rematch_has_the_same_seats_and_settings(channel):
    ana, ben = channel.person("あおい", "ja"), channel.person("Ben")
    lobby = open_table(ana, "海底探険")
    ben.press(lobby, "参加")
    choose_setting(ana, lobby, "チップがなくても", "チップが必要")
    ana.press(lobby, "開始")
    channel.board()
    first, ending = end(ana), channel.ending
    assert "no seat" in channel.person("Eve").press(ending, "もう一度").reply.text
    ben.press(ending, "もう一度")
    lobby = channel.next("ホストはBen")
    assert "すでに卓があります" in ana.press(ending, "もう一度").reply.text
    ben.press(lobby, "開始")
    channel.board()
    second = end(ben)
    assert (second["state"], second["state"]["rules"]["turn_back_needs_chip"]) == (first["state"], True)
    assert second["seeds"] != first["seeds"]
    assert "Another table" in ben.press(ending, "もう一度").reply.text


@pytest.mark.parametrize(
    "name", ["@everyone <@900000000000000001>", "**a** [b](http://c.test) `|| ~_\\", ":smile: discord.gg/abc"]
)
def test_names_and_lines_stay_text(channel, name):
    """The stand-in refuses any message with live markup, or with mentions switched on."""
    host = channel.person(name)
    host.press(open_table(host, "Deep Sea"), "Start")
    channel.board()
    assert "@here" in host.play("@here # *x*").reply.text
    host.play("roll")
    assert f"{name} rolls" in channel.board(" rolls").text.replace("\N{ZERO WIDTH SPACE}", "")
