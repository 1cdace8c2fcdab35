//! What the workers should be doing for a game of Minesweeper, and what their reports change.

use super::{DealState, MinesMode};
use crate::{
    app::{Context, Lane, Pending, notices::Alert},
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_mines::Move;

impl MinesMode {
    pub(super) fn wanted_job(&self, lane: Lane) -> Option<Job> {
        match (lane, self.overlay.deal_state) {
            (Lane::Play, DealState::Waiting(start)) => {
                Some(Job::Deal { field: self.game.state.field, start, seed: self.deal_seed() })
            }
            (Lane::Review, _) => self.review_job(),
            (Lane::Hint, _) if self.overlay.explanation.is_waiting() => self.explanation_job(),
            (Lane::Analysis, _) if self.wants_odds() && !self.overlay.has_odds => {
                Some(Job::Odds(self.game.position().view()))
            }
            _ => None,
        }
    }

    pub(super) fn deal_seed(&self) -> u64 {
        self.game.daily().map_or(self.seed, |daily| daily.id().0)
    }

    pub(super) fn on_worker_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        match (report, self.overlay.deal_state) {
            (Report::Dealt(layout), DealState::Waiting(start)) => self.play(Move::Deal(start, layout), context)?,
            (Report::Explanation(explanation), _) => self.overlay.explanation = Pending::Ready(Rc::new(explanation)),
            (Report::MinesReview(review), _) => self.on_review(review, context.library),
            (Report::Odds(odds), _) => {
                self.odds = Some(odds.into());
                self.overlay.has_odds = true;
                self.game.assist();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn on_job_failed(&mut self, lane: Lane) {
        match lane {
            Lane::Play => self.overlay.deal_state = DealState::Failed,
            Lane::Review => self.stop_reviewing(),
            Lane::Analysis => {
                self.odds = None;
                self.overlay.has_odds = true;
            }
            _ => self.overlay.explanation = Pending::Idle,
        }
    }

    /// Before the first square is open every square is alike, and the odds would only mislead.
    pub(super) fn wants_odds(&self) -> bool {
        let position = self.game.position();
        self.shows_odds && position.layout().is_some() && position.outcome().is_none()
    }

    fn explanation_job(&self) -> Option<Job> {
        let history = &self.game.history;
        let position = history.position();
        if position.outcome().is_none() {
            return Some(Job::Explain { view: position.view(), flags: position.flags() });
        }
        let before = history.position_at(history.parent(history.shown())?);
        let clicked = history.move_to(history.shown())?.point();
        Some(Job::ExplainLoss {
            view: before.view(),
            flags: before.flags(),
            clicked,
            layout: position.layout()?.clone(),
        })
    }
}
