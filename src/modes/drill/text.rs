//! Words for the drill.

use super::Reply;
use crate::modes::row::text::books::first_few;
use takeback_records::book::DrillProgress;
use takeback_rules::row::Move;

pub fn reply(reply: &Reply) -> String {
    match reply {
        Reply::NotInTheBook(square) => t!("books-drill-wrong", square),
        Reply::Answers(points) => {
            t!(
                "books-drill-answers",
                count = points.len(),
                squares = first_few(points.iter().copied().map(Move::Place))
            )
        }
        Reply::Mirrored { tried, played } => t!("books-drill-mirrored", tried, played),
    }
}

pub fn progress(DrillProgress { known, to_repeat, has_new }: DrillProgress) -> String {
    match (has_new, to_repeat) {
        (true, _) => t!("books-progress-with-new", known, repeat = to_repeat),
        (false, 0) => t!("books-progress-done", known),
        (false, _) => t!("books-progress", known, repeat = to_repeat),
    }
}
