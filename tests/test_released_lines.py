"""A line that a release read means the same today, apart from the changes that the changelog lists.

Each row of a fixture has a state, an actor, and the action that the release read each line as.
"""

import json
import re
from collections import Counter
from pathlib import Path

from service.colossal.game import GAME as FIGHT
from service.colossal.lines import commands as fight_lines
from service.deep_sea.game import GAME as DIVE
from service.deep_sea.lines import commands as dive_lines
from service.referee.lines.commands import meaning_of
from service.referee.sender import Sender
from service.referee.spelling import plainly, visible
from service.referee.verdict import Violation
from service.wire.encoder import encode
from tests.support.lines import taken_ids

GAMES = {FIGHT.id: (FIGHT, fight_lines), DIVE.id: (DIVE, dive_lines)}
FIXTURES = sorted(Path(__file__).with_name("fixtures").glob("lines/*.jsonl"))
# Each of these has a name that is also a keyword, and the release took the older of two forms that fit it.
NOW_AMBIGUOUS = ["Mio 気泡 1-1 素材", " /put SS 2-3", 'Jaw "Jaw" 素材']
NOW_NEED_QUOTES = [
    *["add part Left Arm 1-1:target=8", "add part Left Arm 1-1 :target=8", "部位追加 落とし子1-1:目標値=8"],
    *["kai counter Spare Rope=2", "kai counter Spare Rope 2", "add hunter Yu :AP=6 :humanity=10 :Hit Dice=3"],
]


def misread(state, line, action):
    """Which of the misreads this was, judged by the release's own answer, and the codes that it may get now."""
    if re.search(r"\S\s*\n\s*\S", re.sub(r"^\s*[!/]", "", visible(line))) or "\u2028" in re.sub(
        '".*"|《.*》', "", line
    ):
        return "a line break", ["unknown_command"]
    if line in NOW_AMBIGUOUS:
        return "an older form", ["ambiguous_command"]
    if line in NOW_NEED_QUOTES:
        return "a new name without quotes", ["unknown_command"]
    if action["type"] == "leave" and line.strip().lower().endswith("leave"):
        could_pass = state["phase"] == "search" and state["turn"] == action["player"]
        return ("a bare leave", ["ambiguous_command"]) if could_pass else None
    if "chip" in action:
        carrying = next(diver for diver in state["divers"] if diver["id"] == action["player"])["carrying"]
        single = [action["chip"] + 1]
        is_ambiguous = single in carrying and carrying[action["chip"] : action["chip"] + 1] != [single]
        return ("drop N", ["ambiguous_command"]) if is_ambiguous else None
    hunter = next((each for each in state.get("hunters", []) if each["id"] == action.get("hunter")), {})
    kept = [counter["id"] for counter in hunter.get("counters", [])]
    for name in [change["of"] for change in action.get("changes", []) if change["of"] not in kept]:
        if re.search("[:：]|[-+＋－ー][0-9０-９]", name):
            return "an adjustment", None
        # The release refused this as an unknown counter, though it looks just like one that the hunter has.
        if plainly(name).casefold() in [plainly(each).casefold() for each in kept]:
            return "a look-alike counter", None
    return None


def with_the_pieces_shown(state, action):
    for taken, (shown, *_) in taken_ids(state):
        yield from [action | {field: shown} for field, value in action.items() if value == taken]


def compared(path):
    seen = Counter()
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        game, lines = GAMES[row["state"]["game"]]
        context = lines.context_for(game.state_schema().load(row["state"]), Sender(row.get("actor")), "en")
        for line, action in row["lines"].items():
            try:
                today = json.loads(encode(meaning_of(context, line)))
            except Violation as violation:
                today = violation.code
            kind, codes = misread(row["state"], line, action) or ("the same", [action])
            if today in with_the_pieces_shown(row["state"], action):
                kind, codes = "an id that people do not see", None
            assert codes is None or today in codes, (row["state"], row.get("actor"), line)
            seen[kind] += 1
    return seen


def test_a_line_keeps_its_meaning():
    seen = sum(map(compared, FIXTURES), Counter())
    assert seen["the same"] > 500
    assert seen.keys() >= {"a line break", "a bare leave", "drop N", "an adjustment"}
    assert (seen["an older form"], seen["an id that people do not see"]) == (3, 9)
    assert seen["a new name without quotes"] == len(NOW_NEED_QUOTES)
