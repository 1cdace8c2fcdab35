//! Looks through the library for what was played from the shown position. The store hands over a few games at a
//! time, and a worker counts them. An explorer exists only while its sheet is open.

use crate::{
    store::Query,
    worker::{BookJob, Job, PositionData},
};
use std::rc::Rc;
use takeback_records::book::PositionStats;

#[derive(Clone)]
enum ScanState {
    /// Waiting for the games after this key in the store.
    Reading(Option<String>),
    Counting {
        games: Rc<str>,
        next: Option<String>,
    },
    Done,
}

#[derive(Clone)]
pub struct Explorer {
    pub(super) position: PositionData,
    state: ScanState,
    pub played: Rc<PositionStats>,
}

impl Explorer {
    pub(super) fn new(position: PositionData) -> Self {
        Self { position, state: ScanState::Reading(None), played: Rc::default() }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.state, ScanState::Done)
    }

    pub(super) fn query(&self) -> Option<Query> {
        let ScanState::Reading(after) = &self.state else { return None };
        Some(Query::GamesByRules { rules: self.position.rules, after: after.clone() })
    }

    pub(super) fn on_games(&mut self, query: &Query, json: Option<Rc<str>>, next: Option<String>) {
        match json {
            _ if self.query().as_ref() != Some(query) => {}
            Some(games) => self.state = ScanState::Counting { games, next },
            None => self.continue_after(next),
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let ScanState::Counting { games, .. } = &self.state else { return None };
        Some(Job::Book(BookJob::Count {
            position: self.position.clone(),
            games: games.clone(),
            so_far: self.played.clone(),
        }))
    }

    pub(super) fn on_counted(&mut self, stats: PositionStats) {
        if let ScanState::Counting { next, .. } = &self.state {
            self.continue_after(next.clone());
            self.played = Rc::new(stats);
        }
    }

    fn continue_after(&mut self, next: Option<String>) {
        self.state = if next.is_some() { ScanState::Reading(next) } else { ScanState::Done };
    }
}
