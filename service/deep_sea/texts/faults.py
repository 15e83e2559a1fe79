"""Why a state is impossible, in English and Japanese."""

from service.deep_sea.rules.codes import FaultCode, FaultDetails
from service.deep_sea.rules.state import SUBMARINE
from service.deep_sea.texts.cast import Cast
from service.deep_sea.texts.words import (
    impossible_value,
    impossible_value_ja,
    place_ja,
)
from service.wire.phrasebook import Phrase
from service.wire.texts.grammar import counted, listed, listed_ja
from service.wire.texts.ids import twin, twin_ja


def _status_mismatch(d: FaultDetails, n: Cast) -> str:
    if d["status"] == "ready" and d["position"] == SUBMARINE:
        return f'{n[d["player"]]} is "ready", so has not dived and cannot be carrying chips.'
    place = "in the submarine" if d["position"] == SUBMARINE else f"on space {d['position']}"
    return f'{n[d["player"]]} cannot be "{d["status"]}" {place}.'


def _status_mismatch_ja(d: FaultDetails, n: Cast) -> str:
    if d["status"] == "ready" and d["position"] == SUBMARINE:
        return f"{n[d['player']]}はまだ潜っていない（ready）ので、遺跡チップを持っているはずがありません。"
    return f"{place_ja(d['position'])}にいる{n[d['player']]}の status が {d['status']} になることはありません。"


_PHASE_MISMATCHES = {
    "has_left": "{player} has left the game, so it cannot be their turn.",
    "no_path": "Nobody can take a turn when the path has no spaces.",
    "no_air": "{player} cannot begin a turn with no air: the round is already over.",
    "is_back": "{player} is back aboard and takes no more turns this round.",
    "searches_aboard": "{player} cannot be searching before leaving the submarine.",
    "round_goes_on": "The round cannot have ended: there is air left, and {player} is not back.",
    "still_in_water": "The game cannot be over while {player} is in the water.",
    "game_goes_on": "The game cannot be over before round 3 while the path has spaces.",
}


_PHASE_MISMATCHES_JA = {
    "has_left": "{player}はゲームから抜けているので、手番は回ってきません。",
    "no_path": "マスが1つもないので、手番は行えません。",
    "no_air": "空気が0ならラウンドは終了しているので、{player}の手番は始まりません。",
    "is_back": "{player}は潜水艦に戻っているので、このラウンドの手番はもうありません。",
    "searches_aboard": "{player}は潜水艦を出ていないので、探索はできません。",
    "round_goes_on": "空気が残っていて{player}も戻っていないので、ラウンドはまだ終了しません。",
    "still_in_water": "{player}が海中にいるので、ゲームはまだ終了しません。",
    "game_goes_on": "マスが残っている間は、第3ラウンドより前にゲームは終了しません。",
}


FAULTS: dict[str, Phrase[FaultDetails, Cast]] = {
    FaultCode.DUPLICATE_ID: Phrase(
        lambda d, n: f'Two divers have the id "{d["id"]}".', lambda d, n: f"ID「{d['id']}」のプレイヤーが2人います。"
    ),
    FaultCode.TOO_FEW_DIVERS: Phrase(
        lambda d, n: f"A game needs {d['needed']} divers. For two, set rules.two_divers to true.",
        lambda d, n: (
            f"プレイヤーは{d['needed']}人以上必要です。2人で遊ぶには rules.two_divers を true にしてください。"
        ),
    ),
    FaultCode.UNKNOWN_PLAYER: Phrase(
        lambda d, n: (
            f'No diver has the id "{d["player"]}". The ids are {listed(d["players"])}.'
            + twin(d["player"], d["players"])
        ),
        lambda d, n: (
            f"「{d['player']}」という ID のプレイヤーはいません。ID は {listed_ja(d['players'])} です。"
            + twin_ja(d["player"], d["players"])
        ),
    ),
    FaultCode.OFF_PATH: Phrase(
        lambda d, n: (
            f"{n[d['player']]} is on space {d['position']}, but the path has only {counted(d['deepest'], 'space')}."
        ),
        lambda d, n: f"{n[d['player']]}は{d['position']}マス目にいますが、マスは{d['deepest']}個しかありません。",
    ),
    FaultCode.SPACE_SHARED: Phrase(
        lambda d, n: f"{n[d['other']]} and {n[d['player']]} are both on space {d['position']}.",
        lambda d, n: f"{n[d['other']]}と{n[d['player']]}が、どちらも{d['position']}マス目にいます。",
    ),
    FaultCode.STATUS_MISMATCH: Phrase(_status_mismatch, _status_mismatch_ja),
    FaultCode.PHASE_MISMATCH: Phrase(
        lambda d, n: _PHASE_MISMATCHES[d["reason"]].format(player=n[d["player"]]),
        lambda d, n: _PHASE_MISMATCHES_JA[d["reason"]].format(player=n[d["player"]]),
    ),
    FaultCode.CHIP_COUNT: Phrase(
        lambda d, n: (
            f"The path, loads and treasure hold {counted(d['count'], 'chip')} of level {d['level']}; "
            f"the box has {d['needed']}."
            + (" To play with fewer, set rules.free_setup to true." if d["count"] < d["needed"] else "")
        ),
        lambda d, n: (
            f"レベル{d['level']}の遺跡チップは{d['needed']}枚のはずですが、場・手元・財宝を合わせて{d['count']}枚あります。"
            + ("少ない枚数で遊ぶには rules.free_setup を true にしてください。" if d["count"] < d["needed"] else "")
        ),
    ),
    FaultCode.BLANK_COUNT: Phrase(
        lambda d, n: (
            f"The path has {counted(d['count'], 'blank')}, but should have {d['needed']}: "
            "one for each chip or stack carried."
        ),
        lambda d, n: f"ブランクチップは、手元の遺跡チップと同じ{d['needed']}枚のはずですが、{d['count']}枚あります。",
    ),
    FaultCode.IMPOSSIBLE_VALUE: Phrase(impossible_value, impossible_value_ja),
}
