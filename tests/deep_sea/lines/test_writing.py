"""The lines that the service writes: for any action, in a menu's examples, and in answer to another line."""

import random
from collections import Counter
from typing import get_args

from service.deep_sea.game import GAME
from service.deep_sea.lines import commands as lines
from service.deep_sea.rules.actions import Action, Drop, EndRound, Leave, Pass, PickUp, Reveal, Roll, Sink, TurnBack
from service.deep_sea.rules.play import legal_actions
from service.deep_sea.rules.senders import check_sender
from service.referee.lines.commands import meaning_of
from service.referee.lines.writing import LineWriter
from service.referee.sender import TRUSTED
from tests.support.deep_sea import table_of
from tests.support.line_checks import check_offers, some_context
from tests.support.lines import awkward_dive, some_line, taken_ids

STATES = 60


def test_every_type_of_action_has_a_line_that_reads_back_as_it_whatever_the_names_hold():
    chance, written = random.Random(22), set()
    for _ in range(STATES):
        context = some_context(chance, GAME, lines, state := awkward_dive(chance))
        one, other = chance.sample([diver.id for diver in context.state.divers], 2)
        actions = [kind(one) for kind in (Roll, TurnBack, PickUp, Drop, Pass, Leave)]
        actions += Roll(one, (2, 3)), Drop(one, chance.randrange(3)), EndRound(), EndRound((Reveal(one, (1,)),))
        for action in [*actions, EndRound((Reveal(one, (3, 0)), Reveal(other, (2,))))]:
            line = LineWriter(context, by_id=chance.random() < 0.5).line(action)
            if line is None and {one, other} & dict(taken_ids(state)).keys():
                continue
            assert meaning_of(context, line) == action, (state, context.sender, line)
            written.add(type(action))
    assert written == set(get_args(Action))


def test_no_line_gives_the_order_in_which_chips_sink():
    writer = LineWriter(lines.context_for(GAME.state_schema().load(table_of()), TRUSTED, "en"))
    assert writer.line(EndRound(sinks=(Sink("ana", (0,)),))) is None
    assert writer.line(EndRound((Reveal("ana", (1,)),), (Sink("ben", (0,)),))) is None


def test_every_line_that_a_reply_offers_is_read_as_one_action():
    chance, offers = random.Random(23), Counter()
    for _ in range(STATES):
        context = some_context(chance, GAME, lines, state := awkward_dive(chance))
        for _ in range(20):
            offers.update(check_offers(GAME, lines, context, state, some_line(chance, state)))
    assert offers.keys() == {"readings", "suggestions", "example"}


def test_each_example_is_read_may_be_sent_and_is_legal_whenever_its_kind_can_be():
    chance, legal = random.Random(24), set()
    for _ in range(STATES):
        context = some_context(chance, GAME, lines, awkward_dive(chance))
        possible = {type(action) for action in legal_actions(context.state) if context.may_send(action)} | {Leave}
        has_chips = any(each.carrying for each in context.state.divers if context.sender.actor in (None, each.id))
        for example in LineWriter(context).examples():
            action = meaning_of(context, example.command)
            check_sender(context.state, action, context.sender)
            can_be_legal = type(action) in possible and (has_chips or not isinstance(action, EndRound))
            assert context.is_legal(action) == can_be_legal, (context.state, example)
            legal |= {example.text} if can_be_legal else set()
    assert len(legal) == 6 * len(["en", "ja"])
