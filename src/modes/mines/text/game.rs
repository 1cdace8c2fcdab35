//! Words for the status and the end of a game.

use super::proof;
use crate::{
    app::timeline::MoveLabel,
    i18n::{board::full_move, game::hundredths},
    modes::mines,
};
use takeback_mines::{Field, Position, SquareState, hint::Explanation};
use takeback_records::game::Statistics;
use takeback_rules::grid::Point;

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
    match played.square.map(|square| after.state_at(square)) {
        Some(SquareState::Number(number)) if opened > 0 => {
            t!("announce-opened", played = full_move(played), number, opened, left = after.safe_left())
        }
        _ => t!("announce-flagged", played = full_move(played), count = after.mines_left()),
    }
}
