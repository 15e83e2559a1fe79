"""Where the outcomes that an action leaves out come from."""

import hmac
import secrets


class Chance:
    """The draws of one action. The seeded formula is a promise to clients and never changes."""

    __slots__ = ("_drawn", "_seed", "_step", "may_draw")

    def __init__(self, step: int, seed: str | None = None, may_draw: bool = True) -> None:
        self.may_draw = may_draw
        self._step = step
        self._seed = seed
        self._drawn = 0

    def draw(self, outcomes: int) -> int:
        """A number from 0 to `outcomes - 1`."""
        if self._seed is None:
            return secrets.randbelow(outcomes)
        number = _keyed_number(self._seed, f"{self._step}:{self._drawn}")
        self._drawn += 1
        return number % outcomes

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple([self.draw(sides) + 1 for _ in range(count)])


def simulation_seed(step: int, seed: str | None) -> int:
    """A seed for imagined dice. No real draw uses this message, so they tell nothing of the real ones."""
    return secrets.randbits(64) if seed is None else _keyed_number(seed, f"advice:{step}")


def _keyed_number(seed: str, message: str) -> int:
    return int.from_bytes(hmac.digest(seed.encode(), message.encode(), "sha256")[:8])
