"""What stands on a sheet: names, keys with their values, and whatever else is there."""

from typing import Literal, NamedTuple

# Forty full options have about 500 passages. The bound keeps a text of tiny lines from costing 10,000 notes.
MOST_PASSAGES = 2_000

Key = Literal[
    "name", "ap", "materials", "pay", "limit", "position", "move", "kind", "effect", "roll", "range", "damage"
]
HunterKey = Literal["hunter", "ap", "humanity", "materials", "crafter"]

KEYS: dict[str, Key] = {
    "名称": "name",
    "name": "name",
    "ap": "ap",
    "mr": "materials",
    "materials": "materials",
    "支払い": "pay",
    "pay": "pay",
    "回数制限": "limit",
    "limit": "limit",
    "位置": "position",
    "position": "position",
    "移動": "move",
    "move": "move",
    "種別": "kind",
    "kind": "kind",
    "効果": "effect",
    "effect": "effect",
    "判定": "roll",
    "roll": "roll",
    "射程": "range",
    "range": "range",
    "ダメージ": "damage",
    "damage": "damage",
}
HUNTER_KEYS: dict[str, HunterKey] = {
    "名前": "hunter",
    "ハンター": "hunter",
    "ハンター名": "hunter",
    "キャラクター名": "hunter",
    "キャラ名": "hunter",
    "pc名": "hunter",
    "hunter": "hunter",
    "hunter name": "hunter",
    "character": "hunter",
    "character name": "hunter",
    "ap": "ap",
    "人間性": "humanity",
    "humanity": "humanity",
    "mr": "materials",
    "materials": "materials",
    "マテリアル": "materials",
    "rマテリアル": "materials",
    "素材": "materials",
    "クラフター": "crafter",
    "crafter": "crafter",
}
ALL_KEYS: dict[str, Key | HunterKey] = {**KEYS, **HUNTER_KEYS}


class Heading(NamedTuple):
    """It starts an option. `opener` is the name's opening bracket, which a name after a key or in a cell lacks."""

    name: str
    tags: str = ""
    opener: str = ""


class Entry(NamedTuple):
    """One of an option's keys, with its value."""

    key: Key
    value: str


class Label(NamedTuple):
    """Any other word that is written like a key, with its value. It may be one of a hunter's numbers."""

    word: str
    value: str


class Passage(NamedTuple):
    """A stretch of text or a spreadsheet's cell. `meaning` is None for stray text, and `text` keeps any line breaks."""

    line: int
    text: str
    meaning: Heading | Entry | Label | None = None
    in_cell: bool = False

    @property
    def last_line(self) -> int:
        return self.line + self.text.count("\n")

    @property
    def key(self) -> Key | None:
        return self.meaning.key if isinstance(self.meaning, Entry) else None

    @property
    def hunter_key(self) -> HunterKey | None:
        return HUNTER_KEYS.get(self.meaning.word.lower() if isinstance(self.meaning, Label) else self.key or "")


# A block is a heading and all that stands under it. Above the first option, a block may have no heading.
Block = list[Passage]


def keys_of(block: Block) -> set[Key]:
    return {passage.meaning.key for passage in block if isinstance(passage.meaning, Entry)}


def joined(passages: Block) -> Passage:
    """Several passages as one, for a single note."""
    return Passage(passages[0].line, " ".join([passage.text for passage in passages]))


def words_for(key: Key) -> list[str]:
    """Each way in which a sheet writes the key, with abbreviations in capitals."""
    return [word.upper() if word in ("ap", "mr") else word for word in KEYS if KEYS[word] == key]
