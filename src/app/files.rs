//! A file on its way onto the board, and what stays on offer once it is there.

use crate::{store::Timestamp, worker::Job};
use std::rc::Rc;
use takeback_records::{Assumed, GamePreview, Overrides, Warning, game::GameId};
use takeback_rules::row::Rules;

#[derive(Clone, PartialEq)]
pub enum FileAction {
    /// A file's bytes, or pasted text. `others` came with it, and are not opened.
    Open {
        bytes: Rc<Vec<u8>>,
        others: usize,
    },
    ChooseGame(usize),
    /// Reads the game again, with a size or a rule that the file left unsaid.
    Reread(Overrides),
    ImportAll,
    Close,
}

/// What is being read, or was.
#[derive(Clone, PartialEq, Eq)]
pub struct Source {
    pub(super) bytes: Rc<Vec<u8>>,
    /// If the file has several.
    pub games: Rc<Vec<GamePreview>>,
    pub(super) game: Option<usize>,
    pub overrides: Overrides,
    /// The game that this one is another reading of.
    pub(super) replaces: Option<Rc<OpenFile>>,
    pub(super) asked_at: u64,
}

#[derive(Clone, PartialEq, Eq)]
pub struct OpenFile {
    pub source: Source,
    /// What a game of k in a row was read as.
    pub rules: Option<Rules>,
    pub warnings: Rc<[Warning]>,
    /// What can still be changed. After a move nothing can, since reading again would lose that move.
    pub assumed: Assumed,
    /// Set while the library has this game only because the file was opened, at that time.
    pub(super) new_game: Option<(GameId, Timestamp)>,
}

#[derive(Clone, Default)]
pub struct Files {
    pub(super) reading: Option<Source>,
    /// Read, and waiting for the library to say whether it has the game already.
    pub(super) pending: Option<OpenFile>,
    /// The file whose games are listed to choose from.
    pub choosing: Option<Source>,
    /// The file that the game on the board came from.
    pub open: Option<Rc<OpenFile>>,
}

impl Files {
    pub fn job(&self) -> Option<Job> {
        let Source { bytes, game, overrides, asked_at, .. } = self.reading.as_ref()?;
        Some(Job::OpenFile { bytes: bytes.clone(), game: *game, overrides: *overrides, now: *asked_at })
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    pub fn take_pending(&mut self) -> Option<OpenFile> {
        self.pending.take()
    }

    /// Only the file's other games stay on offer.
    pub fn note_edit(&mut self) {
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
