"""The box's 32 ruin chips (D1), and which values are still face down (D11)."""

from service.deep_sea.rules.state import LEVELS, State

VALUES_PER_LEVEL = 4
COPIES = 2
HIGHEST_VALUE = len(LEVELS) * VALUES_PER_LEVEL - 1

_BOX = {level: sorted([*range((level - 1) * VALUES_PER_LEVEL, level * VALUES_PER_LEVEL)] * COPIES) for level in LEVELS}


def full_box() -> dict[int, list[int]]:
    """Each level's values, rising, with duplicates."""
    return {level: values.copy() for level, values in _BOX.items()}


def unseen_values(state: State) -> dict[int, list[int]]:
    """The box without the chips that lie face up."""
    unseen = full_box()
    for diver in state.divers:
        for chip in diver.treasure:
            unseen[chip.level].remove(chip.value)
    return unseen
