### Japanese. This translation is model-made: see docs/languages.md.

## The page

language-name = 日本語
language-missing = 言語「{ $name }」を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
page-loading = 読み込み中…
page-crashed = 問題が起きたため、ゲームを続けられません。これまでのゲームは保存されています。
page-reload = ページを再読み込み

## The buttons of every game

new-game = 新規
menu = メニュー
home = ホーム
home-continue = 続ける
home-back = 盤に戻る
home-today = 今日
home-play = 遊ぶ
home-improve = 上達する
home-open-file = 棋譜、定石、リプレイ
today-minefield = 地雷原
today-not-played = 未挑戦
today-tried = もう一度
today-cleared = クリア
today-exploded = 爆発
today-my-streak = 連続記録
today-no-streak = 連続記録を始めよう
today-streak = { $count }日連続
today-longest = 最長：{ $count }日
today-about = 毎日、その日の問題を解くか地雷原をクリアしましょう。{ $time }に新しくなります。
today-done = 達成
today-previous-month = 前の月
today-next-month = 次の月
today-shared = Takeback { $number }日目
today-shared-puzzle = { $first ->
    [yes] 問題に一発で正解
   *[no] 問題に正解
}
learn = 学ぶ
puzzles = 問題集
my-games = マイ記録
share = 共有
settings = 設定
game-file = ファイル
undo = 待った
hint = ヒント
go-back = 戻る
go-forward = 進む
more = 他
open-file = ファイルを開く…
open-export = 書き出す…
move-box = 着手
move-box-prompt = 手を入力
move-box-close = 入力欄を閉じる
dismiss = 閉じる
dismiss-note = お知らせを閉じる
retry = 再試行
thinking = 考え中…
tap-again = もう一度{ $square }をタップで着手。

## A previewed line

preview-previous = 手順の前の手
preview-next = 手順の次の手
preview-place = { $number } / { $count }
preview-close = プレビューを閉じる

## An opened file

file-dismiss = ファイルの注意を閉じる
file-size = サイズ
encoding = 文字コード
encoding-guess = 自動
file-other-games = ほかの棋譜

## The parts of the page

board = 盤面
coach = コーチ
history = 履歴
history-purpose = 打った手がここに並びます。クリックすればその手に戻って、別の手を試せます。元の手順も消えません。
history-start = 開始
history-branch = 分岐 { $played }
history-delete-branch = { $played }からの分岐を削除
history-undo-delete = 元に戻す

## Five in a row: panels

play-the-computer = CPUと対戦
aim-takeback = いつでも「待った」ができます。
player-change = このプレイヤーを変更
player-games-won = 勝ち数：
seat-title = 誰が打つ？
seat-played-by = { side-name }は誰が打つ？
seat-person = 人
seat-person-about = この端末で打ちます。
seat-reset-score = 成績をリセット
seat-reset-question = この二人の成績をゼロに戻しますか？対局は残ります。
danger-think-again = 考え直す
danger-play-anyway = そのまま打つ
preview-add = 履歴に追加
hint-show-line = 手順を見る
computer-waits = 前の局面を見ている間、CPUは待っています。
computer-go-on = 続行
computer-move-now = すぐ打つ
play-again = もう一局
next-level = 次は{ $level }
analysis-waiting = CPUの着手を待っています。
analysis-depth = 深さ { $depth }
chances-of = { side-name }の勝率

## Review: panel

review = 検討
review-running = 対局を検討中…
review-cancel = 中止
review-progress = 検討済みの局面
review-close = 検討を閉じる
review-deeper = 深く読む
review-start = 見てみる
review-resume = 検討に戻る
chart = 勝率の推移
chart-yours = あなたの勝率
chart-value = { $number }手目：{ side-name } { $percent }%
task-place = { $number } / { $count }
task-previous = 前の局面
task-next = 次へ
task-done = 完了
task-show-answer = 答え
task-try-again = もう一度
task-why = なぜ？
task-play-on = 続きを打つ

## Five in a row: settings

settings-warn = 2手以内に負ける手を打つ前に警告する
pieces = 石の種類
settings-thinking-time = 名人が1手に使う時間
settings-seconds = { $count }秒

## Minesweeper: panels

mines-counter = 地雷
mines-time = 時間
mines-restart = 最初から
mines-flag-mode = 旗モード
mines-odds = 確率
mines-same-board = 同じ盤面で再挑戦
mines-try-fewer = 地雷{ $count }個で試す
mines-allow-guessing = 運ゲーを許可
mines-take-it-back = 1手戻す
mines-show-why = 理由を見る
proof-by-steps = 順に見る
proof-previous = 前のステップ
proof-next = 次のステップ
proof-place = ステップ { $number } / { $count }
proof-close = ステップを閉じる

## Lessons and puzzles: buttons

lessons-all = レッスン一覧
lessons-next = 次：{ $title }
lessons-all-done = すべて修了
lessons-progress = 修了したレッスン
lesson-done = 完了
lesson-next-step = 次へ
lesson-next = 次のレッスン
lesson-play-minesweeper = マインスイーパーへ
lesson-try-puzzle = 問題に挑戦
puzzle-try-again = もう一度
puzzle-solved = 正解
puzzle-next = 次の問題
puzzle-another = 別の問題
puzzle-whole-board = 盤全体
puzzles-all = 問題一覧
puzzles-difficulty = 難しさ
puzzles-my-level = 自分のレベル
puzzles-theme = テーマから選ぶ
puzzles-more = ほかの問題
puzzles-own = 自分の対局から
puzzles-own-none = 自分の対局を検討すると、逃したチャンスがここで問題になります。

## Sheets

close = 閉じる
cancel = キャンセル
settings-language = 言語
settings-theme = テーマ
settings-sound = 音と振動
settings-coordinates = すべての盤に座標を表示
settings-move-numbers = 手順の番号を表示
settings-threats = 追い手を表示：四に四角、活三に三角
settings-aim-first = マスが小さいときは、1回目のタップで選び、2回目で打つ
choose-game = 棋譜を選ぶ
choose-game-count = このファイルには棋譜が{ $count }件あります。
choose-game-files = ファイルは { $number } 個です。1 つ開くか、すべて追加できます。
choose-game-add-all = すべて棋譜集に追加
choose-game-add-own = すべてマイ記録に追加
choose-game-own = 自分の対局です
choose-game-rule = 記載がない場合のルール
choose-game-prompt = 名前や番号で検索
choose-game-first-only = 最初の { $number } 局だけを表示しています。すべて追加すると全対局を検索できます。
filter = 絞り込み
export = 書き出し
export-sgf = すべての分岐を含む棋譜。
export-psq = 本譜。Piskvork用。
export-moves-name = 手順テキスト
export-moves = 本譜を文字列で。
export-mbf = ほかのマインスイーパー用の盤面。途中のゲームは「補助あり」になります。
share-link = リンク
share-by-hand = このブラウザーではリンクの共有やコピーができませんでした。ここからコピーしてください。

## Keys

keys = キー操作
keys-arrows = 矢印キー
keys-arrows-effect = 盤上を移動。盤の外では、左右で1手戻る・進む
keys-ends = Home、End
keys-ends-effect = 行の端へ移動。盤の外では、ゲームの最初・最後へ
keys-play = Enter、Space
keys-play-effect = そのマスに打つ・開く
keys-flag-effect = 旗を立てる・外す
keys-step = , と .
keys-step-effect = 1手戻る・進む
keys-jump = < と >
keys-jump-effect = 最初・最後へ
keys-undo-effect = 待った（自分の番まで戻る）
keys-type-effect = 手を入力：h8、行と列（2 3 など）、flag c4
keys-board-effect = 盤面へ移動
keys-new-game-effect = 同じ設定で新規ゲーム
keys-list-effect = この一覧

## My games

library-prompt = 名前・対局者・大会で検索
library-select = { $title }を選択
library-select-all = 全選択
library-rename = { $title }の名前を変更
library-name = 名前
library-save = 保存
library-delete = { $title }を削除
library-delete-selected = { $count }件削除
library-undo-delete = { $count }件を元に戻す
library-show-more = もっと見る
collection = 棋譜集
collection-unnamed = 貼り付けた対局
collection-rename = 棋譜集の名前を変更
collection-delete = 棋譜集を削除
collection-undo-delete = { $title } の削除を取り消す
collection-damaged = この棋譜集には読み込めない対局があります。ファイルかバックアップをもう一度取り込んでください。
search-in = 対象
search-everything = すべての対局
search-filters = 絞り込み条件
search-any = 指定なし
search-player = 対局者
search-side = 手番
search-years = 年（例: 2015-2020）
search-opening = 珠型
search-found = 棋譜集: { $number } 局
selection-export = { $number } 件を書き出す
selection-review = { $number } 件を検討
selection-exported = SGF に書き出した対局: { $number }。
selection-no-minesweeper = マインスイーパーは SGF に保存できません。
selection-reviewed = 検討済み: { $done } / { $total }
selection-close-review = 検討を閉じる
selection-lost-by = { side-name }の { $number } 手目 { $square } が敗着
selection-mistake = { side-name }の { $number } 手目 { $square } が悪手のようです
selection-no-mistake = 決定的な悪手は見つかりませんでした
library-throwaways = 失敗・中断したマインスイーパー{ $count }件
library-may-be-evicted = 空き容量が減ったり、しばらくアクセスがなかったりすると、ブラウザーが記録を消すことがあります。バックアップを取っておいてください。サイトをホーム画面に追加すると消えにくくなりますが、追加した先は空の状態で始まることがあります。バックアップを保存し、ホーム画面に追加してから、そこでバックアップを読み込んでください。
trash-title = 最近削除した項目
trash-kept = 削除したゲームと分岐は、ここに{ $days }日間残ります。
trash-restore = 復元
trash-purge = 完全に削除
trash-purge-all = すべて完全に削除…
trash-confirm = はい、{ $count }件を完全に削除
trash-branch-from = { $title }の{ $square }からの分岐
trash-branch = { $title }の分岐
trash-deleted-on = { $date }に削除
trash-takes-room = 削除したゲームは、「最近削除した項目」で完全に削除するまで容量を使います。
backup-export = バックアップ保存
backup-import = バックアップ読込…
import-files = ファイルを追加…
import-folder = フォルダーを追加…
import-cancel = 読み込みを中止
import-progress = 読み込んだゲーム
results-against = 相手
results-won = 勝ち
results-won-with-help = 補助あり勝ち
results-drawn = 引分
results-lost = 負け
results-best-time = ベスト

## New game

new-game-kind = ゲーム
new-game-opponent = 相手
new-game-computer = CPU
new-game-two-people = 2人で対戦
new-game-level = レベル
new-game-who-starts = 先手
new-game-i-start = 自分
new-game-computer-starts = CPU
new-game-toss = くじ引き
new-game-x-starts = Xが先手
new-game-o-starts = Oが先手
new-game-one-starts = 1Pが先手
new-game-two-starts = 2Pが先手
new-game-more = 詳細設定
new-game-width = 横
new-game-height = 縦
new-game-run = 並べる数
new-game-mines = 地雷
rule = ルール
new-game-fair-start = 互角スタート：どちらも有利にならないよう、数個の石を置いて始める
new-game-deal = 配置
new-game-minefield = { $size }、地雷{ $count }個
new-game-play = 開始

## Lists and paragraphs

sentence-separator = {""}
list-separator = 、
list = { $others }、{ $last }

## The two sides

side-name = { $side ->
    [Red] 赤
    [Yellow] 黄
    [Black] 黒
    [White] 白
   *[mark] { $side }
}
other-name = { $other ->
    [Red] 赤
    [Yellow] 黄
    [Black] 黒
    [White] 白
   *[mark] { $other }
}

## Squares, for a screen reader

square-empty = 空き
square-covered = 未開
square-flag = 旗
square-mine = 地雷
square-winning = 勝ちの並び
square-forbidden = 禁点
square-last = 直前の手
square-aimed = 選択中
square-advised = おすすめ
square-basis = ヒントの一部
square-area = 注目する範囲内
square-four = 四の一部
square-three = 活三の一部
square-exploded = 爆発
square-wrong-flag = 誤り
square-proved-mine = 地雷確定
square-mistake = 実戦の手
square-question = はてなマーク
square-wrong-try = 不正解の手
square-move = { $number }手目
square-preview = プレビューの{ $number }手目、{ side-name }
square-odds = 地雷の確率{ $percent }%
square-leads-to-win = 勝ちになる手
square-leads-to-draw = 引き分けになる手
square-leads-to-loss = 負けになる手
square-candidate = 解析の候補{ $letter }
square-chances = 有力な手、勝率{ $percent }%
square-win = 勝ち
square-draw = 引分
square-loss = 負け

## Moves in the history

move-open = 開く
move-chord = コード
move-flag = 旗
move-unflag = 旗解除
verdict-mistake = 疑問手
verdict-missed-win = 勝ち逃し
verdict-losing = 敗着

## The games

game-tic-tac-toe = 三目並べ
game-five-in-a-row = ○×五目
game-gomoku = 五目並べ
game-renju = 連珠
game-caro = カロ
game-minesweeper = マインスイーパー
mines-beginner = 初級
mines-intermediate = 中級
mines-expert = 上級
title-row = { $run }目並べ { $size }
title-row-with-rule = { $run }目並べ { $size }・{ rule-word }
title-mines-preset = マインスイーパー { $preset }
title-mines-daily = マインスイーパー { $number }日目 { $preset }
title-mines = マインスイーパー { $size }・{ $count }個
title-puzzle = 問題

## Rules

rule-freestyle = 禁手なし
rule-exact = 長連無効
rule-caro-exact = カロ・長連無効
rule-word = { $rule ->
   *[freestyle] 禁手なし
    [exact] 長連無効
    [renju] 連珠
    [caro] カロ
    [gravity] 重力あり
    [caro-exact] カロ・長連無効
}
foul-name = { $foul ->
   *[overline] 長連（6つ以上の並び）
    [two-fours] 四々
    [two-threes] 三々
}
aim-freestyle = 縦・横・斜めのどれかに{ $run }個並べれば勝ち。
aim-exact = ちょうど{ $run }個並べれば勝ち。それより長いと勝ちになりません。
aim-renju = 5個並べれば勝ち。先手の三々・四々・長連は禁手です。
aim-caro = 両端をふさがれずに5個、または6個並べれば勝ち。
aim-caro-exact = 両端をふさがれずに、ちょうど5個並べれば勝ち。
size-and-aim = { $size }。{ $aim }
near-miss-overline = { $square }は長連なので勝ちになりません。勝ちはちょうど{ $run }個のときだけです。
near-miss-blocked = { $square }の五連は両端がふさがれているので、勝ちになりません。
deal-no-guess = 運ゲーなし
deal-no-guess-promise = 初手でまとまった範囲が開き、あとは推理だけで解けます。
deal-opening = 初手空白
deal-opening-promise = 初手でまとまった範囲が開きます。その後は運任せになることもあります。
deal-safe = 初手安全
deal-safe-promise = 初手は地雷になりません。その後は運任せになることもあります。

## The computer's levels

level-random = ランダム
level-random-about = どこにでも打ちます。はじめての方に。
level-easy = 初級
level-easy-about = 自分の石は並べますが、相手の並びをよく見落とします。
level-casual = 初中級
level-casual-about = よく止めますが、ときどき忘れます。
level-medium = 中級
level-medium-about = 相手の並びは止めますが、わなは仕掛けません。
level-skilled = 中上級
level-skilled-about = 数手先まで考えます。
level-tough = 準上級
level-tough-about = もっと先まで読み、だまされにくいです。
level-hard = 上級
level-hard-about = わなを仕掛け、相手のわなもたいてい見破ります。
level-expert = 達人
level-expert-about = じっくり形を作ってから攻めます。
level-ace = エース
level-ace-about = 勝ち筋をすばやく見つけます。
level-veteran = ベテラン
level-veteran-about = 小さなミスもとがめてきます。
level-elite = 精鋭
level-elite-about = こちらの作戦を先に見抜きます。
level-champion = 王者
level-champion-about = ずっと先まで読みます。上は名人だけです。
level-master = 名人
level-master-about = CPUが全力で打ちます。
ladder = 全員に勝とう
ladder-go-second = 後手で打つ
ladder-stars = 勝つと星1つ。助けなしで勝つと1つ、後手で勝つともう1つ。
ladder-draw = ここでは名人に勝てないので、引き分けでも星がもらえます。
ladder-older = 金色のふちの星は、前にどれかのゲームで勝った分です。
stars = 星：3つ中{ $count }つ。
stars-older = 前の勝ちの分：{ $count }つ。

## Pieces and themes

look-marks = XとO
look-stones = 碁石
theme-wood = 木目
theme-slate = 石板
theme-jade = 翡翠
theme-ink = 墨
theme-classic = クラシック

## Players and status

player-you = あなた
player-one = 1P
player-two = 2P
player-plays = { side-name }番
player-computer = CPU
status-to-move = { side-name }の番
status-thinking = { side-name }が考え中…
status-finding-opening = 互角の局面を準備中…
status-wins = { side-name }の勝ち
status-draw = 引き分け
seat-score = { $won }勝{ $lost }敗{ $drawn }分け。
announce-move = { $number }手目：{ $played }。

## Five in a row: the end

game-over = ゲームは終了しました。
ending-you-won = あなたの勝ち！
ending-you-lost = あなたの負け
ending-foul = 最後の手は{ foul-name }で、連珠の禁手です。
ending-side-line = これはお試しです。対局の結果は変わりません。
ending-side-line-alone = これはお試しです。対局に結果はありません。
ending-not-main-line = これはこの対局の本譜ではありません。
ending-between-people = 終局後も「待った」ができます。
ending-no-computer-move = { $level }が打っていないので、成績には入りません。
ending-won-unaided = 自力で{ $level }に勝ちました。
ending-won-with-hints = ヒントを使って{ $level }に勝ちました。
ending-won-with-takebacks = 待ったを使って{ $level }に勝ちました。
ending-won-with-both = ヒントと待ったを使って{ $level }に勝ちました。
ending-lost = { $level }に負けました。理由は「検討」で。
ending-drew = { $level }と引き分けました。
recorded-draw = この対局は引き分けと記録されています。
recorded-win = この対局は{ side-name }の勝ちと記録されています。

## Minesweeper: the course and the end

status-unopened = 好きなマスを開こう
status-start-at = { $square }から開始
status-dealing = 配置中…
status-sweeping = クリアを目指そう
status-won = クリア！
status-lost = 地雷を踏みました
status-lost-by-risk = 地雷！ 余計なリスクでした
status-lost-avoidably = 地雷！ 避けられました
status-lost-by-luck = 地雷！ 不運でした
first-square-given = { $square }を開きましょう。この盤面の安全な開始マスです。
first-square-unknown = この盤面は配置済みなので、初手はどこを開いても運任せです。
first-square-any = { $square }など、好きなマスを開きましょう。初手が地雷になることはありません。
mines-best-time = 自己ベスト更新！
mines-cleared = クリアしました
mines-exploded = 地雷でした
mines-side-line = これはおまけの挑戦です。ゲームの記録は変わりません。
mines-figures = { $seconds }秒 · 3BV { $bbbv } · { $speed } 3BV/s · 効率 { $percent }%
mines-figures-with-help = { $figures } · 補助あり
announce-opened = { $played }：{ $number }。{ $opened }マス開き、残り{ $left }マス。
announce-flagged = { $played }。残りの地雷は{ $count }個。

## Puzzles

puzzle-to-move = { side-name }の番です。
puzzle-wrong = 不正解です。
puzzle-right = 正解！
puzzle-renju = 連珠ルール：黒は三々・四々・長連が禁手です。
puzzle-rule = ルール：{ $name }。
goal-win = { $count }手で勝ってください。
goal-hold = 攻めを止める手を見つけてください。
ruling-right = その調子。続けましょう。
ruling-solved = 正解です。
ruling-loses = その手だと、{ other-name }に{ sure-win }があります。
ruling-ends-game = その手だと、勝てないまま終局します。
ruling-out-of-moves = 今のが最後の1手でしたが、勝ちになりません。
ruling-answered = { $count ->
    [1] { other-name }に{ $square }と受けられ、残り1手では勝てません。
   *[other] { other-name }に{ $square }と受けられ、残り{ $count }手での勝ちは見つかりません。
}
puzzle-name = 第{ $number }問
puzzle-own-name = 自分の対局から 第{ $number }問
puzzle-daily = 今日の問題
puzzles-solved = { $count }問中{ $solved }問正解
puzzle-unrated = この問題ではレートは変わりません。
puzzle-details = { $themes } · 難しさ{ $points }。
rating-at-first = レートは{ $points }から始まります。一度で正解すると上がります。
rating-short = レート{ $points }
rating = { $count }問に挑戦して、レートは{ $points }です。
rating-change = あなたのレート：{ $points }（{ $change }）。
rating-at-stake = 間違えたりヒントを見たりすると、レートが下がります。
rating-missed = この問題は不正解として数えます。
tactic-attack = 攻め
tactic-defence = 防ぎ
tactic-fours = 四追い
tactic-four-three = 四三
tactic-two-threes = 三々
tactic-two-fours = 四々
tactic-quiet-move = 呼手
tactic-forbidden-point = 禁点
tactic-about = { $theme ->
    [attack] 勝ちを見つける
    [defence] 相手の勝ちを止める
    [fours] 四を続けて打つ
    [four-three] 四と三を同時に
    [two-threes] 三を2つ同時に
    [two-fours] 四を2つ同時に
    [quiet-move] 準備してから攻める
    [four-in-a-row] 駒が落ちるゲーム
    [renju] 黒に禁手がある
   *[forbidden-point] 黒が打てない点
}
puzzle-run-title = 問題ラッシュ
puzzle-run-detail = 3分間
puzzle-run-about = 3分間でできるだけ多く解きましょう。だんだん難しくなり、間違えると{ $seconds }秒減ります。
puzzle-run-ready = 準備はいい？
puzzle-run-start = スタート
puzzle-run-restart = 最初から
puzzle-run-score = 正解
puzzle-run-time-left = 残り時間
puzzle-run-skip = スキップ（{ $seconds }秒減る）
puzzle-run-missed = ミス！{ $seconds }秒減ります。
puzzle-run-no-hints = 問題ラッシュではヒントは使えません。
puzzle-run-over = 時間切れ！
puzzle-run-solved = { $count }問正解しました
puzzle-run-misses = ミスは{ $count }問。
puzzle-run-record = 自己ベスト更新！
puzzle-run-to-beat = 自己ベストは{ $best }問です。
puzzle-run-best = ベスト：{ $best }

## Shapes

five-name = { $run ->
    [5] 五連
   *[other] { $run }連
}
four-name = { $run ->
    [5] 四
   *[other] { LESS($run, 1) }連
}
open-three-name = { $run ->
    [3] 両側の空いた1個
    [5] 活三
   *[other] 両端の空いた{ LESS($run, 2) }連
}
shape-name = { $shape ->
   *[quiet] 呼手
    [open-three] { open-three-name }
    [four] { four-name }
    [two-threes] { $run ->
        [5] 三々
       *[other] 2方向同時の「{ open-three-name }」
    }
    [four-three] { $run ->
        [5] 四三
       *[other] { four-name }と「{ open-three-name }」の両狙い
    }
    [open-four] { $run ->
        [5] 棒四
       *[other] 両端の空いた{ four-name }
    }
    [two-fours] { $run ->
        [5] 四々
       *[other] { four-name }の両狙い
    }
    [five] { five-name }
}
forced-win = { $moves ->
    [none] 必勝手順
    [0] 1手勝ち
    [1] 1手勝ち
   *[other] { $moves }手の必勝手順
}
sure-win = { forced-win }

## What makes a forced win unstoppable

win-by-shape = 決め手は{ shape-name }です。
win-by-forbidden-point = 決め手は、黒が禁手で止められない四です。

## Hints

hint-play = { $square }に打ちましょう。
hint-wins = これで勝ちです。
hint-blocks-four = 放っておくと次に負ける、{ other-name }の{ four-name }を止めます。
hint-block-forbidden = もう防げません。{ other-name }の四は{ $gap }で止めるしかありませんが、そこは{ side-name }の禁点です。
hint-makes = { shape-name }になります。
hint-must-answer = { other-name }は受けるしかありません。
hint-prepares = 地味に見えますが、攻めの準備になります。
hint-stops-three = { other-name }の{ open-three-name }を止めます。
hint-forestalls = { other-name }が{ shape-name }を作れる場所に先着します。
hint-holds-draw = 安全な手です。互いに最善なら引き分けです。
hint-joins = 印の付いた石と同じ筋に並びます。
hint-hinders = 印の付いた{ other-name }の石をじゃまします。
hint-joins-and-hinders = 自分の筋を伸ばし、{ other-name }のじゃまもします。
hint-no-room = ここを通る筋ではもう勝てないので、手番を渡すだけの手です。
hint-has-room = ここには筋を伸ばす広さがあります。
hint-second-gap = ただし{ other-name }には勝つ場所がもう1つあり、両方は止められません。
hint-lost-anyway = ただしどこに打っても、{ other-name }に{ sure-win }があります。
hint-starts-win = ここから{ sure-win }が始まります。
danger = 注意！その手だと、{ other-name }に{ sure-win }があります。

## A hint's first two presses

idea-wins = この1手で勝てます！
idea-blocks-four = { other-name }が次の手で勝とうとしています。どこでしょう？
idea-block-forbidden = { other-name }に四があります。{ side-name }は止められるでしょうか？
idea-lost = どこに打っても、{ other-name }に{ forced-win }があります。できるだけ粘りましょう。
idea-starts-win = 必勝手順があります。まずは{ shape-name }から。
idea-makes = { shape-name }になる手を探しましょう。
idea-prepares = 必勝手順があります。最初は地味に見える手です。
idea-stops-three = { other-name }に{ open-three-name }があります。止めましょう。
idea-forestalls = { other-name }が{ shape-name }を狙っています。先回りしましょう。
idea-holds-draw = どちらも間違えなければ引き分けです。安全な手を探しましょう。
idea-joins = 印の付いた自分の石と並べましょう。
idea-hinders = { other-name }の石をじゃましましょう。
idea-joins-and-hinders = 自分の筋を伸ばしながら、{ other-name }のじゃまをしましょう。
idea-has-room = 周りが広く空いた場所を探しましょう。
idea-no-room = 手番を渡すだけの手を探しましょう。
hint-again-for-area = もう一度「ヒント」で場所がわかります。
hint-again-for-move = 色の付いた範囲です。もう一度「ヒント」で答えが出ます。

## Analysis

evaluation-won = 読み切り：{ side-name }に{ forced-win }があります。
evaluation-drawn = 読み切り：互いに最善なら引き分けです。
evaluation-open = エンジンの見立てでは、勝率は{ side-name }が約{ $percent }%、{ other-name }が約{ $other_percent }%です。
evaluation-each-square = 各マスに、そこへ打った場合の結果を表示しています。
outlook-win = 必勝
outlook-draw = 引分
outlook-loss = 負け
outlook-chances = 約{ $percent }%

## Review: summary

summary-won = あなたの勝ち
summary-won-by-resignation = 相手が投了しました
summary-won-on-time = 時間切れであなたの勝ち
summary-lost = あなたの負け
summary-resigned = あなたは投了しました
summary-out-of-time = 時間切れになりました
summary-so-far = ここまでの対局
summary-your-accuracy = あなたの正確度
summary-accuracy = { $name }の正確度
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] まだ負けではなく、あなたの勝率は約{ $percent }%でした。
   *[no] まだ負けではなく、{ side-name }の勝率は約{ $percent }%でした。
}
summary-no-mistakes = 大きなミスは見つかりませんでした。
summary-no-hope = ミスは、すでに苦しくなってからのものだけです。
summary-to-learn = 学べる手が{ $count }つあります。

## Review: tasks and answers

moment-of = { $name }：{ $heading }
moment-best = { $you ->
    [yes] あなたの一番の手
   *[no] 一番の手
}
moment-best-wins = { $you ->
    [yes] ここからは、あなたの必勝でした。
   *[no] ここからは、{ side-name }の必勝でした。
}
moment-missed-win = { $you ->
    [yes] 勝ちを逃しました
   *[no] 勝ちの見逃し
}
moment-missed-threat = { $you ->
    [yes] 狙いを見落としました
   *[no] 狙いの見落とし
}
moment-turned = ここが分かれ目
moment-mistake = もっと良い手がありました
moment-losing = この手は負けになります
task-missed-win = { $you ->
    [yes] あなたに{ sure-win }がありました。見つけられますか？
   *[no] { side-name }に{ sure-win }がありました。見つけられますか？
}
task-threat = { other-name }の{ shape-name }を、印の手は止めていません。止められますか？
task-losing = 印の手だと{ other-name }の必勝です。もっと良い手を見つけられますか？
task-mistake = { $you ->
    [yes] 印の手で、あなたの勝率は約{ $before }%から{ $after }%に。もっと良い手は？
   *[no] 印の手で、{ side-name }の勝率は約{ $before }%から{ $after }%に。もっと良い手は？
}
task-forbidden = その手は禁手なので、すぐに負けです。
task-late = すでに苦しい局面でしたが、印の手で{ other-name }の必勝になりました。
task-still-behind = それでも{ other-name }がかなり優勢です。
answer-is-safe = 緑の手なら安全です。
answer-holds = 緑の手なら、{ other-name }の勝ちは見つかりません。
answer-improves = CPUなら緑の手を打ちます。勝率は約{ $percent }%のままです。
answer-allows = 1の手の後、{ other-name }に{ sure-win }があります。
try-wins-now = 正解！これで勝ちです。
try-wins = 正解！これで必勝です。続きを打って勝ち切りましょう。
try-is-safe = 正解！安全な手です。
try-holds = 正解！これなら{ other-name }の勝ちは見つかりません。
try-improves = 正解！CPUも、こちらがずっと良いと見ています。
try-blocks = 正解！これで止まります。
try-repeats = それは対局で打った手です。別の手を試しましょう。
try-loses = 残念。その手だと{ other-name }に{ sure-win }があります。
try-misses = 残念。その手では勝ちが見つかりません。
try-no-better = おしい。もっと良い手があります。
try-leaves = 残念。狙いが残っています。
try-illegal = そこには打てません。

## Minesweeper: hints and verdicts

chance = { $percent }%
chance-tiny = 1%未満
chance-huge = 99%超
claim-certain = { $findings }で確定です。
claim-guess = 確実に安全なマスはありません。選ぶなら{ $square }が最善で、地雷の確率は{ $chance }です。
claim-one-certainty = ただし、確実なことが1つあります。
claim-only-mines = 残りはすべて地雷です。
claim-tangled = 数字1つや2つからわかる安全なマスはありません。複雑すぎて、正確な確率も出せません。
claim-impossible = これらの数字がすべて正しいことはありえません。
claim-provable-mine = 見抜ける地雷でした。{ $hit }が地雷だと数字からわかります。
claim-needless-guess = 運に頼る必要はありませんでした。{ $safe }が確実に安全でした。
claim-needless-risk = 運に頼る場面でしたが、もっと安全なマスがありました。地雷の確率は{ $hit }が{ $chance }、{ $safer }なら{ $safer_chance }でした。
claim-bad-luck = 不運でした。確実に安全なマスはなく、{ $hit }が地雷の確率は{ $chance }でした。
claim-unknown-loss = 局面が複雑すぎて、運に頼らずに済んだかどうかはわかりません。
claim-wrong-flags = { $squares }の旗は間違いです。

## Minesweeper: proofs

proof-step = { $argument }。よって、{ $findings }です。
proof-last-step = { $argument }。したがって、{ $findings }です。
proof-on-the-board = 印の付いた数字がその理由です。
proof-ground = { $square }の「{ $number }」から、{ $findings }とわかります。
proof-ground-of-two = { $square }の「{ $number }」と{ $other_square }の「{ $other_number }」から、{ $findings }とわかります。
proof-earlier-steps = その前の{ $count }ステップで、印の数字から印のマスが確定します。
findings-safe = { $squares }は安全
findings-mines = { $squares }は地雷
findings-both = { $safe }、{ $mines }
mines-needed = { $more ->
    [yes] 地雷があと{ $needs }個
   *[no] 地雷が{ $needs }個
}
argument-just-enough = { $square }の「{ $number }」には{ mines-needed }必要で、残りのマスもちょうど同じ数です
argument-touches-none = { $square }の「{ $number }」の周りに地雷はありません
argument-has-its-mines = { $count ->
    [1] { $square }の「{ $number }」の地雷は、もう{ $mines }に見つかっています
   *[other] { $square }の「{ $number }」の地雷{ $count }個は、もう見つかっています
}
argument-shared = { $square }の「{ $number }」には、{ $shared }の中に{ mines-needed }必要です。同じマスに接する{ $other_square }の「{ $other_number }」もそれで足ります
argument-shared-at-length = { $square }の「{ $number }」には、{ $shared }の中に{ mines-needed }必要です。{ $other_square }の「{ $other_number }」も同じマスに接していて、それで足ります
argument-allows-only = { $square }の「{ $number }」には{ mines-needed }必要です。でも、{ $other_square }の「{ $other_number }」と共有する{ $shared }には{ $allows }個までしか入りません
argument-all-found = 地雷を数えると、もう全部そろっています
argument-mine-count = 地雷を数えると、残りはちょうど{ $count }個です
these-numbers = { $numbers ->
    [none] 印の数字
   *[other] { $numbers }の数字
}
argument-suppose-safe = { $squares }に地雷がないとすると、{ these-numbers }のどこかが合わなくなります
argument-suppose-mine = { $squares }に地雷があるとすると、{ these-numbers }のどこかが合わなくなります

## Lessons

lesson-heading = { $title }（{ $number } / { $count }）
lesson-fork = 両狙い
lesson-fork-teaching = 両狙いとは、1手で勝ち方を2つ作ることです。相手は片方しか止められません。
lesson-fork-tip = 2つの筋で同時に2つ並ぶマスを探しましょう。
lesson-perfect-play = 引き分けになるわけ
lesson-perfect-play-teaching = 両狙いは、先に気づけば必ず防げます。だから、どちらも間違えなければ三目並べはいつも引き分けです。
lesson-most-lines-tip = 通る筋がいちばん多い空きマスを取りましょう。
lesson-harmless-block-tip = 2つ並べて、両狙いにならないマスでXに止めさせましょう。
lesson-five = 五連
lesson-five-teaching = 縦・横・斜めのどれかに、自分の石を切れ目なく5個並べると勝ちです。
lesson-five-tip = 同じ筋に4個ある自分の石を見つけて、足りない場所を埋めましょう。
lesson-four = 四
lesson-four-teaching = 「四」はあと1手で五連になる形なので、すぐに止めなければなりません。両端が空いた「棒四」は、1手では止められません。
lesson-four-tip = お互いのいちばん長い並びを見てみましょう。
lesson-open-four-tip = 両端が空いた四を作りましょう。
lesson-open-three = 活三
lesson-open-three-teaching = 「活三」は次に棒四になれる形なので、これも止める必要があります。2つ同時にできると、1手では止められません。
lesson-open-three-tip = 活三には、両側に空きが必要です。
lesson-takeback = 手を戻す
lesson-takeback-teaching = どの手も「待った」や履歴から戻せます。元の手順は分岐として残ります。
lesson-four-three = 四三
lesson-four-three-teaching = 1手で四と活三を同時に作ります。相手は四を止めるしかなく、その間に三が棒四になります。
lesson-four-three-tip = 2本の筋が交わる場所を探しましょう。
lesson-win-by-fours = 四追い
lesson-win-by-fours-teaching = 四を打たれた相手は、止めるしかありません。次の四に必要な石を足しながら、四を続けて打ちましょう。
lesson-win-by-fours-tip = 別の筋にも三ができる四を選びましょう。
lesson-defending = 防ぎ方
lesson-defending-teaching = 止める前に、相手の次の手を考えましょう。相手の2本の筋が交わる場所が、最善の防ぎになることがよくあります。
lesson-forbidden-points = 連珠の禁手
lesson-forbidden-points-teaching = 連珠では、黒の三々（活三を同時に2つ）、四々（四を同時に2つ）、長連（6個以上）は禁手です。白に禁手はなく、黒が禁手で止められない四を作って勝つこともできます。
lesson-forbidden-points-tip = 黒の2本の筋が交わる場所を探しましょう。
lesson-trap-tip = 黒の禁手の場所は空けたまま、そこでしか止められない四を作りましょう。
lesson-counting = 数字の読み方
lesson-counting-teaching = 数字は、周りのマスにある地雷の数です。周りの開いていないマスが数字と同じ数なら、すべて地雷です。地雷が数字の分だけ見つかれば、残りは安全です。
lesson-counting-tip = 数字を1つ選び、周りの開いていないマスを数えましょう。
lesson-flags-and-chords = 旗とコーディング
lesson-flags-and-chords-teaching = 旗は地雷の目印です。旗がそろった数字をクリックすると、周りの残りのマスが一度に開きます。これがコーディング（両クリック）です。
lesson-one-one = 1-1の定石
lesson-one-one-teaching = 端の1の地雷は、2マスのどちらかにあります。隣の1がその両方に接していれば、3つ目のマスは安全です。
lesson-one-one-tip = 端の1から考えましょう。
lesson-one-two = 1-2の定石
lesson-one-two-teaching = 壁沿いに1と2が並ぶと、共有するマスに地雷は1個しか入りません。だから2の先のマスは地雷で、1の先のマスは安全です。
lesson-one-two-tip = 隣り合う1と2を見つけて、2のすぐ先を見ましょう。
lesson-one-two-safe-tip = 隣り合う1と2を見つけて、1のすぐ先を見ましょう。
lesson-one-two-one = 1-2-1の定石
lesson-one-two-one-teaching = 壁沿いの1-2-1は、1-2が2つ重なった形です。1の正面が地雷で、2の正面は安全です。
lesson-mine-count = 残りの地雷数
lesson-mine-count-teaching = 終盤は、残りの地雷数と、数字に必要な地雷の数を比べましょう。その差の分は、どの数字にも接していないマスにあります。
lesson-mine-count-tip = 地雷があと何個で、数字には何個必要かを見ましょう。

## Exercises

exercise-you-are = あなたは{ side-name }です。
exercise-make = { shape-name }を作りましょう。
exercise-fork = 両狙いを作りましょう。
exercise-win-by-fours = 四を続けて、{ $count }手で勝ちましょう。
exercise-defend = 相手の勝ちを防ぎましょう。
exercise-find-forbidden = 黒が打てない場所を選びましょう。
exercise-trap = あなたは白です。黒が禁手で止められない四を作りましょう。
exercise-slip = さっきの手はミスでした。「待った」で戻しましょう。
exercise-mines-left = 残りの地雷は{ $count }個です。
exercise-open = 確実に安全なマスを開きましょう。
exercise-flag = 確実に地雷のマスに旗を立てましょう。
exercise-chord = コーディング：旗がそろった数字をクリックしましょう。
exercise-answer = { $square }を試してみましょう。
exercise-again-for-move = もう一度「ヒント」で答えが出ます。
feedback-right = 正解です。
feedback-complete = 正解です。これでレッスン完了！
feedback-take-back = 「待った」で打ち間違いの前に戻り、そこから打ちましょう。
feedback-no-chord = その数字は旗が足りないか、もう開くマスがありません。
feedback-refused = そこには打てません。
feedback-makes-nothing = その手では狙いができません。
feedback-makes = { shape-name }になりますが、正解ではありません。
feedback-leaves = 相手の{ shape-name }が残っています。
feedback-still-loses = その手では、まだ相手に勝ちがあります。
feedback-not-forbidden = そこは黒も打てます。
feedback-not-proved-safe = 数字からは、そのマスが安全だとは言えません。
feedback-not-proved-mine = 数字からは、そのマスが地雷だとは言えません。
feedback-how-to-open = マスを開く問題です。旗モードをオフにして、クリックかタップしてください。
feedback-how-to-flag = 旗を立てる問題です。マスを右クリックか長押しするか、旗モードをオンにしてください。
feedback-how-to-chord = コーディングの問題です。数字そのものをクリックかタップしてください。

## A saved game's line

listed-unreadable = 読めないゲーム
listed-two-players = 2人で対戦
listed-against = { side-name }番で{ $level }と対戦
listed-computers = { $level } 対 { $other_level }
listed-fixed-board = 固定の盤面
listed-unfinished = 途中
listed-drawn = 引き分け
listed-side-won = { side-name }の勝ち
listed-side-won-with-help = { side-name }の勝ち（補助あり）
listed-lost = 失敗
listed-won = クリア
listed-won-with-help = クリア（補助あり）
listed-online = 友達と通信対戦
listed-online-against = { $name }と通信対戦
listed-running = 対戦中
listed-you-won = 勝ち
listed-you-lost = 負け
listed-moves = { $count }手
listed-book = 定石ファイル、{ listed-moves }
listed-damaged = データが壊れています。そのまま保管しています。
listed-newer = 新しいバージョンのTakeback（形式{ $format }）で保存されています。そのまま保管しています。
library-no-match = 該当するゲームはありません。
library-empty = 遊んだゲームは、すべての分岐と一緒にここに残ります。

## Storage and imports

stored = このブラウザーに{ $count }件保存されています。
stored-in-kilobytes = このブラウザーに{ $count }件（{ $size } kB）保存されています。
stored-in-megabytes = このブラウザーに{ $count }件（{ $size } MB）保存されています。
backup-none = バックアップはまだありません。
backup-last = 前回のバックアップは{ $date }です。
backup-exported = バックアップには{ $count }件のゲームが入っています。
backup-collections = バックアップ内の棋譜集: { $number }。
backup-missing = 読み込めず、含まれていないゲーム（{ $count }件）：{ $games }。
backup-incomplete = 一部の手を読み込めず、欠けている可能性のあるゲーム（{ $count }件）：{ $games }。
backup-other-missing = 読み込めず、含まれていない棋譜集・成績・設定の項目: { $number }。
backup-nothing-readable = バックアップは作成されませんでした。
backup-failed = バックアップは作成されませんでした。{ storage-cause }ため、保存済みのゲームを読み込めません。{ storage-advice }
backup-partial = これは完全なバックアップではありません。{ storage-cause }ため、保存済みのゲームを読み込めません。ファイルに入っているのは、このタブの{ $count }件だけです。{ storage-advice }
not-read = { storage-cause }ため、保存済みのゲームと成績を読み込めませんでした。表示されていないものがあるかもしれません。{ storage-advice }
storage-advice = { $fault ->
   *[lost] ページを再読み込みしてください。
    [blocked] このサイトのデータ保存を許可してから、ページを再読み込みしてください。
}
storage-cause = { $fault ->
   *[full] ブラウザーの保存領域に空きがない
    [blocked] ブラウザーが保存をブロックしている
    [lost] ブラウザーの保存領域との接続が切れた
    [damaged] ブラウザーの保存領域が壊れている
    [newer] 新しいバージョンのTakebackが保存領域を使っている
}
not-saved = { $fault ->
   *[full] { storage-cause }ため、手が保存されていません。「マイ記録」でゲームを削除するか、バックアップを保存してください。
    [blocked] { storage-cause }ため、手が保存されていません。このサイトのデータ保存を許可するか、「マイ記録」でバックアップを保存してください。
    [lost] { storage-cause }ため、手が保存されていません。ページを再読み込みしてください。
    [damaged] { storage-cause }ため、手が保存されていません。ページを再読み込みしてください。直らない場合は、「マイ記録」でバックアップを保存してください。
    [newer] { storage-cause }ため、手が保存されていません。ページを再読み込みしてください。
}
import-reading = ファイルを読み込み中…
import-running = 読み込み中：{ $done } / { $count }件…
import-done = ファイル内のゲーム：{ $counts }。
import-files-read = 取り込み中: ファイル { $done } / { $total }…
import-files-done = ファイル内の対局: { $counts }。
import-files-unread = 読み込まなかったファイル: { $number }。
import-files-skipped = 開けなかったファイル: { $number }。
import-warnings = 警告のある対局: { $number }。最初は { $title }: { $reason }
import-some-games = そのうち{ $number }局: { $reason }
import-cancelled-at-once = 読み込みを中止しました。ゲームは1件も追加されていません。
import-cancelled = { $left_out }件を残して読み込みを中止しました：{ $counts }。
import-stopped = { storage-cause }ため、{ $left_out }件を残して読み込みが止まりました：{ $counts }。
imported-added = 追加{ $count }件
imported-already-here = 保存済み{ $count }件
imported-updated = 更新{ $count }件
imported-unreadable = 読めないまま保管{ $count }件
imported-unplayable = プレイできず除外{ $count }件

## Alerts

alert-link = このリンクではプレイできません。{ $reason }
alert-link-move = リンクの{ $number }手目を再現できません。{ $reason }
alert-number = 「{ $label }」には{ $least }〜{ $most }の整数を入力してください。
alert-file-unreadable = ファイルを読み込めません。フォルダーか、移動されたファイルかもしれません。
alert-import-under-way = 別のファイルを読み込み中です。終わるまで待つか、中止してください。
alert-empty-folder = フォルダーにファイルがありません。
alert-game-gone = そのゲームは削除されています。
alert-game-out-of-reach = { storage-cause }ため、そのゲームは開けません。
alert-game-unreadable = その記録は壊れていて開けません。データはそのまま残しています。
alert-game-damaged = この記録は一部が壊れているため、表示されない手があります。
alert-part-missing = Takebackのその機能を読み込めませんでした。接続を確認して、もう一度お試しください。
backup-too-large = このバックアップの一部が、一度に読み込める上限の{ $megabytes } MBを超えています。
backup-bomb = このファイルは展開すると{ $most }倍を超える大きさになります。Takebackのバックアップではありません。
backup-cut-short = バックアップが途中で切れています。もう一度保存するか、コピーし直してください。
backup-not-ours = このファイルは、棋譜でもTakebackのバックアップでもありません。
backup-damaged = このバックアップは{ $line }行目が壊れていて読み込めません。
backup-newer = 新しいバージョンのTakeback（形式{ $format }）のバックアップです。ページを再読み込みして更新してください。
job-bad-position = この局面には探せる手がありません。
job-no-even-opening = この盤では互角の局面が見つからなかったため、空の盤から始めます。
job-no-board = 地雷{ $count }個で運ゲーなしの盤面は見つかりませんでした。地雷を減らすか、運ゲーを許可してください。
job-too-tangled = 局面が複雑すぎて、正確な確率を出せません。
job-not-understood = ページが更新されました。再読み込みしてください。
worker-name = { $role ->
   *[opponent] CPU
    [coach] コーチ
    [dealer] 地雷の配置機能
    [puzzles] 問題集
    [reader] ファイルの読み取り機能
}
worker-slow = { worker-name }をダウンロード中です。終わりしだい始まります。
worker-not-loaded = { worker-name }を読み込めませんでした。接続を確認して、再試行してください。
worker-stopped = { worker-name }が予期せず停止しました。ゲームは無事です。
worker-mismatched = { worker-name }のバージョンがこのページと違います。ページを再読み込みしてください。

## Notes

note-branch-from-deleted = { $square }からの分岐を削除しました。
note-branch-deleted = 分岐を削除しました。
note-link-copied = リンクをコピーしました。
note-trying-again = CPUを相手に、別の手を打ってみましょう。これまでの手順は分岐として残ります。
note-seated-for-later = この対局の対局者は変わりません。選んだ相手は、次の対局や前の手から打ち直すときに使われます。
link-not-dealt = 地雷はマスを開くまで配置されないため、リンク先は同じサイズの別の盤面になります。
link-gives-mines-away = 地雷の位置がわかるため、このゲームは「補助あり」になります。

## Refused moves

refusal-game-over = ゲームは終了しました。手を戻すか、新しいゲームを始めてください。
refusal-computers-turn = CPUの番です。
refusal-defenders-turn = 相手の番です。別の手を試すには、手を戻してください。
refusal-task-solved = この問題は正解済みです。次へ進みましょう。
refusal-finding-opening = 互角の局面を準備中です。
refusal-nothing-to-review = 検討する手がまだありません。
refusal-already-flagged = { $square }にはもう旗があります。
refusal-not-flagged = { $square }に旗はありません。
refusal-not-a-number = { $square }はまだ開いていないので、周りのマスを開けません。
refusal-dealing = 地雷を配置中です。
error-not-a-square = 「{ $text }」はマスの名前ではありません。c3のように、列の英字、行の数字の順に入力してください。
error-outside = { $square }は{ $size }の盤の外です。
error-numbers-outside = { $row }行{ $column }列は{ $size }の盤の外です。
error-taken = { $square }はもう埋まっています。
error-forbidden = { $square }は{ foul-name }になるため、連珠では禁手です。
error-flagged = { $square }には旗があります。開くには旗を外してください。
error-already-open = { $square }はもう開いています。
error-flag-count = { $square }の周りを開くには、数字と同じ数の旗が必要です。
error-misfit = { $square }の手はこの局面に合いません。
error-not-a-mines-move = 「{ $text }」はマインスイーパーの手ではありません。

## Refused boards and links

error-not-a-size = 「{ $text }」は盤のサイズではありません。15x15のように入力してください。
error-huge-size = サイズ{ $size }は大きすぎます。
error-board-size = サイズ{ $size }ではプレイできません。縦横とも3〜26にしてください。
error-run = { $size }の盤では、並べる数を{ $run }にできません。3〜{ $longest }にしてください。
error-needs-five = 「{ rule-word }」ルールの並べる数は、{ $run }ではなく5にしてください。
error-minefield-size = サイズ{ $size }ではプレイできません。縦横とも2〜100にしてください。
deal-word = { $deal ->
   *[no-guess] 運ゲーなし
    [opening] 初手空白
    [safe] 初手安全
}
error-mine-count = { $size }の盤面の「{ deal-word }」では、地雷を{ $count }個にできません。1〜{ $most }個にしてください。
error-no-room = { $size }の盤面では、初手の空白のほかに地雷を置く場所がありません。「初手安全」を選んでください。
error-layout-not-hex = 配置データ「{ $text }」は16進数ではありません。
error-layout-length = 配置データは{ $count }桁ですが、{ $size }の盤面には{ $needed }桁必要です。
error-layout-outside = 配置データの地雷が、{ $size }の盤面の外にあります。
error-layout-one-sided = 配置データには、地雷と安全なマスが1つ以上ずつ必要です。
error-link-route = 「{ $text }」というゲームはありません。リンクは #/row、#/mines、#/puzzle のどれかで始まります。
error-link-number = 「{ $text }」は{ $key }に指定できる数ではありません。
error-link-puzzle = 問題を用意できません。{ $reason }
keyword-kind = { $kind ->
    [rule] ルール
    [look] 石の種類
    [starting-mark] 先手の記号
    [player] プレイヤー
    [level] レベル
    [deal] 配置
    [lesson] レッスン
    [opening-rule] 開局規定
    [opening-rule-outside-renju] 連珠以外で使える開局規定
    [opening-rule-with-gravity] 重力ありで使える開局規定
    [opening-rule-for-so-small-a-board] この小さい盤で使える開局規定
   *[other] 値
}
error-link-keyword = 「{ $text }」という{ keyword-kind }はありません。次のどれかを指定してください：{ $choices }。

## Files that cannot be opened

file-empty = ファイルが空です。
file-too-large = ファイルが、開ける上限の{ $megabytes } MBを超えています。
file-too-large-unpacked = 展開後またはUTF-8への変換後のファイルが、開ける上限の{ $megabytes } MBを超えています。
file-too-many-games = ファイル内の棋譜が、開ける上限の{ $most }件を超えています。
file-too-many-moves = 着手と初期配置の石の合計が、開ける上限の{ $most }を超える棋譜があります。
file-too-deep = 分岐の中の分岐が多すぎます。開けるのは{ $most }段までです。
file-is-picture = これは画像で、棋譜ではありません。
file-is-archive = これは圧縮ファイルで、棋譜ではありません。
file-is-pdf = これはPDFで、棋譜ではありません。
file-is-binary = これはバイナリデータで、棋譜ではありません。
file-is-backup = これはバックアップで、棋譜ではありません。「マイ記録」で読み込んでください。
file-not-a-move = これは棋譜ではありません。「{ $text }」はh8のような着手の形式になっていません。
file-formats = 開けるのは、SGF、RenLib、RIF、BDT、SAV、PSQ、PlayOKのテキスト、手順テキスト、MBFの盤面、AVF・RMV・MVF・EVF・RAWVFのリプレイ、zipです。
file-unreadable-zip = このzipは展開できません。壊れているか、パスワードがかかっている可能性があります。
file-no-moves = テキストに着手がありません。
file-other-game = このSGFは五目並べではなく、別のゲーム（GM[{ $number }]）のものです。
file-unreadable-run = ファイルの「並べる数」を読めません：「{ $text }」。
file-unreadable-setup = ファイルの初期配置の石を読めません：「{ $text }」。
file-setup = 初期配置の石を置けません。{ $reason }
file-mbf-length = 地雷{ $count }個のMBF盤面のようですが、{ $needed }バイトのはずが{ $found }バイトです。
file-book-cut-off = このRenLib定石ファイルは、初手の前で切れています。
file-book-version = このRenLib定石ファイルは、バージョンが3より新しいか、ヘッダーが壊れています。
file-pos-too-short = 途中で切れた.posファイルのようです。先頭バイトが示す手数に足りません。
file-pos-too-long = 壊れた.posファイルのようです。先頭バイトが示す手数を超えています。
file-mbf-mine = MBF盤面の{ $number }個目の地雷が、盤面の外にあるか、別の地雷と重なっています。

## Warnings about a file

file-opened = ファイルを開きました。
warning-encoding = 文字コードは{ $encoding }と推測しました。
warning-skipped-files = zip内の{ $number }個のファイルは開けませんでした。
warning-damaged-text = テキストの一部が文字化けしています。
warning-size = サイズの指定がないため、{ $size }とみなしました。
warning-rule = ルールの指定がないため、「{ rule-word }」とみなしました。
warning-rule-from-tournament = ルールの指定がないため、大会名から「{ rule-word }」とみなしました。
warning-unknown-rule = 「{ $text }」は不明なルールです。
warning-title = 手順の上の「{ $text }」をタイトルとみなしました。
warning-in-line = 手順 { $line }：{ $warning }
warning-too-many-marks = 記号や注釈が多すぎるため、一部を省きました。
warning-foul = { $number }手目は{ foul-name }の禁手なので、白の勝ちです。
warning-variation-goes-on = 本譜の終局後の手は、変化手順として扱います。
warning-after-bracket = 棋譜の閉じかっこより後にある手は省きました。
warning-book-cut-off = 定石ファイルがここで切れているため、以降の手順はありません。
warning-book-bytes-after-end = 定石ファイルはここで終わっています。その後の{ $count }バイトは省きました。
warning-truncated = ファイルが対局の途中で終わっているため、一部が欠けているかもしれません。
warning-unreadable-tag = この棋譜の後に読めないタグがあるため、ファイルの残りは省きました。
warning-more = ほかに{ $count }件の警告があります。
warning-cut-short = { $number }手目以降は省きました。{ $reason }
flaw-unreadable = その手を読み取れません。
flaw-late-setup = 対局の途中に石の配置が入っています。
flaw-outside = その手は{ $size }の盤の外です。
flaw-out-of-turn = その手は手番が違います。
flaw-after-the-end = その時点ですでに終局しています。

## Exports

export-needs-mbf = マインスイーパーの盤面は、MBFでのみ書き出せます。
export-not-minesweeper = MBFはマインスイーパーの盤面専用です。
export-not-dealt = 最初のマスを開くまで、地雷は配置されません。
export-mbf-leaves-out = MBFには手順と開始マス（{ $square }）が入らないため、運任せになることがあります。
export-file-leaves-out = このファイルには{ $things }が入りません。
export-leaves-out = { $format ->
    [psq] PSQには{ $things }が入りません。SGFならすべて残せます。
   *[moves] 手順テキストには{ $things }が入りません。SGFならすべて残せます。
}
omitted-branches = ほかの分岐
omitted-opening-rule = 開局規定
omitted-after-pass = 最初のパス以降の手
omitted-setup = 初期配置の石
omitted-first-mover = 先手の指定
omitted-comments = コメント
omitted-marks = 記号と注釈
omitted-size = サイズ
omitted-run = 並べる数
omitted-rule = ルール
omitted-name = 棋譜の名前
omitted-players = 対局者
omitted-result = 結果
omitted-other-results = 変化手順の結果
omitted-clock = 持ち時間
omitted-details = 対局情報
omitted-choice-notes = 開局時の選択へのメモ
omitted-other-annotations = ラベルと三角以外の記号
omitted-mouse-path = クリック間のマウスの軌跡

## Club play: opening rules and clocks

club-opening-rule = 開局規定
club-rule-name =
    { $rule ->
       *[free] なし
        [pro] Pro
        [long-pro] Long Pro
        [swap] Swap
        [swap2] Swap2
        [rif] RIF（2題）
        [yamaguchi] 題数指定
        [soosyrv-8] ソーソロフ8
        [taraguchi-10] タラグチ10
    }
club-rule-about =
    { $rule ->
       *[free] 自由打ち。それぞれ自分の石を好きな場所に打ちます。
        [pro] 1手目は天元に、3手目は中央5x5の外に打ちます。
        [long-pro] 1手目は天元に、3手目は中央7x7の外に打ちます。
        [swap] 一方が3手目まで置き、もう一方が黒か白かを選びます。
        [swap2] 一方が3手目まで置きます。もう一方は黒か白かを選ぶか、さらに2手置いて相手に選ばせます。
        [rif] 2題打ち。3手目の後に黒白を交替できます。黒が5手目を2題示し、白が1つ選びます。
        [yamaguchi] 山口ルール。珠型と題数を示した後に黒白を交替できます。黒はその題数だけ5手目を示します。
        [soosyrv-8] 四珠交替打ち。3手目の後と、4手目と題数（8まで）を示した後に黒白を交替できます。黒はその題数だけ5手目を示します。
        [taraguchi-10] 五珠交替打ち。5手目まで1手ごとに黒白を交替できます。または、黒が5手目を10題示します。
    }
club-clock = 持ち時間
club-no-clock = なし
club-time-control =
    { $seconds ->
        [0] { $minutes }分
       *[other] { $minutes }分＋1手{ $seconds }秒
    }
club-time-left = { side-name }の残り時間
club-opening-name =
    { $direct ->
        [yes] 直接{ $number }号 { $kanji }（{ $name }）
       *[no] 間接{ $number }号 { $kanji }（{ $name }）
    }
club-opening-code = { $direct ->
    [yes] { $number }D { $kanji } { $name }
   *[no] { $number }I { $kanji } { $name }
}

## Club play: status

club-status-place = { side-name }が置く番
club-status-choose = { side-name }が色を選択
club-status-declare = { side-name }が題数指定
club-status-offer = { side-name }が提示
club-status-keep = { side-name }が1つ選択

## Club play: what to do

club-place-centre = { side-name }の石を天元（中央）に置いてください。
club-place-within = { side-name }の石を中央{ $width }x{ $width }の中に置いてください。
club-place-outside = { side-name }の石を中央{ $width }x{ $width }の外に置いてください。
club-place-anywhere =
    { $left ->
        [1] { side-name }の石を好きな場所に置いてください。
       *[other] 両者の石を交互に{ $left }個、好きな場所に置いてください。次は{ side-name }です。
    }
club-choose = どちらを持つか選んでください。次は{ side-name }の番です。
club-choose-or-place = どちらを持つか選ぶか、さらに2手置いて相手に選ばせてください。
club-choose-or-offer = どちらを持つか選ぶか、交替せずに5手目を10題示してください。
club-declare = 5手目の題数をいくつにしますか？
club-offer = 5手目の候補を示してください（{ $count }題中{ $number }題目）。相手が1つ選びます。
club-keep = 残す5手目を選んでください。ほかは取り除かれます。
club-must-pass = 禁点しか残っていないため、パスするしかありません。
club-may-draw = 相手がパスしました。あなたもパスすると引き分けです。
club-has-chosen = { $name }が{ side-name }を選びました。
club-has-declared = { $name }が5手目を{ $count }題に指定しました。

## Club play: buttons

club-play-side = { side-name }を持つ
club-place-two = あと2手置く
club-offer-fifths = 5手目を{ $count }題示す
club-declare-number = { $count }題に指定
club-pass = パス
club-resign = 投了
club-resign-question = 投了しますか？{ side-name }の負けになります。
club-offer-draw = 引分を提案
club-accept = 承諾
club-decline = 断る

## Club play: history and squares

club-move-pass = パス
club-move-take = { side-name }を選択
club-move-two = 2手追加
club-move-declare = { $count }題指定
club-move-offer = 候補
club-square-offer = 5手目の候補{ $number }
club-square-allowed = 着手可
club-square-closed = 着手不可

## Club play: refusals

club-not-the-centre = { $square }は天元ではありません。この開局規定では、1手目は天元（中央）に打ちます。
club-too-near = { $square }は中央に近すぎます。この石は中央{ $width }x{ $width }の外に置いてください。
club-too-far = { $square }は中央から遠すぎます。この石は中央{ $width }x{ $width }の中に置いてください。
club-offered-already = { $square }はもう候補に入っています。
club-symmetric = { $square }は{ $twin }と対称なので、同じ手になります。別の手を示してください。
club-not-offered = { $square }は5手目の候補ではありません。
club-choose-first = 先に、どちらを持つか選ぶ必要があります。
club-declare-first = 先に、5手目の題数（1〜{ $most }）を指定する必要があります。
club-no-pass = 開局の手順が終わるまでパスはできません。
club-not-now = 開局規定により、今その手は打てません。
club-in-opening = 開局の手順が終わるまでお待ちください。

## Club play: draws, resigning and time

club-draw-offered = { $name }が引き分けを提案しています。
club-draw-considered = { $name }が引き分けを検討中…
club-draw-declined = { $name }が引き分けを断りました。
club-draw-agreed = 合意で引き分け
club-wins-by-resignation = 投了で{ side-name }の勝ち
club-wins-on-time = 時間切れで{ side-name }の勝ち
club-wins-by-forfeit = 相手の退出で{ side-name }の勝ち
club-had-resigned = { side-name }が投了しました。この後何を試しても、結果は変わりません。
club-had-lost-on-time = { side-name }の時間切れ負けです。この後何を試しても、結果は変わりません。
club-had-left = { side-name }が対局を離れました。この後何を試しても、結果は変わりません。
club-had-drawn = 合意で引き分けになりました。この後何を試しても、結果は変わりません。

## Studying a game

study-open = 研究
study-close = 研究を閉じる
study-engine = エンジン
study-explorer = 棋譜
study-notes = メモ
study-done = 完了
study-edit-comment = コメント編集
study-comment = コメント
study-comment-prompt =
    { $ply ->
        [0] 開始局面へのコメント
       *[other] { $ply }手目へのコメント
    }
study-marks = ラベルと記号
study-pens = マスに付けるもの
study-triangle = 三角
study-square = 四角
study-circle = 丸
study-cross = バツ
study-label = ラベル
study-eraser = 消しゴム
study-label-text = ラベルの文字
study-label-prompt = A、B、C、または自由に入力
study-marking = マスを選ぶと印が付き、もう一度選ぶと消えます。
study-erasing = 印を消すマスを選んでください。
study-square-label = ラベル { $text }
study-square-next-move = 次の手の1つ
study-details = 対局情報
study-event = 大会
study-date = 日付
study-result = 結果
study-result-as-played = 実戦どおり
study-result-won = { side-name }の勝ち
study-result-draw = 引き分け
study-result-unknown = 結果不明
study-listed-draw = 引き分け
study-listed-unknown = 結果不明
study-details-note = この情報は「マイ記録」に表示され、SGFにも入ります（日付は2026-05-01の形式）。CPUとの対戦成績は実戦のまま変わりません。
study-promote = この手順を本譜にする
study-tree = ツリー
study-tree-label = 手順のツリー。左右で手順をたどり、上下で分岐を切り替えます。
study-tree-start = 開始
study-tree-move = { $ply }. { $played }
study-tree-commented = コメントあり
study-tree-more = 続きあり
study-tree-proved = { side-name }の勝ちが証明済み
study-next-moves = 次の手
study-turn = 回転
study-mirror = 反転
study-upright = 戻す
study-diagram = 局面図
study-diagram-png = 盤面の画像。
study-diagram-svg = 同じ図で、拡大しても鮮明。
study-diagram-numbers = 図に手順の番号を入れる
study-setup = 局面を作る
study-setup-status =
    { $side ->
        [Red] 赤：{ $first }、黄：{ $second }
        [Black] 黒：{ $first }、白：{ $second }
        [O] O：{ $first }、X：{ $second }
       *[X] X：{ $first }、O：{ $second }
    }
study-setup-tool = クリック時の動作
study-setup-add = { side-name }を置く
study-setup-remove = 取る
study-setup-turn = 手番
study-setup-to-move = { side-name }の番
study-setup-play = 対局
study-setup-analyse = 解析
study-setup-clear = 盤を空にする
study-setup-removed = 除去
study-setup-cleared = 全消去
study-setup-leave = 対局に戻る
study-setup-no-hint = ヒントは対局中に使えます。先に「対局」か「解析」を押してください。
study-setup-two-stones = リンクでは{ $square }に石が2つあるため、1つ省きました。
study-setup-already-won = すでに{ side-name }が勝っている局面です。勝ちの並びから1つ取ってください。
study-setup-both-won = 両者に勝ちの並びがあり、実戦ではありえない局面です。両方の並びを崩してください。
study-setup-overline = 黒が{ $square }から6個以上並んでいて、連珠では禁手です。1つ取ってください。
study-setup-no-room = 盤が埋まっていて、どちらも打てません。1か所空けてください。

## Deep analysis

prepare-open = 詳細解析
prepare-close = 詳細解析を閉じる
prepare-questions = この局面について調べる
prepare-best-moves = 最善手
prepare-even-moves = 最も互角の手
prepare-win-by-fours = 四追いを探す
prepare-threat = 相手の狙いは？
prepare-defences = 防げる手
prepare-options = 設定
prepare-lines = 候補数
prepare-squares = 範囲
prepare-scope-all = 全部
prepare-scope-only = 選んだマスのみ
prepare-scope-but = 選んだマス以外
prepare-endless = 時間無制限
prepare-pick = マスを選ぶ
prepare-picking = 盤上のマスを選んでください。もう一度選ぶと外れます。
prepare-done-picking = 完了
prepare-stop = 停止
prepare-thinking = 考え中…
prepare-stopped = 答えが出る前に停止しました。
prepare-waiting = CPUの着手を待っています。
prepare-game-over = 対局は終了しています。
prepare-no-squares = この範囲には、評価できる手が残っていません。
prepare-rated = { $score }（{ $chances }%）
prepare-wins =
    { $proved ->
        [yes] { $moves }手で勝ち
       *[no] { $moves }手で勝ちか
    }
prepare-loses =
    { $proved ->
        [yes] { $moves }手で負け
       *[no] { $moves }手で負けか
    }
prepare-lines-found = { side-name }から見た評価値です。
prepare-lines-at-depth = { side-name }から見た評価値です（深さ{ $depth }）。
prepare-even-found = 互角に近い順です。評価値は{ side-name }から見たものです。
prepare-prove = 証明
prepare-proved-win =
    { $moves ->
        [1] 読み切り：{ side-name }はすぐに勝てます。
       *[other] 読み切り：{ side-name }は{ $moves }手以内に勝てます。
    }
prepare-proved-win-in-the-end = 読み切り：最善を尽くせば{ side-name }の勝ちです。
prepare-proved-draw = 読み切り：最善を尽くすと引き分けです。
prepare-nothing-proved = どちらの勝ちも証明できませんでした。ある可能性は残っています。
prepare-proof-writing = 証明を書き出しています…
prepare-proof-size = 証明は全変化で{ $count }手です。
prepare-proof-too-large = 証明は{ $count }手を超えるため書き出せません。先の局面を証明してください。
prepare-proof-unfinished = 時間内に証明を書き出せませんでした。
prepare-proof-open = 証明を開く
prepare-proof-name = 証明
prepare-proof-comment = 証明はここから始まります。パスは記載のないすべての手を表します。すぐに負ける手と、止めても何も変わらない四は省いています。
prepare-fours-found =
    { $moves ->
        [1] 読み切り：{ side-name }は{ $line }ですぐに勝てます。
       *[other] 読み切り：{ side-name }に{ $moves }手の四追い勝ちがあります：{ $line }。
    }
prepare-no-fours = { side-name }に四追い勝ちはありません。すべての手順を調べました。
prepare-fours-unsettled = 時間内に四追い勝ちは見つかりませんでした。ある可能性は残っています。
prepare-threat-found =
    { $moves ->
        [1] 読み切り：放っておくと、{ side-name }が{ $line }ですぐに勝ちます。
       *[other] 読み切り：放っておくと、{ side-name }が{ $moves }手で勝ちます：{ $line }。
    }
prepare-only-a-plan = { side-name }が続けて打てたとしても、必勝手順は見つかりません。エンジンならその1手を{ $square }に打ちます。
prepare-no-threat = { side-name }が続けて打てたとしても、必勝手順は見つかりません。
prepare-all-lost = どの手も負けが確定しています。
prepare-lost =
    { $count ->
        [0] 負けが確定した手はありません。
       *[other] 負けが確定した手（×）は{ $count }か所です。
    }
prepare-proved-safe = 防げると確定した手は{ $count }か所です。
prepare-open-named = { $squares }は負け筋が見つかっていません（?）が、防げる保証はありません。
prepare-open-counted = { $count }か所は負け筋が見つかっていません（?）が、防げる保証はありません。
prepare-mark-picked = 選択済み
prepare-mark-left-out = 対象外
prepare-mark-refuted = 負け確定
prepare-mark-not-refuted = 負け筋は未発見

## Opening books

books-pass = パス
books-other-lines = この局面になる手順が、ほかに{ $count }通りあります。
books-other-lines-go-on = この局面になる手順がほかに{ $count }通りあり、{ $moves }と続きます。
books-many-other-lines = この局面になるほかの手順は、{ $count }通りを超えます。
books-line-ends =
    { $turned ->
        [yes] 回転・反転した形です。ここで終わります。
       *[no] ここで終わります。
    }
books-line-goes-on =
    { $turned ->
        [yes] 回転・反転した形です。この盤の向きでは、次の手は{ $moves }です。
       *[no] 次の手は{ $moves }です。
    }
books-searching = 対局を調べています…
books-none-played = この局面になった対局はありません。マイ記録で対局を追加できます。
books-searched = この局面の対局（手順・対称を問わず）: { $number }。
books-games = この局面の対局
books-scores-for =
    { $piece ->
        [X] Xから見た成績です。
        [O] Oから見た成績です。
        [Red] 赤から見た成績です。
        [Yellow] 黄から見た成績です。
        [Black] 黒から見た成績です。
       *[White] 白から見た成績です。
    }
books-play-move = { $square }に打つ
books-game-count = { $count }局
books-score = { $score }%：{ $wins }勝{ $losses }敗{ $draws }分け
books-no-result = 結果なし
atlas = 連珠の珠型
atlas-tile = 全 26 珠型を研究・練習
atlas-opinion = 勝率と手順は、交替などの開局規定がない場合のエンジンの見解です。証明されたものではありません。
atlas-chances = 黒 { $percent }%
atlas-all = 珠型一覧
books-drill =
    { $piece ->
        [X] Xでドリル
        [O] Oでドリル
        [Red] 赤でドリル
        [Yellow] 黄でドリル
        [Black] 黒でドリル
       *[White] 白でドリル
    }
books-drill-aim = 手順を思い出して打ちましょう。間違えた手順は、早めにまた出題されます。
books-drill-your-move = あなたの番
books-drill-looking-back = 相手の番
books-drill-over = 手順はここまで
books-drill-wrong = ここは{ $square }ではありません。もう一度試すか、ヒントを見ましょう。
books-drill-answers = ここでの正解は{ $squares }です。
books-drill-mirrored = 正解。{ $tried }は{ $played }と対称です。手順はそちらから続きます。
books-drill-result =
    { $missed ->
        [0] ミスなし
       *[other] ミス{ $missed }手
    }
books-progress = 習得：{ $known }手。要復習：{ $repeat }手。
books-progress-with-new = 習得：{ $known }手。要復習：{ $repeat }手。新しい手もまだあります。
books-progress-done = 習得：{ $known }手。今は復習する手がありません。また後にしても、このまま続けてもかまいません。
books-next-line = 次の手順
books-stop-drill = ドリル終了
books-export = RenLib
books-export-about = すべての分岐、コメント、ラベル、三角の記号を含む定石ファイル。
books-export-other-board = RenLib定石ファイルに保存できるのは、15x15の五目だけです。
books-export-setup = 交互に打って作れない初期配置は、RenLib定石ファイルに保存できません。

## Minesweeper: replays

replay-watch = 再生
replay-slider = リプレイ
replay-play = リプレイを再生
replay-watching = リプレイ
replay-listed = ファイルのリプレイ
replay-pause = 一時停止
replay-close = リプレイを閉じる
replay-speed = 速度
replay-times = { $speed }倍
replay-seconds = { $seconds }秒
replay-time-of = { $duration }秒中{ $time }秒
replay-play-on = マスを開くと、ここから続きをプレイできます。

## Minesweeper: review

replay-review = 検討
replay-reviewing = プレイを検討中…
replay-reviewed = 検討が終わりました。
replay-guesses =
    { $count ->
        [0] 運任せなし
       *[other] 運任せ{ $count }回
    }
replay-guesses-needless = 運任せ{ $count }回（うち不要{ $needless }回）
replay-pauses =
    { $count ->
        [0] 長考なし
       *[other] 長考{ $count }回（時間の{ $percent }%）
    }
replay-wasted =
    { $count ->
        [0] 無駄クリックなし
       *[other] 無駄クリック{ $count }回
    }
replay-unjudged = { $count }手は、局面が複雑で正確な確率を出せないため、判定していません。
replay-guess =
    { $fatal ->
        [yes] { $square }は地雷の確率が{ $chance }%で、ここでゲームが終わりました。
       *[no] { $square }は地雷の確率が{ $chance }%でした。
    }
replay-provable-mine = 数字から、{ $square }は地雷と確定していました。
replay-was-safe = { $square }は確実に安全でした。
replay-was-safer = 安全なマスはありませんでしたが、{ $square }なら{ $chance }%で済みました。
replay-was-safest = これより安全なマスはありませんでした。
replay-paused = { $seconds }秒の長考。
replay-waiting =
    { $pattern ->
        [one-number] 数字1つで、{ $square }は安全とわかる局面でした。
        [one-one] 1-1から、{ $square }は安全とわかる局面でした。
        [one-two] 1-2から、{ $square }は安全とわかる局面でした。
        [one-two-one] 1-2-1から、{ $square }は安全とわかる局面でした。
        [one-two-two-one] 1-2-2-1から、{ $square }は安全とわかる局面でした。
        [two-numbers] 2つの数字から、{ $square }は安全とわかる局面でした。
        [mine-count] 残りの地雷数から、{ $square }は安全とわかる局面でした。
       *[chain] 数字を順にたどれば、{ $square }は安全とわかる局面でした。
    }
replay-waiting-guess = 安全なマスがなく、運に頼るしかありませんでした。
replay-waiting-tangled = 局面が複雑すぎて、どこが安全だったかはわかりません。
replay-wasted-outside = 盤面の外をクリックしました。
replay-wasted-chord = { $square }のコーディングでは何も開きませんでした。
replay-wasted-open = { $square }のクリックでは何も開きませんでした。
replay-wasted-flag = { $square }の右クリックでは旗が立ちませんでした。
replay-flag-taken-off = { $square }の旗は、後で外されました。

## Replays in files

replay-export = 各クリックとその時刻を含む、ほかのマインスイーパー用のリプレイ。地雷の位置がわかります。
replay-cut-short = この{ $format }リプレイは途中で切れています。もう一度保存するか、コピーし直してください。
replay-version = この{ $format }リプレイは、未対応のバージョンです。
replay-header = この{ $format }リプレイは、ヘッダーが壊れていて開けません。
replay-size = この{ $format }リプレイの盤面は{ $size }ですが、開けるのは縦横とも2〜100の盤面です。
replay-one-sided = この{ $format }リプレイの盤面には、地雷か安全なマスのどちらかがありません。
replay-mine = この{ $format }リプレイは壊れています。{ $number }個目の地雷が盤面の外にあるか、別の地雷と重なっています。
replay-mine-count = この{ $format }リプレイは壊れています。地雷の数がヘッダーでは{ $stated }個、盤面では{ $found }個です。
replay-event = この{ $format }リプレイは壊れています。不明な種類のマウス操作（{ $kind }）があります。
replay-no-clicks = この{ $format }リプレイでは、マスが1つも開かれていません。
replay-too-many-clicks = この{ $format }リプレイは、クリック数が開ける上限の{ $most }回を超えています。
replay-other-bbbv = 3BVがファイルでは{ $stated }、盤面では{ $found }です。壊れているかもしれません。
replay-not-won = クリアと記録されていますが、操作を再現してもクリアになりません。壊れているかもしれません。
replay-unfinished = リプレイはゲームの途中で終わっています。

## Minesweeper: controls

controls-title = マインスイーパーの操作
controls-touch = タッチ操作
controls-mouse = マウス操作
controls-flags = 旗
controls-long-press = 長押し
controls-milliseconds = { $milliseconds } ms
controls-swap = タップで旗、長押しで開く
controls-square = マスの大きさ
controls-fit = 画面に合わせる
controls-pixels = { $pixels } px
controls-click-chords = 数字のクリックで周りを開く
controls-opens-on-press = ボタンを押した瞬間に開く
controls-no-flags = 旗なし（NF）でプレイ
controls-question-marks = 旗を外したら「?」を付ける
controls-flag-mode = 旗モード
controls-aim = 地雷のないマスをすべて開きましょう。数字は周りの地雷の数です。
controls-how-to-flag = 長押しか右クリックで旗を立てます。
controls-how-to-flag-swapped = タップで旗を立て、長押しで開きます。

## Minesweeper: difficulty

difficulty-title = 難易度
difficulty-name =
    { $difficulty ->
        [easy] 簡単
        [medium] 普通
        [hard] 難しい
       *[none] 任意
    }
difficulty-promise =
    { $difficulty ->
        [easy] 初手でまとまった範囲が開き、あとは数字を1つずつ見れば解けます。
        [medium] 運は不要ですが、2つの数字を合わせて読む場面があります。
       *[hard] 運は不要ですが、数字を順にたどったり、残りの地雷数を使ったりする場面があります。
    }
difficulty-deal =
    { $difficulty ->
        [easy] 運ゲーなし・簡単
        [medium] 運ゲーなし・普通
       *[hard] 運ゲーなし・難しい
    }
difficulty-try-any = 難易度は任意

## Minesweeper: figures

figures-title = 統計
figures-board = 盤面
figures-preset =
    { $preset ->
        [beginner] 初級
        [intermediate] 中級
       *[expert] 上級
    }
figures-deal = 配置
figures-none = この盤面で1ゲーム終えると、ここに統計が表示されます。
figures-no-wins = 補助なしでクリアすると表示されます。
figures-totals = { $games }戦{ $wins }勝。最長連勝：{ $streak }。
figures-measure =
    { $measure ->
        [win-rate] 勝率
        [streak] 連勝
        [time] タイム
        [speed] 3BV/s
       *[efficiency] 効率
    }
figures-caption =
    { $measure ->
        [win-rate] 線は、直近{ $games }ゲームのうち補助なしでクリアした割合です。
        [streak] 補助なしで連続クリアした回数です。
       *[other] 点は1回ごとのクリア、線は直近{ $games }回の平均です。
    }
figures-course = { $first }から{ $last }へ推移しています。
figures-seconds = { $seconds }秒
figures-percent = { $percent }%
figures-best-times = ベストタイム
figures-delete = タイム{ $time }を削除
figures-restore = 復元
figures-deleted = 削除したタイム{ $count }件

## Minesweeper: board of the day

daily-title = 今日の盤面
daily-about = { $number }日目。盤面は全員共通で、どれも運ゲーなし。記録されるのは初回の挑戦だけです。
daily-not-yet = { $number }日目の盤面はまだ公開されていません。今日は{ $today }日目です。
daily-board = { $size }、地雷{ $mines }個
daily-aim = { $number }日目の盤面です。記録されるのは初回の挑戦だけで、最初のマスを開くと計測が始まります。
daily-cleared =
    { $helped ->
        [yes] { $time }でクリア（補助あり）
       *[no] { $time }でクリア
    }
daily-lost =
    { $helped ->
        [yes] 進捗{ $percent }%で爆発（補助あり）
       *[no] 進捗{ $percent }%で爆発
    }
daily-shared = Takeback マインスイーパー { $number }日目 { $preset }
daily-share = 結果を共有
daily-copied = コピー済
daily-copy-by-hand = コピー用の結果

## Minesweeper: practice

practice-title = 定石の練習
practice-of = 練習：{ $pattern }
practice-pattern =
    { $pattern ->
        [one-number] 数字1つ
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [two-numbers] ほかのペア
        [chain] 連鎖
       *[mine-count] 残りの地雷数
    }
practice-rule =
    { $pattern ->
        [one-number] 地雷がそろった数字の周りは、残りのマスがすべて安全です。
        [one-one] 旗の分を引くと、印の数字は1-1です。一方の地雷が、もう一方の地雷でもあります。
        [one-two] 旗の分を引くと、印の数字に1-2があります。共有できる地雷は1個なので、もう1個は2だけが接するマスにあります。
        [one-two-one] 旗の分を引くと、印の数字は1-2-1です。地雷は1の正面にあります。
        [one-two-two-one] 旗の分を引くと、印の数字は1-2-2-1です。地雷は2の正面にあります。
        [two-numbers] 印の数字を比べましょう。共有するマスに一方が必要とする地雷の数で、残りが決まります。
        [chain] ここは数字2つでは決まりません。印の数字を順にたどりましょう。
       *[mine-count] 残りの地雷と、そのうち数字に必要な分を数えましょう。
    }
practice-aim =
    { $mixed ->
        [yes] 実戦から10問。安全なマスを1つ、できるだけ速く開きましょう。時間のかかる定石ほど多く出ます。
       *[no] 実戦から10問。安全なマスを1つ、できるだけ速く開きましょう。
    }
practice-ready = 準備OK？
practice-task = 安全なマスを開こう
practice-wrong = 不正解
practice-shown = 正解はここ
practice-over = ラウンド終了
practice-start = 開始
practice-next = 次へ
practice-again = もう一度
practice-mines = 地雷
practice-time = 時間
practice-right = 正解！ { $pattern }、{ $seconds }秒。
practice-not-safe = { $square }は安全とは限りません。
practice-safe = 安全なマス：{ $squares }。
practice-progress = { $done } / { $total }問、正解{ $right }問
practice-score = { $total }問中{ $right }問正解
practice-pace = 正解までの時間は、だいたい{ $seconds }秒でした。
practice-no-pace = 定石は「学ぶ」のレッスンで解説しています。
practice-patterns = 定石
practice-mix = ミックス（苦手を多めに）
practice-skill = { $seconds }秒、{ $total }問中{ $right }問正解
practice-untried = 未挑戦
practice-button = 練習

## Live games

live-friend-online = 友達と通信
live-they-start = 相手
live-alone = ひとりで
live-company = 遊び方
live-race-promise = 2人とも同じ、運ゲーなしの盤面です。先にクリアしたら勝ち、地雷を踏んだら負け。
live-invite-heading = 友達を招待
live-invite-watchers = 観戦に招待
live-invite-how = このリンクを送るか、コードを読み取ってもらいましょう。
live-invite-label = 招待リンク
live-invite-code = 招待リンクのQRコード
live-invite-send = リンクを送る
live-invite-copied = コピーしました。
live-invite-by-hand = 欄内のリンクをコピーしてください。
live-invite-only-here = このアドレスは、このコンピューターでしか使えません。ほかの端末を招待するには、ネットワーク上のアドレスでページを開いてください。
live-invited = 対局に招待されています
live-invited-race = レースに招待されています
live-you-start = あなたが先手です。
live-friend-starts = 友達が先手です。
live-clock = 持ち時間は各{ $minutes }分、1手ごとに{ $seconds }秒加算。
live-opening = 開局規定: { $name }。
live-your-name = 名前（任意）
live-join = 参加
live-close = 閉じる
live-not-found-heading = ゲームを探しています
live-not-found = 友達がページを開くと表示されます。招待の有効期間は1週間です。
live-connecting = 接続中…
live-waiting = 友達の参加を待っています。
live-seat-open = 席が空いています。
live-resign-question = 投了しますか？友だちの勝ちになります。
live-connected = 接続しました。
live-watching = 観戦中です。
live-reconnecting = 接続が切れました。再接続中…
live-refused = 中継サーバーに拒否されたため、少し待って再試行します。理由：「{ $reason }」
live-failed = 通信対戦を読み込めませんでした。
live-retry = 再試行
live-you = あなた
live-friend = 友達
live-host = ホスト
live-guest = ゲスト
live-empty-seat = 空席
live-games-won = 勝ち数：
live-progress = 進捗{ $percent }%
live-mines-left = ⚑ { $count }
title-your-turn = あなたの番 · { $title }
live-status-waiting = 待機中
live-status-dealing = 配置中
live-status-not-dealt = 盤面を作れません
live-status-racing = 先にクリアしよう
live-status-mine = 地雷を踏みました
live-you-win = あなたの勝ち
live-you-lose = あなたの負け
live-name-wins = { $name }の勝ち
live-draw = 引き分け
live-by-resignation = 投了で終了。
live-on-time = 時間切れで終了。
live-by-agreement = 合意で終了。
live-on-the-board = { $moves }手で終局。
live-cleared-first = 盤面クリアで決着。
live-by-a-mine = 地雷の爆発で決着。
live-ask-takeback = 待ったを頼む
live-play-again = 再戦
live-review = 検討
live-study = このゲームを研究
live-back-to-game = 対戦に戻る
live-looking-back = 別の局面を表示しています。
live-offered = { $offer ->
    [takeback] 友達が「待った」を頼んでいます。
    [draw] 友達が引き分けを提案しています。
   *[rematch] 友達が再戦を申し込んでいます。
}
live-offer-sent = { $offer ->
    [takeback] 「待った」を頼みました。
    [draw] 引き分けを提案しました。
   *[rematch] 再戦を申し込みました。
}
live-offer-declined = { $offer ->
    [takeback] 友達が「待った」を断りました。
    [draw] 友達が引き分けを断りました。
   *[rematch] 友達が再戦を断りました。
}
live-link-cut = 招待リンクが途中で切れています。友達にもう一度送ってもらってください。
live-link-prepared = 通信対戦は新しい盤面から始まるため、リンクに石、手順、地雷の配置は入れられません。
live-no-relay = このサイトには中継サーバーがないため、通信対戦を開けません。
live-relays-unreadable = このサイトのrelays.jsonが中継サーバーのアドレス一覧になっていないため、通信対戦は使えません。
live-not-begun = ゲームはまだ始まっていません。
live-only-watching = 席が2つとも埋まっているため、観戦のみできます。
live-not-your-turn = 友達の番です。
live-not-until-the-end = 通信対戦では、終了するまでその操作はできません。
live-nothing-to-take-back = 戻せる手がありません。
live-link-by-link = このサイトには中継サーバーがありません。1手ごとに、リンクを友達に送ってください。
live-race-by-link = このサイトには中継サーバーがないため、リンクを送り合って競います。クリアしたら、「共有」から盤面を送ってください。
live-link-not-live = ここまでの手順のリンクで、通信対戦への招待ではありません。
live-link-bad-relay = この招待の中継サーバーは使えません。アドレスは wss:// で始まる必要があります。
live-relay-question = 友達はこのサーバーを使って対戦しようとしています：
live-relay-sees = IPアドレスは伝わりますが、着手や名前は読めません。
live-relay-allow = 接続する
live-not-connected = 未接続です。
live-wrong-date = この端末の時計が合っていないため、中継サーバーに断られました。日時を直してから、新しい対局を始めてください。
live-here = 在席
live-away = 離席
live-friend-is-away = 友達は離席中です。
live-may-claim = 友達が1分間戻っていません。
live-claim = 勝ちにする
live-by-forfeit = 一方が対局を離れました。
live-status-unconfirmed = 確認待ち
live-unconfirmed = 相手のページが結果を確認するのを待っています。
live-overruled = 友達のページで先に対局が終わっていたため、その結果が有効です。
live-goes-on = 通信対戦は続いています。ホームから戻れます。
live-goes-on-with-clock = 通信対戦も時計も続いています。1分以内にホームから戻らないと、友達の勝ちになることがあります。
live-move-not-sent = オンライン対局の最後の手はまだ送信されていません。ホームから対局に戻ると送信されます。
live-invite-stays-open = 招待は有効なままです。ブラウザーの「戻る」で戻れます。
live-invite-is-gone = このブラウザーからはその通信対戦に戻れません。ここで打つ手は送られません。
live-say = ひとこと
live-phrase = { $phrase ->
    [hello] こんにちは！
    [good-luck] よろしく！
    [nice-move] いい手！
    [oops] しまった！
    [one-moment] 少し待ってね。
    [good-game] いい勝負でした！
    [thanks] ありがとう！
   *[bye] またね！
}
live-said = { $name }：{ $phrase }
live-give-time = 15秒あげる
live-you-gave-time = 15秒あげました。
live-gave-time = { $name }から15秒のプレゼント。
play-by-link = リンクで対戦
play-by-link-how = 1手ごとに友達へリンクを送ります。リアルタイムで対戦するには、設定で中継サーバーを指定します。
play-by-link-race = クリアしたら「共有」を押します。友達も同じ盤面を解いて、タイムを比べます。
send-your-move = この手を送る
own-relay = 通信対戦の中継サーバー
own-relay-how = 任意です。利用できるNostrリレーのアドレス（wss://…）を入力します。
own-relay-used = あなたが始める対戦は { $host } を経由します。
own-relay-bad = 中継サーバーのアドレスではありません。wss:// の後にサーバー名を続けてください。
own-relay-not-kept = ブラウザーがアドレスを保存できませんでした。
mines-race-won = この競争はあなたの勝ちでした。
mines-race-lost = この競争は友達の勝ちでした。

## Sharing: the sheet, an embed (a board in another web page), and paper

share-embed = 埋め込み
share-picture = 画像
share-print = 印刷用
share-copy = リンクをコピー
share-link-plain = リンクを開くと、いまの盤面が出ます。
share-link-whole = リンクはこの局面で開き、対局者名、分岐、コメント、記号も入ります。
share-line = この手順だけ
share-line-about = この局面までの手順だけです。
share-too-long = このリンクは{ $count }文字あり、チャットアプリによっては長すぎます。
share-too-large = この棋譜は大きすぎてリンクに入りません。
share-gif = 一手ずつ動く画像。
share-gif-busy = 描いています…
note-code-copied = コードをコピーしました。
error-link-damaged = リンクが壊れているか、途中で切れています。
error-link-too-large = リンクの内容が上限を超えています。
alert-link-notes = 対局者名、分岐、コメントは開けませんでした。{ $reason }
embed-about = コードをウェブページに貼ると、この盤が表示されます。
embed-scheme = 明暗
embed-as-reader = 閲覧者に合わせる
embed-light = ライト
embed-dark = ダーク
embed-copy = コードをコピー
embed-full-page = Takebackで開く
embed-mines-left = 残り地雷：{ $count }
go-to-start = 最初へ
go-to-end = 最後へ
print = 印刷
print-about = 白黒で、A4またはレター用。図の数：{ $count }。
print-discs = 赤のコマは黒、黄のコマは白で印刷されています。
print-diagram = 第{ $number }図
print-move = { $number }手目
print-moves = { $first }～{ $last }手目
print-variation = 第{ $number }図の変化。
print-cut = 第{ $count }図より後は省略しています。

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = 問題にする
study-setup-no-win = { side-name }の必勝手順が見つかりません。手番を確かめるか、攻めの石を足してください。
puzzle-edit = 編集
puzzles-teaching = 教える人向け
set-title = 問題セット
set-own = マイセット
set-own-count = マイセット（{ $count }）
set-own-about = 複数の問題を一つのリンクに
set-add = セットに追加
set-empty = セットは空です。問題のメニューから追加するか、局面を作って問題にしてください。
set-full = 一つのセットに入るのは{ $most }問までです。
set-name = タイトル
set-try = 解いてみる
set-clear = すべて外す
set-remove = 第{ $number }問を外す
set-place = 第{ $number }問／全{ $count }問
set-skip = とばす
set-show-score = 成績を見る
set-at-stake = ヒントなしで一度で解けば得点になります。
set-missed = この問題は得点になりません。
set-over = これで最後です。
worksheet = プリント
worksheet-tile = 問題を印刷
worksheet-about = 1ページに6問、それぞれQRコード付きです。解答は最後のページにあります。
worksheet-theme = テーマ
worksheet-any-theme = いろいろ
worksheet-solving = 解答を探しています…
worksheet-name = 名前：
worksheet-answers = 解答
worksheet-no-answer = 解答が見つかりませんでした。
worksheet-other-answers = かっこ内は受け方の手です。別解もありえます。問題のコードを読み取ると試せます。
embed-needs-page = これは本体のページで開いてください。

## Four in a row

game-four-in-a-row = 四目並べ
rule-gravity = 重力あり
look-discs = ディスク
aim-gravity = 列に駒を落とします。
gravity-floating = { $square }の下は空いているので、駒は止まりません。
gravity-discs-have-fallen = リンクでは{ $square }の駒の下が空いていました。駒を下まで落としました。
gravity-column-full = その列はいっぱいです。
gravity-no-pass = 重力ありのゲームではパスできません。
keys-drop-effect = 四目並べで、その列に駒を落とす
square-wins-in = { $count }手で勝ち
square-loses-in = { $count }手で負け
evaluation-each-column = 各列に、結果と勝つ側に必要な手数を表示しています。
hint-stacks = 上下に重なる2つの狙いを作ります。下を止めると上が空きます。
idea-stacks = 同じ列に、上下に重なる2つの狙いを作りましょう。
hint-odd-row = { $square }に狙いを作ります。盤が埋まると、奇数段はたいてい{ side-name }のものになります。
hint-even-row = { $square }に狙いを作ります。盤が埋まると、偶数段はたいてい{ side-name }のものになります。
hint-avoids = { $square }を避けます。そこに置くと、その上で{ other-name }が勝ちます。
lesson-falling-discs = 落ちる駒
lesson-falling-discs-teaching = 駒は列の一番下まで落ちます。縦・横・斜めのどれかに4個並べれば勝ちです。
lesson-falling-discs-tip = 同じ色が3個並び、4個目のマスに今すぐ置ける場所を探しましょう。
lesson-two-at-once = 2つの狙い
lesson-two-at-once-teaching = 狙いが1つなら簡単に止められます。1手で2つ作りましょう。横に並べても、上下に重ねてもかまいません。
lesson-two-at-once-tip = 勝てるマスが2つできる手を探しましょう。
exercise-two-at-once = 1手で2つの狙いを作ってください。
lesson-under-a-threat = 狙いの下
lesson-under-a-threat-teaching = 自分の駒は次の駒の足場になります。相手が勝てるマスの真下には置かないようにしましょう。
lesson-under-a-threat-tip = 駒を落とす前に、その1つ上のマスを見ましょう。
lesson-odd-and-even = 奇数段と偶数段
lesson-odd-and-even-teaching = 盤が埋まると、赤はたいてい1・3・5段目を、黄は2・4・6段目を取ります。自分の段で待つ狙いは、最後に勝ちにつながりやすいです。
lesson-odd-and-even-tip = 3個を一列にそろえ、空いたマスが下から何段目かを数えましょう。
exercise-own-row = 自分の段で待つ狙いを作ってください。
feedback-no-own-row = それでは自分の段に狙いが残りません。
gravity-proof-comment = ここから証明が始まります。すぐに負ける手は省いています。
ladder-either-side = 名人は先手だと必ず勝つので、どの勝ちでも3つ目の星がもらえます。
mines-odds-elsewhere = 数字に接していない各マス：{ $percent }%。
prepare-draws = 引き分け
