### Simplified Chinese. This translation is model-made: see docs/languages.md.

## The page

language-name = 简体中文
language-missing = 无法加载语言“{ $name }”。请检查网络，然后刷新页面。
page-loading = 加载中…
page-crashed = 出错了，游戏无法继续。你的对局已保存。
page-reload = 重新加载页面

## The buttons of every game

new-game = 新游戏
menu = 菜单
home = 首页
home-continue = 继续
home-back = 回到棋盘
home-today = 今天
home-play = 对局
home-improve = 提高
home-open-file = 对局、棋谱库或录像
today-minefield = 雷区
today-not-played = 还没玩
today-tried = 再试一次
today-cleared = 已扫完
today-exploded = 踩雷了
today-my-streak = 连续记录
today-no-streak = 开始连续打卡
today-streak = 连续 { $count } 天
today-longest = 最长：{ $count } 天
today-about = 每天解出当天的习题，或扫完一张雷图。每天 { $time } 更新。
today-done = 已完成
today-previous-month = 上个月
today-next-month = 下个月
today-shared = Takeback，第 { $number } 天
today-shared-puzzle = { $first ->
    [yes] 习题一次答对
   *[no] 习题已解出
}
learn = 教程
puzzles = 习题
my-games = 我的对局
share = 分享
settings = 设置
game-file = 对局文件
undo = 悔棋
hint = 提示
go-back = 后退
go-forward = 前进
more = 更多
open-file = 打开文件…
open-export = 导出…
move-box = 着法
move-box-prompt = 输入着法
move-box-close = 关闭输入框
dismiss = 关闭
dismiss-note = 关闭通知
retry = 重试
thinking = 思考中…
tap-again = 再点一次 { $square } 落子。

## A previewed line

preview-previous = 变化的上一手
preview-next = 变化的下一手
preview-place = { $number } / { $count }
preview-close = 关闭预览

## An opened file

file-dismiss = 关闭文件说明
file-size = 尺寸
encoding = 编码
encoding-guess = 自动
file-other-games = 其他对局

## The parts of the page

board = 棋盘
coach = 教练
history = 记录
history-purpose = 你走的每一步都记在这里。点击任意一步即可回去另试一手，原来的变化不会丢失。
history-start = 开始
history-branch = 分支 { $played }
history-delete-branch = 删除从 { $played } 开始的分支
history-undo-delete = 撤销删除

## The panels of five in a row

play-the-computer = 人机对弈
aim-takeback = 每一步都可以悔棋。
player-change = 更换这位玩家
player-games-won = 胜局数：
seat-title = 谁来下？
seat-played-by = { side-name }由谁来下？
seat-person = 真人
seat-person-about = 在这台设备上。
seat-reset-score = 比分清零
seat-reset-question = 把这两位棋手的比分清零吗？对局仍会保留。
danger-think-again = 再想想
danger-play-anyway = 就下这里
preview-add = 加入记录
hint-show-line = 演示变化
computer-waits = 你回看时，电脑会等你。
computer-go-on = 继续
computer-move-now = 立即落子
play-again = 再来一局
next-level = 挑战{ $level }
analysis-waiting = 等待电脑落子。
analysis-depth = 深度 { $depth }
chances-of = { side-name }胜率

## The panel of a review

review = 复盘
review-running = 正在复盘…
review-cancel = 取消
review-progress = 已复盘的局面
review-close = 关闭复盘
review-deeper = 深入分析
review-start = 看一看
review-resume = 回到复盘
chart = 胜率走势
chart-yours = 你的胜率
chart-value = 第 { $number } 手：{ side-name } { $percent }%
task-place = { $number } / { $count }
task-previous = 上一处
task-next = 下一处
task-done = 完成
task-show-answer = 看答案
task-try-again = 再试一次
task-why = 为什么？
task-play-on = 接着下

## The settings of five in a row

settings-warn = 落子会导致两步内输棋时提醒我
pieces = 棋子
settings-thinking-time = “大师”每手用时
settings-seconds = { $count } 秒

## The panels of Minesweeper

mines-counter = 雷数
mines-time = 用时
mines-restart = 重开
mines-flag-mode = 插旗模式
mines-odds = 概率
mines-same-board = 重玩本图
mines-try-fewer = 试试 { $count } 颗雷
mines-allow-guessing = 允许猜雷
mines-take-it-back = 撤回这步
mines-show-why = 查看原因
proof-by-steps = 逐步讲解
proof-previous = 上一步
proof-next = 下一步
proof-place = 第 { $number } / { $count } 步
proof-close = 关闭讲解

## The buttons of lessons and puzzles

lessons-all = 全部课程
lessons-next = 下一课：{ $title }
lessons-all-done = 全部学完了
lessons-progress = 已学完的课
lesson-done = 已完成
lesson-next-step = 继续
lesson-next = 下一课
lesson-play-minesweeper = 去玩扫雷
lesson-try-puzzle = 做道习题
puzzle-try-again = 再试一次
puzzle-solved = 已解出
puzzle-next = 下一题
puzzle-another = 再来一题
puzzle-whole-board = 整个棋盘
puzzles-all = 全部习题
puzzles-difficulty = 难度
puzzles-my-level = 我的水平
puzzles-theme = 或者选一个题型
puzzles-more = 更多习题
puzzles-own = 来自我的对局
puzzles-own-none = 复盘你下过的一局，错过的机会就会变成这里的习题。

## Sheets

close = 关闭
cancel = 取消
settings-language = 语言
settings-theme = 主题
settings-sound = 声音和振动
settings-coordinates = 在所有棋盘上显示坐标
settings-move-numbers = 显示手数
settings-threats = 显示威胁：方块标出四，三角标出活三
settings-aim-first = 格子较小时，点一下选位，再点一下落子
choose-game = 选择对局
choose-game-count = 文件中有 { $count } 局。
choose-game-files = 共 { $number } 个文件。可打开其中一个，或全部加入。
choose-game-add-all = 全部加入棋谱集
choose-game-add-own = 全部加入“我的对局”
choose-game-own = 这些是我自己的对局
choose-game-rule = 未注明规则时使用
choose-game-prompt = 搜索名称或编号
choose-game-first-only = 仅列出前 { $number } 局。全部加入后可搜索所有对局。
filter = 筛选
export = 导出
export-sgf = 完整对局，含所有分支。
export-psq = 主线，供 Piskvork 使用。
export-moves-name = 棋谱代码
export-moves = 主线，文本形式。
export-mbf = 雷图，供其他扫雷软件使用。未结束的对局导出后将记为有辅助。
share-link = 链接
share-by-hand = 此浏览器无法分享或复制链接，请从这里手动复制。

## Keys

keys = 快捷键
keys-arrows = 方向键
keys-arrows-effect = 在棋盘上移动。在棋盘外，左右键用于后退和前进
keys-ends = Home、End
keys-ends-effect = 跳到行首、行尾。在棋盘外，跳到对局的开头、末尾
keys-play = Enter、Space
keys-play-effect = 落子或翻开格子
keys-flag-effect = 插旗或拔旗
keys-step = , 和 .
keys-step-effect = 后退、前进
keys-jump = < 和 >
keys-jump-effect = 跳到开头、末尾
keys-undo-effect = 悔棋，退回到轮到你时
keys-type-effect = 输入着法：h8、行号加列号（如 2 3）或 flag c4
keys-board-effect = 回到棋盘
keys-new-game-effect = 按当前设置新开一局
keys-list-effect = 显示本列表

## My games

library-prompt = 搜索名称、棋手或赛事
library-select = 选择“{ $title }”
library-select-all = 全选
library-rename = 重命名“{ $title }”
library-name = 名称
library-save = 保存
library-delete = 删除“{ $title }”
library-delete-selected = 删除 { $count } 局
library-undo-delete = 恢复 { $count } 局
library-show-more = 显示更多
collection = 棋谱集
collection-unnamed = 粘贴的对局
collection-rename = 重命名棋谱集
collection-delete = 删除棋谱集
collection-undo-delete = 撤销删除 { $title }
collection-damaged = 此棋谱集中有些对局无法读取。请重新导入其文件或备份。
search-in = 对局范围
search-everything = 全部对局
search-filters = 筛选条件
search-any = 不限
search-player = 棋手
search-side = 所执颜色
search-years = 年份，如 2015-2020
search-opening = 开局
search-found = 棋谱集中：{ $number } 局
selection-export = 导出 { $number }
selection-review = 复盘 { $number }
selection-exported = 已导出为 SGF 的对局：{ $number }。
selection-no-minesweeper = SGF 不能保存扫雷。
selection-reviewed = 已复盘：{ $done } / { $total }
selection-close-review = 关闭复盘
selection-lost-by = { side-name }第 { $number } 手 { $square } 是败着
selection-mistake = { side-name }第 { $number } 手 { $square } 可能是失误
selection-no-mistake = 未发现决定性失误
library-throwaways = { $count } 局失败或放弃的扫雷
library-may-be-evicted = 空间不足或长时间未访问时，浏览器可能会删除这些对局。请做好备份。把本站添加到主屏幕也有帮助，但添加后里面可能是空的：请先导出备份，再添加到主屏幕，然后在那里导入备份。
trash-title = 最近删除
trash-kept = 已删除的对局和分支会在这里保留 { $days } 天。
trash-restore = 恢复
trash-purge = 永久删除
trash-purge-all = 全部永久删除…
trash-confirm = 确定永久删除 { $count } 项
trash-branch-from = “{ $title }”中从 { $square } 起的分支
trash-branch = “{ $title }”中的分支
trash-deleted-on = 删除于 { $date }
trash-takes-room = 已删除的对局仍占用空间，直到你在“最近删除”中将其永久删除。
backup-export = 导出备份
backup-import = 导入备份…
import-files = 添加文件…
import-folder = 添加文件夹…
import-cancel = 取消导入
import-progress = 已导入的对局
results-against = 对手
results-won = 胜
results-won-with-help = 辅助胜
results-drawn = 和
results-lost = 负
results-best-time = 最佳成绩

## New game

new-game-kind = 游戏
new-game-opponent = 对手
new-game-computer = 电脑
new-game-two-people = 双人
new-game-level = 难度
new-game-who-starts = 谁先手
new-game-i-start = 我先
new-game-computer-starts = 电脑先
new-game-toss = 随机先手
new-game-x-starts = X 先
new-game-o-starts = O 先
new-game-one-starts = 玩家 1 先
new-game-two-starts = 玩家 2 先
new-game-more = 更多选项
new-game-width = 宽度
new-game-height = 高度
new-game-run = 连子数
new-game-mines = 雷数
rule = 规则
new-game-fair-start = 平衡开局：先摆好几枚棋子，谁也不占便宜
new-game-deal = 布雷
new-game-minefield = { $size }，{ $count } 雷
new-game-play = 开始

## Lists and paragraphs

sentence-separator = {""}
list-separator = 、
list = { $others }、{ $last }

## The two sides

side-name = { $side ->
    [Red] 红方
    [Yellow] 黄方
    [Black] 黑方
    [White] 白方
   *[mark] { $side }
}
other-name = { $other ->
    [Red] 红方
    [Yellow] 黄方
    [Black] 黑方
    [White] 白方
   *[mark] { $other }
}
side-held = { $side ->
    [Red] 执红
    [Yellow] 执黄
    [Black] 执黑
    [White] 执白
   *[mark] 执 { $side }
}
side-stone = { $side ->
    [Red] 红子
    [Yellow] 黄子
    [Black] 黑子
    [White] 白子
   *[mark] { $side }
}

## Squares, for a screen reader

square-empty = 空
square-covered = 未翻开
square-flag = 旗
square-mine = 雷
square-winning = 获胜连线
square-forbidden = 禁手点
square-last = 最后一手
square-aimed = 已选位
square-advised = 推荐
square-basis = 与提示有关
square-area = 在应留意的区域内
square-four = 四的一部分
square-three = 活三的一部分
square-exploded = 已爆炸
square-wrong-flag = 标错
square-proved-mine = 必定是雷
square-mistake = 实战着法
square-question = 问号
square-wrong-try = 错误尝试
square-move = 第 { $number } 手
square-preview = 预览第 { $number } 手，{ side-name }
square-odds = 有雷概率 { $percent }%
square-leads-to-win = 可获胜
square-leads-to-draw = 会和棋
square-leads-to-loss = 会输棋
square-candidate = 分析中的变化 { $letter }
square-chances = 好点之一，胜率 { $percent }%
square-win = 胜
square-draw = 和
square-loss = 负

## Moves in the history

move-open = 翻开
move-chord = 双击
move-flag = 插旗
move-unflag = 拔旗
verdict-mistake = 疑问手
verdict-missed-win = 漏杀
verdict-losing = 败着

## The games

game-tic-tac-toe = 井字棋
game-five-in-a-row = XO 五连棋
game-gomoku = 五子棋
game-renju = 连珠
game-caro = Caro
game-minesweeper = 扫雷
mines-beginner = 初级
mines-intermediate = 中级
mines-expert = 高级
title-row = { $run } 子棋，{ $size }
title-row-with-rule = { $run } 子棋，{ $size }，{ rule-word }
title-mines-preset = 扫雷，{ $preset }
title-mines-daily = 扫雷，第 { $number } 天，{ $preset }
title-mines = 扫雷，{ $size }，{ $count } 雷
title-puzzle = 习题

## Rules

rule-freestyle = 无禁手
rule-exact = 长连不胜
rule-caro-exact = Caro，长连不胜
rule-word = { $rule ->
   *[freestyle] 无禁手
    [exact] 长连不胜
    [renju] 连珠
    [caro] Caro
    [gravity] 重力
    [caro-exact] Caro 长连不胜
}
foul-name = { $foul ->
   *[overline] 长连（六子或以上）
    [two-fours] 四四
    [two-threes] 三三
}
run-number = { $run ->
    [3] 三
    [4] 四
    [5] 五
   *[other] {" "}{ $run }{" "}
}
aim-freestyle = 横、竖或斜向连成{ run-number }子即胜。
aim-exact = 恰好连成{ run-number }子即胜，长连不算。
aim-renju = 连成五子即胜。先手方有三三、四四和长连禁手。
aim-caro = 连成五子且未被两头堵住，或连成六子即胜。
aim-caro-exact = 恰好连成五子且未被两头堵住即胜。
size-and-aim = { $size }。{ $aim }
near-miss-overline = { $square } 形成了长连，不算获胜：必须恰好 { $run } 子。
near-miss-blocked = { $square } 处的五连两头都被堵住，不算获胜。
deal-no-guess = 无猜
deal-no-guess-promise = 第一下必开出一片，其余全靠推理即可扫完。
deal-opening = 首击开空
deal-opening-promise = 第一下必开出一片，之后可能需要猜雷。
deal-safe = 首击安全
deal-safe-promise = 第一下不会踩雷，之后可能需要猜雷。

## The computer's levels

level-random = 随机
level-random-about = 随便落子，适合第一次玩。
level-easy = 简单
level-easy-about = 只顾自己连子，常常漏看你的棋。
level-casual = 休闲
level-casual-about = 常常会挡你，但有时会忘。
level-medium = 中等
level-medium-about = 会挡你的棋，但不会设陷阱。
level-skilled = 熟练
level-skilled-about = 会往后想几步。
level-tough = 顽强
level-tough-about = 想得更远，不容易上当。
level-hard = 困难
level-hard-about = 会设陷阱，也能识破你的大多数陷阱。
level-expert = 专家
level-expert-about = 先慢慢布局，再出手进攻。
level-ace = 王牌
level-ace-about = 一看到胜机就会抓住。
level-veteran = 老将
level-veteran-about = 小小的失误也会被它抓住。
level-elite = 精英
level-elite-about = 能提前看穿你的计划。
level-champion = 冠军
level-champion-about = 算得很远，只有大师比它强。
level-master = 大师
level-master-about = 电脑的最强水平。
ladder = 逐个挑战
ladder-go-second = 我后手
ladder-stars = 获胜得一颗星，不用帮助获胜得一颗，后手获胜再得一颗。
ladder-draw = 这里没人能赢大师，所以和棋也算。
ladder-older = 空心的金星是你以前在任意棋类中赢得的。
stars = 星星：{ $count }/3。
stars-older = 以前赢得：{ $count }。

## Pieces and themes

look-marks = X 和 O
look-stones = 黑白子
theme-wood = 木纹
theme-slate = 石板
theme-jade = 翡翠
theme-ink = 水墨
theme-classic = 经典

## The players' cards and the status

player-you = 你
player-one = 玩家 1
player-two = 玩家 2
player-plays = { side-held }
player-computer = 电脑
status-to-move = 轮到{ side-name }
status-thinking = { side-name }思考中…
status-finding-opening = 寻找平衡开局…
status-wins = { side-name }获胜
status-draw = 和棋
seat-score = { $won } 胜 { $lost } 负 { $drawn } 和。
announce-move = 第 { $number } 手：{ $played }。

## The end of a game of five in a row

game-over = 对局已结束。
ending-you-won = 你赢了！
ending-you-lost = 你输了
ending-foul = 最后一手形成{ foul-name }，是连珠的禁手。
ending-side-line = 这只是试下，对局的结果不变。
ending-side-line-alone = 这只是试下，对局本身没有结果。
ending-not-main-line = 这不是本局的主线。
ending-between-people = 每一步仍然可以悔棋。
ending-no-computer-move = “{ $level }”一手未下，本局不算。
ending-won-unaided = 你全凭自己战胜了“{ $level }”。
ending-won-with-hints = 你借助提示战胜了“{ $level }”。
ending-won-with-takebacks = 你借助悔棋战胜了“{ $level }”。
ending-won-with-both = 你借助提示和悔棋战胜了“{ $level }”。
ending-lost = 你输给了“{ $level }”。复盘看看原因吧。
ending-drew = 你和“{ $level }”下成了和棋。
recorded-draw = 本局记为和棋。
recorded-win = 本局记为{ side-name }胜。

## The course and the end of a game of Minesweeper

status-unopened = 翻开任意一格
status-start-at = 从 { $square } 开始
status-dealing = 布雷中…
status-sweeping = 扫清雷区
status-won = 你赢了
status-lost = 踩雷了
status-lost-by-risk = 踩雷了：猜得太冒险
status-lost-avoidably = 踩雷了：本可避免
status-lost-by-luck = 踩雷了：运气不好
first-square-given = 翻开 { $square }，它是本图的安全起点。
first-square-unknown = 本图的雷是事先布好的，第一下点哪里都得靠猜。
first-square-any = 翻开任意一格，比如 { $square }。第一下绝不会踩雷。
mines-best-time = 刷新最佳成绩！
mines-cleared = 扫雷成功
mines-exploded = 那是一颗雷
mines-side-line = 这是另一次尝试，本局仍保留原成绩。
mines-figures = { $seconds } 秒 · 3BV { $bbbv } · { $speed } 3BV/s · 效率 { $percent }%
mines-figures-with-help = { $figures } · 有辅助
announce-opened = { $played }：{ $number }。翻开了 { $opened } 格，还剩 { $left } 格。
announce-flagged = { $played }。还剩 { $count } 颗雷。

## Puzzles

puzzle-to-move = { side-name }先走。
puzzle-wrong = 不是这一手。
puzzle-right = 解出来了！
puzzle-renju = 连珠规则：黑方不能下三三、四四和长连。
puzzle-rule = 规则：{ $name }。
goal-win = { $count } 步取胜。
goal-hold = 防守：找出能化解进攻的一手。
ruling-right = 正确，继续。
ruling-solved = 已解出。
ruling-loses = 这样{ other-name }就有了{ sure-win }。
ruling-ends-game = 这样对局就结束了，却没能取胜。
ruling-out-of-moves = 步数用完了，还没有取胜。
ruling-answered = { $count ->
    [1] { other-name }应在 { $square }，剩下的一步无法取胜。
   *[other] { other-name }应在 { $square }，剩下的 { $count } 步内就看不到胜法了。
}
puzzle-name = 第 { $number } 题
puzzle-own-name = 我的对局第 { $number } 题
puzzle-daily = 每日一题
puzzles-solved = 已解出 { $solved } / { $count }
puzzle-unrated = 这道题不影响你的等级分。
puzzle-details = { $themes } · 难度分 { $points }。
rating-at-first = 你的等级分从 { $points } 开始。一次就答对，分数就会上升。
rating-short = 等级分 { $points }
rating = 你已做 { $count } 题，等级分 { $points }。
rating-change = 你的等级分：{ $points }（{ $change }）。
rating-at-stake = 答错或看提示会降低等级分。
rating-missed = 这道题记为未答对。
tactic-attack = 进攻
tactic-defence = 防守
tactic-fours = 连续冲四
tactic-four-three = 四三
tactic-two-threes = 双活三
tactic-two-fours = 双四
tactic-quiet-move = 做棋
tactic-forbidden-point = 禁手点
tactic-about = { $theme ->
    [attack] 找出胜法
    [defence] 挡住对方
    [fours] 一个四接一个四
    [four-three] 同时形成四和三
    [two-threes] 同时形成两个三
    [two-fours] 同时形成两个四
    [quiet-move] 先准备，再出击
    [four-in-a-row] 棋子会落下
    [renju] 黑方有额外限制
   *[forbidden-point] 黑方不能下的点
}
puzzle-run-title = 限时解题
puzzle-run-detail = 三分钟
puzzle-run-about = 三分钟内尽量多解题，题目会越来越难。答错扣 { $seconds } 秒。
puzzle-run-ready = 准备好了吗？
puzzle-run-start = 开始
puzzle-run-restart = 重新开始
puzzle-run-score = 已解出
puzzle-run-time-left = 剩余时间
puzzle-run-skip = 跳过（扣 { $seconds } 秒）
puzzle-run-missed = 没解出！扣 { $seconds } 秒。
puzzle-run-no-hints = 限时解题没有提示。
puzzle-run-over = 时间到！
puzzle-run-solved = 你解出了 { $count } 题
puzzle-run-misses = 没解出 { $count } 题。
puzzle-run-record = 新纪录！
puzzle-run-to-beat = 你的纪录是 { $best } 题。
puzzle-run-best = 纪录：{ $best }

## Shapes

five-name = { $run ->
    [3] 三连
    [4] 四连
    [5] 五连
    [6] 六连
   *[other] { $run }连
}
four-name = { $run ->
    [3] 二连
    [4] 三连
    [5] 四
    [6] 五连
   *[other] { LESS($run, 1) }连
}
a-four = { $run ->
    [5] 冲四
   *[other] { four-name }
}
open-three-name = { $run ->
    [3] 活一
    [4] 活二
    [5] 活三
    [6] 活四
   *[other] 活{ LESS($run, 2) }连
}
shape-name = { $shape ->
   *[quiet] 做棋
    [open-three] { open-three-name }
    [four] { a-four }
    [two-threes] 双{ open-three-name }
    [four-three] { $run ->
        [5] 四三
       *[other] { four-name }加{ open-three-name }
    }
    [open-four] 活{ four-name }
    [two-fours] 双{ four-name }
    [five] { five-name }
}
forced-win = { $moves ->
    [none] 必胜手段
    [0] 一步制胜的手段
    [1] 一步制胜的手段
   *[other] 必胜手段（{ $moves } 步）
}
sure-win = { forced-win }

## What makes a forced win unstoppable

win-by-shape = 关键是{ shape-name }。
win-by-forbidden-point = 关键是一个冲四：黑方要挡的点是禁手。

## Hints

hint-play = 下在 { $square }。
hint-wins = 这手直接获胜。
hint-blocks-four = 这手挡住{ other-name }的{ four-name }，否则对方下一手就赢了。
hint-block-forbidden = 已经无法挽救：{ other-name }的四必须挡在 { $gap }，而那是{ side-name }的禁手点。
hint-makes = 这手形成{ shape-name }。
hint-must-answer = { other-name }必须应。
hint-prepares = 这手看似平淡，其实是在为进攻做棋。
hint-stops-three = 这手防住了{ other-name }的{ open-three-name }。
hint-forestalls = 这手抢占了{ other-name }能形成{ shape-name }的点。
hint-holds-draw = 这手很安全：双方都不出错就是和棋。
hint-joins = 这手和标出的棋子连成一线。
hint-hinders = 这手挡住了标出的{ other-name }棋子。
hint-joins-and-hinders = 这手既能连线，又挡住了{ other-name }。
hint-no-room = 经过这里的线都已无法取胜，这手只相当于停一手。
hint-has-room = 这里有连线的空间。
hint-second-gap = 但{ other-name }还有另一处能赢，一手挡不住两处。
hint-lost-anyway = 但无论下哪里，{ other-name }都有{ sure-win }。
hint-starts-win = 由此展开{ sure-win }。
danger = 小心！这样下，{ other-name }就有{ sure-win }。

## A hint's first two presses

idea-wins = 你这一手就能赢！
idea-blocks-four = { other-name }下一手就要赢了，找找在哪里。
idea-block-forbidden = { other-name }已经成四，看看{ side-name }能不能挡。
idea-lost = 无论下哪里，{ other-name }都有{ forced-win }。尽量多坚持几手吧。
idea-starts-win = 你有必胜手段，先从{ shape-name }开始。
idea-makes = 找找能形成{ shape-name }的一手。
idea-prepares = 你有必胜手段，第一手看上去很平常。
idea-stops-three = { other-name }有{ open-three-name }，快防住。
idea-forestalls = { other-name }可能形成{ shape-name }，先抢占那个点。
idea-holds-draw = 双方都不出错就是和棋。找一手安全的。
idea-joins = 和你标出的棋子连成一线。
idea-hinders = 挡住{ other-name }棋子的去路。
idea-joins-and-hinders = 既要连自己的线，也要挡住{ other-name }。
idea-has-room = 找一个周围开阔的点。
idea-no-room = 找一手闲着，把棋交给对方。
hint-again-for-area = 再按“提示”看位置。
hint-again-for-move = 看看有颜色的区域。再按“提示”看答案。

## Analysis

evaluation-won = 已证明：{ side-name }有{ forced-win }。
evaluation-drawn = 已证明：双方都不出错就是和棋。
evaluation-open = 引擎估计{ side-name }胜率约 { $percent }%，{ other-name }约 { $other_percent }%。
evaluation-each-square = 每一格都标出了下在那里的结果。
outlook-win = 必胜
outlook-draw = 和棋
outlook-loss = 必败
outlook-chances = 约 { $percent }%

## A review's summary

summary-won = 你赢了
summary-won-by-resignation = 对手认输了
summary-won-on-time = 对手超时，你赢了
summary-lost = 你输了
summary-resigned = 你认输了
summary-out-of-time = 你超时了
summary-so-far = 目前的对局
summary-your-accuracy = 你的准确率
summary-accuracy = { $name }的准确率
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] 其实还没输：你的胜率约有 { $percent }%。
   *[no] 其实还没输：{ side-name }的胜率约有 { $percent }%。
}
summary-no-mistakes = 电脑没有发现大的失误。
summary-no-hope = 失误都出现在希望已经不大的时候。
summary-to-learn = 有 { $count } 手值得学一学。

## A review's tasks and answers

moment-of = { $name }：{ $heading }
moment-best = { $you ->
    [yes] 你最好的一手
   *[no] 最好的一手
}
moment-best-wins = { $you ->
    [yes] 从这里起，你已经必胜。
   *[no] 从这里起，{ side-name }已经必胜。
}
moment-missed-win = { $you ->
    [yes] 你错过了胜机
   *[no] 错过了胜机
}
moment-missed-threat = { $you ->
    [yes] 你漏看了威胁
   *[no] 漏看了威胁
}
moment-turned = 这里是转折点
moment-mistake = 有更好的下法
moment-losing = 这手会输
task-missed-win = { $you ->
    [yes] 你本来有{ sure-win }。能找出来吗？
   *[no] { side-name }本来有{ sure-win }。能找出来吗？
}
task-threat = { other-name }有{ shape-name }，标出的那手没有防住。你能防住吗？
task-losing = 标出的那手让{ other-name }必胜。你能找到更好的吗？
task-mistake = { $you ->
    [yes] 标出的那手让你的胜率从约 { $before }% 降到 { $after }%。能找到更好的吗？
   *[no] 标出的那手让{ side-name }的胜率从约 { $before }% 降到 { $after }%。能找到更好的吗？
}
task-forbidden = 那一手是禁手，直接判负。
task-late = 当时希望已经不大，而标出的那手让{ other-name }必胜了。
task-still-behind = 不过{ other-name }仍然大优。
answer-is-safe = 绿色这手是安全的。
answer-holds = 下绿色这手，电脑就找不到{ other-name }的胜法了。
answer-improves = 电脑会下绿色这手，胜率保持在约 { $percent }%。
answer-allows = 第 1 手之后，{ other-name }有{ sure-win }。
try-wins-now = 对！这手赢了。
try-wins = 对！这样就必胜了。接着下，把它赢下来。
try-is-safe = 对！这手是安全的。
try-holds = 对！现在电脑找不到{ other-name }的胜法了。
try-improves = 对！电脑认为这手好得多。
try-blocks = 对！这样就防住了。
try-repeats = 这就是对局里下的那手。换一手试试。
try-loses = 不是这手。这样{ other-name }有{ sure-win }。
try-misses = 不是这手。这样下，电脑找不到胜法。
try-no-better = 还差一点。电脑知道更好的一手。
try-leaves = 不是这手。威胁还在。
try-illegal = 那里不能下。

## Minesweeper's hints and verdicts

chance = { $percent }%
chance-tiny = 不到 1%
chance-huge = 超过 99%
claim-certain = 可以确定：{ $findings }。
claim-guess = 只能猜了。最好猜 { $square }（有雷概率 { $chance }）。
claim-one-certainty = 不过有一点可以确定。
claim-only-mines = 剩下的全是雷。
claim-tangled = 单看一个或两个数字都推不出安全格。局面太复杂，算不出精确概率。
claim-impossible = 这些数字不可能同时成立。
claim-provable-mine = 这颗雷本可以推出来：数字已表明 { $hit } 是雷。
claim-needless-guess = 这次本不必猜：{ $safe } 必定安全。
claim-needless-risk = 当时只能猜，但 { $safer }（有雷概率 { $safer_chance }）比 { $hit }（{ $chance }）更稳妥。
claim-bad-luck = 运气不好。当时只能猜，{ $hit } 的有雷概率 { $chance }。
claim-unknown-loss = 局面太复杂，无法判断这次猜雷能否避免。
claim-wrong-flags = 你在 { $squares } 插的旗错了。

## Minesweeper's proofs

proof-step = { $argument }，所以 { $findings }。
proof-last-step = { $argument }。所以 { $findings }。
proof-on-the-board = 标出的数字说明了原因。
proof-ground = 由 { $square } 的 { $number } 可知 { $findings }。
proof-ground-of-two = 由 { $square } 的 { $number } 和 { $other_square } 的 { $other_number } 可知 { $findings }。
proof-earlier-steps = 先经过 { $count } 步推理，由标出的数字可确定标出的格子。
findings-safe = { $count ->
    [1] { $squares } 安全
   *[other] { $squares } 都安全
}
findings-mines = { $count ->
    [1] { $squares } 是雷
   *[other] { $squares } 都是雷
}
findings-both = { $safe }，{ $mines }
mines-needed = { $more ->
    [yes] 还差 { $needs } 颗雷
   *[no] 需要 { $needs } 颗雷
}
argument-just-enough = { $square } 的 { $number } { mines-needed }，而周围正好只剩这么多格
argument-touches-none = { $square } 的 { $number } 周围没有雷
argument-has-its-mines = { $count ->
    [1] { $square } 的 { $number } 已找到它的雷（{ $mines }）
   *[other] { $square } 的 { $number } 已找齐 { $count } 颗雷
}
argument-shared = { $square } 的 { $number } { mines-needed }，只能在 { $shared } 之中。{ $other_square } 的 { $other_number } 也挨着这些格子，且不需要更多的雷
argument-shared-at-length = { $square } 的 { $number } { mines-needed }，只能在 { $shared } 之中。{ $other_square } 的 { $other_number } 也挨着这些格子，且不需要更多的雷
argument-allows-only = { $square } 的 { $number } { mines-needed }，但 { $other_square } 的 { $other_number } 只允许公共格 { $shared } 中有 { $allows } 颗
argument-all-found = 数一数雷：所有的雷都已找到
argument-mine-count = 数一数雷：正好还要放下 { $count } 颗
these-numbers = { $numbers ->
    [none] 标出的数字
   *[other] 位于 { $numbers } 的数字
}
argument-suppose-safe = 假如 { $squares } 没有雷，{ these-numbers }就无法同时成立
argument-suppose-mine = 假如 { $squares } 有雷，{ these-numbers }就无法同时成立

## Lessons

lesson-heading = { $title }，{ $number } / { $count }
lesson-fork = 双重威胁
lesson-fork-teaching = 双重威胁就是一手棋造出两处能赢的地方。对手只能挡住其中一处。
lesson-fork-tip = 找一个能同时在两条线上形成二连的格子。
lesson-perfect-play = 为什么总是和棋
lesson-perfect-play-teaching = 只要提前看到，每个双重威胁都防得住。所以双方都不出错，井字棋总是和棋。
lesson-most-lines-tip = 占一个经过的线最多的空格。
lesson-harmless-block-tip = 先连成两个，逼 X 去挡一个造不出双重威胁的格子。
lesson-five = 五连
lesson-five-teaching = 五枚己方棋子不间断地连成一线即获胜，横、竖、斜都可以。
lesson-five-tip = 找到同一条线上的四枚己方棋子，补上缺的那个点。
lesson-four = 冲四与活四
lesson-four-teaching = 冲四只差一子就成五，必须马上挡。活四两头都空着，一枚棋子挡不住。
lesson-four-tip = 看看双方各自最长的那条线。
lesson-open-four-tip = 走一个两头都有空位的四。
lesson-open-three = 活三
lesson-open-three-teaching = 活三下一手就能变成活四，所以也必须应。一枚棋子防不住两个活三。
lesson-open-three-tip = 活三的两头都要有空位。
lesson-takeback = 悔棋
lesson-takeback-teaching = 每一步都可以撤回：点“悔棋”，或在记录中点选。原来的变化会保留为分支。
lesson-four-three = 四三
lesson-four-three-teaching = 一子同时形成冲四和活三。对方必须挡冲四，活三随后就能变成活四。
lesson-four-three-tip = 找找两条线的交点。
lesson-win-by-fours = 连续冲四胜
lesson-win-by-fours-teaching = 冲四让对手别无选择。一手接一手地冲四，每一子都为下一个冲四铺路，这也叫 VCF。
lesson-win-by-fours-tip = 选那个同时能在另一条线上连成三子的冲四。
lesson-defending = 防守
lesson-defending-teaching = 挡之前，先想想对手下一手会下哪里。最好的防点往往是对方两条线的交点。
lesson-forbidden-points = 连珠的禁手
lesson-forbidden-points-teaching = 连珠中，黑方不能一子同时形成两个活三（三三）、两个四（四四），也不能形成长连。白方没有禁手，还能用黑方不能挡的冲四取胜。
lesson-forbidden-points-tip = 找找黑方两条线的交点。
lesson-trap-tip = 空着黑方的禁手点，走一个只差那个点的冲四。
lesson-counting = 看懂数字
lesson-counting-teaching = 数字表示周围格子里有几颗雷。如果周围未翻开的格子正好这么多，它们就全是雷。雷找齐后，其余格子都安全。
lesson-counting-tip = 选一个数字，数数它周围未翻开的格子。
lesson-flags-and-chords = 插旗与双击
lesson-flags-and-chords-teaching = 旗用来标记雷。数字周围的旗插齐后，点一下这个数字，周围其余格子就会一起翻开。扫雷中把这叫作“双击”。
lesson-one-one = 1-1 定式
lesson-one-one-teaching = 靠边的 1，它的雷就在两格之中。如果旁边的 1 也挨着这两格，那么第三格就是安全的。
lesson-one-one-tip = 从靠边的 1 入手。
lesson-one-two = 1-2 定式
lesson-one-two-teaching = 一排数字中 1 和 2 相邻时，公共格里只能有一颗雷。所以 2 外侧的那格是雷，1 外侧的格子都安全。
lesson-one-two-tip = 找到相邻的 1 和 2，看看 2 的外侧。
lesson-one-two-safe-tip = 找到相邻的 1 和 2，看看 1 的外侧。
lesson-one-two-one = 1-2-1 定式
lesson-one-two-one-teaching = 一排数字中的 1-2-1 就是两个 1-2。正对两个 1 的是雷，正对 2 的格子安全。
lesson-mine-count = 剩余雷数
lesson-mine-count-teaching = 快扫完时，比较剩余雷数和数字所需的雷数。多出来的雷就在不挨着任何数字的格子里。
lesson-mine-count-tip = 看看还剩几颗雷，数字又需要几颗。

## The lessons' exercises

exercise-you-are = 你{ side-held }。
exercise-make = 请走出{ shape-name }。
exercise-fork = 请造出双重威胁。
exercise-win-by-fours = 连续冲四，{ $count } 步取胜。
exercise-defend = 阻止对手获胜。
exercise-find-forbidden = 指出黑方不能下的点。
exercise-trap = 你执白。走一个黑方不能挡的冲四。
exercise-slip = 你上一手下错了。按“悔棋”撤回。
exercise-mines-left = 还剩 { $count } 颗雷。
exercise-open = 翻开一个必定安全的格子。
exercise-flag = 给必定是雷的格子插旗。
exercise-chord = 双击：点一下旗已插齐的数字。
exercise-answer = 试试 { $square }。
exercise-again-for-move = 再按“提示”看答案。
feedback-right = 正确。
feedback-complete = 正确，本课完成。
feedback-take-back = 点“悔棋”回到下错之前，再从那里继续。
feedback-no-chord = 这个数字的旗还没插齐，或者周围已经没有可翻的格子。
feedback-refused = 那里不能下。
feedback-makes-nothing = 这手没有形成威胁。
feedback-makes = 这手形成了{ shape-name }，但不是这里需要的。
feedback-leaves = 对手仍然有{ shape-name }。
feedback-still-loses = 这样下，对手还是能赢。
feedback-not-forbidden = 黑方可以下在那里。
feedback-not-proved-safe = 从数字看不出这一格是安全的。
feedback-not-proved-mine = 从数字看不出这一格是雷。
feedback-how-to-open = 这题要翻开格子。关闭插旗模式，再点一下格子。
feedback-how-to-flag = 这题要插旗。右键点击或长按格子，也可以开启插旗模式。
feedback-how-to-chord = 这题要用双击。点一下数字本身即可。

## A saved game's line in My games

listed-unreadable = 无法读取的对局
listed-two-players = 双人对弈
listed-against = { side-held }，对手：{ $level }
listed-computers = “{ $level }”对“{ $other_level }”
listed-fixed-board = 固定雷图
listed-unfinished = 未结束
listed-drawn = 和棋
listed-side-won = { side-name }胜
listed-side-won-with-help = { side-name }胜（有辅助）
listed-lost = 失败
listed-won = 胜利
listed-won-with-help = 胜利（有辅助）
listed-online = 与好友联机
listed-online-against = 与 { $name } 联机
listed-running = 进行中
listed-you-won = 你赢了
listed-you-lost = 你输了
listed-moves = { $count } 步
listed-book = 棋谱库，共 { listed-moves }
listed-damaged = 数据已损坏，已原样保留。
listed-newer = 由更新版本的 Takeback 保存（格式 { $format }），已原样保留。
library-no-match = 没有符合条件的对局。
library-empty = 你玩的每一局都会连同所有分支保存在这里。

## Storage and imports

stored = 此浏览器中存有 { $count } 局。
stored-in-kilobytes = 此浏览器中存有 { $count } 局，占用 { $size } kB。
stored-in-megabytes = 此浏览器中存有 { $count } 局，占用 { $size } MB。
backup-none = 还没有备份过。
backup-last = 上次备份：{ $date }。
backup-exported = 备份中有 { $count } 局。
backup-collections = 备份中的棋谱集：{ $number }。
backup-missing = 有 { $count } 局无法读取，未包含在内：{ $games }。
backup-incomplete = 有 { $count } 局的部分着法无法读取，可能不完整：{ $games }。
backup-other-missing = 棋谱集、成绩或设置中无法读取而未包含的部分：{ $number }。
backup-nothing-readable = 未生成备份。
backup-failed = 未生成备份：无法读取已保存的对局，因为{ storage-cause }。{ storage-advice }
backup-partial = 这不是完整的备份：无法读取已保存的对局，因为{ storage-cause }。文件中只有此标签页的 { $count } 局。{ storage-advice }
not-read = 无法读取已保存的对局和成绩，因为{ storage-cause }。部分内容可能未显示。{ storage-advice }
storage-advice = { $fault ->
   *[lost] 请刷新页面。
    [blocked] 请允许本站存储数据，然后刷新页面。
}
storage-cause = { $fault ->
   *[full] 浏览器存储空间已满
    [blocked] 浏览器禁止存储数据
    [lost] 与浏览器存储的连接已断开
    [damaged] 浏览器存储已损坏
    [newer] 更新版本的 Takeback 正在使用存储
}
not-saved = { $fault ->
   *[full] 你的着法无法保存：{ storage-cause }。请在“我的对局”中删除一些对局，或导出备份。
    [blocked] 你的着法无法保存：{ storage-cause }。请允许本站存储数据，或在“我的对局”中导出备份。
    [lost] 你的着法无法保存：{ storage-cause }。请刷新页面。
    [damaged] 你的着法无法保存：{ storage-cause }。请刷新页面。如果仍未恢复，请在“我的对局”中导出备份。
    [newer] 你的着法无法保存：{ storage-cause }。请刷新页面。
}
import-reading = 正在读取文件…
import-running = 正在导入：{ $done } / { $count } 局…
import-done = 文件中的对局：{ $counts }。
import-files-read = 正在导入：第 { $done } / { $total } 个文件…
import-files-done = 文件中的对局：{ $counts }。
import-files-unread = 未读取的文件：{ $number }。
import-files-skipped = 无法打开的文件：{ $number }。
import-warnings = 有警告的对局：{ $number }。第一局是 { $title }：{ $reason }
import-some-games = 其中 { $number } 局：{ $reason }
import-cancelled-at-once = 导入已取消，没有导入任何对局。
import-cancelled = 导入已取消，{ $left_out } 局未导入。其余：{ $counts }。
import-stopped = 由于{ storage-cause }，导入已中止，{ $left_out } 局未导入。其余：{ $counts }。
imported-added = { $count } 局已添加
imported-already-here = { $count } 局已存在
imported-updated = { $count } 局已更新
imported-unreadable = { $count } 局已保留但无法读取
imported-unplayable = { $count } 局因无法进行而略过

## Alerts

alert-link = 无法打开此链接中的游戏。{ $reason }
alert-link-move = 链接中的第 { $number } 手无效。{ $reason }
alert-number = “{ $label }”须为 { $least } 到 { $most } 的整数。
alert-file-unreadable = 无法读取文件。它可能是文件夹，或已被移走。
alert-import-under-way = 另一个文件还在导入。请等它完成，或取消导入。
alert-empty-folder = 文件夹里没有文件。
alert-game-gone = 该对局已被删除。
alert-game-out-of-reach = 无法打开该对局，因为{ storage-cause }。
alert-game-unreadable = 该对局存档已损坏，无法打开，已原样保留。
alert-game-damaged = 此对局存档部分损坏，有些着法无法显示。
alert-part-missing = 无法加载 Takeback 的这一部分。请检查网络后重试。
backup-too-large = 此备份中有一部分超过 { $megabytes } MB，无法一次读取。
backup-bomb = 此文件解压后超过原大小的 { $most } 倍，Takeback 的备份不会如此。
backup-cut-short = 备份不完整，缺少结尾。请重新导出或复制。
backup-not-ours = 此文件既不是对局，也不是 Takeback 的备份。
backup-damaged = 无法读取此备份：第 { $line } 行已损坏。
backup-newer = 此备份来自更新版本的 Takeback（格式 { $format }）。请刷新页面以更新。
job-bad-position = 这个局面没有可走的着法。
job-no-even-opening = 引擎没有在这个棋盘上找到平衡开局，将从空棋盘开始。
job-no-board = 没有找到 { $count } 颗雷的无猜雷图。请减少雷数，或允许猜雷。
job-too-tangled = 局面太复杂，算不出精确概率。
job-not-understood = 页面已更新，请刷新。
worker-name = { $role ->
   *[opponent] 电脑对手
    [coach] 教练
    [dealer] 布雷程序
    [puzzles] 题库
    [reader] 文件读取程序
}
worker-slow = { worker-name }还在下载，完成后会立即启动。
worker-not-loaded = 无法加载{ worker-name }。请检查网络后重试。
worker-stopped = { worker-name }意外停止，对局不受影响。
worker-mismatched = { worker-name }与本页面的版本不一致。请刷新页面。

## Notes

note-branch-from-deleted = 已删除从 { $square } 开始的分支。
note-branch-deleted = 分支已删除。
note-link-copied = 链接已复制。
note-trying-again = 换一手，和电脑接着下。原来的对局会保留为分支。
note-seated-for-later = 这局的棋手不变。你的选择用于下一局，或从前面的某一步接着下时。
link-not-dealt = 翻开第一格后才会布雷，所以链接打开的是同样尺寸的另一张雷图。
link-gives-mines-away = 它会暴露雷的位置，因此本局现在记为有辅助。

## Moves that are refused

refusal-game-over = 对局已结束。可以悔棋，或开始新游戏。
refusal-computers-turn = 现在轮到电脑。
refusal-defenders-turn = 现在轮到对方。想换一手，请先悔棋。
refusal-task-solved = 这题已解出，继续下一题吧。
refusal-finding-opening = 还在寻找平衡开局。
refusal-nothing-to-review = 还没有可复盘的着法。
refusal-already-flagged = { $square } 已经插旗了。
refusal-not-flagged = { $square } 没有插旗。
refusal-not-a-number = { $square } 还没翻开，不能用它翻开周围的格子。
refusal-dealing = 还在布雷。
error-not-a-square = “{ $text }”不是有效坐标。请先写列的字母，再写行号，如 c3。
error-outside = { $square } 超出了 { $size } 棋盘。
error-numbers-outside = 第 { $row } 行第 { $column } 列超出了 { $size } 棋盘。
error-taken = { $square } 已有棋子。
error-forbidden = { $square } 是连珠的禁手点：会形成{ foul-name }。
error-flagged = { $square } 插着旗，拔旗后才能翻开。
error-already-open = { $square } 已经翻开了。
error-flag-count = { $square } 周围的旗数与数字相同时，才能翻开周围的格子。
error-misfit = { $square } 这一步与局面不符。
error-not-a-mines-move = “{ $text }”不是有效的扫雷操作。

## Boards and links that are refused

error-not-a-size = “{ $text }”不是有效的棋盘尺寸。请写成 15x15 的形式。
error-huge-size = 尺寸 { $size } 太大了，任何棋盘都不支持。
error-board-size = 不支持尺寸 { $size }：边长须在 3 到 26 之间。
error-run = 连子数 { $run } 不适用于 { $size } 棋盘：须在 3 到 { $longest } 之间。
error-needs-five = “{ rule-word }”规则的连子数必须是 5，不能是 { $run }。
error-minefield-size = 不支持尺寸 { $size }：边长须在 2 到 100 之间。
deal-word = { $deal ->
   *[no-guess] 无猜
    [opening] 首击开空
    [safe] 首击安全
}
error-mine-count = { $size } 的雷区按“{ deal-word }”布雷时，雷数须在 1 到 { $most } 之间，不能是 { $count }。
error-no-room = { $size } 的雷区开空后就没有地方布雷了。请改用“首击安全”。
error-layout-not-hex = 雷的分布“{ $text }”不是十六进制数。
error-layout-length = 雷的分布有 { $count } 位，但 { $size } 的雷区需要 { $needed } 位。
error-layout-outside = 有雷分布在 { $size } 的雷区之外。
error-layout-one-sided = 雷区至少要有一颗雷和一个安全格。
error-link-route = 这里没有“{ $text }”这个游戏。链接应以 #/row、#/mines 或 #/puzzle 开头。
error-link-number = “{ $text }”不是 { $key } 可用的数值。
error-link-puzzle = 无法摆出这道习题。{ $reason }
keyword-kind = { $kind ->
    [rule] 规则
    [look] 棋子样式
    [starting-mark] 先手符号
    [player] 玩家
    [level] 难度
    [deal] 布雷方式
    [lesson] 课程
    [opening-rule] 开局规则
    [opening-rule-outside-renju] 非连珠规则下的开局规则
    [opening-rule-with-gravity] 适用于重力规则的开局规则
    [opening-rule-for-so-small-a-board] 适用于这么小棋盘的开局规则
   *[other] 值
}
error-link-keyword = “{ $text }”不是已知的{ keyword-kind }。可用的有：{ $choices }。

## Files that cannot be opened

file-empty = 文件是空的。
file-too-large = 文件超过 { $megabytes } MB 的上限，无法打开。
file-too-large-unpacked = 文件解压或转为 UTF-8 后超过 { $megabytes } MB 的上限，无法打开。
file-too-many-games = 文件中的对局超过 { $most } 局的上限，无法打开。
file-too-many-moves = 有一局的着法和预摆棋子总数超过 { $most } 的上限，无法打开。
file-too-deep = 变化嵌套超过 { $most } 层的上限，无法打开。
file-is-picture = 这是图片，不是对局。
file-is-archive = 这是压缩包，不是对局。
file-is-pdf = 这是 PDF，不是对局。
file-is-binary = 这是二进制数据，不是对局。
file-is-backup = 这是备份，不是对局。请在“我的对局”中导入。
file-not-a-move = 这不是对局：“{ $text }”不是 h8 这样的着法。
file-formats = 可以打开 SGF、RenLib、RIF、BDT、SAV、PSQ、PlayOK 文本、棋谱代码、MBF 雷图，AVF、RMV、MVF、EVF 和 RAWVF 录像，以及 zip 压缩包。
file-unreadable-zip = 无法解压这个 zip 压缩包，它可能已损坏或设有密码。
file-no-moves = 文本中没有着法。
file-other-game = 这个 SGF 是其他棋类的棋谱（GM[{ $number }]），不是五子棋。
file-unreadable-run = 无法读取文件中的连子数：“{ $text }”。
file-unreadable-setup = 无法读取文件中的预摆棋子：“{ $text }”。
file-setup = 预摆棋子无法摆放。{ $reason }
file-mbf-length = 这似乎是有 { $count } 颗雷的 MBF 雷图，应为 { $needed } 字节，但文件有 { $found } 字节。
file-book-cut-off = 这个 RenLib 棋谱库在第一手之前就中断了。
file-book-version = 这个 RenLib 棋谱库的版本高于 3，或文件头已损坏。
file-pos-too-short = 这似乎是不完整的 .pos 文件：手数少于首字节所记的数目。
file-pos-too-long = 这似乎是损坏的 .pos 文件：手数多于首字节所记的数目。
file-mbf-mine = MBF 雷图的第 { $number } 颗雷在雷区之外，或与另一颗雷重叠。

## What had to be assumed or left out to open a file

file-opened = 文件已打开。
warning-encoding = 文件的编码是推测的：{ $encoding }。
warning-skipped-files = 压缩包中有 { $number } 个文件无法打开。
warning-damaged-text = 文本中有些字符已损坏。
warning-size = 文件未注明尺寸，已按 { $size } 处理。
warning-rule = 文件未注明规则，已按“{ rule-word }”处理。
warning-rule-from-tournament = 文件未注明规则，已根据赛事名称按“{ rule-word }”处理。
warning-unknown-rule = 无法识别规则“{ $text }”。
warning-title = 着法上方的文字“{ $text }”已用作标题。
warning-in-line = 在变化 { $line } 中：{ $warning }
warning-too-many-marks = 文件中的标记和批注太多，已略去一部分。
warning-foul = 第 { $number } 手形成{ foul-name }，是禁手，因此白方胜。
warning-variation-goes-on = 主线结束后的着法已作为变化处理。
warning-after-bracket = 有些着法位于对局的右括号之后，已略去。
warning-book-cut-off = 棋谱库在此中断，后面的变化已缺失。
warning-book-bytes-after-end = 棋谱库到此结束，之后的 { $count } 字节已略去。
warning-truncated = 文件在对局中途结束，内容可能不全。
warning-unreadable-tag = 本局之后有一个标签无法读取，文件的其余部分已略去。
warning-more = 另有 { $count } 条警告。
warning-cut-short = 第 { $number } 手及之后的着法已略去。{ $reason }
flaw-unreadable = 这一手无法读取。
flaw-late-setup = 对局中途出现了预摆棋子。
flaw-outside = 这一手超出了 { $size } 棋盘。
flaw-out-of-turn = 这一手没有轮到该方。
flaw-after-the-end = 那时对局已经结束。

## What an export leaves out

export-needs-mbf = 扫雷的雷图只能导出为 MBF。
export-not-minesweeper = MBF 只能保存扫雷的雷图。
export-not-dealt = 翻开第一格后才会布雷。
export-mbf-leaves-out = MBF 不含操作记录和起始格 { $square }，因此这张图可能需要猜雷。
export-file-leaves-out = 该文件不含{ $things }。
export-leaves-out = { $format ->
    [psq] PSQ 不含{ $things }。SGF 可完整保留。
   *[moves] 棋谱代码不含{ $things }。SGF 可完整保留。
}
omitted-branches = 其他分支
omitted-opening-rule = 开局规则
omitted-after-pass = 从首次停一手起的着法
omitted-setup = 预摆棋子
omitted-first-mover = 先手方
omitted-comments = 注释
omitted-marks = 标记和批注
omitted-size = 尺寸
omitted-run = 连子数
omitted-rule = 规则
omitted-name = 对局名称
omitted-players = 棋手
omitted-result = 结果
omitted-other-results = 变着的结果
omitted-clock = 计时
omitted-details = 对局信息
omitted-choice-notes = 开局选择上的注释
omitted-other-annotations = 标签和三角以外的标记
omitted-mouse-path = 点击之间的鼠标轨迹

## Club play: opening rules and clocks

club-opening-rule = 开局规则
club-rule-name =
    { $rule ->
       *[free] 无
        [pro] Pro
        [long-pro] Long Pro
        [swap] Swap
        [swap2] Swap2
        [rif] RIF
        [yamaguchi] 山口
        [soosyrv-8] 索索夫-8
        [taraguchi-10] 塔拉山口-10
    }
club-rule-about =
    { $rule ->
       *[free] 双方各下各的棋子，位置不限。
        [pro] 第 1 手下在天元，第 3 手须在中央 5x5 之外。
        [long-pro] 第 1 手下在天元，第 3 手须在中央 7x7 之外。
        [swap] 一方摆三子，另一方选边。
        [swap2] 一方摆三子。另一方可以选边，也可以再摆两子，把选择权交回去。
        [rif] 三手交换，五手两打：黑方给出两个第 5 手打点，白方留下一个。
        [yamaguchi] 摆三子并声明打点数，对方可交换。黑方按此数给出第 5 手打点。
        [soosyrv-8] 摆三子后可交换；再下第 4 手并声明打点数（最多 8 个），可再次交换。黑方按此数给出第 5 手打点。
        [taraguchi-10] 前五手每手之后都可交换，或由黑方给出十个第 5 手打点。
    }
club-clock = 计时
club-no-clock = 不计时
club-time-control =
    { $seconds ->
        [0] { $minutes } 分钟
       *[other] { $minutes } 分钟 + 每手 { $seconds } 秒
    }
club-time-left = { side-name }剩余时间
club-opening-simplified =
    { $name ->
        [Keigetsu] 溪月
        [Sosei] 疏星
        [Yusei] 游星
        [Chosei] 长星
        [Ungetsu] 云月
        [Rangetsu] 岚月
        [Gingetsu] 银月
       *[same] { $kanji }
    }
club-opening-name =
    { $direct ->
        [yes] { club-opening-simplified }，直指开局第 { $number } 种
       *[no] { club-opening-simplified }，斜指开局第 { $number } 种
    }
club-opening-code = { $direct ->
    [yes] { $number }D { club-opening-simplified }
   *[no] { $number }I { club-opening-simplified }
}

## Club play: statuses

club-status-place = { side-name }摆子
club-status-choose = { side-name }选边
club-status-declare = { side-name }声明打点数
club-status-offer = { side-name }打点
club-status-keep = { side-name }选打点

## Club play: what the player must do

club-place-centre = 在天元摆一枚{ side-stone }。
club-place-within = 在中央 { $width }x{ $width } 之内摆一枚{ side-stone }。
club-place-outside = 在中央 { $width }x{ $width } 之外摆一枚{ side-stone }。
club-place-anywhere =
    { $left ->
        [1] 在任意位置摆一枚{ side-stone }。
       *[other] 在任意位置替双方交替摆 { $left } 枚棋子。下一枚是{ side-stone }。
    }
club-choose = 请选边。下一手轮到{ side-name }。
club-choose-or-place = 请选边，或再摆两子让对手选。
club-choose-or-offer = 请选边，或不交换并给出十个第 5 手打点。
club-declare = 第 5 手要给出几个打点？
club-offer = 请给出第 { $number } 个打点（共 { $count } 个）。对手会留下一个。
club-keep = 选一个打点留作第 5 手，其余的将被拿掉。
club-must-pass = 只剩禁手点了，你只能停一手。
club-may-draw = 对手停了一手。如果你也停一手，即为和棋。
club-has-chosen = { $name }选择{ side-held }。
club-has-declared = { $name }声明了 { $count } 个打点。

## Club play: buttons

club-play-side = { side-held }
club-place-two = 再摆两子
club-offer-fifths = 给出 { $count } 个打点
club-declare-number = 声明 { $count } 个打点
club-pass = 停一手
club-resign = 认输
club-resign-question = 要认输吗？这局将算{ side-name }负。
club-offer-draw = 提和
club-accept = 接受
club-decline = 拒绝

## Club play: moves in the history, and squares

club-move-pass = 停一手
club-move-take = { side-held }
club-move-two = 再摆两子
club-move-declare = 声明 { $count } 打
club-move-offer = 打点
club-square-offer = 第 { $number } 个打点
club-square-allowed = 可落子
club-square-closed = 不可落子

## Club play: refusals

club-not-the-centre = { $square } 不是天元。此开局规则要求第 1 手下在天元。
club-too-near = { $square } 离天元太近。这一子须下在中央 { $width }x{ $width } 之外。
club-too-far = { $square } 离天元太远。这一子须下在中央 { $width }x{ $width } 之内。
club-offered-already = { $square } 已经是打点了。
club-symmetric = { $square } 与 { $twin } 对称，算同一个打点。请换一个。
club-not-offered = { $square } 不是给出的打点。
club-choose-first = 请先选边。
club-declare-first = 请先声明打点数（1 到 { $most }）。
club-no-pass = 开局阶段结束前不能停一手。
club-not-now = 开局规则不允许现在这样走。
club-in-opening = 请等开局阶段结束后再试。

## Club play: draws, resigning and time

club-draw-offered = { $name }提和。
club-draw-considered = { $name }正在考虑是否和棋…
club-draw-declined = { $name }拒绝和棋。
club-draw-agreed = 双方议和
club-wins-by-resignation = 对手认输，{ side-name }胜
club-wins-on-time = 对手超时，{ side-name }胜
club-wins-by-forfeit = 对手离开，{ side-name }胜
club-had-resigned = { side-name }已认输。之后无论怎么试，结果都不变。
club-had-lost-on-time = { side-name }已超时判负。之后无论怎么试，结果都不变。
club-had-left = { side-name }离开了对局。之后无论怎么试，结果都不变。
club-had-drawn = 双方已议和。之后无论怎么试，结果都不变。

## Studying a game

study-open = 研究
study-close = 关闭研究
study-engine = 引擎
study-explorer = 棋谱
study-notes = 注释
study-done = 完成
study-edit-comment = 编辑注释
study-comment = 注释
study-comment-prompt =
    { $ply ->
        [0] 起始局面的注释
       *[other] 第 { $ply } 手的注释
    }
study-marks = 标签与标记
study-pens = 要添加的标记
study-triangle = 三角
study-square = 方块
study-circle = 圆圈
study-cross = 叉号
study-label = 标签
study-eraser = 橡皮
study-label-text = 标签文字
study-label-prompt = A、B、C，或自行输入
study-marking = 点一下添加标记，再点一下清除。
study-erasing = 点一下即可清除该处标记。
study-square-label = 标签 { $text }
study-square-next-move = 后续着法
study-details = 对局信息
study-event = 赛事
study-date = 日期
study-result = 结果
study-result-as-played = 按实战结果
study-result-won =
    { $side ->
        [Red] 红胜
        [Yellow] 黄胜
        [Black] 黑胜
        [White] 白胜
       *[other] { $side } 胜
    }
study-result-draw = 和棋
study-result-unknown = 结果不详
study-listed-draw = 和棋
study-listed-unknown = 结果不详
study-details-note = 这些信息会显示在“我的对局”中，并写入 SGF（日期格式如 2026-05-01）。你对电脑的战绩仍以实战为准。
study-promote = 设为主线
study-tree = 变化树
study-tree-label = 变化树。左右键沿变化移动，上下键切换变化。
study-tree-start = 开始
study-tree-move = { $ply }. { $played }
study-tree-commented = 有注释
study-tree-more = 还有后续着法
study-tree-proved = 已证明{ side-name }必胜
study-next-moves = 后续着法
study-turn = 旋转
study-mirror = 镜像
study-upright = 还原
study-diagram = 棋图
study-diagram-png = 棋盘的图片。
study-diagram-svg = 同样的图片，任意缩放都清晰。
study-diagram-numbers = 在图中标出手数
study-setup = 摆棋
study-setup-status =
    { $side ->
        [Red] 红：{ $first }，黄：{ $second }
        [Black] 黑：{ $first }，白：{ $second }
        [O] O：{ $first }，X：{ $second }
       *[X] X：{ $first }，O：{ $second }
    }
study-setup-tool = 点击的作用
study-setup-add =
    { $side ->
        [Red] 摆红子
        [Yellow] 摆黄子
        [Black] 摆黑子
        [White] 摆白子
       *[other] 摆 { $side }
    }
study-setup-remove = 移除
study-setup-turn = 轮到谁
study-setup-to-move =
    { $side ->
        [Red] 红先
        [Yellow] 黄先
        [Black] 黑先
        [White] 白先
       *[other] { $side } 先
    }
study-setup-play = 对弈
study-setup-analyse = 分析
study-setup-clear = 清空棋盘
study-setup-removed = 移除
study-setup-cleared = 清空
study-setup-leave = 返回对局
study-setup-no-hint = 对局中才有提示。请先点“对弈”或“分析”。
study-setup-two-stones = 链接在 { $square } 放了两枚棋子，已略去一枚。
study-setup-already-won =
    { $side ->
        [Red] 红方已经获胜。请从获胜连线上移除一子。
        [Yellow] 黄方已经获胜。请从获胜连线上移除一子。
        [Black] 黑方已经获胜。请从获胜连线上移除一子。
        [White] 白方已经获胜。请从获胜连线上移除一子。
       *[other] { $side } 已经获胜。请从获胜连线上移除一子。
    }
study-setup-both-won = 双方都有获胜连线，实战中不可能出现。请把两条线都断开。
study-setup-overline = 黑方从 { $square } 起形成长连，是连珠的禁手。请移除其中一子。
study-setup-no-room = 棋盘已满，无处落子。请空出一个点。

## Analysis for preparing

prepare-open = 深度分析
prepare-close = 关闭深度分析
prepare-questions = 关于这个局面的问题
prepare-best-moves = 最佳着法
prepare-even-moves = 最平衡着法
prepare-win-by-fours = 找连续冲四胜
prepare-threat = 有什么威胁？
prepare-defences = 找防点
prepare-options = 选项
prepare-lines = 变化数
prepare-squares = 范围
prepare-scope-all = 全部
prepare-scope-only = 仅所选的点
prepare-scope-but = 排除所选的点
prepare-endless = 不限时
prepare-pick = 选点
prepare-picking = 在棋盘上选点，再点一次可取消。
prepare-done-picking = 完成
prepare-stop = 停止
prepare-thinking = 思考中…
prepare-stopped = 还没得出结果就停止了。
prepare-waiting = 等待电脑落子。
prepare-game-over = 对局已结束。
prepare-no-squares = 这个范围内没有可评估的着法。
prepare-rated = { $score }（{ $chances }%）
prepare-wins =
    { $proved ->
        [yes] { $moves } 步胜
       *[no] 可能 { $moves } 步胜
    }
prepare-loses =
    { $proved ->
        [yes] { $moves } 步负
       *[no] 可能 { $moves } 步负
    }
prepare-lines-found = 评分为{ side-name }视角。
prepare-lines-at-depth = 评分为{ side-name }视角，深度 { $depth }。
prepare-even-found = 最平衡的排在最前。评分为{ side-name }视角。
prepare-prove = 证明
prepare-proved-win =
    { $moves ->
        [1] 已证明：{ side-name }直接获胜。
       *[other] 已证明：{ side-name }最多 { $moves } 步获胜。
    }
prepare-proved-win-in-the-end = 已证明：{ side-name }正确应对必胜。
prepare-proved-draw = 已证明：双方正确应对是和棋。
prepare-nothing-proved = 没有证明任何一方必胜，但仍可能存在。
prepare-proof-writing = 正在写出证明…
prepare-proof-size = 证明连同所有变化共 { $count } 手。
prepare-proof-too-large = 证明超过 { $count } 手，太多而无法写出。请证明之后的局面。
prepare-proof-unfinished = 限时内没有写完证明。
prepare-proof-open = 打开证明
prepare-proof-name = 证明
prepare-proof-comment = 证明从这里开始。停一手代表所有未列出的着法。立即输棋的着法，以及挡住后不影响结果的冲四，均已省略。
prepare-fours-found =
    { $moves ->
        [1] 已证明：{ side-name }下 { $line } 直接获胜。
       *[other] 已证明：{ side-name }连续冲四，{ $moves } 步获胜：{ $line }。
    }
prepare-no-fours = { side-name }没有连续冲四胜，所有次序都已试过。
prepare-fours-unsettled = 限时内没有找到连续冲四胜，但仍可能存在。
prepare-threat-found =
    { $moves ->
        [1] 已证明：如果不防，{ side-name }下 { $line } 直接获胜。
       *[other] 已证明：如果不防，{ side-name }可 { $moves } 步获胜：{ $line }。
    }
prepare-only-a-plan = 即使让{ side-name }多走一手，也没有找到必胜手段。引擎会把这一手下在 { $square }。
prepare-no-threat = 即使让{ side-name }多走一手，也没有找到必胜手段。
prepare-all-lost = 所有着法都已证明必败。
prepare-lost =
    { $count ->
        [0] 没有着法被证明必败。
       *[other] { $count } 个点已证明必败（×）。
    }
prepare-proved-safe = { $count } 个点已证明能防住。
prepare-open-named = { $squares } 尚未算出必败（?），但不代表一定能防住。
prepare-open-counted = { $count } 个点尚未算出必败（?），但不代表一定能防住。
prepare-mark-picked = 已选
prepare-mark-left-out = 已排除
prepare-mark-refuted = 已证明必败
prepare-mark-not-refuted = 尚未算出必败

## Opening books

books-pass = 停一手
books-other-lines = 另有 { $count } 个变化也通向此局面。
books-other-lines-go-on = 另有 { $count } 个变化也通向此局面，后续为 { $moves }。
books-many-other-lines = 另有超过 { $count } 个变化也通向此局面。
books-line-ends =
    { $turned ->
        [yes] 经过旋转或镜像。到此结束。
       *[no] 到此结束。
    }
books-line-goes-on =
    { $turned ->
        [yes] 经过旋转或镜像。对应到当前棋盘，后续为 { $moves }。
       *[no] 后续为 { $moves }。
    }
books-searching = 正在查找对局…
books-none-played = 没有对局出现过此局面。可在“我的对局”中添加对局。
books-searched = 出现此局面的对局（不论次序或对称）：{ $number }。
books-games = 出现此局面的对局
books-scores-for =
    { $piece ->
        [X] 战绩按 X 统计。
        [O] 战绩按 O 统计。
        [Red] 战绩按红方统计。
        [Yellow] 战绩按黄方统计。
        [Black] 战绩按黑方统计。
       *[White] 战绩按白方统计。
    }
books-play-move = 下在 { $square }
books-game-count = { $count } 局
books-score = { $score }%：{ $wins } 胜 { $draws } 和 { $losses } 负
books-no-result = 无结果
atlas = 连珠开局
atlas-tile = 全部 26 种，可研究或练习
atlas-opinion = 这些胜率和变化是引擎在不交换、无开局规则时的看法，并未得到证明。
atlas-chances = 黑 { $percent }%
atlas-all = 全部开局
books-drill =
    { $piece ->
        [X] 执 X 背谱
        [O] 执 O 背谱
        [Red] 执红背谱
        [Yellow] 执黄背谱
        [Black] 执黑背谱
       *[White] 执白背谱
    }
books-drill-aim = 凭记忆下出这些变化。下错的会更快再次出现。
books-drill-your-move = 轮到你
books-drill-looking-back = 轮到对方
books-drill-over = 本变化结束
books-drill-wrong = 这里不是下 { $square }。再试一次，或看看提示。
books-drill-answers = 这里应下 { $squares }。
books-drill-mirrored = 正确。{ $tried } 与 { $played } 对称，变化按后者继续。
books-drill-result =
    { $missed ->
        [0] 全部正确
       *[other] 错了 { $missed } 手
    }
books-progress = 已掌握 { $known } 手，待复习 { $repeat } 手。
books-progress-with-new = 已掌握 { $known } 手，待复习 { $repeat } 手。后面还有新着法。
books-progress-done = 已掌握 { $known } 手。暂时不用复习，可以稍后再来，也可以继续练。
books-next-line = 下一变化
books-stop-drill = 结束背谱
books-export = RenLib
books-export-about = 棋谱库，含所有分支及其注释、标签和三角标记。
books-export-other-board = RenLib 棋谱库只能保存 15x15 棋盘的五子棋。
books-export-setup = RenLib 棋谱库不能保存双方无法轮流下出的预摆棋子。

## Watching a game of Minesweeper again

replay-watch = 回放
replay-slider = 录像
replay-play = 播放录像
replay-watching = 录像
replay-listed = 来自文件的录像
replay-pause = 暂停
replay-close = 关闭录像
replay-speed = 速度
replay-times = { $speed }×
replay-seconds = { $seconds } 秒
replay-time-of = 第 { $time } 秒，共 { $duration } 秒
replay-play-on = 翻开一格，即可从这里接着玩。

## The review of a game of Minesweeper

replay-review = 复盘
replay-reviewing = 正在复盘…
replay-reviewed = 复盘完成。
replay-guesses =
    { $count ->
        [0] 没有猜雷
       *[other] 猜雷 { $count } 次
    }
replay-guesses-needless = 猜雷 { $count } 次，{ $needless } 次本不必猜
replay-pauses =
    { $count ->
        [0] 没有长停顿
       *[other] 长停顿 { $count } 次，占用时的 { $percent }%
    }
replay-wasted =
    { $count ->
        [0] 没有无效点击
       *[other] 无效点击 { $count } 次
    }
replay-unjudged = 有 { $count } 步未作评判，因为局面太复杂，算不出精确概率。
replay-guess =
    { $fatal ->
        [yes] { $square } 的有雷概率为 { $chance }%，本局就此结束。
       *[no] { $square } 的有雷概率为 { $chance }%。
    }
replay-provable-mine = 由数字可以推出 { $square } 是雷。
replay-was-safe = { $square } 必定安全。
replay-was-safer = 当时没有安全格，但 { $square } 的有雷概率只有 { $chance }%。
replay-was-safest = 没有比它更安全的格子。
replay-paused = 停顿了 { $seconds } 秒。
replay-waiting =
    { $pattern ->
        [one-number] 由单个数字可知 { $square } 安全。
        [one-one] 由 1-1 定式可知 { $square } 安全。
        [one-two] 由 1-2 定式可知 { $square } 安全。
        [one-two-one] 由 1-2-1 定式可知 { $square } 安全。
        [one-two-two-one] 由 1-2-2-1 定式可知 { $square } 安全。
        [two-numbers] 结合两个数字可知 { $square } 安全。
        [mine-count] 由剩余雷数可知 { $square } 安全。
       *[chain] 由连锁推理可知 { $square } 安全。
    }
replay-waiting-guess = 当时没有安全格，只能猜。
replay-waiting-tangled = 局面太复杂，无法判断哪里安全。
replay-wasted-outside = 点在了雷区之外。
replay-wasted-chord = 双击 { $square } 没有翻开任何格子。
replay-wasted-open = 点击 { $square } 没有翻开任何格子。
replay-wasted-flag = 右键点击 { $square } 没有插上旗。
replay-flag-taken-off = { $square } 的旗后来又拔掉了。

## Replays in files

replay-export = 录像，含每次点击及其时间，供其他扫雷软件使用。它会暴露雷的位置。
replay-cut-short = 这个 { $format } 录像不完整，缺少结尾。请重新保存或复制。
replay-version = 这个 { $format } 录像的格式版本无法读取。
replay-header = 这个 { $format } 录像的文件头已损坏，无法打开。
replay-size = 这个 { $format } 录像的雷区为 { $size }，但边长须在 2 到 100 之间。
replay-one-sided = 这个 { $format } 录像的雷区没有雷，或没有安全格。
replay-mine = 这个 { $format } 录像已损坏：第 { $number } 颗雷在雷区之外，或与另一颗雷重叠。
replay-mine-count = 这个 { $format } 录像已损坏：文件头记为 { $stated } 颗雷，雷区中却有 { $found } 颗。
replay-event = 这个 { $format } 录像已损坏：含有未知类型的鼠标事件 { $kind }。
replay-no-clicks = 这个 { $format } 录像中没有翻开任何格子。
replay-too-many-clicks = 这个 { $format } 录像的点击超过 { $most } 次的上限，无法打开。
replay-other-bbbv = 文件记录的 3BV 是 { $stated }，实际却是 { $found }，文件可能已损坏。
replay-not-won = 文件记录本局获胜，但其中的点击并未扫完雷区，文件可能已损坏。
replay-unfinished = 录像在本局结束前就停止了。

## Minesweeper's controls

controls-title = 扫雷操作
controls-touch = 触屏
controls-mouse = 鼠标
controls-flags = 插旗
controls-long-press = 长按时间
controls-milliseconds = { $milliseconds } 毫秒
controls-swap = 轻点插旗，长按翻开
controls-square = 格子大小
controls-fit = 适应窗口
controls-pixels = { $pixels } 像素
controls-click-chords = 单击数字即可双击（翻开周围）
controls-opens-on-press = 按下鼠标时立即翻开
controls-no-flags = 不插旗（NF）
controls-question-marks = 拔旗后留下问号
controls-flag-mode = 插旗模式
controls-aim = 翻开所有没有雷的格子。数字表示周围有几颗雷。
controls-how-to-flag = 长按或右键点击格子即可插旗。
controls-how-to-flag-swapped = 轻点格子插旗，长按翻开。

## How hard a board without guesses is

difficulty-title = 难度
difficulty-name =
    { $difficulty ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[none] 不限
    }
difficulty-promise =
    { $difficulty ->
        [easy] 第一下必开出一片，之后每次只看一个数字就能扫完。
        [medium] 不用猜，但有些地方要结合两个数字来看。
       *[hard] 不用猜，但有些地方要靠连锁推理或剩余雷数。
    }
difficulty-deal =
    { $difficulty ->
        [easy] 无猜，简单
        [medium] 无猜，中等
       *[hard] 无猜，困难
    }
difficulty-try-any = 不限难度

## Minesweeper's figures over time

figures-title = 统计
figures-board = 级别
figures-preset =
    { $preset ->
        [beginner] 初级
        [intermediate] 中级
       *[expert] 高级
    }
figures-deal = 布雷
figures-none = 在这个级别玩完一局，这里就会开始统计。
figures-no-wins = 不用辅助赢一局，这里就会显示。
figures-totals = 共 { $games } 局，胜 { $wins } 局。最长连胜：{ $streak }。
figures-measure =
    { $measure ->
        [win-rate] 胜率
        [streak] 连胜
        [time] 用时
        [speed] 3BV/s
       *[efficiency] 效率
    }
figures-caption =
    { $measure ->
        [win-rate] 曲线是最近 { $games } 局中无辅助获胜的比例。
        [streak] 无辅助连续获胜的局数。
       *[other] 每个点是一场胜局，曲线是最近 { $games } 场的平均值。
    }
figures-course = 走势从 { $first } 到 { $last }。
figures-seconds = { $seconds } 秒
figures-percent = { $percent }%
figures-best-times = 最佳成绩
figures-delete = 删除成绩 { $time }
figures-restore = 恢复
figures-deleted = 已删除 { $count } 条成绩

## Minesweeper's board of the day

daily-title = 每日一图
daily-about = 第 { $number } 天。所有人的雷图都一样，且都不用猜。只有第一次挑战计成绩。
daily-not-yet = 第 { $number } 天的雷图还没发布。今天是第 { $today } 天。
daily-board = { $size }，{ $mines } 雷
daily-aim = 第 { $number } 天的雷图。只有第一次挑战计成绩，翻开第一格时开始计时。
daily-cleared =
    { $helped ->
        [yes] 扫完，用时 { $time }，有辅助
       *[no] 扫完，用时 { $time }
    }
daily-lost =
    { $helped ->
        [yes] 扫到 { $percent }% 时踩雷，有辅助
       *[no] 扫到 { $percent }% 时踩雷
    }
daily-shared = Takeback 扫雷，第 { $number } 天，{ $preset }
daily-share = 分享成绩
daily-copied = 已复制
daily-copy-by-hand = 你的成绩，可复制

## Practice of Minesweeper's patterns

practice-title = 定式练习
practice-of = 练习：{ $pattern }
practice-pattern =
    { $pattern ->
        [one-number] 单个数字
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [two-numbers] 其他双数字
        [chain] 连锁推理
       *[mine-count] 剩余雷数
    }
practice-rule =
    { $pattern ->
        [one-number] 一个数字的雷找齐后，它周围的其余格子都安全。
        [one-one] 减去旗数后，标出的数字是 1-1：两个数字共用同一颗雷。
        [one-two] 减去旗数后，标出的数字中有 1-2：它们只共用一颗雷，所以 2 的另一颗雷在它独有的格子里。
        [one-two-one] 减去旗数后，标出的数字是 1-2-1：雷在两个 1 旁边。
        [one-two-two-one] 减去旗数后，标出的数字是 1-2-2-1：雷在两个 2 旁边。
        [two-numbers] 比较标出的数字：看其中一个在公共格里需要几颗雷，就能确定其余格子。
        [chain] 这里只看两个数字还不够。顺着标出的数字一个个推下去。
       *[mine-count] 数数还剩几颗雷，其中有几颗是数字所需的。
    }
practice-aim =
    { $mixed ->
        [yes] 十个实战局面，每个都要尽快翻开一个安全格。你反应慢的定式会更常出现。
       *[no] 十个实战局面，每个都要尽快翻开一个安全格。
    }
practice-ready = 准备好了？
practice-task = 翻开一个安全格
practice-wrong = 不是这格
practice-shown = 在这里
practice-over = 本轮结束
practice-start = 开始
practice-next = 下一题
practice-again = 再来一轮
practice-mines = 雷数
practice-time = 用时
practice-right = 正确！{ $pattern }，用时 { $seconds } 秒。
practice-not-safe = { $square } 不一定安全。
practice-safe = 安全格：{ $squares }。
practice-progress = 已做 { $done } / { $total } 题，答对 { $right } 题
practice-score = 答对 { $right } / { $total } 题
practice-pace = 答对一题通常用时 { $seconds } 秒。
practice-no-pace = “教程”里有这些定式的讲解。
practice-patterns = 定式
practice-mix = 混合练习，多练我最慢的
practice-skill = { $seconds } 秒，答对 { $right } / { $total }
practice-untried = 还没练过
practice-button = 练习

## Live games

live-friend-online = 好友联机
live-they-start = 对方先
live-alone = 自己玩
live-company = 和谁玩
live-race-promise = 双方玩同一张无猜雷图。先扫完的获胜，踩雷即输。
live-invite-heading = 邀请好友
live-invite-watchers = 邀请观战
live-invite-how = 发送此链接，或让对方扫码。
live-invite-label = 邀请链接
live-invite-code = 邀请链接的二维码
live-invite-send = 发送链接
live-invite-copied = 已复制。
live-invite-by-hand = 请从框中复制链接。
live-invite-only-here = 此地址只能在这台电脑上使用。要邀请其他设备，请用网络地址打开本页。
live-invited = 好友邀你对局
live-invited-race = 好友邀你竞速
live-you-start = 你先手。
live-friend-starts = 好友先手。
live-clock = 每方 { $minutes } 分钟，每手加 { $seconds } 秒。
live-opening = 开局规则：{ $name }。
live-your-name = 你的昵称（选填）
live-join = 加入
live-close = 关闭
live-not-found-heading = 正在查找对局
live-not-found = 好友打开页面后，对局就会出现。邀请一周内有效。
live-connecting = 连接中…
live-waiting = 等待好友加入。
live-seat-open = 座位空着。
live-resign-question = 要认输吗？你的朋友将获胜。
live-connected = 已连接。
live-watching = 你正在观战。
live-reconnecting = 连接已断开，正在重连…
live-refused = 中继服务器暂时拒绝了请求，稍后会自动重试。它的回复是：“{ $reason }”
live-failed = 无法加载联机功能。
live-retry = 重试
live-you = 你
live-friend = 好友
live-host = 房主
live-guest = 访客
live-empty-seat = 虚位以待
live-games-won = 胜局数：
live-progress = 已扫 { $percent }%
live-mines-left = ⚑ { $count }
title-your-turn = 轮到你了 · { $title }
live-status-waiting = 等待中
live-status-dealing = 布雷中
live-status-not-dealt = 没有找到雷图
live-status-racing = 比比谁先扫完
live-status-mine = 你踩雷了
live-you-win = 你赢了
live-you-lose = 你输了
live-name-wins = { $name }获胜
live-draw = 平局
live-by-resignation = 一方认输。
live-on-time = 一方超时。
live-by-agreement = 双方议和。
live-on-the-board = 共 { $moves } 手。
live-cleared-first = 雷区已扫完。
live-by-a-mine = 一方踩雷。
live-ask-takeback = 请求悔棋
live-play-again = 再来一局
live-review = 复盘
live-study = 研究本局
live-back-to-game = 返回对局
live-looking-back = 你正在查看其他局面。
live-offered = { $offer ->
    [takeback] 好友请求悔一步棋。
    [draw] 好友提和。
   *[rematch] 好友想再来一局。
}
live-offer-sent = { $offer ->
    [takeback] 你已请求悔棋。
    [draw] 你已提和。
   *[rematch] 你已邀请再来一局。
}
live-offer-declined = { $offer ->
    [takeback] 好友拒绝了悔棋。
    [draw] 好友拒绝了和棋。
   *[rematch] 好友拒绝了再来一局。
}
live-link-cut = 邀请链接不完整。请让好友重新发送。
live-link-prepared = 联机对局从全新的棋盘开始，链接中不能带有棋子、着法或雷的分布。
live-no-relay = 本站没有中继服务器，无法打开联机对局。
live-relays-unreadable = 本站的 relays.json 不是中继地址列表，因此无法联机。
live-not-begun = 对局还没开始。
live-only-watching = 两个座位都有人了，你只能观战。
live-not-your-turn = 现在轮到好友。
live-not-until-the-end = 联机对局中，要等结束后才能这样做。
live-nothing-to-take-back = 你没有可悔的棋。
live-link-by-link = 本站没有中继服务器，只能互发链接对弈：每落一子，把链接发给好友。
live-race-by-link = 本站没有中继服务器，只能互发链接竞速：扫完后，点“分享”发给好友。
live-link-not-live = 它只包含到目前为止的对局，不是联机对局的邀请。
live-link-bad-relay = 此邀请指定的中继服务器无法使用，地址必须以 wss:// 开头。
live-relay-question = 好友想通过这台服务器对弈：
live-relay-sees = 它能看到你的 IP 地址，但看不到你的着法和名字。
live-relay-allow = 连接
live-not-connected = 尚未连接。
live-wrong-date = 中继服务器认为本设备的时钟不对。请校准日期和时间，再开新对局。
live-here = 在线
live-away = 离开
live-friend-is-away = 好友暂时离开了。
live-may-claim = 好友已离开一分钟。
live-claim = 判我获胜
live-by-forfeit = 一方离开了对局。
live-status-unconfirmed = 等待确认
live-unconfirmed = 正在等待对方的页面确认结果。
live-overruled = 对局已先在好友的页面上结束，以那个结果为准。
live-goes-on = 联机对局仍在继续，可从首页回去。
live-goes-on-with-clock = 联机对局仍在继续，计时也没停。请在一分钟内从首页回去，否则好友可以判胜。
live-move-not-sent = 你在联机对局中的最后一步尚未发出。请从首页回到对局，即可发出。
live-invite-stays-open = 邀请仍然有效，按浏览器的后退键即可回去。
live-invite-is-gone = 此浏览器已无法连上那盘联机对局，在这里落子不会发送。
live-say = 说点什么
live-phrase = { $phrase ->
    [hello] 你好！
    [good-luck] 祝你好运！
    [nice-move] 好棋！
    [oops] 哎呀！
    [one-moment] 请稍等。
    [good-game] 下得真精彩！
    [thanks] 谢谢！
   *[bye] 再见！
}
live-said = { $name }：{ $phrase }
live-give-time = 送对方 15 秒
live-you-gave-time = 你送出了 15 秒。
live-gave-time = { $name } 送出了 15 秒。
play-by-link = 互发链接
play-by-link-how = 每落一子，就把链接发给好友。想实时对弈，请在设置里填写中继服务器。
play-by-link-race = 扫完后点“分享”，好友会得到同一个雷区，再比比用时。
send-your-move = 发送这一手
own-relay = 联机用的中继服务器
own-relay-how = 可不填。填写你有权使用的 Nostr 中继地址，以 wss:// 开头。
own-relay-used = 你发起的对局将经过 { $host }。
own-relay-bad = 这不是中继地址。应为 wss:// 加服务器名。
own-relay-not-kept = 浏览器未能保存该地址。
mines-race-won = 这场竞速你赢了。
mines-race-lost = 这场竞速是好友赢了。

## Sharing: the sheet, an embed (a board in another web page), and paper

share-embed = 嵌入
share-picture = 图片
share-print = 打印
share-copy = 复制链接
share-link-plain = 链接会打开棋盘上的内容。
share-link-whole = 链接会打开当前局面，并带上姓名、分支、注释和标记。
share-line = 仅此变化
share-line-about = 只包含到当前局面为止的着法。
share-too-long = 链接有 { $count } 个字符，对某些聊天软件来说太长。
share-too-large = 这盘棋太大，放不进链接。
share-gif = 逐手播放整盘棋。
share-gif-busy = 正在绘制…
note-code-copied = 代码已复制。
error-link-damaged = 链接已损坏或被截断。
error-link-too-large = 链接的内容超过了上限。
alert-link-notes = 姓名、分支和注释未能打开。{ $reason }
embed-about = 把代码粘贴到网页中，即可在那里显示这个棋盘。
embed-scheme = 浅色或深色
embed-as-reader = 跟随读者
embed-light = 浅色
embed-dark = 深色
embed-copy = 复制代码
embed-full-page = 在 Takeback 中打开
embed-mines-left = 剩余雷数：{ $count }
go-to-start = 回到开头
go-to-end = 跳到结尾
print = 打印…
print-about = 黑白打印，适用于 A4 或 Letter。棋图：{ $count } 幅。
print-discs = 红子印为黑色，黄子印为白色。
print-diagram = 图 { $number }
print-move = 第 { $number } 手
print-moves = 第 { $first }–{ $last } 手
print-variation = 图 { $number } 的变化。
print-cut = 图 { $count } 之后的棋图已省略。

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = 制作习题
study-setup-no-win = 没有找到{ side-name }的必胜手段。请检查轮到谁走，或加强进攻。
puzzle-edit = 编辑
puzzles-teaching = 教学
set-title = 习题集
set-own = 我的习题集
set-own-count = 我的习题集（{ $count }）
set-own-about = 一个链接，多道习题
set-add = 加入习题集
set-empty = 习题集是空的。可以从习题的菜单中加入，或摆一个局面制作习题。
set-full = 一个习题集最多 { $most } 道题。
set-name = 标题
set-try = 试做
set-clear = 全部移除
set-remove = 移除第 { $number } 题
set-place = 第 { $number } 题，共 { $count } 题
set-skip = 跳过
set-show-score = 查看成绩
set-at-stake = 一次做对且不用提示才得分。
set-missed = 这道题不得分。
set-over = 已是最后一题。
worksheet = 练习卷
worksheet-tile = 打印习题
worksheet-about = 每页六题，每题附二维码。答案在最后一页。
worksheet-theme = 题型
worksheet-any-theme = 混合
worksheet-solving = 正在求解…
worksheet-name = 姓名：
worksheet-answers = 答案
worksheet-no-answer = 未找到答案。
worksheet-other-answers = 括号内是防守方的着法。其他解法也可能正确，可扫描题目的二维码来验证。
embed-needs-page = 这需要在完整页面中打开。

## Four in a row

game-four-in-a-row = 四子棋
rule-gravity = 重力
look-discs = 红黄子
aim-gravity = 把棋子投入一列。
gravity-floating = { $square } 下方没有棋子，棋子无法停在那里。
gravity-discs-have-fallen = 链接中 { $square } 的棋子下方是空的。棋子已落到底。
gravity-column-full = 这一列已满。
gravity-no-pass = 重力规则下不能停一手。
keys-drop-effect = 在四子棋中，把棋子投入该列
square-wins-in = { $count } 步胜
square-loses-in = { $count } 步负
evaluation-each-column = 每一列都标出了结果，以及胜方需要的步数。
hint-stacks = 这手形成上下相叠的两个威胁。挡住下面的，就露出上面的。
idea-stacks = 在同一列做出上下相叠的两个威胁。
hint-odd-row = 这手在 { $square } 留下威胁。棋盘渐满时，奇数行通常归{ side-name }。
hint-even-row = 这手在 { $square } 留下威胁。棋盘渐满时，偶数行通常归{ side-name }。
hint-avoids = 这手避开了 { $square }，否则{ other-name }落在其上就赢了。
lesson-falling-discs = 落下的棋子
lesson-falling-discs-teaching = 棋子会落到所在列的底部。横、竖或斜向连成四子即胜。
lesson-falling-discs-tip = 找出同色三子成线、且第四格现在就能落子的地方。
lesson-two-at-once = 双重威胁
lesson-two-at-once-teaching = 一个威胁很容易挡住。用一子做出两个：左右分开，或上下相叠。
lesson-two-at-once-tip = 找出能让你有两个获胜点的一手。
exercise-two-at-once = 用一子做出两个威胁。
lesson-under-a-threat = 威胁下方
lesson-under-a-threat-teaching = 你的棋子会成为下一子的台阶。不要下在对手获胜点的正下方。
lesson-under-a-threat-tip = 落子前，先看看它上面那一格。
lesson-odd-and-even = 奇数行与偶数行
lesson-odd-and-even-teaching = 棋盘渐满时，红方通常得到第 1、3、5 行，黄方得到第 2、4、6 行。等在自己那一行的威胁往往最终获胜。
lesson-odd-and-even-tip = 做出三子成线，再从下往上数它的空格在第几行。
exercise-own-row = 做出一个等在自己那一行的威胁。
feedback-no-own-row = 这手没有在你的行留下威胁。
gravity-proof-comment = 证明从这里开始。立即输棋的着法已省略。
ladder-either-side = 大师先手必胜，所以只要赢了它就能得到第三颗星。
mines-odds-elsewhere = 不与数字相邻的每个格子：{ $percent }%。
prepare-draws = 和棋
