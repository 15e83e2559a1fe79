"""From an action to the line that is read as just that action."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from service.referee.lines import LONGEST_LINE, Lang
from service.referee.lines.forms import Form, GameTable
from service.referee.lines.names import NameIndex, Once
from service.referee.lines.reading import attempted
from service.referee.lines.syntax import Unsayable
from service.referee.lines.words import Tier, as_name, in_quotes, spaced_words
from service.referee.verdict import ActionT

# Past this many, a doubtful line is written carefully without being read back. It keeps 200 of them cheap.
_MOST_READ_BACK = 64


class Pen:
    """Writes the words of a line as a person would: a name is quoted only if it has to be."""

    def __init__(self, table: GameTable[Any, Any], lang: Lang, by_id: bool) -> None:
        self.table, self.lang, self.by_id = table, lang, by_id
        self.written: dict[tuple[object, object], str] = {}
        keys, reserved = table.keys, table.grammar.reserved
        self._names = Once(lambda name: as_name(name, keys, reserved))

    def name(self, name: str) -> str:
        return self._names[name]

    def label(self, names: NameIndex, piece: str) -> str:
        """What to call a piece. People know it by its name, so that is used if it can mean no other."""
        name = None if self.by_id else names.ids.get(piece)
        return name if name and name.isprintable() and names.called(name, self.name(name)) == [piece] else piece

    def fixed(self, words: str) -> str:
        """Words that are no name: keywords, numbers, areas and adjustments."""
        return words

    def line(self, form: Form[Any, Any], action: object) -> str | None:
        words: list[str] = []
        try:
            fields = form.fields(self.table, action)
            if not form.syntax.required <= fields.keys() <= form.syntax.fields:
                return None
            form.syntax.write(self, fields, words)
        except Unsayable:
            return None
        return " ".join(words)


class CarefulPen(Pen):
    """Writes a line that has one meaning whatever the pieces are called.

    Every name is in quotes, and any other word that is also some piece's name is in braces.
    """

    def name(self, name: str) -> str:
        return in_quotes(name)

    def fixed(self, words: str) -> str:
        return " ".join(map(self._braced, spaced_words(words)))

    def _braced(self, word: str) -> str:
        # A piece may even be called {dive}, so it can take more than one pair.
        while self.table.keys.exact[word].partition(" ")[0] in self.table.awkward_words:
            word = "{" + word + "}"
        return word


class Example(NamedTuple):
    text: str
    command: str


class MenuLines(NamedTuple, Generic[ActionT]):
    """What a menu needs of lines: the one that says a choice, and examples of the other kinds."""

    line: Callable[[ActionT], str | None]
    examples: Callable[[], list[Example]]


class LineWriter(Generic[ActionT]):
    """Writes lines for the table's sender to send. They are in the table's language, unless another is given."""

    def __init__(self, table: GameTable[Any, ActionT], lang: Lang | None = None, *, by_id: bool = False) -> None:
        self._table, self._pen = table, Pen(table, lang or table.lang, by_id)
        self._read_back = 0

    def line(self, action: ActionT, form: Form[Any, ActionT] | None = None) -> str | None:
        """The line that says the action, or None if no form can or the line would be too long to send."""
        table, pen = self._table, self._pen
        for each in [form] if form else table.grammar.by_kind[type(action)]:
            if (line := pen.line(each, action)) is None:
                continue
            if len(line) <= LONGEST_LINE and self._may_be_misread(line, each):
                line = CarefulPen(table, pen.lang, by_id=True).line(each, action)
            if line and len(line) <= LONGEST_LINE:
                return line
            return None if pen.by_id else LineWriter(table, pen.lang, by_id=True).line(action, each)
        return None

    def examples(self) -> list[Example]:
        """A line of each kind that the sender may type, and that a menu does not list as a choice.

        Each can be sent as it stands, whoever has agreed to anything.
        """
        table, alone = self._table, self._table.sender._replace(agreed=())
        return [
            Example(meaning.of(self._pen.lang), line)
            for form in table.senders_forms
            for meaning, action in form.examples(table)
            if action and table.may_send(action, alone) and (line := self.line(action, form))
        ]

    def _may_be_misread(self, line: str, form: Form[Any, ActionT]) -> bool:
        """Reading the line back takes long, so it is done only if one of its words could be taken for a name."""
        table = self._table
        if not table.awkward_words or table.awkward_words.isdisjoint([table.keys.exact[each] for each in line.split()]):
            return False
        self._read_back += 1
        if self._read_back > _MOST_READ_BACK:
            return True
        actions = [reading.action for reading in attempted(table, line, Tier.FULL).readings]
        return len(actions) != 1 or type(actions[0]) is not form.kind or self._pen.line(form, actions[0]) != line
