//! What is done with the games that the player has ticked: an export, or a review of each.

use crate::worker::{Job, Report, ReviewedGame, catalog::GameRef};
use std::rc::Rc;

/// A review takes some seconds a game.
pub const MAX_REVIEWED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionUse {
    Export,
    Review,
}

/// An SGF that the browser is to download. Each is a new `Rc`.
#[derive(Debug, PartialEq, Eq)]
pub struct ExportedGames {
    pub count: usize,
    /// Whether some of the selected games were none of k in a row.
    pub lacks_some: bool,
    pub sgf: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatchReview {
    pub games: Rc<[GameRef]>,
    /// `None` once the review has ended.
    sgf: Option<Rc<Vec<u8>>>,
    /// In the order of `games`.
    pub reviewed: Rc<Vec<ReviewedGame>>,
}

impl BatchReview {
    pub(super) fn new(games: Vec<GameRef>, sgf: Vec<u8>) -> Self {
        Self { sgf: (!games.is_empty()).then(|| Rc::new(sgf)), games: games.into(), reviewed: Rc::default() }
    }

    pub fn job(&self) -> Option<Job> {
        self.sgf.clone().map(Job::ReviewGames)
    }

    pub fn is_over(&self) -> bool {
        self.sgf.is_none()
    }

    pub fn on_report(&mut self, report: Report) {
        match report {
            Report::GameReviewed(place, game) if place == self.reviewed.len() => {
                Rc::make_mut(&mut self.reviewed).push(game)
            }
            // A worker that was started again begins with the first game.
            Report::GameReviewed(..) => {}
            _ => self.sgf = None,
        }
    }
}
