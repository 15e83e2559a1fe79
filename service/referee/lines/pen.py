"""Writing one word of a line so that it is read as what it is: a name, or no name."""

from collections.abc import Container, Set

from service.referee.lines import Lang
from service.referee.lines.names import NameIndex, Once, Pieces
from service.referee.lines.words import as_name


class Unsayable(Exception):
    """No words say this value."""


class Pen:
    """Puts a name in quotes only if it has to be. Any other word goes in braces if its key is among the `rivals`."""

    def __init__(self, pieces: Pieces, keywords: Container[str], rivals: Set[str], lang: Lang, *, by_id: bool) -> None:
        self.pieces, self.lang, self.by_id, self.rivals = pieces, lang, by_id, rivals
        self.written: dict[tuple[object, object], str] = {}
        keys = pieces.keys
        self.name = Once(lambda name: as_name(name, keys, keywords))

    def label(self, names: NameIndex, piece: str) -> str:
        """The piece's name or its id, whichever means it alone. If both do, people know the name better."""
        shown = names.shown.get(piece, piece)
        for label in (piece, shown) if self.by_id or not shown.isprintable() else (shown, piece):
            if names.called(label, self.name[label]) == [piece]:
                return label
        raise Unsayable

    def piece(self, names: NameIndex, piece: str) -> str:
        return self.name[self.label(names, piece)]

    def fixed(self, *words: str) -> str:
        """Words that are no name, such as keywords, areas and adjustments."""
        exact = self.pieces.keys.exact
        return " ".join(["{" + word + "}" if exact[word] in self.rivals else word for word in words])
