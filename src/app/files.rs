//! A file on its way onto the board, and what stays on offer once it is there.

use super::{
    App, Dialog,
    lookup::Lookup,
    notices::Alert,
    opening::{Destination, Entrance},
};
use crate::{
    store::{Change, SavedGame, Stamp, is_backup},
    worker::{FileContents, Job, Report},
};
use std::rc::Rc;
use takeback_records::{Assumed, Heading, Reading, Warning, game::GameId, link};

#[derive(Clone, PartialEq)]
pub(crate) enum FileAction {
    /// A file's bytes, or pasted text. `others` came with it, and are not opened.
    Open {
        bytes: Rc<Vec<u8>>,
        others: usize,
    },
    ChooseGame(usize),
    /// Reads the game again, with a size or a rule that the file left unsaid.
    Reread(Reading),
    ImportAll,
    Close,
}

/// What is being read, or was.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Source {
    bytes: Rc<Vec<u8>>,
    /// If the file has several.
    pub games: Rc<Vec<Heading>>,
    game: Option<usize>,
    pub reading: Reading,
    /// The game that this one is another reading of.
    replaces: Option<Rc<OpenFile>>,
    asked_at: u64,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct OpenFile {
    pub source: Source,
    pub warnings: Rc<[Warning]>,
    /// What can still be changed. After a move nothing can, since reading again would lose that move.
    pub assumed: Assumed,
    /// Set while the library has this game only because the file was opened, at that time.
    new_game: Option<(GameId, Stamp)>,
}

#[derive(Clone, Default)]
pub(crate) struct Files {
    reading: Option<Source>,
    /// Read, and waiting for the library to say whether it has the game already.
    pending: Option<OpenFile>,
    /// The file whose games are listed to choose from.
    pub choosing: Option<Source>,
    /// The file that the game on the board came from.
    pub open: Option<Rc<OpenFile>>,
}

impl Files {
    pub(super) fn job(&self) -> Option<Job> {
        let Source { bytes, game, reading, asked_at, .. } = self.reading.as_ref()?;
        Some(Job::OpenFile { bytes: bytes.clone(), game: *game, reading: *reading, now: *asked_at })
    }

    pub(super) fn close(&mut self) {
        *self = Self::default();
    }

    pub(super) fn take_pending(&mut self) -> Option<OpenFile> {
        self.pending.take()
    }

    /// Only the file's other games stay on offer.
    pub(super) fn note_edit(&mut self) {
        let with_others = self.open.take().filter(|open| !open.source.games.is_empty());
        self.open = with_others.map(|open| {
            let source = open.source.clone();
            Rc::new(OpenFile { source, warnings: Rc::default(), assumed: Assumed::default(), new_game: None })
        });
    }
}

/// A link in a line of chat, say. SGF is a game in itself, whatever its comments link to.
fn link_in(bytes: &[u8]) -> Option<&str> {
    const LONGEST_MESSAGE: usize = 1 << 16;
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= LONGEST_MESSAGE && !text.contains("(;"))?;
    link::find_in(text)
}

impl App {
    pub(super) fn update_files(&mut self, action: FileAction, now: u64) -> Result<(), Alert> {
        self.save(now);
        let files = &mut self.files;
        match action {
            FileAction::Open { bytes, others } => {
                self.open_bytes(bytes, now)?;
                return if others > 0 { Err(Alert::FilesLeftOut(others)) } else { Ok(()) };
            }
            FileAction::ChooseGame(game) => {
                let chosen = |source| Source { game: Some(game), asked_at: now, ..source };
                files.reading = files.choosing.clone().map(chosen);
            }
            FileAction::Reread(reading) => {
                let open = files.open.clone().filter(|open| open.assumed != Assumed::default());
                files.reading =
                    open.map(|open| Source { reading, replaces: Some(open.clone()), ..open.source.clone() });
            }
            FileAction::ImportAll => {
                if let Some(source) = files.choosing.clone() {
                    self.import(source.bytes, now)?;
                }
            }
            FileAction::Close => files.close(),
        }
        Ok(())
    }

    fn open_bytes(&mut self, bytes: Rc<Vec<u8>>, now: u64) -> Result<(), Alert> {
        if is_backup(&bytes) {
            return self.import(bytes, now);
        }
        if let Some(link) = link_in(&bytes) {
            return self.open(Destination::Link(link.into(), None), Entrance::New, now);
        }
        let games = Rc::default();
        self.files.reading =
            Some(Source { bytes, games, game: None, reading: Reading::default(), replaces: None, asked_at: now });
        Ok(())
    }

    fn import(&mut self, bytes: Rc<Vec<u8>>, now: u64) -> Result<(), Alert> {
        self.show(Some(Dialog::Library));
        self.library.begin_import(bytes, now)
    }

    pub(super) fn take_file(&mut self, report: Report, now: u64) -> Result<(), Alert> {
        let Some(source) = self.files.reading.take() else { return Ok(()) };
        match report {
            Report::File(FileContents::Several(games)) => {
                self.files.choosing = Some(Source { games: games.into(), ..source });
                self.show(Some(Dialog::ChooseGame));
            }
            Report::File(FileContents::Game { saved, assumed, warnings }) => {
                let mut saved: SavedGame = serde_json::from_str(&saved).ok().ok_or(Alert::GameUnreadable)?;
                let mut entrance = Entrance::New;
                if let Some(game) = self.mode.saveable().filter(|_| source.replaces.is_some()) {
                    if game.name() != saved.about().name {
                        // It outranks the file's own name, but not one that the player gave this reading before.
                        saved.about.set("name", game.name(), Stamp::EARLIEST.next(0));
                    }
                    entrance = Entrance::Replacing;
                }
                let assumed = source.replaces.as_ref().map_or(assumed, |first| first.assumed);
                self.files.pending = Some(OpenFile { source, warnings: warnings.into(), assumed, new_game: None });
                self.look_up(Lookup::File(Rc::new(saved)), entrance, now);
            }
            Report::Failed(fault) => return Err(Alert::Job(fault)),
            _ => {}
        }
        Ok(())
    }

    /// The file's game has arrived. An earlier reading of it goes, unless it has been played in since.
    pub(super) fn show_file(&mut self, file: Option<OpenFile>, earlier: Option<Rc<OpenFile>>, is_new: bool, at: Stamp) {
        let Some(mut file) = file else { return };
        let replaced = file.source.replaces.take().and(earlier).and_then(|earlier| earlier.new_game);
        if let Some((replaced, opened_at)) = replaced.filter(|&(id, _)| Some(id) != self.game_id()) {
            // Dated back, so that a move made in it by another tab outranks the deletion.
            self.library.save(Change::Game(SavedGame::deletion(replaced, opened_at)));
        }
        file.new_game = self.game_id().filter(|_| is_new).map(|id| (id, at));
        self.files.choosing = (!file.source.games.is_empty()).then(|| file.source.clone());
        self.files.open = Some(Rc::new(file));
    }
}
