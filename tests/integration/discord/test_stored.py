"""What a release stored goes on in this one. The samples are never edited."""

import zlib

from tests.integration.discord.people import Channel
from tests.integration.discord.stand_in import Message
from tests.integration.discord.tables import end, kinds, stored_table, undo


def reopen(discord, bot, sample):
    bot.kill()
    bot.tables.unlink()
    table = stored_table(sample, bot.tables)
    channel = Channel(discord, id=table["channel"])
    bot.start()
    return table, channel, channel.person("まさと", "ja", id=table["host"])


def control_of(table, verb, *details):
    """A post from before the sample was taken, with one button as that release wrote it."""
    button = {"type": 2, "style": 2, "label": verb, "custom_id": " ".join(map(str, (verb, table["id"], *details)))}
    return Message(table["channel"], components=[{"type": 1, "components": [button]}])


def test_format_1_goes_on(discord, bot):
    """It holds a fight after an undo, a question for the GM, and the unsent post that asks it."""
    table, channel, gm = reopen(discord, bot, "tables-1.sql")
    question = channel.next("同意を求めています")
    bot.kill()
    bot.start()
    gm.press(question, "はい")
    channel.board("銛打ち")
    assert "クリアリング" in str(gm.press(control_of(table, "choose", table["version"], 1, 0), "choose").reply.labels)
    channel.person("あおい", "ja", id=table["seats"][0]["user"]).play("リミットブレイク")
    channel.board("リミットブレイク")
    undo(gm)
    saved = end(gm)
    assert saved["actions"] == [*table["actions"], table["questions"][0]["verdict"]["action"]]
    assert [each["from"] for each in saved["seeds"]] == [0, 2, 3]


def test_a_question_of_format_1_never_plays_dice_from_before_another_move(discord, bot):
    _, channel, gm = reopen(discord, bot, "tables-1.sql")
    question = channel.next("同意を求めています")
    gm.play("顎 :HP=30")
    channel.board("30")
    gm.press(question, "はい")
    channel.next("実行しませんでした")
    assert kinds(end(gm)) == ["add_part", "use_option", "adjust_part"]


def test_format_2_goes_on(discord, bot):
    """It holds a parked fight with secrets, a refused script, a latecomer's request and an unsent question."""
    table, channel, gm = reopen(discord, bot, "tables-2.sql")
    assert gm.command("script").data["components"][0]["component"]["value"] == "除去 ひれ"
    assert "人間性 12" in gm.press(control_of(table, "sheets"), "sheets").reply.text
    channel.person("れん", "ja", id=table["seats"][1]["user"]).press(channel.next("同意を求めています"), "はい")
    channel.board("跳びかかり")
    (latecomer,) = table["seat_requests"]
    gm.press(control_of(table, "admit", latecomer, zlib.crc32("ユウ".encode()), 1), "admit")
    channel.next("ユウの席をゆうに渡しました")
    saved = end(gm)
    assert (saved["actions"][:-1], saved["seeds"]) == (table["actions"], table["seeds"])
