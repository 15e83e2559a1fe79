"""The costliest typed lines that we could build. Most mean nothing, so they are read loosely too, and then mended."""

from collections.abc import Iterator

from bench.heaviest import SLOWEST_MOVE, Heavy, full_batch
from bench.heavy_fights import heavy, with_hunters
from bench.workloads import Json
from service.referee.lines import LONGEST_LINE
from tools.clients import COLOSSAL
from tools.large_fights import AREAS, FILLER, WATER, fight, largest_fight, long_id, options


def filled(start: str, piece: str, end: str = "") -> str:
    """Build the longest line that repeats this piece."""
    return start + piece * ((LONGEST_LINE - len(start + end)) // len(piece)) + end


def with_parts(state: Json, names: list[str]) -> Json:
    return state | {"parts": [part | {"name": name} for part, name in zip(state["parts"], names, strict=True)]}


def namesakes() -> Iterator[Heavy]:
    party = with_hunters(fight(options(40, name="x", move="任意", attack={})), name="x")
    long_parts = with_parts(party, [long_id(index) for index in range(40)])
    yield heavy("480 namesakes and no such part", "command", state=long_parts, text="x x 1-1 y")
    state = with_parts(party, ["x"] * 40)
    yield heavy("a line of namesakes", "command", state=state, text=filled("x x 1-1 x", " bubble 1-1 x", " ?"))
    yield heavy("misspelt namesakes", "command", state=state, text=filled("x x 1-1 x", " buble 1-1 x"), actor="h0")
    yield heavy("the same bonus again", "command", state=state, text=filled("x x 1-1 x", " as ground +1 dice 1"))


def runs_of_words() -> Iterator[Heavy]:
    """Each name is the one before it and a word more, so a loose line can be cut into names in very many ways."""
    names = [" ".join("x" * (index % 32 + 1)) for index in range(40)]
    sheet = [each | {"name": name} for each, name in zip(options(40, move="任意", attack={}), names, strict=True)]
    state = with_parts(fight(sheet), names)
    state["hunters"] = [hunter | {"name": name} for hunter, name in zip(state["hunters"], names, strict=False)]
    for name, line in {
        "a use": filled("", "x ", "xy ?"),
        "supports": filled("x x x x x x x x x x x x x x x x x x", " 気泡1-1x x x", " xy?"),
        "hunters aloft": filled("clearing aloft ", "x ", "xy ?"),
    }.items():
        yield heavy(f"names within names, in {name}", "command", state=state, text=line, actor="h0")


def signs_within_signs(sign: str = "@") -> Json:
    """Each name is the one before it and a sign more. A loose line may also skip an @ before a name."""
    names = [sign * length for length in range(1, 41)]
    sheet = [{"id": name, "move": "任意", "attack": {}} for name in names]
    state = fight(sheet)
    return state | {
        kind: [piece | {"id": name} for piece, name in zip(state[kind], names, strict=False)]
        for kind in ("hunters", "parts")
    }


def tangles() -> Iterator[Heavy]:
    state = signs_within_signs()
    line = filled("@" * 90 + " ", "bubble 1-1 x ", "attack ")
    yield heavy("signs within signs", "command", state=state, text=line, actor="@")
    # These stay just inside the work that a line may take, so each is followed to its end and then mended.
    line = filled("@@@@@@ 1-1 @@", " buble 1-1 @")
    yield heavy("signs within signs, and slips", "command", state=state, text=line, actor="@")
    yield heavy(
        "signs within signs, aloft", "command", state=state, text=filled("clearing aloft " + "@" * 9, " ", "@x")
    )


def slips() -> Iterator[Heavy]:
    """Three names are as near as each other to the last word, so the whole line is read again with each."""
    state = largest_fight()
    state["hunters"] = [hunter | {"name": f"kai{chr(ord('a') + seat)}"} for seat, hunter in enumerate(state["hunters"])]
    state["prepared"] = [{"id": "a", "name": "列1"}, {"id": "b", "name": "列1列1"}]
    for name, columns in {"the longest line that is mended": 53, "a slip after the most words": 140}.items():
        yield heavy(name, "command", state=state, text=f"attack {'列1' * columns} misses kaix")


def long_names() -> Iterator[Heavy]:
    """Every id and name is long and unlike every other, so each has to be folded."""
    state = fight([], bubbles=AREAS[:200])
    for seat, hunter in enumerate(state["hunters"]):
        sheet = options(40, move=SLOWEST_MOVE, attack={"range": 0}, position="ground")
        hunter["options"] = [
            each | {"id": f"{seat:02}{long_id(index)[2:]}", "name": f"{long_id(index)[2:]}{seat:02}"}
            for index, each in enumerate(sheet)
        ]
        hunter["counters"] = [{"id": f"{seat:02}{long_id(index)[2:]}", "value": 1} for index in range(12)]
        hunter["name"] = "x"
    state = with_parts(state, [long_id(index) for index in range(40)])
    for name, line in {
        "a slip in one of 480 long options": f"x {FILLER * 60}00 1-1 {FILLER * 61}",
        "a sentence of long names": filled("x attack 1-1 1-2 ", FILLER),
        "an attack on 144 long counters": filled("attack 1-1", f" :{FILLER * 20}-1"),
        "a line of signs": filled("x ", f":{FILLER}-"),
        "many lines": filled("", f"x {FILLER * 40}\n"),
    }.items():
        yield heavy(name, "command", state=state, text=line)


def lines_in_replies() -> Iterator[Heavy]:
    """A piece's name is a keyword, so each line that a reply offers has braces, or is read back to spare them."""
    state = fight(options(40, name="h0", position="ground", move=SLOWEST_MOVE, attack={}), bubbles=AREAS[:200])
    state = with_hunters(with_parts(state, ["bubble"] * 40), name=long_id(0))
    yield heavy("200 choices that are read back", "choices", state=state, actor="h0", to=AREAS[201])

    small = fight([{"id": "dice", "attack": {"dice_count": 20}}], 1, 1, [])
    use = {"type": "use_option", "hunter": "h0", "option": "dice", "part": "p0"}
    item = {"state": with_parts(with_hunters(small, name=long_id(0)), ["3"]), "action": use, "draw": False}
    yield Heavy("a batch that shows each line to type", COLOSSAL + "batch", full_batch(item))
    named = [{"id": name, "move": "任意", "attack": {"dice_count": 20}} for name in ("dice", "bubble", "1-1")]
    small = with_parts(with_hunters(fight(named, 1, 1, []), name="material"), ["+2"])
    support = [{"hunter": "h0", "at": AREAS[0], "pay": "ap"}]
    item = {"state": small, "action": use | {"to": AREAS[0], "support": support, "modifier": {"bonus": 2}}}
    yield Heavy("a batch of lines whose keywords are names", COLOSSAL + "batch", full_batch(item | {"draw": False}))


def examples() -> Iterator[Heavy]:
    """Every option can be paid in two ways and every hunter can place a bubble, but no part is left."""
    sheet = options(40, move=SLOWEST_MOVE, attack={"range": 0}, pay_either=True)
    state = with_hunters(fight(sheet, bubbles=AREAS[:200]), materials=9)
    state["parts"] = [part | {"hp": 0} for part in state["parts"]]
    yield heavy("a search for examples that finds no use", "choices", state=state)

    # Each option moves to the ground, so each is tried again with the bubble elsewhere. Only the last has the range.
    landing = options(40, move="地上+隣接+隣接+隣接", attack={"range": 0, "before_move": True}, pay_either=True)
    state = with_hunters(fight(landing, bubbles=[]), materials=9)
    state["parts"] = [part | {"at": WATER[-13]} for part in state["parts"]]
    state["hunters"][-1]["options"] = [*landing[:-1], *options(40, move="地上", attack={"range": 0})[-1:]]
    yield heavy("a search for an example's bubble in every area", "choices", state=state)


def every_case() -> Iterator[Heavy]:
    yield from namesakes()
    yield from runs_of_words()
    yield from tangles()
    yield from slips()
    yield from long_names()
    yield from lines_in_replies()
    yield from examples()
