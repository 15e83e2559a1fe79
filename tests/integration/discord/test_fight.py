"""A fight of Colossal Hunter in Japanese, with a GM and two players."""

import pytest

from tests.integration.discord.people import held
from tests.integration.discord.tables import (
    KAI,
    ask_for_a_bubble,
    check_audit,
    check_opens_in_playground,
    choose_setting,
    end,
    fight,
    kinds,
    last_state,
    open_table,
    undo,
)


def test_a_whole_fight(channel, server, browser):
    gm, kai, mio, board = fight(channel)
    menu = mio.press(board, "メニュー").reply
    assert all("%" in control["description"] for control, _ in menu.controls if "顎" in control["label"])
    mio.press(menu, "狙撃", "顎")
    channel.board("狙撃")

    assert ask_for_a_bubble(kai).text == "ミオの同意を待っています。"
    question = channel.next("カイがミオに同意を求めています")
    assert "待っていません" in kai.press(question, "はい").reply.text
    mio.press(question, "はい")
    channel.board("跳びかかり")
    assert "回答済み" in mio.press(question, "はい").reply.text

    kai.play("銛打ち 顎 +2")
    question = channel.next("カイがGM（まさと）に同意を求めています")
    gm.press(question, "はい")
    channel.board("銛打ち")

    gm.play("攻撃 「尾撃」 2-1 :HP-6")
    channel.board("尾撃")
    undo(gm)
    channel.board()
    gm.press(gm.command("menu").reply, "クリアリング")
    channel.board()
    gm.press(gm.play("除去 ミオ").reply, "はい")
    channel.board("ミオ")

    saved = end(gm)
    assert kinds(saved) == ["add_part", "use_option", "use_option", "use_option", "clearing", "remove_hunter"]
    assert saved["actions"][2]["support"][0]["hunter"] == "ミオ"
    assert saved["actions"][3]["modifier"]["bonus"] == 2
    assert last_state(server, saved)["round"] == 2
    check_audit(channel)
    check_opens_in_playground(browser, server, saved)


def test_a_question_that_is_declined_or_withdrawn_plays_nothing(channel):
    gm, kai, mio, _ = fight(channel)
    for person in (mio, kai):
        ask_for_a_bubble(kai)
        question = channel.next("同意を求めています")
        assert ask_for_a_bubble(kai).text == "すでに同意を求めています。"
        person.press(question, "いいえ")
        channel.next("見送りました")
        assert "回答済み" in mio.press(question, "はい").reply.text
    assert kinds(end(gm)) == ["add_part"]


def test_one_persons_move_leaves_the_others_questions_and_menus_open(channel):
    gm, kai, mio, _ = fight(channel)
    menu = mio.command("menu").reply
    ask_for_a_bubble(kai)
    question = channel.next("同意を求めています")
    removal = gm.play("除去 ミオ").reply
    gm.play("ミオ :AP-1")
    channel.board()
    mio.press(menu, "狙撃", "顎")
    channel.board("狙撃")
    mio.press(question, "はい")
    channel.board("跳びかかり")
    gm.press(removal, "はい")
    channel.board("ミオ")
    assert kinds(end(gm)) == ["add_part", "adjust_hunter", "use_option", "use_option", "remove_hunter"]
    check_audit(channel)


@pytest.mark.parametrize(
    ("line", "reason"),
    [("ミオ :AP=0", "AP"), ("カイ オプション 《跳びかかり》 AP：5 移動：地上 判定：3CH 射程：1 ダメージ：4", "コスト")],
)
def test_a_move_that_is_now_illegal_or_dearer_is_refused_and_its_asker_is_told(channel, line, reason):
    gm, kai, mio, _ = fight(channel)
    kai.press(kai.command("menu").reply, "メンション").said("メンションします")
    menu = kai.press(kai.command("menu").reply, "2-1").reply
    ask_for_a_bubble(kai)
    question = channel.next("同意を求めています")
    gm.play(line)
    channel.board()
    assert "何も実行していません" in kai.press(menu, "跳びかかり", "ミオ", "AP").reply.text
    mio.press(question, "はい")
    told = channel.next("実行しませんでした")
    assert (reason in told.text.splitlines()[1], told.notified) == (True, [kai.id])
    assert "use_option" not in kinds(end(gm))


def test_a_double_press_plays_once_although_the_choice_stays_legal(channel, discord):
    gm, _, mio, _ = fight(channel)
    menu = mio.command("menu").reply
    with held(discord, "service"):
        for _ in range(2):
            mio.press(menu, "狙撃", "顎")
    channel.board("狙撃")
    gm.play("顎 :HP=16")
    channel.board()
    mio.press(mio.command("menu").reply, "狙撃", "顎")
    channel.board("狙撃")
    assert kinds(end(gm)) == ["add_part", "use_option", "adjust_part", "use_option"]


def test_a_completions_label_plays_as_its_line(channel):
    gm, _, mio, _ = fight(channel)
    mio.play_pasted_completion("狙撃 顎")
    channel.board("狙撃")
    assert end(gm)["actions"][1]["part"] == "顎"


@pytest.mark.parametrize("first", ["the GM", "the friend"])
def test_one_yes_does_not_play_a_move_that_needs_two(channel, first):
    gm, kai, mio, _ = fight(channel)
    kai.play("跳びかかり 2-1 顎 +1 気泡 2-1 ミオ")
    question = channel.next("ミオ、GM（まさと）に")
    person = gm if first == "the GM" else mio
    person.press(question, "はい")
    channel.next("同意しました")
    assert person.press(question, "はい").reply
    assert kinds(end(gm)) == ["add_part"]


def test_a_bonus_with_a_friends_bubble_needs_both_and_outlasts_a_kill(channel, bot):
    gm, kai, mio, _ = fight(channel)
    kai.play("跳びかかり 2-1 顎 +1 気泡 2-1 ミオ")
    question = channel.next("ミオ、GM（まさと）に")
    gm.press(question, "はい")
    channel.next("まさとが同意しました")
    bot.kill()
    bot.start()
    mio.press(question, "はい")
    channel.board("跳びかかり")
    assert kinds(end(gm)) == ["add_part", "use_option"]


def test_nobody_is_asked_to_allow_dice_or_an_illegal_move(channel):
    gm, kai, _, _ = fight(channel)
    posts = len(channel.posts)
    for line in ("銛打ち 顎 +2 出目 6 6 6", "銛打ち 顎 出目 6 6 6", "ミオ 狙撃 顎", "跳びかかり 3-9 顎 気泡 3-9 ミオ"):
        assert "同意を待って" not in kai.play(line).reply.text
    assert len(channel.posts) == posts
    assert kinds(end(gm)) == ["add_part"]


def test_a_sheet_shows_its_notes_and_can_be_pasted_again(channel):
    gm, kai, other = (channel.person(name, "ja") for name in ("まさと", "あおい", "れん"))
    lobby = open_table(gm, "ハンター")
    assert "足りません" in gm.press(lobby, "開始").reply.text
    assert "参加できませんでした" in kai.paste(lobby, "シート", "《銛打ち》 AP：3").reply.text
    assert "いっぱい" in kai.paste(lobby, "シート", KAI.ljust(4000)).reply.text
    assert "たくさん" in kai.paste(lobby, "シート", KAI + "《大技》\nAP：たくさん").reply.text
    noisy = kai.paste(lobby, "シート", KAI + "".join(f"《技{n}》\nAP：たくさん\n" for n in range(90))).reply
    assert noisy.text.endswith("…")
    assert len(noisy.files["message.txt"].decode()) > 2000
    assert "注記：" in gm.press(lobby, "読み取り結果").reply.text
    channel.next("注記")
    read = kai.paste(lobby, "シート", KAI, "《大技》\nAP：5").reply.text
    assert ("人間性 12" in read, "《大技》5AP" in read, "注記：" in read) == (True, True, False)
    assert "シートがありません" in other.press(lobby, "読み取り結果").reply.text
    assert "すでに使われています" in other.paste(lobby, "シート", KAI).reply.text
    assert gm.press(lobby, "開始").reply.text == read.partition("\n")[2]
    channel.board()
    assert "すでに始まって" in other.press(lobby, "シート").reply.text
    (hunter,) = end(gm)["state"]["hunters"]
    assert [option["id"] for option in hunter["options"]] == ["銛打ち", "跳びかかり", "大技"]


def test_every_choice_and_place_of_a_long_menu_can_be_reached(channel):
    gm, kai = channel.person("まさと", "ja"), channel.person("あおい", "ja")
    lobby = open_table(gm, "ハンター")
    choose_setting(gm, lobby, "地上マーカー", "地上マーカー", "3")
    names = [f"{'と' * 58}ても長い{n}" for n in range(10, 40)]
    kai.paste(lobby, "シート", f"名前：{'カ' * 64} AP：9 人間性：9\n" + "".join(f"《{n}》AP：1\n" for n in names))
    channel.next("カ" * 64)
    gm.press(lobby, "開始")
    channel.board()

    menu = kai.command("menu").reply
    seen = set(menu.labels)
    while onward := [label for label in menu.labels if label.startswith("▶")]:
        menu = kai.press(menu, onward[-1] if "▶ 3/3" in onward else onward[0]).reply
        seen |= set(menu.labels)
    assert all(any(name[-6:] in label for label in seen) for name in names)
    assert {f"{column}-{altitude}" for column in (1, 2, 3) for altitude in range(1, 21)} <= seen
    assert all(len(line) <= 100 for line in kai.offered(""))
    kai.press(menu, names[-1][-6:])
    channel.board(names[-1])
