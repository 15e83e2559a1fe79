"""A person's move, from the line, the press or the script to the ruling, with the consent that it needs on the way."""

from divemaster_discord.layout import LONGEST_BOX, shortened
from divemaster_discord.menus import fingerprint, menu_under
from divemaster_discord.messages import Form, Message, Row
from divemaster_discord.rulings import record
from divemaster_discord.service import Choice, Refusal, Verdict
from divemaster_discord.table import GM, UNCHOSEN, Move, Question
from divemaster_discord.visit import Audience, Visit
from divemaster_discord.words import say


async def type_line(visit: Visit, line: str) -> Message | None:
    """After a paste or a change of channel, Discord sends a completion's label in place of its line."""
    actor = visit.actor()
    labelled = [each for each in (await visit.menu(actor, visit.private)).choices if shortened(each.text) == line]
    if len(labelled) == 1:
        return await _attempt_choice(visit, actor, labelled[0], UNCHOSEN)
    # Someone with several seats may name any of their pieces.
    for piece in [None] if actor is None else visit.own_pieces:
        move = Move("command", {"text": line, "actor": piece}, piece)
        verdict = await _rule(visit, move, visit.private)
        if not verdict.violation or verdict.violation.code != "not_your_piece" or verdict.violation.details.needs:
            break
    return await _attempt(visit, move, verdict, line)


async def choose(visit: Visit, serial: int, wanted: int, place: int = UNCHOSEN, seat: int = UNCHOSEN) -> Message | None:
    """Play a choice if the sender's menu, as it is now, still has it under the same label."""
    actor, control = visit.actor(seat), serial ^ wanted
    if control in visit.table.spent:
        return await menu_under(visit, [visit.to_sender("spent")], seat)
    for audience in dict.fromkeys([visit.private, visit.public]):
        for choice in (await visit.menu(actor, audience, place)).choices:
            if fingerprint(choice) == wanted:
                visit.table.spent.add(control)
                return await _attempt_choice(visit, actor, choice, place)
    return await menu_under(visit, [visit.to_sender("not_in_menu")], seat)


def script_form(visit: Visit) -> Form:
    table, word = visit.table, visit.to_sender
    _require_gm_in_play(visit)
    labels = [word("script_box"), word("box_goes_on")]
    return Form(word("script"), f"script {table.id}", labels, table.game.script_example or "", table.script_drafts)


async def run_script(visit: Visit, boxes: list[str]) -> Message | None:
    """It is played whole or not at all. One that is refused is kept for the form."""
    table, word = visit.table, visit.to_sender
    _require_gm_in_play(visit)
    move = Move("script", {"text": "\n".join(filter(None, boxes))}, seed_field=None)
    try:
        visit.require(all(len(box) < LONGEST_BOX for box in boxes), "box_full")
        verdict = await _rule(visit, move, visit.private)
        if verdict.violation:
            raise Refusal(word("script_line", line=verdict.line, reason=verdict.violation.text))
        visit.require(verdict.played, "script_empty")
    except Refusal as refusal:
        table.script_drafts = boxes
        return Message(f"{word('script_refused')}\n{refusal}", [Row([table.control(word("script"), "script")])])
    table.script_drafts = []
    return await _play(visit, move, verdict)


async def answer(visit: Visit, question_id: int, is_yes: int, absent: int = UNCHOSEN) -> Message | None:
    """`absent` is the user whom the GM answers for."""
    table, sender = visit.table, visit.sender
    question = next((each for each in table.questions if each.id == question_id), None)
    if question is None:
        raise Refusal(visit.to_sender("question_gone"))
    is_asker, is_public = sender.id == question.asker, bool(question.waiting)
    answerer = absent if visit.is_gm and absent != UNCHOSEN else sender.id
    answered = [piece for piece in question.waiting if table.answerer_of(piece) == answerer]
    if not answered and not (is_asker and not (is_yes and is_public)):
        visit.require(visit.is_gm and is_public, "not_asked")
        return _offer_to_answer_for(visit, question)

    if is_public:
        name = sender.name
        if answerer != sender.id:
            name = visit.to_table("answering_for", name=name, absent=_names(visit, answered, table.lang))
        visit.posts.append(Message(visit.to_table("agreed" if is_yes else "declined", name=name, move=question.text)))
    question.waiting = [piece for piece in question.waiting if piece not in answered]
    if is_yes and question.waiting:
        return None
    table.questions.remove(question)
    return await _play_if_unchanged(visit, question, is_public) if is_yes else None


def _offer_to_answer_for(visit: Visit, question: Question) -> Message:
    """It takes a press of its own, so that the GM's own yes never counts for a player too."""
    table, word = visit.table, visit.to_sender
    controls = [
        table.control(word(key, name=_names(visit, [piece], visit.sender.lang)), "answer", question.id, is_yes, absent)
        for absent, piece in {table.answerer_of(piece): piece for piece in question.waiting}.items()
        for key, is_yes in (("yes_for", 1), ("no_for", 0))
    ]
    return Message(question.text, [Row(controls, word("answer_for"))])


async def _attempt_choice(visit: Visit, actor: str | None, choice: Choice, place: int) -> Message | None:
    move = Move("replay", {"actions": choice.actions, "actor": actor}, actor, place=place)
    return await _attempt(visit, move, await _rule(visit, move, visit.private), choice.text)


async def _attempt(visit: Visit, move: Move, verdict: Verdict, text: str) -> Message | None:
    """Find out whether the move would be legal if everyone agreed, so that nobody is asked in vain."""
    table, sender = visit.table, visit.sender
    waiting = []
    if verdict.violation and (needs := verdict.violation.details.needs):
        waiting = [piece for piece in needs if table.answerer_of(piece) != sender.id]
        move.request["agreed"] = needs
        verdict = await _rule(visit, move, visit.private)
    if verdict.violation and (command := verdict.violation.details.command):
        waiting.append(GM)
        move, text = Move("command", {"text": command}, move.piece), command
        verdict = await _rule(visit, move, visit.private)
    if verdict.violation:
        raise Refusal(verdict.violation.text)
    if not waiting and not any(action["type"] in table.game.ask_first for action in verdict.played):
        return await _play(visit, move, verdict)

    move.label = await _label_now(visit, move)
    if not waiting:
        row = _hold(visit, Question(sender.id, text, move, []), sender.lang)
        return Message(visit.to_sender("really", move=text), [row])
    text = move.label or text
    visit.require(all((each.asker, each.text) != (sender.id, text) for each in table.questions), "already_asked")
    row = _hold(visit, Question(sender.id, text, move, waiting), table.lang)
    asker, names = (_names(visit, pieces, table.lang) for pieces in ([move.piece or GM], waiting))
    told = visit.to_table("question", asker=asker, names=names, move=text)
    visit.posts.append(Message(told, [row], mentions=table.mentions(waiting)))
    return Message(visit.to_sender("asked", names=_names(visit, waiting, sender.lang)))


def _hold(visit: Visit, question: Question, lang: str) -> Row:
    """A piece has one question for the others at a time, and one for its own player."""
    table = visit.table
    same = (question.move.piece, bool(question.waiting))
    table.questions = [*(each for each in table.questions if (each.move.piece, bool(each.waiting)) != same), question]
    return Row([table.control(say(lang, key), "answer", question.id, yes) for key, yes in (("yes", 1), ("no", 0))])


async def _play_if_unchanged(visit: Visit, question: Question, is_public: bool) -> Message | None:
    """Others may have moved since the question was asked, so the move is judged again."""
    move, audience = question.move, visit.public if is_public else visit.private
    violation = (await _rule(visit, move, audience)).violation
    if not violation and (not move.label or move.label == await _label_now(visit, move)):
        return await _play(visit, move, await _rule(visit, move, visit.private))
    reason = violation.text if violation else say(audience.lang, "label_changed")
    told = Message(say(audience.lang, "lapsed", move=question.text, reason=reason))
    if not is_public:
        return told
    told.mentions = sorted(visit.table.wants_mentions & {question.asker})
    visit.posts.append(told)
    return None


async def _play(visit: Visit, move: Move, private: Verdict) -> Message | None:
    """Record a legal move. The seed gives the same dice again, so the public ruling differs only in its words."""
    table = visit.table
    public = private if visit.private == visit.public else await _rule(visit, move, visit.public)
    table.moves.append(len(table.actions))
    await record(visit, public)
    if set(visit.own_pieces) & set(table.awaited) and not visit.sender.is_at_post:
        # The turn's post is edited in place, and the channel's talk may have pushed it out of sight.
        return await menu_under(visit, private.told)
    return Message("\n".join(private.told)) if visit.is_gm and private.told != public.told else None


async def _rule(visit: Visit, move: Move, audience: Audience) -> Verdict:
    seed = {move.seed_field: visit.table.seeds[-1].seed} if move.seed_field else {}
    return await visit.ask(Verdict, move.route, audience, {"own_dice": False, **seed, **move.request})


async def _label_now(visit: Visit, move: Move) -> str | None:
    """A typed line has no label."""
    if "actions" not in move.request:
        return None
    menu = await visit.menu(move.piece, visit.public, move.place)
    return next((choice.text for choice in menu.choices if choice.actions == move.request["actions"]), None)


def _names(visit: Visit, pieces: list[str], lang: str) -> str:
    names = visit.table.pieces | {GM: say(lang, "gm", host=visit.table.host_name)}
    return say(lang, "comma").join(names.get(piece, piece) for piece in pieces)


def _require_gm_in_play(visit: Visit) -> None:
    visit.require(visit.is_gm, "gm_only")
    visit.require(visit.table.state, "not_started")
