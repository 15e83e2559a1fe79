// The words of both games' screens, as [English, Japanese].

/** @satisfies {Record<string, [string, string]>} */
export const PAGE_WORDS = {
  "deep-sea-adventure": ["Deep Sea Adventure", "海底探険"],
  "colossal-hunter": ["Colossal Hunter", "コロッサルハンター"],
  otherLanguage: ["日本語", "English"],
  apiDocs: ["The API", "API ドキュメント"],
  credit: [
    "An unofficial tool. Deep Sea Adventure is by Oink Games, and Colossal Hunter by Incog Lab.",
    "非公式のツールです。『海底探険』はオインクゲームズ、『コロッサルハンター』は Incog Lab の作品です。",
  ],
  comma: [", ", "、"],
  cancel: ["Cancel", "キャンセル"],
  dismiss: ["Dismiss", "閉じる"],
  start: ["Start", "開始"],
  send: ["Send", "送信"],
  command: ["Command", "コマンド"],
  examples: ["More actions, as lines to edit", "そのほかの操作（コマンドの例）"],
  nameUsedTwice: ["This name is already in use.", "この名前はすでに使われています。"],
  unplayed: ["Not played. Press a line to edit it.", "実行されなかった行です。押すと入力欄に戻ります。"],
  realDice: ["We use real dice and chips", "実物のダイスとチップを使う"],
  ownDice: ["Your own dice", "手元のダイスの出目"],

  events: ["Events", "できごと"],
  moreEvents: ["Earlier events: {0}", "ほか{0}件のできごと"],
  undo: ["Undo", "戻す"],
  redo: ["Redo", "やり直す"],
  rule: ["Rule {0}", "ルール {0}"],
  details: ["Details for developers", "開発者向けの詳細"],

  games: ["Games", "ゲーム"],
  save: ["Save to a file", "ファイルに保存"],
  load: ["Open a file", "ファイルを開く"],
  earlier: ["Earlier games", "以前のゲーム"],
  earlierCount: ["Earlier games ({0})", "以前のゲーム（{0}）"],
  earlierHelp: [
    "A game that another replaces is kept here, in this browser.",
    "別のゲームに置き換えられたゲームは、このブラウザに残ります。",
  ],
  actionCount: ["Actions: {0}", "行動{0}回"],
  bringBack: ["Bring back", "再開"],
  forget: ["Delete", "削除"],
  reallyForget: ["Delete the game of {0} for good?", "「{0}」のゲームを完全に削除しますか？"],

  waiting: ["Waiting for the service…", "サーバーの応答を待っています…"],
  retry: ["Try again", "再試行"],
  offline: [
    "The service cannot be reached. Nothing has changed.",
    "サーバーに接続できません。ゲームは変わっていません。",
  ],
  timedOut: [
    "The service did not answer in time. Nothing has changed.",
    "サーバーが応答しません。ゲームは変わっていません。",
  ],
  cancelled: ["Cancelled. Nothing has changed.", "キャンセルしました。ゲームは変わっていません。"],
  serviceFailed: [
    "The service is busy or has failed (error {0}). Nothing has changed.",
    "サーバーが混雑しているか、故障しています（エラー {0}）。ゲームは変わっていません。",
  ],
  notRedrawn: [
    "That step is saved, but the new board could not be fetched.",
    "今の操作は保存されましたが、新しい盤面を取得できませんでした。",
  ],
  movedOn: [
    "The game had moved on, so that step was not taken. This is where it stands.",
    "ゲームが先に進んでいたため、今の操作は行いませんでした。これが最新の盤面です。",
  ],
  otherGame: [
    "Another game is open now, so that step was not taken.",
    "別のゲームに切り替わっていたため、今の操作は行いませんでした。",
  ],
  bug: [
    "This page has a bug. Your game is kept: reload the page.",
    "このページに不具合があります。ゲームは保存されています。再読み込みしてください。",
  ],
  unstored: [
    "This browser is not storing the game. Save it to a file before you close the page.",
    "ブラウザにゲームを保存できません。ページを閉じる前にファイルに保存してください。",
  ],
  mended: [
    "Action {0} of the stored game is illegal, so play goes on from before it. The whole of it is under Earlier games.",
    "保存されていたゲームの{0}番目の行動がルール違反のため、その直前から再開します。元の記録は「以前のゲーム」にあります。",
  ],
  notAccepted: ["The service could not use this.", "この内容は受け付けられませんでした。"],
  tooLarge: ["This is too large to open.", "大きすぎて開けません。"],
  notAGame: ["This is not a saved game, a state or a set-up.", "保存したゲーム、状態、初期設定のどれでもありません。"],
  logStops: [
    "The game was not opened, since its action {0} is illegal.",
    "{0}番目の行動がルール違反のため、ゲームを開けません。",
  ],
  logLacksDice: [
    "The game was not opened, since its action {0} lacks its dice or values, and there is no seed to draw them from.",
    "{0}番目の行動に出目や点数がなく、それを決めるシードもないため、ゲームを開けません。",
  ],
  seedDamaged: ["The game was not opened, since its seed is damaged.", "シードが壊れているため、ゲームを開けません。"],
  actionDamaged: [
    "The game was not opened, since its action {0} is damaged.",
    "{0}番目の行動が壊れているため、ゲームを開けません。",
  ],
  stateDamaged: [
    "The game was not opened, since its position is damaged or impossible.",
    "盤面のデータが壊れているか、ありえない内容のため、ゲームを開けません。",
  ],
  diceAreDigits: [
    "Type one digit for each die, not their total.",
    "出目は合計ではなく、ダイス1個につき数字1つで入力します。",
  ],
  badDice: ["Check your dice. {0}", "出目を確認してください。{0}"],

  developer: ["For developers", "開発者向け"],
  noExchange: ["The next request and its reply will be shown here.", "次のリクエストと応答がここに表示されます。"],
  copy: ["Copy as curl", "curl としてコピー"],
  copied: ["Copied", "コピーしました"],
  anyAction: ["Any action as JSON, legal or not", "任意の行動の JSON（ルール違反でも送れます）"],
  editState: [
    "The state. A saved game or a set-up can be pasted too.",
    "状態の JSON（保存したゲームや初期設定も貼り付けられます）",
  ],
  useState: ["Open as a new game", "新しいゲームとして開く"],
  resetState: ["Discard edits", "編集を破棄"],
  restoreDraft: ["Restore a draft ({0})", "下書きを復元（{0}）"],
  staleDraft: ["The game has moved on since this draft was begun.", "この下書きを始めたあとで、ゲームが進んでいます。"],
  reallyUseDraft: [
    "The game has moved on since this draft. Open the draft, and put the game under Earlier games?",
    "下書きのあとでゲームが進んでいます。今のゲームを「以前のゲーム」に移して、下書きを開きますか？",
  ],
  notJson: ["This is not JSON.", "JSON として読めません。"],
  doubts: ["Play cannot have led to the current state:", "今の状態は、通常のプレイでは起こりません："],
};
