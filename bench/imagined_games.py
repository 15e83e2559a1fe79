"""Whole games against imagined rivals, played side by side, and what the bot can learn from them."""

from typing import NamedTuple

import numpy as np

from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.habits import COMMON, Rival
from service.deep_sea.advice.judge import Judge
from service.deep_sea.advice.judgement import Judgement
from service.deep_sea.advice.playouts import LAPS, Paths, Playouts, Wishes
from service.deep_sea.advice.tables import TENTHS, Flags, Numbers, Reals
from service.deep_sea.rules.round_end import STACK_HEIGHT
from service.deep_sea.rules.setup import Player, Setup, start
from service.deep_sea.rules.state import FULL_TANK, ROUNDS

BOT = 0
# A win is worth 1. A point is worth this much, so that the bot plays sensibly in a game that is already decided.
WORTH_OF_A_POINT = 0.002
# Of TD(lambda): how far a lesson follows what came of a position, rather than the next judgement.
LAMBDA = 0.75
# How often the bot tries the choice that it thinks worse.
CURIOSITY = 0.04
# The shares of games whose rivals all have one habit, and whose path lacks some chips, as a free set-up's may.
ALIKE, SHORT_PATH = 0.3, 0.1
# The standard deviation, in points, of a chip's value within its level.
CHIP_SPREAD = 1.12


class Lessons(NamedTuple):
    """Positions, how each should have been judged, and the bot's share of the win in each game."""

    sights: Reals
    prospects: Reals
    wins: Reals


class _CuriousJudge(Judge):
    def __init__(self, judgement: Judgement, rivals: dict[int, Rival], luck: np.random.Generator) -> None:
        super().__init__(judgement, rivals, 1, holds_course=False)
        self._luck = luck

    def prefers(self, changed: Reals, as_is: Reals) -> Flags:
        return super().prefers(changed, as_is) ^ (self._luck.random(len(as_is)) < CURIOSITY)


def play(judgement: Judgement, divers: int, games: int, luck: np.random.Generator) -> Lessons:
    dice = Dice(int(luck.integers(2**63)))
    rivals = _rivals(divers, games, dice, luck)
    judge = _CuriousJudge(judgement, rivals, luck)
    wishes: dict[int, Wishes] = {BOT: judge, **rivals}

    playouts = _first_round(divers, games, luck)
    for round_number in range(1, ROUNDS + 1):
        judge.round = round_number
        for diver in playouts.turns(LAPS):
            playouts.take_turn(diver, dice.sums(games), wishes[diver.seat])
        judge.look_at_the_end(playouts, playouts.divers[BOT])
        playouts = next_round(playouts, luck)

    totals = np.array([diver.banked_worth for diver in playouts.divers])
    is_best = totals == totals.max(axis=0)
    wins = is_best[BOT] / is_best.sum(axis=0)
    _, prospects = judge.in_hindsight(wins + WORTH_OF_A_POINT * totals[BOT] / TENTHS, LAMBDA)
    sights = [decision.seen[decision.chosen] for decision in judge.decisions]
    return Lessons(np.concatenate(sights[::-1]), np.concatenate(prospects[::-1], dtype=np.float32), wins)


def _rivals(divers: int, games: int, dice: Dice, luck: np.random.Generator) -> dict[int, Rival]:
    shared, alike = Rival.drawn(COMMON, dice, games), luck.random(games) < ALIKE
    return {seat: Rival.drawn(COMMON, dice, games).unless(alike, shared) for seat in range(divers) if seat != BOT}


def _first_round(divers: int, games: int, luck: np.random.Generator) -> Playouts:
    playouts = Playouts.of([start(Setup(tuple(Player(str(seat)) for seat in range(divers))))[0]], games)
    kept = np.where(luck.random(games) < SHORT_PATH, luck.uniform(0.1, 1, games), 1)
    playouts.paths.worth_at[...] *= luck.random(playouts.paths.worth_at.shape) < kept
    return next_round(playouts, luck)


def next_round(ended: Playouts, luck: np.random.Generator) -> Playouts:
    """Roughly D11 and D12: the playouts know only what chips are worth, and need one starter for all."""
    lost = np.sum([diver.load * ~diver.is_aboard for diver in ended.divers], axis=0)
    lost_worth = np.sum([diver.carried_worth * ~diver.is_aboard for diver in ended.divers], axis=0)
    heights = np.clip(lost - np.arange(0, lost.max(), STACK_HEIGHT)[:, None], 0, STACK_HEIGHT)
    paths = _without_gaps(np.vstack([ended.paths.worth_at, heights * lost_worth // np.maximum(lost, 1)]))
    divers = [_called_aboard(diver, luck) for diver in ended.divers]
    return Playouts(divers, paths, np.full_like(ended.air, FULL_TANK), int(luck.integers(len(divers))))


def _without_gaps(spaces: Numbers) -> Paths:
    closed = np.take_along_axis(spaces, np.argsort(spaces == 0, axis=0, kind="stable"), axis=0)
    deepest = np.count_nonzero(closed, axis=0)
    return Paths(deepest, np.pad(closed[: deepest.max()], ((1, 0), (0, 0))))


def _called_aboard(diver: ImaginedDiver, luck: np.random.Generator) -> ImaginedDiver:
    points = luck.normal(diver.carried_worth / TENTHS, CHIP_SPREAD * np.sqrt(diver.load)).clip(0).round()
    banked = diver.banked_worth + TENTHS * points.astype(np.int64) * diver.is_aboard
    position, load, carried, poorest = np.zeros((4, len(banked)), np.int64)
    returning, takes_turns = np.zeros_like(banked, bool), np.ones_like(banked, bool)
    return ImaginedDiver(diver.seat, position, load, carried, poorest, banked, returning, takes_turns)
