"""What goes wrong at a table loses nothing, and the Owlbear Rodeo extension says what happened."""

from playwright.sync_api import expect

from tests.integration.owlbear.fights import start_fight
from tests.integration.owlbear.tabs import TABLE


def test_a_write_that_the_host_refuses_is_reported_and_tried_again(gm, ana, complaints):
    start_fight(gm, ana)
    gm.arrange(refusing="OBR_SCENE_SET_METADATA")
    ana.drag("Kai", 2, 3)
    expect(ana.notification).to_contain_text("was not sent. Owlbear Rodeo refused a change: The scene is being saved")
    ana.sees("Kai", 1, 3)
    gm.arrange(refusing="")
    with gm.slow("replay"):
        with gm.page.expect_request("**/replay"):
            ana.drag("Kai", 1, 2)
        gm.arrange(refusing="OBR_SCENE_SET_METADATA")
    expect(gm.notification).to_contain_text("Owlbear Rodeo refused a change: The scene is being saved")
    gm.arrange(refusing="")
    ana.sees("Kai", 1, 2)
    assert ana.state["step"] == 1
    complaints[:] = [each for each in complaints if "The scene is being saved" not in each]


def test_of_two_gm_tabs_one_writes(gm, ana, join):
    start_fight(gm, ana)
    second = join("Gus", "GM")
    gm.until("host.room.players.length === 3")
    ana.drag("Kai", 1, 2)
    gm.sees("Kai", 1, 2)
    gm.press("Dive")
    second.sees("Kai", 1, 3)
    assert gm.room["writers"][TABLE][-1] == second.page.evaluate("host.me.connectionId")
    second.leave()
    ana.sees("Kai", 1, 3)
    ana.drag("Kai", 2, 3)
    gm.sees("Kai", 2, 3)
    assert (gm.state["step"], gm.piece("Kai")["ap"], len(gm.figures("hunter"))) == (3, 6, 2)


def test_a_deleted_token_comes_back_and_a_copy_goes(gm):
    start_fight(gm)
    gm.shows("caption", 7)
    gm.write("OBR_SCENE_ITEMS_DELETE_ITEMS", ids=[gm.item("Kai")["id"]])
    gm.sees("Kai", 1, 3)
    gm.shows("caption", 7)
    gm.write("OBR_SCENE_ITEMS_ADD_ITEMS", items=[gm.item("Mio") | {"id": "copy", "position": {"x": 9, "y": -9}}])
    gm.shows("hunter", 2)
    assert gm.item("Mio")["id"] != "copy"
    assert gm.state["step"] == 0


def test_a_closed_scene_keeps_its_game(gm, ana, complaints):
    start_fight(gm, ana)
    gm.shows("caption", 7)
    gm.arrange(ready=False)
    expect(ana.panel.locator("main")).to_have_text("Open a scene to play.")
    gm.arrange(ready=True)
    ana.drag("Kai", 1, 2)
    gm.sees("Kai", 1, 2)
    complaints[:] = [each for each in complaints if "No scene is open" not in each]


def test_a_host_that_is_too_busy_is_waited_for_in_silence(gm, ana, complaints):
    start_fight(gm, ana)
    gm.arrange(writesASecond=1)
    ana.drag("Kai", 1, 2)
    ana.sees("Kai", 1, 2)
    ana.type("bubble 1-2")
    ana.shows("bubble", 1)
    expect(ana.caption("hunter Kai", row=1)).to_have_text("AP 5")
    assert ana.state["step"] == 2
    assert "refused" not in gm.page.locator("#notifications").text_content()
    assert any("RateLimitHit" in each for each in complaints)
    gm.leave()
    complaints[:] = [each for each in complaints if "RateLimitHit" not in each]
