"""What to call a game's divers."""

from typing import Self

from service.deep_sea.rules.setup import Setup
from service.deep_sea.rules.state import State
from service.wire.phrasebook import Names


class Cast(Names):
    def __init__(self, game: State | Setup) -> None:
        super().__init__(Names.of(game.divers if isinstance(game, State) else game.players))

    def after(self, action: object) -> Self:
        return self
