"""An audit's sentences, in English and Japanese. None of them calls a game fair or unfair."""

from service.referee.lines import Said

# The arguments and the file.
NO_FILE = Said(
    "Give the game's JSON file, and then its hashes: divemaster audit GAME.json HASH...",
    "ゲームの JSON ファイルと、続けてハッシュを指定してください：divemaster audit GAME.json HASH...",
)
NO_HASH = Said(
    "No hash was given. After the file, give each hash that the host published, in order.",
    "ハッシュがありません。ファイル名のあとに、ホストが公開したハッシュをすべて順に指定してください。",
)
NOT_A_HASH = Said(
    'Hash {number} is not a SHA-256, which has 64 hexadecimal digits. It is "{given}", of length {length}.',
    "{number}番目のハッシュが SHA-256（16進数で64桁）ではありません。指定値は「{given}」（{length}文字）です。",
)
NO_SUCH_FILE = Said('There is no file "{path}".', "「{path}」というファイルはありません。")
CANNOT_OPEN = Said('Cannot read "{path}": {cause}.', "「{path}」を読めません（{cause}）。")
EMPTY = Said("The file is empty.", "ファイルが空です。")
NOT_TEXT = Said(
    "The file is not valid {encoding} at byte {byte}. Save it as UTF-8, or as UTF-16 with a byte-order mark.",
    "ファイルの文字コードが {encoding} として正しくありません（{byte}バイト目）。"
    "UTF-8 か、BOM 付きの UTF-16 で保存してください。",
)
NOT_JSON = Said(
    "The file is not JSON: {cause} at line {line}, column {column}.",
    "ファイルを JSON として読めません。{line}行目の{column}文字目を確認してください。",
)
NOT_A_LOG = Said(
    'The file must hold one JSON object, with "state", "actions" and "seeds".',
    'ファイルの内容は、"state"、"actions"、"seeds" を持つ1つの JSON オブジェクトにしてください。',
)
FLAWED = Said("In the file, at {pointer}: {text}", "ファイルの {pointer}：{text}")

# A check that does not hold.
OTHER_COUNT = Said(
    "Each seed needs one hash. Seeds in the file: {seeds}. Hashes given: {hashes}.",
    "シード1つにつきハッシュが1つ必要です。ファイルのシードは{seeds}個、指定されたハッシュは{hashes}個です。",
)
OTHER_HASH = Said(
    "Hash {number} is not the SHA-256 of seed {number}.",
    "{number}番目のハッシュは、シード{number}の SHA-256 ではありません。",
)
OUT_OF_ORDER = Said(
    "Hash {number} is that of seed {other}, not of seed {number}. Give the hashes in the order they were published.",
    "{number}番目のハッシュは、シード{number}ではなくシード{other}のものです。公開された順に指定してください。",
)
HASHED_WITH_LINE_BREAK = Said(
    "Hash {number} is not that of seed {number} alone, but of the seed and a line break, as `echo` writes it.",
    "{number}番目のハッシュは、シード{number}そのものではなく、末尾に改行を付けた値（`echo` の出力）のものです。",
)
SEED_TWICE = Said(
    "Seed {number} repeats seed {other}, so it rolls dice that had been seen already.",
    "シード{number}はシード{other}の繰り返しで、すでに見た出目がもう一度出ます。",
)
START_UNCOVERED = Said(
    'No seed covers the start of the log: the first seed\'s "from" is {start}, not 0.',
    '記録の先頭に対応するシードがありません。最初のシードの "from" が 0 ではなく {start} です。',
)
SEED_MISPLACED = Said(
    'The seeds do not cover the log in order: seed {number}\'s "from" is {start}, not from {least} to {most}.',
    'シードが記録の順に並んでいません。シード{number}の "from" は {start} で、{least}〜{most} の範囲にありません。',
)
NOT_NEW = Said(
    "The first state is not that of a new game, at {pointer}: {text}",
    "最初の状態が、新しいゲームのものではありません（{pointer}）。{text}",
)
DIFFERS = Said(
    "The file has {logged}, and a new game has {new}.", "ファイルでは {logged}、新しいゲームでは {new} です。"
)
LIST_OF = Said("a list of {length}", "{length}件の配列")
AT_ACTION = Said("Action {number}, at /actions/{index}: {text}", "{number}番目のアクション（/actions/{index}）：{text}")
NO_OUTCOME = Said(
    "The log leaves out its dice or values, so they cannot be checked.",
    "出目や点数が記録されていないため、検証できません。",
)
MAY_BE_TYPED = Said(
    " Numbers that somebody typed in fail too, since no audit can check them.",
    "手で入力した値も、検証できないためこの結果になります。",
)

# The report.
CHECKED = Said(
    "Checked:\n"
    "- The hashes are those of the file's seeds, in order, and no seed comes twice.\n"
    "- The seeds cover the log from its first action.\n"
    "- The first state is that of a new game.\n"
    "- Every action is legal, and its dice or values follow from its seed.",
    "検証したこと：\n"
    "- ハッシュはファイルのシードと順に一致し、シードに重複はありません。\n"
    "- 最初のアクションから、すべてに対応するシードがあります。\n"
    "- 最初の状態は、新しいゲームのものです。\n"
    "- どのアクションもルールどおりで、出目と点数はシードから決まるものです。",
)
COMPARE = Said(
    "Not checked: that this is the game you saw. Compare the rest with what you saw.",
    "検証していないこと：これが実際に遊んだゲームかどうか。以下を、自分が見たものと比べてください。",
)
GAME = Said("Game: {title}", "ゲーム：{title}")
PLAYERS = Said("Players: {players}", "プレイヤー：{players}")
SETTINGS = Said("Settings: {settings}", "設定：{settings}")
DEFAULTS = Said("the defaults", "すべて標準")
ACTIONS = Said(
    "Actions: {count} ({audited} with dice or values)", "アクション：{count}件（出目や点数があるものは{audited}件）"
)
SEED_USED = Said("Seed {number}: took over at action {first}", "シード{number}：{first}番目のアクションから")
SEED_UNUSED = Said("Seed {number}: never used in this log", "シード{number}：この記録では使われていません")
SEED_GIVEN_AWAY = Said(
    "Warning: seed {number} has over {most} bytes, so anybody who saw its hash could foresee its dice.",
    "注意：シード{number}は{most}バイトを超えるため、ハッシュを見た人は誰でも出目を予測できました。",
)
FIRST_BOARD = Said("First board:", "最初の盤面：")
LAST_BOARD = Said("Last board:", "最後の盤面：")
RESULT = Said("Result: {text}", "結果：{text}")
NO_RESULT = Said(
    "Result: none. Make sure that play stopped here, since a log whose last actions were cut passes too.",
    "結果：なし。末尾のアクションを削った記録も検証を通るため、実際にここで終わったか確かめてください。",
)
