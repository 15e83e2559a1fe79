"""What must hold all through random fights, under every setting."""

import random
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import COLOSSAL
from tests.support.colossal import CLEARING, area, gm, hunter

STEPS = ["上1", "下2", "上2まで", "down 1 or less", "高度2", "地上", "隣接", "隣接", "任意", "左1"]

settings_in_play = st.fixed_dictionaries(
    {rule: st.booleans() for rule in ("surface_penalty", "marker_follows", "rapid_shifts", "start_on_ground")}
    | {"limit_break_lasts": st.sampled_from(["combat", "round"])}
)
fields = st.fixed_dictionaries({"columns": st.integers(1, 3), "diagonals": st.booleans()}).flatmap(
    lambda field: st.sampled_from([{}, *({"ground_marker": marker, "altitudes": 5} for marker in range(1, 6))]).map(
        field.__or__
    )
)


def random_option(chance, name):
    attack = {"range": chance.choice([None, 0, 1, 2]), "damage": 4, "before_move": chance.random() < 0.3}
    return {
        "id": name,
        "position": chance.choice(["any", "any", "air", "ground"]),
        "ap": chance.randint(0, 2),
        "materials": chance.choice([0, 0, 0, 1]),
        "per_round": chance.choice([None, 1, 2]),
        "move": chance.choice([None, *("+".join(chance.choices(STEPS, k=steps)) for steps in (1, 1, 2, 3))]),
        "attack": chance.choice([None, attack]),
    }


def every_area(state):
    return [
        area(column + 1, altitude + 1)
        for altitude in range(state["field"]["altitudes"])
        for column in range(state["field"]["columns"])
    ]


def random_action(chance, state):
    someone, somewhere = chance.choice(state["hunters"])["id"], chance.choice(every_area(state))
    bubble = {"hunter": someone, "at": somewhere, "pay": chance.choice(["ap", "material"])}
    mover = chance.choice(COLOSSAL.inspect(state)["hunters"])
    option = chance.choice(mover["options"])
    use = gm("use_option", hunter=mover["id"], option=option["id"], as_ground=chance.random() < 0.5)
    use |= {"to": chance.choice(option.get("destinations", [None])), "part": chance.choice(option.get("parts", [None]))}
    return chance.choice(
        [
            *[use] * 6,
            use | {"support": [bubble]},
            *[gm("place_bubble", **bubble)] * 3,
            CLEARING,
            gm("limit_break", hunter=someone),
            gm("colossal_attack", areas=[somewhere]),
            gm(chance.choice(["dive", "surface", "rapid_dive", "rapid_surface"])),
            gm("adjust_hunter", hunter=someone, at=somewhere),
            gm("adjust_part", part="fin", at=somewhere),
        ]
    )


def random_fight(rules, field, seed, length):
    """The first state, and the verdict on each legal action among `length` random ones."""
    chance = random.Random(seed)
    hunters = [
        hunter(
            name, 1, 1, ap_per_round=6, crafter=name == "mio", options=[random_option(chance, each) for each in "abc"]
        )
        | {"at": None}
        for name in ("kai", "mio")
    ]
    parts = [{"id": name, "at": area(1, chance.randint(1, 4)), "target_number": 8, "hp": 6} for name in ("jaw", "fin")]
    verdicts = [COLOSSAL.post("new", hunters=hunters, parts=parts, rules=rules, field=field)]
    for _ in range(length):
        verdict = COLOSSAL.rule(verdicts[-1]["state"], random_action(chance, verdicts[-1]["state"]), seed=str(seed))
        if verdict["legal"]:
            verdicts.append(verdict)
    return verdicts[0]["state"], verdicts[1:]


@settings(max_examples=40)
@given(settings_in_play, fields, st.integers(0, 2**32))
def test_pieces_stay_on_the_field_bubbles_in_the_water_and_the_log_replays(rules, field, seed):
    first, verdicts = random_fight(rules, field, seed, 40)
    for state in (verdict["state"] for verdict in verdicts):
        assert all(piece["at"] in every_area(state) for piece in state["hunters"] + state["parts"])
        assert all(bubble["altitude"] < state["field"].get("ground_marker", 5) for bubble in state["bubbles"])
        assert COLOSSAL.inspect(state)["state"] == state
    replayed = COLOSSAL.play(first, *(verdict["action"] for verdict in verdicts), draw=False)
    assert replayed["state"] == verdicts[-1]["state"]
    assert replayed["events"] == [event for verdict in verdicts for event in verdict["events"]]


def legal_among(state, actions):
    results = COLOSSAL.post("batch", items=[{"state": state, "action": action} for action in actions])["results"]
    return [result["action"] for result in results if result["legal"]]


@settings(max_examples=40)
@given(settings_in_play, fields, st.integers(0, 2**32), st.integers(0, 25))
def test_inspect_lists_exactly_what_is_legal(rules, field, seed, length):
    first, verdicts = random_fight(rules, field, seed, length)
    state = verdicts[-1]["state"] if verdicts else first
    areas = every_area(state)
    cleared = COLOSSAL.rule(state, CLEARING)["state"]["hunters"]
    for view, before, after in zip(COLOSSAL.inspect(state)["hunters"], state["hunters"], cleared, strict=True):
        for option in view["options"]:
            use = gm("use_option", hunter=view["id"], option=option["id"])
            legal = legal_among(
                state, [use | {"to": to, "part": part} for to, part in product([None, *areas], [None, "jaw", "fin"])]
            )
            assert option["usable"] == bool(legal)
            assert option.get("destinations", []) == [to for to in areas if any(each.get("to") == to for each in legal)]
            assert option.get("parts", []) == [
                part for part in ("jaw", "fin") if any(each.get("part") == part for each in legal)
            ]

        flooded = state | {"bubbles": [], "field": state["field"] | {"ground_marker": 20, "altitudes": 20}}
        bubbles = [gm("place_bubble", hunter=view["id"], at=area(1, 1), pay=pay) for pay in ("ap", "material")]
        assert view["bubble_payments"] == [each["pay"] for each in legal_among(flooded, bubbles)]
        assert view["humanity_loss"] == before["humanity"] - after["humanity"]
        assert view["can_breathe"] == (view["zone"] != "water" or before["at"] in state["bubbles"])
