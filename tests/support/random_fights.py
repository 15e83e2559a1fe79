"""Seeded random fights, with every kind of action, and what trying every use in them finds."""

import random
from itertools import chain, product, zip_longest

from hypothesis import strategies as st

from service.colossal.routes.action_schemas import ACTION
from service.colossal.routes.schemas import StateSchema
from service.colossal.rules.play import RULESET
from service.referee.ruleset import adjudicate
from service.referee.sender import Sender
from service.referee.verdict import Violation
from tests.support.api import COLOSSAL
from tests.support.colossal import CLEARING, area, changes, costs, counters, gm, hunter

STEPS = ["上1", "下2", "上2まで", "down 1 or less", "高度2", "地上", "隣接", "隣接", "任意", "左1"]

PARTS = ("jaw", "fin")

loaded = StateSchema().load
seeds = st.integers(0, 2**32)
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
        "per_fight": chance.choice([None, None, None, 2]),
        "costs": chance.choice([None, None, None, costs(("SR", 1))]),
        "pay_either": chance.choice([None, None, None, True]),
    }


def every_area(state):
    return [
        area(column + 1, altitude + 1)
        for altitude in range(state["field"]["altitudes"])
        for column in range(state["field"]["columns"])
    ]


def random_action(chance, state, views):
    someone, somewhere = chance.choice(state["hunters"])["id"], chance.choice(every_area(state))
    bubble = {"hunter": someone, "at": somewhere, "pay": chance.choice(["ap", "material"])}
    mover = chance.choice(views)
    option = chance.choice(mover["options"] or [{"id": "a"}])
    use = gm("use_option", hunter=mover["id"], option=option["id"], as_ground=chance.random() < 0.5)
    use |= {"to": chance.choice(option.get("destinations", [None])), "part": chance.choice(option.get("parts", [None]))}
    return chance.choice(
        [
            *[use] * 6,
            use | {"support": [bubble]},
            use | {"pay": "material"},
            *[gm("place_bubble", **bubble)] * 3,
            CLEARING,
            gm("limit_break", hunter=someone),
            gm("colossal_attack", areas=[somewhere]),
            gm(chance.choice(["dive", "surface", "rapid_dive", "rapid_surface"])),
            gm("adjust_hunter", hunter=someone, at=somewhere),
            gm("adjust_part", part="fin", at=somewhere),
            use | {"modifier": {"bonus": 99, "dice_count": chance.choice([-19, 19]), "damage": 1}},
            *(random_bookkeeping(chance, someone, somewhere) for _ in range(5)),
        ]
    )


def random_bookkeeping(chance, someone, somewhere):
    part, option, by = chance.choice(PARTS), chance.choice("abcd"), chance.choice([-9999, -2, 3, 9999])
    sheet = {"ap": 6, "humanity": 3, "counters": counters(SR=1), "options": [random_option(chance, "a")]}
    shift = chance.choice([None, "dive", "surface", "rapid_dive", "rapid_surface"])
    where = chance.choice([{}, {"everywhere": True}, {"altitudes": [somewhere["altitude"]]}, {"columns": [1]}])
    attack = chance.choice(["wave", "bite"])
    return chance.choice(
        [
            gm(
                "add_hunter",
                new_hunter={"id": chance.choice(["mio", "ren"]), "name": f"No. {by}", "at": somewhere, **sheet},
            ),
            gm("add_part", new_part={"id": part, "name": f"No. {by}", "at": somewhere, "target_number": 7}),
            gm("remove_hunter", hunter=someone),
            gm("remove_part", part=part),
            gm("set_option", hunter=someone, new_option=random_option(chance, option) | {"name": f"No. {by}"}),
            gm("remove_option", hunter=someone, option=option),
            gm("remove_bubble", at=somewhere),
            gm("set_marker", altitude=chance.randint(1, 6)),
            gm("adjust_hunter", hunter=someone, counters=counters(HP=4), changes=changes(SR=by, ap=by)),
            gm(
                "adjust_hunter",
                hunter=someone,
                name=f"No. {by}",
                crafter=by > 0,
                ap_per_round=5,
                remove_counters=["SR"],
            ),
            gm("adjust_part", part=part, name=f"No. {by}", changes=changes(hp=by, target_number=by)),
            gm("colossal_attack", areas=[somewhere], changes=changes(humanity=by, SR=-1), shift=shift),
            gm("colossal_attack", prepared=attack, misses=[someone], **where),
            gm("set_prepared", new_prepared={"id": attack, "changes": changes(ap=by), "shift": shift, **where}),
            gm("remove_prepared", prepared=attack),
            gm("adjust_part", part=part, hidden=chance.choice(["hp", "target_number", "both", "none"])),
        ]
    )


def random_fight(rules, field, seed, length):
    """The first state, and the verdict on each legal action among `length` random ones."""
    chance = random.Random(seed)
    hunters = [
        hunter(
            name, 1, 1, ap_per_round=6, crafter=name == "mio", options=[random_option(chance, each) for each in "abc"]
        )
        | {"at": None, "counters": counters(SR=2)}
        for name in ("kai", "mio")
    ]
    parts = [{"id": name, "at": area(1, chance.randint(1, 4)), "target_number": 8, "hp": 6} for name in PARTS]
    prepared = chance.choice([None, [{"id": "wave", "everywhere": True, "shift": "rapid_dive"}, {"id": "bite"}]])
    verdicts = [COLOSSAL.post("new", hunters=hunters, parts=parts, rules=rules, field=field, prepared=prepared)]
    for _ in range(length):
        state = verdicts[-1]["state"]
        verdict = COLOSSAL.rule(state, random_action(chance, state, COLOSSAL.inspect(state)["hunters"]), seed=str(seed))
        if verdict["legal"]:
            verdicts.append(verdict)
    return verdicts[0]["state"], verdicts[1:]


def some_state(rules, field, seed):
    first, verdicts = random_fight(rules, field, seed, seed % 12)
    return verdicts[-1]["state"] if verdicts else first


def attempt(state, action, actor=None, agreed=()):
    """The outcome of an action in a loaded state, or None if it is illegal."""
    try:
        return adjudicate(
            RULESET, state, ACTION.deserialize(action), "s", Sender(actor, agreed=agreed, show_hidden=True)
        )
    except Violation:
        return None


def attacked(outcome):
    return next((vars(event) for event in outcome.events if event.type == "attacked"), {})


def tried(state, mover, to=None, option=None, part=None, actor=None, agreed=()):
    """Every use that fits and leaves nothing out, in the order that the contract gives."""
    before = loaded(state)

    def with_twin(action):
        outcome = attempt(before, action, actor, agreed)
        if outcome is None or (outcome.action.to and "to" not in action):
            return []
        twin, first = action | {"as_ground": True}, attacked(outcome)
        is_lower = first and attacked(attempt(before, twin))["target_number"] < first["target_number"]
        return [action, twin] if is_lower else [action]

    def uses(each, payment):
        plain, supported = [], []
        for end, target in product([None, *every_area(state)], [None, *state["parts"]]):
            if to in (None, end or mover["at"]) and part in (None, target and target["id"]):
                action = gm("use_option", hunter=mover["id"], option=each["id"], **payment)
                action |= ({"to": end} if end else {}) | ({"part": target["id"]} if target else {})
                plain += (found := with_twin(action))
                if to and not found:
                    spots = [mover["at"], to][: 1 + (to != mover["at"])]
                    for at, helper, pay in product(spots, state["hunters"], ("ap", "material")):
                        supported += with_twin(action | {"support": [{"hunter": helper["id"], "at": at, "pay": pay}]})
        return plain, supported

    lists = [], []
    for each in mover["options"]:
        if option in (None, each["id"]):
            payments = [{"pay": "ap"}, {"pay": "material"}] if each.get("pay_either") else [{}]
            for listed, by_payment in zip(lists, zip(*(uses(each, pay) for pay in payments), strict=True), strict=True):
                listed += filter(None, chain.from_iterable(zip_longest(*by_payment)))
    return lists[0] + lists[1]
