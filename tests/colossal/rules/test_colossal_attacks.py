"""Where the colossal's attack hits, whom it harms, and what it takes from a prepared attack."""

import pytest

from tests.support.api import COLOSSAL
from tests.support.cases import check_state, each_case
from tests.support.colossal import area, changes, counters, fight, full_of_text, gm, hunter, onslaught, prepare

HARM = changes(HP=-6)
WAVE = {"id": "wave", "name": "Tidal wave", "altitudes": [1], "changes": HARM, "shift": "rapid_dive", "distance": 3}


def party(**fields):
    """kai at 1-2 and mio at 2-1, each in a bubble, and ren at 3-4."""
    alive = {"counters": counters(HP=10)}
    others = [hunter("mio", 2, 1, **alive), hunter("ren", 3, 4, **alive)]
    return fight(kai=alive, others=others, bubbles=[(1, 2), (2, 1)], **fields)


# An attack's fields, the HP that it leaves to kai, mio and ren, and the bubbles that outlast it.
HITS = {
    "everywhere": ({"everywhere": True}, [4, 4, 4], []),
    "altitudes": ({"altitudes": [1, 4]}, [10, 4, 4], [area(1, 2)]),
    "the first column": ({"columns": [1]}, [4, 10, 10], [area(2, 1)]),
    "the last column": ({"columns": [3]}, [10, 10, 4], [area(1, 2), area(2, 1)]),
    "each way adds its areas": ({"areas": [area(3, 4)], "columns": [1], "altitudes": [1]}, [4, 4, 4], []),
    "an area named twice is hit once": ({"columns": [1, 1], "altitudes": [2]}, [4, 10, 10], [area(2, 1)]),
    "no area": ({"areas": []}, [10, 10, 10], [area(1, 2), area(2, 1)]),
    "a missed hunter's bubble bursts": ({"everywhere": True, "misses": ["kai", "ren"]}, [10, 4, 10], []),
}


@each_case(HITS)
def test_an_attack_hits_every_area_that_it_names(case):
    fields, hp, bubbles = case
    after = COLOSSAL.play(party(), onslaught(changes=HARM, **fields))["state"]
    assert ([each["counters"][0]["value"] for each in after["hunters"]], after["bubbles"]) == (hp, bubbles)


@pytest.mark.parametrize("distance", [{}, {"distance": 3}])
@pytest.mark.parametrize("shift", ["rapid_dive", "rapid_surface"])
def test_a_rapid_shift_follows_the_harm_and_carries_a_missed_hunter_too(shift, distance):
    state, attack = party(marker=5), onslaught(altitudes=[1, 2], changes=HARM, misses=["kai"])
    at_once = COLOSSAL.play(state, attack | {"shift": shift} | distance)
    in_turn = COLOSSAL.play(state, attack, gm(shift, **distance))
    assert (at_once["state"] | {"step": 2}, at_once["events"]) == (in_turn["state"], in_turn["events"])


# What an action gives beside `prepared`, and how the attack then differs from the prepared one.
REPLACED = {
    "nothing": ({}, {}),
    "its name": ({"name": "Surge"}, {}),
    "where, as a whole": ({"columns": [1]}, {"altitudes": None}),
    "where, by no area": ({"areas": []}, {"altitudes": None}),
    "its changes": ({"changes": changes(ap=-1)}, {}),
    "its changes, by none": ({"changes": []}, {}),
    "the shift with its distance": ({"shift": "rapid_surface"}, {"distance": None}),
    "whom it misses": ({"misses": ["mio"]}, {}),
}


@each_case(REPLACED)
def test_an_action_replaces_the_prepared_fields_that_it_gives(case):
    given, dropped = case
    state, action = party(marker=5, prepared=[WAVE]), onslaught(prepared="wave", **given)
    spelt_out = onslaught(**{name: value for name, value in WAVE.items() if name != "id"}) | given | dropped
    assert COLOSSAL.rule(state, action) == COLOSSAL.rule(state, spelt_out) | {"action": action}


REFUSED = {
    "nowhere": (party(), onslaught(changes=HARM), "areas_required"),
    "a stranger is missed": (party(), onslaught(everywhere=True, misses=["yu"]), "unknown_hunter"),
    "a rapid shift needs a marker": (party(prepared=[WAVE]), onslaught(prepared="wave"), "rapid_shift_not_in_play"),
    "a distance drops the prepared shift": (
        party(marker=5, prepared=[WAVE]),
        onslaught(prepared="wave", distance=2),
        "no_rapid_shift",
    ),
    "changes are judged on use": (
        fight(marker=5, at=(1, 1), prepared=[WAVE]),
        onslaught(prepared="wave"),
        "unknown_counter",
    ),
    "a note is text": (full_of_text(), prepare(note="x"), "impossible_piece"),
    "nothing to remove": (party(), gm("remove_prepared", prepared="wave"), "unknown_prepared"),
}


@each_case(REFUSED)
def test_refused(case):
    state, action, code = case
    assert COLOSSAL.rule(state, action)["violation"]["code"] == code


KEPT = {
    "an attack that cannot be used yet": (fight(), prepare(**WAVE), {"prepared": [WAVE]}),
    "a replaced attack keeps its place and no field": (
        fight(prepared=[WAVE, {"id": "bite"}]),
        prepare(columns=[1]),
        {"prepared": [{"id": "wave", "columns": [1]}, {"id": "bite"}]},
    ),
    "a full list can be edited": (
        fight(prepared=[{"id": str(index)} for index in range(20)]),
        prepare("19", note="Last."),
        {"prepared/19/note": "Last."},
    ),
    "empty fields are absent": (
        fight(),
        prepare(areas=[], altitudes=[], columns=[], changes=[], everywhere=False),
        {"prepared": [{"id": "wave"}]},
    ),
    "the list goes with its last attack": (
        fight(prepared=[WAVE]),
        gm("remove_prepared", prepared="wave"),
        {"prepared": None},
    ),
    "an empty list is absent": (fight(prepared=[]), gm("dive"), {"prepared": None}),
    "hidden is set": (
        fight(part={"hidden": "hp"}),
        gm("adjust_part", part="head", hidden="target_number"),
        {"parts/0/hidden": "target_number"},
    ),
    "hidden is kept": (fight(part={"hidden": "hp"}), gm("adjust_part", part="head", hp=3), {"parts/0/hidden": "hp"}),
    "hidden is taken away": (
        fight(part={"hidden": "both"}),
        gm("adjust_part", part="head", hidden="none"),
        {"parts/0/hidden": None},
    ),
}


@each_case(KEPT)
def test_the_state_keeps_what_the_gm_prepares(case):
    check_state(COLOSSAL, *case)


def test_a_set_up_may_prepare_attacks():
    hunters = [hunter("kai", 1, 1)]
    assert COLOSSAL.post("new", hunters=hunters, prepared=[WAVE])["state"]["prepared"] == [WAVE]
    assert "prepared" not in COLOSSAL.post("new", hunters=hunters, prepared=[])["state"]
