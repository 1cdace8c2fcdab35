//! Looks through the library for what was played from the shown position. The store hands over a few games at a
//! time, and a worker counts them. It exists only while its sheet is open.

use super::Library;
use crate::{
    app::{
        Action, App, Dialog, Mode,
        opening::{Destination, Entrance},
    },
    store::{Bookmark, Cursor, Query},
    worker::{BookJob, Diagram, Job},
};
use std::rc::Rc;
use takeback_records::book::{Example, Played};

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
pub(crate) struct Explorer {
    position: Diagram,
    stage: Stage,
    pub played: Rc<Played>,
}

impl Explorer {
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub(super) fn query(&self) -> Option<Query> {
        let Stage::Reading(after) = &self.stage else { return None };
        Some(Query::GamesBy { rules: self.position.rules, after: after.clone() })
    }

    pub(super) fn take_games(&mut self, query: &Query, json: Option<Rc<str>>, next: Option<String>) {
        match json {
            _ if self.query().as_ref() != Some(query) => {}
            Some(games) => self.stage = Stage::Counting { games, next },
            None => self.go_on(next),
        }
    }

    pub(in crate::app) fn job(&self) -> Option<Job> {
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
    pub(in crate::app) fn take_count(&mut self, played: Played) {
        if let Some(explorer) = &mut self.explorer
            && let Stage::Counting { next, .. } = &explorer.stage
        {
            explorer.go_on(next.clone());
            explorer.played = Rc::new(played);
        }
    }
}

impl App {
    /// The position can change under the sheet, as when the computer moves.
    pub(in crate::app) fn keep_explorer_current(&mut self) {
        let explorer = self.library.explorer.take();
        if let (Some(Dialog::Played), Mode::Row(mode)) = (self.dialog, &self.mode) {
            let position = Diagram::from(mode.game.position());
            let current = explorer.filter(|explorer| explorer.position == position);
            self.library.explorer =
                current.or(Some(Explorer { position, stage: Stage::Reading(None), played: Rc::default() }));
        }
    }
}

pub(crate) fn open_example(example: &Example) -> Action {
    let cursor = Some(Cursor { shown: example.shown, end: example.end });
    let bookmark = Bookmark { id: Some(example.id), link: example.link.clone(), cursor, unplayed: None, drill: None };
    Action::Open(Destination::Bookmark(Rc::new(bookmark)), Entrance::New)
}
