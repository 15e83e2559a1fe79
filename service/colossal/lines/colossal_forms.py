"""The lines of the colossal's shifts, and of the clearing."""

from service.colossal.lines.context import FightContext, FightForm
from service.colossal.lines.vocabulary import DIVE, RAPID_DIVE, RAPID_SURFACE, SURFACE, Figure
from service.colossal.rules.actions import SHORTEST_RAPID_SHIFT, Clearing, Dive, RapidDive, RapidSurface, Surface
from service.colossal.rules.areas import MAX_ALTITUDES
from service.colossal.rules.state import MAX_HUNTERS
from service.referee.lines import Said
from service.referee.lines.slots import Keyword, Number
from service.referee.lines.syntax import Maybe, Seq, Several

DISTANCE = Maybe(Number("distance", SHORTEST_RAPID_SHIFT, MAX_ALTITUDES - 1, "3", "distance"))


class Diving(FightForm[Dive]):
    kind = Dive
    meaning = Said("The colossal dives", "コロッサルが潜行する")
    syntax = Seq(DIVE)


class Surfacing(FightForm[Surface]):
    kind = Surface
    meaning = Said("The colossal surfaces", "コロッサルが浮上する")
    syntax = Seq(SURFACE)


class DivingRapidly(FightForm[RapidDive]):
    kind = RapidDive
    meaning = Said("A rapid dive, by this many altitudes", "高度を指定して急速潜航する")
    syntax = Seq(RAPID_DIVE, DISTANCE)

    def example(self, context: FightContext) -> RapidDive:
        return RapidDive(3)


class SurfacingRapidly(FightForm[RapidSurface]):
    kind = RapidSurface
    meaning = Said("A rapid surfacing, by this many altitudes", "高度を指定して急速浮上する")
    syntax = Seq(RAPID_SURFACE, DISTANCE)

    def example(self, context: FightContext) -> RapidSurface:
        return RapidSurface(3)


class ClearingUp(FightForm[Clearing]):
    kind = Clearing
    meaning = Said(
        "End the round. The hunters who are named do not land", "ラウンドを終える（滞空するハンターは着地しない）"
    )
    syntax = Seq(
        Keyword("clearing", "クリアリング", loosely=["クリアリングフェイズ"]),
        Maybe(Keyword("aloft", "滞空", loosely=["stay aloft"]), Several(Figure("stay_aloft", "hunter"), MAX_HUNTERS)),
    )

    def example(self, context: FightContext) -> Clearing:
        return Clearing((max(context.party, key=lambda hunter: hunter.at.altitude).id,))
