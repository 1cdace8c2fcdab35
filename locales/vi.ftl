### Vietnamese. This translation is model-made: see docs/languages.md.

## The page

language-name = Tiếng Việt
language-missing = Không tải được ngôn ngữ “{ $name }”. Hãy kiểm tra kết nối rồi tải lại trang.
page-loading = Đang tải…
page-crashed = Đã xảy ra lỗi nên không thể chơi tiếp. Các ván của bạn đã được lưu.
page-reload = Tải lại trang

## The buttons of every game

new-game = Ván mới
menu = Menu
home = Trang chính
home-continue = Chơi tiếp
home-back = Về bàn cờ
home-today = Hôm nay
home-play = Chơi
home-improve = Chơi giỏi hơn
home-open-file = Ván cờ, sách hay bản ghi
today-minefield = Bãi mìn
today-not-played = Chưa chơi
today-tried = Thử lại
today-cleared = Đã dò xong
today-exploded = Trúng mìn
today-my-streak = Chuỗi ngày
today-no-streak = Bắt đầu chuỗi ngày
today-streak = { $count } ngày liên tiếp
today-longest = Dài nhất: { $count } ngày
today-about = Mỗi ngày, hãy giải câu đố hoặc dò xong một bãi mìn. Bài mới có lúc { $time }.
today-done = đã xong
today-previous-month = Tháng trước
today-next-month = Tháng sau
today-shared = Takeback, ngày thứ { $number }
today-shared-puzzle = { $first ->
    [yes] Giải câu đố ngay lần đầu
   *[no] Đã giải câu đố
}
learn = Học
puzzles = Câu đố
my-games = Ván của tôi
share = Chia sẻ
settings = Cài đặt
game-file = Tệp ván đấu
undo = Đi lại
hint = Gợi ý
go-back = Lùi
go-forward = Tiến
more = Thêm
open-file = Mở tệp…
open-export = Xuất…
move-box = Nước đi
move-box-prompt = Nhập nước đi
move-box-close = Đóng ô nhập nước
dismiss = Ẩn
dismiss-note = Ẩn thông báo
retry = Thử lại
thinking = Đang nghĩ…
tap-again = Chạm { $square } lần nữa để đánh.

## A previewed line

preview-previous = Nước trước của biến
preview-next = Nước sau của biến
preview-place = { $number }/{ $count }
preview-close = Đóng xem trước

## An opened file

file-dismiss = Ẩn ghi chú của tệp
file-size = Kích thước
encoding = Bảng mã
encoding-guess = Tự động
file-other-games = Các ván khác

## The parts of the page

board = Bàn chơi
coach = Huấn luyện viên
history = Lịch sử
history-purpose = Các nước đi hiện ở đây. Bấm vào một nước để quay lại và thử nước khác: biến nào cũng được giữ.
history-start = Đầu ván
history-branch = Nhánh { $played }
history-delete-branch = Xóa nhánh từ { $played }
history-undo-delete = Hoàn tác xóa

## The panels of five in a row

play-the-computer = Chơi với máy
aim-takeback = Nước nào cũng được đi lại.
player-change = Đổi người chơi này
player-games-won = số ván thắng:
seat-title = Ai chơi?
seat-played-by = Ai cầm quân { side-name }?
seat-person = Người
seat-person-about = Trên thiết bị này.
seat-reset-score = Đặt lại tỉ số
seat-reset-question = Đưa tỉ số giữa hai người chơi này về 0? Các ván vẫn được giữ lại.
danger-think-again = Nghĩ lại
danger-play-anyway = Vẫn đánh
preview-add = Thêm vào lịch sử
hint-show-line = Xem biến
computer-waits = Máy chờ trong lúc bạn xem lại.
computer-go-on = Tiếp tục
computer-move-now = Đi ngay
play-again = Chơi lại
next-level = Tiếp: { $level }
analysis-waiting = Đang chờ máy đi.
analysis-depth = Độ sâu { $depth }
chances-of = Cơ hội của { side-name }

## The panel of a review

review = Đánh giá
review-running = Đang đánh giá ván…
review-cancel = Hủy
review-progress = Số thế cờ đã đánh giá
review-close = Đóng đánh giá
review-deeper = Tính sâu hơn
review-start = Xem nào
review-resume = Về phần đánh giá
chart = Cơ hội trong suốt ván
chart-yours = Cơ hội của bạn
chart-value = Nước { $number }: { side-name } { $percent }%
task-place = { $number }/{ $count }
task-previous = Tình huống trước
task-next = Tiếp
task-done = Xong
task-show-answer = Đáp án
task-try-again = Thử lại
task-why = Vì sao?
task-play-on = Chơi tiếp

## The settings of five in a row

settings-warn = Cảnh báo trước nước đi sẽ thua trong vòng hai nước
pieces = Quân cờ
settings-thinking-time = Thời gian mỗi nước của Kiện tướng
settings-seconds = { $count } giây

## The panels of Minesweeper

mines-counter = Mìn
mines-time = Thời gian
mines-restart = Làm lại
mines-flag-mode = Cắm cờ
mines-odds = Xác suất
mines-same-board = Chơi lại bàn này
mines-try-fewer = Thử { $count } mìn
mines-allow-guessing = Cho phép đoán
mines-take-it-back = Đi lại
mines-show-why = Xem lý do
proof-by-steps = Từng bước
proof-previous = Bước trước
proof-next = Bước sau
proof-place = Bước { $number }/{ $count }
proof-close = Đóng các bước

## The buttons of lessons and puzzles

lessons-all = Các bài học
lessons-next = Tiếp: { $title }
lessons-all-done = Đã học hết
lessons-progress = Bài đã học
lesson-done = đã xong
lesson-next-step = Tiếp
lesson-next = Bài tiếp
lesson-play-minesweeper = Chơi Dò mìn
lesson-try-puzzle = Thử giải đố
puzzle-try-again = Thử lại
puzzle-solved = Đã giải
puzzle-next = Câu tiếp
puzzle-another = Câu đố khác
puzzle-whole-board = Cả bàn cờ
puzzles-all = Các câu đố
puzzles-difficulty = Độ khó
puzzles-my-level = Vừa sức tôi
puzzles-theme = Hoặc chọn chủ đề
puzzles-more = Câu đố khác
puzzles-own = Từ ván của tôi
puzzles-own-none = Hãy đánh giá một ván của bạn: những cơ hội bỏ lỡ sẽ thành câu đố ở đây.

## Sheets

close = Đóng
cancel = Hủy
settings-language = Ngôn ngữ
settings-theme = Giao diện
settings-sound = Âm thanh và rung
settings-coordinates = Hiện tọa độ trên mọi bàn
settings-move-numbers = Hiện số thứ tự nước đi
settings-threats = Hiện đe dọa: hình vuông cho nước 4, tam giác cho nước 3 mở
settings-aim-first = Khi ô nhỏ, chạm một lần để chọn, chạm lần nữa để đánh
choose-game = Chọn ván
choose-game-count = Tệp có { $count } ván.
choose-game-files = Có { $number } tệp. Hãy mở một tệp hoặc thêm tất cả.
choose-game-add-all = Thêm tất cả vào bộ sưu tập
choose-game-add-own = Thêm tất cả vào Ván của tôi
choose-game-own = Đây là các ván của tôi
choose-game-rule = Luật, nếu tệp không ghi
choose-game-prompt = Tìm theo tên hoặc số
choose-game-first-only = Chỉ liệt kê { $number } ván đầu. Hãy thêm tất cả để tìm trong mọi ván.
filter = Bộ lọc
export = Xuất
export-sgf = Cả ván, gồm mọi nhánh.
export-psq = Biến chính, cho Piskvork.
export-moves-name = Chuỗi nước đi
export-moves = Biến chính, dạng văn bản.
export-mbf = Bàn mìn, cho các trò Dò mìn khác. Ván chưa xong sẽ tính là có trợ giúp.
share-link = Liên kết
share-by-hand = Trình duyệt này không cho chia sẻ hay sao chép liên kết. Hãy tự chép từ đây.

## Keys

keys = Phím tắt
keys-arrows = Mũi tên
keys-arrows-effect = Di chuyển trên bàn. Ở chỗ khác, trái và phải để lùi và tiến
keys-ends = Home, End
keys-ends-effect = Đến hai đầu hàng. Ở chỗ khác, đến đầu và cuối ván
keys-play = Enter, Space
keys-play-effect = Đánh vào ô
keys-flag-effect = Cắm hoặc gỡ cờ
keys-step = , và .
keys-step-effect = Lùi và tiến
keys-jump = < và >
keys-jump-effect = Đến đầu và cuối ván
keys-undo-effect = Đi lại, về lượt của bạn
keys-type-effect = Nhập nước đi: h8, hoặc hàng và cột như 2 3, hoặc flag c4
keys-board-effect = Đến bàn chơi
keys-new-game-effect = Ván mới, giống ván này
keys-list-effect = Danh sách này

## My games

library-prompt = Tìm tên, người chơi hoặc giải
library-select = Chọn { $title }
library-select-all = Chọn tất cả
library-rename = Đổi tên { $title }
library-name = Tên
library-save = Lưu
library-delete = Xóa { $title }
library-delete-selected = Xóa { $count } ván
library-undo-delete = Khôi phục { $count } ván
library-show-more = Xem thêm
collection = Bộ sưu tập
collection-unnamed = Các ván đã dán
collection-rename = Đổi tên bộ sưu tập
collection-delete = Xóa bộ sưu tập
collection-undo-delete = Hoàn tác xóa { $title }
collection-damaged = Không đọc được một số ván của bộ sưu tập này. Hãy nhập lại các tệp hoặc bản sao lưu.
search-in = Phạm vi
search-everything = Tất cả các ván
search-filters = Bộ lọc
search-any = Bất kỳ
search-player = Người chơi
search-side = Cầm quân
search-years = Năm, hoặc 2015-2020
search-opening = Khai cuộc
search-found = Trong các bộ sưu tập: { $number }
selection-export = Xuất { $number }
selection-review = Đánh giá { $number }
selection-exported = Số ván đã xuất ra SGF: { $number }.
selection-no-minesweeper = SGF không chứa được Dò mìn.
selection-reviewed = Số ván đã đánh giá: { $done } / { $total }
selection-close-review = Đóng phần đánh giá
selection-lost-by = nước { $number }, { $square }, khiến { side-name } thua
selection-mistake = nước { $number }, { $square }, có vẻ là sai lầm của { side-name }
selection-no-mistake = không thấy sai lầm quyết định
library-throwaways = { $count } ván Dò mìn thua hoặc bỏ dở
library-may-be-evicted = Trình duyệt có thể xóa các ván này khi thiếu dung lượng, hoặc khi lâu ngày bạn không ghé. Hãy sao lưu. Cài trang này vào màn hình chính cũng có ích, nhưng bản đã cài có thể chưa có ván nào. Hãy xuất bản sao lưu trước, rồi nhập vào đó.
trash-title = Đã xóa gần đây
trash-kept = Các ván và nhánh đã xóa được giữ ở đây trong { $days } ngày.
trash-restore = Khôi phục
trash-purge = Xóa vĩnh viễn
trash-purge-all = Xóa vĩnh viễn tất cả…
trash-confirm = Đúng, xóa vĩnh viễn { $count } mục
trash-branch-from = Nhánh từ { $square } trong { $title }
trash-branch = Nhánh trong { $title }
trash-deleted-on = đã xóa ngày { $date }
trash-takes-room = Các ván đã xóa vẫn chiếm dung lượng cho đến khi bạn xóa vĩnh viễn chúng trong “Đã xóa gần đây”.
backup-export = Xuất bản sao lưu
backup-import = Nhập bản sao lưu…
import-files = Thêm tệp…
import-folder = Thêm thư mục…
import-cancel = Hủy nhập
import-progress = Số ván đã nhập
results-against = Đối thủ
results-won = Thắng
results-won-with-help = Thắng có trợ giúp
results-drawn = Hòa
results-lost = Thua
results-best-time = Kỷ lục

## New game

new-game-kind = Trò chơi
new-game-opponent = Đối thủ
new-game-computer = Máy
new-game-two-people = Hai người
new-game-level = Cấp độ
new-game-who-starts = Ai đi trước
new-game-i-start = Tôi trước
new-game-computer-starts = Máy trước
new-game-toss = Tung xu
new-game-x-starts = X trước
new-game-o-starts = O trước
new-game-one-starts = Người 1 trước
new-game-two-starts = Người 2 trước
new-game-more = Tùy chọn khác
new-game-width = Rộng
new-game-height = Cao
new-game-run = Quân liền
new-game-mines = Số mìn
rule = Luật
new-game-fair-start = Khai cuộc cân bằng: đặt sẵn vài quân, không bên nào có lợi
new-game-deal = Kiểu rải mìn
new-game-minefield = { $size }, { $count } mìn
new-game-play = Chơi

## Lists and paragraphs

sentence-separator = {" "}
list-separator = ,{" "}
list = { $others } và { $last }

## The two sides

side-name = { $side ->
    [Red] Đỏ
    [Yellow] Vàng
    [Black] Đen
    [White] Trắng
   *[mark] { $side }
}
other-name = { $other ->
    [Red] Đỏ
    [Yellow] Vàng
    [Black] Đen
    [White] Trắng
   *[mark] { $other }
}

## Squares

square-empty = trống
square-covered = chưa mở
square-flag = cờ
square-mine = mìn
square-winning = hàng thắng
square-forbidden = điểm cấm
square-last = nước vừa đi
square-aimed = đang chọn
square-advised = được gợi ý
square-basis = thuộc gợi ý
square-area = trong vùng cần xem
square-four = thuộc nước 4
square-three = thuộc nước 3 mở
square-exploded = đã nổ
square-wrong-flag = cắm sai
square-proved-mine = chắc chắn có mìn
square-mistake = đã đi trong ván
square-question = dấu hỏi
square-wrong-try = lần thử sai
square-move = nước { $number }
square-preview = nước xem trước thứ { $number } của { side-name }
square-odds = { $percent }% có mìn
square-leads-to-win = dẫn đến thắng
square-leads-to-draw = dẫn đến hòa
square-leads-to-loss = dẫn đến thua
square-candidate = biến { $letter } của phân tích
square-chances = một nước hay, cơ hội { $percent }%
square-win = thắng
square-draw = hòa
square-loss = thua

## Moves in the history

move-open = mở
move-chord = mở nhanh
move-flag = cắm cờ
move-unflag = gỡ cờ
verdict-mistake = sai lầm?
verdict-missed-win = lỡ thắng
verdict-losing = nước thua

## The games

game-tic-tac-toe = Tic-tac-toe
game-five-in-a-row = Cờ XO nối 5
game-gomoku = Gomoku
game-renju = Renju
game-caro = Cờ caro
game-minesweeper = Dò mìn
mines-beginner = Sơ cấp
mines-intermediate = Trung cấp
mines-expert = Cao cấp
title-row = Nối { $run }, { $size }
title-row-with-rule = Nối { $run }, { $size }, { rule-word }
title-mines-preset = Dò mìn, { $preset }
title-mines-daily = Dò mìn, ngày thứ { $number }, { $preset }
title-mines = Dò mìn, { $size }, { $count } mìn
title-puzzle = Câu đố

## Rules

rule-freestyle = Tự do
rule-exact = Đúng số quân
rule-caro-exact = Caro, đúng 5 quân
rule-word = { $rule ->
   *[freestyle] tự do
    [exact] đúng số quân
    [renju] renju
    [caro] caro
    [gravity] trọng lực
    [caro-exact] caro đúng 5 quân
}
foul-name = { $foul ->
   *[overline] hàng quá dài (từ 6 quân trở lên)
    [two-fours] nước đôi 4-4
    [two-threes] nước đôi 3-3
}
aim-freestyle = Xếp { $run } quân liền nhau: ngang, dọc hoặc chéo.
aim-exact = Xếp đúng { $run } quân liền nhau. Hàng dài hơn không thắng.
aim-renju = Xếp 5 quân liền nhau. Bên đi trước bị cấm nước đôi 3-3, 4-4 và hàng 6 quân.
aim-caro = Xếp 5 quân liền nhau không bị chặn hai đầu, hoặc 6 quân.
aim-caro-exact = Xếp đúng 5 quân liền nhau, không bị chặn hai đầu.
size-and-aim = { $size }. { $aim }
near-miss-overline = { $square } tạo hàng quá dài nên không thắng: phải đúng { $run } quân.
near-miss-blocked = Hàng 5 ở { $square } bị chặn hai đầu nên không thắng.
deal-no-guess = Không đoán
deal-no-guess-promise = Ô đầu tiên mở ra một vùng, phần còn lại chỉ cần suy luận.
deal-opening = Mở vùng
deal-opening-promise = Ô đầu tiên mở ra một vùng. Sau đó có thể phải đoán.
deal-safe = An toàn
deal-safe-promise = Ô đầu tiên không có mìn. Sau đó có thể phải đoán.

## The computer's levels

level-random = Ngẫu nhiên
level-random-about = Đánh đâu cũng được. Hợp cho ván đầu tiên.
level-easy = Dễ
level-easy-about = Lo xếp hàng của mình, hay bỏ sót hàng của bạn.
level-casual = Tài tử
level-casual-about = Hay chặn bạn, nhưng đôi khi quên.
level-medium = Vừa
level-medium-about = Chặn hàng của bạn, nhưng không gài bẫy.
level-skilled = Khá
level-skilled-about = Tính trước vài nước.
level-tough = Cứng
level-tough-about = Tính xa hơn, khó bị lừa hơn.
level-hard = Khó
level-hard-about = Biết gài bẫy, và nhìn ra hầu hết bẫy của bạn.
level-expert = Cao thủ
level-expert-about = Từ từ tạo thế, rồi mới ra đòn.
level-ace = Siêu sao
level-ace-about = Thấy đường thắng là chớp ngay.
level-veteran = Lão tướng
level-veteran-about = Lỗi nhỏ cũng phải trả giá.
level-elite = Tinh anh
level-elite-about = Đoán trước được ý đồ của bạn.
level-champion = Vô địch
level-champion-about = Tính rất xa. Chỉ thua Kiện tướng.
level-master = Kiện tướng
level-master-about = Máy đánh hết sức.
ladder = Thắng tất cả
ladder-go-second = Tôi đi sau
ladder-stars = Thắng được một sao, tự thắng không cần giúp thêm một sao, đi sau mà thắng thêm một sao.
ladder-draw = Ở đây không ai thắng được Kiện tướng, nên hòa cũng được tính.
ladder-older = Sao viền vàng là các ván bạn thắng trước đây, ở bất kỳ trò nào.
stars = Sao: { $count } trên 3.
stars-older = Từ các ván trước đây: { $count }.

## Pieces and themes

look-marks = X và O
look-stones = Đen trắng
theme-wood = Gỗ
theme-slate = Đá
theme-jade = Ngọc
theme-ink = Mực
theme-classic = Cổ điển

## The players' cards and the status

player-you = Bạn
player-one = Người 1
player-two = Người 2
player-plays = cầm { side-name }
player-computer = máy
status-to-move = Lượt { side-name }
status-thinking = { side-name } đang nghĩ…
status-finding-opening = Đang tìm khai cuộc…
status-wins = { side-name } thắng
status-draw = Hòa
seat-score = Thắng { $won }, thua { $lost }, hòa { $drawn }.
announce-move = Nước { $number }: { $played }.

## The end of a game of five in a row

game-over = Ván đã kết thúc.
ending-you-won = Bạn thắng!
ending-you-lost = Bạn thua
ending-foul = Nước cuối tạo { foul-name }, là nước cấm trong renju.
ending-side-line = Đây chỉ là đi thử. Kết quả ván không đổi.
ending-side-line-alone = Đây chỉ là đi thử. Ván chưa có kết quả.
ending-not-main-line = Đây không phải biến chính của ván.
ending-between-people = Nước nào cũng vẫn được đi lại.
ending-no-computer-move = Máy cấp { $level } chưa đi nên ván này không tính.
ending-won-unaided = Bạn đã tự mình thắng máy cấp { $level }.
ending-won-with-hints = Bạn thắng máy cấp { $level }, có dùng gợi ý.
ending-won-with-takebacks = Bạn thắng máy cấp { $level }, có đi lại.
ending-won-with-both = Bạn thắng máy cấp { $level }, có dùng gợi ý và đi lại.
ending-lost = Máy cấp { $level } thắng. Xem Đánh giá nhé.
ending-drew = Bạn đã cầm hòa máy cấp { $level }.
recorded-draw = Ván được ghi là hòa.
recorded-win = Ván được ghi là { side-name } thắng.

## A game of Minesweeper

status-unopened = Mở một ô bất kỳ
status-start-at = Bắt đầu ở { $square }
status-dealing = Đang rải mìn…
status-sweeping = Dò hết bàn mìn
status-won = Bạn thắng
status-lost = Trúng mìn rồi
status-lost-by-risk = Trúng mìn: liều không đáng
status-lost-avoidably = Trúng mìn: lẽ ra tránh được
status-lost-by-luck = Trúng mìn: không may
first-square-given = Hãy mở { $square }. Đó là ô khởi đầu an toàn của bàn này.
first-square-unknown = Bàn này đã rải mìn sẵn, nên ô đầu tiên mở ở đâu cũng là đoán.
first-square-any = Mở một ô bất kỳ, ví dụ { $square }. Ô đầu tiên không bao giờ có mìn.
mines-best-time = Kỷ lục mới!
mines-cleared = Đã dò hết mìn
mines-exploded = Ô đó có mìn
mines-side-line = Đây là lần thử thêm. Ván vẫn giữ kết quả đã ghi.
mines-figures = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s · hiệu suất { $percent }%
mines-figures-with-help = { $figures } · có trợ giúp
announce-opened = { $played }: { $number }. Đã mở { $opened } ô, còn { $left }.
announce-flagged = { $played }. Còn { $count } mìn.

## Puzzles

puzzle-to-move = Lượt { side-name }.
puzzle-wrong = Chưa đúng.
puzzle-right = Giải xong!
puzzle-renju = Luật Renju: Đen bị cấm nước đôi 3-3, 4-4 và hàng 6 quân.
puzzle-rule = Luật: { $name }.
goal-win = Thắng trong { $count } nước.
goal-hold = Phòng thủ: tìm nước chặn đòn tấn công.
ruling-right = Đúng rồi. Tiếp đi.
ruling-solved = Đã giải xong.
ruling-loses = Nước đó để { other-name } có { sure-win }.
ruling-ends-game = Nước đó kết thúc ván mà không thắng.
ruling-out-of-moves = Đó là nước cuối rồi, mà vẫn chưa thắng.
ruling-answered = { other-name } đáp { $square }, và không còn thấy đường thắng trong { $count } nước còn lại.
puzzle-name = Câu đố { $number }
puzzle-own-name = Câu đố { $number } từ ván của tôi
puzzle-daily = Câu đố hôm nay
puzzles-solved = Đã giải { $solved }/{ $count }
puzzle-unrated = Câu đố này không làm đổi điểm của bạn.
puzzle-details = { $themes } · độ khó { $points }.
rating-at-first = Bạn bắt đầu với { $points } điểm. Giải đúng ngay lần đầu thì điểm sẽ tăng.
rating-short = { $points } điểm
rating = Bạn có { $points } điểm, sau { $count } câu đố.
rating-change = Điểm của bạn: { $points } ({ $change }).
rating-at-stake = Đi sai hoặc xem gợi ý sẽ bị trừ điểm.
rating-missed = Câu đố này bị tính là sai.
tactic-attack = Tấn công
tactic-defence = Phòng thủ
tactic-fours = Nước 4 liên tiếp
tactic-four-three = Nước đôi 4-3
tactic-two-threes = Nước đôi 3-3
tactic-two-fours = Nước đôi 4-4
tactic-quiet-move = Nước chờ
tactic-forbidden-point = Điểm cấm
tactic-about = { $theme ->
    [attack] Tìm đường thắng
    [defence] Chặn đường thắng
    [fours] Hết nước 4 này đến nước 4 khác
    [four-three] Một 4 và một 3 cùng lúc
    [two-threes] Hai hàng 3 cùng lúc
    [two-fours] Hai hàng 4 cùng lúc
    [quiet-move] Chuẩn bị rồi ra đòn
    [four-in-a-row] Quân rơi xuống
    [renju] Đen có thêm luật cấm
   *[forbidden-point] Nơi Đen không được đi
}
puzzle-run-title = Giải đố tính giờ
puzzle-run-detail = Ba phút
puzzle-run-about = Giải càng nhiều càng tốt trong ba phút. Câu đố khó dần. Sai bị trừ { $seconds } giây.
puzzle-run-ready = Sẵn sàng chưa?
puzzle-run-start = Bắt đầu
puzzle-run-restart = Bắt đầu lại
puzzle-run-score = đã giải
puzzle-run-time-left = Thời gian còn lại
puzzle-run-skip = Bỏ qua (trừ { $seconds } giây)
puzzle-run-missed = Hụt rồi! Trừ { $seconds } giây.
puzzle-run-no-hints = Khi giải đố tính giờ thì không có gợi ý.
puzzle-run-over = Hết giờ!
puzzle-run-solved = Bạn đã giải { $count } câu đố
puzzle-run-misses = Hụt { $count } câu.
puzzle-run-record = Kỷ lục mới của bạn!
puzzle-run-to-beat = Kỷ lục của bạn là { $best }.
puzzle-run-best = Kỷ lục: { $best }

## Shapes

five-name = hàng { $run }
four-name = { $run ->
    [5] nước 4
   *[other] hàng { LESS($run, 1) }
}
open-three-name = { $run ->
    [5] nước 3 mở
   *[other] hàng { LESS($run, 2) } mở
}
shape-name = { $shape ->
   *[quiet] nước chờ
    [open-three] { open-three-name }
    [four] { four-name }
    [two-threes] { $run ->
        [5] nước đôi 3-3
       *[other] hai { open-three-name } cùng lúc
    }
    [four-three] { $run ->
        [5] nước đôi 4-3
       *[other] { four-name } và { open-three-name } cùng lúc
    }
    [open-four] { four-name } mở
    [two-fours] { $run ->
        [5] nước đôi 4-4
       *[other] hai { four-name } cùng lúc
    }
    [five] { five-name }
}
forced-win = { $moves ->
    [none] đường thắng chắc
    [0] nước thắng ngay
    [1] nước thắng ngay
   *[other] đường thắng chắc trong { $moves } nước
}
sure-win = { forced-win }

## What makes a forced win unstoppable

win-by-shape = Mấu chốt là { shape-name }.
win-by-forbidden-point = Mấu chốt là một nước 4 mà Đen bị cấm chặn.

## Hints

hint-play = Hãy đánh { $square }.
hint-wins = Nước này thắng ngay.
hint-blocks-four = Nước này chặn { four-name } của { other-name }, nếu không sẽ thua ngay nước sau.
hint-block-forbidden = Hết cách cứu: phải chặn nước 4 của { other-name } ở { $gap }, nhưng đó là điểm cấm của { side-name }.
hint-makes = Nước này tạo { shape-name }.
hint-must-answer = { other-name } buộc phải đỡ.
hint-prepares = Trông thì hiền, nhưng nước này chuẩn bị tấn công.
hint-stops-three = Nước này chặn { open-three-name } của { other-name }.
hint-forestalls = Nước này chiếm ô mà { other-name } có thể tạo { shape-name }.
hint-holds-draw = Nước này an toàn: hai bên đi đúng thì hòa.
hint-joins = Nước này nối thành hàng với các quân được đánh dấu.
hint-hinders = Nước này cản các quân { other-name } được đánh dấu.
hint-joins-and-hinders = Nước này vừa nối hàng, vừa cản { other-name }.
hint-no-room = Không đường nào qua ô này còn thắng được, nên đây chỉ là đi cho hết lượt.
hint-has-room = Ở đây còn chỗ để xếp thành hàng.
hint-second-gap = Nhưng { other-name } còn một cách thắng nữa, mà một nước không chặn nổi cả hai.
hint-lost-anyway = Nhưng dù đi thế nào, { other-name } vẫn có { sure-win }.
hint-starts-win = Từ đó có { sure-win }.
danger = Cẩn thận! Đi nước đó thì { other-name } có { sure-win }.

## A hint's first two presses

idea-wins = Bạn có thể thắng ngay!
idea-blocks-four = { other-name } dọa thắng ở nước sau. Hãy tìm xem ở đâu.
idea-block-forbidden = { other-name } có nước 4. Hãy xem { side-name } có được phép chặn không.
idea-lost = Dù đi thế nào, { other-name } vẫn có { forced-win }. Hãy cầm cự lâu nhất có thể.
idea-starts-win = Bạn có đường thắng chắc. Hãy bắt đầu bằng { shape-name }.
idea-makes = Hãy tìm ô tạo được { shape-name }.
idea-prepares = Bạn có đường thắng chắc. Nước đầu trông rất hiền.
idea-stops-three = { other-name } có { open-three-name }. Hãy chặn lại.
idea-forestalls = { other-name } có thể tạo { shape-name }. Hãy chiếm ô đó trước.
idea-holds-draw = Không ai đi sai thì ván này hòa. Hãy tìm nước an toàn.
idea-joins = Hãy nối hàng với các quân được đánh dấu của bạn.
idea-hinders = Hãy cản đường các quân { other-name }.
idea-joins-and-hinders = Hãy vừa nối hàng của bạn, vừa cản { other-name }.
idea-has-room = Hãy tìm ô có xung quanh còn thoáng.
idea-no-room = Hãy tìm một nước chỉ để nhường lượt.
hint-again-for-area = Bấm Gợi ý lần nữa để xem ở đâu.
hint-again-for-move = Hãy tìm trong vùng tô màu. Bấm Gợi ý nữa để xem nước đi.

## Analysis

evaluation-won = Đã chứng minh: { side-name } có { forced-win }.
evaluation-drawn = Đã chứng minh: hai bên đi đúng thì hòa.
evaluation-open = Máy ước tính cơ hội của { side-name } khoảng { $percent }%, của { other-name } khoảng { $other_percent }%.
evaluation-each-square = Mỗi ô ghi kết cục nếu đánh vào đó.
outlook-win = thắng chắc
outlook-draw = hòa
outlook-loss = thua
outlook-chances = khoảng { $percent }%

## A review's summary

summary-won = Bạn đã thắng
summary-won-by-resignation = Đối thủ đã xin thua
summary-won-on-time = Bạn thắng vì đối thủ hết giờ
summary-lost = Bạn đã thua
summary-resigned = Bạn đã xin thua
summary-out-of-time = Bạn đã hết giờ
summary-so-far = Ván cờ đến lúc này
summary-your-accuracy = Độ chính xác của bạn
summary-accuracy = Độ chính xác của { $name }
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] Chưa thua đâu: bạn còn khoảng { $percent }% cơ hội.
   *[no] Chưa thua đâu: { side-name } còn khoảng { $percent }% cơ hội.
}
summary-no-mistakes = Máy không thấy lỗi lớn nào.
summary-no-hope = Chỉ có lỗi khi đã còn rất ít hy vọng.
summary-to-learn = Có { $count } nước để rút kinh nghiệm.

## A review's tasks and answers

moment-of = { $name }: { $heading }
moment-best = { $you ->
    [yes] Nước hay nhất của bạn
   *[no] Nước hay nhất
}
moment-best-wins = { $you ->
    [yes] Từ đây bạn đã có đường thắng chắc.
   *[no] Từ đây { side-name } đã có đường thắng chắc.
}
moment-missed-win = { $you ->
    [yes] Bạn đã bỏ lỡ nước thắng
   *[no] Bỏ lỡ nước thắng
}
moment-missed-threat = { $you ->
    [yes] Bạn đã bỏ sót mối nguy
   *[no] Bỏ sót mối nguy
}
moment-turned = Bước ngoặt ở đây
moment-mistake = Có nước hay hơn
moment-losing = Nước này thua
task-missed-win = { $you ->
    [yes] Bạn đã có { sure-win }. Bạn tìm ra không?
   *[no] { side-name } đã có { sure-win }. Bạn tìm ra không?
}
task-threat = { other-name } có { shape-name }, mà nước được đánh dấu không chặn. Bạn chặn được không?
task-losing = Nước được đánh dấu để { other-name } thắng chắc. Bạn tìm được nước hay hơn không?
task-mistake = { $you ->
    [yes] Nước được đánh dấu làm cơ hội của bạn từ khoảng { $before }% còn { $after }%. Có nước nào hay hơn?
   *[no] Nước được đánh dấu làm cơ hội của { side-name } từ khoảng { $before }% còn { $after }%. Có nước nào hay hơn?
}
task-forbidden = Nước đó bị cấm, nên thua ngay.
task-late = Lúc đó đã ít hy vọng, và nước được đánh dấu để { other-name } thắng chắc.
task-still-behind = Dù vậy { other-name } vẫn hơn hẳn.
answer-is-safe = Nước màu xanh an toàn.
answer-holds = Sau nước màu xanh, máy không thấy đường thắng cho { other-name }.
answer-improves = Máy sẽ đi nước màu xanh, giữ cơ hội ở khoảng { $percent }%.
answer-allows = Sau nước số 1, { other-name } có { sure-win }.
try-wins-now = Đúng! Nước này thắng.
try-wins = Đúng! Từ đây thắng chắc. Hãy chơi tiếp cho xong.
try-is-safe = Đúng! Nước này an toàn.
try-holds = Đúng! Giờ máy không thấy đường thắng cho { other-name }.
try-improves = Đúng! Máy thấy nước này hay hơn nhiều.
try-blocks = Đúng! Chặn được rồi.
try-repeats = Đó là nước đã đi trong ván. Hãy thử nước khác.
try-loses = Chưa đúng. Khi đó { other-name } có { sure-win }.
try-misses = Chưa đúng. Sau nước đó máy không thấy đường thắng.
try-no-better = Chưa hẳn. Máy biết một nước hay hơn.
try-leaves = Chưa đúng. Mối nguy vẫn còn.
try-illegal = Không thể đánh ô đó.

## Minesweeper's hints and verdicts

chance = { $percent }%
chance-tiny = dưới 1%
chance-huge = trên 99%
claim-certain = Chắc chắn { $findings }.
claim-guess = Phải đoán thôi. Nên chọn ô { $square }, với xác suất có mìn { $chance }.
claim-one-certainty = Nhưng có một điều chắc chắn.
claim-only-mines = Chỉ còn lại mìn.
claim-tangled = Không số hay cặp số nào chỉ ra ô an toàn. Tình thế này quá rối để tính xác suất chính xác.
claim-impossible = Các số này không thể cùng đúng.
claim-provable-mine = Quả mìn đó suy ra được: các con số đã cho thấy { $hit } có mìn.
claim-needless-guess = Lẽ ra không cần đoán: { $safe } chắc chắn an toàn.
claim-needless-risk = Đúng là phải đoán, nhưng có ô an toàn hơn. Xác suất có mìn ở { $hit } là { $chance }, còn ở { $safer } chỉ { $safer_chance }.
claim-bad-luck = Chỉ là không may. Lúc đó phải đoán, và xác suất có mìn ở { $hit } là { $chance }.
claim-unknown-loss = Tình thế đó quá rối nên không rõ có tránh được lần đoán ấy không.
claim-wrong-flags = { $count ->
    [1] Lá cờ ở { $squares } cắm sai.
   *[other] Các lá cờ ở { $squares } cắm sai.
}

## Minesweeper's proofs

proof-step = { $argument }, nên { $findings }.
proof-last-step = { $argument }. Vậy { $findings }.
proof-on-the-board = Các số được đánh dấu cho thấy lý do.
proof-ground = Số { $number } ở { $square } cho thấy { $findings }.
proof-ground-of-two = Số { $number } ở { $square } và số { $other_number } ở { $other_square } cho thấy { $findings }.
proof-earlier-steps = Từ các số được đánh dấu, suy ra các ô được đánh dấu qua { $count } bước trước đó.
findings-safe = { $count ->
    [1] { $squares } an toàn
   *[other] { $squares } đều an toàn
}
findings-mines = { $count ->
    [1] { $squares } có mìn
   *[other] { $squares } đều có mìn
}
findings-both = { $safe }, còn { $mines }
mines-needed = { $more ->
    [yes] thêm { $needs } mìn
   *[no] { $needs } mìn
}
argument-just-enough = Số { $number } ở { $square } cần { mines-needed } và chỉ còn đúng bấy nhiêu ô
argument-touches-none = Số { $number } ở { $square } không kề quả mìn nào
argument-has-its-mines = { $count ->
    [1] Số { $number } ở { $square } đã đủ mìn, ở { $mines }
   *[other] Số { $number } ở { $square } đã đủ { $count } mìn
}
argument-shared = Số { $number } ở { $square } cần { mines-needed } trong các ô { $shared }. Số { $other_number } ở { $other_square } cũng kề các ô đó và chỉ cần bấy nhiêu
argument-shared-at-length = Số { $number } ở { $square } cần { mines-needed } trong các ô { $shared }. Số { $other_number } ở { $other_square } cũng kề các ô đó và chỉ cần bấy nhiêu
argument-allows-only = Số { $number } ở { $square } cần { mines-needed }. Nhưng số { $other_number } ở { $other_square } chỉ cho phép { $allows } mìn trong các ô chung { $shared }
argument-all-found = Đếm mìn: đã tìm ra đủ cả
argument-mine-count = Đếm mìn: phải xếp vừa đúng { $count } quả nữa
these-numbers = { $numbers ->
    [none] các số được đánh dấu
   *[other] các số ở { $numbers }
}
argument-suppose-safe = Nếu { $squares } không có mìn thì { these-numbers } không thể cùng đúng
argument-suppose-mine = Nếu { $squares } có mìn thì { these-numbers } không thể cùng đúng

## Lessons

lesson-heading = { $title }, { $number }/{ $count }
lesson-fork = Nước đôi
lesson-fork-teaching = Nước đôi là một nước tạo ra hai cách thắng. Đối thủ chỉ chặn được một.
lesson-fork-tip = Hãy tìm ô tạo được hàng 2 trên hai đường cùng lúc.
lesson-perfect-play = Vì sao luôn hòa
lesson-perfect-play-teaching = Thấy trước thì nước đôi nào cũng ngăn được. Vì thế nếu không ai đi sai, tic-tac-toe luôn hòa.
lesson-most-lines-tip = Hãy chiếm ô trống nằm trên nhiều đường nhất.
lesson-harmless-block-tip = Hãy tạo hàng 2, buộc X chặn ở ô không tạo được nước đôi.
lesson-five = Năm quân liền nhau
lesson-five-teaching = Có 5 quân liền nhau là thắng: ngang, dọc hoặc chéo.
lesson-five-tip = Tìm 4 quân của bạn trên một đường, rồi đánh vào ô còn thiếu.
lesson-four = Nước 4
lesson-four-teaching = Nước 4 chỉ thiếu một quân là thành 5, nên phải chặn ngay. Nước 4 mở thoáng cả hai đầu, một quân không chặn nổi.
lesson-four-tip = Hãy nhìn dọc hàng dài nhất của mỗi bên.
lesson-open-four-tip = Hãy tạo nước 4 có ô trống ở cả hai đầu.
lesson-open-three = Nước 3 mở
lesson-open-three-teaching = Nước 3 mở có thể thành nước 4 mở ngay lượt sau, nên cũng phải đỡ. Hai nước 3 mở cùng lúc là nước đôi 3-3, một quân không đỡ nổi.
lesson-open-three-tip = Nước 3 mở cần ô trống ở cả hai đầu.
lesson-takeback = Đi lại một nước
lesson-takeback-teaching = Nước nào cũng được đi lại, bằng nút Đi lại hoặc từ lịch sử. Biến bạn rời bỏ được giữ thành một nhánh.
lesson-four-three = Nước đôi 4-3
lesson-four-three-teaching = Dùng một quân tạo cả nước 4 lẫn nước 3 mở. Đối thủ phải chặn nước 4, rồi nước 3 thành nước 4 mở.
lesson-four-three-tip = Hãy tìm ô mà hai đường giao nhau.
lesson-win-by-fours = Nước 4 liên tiếp (VCF)
lesson-win-by-fours-teaching = Nước 4 khiến đối thủ không còn lựa chọn. Hãy đánh liên tiếp, mỗi nước thêm một quân vào chỗ nước sau cần.
lesson-win-by-fours-tip = Hãy chọn nước 4 mà cũng cho bạn 3 quân trên một đường khác.
lesson-defending = Phòng thủ
lesson-defending-teaching = Trước khi chặn, hãy tự hỏi đối thủ sẽ đi gì tiếp. Chỗ chặn tốt nhất thường là nơi hai đường của họ giao nhau.
lesson-forbidden-points = Điểm cấm trong renju
lesson-forbidden-points-teaching = Trong renju, Đen bị cấm tạo nước đôi 3-3, nước đôi 4-4 và hàng 6 quân. Trắng không bị cấm, và có thể thắng bằng nước 4 mà Đen không được phép chặn.
lesson-forbidden-points-tip = Hãy tìm ô mà hai đường của Đen giao nhau.
lesson-trap-tip = Hãy để trống ô mà Đen bị cấm, rồi tạo nước 4 chỉ còn thiếu ô đó.
lesson-counting = Đọc số
lesson-counting-teaching = Mỗi số cho biết số mìn ở các ô kề nó. Nếu quanh nó chỉ còn đúng bấy nhiêu ô chưa mở thì tất cả đều có mìn. Khi đã đủ mìn, các ô còn lại an toàn.
lesson-counting-tip = Chọn một số, rồi đếm các ô chưa mở quanh nó.
lesson-flags-and-chords = Cắm cờ và mở nhanh
lesson-flags-and-chords-teaching = Cờ dùng để đánh dấu mìn. Bấm vào một số đã đủ cờ, các ô còn lại quanh nó sẽ mở cùng lúc: đó là mở nhanh (chord).
lesson-one-one = Mẫu 1-1
lesson-one-one-teaching = Mìn của số 1 sát mép nằm ở một trong hai ô. Nếu số 1 bên cạnh kề cả hai ô đó thì ô thứ ba của nó an toàn.
lesson-one-one-tip = Hãy bắt đầu từ số 1 sát mép.
lesson-one-two = Mẫu 1-2
lesson-one-two-teaching = Dọc một dãy ô chưa mở, số 1 cạnh số 2 chỉ cho phép một mìn trong các ô chung. Vậy ô phía ngoài số 2 có mìn, còn ô phía ngoài số 1 an toàn.
lesson-one-two-tip = Tìm số 1 cạnh số 2, rồi nhìn ngay phía ngoài số 2.
lesson-one-two-safe-tip = Tìm số 1 cạnh số 2, rồi nhìn ngay phía ngoài số 1.
lesson-one-two-one = Mẫu 1-2-1
lesson-one-two-one-teaching = Dọc một dãy ô chưa mở, 1-2-1 là hai mẫu 1-2. Mìn nằm đối diện hai số 1, còn ô đối diện số 2 an toàn.
lesson-mine-count = Đếm mìn
lesson-mine-count-teaching = Gần cuối ván, hãy so số mìn còn lại với số mìn mà các con số cần. Phần chênh lệch nằm ở những ô không kề số nào.
lesson-mine-count-tip = Xem còn bao nhiêu mìn, và các con số cần bao nhiêu.

## Exercises

exercise-you-are = Bạn cầm quân { side-name }.
exercise-make = Hãy tạo { shape-name }.
exercise-fork = Hãy tạo nước đôi.
exercise-win-by-fours = Thắng trong { $count } nước, bằng các nước 4 liên tiếp.
exercise-defend = Đừng để đối thủ thắng.
exercise-find-forbidden = Hãy chỉ ra ô mà Đen bị cấm đánh.
exercise-trap = Bạn cầm quân Trắng. Hãy tạo nước 4 mà Đen không được phép chặn.
exercise-slip = Nước vừa rồi đi nhầm. Hãy bấm Đi lại.
exercise-mines-left = Còn { $count } mìn.
exercise-open = Mở một ô chắc chắn an toàn.
exercise-flag = Cắm cờ vào một ô chắc chắn có mìn.
exercise-chord = Mở nhanh: bấm vào một số đã đủ cờ.
exercise-answer = Hãy thử { $square }.
exercise-again-for-move = Bấm Gợi ý nữa để xem nước đi.
feedback-right = Đúng rồi.
feedback-complete = Đúng rồi. Bạn đã xong bài này.
feedback-take-back = Bấm Đi lại để về trước nước lỡ tay, rồi đi tiếp từ đó.
feedback-no-chord = Số đó chưa đủ cờ, hoặc không còn ô nào để mở.
feedback-refused = Không thể đi ở đó.
feedback-makes-nothing = Nước đó không tạo mối đe dọa nào.
feedback-makes = Nước đó tạo { shape-name }, nhưng chưa phải điều cần tìm.
feedback-leaves = Đối thủ vẫn còn { shape-name }.
feedback-still-loses = Sau nước đó, đối thủ vẫn thắng được.
feedback-not-forbidden = Đen được đánh ở đó.
feedback-not-proved-safe = Các con số không cho thấy ô đó an toàn.
feedback-not-proved-mine = Các con số không cho thấy ô đó có mìn.
feedback-how-to-open = Bài này cần mở một ô. Hãy tắt chế độ Cắm cờ, rồi bấm hoặc chạm vào ô.
feedback-how-to-flag = Bài này cần cắm cờ. Hãy bấm chuột phải hoặc nhấn giữ ô, hoặc bật chế độ Cắm cờ.
feedback-how-to-chord = Bài này cần mở nhanh. Hãy bấm hoặc chạm vào chính con số.

## A saved game's line

listed-unreadable = Ván không đọc được
listed-two-players = Hai người chơi
listed-against = { side-name } đấu máy cấp { $level }
listed-computers = { $level } đấu { $other_level }
listed-fixed-board = Bàn có sẵn
listed-unfinished = chưa xong
listed-drawn = hòa
listed-side-won = { side-name } thắng
listed-side-won-with-help = { side-name } thắng có trợ giúp
listed-lost = thua
listed-won = thắng
listed-won-with-help = thắng có trợ giúp
listed-online = Trực tuyến với bạn bè
listed-online-against = Trực tuyến với { $name }
listed-running = đang diễn ra
listed-you-won = bạn thắng
listed-you-lost = bạn thua
listed-moves = { $count } nước
listed-book = sách khai cuộc, { listed-moves }
listed-damaged = Dữ liệu bị hỏng. Ván được giữ nguyên.
listed-newer = Ván này do một bản Takeback mới hơn lưu (định dạng { $format }), và được giữ nguyên.
library-no-match = Không có ván nào khớp.
library-empty = Mọi ván bạn chơi đều được lưu ở đây, cùng tất cả các nhánh.

## Storage and imports

stored = Có { $count } ván lưu trong trình duyệt này.
stored-in-kilobytes = Có { $count } ván lưu trong trình duyệt này, chiếm { $size } kB.
stored-in-megabytes = Có { $count } ván lưu trong trình duyệt này, chiếm { $size } MB.
backup-none = Chưa sao lưu lần nào.
backup-last = Lần sao lưu gần nhất: { $date }.
backup-exported = Bản sao lưu có { $count } ván.
backup-collections = Số bộ sưu tập trong bản sao lưu: { $number }.
backup-missing = { $count } ván không đọc được nên bị bỏ ra: { $games }.
backup-incomplete = { $count } ván có thể thiếu những nước không đọc được: { $games }.
backup-other-missing = Số phần của bộ sưu tập, kết quả hoặc cài đặt không đọc được nên bị bỏ qua: { $number }.
backup-nothing-readable = Chưa tạo được bản sao lưu.
backup-failed = Chưa tạo được bản sao lưu: không đọc được các ván đã lưu, vì { storage-cause }. { storage-advice }
backup-partial = Đây không phải bản sao lưu đầy đủ: không đọc được các ván đã lưu, vì { storage-cause }. Tệp chỉ có { $count } ván từ thẻ này. { storage-advice }
not-read = Không đọc được các ván và kết quả đã lưu, vì { storage-cause }. Một số có thể không được hiển thị. { storage-advice }
storage-advice = { $fault ->
   *[lost] Hãy tải lại trang.
    [blocked] Hãy cho phép trang này lưu dữ liệu, rồi tải lại trang.
}
storage-cause = { $fault ->
   *[full] bộ nhớ của trình duyệt đã đầy
    [blocked] trình duyệt chặn lưu trữ
    [lost] kết nối với bộ nhớ của trình duyệt bị mất
    [damaged] bộ nhớ của trình duyệt bị hỏng
    [newer] một bản Takeback mới hơn đang dùng bộ nhớ
}
not-saved = { $fault ->
   *[full] Các nước đi không được lưu: { storage-cause }. Hãy vào Ván của tôi để xóa bớt ván hoặc xuất bản sao lưu.
    [blocked] Các nước đi không được lưu: { storage-cause }. Hãy cho phép trang này lưu dữ liệu, hoặc xuất bản sao lưu từ Ván của tôi.
    [lost] Các nước đi không được lưu: { storage-cause }. Hãy tải lại trang.
    [damaged] Các nước đi không được lưu: { storage-cause }. Hãy tải lại trang. Nếu vẫn không được, hãy xuất bản sao lưu từ Ván của tôi.
    [newer] Các nước đi không được lưu: { storage-cause }. Hãy tải lại trang.
}
import-reading = Đang đọc tệp…
import-running = Đang nhập: { $done }/{ $count } ván…
import-done = Các ván trong tệp: { $counts }.
import-files-read = Đang nhập: tệp { $done } / { $total }…
import-files-done = Các ván trong tệp: { $counts }.
import-files-unread = Số tệp chưa đọc: { $number }.
import-files-skipped = Số tệp không mở được: { $number }.
import-warnings = Số ván có cảnh báo: { $number }. Ván đầu tiên là { $title }: { $reason }
import-some-games = Với { $number } ván trong số đó: { $reason }
import-cancelled-at-once = Đã hủy nhập, chưa ván nào được thêm.
import-cancelled = Đã hủy nhập, bỏ qua { $left_out } ván: { $counts }.
import-stopped = Đã dừng nhập vì { storage-cause }, bỏ qua { $left_out } ván: { $counts }.
imported-added = { $count } ván đã thêm
imported-already-here = { $count } ván đã có sẵn
imported-updated = { $count } ván đã cập nhật
imported-unreadable = { $count } ván được giữ nhưng không đọc được
imported-unplayable = { $count } ván bị bỏ vì không chơi được

## Alerts

alert-link = Không chơi được liên kết này. { $reason }
alert-link-move = Không đi được nước thứ { $number } trong liên kết. { $reason }
alert-number = “{ $label }” phải là số nguyên từ { $least } đến { $most }.
alert-file-unreadable = Không đọc được tệp. Có thể đó là thư mục, hoặc tệp đã bị chuyển đi.
alert-import-under-way = Đang nhập một tệp khác. Hãy chờ xong, hoặc hủy đi.
alert-empty-folder = Thư mục không có tệp nào.
alert-game-gone = Ván đó đã bị xóa.
alert-game-out-of-reach = Không mở được ván đó, vì { storage-cause }.
alert-game-unreadable = Ván đã lưu đó bị hỏng nên không mở được. Ván được giữ nguyên.
alert-game-damaged = Ván đã lưu này bị hỏng một phần, nên một số nước không hiện ra.
alert-part-missing = Không tải được phần đó của Takeback. Hãy kiểm tra kết nối rồi thử lại.
backup-too-large = Một phần của bản sao lưu này vượt quá { $megabytes } MB, mức tối đa đọc được trong một lần.
backup-bomb = Tệp này giải nén ra lớn hơn { $most } lần kích thước của nó. Bản sao lưu của Takeback không bao giờ như vậy.
backup-cut-short = Bản sao lưu bị mất phần cuối. Hãy xuất hoặc chép lại.
backup-not-ours = Tệp này không phải ván đấu, cũng không phải bản sao lưu của Takeback.
backup-damaged = Không đọc được bản sao lưu này: tệp hỏng ở dòng { $line }.
backup-newer = Bản sao lưu này của một bản Takeback mới hơn (định dạng { $format }). Hãy tải lại trang để cập nhật.
job-bad-position = Ở thế này không có nước nào để tìm.
job-no-even-opening = Máy không tìm được khai cuộc cân bằng cho bàn này, nên ván bắt đầu với bàn trống.
job-no-board = Không tìm được bàn { $count } mìn nào mà không cần đoán. Hãy thử ít mìn hơn, hoặc cho phép đoán.
job-too-tangled = Tình thế này quá rối để tính xác suất chính xác.
job-not-understood = Trang đã được cập nhật. Hãy tải lại.
worker-name = { $role ->
   *[opponent] Đối thủ máy
    [coach] Huấn luyện viên
    [dealer] Bộ rải mìn
    [puzzles] Bộ câu đố
    [reader] Trình đọc tệp
}
worker-slow = { worker-name } vẫn đang được tải, và sẽ chạy ngay khi tải xong.
worker-not-loaded = { worker-name } không tải được. Hãy kiểm tra kết nối rồi thử lại.
worker-stopped = { worker-name } đã dừng đột ngột. Ván của bạn vẫn còn nguyên.
worker-mismatched = { worker-name } thuộc một phiên bản khác của trang. Hãy tải lại trang.

## Notes

note-branch-from-deleted = Đã xóa nhánh từ { $square }.
note-branch-deleted = Đã xóa nhánh.
note-link-copied = Đã chép liên kết.
note-trying-again = Hãy đi nước khác để đấu với máy. Ván cũ được giữ thành một nhánh.
note-seated-for-later = Ván này giữ nguyên người chơi. Lựa chọn của bạn dành cho ván sau, hoặc khi bạn chơi tiếp từ một nước trước đó.
link-not-dealt = Chưa mở ô nào thì chưa rải mìn, nên liên kết sẽ mở ra một bàn khác cùng cỡ.
link-gives-mines-away = Vị trí mìn bị lộ, nên ván này giờ tính là có trợ giúp.

## Refused moves

refusal-game-over = Ván đã kết thúc. Hãy đi lại, hoặc chơi ván mới.
refusal-computers-turn = Đang là lượt của máy.
refusal-defenders-turn = Đang là lượt bên kia. Hãy đi lại để thử nước khác.
refusal-task-solved = Bài này giải xong rồi. Hãy sang bài tiếp.
refusal-finding-opening = Vẫn đang tìm khai cuộc cân bằng.
refusal-nothing-to-review = Chưa có nước nào để đánh giá.
refusal-already-flagged = { $square } đã cắm cờ rồi.
refusal-not-flagged = { $square } không có cờ.
refusal-not-a-number = { $square } chưa mở, nên không có số để mở nhanh.
refusal-dealing = Vẫn đang rải mìn.
error-not-a-square = “{ $text }” không phải một ô. Hãy viết chữ của cột rồi số của hàng, như c3.
error-outside = { $square } nằm ngoài bàn { $size }.
error-numbers-outside = Hàng { $row }, cột { $column } nằm ngoài bàn { $size }.
error-taken = { $square } đã có quân.
error-forbidden = { $square } là nước cấm trong renju, vì tạo { foul-name }.
error-flagged = { $square } đang cắm cờ. Hãy gỡ cờ rồi mới mở.
error-already-open = { $square } đã mở rồi.
error-flag-count = Số cờ quanh { $square } phải bằng số trên ô thì mới mở nhanh được.
error-misfit = Nước đi ở { $square } không khớp với thế hiện tại.
error-not-a-mines-move = “{ $text }” không phải nước đi của Dò mìn.

## Refused boards and links

error-not-a-size = “{ $text }” không phải kích thước bàn. Hãy viết theo kiểu 15x15.
error-huge-size = Kích thước { $size } quá lớn với mọi loại bàn.
error-board-size = Không chơi được cỡ { $size }: mỗi cạnh phải từ 3 đến 26.
error-run = Hàng thắng { $run } quân không hợp với bàn { $size }: phải từ 3 đến { $longest } quân.
error-needs-five = Luật { rule-word } cần hàng thắng 5 quân, không phải { $run }.
error-minefield-size = Không chơi được cỡ { $size }: mỗi cạnh phải từ 2 đến 100.
deal-word = { $deal ->
   *[no-guess] không đoán
    [opening] mở vùng
    [safe] an toàn
}
error-mine-count = { $count } mìn không hợp với bàn { $size } kiểu rải “{ deal-word }”: phải từ 1 đến { $most }.
error-no-room = Bàn { $size } không còn chỗ cho mìn ngoài vùng mở đầu. Hãy dùng kiểu rải “an toàn”.
error-layout-not-hex = Sơ đồ mìn “{ $text }” không phải số thập lục phân.
error-layout-length = Sơ đồ mìn có { $count } chữ số, nhưng bàn { $size } cần { $needed }.
error-layout-outside = Sơ đồ có mìn nằm ngoài bàn { $size }.
error-layout-one-sided = Sơ đồ cần ít nhất một quả mìn và một ô an toàn.
error-link-route = Ở đây không có trò “{ $text }”. Liên kết phải bắt đầu bằng #/row, #/mines hoặc #/puzzle.
error-link-number = “{ $text }” không phải số hợp lệ cho { $key }.
error-link-puzzle = Không xếp được câu đố. { $reason }
keyword-kind = { $kind ->
    [rule] luật
    [look] kiểu quân
    [starting-mark] quân đi trước
    [player] người chơi
    [level] cấp độ
    [deal] kiểu rải mìn
    [lesson] bài học
    [opening-rule] luật khai cuộc
    [opening-rule-outside-renju] luật khai cuộc ngoài renju
    [opening-rule-with-gravity] luật khai cuộc khi có trọng lực
    [opening-rule-for-so-small-a-board] luật khai cuộc cho bàn nhỏ như vậy
   *[other] giá trị
}
error-link-keyword = “{ $text }” không phải { keyword-kind } hợp lệ. Hãy dùng một trong: { $choices }.

## Files that cannot be opened

file-empty = Tệp trống.
file-too-large = Tệp quá lớn. Tối đa là { $megabytes } MB.
file-too-large-unpacked = Sau khi giải nén hoặc chuyển sang UTF-8, tệp quá lớn. Tối đa là { $megabytes } MB.
file-too-many-games = Tệp có quá nhiều ván. Tối đa là { $most }.
file-too-many-moves = Có ván có quá nhiều nước đi và quân xếp sẵn. Tối đa là { $most }.
file-too-deep = Có quá nhiều nhánh lồng nhau. Tối đa là { $most } tầng.
file-is-picture = Đây là hình ảnh, không phải ván đấu.
file-is-archive = Đây là tệp nén, không phải ván đấu.
file-is-pdf = Đây là tệp PDF, không phải ván đấu.
file-is-binary = Đây là dữ liệu nhị phân, không phải ván đấu.
file-is-backup = Đây là bản sao lưu, không phải ván đấu. Hãy nhập nó trong Ván của tôi.
file-not-a-move = Đây không phải ván đấu: “{ $text }” không phải nước đi dạng h8.
file-formats = Có thể mở SGF, RenLib, RIF, BDT, SAV, PSQ, văn bản PlayOK, chuỗi nước đi, bàn MBF, bản ghi AVF, RMV, MVF, EVF, RAWVF, và tệp zip.
file-unreadable-zip = Không giải nén được tệp zip này. Có thể tệp bị hỏng hoặc có mật khẩu.
file-no-moves = Văn bản không có nước đi nào.
file-other-game = Tệp SGF này là của trò khác (GM[{ $number }]), không phải cờ caro.
file-unreadable-run = Không đọc được số quân để thắng trong tệp: “{ $text }”.
file-unreadable-setup = Không đọc được quân xếp sẵn trong tệp: “{ $text }”.
file-setup = Các quân xếp sẵn không hợp lệ. { $reason }
file-mbf-length = Có vẻ đây là bàn MBF { $count } mìn, cần { $needed } byte, nhưng tệp có { $found } byte.
file-book-cut-off = Sách RenLib này bị cắt cụt trước nước đầu tiên.
file-book-version = Sách RenLib này thuộc phiên bản sau 3, hoặc phần đầu tệp bị hỏng.
file-pos-too-short = Có vẻ đây là tệp .pos bị cắt cụt: số nước ít hơn số ghi ở byte đầu.
file-pos-too-long = Có vẻ đây là tệp .pos bị hỏng: số nước nhiều hơn số ghi ở byte đầu.
file-mbf-mine = Quả mìn thứ { $number } của bàn MBF nằm ngoài bàn, hoặc trùng quả khác.

## Warnings about a file

file-opened = Đã mở tệp.
warning-encoding = Bảng mã của tệp được đoán là { $encoding }.
warning-skipped-files = Có { $number } tệp trong zip không mở được.
warning-damaged-text = Một số chữ trong văn bản bị hỏng.
warning-size = Tệp không ghi kích thước, nên tạm coi là { $size }.
warning-rule = Tệp không ghi luật, nên tạm coi là luật { rule-word }.
warning-rule-from-tournament = Tệp không ghi luật, nên tạm coi là luật { rule-word }, dựa theo tên giải.
warning-unknown-rule = Không nhận ra luật “{ $text }”.
warning-title = Dòng chữ phía trên các nước đi, “{ $text }”, được coi là tiêu đề.
warning-in-line = Trong biến { $line }: { $warning }
warning-too-many-marks = Tệp có quá nhiều dấu và chú giải, nên một số bị bỏ qua.
warning-foul = Nước thứ { $number } tạo { foul-name }, là nước cấm, nên Trắng thắng.
warning-variation-goes-on = Các nước sau khi biến chính kết thúc được coi là biến phụ.
warning-after-bracket = Một số nước nằm sau dấu ngoặc đóng của ván, nên bị bỏ qua.
warning-book-cut-off = Sách bị cắt cụt ở đây, nên thiếu các biến phía sau.
warning-book-bytes-after-end = Sách kết thúc ở đây, { $count } byte phía sau bị bỏ qua.
warning-truncated = Tệp kết thúc giữa ván, nên có thể thiếu một phần.
warning-unreadable-tag = Không đọc được một thẻ sau ván này, nên phần còn lại của tệp bị bỏ qua.
warning-more = Còn { $count } cảnh báo nữa.
warning-cut-short = Nước thứ { $number } và các nước sau bị bỏ qua. { $reason }
flaw-unreadable = Không đọc được nước đó.
flaw-late-setup = Có quân được xếp thêm vào giữa ván.
flaw-outside = Nước đó nằm ngoài bàn { $size }.
flaw-out-of-turn = Nước đó đi sai lượt.
flaw-after-the-end = Lúc đó ván đã kết thúc.

## What an export leaves out

export-needs-mbf = Bàn Dò mìn chỉ ghi được dưới dạng MBF.
export-not-minesweeper = MBF chỉ chứa bàn Dò mìn.
export-not-dealt = Mở ô đầu tiên rồi mìn mới được rải.
export-mbf-leaves-out = MBF không lưu các nước đi và ô khởi đầu { $square }, nên bàn có thể phải đoán.
export-file-leaves-out = Tệp không lưu { $things }.
export-leaves-out = { $format ->
    [psq] PSQ không lưu { $things }. SGF giữ đầy đủ.
   *[moves] Chuỗi nước đi không lưu { $things }. SGF giữ đầy đủ.
}
omitted-branches = các nhánh khác
omitted-opening-rule = luật khai cuộc
omitted-after-pass = các nước kể từ lần bỏ lượt đầu tiên
omitted-setup = các quân xếp sẵn
omitted-first-mover = bên đi trước
omitted-comments = lời bình
omitted-marks = các dấu và chú giải
omitted-size = kích thước
omitted-run = số quân để thắng
omitted-rule = luật chơi
omitted-name = tên ván
omitted-players = người chơi
omitted-result = kết quả
omitted-other-results = kết quả của các biến
omitted-clock = đồng hồ
omitted-details = thông tin ván
omitted-choice-notes = ghi chú về các lựa chọn khai cuộc
omitted-other-annotations = các ký hiệu ngoài nhãn và tam giác
omitted-mouse-path = đường đi của chuột giữa các lần bấm

## Club play: opening rules and clocks

club-opening-rule = Luật khai cuộc
club-rule-name =
    { $rule ->
       *[free] Không
        [pro] Pro
        [long-pro] Long Pro
        [swap] Swap
        [swap2] Swap2
        [rif] RIF
        [yamaguchi] Yamaguchi
        [soosyrv-8] Soosyrv-8
        [taraguchi-10] Taraguchi-10
    }
club-rule-about =
    { $rule ->
       *[free] Mỗi bên tự đặt quân của mình, ở đâu cũng được.
        [pro] Quân đầu tiên đặt ở tâm, quân thứ ba ở ngoài vùng 5x5 giữa bàn.
        [long-pro] Quân đầu tiên đặt ở tâm, quân thứ ba ở ngoài vùng 7x7 giữa bàn.
        [swap] Một người đặt ba quân, người kia chọn bên.
        [swap2] Một người đặt ba quân. Người kia chọn bên, hoặc đặt thêm hai quân rồi nhường lại quyền chọn.
        [rif] Đặt ba quân, rồi được đổi bên. Sau đó Đen đề xuất hai nước thứ năm, Trắng giữ lại một.
        [yamaguchi] Đặt ba quân và nêu một số, rồi được đổi bên. Đen đề xuất bấy nhiêu nước thứ năm.
        [soosyrv-8] Đặt ba quân, được đổi bên, rồi đặt quân thứ tư, nêu một số tối đa là 8 và lại được đổi bên. Đen đề xuất bấy nhiêu nước thứ năm.
        [taraguchi-10] Được đổi bên sau mỗi quân trong năm quân đầu. Hoặc Đen đề xuất mười nước thứ năm.
    }
club-clock = Đồng hồ
club-no-clock = Không
club-time-control =
    { $seconds ->
        [0] { $minutes } phút
       *[other] { $minutes } phút + { $seconds } giây/nước
    }
club-time-left = Thời gian còn lại của { side-name }
club-opening-name =
    { $direct ->
        [yes] { $name } ({ $kanji }), khai cuộc trực tiếp số { $number }
       *[no] { $name } ({ $kanji }), khai cuộc gián tiếp số { $number }
    }
club-opening-code = { $direct ->
    [yes] { $number }D { $name } { $kanji }
   *[no] { $number }I { $name } { $kanji }
}

## Club play: statuses

club-status-place = { side-name } đặt quân
club-status-choose = { side-name } chọn bên
club-status-declare = { side-name } nêu số
club-status-offer = { side-name } đề xuất
club-status-keep = { side-name } giữ một nước

## Club play: what the player must do

club-place-centre = Đặt một quân { side-name } vào tâm bàn.
club-place-within = Đặt một quân { side-name } trong vùng { $width }x{ $width } giữa bàn.
club-place-outside = Đặt một quân { side-name } ngoài vùng { $width }x{ $width } giữa bàn.
club-place-anywhere =
    { $left ->
        [1] Đặt một quân { side-name } ở đâu tùy ý.
       *[other] Đặt { $left } quân ở đâu tùy ý, lần lượt cho hai bên. Tiếp theo là quân { side-name }.
    }
club-choose = Hãy chọn bên. { side-name } đi nước tiếp theo.
club-choose-or-place = Hãy chọn bên, hoặc đặt thêm hai quân rồi để đối thủ chọn.
club-choose-or-offer = Hãy chọn bên, hoặc giữ nguyên và đề xuất mười nước thứ năm.
club-declare = Phải đề xuất bao nhiêu nước thứ năm?
club-offer = Đề xuất nước thứ năm ({ $number }/{ $count }). Đối thủ sẽ giữ lại một.
club-keep = Chọn nước thứ năm được giữ lại. Các nước khác bị bỏ.
club-must-pass = Chỉ còn điểm cấm, nên bạn phải bỏ lượt.
club-may-draw = Đối thủ đã bỏ lượt. Nếu bạn cũng bỏ lượt thì ván hòa.
club-has-chosen = { $name } đã chọn quân { side-name }.
club-has-declared = { $name } yêu cầu { $count } nước thứ năm.

## Club play: buttons

club-play-side = Cầm { side-name }
club-place-two = Đặt thêm 2 quân
club-offer-fifths = Đề xuất { $count } nước thứ 5
club-declare-number = Nêu số { $count }
club-pass = Bỏ lượt
club-resign = Xin thua
club-resign-question = Xin thua ván này? { side-name } sẽ bị tính là thua.
club-offer-draw = Xin hòa
club-accept = Đồng ý
club-decline = Từ chối

## Club play: the history and squares

club-move-pass = bỏ lượt
club-move-take = chọn { side-name }
club-move-two = thêm 2 quân
club-move-declare = nêu số { $count }
club-move-offer = đề xuất
club-square-offer = đề xuất số { $number } cho nước thứ năm
club-square-allowed = được đánh
club-square-closed = không được đánh

## Club play: refusals

club-not-the-centre = { $square } không phải tâm bàn, nơi luật khai cuộc này buộc đặt quân đầu tiên.
club-too-near = { $square } quá gần tâm. Quân này phải nằm ngoài vùng { $width }x{ $width } giữa bàn.
club-too-far = { $square } quá xa tâm. Quân này phải nằm trong vùng { $width }x{ $width } giữa bàn.
club-offered-already = { $square } đã được đề xuất rồi.
club-symmetric = { $square } đối xứng với { $twin }, nên tính là cùng một nước. Hãy đề xuất nước khác.
club-not-offered = { $square } không thuộc các nước thứ năm được đề xuất.
club-choose-first = Phải chọn bên trước.
club-declare-first = Trước hết phải nêu số nước thứ năm, từ 1 đến { $most }.
club-no-pass = Chưa xong khai cuộc thì không ai được bỏ lượt.
club-not-now = Luật khai cuộc không cho đi nước đó lúc này.
club-in-opening = Việc này phải chờ xong khai cuộc.

## Club play: draws, resigning and time

club-draw-offered = { $name } xin hòa.
club-draw-considered = { $name } đang cân nhắc hòa…
club-draw-declined = { $name } từ chối hòa.
club-draw-agreed = Đồng ý hòa
club-wins-by-resignation = { side-name } thắng, đối thủ xin thua
club-wins-on-time = { side-name } thắng, đối thủ hết giờ
club-wins-by-forfeit = { side-name } thắng, đối thủ rời ván
club-had-resigned = { side-name } đã xin thua. Giờ bạn thử gì thì kết quả đó vẫn giữ nguyên.
club-had-lost-on-time = { side-name } đã thua vì hết giờ. Giờ bạn thử gì thì kết quả đó vẫn giữ nguyên.
club-had-left = { side-name } đã rời ván. Giờ bạn thử gì thì kết quả đó vẫn giữ nguyên.
club-had-drawn = Hai bên đã đồng ý hòa. Giờ bạn thử gì thì kết quả đó vẫn giữ nguyên.

## Studying a game

study-open = Nghiên cứu
study-close = Đóng Nghiên cứu
study-engine = Máy
study-explorer = Kho ván
study-notes = Ghi chú
study-done = Xong
study-edit-comment = Sửa lời bình
study-comment = Lời bình
study-comment-prompt =
    { $ply ->
        [0] Lời bình cho đầu ván
       *[other] Lời bình cho nước thứ { $ply }
    }
study-marks = Nhãn và dấu
study-pens = Đặt gì lên ô
study-triangle = tam giác
study-square = hình vuông
study-circle = hình tròn
study-cross = dấu chéo
study-label = nhãn
study-eraser = tẩy
study-label-text = Chữ trên nhãn
study-label-prompt = A, B, C, hoặc tự nhập
study-marking = Chọn một ô để đánh dấu, chọn lại để xóa.
study-erasing = Chọn một ô để xóa dấu.
study-square-label = nhãn { $text }
study-square-next-move = một nước tiếp theo
study-details = Thông tin ván
study-event = Giải đấu
study-date = Ngày
study-result = Kết quả
study-result-as-played = Theo ván đã chơi
study-result-won = { side-name } thắng
study-result-draw = Hòa
study-result-unknown = Không rõ kết quả
study-listed-draw = hòa
study-listed-unknown = không rõ kết quả
study-details-note = Các thông tin này hiện trong Ván của tôi và được ghi vào SGF, với ngày dạng 2026-05-01. Thành tích của bạn với máy vẫn tính theo ván đã chơi.
study-promote = Đặt làm biến chính
study-tree = Cây biến
study-tree-label = Cây nước đi. Trái và phải để đi theo một biến, lên và xuống để đổi biến.
study-tree-start = Đầu ván
study-tree-move = { $ply }. { $played }
study-tree-commented = có lời bình
study-tree-more = còn nước tiếp theo
study-tree-proved = đã chứng minh { side-name } thắng
study-next-moves = Nước tiếp theo
study-turn = Xoay
study-mirror = Lật
study-upright = Đặt lại
study-diagram = Hình cờ
study-diagram-png = Ảnh bàn cờ.
study-diagram-svg = Cũng ảnh đó, sắc nét ở mọi cỡ.
study-diagram-numbers = Đánh số các nước trong ảnh
study-setup = Xếp thế cờ
study-setup-status =
    { $side ->
        [Red] Đỏ: { $first }, Vàng: { $second }
        [Black] Đen: { $first }, Trắng: { $second }
        [O] O: { $first }, X: { $second }
       *[X] X: { $first }, O: { $second }
    }
study-setup-tool = Bấm vào ô để
study-setup-add = Đặt { side-name }
study-setup-remove = Bỏ quân
study-setup-turn = Lượt ai
study-setup-to-move = Lượt { side-name }
study-setup-play = Chơi
study-setup-analyse = Phân tích
study-setup-clear = Dọn bàn cờ
study-setup-removed = bỏ
study-setup-cleared = dọn bàn
study-setup-leave = Về ván đấu
study-setup-no-hint = Gợi ý chỉ có trong ván. Hãy bấm Chơi hoặc Phân tích trước.
study-setup-two-stones = Liên kết đặt hai quân vào { $square }. Một quân bị bỏ.
study-setup-already-won = Ở thế này { side-name } đã thắng rồi. Hãy bỏ một quân khỏi hàng thắng.
study-setup-both-won = Cả hai bên đều có hàng thắng, không ván nào như vậy được. Hãy phá cả hai hàng.
study-setup-overline = Đen có hơn 5 quân liền nhau từ { $square }, điều renju cấm. Hãy bỏ bớt một quân.
study-setup-no-room = Bàn cờ đã kín nên không ai đi được. Hãy chừa một ô trống.

## Deep analysis

prepare-open = Phân tích sâu
prepare-close = Đóng phân tích sâu
prepare-questions = Câu hỏi về thế cờ này
prepare-best-moves = Nước hay nhất
prepare-even-moves = Nước cân bằng nhất
prepare-win-by-fours = Tìm đường thắng VCF
prepare-threat = Đối thủ dọa gì?
prepare-defences = Nước đỡ được
prepare-options = Tùy chọn
prepare-lines = Số biến
prepare-squares = Các ô
prepare-scope-all = Tất cả
prepare-scope-only = Chỉ ô tôi chọn
prepare-scope-but = Trừ ô tôi chọn
prepare-endless = Không giới hạn giờ
prepare-pick = Chọn ô
prepare-picking = Chọn các ô trên bàn cờ. Chọn lại một ô để bỏ.
prepare-done-picking = Xong
prepare-stop = Dừng
prepare-thinking = Đang nghĩ…
prepare-stopped = Đã dừng trước khi có kết quả.
prepare-waiting = Đang chờ máy đi.
prepare-game-over = Ván đã kết thúc.
prepare-no-squares = Trong các ô này không còn nước nào để xếp hạng.
prepare-rated = { $score } ({ $chances }%)
prepare-wins =
    { $proved ->
        [yes] thắng sau { $moves } nước
       *[no] có thể thắng sau { $moves }
    }
prepare-loses =
    { $proved ->
        [yes] thua sau { $moves } nước
       *[no] có thể thua sau { $moves }
    }
prepare-lines-found = Điểm tính cho { side-name }.
prepare-lines-at-depth = Điểm tính cho { side-name }, ở độ sâu { $depth }.
prepare-even-found = Nước cân bằng nhất xếp đầu. Điểm tính cho { side-name }.
prepare-prove = Chứng minh
prepare-proved-win =
    { $moves ->
        [1] Đã chứng minh: { side-name } thắng ngay.
       *[other] Đã chứng minh: { side-name } thắng trong tối đa { $moves } nước.
    }
prepare-proved-win-in-the-end = Đã chứng minh: { side-name } thắng nếu đi đúng.
prepare-proved-draw = Đã chứng minh: nếu đi đúng thì ván cờ hòa.
prepare-nothing-proved = Chưa chứng minh được bên nào thắng. Có thể vẫn có đường thắng.
prepare-proof-writing = Đang ghi lại chứng minh…
prepare-proof-size = Chứng minh có { $count } nước, tính mọi biến.
prepare-proof-too-large = Chứng minh có hơn { $count } nước, quá nhiều để ghi lại. Hãy chứng minh một thế cờ sau đó.
prepare-proof-unfinished = Chưa kịp ghi lại chứng minh.
prepare-proof-open = Mở chứng minh
prepare-proof-name = Chứng minh
prepare-proof-comment = Chứng minh bắt đầu từ đây. Nước bỏ lượt thay cho mọi nước không được liệt kê. Các nước thua ngay và các nước 4 không thay đổi gì sau khi bị chặn được lược bỏ.
prepare-fours-found =
    { $moves ->
        [1] Đã chứng minh: { side-name } thắng ngay bằng { $line }.
       *[other] Đã chứng minh: { side-name } thắng VCF trong { $moves } nước: { $line }.
    }
prepare-no-fours = { side-name } không có đường thắng bằng nước 4 liên tiếp (VCF). Đã thử mọi thứ tự.
prepare-fours-unsettled = Chưa kịp tìm ra đường thắng VCF. Có thể vẫn có.
prepare-threat-found =
    { $moves ->
        [1] Đã chứng minh: nếu không bị chặn, { side-name } thắng ngay bằng { $line }.
       *[other] Đã chứng minh: nếu không bị chặn, { side-name } thắng trong { $moves } nước: { $line }.
    }
prepare-only-a-plan = Không thấy đường thắng chắc cho { side-name }, dù được đi thêm một nước. Máy sẽ dùng nước đó để đánh { $square }.
prepare-no-threat = Không thấy đường thắng chắc cho { side-name }, dù được đi thêm một nước.
prepare-all-lost = Đã chứng minh: nước nào cũng thua.
prepare-lost =
    { $count ->
        [0] Chưa nước nào được chứng minh là thua.
       *[other] Đã chứng minh có { $count } nước thua (×).
    }
prepare-proved-safe = Đã chứng minh có { $count } nước đỡ được.
prepare-open-named = Chưa thấy thua (?), nhưng vẫn có thể thua: { $squares }.
prepare-open-counted = Có { $count } nước chưa thấy thua (?), nhưng vẫn có thể thua.
prepare-mark-picked = đã chọn
prepare-mark-left-out = bị loại
prepare-mark-refuted = đã chứng minh là thua
prepare-mark-not-refuted = chưa thấy thua

## Opening books

books-pass = bỏ lượt
books-other-lines = Có { $count } biến khác dẫn đến thế cờ này.
books-other-lines-go-on = Có { $count } biến khác dẫn đến thế cờ này, và đi tiếp { $moves }.
books-many-other-lines = Có hơn { $count } biến khác dẫn đến thế cờ này.
books-line-ends =
    { $turned ->
        [yes] Đã xoay hoặc lật. Biến dừng ở đây.
       *[no] Biến dừng ở đây.
    }
books-line-goes-on =
    { $turned ->
        [yes] Đã xoay hoặc lật. Trên bàn này, biến đi tiếp { $moves }.
       *[no] Biến đi tiếp { $moves }.
    }
books-searching = Đang tìm trong các ván…
books-none-played = Không ván nào có thế cờ này. Bạn có thể thêm ván trong Ván của tôi.
books-searched = Số ván có thế cờ này, bất kể thứ tự hay đối xứng: { $number }.
books-games = Các ván có thế cờ này
books-scores-for =
    { $piece ->
        [X] Kết quả tính cho X.
        [O] Kết quả tính cho O.
        [Red] Kết quả tính cho Đỏ.
        [Yellow] Kết quả tính cho Vàng.
        [Black] Kết quả tính cho Đen.
       *[White] Kết quả tính cho Trắng.
    }
books-play-move = Đánh { $square }
books-game-count = { $count } ván
books-score = { $score }%: thắng { $wins }, hòa { $draws }, thua { $losses }
books-no-result = Chưa có kết quả
atlas = Khai cuộc renju
atlas-tile = Cả 26, để học và luyện
atlas-opinion = Cơ hội và các biến này là ý kiến của máy, khi không có đổi quân hay luật khai cuộc. Chúng chưa được chứng minh.
atlas-chances = Đen { $percent }%
atlas-all = Tất cả khai cuộc
books-drill =
    { $piece ->
        [X] Ôn bên X
        [O] Ôn bên O
        [Red] Ôn bên Đỏ
        [Yellow] Ôn bên Vàng
        [Black] Ôn bên Đen
       *[White] Ôn bên Trắng
    }
books-drill-aim = Hãy đi các biến này theo trí nhớ. Biến nào đi sai sẽ được ôn lại sớm hơn.
books-drill-your-move = Lượt bạn
books-drill-looking-back = Lượt bên kia
books-drill-over = Hết biến
books-drill-wrong = Ở đây không đi { $square }. Hãy thử lại, hoặc xem gợi ý.
books-drill-answers = Nước cần đi ở đây là { $squares }.
books-drill-mirrored = Đúng rồi. { $tried } đối xứng với { $played }, và biến đi tiếp từ đó.
books-drill-result =
    { $missed ->
        [0] Không sai nước nào
       *[other] Sai { $missed } nước
    }
books-progress = Số nước đã thuộc: { $known }. Cần ôn: { $repeat }.
books-progress-with-new = Số nước đã thuộc: { $known }. Cần ôn: { $repeat }. Vẫn còn nước mới.
books-progress-done = Số nước đã thuộc: { $known }. Chưa có gì cần ôn, bạn có thể quay lại sau hoặc chơi tiếp.
books-next-line = Biến tiếp
books-stop-drill = Dừng ôn
books-export = RenLib
books-export-about = Sách khai cuộc gồm mọi nhánh, lời bình, nhãn và tam giác.
books-export-other-board = Sách RenLib chỉ chứa ván nối 5 trên bàn 15x15.
books-export-setup = Sách RenLib không chứa được các quân xếp sẵn mà hai bên không thể lần lượt đi ra.

## Watching a game of Minesweeper again

replay-watch = Xem lại
replay-slider = Bản ghi
replay-play = Phát bản ghi
replay-watching = Xem lại
replay-listed = Bản ghi từ tệp
replay-pause = Tạm dừng
replay-close = Đóng bản ghi
replay-speed = Tốc độ
replay-times = { $speed }×
replay-seconds = { $seconds } s
replay-time-of = { $time } trên { $duration } giây
replay-play-on = Mở một ô để chơi tiếp từ đây.

## The review of a game of Minesweeper

replay-review = Đánh giá
replay-reviewing = Đang đánh giá ván…
replay-reviewed = Đã đánh giá xong.
replay-guesses =
    { $count ->
        [0] Không đoán lần nào
       *[other] { $count } lần đoán
    }
replay-guesses-needless = { $count } lần đoán, { $needless } lần không cần thiết
replay-pauses =
    { $count ->
        [0] Không dừng lâu lần nào
       *[other] { $count } lần dừng lâu, chiếm { $percent }% thời gian
    }
replay-wasted =
    { $count ->
        [0] Không bấm thừa lần nào
       *[other] { $count } lần bấm thừa
    }
replay-unjudged = Có { $count } nước không được đánh giá, do tình thế quá rối để tính xác suất chính xác.
replay-guess =
    { $fatal ->
        [yes] Xác suất có mìn ở { $square } là { $chance }%, và ván kết thúc tại đó.
       *[no] Xác suất có mìn ở { $square } là { $chance }%.
    }
replay-provable-mine = Các con số đã cho thấy { $square } có mìn.
replay-was-safe = { $square } chắc chắn an toàn.
replay-was-safer = Không ô nào an toàn, nhưng { $square } chỉ có { $chance }% là mìn.
replay-was-safest = Không ô nào an toàn hơn.
replay-paused = Dừng { $seconds } giây.
replay-waiting =
    { $pattern ->
        [one-number] Chỉ một số đã đủ cho thấy { $square } an toàn.
        [one-one] Mẫu 1-1 cho thấy { $square } an toàn.
        [one-two] Mẫu 1-2 cho thấy { $square } an toàn.
        [one-two-one] Mẫu 1-2-1 cho thấy { $square } an toàn.
        [one-two-two-one] Mẫu 1-2-2-1 cho thấy { $square } an toàn.
        [two-numbers] Hai số kết hợp cho thấy { $square } an toàn.
        [mine-count] Số mìn còn lại cho thấy { $square } an toàn.
       *[chain] Một chuỗi số cho thấy { $square } an toàn.
    }
replay-waiting-guess = Không ô nào an toàn, nên phải đoán.
replay-waiting-tangled = Tình thế này quá rối nên không rõ ô nào an toàn.
replay-wasted-outside = Bấm ra ngoài bàn.
replay-wasted-chord = Mở nhanh ở { $square } mà không mở được gì.
replay-wasted-open = Bấm vào { $square } mà không mở được gì.
replay-wasted-flag = Bấm chuột phải vào { $square } mà không cắm được cờ.
replay-flag-taken-off = Cờ ở { $square } cắm rồi lại gỡ.

## Replays in files

replay-export = Bản ghi gồm từng lần bấm và thời điểm, cho các trò Dò mìn khác. Tệp làm lộ vị trí mìn.
replay-cut-short = Bản ghi { $format } này bị mất phần cuối. Hãy lưu hoặc chép lại.
replay-version = Bản ghi { $format } này dùng một phiên bản định dạng không đọc được.
replay-header = Không mở được bản ghi { $format } này, vì phần đầu tệp bị hỏng.
replay-size = Bản ghi { $format } này dùng bàn { $size }, mà mỗi cạnh phải từ 2 đến 100.
replay-one-sided = Bàn trong bản ghi { $format } này không có mìn, hoặc không có ô an toàn.
replay-mine = Bản ghi { $format } này bị hỏng: quả mìn thứ { $number } nằm ngoài bàn, hoặc trùng quả khác.
replay-mine-count = Bản ghi { $format } này bị hỏng: phần đầu tệp ghi { $stated } mìn, nhưng bàn có { $found }.
replay-event = Bản ghi { $format } này bị hỏng: có sự kiện chuột không rõ loại, { $kind }.
replay-no-clicks = Không ô nào được mở trong bản ghi { $format } này.
replay-too-many-clicks = Bản ghi { $format } này có quá nhiều lần bấm. Tối đa là { $most }.
replay-other-bbbv = Tệp ghi 3BV là { $stated }, nhưng 3BV của bàn là { $found }, nên tệp có thể bị hỏng.
replay-not-won = Tệp ghi là ván thắng, nhưng các lần bấm không dò hết bàn, nên tệp có thể bị hỏng.
replay-unfinished = Bản ghi dừng trước khi ván kết thúc.

## Minesweeper's controls

controls-title = Điều khiển Dò mìn
controls-touch = Bằng ngón tay
controls-mouse = Bằng chuột
controls-flags = Cờ
controls-long-press = Nhấn giữ
controls-milliseconds = { $milliseconds } ms
controls-swap = Chạm để cắm cờ, nhấn giữ để mở
controls-square = Cỡ ô
controls-fit = Vừa cửa sổ
controls-pixels = { $pixels } pixel
controls-click-chords = Bấm vào số để mở nhanh
controls-opens-on-press = Mở ngay khi nhấn chuột xuống
controls-no-flags = Chơi không cắm cờ
controls-question-marks = Gỡ cờ thì để lại dấu hỏi
controls-flag-mode = Cắm cờ
controls-aim = Mở hết các ô không có mìn. Mỗi số cho biết số mìn quanh nó.
controls-how-to-flag = Nhấn giữ hoặc bấm chuột phải vào ô để cắm cờ.
controls-how-to-flag-swapped = Chạm vào ô để cắm cờ, nhấn giữ để mở.

## Difficulty

difficulty-title = Độ khó
difficulty-name =
    { $difficulty ->
        [easy] Dễ
        [medium] Vừa
        [hard] Khó
       *[none] Bất kỳ
    }
difficulty-promise =
    { $difficulty ->
        [easy] Ô đầu tiên mở ra một vùng, phần còn lại chỉ cần xét từng số một.
        [medium] Không cần đoán, nhưng có chỗ phải xét hai số cùng lúc.
       *[hard] Không cần đoán, nhưng có chỗ phải xét cả chuỗi số, hoặc đếm mìn.
    }
difficulty-deal =
    { $difficulty ->
        [easy] Không đoán, dễ
        [medium] Không đoán, vừa
       *[hard] Không đoán, khó
    }
difficulty-try-any = Độ khó bất kỳ

## Minesweeper's figures

figures-title = Thống kê
figures-board = Bàn
figures-preset =
    { $preset ->
        [beginner] Sơ cấp
        [intermediate] Trung cấp
       *[expert] Cao cấp
    }
figures-deal = Kiểu rải mìn
figures-none = Chơi xong một ván trên bàn này, thống kê của bạn sẽ hiện ở đây.
figures-no-wins = Thắng một ván không có trợ giúp để xem mục này.
figures-totals = Thắng { $wins }/{ $games } ván. Chuỗi thắng dài nhất: { $streak }.
figures-measure =
    { $measure ->
        [win-rate] % thắng
        [streak] Chuỗi
        [time] Thời gian
        [speed] 3BV/s
       *[efficiency] Hiệu suất
    }
figures-caption =
    { $measure ->
        [win-rate] Đường kẻ là tỉ lệ thắng không có trợ giúp trong { $games } ván gần nhất.
        [streak] Số ván thắng liên tiếp không có trợ giúp.
       *[other] Mỗi chấm là một ván thắng, đường kẻ là trung bình của { $games } ván gần nhất.
    }
figures-course = Xu hướng đi từ { $first } đến { $last }.
figures-seconds = { $seconds } s
figures-percent = { $percent }%
figures-best-times = Kỷ lục
figures-delete = Xóa thành tích { $time }
figures-restore = Khôi phục
figures-deleted = { $count } thành tích đã xóa

## The board of the day

daily-title = Bàn mìn hôm nay
daily-about = Ngày thứ { $number }. Mọi người chơi cùng các bàn như nhau, không bàn nào phải đoán. Chỉ tính lần chơi đầu.
daily-not-yet = Bàn của ngày thứ { $number } chưa ra. Hôm nay là ngày thứ { $today }.
daily-board = { $size }, { $mines } mìn
daily-aim = Bàn của ngày thứ { $number }. Chỉ tính lần chơi đầu, và đồng hồ chạy từ ô đầu tiên.
daily-cleared =
    { $helped ->
        [yes] Dò xong trong { $time }, có trợ giúp
       *[no] Dò xong trong { $time }
    }
daily-lost =
    { $helped ->
        [yes] Trúng mìn khi được { $percent }%, có trợ giúp
       *[no] Trúng mìn khi được { $percent }%
    }
daily-shared = Dò mìn Takeback, ngày thứ { $number }, { $preset }
daily-share = Chia sẻ kết quả
daily-copied = Đã chép
daily-copy-by-hand = Kết quả của bạn, để sao chép

## Pattern practice

practice-title = Luyện các mẫu
practice-of = Luyện: { $pattern }
practice-pattern =
    { $pattern ->
        [one-number] Một số
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [two-numbers] Cặp số khác
        [chain] Chuỗi số
       *[mine-count] Đếm mìn
    }
practice-rule =
    { $pattern ->
        [one-number] Khi một số đã đủ mìn, các ô còn lại quanh nó đều an toàn.
        [one-one] Trừ đi số cờ, các số được đánh dấu là mẫu 1-1: mìn của số này cũng là mìn của số kia.
        [one-two] Trừ đi số cờ, các số được đánh dấu có mẫu 1-2: chúng chỉ chung một mìn, nên quả còn lại là của riêng số 2.
        [one-two-one] Trừ đi số cờ, các số được đánh dấu là mẫu 1-2-1: mìn nằm cạnh hai số 1.
        [one-two-two-one] Trừ đi số cờ, các số được đánh dấu là mẫu 1-2-2-1: mìn nằm cạnh hai số 2.
        [two-numbers] So các số được đánh dấu: số mìn mà một số cần trong các ô chung sẽ quyết định phần còn lại.
        [chain] Ở đây hai số là chưa đủ. Hãy lần theo từng số được đánh dấu.
       *[mine-count] Đếm số mìn còn lại, và xem các con số cần bao nhiêu trong đó.
    }
practice-aim =
    { $mixed ->
        [yes] Mười thế từ các ván thật. Ở mỗi thế, hãy mở một ô an toàn thật nhanh. Mẫu nào bạn còn chậm sẽ gặp nhiều hơn.
       *[no] Mười thế từ các ván thật. Ở mỗi thế, hãy mở một ô an toàn thật nhanh.
    }
practice-ready = Sẵn sàng?
practice-task = Mở một ô an toàn
practice-wrong = Không phải ô đó
practice-shown = Đáp án đây
practice-over = Hết vòng
practice-start = Bắt đầu
practice-next = Tiếp
practice-again = Chơi lại
practice-mines = Mìn
practice-time = Thời gian
practice-right = Đúng rồi! { $pattern }, mất { $seconds } giây.
practice-not-safe = { $square } chưa chắc an toàn.
practice-safe = An toàn: { $squares }.
practice-progress = Xong { $done }/{ $total }, đúng { $right }
practice-score = Đúng { $right }/{ $total }
practice-pace = Mỗi lần đúng thường mất { $seconds } giây.
practice-no-pace = Các bài trong mục Học có giải thích các mẫu này.
practice-patterns = Các mẫu
practice-mix = Trộn lẫn, ưu tiên mẫu tôi còn chậm
practice-skill = { $seconds } s, đúng { $right }/{ $total }
practice-untried = Chưa thử
practice-button = Luyện tập

## Live games

live-friend-online = Bạn bè qua mạng
live-they-start = Họ trước
live-alone = Một mình
live-company = Ai chơi
live-race-promise = Hai người chơi cùng một bàn, không cần đoán. Ai dò xong trước thì thắng, trúng mìn là thua.
live-invite-heading = Mời bạn bè
live-invite-watchers = Mời người vào xem
live-invite-how = Gửi liên kết này, hoặc cho họ quét mã.
live-invite-label = Liên kết mời
live-invite-code = Mã QR của liên kết mời
live-invite-send = Gửi liên kết
live-invite-copied = Đã chép.
live-invite-by-hand = Hãy chép liên kết trong ô.
live-invite-only-here = Địa chỉ này chỉ dùng được trên máy này. Hãy mở trang bằng địa chỉ mạng để mời thiết bị khác.
live-invited = Bạn được mời chơi
live-invited-race = Bạn được mời đua dò mìn
live-you-start = Bạn đi trước.
live-friend-starts = Đối thủ đi trước.
live-clock = Mỗi bên { $minutes } phút, cộng { $seconds } giây mỗi nước.
live-opening = Luật khai cuộc: { $name }.
live-your-name = Tên bạn (không bắt buộc)
live-join = Tham gia
live-close = Đóng
live-not-found-heading = Đang tìm ván
live-not-found = Ván sẽ hiện ra khi người mời mở trang. Lời mời có hiệu lực một tuần.
live-connecting = Đang kết nối…
live-waiting = Đang chờ đối thủ vào.
live-seat-open = Ghế còn trống.
live-resign-question = Xin thua ván này? Bạn của bạn sẽ thắng.
live-connected = Đã kết nối.
live-watching = Bạn đang xem.
live-reconnecting = Mất kết nối. Đang kết nối lại…
live-refused = Máy chủ chuyển tiếp đang từ chối, nên trang sẽ chờ rồi thử lại. Máy chủ báo: “{ $reason }”
live-failed = Không tải được phần chơi trực tuyến.
live-retry = Thử lại
live-you = Bạn
live-friend = Đối thủ
live-host = Chủ bàn
live-guest = Khách
live-empty-seat = Chưa có ai
live-games-won = số ván thắng:
live-progress = Đã dò { $percent }%
live-mines-left = ⚑ { $count }
title-your-turn = Lượt bạn · { $title }
live-status-waiting = Đang chờ
live-status-dealing = Đang rải mìn
live-status-not-dealt = Không tìm được bàn
live-status-racing = Đua xem ai dò xong trước
live-status-mine = Trúng mìn rồi
live-you-win = Bạn thắng
live-you-lose = Bạn thua
live-name-wins = { $name } thắng
live-draw = Hòa
live-by-resignation = Do một bên xin thua.
live-on-time = Do hết giờ.
live-by-agreement = Do hai bên đồng ý.
live-on-the-board = Sau { $moves } nước.
live-cleared-first = Bàn mìn đã được dò xong.
live-by-a-mine = Một quả mìn đã nổ.
live-ask-takeback = Xin đi lại
live-play-again = Chơi lại
live-review = Đánh giá
live-study = Nghiên cứu ván này
live-back-to-game = Về ván đấu
live-looking-back = Bạn đang xem một thế cờ khác.
live-offered = { $offer ->
    [takeback] Đối thủ xin đi lại nước vừa rồi.
    [draw] Đối thủ xin hòa.
   *[rematch] Đối thủ muốn chơi ván nữa.
}
live-offer-sent = { $offer ->
    [takeback] Bạn đã xin đi lại.
    [draw] Bạn đã xin hòa.
   *[rematch] Bạn đã mời chơi ván nữa.
}
live-offer-declined = { $offer ->
    [takeback] Đối thủ không cho đi lại.
    [draw] Đối thủ từ chối hòa.
   *[rematch] Đối thủ từ chối chơi ván nữa.
}
live-link-cut = Lời mời này bị thiếu một phần. Hãy nhờ người mời gửi lại liên kết.
live-link-prepared = Ván trực tuyến bắt đầu trên bàn mới, nên liên kết không được có quân, nước đi hay sơ đồ mìn.
live-no-relay = Trang này không có máy chủ chuyển tiếp, nên không mở được ván trực tuyến.
live-relays-unreadable = Tệp relays.json của trang này không phải danh sách địa chỉ máy chủ chuyển tiếp, nên không chơi trực tuyến được.
live-not-begun = Ván chưa bắt đầu.
live-only-watching = Hai ghế đã có người, nên bạn chỉ có thể xem.
live-not-your-turn = Đang là lượt đối thủ.
live-not-until-the-end = Trong ván trực tuyến, việc đó phải chờ hết ván.
live-nothing-to-take-back = Bạn chưa có nước nào để đi lại.
live-link-by-link = Trang này không có máy chủ chuyển tiếp. Sau mỗi nước, hãy gửi liên kết cho bạn bè.
live-race-by-link = Trang này không có máy chủ chuyển tiếp, nên hai bạn đua qua liên kết: dò xong bàn, rồi gửi bằng nút Chia sẻ.
live-link-not-live = Liên kết chứa ván đến lúc này, không phải lời mời vào ván trực tuyến.
live-link-bad-relay = Lời mời này ghi một máy chủ chuyển tiếp không dùng được. Địa chỉ phải bắt đầu bằng wss://.
live-relay-question = Bạn của bạn muốn chơi qua máy chủ này:
live-relay-sees = Máy chủ thấy địa chỉ IP của bạn, nhưng không thấy nước đi hay tên bạn.
live-relay-allow = Kết nối
live-not-connected = Chưa kết nối.
live-wrong-date = Máy chủ chuyển tiếp báo đồng hồ của thiết bị này bị sai. Hãy chỉnh lại ngày giờ rồi bắt đầu ván mới.
live-here = có mặt
live-away = vắng mặt
live-friend-is-away = Bạn của bạn đang vắng mặt.
live-may-claim = Bạn của bạn đã vắng một phút.
live-claim = Nhận thắng
live-by-forfeit = Một bên đã rời ván.
live-status-unconfirmed = Đang chờ
live-unconfirmed = Đang chờ trang của người kia xác nhận kết quả.
live-overruled = Ván đã kết thúc trước trên trang của bạn bè, nên kết quả đó được tính.
live-goes-on = Ván trực tuyến vẫn tiếp tục. Bạn có thể quay lại từ Trang chính.
live-goes-on-with-clock = Ván trực tuyến và đồng hồ vẫn chạy. Hãy quay lại từ Trang chính trong một phút, nếu không bạn bè có thể nhận thắng.
live-move-not-sent = Nước đi cuối của bạn trong ván trực tuyến chưa được gửi. Hãy quay lại ván từ Trang chính để gửi.
live-invite-stays-open = Lời mời vẫn còn hiệu lực. Nút Quay lại của trình duyệt sẽ đưa bạn về đó.
live-invite-is-gone = Trình duyệt này không còn vào được ván trực tuyến đó. Nước đi ở đây sẽ không được gửi.
live-say = Nhắn một câu
live-phrase = { $phrase ->
    [hello] Xin chào!
    [good-luck] Chúc may mắn!
    [nice-move] Nước hay!
    [oops] Ối!
    [one-moment] Chờ chút nhé.
    [good-game] Ván hay quá!
    [thanks] Cảm ơn!
   *[bye] Tạm biệt!
}
live-said = { $name }: { $phrase }
live-give-time = Tặng 15 giây
live-you-gave-time = Bạn đã tặng 15 giây.
live-gave-time = { $name } đã tặng 15 giây.
play-by-link = Chơi qua liên kết
play-by-link-how = Sau mỗi nước, bạn gửi liên kết cho bạn bè. Muốn chơi trực tiếp, hãy ghi máy chủ chuyển tiếp trong Cài đặt.
play-by-link-race = Dò xong bàn rồi nhấn Chia sẻ. Bạn bè nhận đúng bàn đó, và hai bạn so thời gian.
send-your-move = Gửi nước đi
own-relay = Máy chủ chuyển tiếp cho ván trực tuyến
own-relay-how = Không bắt buộc. Địa chỉ một máy chủ Nostr mà bạn được phép dùng, bắt đầu bằng wss://.
own-relay-used = Các ván bạn mở sẽ đi qua { $host }.
own-relay-bad = Đây không phải địa chỉ máy chủ chuyển tiếp. Cần có wss:// và tên máy chủ.
own-relay-not-kept = Trình duyệt không lưu được địa chỉ này.
mines-race-won = Bạn đã thắng cuộc đua này.
mines-race-lost = Bạn bè đã thắng cuộc đua này.

## Sharing: the sheet, an embed (a board in another web page), and paper

share-embed = Nhúng
share-picture = Hình
share-print = Bản in
share-copy = Chép liên kết
share-link-plain = Liên kết mở ra đúng những gì đang có trên bàn.
share-link-whole = Liên kết mở ở thế cờ này, kèm tên, các nhánh, lời bình và dấu.
share-line = Một nhánh
share-line-about = Chỉ các nước đi đến thế cờ này.
share-too-long = Liên kết này dài { $count } ký tự, quá dài với một số ứng dụng nhắn tin.
share-too-large = Ván này quá lớn để chứa trong một liên kết.
share-gif = Cả ván, từng nước một.
share-gif-busy = Đang vẽ các nước đi…
note-code-copied = Đã chép mã.
error-link-damaged = Liên kết bị hỏng hoặc bị cắt.
error-link-too-large = Liên kết chứa nhiều hơn mức cho phép.
alert-link-notes = Tên, các nhánh và lời bình bị bỏ qua. { $reason }
embed-about = Dán mã vào một trang web để hiện bàn này ở đó.
embed-scheme = Sáng hay tối
embed-as-reader = Theo người đọc
embed-light = Sáng
embed-dark = Tối
embed-copy = Chép mã
embed-full-page = Mở trong Takeback
embed-mines-left = Mìn còn lại: { $count }
go-to-start = Về đầu
go-to-end = Đến cuối
print = In
print-about = Đen trắng, cho khổ A4 hoặc Letter. Số hình: { $count }.
print-discs = Quân đỏ được in màu đen, quân vàng màu trắng.
print-diagram = Hình { $number }
print-move = nước { $number }
print-moves = nước { $first }–{ $last }
print-variation = Biến của hình { $number }.
print-cut = Các hình sau hình { $count } bị lược bỏ.

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = Tạo câu đố
study-setup-no-win = Không tìm thấy đường thắng chắc cho { side-name }. Hãy xem lại lượt đi hoặc thêm quân tấn công.
puzzle-edit = Sửa
puzzles-teaching = Để dạy học
set-title = Bộ câu đố
set-own = Bộ của tôi
set-own-count = Bộ của tôi ({ $count })
set-own-about = Nhiều câu đố, một liên kết
set-add = Thêm vào bộ
set-empty = Bộ của bạn đang trống. Hãy thêm câu đố từ trình đơn của nó, hoặc xếp một thế cờ rồi tạo câu đố.
set-full = Một bộ chứa tối đa { $most } câu đố.
set-name = Tiêu đề
set-try = Giải thử
set-clear = Bỏ hết
set-remove = Bỏ câu đố { $number }
set-place = Câu đố { $number }/{ $count }
set-skip = Bỏ qua
set-show-score = Xem điểm
set-at-stake = Chỉ tính điểm khi giải đúng ngay lần đầu, không gợi ý.
set-missed = Câu này không được tính điểm.
set-over = Đó là câu đố cuối cùng.
worksheet = Phiếu bài tập
worksheet-tile = Câu đố để in
worksheet-about = Mỗi trang sáu câu đố, mỗi câu có mã QR. Đáp án ở trang cuối.
worksheet-theme = Chủ đề
worksheet-any-theme = Hỗn hợp
worksheet-solving = Đang tìm đáp án…
worksheet-name = Họ tên:
worksheet-answers = Đáp án
worksheet-no-answer = Không tìm thấy đáp án.
worksheet-other-answers = Nước của bên thủ nằm trong ngoặc. Có thể còn đáp án khác: hãy quét mã của câu đố để thử.
embed-needs-page = Cần mở trang đầy đủ.

## Four in a row

game-four-in-a-row = Cờ thả nối 4
rule-gravity = Trọng lực
look-discs = Đỏ vàng
aim-gravity = Thả quân vào một cột.
gravity-floating = Quân không thể nằm ở { $square } vì bên dưới còn trống.
gravity-discs-have-fallen = Liên kết có quân ở { $square } mà bên dưới còn trống. Các quân đã rơi xuống.
gravity-column-full = Cột đó đã đầy.
gravity-no-pass = Không được bỏ lượt khi có trọng lực.
keys-drop-effect = Trong cờ thả, thả quân vào cột đó
square-wins-in = thắng sau { $count } nước
square-loses-in = thua sau { $count } nước
evaluation-each-column = Mỗi cột cho biết kết quả và số nước bên thắng cần đi.
hint-stacks = Nước này tạo hai mối đe dọa chồng lên nhau. Chặn ô dưới sẽ mở ô trên.
idea-stacks = Hãy tạo hai mối đe dọa chồng lên nhau trong một cột.
hint-odd-row = Nước này tạo mối đe dọa ở { $square }. Khi bàn đầy dần, các hàng lẻ thường thuộc về { side-name }.
hint-even-row = Nước này tạo mối đe dọa ở { $square }. Khi bàn đầy dần, các hàng chẵn thường thuộc về { side-name }.
hint-avoids = Nước này tránh { $square }, vì { other-name } sẽ thắng ngay ô phía trên.
lesson-falling-discs = Quân rơi
lesson-falling-discs-teaching = Quân rơi xuống đáy cột. Xếp 4 quân liền nhau để thắng: ngang, dọc hoặc chéo.
lesson-falling-discs-tip = Tìm ba quân cùng màu trên một đường mà ô thứ tư có thể đi ngay.
lesson-two-at-once = Hai đường một lúc
lesson-two-at-once-teaching = Một mối đe dọa rất dễ chặn. Hãy tạo hai bằng một quân: cạnh nhau hoặc chồng lên nhau.
lesson-two-at-once-tip = Tìm nước đi cho bạn hai ô để thắng.
exercise-two-at-once = Hãy tạo hai mối đe dọa bằng một quân.
lesson-under-a-threat = Dưới mối đe dọa
lesson-under-a-threat-teaching = Quân của bạn là bậc thang cho quân kế tiếp. Đừng đi ngay dưới ô mà đối thủ sẽ thắng.
lesson-under-a-threat-tip = Trước khi thả quân, hãy nhìn ô ngay phía trên.
lesson-odd-and-even = Hàng chẵn, hàng lẻ
lesson-odd-and-even-teaching = Khi bàn đầy dần, Đỏ thường được hàng 1, 3, 5, còn Vàng được hàng 2, 4, 6. Mối đe dọa chờ ở hàng của bạn thường thắng về sau.
lesson-odd-and-even-tip = Xếp ba quân trên một đường, rồi đếm từ dưới lên xem ô trống ở hàng nào.
exercise-own-row = Hãy tạo mối đe dọa chờ ở một hàng của bạn.
feedback-no-own-row = Nước đó không để lại mối đe dọa nào ở hàng của bạn.
gravity-proof-comment = Chứng minh bắt đầu từ đây. Các nước thua ngay được lược bỏ.
ladder-either-side = Kiện tướng luôn thắng khi đi trước, nên mọi ván thắng đều được ngôi sao thứ ba.
mines-odds-elsewhere = Mỗi ô không kề với số nào: { $percent }%.
prepare-draws = hòa
