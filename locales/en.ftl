## The page

# The language's name for itself, in the list of languages.
language-name = English
language-missing = The language “{ $name }” could not be loaded. Check the connection, then reload the page.
# These three are shown before Fluent runs, so each is one line of plain text.
page-loading = Loading…
page-crashed = Something went wrong, and the game cannot go on. Your games are saved.
page-reload = Load the page again

## The buttons of every game

new-game = New game
menu = Menu
home = Home
home-continue = Continue
home-back = Back to the board
home-today = Today
home-play = Play
home-improve = Get better
home-open-file = A game, a book or a replay
today-minefield = Minefield
today-not-played = Not played
today-tried = Try again
today-cleared = Cleared
today-exploded = Hit a mine
today-my-streak = My streak
today-no-streak = Start a streak
today-streak = { $count ->
    [one] { $count } day
   *[other] { $count } days in a row
}
today-longest = { $count ->
    [one] Your longest: { $count } day
   *[other] Your longest: { $count } days
}
today-about = Each day, solve the puzzle or clear a minefield. New ones come at { $time }.
# Read out after a date in the calendar.
today-done = done
today-previous-month = Previous month
today-next-month = Next month
today-shared = Takeback, day { $number }
today-shared-puzzle = { $first ->
    [yes] Puzzle solved on the first try
   *[no] Puzzle solved
}
# Opens the lessons.
learn = Learn
puzzles = Puzzles
my-games = My games
share = Share
settings = Settings
game-file = Game file
# Takes back the player's last move.
undo = Undo
hint = Hint
# One move back, and one forward, in the history.
go-back = Back
go-forward = Forward
# Opens a menu of more buttons. Keep it short.
more = More
open-file = Open a file…
open-export = Export…
# A noun: the name of the box where a move is typed.
move-box = Move
move-box-prompt = Type a move
move-box-close = Close the move box
dismiss = Dismiss
dismiss-note = Close the note
retry = Retry
thinking = Thinking…
tap-again = Tap { $square } again to place.

## A line of moves, previewed on the board

preview-previous = Previous move of the line
preview-next = Next move of the line
preview-place = { $number } of { $count }
preview-close = Close the preview

## A file that has been opened

file-dismiss = Close the file's notes
file-size = Size
encoding = Encoding
encoding-guess = Automatic
file-other-games = Other games

## The parts of the page

board = Board
coach = Coach
# The list of the game's moves.
history = History
history-purpose = Your moves appear here. Click one to go back and try another. No move is ever lost.
# A noun: the position before the first move.
history-start = Start
# A noun: one of the moves that were tried from a position. $played is like “O h8”.
history-branch = Branch { $played }
# $played is a square, such as h8.
history-delete-branch = Delete the branch from { $played }
history-undo-delete = Undo delete

## The panels of five in a row

play-the-computer = Play the computer
aim-takeback = Any move can be taken back.
player-change = Change this player
# For a screen reader. A number follows.
player-games-won = games won:
seat-title = Who plays?
seat-played-by = Who plays { side-name }?
seat-person = A person
seat-person-about = On this device.
seat-reset-score = Reset the score
seat-reset-question = Set the score between these players to zero? The games stay in My games.
# The answers to a warning that a move loses.
danger-think-again = Think again
danger-play-anyway = Play it anyway
preview-add = Add to the history
hint-show-line = Show how it wins
computer-waits = The computer waits while you look back.
computer-go-on = Go on
computer-move-now = Move now
play-again = Play again
# A narrow button. $level is the name of the next level up.
next-level = Next: { $level }
analysis-waiting = Waiting for the computer's move.
analysis-depth = Depth { $depth }
chances-of = { side-name }'s chances

## The panel of a review, in which the computer goes over a game

review = Review
review-running = Reviewing the game…
review-cancel = Cancel
review-progress = Positions reviewed
review-close = Close the review
review-deeper = Look deeper
review-start = Take a look
review-resume = Back to the review
chart = Chances through the game
chart-yours = Your chances
chart-value = Move { $number }: { side-name } { $percent }%
task-place = { $number } of { $count }
task-previous = Previous moment
task-next = Next
task-done = Done
task-show-answer = Show me
task-try-again = Try again
task-why = Why?
task-play-on = Play on

## The settings of five in a row

settings-warn = Warn me before a move that loses within two moves
# Whether the game is played with X and O, or with stones.
pieces = Pieces
# Master is the strongest level.
settings-thinking-time = Master's time for a move
# $count may be a fraction, such as 0.3.
settings-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## The panels of Minesweeper

# The counter of mines that are not yet flagged.
mines-counter = Mines
mines-time = Time
mines-restart = Restart
mines-flag-mode = Flag mode
# Shows each square's chance of a mine.
mines-odds = Odds
mines-same-board = Replay this board
mines-try-fewer = { $count ->
    [one] Try { $count } mine
   *[other] Try { $count } mines
}
mines-allow-guessing = Allow guessing
mines-take-it-back = Take it back
mines-show-why = Show why
proof-by-steps = Step by step
proof-previous = Previous step
proof-next = Next step
proof-place = Step { $number } of { $count }
proof-close = Close the steps

## The buttons of lessons and puzzles

lessons-all = All lessons
lessons-next = Next: { $title }
lessons-all-done = Every lesson done
lessons-progress = Lessons done
# For a screen reader, after a lesson's title.
lesson-done = done
lesson-next-step = Next
lesson-next = Next lesson
lesson-play-minesweeper = Play Minesweeper
lesson-try-puzzle = Try a puzzle
puzzle-try-again = Try again
puzzle-solved = Solved
puzzle-next = Next puzzle
puzzle-another = Another puzzle
puzzle-whole-board = Whole board
puzzles-all = All puzzles
puzzles-difficulty = How hard
puzzles-my-level = My level
puzzles-theme = Or pick a theme
puzzles-more = More puzzles
puzzles-own = From my games
puzzles-own-none = Review one of your games, and its missed chances turn into puzzles here.

## Sheets

close = Close
cancel = Cancel
settings-language = Language
# The board's colours.
settings-theme = Theme
settings-sound = Sound and vibration
settings-coordinates = Show coordinates on every board
settings-move-numbers = Show move numbers
settings-threats = Show threats: a square on each four, a triangle on each open three
settings-aim-first = On small squares, tap once to aim and again to play
choose-game = Choose a game
choose-game-count = { $count ->
    [one] The file has { $count } game.
   *[other] The file has { $count } games.
}
choose-game-files = Files: { $number }. Open one, or add them all.
choose-game-add-all = Add all to the collection
choose-game-add-own = Add all to My games
choose-game-own = These are my own games
choose-game-rule = Rule, where none is given
choose-game-prompt = Find a name or a number
choose-game-first-only = Only the first { $number } are listed. Add them all to search every game.
# A noun: the box that narrows a list.
filter = Filter
export = Export
export-sgf = The whole game, with every branch.
export-psq = The main line, for Piskvork.
# A text such as h8i9j10.
export-moves-name = Move string
export-moves = The main line, as text.
export-mbf = The board, for other Minesweeper apps. If your game is not over, it will count as played with help.
share-link = Link
share-by-hand = This browser could not share or copy the link. Copy it from here.

## The list of the keyboard's keys

keys = Keys
keys-arrows = Arrows
keys-arrows-effect = Move around the board. Outside it, left and right go back and forward
keys-ends = Home, End
keys-ends-effect = Go to either end of the row. Outside the board, go to the start or end of the game
keys-play = Enter, Space
keys-play-effect = Play the square
keys-flag-effect = Set or remove a flag
# The comma and the full stop.
keys-step = , and .
keys-step-effect = Go back and forward
keys-jump = < and >
keys-jump-effect = Go to the start and the end
keys-undo-effect = Undo, back to your own turn
# “flag c4” is typed in English in every language.
keys-type-effect = Type a move: h8, or a row and a column like 2 3, or flag c4
keys-board-effect = Go to the board
keys-new-game-effect = Start another game like this one
keys-list-effect = This list

## My games

library-prompt = Find a name, a player or an event
library-select = Select { $title }
library-select-all = Select all
library-rename = Rename { $title }
# The name of a game.
library-name = Name
library-save = Save
library-delete = Delete { $title }
# $count is a number of games.
library-delete-selected = Delete { $count }
library-undo-delete = Undo deleting { $count }
library-show-more = Show more
collection = Collection
collection-unnamed = Pasted games
collection-rename = Rename the collection
collection-delete = Delete the collection
collection-undo-delete = Undo deleting { $title }
collection-damaged = Some games of this collection cannot be read. Import its files or a backup again.
search-in = Games
search-everything = All games
search-filters = Filters
search-any = Any
search-player = Player
search-side = Playing as
search-years = Year, or 2015-2020
search-opening = Opening
search-found = In collections: { $number }
selection-export = Export { $number }
selection-review = Review { $number }
selection-exported = Games exported as SGF: { $number }.
selection-no-minesweeper = SGF cannot hold Minesweeper.
selection-reviewed = Games reviewed: { $done } of { $total }
selection-close-review = Close the reviews
selection-lost-by = move { $number }, { $square }, lost the game for { side-name }
selection-mistake = move { $number }, { $square }, looks like the mistake for { side-name }
selection-no-mistake = no decisive mistake was found
library-throwaways = { $count ->
    [one] { $count } lost or dropped Minesweeper game
   *[other] { $count } lost or dropped Minesweeper games
}
library-may-be-evicted = This browser may delete your games if it runs out of space, or if you stay away for a while. So keep a backup. Adding the site to your home screen helps, but it may start empty there. Export a backup first, then import it there.
trash-title = Recently deleted
trash-kept = Deleted games and branches are kept here for { $days } days.
trash-restore = Restore
trash-purge = Delete forever
trash-purge-all = Delete all forever…
trash-confirm = Yes, delete { $count } forever
trash-branch-from = Branch from { $square } in { $title }
trash-branch = Branch in { $title }
trash-deleted-on = deleted on { $date }
trash-takes-room = Deleted games still take up room. To free it, delete them forever under “Recently deleted”.
backup-export = Export a backup
backup-import = Import a backup…
import-files = Add files…
import-folder = Add a folder…
import-cancel = Cancel the import
import-progress = Games imported
# The headings of a table of results against each level of the computer.
results-against = Against
results-won = Won
results-won-with-help = Won with help
results-drawn = Drawn
results-lost = Lost
results-best-time = Best time

## New game

# Which game to play.
new-game-kind = Game
new-game-opponent = Opponent
new-game-computer = The computer
new-game-two-people = Two people
new-game-level = Level
new-game-who-starts = Who starts
# Three of these stand side by side on a phone.
new-game-i-start = I start
new-game-computer-starts = Computer starts
# A coin toss decides who starts.
new-game-toss = Random start
new-game-x-starts = X starts
new-game-o-starts = O starts
new-game-one-starts = Player 1 starts
new-game-two-starts = Player 2 starts
new-game-more = More options
new-game-width = Width
new-game-height = Height
# How many in a row win.
new-game-run = In a row
new-game-mines = Mines
rule = Rule
new-game-fair-start = Fair start: begin with a few stones, and nobody ahead
# The way in which the mines are laid: the deal.
new-game-deal = Board type
new-game-minefield = { $count ->
    [one] { $size }, { $count } mine
   *[other] { $size }, { $count } mines
}
new-game-play = Play

## Lists and paragraphs

# Between two sentences. Chinese and Japanese have {""}.
sentence-separator = {" "}
list-separator = ,{" "}
# “a1, b2 and c3”. $others is “a1, b2”.
list = { $others } and { $last }

## The two sides

##

## $you is yes where one person played the computer, and the review speaks to them. $name is a name, or a colour.

## $side and $other are one of X, O, Black, White, Red and Yellow. A message shows them through side-name and other-name. A language

## with cases can add messages like these of its own, such as side-genitive, or select on $side to make a verb agree.

side-name = { $side ->
    [Red] Red
    [Yellow] Yellow
    [Black] Black
    [White] White
   *[mark] { $side }
}
other-name = { $other ->
    [Red] Red
    [Yellow] Yellow
    [Black] Black
    [White] White
   *[mark] { $other }
}

## Squares, for a screen reader, which says a list such as “h8, Black, last move”

square-empty = empty
square-covered = covered
square-flag = flag
square-mine = mine
square-winning = winning line
# A square where renju forbids Black to play.
square-forbidden = forbidden
square-last = last move
square-aimed = aimed at
square-advised = suggested
square-basis = part of the hint
square-area = in the area to look at
square-four = part of a four
square-three = part of an open three
square-exploded = exploded
# Said of a flag that is not on a mine.
square-wrong-flag = wrong
square-proved-mine = must be a mine
square-mistake = played in the game
square-question = question mark
square-wrong-try = wrong try
square-move = move { $number }
square-preview = preview move { $number } by { side-name }
square-odds = { $percent }% chance of a mine
square-leads-to-win = leads to a win
square-leads-to-draw = leads to a draw
square-leads-to-loss = leads to a loss
square-candidate = line { $letter } of the analysis
square-chances = one of the best moves, with chances of { $percent }%
# These three are written on a square, so each has about five letters at most.
square-win = win
square-draw = draw
square-loss = loss

## Moves in the history, which has little room

# Minesweeper's moves, each before a square: “open c4”. A chord opens all the neighbours of a number.
move-open = open
move-chord = chord
move-flag = flag
move-unflag = unflag
# What a review says of a move.
verdict-mistake = mistake?
verdict-missed-win = missed win
verdict-losing = losing

## The games

game-tic-tac-toe = Tic-tac-toe
# With X and O on 9x9. The names of the games must differ from each other.
game-five-in-a-row = Five in a row
# With stones on 15x15, and no forbidden moves.
game-gomoku = Gomoku
game-renju = Renju
game-caro = Caro
game-minesweeper = Minesweeper
mines-beginner = Beginner
mines-intermediate = Intermediate
mines-expert = Expert
# $run stones in a row win. $size is like 15x15.
title-row = { $run } in a row, { $size }
title-row-with-rule = { $run } in a row, { $size }, { rule-word }
title-mines-preset = Minesweeper, { $preset }
title-mines-daily = Minesweeper, day { $number }, { $preset }
# $count is the number of mines.
title-mines = { $count ->
    [one] Minesweeper, { $size }, { $count } mine
   *[other] Minesweeper, { $size }, { $count } mines
}
title-puzzle = Puzzle

## Rules

# Five or more in a row win.
rule-freestyle = Freestyle
# Exactly five win.
rule-exact = Exact
rule-caro-exact = Caro, exactly five
# A rule's name inside a sentence.
rule-word = { $rule ->
   *[freestyle] freestyle
    [exact] exact
    [renju] renju
    [caro] caro
    [gravity] gravity
    [caro-exact] caro-exact
}
# What renju forbids Black to make.
foul-name = { $foul ->
   *[overline] an overline (six or more in a row)
    [two-fours] two fours at once
    [two-threes] two open threes at once
}
run-number = { $run ->
    [3] three
    [4] four
    [5] five
   *[other] { $run }
}
aim-freestyle = Get { run-number } in a row: across, down or diagonally.
aim-exact = Get exactly { run-number } in a row. A longer line does not win.
aim-renju = Get five in a row. Whoever starts may not make two threes, two fours or six.
aim-caro = Get five in a row that is not blocked at both ends, or six.
aim-caro-exact = Get exactly five in a row, not blocked at both ends.
size-and-aim = { $size }. { $aim }
near-miss-overline = { $square } made an overline, too long to win: only exactly { $run } counts.
near-miss-blocked = The five at { $square } is blocked at both ends, so it does not win.
# The ways in which mines are laid.
deal-no-guess = No guess
deal-no-guess-promise = The first square opens an area. You can work out all the rest.
deal-opening = Opening
deal-opening-promise = The first square opens an area. Later you may have to guess.
deal-safe = Safe
deal-safe-promise = The first square is never a mine. After that you may have to guess.

## The computer's levels, whose names are also its name as a player

level-random = Random
level-random-about = Plays anywhere. For a first game.
level-easy = Easy
level-easy-about = Builds its own lines, and often misses yours.
level-casual = Casual
level-casual-about = Often blocks your lines, but sometimes forgets.
level-medium = Medium
level-medium-about = Blocks your lines, but sets no traps.
level-skilled = Skilled
level-skilled-about = Thinks a few moves ahead.
level-tough = Tough
level-tough-about = Thinks further ahead, and is harder to trick.
level-hard = Hard
level-hard-about = Sets traps, and sees through most of yours.
level-expert = Expert
level-expert-about = Builds up slowly, then strikes.
level-ace = Ace
level-ace-about = Quick to see a win, and quick to take it.
level-veteran = Veteran
level-veteran-about = Makes you pay for small mistakes.
level-elite = Elite
level-elite-about = Sees your plans coming.
level-champion = Champion
level-champion-about = Plans far ahead. Only Master is stronger.
level-master = Master
level-master-about = The computer at its very best.
# The heading of the levels on Home.
ladder = Beat them all
ladder-go-second = I go second
ladder-stars = One star for a win, one for a win with no help, and one for a win going second.
ladder-draw = Nobody can beat Master here, so a draw counts.
ladder-older = Hollow gold stars are for your older wins, in any game.
# For a screen reader, as is the next one.
stars = Stars: { $count } of 3.
stars-older = From older wins: { $count }.

## Pieces and themes

look-marks = X and O
look-stones = Stones
theme-wood = Wood
theme-slate = Slate
theme-jade = Jade
theme-ink = Ink
theme-classic = Classic

## The players' cards and the status, which share one line of a phone

player-you = You
player-one = Player 1
player-two = Player 2
player-plays = playing { side-name }
player-computer = computer
status-to-move = { side-name } to move
status-thinking = { side-name } is thinking…
status-finding-opening = Finding a fair start…
status-wins = { side-name } wins
status-draw = Draw
# Numbers of games.
seat-score = Wins: { $won }. Losses: { $lost }. Draws: { $drawn }.
# For a screen reader. $played is like “O h8”.
announce-move = Move { $number }: { $played }.

## The end of a game of five in a row. $level is the name of one of the computer's levels.

game-over = The game is over.
ending-you-won = You won!
ending-you-lost = You lost
ending-foul = The last move made { foul-name }, which renju forbids.
# At the end of a variation, which is not the game's main line.
ending-side-line = This was just a try. The game keeps its result.
ending-side-line-alone = This was just a try. The game has no result.
ending-not-main-line = This is not the main line of the game.
ending-between-people = You can still undo any move.
ending-no-computer-move = { $level } made no move, so this does not count.
ending-won-unaided = You beat { $level } with no help.
ending-won-with-hints = You beat { $level } with hints.
ending-won-with-takebacks = You beat { $level } with Undo.
ending-won-with-both = You beat { $level } with hints and Undo.
ending-lost = { $level } beat you. See why in Review.
ending-drew = Neither you nor { $level } won.
recorded-draw = The game is recorded as a draw.
recorded-win = The game is recorded as won by { side-name }.

## The course and the end of a game of Minesweeper

status-unopened = Open any square
status-start-at = Start at { $square }
# The mines are being laid.
status-dealing = Hiding the mines…
status-sweeping = Clear the board
status-won = You win
status-lost = You hit a mine
status-lost-by-risk = You hit a mine: a risky guess
status-lost-avoidably = You hit a mine: avoidable
status-lost-by-luck = You hit a mine: bad luck
first-square-given = Open { $square }. It is the safe place to start.
first-square-unknown = The mines are already hidden, so your first square is a guess.
first-square-any = Open any square, such as { $square }. The first one is never a mine.
mines-best-time = A new best time!
mines-cleared = Board cleared
mines-exploded = That was a mine
mines-side-line = This is an extra try. The game keeps its result.
# 3BV is the least number of clicks that clears the board. Players call it that in every language.
mines-figures = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s · efficiency { $percent }%
mines-figures-with-help = { $figures } · with help
# For a screen reader: the move, the number on its square, and how many squares were opened and are left.
announce-opened = { $played }: { $number }. { $opened } opened, { $left } to go.
announce-flagged = { $count ->
    [one] { $played }. { $count } mine left.
   *[other] { $played }. { $count } mines left.
}

## Puzzles

puzzle-to-move = { side-name } to move.
puzzle-wrong = That is not it.
puzzle-right = Solved!
puzzle-renju = Renju rules: Black may not make two open threes, two fours or six in a row.
puzzle-rule = Rule: { $name }.
goal-win = { $count ->
    [one] Win in { $count } move.
   *[other] Win in { $count } moves.
}
goal-hold = Defend: stop the attack.
ruling-right = Right. Keep going.
ruling-solved = Solved.
ruling-loses = That gives { other-name } { sure-win }.
ruling-ends-game = That ends the game without a win.
ruling-out-of-moves = That was the last move, and it does not win.
ruling-answered = { $count ->
    [one] { other-name } answers { $square }, and there is no win with the one move left.
   *[other] { other-name } answers { $square }, and the computer finds no win in the { $count } moves left.
}
puzzle-name = Puzzle { $number }
puzzle-own-name = Puzzle { $number } from my games
puzzle-daily = Puzzle of the day
puzzles-solved = { $solved } of { $count } solved
puzzle-unrated = This puzzle does not change your rating.
puzzle-details = { $themes } · difficulty { $points }.
rating-at-first = Your rating starts at { $points }. Solve a puzzle on the first try, and it goes up.
rating-short = Rating { $points }
rating = { $count ->
    [one] Your rating is { $points }, after { $count } puzzle.
   *[other] Your rating is { $points }, after { $count } puzzles.
}
rating-change = Your rating: { $points } ({ $change }).
rating-at-stake = A wrong try or a hint lowers your rating.
rating-missed = This puzzle counts as a miss.
tactic-attack = Attack
tactic-defence = Defence
# A win by continuous fours, known as VCF.
tactic-fours = Win by fours
tactic-four-three = Four-three
tactic-two-threes = Two open threes
tactic-two-fours = Two fours
# A move that makes no threat.
tactic-quiet-move = Quiet move
tactic-forbidden-point = Forbidden point
tactic-about = { $theme ->
    [attack] Find the win
    [defence] Stop the win
    [fours] One four after another
    [four-three] A four and a three at once
    [two-threes] Two threes at once
    [two-fours] Two fours at once
    [quiet-move] Get ready, then strike
    [four-in-a-row] Discs that fall
    [renju] Black has extra rules
   *[forbidden-point] Where Black may not play
}
puzzle-run-title = Puzzle run
puzzle-run-detail = Three minutes
puzzle-run-about = Solve as many as you can in three minutes. They get harder. A miss costs { $seconds } seconds.
puzzle-run-ready = Ready?
puzzle-run-start = Go!
puzzle-run-restart = Start again
# Under the number of puzzles solved so far.
puzzle-run-score = solved
puzzle-run-time-left = Time left
puzzle-run-skip = Skip (costs { $seconds } seconds)
puzzle-run-missed = Missed! You lose { $seconds } seconds.
puzzle-run-no-hints = There are no hints in a puzzle run.
puzzle-run-over = Time is up!
puzzle-run-solved = { $count ->
    [one] You solved { $count } puzzle
   *[other] You solved { $count } puzzles
}
puzzle-run-misses = You missed { $count }.
puzzle-run-record = That is your new best!
puzzle-run-to-beat = Your best is { $best }.
puzzle-run-best = Best: { $best }

## Shapes

##

## $run stones in a row win. It is usually 5, and the shapes then have the names that players know. With another run,

## a “four” is LESS($run, 1) in a row, and an “open three” LESS($run, 2). Only messages use those of this section, so a

## language can replace them, or add one for each case.

five-name = { $run ->
    [3] three in a row
    [4] four in a row
    [5] five
    [6] six in a row
   *[other] { $run } in a row
}
four-name = { $run ->
    [3] two in a row
    [4] three in a row
    [5] four
    [6] five in a row
   *[other] { LESS($run, 1) } in a row
}
a-four = { $run ->
    [5] a four
   *[other] { four-name }
}
open-three-name = { $run ->
    [3] open one in a row
    [4] open two in a row
    [5] open three
    [6] open four in a row
   *[other] open { LESS($run, 2) } in a row
}
# What can follow “it makes”.
shape-name = { $shape ->
   *[quiet] a quiet move
    [open-three] an { open-three-name }
    [four] { a-four }
    [two-threes] { $run ->
        [5] two open threes at once
       *[other] an { open-three-name } on two lines at once
    }
    [four-three] { a-four } and an { open-three-name } at once
    [open-four] an open { four-name }
    [two-fours] { $run ->
        [5] two fours at once
       *[other] two ways to win at once
    }
    [five] { five-name }
}
# $moves is a number, or none where it is not known.
forced-win = { $moves ->
    [none] a forced win
    [0] a win in one move
    [1] a win in one move
   *[other] a forced win in { $moves } moves
}
# The same in a child's words, for hints, reviews and lessons.
sure-win = { $moves ->
    [none] a sure win
    [0] a win in one move
    [1] a win in one move
   *[other] a sure win in { $moves } moves
}

## What makes a forced win unstoppable

win-by-shape = The trick is { shape-name }.
win-by-forbidden-point = The trick is a four that Black is forbidden to block.

## A hint: the move, then its reason, in which “it” is that move, then what follows. $side is to move.

hint-play = Play { $square }.
hint-wins = It wins now.
hint-blocks-four = It blocks { other-name }'s { four-name }, which would win next move.
hint-block-forbidden = Nothing saves the game. { other-name }'s four must be blocked at { $gap }, which is forbidden to { side-name }.
hint-makes = It makes { shape-name }.
hint-must-answer = { other-name } has to answer it.
hint-prepares = It looks harmless, but it gets an attack ready.
hint-stops-three = It stops { other-name }'s { open-three-name }.
hint-forestalls = It takes the square where { other-name } would make { shape-name }.
hint-holds-draw = It is safe. If nobody slips, the game is a draw.
hint-joins = It builds a line with the marked pieces.
hint-hinders = It gets in the way of { other-name }'s marked pieces.
hint-joins-and-hinders = It builds a line, and gets in { other-name }'s way too.
hint-no-room = No line can win here any more, so it just uses up the turn.
hint-has-room = There is room to build a line here.
hint-second-gap = But { other-name } has a second way to win, and one move cannot stop both.
hint-lost-anyway = But whatever you play, { other-name } has { sure-win }.
hint-starts-win = That starts { sure-win }.
danger = Careful! That move gives { other-name } { sure-win }.

## A hint's first two presses: what to look for, without the square. “Hint” is the button's name.

idea-wins = You can win right now!
idea-blocks-four = { other-name } is about to win. Block it!
idea-block-forbidden = { other-name } has a four. Is { side-name } allowed to block it?
idea-lost = Whatever you play, { other-name } has { sure-win }. Hold on as long as you can.
idea-starts-win = You have a sure win. Start by making { shape-name }.
idea-makes = Look for a move that makes { shape-name }.
idea-prepares = You have a sure win. It starts with a move that looks harmless.
idea-stops-three = { other-name } has an { open-three-name }. Stop it.
idea-forestalls = { other-name } could make { shape-name }. Get there first.
idea-holds-draw = If nobody slips, this is a draw. Look for a safe move.
idea-joins = Build a line with your marked pieces.
idea-hinders = Get in the way of { other-name }'s marked pieces.
idea-joins-and-hinders = Build your line, and get in { other-name }'s way too.
idea-has-room = Look for a square with room around it.
idea-no-room = Look for a move that just uses up your turn.
hint-again-for-area = Press Hint again to see where.
hint-again-for-move = Look in the shaded area. Hint again shows the move.

## Analysis

evaluation-won = Proved: { side-name } has { forced-win }.
evaluation-drawn = Proved: with best play this is a draw.
evaluation-open = The engine puts the chances at about { $percent }% for { side-name }, and { $other_percent }% for { other-name }.
evaluation-each-square = Each square shows where it leads.
# Where a line of moves leads.
outlook-win = forced win
outlook-draw = draw
outlook-loss = loses
outlook-chances = about { $percent }%

## A review's summary

##

summary-won = You won
summary-won-by-resignation = Your opponent resigned
summary-won-on-time = You won on time
summary-lost = You lost
summary-resigned = You resigned
summary-out-of-time = You ran out of time
summary-so-far = The game so far
summary-your-accuracy = Your accuracy
summary-accuracy = { $name }'s accuracy
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] It was not lost yet: your chances were about { $percent }%.
   *[no] It was not lost yet: { side-name }'s chances were about { $percent }%.
}
summary-no-mistakes = The computer found no big mistakes.
summary-no-hope = The only slips came when there was little hope left.
summary-to-learn = { $count ->
    [one] There is { $count } move to learn from.
   *[other] There are { $count } moves to learn from.
}

## A review's moments: a short heading, and a sentence that has three lines of a phone. The game's move is drawn in

## red, and the better one in green.

moment-of = { $name }: { $heading }
moment-best = { $you ->
    [yes] Your best move
   *[no] Best move
}
moment-best-wins = { $you ->
    [yes] From here, you had a sure win.
   *[no] From here, { side-name } had a sure win.
}
moment-missed-win = { $you ->
    [yes] You missed a win
   *[no] A missed win
}
moment-missed-threat = { $you ->
    [yes] You missed a threat
   *[no] A missed threat
}
moment-turned = The game turned here
moment-mistake = There was a better move
moment-losing = This move loses
task-missed-win = { $you ->
    [yes] You had { sure-win }. Can you find it?
   *[no] { side-name } had { sure-win }. Can you find it?
}
task-threat = { other-name } has { shape-name }, and the marked move did not stop it. Can you?
task-losing = The marked move gives { other-name } a sure win. Can you find a better one?
task-mistake = { $you ->
    [yes] The marked move cut your chances from about { $before }% to { $after }%. Can you find a better one?
   *[no] The marked move cut { side-name }'s chances from about { $before }% to { $after }%. Can you find a better one?
}
task-forbidden = That move is forbidden, so it loses at once.
task-late = There was little hope by then, but the marked move gave { other-name } a sure win.
task-still-behind = { other-name } is still well ahead, though.
answer-is-safe = The green move is safe.
answer-holds = After the green move, the computer finds no win for { other-name }.
answer-improves = The computer would play the green move. It keeps the chances at about { $percent }%.
answer-allows = After move 1, { other-name } has { sure-win }.
try-wins-now = Yes! That wins.
try-wins = Yes! That starts a sure win. Play on, and finish it.
try-is-safe = Yes! That move is safe.
try-holds = Yes! Now the computer finds no win for { other-name }.
try-improves = Yes! The computer likes that much better.
try-blocks = Yes! That stops it.
try-repeats = That is the move from the game. Try another.
try-loses = Not that one. It gives { other-name } { sure-win }.
try-misses = Not that one. After it, the computer finds no win.
try-no-better = Not quite. The computer knows a better move.
try-leaves = Not that one. The threat is still there.
try-illegal = That square cannot be played.

## Minesweeper's hints and verdicts. $hit, $safe and $safer are squares, and $chance is one of the next three.

chance = { $percent }%
chance-tiny = under 1%
chance-huge = over 99%
claim-certain = You can be sure that { $findings }.
claim-guess = You have to guess. Your best try is { $square }, where the chance of a mine is { $chance }.
claim-one-certainty = You can still be sure of one thing.
claim-only-mines = Only mines are left.
claim-tangled = No number or pair of numbers shows a safe square. The exact odds are too hard to work out here.
claim-impossible = These numbers cannot all be right.
claim-provable-mine = The numbers showed that { $hit } was a mine.
claim-needless-guess = You did not need to guess: the numbers showed that { $safe } was safe.
claim-needless-risk = You had to guess, but there was a safer square. The chance of a mine was { $chance } at { $hit }, and only { $safer_chance } at { $safer }.
claim-bad-luck = That was bad luck. You had to guess, and the chance of a mine at { $hit } was { $chance }.
claim-unknown-loss = It is too hard to work out whether you had to guess there.
claim-wrong-flags = { $count ->
    [1] Your flag at { $squares } is wrong.
   *[other] Your flags at { $squares } are wrong.
}

## Minesweeper's proofs

##

## A step is two clauses: an argument, and its findings. “The 2 at c3” is the square $square, which shows $number.

proof-step = { $argument }, so { $findings }.
proof-last-step = { $argument }. So { $findings }.
proof-on-the-board = The marked numbers show why.
proof-ground = The { $number } at { $square } shows that { $findings }.
proof-ground-of-two = The { $number } at { $square } and the { $other_number } at { $other_square } show that { $findings }.
proof-earlier-steps = { $count ->
    [one] First, the marked numbers solve the marked squares in { $count } step.
   *[other] First, the marked numbers solve the marked squares in { $count } steps.
}
findings-safe = { $count ->
    [1] { $squares } is safe
   *[other] { $squares } are safe
}
findings-mines = { $count ->
    [1] { $squares } is a mine
   *[other] { $squares } are mines
}
# Joins the two clauses above.
findings-both = { $safe }, and { $mines }
# $more is yes if some of the number's mines are known already.
mines-needed = { $more ->
    [yes] { $needs } more
   *[no] { $needs ->
        [one] { $needs } mine
       *[other] { $needs } mines
    }
}
argument-just-enough = The { $number } at { $square } needs { mines-needed }, and has just that many squares left
argument-touches-none = The { $number } at { $square } touches no mine
# $mines is a list of squares.
argument-has-its-mines = { $count ->
    [one] The { $number } at { $square } already has its mine, at { $mines }
   *[other] The { $number } at { $square } already has its { $count } mines
}
# $shared is a list of squares.
argument-shared = The { $number } at { $square } needs { mines-needed } among { $shared }. The { $other_number } at { $other_square } touches them too and needs no more
argument-shared-at-length = The { $number } at { $square } needs { mines-needed } among { $shared }. The { $other_number } at { $other_square } touches them too and needs no more
argument-allows-only = The { $number } at { $square } needs { mines-needed }. It shares { $shared } with the { $other_number } at { $other_square }, which allows only { $allows }
argument-all-found = Count the mines: they have all been found
argument-mine-count = Count the mines: exactly { $count } more must fit
# $numbers is a list of squares, or none where there are too many to name.
these-numbers = { $numbers ->
    [none] the marked numbers
   *[other] the numbers at { $numbers }
}
argument-suppose-safe = With no mine at { $squares }, { these-numbers } cannot all be right
argument-suppose-mine = With a mine at { $squares }, { these-numbers } cannot all be right

## Lessons: each has a title, what it teaches, and a tip after a wrong try. “Undo” is the button's name.

lesson-heading = { $title }, { $number } of { $count }
lesson-fork = The fork
lesson-fork-teaching = A fork is one move that gives you two ways to win. Your opponent can block only one of them.
lesson-fork-tip = Look for a square that makes two in a row on two lines at once.
lesson-perfect-play = Why it is a draw
lesson-perfect-play-teaching = Every fork can be stopped if you see it coming. So when nobody slips, tic-tac-toe is always a draw.
lesson-most-lines-tip = Take a free square that lies on the most lines.
lesson-harmless-block-tip = Make two in a row, so that X must block on a square that makes no fork.
lesson-five = Five in a row
lesson-five-teaching = Get five of your stones in a row to win: across, up or on a slant.
lesson-five-tip = Find four of your stones on one line, and fill in the missing one.
lesson-four = The four
lesson-four-teaching = A four needs just one more stone, so block it at once. A four with both ends free is an open four. Nothing can block that.
lesson-four-tip = Look along each side's longest line.
lesson-open-four-tip = Make a four with a free square at each end.
lesson-open-three = The open three
lesson-open-three-teaching = Three in a row with room at both ends is an open three. Block it, or it becomes an open four. Two at once are too many to block.
lesson-open-three-tip = An open three needs free squares on both sides.
lesson-takeback = Taking a move back
lesson-takeback-teaching = Made a slip? Undo takes any move back. Your old moves stay in the history, in case you want them again.
lesson-four-three = Four-three
lesson-four-three-teaching = Make a four and an open three with one stone. The four must be blocked, and then the three becomes an open four.
lesson-four-three-tip = Look for the square where two lines cross.
lesson-win-by-fours = A win by fours
lesson-win-by-fours-teaching = Your opponent has to block every four. So make one after another, and let each new stone help the next.
lesson-win-by-fours-tip = Choose the four whose stone also gives you three on another line.
lesson-defending = Defending
lesson-defending-teaching = Before you block, ask what your opponent plays next. The best block is often the square where two of their lines cross.
lesson-forbidden-points = Renju's forbidden points
lesson-forbidden-points-teaching = In renju, Black may not make two open threes at once, two fours at once, or six in a row. White may, and can win with a four that Black may not block.
lesson-forbidden-points-tip = Look for the square where two of Black's lines cross.
lesson-trap-tip = Leave the square that Black may not play empty, and make a four that needs it.
lesson-counting = Counting
lesson-counting-teaching = A number says how many mines touch it. If it touches just that many covered squares, they are all mines. Once you have found its mines, the rest are safe.
lesson-counting-tip = Pick a number, and count the covered squares around it.
lesson-flags-and-chords = Flags and chords
lesson-flags-and-chords-teaching = A flag marks a mine. When a number has all its flags, click it, and the other squares around it open at once. That is called a chord.
lesson-one-one = The 1-1 pattern
lesson-one-one-teaching = The 1 at the edge touches two covered squares, and one is its mine. The next 1 touches both of them too, so its third square is safe.
lesson-one-one-tip = Start from the 1 at the edge.
lesson-one-two = The 1-2 pattern
lesson-one-two-teaching = Find a 1 beside a 2 along a wall. The squares that they share hold just one mine. So the square past the 2 is a mine, and the square past the 1 is safe.
lesson-one-two-tip = Find a 1 beside a 2, and look just past the 2.
lesson-one-two-safe-tip = Find a 1 beside a 2, and look just past the 1.
lesson-one-two-one = The 1-2-1 pattern
lesson-one-two-one-teaching = Along a wall, 1-2-1 is two 1-2s. The mines face the 1s, and the square facing the 2 is safe.
lesson-mine-count = The mine count
lesson-mine-count-teaching = Near the end, look at how many mines are left. Take away those that the numbers need. The rest are in the squares that touch no number.
lesson-mine-count-tip = See how many mines are left, and how many the numbers need.

## The lessons' exercises

exercise-you-are = You are { side-name }.
exercise-make = Make { shape-name }.
exercise-fork = Make a fork.
exercise-win-by-fours = { $count ->
    [one] Win in { $count } move, with a four each time.
   *[other] Win in { $count } moves, with a four each time.
}
exercise-defend = Stop your opponent from winning.
exercise-find-forbidden = Point at the square that Black may not play.
exercise-trap = You are White. Make a four that Black may not block.
exercise-slip = Your last move was a slip. Take it back with Undo.
exercise-mines-left = { $count ->
    [one] { $count } mine left.
   *[other] { $count } mines left.
}
exercise-open = Open a square that must be safe.
exercise-flag = Flag a square that must be a mine.
exercise-chord = Chord: click a number that has all its flags.
exercise-answer = Try { $square }.
exercise-again-for-move = Hint again shows the move.
feedback-right = Right!
feedback-complete = Right! That completes the lesson.
feedback-take-back = First press Undo, to take the slip back.
feedback-no-chord = That number does not have all its flags, or has nothing left to open.
feedback-refused = You cannot play there.
feedback-makes-nothing = That move makes no threat.
feedback-makes = That makes { shape-name }, but it is not what you need here.
feedback-leaves = Your opponent still has { shape-name }.
feedback-still-loses = After that, your opponent can still win.
feedback-not-forbidden = Black may play there.
feedback-not-proved-safe = The numbers do not show that this square is safe.
feedback-not-proved-mine = The numbers do not show that this square is a mine.
feedback-how-to-open = Here you need to open a square. Switch flag mode off, then click or tap it.
feedback-how-to-flag = Here you need a flag. Right-click the square or hold it, or switch flag mode on.
feedback-how-to-chord = Here you need a chord. Click or tap the number itself.

## A saved game's line in My games: “X against Easy · X won · 9 moves”

listed-unreadable = Unreadable game
listed-two-players = Two players
listed-against = { side-name } against { $level }
listed-computers = { $level } against { $other_level }
# Of Minesweeper: the mines came from a link or a file.
listed-fixed-board = Ready-made board
listed-unfinished = unfinished
listed-drawn = drawn
listed-side-won = { side-name } won
listed-side-won-with-help = { side-name } won with help
listed-lost = lost
listed-won = won
listed-won-with-help = won with help
listed-online = Online against a friend
listed-online-against = Online against { $name }
listed-running = still going on
listed-you-won = you won
listed-you-lost = you lost
listed-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
listed-book = opening book of { listed-moves }
listed-damaged = Its data is damaged. It is kept as it is.
listed-newer = It was saved by a newer version of Takeback (format { $format }). It is kept as it is.
library-no-match = No game matches.
library-empty = Every game that you play is kept here, with all its branches.

## Storage and imports

stored = { $count ->
    [one] { $count } game stored in this browser.
   *[other] { $count } games stored in this browser.
}
stored-in-kilobytes = { $count ->
    [one] { $count } game stored in this browser, in { $size } kB.
   *[other] { $count } games stored in this browser, in { $size } kB.
}
stored-in-megabytes = { $count ->
    [one] { $count } game stored in this browser, in { $size } MB.
   *[other] { $count } games stored in this browser, in { $size } MB.
}
backup-none = No backup has been made.
backup-last = The last backup was made on { $date }.
backup-exported = { $count ->
    [one] The backup holds { $count } game.
   *[other] The backup holds { $count } games.
}
backup-collections = Collections in the backup: { $number }.
# $games is a list of titles, each with its date.
backup-missing = { $count ->
    [one] { $count } game could not be read, and is left out: { $games }.
   *[other] { $count } games could not be read, and are left out: { $games }.
}
backup-incomplete = { $count ->
    [one] { $count } game may be missing moves that could not be read: { $games }.
   *[other] { $count } games may be missing moves that could not be read: { $games }.
}
backup-other-missing = Parts of your collections, results or settings that could not be read, and are left out: { $number }.
backup-nothing-readable = No backup was made.
backup-failed = No backup was made. Your saved games could not be read, because { storage-cause }. { storage-advice }
backup-partial = { $count ->
    [one] This is not a full backup. Your saved games could not be read, because { storage-cause }. The file holds only { $count } game from this tab. { storage-advice }
   *[other] This is not a full backup. Your saved games could not be read, because { storage-cause }. The file holds only { $count } games from this tab. { storage-advice }
}
not-read = Your saved games and results could not be read, because { storage-cause }. Some may not be shown. { storage-advice }
storage-advice = { $fault ->
   *[lost] Reload the page.
    [blocked] Allow this site to store data, then reload the page.
}
storage-cause = { $fault ->
   *[full] this browser's storage is full
    [blocked] this browser blocks storage
    [lost] the connection to this browser's storage was lost
    [damaged] this browser's storage is damaged
    [newer] a newer version of Takeback is using the storage
}
not-saved = { $fault ->
   *[full] Your moves are not being saved: { storage-cause }. Delete some games in My games, or export a backup there.
    [blocked] Your moves are not being saved: { storage-cause }. Allow this site to store data, or export a backup from My games.
    [lost] Your moves are not being saved: { storage-cause }. Reload the page.
    [damaged] Your moves are not being saved: { storage-cause }. Reload the page. If that does not help, export a backup from My games.
    [newer] Your moves are not being saved: { storage-cause }. Reload the page.
}
import-reading = Reading the file…
import-running = { $count ->
    [one] Importing: { $done } of { $count } game…
   *[other] Importing: { $done } of { $count } games…
}
# $counts is a list of the five messages imported-…, which count games.
import-done = Games in the file: { $counts }.
import-files-read = Importing: file { $done } of { $total }…
import-files-done = Games in the files: { $counts }.
import-files-unread = Files that were not read: { $number }.
import-files-skipped = Files that could not be opened: { $number }.
import-warnings = Games with a warning: { $number }. The first is { $title }: { $reason }
import-some-games = For { $number } of the games: { $reason }
import-cancelled-at-once = The import was cancelled. No games were added.
import-cancelled = { $left_out ->
    [one] The import was cancelled, with { $left_out } game left out: { $counts }.
   *[other] The import was cancelled, with { $left_out } games left out: { $counts }.
}
import-stopped = { $left_out ->
    [one] The import stopped because { storage-cause }, with { $left_out } game left out: { $counts }.
   *[other] The import stopped because { storage-cause }, with { $left_out } games left out: { $counts }.
}
imported-added = { $count } added
imported-already-here = { $count } already here
imported-updated = { $count } updated
imported-unreadable = { $count } kept but not readable
imported-unplayable = { $count } left out because of errors

## Alerts. $reason is a whole sentence.

alert-link = This link cannot be played. { $reason }
alert-link-move = Move { $number } of the link cannot be played. { $reason }
# $label is the name of a box in a form.
alert-number = “{ $label }” needs a whole number from { $least } to { $most }.
alert-file-unreadable = The file cannot be read. It may be a folder, or it may have moved.
alert-import-under-way = Another file is still being imported. Wait for it, or cancel it.
alert-empty-folder = The folder has no files.
alert-game-gone = That game has been deleted.
alert-game-out-of-reach = That game cannot be opened, because { storage-cause }.
alert-game-unreadable = That saved game is damaged and cannot be opened. It is left as it is.
alert-game-damaged = Part of this saved game is damaged, so some of its moves are not shown.
alert-part-missing = That part of Takeback could not be loaded. Check the connection, and try again.
backup-too-large = Part of this backup is too large to read. The limit for one part is { $megabytes } MB.
backup-bomb = This is not a Takeback backup: it unpacks to more than { $most } times its size.
backup-cut-short = The backup is cut short: its end is missing. Export or copy it again.
backup-not-ours = This file is not a game or a Takeback backup.
backup-damaged = This backup cannot be read: it is damaged on line { $line }.
backup-newer = The backup is from a newer version of Takeback (format { $format }). Reload the page to update it.
job-bad-position = There is no move to find in this position.
job-no-even-opening = The engine found no even opening on this board, so it starts empty.
job-no-board = { $count ->
    [one] Could not make a no-guess board with { $count } mine. Try fewer mines, or allow guessing.
   *[other] Could not make a no-guess board with { $count } mines. Try fewer mines, or allow guessing.
}
job-too-tangled = The exact odds are too hard to work out here.
job-not-understood = This page has been updated. Reload it.
# The part of the program that is in trouble.
worker-name = { $role ->
   *[opponent] The computer
    [coach] The coach
    [dealer] The board maker
    [puzzles] The puzzle collection
    [reader] The file reader
}
worker-slow = { worker-name } is still downloading, and will start as soon as it is here.
worker-not-loaded = { worker-name } could not be loaded. Check the connection, then try again.
worker-stopped = { worker-name } stopped unexpectedly. The game is safe.
worker-mismatched = { worker-name } is from another version of this page. Reload the page.

## Notes

note-branch-from-deleted = Branch from { $square } deleted.
note-branch-deleted = Branch deleted.
note-link-copied = Link copied.
note-trying-again = Play another move, against the computer. The game so far stays as a branch.
note-seated-for-later = This game keeps its players. Your choice counts for the next game, and if you play on from an earlier move.
link-not-dealt = There are no mines until you open a square, so the link gives a different board of this size.
link-gives-mines-away = It shows where the mines are, so this game now counts as played with help.

## Moves that are refused

refusal-game-over = The game is over. Take a move back, or start a new game.
refusal-computers-turn = It is the computer's turn.
refusal-defenders-turn = It is the other side's turn. Take your move back to try another.
refusal-task-solved = This one is solved. Go on to the next.
refusal-finding-opening = The fair start is still being found.
refusal-nothing-to-review = There are no moves to review yet.
refusal-already-flagged = { $square } has a flag already.
refusal-not-flagged = { $square } has no flag.
refusal-not-a-number = { $square } is not open yet, so it cannot open the squares around it.
refusal-dealing = The mines are still being hidden.
error-not-a-square = “{ $text }” is not a square. Write its column letter, then its row number, like c3.
error-outside = { $square } is outside the { $size } board.
error-numbers-outside = Row { $row }, column { $column } is outside the { $size } board.
error-taken = { $square } is already taken.
error-forbidden = { $square } is forbidden in renju: it would make { foul-name }.
error-flagged = { $square } is flagged. Remove the flag to open it.
error-already-open = { $square } is already open.
error-flag-count = The flags around { $square } must match its number. Then it can open the other squares.
error-misfit = The move at { $square } does not fit the position.
error-not-a-mines-move = “{ $text }” is not a Minesweeper move.

## Boards and links that are refused. A run is how many in a row win, and a layout is where the mines are.

error-not-a-size = “{ $text }” is not a board size. Write it like 15x15.
error-huge-size = The size { $size } is too large for any board.
error-board-size = The size { $size } cannot be played: each side must be from 3 to 26.
error-run = { $run } in a row does not work on a { $size } board. The run must be from 3 to { $longest }.
error-needs-five = The { rule-word } rule needs a run of 5, not { $run }.
error-minefield-size = The size { $size } cannot be played: each side must be from 2 to 100.
deal-word = { $deal ->
   *[no-guess] no-guess
    [opening] opening
    [safe] safe
}
error-mine-count = A { $size } “{ deal-word }” board can have from 1 to { $most } mines, not { $count }.
error-no-room = A { $size } board is too small for both mines and an open area. Choose the “safe” board type.
error-layout-not-hex = The layout “{ $text }” is not hexadecimal.
error-layout-length = { $count ->
    [one] The layout has { $count } digit, but a { $size } board needs { $needed }.
   *[other] The layout has { $count } digits, but a { $size } board needs { $needed }.
}
error-layout-outside = The layout has a mine outside the { $size } board.
error-layout-one-sided = The layout needs at least one mine and one safe square.
error-link-route = “{ $text }” is not a game here. A link starts with #/row, #/mines or #/puzzle.
# $key is a word of the link, such as run.
error-link-number = “{ $text }” is not a number that works for “{ $key }”.
error-link-puzzle = The puzzle cannot be set up. { $reason }
keyword-kind = { $kind ->
    [rule] rule
    [look] look
    [starting-mark] starting mark
    [player] player
    [level] level
    [deal] deal
    [lesson] lesson
    [opening-rule] opening rule
    [opening-rule-outside-renju] opening rule outside renju
    [opening-rule-with-gravity] opening rule with gravity
    [opening-rule-for-so-small-a-board] opening rule for so small a board
   *[other] value
}
# $choices are words of a link.
error-link-keyword = “{ $text }” is not a known { keyword-kind }. Use one of: { $choices }.

## Files that cannot be opened

file-empty = The file is empty.
file-too-large = The file is too large. The limit is { $megabytes } MB.
file-too-large-unpacked = Unpacked, or as UTF-8, the file is too large. The limit is { $megabytes } MB.
file-too-many-games = The file has too many games. The limit is { $most }.
file-too-many-moves = A game has too many moves and set-up stones. The limit is { $most }.
file-too-deep = The file has too many branches inside branches. The limit is { $most } deep.
file-is-picture = This is a picture, not a game.
file-is-archive = This is a compressed archive, not a game.
file-is-pdf = This is a PDF, not a game.
file-is-binary = This is binary data, not a game.
file-is-backup = This is a backup, not a game. Import it in My games.
file-not-a-move = This is not a game: “{ $text }” is not a move like h8.
file-formats = You can open SGF, RenLib, RIF, BDT, SAV, PSQ, PlayOK text, move strings and MBF boards. AVF, RMV, MVF, EVF and RAWVF replays and zips work too.
file-unreadable-zip = This zip cannot be unpacked. It may be damaged or have a password.
file-no-moves = The text has no moves in it.
file-other-game = This SGF is for another game (GM[{ $number }]), not five in a row.
file-unreadable-run = The file's run cannot be read: “{ $text }”.
file-unreadable-setup = The file's set-up stone cannot be read: “{ $text }”.
file-setup = The set-up stones do not fit. { $reason }
file-mbf-length = { $count ->
    [one] This looks like an MBF board with { $count } mine, which takes { $needed } bytes, but the file has { $found }.
   *[other] This looks like an MBF board with { $count } mines, which takes { $needed } bytes, but the file has { $found }.
}
file-book-cut-off = This RenLib book is cut off before its first move.
file-book-version = This RenLib book is newer than version 3, or its header is damaged.
file-pos-too-short = This looks like a .pos file that is cut off: it has fewer moves than its first byte says.
file-pos-too-long = This looks like a damaged .pos file: it has more moves than its first byte says.
file-mbf-mine = Mine { $number } of the MBF board is outside it, or on another mine.

## What had to be assumed or left out to open a file

file-opened = The file is open.
warning-encoding = The file’s encoding was guessed: { $encoding }.
warning-skipped-files = Files in the zip that could not be opened: { $number }.
warning-damaged-text = Some letters of the text are damaged.
warning-size = The file gives no size, so { $size } is used.
warning-rule = The file gives no rule, so { rule-word } is used.
warning-rule-from-tournament = The file gives no rule. The tournament's name suggests { rule-word }, so that is used.
warning-unknown-rule = The rule “{ $text }” is not known.
warning-title = The text above the moves, “{ $text }”, was read as a title.
# $line is a list of moves, and $warning another of these sentences.
warning-in-line = In the line { $line }: { $warning }
warning-too-many-marks = The file has too many marks and annotations, so some are left out.
warning-foul = Move { $number } makes { foul-name }, which is forbidden, so white wins.
warning-variation-goes-on = The moves after the end of the main line are a variation.
warning-after-bracket = Some moves come after the game's closing bracket, and are left out.
warning-book-cut-off = The book is cut off here, so its later lines are missing.
warning-book-bytes-after-end = { $count ->
    [one] The book ends here, and the { $count } byte after its end is left out.
   *[other] The book ends here, and the { $count } bytes after its end are left out.
}
warning-truncated = The file ends in the middle of the game, so some of it may be missing.
warning-unreadable-tag = A tag after this game cannot be read, so the rest of the file is left out.
warning-more = { $count ->
    [one] There is { $count } more warning.
   *[other] There are { $count } more warnings.
}
# $reason is one of the sentences below, in which “it” is that move.
warning-cut-short = Move { $number } and what follows it are left out. { $reason }
flaw-unreadable = It cannot be read.
flaw-late-setup = Stones are set up in the middle of the game.
flaw-outside = It is outside the { $size } board.
flaw-out-of-turn = It is out of turn.
flaw-after-the-end = The game is over by then.

## What an export leaves out

export-needs-mbf = A Minesweeper board can only be written as MBF.
export-not-minesweeper = MBF holds Minesweeper boards only.
export-not-dealt = There are no mines until you open the first square.
export-mbf-leaves-out = MBF leaves out the moves and the start square, { $square }, so the board may need a guess.
export-file-leaves-out = The file leaves out { $things }.
# $things is a list of the messages below.
export-leaves-out = { $format ->
    [psq] PSQ leaves out { $things }. SGF keeps it all.
   *[moves] A move string leaves out { $things }. SGF keeps it all.
}
omitted-branches = the other branches
omitted-opening-rule = the opening rule
omitted-after-pass = the moves from the first pass on
omitted-setup = the set-up stones
omitted-first-mover = who moves first
omitted-comments = the comments
omitted-marks = the marks and annotations
omitted-size = the size
omitted-run = the run
omitted-rule = the rule
omitted-name = the game's name
omitted-players = the players
omitted-result = the result
omitted-other-results = the results of side lines
omitted-clock = the clock
omitted-details = the game's details
omitted-choice-notes = the notes on the opening's choices
omitted-other-annotations = all annotations but labels and triangles
omitted-mouse-path = the mouse's path between the clicks

## Club play: choosing an opening rule and a clock

club-opening-rule = Opening rule
# All but the first are proper names.
club-rule-name =
    { $rule ->
       *[free] None
        [pro] Pro
        [long-pro] Long Pro
        [swap] Swap
        [swap2] Swap2
        [rif] RIF
        [yamaguchi] Yamaguchi
        [soosyrv-8] Soosyrv-8
        [taraguchi-10] Taraguchi-10
    }
# To swap is to exchange colours with the other player. A "fifth move" is the fifth stone of the game.
club-rule-about =
    { $rule ->
       *[free] Each player places their own stones, anywhere.
        [pro] The first stone goes in the centre, and the third outside the central 5x5.
        [long-pro] The first stone goes in the centre, and the third outside the central 7x7.
        [swap] One player places three stones, and the other chooses a side.
        [swap2] One player places three stones. The other chooses a side, or places two more and gives the choice back.
        [rif] Three stones and a swap. Black then offers two fifth moves, and White keeps one.
        [yamaguchi] Three stones and a number, then a swap. Black offers that many fifth moves.
        [soosyrv-8] Three stones and a swap. Then a fourth stone, a number up to 8 and another swap. Black offers that many fifth moves.
        [taraguchi-10] A swap after each of five stones. Or Black offers ten fifth moves.
    }
club-clock = Clock
club-no-clock = None
# Minutes for the whole game, and seconds added after each move.
club-time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s a move
    }
# The name of a timer, for screen readers.
club-time-left = Time left for { side-name }
# One of renju's 26 openings. $name is its Japanese name in Latin letters, and $kanji the same in characters.
club-opening-name =
    { $direct ->
        [yes] { $name } ({ $kanji }), direct opening { $number }
       *[no] { $name } ({ $kanji }), indirect opening { $number }
    }
club-opening-code = { $direct ->
    [yes] { $number }D { $name } { $kanji }
   *[no] { $number }I { $name } { $kanji }
}

## Club play: the status on a player's card, which has room for about 20 letters

club-status-place = { side-name } to place
club-status-choose = { side-name } to choose
club-status-declare = { side-name } to declare
club-status-offer = { side-name } to offer
club-status-keep = { side-name } to keep one

## Club play: what the player must do. Here $side is the side of the next stone, whoever places it.

club-place-centre = Place a stone for { side-name } in the centre.
club-place-within = Place a stone for { side-name } within the central { $width }x{ $width }.
club-place-outside = Place a stone for { side-name } outside the central { $width }x{ $width }.
club-place-anywhere =
    { $left ->
        [1] Place a stone for { side-name }, anywhere.
       *[other] Place { $left } stones anywhere, for both sides in turn. { side-name } is next.
    }
club-choose = Choose your side. { side-name } moves next.
club-choose-or-place = Choose your side, or place two more stones and let your opponent choose.
club-choose-or-offer = Choose your side, or keep it and offer ten fifth moves.
club-declare = How many fifth moves must be offered?
club-offer = Offer fifth move { $number } of { $count }. Your opponent keeps one.
club-keep = Pick the fifth move that stays. The others come off.
club-must-pass = Only forbidden points are left, so you have to pass.
club-may-draw = Your opponent passed. If you pass too, the game is drawn.
# $name is a player's name, or a level of the computer.
club-has-chosen = { $name } chose { side-name }.
club-has-declared =
    { $count ->
        [one] { $name } declared { $count } fifth move.
       *[other] { $name } declared { $count } fifth moves.
    }

## Club play: buttons

# "Play as this side".
club-play-side = Play { side-name }
club-place-two = Place two more
club-offer-fifths =
    { $count ->
        [one] Offer { $count } fifth move
       *[other] Offer { $count } fifth moves
    }
# The name, for screen readers, of a button that shows only the number.
club-declare-number = Declare { $count }
# To leave out one's move.
club-pass = Pass
club-resign = Resign
club-resign-question = Give up this game? It counts as a loss for { side-name }.
club-offer-draw = Offer a draw
club-accept = Accept
club-decline = Decline

## Club play: moves in the history, and squares

club-move-pass = pass
club-move-take = takes { side-name }
club-move-two = two more
club-move-declare = declares { $count }
# A noun. The square follows it.
club-move-offer = offer
club-square-offer = fifth move { $number } on offer
club-square-allowed = allowed
club-square-closed = not allowed

## Club play: refusals

club-not-the-centre = { $square } is not the centre, where this opening rule puts the first stone.
club-too-near = { $square } is too near the centre. This stone must go outside the central { $width }x{ $width }.
club-too-far = { $square } is too far out. This stone must go within the central { $width }x{ $width }.
club-offered-already = { $square } is on offer already.
club-symmetric = { $square } mirrors { $twin }, so it is the same move. Offer another.
club-not-offered = { $square } is not one of the fifth moves on offer.
club-choose-first = Choose a side first.
club-declare-first = First declare a number of fifth moves, from 1 to { $most }.
club-no-pass = Nobody may pass until the opening is over.
club-not-now = The opening rule does not allow that move here.
club-in-opening = This has to wait until the opening is over.

## Club play: draws, resigning and time

club-draw-offered = { $name } offers a draw.
club-draw-considered = { $name } is thinking about a draw…
club-draw-declined = { $name } declines the draw.
club-draw-agreed = Draw agreed
club-wins-by-resignation = { side-name } wins by resignation
club-wins-on-time = { side-name } wins on time
club-wins-by-forfeit = { side-name } wins by forfeit
club-had-resigned = { side-name } resigned. That result stays, whatever you try now.
club-had-lost-on-time = { side-name } lost on time. That result stays, whatever you try now.
club-had-left = { side-name } left the game. That result stays, whatever you try now.
club-had-drawn = A draw was agreed. That result stays, whatever you try now.

## Studying a game

# The button and the sheet that lead to all the tools for studying a game. A verb.
study-open = Study
study-close = Close Study
study-engine = Engine
study-explorer = Explorer
study-notes = Notes
study-done = Done
study-edit-comment = Edit comment
# The name of the text box. A noun.
study-comment = Comment
study-comment-prompt =
    { $ply ->
        [0] A comment on the start
       *[other] A comment on move { $ply }
    }
study-marks = Labels and marks
study-pens = What to put on a square
# The shapes that can be drawn on a square.
study-triangle = triangle
study-square = square
study-circle = circle
study-cross = cross
# A short text on a square. A noun.
study-label = label
study-eraser = eraser
study-label-text = Text of the label
study-label-prompt = A, B, C, or type your own
study-marking = Pick a square to mark it, and again to clear it.
study-erasing = Pick a square to clear it.
# Read aloud after a square's name and state.
study-square-label = label { $text }
study-square-next-move = a next move
study-details = Game details
# A tournament or a match.
study-event = Event
study-date = Date
study-result = Result
study-result-as-played = As played
study-result-won =
    { $side ->
        [Red] Red won
        [Yellow] Yellow won
        [Black] Black won
        [White] White won
       *[other] { $side } won
    }
study-result-draw = Draw
study-result-unknown = Result unknown
# Among the details of a game in My games.
study-listed-draw = drawn
study-listed-unknown = result unknown
study-details-note = These show in My games and in SGF files. Write a date like 2026-05-01. Your results against the computer do not change.
study-promote = Make this the main line
# The game's variations, drawn as a graph.
study-tree = Tree
study-tree-label = Tree of moves. Left and right follow a line, up and down change it.
study-tree-start = Start
# $played is a side and a square, like "Black h8".
study-tree-move = { $ply }. { $played }
study-tree-commented = has a comment
study-tree-more = more moves follow
study-tree-proved = a proved win for { side-name }
# Shows on the board each move that the game or book goes on with.
study-next-moves = Next moves
# Rotates the board by a quarter. A verb.
study-turn = Turn
# A verb.
study-mirror = Mirror
# Undoes all turning and mirroring.
study-upright = Reset
# A picture of the board.
study-diagram = Diagram
study-diagram-png = A picture of the board.
study-diagram-svg = The same, sharp at any size.
study-diagram-numbers = Number the moves in the picture
# The editor in which stones are placed freely, to play or analyse from there.
study-setup = Set up a position
# How many stones each side has. $side is the side that $first counts.
study-setup-status =
    { $side ->
        [Red] Red: { $first }, Yellow: { $second }
        [Black] Black: { $first }, White: { $second }
        [O] O: { $first }, X: { $second }
       *[X] X: { $first }, O: { $second }
    }
study-setup-tool = What a click does
# Short: three such buttons share the width of a phone.
study-setup-add =
    { $side ->
        [Red] Add Red
        [Yellow] Add Yellow
        [Black] Add Black
        [White] Add White
       *[other] Add { $side }
    }
study-setup-remove = Remove
study-setup-turn = Who moves
study-setup-to-move =
    { $side ->
        [Red] Red to move
        [Yellow] Yellow to move
        [Black] Black to move
        [White] White to move
       *[other] { $side } to move
    }
study-setup-play = Play
study-setup-analyse = Analyse
study-setup-clear = Clear the board
# Entries in the history of the editor. A square follows the first.
study-setup-removed = remove
study-setup-cleared = clear
study-setup-leave = Back to the game
study-setup-no-hint = Hints are for a game. Press Play or Analyse first.
study-setup-two-stones = The link puts two stones on { $square }. One is left out.
study-setup-already-won =
    { $side ->
        [Red] Red has already won here. Remove a disc from the winning line.
        [Yellow] Yellow has already won here. Remove a disc from the winning line.
        [Black] Black has already won here. Remove a stone from the winning line.
        [White] White has already won here. Remove a stone from the winning line.
       *[other] { $side } has already won here. Remove a mark from the winning line.
    }
study-setup-both-won = Both sides have a winning line. That cannot happen in a game, so break both lines.
study-setup-overline = Black has more than five in a row from { $square }, which renju forbids. Remove one of them.
study-setup-no-room = The board is full, so nobody can move. Clear a square.

## Analysis for preparing. $side is X, O, Black, White, Red or Yellow.

prepare-open = Deep analysis
prepare-close = Close the deep analysis
# For screen readers: the group of the questions below.
prepare-questions = Questions about this position
prepare-best-moves = Best moves
# The move after which neither side is ahead.
prepare-even-moves = Most even move
# A win by continuous fours, known as VCF.
prepare-win-by-fours = Find a win by fours
prepare-threat = What is the threat?
# The moves that do not lose.
prepare-defences = Defences
prepare-options = Options
# How many of the best moves are listed.
prepare-lines = Lines
prepare-squares = Squares
prepare-scope-all = All
prepare-scope-only = Only those I pick
prepare-scope-but = All but those I pick
prepare-endless = No time limit
prepare-pick = Pick squares
prepare-picking = Pick squares on the board. Pick one again to remove it.
prepare-done-picking = Done
prepare-stop = Stop
prepare-thinking = Thinking…
prepare-stopped = Stopped before there was an answer.
prepare-waiting = Waiting for the computer's move.
prepare-game-over = The game is over.
prepare-no-squares = There is no move to try on these squares.
# $score is like +612.
prepare-rated = { $score } ({ $chances }%)
# $moves counts the winner's moves. $proved is no where only the engine's search says so.
prepare-wins =
    { $proved ->
        [yes] wins in { $moves }
       *[no] may win in { $moves }
    }
prepare-loses =
    { $proved ->
        [yes] loses in { $moves }
       *[no] may lose in { $moves }
    }
prepare-lines-found = Scores are for { side-name }.
prepare-lines-at-depth = Scores are for { side-name }, at depth { $depth }.
prepare-even-found = The most even move comes first. Scores are for { side-name }.
# A verb: find a proof of the position's result.
prepare-prove = Prove
prepare-proved-win =
    { $moves ->
        [one] Proved: { side-name } wins at once.
       *[other] Proved: { side-name } wins in { $moves } moves at most.
    }
prepare-proved-win-in-the-end = Proved: { side-name } wins with best play.
prepare-proved-draw = Proved: with best play it is a draw.
prepare-nothing-proved = No win was proved for either side. There may still be one.
prepare-proof-writing = Writing out the proof…
prepare-proof-size =
    { $count ->
        [one] The proof has one move.
       *[other] The proof has { $count } moves in all its variations.
    }
prepare-proof-too-large = The proof has over { $count } moves, too many to write out. Prove a later position.
prepare-proof-unfinished = The proof was not written out in time.
prepare-proof-open = Open the proof
# The name of the saved game, and the comment on the position that was proved.
prepare-proof-name = Proof
prepare-proof-comment = The proof starts here. A pass stands for any move that is not listed. Left out are moves that lose at once, and fours that change nothing once they are blocked.
# $line is squares in playing order.
prepare-fours-found =
    { $moves ->
        [one] Proved: { side-name } wins at once with { $line }.
       *[other] Proved: { side-name } wins by fours in { $moves } moves: { $line }.
    }
prepare-no-fours = { side-name } has no win by fours. Every order was tried.
prepare-fours-unsettled = No win by fours was found in time. There may still be one.
prepare-threat-found =
    { $moves ->
        [one] Proved: if not stopped, { side-name } wins at once with { $line }.
       *[other] Proved: if not stopped, { side-name } wins in { $moves } moves: { $line }.
    }
prepare-only-a-plan = No forced win was found for { side-name }, even with an extra move. The engine would play that move at { $square }.
prepare-no-threat = No forced win was found for { side-name }, even with an extra move.
prepare-all-lost = Every move is proved to lose.
# The sign in brackets is the one on those squares of the board.
prepare-lost =
    { $count ->
        [0] No move is proved to lose.
        [one] One move is proved to lose (×).
       *[other] { $count } moves are proved to lose (×).
    }
prepare-proved-safe =
    { $count ->
        [one] One move is proved safe.
       *[other] { $count } moves are proved safe.
    }
prepare-open-named =
    { $count ->
        [one] No win was found against { $squares } (?), but it may still lose.
       *[other] No win was found against these (?), but they may still lose: { $squares }.
    }
prepare-open-counted =
    { $count ->
        [one] No win was found against { $count } move (?), but it may still lose.
       *[other] No win was found against { $count } moves (?), but they may still lose.
    }
# What a screen reader says of a square, after its name.
prepare-mark-picked = picked
prepare-mark-left-out = left out
prepare-mark-refuted = proved to lose
prepare-mark-not-refuted = not proved to lose

## Opening books

# A move in a list of squares: the player passed.
books-pass = pass
books-other-lines =
    { $count ->
        [one] Another line reaches this position.
       *[other] { $count } other lines reach this position.
    }
# $moves is a list of squares, such as "i9, g7".
books-other-lines-go-on =
    { $count ->
        [one] Another line reaches this position, and goes on with { $moves }.
       *[other] { $count } other lines reach this position, and go on with { $moves }.
    }
books-many-other-lines =
    { $count ->
        [one] More than one other line reaches this position.
       *[other] More than { $count } other lines reach this position.
    }
# Under a line's moves. "Turned" means that the line has the position rotated or mirrored.
books-line-ends =
    { $turned ->
        [yes] Turned or mirrored. It ends here.
       *[no] It ends here.
    }
books-line-goes-on =
    { $turned ->
        [yes] Turned or mirrored. On this board it goes on with { $moves }.
       *[no] It goes on with { $moves }.
    }
books-searching = Looking through the games…
books-none-played = No game reaches this position. You can add games in My games.
books-searched = Games with this position, in any order or symmetry: { $number }.
books-games = Games with this position
books-scores-for =
    { $piece ->
        [X] Results are for X.
        [O] Results are for O.
        [Red] Results are for Red.
        [Yellow] Results are for Yellow.
        [Black] Results are for Black.
       *[White] Results are for White.
    }
books-play-move = Play { $square }
books-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# $score counts a win as 100% and a draw as 50%.
books-score = { $score }%: won { $wins }, drawn { $draws }, lost { $losses }
books-no-result = No result
atlas = Renju openings
atlas-tile = All 26, to study or drill
atlas-opinion = These chances and lines are the engine’s opinion, with no swap or other opening rule. They are not proved.
atlas-chances = Black { $percent }%
atlas-all = All openings
# Opens a game that has no name, at the move in question.
# A drill is practice at recalling the moves of a book or a game. The button, and the heading during the drill.
books-drill =
    { $piece ->
        [X] Drill as X
        [O] Drill as O
        [Red] Drill as Red
        [Yellow] Drill as Yellow
        [Black] Drill as Black
       *[White] Drill as White
    }
books-drill-aim = Play these lines from memory. The ones you miss come back sooner.
books-drill-your-move = Your move
books-drill-looking-back = The other side’s move
books-drill-over = End of the line
books-drill-wrong = { $square } is not the move here. Try again, or take a hint.
books-drill-answers =
    { $count ->
        [one] The move here is { $squares }.
       *[other] The moves here are { $squares }.
    }
books-drill-mirrored = Right. { $tried } is the mirror image of { $played }, where the line goes on.
books-drill-result =
    { $missed ->
        [0] No mistakes
        [one] { $missed } move missed
       *[other] { $missed } moves missed
    }
# The counts are of moves that the player has been asked for.
books-progress = Moves known: { $known }. To repeat: { $repeat }.
books-progress-with-new = Moves known: { $known }. To repeat: { $repeat }. There are new ones to come.
books-progress-done = Moves known: { $known }. Nothing to repeat yet. Come back later, or keep playing.
books-next-line = Next line
books-stop-drill = End the drill
# RenLib is a program's name.
books-export = RenLib
books-export-about = A book with every branch, its comments, labels and triangles.
books-export-other-board = A RenLib book holds only five in a row on a 15x15 board.
books-export-setup = A RenLib book cannot hold set-up stones that the sides could not have played in turn.

## Watching a game of Minesweeper again

# A button that plays the recorded game from its start.
replay-watch = Watch
# The slider that moves through the recorded game. A noun.
replay-slider = Replay
# Starts the playback, and not a game.
replay-play = Play the replay
# The status above the board. A noun.
replay-watching = Replay
# In the list of games, where the players or the deal would be.
replay-listed = Replay from a file
replay-pause = Pause
replay-close = Close the replay
replay-speed = Speed
replay-times = { $speed }×
replay-seconds = { $seconds } s
replay-time-of = { $time } of { $duration } seconds
replay-play-on = Open a square to keep playing from here.

## The review of a game of Minesweeper

replay-review = Review
replay-reviewing = Reviewing the game…
replay-reviewed = The review is ready.
replay-guesses =
    { $count ->
        [0] No guesses
        [one] { $count } guess
       *[other] { $count } guesses
    }
# $needless of the guesses were made while another square was certainly safe.
replay-guesses-needless =
    { $count ->
        [one] { $count } guess, { $needless } not needed
       *[other] { $count } guesses, { $needless } not needed
    }
replay-pauses =
    { $count ->
        [0] No long pauses
        [one] { $count } long pause, { $percent }% of the time
       *[other] { $count } long pauses, { $percent }% of the time
    }
replay-wasted =
    { $count ->
        [0] No wasted clicks
        [one] { $count } wasted click
       *[other] { $count } wasted clicks
    }
replay-unjudged =
    { $count ->
        [one] { $count } move was not checked, because its odds are too hard to work out.
       *[other] { $count } moves were not checked, because their odds are too hard to work out.
    }
replay-guess =
    { $fatal ->
        [yes] { $square } had a { $chance }% chance of a mine, and the game ended there.
       *[no] { $square } had a { $chance }% chance of a mine.
    }
replay-provable-mine = The numbers showed that { $square } was a mine.
replay-was-safe = { $square } was a safe choice.
# The chance is of a mine.
replay-was-safer = A guess was needed, but { $square } was safer, at { $chance }%.
replay-was-safest = No square was safer.
replay-paused = A pause of { $seconds } s.
# 1-1, 1-2, 1-2-1 and 1-2-2-1 are the names of patterns of numbers. The mine count is the number of mines left.
replay-waiting =
    { $pattern ->
        [one-number] One number showed that { $square } is safe.
        [one-one] A 1-1 showed that { $square } is safe.
        [one-two] A 1-2 showed that { $square } is safe.
        [one-two-one] A 1-2-1 showed that { $square } is safe.
        [one-two-two-one] A 1-2-2-1 showed that { $square } is safe.
        [two-numbers] Two numbers together showed that { $square } is safe.
        [mine-count] The mine count showed that { $square } is safe.
       *[chain] A chain of numbers showed that { $square } is safe.
    }
replay-waiting-guess = No square was safe, so a guess was needed.
replay-waiting-tangled = It is too hard to work out what was safe here.
replay-wasted-outside = A click outside the board.
# To chord is to open all the neighbours of a number that has its flags.
replay-wasted-chord = A chord on { $square } opened nothing.
replay-wasted-open = A click on { $square } opened nothing.
replay-wasted-flag = A right click on { $square } set no flag.
replay-flag-taken-off = The flag on { $square } was taken off again.

## Replays in files. $format is AVF, RMV, MVF or EVF.

replay-export = The replay, with every click and its time, for other Minesweeper apps. It shows where the mines are.
replay-cut-short = This { $format } replay is cut short: its end is missing. Save or copy it again.
replay-version = This { $format } replay is in a version of the format that cannot be read.
replay-header = This { $format } replay cannot be opened, because its header is damaged.
replay-size = This { $format } replay is on a { $size } board, and each side must be from 2 to 100.
replay-one-sided = This { $format } replay has no mine on its board, or no safe square.
replay-mine = This { $format } replay is damaged: mine { $number } is outside the board, or on another mine.
replay-mine-count = This { $format } replay is damaged: the mine count is { $stated } in its header, but { $found } on its board.
replay-event = This { $format } replay is damaged: it has a mouse event of an unknown kind, { $kind }.
replay-no-clicks = No square is opened in this { $format } replay.
replay-too-many-clicks = This { $format } replay has too many clicks. The limit is { $most }.
replay-other-bbbv = The file gives a 3BV of { $stated }, but its board has { $found }, so it may be damaged.
replay-not-won = The file says that the game was won, but its clicks do not clear the board, so it may be damaged.
replay-unfinished = The replay stops before the game ends.

## Minesweeper's controls, in Settings

controls-title = Minesweeper controls
controls-touch = With a finger
controls-mouse = With a mouse
controls-flags = Flags
# How long a finger must stay down. A length of time is chosen beside it.
controls-long-press = Long press
controls-milliseconds = { $milliseconds } ms
controls-swap = A tap flags, and a long press opens
controls-square = Size of a square
controls-fit = Fit the window
controls-pixels = { $pixels } pixels
# To chord is to open all the neighbours of a number that has its flags.
controls-click-chords = Click a number to open around it (chord)
controls-opens-on-press = Open on press, without waiting for release
controls-no-flags = Play without flags
controls-question-marks = Removing a flag leaves a question mark
controls-flag-mode = Flag mode
controls-aim = Open every square that has no mine. A number counts the mines around it.
controls-how-to-flag = Hold or right-click a square to flag it.
controls-how-to-flag-swapped = Tap a square to flag it, and hold it to open it.

## How hard a board without guesses is

difficulty-title = Difficulty
difficulty-name =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[none] Any
    }
difficulty-promise =
    { $difficulty ->
        [easy] The first square opens an area. Then you only need one number at a time.
        [medium] No guessing, but at times you need two numbers together.
       *[hard] No guessing, but at times you need a chain of numbers, or the mine count.
    }
difficulty-deal =
    { $difficulty ->
        [easy] No guess, easy
        [medium] No guess, medium
       *[hard] No guess, hard
    }
# A button, when no board of the chosen difficulty was found.
difficulty-try-any = Any difficulty

## Minesweeper's statistics over time

# The title of a sheet of statistics, and the button that opens it.
figures-title = Statistics
figures-board = Board
figures-preset =
    { $preset ->
        [beginner] Beginner
        [intermediate] Intermediate
       *[expert] Expert
    }
# The way in which the mines are laid: the deal.
figures-deal = Board type
figures-none = Finish a game on this board to see your statistics.
figures-no-wins = Win a game with no help to see this.
figures-totals =
    { $games ->
        [one] { $wins } of { $games } game won. Longest streak: { $streak }.
       *[other] { $wins } of { $games } games won. Longest streak: { $streak }.
    }
# Five tiles in a row on a phone, so each must be very short. 3BV is the same in every language.
figures-measure =
    { $measure ->
        [win-rate] Win rate
        [streak] Streak
        [time] Time
        [speed] 3BV/s
       *[efficiency] Efficiency
    }
figures-caption =
    { $measure ->
        [win-rate] The line shows how often you won with no help, in your last { $games } games.
        [streak] Games won in a row with no help.
       *[other] Each dot is a win. The line is the average of the last { $games }.
    }
# What a chart shows, for a screen reader. Both values come with their units.
figures-course = The trend goes from { $first } to { $last }.
figures-seconds = { $seconds } s
figures-percent = { $percent }%
figures-best-times = Best times
figures-delete = Delete the time of { $time }
figures-restore = Restore
figures-deleted =
    { $count ->
        [one] { $count } deleted time
       *[other] { $count } deleted times
    }

## Minesweeper's board of the day

daily-title = Board of the day
daily-about = Day { $number }. Everyone has the same boards, and none needs a guess. Only your first try counts.
daily-not-yet = The board of day { $number } is not out yet. Today is day { $today }.
daily-board =
    { $mines ->
        [one] { $size }, { $mines } mine
       *[other] { $size }, { $mines } mines
    }
daily-aim = The board of day { $number }. Only your first try counts, and the clock starts with the first square.
daily-cleared =
    { $helped ->
        [yes] Cleared in { $time }, with help
       *[no] Cleared in { $time }
    }
# The percentage is how much of the board was cleared.
daily-lost =
    { $helped ->
        [yes] Hit a mine at { $percent }%, with help
       *[no] Hit a mine at { $percent }%
    }
# The first line of a result that is pasted into a chat.
daily-shared = Takeback Minesweeper, day { $number }, { $preset }
daily-share = Share result
daily-copied = Copied
daily-copy-by-hand = Your result, to copy

## Practice of Minesweeper's patterns

practice-title = Pattern practice
practice-of = Practice: { $pattern }
practice-pattern =
    { $pattern ->
        [one-number] One number
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [two-numbers] Other pairs
        [chain] Chains
       *[mine-count] The mine count
    }
practice-rule =
    { $pattern ->
        [one-number] When a number has all its mines, the other squares around it are safe.
        [one-one] Subtract the flags, and the marked numbers make a 1-1. They share the same mine.
        [one-two] Subtract the flags, and the marked numbers make a 1-2. They share only one mine, so the 2 has another of its own.
        [one-two-one] Subtract the flags, and the marked numbers make a 1-2-1. The mines are beside the 1s.
        [one-two-two-one] Subtract the flags, and the marked numbers make a 1-2-2-1. The mines are beside the 2s.
        [two-numbers] Compare the marked numbers. How many mines fit in the squares they share? That tells you the rest.
        [chain] Two numbers are not enough here. Follow the marked ones, one by one.
       *[mine-count] Count the mines that are left, and how many of them the numbers need.
    }
practice-aim =
    { $mixed ->
        [yes] Ten positions from real games. In each, open one safe square as fast as you can. The patterns that slow you down come more often.
       *[no] Ten positions from real games. In each, open one safe square as fast as you can.
    }
practice-ready = Ready?
practice-task = Open a safe square
practice-wrong = Not that one
practice-shown = Here it is
practice-over = The round is over
practice-start = Start
practice-next = Next
practice-again = Play again
# How many mines have no flag yet.
practice-mines = Mines
practice-time = Time
practice-right = Right! { $pattern }, in { $seconds } s.
practice-not-safe = You cannot be sure that { $square } is safe.
# Followed by the names of one or more squares.
practice-safe = Safe: { $squares }.
practice-progress = { $done } of { $total } done, { $right } right
practice-score = { $right } of { $total } right
practice-pace = A right answer usually took { $seconds } s.
practice-no-pace = The lessons under Learn explain the patterns.
practice-patterns = Patterns
practice-mix = Mix, with more of my slow ones
# The usual time at a pattern, and how many of the latest tries were right.
practice-skill = { $seconds } s, { $right } of { $total } right
practice-untried = Not tried yet
# A noun, on a small button that leads to the practice of patterns.
practice-button = Practice

## Live games

live-friend-online = A friend online
live-they-start = They start
live-alone = On my own
# A group of choices for screen readers: alone, or against a friend.
live-company = Who plays
live-race-promise = You both get the same board, with no guessing. The first to clear it wins. Hit a mine and you lose.
live-invite-heading = Invite a friend
live-invite-watchers = Invite someone to watch
live-invite-how = Send this link, or let them scan the code.
live-invite-label = Invitation link
live-invite-code = QR code of the invitation link
live-invite-send = Send the link
live-invite-copied = Copied.
live-invite-by-hand = Copy the link from the box.
live-invite-only-here = This address works only on this computer. Open the page by its network address to invite another device.
live-invited = You are invited to play
live-invited-race = You are invited to a race
live-you-start = You start.
live-friend-starts = Your friend starts.
# $seconds is added to a player's time after each move.
live-clock = { $minutes } min each, and { $seconds } s a move.
live-opening = Opening rule: { $name }.
live-your-name = Your name (optional)
live-join = Join
live-close = Close
live-not-found-heading = Looking for the game
live-not-found = It will appear once your friend has the page open. An invitation lasts a week.
live-connecting = Connecting…
live-waiting = Waiting for your friend to join.
live-seat-open = The seat is free.
live-resign-question = Give up this game? Your friend wins it.
live-connected = Connected.
live-watching = You are watching.
live-reconnecting = The connection is lost. Reconnecting…
# A relay is the server that carries the moves. $reason is its own words, usually in English.
live-refused = The relay server said no: “{ $reason }”. Trying again soon.
live-failed = Live play could not be loaded.
live-retry = Retry
live-you = You
# The two players, where they gave no name.
live-friend = Friend
live-host = Host
live-guest = Guest
live-empty-seat = Nobody yet
live-games-won = games won:
live-progress = { $percent }% cleared
# Beside a flag: the mines that are not flagged yet.
live-mines-left = ⚑ { $count }
# The title of the browser's tab.
title-your-turn = Your turn · { $title }
live-status-waiting = Waiting
live-status-dealing = Hiding the mines
live-status-not-dealt = No board was found
live-status-racing = Race to clear the board
live-status-mine = You hit a mine
live-you-win = You win
live-you-lose = You lose
live-name-wins = { $name } wins
live-draw = Draw
live-by-resignation = One player gave up.
live-on-time = Time ran out.
live-by-agreement = Both players agreed.
live-on-the-board = { $moves ->
    [one] In one move.
   *[other] In { $moves } moves.
}
live-cleared-first = The board was cleared.
live-by-a-mine = A mine went off.
live-ask-takeback = Ask for a takeback
live-play-again = Play again
live-review = Review
# Leaves the live game, and opens it as an ordinary one.
live-study = Study this game
live-back-to-game = Back to the game
live-looking-back = You are looking at another position.
live-offered = { $offer ->
    [takeback] Your friend asks to take back their last move.
    [draw] Your friend offers a draw.
   *[rematch] Your friend wants to play again.
}
live-offer-sent = { $offer ->
    [takeback] You have asked for a takeback.
    [draw] You have offered a draw.
   *[rematch] You have asked to play again.
}
live-offer-declined = { $offer ->
    [takeback] Your friend said no to the takeback.
    [draw] Your friend said no to the draw.
   *[rematch] Your friend said no to another game.
}
live-link-cut = Part of this invitation is missing. Ask your friend to send the link again.
live-link-prepared = A live game starts on a fresh board, so its link cannot have stones, moves or a layout.
live-no-relay = This site has no relay server, so it cannot open a live game.
live-relays-unreadable = This site’s relays.json is not a list of relay addresses, so there is no live play.
live-not-begun = The game has not started yet.
live-only-watching = The game already has two players, so you can only watch.
live-not-your-turn = It is your friend’s turn.
live-not-until-the-end = In a live game, that has to wait until the end.
live-nothing-to-take-back = You have no move to take back.
live-link-by-link = This site has no relay server for live games. After each move, send your friend the link.
live-race-by-link = This site has no relay server for live races. Clear the board, then press Share and send your friend the link.
live-link-not-live = It shows the game so far. It is not an invitation to the live game.
live-link-bad-relay = This invitation names a relay server that cannot be used. Its address must start with wss://.
live-relay-question = Your friend wants to play through this server:
live-relay-sees = It will see your IP address, but not your moves or your name.
live-relay-allow = Connect
live-not-connected = Not connected.
live-wrong-date = The relay server says that this device’s clock is wrong. Set the right date and time, then start a new game.
live-here = here
live-away = away
live-friend-is-away = Your friend is away.
live-may-claim = Your friend has been away for a minute.
live-claim = Claim the win
live-by-forfeit = One player left the game.
live-status-unconfirmed = Waiting
live-unconfirmed = Waiting for the other player’s page to confirm the result.
live-overruled = The game had already ended on your friend’s page, so that result counts.
live-goes-on = Your online game goes on. You can go back to it from Home.
live-goes-on-with-clock = Your online game goes on, and so does its clock. Go back from Home within a minute, or your friend may claim the win.
live-move-not-sent = Your last move in the online game has not been sent. Go back to it from Home to send it.
live-invite-stays-open = Your invitation stays open. The browser’s Back button leads to it.
live-invite-is-gone = This browser can no longer reach that online game. Moves that you make here are not sent.
live-say = Say something
live-phrase = { $phrase ->
    [hello] Hello!
    [good-luck] Good luck!
    [nice-move] Nice move!
    [oops] Oops!
    [one-moment] One moment.
    [good-game] Good game!
    [thanks] Thank you!
   *[bye] Bye!
}
live-said = { $name }: { $phrase }
live-give-time = Give 15 seconds
live-you-gave-time = You gave 15 seconds.
live-gave-time = { $name } gave 15 seconds.
play-by-link = Play by link
play-by-link-how = After each move you send your friend a link. To play live, name a relay server in Settings.
play-by-link-race = Clear the board, then press Share. Your friend gets the same board, and you compare times.
send-your-move = Send your move
own-relay = Relay server for live games
own-relay-how = Optional. The address of a Nostr relay that you may use. It starts with wss://.
own-relay-used = The games that you start will go through { $host }.
own-relay-bad = That is not a relay’s address. It must be wss:// and the server’s name.
own-relay-not-kept = This browser would not save the address.
mines-race-won = You won this race.
mines-race-lost = Your friend won this race.

## Sharing: the sheet, an embed (a board in another web page), and paper

# The sheet's tabs, after “Link”. Four share the width of a phone.
share-embed = Embed
share-picture = Picture
share-print = Print
share-copy = Copy link
share-link-plain = The link opens what is on the board.
share-link-whole = The link opens at this position, with the game's names, variations, comments and marks.
share-line = One line
share-line-about = Only the moves up to this position.
# $count is over 2,000.
share-too-long = This link is too long for some chat programs. Characters: { $count }.
share-too-large = This game is too large for a link.
share-gif = The game, move by move.
share-gif-busy = Drawing the moves…
note-code-copied = Code copied.
error-link-damaged = The link is damaged or cut short.
error-link-too-large = The link holds more than a link may.
alert-link-notes = The names, variations and comments are left out. { $reason }
embed-about = Paste the code into a web page to show this board there.
embed-scheme = Light or dark
# The embed follows the browser of whoever reads the page.
embed-as-reader = As the reader has it
embed-light = Light
embed-dark = Dark
embed-copy = Copy code
embed-full-page = Open in Takeback
embed-mines-left = Mines left: { $count }
go-to-start = To the start
go-to-end = To the end
print = Print…
print-about = In black and white, for A4 or Letter. Diagrams: { $count }.
print-discs = Red’s discs are printed black, and Yellow’s white.
print-diagram = Diagram { $number }
print-move = move { $number }
print-moves = moves { $first }–{ $last }
print-variation = A variation from diagram { $number }.
print-cut = The diagrams after number { $count } are left out.

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = Make a puzzle
study-setup-no-win = The solver finds no forced win for { side-name }. Check who is to move, or add to the attack.
# Goes back to the editor.
puzzle-edit = Edit
puzzles-teaching = For teaching
set-title = Puzzle set
set-own = My set
set-own-count = My set ({ $count })
set-own-about = Puzzles with one link
set-add = Add to my set
set-empty = Your set is empty. Add any puzzle from its menu, or set up a position and make a puzzle of it.
set-full = That is too many puzzles for one set. The limit is { $most }.
set-name = Title
set-try = Try it
set-clear = Remove all
set-remove = Remove puzzle { $number }
set-place = Puzzle { $number } of { $count }
set-skip = Skip
set-show-score = See my score
set-at-stake = It counts if you solve it at the first try, with no hint.
set-missed = This one counts as missed.
set-over = That was the last puzzle.
worksheet = Worksheet
worksheet-tile = Puzzles to print
worksheet-about = Six puzzles a page, each with a QR code. The answers are on the last page.
worksheet-theme = Theme
worksheet-any-theme = Mixed
worksheet-solving = Finding the answers…
# A line for the pupil's name follows.
worksheet-name = Name:
worksheet-answers = Answers
worksheet-no-answer = No answer was found.
worksheet-other-answers = The defender's moves are in brackets. Other answers may be right too: scan a puzzle's code to try one.
embed-needs-page = This needs the full page.

## Four in a row

game-four-in-a-row = Four in a row
# A disc falls to the lowest free square of its column.
rule-gravity = Gravity
look-discs = Discs
aim-gravity = Drop a disc into a column.
gravity-floating = A disc cannot stay on { $square }, which has nothing under it.
gravity-discs-have-fallen = The link has a disc on { $square } with nothing under it. The discs have fallen into place.
gravity-column-full = That column is full.
gravity-no-pass = Nobody may pass in a game with gravity.
keys-drop-effect = In four in a row, drop a disc into that column
# $count is the winner's moves.
square-wins-in = wins in { $count }
square-loses-in = loses in { $count }
evaluation-each-column = Each column shows where it leads, and how many moves the winner needs.
hint-stacks = It makes two threats, one on top of the other. Blocking the lower one opens the upper one.
idea-stacks = Make two threats in one column, one on top of the other.
hint-odd-row = It makes a threat at { $square }. As the board fills up, the odd rows tend to go to { side-name }.
hint-even-row = It makes a threat at { $square }. As the board fills up, the even rows tend to go to { side-name }.
hint-avoids = It stays off { $square }, where { other-name } would win on top of it.
lesson-falling-discs = Falling discs
lesson-falling-discs-teaching = A disc falls to the bottom of its column. Get four in a row to win: across, up or on a slant.
lesson-falling-discs-tip = Find three discs of one colour on a line, whose fourth square a disc can land on now.
lesson-two-at-once = Two at once
lesson-two-at-once-teaching = One threat is easy to block. Make two with one disc: side by side, or one on top of the other.
lesson-two-at-once-tip = Look for the disc that leaves you two squares to win on.
exercise-two-at-once = Make two threats with one disc.
lesson-under-a-threat = Under a threat
lesson-under-a-threat-teaching = Your disc is a step for the next one. Never play right under a square where your opponent would win.
lesson-under-a-threat-tip = Before you drop a disc, look at the square above it.
lesson-odd-and-even = Odd and even rows
lesson-odd-and-even-teaching = As the board fills up, Red tends to get rows 1, 3 and 5, and Yellow rows 2, 4 and 6. A threat that waits on your own row often wins in the end.
lesson-odd-and-even-tip = Make three on a line, and count from the bottom which row its empty square is on.
exercise-own-row = Make a threat that waits on one of your rows.
feedback-no-own-row = That leaves no threat waiting on one of your rows.
gravity-proof-comment = The proof starts here. Left out are moves that lose at once.
ladder-either-side = Master always wins when it starts, so any win against it earns the third star.
mines-odds-elsewhere = Each square that touches no number: { $percent }%.
prepare-draws = draws
