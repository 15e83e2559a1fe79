"""The GM's scripts and secrets."""

import re

from tests.integration.discord.tables import check_audit, dive, end, fight, kinds, undo

SCRIPT = """# 北の桟橋
部位追加 尾 3-2 :target=9 :HP=7531 非公開
攻撃登録 「大波」 高度1 :HP-6
"""
# A hash or a control's id may happen to hold the same digits.
SECRETS = re.compile(r"(?<![0-9a-f])(?:7531|8642)(?![0-9a-f])|:HP=|大波|桟橋")


def run_script(gm, *boxes):
    return gm.submit(gm.command("script").data, *boxes)


def test_a_script_is_played_whole_with_one_post_or_not_at_all(channel):
    gm, kai, _, _ = fight(channel)
    posts = len(channel.posts)
    assert kai.command("script").reply.text == "それができるのはGMだけです。"
    assert "実行する行がありません" in run_script(gm, "# なし").reply.text
    assert "6000" in run_script(gm, "#" * 3999, "#" * 3999).reply.text.replace(",", "")
    # Discord cuts a paste at the end of the box, and what is left of this one is legal.
    assert "いっぱい" in run_script(gm, "顎 :HP-1".rjust(4000, "\n")).reply.text
    refused = run_script(gm, SCRIPT + "除去 ひれ").reply
    assert "4行目" in refused.text
    form = gm.press(refused, "スクリプト").data
    assert form["components"][0]["component"]["value"] == SCRIPT + "除去 ひれ"
    gm.submit(form, SCRIPT, "顎 :HP-1")
    channel.board("尾")
    assert len(channel.posts) == posts + 1
    assert "value" not in gm.command("script").data["components"][0]["component"]
    undo(gm)
    assert kinds(end(gm)) == ["add_part"]


def test_a_game_without_a_gm_has_no_scripts(channel):
    ana, *_ = dive(channel)
    assert ana.command("script").reply.text == "Only a GM can do that."


def test_the_gm_cannot_choose_dice(channel):
    gm, *_ = fight(channel)
    for exchange in (gm.play("ミオ 狙撃 顎 出目 6 6 6"), run_script(gm, "ミオ 狙撃 顎 出目 6 6 6")):
        assert "指定できません" in exchange.reply.text
    assert kinds(end(gm)) == ["add_part"]


def test_until_the_end_only_the_gms_private_replies_show_secrets(channel):
    gm, kai, mio, _ = fight(channel)
    assert "大波" in run_script(gm, SCRIPT).reply.text
    board = channel.board("尾")
    assert kai.command("board").reply.files == board.files != gm.command("board").reply.files
    assert any("大波" in label for label in gm.command("menu").reply.labels)
    assert "7531 → 8642" in gm.play("尾 :HP=8642").reply.text
    question = gm.command("undo").reply
    assert "8642" in question.text
    gm.press(question, "取り消す").finished()
    channel.board("取り消し：")

    seen = [*channel.writes, mio.command("menu").reply, mio.press(mio.command("menu").reply, "ヘルプ").reply]
    shown = str([(each.content, each.components) for each in seen] + mio.offered(""))
    assert SECRETS.findall(shown) == []
    for line in ("攻撃 「{}」", "除去 攻撃 {}"):
        prepared, unknown = (kai.play(line.format(name)).reply.text.replace(name, "") for name in ("大波", "小波"))
        assert prepared == unknown

    assert "すべて含まれます" in gm.command("end").reply.text
    assert end(gm)["actions"][1]["new_part"]["hp"] == 7531
    assert SECRETS.findall(channel.ending.files["events.txt"].decode()) == []
    check_audit(channel)


def test_an_undo_past_200_actions_replays_each_of_them_once(channel):
    gm, *_ = fight(channel)
    for _ in range(3):
        run_script(gm, "顎 :HP+1\n" * 80)
        channel.board()
    gm.play("顎 :HP+500")
    channel.board("256 → 756")
    undo(gm)
    assert "256 → 756" in channel.board("取り消し：").text
    gm.play("顎 :HP+1")
    channel.board("256 → 257")
    assert len(end(gm)["actions"]) == 242
    check_audit(channel)
