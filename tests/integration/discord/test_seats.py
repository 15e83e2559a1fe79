"""People who leave, people who come late, and a host who has gone."""

from tests.integration.discord.limits import MANAGE_MESSAGES
from tests.integration.discord.tables import ask_for_a_bubble, check_audit, dive, end, fight, kinds, open_table, undo


def take_turn(person, name):
    person.play("roll")
    person.channel.board(f"{name} rolls")
    person.play("pass")


def test_a_bot_takes_an_absent_divers_seat_and_a_latecomer_takes_it_from_the_bot(channel):
    ana, ben, cho, _ = dive(channel)
    eve = channel.person("Eve")
    take_turn(ana, "Ana")
    channel.board("Next: Ben")
    assert "none is free" in eve.command("menu").reply.text
    assert "Only the host" in eve.offer_to_hand(eve).text
    assert cho.offer_to_hand().labels == ["Cho"]
    ana.hand("Ben")
    channel.next("Ana handed the seat of Ben to a bot.")
    assert "Ben rolls" in channel.board("Next: Cho").text
    assert ben.play("roll").reply.text == "You have no seat at this table."

    for person in (ben, eve):
        person.press(person.command("menu").reply, "Ben")
    bens, eves = (channel.next(f"{name} asks Ana for the seat of Ben") for name in ("Ben", "Eve"))
    assert "Only the host" in eve.press(eves, "Yes").reply.text
    ana.press(eves, "Yes")
    channel.next("to Eve")
    assert "changed hands" in ana.press(bens, "Yes").reply.text
    ana.press(bens, "No")
    channel.next("Ana says no to a seat for Ben.")
    assert "answered" in ana.press(bens, "Yes").reply.text
    take_turn(cho, "Cho")
    channel.board("Next: Ana")
    take_turn(ana, "Ana")
    eve.press(channel.board("Next: Ben (Eve)"), "Roll")
    channel.board("Ben rolls")
    end(ana)
    check_audit(channel)
    assert "handed the seat of Ben to Eve" in channel.ending.files["events.txt"].decode()


def test_a_moderator_hands_over_the_table_and_the_hosts_seat(channel):
    ana, ben, moderator = (
        channel.person("Ana"),
        channel.person("Ben"),
        channel.person("Mo", permissions=MANAGE_MESSAGES),
    )
    lobby = open_table(ana, "Deep Sea")
    ben.press(lobby, "Join")
    channel.next("Ben")
    moderator.hand("The table", ben)
    channel.next("Ben is the host")
    ben.press(lobby, "Start")
    channel.board("Next: Ana")
    moderator.hand("Ana", ben)
    channel.board("Next: Ana (Ben)")
    for name in ("Ana", "Ben"):
        take_turn(ben, name)
        channel.board()
    assert "Only the host, Ben" in ana.command("undo").reply.text
    undo(ben)
    assert kinds(end(ben)) == ["roll", "pass", "roll"]


def test_a_seat_that_is_handed_to_a_bot_in_the_lobby_is_open_until_the_start(channel):
    ana, ben = channel.person("Ana"), channel.person("Ben")
    lobby = open_table(ana, "Deep Sea")
    ben.press(lobby, "Join")
    channel.next("Ben")
    app = channel.person("Music")
    app.member["user"]["bot"] = True
    assert "That is an app" in ana.offer_to_hand(app).text
    ana.hand("Ben")
    assert "Ben" not in channel.next("is the host").text


def test_the_gm_plays_and_answers_for_an_absent_hunter(channel):
    gm, kai, _, _ = fight(channel)
    assert "ミオ" not in kai.command("menu").reply.labels
    menu = gm.press(gm.command("menu").reply, "ミオ").reply
    assert menu.text == "ミオのメニュー"
    gm.press(menu, "狙撃", "顎")
    channel.board("狙撃")
    ask_for_a_bubble(kai)
    gm.press(gm.press(channel.next("同意を求めています"), "はい").reply, "ミオの代わりに「はい」")
    channel.next("まさと（ミオの代理）が同意しました")
    channel.board("跳びかかり")
    assert [action["hunter"] for action in end(gm)["actions"][1:]] == ["ミオ", "カイ"]


def test_a_latecomer_gets_a_hunter_that_the_gm_added(channel):
    gm, *_ = fight(channel)
    late = channel.person("ゆう", "ja")
    gm.play("ハンター追加 ユウ 1-1 :AP=6 :人間性=10")
    late.press(late.press(channel.board("ユウ"), "メニュー").reply, "ユウ")
    gm.press(channel.next("ユウの席を希望"), "はい")
    channel.next("ゆうに渡しました")
    late.press(late.command("menu").reply, "リミットブレイク")
    channel.board("リミットブレイク")
    assert end(gm)["actions"][-1] == {"type": "limit_break", "hunter": "ユウ"}


def test_a_question_follows_its_seat_and_one_person_can_play_two_hunters(channel):
    gm, kai, mio, _ = fight(channel)
    menu = mio.command("menu").reply
    ask_for_a_bubble(kai)
    question = channel.next("同意を求めています")
    gm.hand("ミオ", kai).finished()
    assert "待っていません" in mio.press(question, "はい").reply.text
    assert "参加していません" in mio.press(menu, "狙撃").reply.text
    kai.press(question, "はい")
    channel.board("跳びかかり")
    kai.play("ミオ 狙撃 顎")
    channel.board("狙撃")
    assert [action["hunter"] for action in end(gm)["actions"][1:]] == ["カイ", "ミオ"]


def test_a_fights_rematch_keeps_the_gm_the_sheets_and_the_settings(channel):
    gm, kai, _, _ = fight(channel)
    first = end(gm)
    kai.press(channel.ending, "もう一度")
    gm.press(channel.next("GMはまさと"), "開始")
    channel.board()
    kai.play("リミットブレイク")
    channel.board("カイ")
    assert end(gm)["state"] == first["state"]
