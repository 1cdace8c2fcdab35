//! Puzzles "from my games". They are saved as a review finishes, so that listing them reads no game.

use super::PuzzleId;
use crate::app::Context;
use takeback_coach::{GameReview, Puzzle};
use takeback_records::game::Achievement;
use takeback_rules::{
    history::History,
    row::{Position, Side},
};

/// `review` is of the history's current line.
pub fn save_own_puzzles(review: &GameReview, history: &History<Position>, side: Side, context: &mut Context) {
    // A millisecond apart, so that they keep their order.
    for (at, moment) in (context.now..).zip(review.moments_of(side)) {
        let before = moment.ply.checked_sub(1).and_then(|ply| history.line().nth(ply));
        if let Some(puzzle) = before.and_then(|before| Puzzle::from_moment(history.position_at(before), moment)) {
            let id = PuzzleId::from(&puzzle);
            context.library.save_achievement(id.own_key(), Some(Achievement::OwnPuzzle { at, puzzle: id.link }));
        }
    }
}
