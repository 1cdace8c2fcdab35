### Korean. This translation is model-made: see docs/languages.md.

## The page

language-name = 한국어
language-missing = “{ $name }” 언어를 불러오지 못했어요. 연결을 확인하고 페이지를 새로고침하세요.
page-loading = 로딩 중…
page-crashed = 문제가 생겨 게임을 계속할 수 없어요. 게임은 저장되어 있어요.
page-reload = 페이지 새로고침

## The buttons of every game

new-game = 새 게임
menu = 메뉴
home = 홈
home-continue = 이어 하기
home-back = 판으로 돌아가기
home-today = 오늘
home-play = 플레이
home-improve = 실력 키우기
home-open-file = 기보, 북, 리플레이
today-minefield = 지뢰밭
today-not-played = 아직 안 함
today-tried = 다시 도전
today-cleared = 클리어
today-exploded = 지뢰 폭발
today-my-streak = 연속 기록
today-no-streak = 연속 기록 시작
today-streak = { $count }일 연속
today-longest = 최장 기록: { $count }일
today-about = 날마다 그날의 퍼즐을 풀거나 지뢰밭을 클리어하세요. { $time }에 새로 나와요.
today-done = 완료
today-previous-month = 이전 달
today-next-month = 다음 달
today-shared = Takeback, { $number }일 차
today-shared-puzzle = { $first ->
    [yes] 퍼즐을 한 번에 해결
   *[no] 퍼즐 해결
}
learn = 배우기
puzzles = 퍼즐
my-games = 내 게임
share = 공유
settings = 설정
game-file = 게임 파일
undo = 무르기
hint = 힌트
go-back = 뒤로
go-forward = 앞으로
more = 기타
open-file = 파일 열기…
open-export = 내보내기…
move-box = 둘 곳
move-box-prompt = 좌표 입력
move-box-close = 입력 칸 닫기
dismiss = 닫기
dismiss-note = 알림 닫기
retry = 재시도
thinking = 생각 중…
tap-again = 한 번 더 누르면 { $square }에 둬요.

## Previews

preview-previous = 수순의 이전 수
preview-next = 수순의 다음 수
preview-place = { $number }/{ $count }
preview-close = 미리 보기 닫기

## An opened file

file-dismiss = 파일 알림 닫기
file-size = 크기
encoding = 인코딩
encoding-guess = 자동
file-other-games = 다른 게임

## The parts of the page

board = 게임판
coach = 코치
history = 기록
history-purpose = 둔 수가 여기에 나와요. 수를 누르면 그때로 돌아가 다르게 둘 수 있고, 원래 수순도 그대로 남아요.
history-start = 시작
history-branch = 변화도 { $played }
history-delete-branch = { $played }부터의 변화도 삭제
history-undo-delete = 삭제 취소

## The panels of five in a row

play-the-computer = 컴퓨터와 두기
aim-takeback = 어떤 수든 무를 수 있어요.
player-change = 플레이어 바꾸기
player-games-won = 이긴 횟수:
seat-title = 누가 둘까요?
seat-played-by = { side-name } 쪽은 누가 둘까요?
seat-person = 사람
seat-person-about = 이 기기에서 둬요.
seat-reset-score = 전적 초기화
seat-reset-question = 두 플레이어의 전적을 0으로 되돌릴까요? 게임은 그대로 남아요.
danger-think-again = 다시 생각
danger-play-anyway = 그래도 두기
preview-add = 기록에 추가
hint-show-line = 수순 보기
computer-waits = 지난 수를 보는 동안 컴퓨터는 기다려요.
computer-go-on = 계속
computer-move-now = 바로 두기
play-again = 한 판 더
next-level = 다음: { $level }
analysis-waiting = 컴퓨터의 수를 기다리고 있어요.
analysis-depth = 깊이 { $depth }
chances-of = { side-name } 승률

## The panel of a review

review = 복기
review-running = 복기하는 중…
review-cancel = 취소
review-progress = 살펴본 국면
review-close = 복기 닫기
review-deeper = 더 깊이 보기
review-start = 살펴보기
review-resume = 복기로 돌아가기
chart = 승률 그래프
chart-yours = 내 승률
chart-value = { $number }수: { side-name } { $percent }%
task-place = { $number }/{ $count }
task-previous = 이전 장면
task-next = 다음
task-done = 완료
task-show-answer = 정답 보기
task-try-again = 다시 하기
task-why = 왜요?
task-play-on = 이어 두기

## The settings of five in a row

settings-warn = 두 수 안에 지는 수를 두기 전에 경고
pieces = 돌 모양
settings-thinking-time = 마스터의 한 수 생각 시간
settings-seconds = { $count }초

## The panels of Minesweeper

mines-counter = 지뢰
mines-time = 시간
mines-restart = 재시작
mines-flag-mode = 깃발 모드
mines-odds = 확률
mines-same-board = 이 판 다시 하기
mines-try-fewer = 지뢰 { $count }개로
mines-allow-guessing = 찍기 허용
mines-take-it-back = 무르기
mines-show-why = 이유 보기
proof-by-steps = 단계별 풀이
proof-previous = 이전 단계
proof-next = 다음 단계
proof-place = { $number }/{ $count }단계
proof-close = 풀이 닫기

## The buttons of lessons and puzzles

lessons-all = 모든 레슨
lessons-next = 다음: { $title }
lessons-all-done = 모두 마쳤어요
lessons-progress = 마친 레슨
lesson-done = 완료
lesson-next-step = 다음
lesson-next = 다음 레슨
lesson-play-minesweeper = 지뢰찾기 하기
lesson-try-puzzle = 퍼즐 풀기
puzzle-try-again = 다시 풀기
puzzle-solved = 해결
puzzle-next = 다음 퍼즐
puzzle-another = 다른 퍼즐
puzzle-whole-board = 판 전체
puzzles-all = 모든 퍼즐
puzzles-difficulty = 난이도
puzzles-my-level = 내 수준
puzzles-theme = 유형별로 고르기
puzzles-more = 다른 퍼즐
puzzles-own = 내 게임에서
puzzles-own-none = 내 게임을 복기하면 놓친 기회가 여기에 퍼즐로 모여요.

## Sheets

close = 닫기
cancel = 취소
settings-language = 언어
settings-theme = 테마
settings-sound = 소리와 진동
settings-coordinates = 모든 판에 좌표 표시
settings-move-numbers = 수순 번호 표시
settings-threats = 위협 표시: 4에는 네모, 열린 3에는 세모
settings-aim-first = 칸이 작을 때는 한 번 눌러 고르고, 다시 눌러 두기
choose-game = 게임 선택
choose-game-count = 파일에 게임이 { $count }개 있어요.
choose-game-files = 파일 { $number }개. 하나를 열거나 모두 추가하세요.
choose-game-add-all = 모두 기보집에 추가
choose-game-add-own = 모두 내 게임에 추가
choose-game-own = 내가 둔 게임입니다
choose-game-rule = 규칙이 없을 때 쓸 규칙
choose-game-prompt = 이름이나 번호로 찾기
choose-game-first-only = 처음 { $number }개만 표시합니다. 모두 추가하면 전체를 검색할 수 있습니다.
filter = 필터
export = 내보내기
export-sgf = 모든 변화도를 담은 전체 기보예요.
export-psq = 주 수순을 Piskvork용으로 저장해요.
export-moves-name = 수순 문자열
export-moves = 주 수순을 텍스트로 저장해요.
export-mbf = 다른 지뢰찾기에서 열 수 있는 판이에요. 끝나지 않은 게임은 도움을 받은 것으로 기록돼요.
share-link = 링크
share-by-hand = 이 브라우저에서는 링크를 공유하거나 복사하지 못했어요. 여기서 직접 복사하세요.

## Keys

keys = 단축키
keys-arrows = 방향키
keys-arrows-effect = 판 위에서 이동. 판 밖에서는 좌우 키로 한 수 뒤로, 앞으로
keys-ends = Home, End
keys-ends-effect = 줄의 양 끝으로 이동. 판 밖에서는 게임의 처음과 끝으로
keys-play = Enter, Space
keys-play-effect = 그 칸에 두기
keys-flag-effect = 깃발 꽂기, 빼기
keys-step = , 및 .
keys-step-effect = 한 수 뒤로, 앞으로
keys-jump = < 및 >
keys-jump-effect = 처음으로, 끝으로
keys-undo-effect = 내 차례까지 무르기
keys-type-effect = 좌표 입력: h8, 행과 열(2 3), 또는 flag c4
keys-board-effect = 판으로 이동
keys-new-game-effect = 같은 설정으로 새 게임
keys-list-effect = 이 목록

## My games

library-prompt = 이름, 기사, 대회로 찾기
library-select = { $title } 선택
library-select-all = 모두 선택
library-rename = { $title } 이름 바꾸기
library-name = 이름
library-save = 저장
library-delete = { $title } 삭제
library-delete-selected = { $count }개 삭제
library-undo-delete = { $count }개 삭제 취소
library-show-more = 더 보기
collection = 기보집
collection-unnamed = 붙여 넣은 게임
collection-rename = 기보집 이름 바꾸기
collection-delete = 기보집 삭제
collection-undo-delete = { $title } 삭제 취소
collection-damaged = 이 기보집의 일부 게임을 읽을 수 없습니다. 파일이나 백업을 다시 가져오세요.
search-in = 검색 범위
search-everything = 모든 게임
search-filters = 필터
search-any = 전체
search-player = 기사
search-side = 색
search-years = 연도(예: 2015-2020)
search-opening = 주형
search-found = 기보집: { $number }개
selection-export = { $number }개 내보내기
selection-review = { $number }개 복기
selection-exported = SGF로 내보낸 게임: { $number }.
selection-no-minesweeper = 지뢰찾기는 SGF에 담을 수 없습니다.
selection-reviewed = 복기한 게임: { $done } / { $total }
selection-close-review = 복기 닫기
selection-lost-by = { side-name }의 { $number }수 { $square }: 패착
selection-mistake = { side-name }의 { $number }수 { $square }: 실수로 보임
selection-no-mistake = 결정적인 실수를 찾지 못함
library-throwaways = 지거나 그만둔 지뢰찾기 { $count }판
library-may-be-evicted = 공간이 부족하거나 한동안 방문하지 않으면 브라우저가 게임을 지울 수 있어요. 백업해 두세요. 사이트를 홈 화면에 설치하면 도움이 되지만 빈 상태로 시작할 수 있어요. 백업을 내보내고, 사이트를 설치한 다음, 거기서 백업을 가져오세요.
trash-title = 최근 삭제한 항목
trash-kept = 삭제한 게임과 변화도는 여기에 { $days }일 동안 보관돼요.
trash-restore = 복원
trash-purge = 영구 삭제
trash-purge-all = 모두 영구 삭제…
trash-confirm = 네, { $count }개 영구 삭제
trash-branch-from = { $title }의 { $square }부터의 변화도
trash-branch = { $title }의 변화도
trash-deleted-on = { $date }에 삭제
trash-takes-room = 삭제한 게임은 ‘최근 삭제한 항목’에서 영구 삭제할 때까지 공간을 차지해요.
backup-export = 백업 내보내기
backup-import = 백업 가져오기…
import-files = 파일 추가…
import-folder = 폴더 추가…
import-cancel = 가져오기 취소
import-progress = 가져온 게임
results-against = 상대
results-won = 승
results-won-with-help = 도움받은 승
results-drawn = 무
results-lost = 패
results-best-time = 최고 기록

## New game

new-game-kind = 게임
new-game-opponent = 상대
new-game-computer = 컴퓨터
new-game-two-people = 둘이서
new-game-level = 레벨
new-game-who-starts = 선공
new-game-i-start = 나
new-game-computer-starts = 컴퓨터
new-game-toss = 랜덤
new-game-x-starts = X 먼저
new-game-o-starts = O 먼저
new-game-one-starts = 플레이어 1
new-game-two-starts = 플레이어 2
new-game-more = 추가 설정
new-game-width = 가로
new-game-height = 세로
new-game-run = 연속 개수
new-game-mines = 지뢰
rule = 룰
new-game-fair-start = 공평한 시작: 어느 쪽도 유리하지 않게 돌 몇 개를 놓고 시작
new-game-deal = 배치
new-game-minefield = { $size }, 지뢰 { $count }개
new-game-play = 시작

## Lists and paragraphs

sentence-separator = {" "}
list-separator = ,{" "}
list = { $others }, { $last }

## The two sides, bare and with particles

side-name = { $side ->
    [Red] 빨강
    [Yellow] 노랑
    [Black] 흑
    [White] 백
   *[mark] { $side }
}
side-subject = { $side ->
    [Red] 빨강이
    [Yellow] 노랑이
    [Black] 흑이
    [White] 백이
   *[mark] { $side }가
}
side-object = { $side ->
    [Red] 빨강을
    [Yellow] 노랑을
    [Black] 흑을
    [White] 백을
   *[mark] { $side }를
}
other-name = { $other ->
    [Red] 빨강
    [Yellow] 노랑
    [Black] 흑
    [White] 백
   *[mark] { $other }
}
other-subject = { $other ->
    [Red] 빨강이
    [Yellow] 노랑이
    [Black] 흑이
    [White] 백이
   *[mark] { $other }가
}

## Squares, for a screen reader

square-empty = 빈칸
square-covered = 닫힌 칸
square-flag = 깃발
square-mine = 지뢰
square-winning = 승리한 줄
square-forbidden = 금수
square-last = 마지막 수
square-aimed = 고른 자리
square-advised = 추천
square-basis = 힌트의 근거
square-area = 살펴볼 영역 안
square-four = 4의 일부
square-three = 열린 3의 일부
square-exploded = 터짐
square-wrong-flag = 틀림
square-proved-mine = 확실한 지뢰
square-mistake = 실전에서 둔 수
square-question = 물음표
square-wrong-try = 틀린 시도
square-move = { $number }수
square-preview = 미리 보기 { $number }수, { side-name }
square-odds = 지뢰 확률 { $percent }%
square-leads-to-win = 이기는 수
square-leads-to-draw = 비기는 수
square-leads-to-loss = 지는 수
square-candidate = 분석 수순 { $letter }
square-chances = 좋은 수, 승률 { $percent }%
square-win = 승
square-draw = 무
square-loss = 패

## Moves in the history

move-open = 열기
move-chord = 주변
move-flag = 깃발
move-unflag = 해제
verdict-mistake = 실수?
verdict-missed-win = 놓친 승리
verdict-losing = 패착

## The games

game-tic-tac-toe = 틱택토
game-five-in-a-row = OX 오목
game-gomoku = 오목
game-renju = 렌주
game-caro = 카로
game-minesweeper = 지뢰찾기
mines-beginner = 초급
mines-intermediate = 중급
mines-expert = 고급
title-row = { $run }목, { $size }
title-row-with-rule = { $run }목, { $size }, { rule-word }
title-mines-preset = 지뢰찾기, { $preset }
title-mines-daily = 지뢰찾기, { $number }일 차, { $preset }
title-mines = 지뢰찾기, { $size }, 지뢰 { $count }개
title-puzzle = 퍼즐

## Rules

rule-freestyle = 자유룰
rule-exact = 표준룰
rule-caro-exact = 카로(장목 불인정)
rule-word = { $rule ->
   *[freestyle] 자유룰
    [exact] 표준룰
    [renju] 렌주룰
    [caro] 카로룰
    [gravity] 중력
    [caro-exact] 장목 불인정 카로룰
}
foul-name = { $foul ->
   *[overline] 장목(6목 이상)
    [two-fours] 사사(4-4)
    [two-threes] 삼삼(3-3)
}
aim-freestyle = 가로, 세로, 대각선 중 한 줄로 { $run }개를 이으세요.
aim-exact = 한 줄로 정확히 { $run }개를 이으세요. 더 길면 승리가 아니에요.
aim-renju = 한 줄로 5개를 이으세요. 먼저 두는 쪽은 삼삼, 사사, 장목이 금수예요.
aim-caro = 양 끝이 다 막히지는 않게 5개를 잇거나, 6개를 이으세요.
aim-caro-exact = 양 끝이 다 막히지는 않게 정확히 5개를 이으세요.
size-and-aim = { $size }. { $aim }
near-miss-overline = { $square } 자리는 장목이라 승리가 아니에요. 정확히 { $run }개여야 해요.
near-miss-blocked = { $square }의 5목은 양 끝이 모두 막혀 승리가 아니에요.
deal-no-guess = 찍기 없음
deal-no-guess-promise = 첫 칸에서 빈 영역이 열리고, 나머지는 논리만으로 풀려요.
deal-opening = 영역 열림
deal-opening-promise = 첫 칸에서 빈 영역이 열려요. 나중에는 찍어야 할 수도 있어요.
deal-safe = 안전
deal-safe-promise = 첫 칸에는 지뢰가 없어요. 그다음부터는 찍어야 할 수도 있어요.

## The computer's levels

level-random = 무작위
level-random-about = 아무 데나 둬요. 첫 판에 좋아요.
level-easy = 쉬움
level-easy-about = 자기 줄만 잇느라 상대 줄을 자주 놓쳐요.
level-casual = 느긋
level-casual-about = 자주 막지만 가끔 깜빡해요.
level-medium = 보통
level-medium-about = 상대 줄은 막지만 함정은 파지 않아요.
level-skilled = 숙련
level-skilled-about = 몇 수 앞을 내다봐요.
level-tough = 끈기
level-tough-about = 더 멀리 내다보고 잘 속지 않아요.
level-hard = 어려움
level-hard-about = 함정을 파고, 웬만한 함정은 꿰뚫어 봐요.
level-expert = 고수
level-expert-about = 차근차근 준비한 뒤 공격해요.
level-ace = 에이스
level-ace-about = 이길 기회를 금방 찾아내요.
level-veteran = 베테랑
level-veteran-about = 작은 실수도 파고들어요.
level-elite = 정예
level-elite-about = 작전을 미리 알아채요.
level-champion = 챔피언
level-champion-about = 아주 멀리 내다봐요. 더 센 건 마스터뿐이에요.
level-master = 마스터
level-master-about = 컴퓨터가 온 힘을 다해요.
ladder = 모두 이겨 보세요
ladder-go-second = 나중에 두기
ladder-stars = 이기면 별 하나, 도움 없이 이기면 하나, 나중에 두고 이기면 또 하나.
ladder-draw = 여기서는 마스터를 이길 수 없어서 비겨도 별을 받아요.
ladder-older = 금색 테두리 별은 예전에 어느 게임에서든 이겨서 받은 거예요.
stars = 별: 3개 중 { $count }개.
stars-older = 예전에 받은 별: { $count }개.

## Pieces and themes

look-marks = X와 O
look-stones = 바둑돌
theme-wood = 나무
theme-slate = 석판
theme-jade = 비취
theme-ink = 먹
theme-classic = 클래식

## The players' cards and the status

player-you = 나
player-one = 플레이어 1
player-two = 플레이어 2
player-plays = { side-name } 담당
player-computer = 컴퓨터
status-to-move = { side-name } 차례
status-thinking = { side-name } 생각 중…
status-finding-opening = 공평한 시작 찾는 중…
status-wins = { side-name } 승리
status-draw = 무승부
seat-score = { $won }승 { $lost }패 { $drawn }무.
announce-move = { $number }수: { $played }.

## The end of a game of five in a row

game-over = 게임이 끝났어요.
ending-you-won = 이겼어요!
ending-you-lost = 졌어요
ending-foul = 마지막 수는 렌주의 금수인 { foul-name }에 해당해요.
ending-side-line = 그냥 둬 본 거예요. 게임 결과는 그대로예요.
ending-side-line-alone = 그냥 둬 본 거예요. 게임에는 결과가 없어요.
ending-not-main-line = 이 수순은 이 대국의 주 수순이 아니에요.
ending-between-people = 지금도 어떤 수든 무를 수 있어요.
ending-no-computer-move = { $level } 레벨이 두지 않아서 전적에 넣지 않아요.
ending-won-unaided = 도움 없이 { $level } 레벨을 이겼어요.
ending-won-with-hints = 힌트를 써서 { $level } 레벨을 이겼어요.
ending-won-with-takebacks = 무르기를 써서 { $level } 레벨을 이겼어요.
ending-won-with-both = 힌트와 무르기를 써서 { $level } 레벨을 이겼어요.
ending-lost = { $level } 레벨에 졌어요. 복기로 이유를 봐요.
ending-drew = { $level } 레벨과 비겼어요.
recorded-draw = 무승부로 기록된 게임이에요.
recorded-win = { side-name }의 승리로 기록된 게임이에요.

## A game of Minesweeper

status-unopened = 아무 칸이나 여세요
status-start-at = { $square }에서 시작
status-dealing = 배치 중…
status-sweeping = 지뢰를 찾으세요
status-won = 성공!
status-lost = 지뢰를 밟았어요
status-lost-by-risk = 지뢰 폭발: 괜한 모험
status-lost-avoidably = 지뢰 폭발: 피할 수 있었음
status-lost-by-luck = 지뢰 폭발: 불운
first-square-given = { $square } 칸을 여세요. 이 판의 안전한 시작 칸이에요.
first-square-unknown = 지뢰가 미리 배치된 판이라 첫 칸은 어디든 찍어야 해요.
first-square-any = { $square } 등 아무 칸이나 여세요. 첫 칸에는 지뢰가 없어요.
mines-best-time = 최고 기록 경신!
mines-cleared = 클리어
mines-exploded = 지뢰였어요
mines-side-line = 따로 해 본 거예요. 게임 기록은 그대로예요.
mines-figures = { $seconds }초 · 3BV { $bbbv } · { $speed } 3BV/s · 효율 { $percent }%
mines-figures-with-help = { $figures } · 도움받음
announce-opened = { $played }: { $number }. { $opened }칸 열림, { $left }칸 남음.
announce-flagged = { $played }. 남은 지뢰 { $count }개.

## Puzzles

puzzle-to-move = { side-name } 차례예요.
puzzle-wrong = 그 수가 아니에요.
puzzle-right = 정답!
puzzle-renju = 렌주룰: 흑은 삼삼, 사사, 장목을 둘 수 없어요.
puzzle-rule = 규칙: { $name }.
goal-win = { $count }수 안에 이기세요.
goal-hold = 수비: 공격을 막는 수를 찾으세요.
ruling-right = 맞아요. 계속하세요.
ruling-solved = 풀었어요.
ruling-loses = 그러면 { other-name }에게 { forced-win }이 생겨요.
ruling-ends-game = 그러면 이기지 못하고 게임이 끝나요.
ruling-out-of-moves = 마지막 수였는데 이기지 못했어요.
ruling-answered = { $count ->
    [1] { other-subject } { $square }에 받으면 남은 한 수로는 이길 수 없어요.
   *[other] { other-subject } { $square }에 받으면 남은 { $count }수 안에는 이기는 길이 보이지 않아요.
}
puzzle-name = 퍼즐 { $number }
puzzle-own-name = 내 게임 퍼즐 { $number }
puzzle-daily = 오늘의 퍼즐
puzzles-solved = { $count }개 중 { $solved }개 해결
puzzle-unrated = 이 퍼즐은 레이팅을 바꾸지 않아요.
puzzle-details = { $themes } · 난이도 { $points }.
rating-at-first = 레이팅은 { $points }점에서 시작해요. 한 번에 맞히면 올라가요.
rating-short = 레이팅 { $points }
rating = 퍼즐 { $count }개에 도전한 지금, 내 레이팅은 { $points }점이에요.
rating-change = 내 레이팅: { $points } ({ $change }).
rating-at-stake = 틀리거나 힌트를 보면 레이팅이 내려가요.
rating-missed = 이 퍼즐은 틀린 것으로 쳐요.
tactic-attack = 공격
tactic-defence = 수비
tactic-fours = 연속 4
tactic-four-three = 사삼
tactic-two-threes = 삼삼
tactic-two-fours = 사사
tactic-quiet-move = 조용한 수
tactic-forbidden-point = 금수
tactic-about = { $theme ->
    [attack] 이기는 길 찾기
    [defence] 상대의 승리 막기
    [fours] 4를 잇달아 두기
    [four-three] 4와 3을 한 번에
    [two-threes] 3 두 개를 한 번에
    [two-fours] 4 두 개를 한 번에
    [quiet-move] 준비한 다음 공격
    [four-in-a-row] 떨어지는 말
    [renju] 흑에게 제한이 있어요
   *[forbidden-point] 흑이 둘 수 없는 곳
}
puzzle-run-title = 퍼즐 러시
puzzle-run-detail = 3분
puzzle-run-about = 3분 동안 최대한 많이 풀어 보세요. 점점 어려워지고, 틀리면 { $seconds }초가 줄어요.
puzzle-run-ready = 준비됐나요?
puzzle-run-start = 시작
puzzle-run-restart = 다시 시작
puzzle-run-score = 해결
puzzle-run-time-left = 남은 시간
puzzle-run-skip = 건너뛰기({ $seconds }초 줄어요)
puzzle-run-missed = 놓쳤어요! { $seconds }초가 줄어요.
puzzle-run-no-hints = 퍼즐 러시에는 힌트가 없어요.
puzzle-run-over = 시간 끝!
puzzle-run-solved = 퍼즐 { $count }개를 풀었어요
puzzle-run-misses = { $count }개를 놓쳤어요.
puzzle-run-record = 최고 기록이에요!
puzzle-run-to-beat = 내 최고 기록은 { $best }개예요.
puzzle-run-best = 최고 기록: { $best }

## Shapes, bare and with particles

five-name = { $run }목
four-name = { $run ->
    [5] 4
   *[other] { LESS($run, 1) }목
}
four-object = { $run ->
    [5] 4를
   *[other] { four-name }을
}
open-three-name = { $run ->
    [5] 열린 3
   *[other] 열린 { LESS($run, 2) }목
}
shape-name = { $shape ->
   *[quiet] 조용한 수
    [open-three] { open-three-name }
    [four] { four-name }
    [two-threes] { $run ->
        [5] 삼삼
       *[other] { open-three-name } 두 줄
    }
    [four-three] { $run ->
        [5] 사삼
       *[other] { four-name }과 { open-three-name }
    }
    [open-four] 열린 { four-name }
    [two-fours] { $run ->
        [5] 사사
       *[other] { four-name } 두 줄
    }
    [five] { five-name }
}
shape-object = { $shape ->
    [quiet] { shape-name }를
    [four] { four-object }
    [open-four] 열린 { four-object }
    [two-fours] { $run ->
        [5] { shape-name }를
       *[other] { shape-name }을
    }
   *[rest] { shape-name }을
}
forced-win = { $moves ->
    [none] 필승 수순
    [0] 한 수에 이기는 길
    [1] 한 수에 이기는 길
   *[other] { $moves }수짜리 필승 수순
}
sure-win = { forced-win }

## What makes a forced win unstoppable

win-by-shape = 결정타는 { shape-name }!
win-by-forbidden-point = 흑이 금수라서 막을 수 없는 4가 결정타예요.

## Hints

hint-play = { $square }에 두세요.
hint-wins = 바로 이기는 수예요.
hint-blocks-four = { other-name }의 { four-object } 막는 수예요. 놔두면 다음 수에 져요.
hint-block-forbidden = 막을 방법이 없어요. { other-name }의 4는 { $gap }에서 막아야 하는데, 그 자리가 { side-name }의 금수예요.
hint-makes = { shape-object } 만드는 수예요.
hint-must-answer = { other-subject } 받을 수밖에 없어요.
hint-prepares = 조용해 보여도 공격을 준비하는 수예요.
hint-stops-three = { other-name }의 { open-three-name }을 막는 수예요.
hint-forestalls = { other-subject } { shape-object } 만들 자리를 먼저 차지해요.
hint-holds-draw = 안전한 수예요. 서로 최선을 다하면 비겨요.
hint-joins = 표시된 돌과 한 줄로 이어져요.
hint-hinders = 표시된 { other-name }의 돌을 가로막아요.
hint-joins-and-hinders = 줄을 이으면서 { other-name }의 길도 막아요.
hint-no-room = 이 자리를 지나는 줄로는 이제 이길 수 없어서 차례만 넘기는 수예요.
hint-has-room = 여기에는 줄을 만들 공간이 있어요.
hint-second-gap = 하지만 { other-name }에게 이기는 자리가 하나 더 있어서 둘 다 막을 수는 없어요.
hint-lost-anyway = 하지만 어디에 두든 { other-name }에게 { sure-win }이 있어요.
hint-starts-win = { forced-win }이 여기서 시작돼요.
danger = 조심하세요! 거기 두면 { other-name }에게 { sure-win }이 생겨요.

## A hint's first two presses

idea-wins = 지금 바로 이길 수 있어요!
idea-blocks-four = { other-subject } 다음 수에 이기려고 해요. 어디인지 찾아보세요.
idea-block-forbidden = { other-name }에게 4가 있어요. { side-subject } 막을 수 있는 자리인지 보세요.
idea-lost = 어디에 두든 { other-name }에게 { forced-win }이 있어요. 최대한 버텨 보세요.
idea-starts-win = 반드시 이기는 길이 있어요. 먼저 { shape-object } 만드세요.
idea-makes = { shape-object } 만드는 수를 찾아보세요.
idea-prepares = 반드시 이기는 길이 있어요. 첫 수는 평범해 보여요.
idea-stops-three = { other-name }에게 { open-three-name }이 있어요. 막으세요.
idea-forestalls = { other-subject } { shape-object } 만들 수 있어요. 그 자리를 먼저 차지하세요.
idea-holds-draw = 아무도 실수하지 않으면 비겨요. 안전한 수를 찾아보세요.
idea-joins = 표시된 내 돌과 줄을 이어 보세요.
idea-hinders = { other-name }의 돌을 견제하세요.
idea-joins-and-hinders = 내 줄을 이으면서 { other-name }의 길도 막아 보세요.
idea-has-room = 주변이 넓은 자리를 찾아보세요.
idea-no-room = 차례만 넘기는 수를 찾아보세요.
hint-again-for-area = 힌트를 또 누르면 위치가 보여요.
hint-again-for-move = 색칠된 곳을 보세요. 힌트를 또 누르면 수가 나와요.

## Analysis

evaluation-won = 증명됨: { side-name }에게 { forced-win }이 있어요.
evaluation-drawn = 증명됨: 서로 최선을 다하면 비겨요.
evaluation-open = 엔진이 보는 승률은 { side-name } 약 { $percent }%, { other-name } 약 { $other_percent }%예요.
evaluation-each-square = 칸마다 그곳에 뒀을 때의 결과가 나와요.
outlook-win = 필승
outlook-draw = 무승부
outlook-loss = 필패
outlook-chances = 약 { $percent }%

## A review's summary

summary-won = 이겼어요
summary-won-by-resignation = 상대가 기권했어요
summary-won-on-time = 시간승했어요
summary-lost = 졌어요
summary-resigned = 기권했어요
summary-out-of-time = 시간이 다 됐어요
summary-so-far = 지금까지의 대국
summary-your-accuracy = 내 정확도
summary-accuracy = { $name } 정확도
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] 아직 진 건 아니었어요. 내 승률은 약 { $percent }%였어요.
   *[no] 아직 진 건 아니었어요. { side-name } 승률은 약 { $percent }%였어요.
}
summary-no-mistakes = 큰 실수는 찾지 못했어요.
summary-no-hope = 실수는 이미 가망이 적을 때만 나왔어요.
summary-to-learn = 배울 만한 수가 { $count }개 있어요.

## A review's tasks and answers

moment-of = { $name }: { $heading }
moment-best = { $you ->
    [yes] 내 최고의 수
   *[no] 최고의 수
}
moment-best-wins = { $you ->
    [yes] 여기서부터는 반드시 이길 수 있었어요.
   *[no] 여기서부터는 { side-subject } 반드시 이길 수 있었어요.
}
moment-missed-win = { $you ->
    [yes] 이길 기회를 놓쳤어요
   *[no] 놓친 승리
}
moment-missed-threat = { $you ->
    [yes] 위협을 놓쳤어요
   *[no] 놓친 위협
}
moment-turned = 여기서 승부가 갈렸어요
moment-mistake = 더 좋은 수가 있었어요
moment-losing = 지는 수예요
task-missed-win = { $you ->
    [yes] { sure-win }이 있었어요. 찾을 수 있나요?
   *[no] { side-name }에게 { sure-win }이 있었어요. 찾을 수 있나요?
}
task-threat = 표시된 수는 { other-name }의 { shape-object } 막지 못했어요. 막을 수 있나요?
task-losing = 표시된 수를 두면 { other-subject } 반드시 이겨요. 더 좋은 수를 찾을 수 있나요?
task-mistake = { $you ->
    [yes] 표시된 수로 내 승률이 약 { $before }%에서 { $after }%가 됐어요. 더 좋은 수는요?
   *[no] 표시된 수로 { side-name } 승률이 약 { $before }%에서 { $after }%가 됐어요. 더 좋은 수는요?
}
task-forbidden = 그 수는 금수라서 바로 져요.
task-late = 이미 어려웠지만, 표시된 수로 { other-name }의 승리가 확실해졌어요.
task-still-behind = 그래도 { other-subject } 많이 유리해요.
answer-is-safe = 초록색 수는 안전해요.
answer-holds = 초록색 수를 두면 컴퓨터도 { other-name }의 필승 수순을 찾지 못해요.
answer-improves = 컴퓨터라면 초록색 수를 둬요. 승률이 약 { $percent }%로 유지돼요.
answer-allows = 1번 수 다음에 { other-name }에게 { sure-win }이 있어요.
try-wins-now = 맞아요! 이기는 수예요.
try-wins = 맞아요! 이제 반드시 이길 수 있어요. 이어 둬서 끝내 보세요.
try-is-safe = 맞아요! 안전한 수예요.
try-holds = 맞아요! 이제 컴퓨터도 { other-name }의 필승 수순을 찾지 못해요.
try-improves = 맞아요! 컴퓨터도 이 수가 훨씬 좋대요.
try-blocks = 맞아요! 막았어요.
try-repeats = 대국에서 둔 바로 그 수예요. 다른 수를 둬 보세요.
try-loses = 아니에요. 그러면 { other-name }에게 { sure-win }이 생겨요.
try-misses = 아니에요. 그 수로는 컴퓨터도 이기는 길을 찾지 못해요.
try-no-better = 조금 아쉬워요. 더 좋은 수가 있어요.
try-leaves = 아니에요. 위협이 그대로 있어요.
try-illegal = 거기에는 둘 수 없어요.

## Minesweeper's hints and verdicts

chance = { $percent }%
chance-tiny = 1% 미만
chance-huge = 99% 초과
claim-certain = 확실히 { $findings }.
claim-guess = 확실히 안전한 칸이 없어요. 찍는다면 { $square } 칸이 가장 좋아요(지뢰 확률 { $chance }).
claim-one-certainty = 그래도 하나는 확실해요.
claim-only-mines = 지뢰만 남았어요.
claim-tangled = 숫자 한두 개로는 안전한 칸을 알 수 없어요. 너무 복잡해서 정확한 확률도 구할 수 없어요.
claim-impossible = 이 숫자들이 모두 맞을 수는 없어요.
claim-provable-mine = 알 수 있는 지뢰였어요. 숫자를 보면 { $hit } 칸은 분명 지뢰였어요.
claim-needless-guess = 찍을 필요가 없었어요. { $safe } 칸이 확실히 안전했어요.
claim-needless-risk = 찍어야 하긴 했지만, { $hit } 칸(지뢰 확률 { $chance })보다 { $safer } 칸({ $safer_chance })이 나았어요.
claim-bad-luck = 운이 나빴어요. 확실히 안전한 칸이 없었어요({ $hit } 칸의 지뢰 확률 { $chance }).
claim-unknown-loss = 너무 복잡해서 찍지 않고 풀 수 있었는지 알 수 없어요.
claim-wrong-flags = { $squares }의 깃발이 틀렸어요.

## Minesweeper's proofs

proof-step = { $argument }. 그래서 { $findings }.
proof-last-step = { $argument }. 따라서 { $findings }.
proof-on-the-board = 표시된 숫자가 그 이유예요.
proof-ground = { $square }의 숫자 { $number }에 따르면 { $findings }.
proof-ground-of-two = { $square }의 숫자 { $number }, { $other_square }의 숫자 { $other_number }에 따르면 { $findings }.
proof-earlier-steps = 표시된 칸은 앞선 { $count }단계에서 표시된 숫자로 정해져요.
findings-safe = { $squares } 칸은 안전해요
findings-mines = { $squares } 칸은 지뢰예요
findings-both = { $safe }. 그리고 { $mines }
mines-needed = { $more ->
    [yes] 지뢰가 { $needs }개 더
   *[no] 지뢰가 { $needs }개
}
argument-just-enough = { $square }의 숫자 { $number }에는 { mines-needed } 필요한데, 남은 칸도 딱 그만큼이에요
argument-touches-none = { $square }의 숫자 { $number } 주변에는 지뢰가 없어요
argument-has-its-mines = { $count ->
    [1] { $square }의 숫자 { $number } 주변 지뢰는 이미 { $mines }에서 찾았어요
   *[other] { $square }의 숫자 { $number } 주변 지뢰 { $count }개는 이미 찾았어요
}
argument-shared = { $square }의 숫자 { $number }에는 { $shared } 중에 { mines-needed } 필요해요. 같은 칸에 닿은 { $other_square }의 숫자 { $other_number }도 그것으로 다 채워져요
argument-shared-at-length = { $square }의 숫자 { $number }에는 { $shared } 중에 { mines-needed } 필요해요. 같은 칸에 닿은 { $other_square }의 숫자 { $other_number }도 그것으로 다 채워져요
argument-allows-only = { $square }의 숫자 { $number }에는 { mines-needed } 필요해요. 그런데 { $other_square }의 숫자 { $other_number } 때문에 함께 닿은 { $shared }에는 { $allows }개까지만 들어가요
argument-all-found = 지뢰를 세어 보면 이미 모두 찾았어요
argument-mine-count = 지뢰를 세어 보면 딱 { $count }개가 더 들어가야 해요
these-numbers = { $numbers ->
    [none] 표시된 숫자
   *[other] { $numbers }의 숫자
}
argument-suppose-safe = { $squares }에 지뢰가 없다면 { these-numbers }를 모두 맞출 수 없어요
argument-suppose-mine = { $squares }에 지뢰가 있다면 { these-numbers }를 모두 맞출 수 없어요

## Lessons

lesson-heading = { $title }, { $number }/{ $count }
lesson-fork = 양수겸장
lesson-fork-teaching = 한 수로 이기는 길을 두 개 만드는 게 양수겸장이에요. 상대는 하나만 막을 수 있어요.
lesson-fork-tip = 두 줄에서 동시에 2목이 되는 칸을 찾아보세요.
lesson-perfect-play = 왜 비길까요
lesson-perfect-play-teaching = 미리 알아채면 양수겸장은 모두 막을 수 있어요. 그래서 아무도 실수하지 않으면 틱택토는 늘 비겨요.
lesson-most-lines-tip = 지나는 줄이 가장 많은 빈칸을 차지하세요.
lesson-harmless-block-tip = 2목을 만들어서, X가 양수겸장이 안 되는 칸을 막게 하세요.
lesson-five = 오목 만들기
lesson-five-teaching = 가로, 세로, 대각선 어느 쪽이든 내 돌 5개를 끊기지 않게 이으면 이겨요.
lesson-five-tip = 한 줄에 놓인 내 돌 4개를 찾아 빈자리를 채우세요.
lesson-four = 4 만들기와 막기
lesson-four-teaching = 4는 돌 하나만 더하면 5목이 되니 바로 막아야 해요. 열린 4는 양 끝이 비어 있어서 돌 하나로는 못 막아요.
lesson-four-tip = 양쪽의 가장 긴 줄을 살펴보세요.
lesson-open-four-tip = 양쪽 끝이 비어 있는 4를 만드세요.
lesson-open-three = 열린 3
lesson-open-three-teaching = 열린 3은 다음 수에 열린 4가 될 수 있으니 역시 받아야 해요. 열린 3이 둘이면 돌 하나로는 못 막아요.
lesson-open-three-tip = 열린 3이 되려면 양쪽이 비어 있어야 해요.
lesson-takeback = 수 무르기
lesson-takeback-teaching = ‘무르기’를 누르거나 기록에서 골라 어떤 수든 무를 수 있어요. 원래 수순은 변화도로 남아요.
lesson-four-three = 사삼(4-3)
lesson-four-three-teaching = 돌 하나로 4와 열린 3을 동시에 만드세요. 상대가 4를 막으면 3을 열린 4로 키울 수 있어요.
lesson-four-three-tip = 두 줄이 만나는 자리를 찾아보세요.
lesson-win-by-fours = 연속 4로 이기기
lesson-win-by-fours-teaching = 4를 두면 상대는 막을 수밖에 없어요. 다음 4에 필요한 자리에 돌을 보태면서 4를 이어 가세요.
lesson-win-by-fours-tip = 다른 줄에 3도 함께 생기는 4를 고르세요.
lesson-defending = 수비
lesson-defending-teaching = 막기 전에 상대의 다음 수를 생각해 보세요. 상대의 두 줄이 만나는 자리가 가장 좋은 수비일 때가 많아요.
lesson-forbidden-points = 렌주의 금수
lesson-forbidden-points-teaching = 렌주에서 흑은 삼삼(열린 3 둘), 사사(4 둘), 장목(6목 이상)을 둘 수 없어요. 백은 모두 둘 수 있고, 흑이 금수라서 못 막는 4로 이길 수도 있어요.
lesson-forbidden-points-tip = 흑의 두 줄이 만나는 자리를 찾아보세요.
lesson-trap-tip = 흑이 둘 수 없는 자리는 비워 두고, 그 자리만 채우면 되는 4를 만드세요.
lesson-counting = 숫자 읽기
lesson-counting-teaching = 숫자는 맞닿은 칸에 있는 지뢰의 개수예요. 주변의 닫힌 칸이 딱 그만큼이면 모두 지뢰예요. 지뢰를 다 찾았다면 나머지는 안전해요.
lesson-counting-tip = 숫자 하나를 골라 주변의 닫힌 칸을 세어 보세요.
lesson-flags-and-chords = 깃발과 주변 열기
lesson-flags-and-chords-teaching = 깃발은 지뢰 표시예요. 깃발을 다 꽂은 숫자를 누르면 나머지 주변 칸이 한꺼번에 열려요. 이것이 주변 열기(코드)예요.
lesson-one-one = 1-1 패턴
lesson-one-one-teaching = 가장자리에 있는 1의 지뢰는 두 칸 중 하나에 있어요. 옆의 1이 그 두 칸에 모두 닿아 있으면 세 번째 칸은 안전해요.
lesson-one-one-tip = 가장자리의 1부터 보세요.
lesson-one-two = 1-2 패턴
lesson-one-two-teaching = 벽을 따라 1과 2가 나란하면 둘이 함께 닿은 칸에는 지뢰가 하나만 들어가요. 그래서 2 너머의 칸은 지뢰이고, 1 너머의 칸은 안전해요.
lesson-one-two-tip = 나란한 1과 2를 찾아 2의 바로 너머를 보세요.
lesson-one-two-safe-tip = 나란한 1과 2를 찾아 1의 바로 너머를 보세요.
lesson-one-two-one = 1-2-1 패턴
lesson-one-two-one-teaching = 벽을 따라 놓인 1-2-1은 1-2가 두 번 겹친 모양이에요. 1 앞의 칸은 지뢰이고, 2 앞의 칸은 안전해요.
lesson-mine-count = 남은 지뢰 수
lesson-mine-count-teaching = 막바지에는 남은 지뢰 수와 숫자에 필요한 지뢰 수를 비교하세요. 그 차이만큼은 숫자에 닿지 않은 칸에 있어요.
lesson-mine-count-tip = 지뢰가 몇 개 남았고, 숫자에는 몇 개가 필요한지 보세요.

## The lessons' exercises

exercise-you-are = { side-object } 잡고 둬요.
exercise-make = { shape-object } 만드세요.
exercise-fork = 양수겸장을 만드세요.
exercise-win-by-fours = 계속 4를 두어 { $count }수 안에 이기세요.
exercise-defend = 상대의 승리를 막으세요.
exercise-find-forbidden = 흑이 둘 수 없는 자리를 짚어 보세요.
exercise-trap = 백을 잡고 둬요. 흑이 금수라서 못 막는 4를 만드세요.
exercise-slip = 방금 둔 수는 실수예요. 무르기로 되돌리세요.
exercise-mines-left = 지뢰가 { $count }개 남았어요.
exercise-open = 확실히 안전한 칸을 여세요.
exercise-flag = 확실히 지뢰인 칸에 깃발을 꽂으세요.
exercise-chord = 주변 열기: 깃발을 다 꽂은 숫자를 누르세요.
exercise-answer = { $square } 칸을 눌러 보세요.
exercise-again-for-move = 힌트를 또 누르면 답이 나와요.
feedback-right = 맞아요.
feedback-complete = 맞아요. 레슨을 마쳤어요.
feedback-take-back = ‘무르기’를 눌러 실수하기 전으로 돌아간 뒤 다시 두세요.
feedback-no-chord = 그 숫자는 깃발이 모자라거나 더 열 칸이 없어요.
feedback-refused = 거기에는 둘 수 없어요.
feedback-makes-nothing = 그 수는 위협이 되지 않아요.
feedback-makes = { shape-object } 만들지만, 정답은 아니에요.
feedback-leaves = 상대의 { shape-object } 막지 못했어요.
feedback-still-loses = 그렇게 둬도 상대가 이길 수 있어요.
feedback-not-forbidden = 거기는 흑이 둘 수 있어요.
feedback-not-proved-safe = 숫자만 봐서는 그 칸이 안전한지 알 수 없어요.
feedback-not-proved-mine = 숫자만 봐서는 그 칸이 지뢰인지 알 수 없어요.
feedback-how-to-open = 칸을 여는 문제예요. 깃발 모드를 끄고 칸을 누르세요.
feedback-how-to-flag = 깃발을 꽂는 문제예요. 칸을 우클릭하거나 길게 누르세요. 깃발 모드를 켜도 돼요.
feedback-how-to-chord = 주변 열기 문제예요. 숫자를 직접 누르세요.

## A saved game's line in My games

listed-unreadable = 읽을 수 없는 게임
listed-two-players = 2인 대국
listed-against = { side-name } 대 { $level }
listed-computers = { $level } 대 { $other_level }
listed-fixed-board = 정해진 판
listed-unfinished = 진행 중
listed-drawn = 무승부
listed-side-won = { side-name } 승
listed-side-won-with-help = { side-name } 승(도움받음)
listed-lost = 실패
listed-won = 성공
listed-won-with-help = 성공(도움받음)
listed-online = 친구와 온라인 대전
listed-online-against = { $name } 님과 온라인 대전
listed-running = 진행 중
listed-you-won = 승리
listed-you-lost = 패배
listed-moves = { $count }수
listed-book = 오프닝 북, { listed-moves }
listed-damaged = 데이터가 손상되었어요. 그대로 보관해요.
listed-newer = 더 새로운 버전의 Takeback에서 저장했어요(형식 { $format }). 그대로 보관해요.
library-no-match = 일치하는 게임이 없어요.
library-empty = 플레이한 게임은 변화도까지 모두 여기에 보관돼요.

## Storage and imports

stored = 이 브라우저에 게임 { $count }개가 저장되어 있어요.
stored-in-kilobytes = 이 브라우저에 게임 { $count }개가 저장되어 있어요({ $size } kB).
stored-in-megabytes = 이 브라우저에 게임 { $count }개가 저장되어 있어요({ $size } MB).
backup-none = 아직 백업한 적이 없어요.
backup-last = 마지막 백업: { $date }
backup-exported = 백업에 게임 { $count }개가 들어 있어요.
backup-collections = 백업 속 기보집: { $number }.
backup-missing = 읽을 수 없어 빠진 게임 { $count }개: { $games }.
backup-incomplete = 일부 수를 읽을 수 없어 불완전할 수 있는 게임 { $count }개: { $games }.
backup-other-missing = 읽을 수 없어 빠진 기보집, 기록, 설정 항목: { $number }.
backup-nothing-readable = 백업을 만들지 못했어요.
backup-failed = 백업을 만들지 못했어요. { storage-cause } 저장된 게임을 읽을 수 없어요. { storage-advice }
backup-partial = 완전한 백업이 아니에요. { storage-cause } 저장된 게임을 읽을 수 없어요. 파일에는 이 탭의 게임 { $count }개만 들어 있어요. { storage-advice }
not-read = { storage-cause } 저장된 게임과 기록을 읽을 수 없어요. 일부가 보이지 않을 수 있어요. { storage-advice }
storage-advice = { $fault ->
   *[lost] 페이지를 새로고침하세요.
    [blocked] 이 사이트의 데이터 저장을 허용한 뒤 페이지를 새로고침하세요.
}
storage-cause = { $fault ->
   *[full] 브라우저 저장 공간이 가득 차서
    [blocked] 브라우저가 저장을 차단해서
    [lost] 브라우저 저장소와 연결이 끊어져서
    [damaged] 브라우저 저장소가 손상되어서
    [newer] 더 새로운 버전의 Takeback이 저장소를 쓰고 있어서
}
not-saved = { $fault ->
   *[full] { storage-cause } 둔 수가 저장되지 않고 있어요. ‘내 게임’에서 게임을 몇 개 지우거나 백업을 내보내세요.
    [blocked] { storage-cause } 둔 수가 저장되지 않고 있어요. 이 사이트의 데이터 저장을 허용하거나 ‘내 게임’에서 백업을 내보내세요.
    [lost] { storage-cause } 둔 수가 저장되지 않고 있어요. 페이지를 새로고침하세요.
    [damaged] { storage-cause } 둔 수가 저장되지 않고 있어요. 페이지를 새로고침하세요. 그래도 안 되면 ‘내 게임’에서 백업을 내보내세요.
    [newer] { storage-cause } 둔 수가 저장되지 않고 있어요. 페이지를 새로고침하세요.
}
import-reading = 파일을 읽는 중…
import-running = 가져오는 중: 게임 { $count }개 중 { $done }개…
import-done = 파일 속 게임: { $counts }.
import-files-read = 가져오는 중: 파일 { $done } / { $total }…
import-files-done = 파일 속 게임: { $counts }.
import-files-unread = 읽지 않은 파일: { $number }.
import-files-skipped = 열 수 없는 파일: { $number }.
import-warnings = 경고가 있는 게임: { $number }. 첫 번째는 { $title }: { $reason }
import-some-games = 그중 { $number }개: { $reason }
import-cancelled-at-once = 가져오기를 취소해서 게임을 하나도 가져오지 않았어요.
import-cancelled = 가져오기를 취소해서 게임 { $left_out }개가 빠졌어요: { $counts }.
import-stopped = { storage-cause } 가져오기가 멈췄고, 게임 { $left_out }개가 빠졌어요: { $counts }.
imported-added = { $count }개 추가
imported-already-here = { $count }개 이미 있음
imported-updated = { $count }개 업데이트
imported-unreadable = { $count }개 보관했지만 읽을 수 없음
imported-unplayable = { $count }개 플레이할 수 없어 제외

## Alerts

alert-link = 이 링크는 플레이할 수 없어요. { $reason }
alert-link-move = 링크의 { $number }번째 수를 둘 수 없어요. { $reason }
alert-number = “{ $label }”에는 { $least }부터 { $most }까지의 정수를 입력하세요.
alert-file-unreadable = 파일을 읽을 수 없어요. 폴더이거나 다른 곳으로 옮겨졌을 수 있어요.
alert-import-under-way = 아직 다른 파일을 가져오고 있어요. 기다리거나 취소하세요.
alert-empty-folder = 폴더에 파일이 없습니다.
alert-game-gone = 삭제된 게임이에요.
alert-game-out-of-reach = { storage-cause } 그 게임을 열 수 없어요.
alert-game-unreadable = 저장된 게임이 손상되어 열 수 없어요. 그대로 남겨 둘게요.
alert-game-damaged = 저장된 게임의 일부가 손상되어 몇몇 수는 보이지 않아요.
alert-part-missing = Takeback의 해당 기능을 불러오지 못했어요. 연결을 확인하고 다시 시도하세요.
backup-too-large = 이 백업의 일부가 한 번에 읽을 수 있는 최대 크기({ $megabytes } MB)보다 커요.
backup-bomb = 이 파일은 압축을 풀면 크기가 { $most }배를 넘어요. Takeback 백업은 그렇지 않아요.
backup-cut-short = 백업의 끝부분이 잘려 있어요. 다시 내보내거나 복사하세요.
backup-not-ours = 이 파일은 게임도, Takeback 백업도 아니에요.
backup-damaged = 읽을 수 없는 백업이에요. { $line }번째 줄이 손상되었어요.
backup-newer = 더 새로운 버전의 Takeback에서 만든 백업이에요(형식 { $format }). 페이지를 새로고침해 업데이트하세요.
job-bad-position = 이 국면에는 둘 곳이 없어요.
job-no-even-opening = 이 판에서는 대등한 초반 배치를 찾지 못해 빈 판으로 시작해요.
job-no-board = 지뢰 { $count }개로는 찍지 않고 풀리는 판을 찾지 못했어요. 지뢰를 줄이거나 찍기를 허용하세요.
job-too-tangled = 너무 복잡해서 정확한 확률을 구할 수 없어요.
job-not-understood = 페이지가 업데이트되었어요. 새로고침하세요.
worker-name = { $role ->
   *[opponent] 컴퓨터 상대
    [coach] 코치
    [dealer] 지뢰 배치
    [puzzles] 퍼즐 모음
    [reader] 파일 읽기
}
worker-slow = { worker-name } 기능을 아직 내려받고 있어요. 끝나는 대로 시작해요.
worker-not-loaded = { worker-name } 기능을 불러오지 못했어요. 연결을 확인하고 재시도하세요.
worker-stopped = { worker-name } 기능이 갑자기 멈췄어요. 게임은 안전해요.
worker-mismatched = { worker-name } 기능이 이 페이지와 버전이 달라요. 페이지를 새로고침하세요.

## Notes

note-branch-from-deleted = { $square }부터의 변화도를 삭제했어요.
note-branch-deleted = 변화도를 삭제했어요.
note-link-copied = 링크를 복사했어요.
note-trying-again = 컴퓨터를 상대로 다른 수를 둬 보세요. 지금까지의 수순은 변화도로 남아요.
note-seated-for-later = 이 게임의 플레이어는 그대로예요. 고른 상대는 다음 게임이나 이전 수부터 이어 둘 때 적용돼요.
link-not-dealt = 칸을 열기 전에는 지뢰가 배치되지 않아서, 링크로는 같은 크기의 다른 판이 열려요.
link-gives-mines-away = 지뢰 위치가 드러나므로 이 게임은 도움을 받은 것으로 기록돼요.

## Moves that are refused

refusal-game-over = 게임이 끝났어요. 수를 무르거나 새 게임을 시작하세요.
refusal-computers-turn = 컴퓨터 차례예요.
refusal-defenders-turn = 상대 차례예요. 다른 수를 두려면 먼저 무르세요.
refusal-task-solved = 이미 푼 문제예요. 다음으로 넘어가세요.
refusal-finding-opening = 아직 공평한 시작을 찾고 있어요.
refusal-nothing-to-review = 아직 복기할 내용이 없어요.
refusal-already-flagged = { $square }에는 이미 깃발이 있어요.
refusal-not-flagged = { $square }에는 깃발이 없어요.
refusal-not-a-number = { $square } 칸은 닫혀 있어서 주변 열기를 할 숫자가 없어요.
refusal-dealing = 아직 지뢰를 배치하고 있어요.
error-not-a-square = “{ $text }”: 좌표가 아니에요. c3처럼 열 알파벳 뒤에 행 번호를 쓰세요.
error-outside = { $square } 칸은 { $size } 판을 벗어나요.
error-numbers-outside = { $row }행 { $column }열은 { $size } 판을 벗어나요.
error-taken = { $square }에는 이미 돌이 있어요.
error-forbidden = { $square } 자리는 렌주의 금수인 { foul-name }에 해당해요.
error-flagged = { $square }에는 깃발이 있어요. 열려면 깃발을 빼세요.
error-already-open = { $square } 칸은 이미 열려 있어요.
error-flag-count = { $square }의 주변을 열려면 숫자만큼 깃발을 꽂아야 해요.
error-misfit = { $square }의 수는 이 국면에 맞지 않아요.
error-not-a-mines-move = “{ $text }”: 지뢰찾기에서 쓸 수 없는 입력이에요.

## Boards and links that are refused

error-not-a-size = “{ $text }”: 판 크기가 아니에요. 15x15처럼 쓰세요.
error-huge-size = { $size } 크기는 어떤 판으로도 너무 커요.
error-board-size = { $size } 크기로는 플레이할 수 없어요. 각 변은 3~26칸이어야 해요.
error-run = { $run }목은 { $size } 판에 맞지 않아요. 연속 개수는 3~{ $longest }개여야 해요.
error-needs-five = { rule-word }은 { $run }목이 아니라 5목이어야 해요.
error-minefield-size = { $size } 크기로는 플레이할 수 없어요. 각 변은 2~100칸이어야 해요.
deal-word = { $deal ->
   *[no-guess] 찍기 없음
    [opening] 영역 열림
    [safe] 안전
}
error-mine-count = 지뢰 { $count }개는 ‘{ deal-word }’ 배치의 { $size } 판에 맞지 않아요. 1~{ $most }개여야 해요.
error-no-room = { $size } 판은 빈 영역을 열고 나면 지뢰를 놓을 곳이 없어요. ‘안전’ 배치를 고르세요.
error-layout-not-hex = 지뢰 배치 “{ $text }” 값이 16진수가 아니에요.
error-layout-length = 지뢰 배치 값이 { $count }자리인데, { $size } 판에는 { $needed }자리가 필요해요.
error-layout-outside = { $size } 판 밖에 배치된 지뢰가 있어요.
error-layout-one-sided = 지뢰와 안전한 칸이 각각 하나 이상 있어야 해요.
error-link-route = “{ $text }”: 여기에 없는 게임이에요. 링크는 #/row, #/mines, #/puzzle 중 하나로 시작해요.
error-link-number = “{ $text }”: { $key }에 쓸 수 있는 숫자가 아니에요.
error-link-puzzle = 퍼즐을 준비할 수 없어요. { $reason }
keyword-kind = { $kind ->
    [rule] 룰이에요
    [look] 돌 모양이에요
    [starting-mark] 선공 기호예요
    [player] 플레이어예요
    [level] 레벨이에요
    [deal] 배치예요
    [lesson] 레슨이에요
    [opening-rule] 오프닝 룰이에요
    [opening-rule-outside-renju] 오프닝 룰이에요(렌주에서만 쓸 수 있어요)
    [opening-rule-with-gravity] 오프닝 룰이에요(중력 규칙에는 쓸 수 없어요)
    [opening-rule-for-so-small-a-board] 오프닝 룰이에요(이 판은 너무 작아요)
   *[other] 값이에요
}
error-link-keyword = “{ $text }”: 알 수 없는 { keyword-kind }. 다음 중 하나를 쓰세요: { $choices }.

## Files that cannot be opened

file-empty = 파일이 비어 있어요.
file-too-large = 파일이 열 수 있는 최대 크기({ $megabytes } MB)보다 커요.
file-too-large-unpacked = 압축을 풀거나 UTF-8로 바꾼 파일이 열 수 있는 최대 크기({ $megabytes } MB)보다 커요.
file-too-many-games = 파일에 게임이 너무 많아요. { $most }개까지 열 수 있어요.
file-too-many-moves = 한 게임에 둔 수와 미리 놓은 돌이 너무 많아요. { $most }개까지 열 수 있어요.
file-too-deep = 변화도 안에 변화도가 너무 많아요. { $most }단계까지 열 수 있어요.
file-is-picture = 게임이 아니라 그림 파일이에요.
file-is-archive = 게임이 아니라 압축 파일이에요.
file-is-pdf = 게임이 아니라 PDF예요.
file-is-binary = 게임이 아니라 바이너리 데이터예요.
file-is-backup = 게임이 아니라 백업이에요. 내 게임에서 가져오세요.
file-not-a-move = 게임이 아니에요. “{ $text }” 부분이 h8 같은 좌표가 아니에요.
file-formats = SGF, RenLib, RIF, BDT, SAV, PSQ, PlayOK 텍스트, 수순 문자열, MBF 판과 AVF, RMV, MVF, EVF, RAWVF 리플레이, zip 파일을 열 수 있어요.
file-unreadable-zip = 이 zip 파일은 풀 수 없어요. 손상되었거나 암호가 걸려 있을 수 있어요.
file-no-moves = 텍스트에 수순이 없어요.
file-other-game = 오목이 아닌 다른 게임(GM[{ $number }])의 SGF예요.
file-unreadable-run = 파일의 연속 개수를 읽을 수 없어요: “{ $text }”.
file-unreadable-setup = 파일의 미리 놓은 돌을 읽을 수 없어요: “{ $text }”.
file-setup = 미리 놓은 돌이 맞지 않아요. { $reason }
file-mbf-length = 지뢰 { $count }개짜리 MBF 판 같은데, { $needed }바이트여야 할 파일이 { $found }바이트예요.
file-book-cut-off = 이 RenLib 북은 첫 수 앞에서 잘려 있어요.
file-book-version = 이 RenLib 북은 버전이 3보다 높거나 헤더가 손상되었어요.
file-pos-too-short = 잘린 .pos 파일 같아요. 첫 바이트에 적힌 것보다 수가 적어요.
file-pos-too-long = 손상된 .pos 파일 같아요. 첫 바이트에 적힌 것보다 수가 많아요.
file-mbf-mine = MBF 판의 { $number }번째 지뢰가 판 밖에 있거나 다른 지뢰와 겹쳐요.

## What was assumed or left out to open a file

file-opened = 파일을 열었어요.
warning-encoding = 파일의 인코딩을 추측해서 { $encoding } 인코딩으로 읽었어요.
warning-skipped-files = zip 안의 파일 { $number }개는 열 수 없었어요.
warning-damaged-text = 텍스트의 일부 글자가 깨져 있어요.
warning-size = 파일에 크기가 없어서 { $size } 판으로 열었어요.
warning-rule = 파일에 룰이 없어서 { rule-word }로 열었어요.
warning-rule-from-tournament = 파일에 룰이 없어서 대회 이름을 보고 { rule-word }로 열었어요.
warning-unknown-rule = “{ $text }” 룰은 알 수 없는 룰이에요.
warning-title = 수순 위의 “{ $text }” 부분을 제목으로 읽었어요.
warning-in-line = { $line } 수순에서: { $warning }
warning-too-many-marks = 파일에 기호와 주석이 너무 많아 일부는 뺐어요.
warning-foul = { $number }수가 금수인 { foul-name }에 해당해서 백의 승리예요.
warning-variation-goes-on = 주 수순이 끝난 뒤의 수는 변화도예요.
warning-after-bracket = 게임의 닫는 괄호 뒤에 있는 수는 뺐어요.
warning-book-cut-off = 북이 여기서 잘려 이후 수순이 없어요.
warning-book-bytes-after-end = 북이 여기서 끝나서 그 뒤의 { $count }바이트는 뺐어요.
warning-truncated = 파일이 게임 도중에 끝나서 일부가 빠졌을 수 있어요.
warning-unreadable-tag = 이 게임 뒤의 태그를 읽을 수 없어서 파일의 나머지는 뺐어요.
warning-more = 경고가 { $count }개 더 있어요.
warning-cut-short = { $number }수부터는 뺐어요. { $reason }
flaw-unreadable = 읽을 수 없는 수예요.
flaw-late-setup = 게임 도중에 돌을 따로 배치했어요.
flaw-outside = { $size } 판을 벗어난 수예요.
flaw-out-of-turn = 차례에 맞지 않는 수예요.
flaw-after-the-end = 게임이 이미 끝난 뒤의 수예요.

## What an export leaves out

export-needs-mbf = 지뢰찾기 판은 MBF로만 저장할 수 있어요.
export-not-minesweeper = MBF에는 지뢰찾기 판만 담을 수 있어요.
export-not-dealt = 첫 칸을 열기 전에는 지뢰가 배치되지 않아요.
export-mbf-leaves-out = MBF에는 수순과 시작 칸({ $square })이 담기지 않아서 찍어야 할 수도 있어요.
export-file-leaves-out = 파일에서 빠지는 내용: { $things }.
export-leaves-out = { $format ->
    [psq] PSQ에서 빠지는 내용: { $things }. SGF에는 모두 담겨요.
   *[moves] 수순 문자열에서 빠지는 내용: { $things }. SGF에는 모두 담겨요.
}
omitted-branches = 다른 변화도
omitted-opening-rule = 오프닝 룰
omitted-after-pass = 첫 패스부터의 수순
omitted-setup = 미리 놓은 돌
omitted-first-mover = 선공
omitted-comments = 해설
omitted-marks = 기호와 주석
omitted-size = 크기
omitted-run = 연속 개수
omitted-rule = 룰
omitted-name = 게임 이름
omitted-players = 플레이어
omitted-result = 결과
omitted-other-results = 변화도의 결과
omitted-clock = 제한 시간
omitted-details = 대국 정보
omitted-choice-notes = 오프닝 선택에 단 메모
omitted-other-annotations = 글자와 세모 외의 표시
omitted-mouse-path = 클릭 사이의 마우스 경로

## Club play: opening rules and clocks

club-opening-rule = 오프닝 룰
club-rule-name =
    { $rule ->
       *[free] 없음
        [pro] Pro
        [long-pro] Long Pro
        [swap] Swap
        [swap2] Swap2
        [rif] RIF
        [yamaguchi] 야마구치
        [soosyrv-8] 소시로프-8
        [taraguchi-10] 타라구치-10
    }
club-rule-about =
    { $rule ->
       *[free] 각자 자기 돌을 어디든 자유롭게 둬요.
        [pro] 첫 수는 중앙에, 3수는 중앙 5x5 밖에 둬요.
        [long-pro] 첫 수는 중앙에, 3수는 중앙 7x7 밖에 둬요.
        [swap] 한 사람이 돌 3개를 놓으면 상대가 흑백을 골라요.
        [swap2] 한 사람이 돌 3개를 놓아요. 상대는 흑백을 고르거나, 2개를 더 놓고 선택권을 넘겨요.
        [rif] 돌 3개를 놓고 스왑 여부를 정해요. 그 뒤 흑이 5수 후보 2개를 제시하면 백이 하나를 남겨요.
        [yamaguchi] 돌 3개를 놓고 개수를 선언한 뒤 스왑 여부를 정해요. 흑은 그 개수만큼 5수 후보를 제시해요.
        [soosyrv-8] 돌 3개를 놓고 스왑 여부를 정한 뒤, 4수를 두고 개수(최대 8)를 선언하면 다시 스왑할 수 있어요. 흑은 그 개수만큼 5수 후보를 제시해요.
        [taraguchi-10] 5수까지 한 수마다 스왑할 수 있어요. 또는 흑이 5수 후보 10개를 제시해요.
    }
club-clock = 제한 시간
club-no-clock = 없음
club-time-control =
    { $seconds ->
        [0] { $minutes }분
       *[other] { $minutes }분 + 매 수 { $seconds }초
    }
club-time-left = { side-name }의 남은 시간
opening-in-hangul =
    { $name ->
        [Kansei] 한성
        [Keigetsu] 계월
        [Sosei] 소성
        [Kagetsu] 화월
        [Zangetsu] 잔월
        [Ugetsu] 우월
        [Kinsei] 금성
        [Shogetsu] 송월
        [Kyugetsu] 구월
        [Shingetsu] 신월
        [Zuisei] 서성
        [Sangetsu] 산월
        [Yusei] 유성
        [Chosei] 장성
        [Kyogetsu] 협월
        [Kosei] 항성
        [Suigetsu] 수월
        [Ryusei] 유성
        [Ungetsu] 운월
        [Hogetsu] 포월
        [Rangetsu] 람월
        [Gingetsu] 은월
        [Myojo] 명성
        [Shagetsu] 사월
        [Meigetsu] 명월
        [Suisei] 혜성
       *[other] { $name }
    }
club-opening-name =
    { $direct ->
        [yes] { opening-in-hangul }({ $kanji }), 직접 주형 { $number }번
       *[no] { opening-in-hangul }({ $kanji }), 간접 주형 { $number }번
    }
club-opening-code = { $direct ->
    [yes] { $number }D { opening-in-hangul } { $kanji }
   *[no] { $number }I { opening-in-hangul } { $kanji }
}

## Club play: statuses

club-status-place = { side-name } 놓을 차례
club-status-choose = { side-name } 선택 차례
club-status-declare = { side-name } 선언 차례
club-status-offer = { side-name } 제시 차례
club-status-keep = { side-name } 5수 선택

## Club play: what the player must do

club-place-centre = { side-name }의 돌을 중앙에 놓으세요.
club-place-within = { side-name }의 돌을 중앙 { $width }x{ $width } 안에 놓으세요.
club-place-outside = { side-name }의 돌을 중앙 { $width }x{ $width } 밖에 놓으세요.
club-place-anywhere =
    { $left ->
        [1] { side-name }의 돌을 아무 데나 놓으세요.
       *[other] 양쪽 돌을 번갈아 { $left }개, 아무 데나 놓으세요. 이번에는 { side-name }의 돌이에요.
    }
club-choose = 어느 쪽을 잡을지 고르세요. 다음은 { side-name } 차례예요.
club-choose-or-place = 어느 쪽을 잡을지 고르거나, 돌 2개를 더 놓고 상대에게 선택권을 넘기세요.
club-choose-or-offer = 어느 쪽을 잡을지 고르거나, 바꾸지 않고 5수 후보 10개를 제시하세요.
club-declare = 5수 후보를 몇 개로 할까요?
club-offer = 5수 후보를 제시하세요({ $number }/{ $count }). 상대가 하나를 남겨요.
club-keep = 남길 5수를 고르세요. 나머지는 치워져요.
club-must-pass = 금수 자리만 남아서 패스해야 해요.
club-may-draw = 상대가 패스했어요. 나도 패스하면 무승부예요.
club-has-chosen = { $name }: { side-object } 골랐어요.
club-has-declared = { $name }: 5수 후보 { $count }개를 선언했어요.

## Club play: buttons

club-play-side = { side-name } 잡기
club-place-two = 2개 더 놓기
club-offer-fifths = 5수 후보 { $count }개 제시
club-declare-number = { $count }개 선언
club-pass = 패스
club-resign = 기권
club-resign-question = 기권할까요? { side-name }의 패배로 기록돼요.
club-offer-draw = 무승부 제안
club-accept = 수락
club-decline = 거절

## Club play: moves in the history, and squares

club-move-pass = 패스
club-move-take = { side-name } 선택
club-move-two = 2개 더
club-move-declare = { $count }개 선언
club-move-offer = 후보
club-square-offer = 5수 후보 { $number }번
club-square-allowed = 둘 수 있음
club-square-closed = 둘 수 없음

## Club play: refusals

club-not-the-centre = { $square } 자리는 중앙이 아니에요. 이 오프닝 룰에서는 첫 수를 중앙에 둬요.
club-too-near = { $square } 자리는 중앙에 너무 가까워요. 이 돌은 중앙 { $width }x{ $width } 밖에 놓아야 해요.
club-too-far = { $square } 자리는 너무 멀어요. 이 돌은 중앙 { $width }x{ $width } 안에 놓아야 해요.
club-offered-already = { $square } 자리는 이미 제시했어요.
club-symmetric = { $square } 자리는 { $twin } 자리와 대칭이라 같은 수예요. 다른 곳을 제시하세요.
club-not-offered = { $square } 자리는 제시된 5수 후보가 아니에요.
club-choose-first = 먼저 어느 쪽을 잡을지 골라야 해요.
club-declare-first = 먼저 5수 후보의 개수(1~{ $most }개)를 선언해야 해요.
club-no-pass = 오프닝이 끝나기 전에는 패스할 수 없어요.
club-not-now = 오프닝 룰에 따라 지금은 그 수를 둘 수 없어요.
club-in-opening = 오프닝이 끝난 뒤에 할 수 있어요.

## Club play: draws, resigning and time

club-draw-offered = { $name }: 무승부를 제안했어요.
club-draw-considered = { $name }: 무승부 제안 검토 중…
club-draw-declined = { $name }: 무승부를 거절했어요.
club-draw-agreed = 합의 무승부
club-wins-by-resignation = { side-name } 기권승
club-wins-on-time = { side-name } 시간승
club-wins-by-forfeit = { side-name } 몰수승
club-had-resigned = { side-subject } 기권했어요. 지금 어떻게 둬 보든 결과는 그대로예요.
club-had-lost-on-time = { side-subject } 시간패했어요. 지금 어떻게 둬 보든 결과는 그대로예요.
club-had-left = { side-subject } 게임을 떠났어요. 지금 어떻게 둬 보든 결과는 그대로예요.
club-had-drawn = 무승부에 합의했어요. 지금 어떻게 둬 보든 결과는 그대로예요.

## Studying a game

study-open = 연구
study-close = 연구 닫기
study-engine = 엔진
study-explorer = 기보
study-notes = 메모
study-done = 완료
study-edit-comment = 해설 수정
study-comment = 해설
study-comment-prompt =
    { $ply ->
        [0] 시작 국면 해설
       *[other] { $ply }수 해설
    }
study-marks = 글자와 기호
study-pens = 칸에 넣을 표시
study-triangle = 세모
study-square = 네모
study-circle = 동그라미
study-cross = 가위표
study-label = 글자
study-eraser = 지우개
study-label-text = 넣을 글자
study-label-prompt = A, B, C 또는 직접 입력
study-marking = 칸을 누르면 표시되고, 다시 누르면 지워져요.
study-erasing = 표시를 지울 칸을 누르세요.
study-square-label = 글자 { $text }
study-square-next-move = 다음 수
study-details = 대국 정보
study-event = 대회
study-date = 날짜
study-result = 결과
study-result-as-played = 둔 그대로
study-result-won = { side-name } 승
study-result-draw = 무승부
study-result-unknown = 결과 모름
study-listed-draw = 무승부
study-listed-unknown = 결과 모름
study-details-note = 이 정보는 ‘내 게임’에 표시되고 SGF에도 담겨요. SGF의 날짜는 2026-05-01처럼 써요. 컴퓨터 상대 전적은 실제 결과 그대로예요.
study-promote = 주 수순으로 삼기
study-tree = 트리
study-tree-label = 수순 트리. 좌우 키로 수순을 따라가고, 상하 키로 수순을 바꿔요.
study-tree-start = 시작
study-tree-move = { $ply }. { $played }
study-tree-commented = 해설 있음
study-tree-more = 이어지는 수 있음
study-tree-proved = { side-name } 승리 증명됨
study-next-moves = 다음 수
study-turn = 회전
study-mirror = 반전
study-upright = 초기화
study-diagram = 기보 그림
study-diagram-png = 판을 그림으로 저장해요.
study-diagram-svg = 같은 그림이지만 확대해도 선명해요.
study-diagram-numbers = 그림에 수순 번호 넣기
study-setup = 국면 만들기
study-setup-status =
    { $side ->
        [Red] 빨강: { $first }, 노랑: { $second }
        [Black] 흑: { $first }, 백: { $second }
        [O] O: { $first }, X: { $second }
       *[X] X: { $first }, O: { $second }
    }
study-setup-tool = 누를 때 할 일
study-setup-add = { side-name } 놓기
study-setup-remove = 지우기
study-setup-turn = 둘 차례
study-setup-to-move = { side-name } 차례
study-setup-play = 대국
study-setup-analyse = 분석
study-setup-clear = 판 비우기
study-setup-removed = 지움
study-setup-cleared = 비움
study-setup-leave = 게임으로 돌아가기
study-setup-no-hint = 힌트는 게임 중에만 쓸 수 있어요. 먼저 ‘대국’이나 ‘분석’을 누르세요.
study-setup-two-stones = 링크가 { $square }에 돌을 2개 놓아서 하나는 뺐어요.
study-setup-already-won = { side-subject } 이미 이긴 국면이에요. 완성된 줄에서 하나를 지우세요.
study-setup-both-won = 양쪽 모두 줄을 완성한 국면은 나올 수 없어요. 두 줄 다 끊어 주세요.
study-setup-overline = { $square }부터 흑이 장목인데, 렌주에서는 금수예요. 돌 하나를 지우세요.
study-setup-no-room = 판이 가득 차서 둘 곳이 없어요. 한 칸을 비우세요.

## Deep analysis

prepare-open = 정밀 분석
prepare-close = 정밀 분석 닫기
prepare-questions = 이 국면에 대한 질문
prepare-best-moves = 최선의 수
prepare-even-moves = 가장 대등한 수
prepare-win-by-fours = VCF 찾기
prepare-threat = 상대의 노림수는?
prepare-defences = 버티는 수
prepare-options = 옵션
prepare-lines = 후보 개수
prepare-squares = 범위
prepare-scope-all = 전체
prepare-scope-only = 고른 칸만
prepare-scope-but = 고른 칸 제외
prepare-endless = 시간 무제한
prepare-pick = 칸 고르기
prepare-picking = 판에서 칸을 고르세요. 다시 누르면 빠져요.
prepare-done-picking = 완료
prepare-stop = 중지
prepare-thinking = 생각 중…
prepare-stopped = 답이 나오기 전에 중지했어요.
prepare-waiting = 컴퓨터의 수를 기다리고 있어요.
prepare-game-over = 게임이 끝났어요.
prepare-no-squares = 이 범위에는 평가할 자리가 남아 있지 않아요.
prepare-rated = { $score } ({ $chances }%)
prepare-wins =
    { $proved ->
        [yes] { $moves }수 만에 승
       *[no] { $moves }수 만에 승 예상
    }
prepare-loses =
    { $proved ->
        [yes] { $moves }수 만에 패
       *[no] { $moves }수 만에 패 예상
    }
prepare-lines-found = 점수는 { side-name } 기준이에요.
prepare-lines-at-depth = 점수는 { side-name } 기준이에요(탐색 깊이 { $depth }).
prepare-even-found = 대등한 수부터 보여 줘요. 점수는 { side-name } 기준이에요.
prepare-prove = 증명
prepare-proved-win =
    { $moves ->
        [1] 증명됨: { side-subject } 바로 이겨요.
       *[other] 증명됨: { side-subject } 늦어도 { $moves }수 만에 이겨요.
    }
prepare-proved-win-in-the-end = 증명됨: 최선을 다하면 { side-subject } 이겨요.
prepare-proved-draw = 증명됨: 최선을 다하면 무승부예요.
prepare-nothing-proved = 어느 쪽의 승리도 증명하지 못했어요. 그래도 있을 수는 있어요.
prepare-proof-writing = 증명을 정리하고 있어요…
prepare-proof-size = 증명은 모든 변화를 합쳐 { $count }수예요.
prepare-proof-too-large = 증명이 { $count }수를 넘어서 정리할 수 없어요. 더 뒤의 국면을 증명해 보세요.
prepare-proof-unfinished = 시간 안에 증명을 정리하지 못했어요.
prepare-proof-open = 증명 열기
prepare-proof-name = 증명
prepare-proof-comment = 증명은 여기서 시작해요. 패스는 목록에 없는 모든 수를 뜻해요. 바로 지는 수와, 막고 나면 달라지는 것이 없는 4는 생략했어요.
prepare-fours-found =
    { $moves ->
        [1] 증명됨: { side-subject } { $line }에 두면 바로 이겨요.
       *[other] 증명됨: { side-subject } 연속 4로 { $moves }수 만에 이겨요: { $line }.
    }
prepare-no-fours = { side-name }에게는 연속 4로 이기는 길(VCF)이 없어요. 모든 순서를 확인했어요.
prepare-fours-unsettled = 시간 안에 VCF를 찾지 못했어요. 그래도 있을 수는 있어요.
prepare-threat-found =
    { $moves ->
        [1] 증명됨: 놔두면 { side-subject } { $line }에 둬서 바로 이겨요.
       *[other] 증명됨: 놔두면 { side-subject } { $moves }수 만에 이겨요: { $line }.
    }
prepare-only-a-plan = { side-subject } 한 수를 더 둔다 해도 필승 수순은 보이지 않아요. 엔진이라면 그 수를 { $square }에 둘 거예요.
prepare-no-threat = { side-subject } 한 수를 더 둔다 해도 필승 수순은 보이지 않아요.
prepare-all-lost = 어디에 둬도 지는 것으로 증명됐어요.
prepare-lost =
    { $count ->
        [0] 진다고 증명된 수는 없어요.
       *[other] 진다고 증명된 수(×)가 { $count }개예요.
    }
prepare-proved-safe = 버틴다고 증명된 수가 { $count }개예요.
prepare-open-named = 다음 수는 지는 수순을 찾지 못했지만(?), 그래도 질 수 있어요: { $squares }.
prepare-open-counted = 지는 수순을 찾지 못한 수(?)가 { $count }개 있지만, 그래도 질 수 있어요.
prepare-mark-picked = 선택됨
prepare-mark-left-out = 제외됨
prepare-mark-refuted = 패배 증명됨
prepare-mark-not-refuted = 진다고 증명되지 않음

## Opening books

books-pass = 패스
books-other-lines = 이 국면에 이르는 다른 수순이 { $count }개 있어요.
books-other-lines-go-on = 이 국면에 이르는 다른 수순이 { $count }개 있어요. 이어지는 수: { $moves }.
books-many-other-lines = 이 국면에 이르는 다른 수순이 { $count }개보다 많아요.
books-line-ends =
    { $turned ->
        [yes] 회전하거나 반전한 모양이에요. 여기서 끝나요.
       *[no] 여기서 끝나요.
    }
books-line-goes-on =
    { $turned ->
        [yes] 회전하거나 반전한 모양이에요. 이 판에서 이어지는 수: { $moves }.
       *[no] 이어지는 수: { $moves }.
    }
books-searching = 게임을 찾는 중…
books-none-played = 이 국면이 나온 게임이 없습니다. 내 게임에서 게임을 추가할 수 있습니다.
books-searched = 이 국면이 나온 게임(수순·대칭 무관): { $number }.
books-games = 이 국면이 나온 게임
books-scores-for =
    { $piece ->
        [X] 결과는 X 기준이에요.
        [O] 결과는 O 기준이에요.
        [Red] 결과는 빨강 기준이에요.
        [Yellow] 결과는 노랑 기준이에요.
        [Black] 결과는 흑 기준이에요.
       *[White] 결과는 백 기준이에요.
    }
books-play-move = { $square }에 두기
books-game-count = { $count }판
books-score = { $score }%: { $wins }승 { $draws }무 { $losses }패
books-no-result = 결과 없음
atlas = 렌주 주형
atlas-tile = 26가지 모두 연구하고 연습
atlas-opinion = 이 승률과 수순은 스왑 등 오프닝 규칙이 없을 때의 엔진 의견이며, 증명된 것이 아닙니다.
atlas-chances = 흑 { $percent }%
atlas-all = 모든 주형
books-drill =
    { $piece ->
        [X] X로 암기 연습
        [O] O로 암기 연습
        [Red] 빨강으로 암기 연습
        [Yellow] 노랑으로 암기 연습
        [Black] 흑으로 암기 연습
       *[White] 백으로 암기 연습
    }
books-drill-aim = 수순을 외워서 둬 보세요. 틀린 수순은 더 빨리 다시 나와요.
books-drill-your-move = 내 차례
books-drill-looking-back = 상대 차례
books-drill-over = 수순 끝
books-drill-wrong = { $square } 자리가 아니에요. 다시 해 보거나 힌트를 보세요.
books-drill-answers = 여기서는 { $squares }에 둬요.
books-drill-mirrored = 맞아요. { $tried } 자리는 { $played } 자리와 대칭이라, 수순은 그쪽에서 이어져요.
books-drill-result =
    { $missed ->
        [0] 모두 정답
       *[other] { $missed }수 틀림
    }
books-progress = 외운 수: { $known }. 복습할 수: { $repeat }.
books-progress-with-new = 외운 수: { $known }. 복습할 수: { $repeat }. 새로운 수도 남아 있어요.
books-progress-done = 외운 수: { $known }. 지금은 복습할 게 없어요. 나중에 다시 오거나 계속 둬도 돼요.
books-next-line = 다음 수순
books-stop-drill = 연습 끝내기
books-export = RenLib
books-export-about = 모든 변화도와 해설, 글자, 세모를 담은 북이에요.
books-export-other-board = RenLib 북에는 15x15 판의 오목만 담을 수 있어요.
books-export-setup = 미리 놓은 돌이 번갈아 둬서는 나올 수 없는 배치라면 RenLib 북에 담을 수 없어요.

## Minesweeper's replays

replay-watch = 보기
replay-slider = 리플레이
replay-play = 리플레이 재생
replay-watching = 리플레이
replay-listed = 파일에서 연 리플레이
replay-pause = 멈춤
replay-close = 리플레이 닫기
replay-speed = 속도
replay-times = { $speed }×
replay-seconds = { $seconds }초
replay-time-of = { $duration }초 중 { $time }초
replay-play-on = 칸을 열면 여기서부터 이어서 할 수 있어요.

## The review of a game of Minesweeper

replay-review = 복기
replay-reviewing = 복기하는 중…
replay-reviewed = 복기가 준비됐어요.
replay-guesses =
    { $count ->
        [0] 찍기 없음
       *[other] 찍기 { $count }번
    }
replay-guesses-needless = 찍기 { $count }번, 그중 { $needless }번은 불필요
replay-pauses =
    { $count ->
        [0] 긴 멈춤 없음
       *[other] 긴 멈춤 { $count }번, 전체 시간의 { $percent }%
    }
replay-wasted =
    { $count ->
        [0] 헛클릭 없음
       *[other] 헛클릭 { $count }번
    }
replay-unjudged = { $count }수는 너무 복잡해서 정확한 확률을 구할 수 없어 평가하지 않았어요.
replay-guess =
    { $fatal ->
        [yes] { $square }의 지뢰 확률은 { $chance }%였고, 거기서 게임이 끝났어요.
       *[no] { $square }의 지뢰 확률은 { $chance }%였어요.
    }
replay-provable-mine = 숫자를 보면 { $square } 칸은 분명 지뢰였어요.
replay-was-safe = { $square } 칸은 확실히 안전했어요.
replay-was-safer = 안전한 칸은 없었지만 { $square } 칸은 { $chance }%밖에 안 됐어요.
replay-was-safest = 더 안전한 칸은 없었어요.
replay-paused = { $seconds }초 동안 멈췄어요.
replay-waiting =
    { $pattern ->
        [one-number] 숫자 하나만 봐도 { $square } 칸은 안전했어요.
        [one-one] 1-1 패턴을 보면 { $square } 칸은 안전했어요.
        [one-two] 1-2 패턴을 보면 { $square } 칸은 안전했어요.
        [one-two-one] 1-2-1 패턴을 보면 { $square } 칸은 안전했어요.
        [one-two-two-one] 1-2-2-1 패턴을 보면 { $square } 칸은 안전했어요.
        [two-numbers] 두 숫자를 함께 보면 { $square } 칸은 안전했어요.
        [mine-count] 남은 지뢰 수를 보면 { $square } 칸은 안전했어요.
       *[chain] 숫자를 차례로 따라가 보면 { $square } 칸은 안전했어요.
    }
replay-waiting-guess = 안전한 칸이 없어서 찍어야 했어요.
replay-waiting-tangled = 너무 복잡해서 어디가 안전했는지 알 수 없어요.
replay-wasted-outside = 판 바깥을 클릭했어요.
replay-wasted-chord = { $square }에서 주변 열기를 했지만 아무것도 열리지 않았어요.
replay-wasted-open = { $square } 칸을 클릭했지만 아무것도 열리지 않았어요.
replay-wasted-flag = { $square } 칸을 우클릭했지만 깃발이 꽂히지 않았어요.
replay-flag-taken-off = { $square }의 깃발을 다시 뺐어요.

## Replays in files

replay-export = 모든 클릭과 시간을 담은, 다른 지뢰찾기용 리플레이예요. 지뢰 위치가 드러나요.
replay-cut-short = 이 { $format } 리플레이는 끝부분이 잘려 있어요. 다시 저장하거나 복사하세요.
replay-version = 이 { $format } 리플레이는 읽을 수 없는 버전이에요.
replay-header = 이 { $format } 리플레이는 헤더가 손상되어 열 수 없어요.
replay-size = 이 { $format } 리플레이는 { $size } 판인데, 각 변은 2~100칸이어야 해요.
replay-one-sided = 이 { $format } 리플레이의 판에는 지뢰가 없거나 안전한 칸이 없어요.
replay-mine = 이 { $format } 리플레이는 손상되었어요. { $number }번째 지뢰가 판 밖에 있거나 다른 지뢰와 겹쳐요.
replay-mine-count = 이 { $format } 리플레이는 손상되었어요. 지뢰가 헤더에는 { $stated }개, 판에는 { $found }개예요.
replay-event = 이 { $format } 리플레이는 손상되었어요. 알 수 없는 마우스 이벤트({ $kind })가 있어요.
replay-no-clicks = 이 { $format } 리플레이에서는 아무 칸도 열지 않았어요.
replay-too-many-clicks = 이 { $format } 리플레이는 클릭이 너무 많아요. { $most }번까지 열 수 있어요.
replay-other-bbbv = 파일에 적힌 3BV({ $stated })가 실제 판({ $found })과 달라요. 손상되었을 수 있어요.
replay-not-won = 파일에는 성공했다고 적혀 있지만 클릭대로는 판이 풀리지 않아요. 손상되었을 수 있어요.
replay-unfinished = 게임이 끝나기 전에 리플레이가 멈춰요.

## Minesweeper's controls

controls-title = 지뢰찾기 조작
controls-touch = 터치
controls-mouse = 마우스
controls-flags = 깃발
controls-long-press = 길게 누르기
controls-milliseconds = { $milliseconds } ms
controls-swap = 탭하면 깃발, 길게 누르면 열기
controls-square = 칸 크기
controls-fit = 창에 맞춤
controls-pixels = { $pixels }픽셀
controls-click-chords = 숫자를 클릭하면 주변 열기
controls-opens-on-press = 버튼을 누르는 순간 열기
controls-no-flags = 깃발 없이 플레이
controls-question-marks = 깃발을 빼면 물음표 남기기
controls-flag-mode = 깃발 모드
controls-aim = 지뢰가 없는 칸을 모두 여세요. 숫자는 주변의 지뢰 개수예요.
controls-how-to-flag = 칸을 길게 누르거나 우클릭하면 깃발을 꽂아요.
controls-how-to-flag-swapped = 칸을 탭하면 깃발을 꽂고, 길게 누르면 열어요.

## Difficulty

difficulty-title = 난이도
difficulty-name =
    { $difficulty ->
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
       *[none] 무관
    }
difficulty-promise =
    { $difficulty ->
        [easy] 첫 칸에서 빈 영역이 열리고, 나머지는 숫자를 하나씩만 봐도 풀려요.
        [medium] 찍을 필요는 없지만, 두 숫자를 함께 봐야 하는 곳이 있어요.
       *[hard] 찍을 필요는 없지만, 여러 숫자를 이어 보거나 남은 지뢰를 세어야 하는 곳이 있어요.
    }
difficulty-deal =
    { $difficulty ->
        [easy] 찍기 없음, 쉬움
        [medium] 찍기 없음, 보통
       *[hard] 찍기 없음, 어려움
    }
difficulty-try-any = 난이도 무관

## Minesweeper's figures

figures-title = 통계
figures-board = 판
figures-preset =
    { $preset ->
        [beginner] 초급
        [intermediate] 중급
       *[expert] 고급
    }
figures-deal = 배치
figures-none = 이 판에서 한 게임을 마치면 통계가 쌓이기 시작해요.
figures-no-wins = 도움 없이 한 판 이기면 볼 수 있어요.
figures-totals = { $games }판 중 { $wins }승. 최다 연승: { $streak }.
figures-measure =
    { $measure ->
        [win-rate] 승률
        [streak] 연승
        [time] 시간
        [speed] 3BV/s
       *[efficiency] 효율
    }
figures-caption =
    { $measure ->
        [win-rate] 선은 최근 { $games }판 중 도움 없이 이긴 비율이에요.
        [streak] 도움 없이 연달아 이긴 횟수예요.
       *[other] 점은 이긴 게임이고, 선은 최근 { $games }판의 평균이에요.
    }
figures-course = 추세는 { $first }에서 { $last }까지 이어져요.
figures-seconds = { $seconds }초
figures-percent = { $percent }%
figures-best-times = 최고 기록
figures-delete = { $time } 기록 삭제
figures-restore = 복원
figures-deleted = 삭제한 기록 { $count }개

## The board of the day

daily-title = 오늘의 판
daily-about = { $number }일 차. 모두가 같은 판을 풀고, 찍을 필요는 없어요. 첫 시도만 기록돼요.
daily-not-yet = { $number }일 차 판은 아직 나오지 않았어요. 오늘은 { $today }일 차예요.
daily-board = { $size }, 지뢰 { $mines }개
daily-aim = { $number }일 차 판이에요. 첫 시도만 기록되고, 첫 칸을 열면 시간이 흘러요.
daily-cleared =
    { $helped ->
        [yes] { $time } 만에 클리어(도움받음)
       *[no] { $time } 만에 클리어
    }
daily-lost =
    { $helped ->
        [yes] { $percent }%에서 지뢰 폭발(도움받음)
       *[no] { $percent }%에서 지뢰 폭발
    }
daily-shared = Takeback 지뢰찾기, { $number }일 차, { $preset }
daily-share = 결과 공유
daily-copied = 복사됨
daily-copy-by-hand = 복사할 내 결과

## Pattern practice

practice-title = 패턴 연습
practice-of = 연습: { $pattern }
practice-pattern =
    { $pattern ->
        [one-number] 숫자 하나
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [two-numbers] 기타 두 숫자
        [chain] 연쇄
       *[mine-count] 남은 지뢰 수
    }
practice-rule =
    { $pattern ->
        [one-number] 지뢰를 다 찾은 숫자의 나머지 주변 칸은 안전해요.
        [one-one] 표시된 숫자에서 깃발 수를 빼면 1-1이에요. 한쪽의 지뢰가 곧 다른 쪽의 지뢰예요.
        [one-two] 표시된 숫자에서 깃발 수를 빼면 1-2가 나와요. 함께 닿은 지뢰는 하나뿐이니, 나머지 하나는 2에만 닿아 있어요.
        [one-two-one] 표시된 숫자에서 깃발 수를 빼면 1-2-1이에요. 지뢰는 두 1 옆에 있어요.
        [one-two-two-one] 표시된 숫자에서 깃발 수를 빼면 1-2-2-1이에요. 지뢰는 두 2 옆에 있어요.
        [two-numbers] 표시된 숫자를 비교하세요. 함께 닿은 칸에 필요한 지뢰 수를 알면 나머지가 정해져요.
        [chain] 숫자 두 개로는 부족해요. 표시된 숫자를 차례로 따라가 보세요.
       *[mine-count] 지뢰가 몇 개 남았고, 그중 몇 개가 숫자에 필요한지 세어 보세요.
    }
practice-aim =
    { $mixed ->
        [yes] 실전에서 뽑은 10문제예요. 문제마다 안전한 칸 하나를 최대한 빨리 여세요. 오래 걸리는 패턴이 더 자주 나와요.
       *[no] 실전에서 뽑은 10문제예요. 문제마다 안전한 칸 하나를 최대한 빨리 여세요.
    }
practice-ready = 준비됐나요?
practice-task = 안전한 칸을 여세요
practice-wrong = 거기가 아니에요
practice-shown = 여기예요
practice-over = 라운드 종료
practice-start = 시작
practice-next = 다음
practice-again = 다시 하기
practice-mines = 지뢰
practice-time = 시간
practice-right = 정답! { $pattern }, { $seconds }초.
practice-not-safe = { $square } 칸은 안전하다고 확신할 수 없어요.
practice-safe = 안전한 칸: { $squares }.
practice-progress = { $done }/{ $total } 완료, 정답 { $right }개
practice-score = { $total }개 중 { $right }개 정답
practice-pace = 정답까지 보통 { $seconds }초 걸렸어요.
practice-no-pace = ‘배우기’의 레슨에서 패턴을 익힐 수 있어요.
practice-patterns = 패턴
practice-mix = 섞어서, 느린 패턴은 더 자주
practice-skill = { $seconds }초, 정답 { $right }/{ $total }
practice-untried = 아직 안 함
practice-button = 연습

## Live games

live-friend-online = 온라인 친구
live-they-start = 친구
live-alone = 혼자서
live-company = 함께할 사람
live-race-promise = 둘 다 찍을 필요 없는 같은 판을 받아요. 먼저 다 풀면 이기고, 지뢰를 밟으면 져요.
live-invite-heading = 친구 초대
live-invite-watchers = 관전자 초대
live-invite-how = 이 링크를 보내거나 코드를 스캔하게 하세요.
live-invite-label = 초대 링크
live-invite-code = 초대 링크 QR 코드
live-invite-send = 링크 보내기
live-invite-copied = 복사했어요.
live-invite-by-hand = 상자에서 링크를 복사하세요.
live-invite-only-here = 이 주소는 이 컴퓨터에서만 열려요. 다른 기기를 초대하려면 네트워크 주소로 페이지를 여세요.
live-invited = 대국에 초대받았어요
live-invited-race = 속도 대결에 초대받았어요
live-you-start = 내가 먼저 둬요.
live-friend-starts = 친구가 먼저 둬요.
live-clock = 각자 { $minutes }분, 매 수 { $seconds }초 추가.
live-opening = 오프닝 룰: { $name }.
live-your-name = 내 이름(선택)
live-join = 참가
live-close = 닫기
live-not-found-heading = 게임을 찾는 중
live-not-found = 친구가 페이지를 열면 나타나요. 초대는 일주일 동안 유효해요.
live-connecting = 연결 중…
live-waiting = 친구가 들어오기를 기다리고 있어요.
live-seat-open = 자리가 비어 있어요.
live-resign-question = 기권할까요? 친구가 이기게 돼요.
live-connected = 연결됐어요.
live-watching = 관전 중이에요.
live-reconnecting = 연결이 끊겼어요. 다시 연결하는 중…
live-refused = 중계 서버가 지금은 요청을 받지 않아 잠시 뒤 다시 시도해요. 서버 메시지: “{ $reason }”
live-failed = 온라인 대전을 불러오지 못했어요.
live-retry = 재시도
live-you = 나
live-friend = 친구
live-host = 방장
live-guest = 손님
live-empty-seat = 빈자리
live-games-won = 이긴 횟수:
live-progress = { $percent }% 완료
live-mines-left = ⚑ { $count }
title-your-turn = 내 차례 · { $title }
live-status-waiting = 대기 중
live-status-dealing = 배치 중
live-status-not-dealt = 판을 찾지 못했어요
live-status-racing = 먼저 다 풀어 보세요
live-status-mine = 지뢰를 밟았어요
live-you-win = 승리
live-you-lose = 패배
live-name-wins = { $name } 승리
live-draw = 무승부
live-by-resignation = 기권으로 끝났어요.
live-on-time = 시간 초과로 끝났어요.
live-by-agreement = 합의로 끝났어요.
live-on-the-board = { $moves }수 만에 끝났어요.
live-cleared-first = 판을 다 풀어서 끝났어요.
live-by-a-mine = 지뢰가 터졌어요.
live-ask-takeback = 무르기 요청
live-play-again = 한 판 더
live-review = 복기
live-study = 이 게임 연구
live-back-to-game = 게임으로 돌아가기
live-looking-back = 다른 국면을 보고 있어요.
live-offered = { $offer ->
    [takeback] 친구가 마지막 수를 무르고 싶어 해요.
    [draw] 친구가 무승부를 제안했어요.
   *[rematch] 친구가 한 판 더 하고 싶어 해요.
}
live-offer-sent = { $offer ->
    [takeback] 무르기를 요청했어요.
    [draw] 무승부를 제안했어요.
   *[rematch] 한 판 더 하자고 요청했어요.
}
live-offer-declined = { $offer ->
    [takeback] 친구가 무르기를 거절했어요.
    [draw] 친구가 무승부를 거절했어요.
   *[rematch] 친구가 재대결을 거절했어요.
}
live-link-cut = 초대 링크가 잘려 있어요. 친구에게 다시 보내 달라고 하세요.
live-link-prepared = 온라인 대전은 새 판에서 시작하므로 링크에 돌, 수순, 지뢰 배치를 넣을 수 없어요.
live-no-relay = 이 사이트에는 중계 서버가 없어서 온라인 대전을 열 수 없어요.
live-relays-unreadable = 이 사이트의 relays.json 파일이 중계 서버 주소 목록이 아니어서 온라인 대전을 할 수 없어요.
live-not-begun = 아직 게임이 시작되지 않았어요.
live-only-watching = 두 자리가 모두 차서 관전만 할 수 있어요.
live-not-your-turn = 친구 차례예요.
live-not-until-the-end = 온라인 대전에서는 게임이 끝난 뒤에 할 수 있어요.
live-nothing-to-take-back = 아직 둔 수가 없어서 무를 게 없어요.
live-link-by-link = 이 사이트에는 중계 서버가 없어요. 한 수 둘 때마다 친구에게 링크를 보내세요.
live-race-by-link = 이 사이트에는 중계 서버가 없어서 링크를 주고받으며 겨뤄요. 판을 다 푼 뒤 ‘공유’로 보내세요.
live-link-not-live = 지금까지의 게임을 담은 링크이고, 온라인 대전 초대는 아니에요.
live-link-bad-relay = 이 초대에 적힌 중계 서버는 쓸 수 없어요. 주소가 wss://로 시작해야 해요.
live-relay-question = 친구가 이 서버를 통해 두고 싶어 해요:
live-relay-sees = 서버는 IP 주소를 볼 수 있지만, 수와 이름은 볼 수 없어요.
live-relay-allow = 연결
live-not-connected = 연결되지 않았어요.
live-wrong-date = 이 기기의 시계가 틀려서 중계 서버가 거절했어요. 날짜와 시간을 맞춘 뒤 새 게임을 시작하세요.
live-here = 접속 중
live-away = 자리 비움
live-friend-is-away = 친구가 자리를 비웠어요.
live-may-claim = 친구가 1분째 자리에 없어요.
live-claim = 승리 받기
live-by-forfeit = 한 사람이 게임을 떠났어요.
live-status-unconfirmed = 확인 중
live-unconfirmed = 상대 페이지가 결과를 확인하기를 기다리고 있어요.
live-overruled = 친구 페이지에서 게임이 먼저 끝나서, 그 결과로 정해졌어요.
live-goes-on = 온라인 게임은 계속돼요. 홈에서 돌아갈 수 있어요.
live-goes-on-with-clock = 온라인 게임도 시계도 계속돼요. 1분 안에 홈에서 돌아가지 않으면 친구가 승리를 받을 수 있어요.
live-move-not-sent = 온라인 대국의 마지막 수가 아직 전송되지 않았습니다. 홈에서 대국으로 돌아가면 전송됩니다.
live-invite-stays-open = 초대는 그대로 열려 있어요. 브라우저의 뒤로 가기로 돌아갈 수 있어요.
live-invite-is-gone = 이 브라우저에서는 그 온라인 게임에 더 이상 들어갈 수 없어요. 여기서 두는 수는 전송되지 않아요.
live-say = 한마디 하기
live-phrase = { $phrase ->
    [hello] 안녕하세요!
    [good-luck] 잘 부탁해요!
    [nice-move] 좋은 수예요!
    [oops] 앗!
    [one-moment] 잠깐만요.
    [good-game] 좋은 승부였어요!
    [thanks] 고마워요!
   *[bye] 잘 가요!
}
live-said = { $name }: { $phrase }
live-give-time = 15초 주기
live-you-gave-time = 15초를 줬어요.
live-gave-time = { $name } 님이 15초를 줬어요.
play-by-link = 링크로 두기
play-by-link-how = 한 수 둘 때마다 친구에게 링크를 보내요. 실시간으로 두려면 설정에서 중계 서버를 정하세요.
play-by-link-race = 판을 다 푼 뒤 ‘공유’를 누르세요. 친구도 같은 판을 풀고 시간을 견줘요.
send-your-move = 내 수 보내기
own-relay = 온라인 게임용 중계 서버
own-relay-how = 선택 사항이에요. 써도 되는 Nostr 릴레이 주소를 넣으세요. wss://로 시작해요.
own-relay-used = 내가 시작하는 게임은 { $host } 서버를 거쳐요.
own-relay-bad = 중계 서버 주소가 아니에요. wss:// 뒤에 서버 이름을 적어야 해요.
own-relay-not-kept = 브라우저가 주소를 저장하지 못했어요.
mines-race-won = 이 경주에서 이겼어요.
mines-race-lost = 이 경주는 친구가 이겼어요.

## Sharing: the sheet, an embed (a board in another web page), and paper

share-embed = 퍼가기
share-picture = 그림
share-print = 인쇄물
share-copy = 링크 복사
share-link-plain = 링크를 열면 지금 판이 그대로 나와요.
share-link-whole = 링크는 이 국면에서 열리고 이름, 변화도, 해설, 기호도 함께 담겨요.
share-line = 이 수순만
share-line-about = 이 국면까지의 수만 담겨요.
share-too-long = 링크가 { $count }자라서 일부 메신저에서는 너무 길어요.
share-too-large = 이 기보는 너무 커서 링크에 담을 수 없어요.
share-gif = 한 수씩 움직이는 그림이에요.
share-gif-busy = 그리는 중…
note-code-copied = 코드를 복사했어요.
error-link-damaged = 링크가 손상됐거나 잘렸어요.
error-link-too-large = 링크의 내용이 한도를 넘어요.
alert-link-notes = 이름, 변화도, 해설은 빠졌어요. { $reason }
embed-about = 코드를 웹 페이지에 붙여 넣으면 이 판이 나타나요.
embed-scheme = 밝기
embed-as-reader = 보는 사람에 맞춤
embed-light = 밝게
embed-dark = 어둡게
embed-copy = 코드 복사
embed-full-page = Takeback에서 열기
embed-mines-left = 남은 지뢰: { $count }
go-to-start = 처음으로
go-to-end = 끝으로
print = 인쇄
print-about = 흑백이며 A4나 레터 용지에 맞아요. 그림 { $count }개.
print-discs = 빨간 말은 검은색, 노란 말은 흰색으로 인쇄돼요.
print-diagram = 그림 { $number }
print-move = { $number }수
print-moves = { $first }~{ $last }수
print-variation = 그림 { $number }의 변화예요.
print-cut = 그림 { $count } 이후는 생략했어요.

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = 퍼즐 만들기
study-setup-no-win = { side-name }의 필승 수순을 찾지 못했어요. 누구 차례인지 확인하거나 공격을 보강하세요.
puzzle-edit = 고치기
puzzles-teaching = 수업용
set-title = 퍼즐 묶음
set-own = 내 묶음
set-own-count = 내 묶음({ $count })
set-own-about = 링크 하나에 여러 퍼즐
set-add = 내 묶음에 추가
set-empty = 묶음이 비어 있어요. 퍼즐의 메뉴에서 추가하거나 국면을 만들어 퍼즐로 바꾸세요.
set-full = 한 묶음에는 { $most }개까지 담을 수 있어요.
set-name = 제목
set-try = 풀어 보기
set-clear = 모두 빼기
set-remove = { $number }번 퍼즐 빼기
set-place = 퍼즐 { $number }/{ $count }
set-skip = 건너뛰기
set-show-score = 점수 보기
set-at-stake = 힌트 없이 한 번에 풀어야 점수가 돼요.
set-missed = 이 퍼즐은 점수가 되지 않아요.
set-over = 마지막 퍼즐이었어요.
worksheet = 학습지
worksheet-tile = 인쇄용 퍼즐
worksheet-about = 한 쪽에 여섯 문제씩, 문제마다 QR 코드가 있어요. 정답은 마지막 쪽에 있어요.
worksheet-theme = 유형
worksheet-any-theme = 섞어서
worksheet-solving = 정답을 찾는 중…
worksheet-name = 이름:
worksheet-answers = 정답
worksheet-no-answer = 정답을 찾지 못했어요.
worksheet-other-answers = 괄호 안은 수비 쪽의 수예요. 다른 답도 맞을 수 있으니 문제의 코드를 스캔해 확인해 보세요.
embed-needs-page = 전체 페이지에서 열어야 해요.

## Four in a row

game-four-in-a-row = 사목
rule-gravity = 중력
look-discs = 원반
aim-gravity = 세로줄에 말을 떨어뜨리세요.
gravity-floating = { $square } 아래가 비어 있어서 말을 놓을 수 없어요.
gravity-discs-have-fallen = 링크에서 { $square }의 말 아래가 비어 있어요. 말을 아래로 떨어뜨렸어요.
gravity-column-full = 그 세로줄은 가득 찼어요.
gravity-no-pass = 중력 규칙에서는 패스할 수 없어요.
keys-drop-effect = 사목에서 그 세로줄에 말 떨어뜨리기
square-wins-in = { $count }수 만에 승리
square-loses-in = { $count }수 만에 패배
evaluation-each-column = 세로줄마다 결과와 이기는 쪽에 필요한 수가 표시돼요.
hint-stacks = 위아래로 겹친 위협 두 개를 만들어요. 아래를 막으면 위가 열려요.
idea-stacks = 한 세로줄에 위아래로 겹친 위협 두 개를 만드세요.
hint-odd-row = { $square }에 위협을 만들어요. 판이 차면 홀수 줄은 보통 { side-name } 차지예요.
hint-even-row = { $square }에 위협을 만들어요. 판이 차면 짝수 줄은 보통 { side-name } 차지예요.
hint-avoids = { $square } 자리를 피해요. 거기 두면 { other-subject } 바로 위에 두어 이겨요.
lesson-falling-discs = 떨어지는 말
lesson-falling-discs-teaching = 말은 세로줄 맨 아래로 떨어져요. 가로, 세로, 대각선으로 4개를 이으면 이겨요.
lesson-falling-discs-tip = 같은 색 말 3개가 한 줄에 있고, 넷째 칸에 지금 둘 수 있는 곳을 찾으세요.
lesson-two-at-once = 한 번에 둘
lesson-two-at-once-teaching = 위협 하나는 막기 쉬워요. 한 수로 둘을 만드세요. 나란히 놓아도, 위아래로 겹쳐도 돼요.
lesson-two-at-once-tip = 이길 수 있는 칸이 두 개 생기는 수를 찾으세요.
exercise-two-at-once = 한 수로 위협 두 개를 만드세요.
lesson-under-a-threat = 위협의 아래 칸
lesson-under-a-threat-teaching = 내 말은 다음 말의 발판이 돼요. 상대가 이기는 칸 바로 아래에는 두지 마세요.
lesson-under-a-threat-tip = 말을 떨어뜨리기 전에 그 위 칸을 보세요.
lesson-odd-and-even = 홀수 줄과 짝수 줄
lesson-odd-and-even-teaching = 판이 차면 빨강은 보통 1, 3, 5번째 줄을, 노랑은 2, 4, 6번째 줄을 차지해요. 내 줄에서 기다리는 위협은 결국 이길 때가 많아요.
lesson-odd-and-even-tip = 한 줄에 3개를 만들고, 빈칸이 아래에서 몇 번째 줄인지 세어 보세요.
exercise-own-row = 내 줄에서 기다리는 위협을 만드세요.
feedback-no-own-row = 그 수로는 내 줄에 위협이 남지 않아요.
gravity-proof-comment = 여기서 증명이 시작돼요. 바로 지는 수는 뺐어요.
ladder-either-side = 마스터는 먼저 두면 반드시 이기므로, 이기기만 하면 세 번째 별을 받아요.
mines-odds-elsewhere = 숫자에 닿지 않은 각 칸: { $percent }%.
prepare-draws = 무승부
