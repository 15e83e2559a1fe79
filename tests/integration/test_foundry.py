"""The Foundry macro in Chromium under a stand-in for its host, against a real server."""

import json
import re
import sys
from pathlib import Path

import pytest
import requests

from tests.support.failing_service import ERRORS, ILLEGAL, failing_service
from tools.processes import ROOT, divemaster, free_port, running

SOURCE = (ROOT / "integrations" / "foundry" / "macro.js").read_text("utf-8")
FLAGS = ROOT / "tests" / "fixtures" / "foundry"
PLUNGE = "Plunge to 1-2, attacking Fin (3 AP)"


class Foundry:
    def __init__(self, page, url):
        self.page, self.url, self.name, self.lang = page, url, "Kai", "en"

    def open(self):
        source = SOURCE.replace("http://127.0.0.1:8000", self.url).replace('"Kai"', json.dumps(self.name))
        self.page.evaluate("startMacro", source.replace('LANG = "en"', f'LANG = "{self.lang}"'))

    def start(self):
        self.open()
        self.page.evaluate("finished")

    def press(self, *actions):
        """Presses a button in each dialog that opens, and waits for the macro to end."""
        for action in actions:
            self.page.click(f"dialog button[value={action}]")
        self.page.evaluate("finished")

    def select(self, label):
        option = self.page.locator("select option", has_text=re.compile(f"^{re.escape(label)}")).first
        self.page.select_option("select", value=option.get_attribute("value"))

    def pick(self, label):
        self.open()
        self.select(label)
        self.press("ok")

    def start_over(self, answer):
        self.open()
        self.press("restart", answer)

    def bring_back(self, index, answer="yes"):
        self.open()
        option = self.page.locator("optgroup:last-child option").nth(index)
        self.page.select_option("select", value=option.get_attribute("value"))
        self.press("ok", answer)

    def type(self, line):
        self.open()
        self.page.fill("input", line)
        self.press("ok")

    def offers(self):
        """The dialog's entries by group. It is then closed."""
        self.open()
        self.page.wait_for_selector("select")
        groups = {
            group.get_attribute("label"): group.locator("option").all_text_contents()
            for group in self.page.locator("optgroup").all()
        }
        self.page.keyboard.press("Escape")
        self.page.evaluate("finished")
        return groups

    def examples(self):
        """The lines that the box suggests. The dialog is then closed."""
        self.open()
        lines = self.page.locator("input").evaluate("box => [...box.list.options].map((each) => each.value)")
        self.page.keyboard.press("Escape")
        self.page.evaluate("finished")
        return lines

    @property
    def state(self):
        return json.loads(self.page.evaluate("canvas.scene.getFlag('world', 'divemaster')"))

    @state.setter
    def state(self, state):
        self.page.evaluate("text => canvas.scene.setFlag('world', 'divemaster', text)", json.dumps(state))

    @property
    def chat(self):
        return self.page.inner_text("#chat")

    @property
    def notifications(self):
        return self.page.locator("#notifications p").all_inner_texts()


@pytest.fixture
def foundry(browser, server):
    """A page on another origin than the service's."""
    port = free_port()
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    with running(command, port, cwd=Path(__file__).parent) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url + "/foundry.html")
        yield Foundry(page, server.url)


def test_it_keeps_the_fight_on_the_scene_and_posts_its_events(foundry):
    foundry.name = '"><img src=x>Kai'
    foundry.start()
    assert list(foundry.offers()) == [foundry.name, "GM"]
    foundry.pick(PLUNGE)
    foundry.pick("Dive")
    assert f"{foundry.name} attacks Fin" in foundry.chat
    assert (foundry.page.locator("img").count(), foundry.notifications) == (0, [])

    foundry.page.reload()
    foundry.pick("Clearing")
    assert "loses 2 humanity" in foundry.chat
    assert foundry.state["step"] == 3


def test_starting_over_asks_first_and_every_replaced_fight_can_come_back(foundry):
    foundry.start()
    foundry.pick(PLUNGE)
    first = foundry.state
    foundry.start_over("no")
    assert (foundry.state, list(foundry.offers())) == (first, ["Kai", "GM"])
    foundry.start_over("yes")
    assert foundry.state["step"] == 0
    foundry.start_over("yes")
    foundry.pick("Dive")
    third = foundry.state

    foundry.page.reload()
    foundry.bring_back(1, "no")
    assert foundry.state == third
    foundry.bring_back(1)
    assert foundry.state == first
    foundry.bring_back(0)
    assert (foundry.state, foundry.notifications) == (third, [])


@pytest.mark.parametrize("name", ["1.json", "2.json", "2-with-secrets.json"])
def test_the_flags_of_each_format_open_whole_and_play_on(foundry, name):
    flags = json.loads((FLAGS / name).read_text("utf-8"))
    for flag in flags.items():
        foundry.page.evaluate("([key, value]) => canvas.scene.setFlag('world', key, value)", flag)
    foundry.pick("Dive")
    stored = json.loads(flags["divemaster"])
    assert (foundry.state["step"], foundry.state["parts"][0]["hp"]) == (2, 8)
    assert (foundry.state["parts"], foundry.state.get("prepared")) == (stored["parts"], stored.get("prepared"))
    for index, earlier in enumerate(flags.get("divemasterEarlier", [])):
        foundry.bring_back(2 * index)  # Each fight that comes back puts another on top of the list.
        assert foundry.state == json.loads(earlier["fight"])


def test_a_damaged_fight_is_explained_and_can_be_replaced(foundry):
    foundry.start()
    foundry.state = foundry.state | {"round": None}
    foundry.start_over("yes")
    assert ["/state/round" in text for text in foundry.notifications] == [True]
    assert foundry.state["round"] == 1


def test_a_failure_is_told_and_changes_nothing(foundry, server):
    foundry.start()
    foundry.pick(PLUNGE)
    before = foundry.state, foundry.chat
    with failing_service(server) as failing:
        foundry.url, told = failing.url, []
        for failure in [*ERRORS.values(), ILLEGAL]:
            failing.canned = {"replay": failure, "command": failure}
            foundry.pick("Dive")
            foundry.type("dive")
            told += [failure.told or f"Unexpected reply: HTTP {failure.status}"] * 2
        failing.canned = {"new": ERRORS["409"]}
        foundry.open()
        foundry.press("restart")
    assert [text.removesuffix(" (D1)") for text in foundry.notifications] == [*told, ERRORS["409"].told]
    assert (foundry.state, foundry.chat) == before


def test_it_offers_only_what_is_legal(foundry):
    foundry.start()
    state = foundry.state
    tail = {"id": "tail", "name": "Tail", "at": {"column": 1, "altitude": 1}, "target_number": 10}
    foundry.state = state = state | {"parts": [*state["parts"], tail]}
    offers = foundry.offers()
    # Fin is out of range from 1-1, and no bubble can be placed on the ground.
    odds = ": 84% to hit, 16% critical, against target number 10"
    assert offers["Kai"] == [
        "Plunge to 1-1, attacking Tail (3 AP)" + odds,
        PLUNGE + odds,
        "Plunge to 1-2, attacking Tail (3 AP)" + odds,
        "Declare a limit break",
    ]
    for label in [*offers["Kai"], *offers["GM"]]:
        foundry.state = state
        foundry.pick(label)
        assert (foundry.state["step"], foundry.notifications) == (1, []), label


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_box_suggests_each_of_the_services_examples_once(foundry, server, lang):
    foundry.lang = lang
    foundry.start()
    request = {"state": foundry.state, "lang": lang}
    menu = requests.post(f"{server.url}/v1/colossal-hunter/choices", json=request, timeout=60).json()
    suggested = foundry.examples()
    assert {each["command"] for each in menu["examples"]} <= set(suggested)
    assert len(suggested) == len(set(suggested))
    foundry.type(next(line for line in suggested if line.startswith(("add part", "部位追加"))))
    assert (len(foundry.state["parts"]), foundry.notifications) == (2, [])


def test_in_japanese_only_the_names_are_not(foundry):
    def words_in_the_dialog(button):
        foundry.page.wait_for_selector(f"dialog button[value={button}]")
        parts = foundry.page.locator("dialog, dialog *")
        texts = parts.evaluate_all("all => all.flatMap((each) => [each.innerText, each.label, each.placeholder])")
        return " ".join(filter(None, texts))

    foundry.lang = "ja"
    foundry.start()
    foundry.start_over("yes")
    foundry.type("Kai 気泡 1-3")
    foundry.open()
    shown = [words_in_the_dialog("restart")]
    foundry.page.click("dialog button[value=restart]")
    shown.append(words_in_the_dialog("no"))
    foundry.press("no")
    text = " ".join([*shown, *foundry.examples(), foundry.chat, *foundry.notifications])
    assert "クリアリング" in text
    assert set(re.findall("[A-Za-z]{2,}", text)) <= {"Kai", "Plunge", "Fin", "Tidal", "wave", "GM", "AP", "HP"}


def test_a_typed_line_is_played_or_explained(foundry):
    foundry.start()
    foundry.type("Kai :AP-2")
    foundry.type("Kai bubble 1-3")
    assert (foundry.state["step"], foundry.state["hunters"][0]["ap"]) == (1, 4)
    assert foundry.notifications == ["A bubble needs water, and column 1, altitude 3 is on the ground. (C6)"]


def test_a_prepared_attack_is_played_from_the_menu(foundry):
    foundry.start()
    foundry.type("put Kai 1-1")
    assert "Tidal wave" not in foundry.chat
    foundry.pick("Tidal wave")
    assert "Tidal wave" in foundry.chat
    assert (foundry.state["hunters"][0]["ap"], foundry.state["field"]["ground_marker"]) == (4, 4)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_gm_sees_the_secrets_and_the_chat_does_not(foundry, lang):
    foundry.lang = lang
    foundry.start()
    # Each secret number begins with 77, and each secret name with Secret.
    lines = [
        "add part Jaw 1-2 :target=771 :HP=7799 hidden",
        "Jaw :HP=7790 :target=772",
        "Kai Plunge 1-2 Jaw dice 6 6 6",
        "prepare SecretBite :AP-3",
        "prepare SecretRoar everywhere :AP-1",
        "remove attack SecretRoar",
    ]
    for line in lines:
        foundry.type(line)
    assert (foundry.state["step"], foundry.notifications) == (len(lines), [])
    foundry.type("attack SecretBite 9-9")
    foundry.type("Jaw :HP=7750 please")
    assert len(foundry.notifications) == 2

    foundry.open()
    assert "7782" in foundry.page.inner_text("dialog pre")
    foundry.page.locator("select").select_option(
        foundry.page.locator("optgroup[label=Kai] option", has_text="772").first.get_attribute("value")
    )
    foundry.press("ok")
    foundry.start_over("yes")
    foundry.bring_back(0)
    assert foundry.state["step"] == len(lines) + 1
    assert foundry.chat.count("Jaw") >= 5
    assert re.findall("77|Secret|Tidal", foundry.page.inner_html("#chat")) == []


def test_a_player_cannot_open_the_gms_dialog(foundry):
    foundry.start()
    foundry.page.evaluate("game.user.isGM = false")
    foundry.start()
    assert (foundry.notifications, foundry.chat) == (["Only the GM can run this macro."], "Round 1 begins.")


def test_a_choice_is_judged_on_the_fight_as_it_stands_when_it_is_picked(foundry):
    foundry.start()
    foundry.open()
    foundry.select(PLUNGE)
    spent = foundry.state
    spent["hunters"][0]["ap"] = 0
    foundry.state = spent
    foundry.press("ok")
    assert (foundry.state, foundry.chat) == (spent, "Round 1 begins.")
    assert foundry.notifications == ["Kai's Plunge costs 3 AP, but they have 0. (C5)"]


def test_it_is_let_in_only_from_an_allowed_origin(foundry):
    with divemaster("--cors-origins", "https://elsewhere.example") as closed:
        foundry.url = closed.url
        foundry.start()
    assert [text.partition(". ")[0] for text in foundry.notifications] == [f"Cannot reach {closed.url}"]
    assert foundry.chat == ""
    with divemaster("--cors-origins", foundry.page.evaluate("location.origin")) as open_to_it:
        foundry.url = open_to_it.url
        foundry.start()
    assert foundry.chat == "Round 1 begins."
