"""The lines that the service writes: for any action, in a menu's examples, and in answer to another line."""

import random
from collections import Counter
from itertools import product
from typing import get_args

import pytest

from service.colossal.game import GAME
from service.colossal.lines import commands as lines
from service.colossal.routes.action_schemas import ACTION
from service.colossal.rules.actions import Action, PlaceBubble, Support, UseOption
from service.colossal.rules.field import whole
from service.colossal.rules.senders import check_sender
from service.colossal.rules.state import MAX_COUNTERS, MAX_OPTIONS
from service.referee.lines.commands import meaning_of
from service.referee.lines.writing import LineWriter
from service.referee.sender import TRUSTED, Sender
from service.referee.values import replace
from tests.support.api import COLOSSAL
from tests.support.colossal import (
    CLEARING,
    adjust,
    area,
    changes,
    counters,
    equip,
    fight,
    gm,
    onslaught,
    prepare,
    recruit,
    spawn,
    strike,
)
from tests.support.line_checks import check_offers, some_context
from tests.support.lines import awkward_fight, some_area, some_line, some_name, taken_ids

STATES = 50


def loaded(state, sender=TRUSTED, lang="en"):
    return lines.context_for(GAME.state_schema().load(state), sender, lang)


def sayable_actions(chance, state, sender):
    """One or more of every type, with all the fields that a line can give."""
    hunter, friend = chance.choices(state["hunters"], k=2)
    who, at, new = {"hunter": hunter["id"]}, some_area(chance), some_name(chance)
    kept = [{"of": counter["id"], "by": -2} for counter in hunter["counters"]]
    yield gm("place_bubble", **who, at=at, pay=chance.choice(["ap", "material"]))
    yield gm("limit_break", **who)
    yield from map(gm, ["dive", "surface", "rapid_dive", "clearing"])
    yield gm("rapid_surface", distance=3)
    yield gm("colossal_attack", areas=[at])
    yield onslaught(areas=[at, area(1, 1)], name=f"{new} swipe", changes=changes(ap=-1) + kept, shift="dive")
    yield onslaught(altitudes=[2, 1], areas=[at], misses=[hunter["id"], friend["id"]], shift="rapid_dive", distance=3)
    yield onslaught(columns=[1], everywhere=True, shift="rapid_surface")
    yield from (prepare(new), prepare(new, columns=[2], changes=changes(ap=-1) + kept, shift="surface"))
    for attack in [{"prepared": each["id"]} for each in state["prepared"] if sender.actor is None]:
        yield from (onslaught(**attack), onslaught(**attack, altitudes=[2]), gm("remove_prepared", **attack))
    yield from (gm("adjust_hunter", **who, remove_counters=[each["id"]]) for each in hunter["counters"])
    yield gm("clearing", stay_aloft=[hunter["id"], friend["id"]])
    yield gm("adjust_hunter", **who, changes=changes(ap=-2))
    yield gm("adjust_hunter", **who, humanity=0, counters=hunter["counters"][:1] or None, changes=kept or None)
    yield gm("adjust_hunter", **who, counters=counters(Ammo=2))
    yield gm("adjust_hunter", **who, at=at)
    yield gm("adjust_hunter", **who, limit_break="none")
    yield spawn(id=new, hp=chance.choice([None, 0, 10]), hidden=chance.choice([None, "both"]))
    yield recruit(id=new, ap_per_round=6, at=chance.choice([None, at]), crafter=True, counters=counters(**{"x y": 1}))
    yield gm("set_option", **who, new_option={"id": "Lunge", "ap": 2, "move": "隣接", "attack": {"bonus": 1}})
    yield from (gm("remove_hunter", **who), gm("remove_bubble", at=at), gm("set_marker", altitude=2))
    for part in [{"part": each["id"]} for each in state["parts"]]:
        yield from (gm("adjust_part", **part, hp=10), gm("adjust_part", **part, at=at), gm("remove_part", **part))
        yield from (gm("adjust_part", **part, hidden=hidden) for hidden in ("both", "none"))
    for option in hunter["options"]:
        yield gm("remove_option", **who, option=option["id"])
        use = gm("use_option", **who, option=option["id"], to=option["move"] and at)
        if option["attack"] is not None and state["parts"]:
            use["part"] = chance.choice(state["parts"])["id"]
        bubble = {"hunter": friend["id"], "at": area(1, 1), "pay": chance.choice(["ap", "material"])}
        extras = {"dice": [1, 2, 3], "modifier": {"bonus": 2}, "as_ground": True, "support": [bubble] * 2}
        yield from (use, use | dict(chance.sample(sorted(extras.items()), 2)), use | {"pay": "material"})


def test_every_type_of_action_has_a_line_that_reads_back_as_it_whatever_the_names_hold():
    chance, written, careful = random.Random(22), set(), 0
    for _ in range(STATES):
        state = awkward_fight(chance)
        context = some_context(chance, GAME, lines, state)
        for action in map(ACTION.deserialize, sayable_actions(chance, state, context.sender)):
            line = LineWriter(context, by_id=chance.random() < 0.5, read_back=chance.randint(0, 1)).line(action)
            if line is None and any(repr(taken) in repr(action) for taken, _ in taken_ids(state)):
                continue
            assert line, (state, action)
            assert meaning_of(context, line) == action, (state, context.sender, line)
            written.add(type(action))
            careful += "{" in line
    assert written == set(get_args(Action))
    assert careful


@pytest.mark.parametrize(
    "action",
    [
        strike(attack={"bonus": 1}),
        strike(modifier={"bonus": 1, "damage": 1}),
        gm("colossal_attack", areas=[]),
        adjust(),
        adjust(at=area(1, 1), ap=1),
        adjust(limit_break="active"),
        adjust(counters=counters(HP=1, SR=1)),
        adjust(name="Kai"),
        adjust(ap=1, crafter=False),
        adjust(ap_per_round=1),
        adjust(remove_counters=["HP", "SR"]),
        onslaught(altitudes=[1], columns=[1]),
        onslaught(everywhere=True, distance=3),
        onslaught(everywhere=True, changes=[]),
        prepare(everywhere=True, note="Twice a round"),
        spawn(hidden="hp"),
        gm("adjust_part", part="head", hp=3, hidden="both"),
        gm("adjust_part", part="head", name="Head"),
        spawn(name="Spawn"),
        recruit(ap_per_round=5),
        recruit(ap_per_round=6, options=[{"id": "leap"}]),
        equip(meta="x"),
        equip(used=1),
        CLEARING | {"stay_aloft": ['"' * 64] * 3},
    ],
)
def test_an_action_that_no_line_can_say_gets_none_and_never_a_line_that_says_less(action):
    assert LineWriter(loaded(fight())).line(ACTION.deserialize(action)) is None


def test_every_line_that_a_reply_offers_is_read_as_one_action():
    chance, offers = random.Random(23), Counter()
    for _ in range(STATES):
        state = awkward_fight(chance)
        context = some_context(chance, GAME, lines, state)
        for _ in range(20):
            offers.update(check_offers(GAME, lines, context, state, some_line(chance, state)))
    assert offers.keys() == {"readings", "suggestions", "command", "example"}


def alternatives(context, example):
    """Every action of the example's kind that matters to whether one can be legal, for its sender."""
    state, areas = context.state, list(whole(context.state.field))
    hunters = [hunter for hunter in state.hunters if context.sender.actor in (None, hunter.id)]
    if isinstance(example, PlaceBubble):
        return [PlaceBubble(hunter.id, at, pay) for hunter, at, pay in product(hunters, areas, ["ap", "material"])]
    if isinstance(example, UseOption):
        parts = [None, *[part.id for part in state.parts]]
        supports = [(Support(*each),) for each in product([one.id for one in hunters], areas, ["ap", "material"])]
        return (
            replace(example, hunter=hunter.id, option=option.id, to=to, part=part, support=support)
            for hunter in hunters
            for option in hunter.options
            for to, part in product(areas if option.move else [None], parts if option.attack else [None])
            for support in (supports if example.support else [None])
        )
    fields = {"hunter": [each.id for each in hunters], "part": [each.id for each in state.parts], "at": areas}
    fields |= {"altitude": [1, 2, 3], "distance": [2, 3]}
    return [
        replace(example, **{name: each}) for name in fields if getattr(example, name, None) for each in fields[name]
    ]


def test_each_example_is_read_may_be_sent_and_is_legal_whenever_its_kind_can_be():
    chance, verdicts = random.Random(24), Counter()
    for _ in range(STATES):
        state = awkward_fight(chance)
        context = some_context(chance, GAME, lines, state)
        for example in LineWriter(context).examples():
            action = meaning_of(context, example.command)
            check_sender(context.state, action, context.sender)
            verdicts[is_legal := context.is_legal(action)] += 1
            assert is_legal or not any(map(context.is_legal, alternatives(context, action))), (state, example)
    assert verdicts[True] > 3 * verdicts[False] > 0


def test_the_gm_has_an_example_of_every_kind_that_is_no_choice_and_a_player_of_all_that_they_may_send():
    state = fight(option={"move": "任意", "attack": {}}, marker=3, bubbles=[(3, 1)], prepared=[{"id": "Bite"}])
    context = loaded(state)
    shown = {example.command: meaning_of(context, example.command) for example in LineWriter(context).examples()}
    assert {action.type for action in shown.values()} == {kind.type for kind in get_args(Action)} - {
        "dive",
        "surface",
        "limit_break",
    }
    for draw in (True, False):
        players = loaded(state, Sender("kai", draw))
        mine = [line for line, action in shown.items() if players.may_send(action)]
        assert [example.command for example in LineWriter(players).examples()] == mine
        assert len(mine) == 4 - draw


def test_examples_use_the_names_that_people_know_in_the_requests_language():
    state = fight(option={"name": "銛打ち", "attack": {}}, kai={"name": "海堂 カイ"}, part={"name": "顎"})
    reply = COLOSSAL.post("choices", state=state, actor="kai", everything=True, draw=False, lang="ja")
    assert {"text": "自分で振った出目で攻撃する", "command": '"海堂 カイ" 銛打ち 顎 出目 3 4 5'} in reply["examples"]
    assert reply["choices"][0]["command"] == "kai leap head"
    assert COLOSSAL.post("choices", state=state, actor="nobody", everything=True)["examples"] == []


def test_examples_that_add_something_are_legal_on_a_full_sheet():
    options = [{"id": f"option{index}"} for index in range(MAX_OPTIONS)]
    kept = counters(**{f"counter{index}": 1 for index in range(MAX_COUNTERS)})
    context = loaded(fight(kai={"options": options, "counters": kept}))
    adding = [
        each.command for each in LineWriter(context).examples() if each.command.split()[1] in ("option", "counter")
    ]
    assert [context.is_legal(meaning_of(context, line)) for line in adding] == [True, True]


def test_the_examples_of_dice_and_a_bonus_bring_the_bubble_that_their_attack_needs():
    context = loaded(fight(option={"move": "地上", "attack": {}}))
    attacks = [
        each.command for each in LineWriter(context).examples() if "dice" in each.command or "+2" in each.command
    ]
    assert [context.is_legal(meaning_of(context, line)) for line in attacks] == [True, True]


def test_an_examples_bubble_goes_where_its_attack_is_in_range():
    context = loaded(fight(option={"move": "地上", "attack": {"range": 0}}, part={"at": area(3, 4)}))
    supported = [
        each.command
        for each in LineWriter(context).examples()
        if "kai leap" in each.command and "bubble" in each.command
    ]
    assert supported[-1] == "kai leap 3-4 head bubble 3-4 kai"
    assert [context.is_legal(meaning_of(context, line)) for line in supported] == [True, True, True]
