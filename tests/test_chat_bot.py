"""The docs' chat bot has never heard of either game, and plays both to the end for people who only read its menus."""

import io
import json
import random
import re
import urllib.request
from collections import Counter

import pytest

from service.colossal.game import API as FIGHT
from service.deep_sea.game import API as DIVE
from tests.support.api import CLIENT
from tests.support.doc_blocks import chat_bot_source

SHEETS = {
    "k": "名前：カイ AP：8 人間性：12 HP：20\n《跳躍》 AP：2 移動：地上\n《銛》 AP：3 判定：3CH+2 ダメージ：3",
    "m": "hunter: Li Wei AP: 6 humanity: 9 HP: 16 crafter\n[Slash] AP: 2 move: adjacent range: 1 damage: 2",
}


class Evening:
    """People who send the lines that they are shown, as they stand."""

    def __init__(self, monkeypatch, game, players, gm=None, **request):
        self.routes, self.played, self.last = set(), Counter(), {}
        monkeypatch.setattr(urllib.request, "urlopen", self.served)
        names = {"__name__": "chat_bot"}
        exec(chat_bot_source(), names)
        self.table, self.chance = names["Table"](game, players, gm, **request), random.Random(game)
        self.table.seed = "opal"
        self.routes.clear()

    def served(self, url, body=None):
        response = CLIENT.open(url, method="POST" if body else "GET", data=body)
        assert response.status_code == 200, response.text
        self.routes.add(route := url.rpartition("/")[2])
        if route == "command":
            self.last = response.json
            if self.last["legal"]:
                self.played.update([self.last["action"]["type"], *["agreed"] * bool(json.loads(body)["agreed"])])
        return io.BytesIO(response.data)

    def lines(self, user, place=""):
        to, menu = self.table.hear(user, f"menu {place}".strip())
        assert to == user
        return [each.partition("  # ")[0] for each in menu.splitlines()]

    def send(self, user, line):
        """Whoever is told what to type does so, and whoever is asked says yes."""
        _, said = self.table.hear(user, line)
        if example := self.last.get("violation", {}).get("details", {}).get("example"):
            assert example in said
            self.table.hear(user, example)
        while self.table.asked:
            piece, number = next(iter(self.table.asked))
            users = [each for each, own in self.table.pieces.items() if own == piece]
            self.table.hear(users[0] if users else self.table.gm, f"yes {number}")

    def try_each(self, user, place=""):
        """The state that each line of a menu leads to. Every one is taken back."""
        before = self.table.state
        for line in self.lines(user, place):
            self.send(user, line)
            after, self.table.state = self.table.state, before
            yield after


def test_it_names_no_action_or_field_of_either_game():
    words = set(re.findall(r"\w+", chat_bot_source().partition("if __name__")[0]))
    of_games = {word for game in (DIVE, FIGHT) for word in (*game.action_field.shapes, *game.state_schema().fields)}
    # These two are also fields of `GET /v1/games`.
    assert words & of_games == {"game", "field"}


@pytest.mark.parametrize(("lang", "draw"), [("ja", True), ("en", False)], ids=["seeded", "with real dice and chips"])
def test_three_players_finish_a_dive(monkeypatch, lang, draw):
    users = {"a": "ana", "b": "Li Wei", "c": "roll"}
    evening = Evening(monkeypatch, "deep-sea-adventure", users, lang=lang, draw=draw, own_dice=not draw)
    for _ in range(500):
        for user in users:
            # The last line of a menu is the one that quits.
            if lines := evening.lines(user)[:-1]:
                evening.send(user, evening.chance.choice(lines[:3]))
        if "result" in evening.last:
            break
    assert evening.table.state["phase"] == "over"
    assert evening.played.keys() - {"agreed"} == DIVE.action_field.shapes.keys() - {"leave"}
    assert ("agreed" in evening.played) == (not draw)
    _, board = evening.table.hear("a", "board")
    assert "Li Wei" in board
    assert board.startswith("ラウンド" if lang == "ja" else "Round")
    assert evening.routes == {"choices", "command", "render"}


@pytest.mark.parametrize(("lang", "draw"), [("ja", True), ("en", False)], ids=["seeded", "with real dice"])
def test_two_players_and_a_gm_finish_a_fight(monkeypatch, lang, draw):
    evening = Evening(monkeypatch, "colossal-hunter", SHEETS, "g", lang=lang, draw=draw, own_dice=not draw)
    table = evening.table
    table.state = next(state for state in list(evening.try_each("g")) if state["parts"])
    for user, place in [("k", "2-2"), ("m", ""), ("g", "1-1"), ("g", "")]:
        assert any(state != table.state for state in list(evening.try_each(user, place)))
    for _ in range(50):
        for user in ["k", "m"] * 2:
            evening.send(user, evening.chance.choice(evening.lines(user)))
        # The GM's menu has the clearing third, and then any destroyed part.
        evening.send("g", evening.lines("g")[2])
        if table.state["parts"][0]["hp"] == 0:
            break
    evening.send("g", evening.lines("g")[3])
    assert table.state["parts"] == []
    table.state = next(state for state in list(evening.try_each("g")) if "prepared" in state)
    list(evening.try_each("g"))
    # A fight under the basic rules has no marker, and so no rapid shift.
    unplayed = FIGHT.action_field.shapes.keys() - evening.played.keys()
    assert unplayed == {"rapid_dive", "rapid_surface", "set_marker"}
    assert evening.played["agreed"]
    assert "Li Wei" in table.hear("k", "board")[1]
    assert evening.routes == {"choices", "command", "render"}


@pytest.fixture
def dive(monkeypatch):
    return Evening(monkeypatch, "deep-sea-adventure", {"a": "ana", "b": "ben", "c": "cho"}).table


@pytest.fixture
def fight(monkeypatch):
    sheets = {"k": "hunter: Kai AP: 6 humanity: 10\n[Slash] roll: 3CH", "m": "hunter: Mio AP: 6 humanity: 9"}
    return Evening(monkeypatch, "colossal-hunter", sheets, "g").table


def numbers(table):
    return [(hunter["ap"], hunter["humanity"]) for hunter in table.state["hunters"]]


def test_a_yes_plays_only_the_question_that_it_names(fight):
    assert "`yes 1` to: Mio" in fight.hear("m", ":AP+1")[1]
    assert "`yes 2` to: attack" in fight.hear("k", "attack 1-1 :humanity-9")[1]
    for user, line in [("g", "yes"), ("g", "yes 3"), ("k", "yes 2"), ("m", "yes 1")]:
        assert fight.hear(user, line) == (user, "Say yes with the number of an open question.")
    assert numbers(fight) == [(6, 10), (6, 9)]
    fight.hear("g", "yes 1")
    assert numbers(fight) == [(6, 10), (7, 9)]


def test_a_yes_may_be_typed_as_a_phone_writes_it(fight):
    fight.hear("m", ":AP+1")
    fight.hear("g", " Yes  1 ")
    assert numbers(fight) == [(6, 10), (7, 9)]


def test_a_long_line_is_refused_and_not_cut_to_another(fight):
    assert fight.hear("g", "Kai".ljust(295) + ":AP+12") == ("g", "That line is too long.")
    assert numbers(fight) == [(6, 10), (6, 9)]
    fight.hear("g", "Kai".ljust(294) + ":AP+12")
    assert numbers(fight) == [(18, 10), (6, 9)]


def test_a_move_closes_every_question_and_no_number_comes_again(fight):
    fight.hear("m", ":AP+1")
    fight.hear("g", "Kai :AP-1")
    assert "`yes 2`" in fight.hear("k", ":humanity+9")[1]
    fight.hear("g", "yes 1")
    assert numbers(fight) == [(5, 10), (6, 9)]


def test_a_diver_quits_only_after_their_own_yes(dive):
    before = dive.state
    assert dive.hear("b", "leave game") == ("b", "Really? ben, say `yes 1` to: leave game")
    dive.hear("a", "yes 1")
    assert dive.state == before
    dive.hear("b", "yes 1")
    assert [diver["status"] for diver in dive.state["divers"]] == ["ready", "left", "ready"]


def test_the_gm_is_asked_once_before_a_hunter_is_removed(fight):
    fight.hear("g", "remove Mio")
    assert len(numbers(fight)) == 2
    fight.hear("g", "yes 1")
    assert len(numbers(fight)) == 1


def test_not_even_the_gm_gives_dice(fight):
    fight.hear("g", "add part Jaw 1-1 :target=8")
    before = fight.state
    assert fight.hear("g", "Kai Slash Jaw dice 3 4 5")[0] == "g"
    assert fight.state == before
    assert not [line for line in fight.hear("g", "menu")[1].splitlines() if " dice " in line.partition("  # ")[0]]
    assert fight.hear("g", "Kai Slash Jaw")[0] is None


def test_only_the_gm_is_told_a_secret(fight):
    jaw = {"id": "Jaw", "at": {"column": 1, "altitude": 1}, "target_number": 87, "hp": 4321, "hidden": "both"}
    fight.state |= {"parts": [jaw], "prepared": [{"id": "Maelstrom", "everywhere": True}]}
    assert "Maelstrom" in fight.hear("g", "menu")[1]
    lines = ["menu", "menu 1-1", "board", "Kai Slash Jaw", "Jaw :HP-1", "attack Maelstro", "remove attack Maelstro"]
    heard = [fight.hear(user, line) for line in lines for user in ("k", "g")]
    assert fight.state["parts"][0]["hp"] == 4320
    assert [text for to, text in heard if to != "g" and re.search("Maelstrom|87|432", text)] == []
