//! The wording of the status and the end of a game.

use super::{proof, stats};
use crate::{
    app::move_list::MoveLabel,
    i18n::board::full_move,
    modes::mines::{MinesEnding, MinesStatus},
};
use takeback_mines::{Field, Position, SquareState, hint::Explanation};
use takeback_rules::grid::Point;

/// A hint before the first square is open.
pub fn first_square(field: Field, is_fixed: bool, safe_start: Option<Point>) -> String {
    match safe_start {
        Some(start) => t!("first-square-given", square = start),
        None if is_fixed => t!("first-square-unknown"),
        None => t!("first-square-any", square = field.size().centre()),
    }
}

pub fn status(status: MinesStatus, explanation: Option<&Explanation>) -> String {
    match status {
        MinesStatus::Unopened => t!("status-unopened"),
        MinesStatus::StartAt(start) => t!("status-start-at", square = start),
        MinesStatus::Dealing => t!("status-dealing"),
        MinesStatus::Playing => t!("status-sweeping"),
        MinesStatus::Watching => t!("replay-watching"),
        MinesStatus::Won => t!("status-won"),
        MinesStatus::Lost => proof::loss(explanation),
    }
}

pub fn ending(ending: &MinesEnding) -> String {
    match (ending.is_won, ending.is_best_time) {
        (true, true) => t!("mines-best-time"),
        (true, false) => t!("mines-cleared"),
        (false, _) => t!("mines-exploded"),
    }
}

pub fn ending_details(ending: &MinesEnding) -> String {
    let Some(statistics) = ending.statistics else { return t!("mines-side-line") };
    let figures = stats::figures(statistics);
    if ending.assisted { t!("mines-figures-with-help", figures) } else { figures }
}

pub fn announcement(played: MoveLabel, before: &Position, after: &Position) -> String {
    let opened = before.safe_left() - after.safe_left();
    match played.square.map(|square| after.state_at(square)) {
        Some(SquareState::Number(number)) if opened > 0 => {
            t!("announce-opened", played = full_move(played), number, opened, left = after.safe_left())
        }
        _ => t!("announce-flagged", played = full_move(played), count = after.mines_left()),
    }
}
