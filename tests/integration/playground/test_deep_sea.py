"""Playing Deep Sea Adventure."""

from playwright.sync_api import expect

from tests.support.api import CLIENT
from tests.support.deep_sea import back, diving, left, out_of_air, returning, table_of


def test_a_whole_game_by_buttons(visit):
    tab = visit()
    tab.press("new-game", "/rules/two_divers=true")
    tab.fill({"names": "Ana, Ben"})
    tab.press("start")
    while not tab["#result"].count():
        legal = tab["#turn .primary"].evaluate_all("buttons => buttons.map(button => button.dataset.key)")
        tab.press(next((key for key in ("pick_up", "turn_back") if key in legal), legal[0]))
    assert "Round 3 begins" in tab.story
    assert tab.events[-1] in tab.text("#result")
    tab.press("again")
    assert (tab.actions, tab.text("#turn h2")) == ([], "A Ana's turn")


def test_by_keyboard_alone(visit):
    tab = visit()
    while tab.focused != "roll":
        tab.hit("Tab")
    tab.hit("Enter")
    assert tab.focused == "pass"
    tab.hit("Tab", "Enter")
    assert tab.actions == ["roll", "pick_up"]
    tab.hit(*["Enter"] * 5)
    assert tab.actions[2:] == ["roll", "pass", "roll", "pass", "roll"]


def test_an_illegal_action_shows_its_rule_and_changes_nothing(visit):
    tab = visit()
    tab.type("back")
    tab.press("rule")
    assert "Ana is still aboard" in tab.text("#notice")
    assert "Rule D4Turning back." in tab.text("#notice")
    assert tab.actions == []


def landings(tab):
    return {
        int(space.get_attribute("data-position")): space.locator(".mark").text_content()
        for space in tab[".landing"].all()
    }


def test_the_board_shows_where_a_roll_can_land(visit):
    tab = visit()
    tab.open(table_of(returning(4, [1]), diving(2)))
    assert landings(tab) == {3: "11%", 1: "22%", 0: "67%"}
    tab.press(".landing[data-position='1']", "offer-roll")
    assert tab.log["actions"] == [{"type": "roll", "player": "ana", "dice": [1, 2]}]
    assert landings(tab) == {}


def test_the_tables_own_dice(visit):
    tab = visit()
    for typed, clue in (("two", "one digit for each die"), ("2 4", "from 1 to 3"), ("5", "not their total")):
        tab.fill({"dice": typed})
        tab.hit("Enter")
        assert clue in tab.text("#notice")
    tab.fill({"dice": "３２"})
    tab.press("roll")
    assert (tab.log["actions"][0]["dice"], tab["dice"].input_value()) == ([3, 2], "")


def test_a_line_that_is_not_understood_stays_to_be_corrected(visit):
    tab = visit()
    tab.type("roll 1 2", "拾う", "rol")
    assert (tab.actions, tab["command"].input_value(), tab.focused) == (["roll", "pick_up"], "rol", "command")
    assert "roll" in tab.text("#notice")


def test_the_odds_and_a_hint(visit):
    tab = visit()
    tab.press("hint")
    assert tab.text("#hint") == "The bot would choose: Roll"
    tab.open(table_of(diving(4, [1]), air=0))
    assert tab[".odds"].all_text_contents() == ["33%", "100%", "100%"]


def test_one_request_plays_the_bots_turns_and_undo_takes_them_back(visit):
    tab = visit()
    tab.press("new-game", "new-bot-p2", "new-bot-p3", "start", "roll")
    routes = []
    tab.page.on("request", lambda request: routes.append(request.url.rpartition("/")[2]))
    tab.press("pass")
    expect(tab["#events li"].last).to_contain_text("It is Ana's turn")
    assert (len(tab.actions), routes.count("adjudicate"), routes.count("autoplay")) == (6, 1, 1)
    tab.press("undo")
    assert tab.actions == ["roll"]


def test_undo_takes_back_one_press_of_a_seat_that_has_since_gone_to_a_bot(visit):
    tab = visit()
    tab.press("roll", "pass", "roll", "pass", "roll", "pass", "bot-p2", "bot-p3", "undo")
    assert (len(tab.actions), tab.text("#turn h2")) == (5, "C Cho's turn: the bots are paused")


def test_the_heading_shows_the_token_of_whose_turn_it_is(visit):
    tab = visit()
    tab.press("new-game")
    tab.fill({"names": "Zoe, Yan, Xi"})
    tab.press("start", "roll", "pass")
    assert tab.text("#turn h2") == "B Yan's turn"
    assert tab["#turn h2 svg"].inner_html() == tab["#roster [data-diver='1']"].inner_html()


def test_the_optional_rules_are_those_that_the_service_lists(visit):
    games = CLIENT.get("/v1/games").json
    settings = games["games"][0]["settings"]
    settings.append({"pointer": "/rules/free_setup", "values": [{"text": "No"}, {"text": "Free", "json": "true"}]})
    tab = visit()
    tab.page.route("**/v1/games", lambda request: request.fulfill(json=games))
    tab.page.route("**/v1/games", lambda request: request.abort(), times=1)
    tab.press("new-game", "retry-settings")
    assert tab["#dialog h3 ~ .check"].all_text_contents() == [setting["values"][1]["text"] for setting in settings]
    tab.press("/rules/free_setup=true", "start")
    assert tab.state["rules"]["free_setup"]


def test_bots_alone_finish_a_game(visit):
    tab = visit()
    tab.open(table_of(returning(1, [1]), back(), back(), round=3))
    for seat in ("ben", "cho", "ana"):
        tab.click(f"bot-{seat}")
    expect(tab["#result h2"]).to_be_visible()


def test_the_result_explains_a_tie_break_and_who_left(visit):
    tab = visit()
    tab.open(out_of_air(back(treasure=[8]), diving(3, [1], treasure=[4, 4]), left(treasure=[15]), round=3))
    assert tab[".odds"].all_text_contents() == ["made it", "drowned"]
    tab.press("end_round")
    result = tab.text("#result")
    assert tab.text("#result h2") == "ana wins"
    assert "level" in tab.text("#result > p:first-of-type")
    assert "cho (left the game)" in result
    assert "%" not in result
