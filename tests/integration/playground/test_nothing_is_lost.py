"""No failure, second tab, double click or stale draft costs a game."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import api
from tests.support.deep_sea import back, diving, do, out_of_air, table_of
from tests.support.playground import COLOSSAL, DEEP_SEA

PARTY = {"hunters": [{"id": "Rin", "ap": 5, "humanity": 9}]}


@pytest.mark.parametrize("step", ["undo", "roll", "basic"])
def test_a_failed_step_changes_nothing(visit, step):
    tab = visit()
    tab.press(*([COLOSSAL, "dive"] if step == "basic" else ["roll", "pick_up"]))
    log, events = tab.log, tab.events
    tab.page.context.set_offline(True)
    tab.press(step)
    assert "cannot be reached" in tab.text("#notice")
    assert (tab.log, tab.events) == (log, events)

    tab.page.context.set_offline(False)
    tab.press("dive" if step == "basic" else "roll")
    assert tab.text("#notice") == ""
    events = tab.events
    tab.reload()
    assert (tab.events, tab.log["actions"][:-1]) == (events, log["actions"])
    other = visit()
    other.open(tab.saved())
    assert other.state == tab.state


def test_a_roll_is_kept_when_its_board_cannot_be_fetched(visit):
    tab = visit()
    tab.page.route("**/render", lambda request: request.abort())
    tab.press("roll")
    assert "That step is saved" in tab.text("#notice")
    rolled = tab.log["actions"]
    tab.release("render")
    tab.press("retry")
    assert (tab.log["actions"], tab.text("#notice")) == (rolled, "")
    assert "Ana rolls {} and {}".format(*rolled[0]["dice"]) in tab.story


def test_tabs_follow_each_other(visit):
    older = visit()
    newer = visit(beside=older)
    newer.press("roll", "pick_up", COLOSSAL, "dive")
    expect(older["#turn h2"]).to_have_text("B Ben's turn")
    older.press("hint", "language", "roll", COLOSSAL, "surface")
    assert older.actions == ["dive", "surface"]
    newer.press(DEEP_SEA)
    expect(newer["#events"]).to_contain_text("Ben rolls")
    assert newer.actions == ["roll", "pick_up", "roll"]


def test_a_step_that_another_tab_overtakes_is_not_stored(visit):
    slow = visit()
    quick = visit(beside=slow)
    slow.hold("adjudicate")
    slow.click("roll")
    quick.type("roll 3 3", "take")
    expect(slow["#busy"]).to_be_visible()
    slow.release("adjudicate")
    expect(slow["#notice"]).to_contain_text("The game had moved on")
    assert (slow.actions, slow.events) == (["roll", "pick_up"], quick.events)


def test_a_party_can_be_brought_back_after_two_samples(visit):
    tab = visit()
    tab.open(PARTY)
    tab.press("dive")
    own = tab.state
    tab.press("basic", "dive", "advanced", "dive")
    tab.reload()
    tab.press("earlier")
    tab["#dialog li"].filter(has_not_text="Kai").get_by_text("Bring back").click()
    tab.settle()
    assert (tab.state, tab.actions) == (own, ["dive"])


def test_a_double_click_on_start_starts_one_game(visit):
    tab = visit()
    tab.press("roll")
    played = tab.state
    tab.press("new-game")
    tab.double_click("start", 0.15)
    assert tab.actions == []
    tab.bring_back()
    assert tab.state == played


def test_an_earlier_game_is_deleted_only_when_the_user_says_so(visit):
    tab = visit()
    tab.press(COLOSSAL, "advanced", "earlier", "forget-0", "no")
    assert tab.text("earlier") == "Earlier games (1)"
    tab.press("forget-0", "yes")
    assert tab.text("earlier") == "Earlier games (0)"


def test_redo_brings_back_the_same_dice(visit):
    tab = visit()
    tab.press("roll", "pass", "roll")
    actions = tab.log["actions"]
    tab.press("undo", "undo")
    tab.reload()
    tab.press("redo", "redo")
    assert tab.log["actions"] == actions


@pytest.mark.parametrize("gap", [0.12, 0.2])
def test_a_double_click_acts_once(visit, gap):
    tab = visit()
    tab.double_click("leave-p1", gap)
    assert (tab.text("#question h2"), tab.actions) == ("Does Ana leave the game for good?", [])
    tab.double_click("yes", gap)
    assert tab.actions == ["leave"]

    tab.open(out_of_air(back([4]), diving(3), round=3))
    tab.double_click("end_round", gap)
    assert (tab.text("#result h2"), tab.actions) == ("ana wins", ["end_round"])

    tab.press(COLOSSAL)
    tab.double_click("clearing", gap)
    tab.double_click("dive", gap)
    assert tab.actions == ["clearing", "dive"]
    tab.double_click("dive", 0.6)
    assert tab.actions == ["clearing", "dive", "dive", "dive"]


def test_a_held_key_acts_once(visit):
    tab = visit()
    tab.press(COLOSSAL)
    tab["dive"].focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
        tab.settle()
    assert tab.actions == ["dive"]


def test_a_draft_is_set_aside_when_the_game_moves_on(visit):
    tab = visit()
    tab.press(COLOSSAL, "developer")
    draft = tab["state-text"].input_value().replace('"humanity": 10', '"humanity": 3')
    tab.fill({"state-text": draft})
    tab.press("clearing", "clearing")
    assert json.loads(tab["state-text"].input_value())["round"] == 3

    tab.press("restore-draft", "use-state")
    assert "The game has moved on" in tab.text("#question")
    assert tab.state["round"] == 3
    tab.press("yes")
    assert (tab.state["round"], tab.state["hunters"][0]["humanity"]) == (1, 3)
    tab.bring_back()
    assert tab.state["round"] == 3


def test_a_draft_that_is_being_typed_stays_but_is_marked_as_stale(visit):
    tab = visit()
    tab.press("developer")
    tab.fill({"state-text": "{half"})
    visit(beside=tab).press("roll")
    expect(tab["#stale"]).to_be_visible()
    assert (tab["state-text"].input_value(), tab.focused) == ("{half", "state-text")


def test_the_editor_takes_a_log_a_reply_and_a_set_up(visit):
    tab = visit()
    tab.press("roll", "pick_up", "developer")
    log, state = tab.saved(), tab.state
    for pasted, actions in ((PARTY, []), (log, ["roll", "pick_up"]), (log | {"legal": True, "state": state}, [])):
        tab.fill({"state-text": json.dumps(pasted)})
        tab.press("use-state")
        assert tab.actions == actions
        assert tab.state == state or tab.state["hunters"][0]["id"] == "Rin"
    tab.fill({"state-text": '{"players": ["x", "y", "z"]}'})
    tab.hit("Control+Enter")
    assert tab.events[0] == "Round 1 begins, and x goes first."


def test_bots_belong_to_their_game(visit):
    tab = visit()
    people = tab.saved()
    tab.press("roll", "bot-p2", "bot-p3")
    tab.open(people)
    tab.press("roll", "pass")
    assert tab.text("#turn h2") == "B Ben's turn"
    assert tab["#seats :checked"].count() == 0
    tab.bring_back()
    assert tab["#seats :checked"].count() == 2


def test_full_storage_is_admitted_and_the_game_goes_on(visit):
    tab = visit()
    tab.page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    tab.press("roll", "pick_up")
    assert "Save it to a file" in tab.text("#unstored")
    assert len(tab.saved()["actions"]) == 2


def test_a_stored_game_that_cannot_be_read_is_shelved_by_the_next(visit):
    log = {"id": "a", "stamp": "a", "state": table_of(diving(99)), "actions": [], "bots": [], "undone": []}
    tab = visit(stored={f"divemaster.playground.2.{DEEP_SEA}": json.dumps({"log": log, "earlier": []})})
    assert tab.text("#notice")
    tab.press("new-game", "start", "roll")
    assert tab.text("earlier") == "Earlier games (1)"


def test_undo_stays_in_its_game(visit):
    tab = visit()
    tab.press("roll", "new-game", "start", "roll")
    log = tab.log
    tab.double_click("undo", 0.15)
    tab["undo"].press("Enter")
    tab.settle()
    assert (tab.log["id"], tab.actions) == (log["id"], [])
    tab.press("redo")
    assert tab.log["actions"] == log["actions"]


def test_bot_ticks_follow_names(visit):
    tab = visit()
    tab.press("new-game", "new-bot-p2", "new-bot-p3")
    tab.fill({"names": "Xi, Yo, Ana, Ben, Cho"})
    tab.press("start")
    assert [diver["name"] for diver in tab.state["divers"] if diver["id"] in tab.log["bots"]] == ["Ben", "Cho"]


def test_an_answer_counts_only_for_the_game_that_was_asked_about(visit):
    tab = visit()
    tab.press("roll", "leave-p2")
    visit(beside=tab).press("new-game", "start")
    expect(tab["#events"]).not_to_contain_text("rolls")
    tab.press("yes")
    assert "Another game is open" in tab.text("#notice")
    assert tab.actions == []


def test_opening_a_games_own_save_keeps_its_bots(visit):
    tab = visit()
    tab.press("bot-p3", "roll", "pass", "undo")
    log, file = tab.log, tab.saved()
    tab.open(file)
    assert tab.log == log
    tab.press("new-game", "start")
    tab.open(file)
    assert tab.log == log


def test_a_saved_game_says_that_it_opens_without_bots(visit):
    tab, other = visit(), visit()
    tab.press("bot-p3", "roll")
    other.open(tab.saved())
    assert (other.log["bots"], "A file holds no bots" in other.text("#notice")) == ([], True)


def test_a_files_missing_dice_come_from_its_seed_or_it_is_refused(visit):
    tab = visit()
    actions = [do(kind, player) for player in ("ana", "ben", "cho") for kind in ("roll", "pass")]
    file = {"state": table_of(), "actions": actions}
    for seed, clue in (None, "its action 1 lacks its dice"), (7, "its seed is damaged"):
        tab.open(file | {"seed": seed})
        assert (tab.actions, clue in tab.text("#notice")) == ([], True)
    tab.open(file | {"seed": "opal"})
    assert tab.log["actions"] == api.DEEP_SEA.play(table_of(), *actions, seed="opal")["actions"]


def type_ahead(tab, *lines):
    """Sends the lines while the service is slow, and leaves the last one in the box."""
    tab.hold("command")
    tab["command"].press_sequentially("\n".join(lines))
    tab.release("command")
    tab.settle()


def test_lines_typed_ahead_of_a_slow_service_are_played_in_order(visit):
    tab = visit()
    type_ahead(tab, "roll 2 3", "take", "roll 2 3", "take", "ro")
    assert (tab.actions, tab["command"].input_value()) == (["roll", "pick_up"] * 2, "ro")


def test_a_refused_line_comes_back_with_those_that_were_to_follow_it(visit):
    tab = visit()
    type_ahead(tab, "back", "roll 2 3", "ta")
    assert (tab.actions, "still aboard" in tab.text("#notice")) == ([], True)
    tab.reload()
    tab.press("unplayed-1")
    assert tab["#unplayed button:not(.quiet)"].all_text_contents() == ["back", "ta"]
    tab.hit("Enter")
    assert tab.actions == ["roll"]


def test_of_two_attacks_typed_ahead_only_the_first_has_the_fields(tab):
    tab.press("advanced", "real-dice", "hunter-Mio", "option-Harpoon")
    tab.fill({"dice": "111"})
    type_ahead(tab, "Mio Harpoon Fin", "Mio Harpoon Maw", "")
    assert (tab.actions, tab["command"].input_value()) == (["use_option"], "Mio Harpoon Maw")


def test_a_line_that_is_too_long_is_refused_and_not_cut(visit):
    tab = visit()
    line = "roll" + " " * 300 + "2 3"
    tab.type(line)
    assert (tab.actions, tab["command"].input_value(), "300" in tab.text("#notice")) == ([], line, True)


def test_no_draft_is_lost_to_another(tab):
    tab.press("developer")
    for draft in ("first", "second"):
        tab.fill({"state-text": draft})
        tab.press("clearing")
    tab.fill({"state-text": "third"})
    restored = []
    for _ in range(3):
        tab.press("restore-draft")
        restored.append(tab["state-text"].input_value())
    assert restored == ["second", "first", "third"]
