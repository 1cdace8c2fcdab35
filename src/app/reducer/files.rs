//! Takes a file from its bytes to the board.

use crate::{
    app::{
        dialog::Dialog,
        files::{FileAction, Offer, OpenFile, Source},
        library::ImportSource,
        loading::Lookup,
        notices::Alert,
        route::{Destination, HistoryUpdate},
        state::App,
    },
    store::{Change, FileHandle, SavedGame, Timestamp, is_backup, is_streamable},
    worker::{FileContents, Reading, Report, catalog::ImportOptions},
};
use std::rc::Rc;
use takeback_records::{Assumed, Overrides, game::Summary, link};

/// Finds a link in pasted text, such as a line of chat. SGF is a game in itself, whatever its comments link to.
fn link_in<'a>(bytes: &'a [u8], routes: &[&str]) -> Option<&'a str> {
    const MAX_MESSAGE_BYTES: usize = 1 << 16;
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= MAX_MESSAGE_BYTES && !text.contains("(;"))?;
    link::find_in(text, routes)
}

impl App {
    pub(super) fn on_file_action(&mut self, action: FileAction, now: u64) -> Result<(), Alert> {
        self.save(now);
        if matches!(
            action,
            FileAction::Open { .. }
                | FileAction::OpenSeveral { .. }
                | FileAction::OpenBackup(_)
                | FileAction::Refuse(_)
        ) {
            // What was said of an earlier file would be taken to be about this one.
            self.files.close();
            self.library.import.take_if(|import| import.is_over());
            self.dialog.take_if(|dialog| *dialog == Dialog::ChooseGame);
        }
        let files = &mut self.files;
        match action {
            FileAction::Open { name, bytes, language } => self.open_bytes(name, bytes, language, now)?,
            FileAction::OpenSeveral { files: several, language } => {
                files.offer = Some(Offer::Files(several, Reading { encoding: None, language }));
                self.show(Some(Dialog::ChooseGame));
            }
            FileAction::OpenBackup(file) => self.import(ImportSource::Backup(file))?,
            FileAction::Refuse(alert) => return Err(alert),
            FileAction::ChooseGame(game) => {
                if let Some(Offer::Games(source)) = &files.offer {
                    files.reading = Some(Source { game: Some(game), asked_at: now, ..source.clone() });
                }
            }
            FileAction::SetEncoding(encoding) => self.set_encoding(encoding),
            FileAction::Reread(overrides) => {
                let open = files.open.clone().filter(|open| open.assumed != Assumed::default());
                files.reading =
                    open.map(|open| Source { overrides, replaces: Some(open.clone()), ..open.source.clone() });
            }
            FileAction::ImportAll { collection, rule } => {
                let (files, reading) = match files.offer.clone() {
                    Some(Offer::Games(source)) => {
                        (Rc::from([FileHandle::of_bytes(source.name, source.bytes)]), source.reading)
                    }
                    Some(Offer::Files(files, reading)) => (files, reading),
                    None => return Ok(()),
                };
                self.import(ImportSource::Files(files, ImportOptions { collection, reading, rule }))?;
            }
            FileAction::Close => files.close(),
        }
        Ok(())
    }

    fn set_encoding(&mut self, encoding: Option<String>) {
        let files = &mut self.files;
        let source = match &mut files.offer {
            Some(Offer::Files(_, reading)) => return reading.encoding = encoding,
            Some(Offer::Games(source)) if self.dialog == Some(Dialog::ChooseGame) => {
                Some(Source { game: None, ..source.clone() })
            }
            _ => {
                let open = files.open.clone().filter(|open| !open.source.encodings.is_empty());
                open.map(|open| Source { replaces: Some(open.clone()), ..open.source.clone() })
            }
        };
        files.reading = source.map(|source| Source { reading: Reading { encoding, ..source.reading }, ..source });
    }

    fn open_bytes(&mut self, name: Rc<str>, bytes: Rc<Vec<u8>>, language: String, now: u64) -> Result<(), Alert> {
        if is_streamable(&bytes) {
            return self.import(ImportSource::Backup(FileHandle::of_bytes(name, bytes)));
        } else if is_backup(&bytes) {
            return self.import(ImportSource::WholeBackup(bytes));
        }
        let routes: Vec<&str> = self.factories.iter().flat_map(|factory| factory.routes()).copied().collect();
        if let Some(link) = link_in(&bytes, &routes) {
            return self.open(Destination::Link(link.into(), None), HistoryUpdate::Push, now);
        }
        self.files.reading = Some(Source {
            name,
            bytes,
            games: None,
            reading: Reading { encoding: None, language },
            encodings: Rc::default(),
            game: None,
            overrides: Overrides::default(),
            replaces: None,
            asked_at: now,
        });
        Ok(())
    }

    fn import(&mut self, source: ImportSource) -> Result<(), Alert> {
        self.library.catalog.clear_search();
        self.show(Some(Dialog::Library));
        self.library.begin_import(source)
    }

    pub(super) fn on_file_report(&mut self, report: Report, now: u64) -> Result<(), Alert> {
        let Some(source) = self.files.reading.take() else { return Ok(()) };
        match report {
            Report::File(FileContents::Several(games), encodings) => {
                let source = Source { games: Some(Rc::new(games)), encodings: encodings.into(), ..source };
                self.files.offer = Some(Offer::Games(source));
                self.show(Some(Dialog::ChooseGame));
            }
            Report::File(FileContents::Game { saved, assumed, warnings }, encodings) => {
                let saved: SavedGame = serde_json::from_str(&saved).map_err(|_| Alert::GameUnreadable)?;
                // A RenLib book has no place for its name.
                let is_unnamed_book = saved.about().summary.is_book() && saved.about().name.is_empty();
                let mut saved = if is_unnamed_book { saved.named_after(&source.name) } else { saved };
                let name_in_file = saved.about().name;
                let source = Source { encodings: encodings.into(), ..source };
                let mut history_update = HistoryUpdate::Push;
                if let Some(game) = self.mode.saveable().filter(|_| source.replaces.is_some()) {
                    if source.replaces.as_ref().is_some_and(|earlier| game.name() != earlier.name_in_file) {
                        // This early timestamp outranks the file's own name, but not a later renaming by the player.
                        saved.about.set("name", game.name(), Timestamp::EARLIEST.next(0));
                    }
                    history_update = HistoryUpdate::Replace;
                }
                let assumed = source.replaces.as_ref().map_or(assumed, |first| first.assumed);
                let rules =
                    if let Summary::Row { options, .. } = saved.about().summary { Some(options.rules) } else { None };
                self.files.pending =
                    Some(OpenFile { source, name_in_file, rules, warnings: warnings.into(), assumed, new_game: None });
                self.look_up(Lookup::File(Rc::new(saved)), history_update, now);
            }
            Report::Failed(error) => return Err(Alert::Job(error)),
            _ => {}
        }
        Ok(())
    }

    /// Runs once the file's game is on the board. An earlier reading is deleted, unless it has been played in since.
    pub(super) fn show_file(
        &mut self,
        file: Option<OpenFile>,
        earlier: Option<Rc<OpenFile>>,
        is_new: bool,
        at: Timestamp,
    ) {
        let Some(mut file) = file else { return };
        let replaced = file.source.replaces.take().and(earlier).and_then(|earlier| earlier.new_game);
        if let Some((replaced, opened_at)) = replaced.filter(|&(id, _)| Some(id) != self.game_id()) {
            // Dated back, so that a move made in it by another tab outranks the deletion.
            self.library.save(Change::Game(SavedGame::deletion(replaced, opened_at)));
            self.library.purge(vec![(replaced, opened_at)]);
        }
        file.new_game = self.game_id().filter(|_| is_new).map(|id| (id, at));
        self.files.offer = file.source.games.is_some().then(|| Offer::Games(file.source.clone()));
        self.files.open = Some(Rc::new(file));
    }
}
