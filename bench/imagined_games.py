"""Whole games against imagined rivals, played side by side, and what the bot can learn from them."""

from typing import NamedTuple

import numpy as np

from service.deep_sea.advice.dice import Dice
from service.deep_sea.advice.divers import ImaginedDiver
from service.deep_sea.advice.ending import CHIP_SPREAD
from service.deep_sea.advice.habits import COMMON, WARY, Rival
from service.deep_sea.advice.judge import Judge
from service.deep_sea.advice.judgement import WORTH_OF_A_POINT, Judgement
from service.deep_sea.advice.playouts import LAPS, Paths, Playouts, Wishes
from service.deep_sea.advice.tables import TENTHS, Flags, Numbers, Reals
from service.deep_sea.rules.round_end import STACK_HEIGHT
from service.deep_sea.rules.setup import Player, Setup, start
from service.deep_sea.rules.state import FULL_TANK, ROUNDS

BOT = 0
# The numbers of divers at the tables, in turn.
TABLES = (2, 3, 4, 4, 4, 4, 5, 6)
# The bot tries the choice that it thinks worse this often, and more often when they are about this close.
CURIOSITY, CLOSE = 0.025, 0.015
# Habits are practised against more evenly than they are met, so that the rare ones are learned too.
PRACTISED = COMMON + np.where(WARY, COMMON[WARY == 1].mean(), COMMON[WARY == 0].mean()).astype(np.int64)
# The shares of games whose rivals all have one habit, and whose path lacks some chips, as a free set-up's may.
ALIKE, SHORT_PATH = 0.3, 0.1
# A load that is worth more than this for each chip holds a stack.
BEST_CHIP = 14 * TENTHS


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
        whim = self._luck.logistic(0, CLOSE, len(as_is))
        return super().prefers(changed + whim, as_is) ^ (self._luck.random(len(as_is)) < CURIOSITY)


def lessons(judgement: Judgement, games: int, trust: float, seed: int) -> Lessons:
    """From so many games at each of the TABLES."""
    luck = np.random.default_rng(seed)
    by_table = [play(judgement, divers, games, trust, luck) for divers in TABLES]
    return Lessons(*map(np.concatenate, zip(*by_table, strict=True)))


def play(judgement: Judgement, divers: int, games: int, trust: float, luck: np.random.Generator) -> Lessons:
    """`trust` is how far a lesson follows what came of a position, rather than the next judgement."""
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
    _, prospects = judge.in_hindsight(wins + WORTH_OF_A_POINT * totals[BOT] / TENTHS, trust)
    sights = [decision.seen[decision.chosen] for decision in judge.decisions]
    return Lessons(np.concatenate(sights[::-1]), np.concatenate(prospects[::-1], dtype=np.float32), wins)


def _rivals(divers: int, games: int, dice: Dice, luck: np.random.Generator) -> dict[int, Rival]:
    shared, alike = Rival.drawn(PRACTISED, dice, games), luck.random(games) < ALIKE
    return {seat: Rival.drawn(PRACTISED, dice, games).unless(alike, shared) for seat in range(divers) if seat != BOT}


def _first_round(divers: int, games: int, luck: np.random.Generator) -> Playouts:
    playouts = Playouts.of([start(Setup(tuple(Player(str(seat)) for seat in range(divers))))[0]], games)
    kept = np.where(luck.random(games) < SHORT_PATH, luck.uniform(0.1, 1, games), 1)
    playouts.paths.worth_at[...] *= luck.random(playouts.paths.worth_at.shape) < kept
    return next_round(playouts, luck)


def next_round(ended: Playouts, luck: np.random.Generator) -> Playouts:
    """Roughly D11 and D12: the playouts know only what chips are worth, and need one starter for all."""
    paths = _without_gaps(np.vstack([ended.paths.worth_at, _sunk_stacks(ended)]))
    divers = [_called_aboard(diver, luck) for diver in ended.divers]
    return Playouts(divers, paths, np.full_like(ended.air, FULL_TANK), int(luck.integers(len(divers))))


def _sunk_stacks(ended: Playouts) -> Numbers:
    """[stack, playout]. One diver's chips count as equal."""
    deepest_first = np.argsort([-diver.position for diver in ended.divers], axis=0)
    divers = ImaginedDiver.among(ended.divers, deepest_first, ended.each)
    lost = np.maximum(divers.load, -(-divers.carried_worth // BEST_CHIP)) * ~divers.is_aboard
    first_chips = np.arange(0, lost.sum(axis=0).max() + STACK_HEIGHT, STACK_HEIGHT)[:, None, None]
    sunk = np.clip(first_chips - (lost.cumsum(axis=0) - lost), 0, lost)
    stacks: Numbers = np.diff((sunk * divers.carried_worth // np.maximum(lost, 1)).sum(axis=1), axis=0)
    return stacks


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
