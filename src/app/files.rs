//! A file on its way onto the board, and what stays on offer once it is there.

use super::notices::Alert;
use crate::{
    store::{FileHandle, Timestamp},
    worker::{GamesOnOffer, Job, Reading},
};
use std::rc::Rc;
use takeback_records::{Assumed, EncodingPreview, Overrides, Warning, game::GameId};
use takeback_rules::row::{Rule, Rules};

#[derive(Clone, PartialEq)]
pub enum FileAction {
    /// A file's bytes, or pasted text.
    Open {
        /// Empty for pasted text.
        name: Rc<str>,
        bytes: Rc<Vec<u8>>,
        /// The page's, which guides a guess at the encoding.
        language: String,
    },
    OpenSeveral {
        files: Rc<[FileHandle]>,
        language: String,
    },
    /// A backup that is read a part at a time.
    OpenBackup(FileHandle),
    /// A file that could not be read, or is too large to be.
    Refuse(Alert),
    ChooseGame(usize),
    /// Reads the game again, with a size or a rule that the file left unsaid.
    Reread(Overrides),
    /// Reads the open game, or the list of games, in another encoding. `None` has it guessed.
    SetEncoding(Option<String>),
    /// Adds the games on offer to the collection with this name, or with `None` to the player's own.
    ImportAll {
        collection: Option<String>,
        /// For the games whose files name no rule.
        rule: Option<Rule>,
    },
    Close,
}

/// A file, and how to read it.
#[derive(Clone, PartialEq, Eq)]
pub struct Source {
    pub name: Rc<str>,
    pub(super) bytes: Rc<Vec<u8>>,
    /// `None` unless the file has several games.
    pub games: Option<Rc<GamesOnOffer>>,
    pub reading: Reading,
    /// Empty unless the encoding is a guess or the player's choice.
    pub encodings: Rc<[EncodingPreview]>,
    pub(super) game: Option<usize>,
    pub overrides: Overrides,
    /// The earlier reading of the same file, when it is read again with another size, rule or encoding.
    pub(super) replaces: Option<Rc<OpenFile>>,
    pub(super) asked_at: u64,
}

#[derive(Clone, PartialEq, Eq)]
pub struct OpenFile {
    pub source: Source,
    /// The name that the file gives, by which a renaming is told.
    pub(super) name_in_file: String,
    /// The rules that a game of k in a row was read with.
    pub rules: Option<Rules>,
    pub warnings: Rc<[Warning]>,
    /// What the file left unsaid, and the player can still change. Empty after a move, which reading again would lose.
    pub assumed: Assumed,
    /// The game's id and the time of opening, while the library has the game only because the file was opened.
    pub(super) new_game: Option<(GameId, Timestamp)>,
}

/// Games to choose from, or to add all at once.
#[derive(Clone, PartialEq, Eq)]
pub enum Offer {
    Games(Source),
    Files(Rc<[FileHandle]>, Reading),
}

#[derive(Clone, Default)]
pub struct Files {
    pub(super) reading: Option<Source>,
    /// A file that has been read, while the store looks for an existing copy of its game.
    pub(super) pending: Option<OpenFile>,
    pub offer: Option<Offer>,
    /// The file that the game on the board came from.
    pub open: Option<Rc<OpenFile>>,
}

impl Files {
    pub(super) fn job(&self) -> Option<Job> {
        let Source { bytes, game, overrides, reading, asked_at, .. } = self.reading.as_ref()?;
        Some(Job::OpenFile {
            bytes: bytes.clone(),
            game: *game,
            overrides: *overrides,
            reading: reading.clone(),
            now: *asked_at,
        })
    }

    pub(super) fn close(&mut self) {
        *self = Self::default();
    }

    /// After a move the file cannot be read again, so only its other games stay on offer.
    pub(super) fn on_edit(&mut self) {
        let with_others = self.open.take().filter(|open| open.source.games.is_some());
        self.open = with_others.map(|open| {
            let source = Source { encodings: Rc::default(), ..open.source.clone() };
            Rc::new(OpenFile {
                source,
                warnings: Rc::default(),
                assumed: Assumed::default(),
                new_game: None,
                ..OpenFile::clone(&open)
            })
        });
    }
}
