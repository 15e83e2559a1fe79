"""What the rest of the round is likely to bring each diver: whether they get home, and with how much."""

import numpy as np

from service.deep_sea.advice.courses import Plan, course_of
from service.deep_sea.advice.dice import CHANCE_OF_SUM
from service.deep_sea.advice.forecast import Forecast, chance_of_getting_home, chance_over_zero
from service.deep_sea.advice.habits import DEPTH, LOAD, QUOTA
from service.deep_sea.advice.scene import Moment, Scene
from service.deep_sea.advice.tables import STEPS, TENTHS, Flags, Numbers, Reals
from service.deep_sea.rules.state import ROUNDS, SUBMARINE

# About how far a diver with a chip moves.
STRIDE = 3
# About how far a lead may still swing, by the rounds that follow this one.
_SWING = np.float32(TENTHS) * np.array([2, 6, 9], np.float32)
_SUMS, _CHANCES = np.array([*CHANCE_OF_SUM])[:, None], np.array([*CHANCE_OF_SUM.values()], np.float32)[:, None]
_A_FEW_SPACES = np.arange(STRIDE + 1)[:, None, None]


class Outlook:
    """The bot's own chances are by plan: go home; take a chip on the way; dive for one, or else take two; drop one."""

    def __init__(self, scene: Scene) -> None:
        own, rivals = scene.own, scene.rivals
        self._scene = scene

        positions = np.vstack([own.position, rivals.position])
        steps_home = positions - ((positions[:, None] > positions) & (positions != SUBMARINE)).sum(axis=1)
        self.own_steps_home: Numbers = steps_home[0]
        plans = self._rivals_plans(steps_home[1:])
        own_courses, self.rivals_courses = course_of(self._own_plans()), course_of(plans)

        # Before its roll the bot has already breathed, and its course would count that breath again.
        is_first = scene.moment == Moment.BEFORE_ROLL
        forecast = Forecast(scene.air + own.load * is_first, self.rivals_courses, scene.seats_clockwise, is_first)
        self.own_turns = forecast.own_turns(own_courses)
        self.own_survival = np.where(own.takes_turns, chance_of_getting_home(own_courses, self.own_turns), 1)
        rivals_survival = chance_of_getting_home(self.rivals_courses, forecast.rivals_turns(own_courses))
        self.rivals_survival = np.where(rivals.takes_turns, rivals_survival, 1)
        self.rivals_hauls = self._hauls(plans)

    def chips_ahead(self, returning: Flags) -> Numbers:
        """[the dice's sum, playout]: the worth of the space where the bot would land."""
        scene = self._scene
        return scene.worth_at(scene.way.landing(returning, STEPS[_SUMS, scene.own.load]))

    def chances_of_beating(self, totals: Reals) -> Reals:
        """[total, rival, playout], if the bot ends the round with each of `totals`."""
        lead = totals.astype(np.float32)[:, None] - self._scene.rivals.banked_worth.astype(np.float32)
        variance = np.square(_SWING[ROUNDS - self._scene.round])
        if_drowned, if_back = chance_over_zero(lead, variance), chance_over_zero(lead - self.rivals_hauls, variance)
        chances: Reals = if_drowned + self.rivals_survival * (if_back - if_drowned)
        return chances

    def _own_plans(self) -> Plan:
        own, home = self._scene.own, self.own_steps_home
        dives, none = own.is_diving & self._scene.way.can_go_deeper, np.zeros_like(home)
        return Plan(
            position=np.array([home, home, np.where(dives, own.position, home), home]),
            load=np.array([own.load, own.load, own.load, own.load - 1]),
            gap=none,
            outward=np.array([none, none, dives, none]),
            homeward=np.array([none, none + 1, 2 * ~dives, none]),
        )

    def _rivals_plans(self, steps_home: Numbers) -> Plan:
        """What their habits would have them do, if they paid no heed to the air."""
        rivals, habits, deepest = self._scene.rivals, self._scene.habits, self._scene.deepest
        room = (deepest - rivals.position + STRIDE - 1) // STRIDE
        outward = rivals.is_diving * np.minimum(np.maximum(QUOTA[habits] - rivals.load, 0), room)
        homeward = rivals.takes_turns * np.maximum(LOAD[habits] - rivals.load - outward, 0)
        gap = np.minimum(DEPTH[habits], deepest) - rivals.position
        return Plan(np.where(outward > 0, rivals.position, steps_home), rivals.load, gap, outward, homeward)

    def _hauls(self, plans: Plan) -> Reals:
        """What each rival carries, and the chips that they plan to take, judged by a few spaces on their way."""
        scene, rivals = self._scene, self._scene.rivals
        first = rivals.position + np.maximum(plans.gap, plans.outward + 1)
        first = np.minimum(first, scene.deepest - STRIDE + 1)
        turn = np.where(plans.outward > 0, first + STRIDE * plans.outward - 1, rivals.position)
        below = scene.worth_at(first + _A_FEW_SPACES)
        above = scene.worth_at(turn - plans.homeward - _A_FEW_SPACES)
        hauls: Numbers = rivals.carried_worth + plans.outward * _mean_chip(below) + plans.homeward * _mean_chip(above)
        return hauls.astype(np.float32)


def mean_over_the_dice(by_sum: Numbers) -> Reals:
    mean: Reals = (_CHANCES * by_sum.astype(np.float32)).sum(axis=0)
    return mean


def _mean_chip(worths: Numbers) -> Numbers:
    mean: Numbers = worths.sum(axis=0) // np.maximum((worths > 0).sum(axis=0), 1)
    return mean
