### Russian. This translation is model-made: see docs/languages.md.

## The page

language-name = Русский
language-missing = Не удалось загрузить язык «{ $name }». Проверьте соединение и обновите страницу.
page-loading = Загрузка…
page-crashed = Что-то пошло не так, и игру не продолжить. Ваши партии сохранены.
page-reload = Обновить страницу

## The buttons of every game

new-game = Новая игра
menu = Меню
home = Главная
home-continue = Продолжить
home-back = Вернуться к доске
home-today = Сегодня
home-play = Играть
home-improve = Стать сильнее
home-open-file = Партия, книга или запись
today-minefield = Сапёр
today-not-played = Ещё впереди
today-tried = Ещё раз
today-cleared = Пройдено
today-exploded = Взрыв
today-my-streak = Моя серия
today-no-streak = Начните серию
today-streak = { $count ->
    [one] { $count } день подряд
    [few] { $count } дня подряд
   *[many] { $count } дней подряд
}
today-longest = { $count ->
    [one] Рекорд: { $count } день
    [few] Рекорд: { $count } дня
   *[many] Рекорд: { $count } дней
}
today-about = Каждый день решайте задачу или проходите минное поле. Новые появляются в { $time }.
today-done = выполнено
today-previous-month = Предыдущий месяц
today-next-month = Следующий месяц
today-shared = Takeback, день { $number }
today-shared-puzzle = { $first ->
    [yes] Задача решена с первой попытки
   *[no] Задача решена
}
learn = Уроки
puzzles = Задачи
my-games = Мои партии
share = Поделиться
settings = Настройки
game-file = Файл партии
undo = Отменить
hint = Подсказка
go-back = Назад
go-forward = Вперёд
more = Ещё
open-file = Открыть файл…
open-export = Экспорт…
move-box = Ход
move-box-prompt = Введите ход
move-box-close = Закрыть поле ввода
dismiss = Скрыть
dismiss-note = Скрыть сообщение
retry = Повторить
thinking = Думаю…
tap-again = Коснитесь { $square } ещё раз для хода.

## Previews

preview-previous = Предыдущий ход варианта
preview-next = Следующий ход варианта
preview-place = { $number } из { $count }
preview-close = Закрыть просмотр

## An opened file

file-dismiss = Скрыть замечания к файлу
file-size = Размер
encoding = Кодировка
encoding-guess = Автоматически
file-other-games = Другие партии

## The parts of the page

board = Игровое поле
coach = Тренер
history = История
history-purpose = Здесь появятся ваши ходы. Нажмите на любой, чтобы вернуться и сыграть иначе: ни один вариант не пропадёт.
history-start = Начало
history-branch = Ветка { $played }
history-delete-branch = Удалить ветку с хода { $played }
history-undo-delete = Восстановить

## The panels of five in a row

play-the-computer = Игра с компьютером
aim-takeback = Любой ход можно взять назад.
player-change = Сменить игрока
player-games-won = побед:
seat-title = Кто играет?
seat-played-by = Кто играет за { side-short }?
seat-person = Человек
seat-person-about = На этом устройстве.
seat-reset-score = Сбросить счёт
seat-reset-question = Обнулить счёт между этими игроками? Партии сохранятся.
danger-think-again = Подумать ещё
danger-play-anyway = Всё же сыграть
preview-add = Добавить в историю
hint-show-line = Показать вариант
computer-waits = Компьютер ждёт, пока вы смотрите ходы.
computer-go-on = Продолжить
computer-move-now = Поторопить
play-again = Ещё раз
next-level = Дальше: { $level }
analysis-waiting = Ждём хода компьютера.
analysis-depth = Глубина { $depth }
chances-of = Шансы { side-short }

## The panel of a review

review = Разбор
review-running = Идёт разбор партии…
review-cancel = Отмена
review-progress = Разобрано позиций
review-close = Закрыть разбор
review-deeper = Искать глубже
review-start = Посмотреть
review-resume = Вернуться к разбору
chart = Шансы по ходу партии
chart-yours = Ваши шансы
chart-value = Ход { $number }: у { side-short } { $percent }%
task-place = { $number } из { $count }
task-previous = Предыдущий момент
task-next = Дальше
task-done = Готово
task-show-answer = Ответ
task-try-again = Ещё раз
task-why = Почему?
task-play-on = Доиграть

## The settings of five in a row

settings-warn = Предупреждать, если ход ведёт к проигрышу за два хода
pieces = Фишки
settings-thinking-time = Время Мастера на ход
settings-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунды
}

## The panels of Minesweeper

mines-counter = Мины
mines-time = Время
mines-restart = Заново
mines-flag-mode = Флажки
mines-odds = Шансы
mines-same-board = Переиграть поле
mines-try-fewer = { $count ->
    [one] Взять { $count } мину
    [few] Взять { $count } мины
   *[many] Взять { $count } мин
}
mines-allow-guessing = С угадыванием
mines-take-it-back = Вернуть ход
mines-show-why = Почему?
proof-by-steps = По шагам
proof-previous = Предыдущий шаг
proof-next = Следующий шаг
proof-place = Шаг { $number } из { $count }
proof-close = Закрыть объяснение

## The buttons of lessons and puzzles

lessons-all = Все уроки
lessons-next = Дальше: { $title }
lessons-all-done = Все уроки пройдены
lessons-progress = Пройдено уроков
lesson-done = пройден
lesson-next-step = Дальше
lesson-next = Следующий урок
lesson-play-minesweeper = Играть в «Сапёра»
lesson-try-puzzle = Решить задачу
puzzle-try-again = Ещё раз
puzzle-solved = Решено
puzzle-next = Следующая
puzzle-another = Другая задача
puzzle-whole-board = Вся доска
puzzles-all = Все задачи
puzzles-difficulty = Сложность
puzzles-my-level = Мой уровень
puzzles-theme = Или выберите тему
puzzles-more = Ещё задачи
puzzles-own = Из моих партий
puzzles-own-none = Разберите свою партию, и упущенные шансы станут здесь задачами.

## Sheets

close = Закрыть
cancel = Отмена
settings-language = Язык
settings-theme = Тема
settings-sound = Звук и вибрация
settings-coordinates = Координаты на всех досках
settings-move-numbers = Показывать номера ходов
settings-threats = Показывать угрозы: квадрат на четвёрках, треугольник на открытых тройках
settings-aim-first = На мелких клетках первое касание — прицел, второе — ход
choose-game = Выберите партию
choose-game-count = { $count ->
    [one] В файле { $count } партия.
    [few] В файле { $count } партии.
   *[many] В файле { $count } партий.
}
choose-game-files = Файлов: { $number }. Откройте один или добавьте все.
choose-game-add-all = Добавить все в коллекцию
choose-game-add-own = Добавить все в «Мои партии»
choose-game-own = Это мои партии
choose-game-rule = Правила, если не указаны
choose-game-prompt = Имя или номер
choose-game-first-only = Показаны только первые { $number }. Добавьте все, чтобы искать по всем партиям.
filter = Фильтр
export = Экспорт
export-sgf = Вся партия, со всеми ветками.
export-psq = Главный вариант, для Piskvork.
export-moves-name = Строка ходов
export-moves = Главный вариант текстом.
export-mbf = Поле для других версий «Сапёра». Неоконченная партия после этого считается сыгранной с помощью.
share-link = Ссылка
share-by-hand = Браузер не дал отправить или скопировать ссылку. Скопируйте её отсюда.

## Keys

keys = Клавиши
keys-arrows = Стрелки
keys-arrows-effect = Перемещение по полю. Вне поля влево и вправо — ход назад и вперёд
keys-ends = Home, End
keys-ends-effect = К краям строки. Вне поля — в начало и в конец партии
keys-play = Enter, Space
keys-play-effect = Сделать ход в клетку
keys-flag-effect = Поставить или снять флажок
keys-step = , и .
keys-step-effect = Назад и вперёд
keys-jump = < и >
keys-jump-effect = В начало и в конец
keys-undo-effect = Отменить, вернувшись к своему ходу
keys-type-effect = Ввести ход: h8, строку и столбец (2 3) или flag c4
keys-board-effect = Перейти к полю
keys-new-game-effect = Новая игра с теми же настройками
keys-list-effect = Этот список

## My games

library-prompt = Название, игрок или турнир
library-select = Выбрать: { $title }
library-select-all = Выбрать все
library-rename = Переименовать: { $title }
library-name = Название
library-save = Сохранить
library-delete = Удалить: { $title }
library-delete-selected = Удалить ({ $count })
library-undo-delete = Восстановить ({ $count })
library-show-more = Показать ещё
collection = Коллекция
collection-unnamed = Вставленные партии
collection-rename = Переименовать коллекцию
collection-delete = Удалить коллекцию
collection-undo-delete = Вернуть: { $title }
collection-damaged = Часть партий этой коллекции не читается. Импортируйте её файлы или резервную копию ещё раз.
search-in = Партии
search-everything = Все партии
search-filters = Фильтры
search-any = Не важно
search-player = Игрок
search-side = Цвет
search-years = Год или 2015-2020
search-opening = Дебют
search-found = В коллекциях: { $number }
selection-export = Экспорт: { $number }
selection-review = Разбор: { $number }
selection-exported = Экспортировано партий в SGF: { $number }.
selection-no-minesweeper = «Сапёр» в SGF не сохраняется.
selection-reviewed = Разобрано партий: { $done } из { $total }
selection-close-review = Закрыть разбор
selection-lost-by = проигрывает ход { $number }, { $square } ({ side-name })
selection-mistake = похоже, ошибка — ход { $number }, { $square } ({ side-name })
selection-no-mistake = решающая ошибка не найдена
library-throwaways = { $count ->
    [one] { $count } проигранная или брошенная партия в «Сапёра»
    [few] { $count } проигранные или брошенные партии в «Сапёра»
   *[many] { $count } проигранных или брошенных партий в «Сапёра»
}
library-may-be-evicted = Браузер может удалить их, если ему не хватит места или вы долго не будете заходить. Сделайте резервную копию. Поможет и добавление сайта на главный экран, но там он может открыться без партий. Сначала сохраните копию, а потом загрузите её там.
trash-title = Недавно удалённые
trash-kept = Удалённые партии и ветки хранятся здесь { $days } дней.
trash-restore = Восстановить
trash-purge = Удалить навсегда
trash-purge-all = Удалить всё навсегда…
trash-confirm = Да, удалить навсегда ({ $count })
trash-branch-from = Ветка от { $square }: { $title }
trash-branch = Ветка: { $title }
trash-deleted-on = удалена { $date }
trash-takes-room = Удалённые партии занимают место, пока вы не удалите их навсегда в разделе «Недавно удалённые».
backup-export = Сохранить копию
backup-import = Загрузить копию…
import-files = Добавить файлы…
import-folder = Добавить папку…
import-cancel = Отменить импорт
import-progress = Импортировано партий
results-against = Уровень
results-won = Побед
results-won-with-help = Побед с помощью
results-drawn = Ничьих
results-lost = Пораж.
results-best-time = Рекорд

## New game

new-game-kind = Игра
new-game-opponent = Соперник
new-game-computer = Компьютер
new-game-two-people = Вдвоём
new-game-level = Уровень
new-game-who-starts = Кто начинает
new-game-i-start = Я
new-game-computer-starts = Компьютер
new-game-toss = Жребий
new-game-x-starts = Крестики
new-game-o-starts = Нолики
new-game-one-starts = Игрок 1
new-game-two-starts = Игрок 2
new-game-more = Другие параметры
new-game-width = Ширина
new-game-height = Высота
new-game-run = В ряд
new-game-mines = Мины
rule = Правила
new-game-fair-start = Равный старт: несколько камней уже стоят, и никто не впереди
new-game-deal = Расстановка
new-game-minefield = { $count ->
    [one] { $size }, { $count } мина
    [few] { $size }, { $count } мины
   *[many] { $size }, { $count } мин
}
new-game-play = Играть

## Lists and paragraphs

sentence-separator = {" "}
list-separator = ,{" "}
list = { $others } и { $last }

## The two sides, in each case. All four are plural; side-short is for tight places and after «за».

side-name = { $side ->
    [Red] Красные
    [Yellow] Жёлтые
    [Black] Чёрные
    [White] Белые
   *[mark] { $side }
}
side-short = { $side ->
    [Red] красных
    [Yellow] жёлтых
    [Black] чёрных
    [White] белых
   *[mark] { $side }
}
side-capital = { $side ->
    [Red] Красные
    [Yellow] Жёлтые
    [Black] Чёрные
    [White] Белые
    [X] Крестики
   *[O] Нолики
}
side-nominative = { $side ->
    [Red] красные
    [Yellow] жёлтые
    [Black] чёрные
    [White] белые
    [X] крестики
   *[O] нолики
}
side-genitive = { $side ->
    [Red] красных
    [Yellow] жёлтых
    [Black] чёрных
    [White] белых
    [X] крестиков
   *[O] ноликов
}
side-dative = { $side ->
    [Red] красным
    [Yellow] жёлтым
    [Black] чёрным
    [White] белым
    [X] крестикам
   *[O] ноликам
}
other-capital = { $other ->
    [Red] Красные
    [Yellow] Жёлтые
    [Black] Чёрные
    [White] Белые
    [X] Крестики
   *[O] Нолики
}
other-nominative = { $other ->
    [Red] красные
    [Yellow] жёлтые
    [Black] чёрные
    [White] белые
    [X] крестики
   *[O] нолики
}
other-genitive = { $other ->
    [Red] красных
    [Yellow] жёлтых
    [Black] чёрных
    [White] белых
    [X] крестиков
   *[O] ноликов
}
other-dative = { $other ->
    [Red] красным
    [Yellow] жёлтым
    [Black] чёрным
    [White] белым
    [X] крестикам
   *[O] ноликам
}
other-stones-dative = { $other ->
    [Red] красным фишкам
    [Yellow] жёлтым фишкам
    [Black] чёрным камням
    [White] белым камням
    [X] крестикам
   *[O] ноликам
}

## Squares, for a screen reader

square-empty = пусто
square-covered = закрыта
square-flag = флажок
square-mine = мина
square-winning = выигрышный ряд
square-forbidden = запрещено
square-last = последний ход
square-aimed = под прицелом
square-advised = рекомендуется
square-basis = часть подсказки
square-area = в области поиска
square-four = часть четвёрки
square-three = часть открытой тройки
square-exploded = взорвалась
square-wrong-flag = неверный
square-proved-mine = точно мина
square-mistake = сыграно в партии
square-question = знак вопроса
square-wrong-try = неверная попытка
square-move = ход { $number }
square-preview = ход { $number } в варианте, { side-nominative }
square-odds = вероятность мины { $percent }%
square-leads-to-win = ведёт к выигрышу
square-leads-to-draw = ведёт к ничьей
square-leads-to-loss = ведёт к проигрышу
square-candidate = вариант анализа { $letter }
square-chances = один из лучших ходов, шансы { $percent }%
square-win = выигр.
square-draw = ничья
square-loss = проигр.

## Moves in the history

move-open = откр.
move-chord = аккорд
move-flag = флаг
move-unflag = снят
verdict-mistake = ошибка?
verdict-missed-win = упущен выигрыш
verdict-losing = проигрыш

## The games

game-tic-tac-toe = Крестики-нолики
game-five-in-a-row = Пять в ряд
game-gomoku = Гомоку
game-renju = Рэндзю
game-caro = Каро
game-minesweeper = Сапёр
mines-beginner = Новичок
mines-intermediate = Любитель
mines-expert = Профессионал
title-row = { $run } в ряд, { $size }
title-row-with-rule = { $run } в ряд, { $size }, { rule-word }
title-mines-preset = Сапёр, { $preset }
title-mines-daily = Сапёр, день { $number }, { $preset }
title-mines = { $count ->
    [one] Сапёр, { $size }, { $count } мина
    [few] Сапёр, { $size }, { $count } мины
   *[many] Сапёр, { $size }, { $count } мин
}
title-puzzle = Задача

## Rules

rule-freestyle = Фристайл
rule-exact = Точный ряд
rule-caro-exact = Каро, ровно пять
rule-word = { $rule ->
   *[freestyle] фристайл
    [exact] точный ряд
    [renju] рэндзю
    [caro] каро
    [gravity] с гравитацией
    [caro-exact] каро, ровно пять
}
foul-name = { $foul ->
   *[overline] длинный ряд (шесть и больше)
    [two-fours] вилка 4×4 (две четвёрки сразу)
    [two-threes] вилка 3×3 (две открытые тройки сразу)
}
run-number = { $run ->
    [3] три
    [4] четыре
    [5] пять
   *[other] { $run }
}
aim-freestyle = Соберите { run-number } в ряд: по горизонтали, вертикали или диагонали.
aim-exact = Соберите ровно { run-number } в ряд. Ряд длиннее не выигрывает.
aim-renju = Соберите пять в ряд. Тому, кто ходит первым, запрещены вилки 3×3, 4×4 и длинный ряд.
aim-caro = Соберите пять в ряд, не закрытые с обоих концов, или шесть.
aim-caro-exact = Соберите ровно пять в ряд, не закрытые с обоих концов.
size-and-aim = { $size }. { $aim }
near-miss-overline = Ход { $square } дал длинный ряд, а он не выигрывает: нужно ровно { $run }.
near-miss-blocked = Пятёрка на { $square } закрыта с обоих концов и не выигрывает.
deal-no-guess = Без угадывания
deal-no-guess-promise = Первая клетка открывает область, а дальше хватит одной логики.
deal-opening = С областью
deal-opening-promise = Первая клетка открывает область. Дальше, возможно, придётся угадывать.
deal-safe = Безопасная
deal-safe-promise = В первой клетке мины нет. Дальше, возможно, придётся угадывать.

## Levels

level-random = Случайный
level-random-about = Ходит куда попало. Для первой партии.
level-easy = Лёгкий
level-easy-about = Строит свои ряды, а ваших часто не замечает.
level-casual = Любитель
level-casual-about = Часто мешает вам, но иногда забывает.
level-medium = Средний
level-medium-about = Закрывает ваши ряды, но ловушек не ставит.
level-skilled = Опытный
level-skilled-about = Думает на несколько ходов вперёд.
level-tough = Упорный
level-tough-about = Думает дальше, и обмануть его труднее.
level-hard = Сильный
level-hard-about = Ставит ловушки и разгадывает большинство ваших.
level-expert = Эксперт
level-expert-about = Не спеша готовится, а потом нападает.
level-ace = Ас
level-ace-about = Быстро замечает, как выиграть.
level-veteran = Ветеран
level-veteran-about = Наказывает даже за мелкие ошибки.
level-elite = Виртуоз
level-elite-about = Заранее разгадывает ваши планы.
level-champion = Чемпион
level-champion-about = Видит далеко вперёд. Сильнее только Мастер.
level-master = Мастер
level-master-about = Компьютер играет в полную силу.
ladder = Обыграйте всех
ladder-go-second = Хожу вторым
ladder-stars = Звезда за победу, звезда за победу без помощи и звезда за победу, когда ходите вторым.
ladder-draw = Здесь Мастера не обыграть, поэтому хватит ничьей.
ladder-older = Звёзды с золотым контуром — за прежние победы в любой игре.
stars = Звёзд: { $count } из 3.
stars-older = За прежние победы: { $count }.

## Pieces and themes

look-marks = X и O
look-stones = Камни
theme-wood = Дерево
theme-slate = Сланец
theme-jade = Нефрит
theme-ink = Тушь
theme-classic = Ретро

## The players' cards and the status

player-you = Вы
player-one = Игрок 1
player-two = Игрок 2
player-plays = за { side-short }
player-computer = компьютер
status-to-move = Ход { side-short }
status-thinking = { $side ->
    [Red] Красные думают…
    [Yellow] Жёлтые думают…
    [Black] Чёрные думают…
    [White] Белые думают…
   *[mark] { $side } думает…
}
status-finding-opening = Ищем равный старт…
status-wins = Победа { side-short }
status-draw = Ничья
seat-score = Побед: { $won }, поражений: { $lost }, ничьих: { $drawn }.
announce-move = Ход { $number }: { $played }.

## The end of a game of five in a row

game-over = Партия окончена.
ending-you-won = Вы победили!
ending-you-lost = Вы проиграли
ending-foul = Последний ход — фол по правилам рэндзю: { foul-name }.
ending-side-line = Это лишь проба. Результат партии прежний.
ending-side-line-alone = Это лишь проба. У партии результата нет.
ending-not-main-line = Это не главный вариант партии.
ending-between-people = Любой ход ещё можно взять назад.
ending-no-computer-move = Уровень «{ $level }» не ходил, это не в счёт.
ending-won-unaided = Вы обыграли уровень «{ $level }» без помощи.
ending-won-with-hints = Вы обыграли уровень «{ $level }» с подсказками.
ending-won-with-takebacks = Вы обыграли уровень «{ $level }» с отменой ходов.
ending-won-with-both = «{ $level }» обыгран с подсказками и отменой.
ending-lost = «{ $level }» победил. Разбор покажет почему.
ending-drew = Вы сыграли вничью с уровнем «{ $level }».
recorded-draw = Записанный результат — ничья.
recorded-win = Записанный результат — победа { side-genitive }.

## A game of Minesweeper

status-unopened = Откройте клетку
status-start-at = Начните с { $square }
status-dealing = Ставим мины…
status-sweeping = Очистите поле
status-won = Вы победили
status-lost = Вы попали на мину
status-lost-by-risk = Мина: лишний риск
status-lost-avoidably = Мина: можно было избежать
status-lost-by-luck = Мина: не повезло
first-square-given = Откройте { $square }: это безопасное начало для этого поля.
first-square-unknown = Мины расставлены заранее, так что первый ход в любом случае наугад.
first-square-any = Откройте любую клетку, например { $square }. В первой мины не бывает.
mines-best-time = Новый рекорд!
mines-cleared = Поле очищено
mines-exploded = Это была мина
mines-side-line = Это ещё одна попытка. Результат партии остаётся прежним.
mines-figures = { $seconds } с · 3BV { $bbbv } · { $speed } 3BV/с · эффективность { $percent }%
mines-figures-with-help = { $figures } · с помощью
announce-opened = { $played }: { $number }. Открыто: { $opened }, осталось: { $left }.
announce-flagged = { $played }. Осталось мин: { $count }.

## Puzzles

puzzle-to-move = Ход { side-short }.
puzzle-wrong = Не то.
puzzle-right = Решено!
puzzle-renju = Правила рэндзю: чёрным запрещены вилки 3×3, 4×4 и ряд из шести.
puzzle-rule = Правило: { $name }.
goal-win = { $count ->
    [one] Выиграйте в { $count } ход.
    [few] Выиграйте в { $count } хода.
   *[many] Выиграйте в { $count } ходов.
}
goal-hold = Защититесь: остановите атаку.
ruling-right = Верно. Продолжайте.
ruling-solved = Решено.
ruling-loses = Тогда у { other-genitive } есть { sure-win }.
ruling-ends-game = Так партия кончается без победы.
ruling-out-of-moves = Это был последний ход, и он не выигрывает.
ruling-answered = { $count ->
    [1] { other-capital } отвечают { $square }, и за один оставшийся ход не выиграть.
    [one] { other-capital } отвечают { $square }, и не видно выигрыша за оставшийся { $count } ход.
    [few] { other-capital } отвечают { $square }, и не видно выигрыша за оставшиеся { $count } хода.
   *[many] { other-capital } отвечают { $square }, и не видно выигрыша за оставшиеся { $count } ходов.
}
puzzle-name = Задача { $number }
puzzle-own-name = Задача { $number } из моих партий
puzzle-daily = Задача дня
puzzles-solved = Решено { $solved } из { $count }
puzzle-unrated = Эта задача не меняет ваш рейтинг.
puzzle-details = { $themes } · сложность { $points }.
rating-at-first = Ваш рейтинг пока { $points }. Решите задачу с первой попытки, и он вырастет.
rating-short = Рейтинг { $points }
rating = { $count ->
    [one] Ваш рейтинг — { $points } после { $count } задачи.
    [few] Ваш рейтинг — { $points } после { $count } задач.
   *[many] Ваш рейтинг — { $points } после { $count } задач.
}
rating-change = Ваш рейтинг: { $points } ({ $change }).
rating-at-stake = Ошибка или подсказка снизит ваш рейтинг.
rating-missed = Задача засчитана как нерешённая.
tactic-attack = Атака
tactic-defence = Защита
tactic-fours = Выигрыш четвёрками
tactic-four-three = Вилка 4×3
tactic-two-threes = Вилка 3×3
tactic-two-fours = Вилка 4×4
tactic-quiet-move = Тихий ход
tactic-forbidden-point = Фол
tactic-about = { $theme ->
    [attack] Найдите выигрыш
    [defence] Не дайте выиграть
    [fours] Четвёрка за четвёркой
    [four-three] Четвёрка и тройка сразу
    [two-threes] Две тройки сразу
    [two-fours] Две четвёрки сразу
    [quiet-move] Подготовьте удар
    [four-in-a-row] Фишки падают вниз
    [renju] У чёрных есть запреты
   *[forbidden-point] Куда чёрным нельзя
}
puzzle-run-title = На время
puzzle-run-detail = Три минуты
puzzle-run-about = Решите как можно больше за три минуты. Задачи всё труднее. Ошибка отнимает { $seconds } с.
puzzle-run-ready = Готовы?
puzzle-run-start = Начать
puzzle-run-restart = Начать заново
puzzle-run-score = решено
puzzle-run-time-left = Оставшееся время
puzzle-run-skip = Пропустить (минус { $seconds } с)
puzzle-run-missed = Мимо! Минус { $seconds } с.
puzzle-run-no-hints = В задачах на время подсказок нет.
puzzle-run-over = Время вышло!
puzzle-run-solved = { $count ->
    [one] Решена { $count } задача
    [few] Решены { $count } задачи
   *[many] Решено { $count } задач
}
puzzle-run-misses = Промахов: { $count }.
puzzle-run-record = Это ваш новый рекорд!
puzzle-run-to-beat = Ваш рекорд — { $best }.
puzzle-run-best = Рекорд: { $best }

## Shapes, in the nominative and the accusative

five-name = { $run ->
    [3] три в ряд
    [4] четыре в ряд
    [5] пятёрка
    [6] шесть в ряд
   *[other] { $run } в ряд
}
five-accusative = { $run ->
    [5] пятёрку
   *[other] { five-name }
}
four-name = { $run ->
    [3] двойка
    [4] тройка
    [5] четвёрка
    [6] пятёрка
   *[other] линия из { LESS($run, 1) }
}
four-accusative = { $run ->
    [3] двойку
    [4] тройку
    [5] четвёрку
    [6] пятёрку
   *[other] линию из { LESS($run, 1) }
}
open-three-name = { $run ->
    [3] открытая единица
    [4] открытая двойка
    [5] открытая тройка
    [6] открытая четвёрка
   *[other] открытая линия из { LESS($run, 2) }
}
open-three-accusative = { $run ->
    [3] открытую единицу
    [4] открытую двойку
    [5] открытую тройку
    [6] открытую четвёрку
   *[other] открытую линию из { LESS($run, 2) }
}
shape-name = { $shape ->
   *[quiet] тихий ход
    [open-three] { open-three-name }
    [four] { four-name }
    [two-threes] { $run ->
        [5] вилка 3×3
       *[other] { open-three-name } сразу в двух направлениях
    }
    [four-three] { $run ->
        [5] вилка 4×3
       *[other] сразу { four-name } и { open-three-name }
    }
    [open-four] открытая { four-name }
    [two-fours] { $run ->
        [5] вилка 4×4
       *[other] двойная { four-name }
    }
    [five] { five-name }
}
shape-accusative = { $shape ->
   *[quiet] позицию без угроз
    [open-three] { open-three-accusative }
    [four] { four-accusative }
    [two-threes] { $run ->
        [5] вилку 3×3 (две открытые тройки)
       *[other] { open-three-accusative } сразу в двух направлениях
    }
    [four-three] { $run ->
        [5] вилку 4×3 (четвёрку и открытую тройку)
       *[other] сразу { four-accusative } и { open-three-accusative }
    }
    [open-four] открытую { four-accusative }
    [two-fours] { $run ->
        [5] вилку 4×4 (две четвёрки)
       *[other] двойную { four-accusative }
    }
    [five] { five-accusative }
}
forced-win = { $moves ->
    [none] форсированный выигрыш
    [0] выигрыш в один ход
    [1] выигрыш в один ход
    [one] форсированный выигрыш в { $moves } ход
    [few] форсированный выигрыш в { $moves } хода
   *[many] форсированный выигрыш в { $moves } ходов
}
sure-win = { $moves ->
    [none] верный выигрыш
    [0] выигрыш в один ход
    [1] выигрыш в один ход
    [one] верный выигрыш в { $moves } ход
    [few] верный выигрыш в { $moves } хода
   *[many] верный выигрыш в { $moves } ходов
}

## What makes a forced win unstoppable

win-by-shape = Всё решает { shape-name }.
win-by-forbidden-point = Всё решает четвёрка, которую чёрным запрещено закрывать.

## Hints

hint-play = Сыграйте { $square }.
hint-wins = Этот ход сразу выигрывает.
hint-blocks-four = Этот ход закрывает { four-accusative } { other-genitive }, иначе они выиграют следующим ходом.
hint-block-forbidden = Партию не спасти: четвёрку { other-genitive } надо закрывать на { $gap }, а для { side-genitive } это фол.
hint-makes = Этот ход строит { shape-accusative }.
hint-must-answer = { other-capital } должны ответить.
hint-prepares = Ход с виду тихий, но он готовит атаку.
hint-stops-three = Этот ход закрывает { open-three-accusative } { other-genitive }.
hint-forestalls = Этот ход занимает клетку, где { other-nominative } построили бы { shape-accusative }.
hint-holds-draw = Ход надёжный: при лучшей игре будет ничья.
hint-joins = Этот ход строит линию вместе с отмеченными.
hint-hinders = Этот ход мешает отмеченным { other-stones-dative }.
hint-joins-and-hinders = Этот ход строит линию и заодно мешает { other-dative }.
hint-no-room = Через эту клетку ряд уже не собрать, так что ход лишь передаёт очередь.
hint-has-room = Здесь есть место для линии.
hint-second-gap = Но у { other-genitive } есть вторая угроза, а одним ходом две не закрыть.
hint-lost-anyway = Но при любом ходе у { other-genitive } есть { sure-win }.
hint-starts-win = Так начинается { sure-win }.
danger = Осторожно! После этого хода у { other-genitive } есть { sure-win }.

## A hint's first two presses

idea-wins = Вы можете выиграть прямо сейчас!
idea-blocks-four = { other-capital } грозят выиграть следующим ходом. Найдите где.
idea-block-forbidden = У { other-genitive } четвёрка. Проверьте, можно ли { side-dative } её закрыть.
idea-lost = При любом ходе у { other-genitive } есть { sure-win }. Держитесь как можно дольше.
idea-starts-win = У вас есть верный выигрыш. Сначала постройте { shape-accusative }.
idea-makes = Найдите ход, который строит { shape-accusative }.
idea-prepares = У вас есть верный выигрыш. Первый ход с виду безобидный.
idea-stops-three = У { other-genitive } { open-three-name }. Закройте её.
idea-forestalls = { other-capital } могут построить { shape-accusative }. Опередите их.
idea-holds-draw = Если никто не ошибётся, будет ничья. Найдите надёжный ход.
idea-joins = Стройте линию вместе с отмеченными.
idea-hinders = Помешайте { other-stones-dative }.
idea-joins-and-hinders = Стройте свою линию и заодно мешайте { other-dative }.
idea-has-room = Найдите клетку, вокруг которой просторно.
idea-no-room = Найдите ход, который просто передаёт очередь.
hint-again-for-area = Ещё одна подсказка покажет где.
hint-again-for-move = Ищите в закрашенной области. Ещё одна подсказка покажет ход.

## Analysis

evaluation-won = Доказано: у { side-genitive } есть { forced-win }.
evaluation-drawn = Доказано: при лучшей игре это ничья.
evaluation-open = По оценке движка, шансы { side-genitive } — около { $percent }%, а { other-genitive } — { $other_percent }%.
evaluation-each-square = На каждой клетке показано, к чему ведёт ход.
outlook-win = выигрыш
outlook-draw = ничья
outlook-loss = проигрыш
outlook-chances = около { $percent }%

## A review's summary

summary-won = Вы выиграли
summary-won-by-resignation = Соперник сдался
summary-won-on-time = Вы выиграли по времени
summary-lost = Вы проиграли
summary-resigned = Вы сдались
summary-out-of-time = У вас вышло время
summary-so-far = Партия ещё идёт
summary-your-accuracy = Ваша точность
summary-accuracy = { $name }: точность
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] Ещё не всё было потеряно: ваши шансы были около { $percent }%.
   *[no] Ещё не всё было потеряно: шансы { side-genitive } были около { $percent }%.
}
summary-no-mistakes = Компьютер не нашёл больших ошибок.
summary-no-hope = Ошибки были, только когда надежды почти не осталось.
summary-to-learn = { $count ->
    [one] Есть { $count } поучительный ход.
    [few] Есть { $count } поучительных хода.
   *[many] Есть { $count } поучительных ходов.
}

## A review's tasks and answers

moment-of = { $name }. { $heading }
moment-best = { $you ->
    [yes] Ваш лучший ход
   *[no] Лучший ход
}
moment-best-wins = { $you ->
    [yes] После него у вас был верный выигрыш.
   *[no] После него у { side-genitive } был верный выигрыш.
}
moment-missed-win = { $you ->
    [yes] Вы упустили победу
   *[no] Упущенная победа
}
moment-missed-threat = { $you ->
    [yes] Вы не заметили угрозу
   *[no] Пропущенная угроза
}
moment-turned = Здесь был перелом
moment-mistake = Был ход получше
moment-losing = Этот ход проигрывает
task-missed-win = { $you ->
    [yes] У вас был { sure-win }. Найдёте его?
   *[no] У { side-genitive } был { sure-win }. Найдёте его?
}
task-threat = У { other-genitive } { shape-name }, и отмеченный ход её не закрыл. А вы сможете?
task-losing = Отмеченный ход даёт { other-dative } верный выигрыш. Найдёте ход лучше?
task-mistake = { $you ->
    [yes] Отмеченный ход снизил ваши шансы примерно с { $before }% до { $after }%. Найдёте ход лучше?
   *[no] Отмеченный ход снизил шансы { side-genitive } примерно с { $before }% до { $after }%. Найдёте ход лучше?
}
task-forbidden = Этот ход запрещён и сразу проигрывает.
task-late = Надежды уже было мало, а отмеченный ход дал { other-dative } верный выигрыш.
task-still-behind = Но у { other-genitive } всё равно большой перевес.
answer-is-safe = Зелёный ход надёжен.
answer-holds = После зелёного хода компьютер не находит выигрыша для { other-genitive }.
answer-improves = Компьютер выбрал бы зелёный ход. С ним шансы остаются около { $percent }%.
answer-allows = После хода 1 у { other-genitive } есть { sure-win }.
try-wins-now = Да! Это победа.
try-wins = Да! Это верный выигрыш. Доиграйте его до конца.
try-is-safe = Да! Это надёжный ход.
try-holds = Да! Теперь компьютер не находит выигрыша для { other-genitive }.
try-improves = Да! Компьютер считает, что так гораздо лучше.
try-blocks = Да! Угроза закрыта.
try-repeats = Так и было в партии. Попробуйте другой ход.
try-loses = Не то. Тогда у { other-genitive } есть { sure-win }.
try-misses = Не то. После этого хода компьютер не находит выигрыша.
try-no-better = Не совсем. Компьютер знает ход получше.
try-leaves = Не то. Угроза осталась.
try-illegal = Туда ходить нельзя.

## Minesweeper's hints and verdicts

chance = { $percent }%
chance-tiny = меньше 1%
chance-huge = больше 99%
claim-certain = Точно известно: { $findings }.
claim-guess = Придётся угадывать. Лучше всего рискнуть на { $square }: вероятность мины там { $chance }.
claim-one-certainty = Но кое-что известно точно.
claim-only-mines = Остались только мины.
claim-tangled = Ни одна цифра или пара цифр не указывает на безопасную клетку. Точно посчитать шансы здесь слишком трудно.
claim-impossible = Эти цифры не могут быть верны все сразу.
claim-provable-mine = Эту мину можно было вычислить: на { $hit } указывали цифры.
claim-needless-guess = Угадывать было незачем: клетка { $safe } была точно безопасна.
claim-needless-risk = Угадывать пришлось, но была клетка надёжнее. Вероятность мины на { $hit } была { $chance }, а на { $safer } — { $safer_chance }.
claim-bad-luck = Просто не повезло. Пришлось угадывать, а вероятность мины на { $hit } была { $chance }.
claim-unknown-loss = Слишком трудно понять, можно ли было не угадывать.
claim-wrong-flags = { $count ->
    [1] Ваш флажок на { $squares } стоит неверно.
   *[other] Ваши флажки на { $squares } стоят неверно.
}

## Minesweeper's proofs

proof-step = { $argument }, поэтому { $findings }.
proof-last-step = { $argument }. Значит, { $findings }.
proof-on-the-board = Это видно по отмеченным числам.
proof-ground = Цифра { $number } на { $square } показывает, что { $findings }.
proof-ground-of-two = Цифры { $number } на { $square } и { $other_number } на { $other_square } показывают, что { $findings }.
proof-earlier-steps = { $count ->
    [one] Отмеченные клетки определяются по отмеченным цифрам за { $count } предыдущий шаг.
    [few] Отмеченные клетки определяются по отмеченным цифрам за { $count } предыдущих шага.
   *[many] Отмеченные клетки определяются по отмеченным цифрам за { $count } предыдущих шагов.
}
findings-safe = { $count ->
    [1] клетка { $squares } безопасна
   *[other] клетки { $squares } безопасны
}
findings-mines = { $count ->
    [1] на { $squares } стоит мина
   *[other] на { $squares } стоят мины
}
findings-both = { $safe }, а { $mines }
mines-needed = { $more ->
    [yes] ещё { mines-accusative }
   *[no] { mines-accusative }
}
mines-accusative = { $needs ->
    [one] { $needs } мину
    [few] { $needs } мины
   *[many] { $needs } мин
}
argument-just-enough = Цифра { $number } на { $square } требует { mines-needed }, и клеток рядом осталось ровно столько же
argument-touches-none = Рядом с цифрой { $number } на { $square } мин нет
argument-has-its-mines = { $count ->
    [1] У цифры { $number } на { $square } уже есть её мина на { $mines }
    [one] У цифры { $number } на { $square } уже есть её { $count } мина на { $mines }
    [few] У цифры { $number } на { $square } уже есть её { $count } мины
   *[many] У цифры { $number } на { $square } уже есть её { $count } мин
}
argument-shared = Цифра { $number } на { $square } требует { mines-needed } среди { $shared }. Цифра { $other_number } на { $other_square } тоже касается этих клеток, и больше мин ей не нужно
argument-shared-at-length = Цифра { $number } на { $square } требует { mines-needed } среди { $shared }. Цифра { $other_number } на { $other_square } тоже касается этих клеток, и больше мин ей не нужно
argument-allows-only = Цифра { $number } на { $square } требует { mines-needed }. Но цифра { $other_number } на { $other_square } допускает лишь { $allows } в их общих клетках { $shared }
argument-all-found = Посчитайте мины: все они уже найдены
argument-mine-count = Посчитайте мины: осталось расставить ровно { $count }
these-numbers = { $numbers ->
    [none] отмеченные цифры
   *[other] цифры на { $numbers }
}
argument-suppose-safe = Без мины на { $squares } { these-numbers } не сходятся
argument-suppose-mine = С миной на { $squares } { these-numbers } не сходятся

## Lessons

lesson-heading = { $title }, { $number } из { $count }
lesson-fork = Вилка
lesson-fork-teaching = Вилка — это ход, после которого у вас два способа выиграть. Соперник закроет только один.
lesson-fork-tip = Найдите клетку, которая даёт два в ряд сразу на двух линиях.
lesson-perfect-play = Почему выходит ничья
lesson-perfect-play-teaching = Любой вилке можно помешать, если заметить её заранее. Поэтому без ошибок в крестиках-ноликах всегда ничья.
lesson-most-lines-tip = Займите свободную клетку, через которую идёт больше всего линий.
lesson-harmless-block-tip = Поставьте два в ряд так, чтобы крестики, закрываясь, не получили вилку.
lesson-five = Пять в ряд
lesson-five-teaching = Побеждают пять ваших камней подряд: по горизонтали, вертикали или диагонали.
lesson-five-tip = Найдите четыре своих камня на одной линии и займите недостающую клетку.
lesson-four = Четвёрка
lesson-four-teaching = Четвёрке не хватает одного камня до пятёрки, поэтому её надо закрывать сразу. У открытой четвёрки свободны оба конца, и одним камнем её не закрыть.
lesson-four-tip = Посмотрите на самый длинный ряд каждой стороны.
lesson-open-four-tip = Постройте четвёрку со свободными клетками с обоих концов.
lesson-open-three = Открытая тройка
lesson-open-three-teaching = Открытая тройка следующим ходом может стать открытой четвёркой, так что на неё тоже надо отвечать. Две такие тройки — это вилка 3×3: одним камнем их не закрыть.
lesson-open-three-tip = Открытой тройке нужны свободные клетки с обеих сторон.
lesson-takeback = Отмена хода
lesson-takeback-teaching = Любой ход можно взять назад: кнопкой «Отменить» или через историю. Прежний вариант сохранится как ветка.
lesson-four-three = Вилка 4×3
lesson-four-three-teaching = Постройте одним камнем четвёрку и открытую тройку. Четвёрку придётся закрыть, и тогда тройка станет открытой четвёркой.
lesson-four-three-tip = Ищите клетку на пересечении двух линий.
lesson-win-by-fours = Выигрыш четвёрками
lesson-win-by-fours-teaching = Четвёрка не оставляет сопернику выбора. Стройте их одну за другой так, чтобы каждый новый камень пригодился для следующей.
lesson-win-by-fours-tip = Выберите четвёрку, которая заодно даёт вам тройку на другой линии.
lesson-defending = Защита
lesson-defending-teaching = Прежде чем закрывать, подумайте, куда соперник пойдёт дальше. Лучшая защита часто там, где пересекаются две его линии.
lesson-forbidden-points = Фолы в рэндзю
lesson-forbidden-points-teaching = В рэндзю чёрным нельзя строить сразу две открытые тройки, сразу две четвёрки или шесть в ряд: это фол. Белым можно, и они могут выиграть четвёркой, которую чёрным запрещено закрывать.
lesson-forbidden-points-tip = Ищите клетку на пересечении двух линий чёрных.
lesson-trap-tip = Не занимайте клетку, куда чёрным нельзя ходить: постройте четвёрку, которой не хватает только её.
lesson-counting = Подсчёт
lesson-counting-teaching = Цифра показывает, сколько мин в соседних клетках. Если закрытых соседей ровно столько же, все они — мины. Когда все её мины найдены, остальные соседи безопасны.
lesson-counting-tip = Выберите цифру и сосчитайте закрытые клетки вокруг неё.
lesson-flags-and-chords = Флажки и аккорды
lesson-flags-and-chords-teaching = Флажком отмечают мину. Нажмите на цифру, у которой стоят все флажки, и остальные её соседи откроются разом: это аккорд.
lesson-one-one = Шаблон 1-1
lesson-one-one-teaching = У единицы с краю мина в одной из двух клеток. Если соседняя единица касается обеих, её третья клетка безопасна.
lesson-one-one-tip = Начните с единицы у края.
lesson-one-two = Шаблон 1-2
lesson-one-two-teaching = Вдоль стенки единица рядом с двойкой допускает лишь одну мину в их общих клетках. Значит, в клетке за двойкой мина, а клетка за единицей, если она есть, безопасна.
lesson-one-two-tip = Найдите единицу рядом с двойкой и посмотрите сразу за двойкой.
lesson-one-two-safe-tip = Найдите единицу рядом с двойкой и посмотрите сразу за единицей.
lesson-one-two-one = Шаблон 1-2-1
lesson-one-two-one-teaching = Вдоль стенки 1-2-1 — это два шаблона 1-2. Мины стоят напротив единиц, а клетка напротив двойки безопасна.
lesson-mine-count = Счётчик мин
lesson-mine-count-teaching = Ближе к концу сравните, сколько мин осталось и сколько нужно цифрам. Лишние лежат в клетках, которые не касаются цифр.
lesson-mine-count-tip = Посмотрите, сколько мин осталось и сколько нужно цифрам.

## The lessons' exercises

exercise-you-are = Вы играете за { side-short }.
exercise-make = Постройте { shape-accusative }.
exercise-fork = Постройте вилку.
exercise-win-by-fours = { $count ->
    [one] Выиграйте в { $count } ход, каждый раз строя четвёрку.
    [few] Выиграйте в { $count } хода, каждый раз строя четвёрку.
   *[many] Выиграйте в { $count } ходов, каждый раз строя четвёрку.
}
exercise-defend = Не дайте сопернику выиграть.
exercise-find-forbidden = Укажите клетку, куда чёрным ходить нельзя.
exercise-trap = Вы играете за белых. Постройте четвёрку, которую чёрным нельзя закрыть.
exercise-slip = Ваш прошлый ход — промах. Нажмите «Отменить».
exercise-mines-left = { $count ->
    [one] Осталась { $count } мина.
    [few] Осталось { $count } мины.
   *[many] Осталось { $count } мин.
}
exercise-open = Откройте клетку, которая точно безопасна.
exercise-flag = Поставьте флажок туда, где точно мина.
exercise-chord = Аккорд: нажмите на цифру, у которой стоят все флажки.
exercise-answer = Попробуйте { $square }.
exercise-again-for-move = Ещё одна подсказка покажет ход.
feedback-right = Верно.
feedback-complete = Верно. Урок пройден.
feedback-take-back = Нажмите «Отменить», чтобы вернуться к позиции до промаха, и сыграйте оттуда.
feedback-no-chord = У этой цифры не все флажки или открывать уже нечего.
feedback-refused = Туда ходить нельзя.
feedback-makes-nothing = Этот ход ничем не грозит.
feedback-makes = Этот ход строит { shape-accusative }, но здесь нужно другое.
feedback-leaves = У соперника остаётся { shape-name }.
feedback-still-loses = После этого соперник всё равно может выиграть.
feedback-not-forbidden = Туда чёрным ходить можно.
feedback-not-proved-safe = Из цифр не следует, что эта клетка безопасна.
feedback-not-proved-mine = Из цифр не следует, что здесь мина.
feedback-how-to-open = Здесь нужно открыть клетку. Выключите режим «Флажки» и нажмите на неё.
feedback-how-to-flag = Здесь нужен флажок. Щёлкните по клетке правой кнопкой, удерживайте её или включите режим «Флажки».
feedback-how-to-chord = Здесь нужен аккорд. Нажмите на саму цифру.

## A saved game's line in My games

listed-unreadable = Нечитаемая партия
listed-two-players = Два игрока
listed-against = { side-name } против уровня «{ $level }»
listed-computers = { $level } — { $other_level }
listed-fixed-board = Готовое поле
listed-unfinished = не окончена
listed-drawn = ничья
listed-side-won = победа { side-short }
listed-side-won-with-help = победа { side-short } с помощью
listed-lost = поражение
listed-won = победа
listed-won-with-help = победа с помощью
listed-online = По сети с другом
listed-online-against = По сети, соперник: { $name }
listed-running = идёт
listed-you-won = вы победили
listed-you-lost = вы проиграли
listed-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
listed-book = дебютная книга, { listed-moves }
listed-damaged = Данные повреждены. Партия хранится как есть.
listed-newer = Партия сохранена более новой версией Takeback (формат { $format }) и хранится как есть.
library-no-match = Подходящих партий нет.
library-empty = Здесь хранятся все ваши партии со всеми ветками.

## Storage and imports

stored = { $count ->
    [one] В этом браузере { $count } партия.
    [few] В этом браузере { $count } партии.
   *[many] В этом браузере { $count } партий.
}
stored-in-kilobytes = { $count ->
    [one] В этом браузере { $count } партия, всего { $size } КБ.
    [few] В этом браузере { $count } партии, всего { $size } КБ.
   *[many] В этом браузере { $count } партий, всего { $size } КБ.
}
stored-in-megabytes = { $count ->
    [one] В этом браузере { $count } партия, всего { $size } МБ.
    [few] В этом браузере { $count } партии, всего { $size } МБ.
   *[many] В этом браузере { $count } партий, всего { $size } МБ.
}
backup-none = Резервной копии ещё нет.
backup-last = Последняя резервная копия: { $date }
backup-exported = Партий в резервной копии: { $count }.
backup-collections = Коллекций в резервной копии: { $number }.
backup-missing = Партии, которые не удалось прочитать и которых нет в копии ({ $count }): { $games }.
backup-incomplete = Партии, в которых может не хватать непрочитанных ходов ({ $count }): { $games }.
backup-other-missing = Не прочитано и пропущено частей коллекций, результатов или настроек: { $number }.
backup-nothing-readable = Резервная копия не создана.
backup-failed = Резервная копия не создана. Не удалось прочитать сохранённые партии: { storage-cause }. { storage-advice }
backup-partial = Это неполная резервная копия. Не удалось прочитать сохранённые партии: { storage-cause }. В файле только партии из этой вкладки: { $count }. { storage-advice }
not-read = Не удалось прочитать сохранённые партии и результаты: { storage-cause }. Возможно, показано не всё. { storage-advice }
storage-advice = { $fault ->
   *[lost] Обновите страницу.
    [blocked] Разрешите сайту хранить данные и обновите страницу.
}
storage-cause = { $fault ->
   *[full] хранилище браузера заполнено
    [blocked] браузер запрещает хранить данные
    [lost] связь с хранилищем браузера потеряна
    [damaged] хранилище браузера повреждено
    [newer] хранилище занято более новой версией Takeback
}
not-saved = { $fault ->
   *[full] Ваши ходы не сохраняются: { storage-cause }. Удалите часть партий в разделе «Мои партии» или сохраните там резервную копию.
    [blocked] Ваши ходы не сохраняются: { storage-cause }. Разрешите сайту хранить данные или сохраните резервную копию в разделе «Мои партии».
    [lost] Ваши ходы не сохраняются: { storage-cause }. Обновите страницу.
    [damaged] Ваши ходы не сохраняются: { storage-cause }. Обновите страницу. Если это не поможет, сохраните резервную копию в разделе «Мои партии».
    [newer] Ваши ходы не сохраняются: { storage-cause }. Обновите страницу.
}
import-reading = Чтение файла…
import-running = { $count ->
    [one] Импорт: { $done } из { $count } партии…
    [few] Импорт: { $done } из { $count } партий…
   *[many] Импорт: { $done } из { $count } партий…
}
import-done = Партии из файла: { $counts }.
import-files-read = Импорт: файл { $done } из { $total }…
import-files-done = Партии в файлах: { $counts }.
import-files-unread = Не прочитано файлов: { $number }.
import-files-skipped = Не удалось открыть файлов: { $number }.
import-warnings = Партий с предупреждениями: { $number }. Первая — { $title }: { $reason }
import-some-games = Для части партий ({ $number }): { $reason }
import-cancelled-at-once = Импорт отменён, ни одна партия не добавлена.
import-cancelled = { $left_out ->
    [one] Импорт отменён, пропущена { $left_out } партия. Остальные: { $counts }.
    [few] Импорт отменён, пропущено { $left_out } партии. Остальные: { $counts }.
   *[many] Импорт отменён, пропущено { $left_out } партий. Остальные: { $counts }.
}
import-stopped = { $left_out ->
    [one] Импорт прерван: { storage-cause }. Пропущена { $left_out } партия. Остальные: { $counts }.
    [few] Импорт прерван: { storage-cause }. Пропущено { $left_out } партии. Остальные: { $counts }.
   *[many] Импорт прерван: { storage-cause }. Пропущено { $left_out } партий. Остальные: { $counts }.
}
imported-added = { $count ->
    [one] { $count } добавлена
    [few] { $count } добавлены
   *[many] { $count } добавлено
}
imported-already-here = { $count } уже есть
imported-updated = { $count ->
    [one] { $count } обновлена
    [few] { $count } обновлены
   *[many] { $count } обновлено
}
imported-unreadable = { $count ->
    [one] { $count } сохранена, но не читается
    [few] { $count } сохранены, но не читаются
   *[many] { $count } сохранено, но не читается
}
imported-unplayable = { $count ->
    [one] { $count } пропущена как непригодная для игры
    [few] { $count } пропущены как непригодные для игры
   *[many] { $count } пропущено как непригодные для игры
}

## Alerts

alert-link = По этой ссылке сыграть нельзя. { $reason }
alert-link-move = Ход { $number } из ссылки невозможен. { $reason }
alert-number = В поле «{ $label }» нужно целое число от { $least } до { $most }.
alert-file-unreadable = Не удалось прочитать файл. Возможно, это папка или файл перемещён.
alert-import-under-way = Ещё идёт импорт другого файла. Дождитесь конца или отмените его.
alert-empty-folder = В папке нет файлов.
alert-game-gone = Эта партия удалена.
alert-game-out-of-reach = Не удалось открыть партию: { storage-cause }.
alert-game-unreadable = Сохранённая партия повреждена и не открывается. Она оставлена как есть.
alert-game-damaged = Сохранённая партия частично повреждена, поэтому некоторые ходы не показаны.
alert-part-missing = Не удалось загрузить эту часть Takeback. Проверьте соединение и повторите попытку.
backup-too-large = Часть этой резервной копии больше { $megabytes } МБ, а больше за один раз прочитать нельзя.
backup-bomb = При распаковке этот файл вырастает более чем в { $most } раз. С резервными копиями Takeback так не бывает.
backup-cut-short = Резервная копия обрывается: в ней нет конца. Сохраните или скопируйте её заново.
backup-not-ours = Этот файл — не партия и не резервная копия Takeback.
backup-damaged = Резервная копия не читается: повреждена строка { $line }.
backup-newer = Резервная копия сделана более новой версией Takeback (формат { $format }). Перезагрузите страницу, чтобы обновить игру.
job-bad-position = В этой позиции нечего искать: ходов нет.
job-no-even-opening = Движок не нашёл равного дебюта, поэтому игра начнётся с пустой доски.
job-no-board = { $count ->
    [one] Не удалось подобрать поле без угадывания с { $count } миной. Уменьшите число мин или разрешите угадывать.
    [few] Не удалось подобрать поле без угадывания с { $count } минами. Уменьшите число мин или разрешите угадывать.
   *[many] Не удалось подобрать поле без угадывания с { $count } минами. Уменьшите число мин или разрешите угадывать.
}
job-too-tangled = Точно посчитать шансы здесь слишком трудно.
job-not-understood = Вышла новая версия страницы. Обновите её.
worker-name = { $role ->
   *[opponent] Компьютерный соперник
    [coach] Тренер
    [dealer] Генератор минных полей
    [puzzles] Сборник задач
    [reader] Модуль чтения файлов
}
worker-slow = { worker-name } ещё загружается и запустится, как только будет готов.
worker-not-loaded = { worker-name } не загрузился. Проверьте соединение и повторите попытку.
worker-stopped = { worker-name } неожиданно остановился. Партия не пострадала.
worker-mismatched = { worker-name } относится к другой версии страницы. Обновите страницу.

## Notes

note-branch-from-deleted = Ветка с хода { $square } удалена.
note-branch-deleted = Ветка удалена.
note-link-copied = Ссылка скопирована.
note-trying-again = Сыграйте иначе, против компьютера. Прежняя партия останется как ветка.
note-seated-for-later = Игроки этой партии не меняются. Ваш выбор действует в следующей партии и при игре с более раннего хода.
link-not-dealt = Мины ставятся после первого хода, поэтому ссылка откроет другое поле того же размера.
link-gives-mines-away = Она выдаёт, где мины, поэтому партия теперь считается сыгранной с помощью.

## Moves that are refused

refusal-game-over = Партия окончена. Отмените ход или начните новую игру.
refusal-computers-turn = Сейчас ход компьютера.
refusal-defenders-turn = Сейчас ход другой стороны. Отмените свой ход, чтобы попробовать другой.
refusal-task-solved = Это задание решено. Переходите к следующему.
refusal-finding-opening = Равный старт ещё подбирается.
refusal-nothing-to-review = Разбирать пока нечего: ходов нет.
refusal-already-flagged = На { $square } уже стоит флажок.
refusal-not-flagged = На { $square } нет флажка.
refusal-not-a-number = Клетка { $square } ещё закрыта, поэтому не может открыть соседние.
refusal-dealing = Мины ещё расставляются.
error-not-a-square = «{ $text }» — не клетка. Введите латинскую букву столбца и номер строки, например c3.
error-outside = Клетка { $square } за пределами поля { $size }.
error-numbers-outside = Строка { $row }, столбец { $column } — за пределами поля { $size }.
error-taken = Клетка { $square } уже занята.
error-forbidden = Ход { $square } в рэндзю запрещён: получится { foul-name }.
error-flagged = На { $square } стоит флажок. Снимите его, чтобы открыть клетку.
error-already-open = Клетка { $square } уже открыта.
error-flag-count = Чтобы открыть соседей { $square }, флажков вокруг должно быть столько, сколько показывает цифра.
error-misfit = Ход на { $square } не подходит к позиции.
error-not-a-mines-move = «{ $text }» — не ход в «Сапёре».

## Boards and links that are refused

error-not-a-size = «{ $text }» — не размер поля. Пишите так: 15x15.
error-huge-size = Размер { $size } слишком велик для любого поля.
error-board-size = Размер { $size } не подходит: каждая сторона должна быть от 3 до 26.
error-run = Ряд из { $run } не подходит для доски { $size }: его длина должна быть от 3 до { $longest }.
error-needs-five = По правилам «{ rule-word }» нужен ряд из 5, а не из { $run }.
error-minefield-size = Размер { $size } не подходит: каждая сторона должна быть от 2 до 100.
deal-word = { $deal ->
   *[no-guess] без угадывания
    [opening] с областью
    [safe] безопасная
}
error-mine-count = На поле { $size } с расстановкой «{ deal-word }» мин может быть от 1 до { $most }, а не { $count }.
error-no-room = На поле { $size } рядом с открытой областью нет места для мин. Выберите расстановку «Безопасная».
error-layout-not-hex = Схема мин «{ $text }» — не шестнадцатеричное число.
error-layout-length = { $count ->
    [one] В схеме мин { $count } цифра, а для поля { $size } нужно { $needed }.
    [few] В схеме мин { $count } цифры, а для поля { $size } нужно { $needed }.
   *[many] В схеме мин { $count } цифр, а для поля { $size } нужно { $needed }.
}
error-layout-outside = В схеме есть мина за пределами поля { $size }.
error-layout-one-sided = В схеме нужны хотя бы одна мина и одна безопасная клетка.
error-link-route = Игры «{ $text }» здесь нет. Ссылка начинается с #/row, #/mines или #/puzzle.
error-link-number = «{ $text }» — недопустимое число для { $key }.
error-link-puzzle = Не удалось расставить задачу. { $reason }
keyword-kind = { $kind ->
    [rule] Неизвестные правила
    [look] Неизвестный вид фишек
    [starting-mark] Неизвестный знак первого хода
    [player] Неизвестный игрок
    [level] Неизвестный уровень
    [deal] Неизвестная расстановка
    [lesson] Неизвестный урок
    [opening-rule] Неизвестный дебютный регламент
    [opening-rule-outside-renju] Этот дебютный регламент только для рэндзю
    [opening-rule-with-gravity] В игре с гравитацией нет такого дебютного регламента
    [opening-rule-for-so-small-a-board] Доска слишком мала для этого дебютного регламента
   *[other] Неизвестное значение
}
error-link-keyword = { keyword-kind }: «{ $text }». Допустимые значения: { $choices }.

## Files that cannot be opened

file-empty = Файл пуст.
file-too-large = Файл больше { $megabytes } МБ открыть нельзя.
file-too-large-unpacked = После распаковки или в UTF-8 файл больше { $megabytes } МБ, а такой открыть нельзя.
file-too-many-games = В файле слишком много партий: можно открыть не больше { $most }.
file-too-many-moves = В партии слишком много ходов и расставленных камней: можно открыть не больше { $most }.
file-too-deep = Варианты вложены слишком глубоко: предельная глубина — { $most }.
file-is-picture = Это картинка, а не партия.
file-is-archive = Это архив, а не партия.
file-is-pdf = Это PDF, а не партия.
file-is-binary = Это двоичные данные, а не партия.
file-is-backup = Это резервная копия, а не партия. Загрузите её в разделе «Мои партии».
file-not-a-move = Это не партия: «{ $text }» не похоже на ход вроде h8.
file-formats = Можно открыть SGF, RenLib, RIF, BDT, SAV, PSQ, текст PlayOK, строки ходов, поля MBF, записи AVF, RMV, MVF, EVF и RAWVF, а также архивы zip.
file-unreadable-zip = Этот zip не распаковывается. Возможно, он повреждён или защищён паролем.
file-no-moves = В тексте нет ходов.
file-other-game = В этом SGF другая игра (GM[{ $number }]), а не «пять в ряд».
file-unreadable-run = Не удалось прочитать длину ряда в файле: «{ $text }».
file-unreadable-setup = Не удалось прочитать расставленный камень в файле: «{ $text }».
file-setup = Расставленные камни не подходят. { $reason }
file-mbf-length = { $count ->
    [one] Похоже на поле MBF с { $count } миной, но его размер в байтах должен быть { $needed }, а у файла — { $found }.
    [few] Похоже на поле MBF с { $count } минами, но его размер в байтах должен быть { $needed }, а у файла — { $found }.
   *[many] Похоже на поле MBF с { $count } минами, но его размер в байтах должен быть { $needed }, а у файла — { $found }.
}
file-book-cut-off = Эта книга RenLib обрывается до первого хода.
file-book-version = У этой книги RenLib версия новее 3 или повреждён заголовок.
file-pos-too-short = Похоже на оборванный файл .pos: ходов в нём меньше, чем указано в первом байте.
file-pos-too-long = Похоже на повреждённый файл .pos: ходов в нём больше, чем указано в первом байте.
file-mbf-mine = Мина { $number } в файле MBF стоит вне поля или на другой мине.

## What had to be assumed or left out to open a file

file-opened = Файл открыт.
warning-encoding = Кодировка файла определена предположительно: { $encoding }.
warning-skipped-files = Не удалось открыть файлов из архива: { $number }.
warning-damaged-text = Некоторые буквы в тексте повреждены.
warning-size = Размер в файле не указан, поэтому взят { $size }.
warning-rule = Правила в файле не указаны, поэтому взяты правила «{ rule-word }».
warning-rule-from-tournament = Правила в файле не указаны, поэтому по названию турнира взяты правила «{ rule-word }».
warning-unknown-rule = Правила «{ $text }» неизвестны.
warning-title = Текст перед ходами, «{ $text }», принят за название.
warning-in-line = В варианте { $line }: { $warning }
warning-too-many-marks = В файле слишком много пометок и примечаний, поэтому часть пропущена.
warning-foul = Ход { $number } — фол: { foul-name }. Побеждают белые.
warning-variation-goes-on = Ходы после конца главного варианта вынесены в отдельную ветку.
warning-after-bracket = Ходы после закрывающей скобки партии пропущены.
warning-book-cut-off = Здесь книга обрывается, и дальнейших вариантов в ней нет.
warning-book-bytes-after-end = { $count ->
    [one] Здесь книга кончается, и { $count } байт после её конца пропущен.
    [few] Здесь книга кончается, и { $count } байта после её конца пропущены.
   *[many] Здесь книга кончается, и { $count } байт после её конца пропущено.
}
warning-truncated = Файл обрывается посреди партии, так что она может быть неполной.
warning-unreadable-tag = Тег после этой партии не читается, поэтому остаток файла пропущен.
warning-more = { $count ->
    [one] Есть ещё { $count } предупреждение.
    [few] Есть ещё { $count } предупреждения.
   *[many] Есть ещё { $count } предупреждений.
}
warning-cut-short = Ход { $number } и все следующие пропущены. { $reason }
flaw-unreadable = Его не удалось прочитать.
flaw-late-setup = Камни расставляются посреди партии.
flaw-outside = Он за пределами доски { $size }.
flaw-out-of-turn = Он сделан вне очереди.
flaw-after-the-end = К этому моменту партия уже окончена.

## What an export leaves out

export-needs-mbf = Поле «Сапёра» можно сохранить только в MBF.
export-not-minesweeper = В MBF хранятся только поля «Сапёра».
export-not-dealt = Мины ставятся только после открытия первой клетки.
export-mbf-leaves-out = В MBF не попадут ходы и начальная клетка { $square }, так что, возможно, придётся угадывать.
export-file-leaves-out = Файл не сохраняет { $things }.
export-leaves-out = { $format ->
    [psq] PSQ не сохраняет { $things }. SGF сохраняет всё.
   *[moves] Строка ходов не сохраняет { $things }. SGF сохраняет всё.
}
omitted-branches = другие ветки
omitted-opening-rule = дебютный регламент
omitted-after-pass = ходы начиная с первого паса
omitted-setup = расставленные камни
omitted-first-mover = очерёдность ходов
omitted-comments = комментарии
omitted-marks = пометки и примечания
omitted-size = размер
omitted-run = длину ряда
omitted-rule = правила
omitted-name = название партии
omitted-players = игроков
omitted-result = результат
omitted-other-results = результаты побочных вариантов
omitted-clock = контроль времени
omitted-details = сведения о партии
omitted-choice-notes = заметки к выбору в дебюте
omitted-other-annotations = все пометки, кроме подписей и треугольников
omitted-mouse-path = путь мыши между кликами

## Club play: opening rules and clocks

club-opening-rule = Дебютный регламент
club-rule-name = { $rule ->
   *[free] Нет
    [pro] Pro
    [long-pro] Long Pro
    [swap] Swap
    [swap2] Swap2
    [rif] RIF
    [yamaguchi] Ямагучи
    [soosyrv-8] Соосырв-8
    [taraguchi-10] Тарагучи-10
}
club-rule-about = { $rule ->
   *[free] Каждый ставит свои камни куда хочет.
    [pro] Первый камень ставится в центр, третий — вне центрального квадрата 5x5.
    [long-pro] Первый камень ставится в центр, третий — вне центрального квадрата 7x7.
    [swap] Один игрок ставит три камня, другой выбирает цвет.
    [swap2] Один игрок ставит три камня. Другой выбирает цвет или ставит ещё два и возвращает выбор.
    [rif] Три камня и право смены цвета. Затем чёрные предлагают два пятых хода, а белые оставляют один.
    [yamaguchi] Три камня и число, затем право смены цвета. Чёрные предлагают названное число пятых ходов.
    [soosyrv-8] Три камня и право смены цвета, затем четвёртый камень, число до 8 и снова право смены. Чёрные предлагают названное число пятых ходов.
    [taraguchi-10] Право смены цвета после каждого из пяти камней. Или чёрные предлагают десять пятых ходов.
}
club-clock = Часы
club-no-clock = Нет
club-time-control = { $seconds ->
    [0] { $minutes } мин
   *[other] { $minutes } мин + { $seconds } с на ход
}
club-time-left = Оставшееся время { side-genitive }
club-opening-name = { $direct ->
    [yes] { $name } ({ $kanji }), { $number }-й вертикальный дебют
   *[no] { $name } ({ $kanji }), { $number }-й диагональный дебют
}
club-opening-code = { $direct ->
    [yes] { $number }D { $name } { $kanji }
   *[no] { $number }I { $name } { $kanji }
}

## Club play: the status

club-status-place = { side-name }: ход
club-status-choose = { side-name }: выбор цвета
club-status-declare = { side-name }: число пятых
club-status-offer = { side-name }: пятые ходы
club-status-keep = { side-name }: выбор пятого

## Club play: what the player must do

club-place-centre = Сделайте ход за { side-short } в центр.
club-place-within = Сделайте ход за { side-short } в центральном квадрате { $width }x{ $width }.
club-place-outside = Сделайте ход за { side-short } вне центрального квадрата { $width }x{ $width }.
club-place-anywhere = { $left ->
    [1] Сделайте ход за { side-short } в любое место.
    [one] Поставьте { $left } камень куда угодно, по очереди за обе стороны. Сейчас ход { side-genitive }.
    [few] Поставьте { $left } камня куда угодно, по очереди за обе стороны. Сейчас ход { side-genitive }.
   *[many] Поставьте { $left } камней куда угодно, по очереди за обе стороны. Сейчас ход { side-genitive }.
}
club-choose = Выберите сторону. Следующий ход у { side-genitive }.
club-choose-or-place = Выберите сторону или поставьте ещё два камня и отдайте выбор сопернику.
club-choose-or-offer = Выберите сторону или оставьте свою и предложите десять пятых ходов.
club-declare = Сколько пятых ходов нужно будет предложить?
club-offer = Предложите пятый ход: { $number } из { $count }. Соперник оставит один.
club-keep = Выберите пятый ход, который останется. Остальные снимаются.
club-must-pass = Остались только запрещённые пункты, поэтому придётся пасовать.
club-may-draw = Соперник спасовал. Если спасуете и вы, будет ничья.
club-has-chosen = { $name }: выбраны { side-nominative }.
club-has-declared = { $count ->
    [one] { $name }: заявлен { $count } пятый ход.
    [few] { $name }: заявлено { $count } пятых хода.
   *[many] { $name }: заявлено { $count } пятых ходов.
}

## Club play: buttons

club-play-side = За { side-short }
club-place-two = Ещё два камня
club-offer-fifths = { $count ->
    [one] Предложить { $count } пятый
    [few] Предложить { $count } пятых
   *[many] Предложить { $count } пятых
}
club-declare-number = Заявить { $count }
club-pass = Пас
club-resign = Сдаться
club-resign-question = Сдать партию? Это будет поражение { side-short }.
club-offer-draw = Предложить ничью
club-accept = Принять
club-decline = Отклонить

## Club play: moves in the history, and squares

club-move-pass = пас
club-move-take = за { side-short }
club-move-two = ещё два
club-move-declare = пятых: { $count }
club-move-offer = вариант
club-square-offer = предложенный пятый ход { $number }
club-square-allowed = разрешено
club-square-closed = не разрешено

## Club play: refusals

club-not-the-centre = { $square } — не центр, а по этому регламенту первый камень ставится в центр.
club-too-near = { $square } слишком близко к центру. Этот камень ставится вне центрального квадрата { $width }x{ $width }.
club-too-far = { $square } слишком далеко от центра. Этот камень ставится в центральном квадрате { $width }x{ $width }.
club-offered-already = Ход { $square } уже предложен.
club-symmetric = Ход { $square } симметричен { $twin }, то есть это тот же ход. Предложите другой.
club-not-offered = Среди предложенных пятых ходов нет { $square }.
club-choose-first = Сначала нужно выбрать сторону.
club-declare-first = Сначала нужно заявить число пятых ходов, от 1 до { $most }.
club-no-pass = До конца дебюта пасовать нельзя.
club-not-now = Дебютный регламент не разрешает здесь такой ход.
club-in-opening = Сначала дождитесь конца дебюта.

## Club play: draws, resigning and time

club-draw-offered = { $name } предлагает ничью.
club-draw-considered = { $name } думает над ничьей…
club-draw-declined = { $name } отклоняет ничью.
club-draw-agreed = Ничья по соглашению
club-wins-by-resignation = Победа { side-short }: соперник сдался
club-wins-on-time = Победа { side-short } по времени
club-wins-by-forfeit = Победа { side-short }: соперник ушёл
club-had-resigned = { side-capital } сдались. Что бы вы ни сыграли теперь, результат не изменится.
club-had-lost-on-time = { side-capital } проиграли по времени. Что бы вы ни сыграли теперь, результат не изменится.
club-had-left = { side-capital } покинули партию. Что бы вы ни сыграли теперь, результат не изменится.
club-had-drawn = Стороны согласились на ничью. Что бы вы ни сыграли теперь, результат не изменится.

## Studying a game

study-open = Изучить
study-close = Закрыть анализ
study-engine = Движок
study-explorer = База
study-notes = Заметки
study-done = Готово
study-edit-comment = Изменить комментарий
study-comment = Комментарий
study-comment-prompt = { $ply ->
    [0] Комментарий к началу партии
   *[other] Комментарий к ходу { $ply }
}
study-marks = Подписи и пометки
study-pens = Чем отметить клетку
study-triangle = треугольник
study-square = квадрат
study-circle = круг
study-cross = крестик
study-label = подпись
study-eraser = ластик
study-label-text = Текст подписи
study-label-prompt = A, B, C или свой текст
study-marking = Нажмите на клетку, чтобы отметить её, и ещё раз, чтобы стереть.
study-erasing = Нажмите на клетку, чтобы стереть пометку.
study-square-label = подпись { $text }
study-square-next-move = одно из продолжений
study-details = Данные партии
study-event = Турнир
study-date = Дата
study-result = Результат
study-result-as-played = Как сыграно
study-result-won = Победа { side-short }
study-result-draw = Ничья
study-result-unknown = Результат неизвестен
study-listed-draw = ничья
study-listed-unknown = результат неизвестен
study-details-note = Эти данные видны в разделе «Мои партии» и попадают в SGF, где дата пишется так: 2026-05-01. Ваши результаты против компьютера не меняются.
study-promote = Сделать главным вариантом
study-tree = Дерево
study-tree-label = Дерево ходов. Влево и вправо — по варианту, вверх и вниз — смена варианта.
study-tree-start = Начало
study-tree-move = { $ply }. { $played }
study-tree-commented = есть комментарий
study-tree-more = есть продолжение
study-tree-proved = выигрыш доказан: { side-name }
study-next-moves = Продолжения
study-turn = Повернуть
study-mirror = Отразить
study-upright = Сброс
study-diagram = Диаграмма
study-diagram-png = Картинка с доской.
study-diagram-svg = То же, чётко при любом размере.
study-diagram-numbers = Пронумеровать ходы на картинке
study-setup = Расставить позицию
study-setup-status = { $side ->
    [Red] Красные: { $first }, жёлтые: { $second }
    [Black] Чёрные: { $first }, белые: { $second }
    [O] O: { $first }, X: { $second }
   *[X] X: { $first }, O: { $second }
}
study-setup-tool = Что делает нажатие
study-setup-add = + { side-name }
study-setup-remove = Убрать
study-setup-turn = Чей ход
study-setup-to-move = Ход { side-short }
study-setup-play = Играть
study-setup-analyse = Анализ
study-setup-clear = Очистить доску
study-setup-removed = снят
study-setup-cleared = очистка
study-setup-leave = Назад к партии
study-setup-no-hint = Подсказки работают в партии. Сначала нажмите «Играть» или «Анализ».
study-setup-two-stones = В ссылке два камня на { $square }. Один пропущен.
study-setup-already-won = { $side ->
    [Red] Красные здесь уже выиграли. Уберите фишку из выигрышного ряда.
    [Yellow] Жёлтые здесь уже выиграли. Уберите фишку из выигрышного ряда.
    [Black] Чёрные здесь уже выиграли. Уберите камень из выигрышного ряда.
    [White] Белые здесь уже выиграли. Уберите камень из выигрышного ряда.
   *[other] { side-capital } здесь уже выиграли. Уберите знак из выигрышного ряда.
}
study-setup-both-won = Выигрышный ряд есть у обеих сторон, а в партии так не бывает. Разорвите оба ряда.
study-setup-overline = У чёрных длинный ряд от { $square }, а в рэндзю он запрещён. Уберите один из камней.
study-setup-no-room = Доска заполнена, ходить некуда. Освободите клетку.

## Deep analysis

prepare-open = Глубокий анализ
prepare-close = Закрыть глубокий анализ
prepare-questions = Вопросы о позиции
prepare-best-moves = Лучшие ходы
prepare-even-moves = Самый равный ход
prepare-win-by-fours = Выигрыш четвёрками
prepare-threat = Что грозит?
prepare-defences = Защиты
prepare-options = Параметры
prepare-lines = Варианты
prepare-squares = Клетки
prepare-scope-all = Все
prepare-scope-only = Только выбранные
prepare-scope-but = Кроме выбранных
prepare-endless = Без лимита времени
prepare-pick = Выбрать клетки
prepare-picking = Выберите клетки на доске. Повторное нажатие снимает выбор.
prepare-done-picking = Готово
prepare-stop = Стоп
prepare-thinking = Думаю…
prepare-stopped = Остановлено раньше, чем нашёлся ответ.
prepare-waiting = Ждём хода компьютера.
prepare-game-over = Партия окончена.
prepare-no-squares = Среди этих клеток не осталось ходов для оценки.
prepare-rated = { $score } ({ $chances }%)
prepare-wins = { $proved ->
    [yes] выигрыш в { prepare-moves }
   *[no] возможен выигрыш в { prepare-moves }
}
prepare-loses = { $proved ->
    [yes] проигрыш в { prepare-moves }
   *[no] возможен проигрыш в { prepare-moves }
}
prepare-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
prepare-lines-found = Оценки даны за { side-short }.
prepare-lines-at-depth = Оценки даны за { side-short }, глубина { $depth }.
prepare-even-found = Сначала самые равные. Оценки даны за { side-short }.
prepare-prove = Доказать
prepare-proved-win = { $moves ->
    [1] Доказано: { side-nominative } выигрывают сразу.
   *[other] Доказано: { side-nominative } выигрывают не более чем в { prepare-moves }.
}
prepare-proved-win-in-the-end = Доказано: при лучшей игре { side-nominative } выигрывают.
prepare-proved-draw = Доказано: при лучшей игре будет ничья.
prepare-nothing-proved = Выигрыш не доказан ни за одну из сторон. Возможно, он всё же есть.
prepare-proof-writing = Записываем доказательство…
prepare-proof-size = Ходов в доказательстве со всеми вариантами: { $count }.
prepare-proof-too-large = В доказательстве больше { $count } ходов — слишком много для записи. Докажите более позднюю позицию.
prepare-proof-unfinished = Доказательство не удалось записать вовремя.
prepare-proof-open = Открыть доказательство
prepare-proof-name = Доказательство
prepare-proof-comment = Доказательство начинается здесь. Пас означает любой ход, которого нет в списке. Опущены ходы, которые сразу проигрывают, и четвёрки, которые после защиты ничего не меняют.
prepare-fours-found = { $moves ->
    [1] Доказано: { side-nominative } сразу выигрывают ходом { $line }.
   *[other] Доказано: { side-nominative } выигрывают четвёрками в { prepare-moves }: { $line }.
}
prepare-no-fours = У { side-genitive } нет выигрыша четвёрками. Проверены все порядки ходов.
prepare-fours-unsettled = За отведённое время выигрыш четвёрками не найден. Возможно, он всё же есть.
prepare-threat-found = { $moves ->
    [1] Доказано: если не помешать, { side-nominative } сразу выигрывают ходом { $line }.
   *[other] Доказано: если не помешать, { side-nominative } выигрывают в { prepare-moves }: { $line }.
}
prepare-only-a-plan = Форсированный выигрыш для { side-genitive } не найден даже с лишним ходом. Движок потратил бы его на { $square }.
prepare-no-threat = Форсированный выигрыш для { side-genitive } не найден даже с лишним ходом.
prepare-all-lost = Доказано: все ходы проигрывают.
prepare-lost = { $count ->
    [0] Проигрыш не доказан ни для одного хода.
    [one] Доказано: { $count } ход проигрывает (×).
    [few] Доказано: { $count } хода проигрывают (×).
   *[many] Доказано: { $count } ходов проигрывают (×).
}
prepare-proved-safe = { $count ->
    [one] Доказано: { $count } ход держит позицию.
    [few] Доказано: { $count } хода держат позицию.
   *[many] Доказано: { $count } ходов держат позицию.
}
prepare-open-named = { $count ->
    [1] Против хода { $squares } выигрыш не найден (?), но он всё же может проигрывать.
   *[other] Против этих ходов выигрыш не найден (?), но они всё же могут проигрывать: { $squares }.
}
prepare-open-counted = { $count ->
    [one] Против { $count } хода выигрыш не найден (?), но он всё же может быть.
    [few] Против { $count } ходов выигрыш не найден (?), но он всё же может быть.
   *[many] Против { $count } ходов выигрыш не найден (?), но он всё же может быть.
}
prepare-mark-picked = выбрана
prepare-mark-left-out = исключена
prepare-mark-refuted = проигрыш доказан
prepare-mark-not-refuted = проигрыш не доказан

## Opening books

books-pass = пас
books-other-lines = { $count ->
    [one] К этой позиции ведёт ещё { $count } вариант.
    [few] К этой позиции ведут ещё { $count } варианта.
   *[many] К этой позиции ведут ещё { $count } вариантов.
}
books-other-lines-go-on = { $count ->
    [one] К этой позиции ведёт ещё { $count } вариант, дальше там играют { $moves }.
    [few] К этой позиции ведут ещё { $count } варианта, дальше там играют { $moves }.
   *[many] К этой позиции ведут ещё { $count } вариантов, дальше там играют { $moves }.
}
books-many-other-lines = { $count ->
    [one] К этой позиции ведёт ещё более { $count } варианта.
    [few] К этой позиции ведёт ещё более { $count } вариантов.
   *[many] К этой позиции ведёт ещё более { $count } вариантов.
}
books-line-ends = { $turned ->
    [yes] С поворотом или отражением. Здесь вариант кончается.
   *[no] Здесь вариант кончается.
}
books-line-goes-on = { $turned ->
    [yes] С поворотом или отражением. Продолжение на этой доске: { $moves }.
   *[no] Продолжение: { $moves }.
}
books-searching = Идёт поиск по партиям…
books-none-played = Эта позиция не встречается в партиях. Добавить партии можно в разделе «Мои партии».
books-searched = Партий с этой позицией при любом порядке ходов и симметрии: { $number }.
books-games = Партии с этой позицией
books-scores-for = { $piece ->
    [X] Результаты даны за X.
    [O] Результаты даны за O.
    [Red] Результаты даны за красных.
    [Yellow] Результаты даны за жёлтых.
    [Black] Результаты даны за чёрных.
   *[White] Результаты даны за белых.
}
books-play-move = Сыграть { $square }
books-game-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
books-score = { $score }%: побед { $wins }, ничьих { $draws }, поражений { $losses }
books-no-result = Без результата
atlas = Дебюты рэндзю
atlas-tile = Все 26: изучение и тренировка
atlas-opinion = Эти шансы и варианты — мнение движка, без смены цвета и дебютного регламента. Они не доказаны.
atlas-chances = Чёрные { $percent }%
atlas-all = Все дебюты
books-drill = { $piece ->
    [X] Учить за X
    [O] Учить за O
    [Red] Учить за красных
    [Yellow] Учить за жёлтых
    [Black] Учить за чёрных
   *[White] Учить за белых
}
books-drill-aim = Сыграйте эти варианты по памяти. Те, где вы ошибётесь, повторятся раньше.
books-drill-your-move = Ваш ход
books-drill-looking-back = Ход соперника
books-drill-over = Конец варианта
books-drill-wrong = Здесь играют не { $square }. Попробуйте ещё раз или возьмите подсказку.
books-drill-answers = { $count ->
    [1] Верный ход — { $squares }.
   *[other] Верные ходы — { $squares }.
}
books-drill-mirrored = Верно. Ход { $tried } симметричен ходу { $played }, с которого вариант и продолжится.
books-drill-result = { $missed ->
    [0] Без ошибок
    [one] { $missed } ошибка
    [few] { $missed } ошибки
   *[many] { $missed } ошибок
}
books-progress = Выучено ходов: { $known }. Повторить: { $repeat }.
books-progress-with-new = Выучено ходов: { $known }. Повторить: { $repeat }. Впереди есть новые.
books-progress-done = Выучено ходов: { $known }. Повторять пока нечего: вернитесь позже или играйте дальше.
books-next-line = Следующий вариант
books-stop-drill = Закончить
books-export = RenLib
books-export-about = Книга со всеми ветками, комментариями, подписями и треугольниками.
books-export-other-board = Книга RenLib подходит только для игры «пять в ряд» на доске 15x15.
books-export-setup = В книгу RenLib не записать расставленные камни, которые стороны не могли поставить по очереди.

## Watching a game of Minesweeper again

replay-watch = Смотреть
replay-slider = Запись
replay-play = Включить запись
replay-watching = Запись
replay-listed = Запись из файла
replay-pause = Пауза
replay-close = Закрыть запись
replay-speed = Скорость
replay-times = { $speed }×
replay-seconds = { $seconds } с
replay-time-of = { $time } из { $duration } с
replay-play-on = Откройте клетку, чтобы доиграть отсюда.

## The review of a game of Minesweeper

replay-review = Разбор
replay-reviewing = Идёт разбор партии…
replay-reviewed = Разбор готов.
replay-guesses = { $count ->
    [0] Без ходов наугад
    [one] { $count } ход наугад
    [few] { $count } хода наугад
   *[many] { $count } ходов наугад
}
replay-guesses-needless = { $count ->
    [one] { $count } ход наугад, { $needless } без нужды
    [few] { $count } хода наугад, { $needless } без нужды
   *[many] { $count } ходов наугад, { $needless } без нужды
}
replay-pauses = { $count ->
    [0] Без долгих пауз
    [one] { $count } долгая пауза, { $percent }% времени
    [few] { $count } долгие паузы, { $percent }% времени
   *[many] { $count } долгих пауз, { $percent }% времени
}
replay-wasted = { $count ->
    [0] Без лишних кликов
    [one] { $count } лишний клик
    [few] { $count } лишних клика
   *[many] { $count } лишних кликов
}
replay-unjudged = { $count ->
    [one] { $count } ход не оценён: слишком трудно посчитать шансы.
    [few] { $count } хода не оценены: слишком трудно посчитать шансы.
   *[many] { $count } ходов не оценены: слишком трудно посчитать шансы.
}
replay-guess = { $fatal ->
    [yes] Вероятность мины на { $square } была { $chance }%, и на этом партия закончилась.
   *[no] Вероятность мины на { $square } была { $chance }%.
}
replay-provable-mine = Из цифр следовало, что на { $square } мина.
replay-was-safe = Клетка { $square } была точно безопасна.
replay-was-safer = Безопасных клеток не было, но на { $square } риск был лишь { $chance }%.
replay-was-safest = Клетки безопаснее не было.
replay-paused = Пауза { $seconds } с.
replay-waiting = { $pattern ->
    [one-number] Одна цифра показывала, что клетка { $square } безопасна.
    [one-one] Шаблон 1-1 показывал, что клетка { $square } безопасна.
    [one-two] Шаблон 1-2 показывал, что клетка { $square } безопасна.
    [one-two-one] Шаблон 1-2-1 показывал, что клетка { $square } безопасна.
    [one-two-two-one] Шаблон 1-2-2-1 показывал, что клетка { $square } безопасна.
    [two-numbers] Две цифры вместе показывали, что клетка { $square } безопасна.
    [mine-count] Счётчик мин показывал, что клетка { $square } безопасна.
   *[chain] Цепочка цифр показывала, что клетка { $square } безопасна.
}
replay-waiting-guess = Безопасных клеток не было, пришлось угадывать.
replay-waiting-tangled = Здесь слишком трудно понять, что было безопасно.
replay-wasted-outside = Клик мимо поля.
replay-wasted-chord = Аккорд на { $square } ничего не открыл.
replay-wasted-open = Клик по { $square } ничего не открыл.
replay-wasted-flag = Правый клик по { $square } не поставил флажок.
replay-flag-taken-off = Флажок на { $square } потом был снят.

## Replays in files

replay-export = Запись с каждым кликом и его временем, для других версий «Сапёра». Она выдаёт, где мины.
replay-cut-short = Запись { $format } обрывается: в ней нет конца. Сохраните или скопируйте её заново.
replay-version = Запись { $format } сделана в неподдерживаемой версии формата.
replay-header = Запись { $format } не открывается: повреждён заголовок.
replay-size = В записи { $format } поле { $size }, а каждая сторона должна быть от 2 до 100.
replay-one-sided = В записи { $format } на поле нет мин или нет безопасных клеток.
replay-mine = Запись { $format } повреждена: мина { $number } стоит вне поля или на другой мине.
replay-mine-count = Запись { $format } повреждена: число мин в заголовке — { $stated }, а на поле — { $found }.
replay-event = Запись { $format } повреждена: в ней событие мыши неизвестного типа, { $kind }.
replay-no-clicks = В записи { $format } не открыта ни одна клетка.
replay-too-many-clicks = В записи { $format } слишком много кликов: можно открыть не больше { $most }.
replay-other-bbbv = В файле указано 3BV { $stated }, а у его поля — { $found }. Возможно, файл повреждён.
replay-not-won = В файле указана победа, но клики не очищают поле. Возможно, файл повреждён.
replay-unfinished = Запись кончается раньше, чем партия.

## Minesweeper's controls

controls-title = Управление в «Сапёре»
controls-touch = Пальцем
controls-mouse = Мышью
controls-flags = Флажки
controls-long-press = Долгое нажатие
controls-milliseconds = { $milliseconds } мс
controls-swap = Касание ставит флажок, долгое нажатие открывает
controls-square = Размер клетки
controls-fit = По размеру окна
controls-pixels = { $pixels } пикс.
controls-click-chords = Клик по цифре открывает соседей (аккорд)
controls-opens-on-press = Открывать сразу при нажатии кнопки
controls-no-flags = Играть без флажков
controls-question-marks = Снятый флажок оставляет знак вопроса
controls-flag-mode = Режим флажков
controls-aim = Откройте все клетки без мин. Цифра показывает, сколько мин вокруг.
controls-how-to-flag = Флажок ставится долгим нажатием или правой кнопкой.
controls-how-to-flag-swapped = Касание ставит флажок, долгое нажатие открывает клетку.

## How hard a board without guesses is

difficulty-title = Сложность
difficulty-name = { $difficulty ->
    [easy] Лёгкая
    [medium] Средняя
    [hard] Высокая
   *[none] Любая
}
difficulty-promise = { $difficulty ->
    [easy] Первая клетка открывает область, а дальше хватает одной цифры за раз.
    [medium] Угадывать не нужно, но где-то придётся сопоставить две цифры.
   *[hard] Угадывать не нужно, но где-то понадобится цепочка цифр или счётчик мин.
}
difficulty-deal = { $difficulty ->
    [easy] Без угадывания, легко
    [medium] Без угадывания, средне
   *[hard] Без угадывания, сложно
}
difficulty-try-any = Любая сложность

## Minesweeper's figures over time

figures-title = Статистика
figures-board = Поле
figures-preset = { $preset ->
    [beginner] Новичок
    [intermediate] Любитель
   *[expert] Профи
}
figures-deal = Расстановка
figures-none = Доиграйте партию на этом поле, и здесь появится статистика.
figures-no-wins = Выиграйте без помощи, и здесь появится график.
figures-totals = Побед: { $wins } из { $games }. Лучшая серия: { $streak }.
figures-measure = { $measure ->
    [win-rate] Победы
    [streak] Серия
    [time] Время
    [speed] 3BV/с
   *[efficiency] Эффект.
}
figures-caption = { $measure ->
    [win-rate] Линия — доля побед без помощи за { figures-last-games }.
    [streak] Победы подряд без помощи.
   *[other] Каждая точка — победа, а линия — среднее по последним { $games }.
}
figures-last-games = { $games ->
    [one] { $games } последнюю партию
    [few] { $games } последние партии
   *[many] { $games } последних партий
}
figures-course = Значение меняется с { $first } до { $last }.
figures-seconds = { $seconds } с
figures-percent = { $percent }%
figures-best-times = Рекорды
figures-delete = Удалить результат { $time }
figures-restore = Вернуть
figures-deleted = { $count ->
    [one] { $count } удалённый результат
    [few] { $count } удалённых результата
   *[many] { $count } удалённых результатов
}

## Minesweeper's board of the day

daily-title = Поле дня
daily-about = День { $number }. Поля у всех одинаковые, и угадывать не нужно. В зачёт идёт только первая попытка.
daily-not-yet = Поле дня № { $number } ещё не вышло. Сегодня день № { $today }.
daily-board = { $mines ->
    [one] { $size }, { $mines } мина
    [few] { $size }, { $mines } мины
   *[many] { $size }, { $mines } мин
}
daily-aim = Поле дня № { $number }. В зачёт идёт только первая попытка, а время пойдёт с первой клетки.
daily-cleared = { $helped ->
    [yes] Пройдено за { $time }, с помощью
   *[no] Пройдено за { $time }
}
daily-lost = { $helped ->
    [yes] Взрыв на { $percent }%, с помощью
   *[no] Взрыв на { $percent }%
}
daily-shared = Сапёр Takeback, день { $number }, { $preset }
daily-share = Поделиться
daily-copied = Скопировано
daily-copy-by-hand = Ваш результат для копирования

## Practice of Minesweeper's patterns

practice-title = Тренировка шаблонов
practice-of = Тренировка: { $pattern }
practice-pattern = { $pattern ->
    [one-number] Одна цифра
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [two-numbers] Другие пары
    [chain] Цепочки
   *[mine-count] Счётчик мин
}
practice-rule = { $pattern ->
    [one-number] Если у цифры найдены все мины, остальные её соседи безопасны.
    [one-one] Вычтите флажки, и отмеченные цифры дадут 1-1: мина у них общая.
    [one-two] Вычтите флажки, и среди отмеченных цифр найдётся 1-2: общая мина у них только одна, так что вторая у двойки своя.
    [one-two-one] Вычтите флажки, и отмеченные цифры дадут 1-2-1: мины стоят напротив единиц.
    [one-two-two-one] Вычтите флажки, и отмеченные цифры дадут 1-2-2-1: мины стоят напротив двоек.
    [two-numbers] Сравните отмеченные цифры: всё решает то, сколько мин нужно одной из них в общих клетках.
    [chain] Двух цифр здесь мало. Пройдите по отмеченным от одной к другой.
   *[mine-count] Посчитайте, сколько мин осталось и сколько из них нужно цифрам.
}
practice-aim = { $mixed ->
    [yes] Десять позиций из настоящих партий. В каждой как можно быстрее откройте одну безопасную клетку. Шаблоны, над которыми вы думаете дольше, выпадают чаще.
   *[no] Десять позиций из настоящих партий. В каждой как можно быстрее откройте одну безопасную клетку.
}
practice-ready = Готовы?
practice-task = Откройте клетку без мины
practice-wrong = Не эта
practice-shown = Вот она
practice-over = Раунд окончен
practice-start = Начать
practice-next = Дальше
practice-again = Ещё раз
practice-mines = Мины
practice-time = Время
practice-right = Верно! { $pattern }, за { $seconds } с.
practice-not-safe = Нет гарантии, что клетка { $square } безопасна.
practice-safe = Безопасно: { $squares }.
practice-progress = Пройдено { $done } из { $total }, верно { $right }
practice-score = Верно { $right } из { $total }
practice-pace = На верный ответ обычно уходило { $seconds } с.
practice-no-pace = Шаблоны объясняются в разделе «Уроки».
practice-patterns = Шаблоны
practice-mix = Вперемешку, чаще трудные для меня
practice-skill = { $seconds } с, верно { $right } из { $total }
practice-untried = Попыток не было
practice-button = Практика

## Live games

live-friend-online = Друг по сети
live-they-start = Друг
live-alone = В одиночку
live-company = Кто играет
live-race-promise = У вас обоих одно и то же поле без угадывания. Кто первым очистит его, тот победил, а кто попал на мину — проиграл.
live-invite-heading = Пригласить друга
live-invite-watchers = Пригласить зрителя
live-invite-how = Отправьте ссылку или дайте отсканировать код.
live-invite-label = Ссылка-приглашение
live-invite-code = QR-код ссылки-приглашения
live-invite-send = Отправить ссылку
live-invite-copied = Скопировано.
live-invite-by-hand = Скопируйте ссылку из поля.
live-invite-only-here = Этот адрес работает только на этом компьютере. Чтобы пригласить игрока с другого устройства, откройте страницу по её сетевому адресу.
live-invited = Вас приглашают сыграть
live-invited-race = Вас приглашают на гонку
live-you-start = Начинаете вы.
live-friend-starts = Начинает друг.
live-clock = По { $minutes } мин каждому и { $seconds } с на ход.
live-opening = Дебютный регламент: { $name }.
live-your-name = Ваше имя (необязательно)
live-join = Вступить в игру
live-close = Закрыть
live-not-found-heading = Ищем игру
live-not-found = Она появится, когда друг откроет страницу. Приглашение действует неделю.
live-connecting = Подключение…
live-waiting = Ждём, когда подключится друг.
live-seat-open = Место свободно.
live-resign-question = Сдать партию? Победит ваш друг.
live-connected = Связь есть.
live-watching = Вы зритель.
live-reconnecting = Связь потеряна. Подключаемся снова…
live-refused = Сервер связи пока отказывает, страница подождёт и попробует снова. Его ответ: «{ $reason }»
live-failed = Не удалось загрузить игру по сети.
live-retry = Повторить
live-you = Вы
live-friend = Друг
live-host = Хозяин
live-guest = Гость
live-empty-seat = Пока никого
live-games-won = побед:
live-progress = открыто { $percent }%
live-mines-left = ⚑ { $count }
title-your-turn = Ваш ход · { $title }
live-status-waiting = Ожидание
live-status-dealing = Ставим мины
live-status-not-dealt = Поле не найдено
live-status-racing = Очистите поле первым
live-status-mine = Вы попали на мину
live-you-win = Вы победили
live-you-lose = Вы проиграли
live-name-wins = Побеждает { $name }
live-draw = Ничья
live-by-resignation = Партия сдана.
live-on-time = Время вышло.
live-by-agreement = Оба игрока согласились.
live-on-the-board = { $moves ->
    [one] За { $moves } ход.
    [few] За { $moves } хода.
   *[many] За { $moves } ходов.
}
live-cleared-first = Поле очищено.
live-by-a-mine = Взорвалась мина.
live-ask-takeback = Попросить ход назад
live-play-again = Ещё раз
live-review = Разбор
live-study = Изучить партию
live-back-to-game = Назад к партии
live-looking-back = Вы смотрите другую позицию.
live-offered = { $offer ->
    [takeback] Друг просит разрешения взять ход назад.
    [draw] Друг предлагает ничью.
   *[rematch] Друг хочет сыграть ещё раз.
}
live-offer-sent = { $offer ->
    [takeback] Вы попросили вернуть ход.
    [draw] Вы предложили ничью.
   *[rematch] Вы предложили сыграть ещё раз.
}
live-offer-declined = { $offer ->
    [takeback] Друг не разрешил вернуть ход.
    [draw] Друг отказался от ничьей.
   *[rematch] Друг отказался от новой партии.
}
live-link-cut = Приглашение неполное. Попросите друга отправить ссылку ещё раз.
live-link-prepared = Игра по сети начинается с чистого поля, поэтому в ссылке не может быть камней, ходов или схемы мин.
live-no-relay = У этого сайта нет сервера связи, поэтому игру по сети не открыть.
live-relays-unreadable = Файл relays.json этого сайта — не список адресов серверов связи, поэтому игры по сети нет.
live-not-begun = Партия ещё не началась.
live-only-watching = Оба места заняты, можно только смотреть.
live-not-your-turn = Сейчас ход друга.
live-not-until-the-end = В игре по сети это доступно только после конца партии.
live-nothing-to-take-back = У вас нет хода, который можно взять назад.
live-link-by-link = У этого сайта нет сервера связи. После каждого хода отправляйте другу ссылку.
live-race-by-link = У этого сайта нет сервера связи, поэтому соревнуйтесь по ссылкам: очистите поле и отправьте его кнопкой «Поделиться».
live-link-not-live = В ней записаны сделанные ходы, это не приглашение в игру по сети.
live-link-bad-relay = В приглашении указан неподходящий сервер связи. Его адрес должен начинаться с wss://.
live-relay-question = Друг хочет играть через этот сервер:
live-relay-sees = Он увидит ваш IP-адрес, но не ходы и не имя.
live-relay-allow = Подключиться
live-not-connected = Нет подключения.
live-wrong-date = Сервер связи сообщает, что часы этого устройства неверны. Исправьте дату и время и начните новую игру.
live-here = в сети
live-away = не в сети
live-friend-is-away = Друг не в сети.
live-may-claim = Друга нет уже минуту.
live-claim = Засчитать победу
live-by-forfeit = Один из игроков покинул партию.
live-status-unconfirmed = Ожидание
live-unconfirmed = Ждём, пока страница соперника подтвердит результат.
live-overruled = На странице друга партия закончилась раньше, поэтому засчитан тот результат.
live-goes-on = Игра по сети продолжается. Вернуться в неё можно с главной.
live-goes-on-with-clock = Игра по сети продолжается, и часы идут. Вернитесь с главной в течение минуты, иначе друг сможет засчитать победу.
live-move-not-sent = Ваш последний ход в партии по сети не отправлен. Вернитесь в неё с главной, чтобы отправить его.
live-invite-stays-open = Приглашение остаётся в силе. К нему ведёт кнопка браузера «Назад».
live-invite-is-gone = Из этого браузера в ту игру по сети уже не попасть. Ходы, сделанные здесь, не отправляются.
live-say = Сказать
live-phrase = { $phrase ->
    [hello] Привет!
    [good-luck] Удачи!
    [nice-move] Хороший ход!
    [oops] Ой!
    [one-moment] Минутку.
    [good-game] Хорошая игра!
    [thanks] Спасибо!
   *[bye] Пока!
}
live-said = { $name }: { $phrase }
live-give-time = Добавить 15 секунд
live-you-gave-time = Вы добавили сопернику 15 секунд.
live-gave-time = { $name } добавляет 15 секунд.
play-by-link = По ссылке
play-by-link-how = После каждого хода вы отправляете другу ссылку. Для игры вживую укажите сервер связи в настройках.
play-by-link-race = Очистите поле и нажмите «Поделиться». Друг получит то же поле, и вы сравните время.
send-your-move = Отправить ход
own-relay = Сервер связи для игры по сети
own-relay-how = Необязательно. Адрес ретранслятора Nostr, которым вам можно пользоваться. Начинается с wss://.
own-relay-used = Начатые вами игры пойдут через { $host }.
own-relay-bad = Это не адрес сервера связи. Нужно wss:// и имя сервера.
own-relay-not-kept = Браузер не сохранил адрес.
mines-race-won = Эту гонку вы выиграли.
mines-race-lost = Эту гонку выиграл друг.

## Sharing: the sheet, an embed (a board in another web page), and paper

share-embed = На сайт
share-picture = Картинка
share-print = Печать
share-copy = Копировать ссылку
share-link-plain = Ссылка открывает то, что сейчас на доске.
share-link-whole = Ссылка открывает эту позицию вместе с именами, ветками, комментариями и пометками.
share-line = Одна ветка
share-line-about = Только ходы до этой позиции.
share-too-long = Для некоторых мессенджеров эта ссылка слишком длинна. Знаков: { $count }.
share-too-large = Эта партия не помещается в ссылку.
share-gif = Вся партия, ход за ходом.
share-gif-busy = Рисуем ходы…
note-code-copied = Код скопирован.
error-link-damaged = Ссылка повреждена или обрезана.
error-link-too-large = В ссылке больше данных, чем допустимо.
alert-link-notes = Имена, ветки и комментарии пропущены. { $reason }
embed-about = Вставьте код в веб-страницу, чтобы показать на ней эту доску.
embed-scheme = Светлая или тёмная
embed-as-reader = Как у читателя
embed-light = Светлая
embed-dark = Тёмная
embed-copy = Копировать код
embed-full-page = Открыть в Takeback
embed-mines-left = Осталось мин: { $count }
go-to-start = В начало
go-to-end = В конец
print = Напечатать
print-about = Чёрно-белая печать на A4 или Letter. Диаграмм: { $count }.
print-discs = Красные фишки напечатаны чёрными, а жёлтые — белыми.
print-diagram = Диаграмма { $number }
print-move = ход { $number }
print-moves = ходы { $first }–{ $last }
print-variation = Вариант к диаграмме { $number }.
print-cut = Диаграммы после номера { $count } пропущены.

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = Сделать задачу
study-setup-no-win = { side-capital } не выигрывают форсированно, насколько видит решатель. Проверьте, чей ход, или усильте атаку.
puzzle-edit = Изменить
puzzles-teaching = Для занятий
set-title = Набор задач
set-own = Мой набор
set-own-count = Мой набор ({ $count })
set-own-about = Задачи по одной ссылке
set-add = В мой набор
set-empty = Набор пуст. Добавьте любую задачу через её меню или расставьте позицию и сделайте задачу из неё.
set-full = Для одного набора это слишком много задач. Предел — { $most }.
set-name = Название
set-try = Попробовать
set-clear = Убрать все
set-remove = Убрать задачу { $number }
set-place = Задача { $number } из { $count }
set-skip = Пропустить
set-show-score = Мой результат
set-at-stake = Засчитывается решение с первой попытки и без подсказок.
set-missed = Эта задача не засчитана.
set-over = Это была последняя задача.
worksheet = Лист задач
worksheet-tile = Задачи для печати
worksheet-about = По шесть задач на странице, у каждой свой QR-код. Ответы — на последней странице.
worksheet-theme = Тема
worksheet-any-theme = Разные
worksheet-solving = Ищем ответы…
worksheet-name = Имя:
worksheet-answers = Ответы
worksheet-no-answer = Ответ не найден.
worksheet-other-answers = В скобках — ходы защиты. Верными могут быть и другие ответы: чтобы проверить, отсканируйте код задачи.
embed-needs-page = Для этого нужна полная страница.

## Four in a row

game-four-in-a-row = Четыре в ряд
rule-gravity = Гравитация
look-discs = Фишки
aim-gravity = Бросайте фишки в столбцы.
gravity-floating = Фишка не удержится на { $square }: под ней пусто.
gravity-discs-have-fallen = В ссылке под фишкой на { $square } пусто. Фишки упали вниз.
gravity-column-full = Этот столбец заполнен.
gravity-no-pass = В игре с гравитацией пасовать нельзя.
keys-drop-effect = В игре «Четыре в ряд» бросить фишку в этот столбец
square-wins-in = выигрыш за { $count }
square-loses-in = проигрыш за { $count }
evaluation-each-column = В каждом столбце показано, к чему он ведёт и сколько ходов нужно победителю.
hint-stacks = Этот ход создаёт две угрозы, одну над другой. Закрыв нижнюю, соперник откроет верхнюю.
idea-stacks = Создайте две угрозы в одном столбце, одну над другой.
hint-odd-row = Этот ход создаёт угрозу на { $square }. Когда доска заполняется, нечётные ряды обычно достаются { side-dative }.
hint-even-row = Этот ход создаёт угрозу на { $square }. Когда доска заполняется, чётные ряды обычно достаются { side-dative }.
hint-avoids = Этот ход обходит { $square }: сверху { other-nominative } выиграли бы.
lesson-falling-discs = Падающие фишки
lesson-falling-discs-teaching = Фишка падает на дно столбца. Соберите четыре в ряд: по горизонтали, вертикали или диагонали.
lesson-falling-discs-tip = Найдите три фишки одного цвета на линии, четвёртую клетку которой уже можно занять.
lesson-two-at-once = Две угрозы сразу
lesson-two-at-once-teaching = Одну угрозу легко закрыть. Создайте две одной фишкой: рядом или одну над другой.
lesson-two-at-once-tip = Найдите ход, после которого у вас будут две выигрышные клетки.
exercise-two-at-once = Создайте две угрозы одной фишкой.
lesson-under-a-threat = Под угрозой
lesson-under-a-threat-teaching = Ваша фишка — ступенька для следующей. Не ходите прямо под клетку, на которой соперник выиграет.
lesson-under-a-threat-tip = Прежде чем бросить фишку, посмотрите на клетку над ней.
lesson-odd-and-even = Чётные и нечётные ряды
lesson-odd-and-even-teaching = Когда доска заполняется, красным обычно достаются ряды 1, 3 и 5, а жёлтым — 2, 4 и 6. Угроза, ждущая в вашем ряду, часто в итоге выигрывает.
lesson-odd-and-even-tip = Постройте три на линии и посчитайте снизу, в каком ряду её пустая клетка.
exercise-own-row = Создайте угрозу, которая будет ждать в одном из ваших рядов.
feedback-no-own-row = После этого в ваших рядах не ждёт ни одна угроза.
gravity-proof-comment = Здесь начинается доказательство. Ходы, которые сразу проигрывают, опущены.
ladder-either-side = Мастер всегда выигрывает, когда ходит первым, поэтому третью звезду даёт любая победа над ним.
mines-odds-elsewhere = Каждая клетка, не касающаяся чисел: { $percent }%.
prepare-draws = ведёт к ничьей
