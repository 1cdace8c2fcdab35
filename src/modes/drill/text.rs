//! The wording of a drill.

use super::DrillFeedback;
use crate::modes::row::text::books::first_few;
use takeback_records::book::DrillProgress;
use takeback_rules::row::Move;

pub fn feedback(feedback: &DrillFeedback) -> String {
    match feedback {
        DrillFeedback::NotInTheBook(square) => t!("books-drill-wrong", square),
        DrillFeedback::Answers(points) => {
            let squares = first_few(points.iter().copied().map(Move::Place));
            t!("books-drill-answers", count = points.len(), squares)
        }
        DrillFeedback::Mirrored { tried, played } => t!("books-drill-mirrored", tried, played),
    }
}

pub fn progress(DrillProgress { known, to_repeat, has_new }: DrillProgress) -> String {
    match (has_new, to_repeat) {
        (true, _) => t!("books-progress-with-new", known, repeat = to_repeat),
        (false, 0) => t!("books-progress-done", known),
        (false, _) => t!("books-progress", known, repeat = to_repeat),
    }
}
