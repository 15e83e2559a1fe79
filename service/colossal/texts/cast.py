"""What to call a fight's hunters, parts and options."""

from functools import cached_property

from service.colossal.rules.setup import Setup
from service.colossal.rules.state import State
from service.wire.phrasebook import Names


class Cast:
    def __init__(self, fight: State | Setup) -> None:
        self._fight = fight
        self.hunter = Names({hunter.id: hunter.name or hunter.id for hunter in fight.hunters})
        self.part = Names({part.id: part.name or part.id for part in fight.parts})

    def option(self, hunter: str, option: str) -> str:
        return self._options.get((hunter, option), option)

    @cached_property
    def _options(self) -> dict[tuple[str, str], str]:
        hunters = self._fight.hunters
        return {(hunter.id, option.id): option.name for hunter in hunters for option in hunter.options if option.name}
