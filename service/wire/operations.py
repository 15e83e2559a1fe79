"""The routes that every game has, from a parsed body to the reply's bytes."""

from typing import Generic, get_type_hints

from service.referee import ruleset
from service.referee.lines.names import Keys
from service.referee.ruleset import Replayed
from service.referee.script import ScriptLine, check_limits, lines_to_play
from service.referee.sender import Sender
from service.referee.values import replace
from service.referee.verdict import ActionT, Event, Outcome, SetupT, StateT, Violation
from service.wire.choices import Choice, ChoiceFieldsT, Choices, ExampleLine, MenuFieldsT
from service.wire.encoder import encode
from service.wire.endpoint import Answer, Endpoint, GameApi
from service.wire.errors import Refusal
from service.wire.flaws import MAX_PROBLEMS
from service.wire.game import Game
from service.wire.phrasebook import LANGUAGES, Lang, Narrator
from service.wire.problems import check_possible
from service.wire.replies import (
    Batch,
    BatchResult,
    Catalogue,
    CodeEntry,
    Narrated,
    OutlookT,
    Replay,
    RuleEntry,
    Script,
    SequenceVerdict,
    Start,
    Verdict,
)
from service.wire.requests import (
    MAX_ITEM_PROBLEMS,
    BatchRequest,
    ChoicesRequest,
    CommandRequest,
    Envelopes,
    InspectRequest,
    Proposal,
    RenderRequest,
    ReplayRequest,
    ScriptRequest,
)

PICTURE_TYPES = {"svg": "image/svg+xml", "text": "text/plain"}


def publish(game: Game[SetupT, StateT, ActionT], *own: Endpoint) -> GameApi:
    """The routes that every game has, and then the game's own."""
    routes, examples, menus = Operations(game), game.examples, game.menus
    envelopes = Envelopes(game.state_schema, game.action_field, game.longest_log)
    choices = envelopes.choices(menus.request, menus.filters, menus.later_filters)
    shared = [
        Endpoint(routes.new, game.setup_schema, Start, examples["new"]),
        Endpoint(routes.adjudicate, envelopes.adjudicate, Verdict, examples["adjudicate"]),
        Endpoint(routes.replay, envelopes.replay, Replay, examples["replay"]),
        Endpoint(routes.batch, envelopes.batch, Batch, examples["batch"]),
        Endpoint(routes.inspect, envelopes.inspect, get_type_hints(game.inspect)["return"], examples["inspect"]),
        Endpoint(routes.render, envelopes.render, None, examples["render"]),
        Endpoint(routes.command, envelopes.command, Verdict, examples["command"]),
        Endpoint(routes.script, envelopes.script, Script, examples["script"]),
        Endpoint(routes.choices, choices, Choices, examples["choices"]),
    ]
    return GameApi(
        id=game.id,
        name=game.name,
        version=game.version,
        prefix=game.prefix,
        endpoints=[*shared, *own],
        catalogues={lang: _catalogue(game, lang) for lang in LANGUAGES},
        hosting=game.hosting,
        state_schema=game.state_schema,
        action_field=game.action_field,
        events=game.events,
        details=game.details,
        inlined={
            OutlookT: get_type_hints(game.outlook)["return"],
            MenuFieldsT: get_type_hints(menus.menu_fields)["return"],
            ChoiceFieldsT: menus.choice_fields,
        },
        game=game,
    )


class Operations(Generic[SetupT, StateT, ActionT]):
    """A method's docstring describes its route in the spec."""

    def __init__(self, game: Game[SetupT, StateT, ActionT]) -> None:
        self.game = game

    def new(self, setup: SetupT, lang: Lang) -> Answer:
        """Start a game.

        Answers the first state. The service keeps nothing: hold on to it, and send it with the next action.
        """
        narrator = self.game.narrator(setup, lang)
        check_possible(self.game.rules.setup_faults(setup), narrator, (), MAX_PROBLEMS)
        state, events = self.game.rules.start(setup)
        if secrets := self.game.rules.secrets:
            events = secrets.told(state, state, events)
        return Answer(encode(Start(state, events, self.game.outlook(state)), narrator))

    def adjudicate(self, proposal: Proposal[StateT, ActionT], lang: Lang) -> Answer:
        """Rule on one action.

        Answers the next state, or the rule that the action breaks. Both are status 200, so read `legal`.
        """
        narrator = self.game.admit(proposal.state, lang)
        verdict = self._verdict(proposal.state, proposal.action, proposal.seed, proposal.sender, lang)
        return Answer(encode(verdict, narrator.after(verdict.action)), verdicts=[verdict_code(verdict.violation)])

    def replay(self, request: ReplayRequest[StateT, ActionT], lang: Lang) -> Answer:
        """Rule on a sequence of actions.

        Applies them in order and stops at the first illegal one. A log of resolved actions needs no seed.
        With `audit_seed`, it also stops at the first outcome that is missing, or that this seed would not have
        given.
        """
        narrator = self.game.admit(request.state, lang)
        log = ruleset.replay(
            self.game.rules, request.state, request.actions, request.seed, request.sender, request.audit_seed
        )
        if log.violation:
            refused = request.actions[len(log.played)]
            log = replace(log, violation=self._with_example(log.state, refused, log.violation, request.sender, lang))
        verdict, narrator = sequence_verdict(self.game, log, narrator)
        reply = Replay(**vars(verdict), audited=log.audited)
        return Answer(encode(reply, narrator), verdicts=[verdict_code(log.violation)])

    def batch(self, request: BatchRequest[StateT, ActionT], lang: Lang) -> Answer:
        """Rule on many independent actions.

        An impossible state fails only its own item. A malformed item makes the whole request a 400.
        """
        results: list[Narrated[BatchResult[StateT, ActionT, object]]] = []
        verdicts = []
        for index, proposal in enumerate(request.items):
            try:
                narrator = self.game.admit(proposal.state, lang, ("items", index, "state"), MAX_ITEM_PROBLEMS)
            except Refusal as refusal:
                results.append(
                    Narrated(BatchResult(False, error=refusal.worded(lang)), self.game.narrator(proposal.state, lang))
                )
            else:
                sender = proposal.sender._replace(show_hidden=True) if request.show_hidden else proposal.sender
                verdict = self._verdict(proposal.state, proposal.action, proposal.seed, sender, lang)
                results.append(Narrated(BatchResult(**vars(verdict)), narrator.after(verdict.action)))
                verdicts.append(verdict_code(verdict.violation))
        return Answer(encode(Batch(results)), verdicts=verdicts)

    def inspect(self, request: InspectRequest[StateT], lang: Lang) -> Answer:
        """Check a state, and list what can be done in it.

        Answers the state with every default written out. It uses the same checks as `adjudicate`.
        """
        narrator = self.game.admit(request.state, lang)
        seen = self.game.rules.seen(request.state, Sender(show_hidden=request.show_hidden))
        return Answer(encode(replace(self.game.inspect(seen, lang), state=request.state), narrator))

    def render(self, request: RenderRequest[StateT], lang: Lang) -> Answer:
        """Draw a state.

        Answers an SVG picture, or with `format: text` a board for a chat's code block.
        """
        self.game.admit(request.state, lang)
        seen = self.game.rules.seen(request.state, Sender(show_hidden=request.show_hidden))
        picture = self.game.pictures[request.format](seen, lang)
        return Answer(picture.encode(), f"{PICTURE_TYPES[request.format]}; charset=utf-8")

    def command(self, request: CommandRequest[StateT], lang: Lang) -> Answer:
        """Rule on a typed line.

        Answers the verdict that `adjudicate` gives for the action that the line means. Nothing is guessed: a line
        that means nothing is the violation `unknown_command`, and one that could mean two things `ambiguous_command`.
        """
        state, sender, secrets = request.state, request.sender, self.game.rules.secrets
        narrator = self.game.admit(state, lang)
        try:
            action = self.game.read_line(self.game.rules.seen(state, sender), request.text, sender, lang, Keys())
        except Violation as violation:
            verdict = self._illegal(state, violation)
        else:
            verdict = self._verdict(state, action, request.seed, sender, lang)
            if not verdict.legal and (sender.show_hidden or not secrets or secrets.is_public(action)):
                verdict = replace(verdict, meant=action)
        return Answer(encode(verdict, narrator.after(verdict.action)), verdicts=[verdict_code(verdict.violation)])

    def script(self, request: ScriptRequest[StateT], lang: Lang) -> Answer:
        """Rule on several typed lines.

        Reads each as `command` does, in the state that the earlier ones left, and stops at the first that is refused.
        It is for the host or the GM, and never draws: a line that needs dice gives them.
        """
        game, sender = self.game, Sender(draw=False, own_dice=request.own_dice, show_hidden=request.show_hidden)
        narrator, keys = game.admit(request.state, lang), Keys()

        def play(state: StateT, line: ScriptLine) -> Outcome[StateT, ActionT]:
            check_limits(line, game.unknown_command)
            action = game.read_line(game.rules.seen(state, sender), line.text, sender, lang, keys)
            return self._outcome(state, action, None, sender, lang)

        lines = lines_to_play(request.text)
        log = ruleset.in_order(request.state, lines, play)
        verdict, narrator = sequence_verdict(game, log, narrator)
        reply = Script(**vars(verdict), line=None if verdict.legal else lines[verdict.applied].number)
        return Answer(encode(reply, narrator), verdicts=[verdict_code(log.violation)])

    def choices(self, request: ChoicesRequest[StateT], lang: Lang) -> Answer:
        """List what a player or the GM can do.

        It draws nothing and changes nothing. Each choice has its actions, a label, and the line that says it.
        With `everything`, the reply is the sender's whole menu. With `to`, it is every way to that place.
        """
        game, sender, is_menu = self.game, request.sender, request.is_for_a_menu
        narrator = game.admit(request.state, lang)
        state = game.rules.seen(request.state, sender)
        request = replace(request, state=state)
        lines = game.menu_lines(state, sender, lang if is_menu else "en", request.focus)
        try:
            found, violation = game.menus.find(request, lang), None
        except Violation as reason:
            found, violation = None, reason.with_traceback(None)
        choices = [
            Choice(actions, text, lines.line(actions[0]) if len(actions) == 1 else None, fields)
            for actions, text, fields in (found.offers if found else ())
        ]
        examples = [ExampleLine(*each) for each in lines.examples()] if is_menu else None
        fields, more = game.menus.menu_fields(request, found), bool(found and found.more)
        return Answer(encode(Choices(choices, more, violation, examples, fields, game.outlook(state)), narrator))

    def _illegal(self, state: StateT, violation: Violation) -> Verdict[StateT, ActionT, object]:
        return Verdict(False, violation=violation.with_traceback(None), outlook=self.game.outlook(state))

    def _with_example(
        self, state: StateT, action: ActionT, violation: Violation, sender: Sender, lang: Lang
    ) -> Violation:
        return self.game.with_example(self.game.rules.seen(state, sender), action, violation, sender, lang)

    def _outcome(
        self, state: StateT, action: ActionT, seed: str | None, sender: Sender, lang: Lang
    ) -> Outcome[StateT, ActionT]:
        try:
            return ruleset.adjudicate(self.game.rules, state, action, seed, sender)
        except Violation as violation:
            raise self._with_example(state, action, violation, sender, lang) from None

    def _verdict(
        self, state: StateT, action: ActionT, seed: str | None, sender: Sender, lang: Lang
    ) -> Verdict[StateT, ActionT, object]:
        try:
            outcome = self._outcome(state, action, seed, sender, lang)
        except Violation as violation:
            return self._illegal(state, violation)
        return Verdict(True, outcome.action, outcome.state, outcome.events, outlook=self.game.outlook(outcome.state))


def _catalogue(game: Game[SetupT, StateT, ActionT], lang: Lang) -> Catalogue:
    texts = game.rule_texts[lang]
    return Catalogue(
        rules=[RuleEntry(rule.id, texts[rule.id], rule.source, rule.heading) for rule in game.rules.catalogue],
        violations=[CodeEntry(code, code.rule) for code in game.rules.violation_codes],
        faults=[CodeEntry(code, code.rule) for code in game.rules.fault_codes],
    )


def sequence_verdict(
    game: Game[SetupT, StateT, ActionT], log: Replayed[StateT, ActionT], narrator: Narrator
) -> tuple[SequenceVerdict[StateT, ActionT, object], Narrator]:
    """The verdict, and its last narrator. Events from before a name changed keep the narrator of their time."""
    earlier: list[Narrated[Event] | Event] = []
    latest: list[Event] = []
    for action, happened in log.played:
        if (next_narrator := narrator.after(action)) is not narrator:
            earlier += [Narrated(event, narrator) for event in latest]
            latest, narrator = [], next_narrator
        latest += happened
    actions, events, state = [action for action, _ in log.played], [*earlier, *latest], log.state
    outlook = game.outlook(state)
    return SequenceVerdict(not log.violation, len(actions), state, actions, events, log.violation, outlook), narrator


def verdict_code(violation: Violation | None) -> str:
    return "legal" if violation is None else violation.code
