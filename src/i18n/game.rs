//! The state of a game, its aim, its players and its end.

use super::{board::full_move, coach, decimal, proof, sentences};
use crate::app::{Title, face::Piece, mines, puzzle::Progress, row, timeline::MoveLabel};
use takeback_coach::{Evaluation, RatedLine};
use takeback_engine::Level;
use takeback_mines::{Cover, Deal, Field, Position, hint::Explanation};
use takeback_records::{
    game::{Help, Statistics},
    settings::{Look, Player, Seat, Tally, Theme, mines_preset},
};
use takeback_rules::{
    grid::Point,
    row::{BySide, NearMiss, Rule, Rules},
};

pub fn title(title: Title) -> String {
    match title {
        Title::Row(rules) => row_title(rules),
        Title::Puzzle(_) => t!("title-puzzle"),
        Title::Lesson(topic) => t!("title-lesson", title = super::lessons::title(topic)),
        Title::Practice => t!("practice-title"),
        Title::Setup => t!("study-setup"),
        Title::Mines(field) => mines_title(field),
    }
}

pub fn row_title(rules: Rules) -> String {
    let (run, size) = (rules.run(), rules.size());
    match rules {
        Rules::TIC_TAC_TOE => t!("game-tic-tac-toe"),
        Rules::FIVE_IN_A_ROW => t!("game-five-in-a-row"),
        Rules::GOMOKU => t!("game-gomoku"),
        _ if rules == Rules::tournament(Rule::Renju) => t!("game-renju"),
        _ if rules == Rules::tournament(Rule::Caro) => t!("game-caro"),
        _ if rules.rule() == Rule::Freestyle => t!("title-row", run, size),
        _ => t!("title-row-with-rule", run, size, rule = rules.rule().keyword()),
    }
}

pub fn mines_title(field: Field) -> String {
    match mines_preset(field) {
        Some(1..) => t!("title-mines-preset", preset = mines_preset_name(field)),
        _ => t!("title-mines", size = field.size(), count = field.mines()),
    }
}

pub fn mines_preset_name(field: Field) -> String {
    let is = |preset: Field| (field.size(), field.mines()) == (preset.size(), preset.mines());
    if is(Field::BEGINNER) {
        t!("mines-beginner")
    } else if is(Field::INTERMEDIATE) {
        t!("mines-intermediate")
    } else if is(Field::EXPERT) {
        t!("mines-expert")
    } else {
        t!("game-minesweeper")
    }
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Random => t!("level-random"),
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Skilled => t!("level-skilled"),
        Level::Hard => t!("level-hard"),
        Level::Expert => t!("level-expert"),
        Level::Master => t!("level-master"),
    }
}

pub fn how_it_plays(level: Level) -> String {
    match level {
        Level::Random => t!("level-random-about"),
        Level::Easy => t!("level-easy-about"),
        Level::Medium => t!("level-medium-about"),
        Level::Skilled => t!("level-skilled-about"),
        Level::Hard => t!("level-hard-about"),
        Level::Expert => t!("level-expert-about"),
        Level::Master => t!("level-master-about"),
    }
}

pub fn rule_name(rule: Rule) -> String {
    match rule {
        Rule::Freestyle => t!("rule-freestyle"),
        Rule::Exact => t!("rule-exact"),
        Rule::Renju => t!("game-renju"),
        Rule::Caro => t!("game-caro"),
        Rule::CaroExact => t!("rule-caro-exact"),
    }
}

pub fn aim(rules: Rules) -> String {
    match rules.rule() {
        Rule::Freestyle => t!("aim-freestyle", run = rules.run()),
        Rule::Exact => t!("aim-exact", run = rules.run()),
        Rule::Renju => t!("aim-renju"),
        Rule::Caro => t!("aim-caro"),
        Rule::CaroExact => t!("aim-caro-exact"),
    }
}

pub fn rules(rules: Rules) -> String {
    t!("size-and-aim", size = rules.size(), aim = aim(rules))
}

pub fn row_status(status: row::Status) -> String {
    match status {
        row::Status::ToMove(side) => t!("status-to-move", side),
        row::Status::ToAct(actor, duty) => super::club::status(actor, duty),
        row::Status::Thinking(side) => t!("status-thinking", side),
        row::Status::FindingOpening => t!("status-finding-opening"),
        row::Status::Wins(side) => t!("status-wins", side),
        row::Status::Draw => t!("status-draw"),
    }
}

pub fn player_name(player: &row::PlayerSummary) -> String {
    match (player.player, player.seat) {
        (Player::Computer(level), _) => level_name(level),
        _ if !player.name.is_empty() => player.name.to_string(),
        _ if player.is_against_computer => t!("player-you"),
        (_, Seat::One) => t!("player-one"),
        (_, Seat::Two) => t!("player-two"),
    }
}

pub fn player_role(player: &row::PlayerSummary) -> String {
    match player.player {
        Player::Human => t!("player-plays", side = player.piece),
        Player::Computer(_) => t!("player-computer"),
    }
}

pub fn near_miss((miss, at): (NearMiss, Point), run: usize) -> String {
    match miss {
        NearMiss::Overline => t!("near-miss-overline", square = at, run),
        NearMiss::Blocked => t!("near-miss-blocked", square = at),
    }
}

pub fn recorded_ending(winner: Option<Piece>) -> String {
    winner.map_or_else(|| t!("recorded-draw"), |side| t!("recorded-win", side))
}

pub fn row_ending(ending: &row::Ending) -> String {
    if let Some(cause) = ending.cause {
        return super::club::ending(cause, ending.winner);
    }
    match ending.winner {
        Some(side) => t!("ending-wins", side, count = ending.moves.div_ceil(2)),
        None => t!("status-draw"),
    }
}

pub fn row_ending_details(ending: &row::Ending) -> String {
    if let Some(foul) = ending.foul {
        return t!("ending-foul", foul);
    }
    let Some(help) = ending.help else { return t!("ending-side-line") };
    let Some((human, level)) = ending.versus else { return t!("ending-between-people") };
    let level = level_name(level);
    match (ending.winner.map(|winner| winner == human), help) {
        _ if !ending.has_computer_moved => {
            t!("ending-no-computer-move", level)
        }
        (Some(true), Help { hints: false, takebacks: false }) => t!("ending-won-unaided", level),
        (Some(true), Help { hints: true, takebacks: false }) => t!("ending-won-with-hints", level),
        (Some(true), Help { hints: false, takebacks: true }) => t!("ending-won-with-takebacks", level),
        (Some(true), _) => t!("ending-won-with-both", level),
        (Some(false), _) => t!("ending-lost", level),
        (None, _) => t!("ending-drew", level),
    }
}

/// The move that led to the shown position, for a screen reader.
pub fn row_announcement(number: Option<usize>, played: MoveLabel) -> String {
    let Some(ply) = number else { return full_move(played) };
    t!("announce-move", number = ply, played = full_move(played))
}

pub fn tally(tally: Tally, seat: Seat) -> String {
    t!("seat-score", won = tally.wins[seat], lost = tally.wins[!seat], drawn = tally.draws)
}

pub fn look(look: Look) -> String {
    match look {
        Look::Marks => t!("look-marks"),
        Look::Stones => t!("look-stones"),
    }
}

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::Wood => t!("theme-wood"),
        Theme::Slate => t!("theme-slate"),
        Theme::Jade => t!("theme-jade"),
        Theme::Ink => t!("theme-ink"),
    }
}

pub fn analysis_summary(evaluation: &Evaluation, names: BySide<&str>) -> String {
    let standing = coach::evaluation(evaluation, names);
    if evaluation.solved.is_empty() { standing } else { sentences([standing, t!("evaluation-each-square")]) }
}

/// "A 62%: h8 i9 j8".
pub fn rated_line(letter: Option<char>, line: &RatedLine) -> String {
    const MAX_MOVES: usize = 8;
    let moves: Vec<String> = line.moves.iter().take(MAX_MOVES).map(Point::to_string).collect();
    let letter = letter.map_or(String::new(), |letter| format!("{letter} "));
    format!("{letter}{}: {}", coach::outlook(line.outlook), moves.join(" "))
}

/// `whose` is `None` where the review has only one person to coach.
pub fn learn_from(whose: Option<&str>, moments: usize) -> String {
    match whose {
        Some(side) => t!("review-learn-from-side", side, count = moments),
        None => t!("review-learn", count = moments),
    }
}

pub fn puzzle_status(progress: &Progress, solver: &str, defender: &str) -> String {
    match progress {
        Progress::ToMove(goal) => sentences([t!("puzzle-to-move", side = solver), coach::goal(*goal)]),
        Progress::Judging => t!("status-thinking", side = defender),
        Progress::LookingBack => t!("puzzle-to-move", side = defender),
        Progress::Wrong(_) => t!("puzzle-wrong"),
        Progress::Solved => t!("puzzle-right"),
    }
}

pub fn deal_name(deal: Deal) -> String {
    match deal {
        Deal::NoGuess => t!("deal-no-guess"),
        Deal::Opening => t!("deal-opening"),
        Deal::Safe => t!("deal-safe"),
    }
}

pub fn deal_promise(deal: Deal) -> String {
    match deal {
        Deal::NoGuess => t!("deal-no-guess-promise"),
        Deal::Opening => t!("deal-opening-promise"),
        Deal::Safe => t!("deal-safe-promise"),
    }
}

/// A hint before the first square is open.
pub fn first_square(field: Field, is_fixed: bool, safe_start: Option<Point>) -> String {
    match safe_start {
        Some(start) => t!("first-square-given", square = start),
        None if is_fixed => t!("first-square-unknown"),
        None => t!("first-square-any", square = field.size().centre()),
    }
}

pub fn mines_status(status: mines::Status, explanation: Option<&Explanation>) -> String {
    match status {
        mines::Status::Unopened => t!("status-unopened"),
        mines::Status::StartAt(start) => t!("status-start-at", square = start),
        mines::Status::Dealing => t!("status-dealing"),
        mines::Status::Sweeping => t!("status-sweeping"),
        mines::Status::Watching => t!("replay-watching"),
        mines::Status::Won => t!("status-won"),
        mines::Status::Lost => proof::loss(explanation),
    }
}

/// "12.34" for 1234.
pub fn hundredths(value: u64) -> String {
    decimal(value as f64 / 100.0, 2)
}

pub fn mines_ending(ending: &mines::Ending) -> String {
    match (ending.is_won, ending.is_best_time) {
        (true, true) => t!("mines-best-time"),
        (true, false) => t!("mines-cleared"),
        (false, _) => t!("mines-exploded"),
    }
}

pub fn mines_ending_details(ending: &mines::Ending) -> String {
    let Some(Statistics { time_hundredths, bbbv, bbbv_done, speed_hundredths, efficiency_percent }) = ending.statistics
    else {
        return t!("mines-side-line");
    };
    let time = hundredths(time_hundredths.into());
    let speed = hundredths(speed_hundredths);
    let bbbv = if bbbv_done == bbbv { bbbv.to_string() } else { format!("{bbbv_done}/{bbbv}") };
    let figures = t!("mines-figures", seconds = time, bbbv, speed, percent = efficiency_percent);
    if ending.assisted { t!("mines-figures-with-help", figures) } else { figures }
}

pub fn mines_announcement(played: MoveLabel, before: &Position, after: &Position) -> String {
    let opened = before.safe_left() - after.safe_left();
    match played.square.map(|square| after.cover(square)) {
        Some(Cover::Number(number)) if opened > 0 => {
            t!("announce-opened", played = full_move(played), number, opened, left = after.safe_left())
        }
        _ => t!("announce-flagged", played = full_move(played), count = after.mines_left()),
    }
}
