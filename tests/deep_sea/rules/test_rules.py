"""Each rule as a table: a state, what is done in it, and what must hold afterwards."""

import pytest

from tests.support.api import DEEP_SEA
from tests.support.cases import check_state, each_case
from tests.support.deep_sea import (
    NAMES,
    READY,
    SETTINGS,
    back,
    diving,
    do,
    end_round,
    left,
    out_of_air,
    returning,
    roll,
    searching,
    table_of,
)

BLANK_THIRD = [[1], [1], [], [2]]

RULES = {
    "D2 play goes clockwise": (searching(diving(2)), do("pass"), {"turn": "ben", "phase": "move", "step": 1}),
    "D2 and wraps round": (searching(READY, READY, diving(2), turn="cho"), do("pass", "cho"), {"turn": "ana"}),
    "D2 a diver who is back is skipped and breathes nothing": (
        searching(diving(2), back([1])),
        do("pass"),
        {"turn": "cho", "air": 20},
    ),
    "D2 the last one out plays again": (
        searching(diving(2, [1]), back(), back()),
        do("pass"),
        {"turn": "ana", "air": 19},
    ),
    "D3 the next diver breathes for each chip": (searching(diving(2), diving(3, [1], [2])), do("pass"), {"air": 18}),
    "D3 treasure needs no air": (searching(diving(2), diving(3, treasure=[5])), do("pass"), {"air": 20}),
    "D3 air stops at 0 and the turn is played": (
        searching(diving(2), diving(3, [1], [2]), air=1),
        do("pass"),
        {"air": 0, "phase": "move"},
    ),
    "D4 turning back leaves the roll": (
        table_of(diving(4)),
        do("turn_back"),
        {"divers/0/status": "returning", "phase": "move", "turn": "ana"},
    ),
    "D4 with a chip under turn_back_needs_chip": (
        table_of(diving(4, [1]), rules={"turn_back_needs_chip": True}),
        do("turn_back"),
        {"divers/0/status": "returning"},
    ),
    "D4 or with no free space below": (
        table_of(diving(9), diving(10), rules={"turn_back_needs_chip": True}),
        do("turn_back"),
        {"divers/0/status": "returning"},
    ),
    "D5 the first dive": (
        table_of(),
        roll(2, 3),
        {"divers/0/position": 5, "divers/0/status": "diving", "phase": "search"},
    ),
    "D5 divers are jumped going down": (table_of(READY, diving(1), diving(3)), roll(1, 1), {"divers/0/position": 4}),
    "D5 and going up": (table_of(returning(6), diving(5), diving(3)), roll(1, 1), {"divers/0/position": 2}),
    "D5 blanks count": (table_of(diving(1), path=BLANK_THIRD), roll(1, 1), {"divers/0/position": 3}),
    "D5 chips slow a diver": (table_of(diving(1, [1], [1])), roll(2, 3), {"divers/0/position": 4}),
    "D5 never backwards, and still a search": (
        table_of(returning(1, [1], [1], [1])),
        roll(1, 1),
        {"divers/0/position": 1, "phase": "search"},
    ),
    "D5 the deepest space": (table_of(diving(8)), roll(3, 3), {"divers/0/position": 10}),
    "D5 the deepest free one": (table_of(diving(7), diving(10)), roll(3, 3), {"divers/0/position": 9}),
    "D5 or their own": (table_of(diving(9), diving(10)), roll(3, 3), {"divers/0/position": 9, "phase": "search"}),
    "D5 one short of the submarine": (table_of(returning(3)), roll(1, 1), {"divers/0/position": 1, "phase": "search"}),
    "D5 boarding ends the turn": (table_of(returning(2)), roll(1, 1), {"divers/0/status": "back", "turn": "ben"}),
    "D5 boarding over other divers": (
        table_of(returning(3, [1]), diving(1), diving(2)),
        roll(1, 1),
        {"divers/0/status": "back"},
    ),
    "D5 boarding on the last air": (
        table_of(returning(1, [1]), air=0),
        roll(3, 3),
        {"divers/0/status": "back", "phase": "round_end"},
    ),
    "D5 no free space at all": (
        table_of(READY, diving(1), path=[[1]]),
        roll(3, 3),
        {"divers/0/status": "ready", "turn": "ben"},
    ),
    "D6 picking up leaves a blank": (
        searching(diving(2, [2]), path=BLANK_THIRD),
        do("pick_up"),
        {"path": [[1], [], [], [2]], "divers/0/carrying": [[2], [1]]},
    ),
    "D7 dropping the chosen one": (
        searching(diving(3, [3], [4, 4]), path=BLANK_THIRD),
        do("drop", chip=1),
        {"path/2": [4, 4], "divers/0/carrying": [[3]]},
    ),
    "D7 a single chip needs no index": (
        searching(diving(3, [3]), path=BLANK_THIRD),
        do("drop"),
        {"path/2": [3], "divers/0/carrying": []},
    ),
    "D8 a stack slows as one chip": (table_of(diving(1, [3, 3, 3])), roll(1, 1), {"divers/0/position": 2}),
    "D8 and breathes as one": (searching(diving(2), diving(3, [3, 3, 3])), do("pass"), {"air": 19}),
    "D8 every chip in it scores": (
        out_of_air(back([3, 1])),
        end_round({"ana": [9, 2]}),
        {"divers/0/treasure": [{"level": 3, "value": 9}, {"level": 1, "value": 2}]},
    ),
    "D9 no air stops the round with nothing moved": (
        searching(diving(2, [1]), air=0),
        do("pass"),
        {"phase": "round_end", "divers/0/position": 2, "divers/0/carrying": [[1]]},
    ),
    "D9 the next round": (
        out_of_air(back(), diving(2), path=BLANK_THIRD, turn="ben"),
        end_round(),
        {
            "round": 2,
            "air": 25,
            "phase": "move",
            "turn": "ben",
            "path": [[1], [1], [2]],
            "divers/0/status": "ready",
            "divers/1/position": 0,
        },
    ),
    "D10 the deepest starts": (searching(diving(2), diving(3), returning(7), air=0), do("pass"), {"turn": "cho"}),
    "D10 or the last one back": (
        table_of(back(), returning(1), back(), turn="ben"),
        roll(1, 1, "ben"),
        {"phase": "round_end", "turn": "ben"},
    ),
    "D11 a draw takes what is left after the given values": (
        out_of_air(back([4], treasure=[12, 12, 13]), back([4], treasure=[13, 14, 14]), back(treasure=[])),
        end_round({"ben": [15]}),
        {"divers/0/treasure/3/value": 15},
    ),
    "D12 deepest first, in threes, never onto an old stack": (
        out_of_air(diving(1, [1], [2]), diving(2, [3], [4]), path=[[1], [2, 2]]),
        end_round(),
        {"path": [[1], [2, 2], [3, 4, 1], [2]], "divers/0/carrying": []},
    ),
    "D12 a chosen order": (
        out_of_air(diving(1, [1], [2], [3]), path=[[1]]),
        end_round(sinks={"ana": [2, 0, 1]}),
        {"path": [[1], [3, 1, 2]]},
    ),
    "D12 a stack falls apart": (
        out_of_air(diving(1, [4], [1, 2, 3]), path=[[]]),
        end_round(),
        {"path": [[4, 1, 2], [3]]},
    ),
    "D12 or sinks whole": (
        out_of_air(diving(1, [4], [1, 2, 3], [4], [4]), path=[[]], rules={"keep_stacks": True}),
        end_round(),
        {"path": [[4, 1, 2, 3, 4], [4]]},
    ),
    "D13 after round 3": (
        out_of_air(diving(1), round=3),
        end_round(),
        {"phase": "over", "round": 3, "air": 25, "divers/0/status": "ready"},
    ),
    "D13 or with no space left": (
        out_of_air(back([1]), path=[[]]),
        end_round(),
        {"phase": "over", "round": 1, "path": []},
    ),
    "D14 out of turn": (
        table_of(READY, diving(3, [1])),
        do("leave", "ben"),
        {"turn": "ana", "divers/1/status": "left", "divers/1/position": 0, "divers/1/carrying": [[1]]},
    ),
    "D14 in turn": (searching(diving(2), diving(3, [1])), do("leave"), {"turn": "ben", "phase": "move", "air": 19}),
    "D14 the last one out": (table_of(diving(2), back(), back()), do("leave"), {"phase": "round_end", "turn": "ben"}),
    "D14 the next starter": (
        out_of_air(diving(5), left(), diving(2)),
        do("leave"),
        {"turn": "cho", "phase": "round_end"},
    ),
    "D14 their chips sink last and they stay out": (
        out_of_air(left([4]), diving(1, [2]), path=[[]], turn="ben"),
        end_round(),
        {"path": [[2, 4]], "divers/0/status": "left"},
    ),
    "D14 several leavers' chips sink in seat order, each in the order carried": (
        out_of_air(left([4], [3]), back(), left([2], [1]), path=[[]], turn="ben"),
        end_round(),
        {"path": [[4, 3, 2], [1]]},
    ),
    "the step stops at its bound": (table_of(step=2**31 - 1), roll(1, 1), {"step": 2**31 - 1}),
}

WINNERS = {
    "the highest total": ([back(treasure=[15]), back(treasure=[8, 8]), back()], ["ben"]),
    "a tie goes to level 4": ([back(treasure=[8, 4]), back(treasure=[12]), back()], ["ben"]),
    "then to lower levels": ([back(treasure=[12, 3, 2]), back(treasure=[12, 5]), back()], ["ben"]),
    "even to a chip worth 0": ([back(treasure=[5]), back(treasure=[5, 0]), back()], ["ben"]),
    "a draw": ([back(treasure=[5]), back(), back(treasure=[5])], ["ana", "cho"]),
    "one who left cannot win": ([back(treasure=[1]), left(treasure=[15]), back()], ["ana"]),
}


@each_case(RULES)
def test_rule(case):
    check_state(DEEP_SEA, *case)


@each_case(WINNERS)
def test_d13_winners(case):
    divers, winners = case
    reply = DEEP_SEA.rule(out_of_air(*divers, round=3), end_round())
    scores = [
        {"player": name, "score": sum(chip["value"] for chip in each["treasure"])}
        for name, each in zip(NAMES, divers, strict=False)
    ]
    assert reply["result"] == {"winners": winners, "scores": scores} == DEEP_SEA.inspect(reply["state"])["result"]
    assert reply["legal_actions"] == []


def test_d1_set_up():
    reply = DEEP_SEA.post("new", players=["ana", {"id": "ben", "name": "Ben"}, "cho"], starter="ben")
    assert reply["state"] == table_of(
        ben=READY | {"name": "Ben"},
        rules=dict.fromkeys(SETTINGS, False),
        path=[[level] for level in (1, 2, 3, 4) for _ in range(8)],
        air=25,
        turn="ben",
    )
    assert reply["legal_actions"] == [do("roll", "ben")]


@pytest.mark.parametrize(
    ("state", "action", "resolved"),
    [
        (searching(diving(3, [3]), path=BLANK_THIRD), do("drop"), do("drop", chip=0)),
        (out_of_air(diving(1)), end_round(), {"type": "end_round"}),
        (
            out_of_air(back([1]), back([2])),
            end_round({"ben": [4], "ana": [0]}),
            {"type": "end_round", "reveals": end_round({"ana": [0], "ben": [4]})["reveals"]},
        ),
    ],
)
def test_the_resolved_action(state, action, resolved):
    assert DEEP_SEA.rule(state, action)["action"] == resolved
