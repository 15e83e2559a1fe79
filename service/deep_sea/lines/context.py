"""A dive as its lines see it."""

from collections.abc import Hashable, Iterable

from service.deep_sea.rules.actions import Action
from service.deep_sea.rules.codes import Code
from service.deep_sea.rules.play import RULESET
from service.deep_sea.rules.state import State
from service.referee.ids import Named
from service.referee.lines.forms import LineContext
from service.referee.lines.names import NameIndex


class DiveContext(LineContext[State, Action]):
    rules = RULESET
    unknown_command = Code.UNKNOWN_COMMAND
    ambiguous_command = Code.AMBIGUOUS_COMMAND
    speakers_kind = "diver"

    @property
    def speaker(self) -> str:
        return self.sender.actor or self.state.turn

    def pieces(self, kind: str, owner: Hashable) -> Iterable[Named]:
        return self.state.divers

    def every_index(self) -> Iterable[NameIndex]:
        return [self.names("diver")]
