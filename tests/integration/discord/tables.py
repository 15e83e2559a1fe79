"""Tables that are ready to play at, and the checks of a saved game."""

import json
import re
import sqlite3
from contextlib import closing

import requests

from tests.support.playground import Playground
from tools.processes import DIVEMASTER, ROOT, output_of

KAI = """名前：カイ AP：10 人間性：12 マテリアル：2 HP：20
《銛打ち》
位置：任意 AP：3 判定：3CH+1 射程：2 ダメージ：8
《跳びかかり》
AP：2 移動：地上 判定：3CH 射程：1 ダメージ：4
"""
MIO = """名前：ミオ AP：8 人間性：10 マテリアル：3 クラフター
《狙撃》
AP：2 判定：3CH ダメージ：5
"""


def open_table(host, title, **options):
    host.press(host.command("open", **options).reply, title)
    return host.channel.next(has=lambda post: post.labels)


def dive(channel, host="Ana"):
    """Ana is the host and moves first, and Ben and Cho follow. Cho's Discord is in Japanese."""
    ana, ben, cho = channel.person(host), channel.person("Ben"), channel.person("Cho", "ja")
    lobby = open_table(ana, "Deep Sea")
    for person in (ben, cho):
        person.press(lobby, "Join")
        channel.next(person.name)
    ana.press(lobby, "Start")
    return ana, ben, cho, channel.board()


def choose_setting(host, lobby, setting, *value):
    host.press(host.press(host.press(lobby, "設定").reply, setting).reply, *value)
    return host.channel.next(value[-1])


def fight(channel):
    """A fight in Japanese, with the ground at altitude 3 and a jaw just under it."""
    gm, kai, mio = (channel.person(name, "ja") for name in ("まさと", "あおい", "れん"))
    lobby = open_table(gm, "ハンター")
    choose_setting(gm, lobby, "地上マーカー", "地上マーカー", "3")
    for person, sheet in ((kai, KAI), (mio, MIO)):
        assert "として参加しました" in person.paste(lobby, "シート", sheet).reply.text
    gm.press(lobby, "開始")
    channel.board()
    gm.play("部位追加 顎 2-2 :target=8 :HP=16")
    return gm, kai, mio, channel.board("顎")


def undo(host):
    host.press(host.command("undo").reply, "取り消す" if host.locale == "ja" else "Take it back").finished()


def ask_for_a_bubble(kai):
    menu = kai.press(kai.command("menu").reply, "2-1").reply
    return kai.press(menu, "跳びかかり", "ミオ", "AP").reply


def end(host):
    host.press(host.command("end").reply, "卓を終了" if host.locale == "ja" else "End the table")
    return host.channel.saved_game()


def stored_table(sample, path=":memory:"):
    """Make a database from a release's sample, and give its first table with its channel's id."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript((ROOT / "tests" / "fixtures" / "discord" / sample).read_text("utf-8"))
        channel, table = database.execute("SELECT channel, json FROM tables").fetchone()
    return json.loads(table) | {"channel": str(channel)}


def kinds(saved):
    return [action["type"] for action in saved["actions"]]


def check_audit(channel):
    """`divemaster audit` passes the posted file with the posted hashes, and no seed was given away before the end."""
    (name,) = (name for name in channel.ending.files if name.endswith(".json"))
    saved = json.loads(channel.ending.files[name])
    for each in saved["seeds"]:
        assert each["seed"] in channel.ending.text
        assert sum(each["seed"] in body for body in channel.discord.heard) == 1
    hashes = [found for post in channel.posts for found in re.findall(r"\b[0-9a-f]{64}\b", post.text)]
    assert f"divemaster audit {name} HASH" in channel.ending.text
    printed = output_of(DIVEMASTER, "audit", "--lang", "en", "-", *hashes, input=channel.ending.files[name].decode())
    assert f"Actions: {len(saved['actions'])} (" in printed


def last_state(server, saved):
    body = {"state": saved["state"], "actions": saved["actions"]}
    return requests.post(f"{server.url}/v1/{saved['state']['game']}/replay", json=body).json()["state"]


def check_opens_in_playground(browser, server, saved):
    with browser.new_context() as context:
        playground = Playground(context.new_page(), server.url)
        playground.page.goto(server.url)
        playground.settle()
        playground.open(saved)
        assert playground.saved()["actions"] == saved["actions"]
