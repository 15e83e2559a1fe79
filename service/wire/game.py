"""What a game hands to the service. Every route, and the game's part of the spec, is built from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from service.referee.catalogue import RuleCode
from service.referee.lines.forms import Grammar
from service.referee.lines.names import Keys
from service.referee.lines.writing import MenuLines
from service.referee.ruleset import RuleSet
from service.referee.sender import Sender
from service.referee.verdict import ActionT, Event, Place, SetupT, StateT, Violation
from service.wire.choices import Menus
from service.wire.containers import Tagged
from service.wire.flaws import MAX_PROBLEMS
from service.wire.hosting import Hosting
from service.wire.phrasebook import Lang, Narrator
from service.wire.problems import check_possible
from service.wire.requests import Format
from service.wire.shape import Shape

# Each example request has a title. The spec shows them with the replies that they really get.
Examples = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[SetupT, StateT, ActionT]):
    id: str
    name: str
    version: int
    prefix: str
    rules: RuleSet[SetupT, StateT, ActionT]
    # An audit starts the game again from this set-up, to see whether it gets the log's first state.
    setup_of: Callable[[StateT], SetupT]

    grammar: Grammar
    unknown_command: RuleCode
    # It raises a violation unless the typed line means exactly one action. A script's lines share their `Keys`.
    read_line: Callable[[StateT, str, Sender, Lang, Keys], ActionT]
    # It adds to an action's violation the line that would give what is missing, where there is one.
    with_example: Callable[[StateT, ActionT, Violation, Sender, Lang], Violation]
    # The last argument is the piece that examples should be about.
    menu_lines: Callable[[StateT, Sender, Lang, str | None], MenuLines[ActionT]]
    menus: Menus[Any, Any]

    setup_schema: type[Shape]
    state_schema: type[Shape]
    action_field: Tagged
    longest_log: int

    events: Sequence[type[Event]]
    details: type
    narrator: Callable[[SetupT | StateT, Lang], Narrator]
    rule_texts: Mapping[Lang, Mapping[str, str]]

    # The return annotations of these two are their schemas in the spec. An inspection has the field `state`.
    outlook: Callable[[StateT], object]
    inspect: Callable[[StateT, Lang], Any]
    pictures: Mapping[Format, Callable[[StateT, Lang], str]]
    hosting: Callable[[Lang], Hosting]
    # The spec's example requests are keyed by route.
    examples: Mapping[str, Examples]

    def admit(self, state: StateT, lang: Lang, place: Place = ("state",), most: int = MAX_PROBLEMS) -> Narrator:
        """Refuse an impossible state. The rules only ever see one that came through here."""
        narrator = self.narrator(state, lang)
        check_possible(self.rules.faults(state), narrator, place, most)
        return narrator
