"""What a game's rules provide, and the refereeing that is built on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from service.referee.catalogue import Rule, RuleCode
from service.referee.chance import Chance
from service.referee.sender import TRUSTED, Sender
from service.referee.values import replace
from service.referee.verdict import ActionT, Event, Fault, Outcome, SetupT, StateT, Violation

LAST_STEP = 2**31 - 1

# An action, or a line that stands for one.
MoveT = TypeVar("MoveT")


@dataclass(frozen=True)
class Audit(Generic[ActionT]):
    """What an audit needs to know of a game's actions."""

    outcomes_of: Callable[[ActionT], object]
    undrawn: Callable[[ActionT], ActionT]
    mismatch: Callable[[ActionT], Violation]


@dataclass(frozen=True)
class Secrets(Generic[StateT, ActionT]):
    """How a game keeps some of its state from the players."""

    # The state as a sender may know it. If it has no secret, this is the same object.
    masked: Callable[[StateT, Sender], StateT]
    # The events that led from the first state to the second, as everyone may know them.
    told: Callable[[StateT, StateT, Sequence[Event]], Sequence[Event]]
    # Whether everyone may know the whole action, even if it is refused.
    is_public: Callable[[ActionT], bool]


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[SetupT, StateT, ActionT]):
    """A game's rules. `start` and `play` may assume that `setup_faults` and `faults` found nothing."""

    setup_faults: Callable[[SetupT], Iterable[Fault]]
    start: Callable[[SetupT], tuple[StateT, Sequence[Event]]]
    faults: Callable[[StateT], Iterable[Fault]]
    play: Callable[[StateT, ActionT, Chance], Outcome[StateT, ActionT]]
    check_sender: Callable[[StateT, ActionT, Sender], None]
    audit: Audit[ActionT]
    catalogue: Sequence[Rule]
    violation_codes: Sequence[RuleCode]
    fault_codes: Sequence[RuleCode]
    secrets: Secrets[StateT, ActionT] | None = None

    def seen(self, state: StateT, sender: Sender) -> StateT:
        """What a route gives to lines, menus and pictures in place of the state, so that they can tell no secret."""
        return self.secrets.masked(state, sender) if self.secrets else state


@dataclass(frozen=True)
class Replayed(Generic[StateT, ActionT]):
    """Each resolved action with its events. Only the last state is kept, since a long fight's would take 10 MB."""

    state: StateT
    played: Sequence[tuple[ActionT, Sequence[Event]]]
    violation: Violation | None
    # In an audit, how many of the actions had outcomes to check.
    audited: int | None = None


def adjudicate(
    rules: RuleSet[SetupT, StateT, ActionT],
    state: StateT,
    action: ActionT,
    seed: str | None = None,
    sender: Sender = TRUSTED,
) -> Outcome[StateT, ActionT]:
    """Play one action and count the step, or raise its violation. Neither tells a secret without `show_hidden`."""
    if sender != TRUSTED:
        rules.check_sender(state, action, sender)
    step = state.step
    counted = replace(state, step=step + 1) if step < LAST_STEP else state
    chance = Chance(step, seed, sender.draw)
    try:
        outcome = rules.play(counted, action, chance)
    except Violation:
        # The masked state breaks the same rule, and has no secret to put in the details.
        if (seen := rules.seen(counted, sender)) is not counted:
            rules.play(seen, action, chance)
        raise
    if rules.secrets and not sender.show_hidden:
        outcome.events = rules.secrets.told(state, outcome.state, outcome.events)
    return outcome


def adjudicate_audited(
    rules: RuleSet[SetupT, StateT, ActionT], state: StateT, action: ActionT, seed: str | None, sender: Sender
) -> Outcome[StateT, ActionT]:
    """Play one action, and also refuse it if an outcome is missing or is not the one that the seed gives."""
    audit = rules.audit
    rules.check_sender(state, action, sender)
    # An audit plays a log as it stands. If it drew what a log left out, it would vouch for dice that nobody can check.
    as_logged = Sender(draw=False, show_hidden=sender.show_hidden)
    if not audit.outcomes_of(action):
        return adjudicate(rules, state, action, sender=as_logged)
    try:
        fair = adjudicate(rules, state, audit.undrawn(action), seed, Sender(show_hidden=sender.show_hidden))
    except Violation:
        # The action as logged is illegal too, and may break an earlier rule.
        adjudicate(rules, state, action, sender=as_logged)
        raise
    # An honest log of resolved actions is played only once.
    if fair.action == action:
        return fair
    logged = adjudicate(rules, state, action, sender=as_logged)
    if audit.outcomes_of(logged.action) != audit.outcomes_of(fair.action):
        raise audit.mismatch(action)
    return logged


def replay(
    rules: RuleSet[SetupT, StateT, ActionT],
    state: StateT,
    actions: Iterable[ActionT],
    seed: str | None = None,
    sender: Sender = TRUSTED,
    audit_seed: str | None = None,
) -> Replayed[StateT, ActionT]:
    """Play the actions in order, up to the first violation."""
    judge = adjudicate if audit_seed is None else adjudicate_audited
    log = in_order(state, actions, lambda now, action: judge(rules, now, action, audit_seed or seed, sender))
    if audit_seed is None:
        return log
    return replace(log, audited=sum(bool(rules.audit.outcomes_of(action)) for action, _ in log.played))


def in_order(
    state: StateT, moves: Iterable[MoveT], play: Callable[[StateT, MoveT], Outcome[StateT, ActionT]]
) -> Replayed[StateT, ActionT]:
    """Play each move in the state that the one before left, up to the first violation."""
    played: list[tuple[ActionT, Sequence[Event]]] = []
    try:
        for move in moves:
            outcome = play(state, move)
            state = outcome.state
            played.append((outcome.action, outcome.events))
    except Violation as violation:
        return Replayed(state, played, violation.with_traceback(None))
    return Replayed(state, played, None)
