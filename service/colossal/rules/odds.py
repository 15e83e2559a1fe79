"""An attack's exact odds, counted with the function that judges a roll (C7)."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from service.colossal.rules.attack import DIE_SIDES, outcome_of
from service.colossal.rules.secrets import UNTOLD
from service.colossal.rules.state import Attack, Part
from service.referee.dice import ways_to_roll


@dataclass(frozen=True)
class Odds:
    """The exact chance of each outcome. They add up to 1."""

    target_number: Annotated[int, "With the `penalty`."]
    penalty: int
    fumble: float
    failure: float
    success: float
    critical: float


def odds_of(attack: Attack, part: Part, penalty: int) -> Odds | None:
    if part.target_number is UNTOLD:
        return None
    return _counted(attack.dice_count, attack.bonus, part.target_number + penalty, penalty)


# The cache saves counting the same few rolls again for each of a hunter's 200 choices.
@lru_cache(maxsize=256)
def _counted(dice_count: int, bonus: int, target_number: int, penalty: int) -> Odds:
    ways: Counter[str] = Counter()
    for natural, times in ways_to_roll(dice_count, DIE_SIDES).items():
        ways[outcome_of(natural, bonus, target_number)] += times
    chances = (ways[outcome] / ways.total() for outcome in ("fumble", "failure", "success", "critical"))
    return Odds(target_number, penalty, *chances)
