"""Seeded states whose pieces have the most awkward names, and lines that people might type in them."""

from service.referee.spelling import comparable
from tests.support.colossal import area, counters

PLAIN = ["Kai", "kai", "KAI", "Mio", "Jaw", "leap", "Li", "Wei", "Li Wei", "カイ", "ｶｲ", "銛", "角", "O'Hara", "O’Hara"]
KEYWORDS = [
    *["bubble", "気泡", "material", "素材", "dice", "出目", "as", "ground", "limit", "break", "attack", "攻撃", "dive"],
    *["潜行", "rapid", "clearing", "aloft", "put", "配置", "add", "part", "部位", "hunter", "remove", "除去", "burst"],
    *["marker", "counter", "数値", "option", "end", "crafter", "roll", "振る", "back", "turn", "pick", "up", "drop"],
    *["置く", "chip", "level", "レベル", "pass", "settle", "ラウンド終了", "leave", "game", "退出", "limit break"],
    *[
        "altitude",
        "column",
        "高度2",
        "列1",
        "everywhere",
        "misses",
        "回避",
        "prepare",
        "hide",
        "非公開",
        "show",
        "hidden",
    ],
]
ODD = [
    *[
        "1",
        "2",
        "3",
        "0",
        "1-1",
        "１－２",
        "+2",
        "-1",
        "2枚目",
        ":AP-2",
        ":HP=10",
        "HP",
        "ＨＰ",
        "hp",
        "AP",
        "a:b",
        "Lv-1",
    ],
    *[
        "{dive}",
        "{bubble}",
        "{1-1}",
        "{{1-1}}",
        '"',
        '"kai"',
        "《銛》",
        "「角」",
        "!",
        "/kai",
        "@Kai",
        "Kai!",
        " ",
        "x y",
    ],
    *["\u200b", "K\u200bai", "\u3164", "a\u2028b", "\u202e", "ﷺ", "🐙", "e\u0301", "é", "½", "ß", ':"x y"-2', "{", "}"],
]


def some_name(chance):
    return chance.choice(chance.choice([PLAIN, KEYWORDS, ODD]))


def some_pieces(chance, least, most, pool):
    """Ids and names for some pieces, from a pool that is small enough for them to clash."""
    ids = dict.fromkeys(chance.choices(pool, k=chance.randint(least, most)))
    return [{"id": each, "name": chance.choice([None, chance.choice(pool)])} for each in ids]


def some_pool(chance):
    return [some_name(chance) for _ in range(chance.randint(3, 9))]


def some_area(chance):
    return area(chance.randint(1, 2), chance.randint(1, 3))


def awkward_fight(chance):
    pool = some_pool(chance)

    def option(piece):
        move, attack = chance.choice([None, "任意", "地上", "上1"]), chance.choice([None, {}, {"range": 1}])
        return piece | {"move": move, "attack": attack, "ap": chance.randint(0, 2)}

    def hunter(piece):
        numbers = {"ap": chance.choice([0, 2, 6]), "materials": chance.randint(0, 1), "humanity": 9}
        kept = counters(**dict.fromkeys(chance.choices([*pool, "HP", "SR"], k=chance.randint(0, 3)), 5))
        options = [option(each) for each in some_pieces(chance, 0, 3, pool)]
        return piece | numbers | {"at": some_area(chance), "options": options, "counters": kept}

    return {
        "game": "colossal-hunter",
        "version": 1,
        "step": 0,
        "field": chance.choice([{}, {"ground_marker": 3, "altitudes": 5}]),
        "hunters": [hunter(piece) for piece in some_pieces(chance, 1, 3, pool)],
        "parts": [
            piece
            | {
                "at": some_area(chance),
                "target_number": 8,
                "hp": chance.choice([None, 0, 9]),
                "hidden": chance.choice([None, "hp", "both"]),
            }
            for piece in some_pieces(chance, 0, 3, pool)
        ],
        "bubbles": chance.choice([[], [area(1, 1)]]),
        "prepared": [piece | {"altitudes": chance.choice([None, [1]])} for piece in some_pieces(chance, 0, 2, pool)],
    }


def awkward_dive(chance):
    """A dive in any phase but the last, whose divers carry single chips and stacks."""
    pool, phase = some_pool(chance), chance.choice(["move", "search", "round_end"])
    ids = list(dict.fromkeys([*pool, "ana", "ben", "cho"]))[:3]
    divers = [
        {
            "id": each,
            "name": chance.choice([None, chance.choice(pool)]),
            "status": "back" if phase == "round_end" else "diving",
            "position": 0 if phase == "round_end" else seat,
            "carrying": chance.sample([[1], [2], [2], [3], [1, 4]], chance.randint(0, 3)),
            "treasure": [],
        }
        for seat, each in enumerate(ids, 1)
    ]
    return {
        "game": "deep-sea-adventure",
        "version": 1,
        "step": 0,
        "round": 2,
        "air": 9,
        "phase": phase,
        "turn": chance.choice(ids),
        "rules": {"free_setup": True},
        "path": [[], [4], []],
        "divers": divers,
    }


def pieces_of(state):
    return state.get("hunters") or state["divers"]


def taken_ids(state):
    """Each id whose piece is shown under another name, while these other pieces of its kind are shown under it."""
    kinds = [state.get(kind, []) for kind in ("divers", "hunters", "parts", "prepared")]
    for pieces in kinds + [hunter.get("options", []) for hunter in state.get("hunters", [])]:
        for piece in pieces:
            others = [
                each["id"] for each in pieces if comparable(each.get("name") or each["id"]) == comparable(piece["id"])
            ]
            if others and piece["id"] not in others:
                yield piece["id"], others


def some_actor(chance, state):
    return chance.choice([None, chance.choice(pieces_of(state))["id"]])


FIGHT_LINES = [
    *["H O", "H O A", "H O P", "H O A P", "H O A P X X", "H O X X X", "H bubble A", "H 気泡 A 素材", "H limit break"],
    *["H C", "H C C", "P C", "dive", "rapid dive N", "急速浮上", "attack A A", "clearing", "remove P", "remove H O"],
    *["put H A", "attack P A C dive", "clearing aloft H H", "add part W A :target=8", "H counter W N", "marker N"],
    *["add hunter W :AP=6 :humanity=9 C", "H option 《突進》 AP：2", "H end limit break", "burst A", "W W", "W W W W"],
    *["attack R", "attack R A", "attack altitude N misses H rapid dive 3", "攻撃 列1 A C", "prepare W everywhere C"],
    *["remove attack R", "hide P", "非公開 P HP", "show P", "remove H counter HP"],
]
DIVE_LINES = [
    *["H roll", "H 振る N N", "H turn back", "H pick up", "H drop", "H drop N", "H 置く N", "H pass", "H settle"],
    *["H leave", "H 退出", "H leave game", "H drop chip N", "H drop level N", "settle N N", "settle H N H N", "W W"],
]


def some_line(chance, state):
    """A line of any kind with this state's names. Some have a slip, and some mean nothing."""
    who = chance.choice(pieces_of(state))

    def called(pieces):
        piece = chance.choice(pieces or [{"id": some_name(chance)}])
        name = chance.choice([piece["id"], piece.get("name") or piece["id"]])
        return chance.choice([name, name, name.upper(), '"' + name.replace('"', '""') + '"', f"《{name}》"])

    def step():
        name = chance.choice([called(who.get("counters")), "AP", "HP", "人間性", "target", "MP", "HP-5:AP"])
        return chance.choice("::：") + name + chance.choice("+-=＋ー＝") + chance.choice(["2", "１０", "0"])

    def extra():
        return chance.choice(["+2", "dice 3 4 5", "as ground", "bubble 1-1", f"bubble 1-2 {called([who])} material"])

    fillers = {
        "H": lambda: chance.choice([called([who]), called([who]), ""]),
        "O": lambda: called(who.get("options")),
        "P": lambda: called(state.get("parts")),
        "R": lambda: called(state.get("prepared")),
        "A": lambda: chance.choice(["1-1", "2-3", "１－２"]),
        "N": lambda: chance.choice("1223"),
        "W": lambda: some_name(chance),
        "C": step,
        "X": extra,
    }
    pattern = chance.choice(FIGHT_LINES if "hunters" in state else DIVE_LINES)
    words = [fillers[word]() if word in fillers else word for word in pattern.split()]
    if chance.random() < 0.2:
        at = chance.randrange(len(words))
        words[at] = chance.choice([some_name(chance), words[at][:-1], words[at] + "x", ""])
    return chance.choice(["", "", "!", " /"]) + chance.choice([*" " * 12, "\u3000", "", "\n"]).join(words)
