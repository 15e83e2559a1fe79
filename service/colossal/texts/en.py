"""Events in English."""

from collections.abc import Sequence

from service.colossal.rules import events
from service.colossal.rules.areas import Area
from service.colossal.rules.attack import HIGHEST_FUMBLE, LOWEST_CRITICAL
from service.colossal.texts.cast import Cast
from service.referee.verdict import Event
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import counted, listed

MOVE_FORMS = (
    "The forms that are read are up 2, down 2, up 2 or less, down 2 or less, altitude 1, ground, adjacent and anywhere "
    "(上2, 下2, 上2まで, 下2まで, 高度1, 地上, 隣接, 任意), and up to four of them joined by +."
)

_OUTCOMES = {
    "fumble": f"a fumble, since the dice show {HIGHEST_FUMBLE} or less",
    "failure": "a miss",
    "success": "a hit",
    "critical": f"a critical hit, at {LOWEST_CRITICAL} or more",
}


def area(at: Area) -> str:
    return f"column {at.column}, altitude {at.altitude}"


def areas(ats: Sequence[Area], joint: str = "and") -> str:
    return listed(ats, joint, lambda at: f"({area(at)})")


def _cost(ap: int, materials: int) -> str:
    costs = [f"{ap} AP"] * bool(ap) + [counted(materials, "material")] * bool(materials)
    return f"for {listed(costs)}" if costs else "at no cost"


def _attacked(e: events.Attacked, n: Cast) -> str:
    bonus = e.total - sum(e.dice)
    roll = "+".join(map(str, e.dice)) + (f" with a bonus of {bonus:+}" if bonus else "")
    raised = f" ({e.target_number - e.penalty}, +{e.penalty} for attacking across the surface)" if e.penalty else ""
    return (
        f"{n.hunter[e.hunter]} attacks {n.part[e.part]} and rolls {roll}. "
        f"That is {e.total} against target number {e.target_number}{raised}: {_OUTCOMES[e.outcome]}."
    )


def _colossal_attacked(e: events.ColossalAttacked, n: Cast) -> str:
    struck = listed([n.hunter[hunter] for hunter in e.hunters])
    caught = f"It catches {struck}; the GM applies the damage." if struck else "No hunter is there."
    return f"The colossal attacks {areas(e.areas) or 'no area'}. {caught}"


def _shifted(e: events.Shifted, n: Cast) -> str:
    text = f"The colossal {'dives' if e.direction == 'dive' else 'surfaces'}{' rapidly' * e.rapid}."
    if e.stopped_at_edge:
        text += f" The field's edge limits the shift to {counted(e.distance, 'altitude')}."
    if e.ground_marker:
        text += f" The ground marker is at altitude {e.ground_marker}."
    if e.rapid:
        text += " Anyone in the water is thrown onto the ground."
    places = [f"{n.hunter[hunter]} at {at.altitude}" for hunter, at in zip(e.hunters, e.areas, strict=True)]
    return f"{text} Altitudes now: {listed(places)}."


EVENTS: dict[type[Event], Phrase] = {
    events.RoundStarted: lambda e, n: f"Round {e.round} begins.",
    events.UnreadableMove: lambda e, n: (
        f"The move of {n.hunter[e.hunter]}'s {n.option(e.hunter, e.option)} cannot be read, "
        f"so that option is unusable. {MOVE_FORMS}"
    ),
    events.BubblePlaced: lambda e, n: (
        f"{n.hunter[e.hunter]} places a bubble at {area(e.at)}, {_cost(e.ap, e.materials)}."
    ),
    events.OptionUsed: lambda e, n: (
        f"{n.hunter[e.hunter]} uses {n.option(e.hunter, e.option)} {_cost(e.ap, e.materials)}."
    ),
    events.Moved: lambda e, n: f"{n.hunter[e.hunter]} {'stays at' if e.at == e.start else 'moves to'} {area(e.at)}.",
    events.Attacked: _attacked,
    events.Damaged: lambda e, n: f"{n.part[e.part]} takes {e.amount} damage and has {e.hp} HP left.",
    events.PartDestroyed: lambda e, n: f"{n.part[e.part]} is destroyed.",
    events.LimitBreakDeclared: lambda e, n: (
        f"{n.hunter[e.hunter]} declares a limit break, and may treat all water as ground."
    ),
    events.LimitBreakEnded: lambda e, n: f"{n.hunter[e.hunter]}'s limit break ends.",
    events.ColossalAttacked: _colossal_attacked,
    events.BubblesDestroyed: lambda e, n: f"This destroys {counted(len(e.areas), 'bubble')}, at {areas(e.areas)}.",
    events.Shifted: _shifted,
    events.Landed: lambda e, n: f"{n.hunter[e.hunter]} lands on the ground at {area(e.at)}.",
    events.Spared: lambda e, n: (
        f"{n.hunter[e.hunter]} cannot breathe, but loses no humanity, having declared a limit break this round."
    ),
    events.HumanityLost: lambda e, n: (
        f"{n.hunter[e.hunter]} cannot breathe in the water without a bubble, "
        f"and loses {e.amount} humanity ({e.humanity} left)."
    ),
    events.HumanityExhausted: lambda e, n: f"{n.hunter[e.hunter]} has no humanity left. What follows is the GM's call.",
    events.Adjusted: lambda e, n: f"The GM adjusts {n.hunter[e.hunter] if e.hunter else n.part[e.part]}.",
}
