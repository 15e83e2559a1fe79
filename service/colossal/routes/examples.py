"""The requests that the spec shows, and that "try it out" sends. The hunters and their options are made up."""

from typing import Any

_KAI = {
    "id": "kai",
    "name": "Kai",
    "ap": 10,
    "ap_per_round": 10,
    "materials": 2,
    "humanity": 12,
    "options": [
        {
            "id": "plunge",
            "position": "air",
            "ap": 2,
            "move": "下2",
            "per_round": 1,
            "attack": {"bonus": 2, "range": 1, "damage": 8},
        },
        {"id": "regroup", "ap": 1, "move": "ground"},
    ],
}
_MIO = {"id": "mio", "name": "Mio", "crafter": True, "ap": 8, "humanity": 10}
_PARTS = [{"id": "head", "at": {"column": 2, "altitude": 4}, "target_number": 10, "hp": 30}]

FIGHT = {
    "game": "colossal-hunter",
    "version": 1,
    "step": 0,
    "field": {"columns": 3, "ground_marker": 3},
    "hunters": [_KAI | {"at": {"column": 1, "altitude": 2}}, _MIO | {"at": {"column": 3, "altitude": 3}}],
    "parts": _PARTS,
    "bubbles": [{"column": 1, "altitude": 1}],
}

_PLUNGE = {"type": "use_option", "hunter": "kai", "option": "plunge", "part": "head"}
_LEAP = {"state": FIGHT, "action": _PLUNGE | {"dice": [3, 4, 2]}}
_DRY_BUBBLE = {
    "state": FIGHT,
    "action": {"type": "place_bubble", "hunter": "mio", "at": {"column": 3, "altitude": 3}, "pay": "ap"},
}
_COLOSSAL = 'add part Jaw 2-2 :target=8 :HP=16 hidden\nprepare "Tidal wave" altitude 1 :AP-2 dive'
_SECRETIVE = FIGHT | {
    "parts": [_PARTS[0] | {"hidden": "both"}],
    "prepared": [{"id": "Tidal wave", "everywhere": True, "changes": [{"of": "ap", "by": -2}], "shift": "rapid_dive"}],
}
_WAVE = {"type": "colossal_attack", "prepared": "Tidal wave", "misses": ["mio"]}
_ROUND = [_PLUNGE, {"type": "dive"}, {"type": "clearing"}]

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = {
    "new": {"The advanced rules": {"hunters": [_KAI, _MIO], "field": {"ground_marker": 3}, "parts": _PARTS}},
    "adjudicate": {
        "A leap out of the water, and an attack": _LEAP,
        "A bubble on the ground": _DRY_BUBBLE,
        "An attack on a hidden part": _LEAP | {"state": _SECRETIVE},
        "A prepared attack that misses a hunter": {"state": _SECRETIVE, "action": _WAVE},
    },
    "replay": {"A seeded round": {"state": FIGHT, "actions": _ROUND, "seed": "kept by the host"}},
    "batch": {"A legal and an illegal action": {"items": [_LEAP, _DRY_BUBBLE]}},
    "command": {
        "A player's line": {"state": FIGHT, "text": "plunge 1-4 head", "actor": "kai", "seed": "kept by the host"},
        "A line that only the GM may send": {"state": FIGHT, "text": "dive", "actor": "kai"},
    },
    "script": {
        "A hidden part and a prepared attack": {"state": FIGHT, "text": _COLOSSAL},
        "A slip in the second line": {"state": FIGHT, "text": "dive\nad part Tail 3-1 :target=10"},
    },
    "choices": {
        "A player's menu": {"state": FIGHT, "actor": "mio", "everything": True},
        "The GM points at an area": {"state": FIGHT, "to": {"column": 1, "altitude": 1}},
        "A token dragged out of the water": {"state": FIGHT, "hunter": "kai", "to": {"column": 1, "altitude": 4}},
        "A drag that needs a bubble": {"state": FIGHT, "hunter": "kai", "to": {"column": 2, "altitude": 1}},
        "A drag too far": {"state": FIGHT, "hunter": "kai", "to": {"column": 3, "altitude": 6}},
    },
    "inspect": {"One hunter in the water": {"state": FIGHT}},
    "render": {
        "A picture": {"state": FIGHT},
        "A board for a chat": {"state": FIGHT, "format": "text"},
        "The GM's board": {"state": _SECRETIVE, "format": "text", "show_hidden": True},
    },
}

SHEETS: dict[str, dict[str, Any]] = {
    "In the supplement's layout": {
        "text": "《銛打ち》 種別：攻撃 MR：1R AP：3（クラフターは2） 回数制限：ラウンド2回 位置：空中\n"
        "移動：下2まで 判定：3CH+2 射程：1 ダメージ：8 効果：命中した部位を引き寄せる。"
    },
    "In English, with a slip": {"text": "[Kick off] AP: 1 move: adjacent\n[Flare] AP: lots limit: 1 per fight"},
}
