"""The `advise` and `autoplay` routes.

Each imports the bot when it is first called. So a worker that only referees starts sooner, and never holds NumPy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from service.deep_sea.bot import Odds
from service.deep_sea.routes.examples import MID_GAME
from service.deep_sea.routes.schemas import PLAYER, StateSchema
from service.deep_sea.rules.actions import Action
from service.deep_sea.rules.setup import Setup
from service.deep_sea.rules.state import MAX_DIVERS, State
from service.referee.chance import simulation_seed
from service.referee.verdict import ActionT, StateT
from service.wire.containers import List, Nested
from service.wire.encoder import encode
from service.wire.endpoint import Answer, Endpoint
from service.wire.game import Game
from service.wire.operations import sequence_verdict, verdict_code
from service.wire.phrasebook import Lang
from service.wire.replies import OutlookT, SequenceVerdict
from service.wire.requests import LANG, NOTHING_TO_SHOW, SEED, envelope

_EXAMPLE = {"state": MID_GAME, "seed": "kept by the host"}
ADVISE_EXAMPLES = {"Will they make it back?": _EXAMPLE}
AUTOPLAY_EXAMPLES = {
    "Two bots play until it is a person's turn": _EXAMPLE | {"bots": ["ben", "cho"]},
    "A bot who is not at the table": _EXAMPLE | {"bots": ["dev"]},
}


@dataclass(frozen=True)
class AdviseRequest:
    """A state to give advice on."""

    state: State
    seed: str | None = None


@dataclass(frozen=True)
class Advice:
    """The odds of each diver who has not left, and what to do next."""

    odds: Sequence[Odds]
    suggestion: Annotated[Action | None, "One of the legal actions. Absent when the game is over."]


@dataclass(frozen=True)
class AutoplayRequest:
    """A state, and the divers to play for."""

    state: State
    bots: Sequence[str]
    seed: str | None = None


@dataclass(frozen=True)
class Autoplay(SequenceVerdict[StateT, ActionT, OutlookT]):
    """What the bots did, as `replay` would answer it."""

    more: Annotated[bool, "It is still a bot's turn, and only the limit on work ended the call. Post `state` again."]


class Adviser:
    def __init__(self, game: Game[Setup, State, Action]) -> None:
        self.game = game

    def endpoints(self) -> list[Endpoint]:
        state, bots = Nested(StateSchema), List(PLAYER, 0, MAX_DIVERS, "The ids of the divers to play for.")
        shared = {"seed": SEED, "lang": LANG, "show_hidden": NOTHING_TO_SHOW}
        advise = envelope("AdviseRequest", AdviseRequest, state=state, **shared)
        autoplay = envelope("AutoplayRequest", AutoplayRequest, state=state, bots=bots, **shared)
        return [
            Endpoint(self.advise, advise, Advice, ADVISE_EXAMPLES),
            Endpoint(self.autoplay, autoplay, Autoplay, AUTOPLAY_EXAMPLES),
        ]

    def advise(self, request: AdviseRequest, lang: Lang) -> Answer:
        """Give the odds of getting back, and suggest an action.

        Post `suggestion` to `adjudicate` to seat a bot. With a `seed` the reply is repeatable, and tells nothing about
        the dice that this seed will give.
        """
        from service.deep_sea.bot.dice import Dice
        from service.deep_sea.bot.odds import odds
        from service.deep_sea.bot.suggestion import suggest

        state = request.state
        self.game.admit(state, lang)
        seed = simulation_seed(state.step, request.seed)
        return Answer(encode(Advice(odds(state, Dice(seed)), suggest(state, Dice(seed)))))

    def autoplay(self, request: AutoplayRequest, lang: Lang) -> Answer:
        """Play the bots' turns.

        Plays `advise`'s suggestions for as long as it is the turn of one of `bots`. It stops at `round_end`, at another
        player's turn, or with `more` after a fixed amount of work, which is at least 6 actions.
        """
        from service.deep_sea.bot.autoplay import is_bots_turn, play_bots

        narrator = self.game.admit(request.state, lang)
        log = play_bots(request.state, request.bots, request.seed)
        reply, narrator = sequence_verdict(self.game, log, narrator)
        more = reply.legal and is_bots_turn(log.state, request.bots)
        return Answer(encode(Autoplay(**vars(reply), more=more), narrator), verdicts=[verdict_code(log.violation)])
