"""One person's use of one table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from divemaster_discord.messages import Board, Message
from divemaster_discord.service import Json, Menu, Refusal, ReplyT, Service
from divemaster_discord.table import UNCHOSEN, Table, seat_number
from divemaster_discord.words import say


@dataclass(frozen=True)
class Sender:
    id: int
    name: str
    lang: str
    is_moderator: bool = False
    # They pressed a control under a public post, so they are looking at that post.
    is_at_post: bool = False


class Audience(NamedTuple):
    """Who will read what the service answers."""

    lang: str
    sees_hidden: bool = False


@dataclass
class Visit:
    """A handler changes `table`, adds to `posts`, and returns any private reply. If it raises, nothing is saved."""

    service: Service
    table: Table
    sender: Sender
    posts: list[Message] = field(default_factory=list)
    # `/end` sets this. Nothing else is saved while its posts cannot be sent.
    may_go_unposted: bool = False

    @property
    def is_gm(self) -> bool:
        return self.table.game.gm and self.sender.id == self.table.host

    @property
    def may_manage(self) -> bool:
        """A moderator counts too, or a host who had gone would block the channel for good."""
        return self.sender.id == self.table.host or self.sender.is_moderator

    @property
    def public(self) -> Audience:
        return Audience(self.table.lang)

    @property
    def private(self) -> Audience:
        return Audience(self.sender.lang, self.is_gm)

    @property
    def own_pieces(self) -> list[str]:
        """The one whose turn it is comes first."""
        own = [piece for piece in self.table.pieces if self.table.user_of(piece) == self.sender.id]
        return sorted(own, key=lambda piece: piece not in self.table.awaited)

    @property
    def playable_pieces(self) -> list[str]:
        return list(self.table.pieces) if self.is_gm else self.own_pieces

    def to_sender(self, key: str, **details: object) -> str:
        return say(self.sender.lang, key, **details)

    def to_table(self, key: str, **details: object) -> str:
        return say(self.table.lang, key, **details)

    def seat_name(self, piece: str) -> str:
        """The piece's name, with its player's if that is another."""
        name = self.table.pieces[piece]
        player = self.table.names.get(self.table.user_of(piece) or 0, name)
        return name if player == name else self.to_table("played_by", piece=name, name=player)

    def require(self, condition: object, otherwise: str, **details: object) -> None:
        if not condition:
            raise Refusal(self.to_sender(otherwise, **details))

    def require_host(self) -> None:
        self.require(self.sender.id == self.table.host, "host_only", host=self.table.host_name)

    def require_manager(self) -> None:
        self.require(self.may_manage, "manager_only", host=self.table.host_name)

    def actor(self, seat: int = UNCHOSEN) -> str | None:
        """The piece that the sender plays now. Only a GM gets `None`, since without an actor any move is allowed."""
        self.require(self.table.state, "not_started")
        if self.is_gm and seat == UNCHOSEN:
            return None
        pieces = [piece for piece in self.playable_pieces if seat in (UNCHOSEN, seat_number(piece))]
        self.require(pieces, "no_seat" if seat == UNCHOSEN else "seat_gone")
        return pieces[0]

    async def ask(self, kind: type[ReplyT], route: str, audience: Audience, body: Json) -> ReplyT:
        return await self.service.post(kind, f"{self.table.game.id}/{route}", audience.lang, self._body(audience, body))

    async def menu(self, actor: str | None, audience: Audience, place: int = UNCHOSEN) -> Menu:
        to = {} if place == UNCHOSEN else {"to": self.table.places[place].to}
        return await self.ask(Menu, "choices", audience, {"actor": actor, "everything": True, "own_dice": False, **to})

    async def board(self, audience: Audience) -> Board:
        route = f"{self.table.game.id}/render"
        bodies = [self._body(audience, {"format": each}) for each in ("svg", "text")]
        return Board(*[(await self.service.fetch(route, audience.lang, body)).decode() for body in bodies])

    def _body(self, audience: Audience, body: Json) -> Json:
        return {"state": self.table.state, **body} | ({"show_hidden": True} if audience.sees_hidden else {})
