"""What changes a game's record: a ruling, an undo and the end. Each is posted for the whole table."""

import hashlib

from msgspec import json

from divemaster_discord.menus import choice_row
from divemaster_discord.messages import Message, Row
from divemaster_discord.service import Json, Verdict, Worded
from divemaster_discord.table import Seed
from divemaster_discord.visit import Audience, Visit

# This is within what `replay` takes at once in any game.
ACTIONS_PER_REPLAY = 200
# A turn's post grows to this many characters, which leaves room for the escapes within Discord's 2,000.
LONGEST_TURN = 1200


async def record(visit: Visit, verdict: Verdict) -> None:
    """Take a legal verdict's state, and post it. A new post begins when the turn passes to another person."""
    table, was_awaited = visit.table, visit.table.awaited
    table.state, table.version = verdict.state, table.version + 1
    table.actions += verdict.played
    table.story += verdict.told
    overview = await visit.menu(None, visit.public)
    table.awaited, table.actors, table.places = overview.awaited, overview.actors, overview.places

    is_same_turn = bool(was_awaited) and (table.awaited == was_awaited or table.is_bots_turn)
    is_edit = is_same_turn and len("\n".join(table.turn + verdict.told)) <= LONGEST_TURN
    table.is_over = overview.result is not None
    await post_board(visit, verdict.told, is_edit)
    if table.is_over:
        _post_last(visit)


async def post_board(visit: Visit, told: list[str], is_edit: bool = False) -> None:
    """With the board come the choices of whoever is to move."""
    table, word = visit.table, visit.to_table
    table.turn = table.turn + told if is_edit else told
    lines, rows = [*table.turn], []
    if people := [piece for piece in table.awaited if piece not in table.bots]:
        lines.append(word("awaited", names=word("comma").join(map(visit.seat_name, people))))
        rows.append(choice_row(table, await visit.menu(people[0], visit.public), word("choose")))
    if not table.is_over:
        rows.append(Row([table.control(word("menu"), "menu"), table.control(word("help"), "help")]))
    board, mentions = await visit.board(visit.public), [] if is_edit else table.mentions(people)
    visit.posts.append(Message("\n".join(lines), rows, board, mentions=mentions, kind="turn", is_edit=is_edit))


async def play_bots(visit: Visit) -> None:
    table = visit.table
    seed = table.seeds[-1].seed
    verdict = await visit.ask(Verdict, "autoplay", visit.public, {"bots": table.bots, "seed": seed})
    if not verdict.played:
        # `autoplay` leaves a move that anyone may make to the people, but here only bots can make it.
        bot = table.awaited[0]
        actions = (await visit.menu(bot, visit.public)).choices[0].actions
        request = {"actions": actions, "actor": bot, "seed": seed, "own_dice": False}
        verdict = await visit.ask(Verdict, "replay", visit.public, request)
    await record(visit, verdict)


def add_seed(visit: Visit, seed: Seed, occasion: str) -> None:
    table = visit.table
    table.seeds = [*(Seed(old.seed, min(old.start, seed.start)) for old in table.seeds), seed]
    digest = hashlib.sha256(seed.seed.encode()).hexdigest()
    lines = [occasion, visit.to_table("seed_hash", number=len(table.seeds), hash=digest)]
    table.story += lines
    visit.posts.append(Message("\n".join(lines)))


async def offer_undo(visit: Visit, heading: str = "really_undo") -> Message:
    _, told = await _last_move(visit, visit.private)
    button = visit.table.control(visit.to_sender("undo"), "undo", visit.table.version)
    return Message("\n".join([visit.to_sender(heading), *told]), [Row([button])])


async def undo(visit: Visit, version: int) -> Message | None:
    """Take back the last move by a person, and the bots' moves since. A new seed keeps the next dice unknown."""
    table = visit.table
    if version != table.version:
        return await offer_undo(visit, "undo_overtaken")
    before, told = await _last_move(visit, visit.public)
    del table.actions[table.moves.pop() :]
    add_seed(visit, Seed(start=len(table.actions)), visit.to_table("undone", host=visit.sender.name))
    # With nobody awaited, the board comes in a new post.
    table.awaited = []
    await record(visit, Verdict(before, events=[Worded(visit.to_table("taken_back", event=each)) for each in told]))
    return None


async def _last_move(visit: Visit, audience: Audience) -> tuple[Json, list[str]]:
    """The state before the last move by a person, and the events since."""
    table = visit.table
    visit.require_host()
    visit.require(table.moves, "nothing_to_undo")
    before, _ = await _replay(visit, audience, table.first_state, table.actions[: table.moves[-1]])
    _, told = await _replay(visit, audience, before, table.actions[table.moves[-1] :])
    return before, told


async def _replay(visit: Visit, audience: Audience, state: Json, actions: list[Json]) -> tuple[Json, list[str]]:
    told = []
    for start in range(0, len(actions), ACTIONS_PER_REPLAY):
        part = actions[start : start + ACTIONS_PER_REPLAY]
        verdict = await visit.ask(Verdict, "replay", audience, {"state": state, "actions": part})
        visit.require(not verdict.violation, "cannot_replay")
        state = verdict.state
        told += verdict.told
    return state, told


async def offer_end(visit: Visit) -> Message:
    table, word = visit.table, visit.to_sender
    visit.require_manager()
    lines = [word("really_end"), *([word("log_shows_all")] if table.game.gm and table.state else [])]
    return Message("\n".join(lines), [Row([table.control(word("end"), "end")])])


async def end(visit: Visit) -> None:
    visit.require_manager()
    visit.table.is_over = visit.may_go_unposted = True
    _post_last(visit)


def _post_last(visit: Visit) -> None:
    table, word = visit.table, visit.to_table
    if not table.state:
        visit.posts.append(Message(word("closed"), kind="lobby", is_edit=True))
        return
    name = f"{table.game.id}.json"
    lines = [word("ended", file=name), *(word("seed", number=n, seed=s.seed) for n, s in enumerate(table.seeds, 1))]
    saved = json.encode({"state": table.first_state, "actions": table.actions, "seeds": table.seeds})
    files = {name: json.format(saved).decode(), "events.txt": "\n".join(table.story)}
    visit.posts.append(Message("\n".join(lines), [Row([table.control(word("rematch"), "rematch")])], files=files))
