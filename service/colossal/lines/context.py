"""A fight as its lines see it."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import NamedTuple

from service.colossal.rules.actions import Action, UseOption
from service.colossal.rules.areas import Area, Areas
from service.colossal.rules.codes import Code
from service.colossal.rules.field import water
from service.colossal.rules.notation import read_move
from service.colossal.rules.play import RULESET
from service.colossal.rules.state import Hunter, Option, State
from service.referee.ids import Named
from service.referee.lines import Said
from service.referee.lines.forms import AnyForm, Form, LineContext, Reading
from service.referee.lines.names import NameIndex
from service.referee.lines.slots import PieceName
from service.referee.lines.syntax import Line
from service.referee.verdict import ActionT

_FIRST_NAME = PieceName("hunter", "hunter", Said("HUNTER", "ハンター"))


class _Counter(NamedTuple):
    id: str
    name: None = None


class FightContext(LineContext[State, Action]):
    """The routes give it a state without the secrets that its sender may not know, so no form looks out for them."""

    rules = RULESET
    unknown_command = Code.UNKNOWN_COMMAND
    ambiguous_command = Code.AMBIGUOUS_COMMAND
    speakers_kind = "hunter"

    # The hunter whose menu it is. Examples are about them where they can be.
    focus: str | None = None

    @property
    def speaker(self) -> str | None:
        return self.sender.actor

    @cached_property
    def party(self) -> list[Hunter]:
        """The hunters whom the sender may act for, with the one in focus first."""
        hunters = [hunter for hunter in self.state.hunters if self.sender.actor in (None, hunter.id)]
        return sorted(hunters, key=lambda hunter: hunter.id != self.focus)

    @property
    def senders_forms(self) -> list[AnyForm]:
        return self.grammar.shown if self.sender.actor is None else self.grammar.everyday

    def pieces(self, kind: str, owner: Hashable) -> Iterable[Named]:
        """Options, counters and costs are one hunter's, or everyone's if there is no `owner`."""
        state = self.state
        if kind in ("hunter", "part", "prepared"):
            return state.hunters if kind == "hunter" else state.parts if kind == "part" else state.prepared or ()
        owners = [hunter for hunter in state.hunters if owner in (None, hunter.id)]
        if kind == "counter":
            return [_Counter(counter.id) for hunter in owners for counter in hunter.counters or ()]
        options = [option for hunter in owners for option in hunter.options]
        return options if kind == "option" else [_Counter(cost.counter) for o in options for cost in o.costs or ()]

    def counters(self, hunter: str | None) -> NameIndex:
        return self.names("counter", hunter)

    def every_index(self) -> Iterable[NameIndex]:
        options = [self.names("option", hunter.id) for hunter in self.state.hunters]
        return [*map(self.names, ("hunter", "part", "prepared")), *options]

    def option(self, hunter: str, option: str) -> Option:
        return self._options[hunter][option]

    @cached_property
    def _options(self) -> dict[str, dict[str, Option]]:
        return {hunter.id: {option.id: option for option in hunter.options} for hunter in self.state.hunters}

    def scope_of(self, kind: str, piece: str, owner: Hashable) -> Hashable:
        """After an option, all that matters is whether an area and a part fit it."""
        return _abilities(self.option(str(owner), piece)) if kind == "option" else piece

    def likeliest(self, readings: list[Reading[Action]]) -> list[Reading[Action]]:
        """A use with an area or a part that its option has no need of counts only if the line has no other reading.

        A name at the start is whom the line is for, even if the speaker has an option of that name.
        """
        if len(readings) < 2:
            return readings
        readings = [each for each in readings if self._fits(each.action)] or readings
        if any(each.names_its_subject and hasattr(each.action, "hunter") for each in readings):
            return [each for each in readings if each.names_its_subject or not isinstance(each.action, UseOption)]
        return readings

    def _fits(self, action: Action) -> bool:
        if not isinstance(action, UseOption):
            return True
        moves, attacks = _abilities(self.option(action.hunter, action.option))
        return (moves or not action.to) and (attacks or not action.part)

    def more_details(self, line: Line) -> dict[str, object]:
        """A line that means nothing has most often misspelt one of its hunter's options."""
        hunter, _ = max(_FIRST_NAME.values(line, 0, None), key=lambda found: found[1], default=(self.speaker, 0))
        return {"hunter": hunter, "known": tuple(self.names("option", hunter).shown)} if hunter else {}

    @cached_property
    def free_water(self) -> Areas:
        """The areas that could take a bubble."""
        return water(self.state.field) - Areas.of(self.state.bubbles)

    def place_for_a_bubble(self, wanted: Area) -> Area | None:
        """This area if it could take a bubble, or else any that could."""
        return wanted if wanted in self.free_water else next(iter(self.free_water), None)


FightForm = Form[FightContext, ActionT]


def _abilities(option: Option) -> tuple[bool, bool]:
    """Whether the option moves, and whether it attacks."""
    return read_move(option.move) != (), option.attack is not None
