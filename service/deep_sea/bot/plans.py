"""The plans that the bot tries for the rest of a round, and how it follows one."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from service.deep_sea.bot.arrays import CERTAIN, Flags
from service.deep_sea.bot.homing import chance_of_getting_home
from service.deep_sea.bot.playouts import ImaginedDiver, Playouts
from service.deep_sea.rules.state import Diver

# How much deeper to go for a chip, and how boldly to take more on the way home.
DEPTH_STEPS = (0, 4, 8, 12)
NERVES = (7, 10, 14)
NEVER, ALWAYS = 0, 1000
# An empty-handed diver on the way home waits for a chip that they have this chance of keeping.
FAIR_CHANCE = 3 * CERTAIN // 10


@dataclass(frozen=True)
class Plan:
    """Take chips from `depth` on, and turn back once carrying `quota`.

    On the way home, take a chip if it seems worth the risk, reckoning with `nerve` tenths of the air.
    """

    depth: int
    quota: int
    nerve: int


def plans_for(diver: Diver) -> list[Plan]:
    if diver.status == "returning":
        return [Plan(0, 0, nerve) for nerve in (NEVER, *NERVES, ALWAYS)]
    steps = DEPTH_STEPS[:2] if diver.carrying else DEPTH_STEPS
    diving_on = [Plan(diver.position + step, diver.load + 1, nerve) for step, nerve in product(steps, NERVES)]
    return diving_on + [Plan(0, 0, nerve) for nerve in NERVES]


class Planner:
    """The bot's own wishes: each plan in turn, for `samples` playouts."""

    def __init__(self, plans: list[Plan], samples: int, holds_course: bool) -> None:
        """With `holds_course`, whether to turn back on the first turn is the very choice that is being tried."""
        self._depth = np.repeat([plan.depth for plan in plans], samples)
        self._quota = np.repeat([plan.quota for plan in plans], samples)
        self._nerve = np.repeat([plan.nerve for plan in plans], samples)
        self._holds_course = holds_course

    def turns_back(self, playouts: Playouts, diver: ImaginedDiver) -> Flags | bool:
        if self._holds_course and playouts.turns_taken == 0:
            return False
        return diver.load >= self._quota

    def picks_up(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        homeward = (self._nerve == ALWAYS) | (self._nerve != NEVER) & self._is_worth_the_risk(playouts, diver)
        picks_up: Flags = diver.returning & homeward | ~diver.returning & (diver.position >= self._depth)
        return picks_up

    def _is_worth_the_risk(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        air = playouts.air * self._nerve
        as_it_is = chance_of_getting_home(diver.position, diver.load, air, playouts.air_a_lap)
        with_it = chance_of_getting_home(diver.position, diver.load + 1, air, playouts.air_a_lap + 1)
        gains = with_it * (diver.carried_worth + playouts.worth_at[diver.position]) >= as_it_is * diver.carried_worth
        worth_it: Flags = gains & ((diver.load > 0) | (with_it > FAIR_CHANCE))
        return worth_it
