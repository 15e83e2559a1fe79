"""A table before its game starts: who sits at it, and with which settings."""

from itertools import count

from msgspec import convert, json

from divemaster_discord import rulings
from divemaster_discord.layout import LONGEST_BOX
from divemaster_discord.messages import Form, Message, Row
from divemaster_discord.service import Game, Json, Reading, Refusal, Verdict
from divemaster_discord.table import Seat, Seed, Table
from divemaster_discord.visit import Sender, Visit


def new_table(host: Sender, game: Game, lang: str) -> Table:
    seats = [] if game.gm or game.sheet else [Seat(host.name, host.name, host.id)]
    return Table(game, lang, host.id, host.name, game.seats.usual, seats=seats, names={host.id: host.name})


def rematch(visit: Visit) -> Table:
    """Whoever asks for it is the host, but a GM stays the GM. The bots' seats are open until the start."""
    old, sender = visit.table, visit.sender
    visit.require(visit.may_manage or any(seat.user == sender.id for seat in old.seats), "no_seat")
    host = (old.host, old.host_name) if old.game.gm else (sender.id, sender.name)
    table = Table(old.game, old.lang, *host, max(old.size, len(old.seats)), settings=old.settings, names=old.names)
    table.seats = [seat for seat in old.seats if seat.entry and (seat.user or not old.game.bots)]
    table.wants_mentions = old.wants_mentions
    return table


def lobby_post(visit: Visit, is_edit: bool = True) -> Message:
    table, game, word = visit.table, visit.table.game, visit.to_table
    lines = [word("gm_opened" if game.gm else "opened", game=game.title, host=table.host_name)]
    for seat in table.seats:
        lines.append(word("noted_seat" if seat.notes else "seat", name=visit.seat_name(seat.piece), n=len(seat.notes)))
    lines += [word("size", size=table.size)] if game.bots else []
    lines += [value.text for value in map(table.value_of, game.settings) if value.json]
    verbs = [*(["sheet", "sheets"] if game.sheet else ["join"]), "stand_up", "settings", "start"]
    row = Row([table.control(word(verb), verb) for verb in verbs])
    return Message("\n".join(lines), [row], kind="lobby", is_edit=is_edit)


def show_lobby(visit: Visit) -> Message:
    """The edit changes nothing, but it posts the lobby again if that was deleted."""
    visit.posts.append(lobby_post(visit))
    return lobby_post(visit)


async def join(visit: Visit) -> None:
    _require_joinable(visit)
    visit.require(not visit.own_pieces, "already_seated")
    name = _free_name(visit.table, visit.sender.name)
    _seat(visit, Seat(name, name, visit.sender.id))


def sheet_form(visit: Visit) -> Form:
    table, word = visit.table, visit.to_sender
    _require_joinable(visit)
    assert table.game.sheet
    labels = [word("sheet_box"), word("box_goes_on"), word("box_goes_on")]
    return Form(word("sheet"), f"sheet {table.id}", labels, table.game.sheet.example)


async def join_by_sheet(visit: Visit, boxes: list[str]) -> Message:
    """A second sheet from the same person replaces their first, so they can act on the notes."""
    game, word = visit.table.game, visit.to_sender
    assert game.sheet
    _require_joinable(visit)
    visit.require(all(len(box) < LONGEST_BOX for box in boxes), "box_full")
    replies = {
        lang: await visit.service.post(Json, f"{game.id}/sheet", lang, {"text": "\n".join(boxes)})
        for lang in {visit.sender.lang, visit.table.lang}
    }
    own, shared = (convert(replies[lang], Reading) for lang in (visit.sender.lang, visit.table.lang))
    notes = [note.text for note in own.notes]
    if not (entry := replies[visit.table.lang].get(game.sheet.field)):
        raise Refusal("\n".join([word("sheet_incomplete"), game.sheet.example, "", *notes, *own.read_as]))
    _seat(visit, Seat(entry["id"], entry, visit.sender.id, shared.read_as, [note.text for note in shared.notes]))
    return Message("\n".join([word("sheet_read", name=entry["id"]), *_reading(visit, own.read_as, notes)]))


async def show_sheets(visit: Visit) -> Message:
    """The host sees how every sheet was read, and a player how theirs was."""
    table = visit.table
    seats = [seat for seat in table.seats if seat.read_as and visit.sender.id in (table.host, seat.user)]
    visit.require(seats, "no_sheets")
    return Message("\n\n".join("\n".join(_reading(visit, seat.read_as, seat.notes)) for seat in seats))


async def stand_up(visit: Visit) -> None:
    visit.require(not visit.table.state, "already_started")
    visit.require(visit.own_pieces, "no_seat")
    visit.table.seats = [seat for seat in visit.table.seats if seat.user != visit.sender.id]
    visit.posts.append(lobby_post(visit))


async def show_settings(visit: Visit, opened: int | None = None) -> Message:
    _require_host_before_start(visit)
    table, settings = visit.table, visit.table.game.settings
    chosen = [table.value_of(setting) for setting in settings]
    controls = [table.control(value.text, "settings", index) for index, value in enumerate(chosen)]
    rows = [Row(controls, visit.to_sender("which_setting"))]
    if opened is not None:
        controls = [table.control(each.text, "set", opened, i) for i, each in enumerate(settings[opened].values)]
        rows.append(Row(controls, chosen[opened].text))
    if table.game.bots:
        sizes = range(table.game.seats.least, table.game.seats.most + 1)
        controls = [table.control(visit.to_sender("size", size=size), "size", size) for size in sizes]
        rows.append(Row(controls, visit.to_sender("size", size=table.size)))
    return Message(visit.to_sender("settings"), rows)


async def change_setting(visit: Visit, setting: int, value: int) -> Message:
    _require_host_before_start(visit)
    visit.table.settings[visit.table.game.settings[setting].pointer] = value
    visit.posts.append(lobby_post(visit))
    return await show_settings(visit)


async def change_size(visit: Visit, size: int) -> Message:
    _require_host_before_start(visit)
    visit.table.size = size
    visit.posts.append(lobby_post(visit))
    return await show_settings(visit)


async def start(visit: Visit) -> Message | None:
    _require_host_before_start(visit)
    table = visit.table
    while table.game.bots and len(table.seats) < table.size:
        name = _free_name(table, visit.to_table("bot"))
        table.seats.append(Seat(name, name))
    visit.require(len(table.seats) >= table.game.seats.least, "too_few", least=table.game.seats.least)
    # If the set-up is impossible, this first request words the refusal in the host's language.
    await visit.service.fetch(f"{table.game.id}/new", visit.sender.lang, _setup(table))
    verdict = await visit.service.post(Verdict, f"{table.game.id}/new", table.lang, _setup(table))
    table.first_state = verdict.state
    rulings.add_seed(visit, Seed(), visit.to_table("started", game=table.game.title))
    await rulings.record(visit, verdict)
    return await show_sheets(visit) if any(seat.read_as for seat in table.seats) else None


def _setup(table: Table) -> Json:
    setup: Json = {table.game.seats.field: [seat.entry for seat in table.seats]}
    for setting in table.game.settings:
        if value := table.value_of(setting).json:
            _, *path, name = setting.pointer.split("/")
            parent = setup
            for step in path:
                parent = parent.setdefault(step, {})
            parent[name] = json.decode(value)
    return setup


def _reading(visit: Visit, read_as: list[str], notes: list[str]) -> list[str]:
    """The notes follow the first line, which says who it is, so a long list of options cannot push them out."""
    return [*read_as[:1], *(visit.to_sender("note", note=note) for note in notes), *read_as[1:]]


def _require_joinable(visit: Visit) -> None:
    visit.require(not visit.table.state, "too_late_to_join")


def _require_host_before_start(visit: Visit) -> None:
    visit.require_host()
    visit.require(not visit.table.state, "already_started")


def _free_name(table: Table, name: str) -> str:
    taken = {seat.piece for seat in table.seats}
    return name if name not in taken else next(f"{name}{n}" for n in count(2) if f"{name}{n}" not in taken)


def _seat(visit: Visit, seat: Seat) -> None:
    replaced = [seat.piece] if seat.piece in visit.own_pieces else visit.own_pieces[:1]
    others = [other for other in visit.table.seats if other.piece not in replaced]
    visit.require(len(others) < visit.table.game.seats.most, "full")
    visit.require(all(other.piece != seat.piece for other in others), "name_taken", name=seat.piece)
    visit.table.seats = [*others, seat]
    visit.posts.append(lobby_post(visit))
