"""A channel's table: its people, its game, and what is still open between them."""

import secrets
import zlib

from msgspec import Struct, field

from divemaster_discord.messages import Control
from divemaster_discord.service import Actor, Game, Json, Place, Setting, Value

# In a control, for a place or a seat that was not chosen.
UNCHOSEN = -1
# In a list of pieces whose players must agree, this is the GM.
GM = ""


def seat_number(piece: str) -> int:
    """A control names a piece by this, since its id may be too long and its index may change."""
    return zlib.crc32(piece.encode())


class Seat(Struct):
    piece: str
    # This goes into the request to `new`. A piece that the GM added in play has none.
    entry: Json | str | None
    # Without a user, a bot or the GM plays the piece.
    user: int | None = None
    read_as: list[str] = []
    notes: list[str] = []


class Seed(Struct):
    """It covers the actions from the index `start` until the next seed's."""

    seed: str = field(default_factory=lambda: secrets.token_hex(16))
    start: int = field(default=0, name="from")


class Move(Struct):
    """A request for a ruling. The state and the seed are added each time that it is sent."""

    route: str
    request: Json
    # The GM's moves have no piece.
    piece: str | None = None
    # For a choice from a menu: its label in the table's language, and the place that the menu was for.
    label: str | None = None
    place: int = UNCHOSEN
    # The request's field for the seed, if it takes one.
    seed_field: str | None = "seed"


class Question(Struct):
    """A move that waits for a yes for each piece in `waiting`. With none there, it waits for its asker's own yes."""

    asker: int
    text: str
    move: Move
    waiting: list[str]
    id: int = field(default_factory=lambda: secrets.randbits(32))


class Table(Struct):
    game: Game
    lang: str
    host: int
    host_name: str
    size: int
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    seats: list[Seat] = []
    # For each setting's pointer, the index of its chosen value.
    settings: dict[str, int] = {}
    names: dict[int, str] = {}
    wants_mentions: set[int] = set()
    # For each latecomer, the piece that they have asked for.
    seat_requests: dict[int, str] = {}
    first_state: Json = {}
    state: Json = {}
    actions: list[Json] = []
    # For each move by a person, the index of its first action.
    moves: list[int] = []
    seeds: list[Seed] = []
    story: list[str] = []
    # The lines of the story that the latest board's post holds.
    turn: list[str] = []
    # This grows with every ruling and every undo, so a question about an undo can tell that it is out of date.
    version: int = 0
    # The choices' controls that have been used. Each works once.
    spent: set[int] = set()
    awaited: list[str] = []
    actors: list[Actor] | None = None
    places: list[Place] = []
    questions: list[Question] = []
    # The boxes of a script that was refused, for the GM to mend.
    script_drafts: list[str] = []
    is_over: bool = False

    @property
    def pieces(self) -> dict[str, str]:
        """The id and the name of each piece that is in play."""
        if self.actors is None:
            return {seat.piece: seat.piece for seat in self.seats}
        return {actor.id: actor.text for actor in self.actors}

    @property
    def bots(self) -> list[str]:
        return [seat.piece for seat in self.seats if seat.user is None]

    @property
    def is_bots_turn(self) -> bool:
        return bool(self.awaited) and set(self.awaited) <= set(self.bots) and not self.is_over

    def user_of(self, piece: str) -> int | None:
        return next((seat.user for seat in self.seats if seat.piece == piece), None)

    def answerer_of(self, piece: str) -> int:
        """The host answers for a piece that nobody plays."""
        return self.user_of(piece) or self.host

    def mentions(self, pieces: list[str]) -> list[int]:
        return sorted(self.wants_mentions & {self.answerer_of(piece) for piece in pieces})

    def value_of(self, setting: Setting) -> Value:
        """Choosing fewer seats than usual also chooses the setting that allows them."""
        seats = self.game.seats
        if setting.pointer == seats.fewer_with and max(self.size, len(self.seats)) < seats.usual:
            return next(value for value in setting.values if value.json == "true")
        return setting.values[self.settings.get(setting.pointer, 0)]

    def control(self, label: str, verb: str, *details: object, detail: str | None = None) -> Control:
        return Control(label, " ".join(map(str, (verb, self.id, *details))), detail)
