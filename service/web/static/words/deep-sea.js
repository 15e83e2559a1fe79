// The words of Deep Sea Adventure's screen, as [English, Japanese].

/** @satisfies {Record<string, [string, string]>} */
export const DEEP_SEA_WORDS = {
  samplePlayers: ["Ana, Ben, Cho", "アオイ、ハルト、ミナ"],
  newGame: ["New game", "新しいゲーム"],
  players: ["Players, clockwise, with commas between or one a line", "プレイヤー（時計回り。読点か改行で区切ります）"],
  settings: ["Optional rules", "選択ルール"],
  howManyDivers: [
    "Names given: {0}. A game takes {1} to {2} players, or {3} with an optional rule.",
    "名前が{0}人分あります。プレイヤーは{1}〜{2}人です（選択ルールを使えば{3}人から）。",
  ],
  aboutPlayer: ["The name of player {0}: {1}", "{0}人目の名前：{1}"],

  turnOf: ["{0}'s turn", "{0}の手番"],
  botTurnOf: ["A bot is playing for {0}", "{0}（ボット）の手番"],
  pausedTurnOf: ["{0}'s turn: the bots are paused", "{0}（ボット）の手番：停止中"],
  roundOver: ["Round {0} is over", "第{0}ラウンド終了"],
  turnHelp: [
    "The board shows where a roll can land. With your own dice, type them, or tap where you landed.",
    "盤面の％は、そのマスに止まる確率です。手元のダイスを使うときは、出目を入力するか、止まったマスをタップします。",
  ],
  ifYouRolled: ["If your own dice took you there:", "手元のダイスでそこに止まるなら："],
  hint: ["Hint", "ヒント"],
  hintIs: ["The bot would choose: {0}", "ボットなら「{0}」を選びます。"],
  turnsOver: ["{0} turns over", "{0}がめくったチップ"],
  sinks: ["{0}'s chips sink in this order", "{0}のチップが沈む順"],
  level: ["Level {0}", "レベル{0}"],
  nth: ["No. {0}", "{0}番目"],
  valuesAreGiven: ["No value will be drawn: yours are used.", "点数はランダムには決めず、選んだものを使います。"],
  valuesAreNeeded: ["Pick the values that the chips show for {0}.", "{0}がめくったチップの点数を選んでください。"],
  valuesAreDrawn: [
    "The values will be drawn at random for {0}. With real chips, first enter what they show.",
    "{0}のチップの点数はランダムに決まります。実物のチップを使うときは、先にめくった点数を選んでください。",
  ],

  seats: ["Will they make it back?", "無事に戻れる？"],
  diver: ["Diver", "探検家"],
  getsBack: ["Chance", "生還率"],
  oddsAssume: [
    "If everyone turns back now and takes no more chips.",
    "全員が今すぐ引き返し、もう拾わない場合の確率です。",
  ],
  noOdds: [
    "The odds could not be fetched. The game goes on without them.",
    "生還率を取得できませんでした。ゲームは続けられます。",
  ],
  madeIt: ["made it", "帰還"],
  drowned: ["drowned", "帰還失敗"],
  bot: ["Bot", "ボット"],
  botPlays: ["A bot plays for {0}", "{0}をボットに任せる"],
  isABot: [
    "A bot plays for {0}. Untick it to take the seat.",
    "{0}はボットが担当しています。自分で動かすにはチェックを外してください。",
  ],
  noBotsInFile: [
    "A file holds no bots, so people play every seat. Tick Bot to seat one again.",
    "ファイルにはボットの設定が残らないため、全員が人間の担当です。必要なら「ボット」にチェックを入れ直してください。",
  ],
  pauseBots: ["Pause bots", "ボット停止"],
  resumeBots: ["Resume bots", "ボット再開"],
  leave: ["Leave", "退出"],
  leaves: ["{0} leaves the game", "{0}がゲームから抜ける"],
  reallyLeave: ["Does {0} leave the game for good?", "{0}はゲームから抜けますか？"],
  hasLeft: ["(left the game)", "（途中で退出）"],

  won: ["{0} wins", "{0}の勝利"],
  drawn: ["A draw: {0}", "引き分け：{0}"],
  chipLevels: ["Chips, by level", "財宝のレベル"],
  score: ["Score", "得点"],
  leftCannotWin: ["A player who left cannot win.", "退出したプレイヤーは勝者になれません。"],
  playAgain: ["Play again", "もう一度遊ぶ"],
};
