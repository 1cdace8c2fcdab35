//! A game as it is saved: all of it, or only what has changed. Both have one form, and merge alike.

use super::{Timestamp, TimestampedFields, edits, edits::Edit, file_stem, merged_log::MergedLog};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use takeback_records::game::{GameId, GameRecord, GameResult, GameState, Key, MinesState, RowState, Summary};
use takeback_rules::history::History;

/// Where a game was left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub shown: Key,
    /// The end of the current line.
    pub end: Key,
}

impl Cursor {
    pub fn of<V: GameState>(game: &GameRecord<V>) -> Self {
        let history = &game.history;
        Self { shown: Key::of_node(history, history.shown()), end: Key::of_node(history, history.end()) }
    }
}

/// The fields that every kind of game has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Metadata {
    pub name: String,
    pub deleted: bool,
    /// When a move was last added or deleted, in milliseconds since 1970.
    pub updated: u64,
    pub cursor: Cursor,
    pub summary: Summary,
    pub line: Option<Key>,
}

impl Metadata {
    fn of<V: GameState>(game: &GameRecord<V>, updated: u64) -> Self {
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
    /// The fields of its [`Metadata`].
    pub about: TimestampedFields,
    /// The fields of its [`GameState`].
    pub state: TimestampedFields,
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
            about: TimestampedFields::default(),
            state: TimestampedFields::default(),
            result: None,
            edits: Vec::new(),
            is_whole: false,
        }
    }

    pub fn whole<V: GameState>(game: &GameRecord<V>, now: u64, at: Timestamp) -> Self {
        Self {
            id: game.id,
            about: TimestampedFields::of(&Metadata::of(game, now), at),
            state: TimestampedFields::of(&game.state, at),
            result: game.result().and_then(|result| serde_json::to_value(result).ok()),
            edits: edits::of_whole(&game.history, at),
            is_whole: true,
        }
    }

    /// A whole game that the store is not known to have. The store may have it all the same, and this copy may have
    /// been rebuilt from a mere link, so the copy's name and state only fill gaps.
    pub fn first_copy<V: GameState>(game: &GameRecord<V>, now: u64, at: Timestamp) -> Self {
        let mut copy =
            Self { state: TimestampedFields::of(&game.state, Timestamp::FALLBACK), ..Self::whole(game, now, at) };
        copy.about.set("name", game.name.as_str(), Timestamp::FALLBACK);
        copy
    }

    /// What has changed in a game since an earlier copy of it.
    pub fn between<V: GameState>(before: &GameRecord<V>, after: &GameRecord<V>, now: u64, at: Timestamp) -> Self {
        let result = after.result().filter(|_| after.result() != before.result());
        let result = result.and_then(|result| serde_json::to_value(result).ok());
        let edits = edits::between(&before.history, &after.history, at);
        let mut about = TimestampedFields::between(&Metadata::of(before, 0), &Metadata::of(after, 0), at);
        if !edits.is_empty() {
            about.set("updated", now, at);
        }
        // Editing a game brings it back, if another tab has deleted it. Looking at it does not.
        if !edits.is_empty() || Self::is_edited(before, after) {
            about.set("deleted", false, at);
        }
        let state = TimestampedFields::between(&before.state, &after.state, at);
        Self { about, state, result, edits, ..Self::empty(after.id) }
    }

    /// Whether the player has changed a game. Looking at one moves its cursor and runs its clocks, which is no edit.
    pub fn is_edited<V: GameState>(before: &GameRecord<V>, after: &GameRecord<V>) -> bool {
        let changes = after.history.changes_since(&before.history);
        let details = |game| match V::summary(game) {
            Summary::Row { options, info, moves, .. } => Some((options, info, moves)),
            Summary::Mines { .. } | Summary::Unreadable { .. } => None,
        };
        [changes.removed, changes.added, changes.annotated].iter().any(|nodes| !nodes.is_empty())
            || before.result() != after.result()
            || details(before) != details(after)
    }

    pub fn renaming(id: GameId, name: &str, at: Timestamp) -> Self {
        let mut change = Self::empty(id);
        change.about.set("name", name, at);
        change
    }

    pub fn listing(id: GameId, summary: &Summary, at: Timestamp) -> Self {
        let mut change = Self::empty(id);
        change.about.set("summary", serde_json::to_value(summary).unwrap_or_default(), at);
        change
    }

    pub fn deletion(id: GameId, at: Timestamp) -> Self {
        let mut change = Self::empty(id);
        change.about.set("deleted", true, at);
        change
    }

    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// Gives the game its file's name, and keeps its id.
    pub fn named_after(mut self, path: &str) -> Self {
        self.about.set("name", file_stem(path), Timestamp::EARLIEST.next(0));
        self
    }

    pub fn undeleted(mut self, at: Timestamp) -> Self {
        self.about.set("deleted", false, at);
        self
    }

    /// The game with every move added anew, so that it outranks earlier deletions.
    pub fn restamped(mut self, at: Timestamp) -> Self {
        self.edits.iter_mut().for_each(|edit| edit.at = at);
        self.undeleted(at)
    }

    /// A file's game as it is opened again. It brings back the moves that `stored` has lost, and no note that was replaced.
    pub fn reopened(mut self, stored: &Self, at: Timestamp) -> Self {
        let (log, file) = (MergedLog::of(&stored.edits), MergedLog::of(&self.edits));
        let revived = log.reviving(&file);
        self.edits = file.except(&log.replaced_notes(&stored.edits));
        self = self.restamped(at);
        self.edits.extend(revived);
        self
    }

    pub fn is_deleted(&self) -> bool {
        self.about.get("deleted").is_some_and(|deleted| deleted == true)
    }

    pub fn deleted_at(&self) -> Option<Timestamp> {
        self.about.stamp_of("deleted").filter(|_| self.is_deleted())
    }

    pub fn result(&self) -> Option<GameResult> {
        serde::Deserialize::deserialize(self.result.as_ref()?).ok()
    }

    pub fn about(&self) -> Metadata {
        self.about.read_or_default()
    }

    /// Whether a position is in the game, or was and has been deleted.
    pub fn has_ever_had(&self, position: Key) -> bool {
        position == Key::START || self.edits.iter().flat_map(Edit::keyed_moves).any(|played| played.key == position)
    }

    /// The time of the latest change.
    pub fn latest(&self) -> Timestamp {
        let stamps = self.edits.iter().map(|edit| edit.at);
        stamps.fold(self.about.latest().max(self.state.latest()), Timestamp::max)
    }

    pub fn merge(&mut self, other: &Self) {
        self.merge_fields(other);
        self.edits.extend_from_slice(&other.edits);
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
    /// If `open` is this game, its history is reused, so that its nodes keep their ids.
    pub fn restore<V: GameState>(&self, open: Option<&GameRecord<V>>, cursor: Option<Cursor>) -> Option<Restored<V>> {
        let state: V = self.state.read()?;
        let start = state.start()?;
        let open = open.filter(|open| open.id == self.id && open.state.starts_like(&state));
        let history = open.map_or_else(|| History::new(start), |open| open.history.clone());
        let mut game = GameRecord::with_history(self.id, state, history);
        let applied = MergedLog::of(&self.edits).apply_to(&mut game.history);
        let about = self.about();
        let Cursor { shown, end } = cursor.filter(|own| applied.node(own.shown).is_some()).unwrap_or(about.cursor);
        game.history.jump(applied.node(end).unwrap_or(game.history.end()));
        game.history.jump(applied.node(shown).unwrap_or(game.history.end()));
        self.copy_name_and_result_to(&mut game);
        Some(Restored { game, is_damaged: applied.is_damaged, has_same_ids: open.is_some() })
    }

    /// The summary that the moves come to. `None` if they cannot be played.
    pub(super) fn recount(&self) -> Option<Summary> {
        match self.about().summary {
            Summary::Row { .. } => Some(RowState::summary(&self.upgraded().restore(None, None)?.game)),
            Summary::Mines { .. } => Some(MinesState::summary(&self.restore(None, None)?.game)),
            Summary::Unreadable { .. } => None,
        }
    }

    /// Brings a game that is open up to date with this. Its own place in the history stays.
    /// Tells whether it now has all the moves.
    pub fn update<V: GameState>(&self, game: &mut GameRecord<V>) -> bool {
        let fits = |state: &V| state.start().is_some() && state.starts_like(&game.state);
        let Some(state) = self.state.read().filter(fits) else { return false };
        game.state = state;
        self.copy_name_and_result_to(game);
        !MergedLog::of(&self.edits).apply_to(&mut game.history).is_damaged
    }

    fn copy_name_and_result_to<V: GameState>(&self, game: &mut GameRecord<V>) {
        game.name = self.about().name;
        if let Some(result) = self.result() {
            game.finish(result);
        }
    }
}

pub struct Restored<V: GameState> {
    pub game: GameRecord<V>,
    /// Whether some moves could not be played, and are left out.
    pub is_damaged: bool,
    /// Whether the nodes kept the ids that they have in the open game.
    pub has_same_ids: bool,
}
