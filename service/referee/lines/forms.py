"""What a game provides for its lines: a form for each kind of line, and the context that they are read in."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from service.referee.catalogue import RuleCode
from service.referee.lines import Lang, Said
from service.referee.lines.names import Keys, Pieces
from service.referee.lines.pen import Unsayable
from service.referee.lines.slots import Keyword
from service.referee.lines.syntax import Line, LineFields, Syntax
from service.referee.ruleset import RuleSet, adjudicate
from service.referee.sender import Sender
from service.referee.verdict import ActionT, StateT, passes

ContextT = TypeVar("ContextT")


class Senseless(Exception):
    """Every word of a line was read, but together they make no action."""

    def __init__(self, reason: str, word: str | None = None) -> None:
        self.reason, self.word = reason, word


class Form(Generic[ContextT, ActionT]):
    """One kind of line. Unless a form says otherwise, its slots are named after its action's fields."""

    kind: type[ActionT]
    meaning: Said
    syntax: Syntax
    # What the action's fields are when the line does not give them.
    defaults: ClassVar[LineFields] = {}
    # Set on a form that is read but never written or shown. It is the form that says the same thing clearly.
    short_for: "ClassVar[type[AnyForm] | None]" = None
    # Such a line removes something or quits, so it is never suggested.
    is_drastic = False
    # Whether the answer to a bad line may show how this kind goes.
    is_in_usage = True
    # Players type such a line all the time, so it is the help for a line that is like no form.
    is_everyday = False

    def make(self, context: ContextT, /, *args: Any, **fields: Any) -> ActionT | None:
        """The action that a line with these fields means, or None if this form does not apply to it.

        A form that overrides this names and types the fields that its syntax gives.
        """
        return self.kind(**{**self.defaults, **fields})

    def fields(self, context: ContextT, action: ActionT) -> LineFields:
        """The reverse of `make`. The form cannot say an action that has a field for which its syntax has no slot."""
        return given(action, self.defaults)

    def checked(self, context: ContextT, action: ActionT, fields: LineFields) -> LineFields:
        """These fields without the empty ones, if they make just this action."""
        fields = {name: value for name, value in fields.items() if value not in (None, ())}
        with suppress(Senseless):
            if self.syntax.required <= fields.keys() and self.make(context, **fields) == action:
                return fields
        raise Unsayable

    def example(self, context: ContextT) -> ActionT | None:
        """An action for a menu's help, legal if any of this form is. A form that menus list as a choice has none."""
        return None

    def examples(self, context: ContextT) -> Iterator[tuple[Said, ActionT | None]]:
        yield self.meaning, self.example(context)


AnyForm = Form[Any, Any]


def given(value: object, defaults: LineFields) -> dict[str, Any]:
    """The fields of a dataclass that say anything. None, an empty tuple and a default say nothing."""
    fields = {name: each for name, each in vars(value).items() if each is not None and each != ()}
    for name, default in defaults.items():
        if fields.get(name) == default:
            del fields[name]
    return fields


class Reading(NamedTuple, Generic[ActionT]):
    action: ActionT
    form: AnyForm
    # This is false only if the speaker was filled in.
    names_its_subject: bool


class Grammar:
    """A game's forms. The first that can say an action is the one that it is written with."""

    def __init__(self, *forms: AnyForm) -> None:
        self.forms = forms
        by_class = {type(form): form for form in forms}
        self.clear_form = {form: by_class[form.short_for or type(form)] for form in forms}
        self.shown = [form for form in forms if form.short_for is None]
        self.everyday = [form for form in self.shown if form.is_everyday]
        self.by_kind = {form.kind: [each for each in self.shown if each.kind == form.kind] for form in forms}
        # A name that is one of these words is written in quotes.
        keywords = [slot for form in forms for slot in form.syntax.slots() if isinstance(slot, Keyword)]
        self.keywords = {key for keyword in keywords for key in keyword.word_keys}
        self._cues = [(cue, form) for form in forms for cue in _cues(form.syntax)]

    def possible_forms(self, line: Line) -> list[AnyForm]:
        """The forms whose first keyword is somewhere in the line. Trying only these takes a third of the time."""
        letters = "".join(line.word_keys).replace(" ", "")
        return list(dict.fromkeys([form for cue, form in self._cues if cue in letters]))


def _cues(syntax: Syntax) -> list[str]:
    return next((list(part.loose) for part in syntax.parts if isinstance(part, Keyword)), [""])


class LineContext(Pieces, Generic[StateT, ActionT]):
    """A state as one sender's lines see it. It holds what is worked out once for all of them."""

    rules: RuleSet[Any, StateT, ActionT]
    unknown_command: ClassVar[RuleCode]
    ambiguous_command: ClassVar[RuleCode]
    # The kind of piece that the speaker is.
    speakers_kind: ClassVar[str]

    def __init__(self, grammar: Grammar, state: StateT, sender: Sender, lang: Lang, keys: Keys | None = None) -> None:
        super().__init__(keys)
        self.grammar, self.state, self.sender, self.lang = grammar, state, sender, lang

    @property
    def senders_forms(self) -> list[AnyForm]:
        """The forms that are shown to this sender."""
        return self.grammar.shown

    def likeliest(self, readings: list[Reading[ActionT]]) -> list[Reading[ActionT]]:
        """Those of a line's readings that count, if some give way to others."""
        return readings

    def more_details(self, line: Line) -> dict[str, object]:
        """What else `unknown_command` tells about this line."""
        return {}

    def may_send(self, action: ActionT, sender: Sender | None = None) -> bool:
        return passes(self.rules.check_sender, self.state, action, sender or self.sender)

    def is_legal(self, action: ActionT) -> bool:
        """Whether the rules allow it, whoever sends it and whatever is drawn for it."""
        return passes(adjudicate, self.rules, self.state, action, "")


# The context of any game whose actions are of this type.
Context = LineContext[Any, ActionT]
