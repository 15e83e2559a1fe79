"""The requests that the spec shows, and that "try it out" sends."""

from typing import Any

MID_GAME = {
    "game": "deep-sea-adventure",
    "version": 1,
    "step": 41,
    "round": 2,
    "air": 19,
    "phase": "move",
    "turn": "ben",
    "path": [[level] if level else [] for level in [1, 1, 1, 0, 1, 1, 1] + [2] * 6 + [3] * 7 + [4] * 8] + [[3, 2, 2]],
    "divers": [
        {"id": "ana", "status": "diving", "position": 6, "carrying": [], "treasure": [{"level": 1, "value": 3}]},
        {"id": "ben", "status": "returning", "position": 4, "carrying": [[1]], "treasure": []},
        {"id": "cho", "status": "diving", "position": 9, "carrying": [], "treasure": []},
    ],
}

_ROLL = {"state": MID_GAME, "action": {"type": "roll", "player": "ben", "dice": [1, 2]}}
_TURN_TWICE = {"state": MID_GAME, "action": {"type": "turn_back", "player": "ben"}}
_TWO_TURNS = [
    {"type": "roll", "player": "ben", "dice": [1, 2]},
    {"type": "pick_up", "player": "ben"},
    {"type": "roll", "player": "cho"},
]

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = {
    "new": {"Three divers": {"players": ["ana", "ben", {"id": "cho", "name": "Cho"}]}},
    "adjudicate": {"A roll with the table's dice": _ROLL, "Turning back twice": _TURN_TWICE},
    "replay": {"A turn, then a seeded roll": {"state": MID_GAME, "actions": _TWO_TURNS, "seed": "kept by the host"}},
    "batch": {"A legal and an illegal action": {"items": [_ROLL, _TURN_TWICE]}},
    "command": {
        "A player's line": {"state": MID_GAME, "text": "!roll", "actor": "ben", "seed": "kept by the host"},
        "A slip": {"state": MID_GAME, "text": "rol 2 3"},
    },
    "script": {"A turn with the table's dice": {"state": MID_GAME, "text": "# Ben's turn\nroll 1 2\ntake"}},
    "choices": {
        "The buttons for this turn": {"state": MID_GAME},
        "A player's menu": {"state": MID_GAME, "actor": "ben", "everything": True},
        "A pawn dragged to space 2": {"state": MID_GAME, "to": 2},
        "A pawn dragged the wrong way": {"state": MID_GAME, "to": 8},
    },
    "inspect": {"The second round": {"state": MID_GAME}},
    "render": {"A picture": {"state": MID_GAME}, "A board for a chat": {"state": MID_GAME, "format": "text"}},
}
