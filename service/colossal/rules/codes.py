"""The catalogue: every rule with its source, and every code with its rule."""

from functools import partial
from typing import Annotated, Protocol, Unpack

from service.colossal.rules.areas import Area
from service.colossal.rules.state import Position, Zone
from service.referee.catalogue import Rule, RuleCode
from service.referee.details import SharedDetails
from service.referee.verdict import Fault, Place, Violation

RULES = (
    Rule("C1", "rulebook", "水中、地上、空中"),
    Rule("C2", "rulebook", "位置の拡張"),
    Rule("C3", "rulebook", "移動の拡張"),
    Rule("C4", "rulebook", "移動：地上"),
    Rule("C5", "ruling"),
    Rule("C6", "rulebook", "「気泡」の設置"),
    Rule("C7", "ruling"),
    Rule("C8", "rulebook", "目標値の上昇"),
    Rule("C9", "rulebook", "リミットブレイクの拡張"),
    Rule("C10", "rulebook", "「気泡」の設置"),
    Rule("C11", "rulebook", "潜行／浮上"),
    Rule("C12", "rulebook", "急速潜航／急速浮上"),
    Rule("C13", "rulebook", "PCの初期配置"),
    Rule("C14", "rulebook", "着地"),
    Rule("C15", "rulebook", "呼吸"),
    Rule("C16", "ruling"),
    Rule("C17", "ruling"),
    Rule("C18", "ruling"),
)


class Code(RuleCode):
    """Violations. Those of `use_option` are in the order they are checked."""

    UNKNOWN_HUNTER = "unknown_hunter", "C17"
    UNKNOWN_OPTION = "unknown_option", "C17"
    UNKNOWN_MOVE = "unknown_move", "C5"
    SUPPORT_NEEDS_MOVE = "support_needs_move", "C6"
    OFF_FIELD = "off_field", "C17"
    BUBBLE_NEEDS_WATER = "bubble_needs_water", "C6"
    BUBBLE_ALREADY_THERE = "bubble_already_there", "C6"
    BUBBLE_LIMIT_REACHED = "bubble_limit_reached", "C6"
    WRONG_POSITION = "wrong_position", "C2"
    OPTION_LIMIT_REACHED = "option_limit_reached", "C5"
    NO_CHOICE_OF_PAYMENT = "no_choice_of_payment", "C5"
    NOT_ENOUGH_AP = "not_enough_ap", "C5"
    NOT_ENOUGH_MATERIALS = "not_enough_materials", "C5"
    UNKNOWN_COUNTER = "unknown_counter", "C5"
    NOT_ENOUGH_OF_COUNTER = "not_enough_of_counter", "C5"
    OPTION_HAS_NO_MOVE = "option_has_no_move", "C5"
    NO_GROUND_TO_REACH = "no_ground_to_reach", "C4"
    NO_DESTINATION = "no_destination", "C3"
    DESTINATION_REQUIRED = "destination_required", "C5"
    UNREACHABLE_DESTINATION = "unreachable_destination", "C3"
    OPTION_HAS_NO_ATTACK = "option_has_no_attack", "C5"
    PART_REQUIRED = "part_required", "C5"
    UNKNOWN_PART = "unknown_part", "C17"
    PART_DESTROYED = "part_destroyed", "C7"
    OUT_OF_RANGE = "out_of_range", "C7"
    WRONG_DICE_COUNT = "wrong_dice_count", "C7"
    OUTCOME_REQUIRED = "outcome_required", "C7"
    ALREADY_IN_LIMIT_BREAK = "already_in_limit_break", "C9"
    RAPID_SHIFT_NOT_IN_PLAY = "rapid_shift_not_in_play", "C12"
    UNKNOWN_PREPARED = "unknown_prepared", "C17"
    AREAS_REQUIRED = "areas_required", "C10"
    NO_RAPID_SHIFT = "no_rapid_shift", "C12"
    ID_TAKEN = "id_taken", "C17"
    TOO_MANY_PIECES = "too_many_pieces", "C17"
    LAST_HUNTER = "last_hunter", "C17"
    NO_BUBBLE_THERE = "no_bubble_there", "C17"
    NO_MARKER = "no_marker", "C17"
    IMPOSSIBLE_PIECE = "impossible_piece", "C17"
    # Of drags, typed lines, senders and audits.
    HUNTER_REQUIRED = "hunter_required", "C5"
    NO_WAY_THERE = "no_way_there", "C5"
    UNKNOWN_COMMAND = "unknown_command", "C18"
    AMBIGUOUS_COMMAND = "ambiguous_command", "C18"
    GM_ONLY = "gm_only", "C18"
    NOT_YOUR_PIECE = "not_your_piece", "C18"
    OUTCOME_NOT_YOURS = "outcome_not_yours", "C18"
    OUTCOME_MISMATCH = "outcome_mismatch", "C18"


class FaultCode(RuleCode):
    DUPLICATE_ID = "duplicate_id", "C17"
    OFF_FIELD = "off_field", "C17"
    BUBBLE_NEEDS_WATER = "bubble_needs_water", "C6"
    DUPLICATE_BUBBLE = "duplicate_bubble", "C6"
    ALTITUDES_NEED_MARKER = "altitudes_need_marker", "C1"
    OVER_LIMIT = "over_limit", "C5"
    MUST_START_ON_GROUND = "must_start_on_ground", "C13"
    TOO_MUCH_TEXT = "too_much_text", "C17"


class Details(SharedDetails, total=False):
    """The facts of a violation, for a client that words or highlights it itself."""

    hunter: Annotated[str, "The hunter whom it concerns; for a support, the supporter."]
    option: Annotated[str, "The option's id."]
    part: Annotated[str, "The part's id."]
    counter: Annotated[str, "The id of the counter, or the name of the number."]
    known: Annotated[tuple[str, ...], "The ids that would have been understood."]
    support_index: Annotated[int, "Which entry of `support` broke the rule, from 0."]
    at: Annotated[Area, "The area in question."]
    destinations: Annotated[tuple[Area, ...], "The areas that the move reaches."]
    areas: Annotated[tuple[Area, ...], "Those `destinations` from which the option's attack, if any, has a target."]
    parts: Annotated[tuple[str, ...], "The parts that the attack could aim at."]
    altitude: Annotated[int, "The altitude in question."]
    move: Annotated[str, "The option's move, as typed."]
    position: Annotated[Position, "Where the option can be used."]
    zone: Annotated[Zone, "The zone of the area in question."]
    columns: Annotated[int, "The field's width."]
    altitudes: Annotated[int, "The field's height."]
    needed: Annotated[int, "The AP, materials, counter or dice that it takes."]
    available: Annotated[int, "The AP, materials or counter that the hunter has."]
    given: Annotated[int, "How many dice the action gave."]
    limit: Annotated[int, "How many uses a round, or how many pieces, are allowed."]
    per_fight: Annotated[bool, "True when `limit` is for the whole fight."]
    fault: Annotated[str, "The code of the fault that the state would have."]
    range: Annotated[int, "The attack's range."]
    distance: Annotated[int, "The steps from the hunter to the part, or the `distance` that an action gave."]
    setting: Annotated[str, "The field of the state that would allow it."]
    command: Annotated[str, "For `gm_only`: the line as it was read, for the GM to send if they allow it."]
    column: Annotated[int, "The column in question."]
    prepared: Annotated[str, "The id that the action gave for a prepared attack."]


class FaultDetails(Details, total=False):
    """The facts that word a fault."""

    id: str
    count: int
    ground_marker: int


def fault(code: FaultCode, place: Place, **details: Unpack[FaultDetails]) -> Fault:
    return Fault(code, place, details)


def violation(code: Code, **details: Unpack[Details]) -> Violation:
    return Violation(code, details)


class Refuse(Protocol):
    """`violation`, for checks that do not know whom they concern."""

    def __call__(self, code: Code, **details: Unpack[Details]) -> Violation: ...


def concerning(**piece: Unpack[Details]) -> Refuse:
    return partial(violation, **piece)
