"""What must hold of any game's lines. `lines` is the game's module of them."""

from service.referee.lines import LONGEST_LINE
from service.referee.lines.commands import meaning_of
from service.referee.ruleset import adjudicate
from service.referee.sender import Sender
from service.referee.verdict import Violation, passes
from tests.support.lines import some_actor, taken_ids


def some_context(chance, game, lines, state):
    sender = Sender(some_actor(chance, state), draw=chance.random() < 0.5)
    return lines.context_for(
        game.rules.seen(game.state_schema().load(state), sender), sender, chance.choice(["en", "ja"])
    )


def verdict_of(api, state, line):
    """`command`'s reply without `meant`, which is the one field that `adjudicate`'s lacks."""
    reply = api.post("command", state=state, text=line, seed="s")
    return {field: value for field, value in reply.items() if field != "meant"}


def refusal(game, context, text):
    """The violation that `command` answers the line with, if any."""
    asked = context.sender, context.lang
    try:
        action = game.read_line(context.state, text, *asked)
    except Violation as violation:
        return violation
    try:
        adjudicate(game.rules, context.state, action, "s", context.sender)
    except Violation as violation:
        return game.with_example(context.state, action, violation, *asked)
    return None


def check_offers(game, lines, context, state, text):
    """Check every line that the reply to this one offers, and yield the name of the detail that held it."""
    violation = refusal(game, context, text)
    details = violation.details if violation else {}
    the_gms = lines.context_for(context.state, Sender(), context.lang)
    if "readings" in details:
        meanings = {meaning_of(context, line) for line in details["readings"]}
        assert len(meanings) == len(details["readings"]), text
        assert len(meanings) == 2 or any(taken_ids(state)), text
        yield "readings"
    assert len(details.get("suggestions", ())) <= 3
    for line in details.get("suggestions", ()):
        action = meaning_of(context, line)
        assert passes(game.rules.check_sender, context.state, action, context.sender), text
        assert not action.type.startswith(("leave", "remove"))
        assert not getattr(action, "remove_counters", None)
        assert len(line) <= LONGEST_LINE
        yield "suggestions"
    if "command" in details:
        assert meaning_of(the_gms, details["command"]) == meaning_of(context, text)
        yield "command"
    if "example" in details:
        reader = context if violation.code == "outcome_required" else the_gms
        assert context.is_legal(meaning_of(reader, details["example"])), text
        yield "example"
