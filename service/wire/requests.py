"""The envelopes that carry a game's state and actions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, get_args

from service.referee.lines import LONGEST_LINE
from service.referee.ruleset import LAST_STEP
from service.referee.script import LONGEST_SCRIPT, MOST_LINES
from service.referee.sender import MOST_AGREED, Sender
from service.referee.verdict import ActionT, StateT
from service.wire.containers import List, Nested, Tagged
from service.wire.phrasebook import LANGUAGES
from service.wire.scalars import Boolean, Choice, Id, Integer, Secret, Text, WireField
from service.wire.shape import CHECKED_ONLY, Shape

MAX_BATCH_ITEMS = 200
MAX_ITEM_PROBLEMS = 10

Format = Literal["svg", "text"]

LANG = Choice(
    LANGUAGES,
    "The language of every `text`. Without it `Accept-Language` decides, then English.",
    allow_none=True,
    metadata=CHECKED_ONLY,
)
SEED = Secret(
    1,
    256,
    "Makes the draws repeatable. Use one for each game, since two games with one seed roll the same dice. "
    "Keep it on the host: no state, reply or log ever holds it.",
)
DRAW = Boolean("`false` for tables with real dice: a missing outcome is then the violation `outcome_required`.")
OWN_DICE = Boolean(
    "`false` lets nobody give `dice` or `reveals`, not even a sender without an `actor`. "
    "A host that promises an audit sends it with every new move."
)
SHOW_HIDDEN = Boolean(
    "For the GM's eyes only: events, choices and pictures also tell a part's hidden numbers, and events name prepared "
    "attacks. Without it only `state`, `action` and `actions` hold them."
)
NOTHING_TO_SHOW = Boolean(
    "Every request with a state or a set-up takes this. It changes nothing here.",
    allow_none=True,
    metadata=CHECKED_ONLY,
)
META = Text(0, 256, "The host's own text, such as a token's id. Carried along, never read or shown.")
ACTOR = Id("The id of the piece whose player sent this. Without it, the sender is trusted with everything.")
AGREED = List(
    Id(), 0, MOST_AGREED, "The ids of other pieces whose players consent to this use of their bubbles or chips."
)
EVERYTHING = Boolean("Answer the sender's whole menu, with `examples` of what they can type.")
AUDIT_SEED = Secret(
    1,
    256,
    "Check every outcome against this seed, and refuse an action that lacks one. "
    "It is as secret as `seed`, which is then ignored.",
)
STEP = Integer(0, LAST_STEP, "Starts at 0 and grows by 1 with each legal action.")


def version_field(version: int) -> WireField:
    return Integer(version, version, "The version of the state's format.", required=True, metadata=CHECKED_ONLY)


@dataclass(frozen=True, kw_only=True)
class Sent:
    """The fields of a request that say who sent it."""

    actor: str | None = None
    agreed: Sequence[str] = ()
    draw: bool = True
    own_dice: bool = True
    show_hidden: bool = False

    @property
    def sender(self) -> Sender:
        return Sender(self.actor, self.draw, self.agreed, self.own_dice, self.show_hidden)


@dataclass(frozen=True)
class Proposal(Sent, Generic[StateT, ActionT]):
    """A state, and the action to rule on."""

    state: StateT
    action: ActionT
    seed: str | None = None


@dataclass(frozen=True)
class CommandRequest(Sent, Generic[StateT]):
    """A state, and a line that somebody typed."""

    state: StateT
    text: str
    seed: str | None = None


@dataclass(frozen=True)
class ReplayRequest(Sent, Generic[StateT, ActionT]):
    """A state, and the actions to apply to it in order."""

    state: StateT
    actions: Sequence[ActionT]
    seed: str | None = None
    audit_seed: str | None = None


@dataclass(frozen=True)
class ScriptRequest(Generic[StateT]):
    """A state, and lines that the host or the GM typed."""

    state: StateT
    text: str
    own_dice: bool = True
    show_hidden: bool = False


@dataclass(frozen=True)
class BatchRequest(Generic[StateT, ActionT]):
    """Proposals that have nothing to do with each other."""

    items: Sequence[Proposal[StateT, ActionT]]
    show_hidden: bool = False


@dataclass(frozen=True)
class ChoicesRequest(Sent, Generic[StateT]):
    """What every game's `choices` takes. A game's subclass adds its filters."""

    state: StateT
    everything: bool = False

    @property
    def is_for_a_menu(self) -> bool:
        return self.everything

    @property
    def focus(self) -> str | None:
        """The piece that the menu's examples should be about."""
        return None


@dataclass(frozen=True)
class InspectRequest(Generic[StateT]):
    """A state to look at."""

    state: StateT
    show_hidden: bool = False


@dataclass(frozen=True)
class RenderRequest(Generic[StateT]):
    """A state to draw."""

    state: StateT
    format: Format = "svg"
    show_hidden: bool = False


def envelope(name: str, model: type, /, **fields: WireField) -> type[Shape]:
    """A request's schema. Put a new field last, since generated clients take the fields by position."""
    return type(f"{name}Schema", (Shape,), {"model": model, **fields})


class Envelopes:
    """The request schemas of one game's shared routes."""

    def __init__(self, state_schema: type[Shape], action: Tagged, longest_log: int) -> None:
        self._state = state = Nested(state_schema)
        proposal = {"state": state, "action": action, "seed": SEED, "draw": DRAW, "actor": ACTOR}
        sender = {"agreed": AGREED, "own_dice": OWN_DICE, "show_hidden": SHOW_HIDDEN}
        items = List(
            Nested(envelope("BatchItem", Proposal, **proposal, **sender)),
            1,
            MAX_BATCH_ITEMS,
            flaws_per_item=MAX_ITEM_PROBLEMS,
        )
        actions = List(action, 0, longest_log)
        picture = Choice(get_args(Format), "`svg` unless given. `text` is a board for a chat's code block.")

        self.adjudicate = envelope("AdjudicateRequest", Proposal, **proposal, lang=LANG, **sender)
        self.replay = envelope(
            "ReplayRequest",
            ReplayRequest,
            state=state,
            actions=actions,
            seed=SEED,
            draw=DRAW,
            actor=ACTOR,
            audit_seed=AUDIT_SEED,
            lang=LANG,
            **sender,
        )
        self.batch = envelope("BatchRequest", BatchRequest, items=items, lang=LANG, show_hidden=SHOW_HIDDEN)
        line = Text(0, LONGEST_LINE, "In English or Japanese, such as `roll` or `Kai Plunge 2-3 Jaw`.")
        self.command = envelope(
            "CommandRequest",
            CommandRequest,
            state=state,
            text=line,
            actor=ACTOR,
            seed=SEED,
            draw=DRAW,
            lang=LANG,
            **sender,
        )
        lines = Text(0, LONGEST_SCRIPT, f"Up to {MOST_LINES} lines, besides blank ones and those that begin with `#`.")
        self.script = envelope(
            "ScriptRequest",
            ScriptRequest,
            state=state,
            text=lines,
            lang=LANG,
            own_dice=OWN_DICE,
            show_hidden=SHOW_HIDDEN,
        )
        self.inspect = envelope("InspectRequest", InspectRequest, state=state, lang=LANG, show_hidden=SHOW_HIDDEN)
        self.render = envelope(
            "RenderRequest", RenderRequest, state=state, format=picture, lang=LANG, show_hidden=SHOW_HIDDEN
        )

    def choices(self, model: type, filters: Mapping[str, WireField], later: Mapping[str, WireField]) -> type[Shape]:
        return envelope(
            "ChoicesRequest",
            model,
            state=self._state,
            **filters,
            actor=ACTOR,
            draw=DRAW,
            lang=LANG,
            everything=EVERYTHING,
            agreed=AGREED,
            **later,
            own_dice=OWN_DICE,
            show_hidden=SHOW_HIDDEN,
        )
