"""What the bot looks at when it judges a position. Each sight is a number near 0 to 1, for each playout.

The judgement was taught on exactly these, in this order: after any change, run `make train-bot`.
"""

from collections.abc import Iterator

import numpy as np

from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.habits import DEEPEST_HABIT, DEPTH, HEAVIEST_HABIT, LOAD, QUOTA, WARY
from service.deep_sea.advice.outlook import Outlook, mean_over_the_dice
from service.deep_sea.advice.scene import Moment, Scene
from service.deep_sea.advice.tables import LONGEST_MOVE, STEPS, TENTHS, Flags, Numbers, Reals
from service.deep_sea.rules.state import DICE, FULL_TANK, MAX_DIVERS, ROUNDS

Sight = Reals | Flags | bool

# The scales of the sights: a deep dive, a heavy load, a fine chip, and the usual number of rivals.
DEEP, HEAVY, FINE, CREW = 16, 3, 12 * TENTHS, 3
_WITHIN_A_MOVE = np.array([*range(-LONGEST_MOVE, 0), *range(1, LONGEST_MOVE + 1)])[:, None]
# The positions at which the bot samples the whole path.
_SOUNDINGS = np.array([1, 3, 5, 7, 9, 11, 13, 15, 18, 21, 24])[:, None]
_LEAST_AND_MOST = np.array([[DICE], [LONGEST_MOVE]])
# The bot looks at the air that each rival will use in this many turns.
_SOON = 4
# Worths a little over those of each level's chips.
_OVER_LEVELS = (35, 75, 115, 150)


def sights(scene: Scene) -> Reals:
    """[playout, sight]."""
    outlook = Outlook(scene)
    of_the_race, of_each_race = _of_the_race(scene, outlook)
    common = [*_of_the_round(scene), *_of_the_path(scene), *_of_the_bot(scene, outlook), *of_the_race]
    of_rivals = [*_of_the_rivals(scene, outlook), of_each_race]

    # An empty seat's sights stay 0.
    seen = np.zeros((len(common) + (MAX_DIVERS - 1) * len(of_rivals), len(scene.air)), np.float32)
    for row, sight in enumerate(common):
        seen[row] = sight
    for row, sight in enumerate(of_rivals, len(common)):
        seen[row :: len(of_rivals)][: len(scene.habits)] = sight
    return seen.T


def _of_the_round(scene: Scene) -> Iterator[Sight]:
    air, own, rivals = scene.air, scene.own, scene.rivals
    air_a_lap = own.load * own.takes_turns + (rivals.load * rivals.takes_turns).sum(axis=0)
    yield from (scene.round == number for number in range(1, ROUNDS + 1))
    yield from (scene.moment == moment for moment in Moment)
    yield air / FULL_TANK
    yield air == 0
    yield air <= air_a_lap
    yield air_a_lap / (2 * HEAVY)
    yield _soft(air / np.maximum(air_a_lap, 1), 4)
    yield rivals.is_diving.sum(axis=0) / CREW
    yield (rivals.takes_turns & rivals.returning).sum(axis=0) / CREW


def _of_the_path(scene: Scene) -> Iterator[Sight]:
    for positions in (scene.own.position + _WITHIN_A_MOVE, _SOUNDINGS, scene.deepest - np.array([[0], [1]])):
        yield from scene.worth_at(positions) / FINE
    yield _soft(scene.deepest, 2 * DEEP)
    yield _soft(scene.deepest - scene.own.position, LONGEST_MOVE)
    # These tell how deep each level will lie in the next round.
    yield from (scene.spaces_poorer_than(worth) / DEEP for worth in _OVER_LEVELS)


def _of_any_diver(diver: ImaginedDiver) -> Iterator[Sight]:
    yield diver.position / DEEP
    yield diver.load / HEAVY
    yield diver.carried_worth / FINE
    yield diver.returning & diver.takes_turns
    yield ~diver.takes_turns


def _of_the_bot(scene: Scene, outlook: Outlook) -> Iterator[Sight]:
    own = scene.own
    yield from _of_any_diver(own)
    yield from (own.load > load for load in range(HEAVY + 1))
    yield _soft(own.position, LONGEST_MOVE)
    yield own.poorest_worth / FINE
    yield own.banked_worth / (2 * FINE)
    yield (own.position - outlook.own_steps_home) / CREW
    yield from outlook.own_steps_home <= STEPS[_LEAST_AND_MOST, own.load]
    yield from outlook.own_turns[:, 0]
    yield from outlook.own_survival
    yield outlook.own_survival[0] * own.carried_worth / FINE


def _of_the_race(scene: Scene, outlook: Outlook) -> tuple[list[Sight], Sight]:
    """How the bot stands to all its rivals together, and to each."""
    own, rivals = scene.own, scene.rivals
    ahead, homeward = outlook.chips_ahead(own.returning), outlook.chips_ahead(np.ones_like(own.returning))
    next_chips = mean_over_the_dice(homeward), mean_over_the_dice(ahead)
    seen: list[Sight] = [*ahead / FINE, next_chips[0] / FINE]

    # The lead if the rivals in the water drown or get back, and if the bot does.
    total = own.banked_worth + own.carried_worth
    for theirs in (rivals.carried_worth * rivals.is_aboard, rivals.carried_worth):
        leads = np.array([own.banked_worth, total]) - (rivals.banked_worth + theirs).max(axis=0)
        seen += [*_soft(leads, TENTHS), *_soft(leads, FINE)]
    likely = rivals.banked_worth + outlook.rivals_survival * outlook.rivals_hauls
    seen.append(_soft(total - likely.max(axis=0), FINE // 2))

    # The chance of winning if the bot drowns, gets back, or gets back with the next chip; and then by plan.
    beats = outlook.chances_of_beating(np.array([own.banked_worth, total, *(total + chip for chip in next_chips)]))
    wins = beats.prod(axis=1)
    if_drowned, if_back = wins[0], wins[1:]
    seen += [*wins, *if_drowned + outlook.own_survival[: len(if_back)] * (if_back - if_drowned)]
    return seen, beats[1]


def _of_the_rivals(scene: Scene, outlook: Outlook) -> Iterator[Sight]:
    own, rivals, habits = scene.own, scene.rivals, scene.habits
    yield from _of_any_diver(rivals)
    yield True
    yield scene.seats_clockwise / scene.seats
    lead = own.banked_worth + own.carried_worth - rivals.banked_worth
    yield _soft(lead, FINE // 2)
    yield _soft(lead - rivals.carried_worth, FINE // 2)

    depth, quota, load = DEPTH[habits], QUOTA[habits], LOAD[habits]
    yield from (depth / DEEPEST_HABIT, quota / HEAVIEST_HABIT, load / HEAVIEST_HABIT, WARY[habits] > 0)
    yield rivals.is_diving * np.maximum(depth - rivals.position, 0) / DEEP
    yield rivals.is_diving * np.maximum(quota - rivals.load, 0) / HEAVY
    yield rivals.takes_turns * np.maximum(load - rivals.load, 0) / HEAVY

    yield outlook.rivals_survival
    yield outlook.rivals_hauls / (2 * FINE)
    yield outlook.rivals_courses.used_before[_SOON] / (2 * _SOON)


def _soft(amount: Numbers | Reals, scale: int) -> Reals:
    """In step with a small amount, a half at the scale, and never past 1."""
    soft: Reals = amount / (abs(amount) + scale)
    return soft
