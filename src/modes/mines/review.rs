//! The review of the game that is being watched, and its marks on the board.

use super::MinesMode;
use crate::{
    app::{
        Pending,
        board_view::{BoardView, Caption, Mark},
        library::Library,
    },
    worker::Job,
};
use std::rc::Rc;
use takeback_coach::mines_review::{AvailableLogic, MinesRemark, MinesReview, RemarkKind};
use takeback_records::game::{MinesResult, MinesStats, PatternPause};

impl MinesMode {
    pub(super) fn review_job(&self) -> Option<Job> {
        let playback = self.playback.as_ref().filter(|playback| playback.review.is_waiting())?;
        Some(Job::ReviewMines(playback.recording.clone()))
    }

    pub(super) fn on_review(&mut self, review: MinesReview, library: &mut Library) {
        let Some(playback) = &mut self.playback else { return };
        // A pause tells of this player's skill only in their own game, with no hint or takeback in it.
        let is_telling = |result: &&MinesResult| !result.assisted && self.game.state.played_by.is_none();
        if let Some(result) = self.game.result_at(playback.end()).filter(is_telling) {
            for (pattern, milliseconds) in review.time_by_pattern() {
                library.save_stats(MinesStats::PatternPause(PatternPause { at: result.ended, pattern, milliseconds }));
            }
        }
        playback.review = Pending::Ready(Rc::new(review));
    }

    pub(super) fn stop_reviewing(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.review = Pending::Idle;
        }
    }
}

pub(super) fn draw_remark(remark: &MinesRemark, board: &mut BoardView) {
    match &remark.kind {
        RemarkKind::Guess(guess) => {
            board.mark([guess.point], Mark::Mistake);
            board.caption(guess.point, Caption::MinePercent(guess.chance));
            if guess.safest_chance < guess.chance {
                board.mark([guess.safest], Mark::Suggested);
                board.caption(guess.safest, Caption::MinePercent(guess.safest_chance));
            }
        }
        RemarkKind::Pause { available: AvailableLogic::Deduction(deduction), .. } => {
            board.mark(deduction.numbers.iter().copied(), Mark::Evidence);
            board.mark(deduction.safe.iter().copied(), Mark::Suggested);
            board.mark(deduction.mines.iter().chain(&deduction.known_mines).copied(), Mark::ProvedMine);
        }
        RemarkKind::Pause { .. } | RemarkKind::Wasted(_) | RemarkKind::FlagTakenOff => {
            board.mark(remark.point, Mark::Mistake);
        }
    }
}
