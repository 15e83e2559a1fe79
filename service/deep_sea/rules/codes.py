"""The catalogue: every rule with its source, and every code with its rule."""

from typing import Annotated, Unpack

from service.deep_sea.rules.state import Status
from service.referee.catalogue import Rule, RuleCode
from service.referee.details import SharedDetails
from service.referee.verdict import Doubt, Fault, Place, Violation

RULES = (
    Rule("D1", "components", "ゲームの準備"),
    Rule("D2", "rulebook", "ゲームの流れ"),
    Rule("D3", "rulebook", "① 空気を減らす"),
    Rule("D4", "rulebook", "② 引き返すかどうか宣言する"),
    Rule("D5", "rulebook", "③ ダイスを振り、コマを進める"),
    Rule("D6", "rulebook", "b) 遺跡チップを拾う"),
    Rule("D7", "rulebook", "c) 遺跡チップを置く"),
    Rule("D8", "rulebook", "《潜水艦に戻れなかったプレイヤー》"),
    Rule("D9", "rulebook", "ラウンドの終了"),
    Rule("D10", "rulebook", "ラウンドの終了"),
    Rule("D11", "rulebook", "《潜水艦に戻ったプレイヤー》"),
    Rule("D12", "rulebook", "《潜水艦に戻れなかったプレイヤー》"),
    Rule("D13", "rulebook", "ゲームの終了と勝者"),
    Rule("D14", "ruling"),
    Rule("D15", "ruling"),
)


class Code(RuleCode):
    """Violations, in the order they are checked."""

    GAME_OVER = "game_over", "D13"
    UNKNOWN_PLAYER = "unknown_player", "D1"
    ALREADY_LEFT = "already_left", "D14"
    LAST_DIVER = "last_diver", "D14"
    ROUND_IS_OVER = "round_is_over", "D9"
    NOT_YOUR_TURN = "not_your_turn", "D2"
    ALREADY_ROLLED = "already_rolled", "D2"
    STILL_ABOARD = "still_aboard", "D4"
    ALREADY_TURNED_BACK = "already_turned_back", "D4"
    NEEDS_A_CHIP = "needs_a_chip", "D4"
    ROLL_FIRST = "roll_first", "D2"
    NOTHING_TO_PICK_UP = "nothing_to_pick_up", "D6"
    NOTHING_TO_DROP = "nothing_to_drop", "D7"
    SPACE_NOT_BLANK = "space_not_blank", "D7"
    CHIP_REQUIRED = "chip_required", "D7"
    NO_SUCH_CHIP = "no_such_chip", "D7"
    ROUND_NOT_OVER = "round_not_over", "D9"
    LISTED_TWICE = "listed_twice", "D9"
    NOT_ABOARD = "not_aboard", "D11"
    WRONG_VALUE_COUNT = "wrong_value_count", "D11"
    IMPOSSIBLE_VALUE = "impossible_value", "D11"
    NOT_DROWNED = "not_drowned", "D12"
    WRONG_SINK_ORDER = "wrong_sink_order", "D12"
    OUTCOME_REQUIRED = "outcome_required", "D5"
    WRONG_LANDING = "wrong_landing", "D5"
    # Of drags, typed lines, senders and audits.
    UNREACHABLE_SPACE = "unreachable_space", "D5"
    UNKNOWN_COMMAND = "unknown_command", "D15"
    AMBIGUOUS_COMMAND = "ambiguous_command", "D15"
    NOT_YOUR_PIECE = "not_your_piece", "D15"
    OUTCOME_NOT_YOURS = "outcome_not_yours", "D15"
    OUTCOME_MISMATCH = "outcome_mismatch", "D15"


class FaultCode(RuleCode):
    DUPLICATE_ID = "duplicate_id", "D1"
    TOO_FEW_DIVERS = "too_few_divers", "D1"
    UNKNOWN_PLAYER = "unknown_player", "D1"
    OFF_PATH = "off_path", "D5"
    SPACE_SHARED = "space_shared", "D5"
    STATUS_MISMATCH = "status_mismatch", "D5"
    PHASE_MISMATCH = "phase_mismatch", "D9"
    CHIP_COUNT = "chip_count", "D1"
    BLANK_COUNT = "blank_count", "D6"
    IMPOSSIBLE_VALUE = "impossible_value", "D11"


class DoubtCode(RuleCode):
    EARLY_TREASURE = "early_treasure", "D11"
    EARLY_STACK = "early_stack", "D12"
    AIR_MISMATCH = "air_mismatch", "D3"
    WRONG_STARTER = "wrong_starter", "D10"
    CARRIED_AFTER_END = "carried_after_end", "D13"


class Details(SharedDetails, total=False):
    """The facts of a violation, for a client that words or highlights it itself."""

    player: Annotated[str, "The player whom it concerns."]
    players: Annotated[tuple[str, ...], "The ids that the game knows, or those whose values are missing."]
    turn: Annotated[str, "Whose turn it is."]
    round: Annotated[int, "The current round."]
    air: Annotated[int, "The air that is left."]
    position: Annotated[int, "The diver's space, where the dice take them, or the space that was asked for."]
    load: Annotated[int, "How many chips and stacks the diver carries."]
    chip: Annotated[int, "The index that was asked for."]
    needed: Annotated[int, "How many values the action needed."]
    given: Annotated[int, "How many values the action gave."]
    level: Annotated[int, "The level of the chip."]
    value: Annotated[int, "The value that the chip cannot show."]
    allowed: Annotated[tuple[int, ...], "The values that the chip could show."]
    positions: Annotated[tuple[int, ...], "The positions that can be reached, rising."]
    to: Annotated[int, "Where the roll said that the diver lands."]
    boarded: Annotated[bool, "The diver tried to search after boarding, which had ended their turn."]


class FaultDetails(Details, total=False):
    """The facts that word a fault."""

    id: str
    other: str
    count: int
    deepest: int
    status: Status
    reason: str


def fault(code: FaultCode, place: Place, **details: Unpack[FaultDetails]) -> Fault:
    return Fault(code, place, details)


def doubt(code: DoubtCode, place: Place, **details: Unpack[Details]) -> Doubt:
    return Doubt(code, place, details)


def violation(code: Code, **details: Unpack[Details]) -> Violation:
    return Violation(code, details)
