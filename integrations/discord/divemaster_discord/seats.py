"""Seats that change hands: someone leaves, someone comes late, or the host goes."""

from divemaster_discord import lobby, menus, rulings
from divemaster_discord.messages import Message, Row
from divemaster_discord.table import GM, Seat, seat_number
from divemaster_discord.visit import Visit
from divemaster_discord.words import say

# In a control, for a seat that goes to a bot or to the GM.
NOBODY = 0


async def show_menu_or_way_in(visit: Visit, *details: int) -> Message:
    """Before the start that is the lobby, and for a latecomer it is the seats that no person has."""
    table = visit.table
    if not table.state:
        return lobby.show_lobby(visit)
    if visit.is_gm or visit.own_pieces:
        return await menus.show_menu(visit, *details)
    free = [table.control(table.pieces[piece], "ask_seat", seat_number(piece)) for piece in _free(visit)]
    visit.require(free, "no_free_seat", host=table.host_name)
    return Message(visit.to_sender("no_seat"), [Row(free, visit.to_sender("ask_seat"))])


async def ask_for_seat(visit: Visit, seat: int) -> Message | None:
    table, sender, word = visit.table, visit.sender, visit.to_table
    piece = _find(visit, _free(visit), seat)
    if visit.may_manage:
        await _give(visit, piece, sender.id)
        return None
    visit.require(table.seat_requests.get(sender.id) != piece, "already_asked")
    table.seat_requests[sender.id] = piece
    row = Row([table.control(word(key), "admit", sender.id, seat, yes) for key, yes in (("yes", 1), ("no", 0))])
    told = word("seat_asked", name=sender.name, host=table.host_name, piece=table.pieces[piece])
    visit.posts.append(Message(told, [row], mentions=table.mentions([GM])))
    return Message(visit.to_sender("asked", names=table.host_name))


async def admit(visit: Visit, user: int, seat: int, is_yes: int) -> None:
    table = visit.table
    if is_yes or visit.sender.id != user:
        visit.require_manager()
    visit.require(user in table.seat_requests and seat_number(table.seat_requests.pop(user)) == seat, "question_gone")
    if is_yes:
        await _give(visit, _find(visit, _free(visit), seat), user)
    else:
        visit.posts.append(Message(visit.to_table("seat_declined", by=visit.sender.name, name=table.names[user])))


async def offer_to_hand(visit: Visit, user: int = NOBODY, name: str = "") -> Message:
    table, word = visit.table, visit.to_sender
    pieces = [piece for piece in _handable(visit) if table.user_of(piece) != (user or None)]
    controls = [table.control(visit.seat_name(piece), "hand", seat_number(piece), user) for piece in pieces]
    if user:
        table.names[user] = name
        if visit.may_manage and user != table.host:
            controls.append(table.control(word("whole_table"), "hand_table", user))
    visit.require(controls, "nothing_to_hand")
    return Message(word("hand_to", name=_taker(visit, user, visit.sender.lang)), [Row(controls, word("which_seat"))])


async def hand_seat(visit: Visit, seat: int, user: int) -> None:
    await _give(visit, _find(visit, _handable(visit), seat), user)


async def hand_table(visit: Visit, user: int) -> None:
    table = visit.table
    visit.require_manager()
    visit.require(user != table.host, "nothing_to_hand")
    table.host, table.host_name = user, table.names[user]
    _drop_questions(visit, None)
    _announce(visit, visit.to_table("table_handed", by=visit.sender.name, name=table.host_name))


async def _give(visit: Visit, piece: str, user: int) -> None:
    table = visit.table
    visit.require(table.user_of(piece) != (user or None), "nothing_to_hand")
    told = visit.to_table(
        "seat_handed", by=visit.sender.name, piece=table.pieces[piece], name=_taker(visit, user, table.lang)
    )
    if all(seat.piece != piece for seat in table.seats):
        table.seats.append(Seat(piece, None))
    seat = next(seat for seat in table.seats if seat.piece == piece)
    seat.user = user or None
    if not user and not table.state and table.game.bots:
        # The seat stays open for a person until the start, when the bots fill the table.
        table.size = max(table.size, len(table.seats))
        table.seats.remove(seat)
    _drop_questions(visit, piece)
    if user and piece in table.awaited:
        table.story.append(told)
        await rulings.post_board(visit, [told])
    else:
        _announce(visit, told)


def _announce(visit: Visit, told: str) -> None:
    visit.posts.append(Message(told))
    if visit.table.state:
        visit.table.story.append(told)
    else:
        visit.posts.append(lobby.lobby_post(visit))


def _drop_questions(visit: Visit, piece: str | None) -> None:
    """What the last player of this piece asked for must not bind the next."""
    visit.table.questions = [question for question in visit.table.questions if question.move.piece != piece]


def _taker(visit: Visit, user: int, lang: str) -> str:
    table = visit.table
    return table.names[user] if user else say(lang, "a_bot" if table.game.bots else "gm", host=table.host_name)


def _handable(visit: Visit) -> list[str]:
    """A player may hand on their own seat."""
    if not visit.own_pieces:
        visit.require_manager()
    return list(visit.table.pieces) if visit.may_manage else visit.own_pieces


def _free(visit: Visit) -> list[str]:
    return [piece for piece in visit.table.pieces if visit.table.user_of(piece) is None]


def _find(visit: Visit, pieces: list[str], seat: int) -> str:
    found = [piece for piece in pieces if seat_number(piece) == seat]
    visit.require(found, "seat_gone")
    return found[0]
