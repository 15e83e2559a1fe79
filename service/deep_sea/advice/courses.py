"""How a dive goes on average, turn by turn, for a diver alone in the water."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.deep_sea.advice.dice import CHANCE_OF_SUM
from service.deep_sea.advice.habits import DEEPEST_HABIT, HEAVIEST_HABIT
from service.deep_sea.advice.tables import LONGEST_MOVE, STEPS, Numbers, Reals
from service.deep_sea.rules.state import SUBMARINE

TURNS = 10
# Some spaces are blank.
CHANCE_OF_A_CHIP = 0.8


class Plan(NamedTuple):
    """Dive past `gap` spaces, take `outward` chips, turn back, and take `homeward` more."""

    position: Numbers
    load: Numbers
    gap: Numbers
    outward: Numbers
    homeward: Numbers


class Course(NamedTuple):
    """The air that the diver uses, and the chance that they arrive home. Each is by turn, and then as a plan is."""

    breath: Reals
    used_before: Reals
    variance_before: Reals
    used_before_if_in_water: Reals
    arrives: Reals


# A plan that goes beyond these counts as the nearest within them. From a load of LONGEST_MOVE on, nobody moves.
_PLANS = (27, LONGEST_MOVE + 1, DEEPEST_HABIT, HEAVIEST_HABIT + 1, HEAVIEST_HABIT + 1)
# Courses are kept as 16-bit fractions, which halves the table.
_GRID, _MOST = 128, 255


def _index(plan: Plan) -> Numbers:
    index: Numbers = np.ravel_multi_index(plan, _PLANS, mode="clip")
    return index


def _after_a_turn(plan: Plan, rolled: int, finds_chip: bool) -> Plan:
    steps, dives = STEPS[np.full_like(plan.load, rolled), plan.load], plan.outward > 0
    position = np.where(dives, plan.position + steps, plan.position - steps)
    outward = finds_chip & dives & (steps >= plan.gap)
    homeward = finds_chip & ~dives & (plan.homeward > 0)
    load = plan.load + outward + homeward
    return Plan(position, load, plan.gap - steps, plan.outward - outward, plan.homeward - homeward)


def _every_course() -> NDArray[np.int16]:
    """[plan, field of a course, turn]."""
    plans = Plan(*np.indices(_PLANS).reshape(len(_PLANS), -1))
    in_water = (plans.position != SUBMARINE) | (plans.outward > 0)
    following = [
        (_index(_after_a_turn(plans, rolled, finds_chip)), chance * share)
        for rolled, share in CHANCE_OF_SUM.items()
        for finds_chip, chance in ((True, CHANCE_OF_A_CHIP), (False, 1 - CHANCE_OF_A_CHIP))
    ]

    def a_turn_later(by_plan: Reals) -> Reals:
        mean: Reals = in_water * sum(chance * by_plan[index] for index, chance in following)
        return mean

    courses = np.zeros((len(in_water), len(Course._fields), TURNS), np.int16)
    load = plans.load * in_water
    plays, breath = in_water.astype(np.float64), load.astype(np.float64)
    used, squared, used_in_water = np.zeros((3, len(in_water)))
    for turn in range(TURNS):
        plays_on = a_turn_later(plays)
        course = Course(breath, used, (squared - used * used).clip(0, _MOST), used_in_water, plays - plays_on)
        courses[..., turn] = np.rint(np.transpose(course) * _GRID)
        squared = load * load + 2 * load * (used + breath - load) + a_turn_later(squared)
        used, used_in_water = used + breath, used_in_water + breath / np.maximum(plays, 1e-9)
        plays, breath = plays_on, a_turn_later(breath)
    return courses


_COURSES = _every_course()


def course_of(plan: Plan) -> Course:
    by_field = np.moveaxis(_COURSES.take(_index(plan), axis=0), (-2, -1), (0, 1))
    return Course(*np.multiply(by_field, np.float32(1 / _GRID), order="C"))
