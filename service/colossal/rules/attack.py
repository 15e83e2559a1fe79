"""A hunter's attack on a part (C7), and the penalty across the surface (C8)."""

from service.colossal.rules.actions import AttackChange, UseOption
from service.colossal.rules.areas import NOWHERE, Area, Areas
from service.colossal.rules.codes import Code, Details, violation
from service.colossal.rules.events import Attacked, AttackOutcome, Damaged, PartDestroyed
from service.colossal.rules.field import footholds, rings, zone
from service.colossal.rules.pieces import find_part
from service.colossal.rules.state import Attack, Field, Hunter, Part, State
from service.referee.chance import Chance
from service.referee.values import replace
from service.referee.verdict import Event

DIE_SIDES = 6
HIGHEST_FUMBLE = 5
LOWEST_CRITICAL = 16
SURFACE_PENALTY = 2


def changed(attack: Attack, change: AttackChange | None) -> Attack:
    if change is None:
        return attack
    return replace(attack, **{field: value for field, value in vars(change).items() if value is not None})


def within_range(field: Field, attack: Attack, part: Part) -> Areas:
    """The areas from which the attack reaches the part."""
    around = rings(field, part.at)
    return around[-1] if attack.range is None else around[min(attack.range, len(around) - 1)]


def checked_target(state: State, attack: Attack, origin: Area, wanted: str | None, about: Details) -> Part:
    if wanted is None:
        known = tuple(part.id for part in state.parts if not part.is_destroyed)
        raise violation(Code.PART_REQUIRED, **about | Details(known=known))
    part = find_part(state, wanted)
    if part.is_destroyed:
        raise violation(Code.PART_DESTROYED, **about | Details(part=part.id))
    if attack.range is not None and origin not in within_range(state.field, attack, part):
        distance = sum(origin not in ring for ring in rings(state.field, part.at))
        details = Details(part=part.id, at=origin, range=attack.range, distance=distance)
        raise violation(Code.OUT_OF_RANGE, **about | details)
    return part


def checked_dice(attack: Attack, dice: tuple[int, ...] | None, chance: Chance, about: Details) -> tuple[int, ...]:
    if dice is None:
        if not chance.may_draw:
            raise violation(Code.OUTCOME_REQUIRED, **about | Details(needed=attack.dice_count))
        return chance.roll(attack.dice_count, DIE_SIDES)
    if len(dice) != attack.dice_count:
        raise violation(Code.WRONG_DICE_COUNT, **about | Details(needed=attack.dice_count, given=len(dice)))
    return dice


def surface_penalty(state: State, hunter: Hunter, part: Part, as_ground: bool) -> int:
    """C8."""
    dry = footholds(state, hunter) if as_ground else NOWHERE
    hunter_is_wet, part_is_wet = (zone(state.field, at) == "water" and at not in dry for at in (hunter.at, part.at))
    return SURFACE_PENALTY if state.rules.surface_penalty and hunter_is_wet != part_is_wet else 0


def outcome_of(natural: int, bonus: int, target_number: int) -> AttackOutcome:
    if natural <= HIGHEST_FUMBLE:
        return "fumble"
    if natural + bonus >= LOWEST_CRITICAL:
        return "critical"
    return "success" if natural + bonus >= target_number else "failure"


def make_attack(
    state: State, hunter: Hunter, attack: Attack, action: UseOption, chance: Chance
) -> tuple[State, tuple[int, ...], list[Event]]:
    """Attack from where `hunter` stands. Answers the dice too, for the resolved action."""
    about = Details(hunter=hunter.id, option=action.option)
    part = checked_target(state, attack, hunter.at, action.part, about)
    dice = checked_dice(attack, action.dice, chance, about)

    penalty = surface_penalty(state, hunter, part, bool(action.as_ground))
    target_number = part.target_number + penalty
    outcome = outcome_of(sum(dice), attack.bonus, target_number)
    notation = f"{attack.dice_count}CH{f'{attack.bonus:+}' if attack.bonus else ''}>={target_number}"
    attacked = Attacked(hunter.id, part.id, dice, sum(dice) + attack.bonus, target_number, penalty, outcome, notation)
    state, damaged = deal_damage(state, part, damage_of(attack, outcome))
    return state, dice, [attacked, *damaged]


def damage_of(attack: Attack, outcome: AttackOutcome) -> int | None:
    if outcome == "critical" and attack.critical_damage is not None:
        return attack.critical_damage
    return attack.damage if outcome in ("success", "critical") else None


def deal_damage(state: State, part: Part, damage: int | None) -> tuple[State, list[Event]]:
    if damage is None or part.hp is None:
        return state, []
    hp = max(0, part.hp - damage)
    destroyed = [PartDestroyed(part.id)] if hp == 0 else []
    return state.with_part(replace(part, hp=hp)), [Damaged(part.id, damage, hp), *destroyed]
