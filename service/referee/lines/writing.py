"""From an action to the line that is read as just that action."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from service.referee.lines import LONGEST_LINE, Lang
from service.referee.lines.forms import AnyForm, Context
from service.referee.lines.pen import Pen, Unsayable
from service.referee.lines.reading import only_reading
from service.referee.verdict import ActionT

# A writer reads back no more lines than this, which keeps a menu of 200 cheap.
_MOST_READ_BACK = 32


class Example(NamedTuple):
    text: str
    command: str


class MenuLines(NamedTuple, Generic[ActionT]):
    """What a menu needs of lines: the one that says a choice, and examples of the other kinds."""

    line: Callable[[ActionT], str | None]
    examples: Callable[[], list[Example]]


class LineWriter(Generic[ActionT]):
    """Writes lines for the context's sender to send. They are in the context's language, unless another is given.

    A keyword that is also some piece's name goes in braces, so a line has one meaning whatever the names are. Braces
    are seldom really needed, so they are left out if the line is then still read as its action. Reading takes long,
    and with `read_back=0` the braces always stay.
    """

    def __init__(
        self,
        context: Context[ActionT],
        lang: Lang | None = None,
        *,
        by_id: bool = False,
        read_back: int = _MOST_READ_BACK,
    ) -> None:
        self._context, self._read_back = context, read_back
        self._pen = Pen(context, context.grammar.keywords, context.name_keys, lang or context.lang, by_id=by_id)

    def line(self, action: ActionT, form: AnyForm | None = None) -> str | None:
        """The line that says the action, or None if no form can or the line would be too long to send."""
        for each in [form] if form else self._context.grammar.by_kind[type(action)]:
            if (line := self._written(self._pen, each, action)) is None:
                continue
            if "{" in line and self._read_back:
                line = self._without_braces(each, action) or line
            if len(line) <= LONGEST_LINE:
                return line
            if self._pen.by_id:
                return None
            return LineWriter(self._context, self._pen.lang, by_id=True, read_back=0).line(action, each)
        return None

    def examples(self) -> list[Example]:
        """A line of each kind that the sender may type, and that a menu does not list as a choice.

        Each can be sent as it stands, whoever has agreed to anything.
        """
        context, alone = self._context, self._context.sender._replace(agreed=())
        is_trusted = alone.actor is None and alone.own_dice
        return [
            Example(meaning.of(self._pen.lang), line)
            for form in context.senders_forms
            for meaning, action in form.examples(context)
            if action and (is_trusted or context.may_send(action, alone)) and (line := self.line(action, form))
        ]

    def _written(self, pen: Pen, form: AnyForm, action: ActionT) -> str | None:
        words: list[str] = []
        try:
            fields = form.fields(self._context, action)
            if not form.syntax.required <= fields.keys() <= form.syntax.fields:
                return None
            form.syntax.write(pen, fields, words)
        except Unsayable:
            return None
        return " ".join(words)

    def _without_braces(self, form: AnyForm, action: ActionT) -> str | None:
        self._read_back -= 1
        context = self._context
        pen = Pen(context, context.grammar.keywords, frozenset(), self._pen.lang, by_id=self._pen.by_id)
        line = self._written(pen, form, action)
        reading = only_reading(context, line) if line and len(line) <= LONGEST_LINE else None
        # Lines are compared and not actions, since reading may fill in a default.
        is_the_same = reading and reading.form is form and self._written(pen, form, reading.action) == line
        return line if is_the_same else None
