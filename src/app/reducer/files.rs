//! Takes a file from its bytes to the board.

use crate::{
    app::{
        dialog::Dialog,
        files::{FileAction, OpenFile, Source},
        library::ImportSource,
        loading::Lookup,
        notices::Alert,
        route::{Destination, HistoryUpdate},
        state::App,
    },
    store::{Change, SavedGame, Timestamp, is_backup},
    worker::{FileContents, Report},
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
        if matches!(action, FileAction::Open { .. } | FileAction::OpenBackup { .. } | FileAction::Refuse(_)) {
            // What was said of an earlier file would be taken to be about this one.
            self.files.close();
            self.library.import.take_if(|import| import.is_over());
            self.dialog.take_if(|dialog| *dialog == Dialog::ChooseGame);
        }
        let left_out = |others| if others > 0 { Err(Alert::FilesLeftOut(others)) } else { Ok(()) };
        let files = &mut self.files;
        match action {
            FileAction::Open { name, bytes, others } => self.open_bytes(name, bytes, now).and(left_out(others))?,
            FileAction::OpenBackup { file, others } => self.import(ImportSource::Backup(file)).and(left_out(others))?,
            FileAction::Refuse(alert) => return Err(alert),
            FileAction::ChooseGame(game) => {
                let chosen = |source| Source { game: Some(game), asked_at: now, ..source };
                files.reading = files.choosing.clone().map(chosen);
            }
            FileAction::Reread(overrides) => {
                let open = files.open.clone().filter(|open| open.assumed != Assumed::default());
                files.reading =
                    open.map(|open| Source { overrides, replaces: Some(open.clone()), ..open.source.clone() });
            }
            FileAction::ImportAll => {
                if let Some(source) = files.choosing.clone() {
                    self.import(ImportSource::of_bytes(source.bytes, now))?;
                }
            }
            FileAction::Close => files.close(),
        }
        Ok(())
    }

    fn open_bytes(&mut self, name: Rc<str>, bytes: Rc<Vec<u8>>, now: u64) -> Result<(), Alert> {
        if is_backup(&bytes) {
            return self.import(ImportSource::of_bytes(bytes, now));
        }
        let routes: Vec<&str> = self.factories.iter().flat_map(|factory| factory.routes()).copied().collect();
        if let Some(link) = link_in(&bytes, &routes) {
            return self.open(Destination::Link(link.into(), None), HistoryUpdate::Push, now);
        }
        let games = Rc::default();
        self.files.reading = Some(Source {
            name,
            bytes,
            games,
            game: None,
            overrides: Overrides::default(),
            replaces: None,
            asked_at: now,
        });
        Ok(())
    }

    fn import(&mut self, source: ImportSource) -> Result<(), Alert> {
        self.show(Some(Dialog::Library));
        self.library.begin_import(source)
    }

    pub(super) fn on_file_report(&mut self, report: Report, now: u64) -> Result<(), Alert> {
        let Some(source) = self.files.reading.take() else { return Ok(()) };
        match report {
            Report::File(FileContents::Several(games)) => {
                self.files.choosing = Some(Source { games: games.into(), ..source });
                self.show(Some(Dialog::ChooseGame));
            }
            Report::File(FileContents::Game { saved, assumed, warnings }) => {
                let mut saved: SavedGame = serde_json::from_str(&saved).map_err(|_| Alert::GameUnreadable)?;
                if matches!(saved.about().summary, Summary::Row { is_book: true, .. }) {
                    // A book has no place for its name, so it goes by its file's.
                    let stem = source.name.rsplit_once('.').map_or(&*source.name, |(stem, _)| stem);
                    saved.about.set("name", stem, Timestamp::EARLIEST.next(0));
                }
                let mut history_update = HistoryUpdate::Push;
                if let Some(game) = self.mode.saveable().filter(|_| source.replaces.is_some()) {
                    if game.name() != saved.about().name {
                        // This early timestamp outranks the file's own name, but not a later renaming by the player.
                        saved.about.set("name", game.name(), Timestamp::EARLIEST.next(0));
                    }
                    history_update = HistoryUpdate::Replace;
                }
                let assumed = source.replaces.as_ref().map_or(assumed, |first| first.assumed);
                let rules =
                    if let Summary::Row { options, .. } = saved.about().summary { Some(options.rules) } else { None };
                self.files.pending =
                    Some(OpenFile { source, rules, warnings: warnings.into(), assumed, new_game: None });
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
        self.files.choosing = (!file.source.games.is_empty()).then(|| file.source.clone());
        self.files.open = Some(Rc::new(file));
    }
}
