//! Gives a game that saved format 2 stored without a main line its own, before anything is merged into it.

use super::{SavedGame, Timestamp, TimestampedFields};
use std::borrow::Cow;
use takeback_records::game::{Line, Origin, RowGame, RowState};

impl SavedGame {
    /// Tells what changed. That is dated just after the game's last change, so a copy with later moves outranks it.
    pub fn upgrade(&mut self) -> Option<Self> {
        if self.has_main_line() || !self.is_whole {
            return None;
        }
        let mut game = self.restore::<RowState>(None, None)?.game;
        let before = game.state.clone();
        game.upgrade(&self.origin(&game));
        let state = TimestampedFields::between(&before, &game.state, self.latest().next(0));
        self.state.merge(&state);
        (game.state != before).then(|| Self { state, ..Self::empty(self.id) })
    }

    pub fn upgraded(&self) -> Cow<'_, Self> {
        if self.has_main_line() {
            return Cow::Borrowed(self);
        }
        let mut copy = self.clone();
        copy.upgrade();
        Cow::Owned(copy)
    }

    pub(super) fn has_main_line(&self) -> bool {
        ["last_played", "recorded", "promoted"].iter().any(|name| self.state.get(name).is_some())
    }

    /// The set-up stones never change, so their stamp is that of the game's first save.
    fn origin(&self, game: &RowGame) -> Origin {
        match self.state.stamp_of("setup") {
            Some(Timestamp::FALLBACK) => Origin::Played,
            Some(Timestamp::EARLIEST) => Origin::File(game.result().and_then(|_| self.line_of_the_file())),
            _ => Origin::Unknown,
        }
    }

    /// A file's moves all have the time at which it was opened.
    fn line_of_the_file(&self) -> Option<Line> {
        let opened_at = self.edits.iter().map(|edit| edit.at).min()?;
        let mut file = self.clone();
        file.edits.retain(|edit| edit.at == opened_at);
        let game = file.restore::<RowState>(None, None).filter(|read| !read.is_damaged)?.game;
        Some(Line::to(&game.history, game.end_of_oldest_line()))
    }
}
