"""The keywords of a dive's lines in English and Japanese, and the slots that only they have."""

from service.deep_sea.rules.chips import HIGHEST_VALUE
from service.deep_sea.rules.state import CHIPS
from service.referee.lines import Said
from service.referee.lines.pen import Pen
from service.referee.lines.slots import Keyword, NumberRow, PieceName, Subject
from service.referee.lines.syntax import Line, Parse, Seq

# 引き返さない is the rule text's own declaration, after which only the roll is left.
ROLL = Keyword(
    "roll",
    "振る",
    "引き返さない",
    "don't turn back",
    "keep diving",
    loosely=["roll dice", "dice", "ダイスを振る", "サイコロを振る", "出目", "dont turn back", "do not turn back"],
)
BACK = Keyword("back", "引き返す", "turn back", loosely=["go back", "戻る"])
TAKE = Keyword("take", "拾う", "pick up", loosely=["take it", "take the chip", "チップを拾う", "遺跡チップを拾う"])
DROP = Keyword("drop", "置く", loosely=["チップを置く", "遺跡チップを置く"])
CHIP = Keyword("chip", "チップ")
LEVEL = Keyword("level", "レベル", loosely=["the level"])
PASS = Keyword("pass", "パス", "なにもしない", loosely=["do nothing", "何もしない"])
SETTLE = Keyword(
    "settle", "ラウンド終了", loosely=["settle the round", "end round", "ラウンドの終了", "ラウンドを精算する"]
)
LEAVE = Keyword("leave", "leave")
LEAVE_GAME = Keyword("leave game", "退出", loosely=["leave the game", "退出する"])

DIVER = PieceName("player", "diver", Said("DIVER", "プレイヤー"))
WHO = Subject(DIVER, is_shown=False)


class Whoever(Seq):
    """A diver's name before a line that is for all the divers. It is read, and changes nothing."""

    def read(self, line: Line, parses: list[Parse]) -> list[Parse]:
        return parses + [parse._replace(fields={}) for parse in DIVER.read(line, parses)]


WHOEVER = Whoever()


class ChipValues(NumberRow):
    """A diver's name may stand among them, and it may be a number."""

    def __init__(self) -> None:
        super().__init__("values", 0, HIGHEST_VALUE, "3 0 2", "value", range(1, CHIPS + 1))

    def text(self, pen: Pen, value: tuple[int, ...]) -> str:
        return pen.fixed(*super().text(pen, value).split())
