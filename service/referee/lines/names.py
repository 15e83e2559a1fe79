"""Finding the pieces that a typed name means."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from service.referee.ids import Named
from service.referee.spelling import comparable, plainly

# Pieces' ids, each with the name that people see.
_Shown = tuple[tuple[str, str], ...]


class Once(dict[str, str]):
    """The results of a function on texts, each worked out only when it is first asked for."""

    def __init__(self, function: Callable[[str], str]) -> None:
        self._function = function

    def __missing__(self, text: str) -> str:
        result = self[text] = self._function(text)
        return result


class Keys:
    """What texts are compared by. A request keeps them, so a script folds and indexes a name once for all its lines."""

    def __init__(self) -> None:
        # Width, letter case and the number of spaces make no difference.
        self.exact = exact = Once(comparable)
        # Nor do spaces at all, invisible characters, or the kind of apostrophe.
        self.loose = Once(lambda text: exact[plainly(text)].replace(" ", ""))
        self._indexes: dict[_Shown, NameIndex] = {}

    def index(self, pieces: Iterable[Named]) -> "NameIndex":
        shown = tuple([(piece.id, piece.name or piece.id) for piece in pieces])
        if shown not in self._indexes:
            self._indexes[shown] = NameIndex(shown, self.exact, self.loose)
        return self._indexes[shown]


class NameIndex:
    """The ids of some pieces of one kind, by everything that they are called."""

    def __init__(self, shown: _Shown, exact: Once, loose: Once) -> None:
        self.shown, self._exact, self._loose = dict(shown), exact, loose

    @cached_property
    def exact(self) -> dict[str, list[str]]:
        return self._by(self._exact)

    @cached_property
    def loose(self) -> dict[str, list[str]]:
        return {key: ids for key, ids in self._by(self._loose).items() if key}

    def called(self, name: str, typed: str) -> list[str]:
        """An exact id wins among the pieces that fit. `typed` has the name's quotes, which may be part of it."""
        if self.shown.get(name) == name or name in (found := self.exact.get(self._exact[name], [])):
            return [name]
        return found if typed == name else list(dict.fromkeys(found + self.exact.get(self._exact[typed], [])))

    def loosely_called(self, name: str) -> list[str]:
        return (self.called(name, name) or self.loose.get(self._loose[name], [])) if self.shown else []

    def _by(self, keys: Once) -> dict[str, list[str]]:
        """A name that people see takes its key from an id that they do not see."""
        by_id: dict[str, list[str]] = {}
        by_name: dict[str, list[str]] = {}
        for piece, name in self.shown.items():
            by_name.setdefault(keys[name], []).append(piece)
            if name != piece:
                by_id.setdefault(keys[piece], []).append(piece)
        return by_id | by_name


class Pieces(ABC):
    """All that a line's words depend on: what the pieces are called, and whose line it is."""

    def __init__(self, keys: Keys | None) -> None:
        self.keys = keys or Keys()
        self._names: dict[tuple[str, Hashable], NameIndex] = {}

    @property
    @abstractmethod
    def speaker(self) -> str | None:
        """Whom a line is for if it names nobody."""

    @abstractmethod
    def pieces(self, kind: str, owner: Hashable) -> Iterable[Named]:
        """The pieces of one kind. Some kinds belong to another piece, as options do to a hunter."""

    @abstractmethod
    def every_index(self) -> Iterable[NameIndex]: ...

    def names(self, kind: str, owner: Hashable = None) -> NameIndex:
        if (kind, owner) not in self._names:
            self._names[kind, owner] = self.keys.index(self.pieces(kind, owner))
        return self._names[kind, owner]

    def scope_of(self, kind: str, piece: str, owner: Hashable) -> Hashable:
        """All that the words after this piece's name depend on."""
        return piece

    @cached_property
    def name_keys(self) -> set[str]:
        """The exact key of every name and id."""
        return set().union(*[names.exact for names in self.every_index()])
