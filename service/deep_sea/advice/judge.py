"""The bot inside its own playouts: at each choice it takes the position that it judges better."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.ending import final_prospects
from service.deep_sea.advice.habits import Rival
from service.deep_sea.advice.judgement import Judgement
from service.deep_sea.advice.playouts import Playouts
from service.deep_sea.advice.scene import Moment, Scene
from service.deep_sea.advice.sights import sights
from service.deep_sea.advice.tables import Flags, Numbers, Reals
from service.deep_sea.rules.state import ROUNDS

# How far a position's worth follows what came of it, rather than the next judgement, when the bot plays a choice on.
HINDSIGHT = 0.75


class Decision(NamedTuple):
    """In the playouts `which`, the `chosen` rows of `seen`, how they were judged, and the best that was on offer."""

    which: Numbers
    seen: Reals
    chosen: Numbers
    judged: Reals
    best: Reals


class Judge:
    """The bot's wishes, and its memory of them. In each playout it knows the rivals' habits."""

    def __init__(
        self, judgement: Judgement, rivals: Mapping[int, Rival], round_number: int, holds_course: bool
    ) -> None:
        """With `holds_course`, whether to turn back on the first turn is the very choice that is being tried."""
        self._judgement, self._rivals, self._holds_course = judgement, rivals, holds_course
        self.round = round_number
        self.decisions: list[Decision] = []

    def turns_back(self, playouts: Playouts, diver: ImaginedDiver) -> Flags | bool:
        if self._holds_course and playouts.turns_taken == 0:
            return False
        may_turn = diver.is_diving & ~diver.is_aboard & playouts.goes_on
        return self._decide(playouts, Moment.BEFORE_ROLL, diver, replace(diver, returning=may_turn), may_turn)

    def searches(self, playouts: Playouts, diver: ImaginedDiver) -> Flags:
        searched = playouts.after_search(diver)
        return self._decide(playouts, Moment.AFTER_SEARCH, diver, searched, diver.takes_turns & playouts.goes_on)

    def look_at_the_end(self, playouts: Playouts, diver: ImaginedDiver) -> None:
        self._decide(playouts, Moment.ROUND_END, diver, diver, playouts.has_ended)

    def in_hindsight(self, outcomes: Reals, trust: float) -> tuple[Reals, list[Reals]]:
        """Carry each playout's outcome back, by TD(trust): what its start was worth, and what each decision was."""
        start, by_decision = outcomes.copy(), []
        for decision in reversed(self.decisions):
            by_decision.append(start[decision.which])
            start[decision.which] = decision.best + trust * (by_decision[-1] - decision.judged)
        return start, by_decision[::-1]

    def second_thoughts(self, glance: Reals) -> Reals:
        """What each playout's start was worth, if the last judgement in it was right. Some have had no other."""
        latest = glance.copy()
        for decision in self.decisions:
            latest[decision.which] = decision.judged
        return self.in_hindsight(latest, HINDSIGHT)[0]

    def prefers(self, changed: Reals, as_is: Reals) -> Flags:
        return changed > as_is

    def _decide(
        self, playouts: Playouts, moment: Moment, as_is: ImaginedDiver, changed: ImaginedDiver, plays: Flags
    ) -> Flags:
        """Whether to make the change. The rows judged are each playout as it is, then each that differs as changed."""
        if not plays.any():
            return plays
        differs = (changed.returning != as_is.returning) | (changed.load != as_is.load)
        version, which = np.nonzero([plays, plays & differs])
        own = ImaginedDiver.among([as_is, changed], version, which)
        scene = Scene(self.round, moment, playouts, which, own, self._rivals)
        seen, is_over = sights(scene), (self.round, moment) == (ROUNDS, Moment.ROUND_END)
        judged = final_prospects(scene) if is_over else self._judgement.prospects(seen)

        kept = np.flatnonzero(version == 0)
        other = kept.copy()
        other[differs[plays]] = np.flatnonzero(version)
        chosen = np.where(self.prefers(judged[other], judged[kept]), other, kept)
        best = np.maximum(judged[other], judged[kept])
        self.decisions.append(Decision(which[kept], seen, chosen, judged[chosen], best))

        changes = np.zeros_like(plays)
        changes[plays] = chosen != kept
        return changes
