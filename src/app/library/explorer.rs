//! Looks through the library for what was played from the shown position. The store hands over a few games at a
//! time, and a worker counts them. It exists only while its sheet is open.

use super::Library;
use crate::{
    store::Query,
    worker::{BookJob, Job, PositionData},
};
use std::rc::Rc;
use takeback_records::book::PositionStats;

#[derive(Clone)]
enum Stage {
    /// The games after this place in the store.
    Reading(Option<String>),
    Counting {
        games: Rc<str>,
        next: Option<String>,
    },
    Done,
}

#[derive(Clone)]
pub struct Explorer {
    position: PositionData,
    stage: Stage,
    pub played: Rc<PositionStats>,
}

impl Explorer {
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub fn query(&self) -> Option<Query> {
        let Stage::Reading(after) = &self.stage else { return None };
        Some(Query::GamesByRules { rules: self.position.rules, after: after.clone() })
    }

    pub fn take_games(&mut self, query: &Query, json: Option<Rc<str>>, next: Option<String>) {
        match json {
            _ if self.query().as_ref() != Some(query) => {}
            Some(games) => self.stage = Stage::Counting { games, next },
            None => self.go_on(next),
        }
    }

    pub fn job(&self) -> Option<Job> {
        let Stage::Counting { games, .. } = &self.stage else { return None };
        Some(Job::Book(BookJob::Count {
            position: self.position.clone(),
            games: games.clone(),
            so_far: self.played.clone(),
        }))
    }

    fn go_on(&mut self, next: Option<String>) {
        self.stage = if next.is_some() { Stage::Reading(next) } else { Stage::Done };
    }
}

impl Library {
    /// The position can change under the explorer's sheet, as when the computer moves.
    pub(super) fn explore(&mut self, position: Option<PositionData>) {
        let earlier = self.explorer.take();
        self.explorer = position.map(|position| {
            let same = earlier.filter(|explorer| explorer.position == position);
            same.unwrap_or(Explorer { position, stage: Stage::Reading(None), played: Rc::default() })
        });
    }

    pub fn on_counted(&mut self, played: PositionStats) {
        if let Some(explorer) = &mut self.explorer
            && let Stage::Counting { next, .. } = &explorer.stage
        {
            explorer.go_on(next.clone());
            explorer.played = Rc::new(played);
        }
    }
}
