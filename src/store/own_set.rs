//! The set of puzzles that the player is gathering.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::rc::Rc;
use takeback_records::link::{Link, PuzzleLink, PuzzleSet};
use takeback_rules::sort::sort_by_key;

const TITLE: &str = "title";

/// The title, and each puzzle's link with the time when it was added. Each is a field, so two tabs can both add one.
/// A puzzle that was removed has the negative of that time, and so can come back to its place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnSet(Rc<Map<String, Value>>);

impl OwnSet {
    pub fn to_set(&self) -> PuzzleSet {
        let mut links: Vec<(u64, &String)> =
            self.0.iter().filter_map(|(link, added)| Some((added.as_u64()?, link))).collect();
        sort_by_key(&mut links, |&(added, _)| added);
        let read =
            |(_, link): (u64, &String)| if let Ok(Link::Puzzle(puzzle)) = link.parse() { Some(puzzle) } else { None };
        PuzzleSet {
            title: self.0.get(TITLE).and_then(Value::as_str).unwrap_or_default().into(),
            puzzles: links.into_iter().filter_map(read).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.0.values().filter(|added| added.is_u64()).count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn contains(&self, puzzle: &PuzzleLink) -> bool {
        self.0.get(&key(puzzle)).is_some_and(Value::is_u64)
    }

    pub fn set_title(&mut self, title: &str) {
        let title: String = title.chars().take(PuzzleSet::MAX_TITLE_CHARS).collect();
        Rc::make_mut(&mut self.0).insert(TITLE.into(), title.into());
    }

    pub fn add(&mut self, puzzle: &PuzzleLink, now: u64) {
        let last = self.0.values().filter_map(Value::as_u64).max().unwrap_or(0);
        Rc::make_mut(&mut self.0).insert(key(puzzle), now.max(last.saturating_add(1)).into());
    }

    /// Removes a puzzle, or puts it back where it was.
    pub fn set_removed(&mut self, puzzle: &PuzzleLink, is_removed: bool) {
        if let Some(field) = Rc::make_mut(&mut self.0).get_mut(&key(puzzle)) {
            let added = field.as_i64().map_or(1, i64::saturating_abs);
            *field = if is_removed { -added } else { added }.into();
        }
    }
}

fn key(puzzle: &PuzzleLink) -> String {
    Link::Puzzle(puzzle.clone()).to_string()
}
