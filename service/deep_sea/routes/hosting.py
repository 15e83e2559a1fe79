"""What `GET /v1/games` tells a host about opening a table, in English and Japanese."""

from service.deep_sea.rules.actions import Leave
from service.deep_sea.rules.faults import FEWEST_DIVERS
from service.deep_sea.rules.state import MAX_DIVERS
from service.referee.lines import Said
from service.wire.hosting import Hosting, Seats, setting
from service.wire.phrasebook import Lang

# Each optional rule, as it is without its setting and with it.
_RULES: dict[str, tuple[Said, Said]] = {
    "two_divers": (Said("At least three divers", "3人以上で遊ぶ"), Said("Two divers may play", "2人でも遊べる")),
    "turn_back_needs_chip": (
        Said("A diver may turn back empty-handed", "チップがなくても引き返せる"),
        Said("Turning back needs a chip", "引き返すにはチップが必要"),
    ),
    "keep_stacks": (
        Said("A carried stack splits when it sinks", "重なったチップは沈むときにばらける"),
        Said("A carried stack sinks whole", "重なったチップはそのまま沈む"),
    ),
}


def hosting(lang: Lang) -> Hosting:
    return Hosting(
        title=Said("Deep Sea Adventure", "海底探険").of(lang),
        seats=Seats("players", least=2, usual=FEWEST_DIVERS, most=MAX_DIVERS, fewer_with="/rules/two_divers"),
        gm=False,
        bots=True,
        ask_first=[Leave.type],
        settings=[setting(f"/rules/{rule}", lang, off, {True: on}) for rule, (off, on) in _RULES.items()],
    )
