"""A made-up fight: marker 3, Kai in column 1 and Mio in column 3."""

SWIM = {"id": "Swim", "ap": 1, "move": "adjacent"}
PLUNGE = {"id": "Plunge", "ap": 3, "move": "down 2", "attack": {"bonus": 2, "range": 1, "damage": 8}}
SINK = {"id": "Sink", "ap": 2, "move": "down 2"}
STAB = {"id": "Stab", "ap": 2, "attack": {"bonus": 0, "range": 3, "damage": 5}}


def hunter(name, column, options):
    return {"id": name, "at": {"column": column}, "ap": 8, "ap_per_round": 8, "humanity": 10, "options": options}


def start_fight(gm, *claims, hunters=None):
    """Each of `claims` is a tab, which claims the next hunter."""
    hunters = hunters or [hunter("Kai", 1, [SWIM, PLUNGE, SINK]), hunter("Mio", 3, [SWIM])]
    parts = [{"id": "Jaw", "at": {"column": 2, "altitude": 1}, "target_number": 10, "hp": 30}]
    body = {"field": {"ground_marker": 3}, "hunters": hunters, "parts": parts}
    gm.request(type="start", setup={"game": "colossal-hunter", "body": body}, bots=[])
    for tab, piece in zip(claims, hunters, strict=False):
        tab.claim(piece["id"])
        tab.owns(piece["id"])
