"""What only a programmer needs to know of a violation, in English and Japanese."""

from service.colossal.rules.codes import Code, Details
from service.colossal.texts.cast import Cast
from service.wire.phrasebook import Phrase, fixed
from service.wire.texts.grammar import listed, listed_ja

_IDS: Phrase[Details, Cast] = Phrase(
    lambda d, n: f"The ids are {listed(d['known'])}." if d["known"] else "There are no ids to choose from.",
    lambda d, n: f"使える ID は {listed_ja(d['known'])} です。" if d["known"] else "使える ID はありません。",
)

HINTS: dict[str, Phrase[Details, Cast]] = {
    Code.UNKNOWN_HUNTER: _IDS,
    Code.UNKNOWN_OPTION: _IDS,
    Code.UNKNOWN_PART: _IDS,
    Code.UNKNOWN_COUNTER: _IDS,
    Code.SUPPORT_NEEDS_MOVE: fixed(
        "Send place_bubble to place one on its own.", "単独で設置するには place_bubble を送ってください。"
    ),
    Code.OPTION_HAS_NO_MOVE: fixed('Leave out "to".', "to を省いてください。"),
    Code.DESTINATION_REQUIRED: fixed('Give an area in "to".', "to にエリアを指定してください。"),
    Code.OPTION_HAS_NO_ATTACK: fixed(
        'Leave out "part", "dice", "attack" and "modifier".', "part、dice、attack、modifier を省いてください。"
    ),
    Code.PART_REQUIRED: fixed('Give a part\'s id in "part".', "part に部位の ID を指定してください。"),
    Code.OUTCOME_REQUIRED: fixed(
        'Give "dice": nothing is drawn when "draw" is false, in a script, or in an audit.',
        "dice を指定してください。draw が false のとき、スクリプト、監査では、自動では決めません。",
    ),
    Code.NO_CHOICE_OF_PAYMENT: fixed(
        'Leave out "pay", or give the option "pay_either".', "pay を省くか、オプションに pay_either を付けてください。"
    ),
    Code.HUNTER_REQUIRED: fixed(
        'The filters "option" and "part" need "hunter" or "actor".',
        "option と part で絞るには、hunter か actor が必要です。",
    ),
    Code.RAPID_SHIFT_NOT_IN_PLAY: Phrase(
        lambda d, n: f"It needs {'rules.' if d['setting'] == 'rapid_shifts' else 'field.'}{d['setting']}.",
        lambda d, n: f"{'rules.' if d['setting'] == 'rapid_shifts' else 'field.'}{d['setting']} が必要です。",
    ),
    Code.AREAS_REQUIRED: fixed(
        'Give "areas", "everywhere", "altitudes" or "columns".',
        "areas、everywhere、altitudes、columns のどれかを指定してください。",
    ),
    Code.NO_RAPID_SHIFT: fixed(
        'Leave out "distance", or give rapid_dive or rapid_surface in "shift".',
        "distance を省くか、shift に rapid_dive か rapid_surface を指定してください。",
    ),
    Code.ID_TAKEN: fixed('Give the new piece another "id".', "新しいコマには別の id を付けてください。"),
    Code.NO_MARKER: fixed("Give field.ground_marker to new.", "new で field.ground_marker を指定してください。"),
    Code.IMPOSSIBLE_PIECE: Phrase(
        lambda d, n: f"The state would have the fault {d['fault']}.",
        lambda d, n: f"状態が {d['fault']} の違反になります。",
    ),
    Code.OUTCOME_NOT_YOURS: fixed(
        'For a table with real dice, send "draw": false, and leave "own_dice" out.',
        "実物のダイスを使う卓では、draw を false にして、own_dice を省いてください。",
    ),
}
