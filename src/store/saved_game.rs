//! A game as it is saved: all of it, or only what has changed. Both have one form, and merge alike.

use super::Fields;
use super::Stamp;
use super::edits;
use super::edits::Edit;
use super::tree::Tree;
use serde::Deserialize;
use serde::Serialize;
use serde_json::Value;
use takeback_records::game::Game;
use takeback_records::game::GameId;
use takeback_records::game::GameResult;
use takeback_records::game::Key;
use takeback_records::game::Summary;
use takeback_records::game::Variant;
use takeback_rules::history::History;

/// Where a game was left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub shown: Key,
    /// The end of the current line.
    pub end: Key,
}

impl Cursor {
    pub fn of<V: Variant>(game: &Game<V>) -> Self {
        let history = &game.history;
        Self { shown: Key::of_node(history, history.shown()), end: Key::of_node(history, history.end()) }
    }
}

/// The fields that every kind of game has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub name: String,
    pub deleted: bool,
    /// When a move was last added or deleted, in milliseconds since 1970.
    pub updated: u64,
    pub cursor: Cursor,
    pub summary: Summary,
    pub line: Option<Key>,
}

impl About {
    fn of<V: Variant>(game: &Game<V>, updated: u64) -> Self {
        Self {
            name: game.name.clone(),
            deleted: false,
            updated,
            cursor: Cursor::of(game),
            summary: V::summary(game),
            line: V::line_key(game),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// Of an [`About`].
    pub about: Fields,
    /// Of a [`Variant`].
    pub state: Fields,
    /// A [`GameResult`], as it was written, so that what a later release adds to it is kept.
    pub(super) result: Option<Value>,
    pub edits: Vec<Edit>,
    /// Whether the game can be rebuilt from this alone.
    pub is_whole: bool,
}

impl SavedGame {
    pub fn empty(id: GameId) -> Self {
        Self {
            id,
            about: Fields::default(),
            state: Fields::default(),
            result: None,
            edits: Vec::new(),
            is_whole: false,
        }
    }

    pub fn whole<V: Variant>(game: &Game<V>, now: u64, at: Stamp) -> Self {
        Self {
            id: game.id,
            about: Fields::of(&About::of(game, now), at),
            state: Fields::of(&game.state, at),
            result: game.result().and_then(|result| serde_json::to_value(result).ok()),
            edits: edits::of_whole(&game.history, at),
            is_whole: true,
        }
    }

    /// For a game that the store is not known to have. It may have it all the same, and this copy may have been
    /// rebuilt from a mere link, so its name and its state only fill gaps.
    pub fn first_copy<V: Variant>(game: &Game<V>, now: u64, at: Stamp) -> Self {
        let mut copy = Self { state: Fields::of(&game.state, Stamp::FALLBACK), ..Self::whole(game, now, at) };
        copy.about.set("name", game.name.as_str(), Stamp::FALLBACK);
        copy
    }

    /// What has changed in a game since an earlier copy of it.
    pub fn between<V: Variant>(before: &Game<V>, after: &Game<V>, now: u64, at: Stamp) -> Self {
        let result = after.result().filter(|_| after.result() != before.result());
        let result = result.and_then(|result| serde_json::to_value(result).ok());
        let edits = edits::between(&before.history, &after.history, at);
        let mut about = Fields::between(&About::of(before, 0), &About::of(after, 0), at);
        if !edits.is_empty() {
            about.set("updated", now, at);
            // Playing on in a game brings it back, if another tab has deleted it. Looking at it does not.
            about.set("deleted", false, at);
        }
        let state = Fields::between(&before.state, &after.state, at);
        Self { about, state, result, edits, ..Self::empty(after.id) }
    }

    pub fn renaming(id: GameId, name: &str, at: Stamp) -> Self {
        let mut change = Self::empty(id);
        change.about.set("name", name, at);
        change
    }

    pub fn listing(id: GameId, summary: &Summary, at: Stamp) -> Self {
        let mut change = Self::empty(id);
        change.about.set("summary", serde_json::to_value(summary).unwrap_or_default(), at);
        change
    }

    pub fn deletion(id: GameId, at: Stamp) -> Self {
        let mut change = Self::empty(id);
        change.about.set("deleted", true, at);
        change
    }

    pub fn undeleted(mut self, at: Stamp) -> Self {
        self.about.set("deleted", false, at);
        self
    }

    /// With every move added anew, so that it outranks earlier deletions.
    pub fn restamped(mut self, at: Stamp) -> Self {
        self.edits.iter_mut().for_each(|edit| edit.at = at);
        self.undeleted(at)
    }

    pub fn is_deleted(&self) -> bool {
        self.about.get("deleted").is_some_and(|deleted| deleted == true)
    }

    pub fn deleted_at(&self) -> Option<Stamp> {
        self.about.stamp_of("deleted").filter(|_| self.is_deleted())
    }

    pub fn result(&self) -> Option<GameResult> {
        serde::Deserialize::deserialize(self.result.as_ref()?).ok()
    }

    pub fn about(&self) -> About {
        self.about.read_or_default()
    }

    /// Whether a position is in the game, or was and has been deleted.
    pub fn has_heard_of(&self, position: Key) -> bool {
        position == Key::START || self.edits.iter().flat_map(Edit::steps).any(|step| step.key == position)
    }

    /// The latest change that it has.
    pub fn latest(&self) -> Stamp {
        let stamps = self.edits.iter().map(|edit| edit.at);
        stamps.fold(self.about.latest().max(self.state.latest()), Stamp::max)
    }

    pub fn merge(&mut self, other: &Self) {
        self.merge_fields(other);
        self.edits.extend_from_slice(&other.edits);
    }

    /// Merges a copy that may be much the same, and drops the repeats.
    pub fn absorb(&mut self, other: &Self) {
        self.merge(other);
        self.edits = Tree::of(&self.edits).compacted();
    }

    pub(super) fn merge_fields(&mut self, other: &Self) {
        self.about.merge(&other.about);
        self.state.merge(&other.state);
        let is_outranked = || self.result().zip(other.result()).is_some_and(|(own, other)| other.outranks(Some(&own)));
        if self.result.is_none() || is_outranked() {
            self.result.clone_from(&other.result);
        }
        self.is_whole |= other.is_whole;
    }

    /// Plays the moves again, and shows the game at `cursor`, or where it was left. `None` if it cannot be read.
    ///
    /// It builds on the history of `open`, if that is this game, so that its nodes keep their ids.
    pub fn restore<V: Variant>(&self, open: Option<&Game<V>>, cursor: Option<Cursor>) -> Option<Restored<V>> {
        let state: V = self.state.read()?;
        let start = state.start()?;
        let open = open.filter(|open| open.id == self.id && open.state.starts_like(&state));
        let history = open.map_or_else(|| History::new(start), |open| open.history.clone());
        let mut game = Game::with_history(self.id, state, history);
        let applied = Tree::of(&self.edits).apply_to(&mut game.history);
        let about = self.about();
        let Cursor { shown, end } = cursor.filter(|own| applied.node(own.shown).is_some()).unwrap_or(about.cursor);
        game.history.jump(applied.node(end).unwrap_or(game.history.end()));
        game.history.jump(applied.node(shown).unwrap_or(game.history.end()));
        self.copy_record_to(&mut game);
        Some(Restored { game, is_damaged: applied.is_damaged, has_same_ids: open.is_some() })
    }

    /// Brings a game that is open up to date with this. Its own place in the history stays.
    /// Tells whether it now has all the moves.
    pub fn update<V: Variant>(&self, game: &mut Game<V>) -> bool {
        let fits = |state: &V| state.start().is_some() && state.starts_like(&game.state);
        let Some(state) = self.state.read().filter(fits) else { return false };
        game.state = state;
        self.copy_record_to(game);
        !Tree::of(&self.edits).apply_to(&mut game.history).is_damaged
    }

    fn copy_record_to<V: Variant>(&self, game: &mut Game<V>) {
        game.name = self.about().name;
        if let Some(result) = self.result() {
            game.finish(result);
        }
    }
}

pub struct Restored<V: Variant> {
    pub game: Game<V>,
    /// Some of its moves are left out.
    pub is_damaged: bool,
    pub has_same_ids: bool,
}
