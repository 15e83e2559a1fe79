"""Who sent a request, and so what it may hold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

MOST_AGREED = 12


class Sender(NamedTuple):
    # The id of the sender's piece. Without one, the sender is trusted with everything, as a GM is.
    actor: str | None = None
    # Whether the referee draws the outcomes that an action leaves out. If it does, an actor may not give any.
    draw: bool = True
    # The ids of other pieces whose players have consented.
    agreed: Sequence[str] = ()
    # If this is false, nobody may give an outcome, not even a trusted sender.
    own_dice: bool = True
    # Whether the reply may tell the game's secrets.
    show_hidden: bool = False

    @property
    def may_give_outcomes(self) -> bool:
        return self.own_dice and (self.actor is None or not self.draw)

    def needs(self, pieces: Iterable[str]) -> tuple[str, ...]:
        """Those of the pieces whose players have yet to agree, each once."""
        if self.actor is None:
            return ()
        return tuple(dict.fromkeys([piece for piece in pieces if piece != self.actor and piece not in self.agreed]))


TRUSTED = Sender()
