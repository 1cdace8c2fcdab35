//! The saved evaluations that this tab has read or made.

use crate::store::{Query, SavedEvaluation};
use std::{collections::HashMap, rc::Rc};
use takeback_records::game::Key;

/// The cache starts afresh at this size, so that copying it stays cheap.
const MAX_CACHED: usize = 2000;

/// A position that has none in the store is here with `None`.
#[derive(Clone, Default)]
pub struct Evaluations(Rc<HashMap<Key, Option<Rc<SavedEvaluation>>>>);

impl Evaluations {
    pub fn get(&self, position: Key) -> Option<&Rc<SavedEvaluation>> {
        self.0.get(&position)?.as_ref()
    }

    /// Whether the store has been asked about a position.
    pub fn is_loaded(&self, position: Key) -> bool {
        self.0.contains_key(&position)
    }

    pub(super) fn query(&mut self, positions: &[Key]) -> Option<Query> {
        if self.0.len() > MAX_CACHED {
            self.0 = Rc::default();
        }
        let missing: Vec<Key> = positions.iter().copied().filter(|&position| !self.is_loaded(position)).collect();
        (!missing.is_empty()).then_some(Query::Evaluations(missing))
    }

    pub(super) fn on_read(&mut self, read: Vec<(Key, Option<SavedEvaluation>)>) {
        Rc::make_mut(&mut self.0).extend(read.into_iter().map(|(position, saved)| (position, saved.map(Rc::new))));
    }

    /// Returns whether the store may lack anything of `new`. A position that is not loaded is left to the store.
    pub(super) fn merge(&mut self, position: Key, new: &SavedEvaluation) -> bool {
        let Some(known) = self.0.get(&position) else { return true };
        let mut merged = known.as_deref().cloned().unwrap_or_default();
        merged.merge(new);
        let is_news = known.as_deref() != Some(&merged);
        if is_news {
            Rc::make_mut(&mut self.0).insert(position, Some(Rc::new(merged)));
        }
        is_news
    }
}
