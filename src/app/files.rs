//! A file on its way onto the board, and what stays on offer once it is there.

use super::notices::Alert;
use crate::{
    store::{BackupFile, Timestamp},
    worker::Job,
};
use std::rc::Rc;
use takeback_records::{Assumed, GamePreview, Overrides, Warning, game::GameId};
use takeback_rules::row::Rules;

#[derive(Clone, PartialEq)]
pub enum FileAction {
    /// A file's bytes, or pasted text. `others` came with it, and are not opened.
    Open {
        /// Empty for pasted text.
        name: Rc<str>,
        bytes: Rc<Vec<u8>>,
        others: usize,
    },
    /// A backup that is read a part at a time.
    OpenBackup {
        file: BackupFile,
        others: usize,
    },
    /// A file that could not be read, or is too large to be.
    Refuse(Alert),
    ChooseGame(usize),
    /// Reads the game again, with a size or a rule that the file left unsaid.
    Reread(Overrides),
    ImportAll,
    Close,
}

/// A file, and how to read it.
#[derive(Clone, PartialEq, Eq)]
pub struct Source {
    pub name: Rc<str>,
    pub(super) bytes: Rc<Vec<u8>>,
    /// Empty unless the file has several games.
    pub games: Rc<Vec<GamePreview>>,
    pub(super) game: Option<usize>,
    pub overrides: Overrides,
    /// The earlier reading of the same file, when it is read again with another size or rule.
    pub(super) replaces: Option<Rc<OpenFile>>,
    pub(super) asked_at: u64,
}

#[derive(Clone, PartialEq, Eq)]
pub struct OpenFile {
    pub source: Source,
    /// The rules that a game of k in a row was read with.
    pub rules: Option<Rules>,
    pub warnings: Rc<[Warning]>,
    /// What the file left unsaid, and the player can still change. Empty after a move, which reading again would lose.
    pub assumed: Assumed,
    /// The game's id and the time of opening, while the library has the game only because the file was opened.
    pub(super) new_game: Option<(GameId, Timestamp)>,
}

#[derive(Clone, Default)]
pub struct Files {
    pub(super) reading: Option<Source>,
    /// A file that has been read, while the store looks for an existing copy of its game.
    pub(super) pending: Option<OpenFile>,
    /// The file whose games are listed to choose from.
    pub choosing: Option<Source>,
    /// The file that the game on the board came from.
    pub open: Option<Rc<OpenFile>>,
}

impl Files {
    pub(super) fn job(&self) -> Option<Job> {
        let Source { bytes, game, overrides, asked_at, .. } = self.reading.as_ref()?;
        Some(Job::OpenFile { bytes: bytes.clone(), game: *game, overrides: *overrides, now: *asked_at })
    }

    pub(super) fn close(&mut self) {
        *self = Self::default();
    }

    /// After a move the file cannot be read again, so only its other games stay on offer.
    pub(super) fn on_edit(&mut self) {
        let with_others = self.open.take().filter(|open| !open.source.games.is_empty());
        self.open = with_others.map(|open| {
            let source = open.source.clone();
            Rc::new(OpenFile {
                source,
                rules: open.rules,
                warnings: Rc::default(),
                assumed: Assumed::default(),
                new_game: None,
            })
        });
    }
}
